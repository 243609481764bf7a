//! A shift of half a pixel. It hides within what antialiasing may do to any one pixel, so it is looked for last, in
//! all the edges together.

use rayon::prelude::*;

use super::pixels::value_at;
use super::response::{Interval, Response};
use super::theirs::{LEVEL, Theirs};
use crate::math::{Vec2, square};
use crate::render::Job;
use crate::trace::Scratch;

const EDGES: std::ops::Range<usize> = 30..1200;
const CONTRAST: f32 = 20.0 * LEVEL;
/// A shift must leave less than this share of the squared error.
const BETTER: f64 = 0.6;
/// The image plane's width and height as they are, and with 4/3 for 1.33 in either.
const ZOOMS: [[f64; 2]; 3] = [[1.0, 1.0], [4.0 / 3.99, 1.0], [1.0, 3.99 / 4.0]];

/// How many half pixels to the right and down their rays pass, if that is not 0.
pub fn shift(theirs: &Theirs, job: &Job, response: &Response) -> Option<[i32; 2]> {
    let is_edge = |pixel: &[u32; 2]| {
        Interval::hull(theirs.around(*pixel, 1).map(|other| theirs.at(other))).width() > CONTRAST
            && !(response.has_acne && theirs.is_speckled(*pixel))
    };
    let edges: Vec<_> = theirs.scattered().take(200_000).filter(is_edge).take(EDGES.end).collect();
    if edges.len() < EDGES.start {
        return None;
    }
    let middle = Vec2::from(theirs.size.map(f64::from)) / 2.0;
    let lattices = ZOOMS.map(|zoom| {
        let lattice = |scratch: &mut Scratch, pixel: &[u32; 2]| {
            let center = middle + (Vec2::from(pixel.map(f64::from)) + 0.5 - middle) * Vec2::from(zoom);
            let steps = [-1.0, -0.5, 0.0, 0.5, 1.0];
            steps.map(|y| steps.map(|x| value_at(job, center + Vec2::new(x, y), scratch)))
        };
        edges.par_iter().with_min_len(64).map_init(Scratch::default, lattice).collect::<Vec<_>>()
    });
    let error = |[x, y]: [i32; 2]| {
        // Their pixel is one sample, or the mean over its square by the trapezoid rule.
        let filters = [[0.0, 1.0, 0.0], [0.25, 0.5, 0.25]];
        let sums = lattices.iter().flat_map(|lattices| {
            filters.map(|filter: [f32; 3]| {
                let of_edge = |(pixel, lattice): (&[u32; 2], &[[[f32; 3]; 5]; 5])| {
                    let value = [0, 1, 2].map(|channel| {
                        let tap = |at: usize| {
                            lattice[(y + 1) as usize + at / 3][(x + 1) as usize + at % 3][channel]
                        };
                        (0..9).map(|at| filter[at / 3] * filter[at % 3] * tap(at)).sum()
                    });
                    square(response.gap(&Interval::point(theirs.at(*pixel)), &Interval::point(value)).into())
                };
                edges.iter().zip(lattices).map(of_edge).sum::<f64>()
            })
        });
        sums.fold(f64::INFINITY, f64::min) / edges.len() as f64 + f64::from(LEVEL * LEVEL)
    };
    let shifts = (-1..=1).flat_map(|y| (-1..=1).map(move |x| [x, y]));
    let (least, shift) = shifts.map(|shift| (error(shift), shift)).min_by(|a, b| a.0.total_cmp(&b.0))?;
    (least < BETTER * error([0, 0])).then_some(shift)
}
