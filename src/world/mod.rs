//! The scene as integrators see it: a stage with its materials, lights and media, compiled under the settings.

mod facets;
pub mod shadow;
mod soft_shadow;
mod subsurface;

use std::sync::Arc;

pub use facets::{Facet, Faceting};
pub use subsurface::Subsurface;

use crate::light::{LightSource, Lights};
use crate::material::{Bsdf, BsdfSample, Convention, Materials, RayKind};
use crate::math::{Ray, Rgb, Vec3, min};
use crate::medium::{Media, Visibility};
use crate::scene::settings::{Method, View};
use crate::scene::{Flags, Settings};
use crate::source::Cancel;
use crate::stage::{BufferCenter, Query, Stage, SurfacePoint};
use crate::term::Term;
use crate::trace::{Context, Event, Observer, PathRay, Radiance, RayEvent, Scratch, Stop};
use shadow::{Receiver, Shadows};

/// No path has more vertices.
pub const MOST_VERTICES: u32 = 256;
/// A ray cut off by depth counts as a loss to the picture from this importance on.
const VISIBLE: f64 = 0.2;
/// With fewer items, the tree is as fast for the camera's rays as a buffer.
const FEWEST_FOR_BUFFER: usize = 2;

#[derive(Clone, Debug)]
pub struct World {
    pub stage: Arc<Stage>,
    pub materials: Arc<Materials>,
    pub lights: Arc<Lights>,
    pub media: Option<Media>,
    /// Mirror and refracted rays end at this level, or below this importance.
    pub max_depth: u32,
    pub cutoff: f64,
    pub cancel: Cancel,
    pub faceting: Option<Faceting>,
    shadows: Shadows,
    /// A ray that a lobe scatters passes objects with these flags.
    unlit: Flags,
    /// The mistake of starting each ray a fixed distance along.
    epsilon: Option<f64>,
    /// A ray that passes a surface misses any other within this distance.
    gap: f64,
    without_tree: bool,
    /// Work may be saved by what earlier rays found. A count of tests must not depend on those.
    takes_shortcuts: bool,
    /// For the camera and then each light, the point that its rays pass, if a buffer is kept for it.
    centers: Vec<Option<BufferCenter>>,
}

/// A ray, the surface that it hit, and the BSDF there.
#[derive(Clone, Copy)]
pub struct Interaction<'a, 'w> {
    pub ray: &'a PathRay,
    pub hit: &'a SurfacePoint,
    pub bsdf: &'a Bsdf<'w>,
}

impl World {
    pub fn new(stage: Arc<Stage>, settings: &Settings, method: Method, cancel: Cancel) -> World {
        let (Settings { picture, mistakes, .. }, globals) = (settings, &stage.globals);
        let obeys_blocks = method == Method::Whitted && picture.quality >= 9;
        let (convention, max_depth, cutoff) = match (method, &globals.radiosity) {
            (Method::Whitted, Some(block)) if obeys_blocks && !block.keeps_ambient => {
                (Convention::PovrayRadiosity, globals.max_depth, globals.cutoff)
            }
            (Method::Whitted | Method::Zbuffer, _) => (Convention::Povray, globals.max_depth, globals.cutoff),
            _ => (Convention::Physical, MOST_VERTICES, 0.0),
        };
        let (is_physical, cutoff) = (convention == Convention::Physical, picture.cutoff.unwrap_or(cutoff));
        let mut lights = Lights::new(&stage, settings);
        let media = Media::new(&stage, &lights.sources, settings, &cancel);
        let unlit = if is_physical { Flags::NO_RADIOSITY | Flags::LIGHT_BODY } else { Flags::NO_RADIOSITY };
        if is_physical {
            let agrees = |flags: Flags| flags.intersects(unlit) == flags.contains(Flags::NO_SHADOW);
            let rays_agree = media.is_none() && stage.geometry.parts.iter().all(|part| agrees(part.flags));
            lights = lights.physical(rays_agree, &cancel);
        }
        let takes_shortcuts =
            settings.views.view != View::Tests && !mistakes.no_bvh && mistakes.epsilon.is_none();
        let camera =
            Some(stage.camera.location).filter(|_| stage.geometry.bounded_count() >= FEWEST_FOR_BUFFER);
        let points = lights.sources.iter().map(|source| {
            (source.casts_shadows
                && source.distant.is_none()
                && source.grid.is_none()
                && source.window.is_none())
            .then_some(source.position)
        });
        let center = |point: Option<Vec3>| {
            Some(BufferCenter::new(point.filter(|_| takes_shortcuts)?, stage.camera.location))
        };
        World {
            centers: [camera].into_iter().chain(points).map(center).collect(),
            materials: Arc::new(Materials::new(&stage, settings, convention, cutoff)),
            lights: Arc::new(lights),
            media,
            max_depth: picture.depth.unwrap_or(max_depth),
            cutoff,
            faceting: Faceting::new(settings),
            shadows: match () {
                _ if is_physical => Shadows::Physical,
                _ if obeys_blocks && globals.photons.is_some() => Shadows::BesidePhotons,
                _ => Shadows::Povray,
            },
            unlit,
            epsilon: mistakes.epsilon,
            gap: if mistakes.epsilon.is_none() { globals.least_gap } else { 0.0 },
            without_tree: mistakes.no_bvh,
            takes_shortcuts,
            stage,
            cancel,
        }
    }

