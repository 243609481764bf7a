//! Builds the BSDF at a hit from the texture's layers. From the top down, each layer adds its lobes and passes some
//! light on. What is left under the last one is refracted.

use smallvec::SmallVec;

use super::lobe::{Bxdf, Sample, ShadingPoint};
use super::specular::Mirror;
use super::{
    Band, Bsdf, BsdfSample, Convention, Layer, Material, Place, RayKind, RelativeIndex, Transparency, povray,
};
use crate::field::Probe;
use crate::math::{Rgb, Rgbft, Vec3, reflect, renormalized};
use crate::sampling::Sampler;
use crate::scene::{self, Settings};
use crate::stage::{Boundary, Stage, SurfacePoint, Volumes};

/// A material for each of the stage's finishes.
#[derive(Debug)]
pub struct Materials {
    list: Vec<Material>,
    pub convention: Convention,
    pub has_subsurface: bool,
    /// Layers that get less light than this are left out.
    cutoff: f64,
}

/// A ray's arrival at a surface.
#[derive(Clone, Copy)]
struct Arrival<'a, 's> {
    stage: &'s Stage,
    hit: &'a SurfacePoint,
    volumes: &'a Volumes,
    band: Option<Band>,
}

impl Materials {
    pub fn new(stage: &Stage, settings: &Settings, convention: Convention, cutoff: f64) -> Materials {
        let compile = |finish| Material::new(finish, settings, &stage.globals, convention);
        let list: Vec<Material> = stage.finishes.all().iter().map(compile).collect();
        Materials {
            has_subsurface: list.iter().any(|material| material.mean_path.is_some()),
            list,
            convention,
            cutoff,
        }
    }

    pub fn all(&self) -> &[Material] {
        &self.list
    }

    /// The material of a layer of a part's texture.
    #[inline(always)]
    pub fn of(&self, stage: &Stage, part: u32, layer: &scene::Layer) -> &Material {
        &self.list[stage.finish_number(part, layer)]
    }

    /// Makes an empty BSDF that of the hit, for a ray that is in these volumes and carries this part of the spectrum.
    #[inline(always)]
    pub fn add_lobes<'a>(
        &'a self,
        bsdf: &mut Bsdf<'a>,
        stage: &Stage,
        hit: &SurfacePoint,
        (volumes, band): (&Volumes, Option<Band>),
        sampler: &mut Sampler,
    ) {
        let arrival = Arrival { stage, hit, volumes, band };
        match stage.appearance(hit.part).plain_layer() {
            // Compiled for one layer and no pattern, this is a few instructions.
            Some(layer) => self.add_stack(bsdf, &arrival, sampler, 1.0, std::slice::from_ref(layer), None),
            None => stage.stacks(hit, &mut |share, layers, probe| {
                self.add_stack(bsdf, &arrival, sampler, share, layers, Some(probe))
            }),
        }
        if self.convention == Convention::Physical {
            bsdf.conserve_energy();
        }
    }

    /// Adds one stack of layers, which is `share` of the texture. Layers that are the same everywhere need no `probe`.
    #[inline(always)]
    fn add_stack<'a>(
        &'a self,
        bsdf: &mut Bsdf<'a>,
        arrival: &Arrival,
        sampler: &mut Sampler,
        share: f64,
        layers: &[scene::Layer],
        probe: Option<&Probe>,
    ) {
        let (top, first_mirror, mut passed) = (bsdf.layers.len(), bsdf.specular.len(), Rgb::WHITE);
        let mut top_facet = None;
        for layer in layers.iter().rev() {
            let material = self.of(arrival.stage, arrival.hit.part, layer);
            let at = shading_point(bsdf, arrival, sampler, material, layer, probe);
            let is_glass = matches!(material.transparency, Transparency::Glass | Transparency::RoughGlass);
            if is_glass {
                passed *= bsdf.boundary_at(arrival).fade;
            }
            let mut own = Layer {
                material,
                at,
                share: passed * share,
                lobes: &material.lobes,
                diffuse_lobes: material.diffuse_lobes,
            };
            if is_glass && at.eta == 1.0 {
                // Between equal indices, rough glass is as good as absent.
                (own.lobes, own.diffuse_lobes) = (&[], 0);
            } else if at.opacity == 0.0 {
                own.keep_glossy();
            }

            let is_opaque =
                at.pigment.is_opaque() || material.transparency == Transparency::RoughGlass && at.eta != 1.0;
            let mirror = material.mirror.as_ref().filter(|mirror| !(is_opaque && mirror.is_black()));
            bsdf.layers.push(own);
            if is_opaque && mirror.is_none() {
                return;
            }
            // Read back, so that an opaque layer is written straight to its place.
            let at = bsdf.layers[bsdf.layers.len() - 1].at;
            let normal = material
                .blur
                .map_or(at.normal, |blur| blur.tilt(at.normal, bsdf.wo, sampler.next_2d().extend(0.0)));
            let facet = ShadingPoint { normal, ..at };
            let mirrored = mirror.map_or(Rgb::BLACK, |mirror| {
                // POV-Ray's layers do not dim the mirrors below them.
                let share = if let Mirror::Povray(_) = mirror { Rgb::splat(share) } else { passed * share };
                bsdf.add_mirror(arrival, material, mirror, &facet, share, passed.grey().abs())
            });
            passed *= at.pigment.transmission();
            if material.finish.conserve_energy || matches!(mirror, Some(Mirror::Fresnel(_))) {
                passed *= mirrored.map(|mirrored| (1.0 - mirrored).min(1.0));
            }
            if is_opaque || passed.grey().abs() <= self.cutoff {
                return;
            }
            top_facet.get_or_insert(facet);
        }
        if let Some(facet) = top_facet {
            bsdf.add_refraction(arrival, bsdf.layers[top].material, &facet, share, passed, first_mirror);
        }
    }
}

