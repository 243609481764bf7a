//! What holds for the BRDF of any real surface.

use serde::Serialize;

use super::Verdict;
use super::cases::{Batch, CASES};
use super::hemisphere::{Hemisphere, STEPS};
use super::subject::{Subject, shown};
use crate::math::Vec3;
use crate::shader::{Fault, Goal, Inputs};
use crate::source::Result;

const ANGLES: [f64; 7] = [0.0, 15.0, 30.0, 45.0, 60.0, 75.0, 85.0];
/// It leaves room for the error of the integral.
const MOST_ALBEDO: f64 = 1.01;
const MOST_ASYMMETRY: f64 = 0.001;

/// ∫ f · cos θ dω for light from one angle, with a white pigment.
#[derive(Clone, Copy, Serialize)]
pub struct Albedo {
    degrees: f64,
    share: [f64; 3],
}

pub fn finite(subject: &Subject, batches: &[Batch]) -> Result<Verdict> {
    for Batch { values, cases } in batches {
        let brdf = subject.compile(Goal::Brdf, values, None, CASES)?;
        for inputs in cases {
            if let Some(fault) = Fault::of(brdf.run(inputs)?) {
                let (case, origin) =
                    (subject.case(values, inputs), subject.fault(Goal::Brdf, values, inputs));
                return Ok(Verdict::fail(format!("f is {} where {case}.{origin}", fault.words())));
            }
        }
    }
    Ok(Verdict::pass(format!("f is finite and not negative in all {} cases.", batches.len() * CASES)))
}

pub fn reciprocity(subject: &Subject, batches: &[Batch]) -> Result<Verdict> {
    let (mut most, mut verdict) =
        (MOST_ASYMMETRY, Verdict::pass("f stays the same when the light and the viewer change places."));
    for Batch { values, cases } in batches {
        let brdf = subject.compile(Goal::Brdf, values, None, 2 * CASES)?;
        for inputs in cases {
            let (there, back) =
                (brdf.run(inputs)?, brdf.run(&Inputs { l: inputs.v, v: inputs.l, ..*inputs })?);
            let scale = (there.abs() + back.abs()).max(Vec3::splat(1e-6));
            let asymmetry = if (there + back).is_finite() {
                ((there - back).abs() / scale).max_element()
            } else {
                f64::INFINITY
            };
            if asymmetry > most {
                let (there, back, case) = (shown(there), shown(back), subject.case(values, inputs));
                most = asymmetry;
                verdict = Verdict::fail(format!(
                    "Light takes the same path both ways, so f must stay the same when L and V change places. Look for an \
                     N·L without its N·V. At worst f is {there}, but {back} the other way, where {case}."
                ));
            }
        }
    }
    Ok(verdict)
}

/// With the albedos of the first batch.
pub fn energy(subject: &Subject, batches: &[Batch]) -> Result<(Verdict, Vec<Albedo>)> {
    let mut all = vec![];
    for Batch { values, cases } in batches {
        let brdf = subject.compile(Goal::Brdf, values, None, ANGLES.len() * STEPS * STEPS)?;
        for degrees in ANGLES {
            let ((hemisphere, frame), mut sum) = (Hemisphere::seen_from(degrees, &cases[0]), Vec3::ZERO);
            for (_, out, solid_angle) in hemisphere.grid() {
                let inputs = Inputs { l: frame.v, v: frame.to_world(out), ..frame };
                let f = brdf.run(&inputs)?;
                if !f.is_finite() {
                    let origin = subject.fault(Goal::Brdf, values, &inputs);
                    return Ok((Verdict::fail(format!("The energy cannot be added up.{origin}")), vec![]));
                }
                sum += f.max(Vec3::ZERO) * out.z * solid_angle;
            }
            all.push((sum.max_element(), values, Albedo { degrees, share: sum.to_array() }));
        }
    }
    let (most, values, at) = all.iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a batch");
    let found = format!("{:.1}% of the light from {}°{}", 100.0 * most, at.degrees, subject.with(values));
    let verdict = match *most {
        0.0 => Verdict::fail("It reflects no light at all."),
        ..=MOST_ALBEDO => Verdict::pass(format!("At most it reflects {found}.")),
        _ => Verdict::fail(format!(
            "It reflects more light than arrives, so the surface would glow. Look for a missing 1/π, or a highlight that \
             is not normalised. At worst it reflects {found}."
        )),
    };
    Ok((verdict, all.iter().take(ANGLES.len()).map(|(.., albedo)| *albedo).collect()))
}
