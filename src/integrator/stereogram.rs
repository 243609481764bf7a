//! Single-image random-dot stereograms, after Thimbleby, Inglis and Witten (1994).
//!
//! Eyes E apart that look through the picture at a point of nearness z see it at two pixels
//! s = E·(1 − μz) / (2 − μz) apart. Those two get the same dot.

use rayon::prelude::*;

use super::{Depths, Setup};
use crate::math::Vec2;
use crate::sampling::Sampler;

/// μ: the nearest point lies this share of the way from the background to the picture.
const DEPTH_OF_FIELD: f64 = 1.0 / 3.0;
/// E, as a share of the picture's width.
const EYES: f64 = 0.25;

#[derive(Debug)]
pub struct Stereogram {
    rows: Vec<Vec<bool>>,
}

impl Stereogram {
    pub fn new(setup: &Setup) -> Stereogram {
        let depths = Depths::new(setup);
        let rows = (0..setup.size[1])
            .into_par_iter()
            .map(|y| if setup.world.cancel.is_cancelled() { vec![] } else { row(setup, &depths, y) });
        Stereogram { rows: rows.collect() }
    }

    /// 1 for a white dot and 0 for a black one.
    pub fn at(&self, position: Vec2) -> f64 {
        self.rows
            .get(position.y as usize)
            .and_then(|row| row.get(position.x as usize))
            .map_or(0.0, |dot| f64::from(*dot))
    }
}

fn row(setup: &Setup, depths: &Depths, y: u32) -> Vec<bool> {
    let width = setup.size[0] as usize;
    let eyes = EYES * width as f64;
    let distance = |x: usize| setup.distance(Vec2::new(x as f64, y.into()) + 0.5).unwrap_or(0.0);
    let nearness: Vec<f64> = (0..width).map(|x| depths.nearness(distance(x))).collect();
    // Each pixel points at one further left that it must match, or at itself.
    let mut same: Vec<usize> = (0..width).collect();
    let first = |same: &[usize], x: usize| {
        std::iter::successors(Some(x), |x| Some(same[*x]).filter(|next| next != x)).last().unwrap_or(x)
    };
    for (x, z) in nearness.iter().enumerate() {
        let separation = (eyes * (1.0 - DEPTH_OF_FIELD * z) / (2.0 - DEPTH_OF_FIELD * z)).round() as usize;
        let Some(left) = x.checked_sub(separation / 2).filter(|left| left + separation < width) else {
            continue;
        };
        // The lines of sight come nearer by this much with each pixel; a point that one eye cannot see is free.
        let rise = 2.0 * (2.0 - DEPTH_OF_FIELD * z) / (DEPTH_OF_FIELD * eyes);
        let mut sights = (1..=x.min(width - 1 - x))
            .map(|step| (step, z + rise * step as f64))
            .take_while(|(_, sight)| *sight < 1.0);
        if sights.all(|(step, sight)| nearness[x - step] < sight && nearness[x + step] < sight) {
            let (one, other) = (first(&same, left), first(&same, left + separation));
            same[one.max(other)] = one.min(other);
        }
    }
    (0..width)
        .map(|x| Sampler::new(setup.settings.picture.seed, y, first(&same, x) as u32).next() < 0.5)
        .collect()
}
