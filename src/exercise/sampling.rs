//! Whether `pdf` is a density, and whether `sample` follows it.

use serde::Serialize;

use super::Verdict;
use super::cases::Batch;
use super::hemisphere::{Hemisphere, STEPS};
use super::subject::{Subject, degrees};
use crate::math::{Vec2, square};
use crate::sampling::{Sampler, pearson};
use crate::shader::{Fault, Goal, Inputs, figure};
use crate::source::Result;

/// One for each batch.
const ANGLES: [f64; 4] = [45.0, 10.0, 60.0, 75.0];
const RINGS: usize = 12;
const SECTORS: usize = 16;
/// One more cell holds the samples that are not above the surface.
const CELLS: usize = RINGS * SECTORS;
const SAMPLES: u32 = 1 << 15;
/// For all the angles together. The samples are stratified, so they stray far less than chance would let them.
const SIGNIFICANCE: f64 = 0.01;
const MOST_EXCESS: f64 = 0.01;
const MOST_LOST: f64 = 0.75;

#[derive(Default, Serialize)]
pub struct Findings {
    pub integral: Verdict,
    pub fit: Verdict,
    /// Those that fit worst.
    pub histograms: Option<Histograms>,
}

#[derive(Serialize)]
pub struct Histograms {
    /// Of the viewer, from the normal.
    degrees: f64,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Cell {
    /// Seen from above, in the unit disc.
    outline: Vec<[f32; 2]>,
    solid_angle: f64,
    expected: f64,
    observed: f64,
}

impl Findings {
    pub fn failed(verdict: Verdict) -> Findings {
        Findings { integral: verdict.clone(), fit: verdict, histograms: None }
    }
}

fn cell_at(point: Vec2) -> usize {
    ((point.x * RINGS as f64) as usize).min(RINGS - 1) * SECTORS
        + ((point.y * SECTORS as f64) as usize).min(SECTORS - 1)
}

/// The direction at a point of a cell, given as shares of its sides.
fn within(hemisphere: &Hemisphere, cell: usize, shares: [f64; 2]) -> crate::math::Vec3 {
    let corner = Vec2::new((cell / SECTORS) as f64, (cell % SECTORS) as f64);
    hemisphere.direction((corner + Vec2::from(shares)) / Vec2::new(RINGS as f64, SECTORS as f64)).0
}

pub fn examine(subject: &Subject, batches: &[Batch]) -> Result<Findings> {
    if !subject.program.has_sampling() {
        return Ok(Findings::failed(Verdict::fail("There are no functions `sample` and `pdf`.")));
    }
    let (mut findings, mut most_excess, mut most_misfit, count) =
        (Findings::default(), -1.0, -1.0, f64::from(SAMPLES));
    for (Batch { values, cases }, angle) in batches.iter().zip(ANGLES) {
        let (hemisphere, frame) = Hemisphere::seen_from(angle, &cases[0]);
        let case = format!("V is {angle}° from the normal{}", subject.with(values));
        let (mut expected, mut observed, mut solid_angles) =
            ([0.0; CELLS + 1], [0.0; CELLS + 1], [0.0; CELLS]);

        let pdf = subject.compile(Goal::Pdf, values, None, STEPS * STEPS)?;
        for (point, direction, solid_angle) in hemisphere.grid() {
            let inputs = Inputs { l: frame.to_world(direction), ..frame };
            let density = pdf.run(&inputs)?;
            if let Some(fault) = Fault::of(density) {
                let origin = subject.fault(Goal::Pdf, values, &inputs);
                return Ok(Findings::failed(Verdict::fail(format!(
                    "`pdf` is {} where {case}.{origin}",
                    fault.words()
                ))));
            }
            expected[cell_at(point)] += count * density.x * solid_angle;
            solid_angles[cell_at(point)] += solid_angle;
        }
        let above = expected.iter().sum::<f64>() / count;
        expected[CELLS] = count * (1.0 - above).max(0.0);

        let (sample, mut stray) = (subject.compile(Goal::Sample, values, None, SAMPLES as usize)?, None);
        for index in 0..SAMPLES {
            let inputs = Inputs { l: Sampler::sobol(0, 0, index).next_3d(), ..frame };
            let direction = frame.to_local(sample.run(&inputs)?);
            let is_unit = (direction.length() - 1.0).abs() < 1e-3;
            stray = stray.or((!is_unit && direction.length() != 0.0).then_some((inputs, direction.length())));
            observed
                [if is_unit && direction.z > 0.0 { cell_at(hemisphere.point(direction)) } else { CELLS }] +=
                1.0;
        }

        // A sampler may send some directions below the surface, and the density there is its share of the whole.
        let lost = Some(observed[CELLS] / count).filter(|lost| *lost < MOST_LOST && stray.is_none());
        let total = lost
            .filter(|lost| (above + lost - 1.0).abs() < (above - 1.0).abs())
            .map_or(above, |lost| above + lost);
        if (total - 1.0).abs() > most_excess {
            most_excess = (total - 1.0).abs();
            findings.integral = match most_excess <= MOST_EXCESS {
                true => Verdict::pass(format!(
                    "It integrates to {total:.3}, with the share of the samples that fall below the surface."
                )),
                false => Verdict::fail(format!(
                    "A density must add up to 1 over all directions, or the picture is too bright or too dark. Look for a \
                     missing factor, or a `sample` that loses too few directions below the surface. At worst it integrates to {} above the surface, where {case}.",
                    figure(above)
                )),
            };
        }

        let test = pearson::test(&expected, &observed);
        let misfit = if lost.is_some() { test.chi_square / test.degrees_of_freedom } else { f64::INFINITY };
        let fits = lost.is_some() && test.chance > SIGNIFICANCE / ANGLES.len() as f64;
        if !fits && findings.fit.passed
            || misfit > most_misfit && (!fits || findings.fit.passed || most_misfit < 0.0)
        {
            most_misfit = misfit;
            let statistic =
                format!("χ² is {:.0} with {} degrees of freedom", test.chi_square, test.degrees_of_freedom);
            let surprise = |cell: &usize| square(observed[*cell] - expected[*cell]) / (expected[*cell] + 1.0);
            let worst = (0..CELLS).max_by(|a, b| surprise(a).total_cmp(&surprise(b))).unwrap_or_default();
            findings.fit = match (stray, lost) {
                _ if fits => Verdict::pass(format!("The two histograms agree: {statistic}.")),
                (Some((inputs, length)), _) => Verdict::fail(format!(
                    "`sample` must give a unit vector, but gives one of length {} where {case}.{}",
                    figure(length),
                    subject.fault(Goal::Sample, values, &inputs)
                )),
                (_, None) => Verdict::fail(format!(
                    "Most samples are not above the surface, where {case}. Build the direction from X, Y and N."
                )),
                _ => Verdict::fail(format!(
                    "`sample` does not pick directions as often as `pdf` says, so the picture converges to the wrong one. \
                     {statistic}, where {case}. The worst cell is {:.0}° from the normal: it has {} samples in place of {:.0}.",
                    degrees(within(&hemisphere, worst, [0.5; 2])),
                    observed[worst],
                    expected[worst],
                )),
            };
            let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 0.5], [1.0, 1.0], [0.0, 1.0], [0.0, 0.5]];
            let cell = |cell: usize| Cell {
                outline: corners
                    .map(|corner| within(&hemisphere, cell, corner).truncate().as_vec2().to_array())
                    .to_vec(),
                solid_angle: solid_angles[cell],
                expected: expected[cell],
                observed: observed[cell],
            };
            findings.histograms = Some(Histograms { degrees: angle, cells: (0..CELLS).map(cell).collect() });
        }
    }
    Ok(findings)
}
