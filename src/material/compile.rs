//! From a finish and the settings to a material. Every choice of model is made here, once.

use std::sync::Arc;

use super::blinn_phong::BlinnPhong;
use super::cook_torrance::CookTorrance;
use super::dielectric::RoughDielectric;
use super::fresnel::{Fresnel, HeadOn};
use super::ggx::{Ggx, Microfacets};
use super::lambert::Lambert;
use super::metallic_roughness::{Base, MetallicRoughness};
use super::oren_nayar::OrenNayar;
use super::phong::Phong;
use super::plastic::PlasticBase;
use super::povray::{Attenuated, Attenuation, Brilliant, Grain, Highlight, Iridescent, ThinFilm, Tint};
use super::program::Program;
use super::specular::{Blur, Mirror, Refraction};
use super::ward::Ward;
use super::wrappers::{HemisphereSampled, OneFactor, Translucent};
use super::{Bxdf, Lobe, Material, RelativeIndex, Transparency, quality, vrml97};
use crate::math::{Rgb, atan, max, min, saturate, square};
use crate::scene::settings::{FresnelForm, Method, MicrofacetFactor, Model, Models, View};
use crate::scene::{Finish, Globals, OwnModel, Parameters, Settings, Substance};
use crate::term::Term;

/// What a finish's numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// What they mean in POV-Ray.
    Povray,
    /// The same, but with bounced light in place of `ambient`.
    PovrayRadiosity,
    /// A BSDF that passes on no more light than it receives.
    Physical,
}

/// A model's lobes.
struct Lobes {
    diffuse: Option<Lobe>,
    glossy: Vec<Lobe>,
}