    /// Readies a thread's memory for this world.
    pub fn prepare(&self, scratch: &mut Scratch) {
        scratch.buffers.prepare(&self.stage.geometry, &self.centers);
    }

    /// A ray that no other came before, in the volumes that hold its origin.
    pub fn first_ray(&self, ray: Ray) -> PathRay {
        PathRay::first(ray, self.stage.volumes_around(ray.origin))
    }

    /// The first surface that the ray hits.
    #[inline(always)]
    pub fn intersect<O: Observer>(&self, cx: &mut Context<O>, path: &PathRay) -> Option<SurfacePoint> {
        let (geometry, ray) = (&self.stage.geometry, &path.ray);
        let mut query = Query { passes: path.passes, ..self.query(path.ignores) };
        let listed = match &self.centers[0] {
            Some(camera) if ray.origin == camera.point => {
                cx.scratch.buffers.look_up(geometry, 0, camera, ray.direction)
            }
            _ => None,
        };
        let hit =
            geometry.closest_among(listed.zip(Some(&cx.scratch.buffers)), ray, f64::INFINITY, &mut query);
        cx.scratch.tests = cx.scratch.tests.wrapping_add(query.tests);
        let hit = geometry.surface_point(ray, hit?);
        cx.scratch.counts.camera_hits += u64::from(path.kind == RayKind::Camera);
        cx.note(path, || RayEvent::Hit(hit));
        Some(hit)
    }

    /// The same before the distance `far`, for a ray that is not part of a path.
    #[inline]
    pub fn closest(
        &self,
        scratch: &mut Scratch,
        ray: &Ray,
        far: f64,
        ignores: Flags,
    ) -> Option<SurfacePoint> {
        let mut query = self.query(ignores);
        let hit = self.stage.geometry.closest(ray, far, &mut query);
        scratch.tests = scratch.tests.wrapping_add(query.tests);
        Some(self.stage.geometry.surface_point(ray, hit?))
    }

    #[inline(always)]
    fn query(&self, ignores: Flags) -> Query {
        Query { ignores, without_tree: self.without_tree, ..Query::default() }
    }

