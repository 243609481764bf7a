//! The value of each line of a user's BRDF at a hit.

use std::collections::BTreeMap;

use serde::Serialize;

use super::record::LayerRecord;
use crate::material::Program;
use crate::math::{Vec3, reflect};
use crate::shader::{Goal, Inputs};
use crate::source::{Location, Sources};

const MOST_LIGHTS: usize = 4;
/// What `sample` is shown with.
const NUMBERS: Vec3 = Vec3::new(0.25, 0.6, 0.5);

#[derive(Serialize)]
pub struct Code {
    pub file: String,
    /// Without a light in front of the surface, L is the mirror direction.
    pub light: Option<u32>,
    pub lines: Vec<Line>,
    pub fault: Option<Fault>,
}

#[derive(Serialize)]
pub struct Line {
    pub line: usize,
    /// As `name = value`. One that ran several times has several values.
    pub values: Vec<String>,
}

#[derive(Serialize)]
pub struct Fault {
    pub message: String,
    pub hints: Vec<String>,
    pub place: Option<Location>,
}

pub fn of_layer(
    LayerRecord { shading: (material, at), view, lights, .. }: &LayerRecord,
    sources: &Sources,
) -> Vec<Code> {
    let (Some(program), wo) = (&material.program, Vec3::from(*view)) else { return vec![] };
    let in_front = lights.iter().filter(|light| light.n_dot_l > 0.0).take(MOST_LIGHTS);
    let mut directions: Vec<_> =
        in_front.map(|light| (Some(light.light), Vec3::from(light.direction))).collect();
    if directions.is_empty() {
        directions.push((None, reflect(-wo, at.normal)));
    }
    directions
        .into_iter()
        .map(|(light, wi)| code(program, Program::inputs(at, wo, wi), light, sources))
        .collect()
}

/// A line that several functions run shows what it gave for the first of them.
fn code(program: &Program, inputs: Inputs, light: Option<u32>, sources: &Sources) -> Code {
    let shader = program.shader();
    let runs = [(Goal::Brdf, inputs), (Goal::Pdf, inputs), (Goal::Sample, Inputs { l: NUMBERS, ..inputs })];
    let ends: Vec<_> =
        sources.text(shader.program.file).match_indices('\n').map(|(at, _)| at as u32).collect();
    let (mut lines, mut fault) = (BTreeMap::<usize, Vec<String>>::new(), None);
    for (goal, inputs) in runs.into_iter().take(shader.routines().count()) {
        let (trace, mut own) = (shader.trace(goal, &inputs), BTreeMap::<usize, Vec<String>>::new());
        for mut note in trace.notes {
            if note.count > note.values.len() {
                note.values
                    .insert(note.values.len() - 1, format!("… {} more …", note.count - note.values.len()));
            }
            let name = if note.name.is_empty() { String::new() } else { format!("{} = ", note.name) };
            let line = 1 + ends.partition_point(|end| *end < note.span.start);
            own.entry(line).or_default().push(name + &note.values.join(", then "));
        }
        own.append(&mut lines);
        (lines, fault) = (own, fault.or(trace.fault));
    }
    Code {
        file: sources.path(shader.program.file).into(),
        light,
        lines: lines.into_iter().map(|(line, values)| Line { line, values }).collect(),
        fault: fault.map(|it| Fault {
            place: it.span.map(|span| sources.locate(span)),
            message: it.message,
            hints: it.hints,
        }),
    }
}
