//! The BSDF at a hit: the lobes of all the texture's layers, added up.

use serde::Serialize;
use smallvec::SmallVec;

use super::{Band, Bxdf, Lobe, Material, ShadingPoint, povray};
use crate::math::{PI, Rgb, Vec3};
use crate::stage::Boundary;
use crate::term::{Label, Ledger, Product, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RayKind {
    #[serde(rename = "eye")]
    Camera,
    Mirror,
    Refracted,
    /// Through a surface with the same index on both sides.
    Straight,
    /// In a direction that was sampled from a lobe.
    Scattered,
}

#[derive(Clone, Debug)]
pub struct Bsdf<'a> {
    /// The unit vector to the viewer.
    pub wo: Vec3,
    /// Of the true surface, on the viewer's side.
    pub(super) true_normal: Vec3,
    /// From the top down. There is room for a stone's layers, since threads must queue for wasm's allocator.
    pub layers: SmallVec<[Layer<'a>; 6]>,
    /// The direction of each delta lobe.
    pub specular: SmallVec<[BsdfSample; 4]>,
    /// The two sides of the surface, if light can pass it.
    pub boundary: Option<Boundary>,
    /// A factor on all its lobes.
    pub scale: f64,
}

/// One layer of a texture at a hit.
#[derive(Clone, Debug)]
pub struct Layer<'a> {
    pub material: &'a Material,
    pub at: ShadingPoint,
    /// What the layers above it, and the blend of textures, leave of it.
    pub share: Rgb,
    /// The first `diffuse_lobes` of them are diffuse reflection.
    pub(super) lobes: &'a [Lobe],
    pub(super) diffuse_lobes: usize,
}

/// A direction in which a path can go on.
#[derive(Clone, Copy, Debug)]
pub struct BsdfSample {
    pub wi: Vec3,
    /// f · |N·L| / pdf
    pub weight: Rgb,
    /// A delta lobe has none.
    pub pdf: Option<f64>,
    /// The part of the weight that holds for radiance but not for photons.
    pub radiance_scale: f64,
    /// POV-Ray's estimate of the weight, by which faint rays are cut off.
    pub importance: f64,
    pub kind: RayKind,
    /// The part of the spectrum, where dispersion has split the light.
    pub band: Option<Band>,
    /// POV-Ray can raise a mirror ray's colour to a power.
    pub exponent: f32,
}

impl<'a> Layer<'a> {
    #[inline(always)]
    pub fn diffuse(&self) -> &'a [Lobe] {
        &self.lobes[..self.diffuse_lobes]
    }

    /// Highlights, and light from behind.
    #[inline(always)]
    pub fn glossy(&self) -> &'a [Lobe] {
        &self.lobes[self.diffuse_lobes..]
    }

    /// The colour of the diffuse term, as POV-Ray's radiosity and photons take it.
    pub fn diffuse_color(&self, wo: Vec3) -> Rgb {
        match self.material.program {
            Some(_) => self.diffuse().iter().map(|lobe| lobe.albedo(&self.at, wo)).sum(),
            None => self.at.color() * self.material.diffuse,
        }
    }

    /// What gets out of the light that its body sends to the viewer.
    #[inline(always)]
    fn leaving<L: Ledger>(&self, term: Product<L>, wo: Vec3) -> Product<L> {
        let term = term.tint_unless_one("share", self.share);
        match self.material.fresnel {
            0.0 => term,
            fresnel => term.times("T_V", povray::transmittance(fresnel, &self.at, wo)),
        }
    }

    pub fn keep_diffuse(&mut self) {
        self.lobes = self.diffuse();
    }

    #[inline]
    pub fn keep_glossy(&mut self) {
        (self.lobes, self.diffuse_lobes) = (self.glossy(), 0);
    }
}

/// Lobes are chosen in proportion to this.
#[inline]
fn strength(color: Rgb) -> f64 {
    color.abs().max_channel()
}

impl<'a> Bsdf<'a> {
    /// Hands each layer's ambient term to `add`.
    #[inline(always)]
    pub fn ambient<L: Ledger>(&self, mut add: impl FnMut(Label, Product<L>)) {
        for (index, layer) in self.layers.iter().enumerate() {
            if let Some([k_a, light]) = layer.material.ambient {
                let term = layer.at.body().tint("k_a", k_a).tint_unless_one("I_a", light);
                add(Term::Ambient.of_layer(index), layer.leaving(term, self.wo));
            }
        }
    }

