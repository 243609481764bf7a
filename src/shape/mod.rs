//! The primitives, one to a file, each in its own space and knowing nothing of textures.

mod bands;
mod blob;
mod cone;
mod cuboid;
mod disc;
mod height_field;
mod hull;
mod isosurface;
mod julia;
mod lathe;
mod lemon;
mod mesh;
mod outline;
mod ovus;
mod parametric;
mod patch;
mod plane;
mod polygon;
mod polynomial;
mod prism;
mod quadric;
mod ray_interval;
mod search;
mod sphere;
mod sphere_sweep;
mod spindle;
mod superellipsoid;
mod tessellation;
mod torus;
mod triangle;

use std::sync::Arc;

pub use blob::{Blob, Component};
pub use cone::Cone;
pub use cuboid::Cuboid;
pub use disc::Disc;
pub use height_field::HeightField;
pub use hull::Hull;
pub use isosurface::{Container, Isosurface};
pub use julia::{Formula, Julia};
pub use lathe::Lathe;
pub use lemon::Lemon;
pub use mesh::{Mesh, MeshData};
pub use outline::Fill;
pub use ovus::Ovus;
pub use parametric::Parametric;
pub use patch::Patch;
pub use plane::Plane;
pub use polygon::Polygon;
pub use polynomial::Polynomial;
pub use prism::{Prism, Sweep};
pub use quadric::Quadric;
pub use ray_interval::RayInterval;
pub use search::{Intersection, Search};
pub use sphere::Sphere;
pub use sphere_sweep::SphereSweep;
pub use superellipsoid::Superellipsoid;
pub use torus::{SpindleMode, Torus};
pub use triangle::{SmoothTriangle, Triangle};

use crate::math::{Affine, Bounds, Ray, Vec2, Vec3};

/// The relative error allowed for a hit found in closed form: 4,096 f64 epsilons. Rounding alone needs 16;
/// the rest lets a ray leave two surfaces that coincide.
pub const ROUNDING: f64 = 1.0 / (1u64 << 40) as f64;

/// The relative error allowed for a hit found by iteration.
const ROOT_ERROR: f64 = 1e-9;

/// A shape at a point where a ray crossed it. The normals need not be unit vectors.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    /// Of the true surface; outward where the shape has an inside.
    pub normal: Vec3,
    /// The interpolated normal of a shape that pretends to be smooth.
    pub smooth: Option<Vec3>,
    /// A ray that starts this far off the surface, along the normal, does not cross it again at once. The
    /// caller adds the error of the ray's own origin and length.
    pub error: f64,
}

/// The triangle that an intersection lies on.
#[derive(Clone, Copy, Debug)]
pub struct Facet {
    pub corners: [Vec3; 3],
    /// At the corners, if it is shaded smooth.
    pub normals: Option<[Vec3; 3]>,
}

impl Facet {
    pub fn moved(&self, to_world: &Affine, to_local: &Affine) -> Facet {
        let turned = |normal: Vec3| crate::math::normal_to_world(to_local, normal).normalize_or_zero();
        let corners = self.corners.map(|corner| to_world.transform_point3(corner));
        Facet { corners, normals: self.normals.map(|normals| normals.map(turned)) }
    }
}

impl Surface {
    /// For a hit found in closed form from the point's coordinates and lengths up to `size`.
    #[inline]
    fn exact(normal: Vec3, point: Vec3, size: f64) -> Surface {
        Surface { normal, smooth: None, error: ROUNDING * (point.abs().max_element() + size) }
    }

    /// For a hit found as the root of a polynomial, on a shape of this size.
    #[inline]
    fn solved(normal: Vec3, size: f64) -> Surface {
        Surface { normal, smooth: None, error: ROOT_ERROR * size }
    }
}

/// What every shape can do. Ray directions have any length.
pub trait Primitive {
    /// Holds all of the surface. It is infinite along axes where the surface is.
    fn bounds(&self) -> Bounds;

    /// Offers the ray's intersections between `search.near` and `search.far`, best in order of distance.
    fn intersect(&self, ray: &Ray, search: &mut Search);

    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface;

