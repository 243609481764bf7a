//! The most used functions, written as operations: their parameters fold, and they take several points at once.

use crate::field::NoiseSettings;
use crate::field::function::Operation::{Abs, Add, Atan2, Max, Multiply, Sqrt, Subtract};
use crate::field::function::{Builder, Function, Term};

fn length(b: &mut Builder, parts: &[Term]) -> Term {
    let zero = b.constant(0.0);
    let sum = parts.iter().fold(zero, |sum, part| {
        let squared = b.apply(Multiply, &[*part, *part]);
        b.apply(Add, &[sum, squared])
    });
    b.apply(Sqrt, &[sum])
}

pub fn numbered(number: usize, noise: NoiseSettings) -> Option<Function> {
    let b = &mut Builder::default();
    let [x, y, z, p0, p1, p2, p3] = std::array::from_fn(|index| b.argument(index));
    let (radius, from_axis) = (length(b, &[x, y, z]), length(b, &[x, z]));
    let (parameters, result) = match number {
        // Ellipsoid.
        17 => {
            let scaled = [[x, p0], [y, p1], [z, p2]].map(|pair| b.apply(Multiply, &pair));
            (3, length(b, &scaled))
        }
        // Polar coordinates: φ, r and θ.
        47 => (0, b.apply(Atan2, &[from_axis, y])),
        57 => (0, radius),
        69 => (0, b.apply(Atan2, &[x, z])),
        // Rounded box, sphere and torus.
        60 => {
            let (zero, margin) = (b.constant(0.0), b.constant(1e-6));
            let beyond = [[x, p1], [y, p2], [z, p3]].map(|[along, half]| {
                let (size, core) = (b.apply(Abs, &[along]), b.apply(Subtract, &[half, p0]));
                let excess = b.apply(Subtract, &[size, core]);
                b.apply(Max, &[excess, zero])
            });
            let (distance, rounding) = (length(b, &beyond), b.apply(Add, &[p0, margin]));
            (4, b.apply(Subtract, &[distance, rounding]))
        }
        61 => (1, b.apply(Subtract, &[radius, p0])),
        70 => {
            let across = b.apply(Subtract, &[from_axis, p0]);
            let distance = length(b, &[across, y]);
            (2, b.apply(Subtract, &[distance, p1]))
        }
        _ => return None,
    };
    Some(b.finish(3 + parameters, result, noise))
}
