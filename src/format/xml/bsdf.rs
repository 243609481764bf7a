//! `<bsdf>`: a texture for each side of a surface. Only glass and `twosided` have a back that is not black.

use std::ptr;
use std::sync::Arc;

use super::texture::{luminance, plain};
use super::{Dialect, Element, Reader};
use crate::field::{Map, Normal, Pigment, Relief};
use crate::math::{Rgb, Rgbft, max};
use crate::scene::settings::Model;
use crate::scene::{
    Distribution, Finish, Layer, METALS, ModelKind, OwnModel, Parameters, Substance, Texture,
};
use crate::source::Result;

const OF_NORI: [&str; 4] = ["diffuse", "mirror", "dielectric", "microfacet"];
const OF_MITSUBA: [&str; 11] = [
    "diffuse",
    "conductor",
    "roughconductor",
    "dielectric",
    "roughdielectric",
    "plastic",
    "roughplastic",
    "twosided",
    "mask",
    "blendbsdf",
    "bumpmap",
];
/// A blend of blends doubles the work at each hit.
const MOST_BLENDED: usize = 64;

const AIR: f64 = 1.000_277;
const BK7: f64 = 1.5046;
const POLYPROPYLENE: f64 = 1.49;
#[rustfmt::skip]
const INDICES: [(&str, f64); 23] = [
    ("vacuum", 1.0), ("helium", 1.000_036), ("hydrogen", 1.000_132), ("air", AIR), ("carbon dioxide", 1.000_45),
    ("water", 1.333), ("acetone", 1.36), ("ethanol", 1.361), ("carbon tetrachloride", 1.461), ("glycerol", 1.4729),
    ("benzene", 1.501), ("silicone oil", 1.520_45), ("bromine", 1.661), ("water ice", 1.31), ("fused quartz", 1.458),
    ("pyrex", 1.47), ("acrylic glass", 1.49), ("polypropylene", POLYPROPYLENE), ("bk7", BK7),
    ("sodium chloride", 1.544), ("amber", 1.55), ("pet", 1.575), ("diamond", 2.419),
];

/// The index i reflects all light at every angle.
const MIRROR: [Rgb; 2] = [Rgb::BLACK, Rgb::WHITE];
/// η and k.
const CONDUCTORS: [(&str, [Rgb; 2]); 12] = [
    ("none", MIRROR),
    ("Au", [METALS[0].1, METALS[0].2]),
    ("Cu", [METALS[1].1, METALS[1].2]),
    ("Al", [METALS[2].1, METALS[2].2]),
    ("Ag", [METALS[3].1, METALS[3].2]),
    ("Cr", [Rgb::new(4.370, 2.917, 1.655), Rgb::new(5.207, 4.231, 3.755)]),
    ("Hg", [Rgb::new(2.399, 1.440, 0.910), Rgb::new(6.328, 4.372, 3.422)]),
    ("Ir", [Rgb::new(3.086, 2.082, 1.618), Rgb::new(5.592, 4.067, 3.267)]),
    ("Ni_palik", [Rgb::new(2.367, 1.663, 1.467), Rgb::new(4.499, 3.050, 2.345)]),
    ("Rh", [Rgb::new(2.586, 1.860, 1.554), Rgb::new(6.782, 4.703, 3.976)]),
    ("TiN", [Rgb::new(1.648, 1.151, 1.380), Rgb::new(3.368, 1.943, 1.102)]),
    ("W", [Rgb::new(4.371, 3.300, 2.998), Rgb::new(3.501, 2.605, 2.273)]),
];

#[derive(Clone)]
pub struct Sides {
    pub front: Texture,
    pub back: Texture,
    /// The BSDFs that are blended in it.
    count: usize,
    /// η, if light passes it. That of a mask's holes is 1.
    pub index: Option<f64>,
}

fn layered(pigment: Pigment, finish: Finish) -> Texture {
    Texture::Layers(vec![Layer { pigment, normal: None, finish: Arc::new(finish) }])
}

fn modelled(kind: ModelKind, parameters: Parameters) -> Finish {
    Finish { model: Some(OwnModel::new(kind, parameters)), diffuse: 1.0, ..Finish::dark() }
}

/// Changes each stack of layers in a texture.
pub fn changed(texture: &Texture, change: &dyn Fn(&mut Vec<Layer>)) -> Texture {
    let mut texture = texture.clone();
    match &mut texture {
        Texture::Layers(layers) => change(layers),
        Texture::Patterned(_, map) => {
            let members = map.entries().iter().map(|(key, member)| (*key, changed(member, change)));
            *map = Arc::new(Map::new(members.collect()).expect("a map has members"));
        }
    }
    texture
}

impl Sides {
    fn one(pigment: Pigment, finish: Finish) -> Sides {
        Sides {
            front: layered(pigment, finish),
            back: layered(plain(Rgb::BLACK), Finish::dark()),
            count: 1,
            index: None,
        }
    }