    /// Hands each layer's own light to `add`.
    #[inline(always)]
    pub fn emission<L: Ledger>(&self, mut add: impl FnMut(Label, Product<L>)) {
        for (index, layer) in self.layers.iter().enumerate() {
            if !layer.material.emission.is_black() {
                let term = layer.at.body().tint("k_e", layer.material.emission);
                add(Term::Emission.of_layer(index), layer.leaving(term, self.wo));
            }
        }
    }

    pub fn emitted(&self) -> Rgb {
        let mut sum = Rgb::BLACK;
        self.emission::<()>(|_, term| sum += term.value());
        sum
    }

    /// Whether it has any but delta lobes.
    #[inline(always)]
    pub fn has_lobes(&self) -> bool {
        self.layers.iter().any(|layer| !layer.lobes.is_empty())
    }

    #[inline]
    pub fn has_diffuse(&self) -> bool {
        self.layers.iter().any(|layer| {
            layer.diffuse_lobes > 0 && (!layer.at.pigment.rgb.is_black() || layer.material.program.is_some())
        })
    }

    /// Whether light from `wi` can make a difference, and is worth a shadow ray.
    #[inline(always)]
    pub fn faces(&self, wi: Vec3) -> bool {
        self.layers.iter().any(|layer| {
            !layer.lobes.is_empty() && (layer.at.normal.dot(wi) > 0.0 || layer.material.is_lit_behind)
        })
    }

    /// Whether it has only highlights, as glass does, and light from `wi` is too far from them to show.
    #[inline(always)]
    pub fn misses_highlights(&self, wi: &Vec3) -> bool {
        // Other lobes are seldom black, so asking would only evaluate them twice.
        let is_highlight = |lobe: &Lobe| matches!(lobe, Lobe::Phong(_) | Lobe::BlinnPhong(_));
        self.layers.iter().all(|layer| layer.diffuse_lobes == 0 && layer.lobes.iter().all(is_highlight))
            && self.value(*wi).is_black()
    }

    /// Bumps and smoothed normals turn lobes to directions below the true surface, from which no light comes.
    #[inline]
    pub fn is_open_to(&self, wi: Vec3) -> bool {
        wi.dot(self.true_normal) > 0.0 || self.layers.iter().any(|layer| layer.material.is_lit_behind)
    }

    /// Hands each lobe's π · f · |N·L| to `add`.
    #[inline(always)]
    pub fn eval<L: Ledger>(&self, wi: Vec3, mut add: impl FnMut(Label, Product<L>)) {
        for (index, layer) in self.layers.iter().enumerate() {
            for lobe in layer.lobes {
                if let Some(term) = lobe.eval(&layer.at, self.wo, wi) {
                    let term =
                        term.tint_unless_one("share", layer.share).times_unless_one("scale", self.scale);
                    add(lobe.term().of_layer(index), term);
                }
            }
        }
    }

    #[inline(never)]
    pub fn value(&self, wi: Vec3) -> Rgb {
        let mut sum = Rgb::BLACK;
        self.eval::<()>(wi, |_, term| sum += term.value());
        sum
    }

    /// Hands each lobe to `visit`, with its albedo.
    #[inline(always)]
    fn each_albedo<'s>(&'s self, mut visit: impl FnMut(&'s Layer<'a>, &'s Lobe, Rgb)) {
        for layer in &self.layers {
            for lobe in layer.lobes {
                visit(layer, lobe, lobe.albedo(&layer.at, self.wo) * layer.share * self.scale);
            }
        }
    }

    /// The lobe, if there is just one, which then needs no choosing.
    #[inline(always)]
    fn only_lobe(&self) -> Option<(&Layer<'a>, &Lobe)> {
        match (&self.layers[..], &self.specular[..]) {
            ([layer @ Layer { lobes: [lobe], .. }], []) => Some((layer, lobe)),
            _ => None,
        }
    }

    /// About the share of even light that it passes on.
    #[inline(always)]
    pub fn albedo(&self) -> Rgb {
        match self.only_lobe() {
            Some((layer, Lobe::Lambert(lobe))) => lobe.albedo(&layer.at, self.wo) * layer.share * self.scale,
            _ => self.total_albedo(),
        }
    }

    /// Whether it is just Lambert's lobe, so that sampling it takes no third number.
    #[inline(always)]
    pub fn is_matte(&self) -> bool {
        matches!(self.only_lobe(), Some((_, Lobe::Lambert(_))))
    }

    #[inline(never)]
    fn total_albedo(&self) -> Rgb {
        let mut sum = self.specular.iter().map(|delta| delta.weight / delta.radiance_scale).sum();
        self.each_albedo(|_, _, albedo| sum += albedo);
        sum
    }

    fn specular_strength(&self) -> f64 {
        self.specular.iter().map(|delta| strength(delta.weight) / delta.radiance_scale).sum()
    }

