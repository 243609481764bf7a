//! Patterns: a number at every point, which chooses among the members of a map.

mod blocks;
mod crackle;
mod density;
mod fractal;
mod geometric;
mod noisy;
mod pavement;
pub(super) mod quilted;
pub(super) mod ripples;
mod slope;
mod tiling;

use std::sync::Arc;

pub use blocks::Brick;
pub(super) use blocks::cube_face;
pub use crackle::Crackle;
pub(super) use crackle::nearest_seed;
pub use density::Density;
pub use fractal::{Coloring, Formula, Fractal};
pub use pavement::{Corner, Pavement};
pub use slope::{Slope, SlopeDirection};
pub use tiling::Tiling;

use super::map::blend;
use super::{Contains, Function, Generator, ImageMap, Member, NoiseSettings, Pigment, Probe};
use super::{Turbulence, Warp, Wave, nested_cost};
use crate::math::{Affine, Mat3, Vec3, fraction, powi};

/// Moves the boundaries of cells off whole numbers, where the faces of boxes and planes tend to lie.
pub const EPSILON: f64 = 1e-10;

#[derive(Clone, Debug, Default)]
pub enum Kind {
    /// No pattern: a plain colour, or no bumps.
    #[default]
    Plain,
    /// All members at once, weighted by their keys.
    Average,
    /// For pigments only: the pigment's own colour times those of all members, whose transparency is not used.
    Product,
    /// For pigments only: the pigment's own colour times the hit's vertex colour, if it has one.
    VertexColor,
    /// For pigments only: a function for each of red, green, blue, filter and transmit, or else 0.
    Channels(Arc<[Option<Function>; 5]>),
    /// The only member, at the hit's texture coordinates.
    Uv,
    /// An `image_map`, a `bump_map` or a `material_map`, by what holds the pattern.
    Picture(Arc<ImageMap>),
    Agate {
        turbulence: f64,
    },
    AngleOfIncidence,
    Boxed,
    Bozo,
    Brick(Brick),
    Bumps,
    Cells,
    Checker,
    Crackle(Arc<Crackle>),
    Cubic,
    Cylindrical,
    Density(Density),
    Dents,
    /// For normals only.
    Facets {
        size: f64,
        coords: f64,
    },
    Fractal(Arc<Fractal>),
    Function(Function),
    /// Along a unit vector.
    Gradient(Vec3),
    Granite,
    Hexagon,
    Image(Arc<ImageMap>),
    Leopard,
    Marble,
    Object(Arc<dyn Contains>),
    Onion,
    Pavement(Pavement),
    Pigment(Arc<Pigment>),
    Planar,
    /// The field of a blob or an isosurface.
    Potential {
        field: Function,
        threshold: f64,
        /// The threshold is subtracted.
        is_relative: bool,
    },
    Quilted {
        controls: [f64; 2],
    },
    Radial,
    Ripples,
    Slope(Arc<Slope>),
    Spherical,
    Spiral1 {
        arms: f64,
    },
    Spiral2 {
        arms: f64,
    },
    Spotted,
    Square,
    Tiling(Arc<Tiling>),
    Triangular,
    Waves,
    Wood,
    Wrinkles,
}

#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub kind: Kind,
    pub wave: Wave,
    /// In written order. A point passes through them from the last to the first.
    pub warps: Vec<Warp>,
    /// The amount of the bare `turbulence`, which acts after all warps.
    pub stir: Vec3,
    pub turbulence: Turbulence,
    pub generator: Option<Generator>,
}

impl Pattern {
    /// Moves the pattern.
    pub fn transform(&mut self, by: &Affine) {
        let inverse = by.inverse();
        match self.warps.last_mut() {
            Some(Warp::Transform(earlier)) => *earlier *= inverse,
            _ => self.warps.push(Warp::Transform(inverse)),
        }
    }

    /// The point as the pattern and its members see it.
    #[inline]
    pub fn warped(&self, probe: &Probe) -> Vec3 {
        if matches!(self.kind, Kind::Uv) {
            return probe.uv_point();
        }
        let mut point = probe.point;
        for warp in self.warps.iter().rev() {
            point = match warp {
                Warp::Transform(inverse) => inverse.transform_point3(point),
                _ => warp.apply(point, probe.noise),
            };
        }
        // Marble and wood have turbulence in their formulas instead.
        if self.stir == Vec3::ZERO || matches!(self.kind, Kind::Marble | Kind::Wood) {
            return point;
        }
        point + self.stir * self.turbulence.vector(point, probe.noise)
    }

    /// A probe's frame, carried through the transforms. Other warps do not turn it.
    #[inline]
    pub fn framed(&self, frame: Option<&Mat3>) -> Option<Mat3> {
        self.warps.iter().rev().fold(frame.copied(), |frame, warp| match warp {
            Warp::Transform(inverse) => Some(frame.map_or(inverse.matrix3, |frame| inverse.matrix3 * frame)),
            _ => frame,
        })
    }

    /// The value at the probe, warps and wave included.
    pub fn at(&self, probe: &Probe) -> f64 {
        self.value(self.warped(probe), probe)
    }

