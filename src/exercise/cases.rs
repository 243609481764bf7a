//! The inputs that checks try. A students' copy holds values for them, so a change here is a new format.

use crate::math::{TAU, Vec3, lerp, pow, reflect, sin_cos, square, tangents};
use crate::sampling::{Sampler, warp};
use crate::shader::{Inputs, Parameter, ParameterKind};

/// What the lecturer's copy compares. The students' copy has the first `FEW_BATCHES`.
pub const BATCHES: usize = 128;
pub const FEW_BATCHES: usize = 16;
/// For the checks that integrate.
pub const FEWEST_BATCHES: usize = 4;
pub const CASES: usize = 24;
/// Nearer to the horizon, a guard against dividing by 0 would count as a fault.
const LEAST_COSINE: f64 = 0.05;

/// Cases that share the values of the parameters.
pub struct Batch {
    pub values: Vec<Vec3>,
    pub cases: Vec<Inputs>,
}

/// The first has the defaults and N = z. All others have tilted frames: the second with the defaults, the next two at
/// the ends of the ranges, and the rest anywhere in them. `fixed` are indices of parameters that keep one value.
pub fn batches<'a>(
    parameters: &'a [Parameter],
    fixed: &'a [(usize, Vec3)],
) -> impl Iterator<Item = Batch> + 'a {
    (0..).map(|number| {
        let random = &mut Sampler::new(1, number, 0);
        let mut values: Vec<_> =
            parameters.iter().map(|parameter| value(parameter, number, random)).collect();
        fixed.iter().for_each(|(index, value)| values[*index] = *value);
        Batch {
            values,
            cases: (0..CASES as u32)
                .map(|index| case(index, number > 0, &mut Sampler::new(2, number, index)))
                .collect(),
        }
    })
}

fn value(parameter: &Parameter, batch: u32, random: &mut Sampler) -> Vec3 {
    let (Parameter { kind, range: [least, most], default, .. }, u) = (parameter, random.next_3d());
    // Many formulas break down at exactly 0 or 1, each in its own way.
    let inside =
        |share: f64| lerp(*least, *most, share.clamp(if *least == 0.0 { 0.005 } else { 0.0 }, 0.999));
    kind.fitted(match (batch, kind) {
        (0 | 1, _) => *default,
        (_, ParameterKind::Color) => u,
        (2 | 3, ParameterKind::Bool) => Vec3::splat(f64::from(batch - 2)),
        (2 | 3, _) => Vec3::splat(inside(f64::from(batch - 2))),
        (_, ParameterKind::Bool) => u.round(),
        _ if *least > 0.0 && *most > 0.0 && u.y < 0.5 => Vec3::splat(least * pow(most / least, u.x)),
        _ => Vec3::splat(inside(u.x)),
    })
}

/// Half the cases are near the mirror direction, at distances of every scale, and some near the viewer.
fn case(index: u32, is_tilted: bool, random: &mut Sampler) -> Inputs {
    let anywhere = |random: &mut Sampler| warp::cap(random.next_2d(), 1.0 - LEAST_COSINE);
    let near = |axis: Vec3, random: &mut Sampler| {
        let depth = square(pow(0.003, random.next()));
        warp::around(axis, warp::cap(random.next_2d(), depth))
    };
    let v = anywhere(random);
    let l = match index % 8 {
        0..4 => reflect(-v, near(Vec3::Z, random)),
        4 => near(v, random),
        _ => Vec3::ZERO,
    };
    let l = if l.z > LEAST_COSINE { l } else { anywhere(random) };
    let n = if is_tilted { warp::cap(random.next_2d(), 2.0) } else { Vec3::Z };
    let ((sin, cos), (a, b)) = (sin_cos(TAU * random.next()), tangents(n));
    let x = if is_tilted { a * cos + b * sin } else { Vec3::X };
    let (pigment, uv, position) = (random.next_3d(), random.next_2d(), 4.0 * random.next_3d() - 2.0);
    let frame = Inputs { l, v, n, x, y: n.cross(x), pigment, uv, position };
    Inputs { l: frame.to_world(l), v: frame.to_world(v), ..frame }
}
