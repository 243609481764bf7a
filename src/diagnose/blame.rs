//! Where a difference lies that no cause explains: on which objects, and in which term of their light.

use serde::Serialize;

use super::Case;
use super::pixels::value_at;
use crate::film::Tone;
use crate::math::{Vec2, square};
use crate::render::Job;
use crate::scene::settings::View;
use crate::scene::{Flags, Settings};
use crate::source::{Cancel, Limits, Location, Result, Sources};
use crate::trace::Scratch;

const MOST_OBJECTS: usize = 5;
/// A term is named if a multiple of it is this share of the squared difference.
const GOOD_FIT: f64 = 0.7;

const TERMS: [(View, &str); 6] = [
    (View::Ambient, "ambient and indirect light"),
    (View::Diffuse, "diffuse light"),
    (View::Specular, "highlights"),
    (View::Reflection, "mirror rays"),
    (View::Transmission, "refracted rays"),
    (View::Air, "sky, fog and media"),
];

/// An object that some of the wrong pixels show.
#[derive(Serialize)]
pub struct Holder {
    pub shape: &'static str,
    /// The background has none.
    pub source: Option<Location>,
    /// Of the wrong pixels.
    pub share: f64,
    /// One of them.
    pub pixel: [u32; 2],
    pub is_brighter: bool,
    #[serde(flatten)]
    pub term: Option<TermFit>,
}

/// The difference is what it would be if one term were `factor` times ours.
#[derive(Clone, Copy, Serialize)]
pub struct TermFit {
    pub term: &'static str,
    pub factor: f64,
}

/// One channel of one pixel: their value less ours, and our terms.
type Row = (f64, [f64; TERMS.len()]);

/// The same picture, once for each term.
struct Terms {
    jobs: Vec<Job>,
    tone: Tone,
}

impl Terms {
    fn new(job: &Job, settings: &Settings, limits: &Limits) -> Result<Terms> {
        let of_view = |(view, _): &(View, _)| {
            let mut settings = settings.clone();
            settings.views.view = *view;
            Job::new(job.renderer.world.stage.clone(), &settings, limits, Cancel::default())
        };
        Ok(Terms { jobs: TERMS.iter().map(of_view).collect::<Result<_>>()?, tone: job.tone(settings) })
    }

    /// A channel that is white in both pictures says nothing.
    fn rows(&self, pixel: [u32; 2], levels: [f32; 3]) -> Vec<Row> {
        let center = Vec2::from(pixel.map(f64::from)) + 0.5;
        let terms: Vec<_> = self
            .jobs
            .iter()
            .map(|job| self.tone.ordered(value_at(job, center, &mut Scratch::default())))
            .collect();
        let row = |channel: usize| {
            let terms: [f64; TERMS.len()] = std::array::from_fn(|term| terms[term][channel].into());
            let gap = self.tone.value_of(levels[channel].into()) - terms.iter().sum::<f64>();
            (levels[channel] != 1.0 || gap > 0.0).then_some((gap, terms))
        };
        (0..3).filter_map(row).collect()
    }
}

/// Least squares of gap = k · term, for each term. Of equal fits, as in one grey pixel, the smaller change wins. No
/// term can give less than nothing.
fn best_term(rows: &[Row]) -> Option<TermFit> {
    let gaps: f64 = rows.iter().map(|(gap, _)| square(*gap)).sum();
    let fits = TERMS.iter().enumerate().filter_map(|(index, (_, term))| {
        let products: f64 = rows.iter().map(|(gap, terms)| gap * terms[index]).sum();
        let squares: f64 = rows.iter().map(|(_, terms)| square(terms[index])).sum();
        let k = (products / squares).max(-1.0);
        let fit = (2.0 * k * products - k * k * squares) / gaps;
        (squares > 1e-8 && fit >= GOOD_FIT)
            .then_some((fit - 1e-3 * k.abs(), TermFit { term, factor: 1.0 + k }))
    });
    fits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, fit)| fit)
}

/// The term that accounts for the gap between our pixel and their levels, from 0 to 1.
#[cfg(target_arch = "wasm32")]
pub fn at_pixel(
    job: &Job,
    settings: &Settings,
    pixel: [u32; 2],
    levels: [f32; 3],
) -> Result<Option<TermFit>> {
    Ok(best_term(&Terms::new(job, settings, &Limits::default())?.rows(pixel, levels)))
}

pub fn holders(
    Case { theirs, limits, stage, .. }: &Case,
    job: &Job,
    wrong: &[[u32; 2]],
    sources: &Sources,
) -> Result<Vec<Holder>> {
    let (renderer, scratch) = (&job.renderer, &mut Scratch::default());
    let mut objects: Vec<(_, Vec<[u32; 2]>)> = vec![];
    for pixel in wrong {
        let ray =
            renderer.camera.ray(Vec2::from(pixel.map(f64::from)) + 0.5, Vec2::ZERO, &stage.globals.noise);
        let hit = ray.and_then(|ray| renderer.world.closest(scratch, &ray, f64::INFINITY, Flags::NO_IMAGE));
        let object = hit.map(|hit| {
            (stage.geometry.parts[hit.part as usize].shape.name(), stage.appearance(hit.part).span)
        });
        match objects.iter_mut().find(|(known, _)| *known == object) {
            Some((_, pixels)) => pixels.push(*pixel),
            None => objects.push((object, vec![*pixel])),
        }
    }
    objects.sort_by_key(|(_, pixels)| std::cmp::Reverse(pixels.len()));
    let terms = Terms::new(job, &renderer.settings, limits)?;
    let holders = objects.into_iter().take(MOST_OBJECTS).map(|(object, pixels)| {
        let rows: Vec<Row> = pixels.iter().flat_map(|pixel| terms.rows(*pixel, theirs.at(*pixel))).collect();
        Holder {
            shape: object.map_or("background", |(shape, _)| shape),
            source: object.map(|(_, span)| sources.locate(span)),
            share: pixels.len() as f64 / wrong.len() as f64,
            pixel: pixels[0],
            is_brighter: rows.iter().map(|(gap, _)| gap).sum::<f64>() > 0.0,
            term: best_term(&rows),
        }
    });
    Ok(holders.collect())
}
