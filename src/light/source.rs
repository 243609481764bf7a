//! A `light_source`. It gives its colour I, times what its beam and its distance leave of that.

use std::sync::Arc;

use super::beam::Beam;
use super::{Grid, Light};
use crate::math::{Rgb, Vec3, max, rough_pow, square};
use crate::scene::settings::{Method, Model};
use crate::scene::{self, GlowKind, LightPhotons, Settings};
use crate::stage::{PlacedLight, Solid};
use crate::term::{Ledger, Product, Term};

#[derive(Clone, Debug)]
pub struct LightSource {
    /// Its place among the scene's, from 0.
    pub index: u32,
    pub position: Vec3,
    pub color: Rgb,
    /// The unit vector that it points along.
    pub axis: Vec3,
    /// For a distant light, whose rays are parallel: from its position to the point that it points at.
    pub distant: Option<Vec3>,
    /// Without one, it shines everywhere alike.
    beam: Option<Beam>,
    falloff: Falloff,
    pub grid: Option<Grid>,
    /// Light reaches only what it hits after passing through this.
    pub window: Option<Arc<Solid>>,
    pub casts_shadows: bool,
    /// A `shadowless` light gives only diffuse light.
    pub is_fill: bool,
    pub media_interaction: bool,
    media_attenuation: bool,
    pub glow: Option<(f64, GlowKind)>,
    pub photons: LightPhotons,
}

/// The factor from the distance d.
#[derive(Clone, Copy, Debug)]
enum Falloff {
    None,
    InverseSquare,
    InversePower(f64),
    /// 2 / (1 + (d / distance)^power)
    Povray {
        distance: f64,
        power: f64,
    },
    /// 1 / max(c₁ + c₂ d + c₃ d², 1)
    Vrml97([f64; 3]),
}

/// A source's light at a point, before anything gets in its way.
#[derive(Clone, Copy, Debug)]
pub struct Incidence {
    /// The unit vector L, towards the light.
    pub direction: Vec3,
    /// Negative behind a distant light.
    pub distance: f64,
    /// The factor from the shape of the beam.
    pub beam: f64,
    /// The factor from the distance.
    pub fade: f64,
}

impl LightSource {
    pub(super) fn new(
        index: u32,
        PlacedLight { light, window, .. }: &PlacedLight,
        settings: &Settings,
    ) -> LightSource {
        let (is_vrml97, quality) = (settings.models.model == Model::Vrml97, settings.picture.quality);
        let is_distant = light.parallel || matches!(light.beam, scene::Beam::Cylinder(_));
        let (distance, power, is_fill) =
            (light.fade_distance, light.fade_power, light.beam == scene::Beam::Shadowless);
        LightSource {
            index,
            position: light.position,
            color: if settings.mistakes.missing_light == Some(index + 1) { Rgb::BLACK } else { light.color },
            axis: (light.point_at - light.position).normalize_or(Vec3::Z),
            distant: is_distant.then(|| light.point_at - light.position),
            beam: Beam::new(light.beam, is_vrml97),
            falloff: match settings.models.attenuation {
                Some(factors) if is_vrml97 && !is_distant => Falloff::Vrml97(factors.to_array()),
                _ if light.is_inverse_square => Falloff::InverseSquare,
                _ if distance > 0.0 && power > 0.0 => Falloff::Povray { distance, power },
                _ if distance == 0.0 && power > 0.0 => Falloff::InversePower(power),
                _ => Falloff::None,
            },
            grid: light.area.filter(|_| quality >= 5).map(Grid::new),
            window: window.clone().filter(|_| quality >= 4),
            casts_shadows: !is_fill
                && !settings.mistakes.no_shadows
                && quality >= 4
                && settings.transport.method != Method::Zbuffer,
            is_fill,
            media_interaction: light.media_interaction,
            media_attenuation: light.media_attenuation,
            glow: (light.glow != 0.0).then_some((light.glow, light.glow_kind)),
            photons: light.photons,
        }
    }

    /// Lets rays hit its grid, if it has one.
    pub(super) fn give_size(&mut self) {
        if let Some(grid) = self
            .grid
            .as_mut()
            .filter(|_| self.casts_shadows && self.distant.is_none() && self.window.is_none())
        {
            grid.give_size();
        }
    }

    #[inline]
    pub fn as_light(&self) -> Light<'_> {
        self.grid.as_ref().map_or(Light::Point(self), |grid| Light::Grid(self, grid))
    }

    /// The unit vector and the distance from a point to the light, moved by `offset`.
    #[inline(always)]
    pub fn toward(&self, offset: Vec3, point: Vec3) -> (Vec3, f64) {
        let to_light = self.position + offset - point;
        if let Some(ahead) = self.distant {
            let direction = (offset - ahead).normalize_or(-self.axis);
            return (direction, to_light.dot(direction));
        }
        let distance = to_light.length();
        (to_light * (1.0 / distance), distance)
    }

    #[inline(always)]
    pub fn incidence(&self, point: Vec3) -> Incidence {
        self.incidence_from(Vec3::ZERO, point)
    }

    /// From a point of its grid. The beam is still that of the grid's centre, as in POV-Ray.
    #[inline(always)]
    pub fn incidence_from(&self, offset: Vec3, point: Vec3) -> Incidence {
        let (direction, distance) = self.toward(offset, point);
        let fade = match self.falloff {
            Falloff::None => 1.0,
            Falloff::InverseSquare => 1.0 / square(distance),
            Falloff::InversePower(power) => 1.0 / rough_pow(distance.abs(), power),
            Falloff::Povray { distance: half, power } => {
                2.0 / (1.0 + rough_pow(distance.abs() / half, power))
            }
            Falloff::Vrml97([c1, c2, c3]) => 1.0 / max(c1 + c2 * distance + c3 * square(distance), 1.0),
        };
        let beam = self.beam.as_ref().map_or(1.0, |beam| beam.factor(self.axis, point - self.position));
        Incidence { direction, distance, beam, fade }
    }

    #[inline(always)]
    pub fn factors<L: Ledger>(&self, incidence: &Incidence) -> Product<L> {
        Product::of("I", self.color)
            .times_unless_one("spot", incidence.beam)
            .times_unless_one("fade", incidence.fade)
    }

    #[inline(always)]
    pub fn is_dimmed_by_atmosphere(&self) -> bool {
        self.media_interaction && self.media_attenuation
    }

    /// Whether its light counts in this term of a BSDF.
    #[inline(always)]
    pub fn lights(&self, term: Term) -> bool {
        !self.is_fill || matches!(term, Term::Diffuse | Term::Brdf)
    }

    #[inline]
    pub fn color_at(&self, incidence: &Incidence) -> Rgb {
        self.factors::<()>(incidence).value()
    }

    /// The light per unit solid angle that leaves in a direction, for a surface that it reaches after this distance.
    /// Light thins out with the square of the distance whether or not its source fades so, and this makes up for it.
    pub fn intensity(&self, direction: Vec3, distance: f64) -> Rgb {
        self.color_at(&self.incidence(self.position + direction * distance)) * square(distance)
    }

    /// The beam is where slope · (distance along the axis)² + radius² ≥ (distance from the light)². This gives the
    /// slope and the radius, unless the light goes everywhere.
    pub fn beam_bounds(&self) -> Option<(f64, f64)> {
        self.beam?.bounds()
    }
}