    /// The density with which [`Bsdf::sample`] gives `wi`: each lobe's, times the chance of choosing that lobe.
    #[inline]
    pub fn pdf(&self, wi: Vec3) -> f64 {
        if let Some((layer, lobe)) = self.only_lobe() {
            return lobe.pdf(&layer.at, self.wo, wi);
        }
        let (mut sum, mut total) = (0.0, self.specular_strength());
        self.each_albedo(|layer, lobe, albedo| {
            sum += strength(albedo) * lobe.pdf(&layer.at, self.wo, wi);
            total += strength(albedo);
        });
        if sum > 0.0 { sum / total } else { 0.0 }
    }

    /// Chooses a lobe by `u.z`, in proportion to its albedo, and samples it.
    #[inline(always)]
    pub fn sample(&self, u: Vec3) -> Option<BsdfSample> {
        let sample = match self.only_lobe() {
            Some((layer, lobe)) => {
                let sample = BsdfSample::new(lobe.sample(&layer.at, self.wo, u)?, RayKind::Scattered);
                BsdfSample { weight: sample.weight * layer.share * self.scale, ..sample }
            }
            None => self.sample_mixture(u)?,
        };
        (sample.pdf.is_none() || self.is_open_to(sample.wi)).then_some(sample)
    }

    #[inline(never)]
    fn sample_mixture(&self, u: Vec3) -> Option<BsdfSample> {
        let mut lobes = SmallVec::<[_; 4]>::new();
        self.each_albedo(|layer, lobe, albedo| lobes.push((layer, lobe, strength(albedo))));
        let total = lobes.iter().map(|(.., own)| own).sum::<f64>() + self.specular_strength();
        let mut left = u.z * total;
        for &(layer, lobe, own) in &lobes {
            if left < own {
                let sample = lobe.sample(&layer.at, self.wo, u.with_z(left / own))?;
                // Any of the lobes could have given this direction, and each reflects light from it.
                let pdf = self.pdf(sample.wi);
                let weight = self.value(sample.wi) / (PI * pdf);
                return Some(BsdfSample {
                    weight,
                    pdf: Some(pdf),
                    ..BsdfSample::new(sample, RayKind::Scattered)
                });
            }
            left -= own;
        }
        self.specular.iter().find_map(|delta| {
            let own = strength(delta.weight) / delta.radiance_scale;
            left -= own;
            (left < 0.0).then(|| BsdfSample { weight: delta.weight * (total / own), ..*delta })
        })
    }

    /// The share of light that passes without turning.
    pub fn straight_through(&self) -> Rgb {
        self.specular.iter().filter(|delta| delta.kind == RayKind::Straight).map(|delta| delta.weight).sum()
    }

    /// n₁ / n₂, if the surface is clear.
    pub fn index_ratio(&self) -> Option<f64> {
        let top = self.layers.first().filter(|top| !top.at.pigment.is_opaque())?;
        let eta = self.boundary.as_ref().map_or(top.at.eta, |boundary| boundary.eta);
        Some(if top.material.refraction?.is_inverted { eta } else { 1.0 / eta })
    }

    /// Takes the diffuse lobes out, as a BSDF of their own.
    pub fn take_diffuse(&mut self) -> Bsdf<'a> {
        let mut layers = self.layers.clone();
        layers.iter_mut().for_each(Layer::keep_diffuse);
        self.layers.iter_mut().for_each(Layer::keep_glossy);
        Bsdf { layers, specular: SmallVec::new(), boundary: None, ..*self }
    }

    /// Leaves only the delta lobes.
    pub fn keep_specular(&mut self) {
        self.layers.clear();
    }

    /// Scales a BSDF that would pass on more light than it receives down to just that much.
    #[inline]
    pub(super) fn conserve_energy(&mut self) {
        if self.layers.iter().all(|layer| layer.material.is_never_scaled) {
            return;
        }
        let albedo = self.albedo().max_channel();
        if albedo > 1.0001 {
            self.scale_by(1.0 / albedo);
        }
    }

    #[inline]
    pub fn scale_by(&mut self, factor: f64) {
        self.scale *= factor;
        self.specular.iter_mut().for_each(|delta| delta.weight *= factor);
    }
}

impl BsdfSample {
    #[inline(always)]
    pub(super) fn new(sample: super::lobe::Sample, kind: RayKind) -> BsdfSample {
        let super::lobe::Sample { wi, weight, pdf, radiance_scale } = sample;
        BsdfSample { wi, weight, pdf, radiance_scale, importance: 1.0, kind, band: None, exponent: 1.0 }
    }
}