impl Material {
    pub fn new(
        finish: &Arc<Finish>,
        settings: &Settings,
        globals: &Globals,
        convention: Convention,
    ) -> Material {
        let (models, is_physical) = (&settings.models, convention == Convention::Physical);
        // The `model` setting takes the place of the finish's own model, and of that model's parameters.
        let own = finish.model.as_deref().filter(|_| models.model == Model::AsWritten);
        let model = own.map_or(models.model.built_in(), OwnModel::model);
        let shader = globals.shader.as_ref().or(own.and_then(OwnModel::shader));
        let program =
            shader.map(|shader| Program::new(shader, models.paint_negative, &globals.function_error));
        let substance = own.and_then(OwnModel::substance);
        let given = overridden(own.map(|own| own.parameters).unwrap_or_default(), models);
        let k_d = models.diffuse.unwrap_or(finish.diffuse);
        let diffuse = |k_d: f64| diffuse_lobe(model, finish, &given, k_d);
        let microfacets = given
            .alpha
            .filter(|alpha| *alpha > 0.0)
            .map(|alpha| Microfacets { alpha, distribution: given.distribution });

        let Lobes { diffuse: front, mut glossy } = match (&program, substance) {
            (Some(program), _) => program_lobes(program, settings, globals),
            (_, Some(substance)) => substance_lobes(substance, finish, &given, k_d, microfacets),
            _ => Lobes {
                diffuse: diffuse(k_d),
                glossy: highlights(model, finish, &given, models, own.is_some()),
            },
        };
        let back = diffuse(finish.diffuse_back).filter(|_| substance.is_none() && program.is_none());
        let is_rough_glass = substance == Some(Substance::Dielectric) && microfacets.is_some();
        let is_lit_behind = back.is_some() || is_rough_glass;
        glossy.extend(back.map(|lobe| Translucent(lobe.into()).into()));
        let has_grain = finish.crand > 0.0 && !is_physical && (front.is_some() || !glossy.is_empty());
        glossy.extend(has_grain.then(|| Grain(finish.crand).into()));
        let film = finish.iridescence.map(|film| ThinFilm { film, wavelengths: globals.irid_wavelengths });
        let factor = models.factor.filter(|_| model != Model::AsWritten || substance.is_some());
        let front = front.filter(|_| factor.is_none());
        // Other models have their own Fresnel factor, or none.
        let is_povrays = model == Model::AsWritten && substance.is_none() && program.is_none();
        let fresnel = if is_povrays { finish.fresnel } else { 0.0 };
        let is_translucent = is_povrays && globals.subsurface.is_some() && settings.picture.quality >= 9;
        let mean_path = finish
            .translucency
            .filter(|_| is_translucent)
            .map(|length| length.abs() / globals.mm_per_unit.abs());
        let wrapped = |mut lobe: Lobe| {
            lobe = super::mistakes::with_other_highlight(lobe, &settings.mistakes);
            let term = lobe.term();
            if let (Some(factor), Lobe::Ggx(_) | Lobe::CookTorrance(_)) = (factor, &lobe) {
                lobe = OneFactor(lobe.into(), symbol_of(factor)).into();
            }
            let fresnel = if term == Term::Diffuse && mean_path.is_some() { 1.0 } else { fresnel };
            for attenuation in attenuations(term, fresnel, finish.uses_alpha) {
                lobe = Attenuated(lobe.into(), attenuation, term).into();
            }
            if let Some(film) = film {
                lobe = Iridescent(lobe.into(), film, term).into();
            }
            if settings.transport.method == Method::Path && !settings.transport.brdf_sampling {
                let hemispheres = if is_lit_behind { 2.0 } else { 1.0 };
                let spread = settings.transport.hemisphere;
                lobe = HemisphereSampled { term, lobe: lobe.into(), spread, hemispheres }.into();
            }
            lobe
        };

        // Whitted's method follows no rough lobe, so a rough substance has a mirror there too.
        let is_followed =
            is_physical && (microfacets.is_some() || substance == Some(Substance::MetallicRoughness));
        let reflection = &finish.reflection;
        let mirror = match substance {
            Some(substance) => (!is_followed).then(|| Mirror::Fresnel(fresnel_of(substance, finish, &given))),
            None => {
                (!reflection.is_none() || globals.surfaces_only).then(|| Mirror::Povray(reflection.clone()))
            }
        };
        let blur = match substance {
            Some(_) => microfacets.map(Blur::Ggx),
            None if model == Model::Ggx => Some(Blur::Ggx(Microfacets {
                alpha: roughness(finish, &given),
                distribution: given.distribution,
            })),
            None => Some(Blur::Beckmann(roughness(finish, &given))),
        };
        let has_base = matches!(substance, None | Some(Substance::Plastic | Substance::MetallicRoughness));
        let has_ambient = convention == Convention::Povray
            && models.model != Model::Vrml97
            && has_base
            && !finish.ambient.is_black();
        let material = Material {
            finish: finish.clone(),
            diffuse_lobes: usize::from(front.is_some()),
            lobes: front.into_iter().chain(glossy).map(wrapped).collect(),
            is_lit_behind,
            is_never_scaled: substance.is_some_and(|it| it != Substance::MetallicRoughness)
                || program.is_some(),
            program,
            diffuse: if has_base { k_d } else { 0.0 },
            mean_path,
            ambient: has_ambient.then_some([finish.ambient, globals.ambient_light]),
            emission: if is_physical {
                finish.physical_emission(globals.ambient_light)
            } else {
                finish.emission
            },
            mirror,
            refraction: Some(Refraction {
                scales_radiance: is_physical,
                is_inverted: settings.mistakes.inverted_ior,
            }),
            blur: blur.filter(|_| settings.transport.glossy),
            transparency: match substance {
                Some(Substance::Dielectric) if is_followed => Transparency::RoughGlass,
                Some(Substance::Dielectric) => Transparency::Glass,
                Some(Substance::Conductor) => Transparency::Opaque,
                _ => Transparency::Pigment,
            },
            index: match substance {
                Some(Substance::Dielectric) => RelativeIndex::Physical,
                Some(_) => RelativeIndex::Unused,
                None if !reflection.fresnel && fresnel == 0.0 && mean_path.is_none() => RelativeIndex::Unused,
                None if is_physical => RelativeIndex::Physical,
                None => RelativeIndex::Povray,
            },
            fresnel: if is_physical { 0.0 } else { fresnel },
            film,
            roughness_map: own.and_then(|own| Some(own.roughness_map.as_ref()?.0.clone())),
            has_grain,
            uses_quick_color: false,
            has_bumps: true,
        };
        quality::at_quality(super::mistakes::mistaken(material, &settings.mistakes), settings.picture.quality)
    }
}

