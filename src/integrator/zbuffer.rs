//! The other way to make a picture: for each triangle, find its pixels, and keep the nearest in a depth
//! buffer. No ray is traced, so there are no shadows, mirrors or glass.

use rustc_hash::FxHashSet;

use super::Setup;
use super::lighting::Lighting;
use crate::math::{Mat3, Ray, Vec2, Vec3};
use crate::scene::settings::{Antialiasing, Stereo};
use crate::scene::{Flags, Projection};
use crate::shape::{Facet, Intersection};
use crate::source::{Diagnostic, Result};
use crate::stage::SurfacePoint;
use crate::trace::{Context, Observer, PathRay, Radiance, RayEvent};
use crate::world::{self, Interaction, World};

/// With antialiasing, the buffer has 3 by 3 cells to a pixel while that makes no more cells than this.
const MOST_CELLS: u64 = 20_000_000;
/// A plane is drawn out to this many times the size of the scene.
const HORIZON: f64 = 1e4;

/// A triangle in world space that was nearest in some cell when it was drawn.
#[derive(Debug)]
struct Drawn {
    facet: Facet,
    part: u32,
    face: u32,
}

#[derive(Debug)]
pub struct ZBuffer {
    size: [usize; 2],
    cells_in_a_pixel: f64,
    /// The nearest depth so far, and the index of its triangle.
    cells: Vec<(f64, u32)>,
    triangles: Vec<Drawn>,
    lighting: Lighting,
}

/// From world space to (right, up, ahead), where the picture spans −½ to ½ at depth 1.
struct View {
    origin: Vec3,
    to_view: Mat3,
    has_perspective: bool,
}

impl ZBuffer {
    pub fn prepare(setup: &Setup, notes: &mut Vec<Diagnostic>) -> Result<ZBuffer> {
        let (stage, camera) = (&setup.world.stage, &setup.camera.camera);
        let has_perspective = camera.projection == Projection::Perspective;
        if !has_perspective && camera.projection != Projection::Orthographic
            || setup.settings.optics.stereo != Stereo::Off
            || camera.normal.is_some()
        {
            return Err(Diagnostic::error(
                camera.span,
                "the rasteriser draws only one flat view, in which straight edges stay straight",
            )
            .hint("use a perspective or orthographic camera, without stereo or a camera `normal`"));
        }
        let is_fine = setup.settings.picture.antialiasing != Antialiasing::Off
            && 9 * u64::from(setup.size[0]) * u64::from(setup.size[1]) <= MOST_CELLS;
        let size = setup.size.map(|side| side as usize * if is_fine { 3 } else { 1 });
        let cells = vec![(f64::INFINITY, u32::MAX); size[0] * size[1]];
        let mut buffer = ZBuffer {
            size,
            cells_in_a_pixel: if is_fine { 3.0 } else { 1.0 },
            cells,
            triangles: vec![],
            lighting: Lighting::new(setup.settings),
        };
        let to_view = Mat3::from_cols(camera.right, camera.up, camera.direction).inverse();
        let view = View { origin: camera.location, to_view, has_perspective };
        let bounds = stage.geometry.bounds();
        let reach =
            HORIZON * (camera.location.length() + if bounds.is_empty() { 1.0 } else { bounds.magnitude() });
        let mut named = FxHashSet::default();
        for (index, is_alone) in stage.geometry.top_level() {
            setup.world.cancel.check()?;
            let part = &stage.geometry.parts[index as usize];
            let to_world = part.to_local.as_ref().map(|to_local| (to_local.inverse(), to_local));
            let local_reach = part
                .to_local
                .as_ref()
                .map_or(reach, |to_local| to_local.transform_vector3(Vec3::splat(reach)).length());
            let mut draw = |face: u32, facet: Facet| {
                let facet =
                    to_world.as_ref().map_or(facet, |(to_world, to_local)| facet.moved(to_world, to_local));
                let toward = if has_perspective { facet.corners[0] - view.origin } else { camera.direction };
                if !part.flags.contains(Flags::FRONT_ONLY)
                    || (face_normal(&facet).dot(toward) < 0.0) != part.flags.contains(Flags::INVERSE)
                {
                    buffer.draw(Drawn { facet, part: index, face }, &view);
                }
            };
            let is_drawn = part.flags.contains(Flags::NO_IMAGE)
                || is_alone
                    && part.shape.tessellate(
                        setup.settings.models.facets,
                        (part.local_point(view.origin), local_reach),
                        &mut draw,
                    );
            let span = stage.appearance(index).span;
            if !is_drawn && named.len() < 20 && named.insert(span) {
                let what = if is_alone {
                    part.shape.name().into()
                } else {
                    format!("object, whose {} is cut or joined to other shapes", part.shape.name())
                };
                let warning = Diagnostic::warning(span, format!("the rasteriser cannot draw this {what}"));
                notes.push(*warning.hint("it draws triangles, meshes, polygons, planes, discs, boxes, spheres, cylinders and cones"));
            }
        }
        Ok(buffer)
    }

