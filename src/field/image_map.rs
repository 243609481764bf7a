//! An image laid over space: as colours, as bumps, as a pattern, or as a choice of textures.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::Unwrapping;
use super::pattern::EPSILON;
use crate::asset::{Image, Texel};
use crate::math::{Gamma, Rgb, Rgbft, TAU, Vec2, Vec3, atan2, fraction, max, saturate};

#[derive(Clone, Debug)]
pub struct ImageMap {
    image: Arc<Image>,
    /// The colour of each palette entry.
    palette: Vec<Rgbft>,
    /// The file's curve and the scene's, and what they make of each 8-bit level.
    gammas: Option<(Gamma, Gamma)>,
    levels: Vec<f32>,
    /// The filter and transmit that are added to every pixel of a true-colour image.
    added: [f64; 2],
    /// They count only for the share of a pixel that its alpha covers.
    pub is_clear_within_alpha: bool,
    pub projection: Projection,
    pub interpolation: Interpolation,
    pub reading: Reading,
    pub is_once: bool,
    /// Across and up.
    pub wraps: [Wrap; 2],
    pub repeat: Vec2,
    pub offset: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Projection {
    /// With the axes that run along the picture's width and up its height.
    Planar([usize; 2]),
    Spherical,
    Cylindrical,
    Toroidal {
        major_radius: f64,
    },
    /// A light probe: the distance from the picture's centre grows with the angle from the z axis.
    Angular,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interpolation {
    Nearest,
    Linear,
    /// Catmull and Rom's.
    Cubic,
    /// The four nearest pixels, weighted by 1 / distance².
    Distance,
}

/// What lies beyond an image's edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wrap {
    Repeat,
    Mirror,
    /// The pixels of the edge go on.
    Clamp,
}

impl Wrap {
    /// The place from 0 to 1 that a coordinate shows. Only a repeated image blends with its far edge.
    #[inline]
    fn fold(self, along: f64, pixels: f64) -> f64 {
        let folded = match self {
            Wrap::Repeat => return fraction(along),
            Wrap::Mirror => 1.0 - (2.0 * fraction(along / 2.0) - 1.0).abs(),
            Wrap::Clamp => along,
        };
        folded.clamp(0.5 / pixels, 1.0 - 0.5 / pixels)
    }
}

/// What stands for a pixel where one number is needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Grey,
    Index,
    Alpha,
}

impl Interpolation {
    /// The samples along one axis and their weights, where sample i lies at i.
    #[inline]
    pub(super) fn taps(self, place: f64) -> ArrayVec<(i64, f64), 4> {
        let (index, t) = (place.floor() as i64, fraction(place));
        let (first, weights): (i64, &[f64]) = match self {
            Interpolation::Nearest => (index, &[1.0]),
            Interpolation::Linear | Interpolation::Distance => (index, &[1.0 - t, t]),
            Interpolation::Cubic => {
                let inner = |t: f64| 1.0 + t * t * (1.5 * t - 2.5);
                let outer = |t: f64| -0.5 * t * (1.0 - t) * (1.0 - t);
                (index - 1, &[outer(t), inner(t), inner(1.0 - t), outer(1.0 - t)])
            }
        };
        (first..).zip(weights.iter().copied()).collect()
    }
}

impl ImageMap {
    /// `gammas` are the curve of the file and the one that its colours are converted to.
    pub fn new(image: Arc<Image>, gammas: Option<(Gamma, Gamma)>) -> ImageMap {
        let convert = |level: f64| gammas.map_or(level, |(from, to)| from.convert(to, level)) as f32;
        let mut map = ImageMap {
            levels: (0..=255).map(|level| convert(f64::from(level) / 255.0)).collect(),
            image,
            palette: vec![],
            gammas,
            added: [0.0; 2],
            is_clear_within_alpha: false,
            projection: Projection::Planar([0, 1]),
            interpolation: Interpolation::Nearest,
            reading: Reading::Grey,
            is_once: false,
            wraps: [Wrap::Repeat; 2],
            repeat: Vec2::ONE,
            offset: Vec2::ZERO,
        };
        map.palette = map.image.palette().iter().map(|entry| map.decode(Texel::Bytes(*entry))).collect();
        map
    }

