//! Tilts normals to feign bumps.

use std::sync::Arc;

use super::map::neighbors;
use super::pattern::{Kind, nearest_seed, quilted, ripples};
use super::{BumpMap, Map, Member, Pattern, Pigment, Probe, bump_map};
use crate::math::{Affine, Mat3, Vec2, Vec3, powi};

#[derive(Clone, Debug)]
pub struct Normal {
    pub pattern: Pattern,
    pub amount: f64,
    /// The distance over which a pattern's slope is measured.
    pub accuracy: f64,
    /// Whether scaling the pattern scales the height of its bumps along with their width.
    pub scales_height: bool,
    pub relief: Relief,
}

/// What a normal's pattern stands for.
#[derive(Clone, Debug)]
pub enum Relief {
    Height,
    /// A curve through (height, slope) pairs, from the pattern's value to the height.
    Slopes(Arc<Map<Vec2>>),
    Normals(Arc<Map<Normal>>),
    /// An image in place of the pattern.
    Image(Arc<BumpMap>),
    /// In place of the pattern, a pigment of the texture coordinates, whose grey is a height in world units.
    Displacement(Arc<Pigment>),
}

impl Default for Normal {
    fn default() -> Normal {
        let (pattern, relief) = (Pattern::default(), Relief::Height);
        Normal { pattern, amount: 0.5, accuracy: 0.02, scales_height: true, relief }
    }
}

/// The corners of a tetrahedron: four samples give a gradient.
const TETRAHEDRON: [Vec3; 4] = [
    Vec3::new(0.942_809_041, -0.333_333_333, 0.0),
    Vec3::new(-0.471_404_521, -0.333_333_333, 0.816_496_581),
    Vec3::new(-0.471_404_521, -0.333_333_333, -0.816_496_581),
    Vec3::Y,
];

impl Normal {
    /// Takes and returns a unit normal in world space.
    pub fn perturb(&self, normal: Vec3, probe: &Probe) -> Vec3 {
        if let Relief::Image(map) = &self.relief {
            return probe.contact.map_or(normal, |contact| map.perturb(normal, contact, self.amount));
        }
        if let Relief::Displacement(heights) = &self.relief {
            return bump_map::displaced(normal, heights, probe, self.amount);
        }
        let inner = Probe { point: self.pattern.warped(probe), frame: None, ..*probe };
        let Some(frame) = self.pattern.framed(probe.frame) else {
            return self.tilted(normal, &inner).normalize_or(normal);
        };
        // Normals enter the pattern's space by the inverse of the frame's transpose, and leave by the transpose.
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = frame;
        let (across, [a, b, c]) = (y.cross(z), normal.to_array());
        let (local, determinant) = (across * a + z.cross(x) * b + x.cross(y) * c, x.dot(across));
        let length = if self.scales_height { local.length().copysign(determinant) } else { determinant };
        frame.transpose_mul_vec3(self.tilted(local * (1.0 / length), &inner)).normalize_or(normal)
    }

    /// Moves the pattern.
    pub fn transform(&mut self, by: &Affine) {
        self.pattern.transform(by);
    }

    fn tilted(&self, normal: Vec3, probe: &Probe) -> Vec3 {
        let (point, noise) = (probe.point, &self.pattern.noise(probe));
        let tilt = match (&self.pattern.kind, &self.relief) {
            (Kind::Plain, _) => return normal,
            (Kind::Picture(image), _) => return image.bumped(normal, point, self.amount),
            (_, Relief::Normals(map)) => {
                let mut sum = Vec3::ZERO;
                let add = |share, member: &Normal| sum += member.perturb(normal, probe) * share;
                self.pattern.choose(map.entries(), point, probe, add);
                return sum;
            }
            (Kind::Facets { size, coords: 0.0 }, _) => return nearest_seed(normal / *size),
            (Kind::Facets { size, coords }, _) => {
                let lean = noise.vector(nearest_seed(point / *size));
                return normal + (lean - normal * lean.dot(normal)) * *coords;
            }
            (Kind::Bumps, _) => noise.vector(point),
            (Kind::Dents, _) => noise.vector(point) * powi(noise.scalar(point), 3),
            (Kind::Wrinkles, _) => {
                let octave = |fineness: f64| noise.vector(point * fineness).abs() * (1.0 / fineness);
                (0..10).map(|index| octave(f64::from(1 << index))).sum()
            }
            (Kind::Ripples, _) => ripples::tilt(point, &self.pattern.wave, noise, false),
            (Kind::Waves, _) => ripples::tilt(point, &self.pattern.wave, noise, true),
            (Kind::Quilted { controls }, _) => quilted::bulge(point, *controls),
            _ => {
                let sample = |corner: &Vec3| *corner * self.height(point + *corner * self.accuracy, probe);
                TETRAHEDRON.iter().map(sample).sum::<Vec3>() * (-0.1 / self.accuracy)
            }
        };
        normal + tilt * self.amount
    }

    fn height(&self, point: Vec3, probe: &Probe) -> f64 {
        let value = self.pattern.value(point, probe);
        let Relief::Slopes(map) = &self.relief else { return value };
        match neighbors(map.entries(), value) {
            (only, None) => only.x,
            (from, Some((t, to))) => {
                // The cubic Hermite curve.
                let rise = to.x - from.x;
                let (second, third) = (3.0 * rise - 2.0 * from.y - to.y, from.y + to.y - 2.0 * rise);
                from.x + t * (from.y + t * (second + t * third))
            }
        }
    }
}

impl Member for Normal {
    fn cost(&self) -> f64 {
        match &self.relief {
            Relief::Normals(map) => self.pattern.cost(map.cost(self.pattern.is_average())),
            _ => self.pattern.cost(0.0),
        }
    }

    fn uses_uv(&self) -> bool {
        match &self.relief {
            Relief::Image(_) | Relief::Displacement(_) => true,
            Relief::Normals(map) if map.uses_uv() => true,
            _ => self.pattern.uses_uv(),
        }
    }
}
