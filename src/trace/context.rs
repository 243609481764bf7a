use std::ops::AddAssign;

use serde::Serialize;

use super::{Event, Isolation, Observer, PathRay, RayEvent, Silent};
use crate::math::Rgb;
use crate::sampling::Sampler;
use crate::stage::Buffers;
use crate::term::{Label, Ledger, Product};

/// All that changes while a sample is traced.
pub struct Context<'a, O> {
    pub sampler: Sampler,
    pub scratch: &'a mut Scratch,
    pub observer: &'a mut O,
    pub isolation: Option<Isolation>,
}

/// What a camera's ray brings back.
#[derive(Clone, Copy, Debug, Default)]
pub struct Radiance {
    pub color: Rgb,
    /// The share of the sample that is transparent background.
    pub transparency: f64,
}

/// One thread's working memory and statistics. Nothing in it changes a picture of light.
///
/// It has its cache lines to itself, since every ray writes to it, and two threads that share a line wait for each other.
#[derive(Debug, Default)]
#[repr(align(128))]
pub struct Scratch {
    pub counts: Counts,
    /// Boxes and primitives tested.
    pub tests: u32,
    /// A ray that would have shown was cut off by depth.
    pub ran_out: bool,
    /// The rays that wait to be traced.
    pub pending: Vec<PathRay>,
    pub buffers: Buffers,
    /// The transmittance to those points of an area light that have been tried.
    pub grid: Vec<Option<Rgb>>,
    /// For adaptive shadow testing: the rank of each light of a hit, and a colour.
    pub prospects: Vec<(u64, Rgb)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    #[serde(rename = "eye")]
    pub camera: u64,
    #[serde(rename = "eye_hits")]
    pub camera_hits: u64,
    pub reflected: u64,
    pub refracted: u64,
    pub shadow: u64,
}

impl<O: Observer> Context<'_, O> {
    /// What a term at the end of a ray adds to the sample. All colour passes through here, so the terms that the
    /// observer is told of add up to the picture.
    #[inline(always)]
    #[must_use]
    pub fn term(&mut self, ray: &PathRay, label: impl Into<Label>, product: Product<O::Ledger>) -> Rgb {
        let (label, throughput) = (label.into(), ray.throughput);
        let whole = throughput * product.value();
        let kept = match &self.isolation {
            None => Some((1.0, whole)),
            Some(isolation) => isolation.apply(ray.branch, label, whole),
        };
        let Some((share, gain)) = kept else { return Rgb::BLACK };
        self.note(ray, || {
            let product = product.times_unless_one("clamp", share);
            RayEvent::Term {
                label,
                factors: product.ledger.factors().into(),
                value: product.value(),
                throughput,
                gain,
            }
        });
        gain
    }

    #[inline(always)]
    pub fn note(&mut self, ray: &PathRay, event: impl FnOnce() -> RayEvent) {
        self.observer.note(|| Event::OfRay(ray.id, event()));
    }

    /// Tells the observer a number that explains a choice at the end of a ray.
    #[inline(always)]
    pub fn figure(&mut self, ray: &PathRay, name: &'static str, value: f64) {
        self.note(ray, || RayEvent::Figure { name, value: Rgb::splat(value) });
    }

    /// Does part of the sample's work out of the observer's sight.
    #[inline]
    pub fn unobserved<T>(&mut self, work: impl FnOnce(&mut Context<Silent>) -> T) -> T {
        let mut aside =
            Context { sampler: self.sampler, scratch: self.scratch, observer: &mut Silent, isolation: None };
        let result = work(&mut aside);
        self.sampler = aside.sampler;
        result
    }
}

impl From<Rgb> for Radiance {
    #[inline(always)]
    fn from(color: Rgb) -> Radiance {
        Radiance { color, transparency: 0.0 }
    }
}

impl<T: Into<Radiance>> AddAssign<T> for Radiance {
    #[inline(always)]
    fn add_assign(&mut self, more: T) {
        let Radiance { color, transparency } = more.into();
        (self.color, self.transparency) = (self.color + color, self.transparency + transparency);
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, more: Counts) {
        let (own, more) = (self.to_array(), more.to_array());
        *self = Counts::from_array(std::array::from_fn(|kind| own[kind] + more[kind]));
    }
}

impl Counts {
    pub fn to_array(self) -> [u64; 5] {
        [self.camera, self.camera_hits, self.reflected, self.refracted, self.shadow]
    }

    pub fn from_array([camera, camera_hits, reflected, refracted, shadow]: [u64; 5]) -> Counts {
        Counts { camera, camera_hits, reflected, refracted, shadow }
    }
}
