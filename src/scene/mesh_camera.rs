//! A camera whose rays leave the faces of meshes, along their normals.

use std::sync::Arc;

use crate::math::{Affine, Ray, Vec2, Vec3, normal_to_world};
use crate::shape::{Intersection, Mesh, Primitive, Search};

#[derive(Clone, Debug)]
pub struct MeshCamera {
    pub rays_per_pixel: u32,
    pub assignment: Assignment,
    /// At least one.
    pub meshes: Vec<CameraMesh>,
    /// Directions are the blended normals of the corners.
    pub is_smooth: bool,
}

/// Which face a ray leaves. POV-Ray calls these distributions 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignment {
    /// A face for each pixel, in reading order, and a mesh for each of the pixel's rays.
    MeshForEachRay,
    /// The same, with all the meshes' faces as one list.
    OneList,
    /// The meshes share the picture's width.
    SideBySide,
    /// The point whose texture coordinates are the place in the picture.
    Uv,
}

#[derive(Clone, Debug)]
pub struct CameraMesh {
    pub mesh: Arc<Mesh>,
    /// Those that have an area.
    pub faces: Arc<[u32]>,
    pub to_world: Affine,
    /// For [`Assignment::Uv`]: the mesh, laid flat at its texture coordinates.
    pub flat: Option<Arc<Mesh>>,
}

impl MeshCamera {
    /// The point and the unit normal for a position in the picture. A pixel's rays share its width.
    pub fn point(&self, position: Vec2, size: Vec2) -> Option<(Vec3, Vec3)> {
        let ([x, y], [width, height]) =
            (position.to_array().map(|it| it as usize), size.to_array().map(|it| it as usize));
        // POV-Ray shows the first row of faces twice.
        let y = y.saturating_sub(1);
        let ray = (position.x.fract() * f64::from(self.rays_per_pixel)) as usize;
        let (mesh, place) = match self.assignment {
            Assignment::MeshForEachRay => (self.meshes.get(ray)?, y * width + x),
            Assignment::OneList => {
                let mut place = (ray * height + y) * width + x;
                let holds = |mesh: &&CameraMesh| {
                    place.checked_sub(mesh.faces.len()).map(|rest| place = rest).is_none()
                };
                (self.meshes.iter().find(holds)?, place)
            }
            Assignment::SideBySide => {
                let each = (width / self.meshes.len()).max(1);
                (self.meshes.get(x / each)?, y * each + x)
            }
            Assignment::Uv => {
                let uv = Vec2::new(position.x / size.x, 1.0 - position.y / size.y);
                return self
                    .meshes
                    .iter()
                    .find_map(|mesh| Some(mesh.point(&mesh.at_uv(uv)?, self.is_smooth)));
            }
        };
        Some(mesh.point(
            &Intersection { t: 0.0, part: *mesh.faces.get(place)?, uv: Vec2::splat(1.0 / 3.0) },
            false,
        ))
    }
}

impl CameraMesh {
    fn at_uv(&self, uv: Vec2) -> Option<Intersection> {
        let mut search = Search::new(0.0, 2.0);
        self.flat.as_ref()?.intersect(&Ray::new(uv.extend(-1.0), Vec3::Z), &mut search);
        search.found
    }

    fn point(&self, at: &Intersection, is_smooth: bool) -> (Vec3, Vec3) {
        let point = self.mesh.point(at);
        let surface = self.mesh.surface(at, point);
        let normal = surface.smooth.filter(|_| is_smooth).unwrap_or(surface.normal);
        (
            self.to_world.transform_point3(point),
            normal_to_world(&self.to_world.inverse(), normal).normalize_or_zero(),
        )
    }
}