fn attenuations(term: Term, fresnel: f64, uses_alpha: bool) -> impl Iterator<Item = Attenuation> {
    let is_highlight = matches!(term, Term::Phong | Term::Specular);
    let by_angle =
        if is_highlight { Attenuation::Reflected(fresnel) } else { Attenuation::Transmitted(fresnel) };
    let by_opacity = (is_highlight && uses_alpha).then_some(Attenuation::Opacity);
    (fresnel != 0.0).then_some(by_angle).into_iter().chain(by_opacity)
}

/// A user's BRDF is one lobe, unless something must know which part of it is diffuse.
fn program_lobes(program: &Program, settings: &Settings, globals: &Globals) -> Lobes {
    let stores_light = match settings.transport.method {
        Method::Whitted => globals.radiosity.is_some() || globals.photons.is_some(),
        method => !matches!(method, Method::Path | Method::Zbuffer),
    };
    if !stores_light && !matches!(settings.views.view, View::Diffuse | View::Specular) {
        return Lobes { diffuse: None, glossy: vec![program.clone().into()] };
    }
    let [diffuse, rest] = program.parts();
    Lobes { diffuse: Some(diffuse.into()), glossy: vec![rest.into()] }
}

/// A setting takes the place of the parameter of its name.
fn overridden(own: Parameters, models: &Models) -> Parameters {
    Parameters {
        alpha: models.roughness.or(own.alpha),
        alpha_y: models.roughness_y.or(own.alpha_y),
        exponent: models.exponent.or(own.exponent),
        sigma: models.sigma.or(own.sigma),
        f0: models.f0.or(own.f0),
        is_normalized: models.normalized || own.is_normalized,
        ..own
    }
}

/// 1 / `roughness`, or 4 · `phong_size` if `phong` is the stronger.
fn blinn_exponent(finish: &Finish) -> f64 {
    if finish.phong > finish.specular { 4.0 * finish.phong_size } else { finish.specular_exponent }
}

/// Unless it is given, the roughness whose highlight is like the finish's: √(2 / (n + 2)).
fn roughness(finish: &Finish, given: &Parameters) -> f64 {
    given
        .alpha
        .map_or_else(|| max((2.0 / (blinn_exponent(finish) + 2.0)).sqrt(), 0.01), |alpha| max(alpha, 0.001))
}

fn diffuse_lobe(model: Model, finish: &Finish, given: &Parameters, k_d: f64) -> Option<Lobe> {
    (k_d != 0.0).then(|| match model {
        Model::OrenNayar => {
            OrenNayar::new(k_d, given.sigma.map_or_else(|| atan(roughness(finish, given)), f64::to_radians))
                .into()
        }
        Model::AsWritten if finish.brilliance != 1.0 => {
            Brilliant { k_d, brilliance: finish.brilliance }.into()
        }
        _ => Lambert { k_d }.into(),
    })
}

/// A model that the finish names itself has a highlight even without `phong` or `specular`.
fn highlights(model: Model, finish: &Finish, given: &Parameters, models: &Models, is_own: bool) -> Vec<Lobe> {
    let written = finish.phong + finish.specular;
    let is_microfacet = matches!(model, Model::CookTorrance | Model::Ggx | Model::Ward);
    let k_s = models.specular.unwrap_or(match () {
        _ if is_own && written == 0.0 => {
            if is_microfacet {
                1.0
            } else {
                0.4
            }
        }
        _ if is_microfacet && !is_own => f64::from(written > 0.0),
        _ => written,
    });
    let tint = models.specular_color.map_or(Tint::Pigment(finish.metallic), Tint::Given);
    let (highlight, is_normalized) = (Highlight { symbol: "k_s", strength: k_s, tint }, given.is_normalized);
    let (n, alpha) = (given.exponent.unwrap_or(blinn_exponent(finish)), roughness(finish, given));
    let f0 = given.f0.map_or(HeadOn::OfSurface { metallic: finish.metallic }, HeadOn::Given);
    let fresnel = match models.fresnel {
        _ if given.eta.is_some() && given.f0.is_none() => Fresnel::Coat(given.index()),
        FresnelForm::Schlick => Fresnel::Schlick(f0),
        FresnelForm::Exact => Fresnel::Exact(f0),
    };
    vec![match model {
        Model::AsWritten => return written_highlights(finish),
        Model::Lambert | Model::OrenNayar => return vec![],
        _ if k_s == 0.0 => return vec![],
        Model::Phong => Phong { highlight, n: given.exponent.unwrap_or(n / 4.0), is_normalized }.into(),
        Model::BlinnPhong => BlinnPhong { highlight, n, is_normalized }.into(),
        Model::Vrml97 => {
            BlinnPhong { highlight, n: min(n, vrml97::MOST_EXPONENT), is_normalized: false }.into()
        }
        Model::CookTorrance => CookTorrance { k_s, m: alpha, fresnel }.into(),
        Model::Ggx => {
            Ggx { k_s, microfacets: Microfacets { alpha, distribution: given.distribution }, fresnel }.into()
        }
        Model::Ward => {
            Ward { k_s, f0, alpha_x: alpha, alpha_y: max(given.alpha_y.unwrap_or(alpha), 0.001) }.into()
        }
    }]
}

