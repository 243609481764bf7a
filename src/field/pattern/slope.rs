//! Patterns that depend on the surface's normal.

use super::EPSILON;
use crate::field::Contact;
use crate::math::{PI, Vec3, acos, asin, fraction};

/// The steepness of the surface, perhaps mixed with its altitude.
#[derive(Clone, Debug)]
pub struct Slope {
    pub direction: SlopeDirection,
    /// The slopes that become 0 and 1.
    pub range: [f64; 2],
    /// Its length weighs altitude against slope.
    pub altitude: Vec3,
    pub altitude_range: [f64; 2],
}

#[derive(Clone, Copy, Debug)]
pub enum SlopeDirection {
    Fixed(Vec3),
    Towards(Vec3),
}

impl Slope {
    pub(super) fn value(&self, point: Vec3, contact: &Contact) -> f64 {
        let (direction, weight) = match self.direction {
            SlopeDirection::Fixed(direction) => (direction, direction.length()),
            SlopeDirection::Towards(target) => (target - contact.point, target.length()),
        };
        let ranged =
            |value, [low, high]: [f64; 2]| if low == high { value } else { (value - low) / (high - low) };
        let sine = contact.normal.dot(direction.normalize_or_zero()).clamp(-1.0, 1.0);
        let mut value = ranged(0.5 + asin(sine) / PI, self.range);
        if let Some(up) = self.altitude.try_normalize() {
            let share = self.altitude.length() / (self.altitude.length() + weight);
            value += share * (ranged(point.dot(up), self.altitude_range) - value);
        }
        if value == 1.0 { 1.0 - EPSILON } else { fraction(value) }
    }
}

/// The angle between the ray and the normal, over π: 1 head-on and ½ at a grazing angle.
pub fn angle_of_incidence(contact: &Contact) -> f64 {
    acos(contact.normal.dot(contact.direction).clamp(-1.0, 1.0)) / PI
}
