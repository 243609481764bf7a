//! A material, as a texture and an interior.

use std::sync::Arc;

use gltf::json::material::AlphaMode;
use gltf::json::{self, Index};

use super::Reader;
use super::texture::TextureMap;
use crate::field::Pigment;
use crate::field::pattern::Kind;
use crate::math::{Rgb, Rgbft, ln, max, saturate, square};
use crate::scene::{
    Finish, Interior, Layer, ModelKind, OwnModel, Parameters, RoughnessMap, Substance, Texture,
};
use crate::source::Result;

#[derive(Clone)]
pub struct Material {
    pub texture: Arc<Texture>,
    pub interior: Option<Arc<Interior>>,
    /// The mesh's set of texture coordinates that it uses.
    pub uv_set: u32,
    pub has_alpha: bool,
}

impl Reader<'_, '_> {
    pub(super) fn material(
        &mut self,
        index: Option<Index<json::Material>>,
        has_colors: bool,
    ) -> Result<Material> {
        let key = (index.map(|index| index.value()), has_colors);
        if !self.materials.contains_key(&key) {
            let given = index.map(|index| self.document.get(index).cloned()).transpose()?;
            let material = self.new_material(&given.unwrap_or_default(), has_colors)?;
            self.materials.insert(key, material);
        }
        Ok(self.materials[&key].clone())
    }

    /// From linear light to the scene's gamma.
    pub(super) fn color<T: Into<f64>>(&self, channels: [T; 3]) -> Rgb {
        Rgb::from_array(channels.map(|light| self.gamma.encode(saturate(light.into()))))
    }