    /// Edge functions in homogeneous coordinates (Olano and Greer), which need no clipping: for corners vᵢ
    /// and a cell p = (x, y, 1), the weights p · (vⱼ × vₖ) / det are all positive inside the triangle.
    fn draw(&mut self, triangle: Drawn, view: &View) {
        let seen = triangle.facet.corners.map(|corner| view.to_view * (corner - view.origin));
        let depths = Vec3::from(seen.map(|corner| corner.z));
        let [a, b, c] = seen.map(|corner| if view.has_perspective { corner } else { corner.with_z(1.0) });
        let determinant = a.dot(b.cross(c));
        if depths.max_element() <= 0.0 || determinant == 0.0 {
            return;
        }
        let edges = Mat3::from_cols(b.cross(c), c.cross(a), a.cross(b)).transpose() * determinant.signum();
        let size = Vec2::from(self.size.map(|side| side as f64));
        let [pa, pb, pc] = [a, b, c].map(|corner| (Vec2::new(corner.x, -corner.y) / corner.z + 0.5) * size);
        let is_ahead = a.z > 0.0 && b.z > 0.0 && c.z > 0.0;
        let (least, most) =
            if is_ahead { (pa.min(pb).min(pc), pa.max(pb).max(pc)) } else { (Vec2::ZERO, size) };
        let (first, end) = ((least - 0.501).ceil(), (most + 0.501).min(size));
        let (number, mut is_seen) = (self.triangles.len() as u32, false);
        for y in first.y as usize..end.y as usize {
            for x in first.x as usize..end.x as usize {
                let weights =
                    edges * Vec3::new((x as f64 + 0.5) / size.x - 0.5, 0.5 - (y as f64 + 0.5) / size.y, 1.0);
                let (depth, cell) =
                    (weights.dot(depths) / weights.element_sum(), &mut self.cells[y * self.size[0] + x]);
                if weights.min_element() >= 0.0 && depth > 0.0 && depth < cell.0 {
                    (*cell, is_seen) = ((depth, number), true);
                }
            }
        }
        if is_seen {
            self.triangles.push(triangle);
        }
    }

    /// Shades what the buffer holds at the sample's position.
    #[inline(never)]
    pub fn trace<O: Observer>(
        &self,
        world: &World,
        cx: &mut Context<O>,
        mut ray: PathRay,
        position: Vec2,
    ) -> Radiance {
        let cell = (position * self.cells_in_a_pixel).to_array();
        let [x, y] = [0, 1].map(|axis| (cell[axis] as usize).min(self.size[axis] - 1));
        let drawn = self.triangles.get(self.cells[y * self.size[0] + x].1 as usize);
        let hit = drawn.map(|drawn| drawn.surface_point(&ray.ray));
        let mut radiance = Radiance::from(world.cross_media(cx, &mut ray, hit.as_ref()));
        let Some((drawn, hit)) = drawn.zip(hit) else {
            radiance += world.environment(cx, &ray, 1.0);
            return radiance;
        };
        cx.scratch.counts.camera_hits += 1;
        cx.note(&ray, || RayEvent::Hit(hit));
        let facet = || Some(world::Facet::new(drawn.facet, &hit));
        let bsdf = match &world.faceting {
            Some(faceting) => faceting.bsdf(world, cx, &ray, &hit, facet().as_ref()),
            None => world.bsdf(cx, &ray, &hit),
        };
        radiance += self.lighting.shade(world, cx, Interaction { ray: &ray, hit: &hit, bsdf: &bsdf }, &facet);
        radiance
    }
}

fn face_normal(Facet { corners: [a, b, c], .. }: &Facet) -> Vec3 {
    (b - a).cross(c - a)
}

impl Drawn {
    /// Blends the corners with the weights that they have as seen along the ray.
    fn surface_point(&self, ray: &Ray) -> SurfacePoint {
        let [a, b, c] = self.facet.corners.map(|corner| corner - ray.origin);
        let weights = Vec3::from([b.cross(c), c.cross(a), a.cross(b)].map(|edge| edge.dot(ray.direction)));
        let weights = (weights / weights.element_sum()).max(Vec3::ZERO);
        let weights = weights / weights.element_sum();
        let blend = |[a, b, c]: [Vec3; 3]| a * weights.x + b * weights.y + c * weights.z;
        let (offset, outward) = (blend([a, b, c]), face_normal(&self.facet).normalize());
        let smooth = self.facet.normals.map_or(outward, blend);
        let true_normal = if outward.dot(ray.direction) <= 0.0 { outward } else { -outward };
        let intersection =
            Intersection { t: offset.length(), part: self.face, uv: Vec2::new(weights.y, weights.z) };
        SurfacePoint {
            part: self.part,
            intersection,
            point: ray.origin + offset,
            direction: ray.direction,
            normal: smooth.normalize_or(outward) * smooth.dot(true_normal).signum(),
            true_normal,
            blended_length: smooth.length(),
            is_outside: smooth.dot(true_normal) >= 0.0,
            exposed: None,
            error: 0.0,
        }
    }
}