fn written_highlights(finish: &Finish) -> Vec<Lobe> {
    let tint = if finish.metallic == 0.0 { Tint::Given(Rgb::WHITE) } else { Tint::Metallic(finish.metallic) };
    let highlight = |symbol, strength: f64| (strength != 0.0).then_some(Highlight { symbol, strength, tint });
    let phong = highlight("k_p", finish.phong)
        .map(|highlight| Phong { highlight, n: finish.phong_size, is_normalized: false }.into());
    let specular = highlight("k_s", finish.specular)
        .map(|highlight| BlinnPhong { highlight, n: finish.specular_exponent, is_normalized: false }.into());
    phong.into_iter().chain(specular).collect()
}

fn metallic_roughness(finish: &Finish, given: &Parameters) -> MetallicRoughness {
    let plastic_f0 = given.f0.map_or(square((given.index() - 1.0) / (given.index() + 1.0)), Rgb::grey);
    MetallicRoughness { alpha: given.alpha.unwrap_or(0.0), metallic: saturate(finish.metallic), plastic_f0 }
}

fn fresnel_of(substance: Substance, finish: &Finish, given: &Parameters) -> Fresnel {
    match (substance, given.eta.zip(given.k)) {
        (Substance::Conductor, Some((eta, k))) => Fresnel::Conductor { eta, k, is_tinted: given.is_tinted },
        (Substance::Conductor, None) => {
            Fresnel::Schlick(given.f0.map_or(HeadOn::OfSurface { metallic: 1.0 }, HeadOn::Given))
        }
        (Substance::Dielectric, _) => Fresnel::Dielectric,
        (Substance::Plastic, _) => Fresnel::Coat(given.index()),
        (Substance::MetallicRoughness, _) => {
            Fresnel::Schlick(HeadOn::Mixed(metallic_roughness(finish, given)))
        }
    }
}

/// Without microfacets, a substance's reflection is all in its mirror.
fn substance_lobes(
    substance: Substance,
    finish: &Finish,
    given: &Parameters,
    k_d: f64,
    microfacets: Option<Microfacets>,
) -> Lobes {
    if substance == Substance::MetallicRoughness {
        let material = metallic_roughness(finish, given);
        return Lobes { diffuse: Some(Base(material).into()), glossy: vec![material.into()] };
    }
    let glossy = microfacets.map(|microfacets| match substance {
        Substance::Dielectric => RoughDielectric { microfacets }.into(),
        _ => Ggx { k_s: 1.0, microfacets, fresnel: fresnel_of(substance, finish, given) }.into(),
    });
    let base = (substance == Substance::Plastic).then(|| PlasticBase::new(k_d, given, microfacets).into());
    Lobes { diffuse: base, glossy: glossy.into_iter().collect() }
}

fn symbol_of(factor: MicrofacetFactor) -> &'static str {
    match factor {
        MicrofacetFactor::Distribution => "D",
        MicrofacetFactor::Fresnel => "F",
        MicrofacetFactor::Geometry => "G",
    }
}
