//! Lobes that are made of another lobe.

use super::lobe::{Bxdf, Lobe, Sample, ShadingPoint};
use crate::math::{PI, Rgb, TAU, Vec3};
use crate::sampling::warp;
use crate::scene::settings::Hemisphere;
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

/// For `brdf-sampling=off`: directions are spread evenly or by their cosine, whatever the lobe's shape.
#[derive(Clone, Debug)]
pub struct HemisphereSampled {
    pub term: Term,
    pub lobe: Box<Lobe>,
    pub spread: Hemisphere,
    /// 2 if light also arrives from behind, and else 1.
    pub hemispheres: f64,
}

impl Bxdf for HemisphereSampled {
    fn term(&self) -> Term {
        self.term
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        self.lobe.eval(at, wo, wi)
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        let local = match self.spread {
            Hemisphere::Uniform => warp::cap(u.truncate(), self.hemispheres),
            Hemisphere::Cosine if u.z * self.hemispheres < 1.0 => warp::cosine(u.truncate()),
            Hemisphere::Cosine => -warp::cosine(u.truncate()),
        };
        self.sample_at(at, wo, warp::around(at.normal, local))
    }

    fn pdf(&self, at: &ShadingPoint, _: Vec3, wi: Vec3) -> f64 {
        let cosine = at.normal.dot(wi);
        let density = match self.spread {
            Hemisphere::Uniform => 1.0 / TAU,
            Hemisphere::Cosine => cosine.abs() / PI,
        };
        f64::from(1.0 - cosine < self.hemispheres) * density / self.hemispheres
    }

    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        self.lobe.albedo(at, wo)
    }
}