    fn new_material(&mut self, given: &json::Material, has_colors: bool) -> Result<Material> {
        let (pbr, more) = (&given.pbr_metallic_roughness, given.extensions.clone().unwrap_or_default());
        let mut maps = [
            self.texture(pbr.base_color_texture.as_ref())?,
            self.texture(pbr.metallic_roughness_texture.as_ref())?,
            self.normal_texture(given.normal_texture.as_ref())?,
            self.texture(given.emissive_texture.as_ref())?,
            self.texture(more.transmission.as_ref().and_then(|it| it.transmission_texture.as_ref()))?,
        ];
        let uv_set = maps.iter().flatten().next().map_or(0, |map| map.uv_set);
        if maps.iter_mut().filter_map(|map| map.take_if(|map| map.uv_set != uv_set)).count() > 0 {
            self.warn("a material can use only one set of texture coordinates, so its textures on others are left out");
        }
        let [base_map, roughness_map, normal_map, emission_map, transmission_map] = maps;

        let [red, green, blue, alpha] = pbr.base_color_factor.0;
        let (rgb, gamma) = (self.color([red, green, blue]), self.gamma);
        let factors = base_map
            .iter()
            .map(|map| map.colors(gamma))
            .chain(has_colors.then(|| Pigment::of(Kind::VertexColor)));
        let normal = normal_map
            .zip(given.normal_texture.as_ref())
            .map(|(map, info)| Arc::new(map.normals(info.scale.into())));
        let strength = more.emissive_strength.map_or(1.0, |it| it.emissive_strength.0.into());
        // Without its image, a white factor would make the whole surface glow.
        let emission = Some(self.color(given.emissive_factor.0) * strength)
            .filter(|color| !color.is_black() && emission_map.is_some() == given.emissive_texture.is_some())
            .map(|color| Layer::emitting(color, emission_map.map(|map| map.colors(gamma))));
        let stack = |finish: Finish, filter: f64| {
            let pigment = Pigment::product(Rgbft { rgb, filter, transmit: 0.0 }, factors.clone());
            let body = Layer { pigment, normal: normal.clone(), finish: Arc::new(finish) };
            Texture::Layers([body].into_iter().chain(emission.clone()).collect())
        };

        // An index of 0 stands for an infinite one.
        let ior = more.ior.map_or(1.5, |it| if it.ior.0 >= 1.0 { it.ior.0.into() } else { 1e3 });
        let (roughness, metallic) =
            (saturate(pbr.roughness_factor.0.into()), saturate(pbr.metallic_factor.0.into()));
        let parameters = Parameters {
            alpha: Some(square(roughness)),
            eta: Some(Rgb::splat(ior)),
            ..Parameters::default()
        };
        let finish = |substance: Substance| {
            let mut model = OwnModel::new(ModelKind::Substance(substance), parameters);
            model.roughness_map = roughness_map.as_ref().map(|map| RoughnessMap(map.numbers().into()));
            Finish {
                model: Some(model),
                metallic,
                diffuse: 1.0 - metallic,
                ambient: Rgb::splat(0.06),
                ..Finish::default()
            }
        };
        let mut texture = match more.unlit {
            Some(_) => stack(Finish { emission: Rgb::WHITE, ..Finish::dark() }, 0.0),
            None => stack(finish(Substance::MetallicRoughness), 0.0),
        };

        let (share, mut interior) =
            (more.transmission.map_or(0.0, |it| saturate(it.transmission_factor.0.into())), None);
        if share > 0.0 {
            let clear = match more.volume.filter(|volume| volume.thickness_factor.0 > 0.0) {
                Some(volume) => {
                    if roughness_map.is_some() {
                        self.warn("the roughness of solid glass cannot come from a texture, so it is the material's factor");
                    }
                    // c^(d / distance) is exp(−(1 − Φ) · d / distance) with Φ = 1 + ln c.
                    let fade_color =
                        self.color(volume.attenuation_color.0).map(|color| 1.0 + ln(max(color, 1e-6)));
                    let distance = Some(f64::from(volume.attenuation_distance.0)).filter(|it| it.is_normal());
                    let fade_distance = distance.map_or(0.0, f64::abs);
                    interior = Some(Arc::new(Interior {
                        ior,
                        fade_color,
                        fade_distance,
                        fade_power: 1000.0,
                        ..Interior::default()
                    }));
                    stack(finish(Substance::Dielectric), 0.0)
                }
                None => {
                    if roughness > 0.1 {
                        self.warn("what is seen through a thin, rough surface is not blurred");
                    }
                    stack(Finish { metallic: 0.0, ..finish(Substance::MetallicRoughness) }, 1.0)
                }
            };
            // Only the part that is not metal lets light through.
            let passing = match &roughness_map {
                Some(map) if metallic > 0.0 => Texture::blend(
                    map.numbers().weighted([0.0, 0.0, metallic]).into(),
                    [0.0, 1.0],
                    [clear, texture.clone()],
                ),
                _ => mixed(metallic, None, [clear, texture.clone()]),
            };
            texture = mixed(share, transmission_map.as_ref(), [texture, passing]);
        }

        let (mode, alpha) = (self.document.known(&given.alpha_mode, "alphaMode")?, saturate(alpha.into()));
        let cutoff = given.alpha_cutoff.map_or(0.5, |cutoff| cutoff.0.into());
        let texture = match (mode, base_map.and_then(|map| map.transparency())) {
            (AlphaMode::Opaque, _) => texture,
            (AlphaMode::Mask, Some(holes)) if alpha >= cutoff && cutoff > 0.0 => {
                Texture::blend(holes.into(), [1.0 - cutoff / alpha; 2], [texture, Texture::clear()])
            }
            (AlphaMode::Mask, _) => mixed(f64::from(alpha >= cutoff), None, [Texture::clear(), texture]),
            (AlphaMode::Blend, holes) => {
                let texture = mixed(alpha, None, [Texture::clear(), texture]);
                holes.map_or(texture.clone(), |holes| {
                    Texture::blend(holes.into(), [0.0, 1.0], [texture, Texture::clear()])
                })
            }
        };
        Ok(Material { texture: Arc::new(texture), interior, uv_set, has_alpha: mode != AlphaMode::Opaque })
    }
}

/// The second has the share `factor`, times the red of a map.
fn mixed(factor: f64, map: Option<&TextureMap>, [first, second]: [Texture; 2]) -> Texture {
    let weight = match map {
        _ if factor == 0.0 => return first,
        None if factor == 1.0 => return second,
        None => Pigment::plain(Rgbft::opaque(Rgb::splat(factor))),
        Some(map) => map.numbers().weighted([factor, 0.0, 0.0]),
    };
    Texture::blend(weight.into(), [0.0, 1.0], [first, second])
}
