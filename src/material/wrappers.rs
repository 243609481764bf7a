//! Lobes that are made of another lobe.

use super::lobe::{Bxdf, Lobe, Sample, ShadingPoint};
use crate::math::{Rgb, TAU, Vec3};
use crate::sampling::warp;
use crate::term::{Factor, Ledger, Product, Term};

/// A diffuse lobe for the light that arrives from behind, as on a lampshade.
#[derive(Clone, Debug)]
pub struct Translucent(pub Box<Lobe>);

fn flipped(at: &ShadingPoint) -> ShadingPoint {
    ShadingPoint { normal: -at.normal, ..*at }
}

impl Bxdf for Translucent {
    fn term(&self) -> Term {
        Term::Diffuse
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        self.0.eval(&flipped(at), wo, wi)
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.0.sample(&flipped(at), wo, u)
    }

    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        self.0.pdf(&flipped(at), wo, wi)
    }

    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        self.0.albedo(at, wo)
    }
}

/// For the `factor` setting: only the factor with this symbol, of a microfacet lobe.
#[derive(Clone, Debug)]
pub struct OneFactor(pub Box<Lobe>, pub &'static str);

impl Bxdf for OneFactor {
    fn term(&self) -> Term {
        Term::Specular
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let whole = self.0.eval::<Vec<Factor>>(at, wo, wi)?;
        whole
            .ledger
            .iter()
            .find(|factor| factor.symbol == self.1)
            .map(|factor| Product::of(self.1, factor.value))
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.sample_at(at, wo, self.0.sample(at, wo, u)?.wi)
    }

    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        self.0.pdf(at, wo, wi)
    }

    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        self.0.albedo(at, wo)
    }
}

/// For `brdf-sampling=off`: directions are spread evenly, whatever the lobe's shape.
#[derive(Clone, Debug)]
pub struct UniformlySampled {
    pub term: Term,
    pub lobe: Box<Lobe>,
    /// 1 for the hemisphere, and 2 for the sphere.
    pub hemispheres: f64,
}

impl Bxdf for UniformlySampled {
    fn term(&self) -> Term {
        self.term
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        self.lobe.eval(at, wo, wi)
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.sample_at(at, wo, warp::around(at.normal, warp::cap(u.truncate(), self.hemispheres)))
    }

    fn pdf(&self, at: &ShadingPoint, _: Vec3, wi: Vec3) -> f64 {
        f64::from(1.0 - at.normal.dot(wi) < self.hemispheres) / (TAU * self.hemispheres)
    }

    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        self.lobe.albedo(at, wo)
    }
}