    #[inline(never)]
    pub fn bsdf<O: Observer>(&self, cx: &mut Context<O>, ray: &PathRay, hit: &SurfacePoint) -> Bsdf<'_> {
        let mut bsdf = Bsdf::empty(hit);
        self.add_lobes(cx, ray, hit, &mut bsdf);
        bsdf
    }

    /// Makes an empty BSDF that of the hit. A BSDF is large, so an inner loop builds it in place.
    #[inline(always)]
    pub fn add_lobes<'w, O: Observer>(
        &'w self,
        cx: &mut Context<O>,
        ray: &PathRay,
        hit: &SurfacePoint,
        bsdf: &mut Bsdf<'w>,
    ) {
        match &self.faceting {
            Some(faceting) => *bsdf = faceting.bsdf(self, cx, ray, hit, Facet::at(&self.stage, hit).as_ref()),
            None => self.add_unaltered_lobes(cx, ray, hit, bsdf),
        }
    }

    #[inline(always)]
    fn add_unaltered_lobes<'w, O: Observer>(
        &'w self,
        cx: &mut Context<O>,
        ray: &PathRay,
        hit: &SurfacePoint,
        bsdf: &mut Bsdf<'w>,
    ) {
        self.materials.add_lobes(bsdf, &self.stage, hit, (&ray.volumes, ray.band), &mut cx.sampler);
        if O::IS_WATCHING {
            for layer in &bsdf.layers {
                let (at, share) = (layer.at, layer.share);
                cx.note(ray, || RayEvent::Layer { material: Box::new(layer.material.clone()), at, share });
            }
            if let Some(ratio) = bsdf.index_ratio() {
                cx.note(ray, || RayEvent::Boundary { ratio });
            }
        }
    }

    /// The ray that leaves a point of a surface.
    #[inline(always)]
    fn leave(&self, hit: &SurfacePoint, point: Vec3, direction: Vec3) -> Ray {
        let (along, by) = match self.epsilon {
            None => (hit.true_normal, hit.clearance(direction)),
            Some(epsilon) => (direction, epsilon),
        };
        Ray::new(point + along * by, direction)
    }

    /// The item that such a ray need not be tested against. The mistakes of a fixed epsilon and of no tree test all.
    #[inline(always)]
    fn left_behind(&self, hit: &SurfacePoint, direction: Vec3) -> Option<u32> {
        hit.left_behind(direction).filter(|_| self.epsilon.is_none() && !self.without_tree)
    }

    /// The ray from a hit in a direction that a lobe or a light gave, with the throughput of the ray that arrived.
    #[inline(always)]
    pub fn ray_towards(
        &self,
        Interaction { ray: from, hit, bsdf }: Interaction,
        wi: Vec3,
        kind: RayKind,
    ) -> PathRay {
        let (passes, ignores) = match kind {
            RayKind::Mirror => (false, (from.ignores - Flags::NO_IMAGE) | Flags::NO_REFLECTION),
            RayKind::Scattered => (wi.dot(hit.true_normal) < 0.0, self.unlit),
            _ => (true, from.ignores),
        };
        let mut ray = self.leave(hit, hit.point, wi);
        if passes {
            ray.origin += wi * min(self.gap, 1e-3 * hit.distance());
        }
        PathRay {
            ray,
            level: from.level + u32::from(kind != RayKind::Straight),
            volumes: bsdf.boundary.as_ref().filter(|_| passes).map_or(&from.volumes, |it| &it.beyond).clone(),
            ignores,
            passes: self.left_behind(hit, wi),
            kind,
            branch: if from.kind == RayKind::Camera { kind } else { from.branch },
            ..*from
        }
    }

    /// The next ray of a path, unless it is a mirror or refracted ray that is too deep or too faint.
    #[inline(always)]
    pub fn spawn<O: Observer>(
        &self,
        cx: &mut Context<O>,
        at: Interaction,
        sample: &BsdfSample,
    ) -> Option<PathRay> {
        let (from, mut ray) = (at.ray, self.ray_towards(at, sample.wi, sample.kind));
        ray.throughput *= sample.weight;
        ray.importance = if sample.pdf.is_some() { 1.0 } else { from.importance * sample.importance };
        (ray.band, ray.id) = (sample.band.or(from.band), cx.observer.new_ray());
        let stop = match sample.pdf {
            None if ray.importance < self.cutoff => Some(Stop::Weight),
            None if from.level >= self.max_depth => Some(Stop::Depth),
            _ => None,
        };
        cx.observer.note(|| Event::Spawned { ray: ray.clone(), parent: Some(from.id), stop });
        match (stop, ray.kind) {
            (Some(stop), _) => cx.scratch.ran_out |= stop == Stop::Depth && ray.importance >= VISIBLE,
            (None, RayKind::Refracted | RayKind::Straight) => cx.scratch.counts.refracted += 1,
            (None, _) => cx.scratch.counts.reflected += 1,
        }
        stop.is_none().then_some(ray)
    }

    /// Returns the light that fog and media add before the hit, and dims the ray's throughput by them.
    #[inline(always)]
    pub fn cross_media<O: Observer>(
        &self,
        cx: &mut Context<O>,
        ray: &mut PathRay,
        hit: Option<&SurfacePoint>,
    ) -> Rgb {
        let Some(media) = &self.media else { return Rgb::BLACK };
        let visibility: &Visibility = &|cx, source, incidence, ray, point| {
            shadow::visibility(self, cx, source, incidence, &Receiver { ray, point, surface: None })
        };
        media.cross(cx, ray, hit.map_or(f64::INFINITY, SurfacePoint::distance), Some(visibility))
    }

    /// Whether fog or media can dim a source's light where no surface is in its way.
    #[inline(always)]
    fn dims(&self, source: &LightSource) -> bool {
        self.media.is_some() && (source.is_dimmed_by_atmosphere() || self.shadows == Shadows::Physical)
    }

    /// Only dims the ray's throughput, for this distance.
    #[inline(always)]
    pub fn dim<O: Observer>(&self, cx: &mut Context<O>, ray: &mut PathRay, distance: f64) {
        if let Some(media) = &self.media {
            cx.unobserved(|cx| media.cross(cx, ray, distance, None));
        }
    }

    /// What a ray that hits nothing brings back, times the weight of multiple importance sampling.
    #[inline(always)]
    pub fn environment<O: Observer>(&self, cx: &mut Context<O>, ray: &PathRay, weight: f64) -> Radiance {
        let (environment, mut color) = (&self.lights.environment, Rgb::BLACK);
        // Only rays that were never mirrored see through to whatever the picture is laid on.
        let is_cut_out = environment.is_cut_out && ray.ignores.contains(Flags::NO_IMAGE);
        let clear = environment.terms(ray.ray.direction, is_cut_out, |term| {
            color += cx.term(ray, Term::Background, term.times_unless_one("w_MIS", weight));
        });
        Radiance { color, transparency: if is_cut_out { (ray.throughput * clear).grey() } else { 0.0 } }
    }
}
