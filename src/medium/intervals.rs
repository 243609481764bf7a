//! Cutting a ray through media into intervals, so that samples fall where the beams of spotlights are.

use arrayvec::ArrayVec;

use crate::light::LightSource;
use crate::math::{Ray, max, min};
use crate::scene::MediaSampling;

/// With more beams than this across one ray, all of it counts as lit.
const MOST_BEAMS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub from: f64,
    pub to: f64,
    /// A bit for each light whose beam it hits.
    pub lights: u64,
    /// The number of equal intervals that it is sampled in.
    pub intervals: u32,
}

pub type Stretches = ArrayVec<Stretch, { 2 * MOST_BEAMS + 1 }>;

/// Lights that are 64 places apart share a bit.
fn light_bit(place: usize) -> u64 {
    1 << (place % 64)
}

/// Of `count` lights, those whose bits are set.
#[inline]
pub fn light_places(bits: u64, count: usize) -> impl Iterator<Item = usize> {
    let rest = |bits: &u64| Some(bits & (bits - 1)).filter(|rest| *rest != 0);
    let sets = std::iter::successors(Some(bits).filter(|bits| *bits != 0), rest);
    sets.flat_map(move |bits| (bits.trailing_zeros() as usize..count).step_by(64))
}

pub fn cut<'a>(
    ray: &Ray,
    length: f64,
    lights: impl Iterator<Item = &'a LightSource>,
    sampling: &MediaSampling,
) -> Stretches {
    let mut beams = ArrayVec::<(f64, f64, u64), MOST_BEAMS>::new();
    let (mut met, mut is_all_lit) = (0, false);
    for (place, light) in lights.enumerate() {
        if let Some((from, to)) = lit_range(light, ray, length) {
            met |= light_bit(place);
            is_all_lit |=
                (from, to) == (0.0, length) || beams.try_push((from, to, light_bit(place))).is_err();
        }
    }
    if is_all_lit {
        beams = ArrayVec::from_iter([(0.0, length, met)]);
    }
    beams.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut stretches = Stretches::new();
    let mut reached = 0.0;
    for (from, to, lights) in beams {
        match stretches.last_mut() {
            Some(last) if from <= reached => {
                (last.to, last.lights) = (max(reached, to), last.lights | lights)
            }
            _ => {
                stretches.extend((from > reached).then_some(Stretch {
                    from: reached,
                    to: from,
                    lights: 0,
                    intervals: 1,
                }));
                stretches.push(Stretch { from, to, lights, intervals: 1 });
            }
        }
        reached = max(reached, to);
    }
    stretches.extend((length > reached).then_some(Stretch {
        from: reached,
        to: length,
        lights: 0,
        intervals: 1,
    }));

    let weight = |stretch: &Stretch| if stretch.lights != 0 { sampling.ratio } else { 1.0 - sampling.ratio };
    let (total, spare) = (stretches.iter().map(weight).sum::<f64>(), f64::from(sampling.intervals));
    for stretch in &mut stretches {
        stretch.intervals = ((spare * weight(stretch) / total).round() as u32).max(1);
    }
    stretches
}

/// The part of the ray that lies in a light's cone or cylinder, both of which are convex.
fn lit_range(light: &LightSource, ray: &Ray, length: f64) -> Option<(f64, f64)> {
    let Some((slope, radius)) = light.beam_bounds() else { return Some((0.0, length)) };
    let offset = ray.origin - light.position;
    let (start, rate) = (offset.dot(light.axis), ray.direction.dot(light.axis));
    let a = slope * rate * rate - 1.0;
    let half_b = slope * start * rate - offset.dot(ray.direction);
    let c = slope * start * start + radius * radius - offset.length_squared();
    let discriminant = half_b * half_b - a * c;
    if discriminant < 0.0 && c < 0.0 {
        return None;
    }
    let root = discriminant.sqrt();
    let within = |t: f64| if t > 0.0 { min(t, length) } else { 0.0 };
    let mut cuts =
        [0.0, within((-half_b - root) / a), within((-half_b + root) / a), within(-start / rate), length];
    cuts.sort_unstable_by(f64::total_cmp);
    let is_lit = |t: f64| start + rate * t > 0.0 && (a * t + 2.0 * half_b) * t + c >= 0.0;
    let lit = cuts.windows(2).filter(|pair| pair[1] > pair[0] && is_lit((pair[0] + pair[1]) / 2.0));
    lit.map(|pair| (pair[0], pair[1])).reduce(|first, next| (first.0, next.1))
}