    fn clear(pigment: Pigment, finish: Finish, index: f64) -> Sides {
        let front = layered(pigment, finish);
        Sides { back: front.clone(), front, count: 1, index: Some(index) }
    }

    pub fn diffuse(reflectance: Pigment) -> Sides {
        Sides::one(reflectance, Finish { diffuse: 1.0, ..Finish::dark() })
    }

    fn conductor(tint: Pigment, [eta, k]: [Rgb; 2], rough: Parameters) -> Sides {
        let parameters = Parameters { eta: Some(eta), k: Some(k), is_tinted: true, ..rough };
        Sides::one(tint, modelled(ModelKind::Substance(Substance::Conductor), parameters))
    }
}

impl<'d> Reader<'d, '_> {
    pub(super) fn bsdf(&mut self, element: &'d Element) -> Result<Sides> {
        if let Some(sides) = self.bsdfs.get(&ptr::from_ref(element)) {
            return Ok(sides.clone());
        }
        let sides = self.within(element, |reader| reader.new_bsdf(element))?;
        self.bsdfs.insert(element, sides.clone());
        Ok(sides)
    }

    fn new_bsdf(&mut self, element: &'d Element) -> Result<Sides> {
        let is_nori = self.dialect == Dialect::Nori;
        Ok(match element.kind()? {
            "diffuse" => {
                Sides::diffuse(self.pigment(element, if is_nori { "albedo" } else { "reflectance" }, 0.5)?)
            }
            "mirror" => Sides::conductor(plain(Rgb::WHITE), MIRROR, Parameters::default()),
            "microfacet" => self.microfacet(element)?,
            "conductor" | "roughconductor" => {
                // Mitsuba 0.5 takes copper where later versions take a mirror.
                let is_copper = self.dialect == Dialect::OldMitsuba && element.property("material").is_none();
                let [eta, k] =
                    if is_copper { CONDUCTORS[2].1 } else { element.choice("material", &CONDUCTORS)? };
                let outside =
                    if self.dialect == Dialect::OldMitsuba { index(element, "ext_eta", AIR)? } else { 1.0 };
                let own =
                    [self.color(element, "eta")?.unwrap_or(eta), self.color(element, "k")?.unwrap_or(k)];
                let tint = self.pigment(element, "specular_reflectance", 1.0)?;
                Sides::conductor(tint, own.map(|part| part / outside), self.roughness(element)?)
            }
            "dielectric" | "roughdielectric" => {
                let parameters = self.interface(element, BK7)?;
                let finish = modelled(ModelKind::Substance(Substance::Dielectric), parameters);
                Sides::clear(
                    self.pigment(element, "specular_transmittance", 1.0)?,
                    finish,
                    parameters.index(),
                )
            }
            "plastic" | "roughplastic" => {
                let is_nonlinear = element.boolean("nonlinear", false)?;
                let parameters = Parameters { is_nonlinear, ..self.interface(element, POLYPROPYLENE)? };
                let finish = modelled(ModelKind::Substance(Substance::Plastic), parameters);
                Sides::one(self.pigment(element, "diffuse_reflectance", 0.5)?, finish)
            }
            "twosided" => {
                let [front, back] = self.inner_bsdfs(element, 2)?;
                if front.index.or(back.index).is_some() {
                    return Err(element
                        .error("`twosided` can hold no BSDF that lets light through")
                        .hint("glass has two sides already, and a `mask` goes around `twosided`"));
                }
                Sides { back: back.front, count: front.count.max(back.count), ..front }
            }
            "mask" => {
                let ([inner, _], hole) = (
                    self.inner_bsdfs(element, 1)?,
                    Sides::clear(Pigment::plain(Rgbft::CLEAR), Finish::dark(), 1.0),
                );
                self.blend(element, "opacity", [hole, inner])?
            }
            "blendbsdf" => {
                if self.nested(element, "bsdf", 2)?.len() < 2 {
                    return Err(element.error("`blendbsdf` must hold two BSDFs"));
                }
                let both = self.inner_bsdfs(element, 2)?;
                self.blend(element, "weight", both)?
            }
            "bumpmap" | "bump" => self.bump_map(element)?,
            _ => {
                let known: &[&str] = if is_nori { &OF_NORI } else { &OF_MITSUBA };
                let inner = self.nested(element, "bsdf", 1)?.pop();
                let outcome = if inner.is_some() {
                    "the BSDF in it takes its place"
                } else {
                    "the surface is matte grey"
                };
                self.loader.report(element.unsupported(known, outcome));
                inner.map_or(Ok(Sides::diffuse(plain(Rgb::splat(0.5)))), |inner| self.bsdf(inner))?
            }
        })
    }

    /// The first and the last of those that it holds.
    fn inner_bsdfs(&mut self, element: &'d Element, most: usize) -> Result<[Sides; 2]> {
        let inner = self.nested(element, "bsdf", most)?;
        let (first, last) = inner.first().zip(inner.last()).ok_or_else(|| {
            element.error("this BSDF must hold another").hint("put a <bsdf> or a <ref> in it")
        })?;
        Ok([self.bsdf(first)?, self.bsdf(last)?])
    }

    /// Nori's: f = kd / π + ks · D · F · G / (4 (N·L)(N·V)), with ks = 1 − max(kd).
    fn microfacet(&mut self, element: &Element) -> Result<Sides> {
        let kd = self.color(element, "kd")?.unwrap_or(Rgb::splat(0.5));
        let alpha = element.float("alpha", [0.0, 10.0])?.or(Some(0.1));
        let parameters =
            Parameters { alpha, distribution: Distribution::Beckmann, ..self.interface(element, BK7)? };
        let specular = 1.0 - kd.max_channel();
        Ok(match specular > 0.0 {
            true => Sides::one(
                plain(kd),
                Finish { specular, ..modelled(ModelKind::Illumination(Model::Ggx), parameters) },
            ),
            false => Sides::diffuse(plain(kd)),
        })
    }

    /// The roughness and the relative index of glass or a clear coat.
    fn interface(&mut self, element: &Element, inside: f64) -> Result<Parameters> {
        if let Some(property) = element.property("specular_reflectance")
            && self.color_of(property).ok() != Some(Rgb::WHITE)
        {
            property.pass_over();
            self.loader.report(
                property.warning("`specular_reflectance` is supported only for conductors, and is 1 here"),
            );
        }
        let eta = index(element, "int_ior", inside)? / index(element, "ext_ior", AIR)?;
        Ok(Parameters { eta: Some(Rgb::splat(eta)), ..self.roughness(element)? })
    }

    fn roughness(&mut self, element: &Element) -> Result<Parameters> {
        if !element.kind()?.starts_with("rough") {
            return Ok(Parameters::default());
        }
        element.accept(&["sample_visible"]);
        let distribution = element
            .choice("distribution", &[("beckmann", Distribution::Beckmann), ("ggx", Distribution::Ggx)])?;
        let mut alpha = |name, default| match element.property(name) {
            Some(texture) if matches!(&*texture.tag, "texture" | "ref") => {
                texture.pass_over();
                self.loader.report(
                    texture
                        .warning(format!("a texture is not supported as `{name}`, which is {default} here")),
                );
                Ok(default)
            }
            _ => element.float(name, [0.0, 10.0]).map(|alpha| max(alpha.unwrap_or(default), 1e-4)),
        };
        let both = alpha("alpha", 0.1)?;
        let (along, across) = (alpha("alpha_u", both)?, alpha("alpha_v", both)?);
        if along != across {
            self.loader.report(
                element.warning("anisotropic roughness is not supported, so α is √(alpha_u · alpha_v)"),
            );
        }
        Ok(Parameters { alpha: Some((along * across).sqrt()), distribution, ..Parameters::default() })
    }

    /// (1 − weight) · first + weight · second
    fn blend(
        &mut self,
        element: &'d Element,
        weight: &'static str,
        [first, second]: [Sides; 2],
    ) -> Result<Sides> {
        let (weight, count) = (Arc::new(self.weight(element, weight)?), first.count + second.count);
        if count > MOST_BLENDED {
            return Err(element.error(format!("at most {MOST_BLENDED} BSDFs can be blended")));
        }
        if first.index.zip(second.index).is_some_and(|(one, other)| one != other) {
            self.loader.report(
                element.warning(
                    "a surface has one index of refraction, so all that passes this one bends alike",
                ),
            );
        }
        let blend = |first, second| Texture::blend(weight.clone(), [0.0, 1.0], [first, second]);
        let (front, back) = (blend(first.front, second.front), blend(first.back, second.back));
        Ok(Sides { front, back, count, index: first.index.or(second.index) })
    }

    fn bump_map(&mut self, element: &'d Element) -> Result<Sides> {
        let [inner, _] = self.inner_bsdfs(element, 1)?;
        let heights = self.nested(element, "texture", 1)?.pop();
        let heights = Arc::new(luminance(
            self.texture(heights.ok_or_else(|| element.error("a `bumpmap` must hold a texture"))?)?,
        ));
        let scale = element.float("scale", [-1e9, 1e9])?.unwrap_or(1.0);
        let bumped = |texture: &Texture, amount: f64| {
            let normal = Arc::new(Normal {
                amount,
                relief: Relief::Displacement(heights.clone()),
                ..Normal::default()
            });
            changed(texture, &|layers| {
                layers.iter_mut().for_each(|layer| layer.normal = Some(normal.clone()))
            })
        };
        // A bump on the front is a dent on the back.
        Ok(Sides { front: bumped(&inner.front, scale), back: bumped(&inner.back, -scale), ..inner })
    }
}

/// An index of refraction, as a number or by its material's name.
fn index(element: &Element, name: &'static str, default: f64) -> Result<f64> {
    match element.property(name) {
        Some(property) if property.tag == "string" => element.choice(name, &INDICES),
        _ => Ok(element.float(name, [0.01, 100.0])?.unwrap_or(default)),
    }
}