#[inline(always)]
fn shading_point(
    bsdf: &mut Bsdf,
    arrival: &Arrival,
    sampler: &mut Sampler,
    material: &Material,
    layer: &scene::Layer,
    probe: Option<&Probe>,
) -> ShadingPoint {
    let Arrival { stage, hit, .. } = *arrival;
    let pigment =
        material.filter(match (layer.pigment.quick_color.filter(|_| material.uses_quick_color), probe) {
            (Some(quick), _) => Rgbft::opaque(quick),
            (None, Some(probe)) => layer.pigment.at(probe),
            (None, None) => layer.pigment.color,
        });
    // Before POV-Ray 3.7, a filter counted for less the darker it was.
    let is_old = pigment.filter != 0.0 && stage.globals.old_transparency;
    let filtered = pigment.filter * if is_old { pigment.rgb.max_channel() } else { 1.0 };
    let normal = match (&layer.normal, probe) {
        (Some(bumps), Some(probe)) if material.has_bumps => bumps.perturb(hit.normal, probe),
        _ => hit.normal,
    };
    let [_, roughness, metallic] = match (&material.roughness_map, probe) {
        (Some(map), Some(probe)) => map.at(probe).rgb.to_f32(),
        _ => [1.0; 3],
    };
    ShadingPoint {
        normal,
        roughness,
        metallic,
        pigment,
        opacity: 1.0 - filtered - pigment.transmit,
        ior: stage.volume_of(hit.part).ior,
        eta: match material.index {
            RelativeIndex::Unused => 1.0,
            RelativeIndex::Physical => bsdf.boundary_at(arrival).eta,
            RelativeIndex::Povray => stage.povray_relative_index(arrival.volumes, hit),
        },
        film: material.film.as_ref().map_or(0.0, |film| film.thickness(hit.point, &stage.globals.noise)),
        grain: if material.has_grain { sampler.next() } else { 0.0 },
        place: material.program.as_ref().map_or(Place::default(), |program| program.place(stage, hit)),
    }
}

