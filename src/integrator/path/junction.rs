//! The ways on from a shaded hit, and the choice of one: a mirror or refracted ray that shading queued, or a
//! direction drawn from a lobe of one of the layers.

use crate::math::{PI, Rgb, TAU, Vec2, Vec3, max, min};
use crate::sampling::warp;
use crate::scene::Flags;
use crate::shade::model::Lobe;
use crate::shade::{Event, Gather, Observer, Product, RayKind, Segment, Tracer};
use crate::stage::Spot;

/// The hit's own rays and layers are those of the scratch space from these places on.
pub struct Junction<'a> {
    pub segment: &'a Segment,
    pub spot: &'a Spot,
    first_ray: usize,
    pub first_layer: usize,
    /// Directions follow the lobes. Otherwise they are even over the hemisphere.
    pub follows_lobes: bool,
}

/// The ray that goes on, with the density of its direction if that was drawn at random.
pub struct Onward {
    pub segment: Segment,
    pub density: Option<f64>,
}

#[inline]
fn strength(color: Rgb) -> f64 {
    color.abs().max_channel()
}

impl<'a> Junction<'a> {
    #[inline]
    pub fn shade<O: Observer>(tracer: &mut Tracer<O>, segment: &'a Segment, spot: &'a Spot) -> Junction<'a> {
        let (first_ray, first_layer) = (tracer.scratch.pending.len(), tracer.scratch.gathers.len());
        tracer.shade(segment, spot);
        Junction { segment, spot, first_ray, first_layer, follows_lobes: true }
    }

    #[inline]
    pub fn layers<'t, O>(&self, tracer: &'t Tracer<O>) -> &'t [Gather] {
        &tracer.scratch.gathers[self.first_layer..]
    }

    #[inline]
    pub fn rays<'t, O>(&self, tracer: &'t Tracer<O>) -> &'t [Segment] {
        &tracer.scratch.pending[self.first_ray..]
    }

    /// Leaves only the mirror and refracted rays.
    #[inline]
    pub fn drop_layers<O>(&self, tracer: &mut Tracer<O>) {
        tracer.scratch.gathers.truncate(self.first_layer);
    }

    /// Calls `visit` for each layer, with the tracer free to be used.
    #[inline]
    pub fn each_layer<O>(&self, tracer: &mut Tracer<O>, mut visit: impl FnMut(&mut Tracer<O>, usize)) {
        (self.first_layer..tracer.scratch.gathers.len()).for_each(|index| visit(tracer, index));
    }

    /// A finish that reflects and transmits more than arrives is scaled down to pass on just that much.
    #[inline]
    pub fn conserve_energy<O>(&self, tracer: &mut Tracer<O>) {
        if self.matte(tracer).is_some_and(|layer| {
            layer.albedo.max_channel() <= 1.0 && layer.throughput == self.segment.throughput
        }) {
            return;
        }
        let reflected = |layer: &Gather| layer.throughput * layer.lobes().map(|lobe| lobe.1).sum::<Rgb>();
        let leaving = self.layers(tracer).iter().map(reflected).sum::<Rgb>()
            + self.rays(tracer).iter().map(|ray| ray.throughput).sum::<Rgb>();
        if (leaving - self.segment.throughput.abs()).max_channel() > 0.0 {
            let pairs = leaving.to_array().into_iter().zip(self.segment.throughput.abs().to_array());
            let excess = pairs.map(|(leaving, arriving)| leaving / arriving).fold(1.0, max);
            let scratch = &mut *tracer.scratch;
            scratch.gathers[self.first_layer..].iter_mut().for_each(|layer| layer.throughput *= 1.0 / excess);
            scratch.pending[self.first_ray..].iter_mut().for_each(|ray| ray.throughput *= 1.0 / excess);
        }
    }

    /// The layer, if the only way on is by Lambert's law. That is the usual case, and it needs no weighing.
    #[inline]
    fn matte<'t, O>(&self, tracer: &'t Tracer<O>) -> Option<&'t Gather> {
        match (self.layers(tracer), self.rays(tracer)) {
            ([layer @ Gather { sheen: None, .. }], []) if self.follows_lobes => Some(layer),
            _ => None,
        }
    }

    /// Every lobe, with its layer's normal and its weight in the choice.
    #[inline]
    fn each_lobe<O>(&self, tracer: &Tracer<O>, mut visit: impl FnMut(Lobe, Vec3, f64)) {
        for layer in self.layers(tracer) {
            for (lobe, share) in layer.lobes().filter(|lobe| !lobe.1.is_black()) {
                visit(lobe, layer.normal, strength(layer.throughput * share));
            }
        }
    }

    /// The weights of all the lobes, and of all the queued rays.
    #[inline]
    fn weights<O>(&self, tracer: &Tracer<O>) -> (f64, f64) {
        let mut lobes = 0.0;
        self.each_lobe(tracer, |_, _, weight| lobes += weight);
        (lobes, self.rays(tracer).iter().map(|ray| strength(ray.throughput)).sum())
    }

    /// The density with which [`Junction::choose`] draws this direction.
    #[inline(always)]
    pub fn density<O>(&self, tracer: &Tracer<O>, light: Vec3) -> f64 {
        match self.matte(tracer) {
            Some(layer) => max(layer.normal.dot(light), 0.0) * (1.0 / PI),
            None => self.mixed_density(tracer, light),
        }
    }

    #[inline(never)]
    fn mixed_density<O>(&self, tracer: &Tracer<O>, light: Vec3) -> f64 {
        let ((lobes, rays), mut sum) = (self.weights(tracer), 0.0);
        self.each_lobe(tracer, |lobe, normal, weight| {
            let even = 1.0 / TAU;
            sum += weight
                * if self.follows_lobes { lobe.density(normal, -self.spot.direction, light) } else { even };
        });
        sum / (lobes + rays)
    }

    /// Picks one way on, by chance and in proportion to its light, and divides its throughput by that chance.
    /// With `roulette`, a path whose throughput has fallen below that level may end here.
    #[inline]
    pub fn choose<O: Observer>(&self, tracer: &mut Tracer<O>, roulette: Option<f64>) -> Option<Onward> {
        let matte = self.matte(tracer).map(|layer| (layer.normal, layer.throughput * layer.albedo));
        let (lobes, rays) = matte.map_or_else(|| self.weights(tracer), |(_, light)| (strength(light), 0.0));
        let survival = roulette.map_or(1.0, |level| min((lobes + rays) / level, 1.0));
        // The sample that decides survival also gives the direction, so the survivors are still evenly spread.
        let sample = tracer.sampler.next_2d() / Vec2::new(survival, 1.0);
        if survival < 1.0 {
            tracer.figure("chance to survive", survival);
        }
        let onward = match matte {
            _ if survival == 0.0 || sample.x >= 1.0 => None,
            Some((normal, light)) => self.scatter_matte(tracer, normal, light, sample),
            None => self.pick(tracer, lobes + rays, sample),
        };
        self.drop_layers(tracer);
        let queued = onward.as_ref().filter(|onward| onward.density.is_none());
        tracer.drop_pending(self.first_ray, queued.map(|onward| onward.segment.id));
        let Onward { mut segment, density } = onward?;
        segment.throughput *= 1.0 / survival;
        tracer.observer.note(|| Event::Figure { name: "throughput onward", value: segment.throughput });
        if let Some(density) = density {
            tracer.figure("density of the direction", density);
            segment = tracer.scattered(self.segment, segment);
        }
        Some(Onward { segment, density })
    }

    /// A lobe or a queued ray, by chance among weights that add up to `total`.
    #[inline(never)]
    fn pick<O: Observer>(&self, tracer: &mut Tracer<O>, total: f64, sample: Vec2) -> Option<Onward> {
        let mut left = tracer.sampler.next() * total;
        let mut is_chosen = |weight: f64| {
            left -= weight;
            left < 0.0 && left + weight >= 0.0
        };
        let mut drawn = None;
        self.each_lobe(tracer, |lobe, normal, weight| {
            if is_chosen(weight) {
                drawn = Some((lobe, normal));
            }
        });
        if let Some((lobe, normal)) = drawn {
            return self.scatter(tracer, lobe, normal, sample);
        }
        let ray = *self.rays(tracer).iter().find(|ray| is_chosen(strength(ray.throughput)))?;
        let chance = strength(ray.throughput) / total;
        tracer.figure("chance of this ray", chance);
        Some(Onward { segment: Segment { throughput: ray.throughput / chance, ..ray }, density: None })
    }

    /// With the density (N·L) / π, all of f · (N·L) cancels but the albedo.
    #[inline]
    fn scatter_matte<O: Observer>(
        &self,
        tracer: &Tracer<O>,
        normal: Vec3,
        throughput: Rgb,
        sample: Vec2,
    ) -> Option<Onward> {
        let local = warp::cosine(sample);
        let light = warp::around(normal, local);
        (local.z > 0.0 && light.dot(self.spot.true_normal) > 0.0).then(|| Onward {
            segment: scattered_ray(tracer, self.segment, self.spot, light, throughput),
            density: Some(local.z * (1.0 / PI)),
        })
    }

    /// The ray's throughput is f · (N·L) / density, summed over the layers.
    #[inline]
    fn scatter<O: Observer>(
        &self,
        tracer: &mut Tracer<O>,
        lobe: Lobe,
        normal: Vec3,
        sample: Vec2,
    ) -> Option<Onward> {
        let view = -self.spot.direction;
        let light = match self.follows_lobes {
            true => lobe.draw(normal, view, sample),
            false => warp::around(self.spot.true_normal, warp::cap(sample, 1.0)),
        };
        let (density, mut reflected) = (self.density(tracer, light), Rgb::BLACK);
        for layer in self.layers(tracer) {
            let add = |_, term: Product<()>| reflected += layer.throughput * term.value();
            layer.reflect(&tracer.rules.models, [view, light], add);
        }
        let is_possible = density > 0.0 && light.dot(self.spot.true_normal) > 0.0 && !reflected.is_black();
        is_possible.then(|| Onward {
            segment: scattered_ray(tracer, self.segment, self.spot, light, reflected / (PI * density)),
            density: Some(density),
        })
    }
}

/// A ray that leaves a hit in a direction of the method's choosing.
#[inline]
pub fn scattered_ray<O: Observer>(
    tracer: &Tracer<O>,
    from: &Segment,
    spot: &Spot,
    direction: Vec3,
    throughput: Rgb,
) -> Segment {
    Segment {
        ray: tracer.leave(spot, direction),
        throughput,
        weight: 1.0,
        exponent: 1.0,
        level: if tracer.rules.is_physical { from.level + 1 } else { 1 },
        ignores: Flags::NO_RADIOSITY,
        kind: RayKind::Scattered,
        ..*from
    }
}

#[test]
fn every_lobe_draws_directions_with_its_density() {
    let lobes =
        [Lobe::Cosine, Lobe::Phong(12.0), Lobe::Blinn(30.0), Lobe::Gaussian([0.15, 0.4]), Lobe::Ggx(0.3)];
    for lobe in lobes {
        for view in [Vec3::Z, Vec3::new(0.48, 0.64, 0.6)] {
            let (draw, density) = (|at| lobe.draw(Vec3::Z, view, at), |to| lobe.density(Vec3::Z, view, to));
            assert!(crate::sampling::chi_square::fits(draw, density), "{lobe:?} from {view}");
        }
    }
}
