//! The parts of an explanation. Their field names are those of the JSON.

use serde::Serialize;

use super::code::Code;
use super::lobe::Lobe;
use crate::material::{Material, RayKind, ShadingPoint};
use crate::math::Rgb;
use crate::source::Location;
use crate::term::{Factor, Term};
use crate::trace::Stop;

pub type Point = [f64; 3];

/// contribution = weight · throughput · value, where value is the product of the factors. In an anaglyph
/// it then passes one eye's glass, and the view of MIS weights paints it.
#[derive(Serialize)]
pub struct TermRecord {
    pub term: Term,
    /// Indices into the samples, that sample's rays, and that ray's layers.
    pub sample: usize,
    pub ray: usize,
    pub layer: Option<usize>,
    /// Counted from 1.
    pub light: Option<u32>,
    pub factors: Vec<Factor>,
    pub value: Rgb,
    pub throughput: Rgb,
    pub weight: f64,
    pub contribution: Rgb,
    /// It contributes nothing itself, but is part of a mirror ray that is raised to a power.
    pub folded: bool,
}

#[derive(Serialize)]
pub struct Sample {
    /// In pixels from the picture's top left corner.
    pub position: [f64; 2],
    pub weight: f64,
    pub color: Rgb,
    /// The camera's ray comes first, and each ray after its parent.
    pub rays: Vec<RayRecord>,
}

#[derive(Serialize)]
pub struct RayRecord {
    #[serde(skip)]
    pub id: u32,
    pub parent: Option<usize>,
    pub kind: RayKind,
    pub level: u32,
    pub origin: Point,
    pub direction: Point,
    pub weight: f64,
    pub throughput: Rgb,
    /// Why it was not traced.
    pub stop: Option<Stop>,
    pub hit: Option<HitRecord>,
    pub layers: Vec<LayerRecord>,
    pub shadows: Vec<Shadow>,
    pub boundary: Option<Boundary>,
    pub dimmed: Vec<Dimming>,
    pub figures: Vec<Figure>,
}

#[derive(Serialize)]
pub struct Thing {
    pub shape: &'static str,
    pub source: Location,
    pub distance: f64,
    pub point: Point,
}

#[derive(Serialize)]
pub struct HitRecord {
    #[serde(flatten)]
    pub thing: Thing,
    pub normal: Point,
    pub true_normal: Point,
    pub outside: bool,
}

#[derive(Serialize)]
pub struct LayerRecord {
    pub pigment: Rgb,
    pub filter: f64,
    pub transmit: f64,
    pub opacity: f64,
    /// What the layers above it and the texture's blend leave of it.
    pub share: Rgb,
    pub normal: Point,
    pub view: Point,
    pub lights: Vec<Lighting>,
    pub lobe: Option<Lobe>,
    /// Of a user's BRDF, for each light.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub code: Vec<Code>,
    #[serde(skip)]
    pub shading: (Box<Material>, ShadingPoint),
}

/// The unit vectors L, R and H, and the cosines that the models use.
#[derive(Serialize)]
pub struct Lighting {
    pub light: u32,
    pub direction: Point,
    pub mirrored: Point,
    pub half: Point,
    pub n_dot_l: f64,
    pub r_dot_v: f64,
    pub n_dot_h: f64,
    pub distance: f64,
    pub beam: f64,
    pub fade: f64,
}

#[derive(Serialize)]
pub struct Shadow {
    pub light: u32,
    pub target: Point,
    pub through: Rgb,
    pub blocker: Option<Thing>,
}

#[derive(Serialize)]
pub struct Boundary {
    /// n₁ / n₂
    pub ratio: f64,
    pub total_reflection: bool,
    /// The share that real glass would mirror at this angle.
    pub fresnel: f64,
}

#[derive(Serialize)]
pub struct Dimming {
    pub by: Term,
    pub through: Rgb,
}

#[derive(Serialize)]
pub struct Figure {
    pub name: &'static str,
    pub value: Rgb,
}
