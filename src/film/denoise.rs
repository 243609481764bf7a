//! The edge-avoiding à-trous filter (Dammertz, Sewtz, Hanika and Lensch, 2010), steered by variance as in Schied and
//! others (2017).
//!
//! It smooths the lighting, I = (colour − emission) / albedo, so textures and emitters stay sharp. Each round is a 5x5
//! blur whose taps are twice as far apart as in the last. A tap q counts for the pixel p by
//!
//! w = h(q − p) · exp(−|N_p − N_q|² / σ_N² − |ρ_p − ρ_q|² / σ_ρ² − (I_p − I_q)² / (σ_I² · (var_p + var_q)))
//!
//! So lighting is mixed only where it differs by no more than its noise explains.

use super::guide::Guide;
use super::{Film, FilmTile, Pixel, Rect};
use crate::math::{Rgb, max, square};

const ROUNDS: u32 = 4;
/// h, along one axis: the cubic B-spline.
const KERNEL: [f32; 5] = [1.0 / 16.0, 4.0 / 16.0, 6.0 / 16.0, 4.0 / 16.0, 1.0 / 16.0];
/// σ_N, σ_ρ and σ_I.
const NORMAL_SPREAD: f32 = 0.35;
const ALBEDO_SPREAD: f32 = 0.5;
const LIGHTING_SPREAD: f32 = 2.0;
/// Added to the albedo, so that a black surface divides nothing by zero.
const DARKEST: Rgb = Rgb::splat(0.02);

/// A pixel's normal and albedo, each over its σ.
type Features = [Pixel; 2];

#[derive(Clone, Copy, Default)]
struct Lighting {
    color: Rgb,
    grey: f32,
    /// Of the mean, and not of one sample.
    variance: f32,
}

impl Lighting {
    /// The smooth colour, but no more than four standard errors away. So a bright spot gets no halo on a clean mirror.
    fn towards(&self, smooth: &Lighting) -> Rgb {
        let (change, most) =
            ((smooth.color - self.color).abs().grey(), 4.0 * f64::from(self.variance.sqrt()));
        if change > most { self.color.lerp(smooth.color, most / change) } else { smooth.color }
    }
}

impl Film {
    /// The memory that denoising needs for a pixel.
    pub const DENOISING_BYTES: usize =
        2 * (size_of::<Guide>() + size_of::<Pixel>()) + 3 * size_of::<Lighting>() + size_of::<Features>();

    /// A copy with less noise. There is none until every pixel has guides and two samples.
    pub fn denoised(&self) -> Option<Film> {
        let (region, tiles) = (self.region(), self.tiles(1));
        let is_ready = |tile: &FilmTile| {
            tile.samples >= 2 && [tile.guides.len(), tile.squares.len()] == [tile.sums.len(); 2]
        };
        let traced: Vec<FilmTile> = self.film_tiles().take_while(is_ready).collect();
        if traced.len() < tiles.count() as usize {
            return None;
        }
        let mut features = vec![Features::default(); region.area()];
        let mut lighting = vec![Lighting::default(); region.area()];
        for tile in &traced {
            for ((pixel, sum), guide) in tile.rect.pixels().zip(&tile.sums).zip(&tile.guides) {
                (features[region.index(pixel)], lighting[region.index(pixel)]) =
                    split(*sum, guide, tile.samples);
            }
        }
        lighting = with_smooth_variance(&lighting, region);
        let mut smooth = filtered(&lighting, &features, region, 1);
        for round in 1..ROUNDS {
            smooth = filtered(&smooth, &features, region, 1 << round);
        }
        let film = Film::new(tiles);
        for mut tile in traced {
            let (guides, count) = (std::mem::take(&mut tile.guides), f64::from(tile.samples));
            for (index, (pixel, guide)) in tile.rect.pixels().zip(guides).enumerate() {
                let reflected = lighting[region.index(pixel)].towards(&smooth[region.index(pixel)])
                    * (guide.albedo.color() + DARKEST * count);
                let (old, new) = (tile.sums[index], reflected + guide.emission.color());
                tile.sums[index] = Pixel::new(new, old.to_array()[3].into());
                // The estimated error stays that of the samples.
                tile.squares[index] += ((square(new.grey()) - square(old.color().grey())) / count) as f32;
            }
            film.add(tile);
        }
        Some(film)
    }
}

