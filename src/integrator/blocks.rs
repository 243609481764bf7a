//! What a scene's `radiosity` and `photons` blocks add to Whitted's method: an irradiance cache and a caustic map, in
//! POV-Ray's units and within its limits. They light only diffuse lobes.

use super::cache::{Cache, Gather, Quality};
use super::path::{PathTracer, ROULETTE, scatter};
use super::photon::Caustics;
use super::prepass::Setup;
use super::stored::{Indirect, Stored};
use super::whitted;
use crate::material::{Layer, RayKind};
use crate::math::{Rgb, Vec3, max, pow};
use crate::sampling::Sampler;
use crate::scene::settings::Transport;
use crate::scene::{Flags, Radiosity};
use crate::source::Result;
use crate::stage::SurfacePoint;
use crate::term::{Product, Term};
use crate::trace::{Context, Observer, PathRay, Silent};
use crate::world::{Interaction, MOST_VERTICES, World};

/// The rays of a hit that no point of the cache covers, if the scene does not ask for fewer.
const STOPGAP_RAYS: f64 = 32.0;

#[derive(Debug)]
pub struct Blocks {
    pub stored: Stored,
    /// The world again, if photons light its media.
    pub with_lit_media: Option<World>,
    gathering: Option<Gathering>,
}

/// How the cache's rays are followed.
#[derive(Debug)]
struct Gathering {
    block: Radiosity,
    /// Without its media, unless the block asks for them.
    world: World,
    /// Takes one sample of each light.
    direct: PathTracer,
}

impl Blocks {
    pub fn prepare(setup: &Setup) -> Result<Option<Blocks>> {
        let globals = &setup.world.stage.globals;
        if setup.settings.picture.quality < 9 || globals.radiosity.is_none() && globals.photons.is_none() {
            return Ok(None);
        }
        let caustics =
            globals.photons.as_ref().map(|block| Caustics::as_written(setup, block)).transpose()?;
        let with_lit_media =
            caustics.as_ref().and_then(|caustics| caustics.in_media.clone()).map(|photons| {
                let mut world = setup.world.clone();
                world.media.iter_mut().for_each(|media| media.photons = Some(photons.clone()));
                world
            });
        let mut blocks =
            Blocks { stored: Stored { caustics, indirect: None }, with_lit_media, gathering: None };
        if let Some(block) = globals.radiosity.clone() {
            let quality = Quality {
                rays: block.count.max(1),
                error: block.error_bound.min(1.0),
                reuse: [block.minimum_reuse, block.maximum_reuse],
                brightest: block.max_sample.filter(|most| *most > 0.0).unwrap_or(f64::INFINITY),
            };
            let mut world = setup.world.clone();
            world.media.iter_mut().for_each(|media| media.has_media = block.media);
            let direct = PathTracer::new(&Transport::default());
            blocks.gathering = Some(Gathering { block, world: world.clone(), direct });
            let cache = Cache::filled(&Setup { world: &world, ..*setup }, quality, &blocks)?;
            blocks.stored.indirect = Some(Indirect::Cache(cache));
        }
        Ok(Some(blocks))
    }

    /// The light that the blocks add at a hit.
    #[inline(never)]
    pub fn light<O: Observer>(&self, world: &World, cx: &mut Context<O>, at: Interaction) -> Rgb {
        let (caustic, Interaction { ray, hit, .. }) = (self.caustic(world, cx, at), at);
        let (Some(Gathering { block, world, .. }), Some(Indirect::Cache(cache))) =
            (&self.gathering, &self.stored.indirect)
        else {
            return caustic;
        };
        let mut stopgap = None;
        let gather = |cx: &mut Context<Silent>| {
            let rays = cache.quality.rays.min((STOPGAP_RAYS * ray.importance).ceil() as u32).max(1);
            let sequence = (cx.sampler.next() * f64::from(u32::MAX)) as u32;
            cache.gather(world, cx, self, at, (0..rays).map(|index| Sampler::sobol(0, sequence, index)))
        };
        let light = |cx: &mut Context<O>, bumped: Vec3| {
            let normal = if block.normal { bumped } else { hit.normal };
            let light = (cache.light(hit, normal, 1.0))
                .unwrap_or_else(|| stopgap.get_or_insert_with(|| cx.unobserved(gather)).light(normal));
            let light = light.lerp(Rgb::splat(light.grey()), block.gray_threshold);
            Product::of("E/π", light).times_unless_one("brightness", block.brightness)
        };
        caustic + reflected(cx, at, Term::Indirect, light)
    }

