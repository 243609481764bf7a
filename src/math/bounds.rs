use super::{Affine, Ray, Vec3, max, min};

/// An axis-aligned box. Its sides may lie at infinity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub const EMPTY: Bounds = Bounds { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };
    pub const EVERYWHERE: Bounds = Bounds { min: Vec3::NEG_INFINITY, max: Vec3::INFINITY };

    /// The box between two opposite corners, in either order.
    pub fn new(a: Vec3, b: Vec3) -> Bounds {
        Bounds { min: a.min(b), max: a.max(b) }
    }

    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Bounds {
        points.into_iter().fold(Bounds::EMPTY, |bounds, point| bounds.union(&Bounds::new(point, point)))
    }

    pub fn union(&self, other: &Bounds) -> Bounds {
        Bounds { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn intersection(&self, other: &Bounds) -> Bounds {
        let common = Bounds { min: self.min.max(other.min), max: self.max.min(other.max) };
        if common.is_empty() { Bounds::EMPTY } else { common }
    }

    pub fn padded(&self, margin: f64) -> Bounds {
        Bounds { min: self.min - margin, max: self.max + margin }
    }

    pub fn is_empty(&self) -> bool {
        !self.min.cmple(self.max).all()
    }

    pub fn is_finite(&self) -> bool {
        self.min.is_finite() && self.max.is_finite()
    }

    pub fn center(&self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    pub fn size(&self) -> Vec3 {
        self.max - self.min
    }

    /// The largest absolute coordinate, which sets the size of rounding errors.
    pub fn magnitude(&self) -> f64 {
        self.min.abs().max(self.max.abs()).max_element()
    }

    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    /// The box around the transformed box (Arvo's method). An infinite side spreads only to the axes that
    /// it is turned towards.
    pub fn transformed(&self, by: &Affine) -> Bounds {
        if self.is_empty() {
            return Bounds::EMPTY;
        }
        let mut result = Bounds { min: by.translation, max: by.translation };
        for from in 0..3 {
            for to in 0..3 {
                let factor = by.matrix3.col(from)[to];
                if factor != 0.0 {
                    let (a, b) = (factor * self.min[from], factor * self.max[from]);
                    result.min[to] += min(a, b);
                    result.max[to] += max(a, b);
                }
            }
        }
        result
    }

    /// The part of `near..far` during which the ray is in the box.
    #[inline]
    pub fn clip(&self, ray: &Ray, mut near: f64, mut far: f64) -> Option<(f64, f64)> {
        for axis in 0..3 {
            let inverse = 1.0 / ray.direction[axis];
            let a = (self.min[axis] - ray.origin[axis]) * inverse;
            let b = (self.max[axis] - ray.origin[axis]) * inverse;
            let (enter, leave) = if inverse < 0.0 { (b, a) } else { (a, b) };
            // A ray in the plane of a side gives NaN, which `min` and `max` pass over.
            near = max(near, enter);
            far = min(far, leave);
        }
        (near <= far).then_some((near, far))
    }
}