fn split(sum: Pixel, guide: &Guide, samples: u32) -> (Features, Lighting) {
    let (count, share) = (f64::from(samples), 1.0 / samples as f32);
    let reflected = (sum - guide.emission).color() / count;
    let albedo = guide.albedo.color() / count + DARKEST;
    let color = reflected * albedo.map(f64::recip);
    let mean_square = f64::from(guide.emission.to_array()[3]) / count;
    let variance = max(mean_square - square(reflected.grey()), 0.0) / (count - 1.0) / square(albedo.grey());
    let features = [guide.normal * (share / NORMAL_SPREAD), guide.albedo * (share / ALBEDO_SPREAD)];
    (features, Lighting { color, grey: color.grey() as f32, variance: variance as f32 })
}

/// Calls `visit(index, h)` for each tap around a pixel that is in the picture.
#[inline(always)]
fn taps([x, y]: [u32; 2], [width, height]: [u32; 2], step: u32, mut visit: impl FnMut(usize, f32)) {
    let along = |middle: u32, side: u32| {
        let places = (0..5).map(move |tap: u32| (middle + tap * step).wrapping_sub(2 * step));
        places.zip(KERNEL).filter(move |(place, _)| *place < side)
    };
    for (row, h_y) in along(y, height) {
        for (column, h_x) in along(x, width) {
            visit(row as usize * width as usize + column as usize, h_x * h_y);
        }
    }
}

/// A pixel's few samples can agree by chance, so it takes its neighbours' mean variance if that is greater.
fn with_smooth_variance(lighting: &[Lighting], Rect { width, height, .. }: Rect) -> Vec<Lighting> {
    let smoothed = |(pixel, own): ([u32; 2], &Lighting)| {
        let (mut sum, mut total) = (0.0, 0.0);
        taps(pixel, [width, height], 1, |tap, h| {
            (sum, total) = (sum + h * lighting[tap].variance, total + h)
        });
        Lighting { variance: own.variance.max(sum / total), ..*own }
    };
    Rect::whole([width, height]).pixels().zip(lighting).map(smoothed).collect()
}

fn filtered(
    lighting: &[Lighting],
    features: &[Features],
    Rect { width, height, .. }: Rect,
    step: u32,
) -> Vec<Lighting> {
    let smoothed = |(pixel, (own, [normal, albedo])): ([u32; 2], (&Lighting, &Features))| {
        let (mut sum, mut variance, mut total) = (Rgb::BLACK, 0.0, 0.0f32);
        taps(pixel, [width, height], step, |tap, h| {
            let (other, [other_normal, other_albedo]) = (&lighting[tap], features[tap]);
            let [x, y, z, _] =
                ((*normal - other_normal).squared() + (*albedo - other_albedo).squared()).to_array();
            let noise =
                LIGHTING_SPREAD * LIGHTING_SPREAD * (own.variance + other.variance) + f32::MIN_POSITIVE;
            let w = h * falloff(x + y + z + (own.grey - other.grey) * (own.grey - other.grey) / noise);
            (sum, variance, total) =
                (sum + other.color * f64::from(w), variance + w * w * other.variance, total + w);
        });
        let color = sum / f64::from(total);
        if total > 0.0 {
            Lighting { color, grey: color.grey() as f32, variance: variance / (total * total) }
        } else {
            *own
        }
    };
    Rect::whole([width, height]).pixels().zip(lighting.iter().zip(features)).map(smoothed).collect()
}

/// (1 − x/8)⁸, which is near exp(−x).
#[inline(always)]
fn falloff(x: f32) -> f32 {
    let base = (1.0 - x / 8.0).max(0.0);
    let fourth = (base * base) * (base * base);
    fourth * fourth
}
