//! The state of one sample while it is being traced.

use serde::Serialize;

use super::nesting::Nestings;
use super::spectrum::Band;
use super::{Event, Gather, Ledger, Nesting, Observer, Product, Rules, Stop, Term, Wants};
use crate::math::{Ray, Rgb, Vec2, Vec3};
use crate::sampling::Sampler;
use crate::scene::Flags;
use crate::scene::settings::View;
use crate::source::Cancel;
use crate::stage::{Buffers, Query, Spot, Stage};

/// A ray cut off by depth counts as a loss to the picture from this weight on.
const VISIBLE_WEIGHT: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RayKind {
    Eye,
    Mirror,
    Refracted,
    /// Through a surface with the same index on both sides.
    Straight,
    /// In a direction drawn at random.
    Scattered,
}

/// A ray, with all that it inherits from the rays before it.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub ray: Ray,
    /// The factor from the light that it brings back to the sample's colour.
    pub throughput: Rgb,
    /// POV-Ray's estimate of that factor, by which rays are cut off.
    pub weight: f64,
    /// Its colour is raised to this power.
    pub exponent: f32,
    pub level: u32,
    pub nesting: Nesting,
    /// Objects with these flags are not there for it.
    pub ignores: Flags,
    /// The part of the spectrum that it carries, once dispersion has split it off.
    pub band: Option<Band>,
    pub kind: RayKind,
    /// The kind of its ancestor that left the first hit.
    pub branch: RayKind,
    /// Numbers the rays of a sample, for the observer.
    pub id: u32,
}

/// A mirror ray whose colour is being summed by itself, to be raised to a power.
#[derive(Clone, Copy, Debug)]
pub struct Fold {
    pub segment: Segment,
    /// The sample's colour before it.
    pub color: Rgb,
    /// It is complete when this few rays are pending.
    pub pending: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub eye: u64,
    pub eye_hits: u64,
    pub reflected: u64,
    pub refracted: u64,
    pub shadow: u64,
}

/// What was last learnt about one lamp.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LampMemo {
    /// The item that last blocked it.
    pub suspect: Option<u32>,
    /// `through` holds for the hit with this number, whose layers all ask.
    pub hit: u64,
    pub through: Rgb,
}

/// One thread's working memory. Nothing in it changes a result.
#[derive(Debug, Default)]
pub struct Scratch {
    pub counts: Counts,
    pub pending: Vec<Segment>,
    pub gathers: Vec<Gather>,
    pub folds: Vec<Fold>,
    /// How far each pending photon has come.
    pub distances: Vec<f64>,
    pub nestings: Nestings,
    pub(super) lamps: Vec<LampMemo>,
    pub(super) buffers: Buffers,
    pub(super) hits: u64,
    /// The lamps that could light a hit, and their order.
    pub(super) prospects: (Vec<super::many_lamps::Prospect>, Vec<u64>),
    /// The samples of an area light that are known so far.
    pub(super) grid: Vec<Option<Rgb>>,
}

pub struct Tracer<'a, O> {
    pub stage: &'a Stage,
    pub rules: &'a Rules,
    pub cancel: &'a Cancel,
    pub scratch: &'a mut Scratch,
    pub observer: &'a mut O,
    pub sampler: Sampler,
    /// Where the sample lies, in pixels from the picture's top left corner.
    pub position: Vec2,
    /// The sample's colour so far.
    pub color: Rgb,
    /// The share of it that is transparent background.
    pub clear: f64,
    /// Boxes and primitives tested.
    pub tests: u32,
    /// A ray that would have shown was cut off by depth.
    pub ran_out: bool,
    /// The branch of the ray being shaded.
    pub branch: RayKind,
    pub wants: Wants,
    rays: u32,
}

impl Scratch {
    /// Forgets what was learnt about another stage or another part of the picture.
    pub fn reset(&mut self, stage: &Stage, rules: &Rules) {
        self.buffers.prepare(&stage.geometry, &rules.hubs);
        self.counts = Counts::default();
        self.lamps.clear();
        self.lamps.resize(stage.lamps.len(), LampMemo::default());
    }
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, more: Counts) {
        let (own, more) = (self.to_array(), more.to_array());
        *self = Counts::from_array(std::array::from_fn(|kind| own[kind] + more[kind]));
    }
}

