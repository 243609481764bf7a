//! Vectors, rays, boxes, colours and elementary functions that give the same bits on every platform.

mod ball;
pub mod bernstein;
mod bounds;
mod color;
pub mod complex;
mod elementary;
mod ray;
pub mod roots;
pub mod spline;
mod transform;

pub use ball::Ball;
pub use bounds::Bounds;
pub use color::{Gamma, Rgb, Rgbft};
pub use elementary::*;
pub use glam::{DAffine3 as Affine, DMat3 as Mat3, DVec2 as Vec2, DVec3 as Vec3};
pub use ray::Ray;
pub use transform::{
    normal_to_world, reflect, refract, renormalized, rotation, rotation_about, similarity_scale, tangents,
};
