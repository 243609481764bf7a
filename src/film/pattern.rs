//! Where the samples of a pixel fall.

use crate::math::Vec2;
use crate::sampling::{Sampler, warp};
use crate::scene::settings::{Filter, SamplePattern};

/// Sample `index` of `count`, in the unit square. Those that do not fill a row of the grid fall at random.
pub fn place(pattern: SamplePattern, index: u32, count: u32, jitter: f64, sampler: &mut Sampler) -> Vec2 {
    let columns = count.isqrt();
    let (rows, random) = (count / columns, sampler.next_2d());
    let (column, row) = (index % columns, index / columns);
    let within_cell = match pattern {
        _ if row >= rows => return random,
        SamplePattern::Sobol => return random,
        SamplePattern::Jittered => (random - 0.5) * jitter + 0.5,
        SamplePattern::Hexagonal if rows > 1 => Vec2::new(if row % 2 == 0 { 0.25 } else { 0.75 }, 0.5),
        _ => Vec2::splat(0.5),
    };
    (Vec2::new(column.into(), row.into()) + within_cell) / Vec2::new(columns.into(), rows.into())
}

/// Spreads a point of the unit square with the filter's density, so that samples can count equally. The tent
/// 1 − |x| reaches to the centres of the neighbouring pixels. The Gaussian has σ = ½, and ends at 4σ.
#[inline]
pub fn spread(filter: Filter, place: Vec2) -> Vec2 {
    let tent = |u: f64| if u < 0.5 { (2.0 * u).sqrt() - 1.0 } else { 1.0 - (2.0 - 2.0 * u).sqrt() };
    match filter {
        Filter::Box => place,
        Filter::Tent => Vec2::new(tent(place.x), tent(place.y)) + 0.5,
        Filter::Gaussian => (warp::gaussian(place) * 0.5f64.sqrt()).clamp_length_max(2.0) + 0.5,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jittered_samples_fall_one_to_a_cell() {
        for index in 0..16 {
            let cell = place(SamplePattern::Jittered, index, 16, 1.0, &mut Sampler::new(1, 2, index)) * 4.0;
            assert_eq!((cell.x as u32, cell.y as u32), (index % 4, index / 4));
        }
    }

    #[test]
    fn the_tent_keeps_three_quarters_of_its_weight_in_the_pixel() {
        assert_eq!(spread(Filter::Tent, Vec2::new(0.125, 0.875)), Vec2::new(0.0, 1.0));
    }
}
