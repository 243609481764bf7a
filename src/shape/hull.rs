//! What is known about the simplest shapes without tracing them.

use super::Shape;
use crate::math::Vec3;

/// A convex solid that holds a shape more tightly than its box does.
#[derive(Clone, Copy, Debug)]
pub enum Hull {
    Triangle([Vec3; 3]),
    /// A point of it, and its unit normal.
    Plane(Vec3, Vec3),
    /// Two balls, each a centre and a radius, and all that lies between them.
    Balls([(Vec3, f64); 2]),
}

impl Shape {
    pub fn hull(&self) -> Option<Hull> {
        match self {
            Shape::Sphere(sphere) => Some(Hull::Balls([(sphere.center, sphere.radius); 2])),
            Shape::Triangle(triangle) => Some(Hull::Triangle(triangle.corners())),
            Shape::SmoothTriangle(smooth) => Some(Hull::Triangle(smooth.triangle.corners())),
            Shape::Cone(cone) => {
                Some(Hull::Balls(cone.ends().map(|(center, radius)| (center, radius.abs()))))
            }
            Shape::Plane(plane) => Some(Hull::Plane(plane.normal * plane.distance, plane.normal)),
            _ => None,
        }
    }

    /// Its intersections are found in closed form, so their last bits do not depend on the range that is searched.
    pub fn is_simple(&self) -> bool {
        self.is_flat()
            || matches!(self, Shape::Sphere(_) | Shape::Cuboid(_) | Shape::Cone(_) | Shape::Quadric(_))
    }

    /// No ray that leaves it hits it again.
    #[inline]
    pub fn is_flat(&self) -> bool {
        use Shape::*;
        matches!(self, Triangle(_) | SmoothTriangle(_) | Plane(_) | Disc(_) | Polygon(_))
    }

    /// No ray that leaves its outside hits it again.
    #[inline]
    pub fn is_convex(&self) -> bool {
        match self {
            Shape::Cone(cone) => cone.ends().iter().all(|(_, radius)| *radius >= 0.0),
            Shape::Quadric(quadric) => quadric.is_convex(),
            Shape::Superellipsoid(superellipsoid) => superellipsoid.is_convex(),
            _ => matches!(self, Shape::Sphere(_) | Shape::Cuboid(_)),
        }
    }
}