impl<'a> Bsdf<'a> {
    /// That of a black surface.
    #[inline(always)]
    pub fn empty(hit: &SurfacePoint) -> Bsdf<'a> {
        let (layers, specular) = (SmallVec::new(), SmallVec::new());
        Bsdf {
            wo: -hit.direction,
            true_normal: hit.true_normal,
            layers,
            specular,
            boundary: None,
            scale: 1.0,
        }
    }

    #[inline(never)]
    fn boundary_at(&mut self, arrival: &Arrival) -> &Boundary {
        self.boundary.get_or_insert_with(|| arrival.stage.boundary(arrival.volumes, arrival.hit))
    }

    /// Returns the share of light that the mirror takes.
    #[inline(never)]
    fn add_mirror(
        &mut self,
        arrival: &Arrival,
        material: &Material,
        mirror: &Mirror,
        at: &ShadingPoint,
        share: Rgb,
        layer_importance: f64,
    ) -> Rgb {
        let Some(mut sample) = mirror.sample(at, self.wo, Vec3::ZERO) else { return Rgb::BLACK };
        if material.finish.uses_alpha {
            sample.weight *= at.opacity;
        }
        let wi = above_surface(arrival.hit, at.normal, sample.wi);
        let film = material.film.as_ref().map_or(Rgb::WHITE, |film| film.tint(at, self.wo, wi));
        let (importance, exponent) = match mirror {
            Mirror::Fresnel(_) => (sample.weight.max_channel(), 1.0),
            Mirror::Povray(own) => {
                (povray::importance(own, at, at.normal.dot(self.wo).abs()), 1.0 / own.exponent)
            }
        };
        self.specular.push(BsdfSample {
            importance: importance * layer_importance,
            exponent: exponent as f32,
            ..BsdfSample::new(Sample { wi, weight: sample.weight * film * share, ..sample }, RayKind::Mirror)
        });
        sample.weight
    }

    /// Adds a ray for the light that `passed` all the layers, or one for each band where there is dispersion.
    #[inline(never)]
    fn add_refraction(
        &mut self,
        arrival: &Arrival,
        top: &Material,
        at: &ShadingPoint,
        share: f64,
        passed: Rgb,
        first_mirror: usize,
    ) {
        let Some(refraction) = top.refraction else { return };
        let (hit, volume) = (arrival.hit, arrival.stage.volume_of(arrival.hit.part));
        let Boundary { eta, dispersion, fade, .. } = *self.boundary_at(arrival);
        let fade = if top.transparency == Transparency::Pigment { fade } else { Rgb::WHITE };
        let (reaching, importance) = (fade * (volume.refraction * share), passed.abs().max_channel());
        let mut add = |band: Option<Band>, color: Rgb, is_alone: bool| {
            let eta = band.map_or(eta, |band| eta / band.bending(dispersion));
            let unbent = Sample { wi: hit.direction, weight: Rgb::WHITE, pdf: None, radiance_scale: 1.0 };
            let (sample, kind) = match eta == 1.0 && !arrival.stage.globals.surfaces_only {
                true => (Some(unbent), RayKind::Straight),
                false => {
                    (refraction.sample(&ShadingPoint { eta, ..*at }, self.wo, Vec3::ZERO), RayKind::Refracted)
                }
            };
            let ray = match sample {
                Some(sample) => {
                    BsdfSample::new(Sample { weight: sample.weight * color * passed, ..sample }, kind)
                }
                None => {
                    // Total internal reflection: all the light is mirrored, in place of the finish's share of it.
                    let wi = above_surface(hit, at.normal, reflect(hit.direction, at.normal));
                    let mut index = 0;
                    self.specular.retain(|mirror| {
                        index += 1;
                        !(is_alone && index > first_mirror && mirror.wi == wi)
                    });
                    BsdfSample::new(Sample { wi, weight: color, ..unbent }, RayKind::Mirror)
                }
            };
            self.specular.push(BsdfSample { importance, band, ..ray });
        };
        if dispersion == 1.0 || arrival.band.is_some() {
            return add(arrival.band, reaching, true);
        }
        let count = volume.interior.dispersion_samples.clamp(2, 1000) as u16;
        (0..count)
            .map(|index| Band { index, count })
            .for_each(|band| add(Some(band), reaching * band.color(), false));
    }
}

/// Keeps a direction that was mirrored about a bumped normal from pointing into the surface.
#[inline]
fn above_surface(hit: &SurfacePoint, normal: Vec3, mirrored: Vec3) -> Vec3 {
    let direction = match () {
        _ if mirrored.dot(hit.normal) >= 0.0 => mirrored,
        _ if hit.direction.dot(normal) > 0.0 => reflect(hit.direction, hit.normal),
        _ => reflect(mirrored, hit.normal),
    };
    renormalized(direction)
}