    /// Thin shapes contain nothing.
    fn contains(&self, _point: Vec3) -> bool {
        false
    }

    /// Holds every point that the shape contains.
    fn solid_bounds(&self) -> Bounds {
        self.bounds()
    }

    /// Holds the surface after a transform, for shapes that can say so more tightly than their box can.
    fn bounds_under(&self, transform: &Affine) -> Bounds {
        self.bounds().transformed(transform)
    }

    /// The transformed shape, where it is again a cheap shape, which saves transforming every ray.
    fn baked(&self, _transform: &Affine) -> Option<Shape> {
        None
    }

    /// Texture coordinates, for shapes that have their own.
    fn uv(&self, _crossing: &Intersection, _point: Vec3) -> Option<Vec2> {
        None
    }

    /// For shapes made of triangles.
    fn facet(&self, _crossing: &Intersection) -> Option<Facet> {
        None
    }

    /// Calls `blend(weight, texture)` for each texture that shows at the point, with weights that sum to 1.
    /// A texture is an index into the object's part textures, or `None` for the object's own.
    fn part_textures(
        &self,
        _crossing: &Intersection,
        _point: Vec3,
        blend: &mut dyn FnMut(f64, Option<usize>),
    ) {
        blend(1.0, None);
    }
}

macro_rules! shapes {
    ($($variant:ident($type:ty) $name:literal,)+) => {
        /// Small shapes are held in place and large ones shared, so a copy is always cheap.
        #[derive(Clone, Debug)]
        pub enum Shape {
            $($variant($type),)+
        }

        impl Shape {
            /// The shape's name in plain words.
            pub fn name(&self) -> &'static str {
                match self {
                    Shape::Cone(cone) if cone.is_cylinder() => "cylinder",
                    Shape::Prism(prism) if prism.is_letter() => "text",
                    $(Shape::$variant(_) => $name,)+
                }
            }

            pub fn primitive(&self) -> &dyn Primitive {
                match self {
                    $(Shape::$variant(shape) => Held::primitive(shape),)+
                }
            }

            /// [`Primitive::intersect`] without a virtual call, so that the commonest shapes can be inlined.
            #[inline(always)]
            pub fn intersect(&self, ray: &Ray, search: &mut Search) {
                match self {
                    $(Shape::$variant(shape) => shape.intersect(ray, search),)+
                }
            }
        }
    };
}

shapes! {
    Sphere(Sphere) "sphere",
    Triangle(Triangle) "triangle",
    SmoothTriangle(Arc<SmoothTriangle>) "smooth triangle",
    Plane(Plane) "plane",
    Cuboid(Cuboid) "box",
    Cone(Cone) "cone",
    Disc(Disc) "disc",
    Torus(Torus) "torus",
    Polygon(Arc<Polygon>) "polygon",
    Mesh(Arc<Mesh>) "mesh",
    Quadric(Quadric) "quadric",
    Polynomial(Arc<Polynomial>) "polynomial surface",
    Blob(Arc<Blob>) "blob",
    Prism(Arc<Prism>) "prism",
    Lathe(Arc<Lathe>) "surface of revolution",
    Superellipsoid(Superellipsoid) "superellipsoid",
    Ovus(Ovus) "ovus",
    Lemon(Lemon) "lemon",
    SphereSweep(Arc<SphereSweep>) "sphere sweep",
    HeightField(Arc<HeightField>) "height field",
    Isosurface(Arc<Isosurface>) "isosurface",
    Julia(Arc<Julia>) "Julia fractal",
}

const _: () = assert!(size_of::<Shape>() <= 88, "large shapes belong behind an Arc");

/// A primitive held in place or shared.
trait Held {
    fn primitive(&self) -> &dyn Primitive;
}

impl<T: Primitive> Held for T {
    fn primitive(&self) -> &dyn Primitive {
        self
    }
}

impl<T: Primitive> Held for Arc<T> {
    fn primitive(&self) -> &dyn Primitive {
        &**self
    }
}

#[cfg(test)]
mod tests;
