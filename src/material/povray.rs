//! POV-Ray's finish is Lambert's, Phong's and Blinn's lobes and a mirror. These are its departures from them:
//!
//! α · c · diffuse · (N·L)^brilliance + M · (phong · (R·V)^phong_size + specular · (N·H)^(1/roughness))
//!
//! M is white, or near the pigment's colour for a `metallic` finish. Highlights do not fade with opacity.

use super::fresnel::dielectric_reflectance;
use super::lobe::{Bxdf, Lobe, Sample, ShadingPoint};
use crate::field::{NoiseSettings, Turbulence};
use crate::math::{PI, Rgb, TAU, Vec3, cos, max, reflect, rough_acos, rough_pow, saturate, square};
use crate::sampling::warp;
use crate::scene::{Iridescence, Reflection};
use crate::term::{Ledger, Product, Term};

/// The strength and the colour of a Phong or Blinn highlight.
#[derive(Clone, Copy, Debug)]
pub struct Highlight {
    pub symbol: &'static str,
    pub strength: f64,
    pub tint: Tint,
}

#[derive(Clone, Copy, Debug)]
pub enum Tint {
    Given(Rgb),
    /// This share of the pigment's colour.
    Pigment(f64),
    /// The same head-on, turning white at grazing angles.
    Metallic(f64),
}

impl Highlight {
    #[inline(always)]
    pub fn factors<L: Ledger>(&self, at: &ShadingPoint, n_dot_l: f64) -> Product<L> {
        let tint = match self.tint {
            Tint::Given(color) => color,
            Tint::Pigment(share) => Rgb::WHITE.lerp(at.pigment.rgb, share),
            Tint::Metallic(share) => metal_tint(share, at.pigment.rgb, n_dot_l),
        };
        Product::one().times(self.symbol, self.strength).tint_unless_one("M", tint)
    }

    pub fn head_on(&self, at: &ShadingPoint) -> Rgb {
        self.factors::<()>(at, 1.0).value()
    }
}

#[inline]
fn metal_tint(metallic: f64, pigment: Rgb, cosine: f64) -> Rgb {
    if metallic == 0.0 {
        return Rgb::WHITE;
    }
    let angle = rough_acos(saturate(cosine)) / (PI / 2.0);
    let whiteness = saturate(0.014567225 / square(angle - 1.12) - 0.011612903);
    Rgb::WHITE.lerp(pigment, metallic * (1.0 - whiteness))
}

/// The mirror's factor runs from `min`, head-on, to `max` at a grazing angle.
#[inline]
fn untinted(reflection: &Reflection, at: &ShadingPoint, cosine: f64) -> Rgb {
    let grazing = match () {
        _ if reflection.fresnel => dielectric_reflectance(cosine, at.eta),
        _ if reflection.min == reflection.max => return reflection.min,
        _ => rough_pow(max(1.0 - cosine, 0.0), reflection.falloff),
    };
    reflection.min.lerp(reflection.max, grazing)
}

#[inline]
pub fn reflectance(reflection: &Reflection, at: &ShadingPoint, cosine: f64) -> Rgb {
    untinted(reflection, at, cosine) * metal_tint(reflection.metallic, at.pigment.rgb, cosine)
}

/// POV-Ray's estimate of that factor, by which it cuts faint rays off.
#[inline]
pub fn importance(reflection: &Reflection, at: &ShadingPoint, cosine: f64) -> f64 {
    match reflection.fresnel {
        true => untinted(reflection, at, cosine).max_channel(),
        false => max(reflection.min.max_channel(), reflection.max.max_channel()),
    }
}

/// Diffuse reflection with N·L raised to the power `brilliance`.
#[derive(Clone, Copy, Debug)]
pub struct Brilliant {
    pub k_d: f64,
    pub brilliance: f64,
}

impl Bxdf for Brilliant {
    fn term(&self) -> Term {
        Term::Diffuse
    }

    #[inline]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, _: Vec3, wi: Vec3) -> Option<Product<L>> {
        let n_dot_l = at.normal.dot(wi);
        (n_dot_l > 0.0).then(|| at.body().times("k_d", self.k_d).power("N·L", n_dot_l, self.brilliance))
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.sample_at(at, wo, warp::around(at.normal, warp::cosine_power(u.truncate(), self.brilliance)))
    }

    fn pdf(&self, at: &ShadingPoint, _: Vec3, wi: Vec3) -> f64 {
        warp::cosine_power_pdf(at.normal.dot(wi), self.brilliance)
    }

    fn albedo(&self, at: &ShadingPoint, _: Vec3) -> Rgb {
        at.color() * (self.k_d * 2.0 / (self.brilliance + 1.0))
    }
}