    /// The value at a point that is already warped.
    #[inline]
    pub(super) fn value(&self, point: Vec3, probe: &Probe) -> f64 {
        self.wave.shape(self.raw_value(point, probe))
    }

    /// Calls `take(share, member)` for the members that show at a point that is already warped.
    #[inline]
    pub fn choose<'m, T>(
        &self,
        entries: &'m [(f64, T)],
        point: Vec3,
        probe: &Probe,
        mut take: impl FnMut(f64, &'m T),
    ) {
        match &self.kind {
            Kind::Picture(image) => take(1.0, &entries[image.material(point, entries.len())].1),
            Kind::Average => blend(entries, None, take),
            _ => blend(entries, Some(self.value(point, probe)), take),
        }
    }

    pub fn is_average(&self) -> bool {
        matches!(self.kind, Kind::Average)
    }

    /// See [`Member::cost`].
    pub fn cost(&self, members: f64) -> f64 {
        let own = match &self.kind {
            Kind::Function(function) | Kind::Potential { field: function, .. } => function.cost(),
            Kind::Channels(functions) => functions.iter().flatten().map(Function::cost).sum(),
            Kind::Pigment(pigment) => pigment.cost(),
            _ => 0.0,
        };
        nested_cost(own + members)
    }

    pub fn uses_uv(&self) -> bool {
        match &self.kind {
            Kind::Pigment(pigment) => pigment.uses_uv(),
            kind => matches!(kind, Kind::Uv | Kind::VertexColor),
        }
    }

    pub(super) fn noise(&self, probe: &Probe) -> NoiseSettings {
        probe.noise.with(self.generator)
    }

    fn raw_value(&self, point: Vec3, probe: &Probe) -> f64 {
        let noise = &self.noise(probe);
        let wrapped = |value: f64| if value > 1.0 { fraction(value) } else { value };
        match &self.kind {
            Kind::Plain | Kind::Average | Kind::Uv | Kind::Picture(_) | Kind::Facets { .. } => 0.0,
            Kind::Product | Kind::VertexColor | Kind::Channels(_) => 0.0,
            Kind::Agate { turbulence } => noisy::agate(self, *turbulence, point, noise),
            Kind::AngleOfIncidence => probe.contact.map_or(0.0, slope::angle_of_incidence),
            Kind::Boxed => geometric::fading(point.abs().max_element()),
            Kind::Bozo | Kind::Bumps | Kind::Spotted => noise.scalar(point),
            Kind::Brick(brick) => brick.index(point),
            Kind::Cells => blocks::cells(point),
            Kind::Checker => blocks::checker(point),
            Kind::Crackle(crackle) => crackle.value(point, noise),
            Kind::Cubic => cube_face(point) as f64,
            Kind::Cylindrical => geometric::fading(point.with_y(0.0).length()),
            Kind::Density(density) => density.value(point),
            Kind::Dents => powi(noise.scalar(point), 3),
            Kind::Fractal(fractal) => fractal.value(point.truncate()),
            Kind::Function(function) => wrapped(function.call(&point.to_array(), probe.noise)),
            Kind::Gradient(direction) => wrapped(point.dot(*direction)),
            Kind::Granite => noisy::granite(point, noise),
            Kind::Hexagon => blocks::hexagon(point),
            Kind::Image(image) => image.level(point),
            Kind::Leopard => geometric::leopard(point),
            Kind::Marble => point.x + noisy::stirring(self, point, noise),
            Kind::Object(solid) => f64::from(u8::from(solid.contains(point))),
            Kind::Onion => fraction(point.length()),
            Kind::Pigment(pigment) => pigment.shown(&Probe { point, ..*probe }).map_or(0.0, |c| c.rgb.grey()),
            Kind::Pavement(pavement) => pavement.value(point),
            Kind::Planar => geometric::fading(point.y.abs()),
            Kind::Potential { field, threshold, is_relative } => {
                field.value(point) - if *is_relative { *threshold } else { 0.0 }
            }
            Kind::Quilted { controls } => quilted::bulge(point, *controls).abs().element_sum() / 3.0,
            Kind::Radial => geometric::radial(point),
            Kind::Ripples => ripples::ripples(point, &self.wave, noise),
            Kind::Slope(slope) => probe.contact.map_or(0.0, |contact| slope.value(point, contact)),
            Kind::Spherical => geometric::fading(point.length()),
            Kind::Spiral1 { arms } => geometric::spiral(point, *arms) + noisy::stirring(self, point, noise),
            Kind::Spiral2 { arms } => geometric::flower(point, *arms, noisy::stirring(self, point, noise)),
            Kind::Square => blocks::square(point),
            Kind::Tiling(tiling) => tiling.value(point),
            Kind::Triangular => blocks::triangular(point),
            Kind::Waves => ripples::waves(point, &self.wave, noise),
            Kind::Wood => noisy::wood(self, point, noise),
            Kind::Wrinkles => noisy::wrinkles(point, noise),
        }
    }
}
