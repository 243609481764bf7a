//! Surfaces of the second degree: p·Mp + l·p + c = 0. Inside is where that is negative.

use super::{Intersection, Primitive, RayInterval, Search, Surface};
use crate::math::{Bounds, Mat3, Ray, Vec3, max, min};

#[derive(Clone, Copy, Debug)]
pub struct Quadric {
    /// Of x², y² and z².
    pub squares: Vec3,
    /// Of xy, xz and yz.
    pub mixed: Vec3,
    pub linear: Vec3,
    pub constant: f64,
}

impl Quadric {
    #[inline(always)]
    fn matrix(&self) -> Mat3 {
        let (Vec3 { x: xx, y: yy, z: zz }, Vec3 { x: xy, y: xz, z: yz }) = (self.squares, self.mixed * 0.5);
        Mat3::from_cols(Vec3::new(xx, xy, xz), Vec3::new(xy, yy, yz), Vec3::new(xz, yz, zz))
    }

    #[inline(always)]
    fn value(&self, point: Vec3) -> f64 {
        point.dot(self.matrix() * point + self.linear) + self.constant
    }

    #[inline(always)]
    pub(super) fn interval(&self, ray: &Ray) -> RayInterval {
        let shift = -ray.origin.dot(ray.direction) / ray.direction.length_squared();
        let (origin, turned) = (ray.at(shift), self.matrix() * ray.direction);
        let (a, c) = (ray.direction.dot(turned), self.value(origin));
        let half_b = origin.dot(turned) + 0.5 * self.linear.dot(ray.direction);
        RayInterval::below_zero([a, half_b, c], half_b * half_b - a * c, shift)
    }

    /// Most quadrics have no bounds, and most rays miss them by far. That shows without a division or a root.
    #[inline(always)]
    fn is_passed_by(&self, Ray { origin, direction }: &Ray) -> bool {
        let turned = self.matrix() * *direction;
        let half_b = origin.dot(turned) + 0.5 * self.linear.dot(*direction);
        direction.dot(turned) * self.value(*origin) > 1.0001 * half_b * half_b
    }

    /// Ellipsoids, elliptic cylinders and paraboloids that are square to the axes.
    pub(super) fn is_convex(&self) -> bool {
        self.mixed == Vec3::ZERO && self.squares.min_element() >= 0.0
    }

    /// A factor of −1 turns it inside out.
    pub fn times(&self, factor: f64) -> Quadric {
        let [squares, mixed, linear] = [self.squares, self.mixed, self.linear].map(|terms| terms * factor);
        Quadric { squares, mixed, linear, constant: self.constant * factor }
    }

    /// Holds the part of the inside that lies in a box. Each axis's terms can be no larger than the least
    /// that the other axes' terms leave room for.
    pub fn solid_bounds_within(&self, within: Bounds) -> Bounds {
        if self.mixed != Vec3::ZERO {
            return self.bounds();
        }
        let least = [0, 1, 2].map(|axis| {
            let (a, b, low, high) =
                (self.squares[axis], self.linear[axis], within.min[axis], within.max[axis]);
            let term = |x: f64| if a == 0.0 { b * x } else { (a * x + b) * x };
            match (a, b) {
                (0.0, 0.0) => 0.0,
                (..=0.0, _) => min(term(low), term(high)),
                _ => term(min(max(-b / (2.0 * a), low), high)),
            }
        });
        let mut bounds = Bounds::EVERYWHERE;
        for axis in 0..3 {
            let room = -(self.constant + least[(axis + 1) % 3] + least[(axis + 2) % 3]);
            let (a, b) = (self.squares[axis], self.linear[axis]);
            if a > 0.0 {
                let center = -b / (2.0 * a);
                let reach = max(center * center + room / a, 0.0).sqrt();
                (bounds.min[axis], bounds.max[axis]) = (center - reach, center + reach);
            } else if a == 0.0 && b != 0.0 {
                *(if b > 0.0 { &mut bounds.max[axis] } else { &mut bounds.min[axis] }) = room / b;
            }
        }
        bounds
    }
}

impl Primitive for Quadric {
    /// Finite for an ellipsoid, and across a cylinder that lies along an axis.
    fn bounds(&self) -> Bounds {
        let mut matrix = self.matrix();
        let is_free = [0, 1, 2].map(|axis| matrix.col(axis) == Vec3::ZERO && self.linear[axis] == 0.0);
        (0..3).filter(|axis| is_free[*axis]).for_each(|axis| matrix.col_mut(axis)[axis] = 1.0);
        let minor = matrix.x_axis.x * matrix.y_axis.y - matrix.x_axis.y * matrix.y_axis.x;
        if !(matrix.x_axis.x > 0.0 && minor > 0.0 && matrix.determinant() > 0.0) {
            return Bounds::EVERYWHERE;
        }
        let inverse = matrix.inverse();
        let center = inverse * self.linear * -0.5;
        let depth = (-self.value(center)).max(0.0);
        let reach = Vec3::from_array([0, 1, 2].map(|axis| {
            if is_free[axis] { f64::INFINITY } else { (depth * inverse.col(axis)[axis]).sqrt() }
        }));
        Bounds::new(center - reach, center + reach)
    }

    #[inline]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        if !self.is_passed_by(ray) {
            search.offer_first(self.interval(ray).ends.map(|(t, _)| t), 0);
        }
    }

    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        let normal = self.matrix() * point * 2.0 + self.linear;
        let terms = point.abs().dot(self.matrix().abs() * point.abs()) + self.constant.abs();
        Surface::exact(normal, point, min(1e6 * point.length(), terms / normal.length()))
    }

    fn contains(&self, point: Vec3) -> bool {
        self.value(point) < 0.0
    }
}
