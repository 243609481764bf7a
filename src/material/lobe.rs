//! What every lobe of a BSDF can do, and the list of them.
//!
//! `wo` points to the viewer and `wi` to the light. Both are unit vectors in world space: the V and L of the
//! inspector. `eval` gives π · f · |N·L|. With that π, a light of colour 1 makes a white matte surface that faces
//! it 1, as in POV-Ray.

use super::{blinn_phong, cook_torrance, dielectric, ggx, lambert, oren_nayar, phong, plastic, povray};
use super::{metallic_roughness, program, ward, wrappers};
use crate::math::{PI, Rgb, Rgbft, Vec3};
use crate::term::{Ledger, Product, Term};

/// What a lobe knows of the point that was hit.
#[derive(Clone, Copy, Debug)]
pub struct ShadingPoint {
    /// N, with the layer's bumps.
    pub normal: Vec3,
    pub pigment: Rgbft,
    /// α, the share of the layer that is not transparent. It is not clamped.
    pub opacity: f64,
    /// The object's index of refraction.
    pub ior: f64,
    /// η, the index beyond the surface over the index on the viewer's side.
    pub eta: f64,
    /// The thickness of an iridescent film.
    pub film: f64,
    /// A random number from 0 to 1, for `crand`.
    pub grain: f64,
    /// A texture's factors on the material's own.
    pub roughness: f32,
    pub metallic: f32,
    pub place: Place,
}

/// Where the point is. It is found only for a user's BRDF that reads it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub position: [f32; 3],
    pub uv: [f32; 2],
}

/// A sampled direction.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub wi: Vec3,
    /// f · |N·L| / pdf
    pub weight: Rgb,
    /// Per unit solid angle. A delta lobe, which has only one direction, has none.
    pub pdf: Option<f64>,
    /// The part of the weight by which radiance grows where a beam narrows: 1 / η² for refraction, else 1.
    pub radiance_scale: f64,
}

pub trait Bxdf {
    /// The term that its light counts as.
    fn term(&self) -> Term;

    /// π · f · |N·L| as named factors, or `None` where the lobe has nothing.
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>>;

    /// A direction, from three numbers between 0 and 1.
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample>;

    /// The density with which `sample` gives `wi`.
    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64;

    /// About the share of even light that it passes on. Lobes are chosen in proportion to it.
    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb;

    /// The value of `eval`.
    #[inline(always)]
    fn value(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Rgb {
        self.eval::<()>(at, wo, wi).map_or(Rgb::BLACK, |product| product.value())
    }

    /// The sample for a direction that was chosen with the density `pdf`.
    #[inline(always)]
    fn sample_at(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Sample> {
        let (product, pdf) = (self.eval::<()>(at, wo, wi)?, self.pdf(at, wo, wi));
        (pdf > 0.0).then(|| Sample::new(wi, product.value() / (PI * pdf), pdf))
    }
}

impl ShadingPoint {
    /// Of a white surface that faces +z, with this η.
    pub fn white(eta: f64) -> ShadingPoint {
        let (normal, pigment, place) = (Vec3::Z, Rgbft::opaque(Rgb::WHITE), Place::default());
        let (opacity, ior, film, grain, roughness, metallic) = (1.0, 1.0, 0.0, 0.0, 1.0, 1.0);
        ShadingPoint { normal, pigment, opacity, ior, eta, film, grain, roughness, metallic, place }
    }

    /// The opacity α times the pigment's colour c.
    #[inline(always)]
    pub fn body<L: Ledger>(&self) -> Product<L> {
        Product::one().times_unless_one("α", self.opacity).tint("c", self.pigment.rgb)
    }

    #[inline(always)]
    pub fn color(&self) -> Rgb {
        self.body::<()>().value()
    }
}

impl Sample {
    #[inline(always)]
    pub fn new(wi: Vec3, weight: Rgb, pdf: f64) -> Sample {
        Sample { wi, weight, pdf: Some(pdf), radiance_scale: 1.0 }
    }
}

macro_rules! lobes {
    ($($variant:ident($type:ty),)+) => {
        #[derive(Clone, Debug)]
        pub enum Lobe {
            $($variant($type),)+
        }

        $(impl From<$type> for Lobe {
            fn from(lobe: $type) -> Lobe {
                Lobe::$variant(lobe)
            }
        })+

        impl Bxdf for Lobe {
            #[inline]
            fn term(&self) -> Term {
                match self { $(Lobe::$variant(lobe) => lobe.term(),)+ }
            }

            #[inline(always)]
            fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
                match self { $(Lobe::$variant(lobe) => lobe.eval(at, wo, wi),)+ }
            }

            #[inline]
            fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
                match self { $(Lobe::$variant(lobe) => lobe.sample(at, wo, u),)+ }
            }

            #[inline]
            fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
                match self { $(Lobe::$variant(lobe) => lobe.pdf(at, wo, wi),)+ }
            }

            #[inline]
            fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
                match self { $(Lobe::$variant(lobe) => lobe.albedo(at, wo),)+ }
            }
        }

        /// For the test that no kind of lobe escapes the tests.
        #[cfg(test)]
        pub const KINDS: usize = [$(stringify!($variant)),+].len();
    };
}

lobes! {
    Lambert(lambert::Lambert),
    OrenNayar(oren_nayar::OrenNayar),
    Phong(phong::Phong),
    BlinnPhong(blinn_phong::BlinnPhong),
    Ward(ward::Ward),
    CookTorrance(cook_torrance::CookTorrance),
    Ggx(ggx::Ggx),
    RoughDielectric(dielectric::RoughDielectric),
    PlasticBase(plastic::PlasticBase),
    MetallicRoughness(metallic_roughness::MetallicRoughness),
    MetallicRoughnessBase(metallic_roughness::Base),
    Program(program::Program),
    Brilliant(povray::Brilliant),
    Grain(povray::Grain),
    Iridescent(povray::Iridescent),
    Attenuated(povray::Attenuated),
    Translucent(wrappers::Translucent),
    Misweighted(super::mistakes::Misweighted),
    OneFactor(wrappers::OneFactor),
    HemisphereSampled(wrappers::HemisphereSampled),
}