    fn caustic<O: Observer>(&self, world: &World, cx: &mut Context<O>, at: Interaction) -> Rgb {
        let Interaction { hit, bsdf, .. } = at;
        let collects = bsdf.has_diffuse()
            && !world.stage.geometry.parts[hit.part as usize].flags.contains(Flags::PHOTON_COLLECT_OFF);
        let Some(caustics) = self.stored.caustics.as_ref().filter(|_| collects) else { return Rgb::BLACK };
        // The photons' density holds N·L once, and `brilliance` asks for its power.
        let (brilliance, mut sum) =
            (bsdf.layers.last().map_or(1.0, |layer| layer.material.finish.brilliance), Rgb::BLACK);
        caustics.map.gather(hit.point, hit.true_normal, |photon, light| {
            let cosine = || max(photon.wi().dot(hit.normal).abs(), 0.05);
            sum += if brilliance == 1.0 { light } else { light * pow(cosine(), brilliance - 1.0) };
        });
        if sum.is_black() { sum } else { reflected(cx, at, Term::Caustic, |_, _| Product::of("E/π", sum)) }
    }
}

/// ρ times the light for each layer's normal.
fn reflected<O: Observer>(
    cx: &mut Context<O>,
    Interaction { ray, bsdf, .. }: Interaction,
    term: Term,
    mut light: impl FnMut(&mut Context<O>, Vec3) -> Product<O::Ledger>,
) -> Rgb {
    let mut sum = Rgb::BLACK;
    for (index, layer) in bsdf.layers.iter().enumerate() {
        let albedo = layer.diffuse_color(bsdf.wo) * layer.share;
        if !albedo.is_black() {
            let product = Product::of("ρ", albedo).and(&light(cx, layer.at.normal));
            sum += cx.term(ray, term.of_layer(index), product);
        }
    }
    sum
}

impl Gather for Blocks {
    /// A path that diffuse lobes scatter up to `recursion_limit` times.
    fn indirect(
        &self,
        cx: &mut Context<Silent>,
        world: &World,
        _: &SurfacePoint,
        first: (PathRay, Option<SurfacePoint>),
    ) -> Rgb {
        let Some(Gathering { block, direct, .. }) = &self.gathering else { return Rgb::BLACK };
        let ((mut ray, mut hit), mut sum, mut bounces) = (first, Rgb::BLACK, 1);
        for _ in 0..MOST_VERTICES {
            cx.sampler.next_block();
            // Each bounce has the whole depth of mirrors and glass.
            ray.level = if ray.kind == RayKind::Scattered { 1 } else { ray.level };
            sum += world.cross_media(cx, &mut ray, hit.as_ref());
            let Some(point) = &hit else { return sum + world.environment(cx, &ray, 1.0).color };
            let mut bsdf = world.bsdf(cx, &ray, point);
            let at = Interaction { ray: &ray, hit: point, bsdf: &bsdf };
            sum += whitted::own_light(cx, at)
                + direct.sample_lights(world, cx, at)
                + self.caustic(world, cx, at);
            match bounces < block.recursion_limit {
                true => bsdf.layers.iter_mut().for_each(Layer::keep_diffuse),
                false => bsdf.keep_specular(),
            }
            let at = Interaction { ray: &ray, hit: point, bsdf: &bsdf };
            let Some((mut next, sample)) = scatter(world, cx, at, Some(ROULETTE)) else { break };
            if sample.pdf.is_some() {
                (next.throughput, bounces) = (next.throughput * block.brightness, bounces + 1);
            }
            drop(bsdf);
            (hit, ray) = (world.intersect(cx, &next), next);
        }
        sum
    }
}