impl Counts {
    pub fn to_array(self) -> [u64; 5] {
        [self.eye, self.eye_hits, self.reflected, self.refracted, self.shadow]
    }

    pub fn from_array([eye, eye_hits, reflected, refracted, shadow]: [u64; 5]) -> Counts {
        Counts { eye, eye_hits, reflected, refracted, shadow }
    }
}

impl<'a, O: Observer> Tracer<'a, O> {
    #[inline]
    pub fn new(
        (stage, rules, cancel): (&'a Stage, &'a Rules, &'a Cancel),
        scratch: &'a mut Scratch,
        observer: &'a mut O,
        sampler: Sampler,
    ) -> Self {
        scratch.nestings.clear();
        let (color, branch) = (Rgb::BLACK, RayKind::Eye);
        Tracer {
            stage,
            rules,
            cancel,
            scratch,
            observer,
            sampler,
            position: Vec2::ZERO,
            color,
            clear: 0.0,
            tests: 0,
            ran_out: false,
            branch,
            wants: Wants::ALL,
            rays: 0,
        }
    }

    /// Runs part of the sample's work under another observer, with its own colour, and returns its result.
    pub fn unobserved<P: Observer, T>(
        &mut self,
        observer: &mut P,
        work: impl FnOnce(&mut Tracer<'_, P>) -> T,
    ) -> T {
        let Tracer { stage, rules, cancel, sampler, tests, branch, rays, .. } = *self;
        let (scratch, color) = (&mut *self.scratch, Rgb::BLACK);
        let mut aside = Tracer {
            stage,
            rules,
            cancel,
            scratch,
            observer,
            sampler,
            position: Vec2::ZERO,
            color,
            clear: 0.0,
            tests,
            ran_out: false,
            branch,
            wants: self.wants,
            rays,
        };
        let result = work(&mut aside);
        (self.sampler, self.tests) = (aside.sampler, aside.tests);
        result
    }

    /// The only way for the sample to gain colour.
    #[inline(always)]
    pub fn add(&mut self, term: Term, lamp: Option<u32>, throughput: Rgb, product: Product<O::Ledger>) {
        if self.rules.isolates && !self.is_shown(term, lamp) {
            return;
        }
        let value = product.value();
        self.color += throughput * value;
        self.observer.note(|| Event::Term {
            term,
            lamp,
            factors: product.ledger.into_factors(),
            value,
            throughput,
        });
    }

    fn is_shown(&self, term: Term, lamp: Option<u32>) -> bool {
        let view = match (self.branch, term) {
            (_, Term::Drawing | Term::Reflection) => return true,
            (RayKind::Mirror, _) => View::Reflection,
            (RayKind::Refracted | RayKind::Straight, _) => View::Transmission,
            (RayKind::Scattered, _)
            | (_, Term::Ambient | Term::Emission | Term::Indirect | Term::Caustic) => View::Ambient,
            (_, Term::Diffuse) => View::Diffuse,
            (_, Term::Phong | Term::Specular) => View::Specular,
            _ => View::Air,
        };
        let chosen = &self.rules.views;
        (chosen.view == View::Picture || chosen.view == view)
            && chosen.light.is_none_or(|number| lamp == Some(number - 1))
    }

    #[inline]
    pub fn eye_segment(&mut self, ray: Ray, nesting: Nesting) -> Segment {
        let segment = Segment {
            ray,
            throughput: Rgb::WHITE,
            weight: 1.0,
            exponent: 1.0,
            level: 1,
            nesting,
            ignores: Flags::NO_IMAGE,
            band: None,
            kind: RayKind::Eye,
            branch: RayKind::Eye,
            id: 0,
        };
        self.scratch.counts.eye += 1;
        self.observer.note(|| Event::Spawned { segment, parent: None, stop: None });
        segment
    }

    /// Queues a ray that leaves the parent's hit, unless it is too deep or too faint.
    #[inline(always)]
    pub fn spawn(&mut self, parent: &Segment, mut segment: Segment) {
        self.rays += 1;
        segment.id = self.rays;
        segment.branch = if parent.kind == RayKind::Eye { segment.kind } else { parent.branch };
        let stop = if segment.weight < self.rules.cutoff {
            Some(Stop::Weight)
        } else if parent.level >= self.rules.max_depth {
            self.ran_out |= segment.weight >= VISIBLE_WEIGHT;
            Some(Stop::Depth)
        } else {
            let counts = &mut self.scratch.counts;
            let is_through = matches!(segment.kind, RayKind::Refracted | RayKind::Straight);
            *if is_through { &mut counts.refracted } else { &mut counts.reflected } += 1;
            self.scratch.pending.push(segment);
            None
        };
        self.observer.note(|| Event::Spawned { segment, parent: Some(parent.id), stop });
    }

    /// Numbers a ray in a direction that a method has drawn, and that it will follow at once.
    #[inline]
    pub fn scattered(&mut self, parent: &Segment, mut segment: Segment) -> Segment {
        self.rays += 1;
        segment.id = self.rays;
        segment.branch = if parent.kind == RayKind::Eye { segment.kind } else { parent.branch };
        self.scratch.counts.reflected += 1;
        self.observer.note(|| Event::Spawned { segment, parent: Some(parent.id), stop: None });
        segment
    }

    /// Takes the rays from this place on out of the queue. Only the chosen one will be followed.
    #[inline]
    pub fn drop_pending(&mut self, first: usize, chosen: Option<u32>) {
        while self.scratch.pending.len() > first {
            let Some(ray) = self.scratch.pending.pop().filter(|ray| Some(ray.id) != chosen) else { continue };
            let counts = &mut self.scratch.counts;
            *if ray.kind == RayKind::Mirror { &mut counts.reflected } else { &mut counts.refracted } -= 1;
            self.observer.note(|| Event::Withdrawn { ray: ray.id, stop: Stop::Chance });
        }
    }

    /// Tells the observer a number that explains a choice at this hit.
    #[inline(always)]
    pub fn figure(&mut self, name: &'static str, value: f64) {
        self.observer.note(|| Event::Figure { name, value: Rgb::splat(value) });
    }

    /// Finds what the segment's ray meets first.
    #[inline(always)]
    pub fn follow(&mut self, segment: &Segment) -> Option<Spot> {
        let (geometry, ray, mut query) = (&self.stage.geometry, &segment.ray, self.query(segment.ignores));
        let listed = match &self.rules.hubs[0] {
            Some(eye) if ray.origin == eye.center => {
                self.scratch.buffers.look_up(geometry, 0, eye, ray.direction)
            }
            _ => None,
        };
        let hit = geometry.closest_among(listed, &self.scratch.buffers, ray, f64::INFINITY, &mut query);
        self.tests = self.tests.wrapping_add(query.tests);
        let spot = hit.map(
            #[inline(always)]
            |hit| geometry.spot(ray, hit),
        );
        self.arrive(segment, spot);
        spot
    }

    /// Starts the work at the end of a segment.
    #[inline(always)]
    pub fn arrive(&mut self, segment: &Segment, spot: Option<Spot>) {
        self.scratch.counts.eye_hits += u64::from(segment.kind == RayKind::Eye && spot.is_some());
        self.scratch.hits += 1;
        self.branch = segment.branch;
        self.observer.note(|| Event::Followed { ray: segment.id, spot });
    }

    #[inline]
    pub fn closest(&mut self, ray: &Ray, far: f64, ignores: Flags) -> Option<Spot> {
        let mut query = self.query(ignores);
        let hit = self.stage.geometry.closest(ray, far, &mut query);
        self.tests = self.tests.wrapping_add(query.tests);
        Some(self.stage.geometry.spot(ray, hit?))
    }

    #[inline]
    pub(super) fn query(&self, ignores: Flags) -> Query {
        Query { ignores, without_tree: self.rules.mistakes.no_bvh, ..Query::default() }
    }

    /// The ray that leaves a spot.
    #[inline]
    pub fn leave(&self, spot: &Spot, direction: Vec3) -> Ray {
        let (along, by) = match self.rules.mistakes.epsilon {
            None => (spot.true_normal, spot.clearance(direction)),
            Some(epsilon) => (direction, epsilon),
        };
        Ray::new(spot.point + along * by, direction)
    }
}
