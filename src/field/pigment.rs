//! A colour at every point.

use std::sync::Arc;

use smallvec::SmallVec;

use super::pattern::{Formula, Kind};
use super::{Blending, Function, Map, Member, Pattern, Probe, Warp};
use crate::math::{Affine, Rgb, Rgbft, Vec3};

/// Media densities and the sky are pigments too.
#[derive(Clone, Debug, Default)]
pub struct Pigment {
    pub pattern: Pattern,
    /// What shows when there is no pattern.
    pub color: Rgbft,
    pub palette: Palette,
    pub quick_color: Option<Rgb>,
}

/// What a pigment's pattern chooses from.
#[derive(Clone, Debug, Default)]
pub enum Palette {
    /// The pattern's usual colours.
    #[default]
    Usual,
    Colors(Arc<Map<Rgbft>>),
    Pigments(Arc<Map<Pigment>>),
}

impl Pigment {
    pub fn plain(color: Rgbft) -> Pigment {
        Pigment { color, ..Pigment::default() }
    }

    pub fn of(kind: Kind) -> Pigment {
        Pigment::holding(kind, [])
    }

    /// The members are at the keys 0, 1 and so on.
    pub fn holding(kind: Kind, members: impl IntoIterator<Item = Pigment>) -> Pigment {
        let palette = Map::listing(members).map(|map| Palette::Pigments(Arc::new(map))).unwrap_or_default();
        let color = Rgbft::opaque(Rgb::WHITE);
        Pigment { pattern: Pattern { kind, ..Pattern::default() }, color, palette, ..Pigment::default() }
    }

    /// A colour times those of other pigments.
    pub fn product(color: Rgbft, factors: impl IntoIterator<Item = Pigment>) -> Pigment {
        match Pigment::holding(Kind::Product, factors) {
            Pigment { palette: Palette::Usual, .. } => Pigment::plain(color),
            product => Pigment { color, ..product },
        }
    }

    /// The same, but a point is transformed before it is looked up.
    pub fn read_at(mut self, transform: Affine) -> Pigment {
        self.pattern.warps.push(Warp::Transform(transform));
        self
    }

    /// The same, read at the hit's texture coordinates.
    pub fn by_uv(self) -> Pigment {
        Pigment::holding(Kind::Uv, [self])
    }

    /// A pigment whose grey is the sum of this one's channels, each times its weight.
    pub fn weighted(self, weights: [f64; 3]) -> Pigment {
        let grey_of = |channel: usize| Rgb::from_array([0, 1, 2].map(|at| f64::from(at == channel))).grey();
        Pigment::product(
            Rgbft::opaque(Rgb::from_array([0, 1, 2].map(|at| weights[at] / grey_of(at)))),
            [self],
        )
    }

    /// The colour, if it is the same everywhere.
    #[inline]
    pub fn as_plain(&self) -> Option<Rgbft> {
        matches!(self.pattern.kind, Kind::Plain).then_some(self.color)
    }

    #[inline]
    pub fn at(&self, probe: &Probe) -> Rgbft {
        self.as_plain().or_else(|| self.shown(probe)).unwrap_or(Rgbft::CLEAR)
    }

    /// The colour, or nothing beyond the edge of an image that is shown once.
    pub(super) fn shown(&self, probe: &Probe) -> Option<Rgbft> {
        let point = self.pattern.warped(probe);
        let mut sum = Rgbft::default();
        let colors = match (&self.pattern.kind, &self.palette) {
            (Kind::Plain, _) => return Some(self.color),
            (Kind::Picture(image), _) => return image.color(point),
            (Kind::VertexColor, _) => {
                let rgb = probe.contact.and_then(|contact| contact.vertex_color).unwrap_or(Rgb::WHITE);
                return Some(Rgbft { rgb: self.color.rgb * rgb, ..self.color });
            }
            (Kind::Product, Palette::Pigments(map)) => {
                let factors =
                    map.entries().iter().map(|(_, member)| member.at(&Probe { point, ..*probe }).rgb);
                return Some(Rgbft { rgb: factors.fold(self.color.rgb, |a, b| a * b), ..self.color });
            }
            (Kind::Channels(functions), _) => {
                let value = |function: &Function| function.call(&point.to_array(), probe.noise);
                return Some(Rgbft::from_array(
                    functions.each_ref().map(|it| it.as_ref().map_or(0.0, value)),
                ));
            }
            (_, Palette::Colors(map)) if let Some(blending) = &map.blending => {
                return Some(self.blended(map, blending, point, probe, |color| *color));
            }
            (_, Palette::Pigments(map)) if let Some(blending) = &map.blending => {
                return Some(
                    self.blended(map, blending, point, probe, |it| it.at(&Probe { point, ..*probe })),
                );
            }
            (_, Palette::Pigments(map)) => {
                let inner = Probe { point, ..*probe };
                let add = |share, member: &Pigment| sum = sum + member.at(&inner) * share;
                self.pattern.choose(map.entries(), point, probe, add);
                return Some(sum);
            }
            (_, Palette::Colors(map)) => map.entries(),
            (kind, Palette::Usual) => Palette::usual_colors(kind),
        };
        self.pattern.choose(colors, point, probe, |share, color| sum = sum + *color * share);
        Some(sum)
    }