/// `crand`, which takes a random amount of light away. It scatters none.
#[derive(Clone, Copy, Debug)]
pub struct Grain(pub f64);

impl Bxdf for Grain {
    fn term(&self) -> Term {
        Term::Diffuse
    }

    fn eval<L: Ledger>(&self, at: &ShadingPoint, _: Vec3, wi: Vec3) -> Option<Product<L>> {
        (at.normal.dot(wi) > 0.0).then(|| Product::of("c", at.pigment.rgb).times("crand", -self.0 * at.grain))
    }

    fn sample(&self, _: &ShadingPoint, _: Vec3, _: Vec3) -> Option<Sample> {
        None
    }

    fn pdf(&self, _: &ShadingPoint, _: Vec3, _: Vec3) -> f64 {
        0.0
    }

    fn albedo(&self, _: &ShadingPoint, _: Vec3) -> Rgb {
        Rgb::BLACK
    }
}

/// `irid`: J = 1 + amount · cos(2π · thickness · (|N·L| + |N·V|) / λ), for each channel's wavelength λ.
#[derive(Clone, Copy, Debug)]
pub struct ThinFilm {
    pub film: Iridescence,
    pub wavelengths: Rgb,
}

impl ThinFilm {
    pub fn thickness(&self, point: Vec3, noise: &NoiseSettings) -> f64 {
        let Iridescence { thickness, turbulence, .. } = self.film;
        if turbulence == 0.0 {
            return thickness;
        }
        let noise = Turbulence { octaves: 5, ..Turbulence::default() }.scalar(point, noise);
        thickness * (1.0 + turbulence * (2.0 * noise - 1.0))
    }

    pub fn tint(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Rgb {
        let path = at.film * (at.normal.dot(wi).abs() + at.normal.dot(wo).abs());
        self.wavelengths.map(|wavelength| 1.0 + self.film.amount * cos(TAU * path / wavelength))
    }
}

/// A lobe under a thin film, and its term.
#[derive(Clone, Debug)]
pub struct Iridescent(pub Box<Lobe>, pub ThinFilm, pub Term);

impl Bxdf for Iridescent {
    fn term(&self) -> Term {
        self.2
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        Some(self.0.eval(at, wo, wi)?.tint("J", self.1.tint(at, wo, wi)))
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        let sample = self.0.sample(at, wo, u)?;
        Some(Sample { weight: sample.weight * self.1.tint(at, wo, sample.wi), ..sample })
    }

    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        self.0.pdf(at, wo, wi)
    }

    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        self.0.albedo(at, wo)
    }
}

/// What a finish's `fresnel` or `use_alpha` leaves of a lobe. The number is that of `fresnel`.
#[derive(Clone, Copy, Debug)]
pub enum Attenuation {
    /// The light passes the surface on its way in and on its way out.
    Transmitted(f64),
    /// A microfacet along H reflects it.
    Reflected(f64),
    Opacity,
}

/// 1 − `fresnel` · F
pub fn transmittance(fresnel: f64, at: &ShadingPoint, direction: Vec3) -> f64 {
    1.0 - fresnel * dielectric_reflectance(at.normal.dot(direction).abs(), at.eta)
}

impl Attenuation {
    fn apply<L: Ledger>(self, product: Product<L>, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Product<L> {
        match self {
            Attenuation::Transmitted(fresnel) => product
                .times("T_L", transmittance(fresnel, at, wi))
                .times("T_V", transmittance(fresnel, at, wo)),
            Attenuation::Reflected(fresnel) => {
                product.times("F", fresnel * dielectric_reflectance((wo + wi).length() / 2.0, at.eta))
            }
            Attenuation::Opacity => product.times_unless_one("α", at.opacity),
        }
    }
}

/// A lobe under an attenuation, and its term.
#[derive(Clone, Debug)]
pub struct Attenuated(pub Box<Lobe>, pub Attenuation, pub Term);

impl Bxdf for Attenuated {
    fn term(&self) -> Term {
        self.2
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        Some(self.1.apply(self.0.eval(at, wo, wi)?, at, wo, wi))
    }

    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        self.sample_at(at, wo, self.0.sample(at, wo, u)?.wi)
    }

    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        self.0.pdf(at, wo, wi)
    }

    fn albedo(&self, at: &ShadingPoint, wo: Vec3) -> Rgb {
        let mirrored = reflect(-wo, at.normal);
        self.0.albedo(at, wo) * self.1.apply(Product::<()>::one(), at, wo, mirrored).value()
    }
}