    /// Sets the filter or the transmit of one palette entry, or of the whole image. Fails if there is no such
    /// entry.
    pub fn make_clear(&mut self, entry: Option<usize>, is_filter: bool, amount: f64) -> Option<()> {
        let entries = match entry {
            Some(index) => self.palette.get_mut(index..=index)?,
            None => {
                self.added[usize::from(!is_filter)] = amount;
                &mut self.palette
            }
        };
        for color in entries {
            *(if is_filter { &mut color.filter } else { &mut color.transmit }) = amount;
        }
        Some(())
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.image.width() as f64, self.image.height() as f64)
    }

    pub(super) fn is_opaque(&self) -> bool {
        let has_holes = self.is_once || self.image.has_alpha() || self.added != [0.0; 2];
        !has_holes && self.palette.iter().all(Rgbft::is_opaque)
    }

    pub(super) fn color(&self, point: Vec3) -> Option<Rgbft> {
        Some(self.sample(self.locate(point)?, |x, y| self.pixel(x, y)))
    }

    /// The value of `image_pattern`.
    pub(super) fn level(&self, point: Vec3) -> f64 {
        let Some(place) = self.locate(point) else { return 0.0 };
        let color = self.sample(place, |x, y| self.pixel(x, y));
        saturate(match self.reading {
            Reading::Grey => color.rgb.grey(),
            Reading::Index if !self.palette.is_empty() => self.height(place) / 255.0,
            Reading::Alpha if self.image.has_alpha() => color.transmit,
            _ => color.rgb.to_array()[0],
        })
    }

    /// Which of `count` textures a `material_map` shows.
    pub(super) fn material(&self, point: Vec3, count: usize) -> usize {
        let index = self.locate(point).map_or(0, |place| {
            let (x, y) = (self.wrap(place.x as i64, 0), self.wrap(place.y as i64, 1));
            self.image.index(x, y).map_or_else(|| (self.image.rgba(x, y)[0] * 255.0) as usize, usize::from)
        });
        if index == count { count - 1 } else { index % count }
    }

    /// The normal of the triangle through three neighbouring heights, laid on the surface.
    pub(super) fn bumped(&self, normal: Vec3, point: Vec3, amount: f64) -> Vec3 {
        let Some(place) = self.locate(point) else { return normal };
        let size = self.size();
        let height = |x, y| amount * self.height(((place + Vec2::new(x, y)) / size).map(fraction) * size);
        let (here, left, right) = (height(0.0, 0.0), height(-1.0, 1.0), height(1.0, 1.0));
        let across = normal.cross(Vec3::Y).normalize_or(Vec3::X);
        let up = across.cross(normal);
        (across * (left - right) + normal * 2.0 - up * (2.0 * here - left - right)).normalize_or(normal)
    }

    fn height(&self, place: Vec2) -> f64 {
        self.sample(place, |x, y| match self.image.index(x, y) {
            Some(index) if self.reading == Reading::Index => f64::from(index),
            _ => self.pixel(x, y).rgb.grey(),
        })
    }

    /// The column and row at a point, with their fractions. Row 0 is the top.
    fn locate(&self, point: Vec3) -> Option<Vec2> {
        let is_shown = |along: f64| !self.is_once || (0.0..=1.0).contains(&along);
        let uv = match self.projection {
            Projection::Planar([across, up]) => {
                Some(Vec3::new(point[across], point[up], 0.0)).filter(|uv| is_shown(uv.x) && is_shown(uv.y))
            }
            Projection::Angular => {
                let turns = atan2(point.truncate().length(), point.z) / TAU;
                Some(point.with_z(0.0).normalize_or(Vec3::X) * turns + 0.5)
            }
            Projection::Spherical => Unwrapping::Sphere.unwrap(point, 0.0),
            Projection::Cylindrical => Unwrapping::Cylinder.unwrap(point, 0.0).filter(|_| is_shown(point.y)),
            Projection::Toroidal { major_radius } => Unwrapping::Torus { major_radius }.unwrap(point, 0.0),
        };
        let (uv, size, [across, up]) = (uv?, self.size(), self.wraps);
        let uv = Vec2::new(across.fold(uv.x, size.x), up.fold(uv.y, size.y)) * self.repeat - self.offset;
        let place = (uv * size + EPSILON) * Vec2::new(1.0, -1.0);
        Some(place - (place / size).floor() * size).filter(|place| place.is_finite())
    }

    #[inline]
    fn wrap(&self, index: i64, axis: usize) -> usize {
        let size = [self.image.width(), self.image.height()][axis] as i64;
        let outside = || if self.is_once { index.clamp(0, size - 1) } else { index.rem_euclid(size) };
        (if (0..size).contains(&index) { index } else { outside() }) as usize
    }

    fn sample<T>(&self, place: Vec2, pixel: impl Fn(usize, usize) -> T) -> T
    where
        T: Default + std::ops::Add<Output = T> + std::ops::Mul<f64, Output = T>,
    {
        if self.interpolation == Interpolation::Nearest {
            return pixel(self.wrap(place.x as i64, 0), self.wrap(place.y as i64, 1));
        }
        let place = place - 0.5;
        let (columns, mut sum, mut total) = (self.interpolation.taps(place.x), T::default(), 0.0);
        for (y, weight_y) in self.interpolation.taps(place.y) {
            for (x, weight_x) in &columns {
                let weight = if self.interpolation == Interpolation::Distance {
                    1.0 / max(place.distance_squared(Vec2::new(*x as f64, y as f64)), 1e-20)
                } else {
                    weight_x * weight_y
                };
                sum = sum + pixel(self.wrap(*x, 0), self.wrap(y, 1)) * weight;
                total += weight;
            }
        }
        sum * (1.0 / total)
    }

    #[inline]
    fn pixel(&self, x: usize, y: usize) -> Rgbft {
        match self.image.index(x, y) {
            Some(index) => self.palette[usize::from(index)],
            None => self.decode(self.image.texel(x, y)),
        }
    }

    #[inline]
    fn decode(&self, texel: Texel) -> Rgbft {
        let [red, green, blue, alpha] = texel.rgba();
        let rgb = match (texel, self.gammas) {
            (_, None) => Rgb::new(red, green, blue),
            (Texel::Bytes([red, green, blue, _]), _) => {
                Rgb::from_f32([red, green, blue].map(|level| self.levels[usize::from(level)]))
            }
            (_, Some((from, to))) => Rgb::new(red, green, blue).map(|level| from.convert(to, level)),
        };
        let covered = if self.is_clear_within_alpha { alpha } else { 1.0 };
        Rgbft { rgb, filter: self.added[0] * covered, transmit: self.added[1] * covered + (1.0 - alpha) }
    }
}