    #[inline(never)]
    fn blended<T: Member>(
        &self,
        map: &Map<T>,
        blending: &Blending,
        point: Vec3,
        probe: &Probe,
        color: impl Fn(&T) -> Rgbft,
    ) -> Rgbft {
        let mut parts = SmallVec::<[_; 2]>::new();
        self.pattern.choose(map.entries(), point, probe, |share, member| parts.push((share, color(member))));
        blending.mix(&parts)
    }

    /// Whether it lets no light through anywhere.
    pub fn is_opaque(&self) -> bool {
        match (&self.pattern.kind, &self.palette) {
            (Kind::Plain | Kind::Product | Kind::VertexColor, _) => self.color.is_opaque(),
            (Kind::Picture(image), _) => image.is_opaque(),
            (Kind::Channels(functions), _) => functions[3..].iter().all(Option::is_none),
            (_, Palette::Usual) => true,
            (_, Palette::Colors(map)) => map.is_opaque(),
            (_, Palette::Pigments(map)) => map.is_opaque(),
        }
    }

    /// Moves the pattern.
    pub fn transform(&mut self, by: &Affine) {
        self.pattern.transform(by);
    }
}

impl Member for Pigment {
    fn cost(&self) -> f64 {
        match &self.palette {
            Palette::Pigments(map) => self.pattern.cost(map.cost(self.pattern.is_average())),
            _ => self.pattern.cost(0.0),
        }
    }

    fn is_opaque(&self) -> bool {
        Pigment::is_opaque(self)
    }

    fn uses_uv(&self) -> bool {
        self.pattern.uses_uv() || matches!(&self.palette, Palette::Pigments(map) if map.uses_uv())
    }
}

macro_rules! colors {
    ($($key:literal: $red:literal $green:literal $blue:literal),+) => {
        const { &[$(($key as f64, Rgbft::opaque(Rgb::new($red as f64, $green as f64, $blue as f64)))),+] }
    };
}

impl Palette {
    /// The colour map of a pattern that is given none.
    pub fn usual_colors(kind: &Kind) -> &'static [(f64, Rgbft)] {
        match kind {
            Kind::Bozo => colors![0.4: 1 1 1, 0.4: 0 1 0, 0.6: 0 1 0, 0.6: 0 0 1, 0.8: 0 0 1, 0.8: 1 0 0],
            Kind::Wood => colors![0.6: 0.666 0.312 0.2, 0.6: 0.4 0.1333 0.066],
            Kind::Marble => colors![0: 0.9 0.8 0.8, 0.9: 0.9 0.08 0.08, 0.9: 0 0 0],
            Kind::Agate { .. } => colors![
                0: 1 1 1, 0.5: 0.95 0.75 0.5, 0.5: 0.9 0.7 0.5, 0.6: 0.9 0.7 0.4, 0.6: 1 0.7 0.4, 1: 0.6 0.3 0
            ],
            Kind::Radial => colors![0: 0 1 1, 0.333: 1 1 0, 0.666: 1 0 1, 1: 0 1 1],
            Kind::Fractal(set) if set.formula == Formula::Power(2) && set.julia.is_none() => {
                colors![0.001: 0 0 0, 0.001: 0 1 1, 0.012: 1 1 0, 0.015: 1 0 1, 0.1: 0 1 1]
            }
            Kind::Checker | Kind::Object(_) => colors![0: 0 0 1, 1: 0 1 0],
            Kind::Hexagon => colors![0: 0 0 1, 1: 0 1 0, 2: 1 0 0],
            Kind::Brick(_) => colors![0: 0.5 0.5 0.5, 1: 0.6 0.15 0.15],
            Kind::Square => colors![0: 1 0 0, 1: 0 1 0, 2: 0 0 1, 3: 1 1 0],
            Kind::Triangular | Kind::Cubic => {
                colors![0: 1 0 0, 1: 0 1 0, 2: 0 0 1, 3: 1 1 0, 4: 0 1 1, 5: 1 0 1]
            }
            _ => colors![0: 0 0 0, 1: 1 1 1],
        }
    }
}
