//! What holds for every lobe. A new kind of lobe needs a line in [`EXAMPLES`], and then gets all of these.

use std::collections::HashSet;

use super::*;
use crate::math::{PI, Vec3, cos, refract, sin_cos, square};
use crate::sampling::{Sampler, chi_square};
use crate::scene::Settings;
use crate::shader::{BrdfFile, Shader};
use crate::source::Sources;
use crate::stage::Stage;

/// What a material claims, besides following its pdf.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Claim {
    Nothing,
    Reciprocal,
    /// Reciprocal, and passes on no more light than it receives.
    Physical,
}

/// A finish, and settings.
const EXAMPLES: &[(&str, &str, Claim)] = &[
    ("diffuse 1", "", Claim::Physical),
    ("diffuse 0.5, 0.5", "", Claim::Physical),
    ("brilliance 3 phong 1 phong_size 12 specular 1 roughness 0.04 metallic", "", Claim::Nothing),
    ("fresnel use_alpha specular 1 roughness 0.04", "", Claim::Nothing),
    ("crand 0.3", "", Claim::Nothing),
    ("irid { 0.3 thickness 0.2 }", "", Claim::Reciprocal),
    ("model oren_nayar sigma 30 diffuse 1", "", Claim::Physical),
    ("model phong exponent 12 normalized specular 0.4", "", Claim::Physical),
    ("model blinn_phong exponent 30 normalized", "", Claim::Reciprocal),
    ("model ward alpha 0.15 alpha_y 0.4 f0 1", "", Claim::Reciprocal),
    ("model cook_torrance alpha 0.3 f0 1 diffuse 0", "", Claim::Physical),
    ("model cook_torrance alpha 0.3", "fresnel=exact", Claim::Reciprocal),
    ("model ggx alpha 0.3 f0 1 diffuse 0", "", Claim::Physical),
    ("model ggx alpha 0.3", "factor=d", Claim::Nothing),
    ("model ggx alpha 0.3", "method=path brdf-sampling=off", Claim::Reciprocal),
    ("model conductor gold alpha 0.4", "", Claim::Physical),
    ("", "model=conductor.brdf", Claim::Physical),
    ("model dielectric alpha 0.4", "", Claim::Physical),
    ("model dielectric alpha 0.4", "method=path brdf-sampling=off", Claim::Reciprocal),
    ("model ggx alpha 0.3", "method=path brdf-sampling=off hemisphere=cosine", Claim::Reciprocal),
    ("model dielectric alpha 0.4", "method=path brdf-sampling=off hemisphere=cosine", Claim::Reciprocal),
    ("model plastic diffuse 1 alpha 0.3", "", Claim::Physical),
    ("model plastic diffuse 1", "", Claim::Physical),
    ("model metallic_roughness alpha 0.3 metallic 1", "", Claim::Physical),
    ("model metallic_roughness alpha 0.3 metallic 0.3", "", Claim::Reciprocal),
    ("diffuse 1", "diffuse-scale=0.5", Claim::Physical),
];

fn material(finish: &str, changes: &str) -> Material {
    let (stage, mut settings) =
        (Stage::of_text(&format!("sphere {{ 0, 1 finish {{ {finish} }} }}")), Settings::default());
    for (name, value) in changes.split(' ').filter_map(|pair| pair.split_once('=')) {
        settings.set(name, value).unwrap();
    }
    let mut globals = stage.globals.clone();
    globals.shader = settings.models.model.file().map(|name| {
        let mut sources = Sources::default();
        let bytes = std::fs::read(format!("{}/www/models/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let file = BrdfFile::new(sources.add(name, &bytes), &sources).unwrap();
        let program = crate::shader::Program::read(&file, "shader").unwrap();
        let values = settings.models.parameters.for_all(&program.parameters);
        Shader::new(program.into(), values).unwrap()
    });
    Material::new(&stage.finishes.all()[0], &settings, &globals, Convention::Povray)
}

fn white(eta: f64) -> ShadingPoint {
    ShadingPoint { film: 0.2, grain: 0.5, ..ShadingPoint::white(eta) }
}

fn tilted(degrees: f64) -> Vec3 {
    let (sin, cos) = sin_cos(degrees.to_radians());
    Vec3::new(sin, 0.0, cos)
}

/// Views from above and from a slant, the second from outside glass and from inside.
fn views() -> [(ShadingPoint, Vec3); 3] {
    let slant = Vec3::new(0.48, 0.64, 0.6);
    [(white(1.5), Vec3::Z), (white(1.5), slant), (white(1.0 / 1.5), slant)]
}

fn value(material: &Material, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
    material.lobes.iter().map(|lobe| lobe.value(at, wo, wi).grey()).sum()
}

fn each_lobe(mut visit: impl FnMut(&str, &Lobe)) {
    // Only XML scenes name Beckmann's distribution.
    let microfacets = ggx::Microfacets { alpha: 0.4, distribution: crate::scene::Distribution::Beckmann };
    visit("Beckmann's glass", &dielectric::RoughDielectric { microfacets }.into());
    for &(finish, changes, _) in EXAMPLES {
        material(finish, changes).lobes.iter().for_each(|lobe| visit(&format!("{finish} {changes}"), lobe));
    }
}

#[test]
fn the_examples_hold_every_kind_of_lobe() {
    let mut kinds = HashSet::new();
    each_lobe(|_, lobe| _ = kinds.insert(std::mem::discriminant(lobe)));
    assert_eq!(kinds.len(), lobe::KINDS);
}

#[test]
fn samples_follow_the_pdf() {
    each_lobe(|name, lobe| {
        for (at, wo) in views() {
            let pdf = |wi| if lobe.eval::<()>(&at, wo, wi).is_some() { lobe.pdf(&at, wo, wi) } else { 0.0 };
            assert!(
                chi_square::fits(|u| Some(lobe.sample(&at, wo, u)?.wi), pdf),
                "{name} from {wo}, η = {}",
                at.eta
            );
        }
    });
}

#[test]
fn a_sample_s_weight_is_the_value_over_the_pdf() {
    each_lobe(|name, lobe| {
        for (at, wo) in views() {
            for sample in
                (0..200).filter_map(|index| lobe.sample(&at, wo, Sampler::new(1, 0, index).next_3d()))
            {
                let pdf = lobe.pdf(&at, wo, sample.wi);
                let weight = lobe.value(&at, wo, sample.wi) / (PI * pdf);
                assert!((sample.pdf.unwrap() / pdf - 1.0).abs() < 1e-9, "{name}");
                assert!(sample.weight.distance(weight) <= 1e-5 * weight.distance(Rgb::BLACK), "{name}");
            }
        }
    });
}

/// Across a boundary, f(wo, wi) · η² = f(wi, wo).
#[test]
fn lobes_are_reciprocal_where_they_claim_it() {
    let mut random = Sampler::new(1, 0, 0);
    for &(finish, changes, _) in EXAMPLES.iter().filter(|example| example.2 >= Claim::Reciprocal) {
        let material = material(finish, changes);
        let eta = if material.index == RelativeIndex::Unused { 1.0 } else { 1.5 };
        for side in [1.0, -1.0].repeat(200) {
            let [a, b] = [1.0, side]
                .map(|side| (random.next_2d() - 0.5).extend(side * (0.02 + random.next())).normalize());
            let (back, scale) = match side > 0.0 {
                true => (white(eta), 1.0),
                false => (ShadingPoint { normal: -Vec3::Z, ..white(1.0 / eta) }, square(eta)),
            };
            let (there, returned) =
                (value(&material, &white(eta), a, b) / b.z.abs(), value(&material, &back, b, a) / a.z);
            assert!(
                (there * scale - returned).abs() <= 1e-4 * returned + 1e-20,
                "{finish}: {there}, {returned}"
            );
        }
    }
}

/// The share of even light that a material passes on.
fn albedo(material: &Material, at: &ShadingPoint, wo: Vec3) -> f64 {
    let samples = |lobe| {
        (0..4096).filter_map(move |index| Lobe::sample(lobe, at, wo, Sampler::sobol(1, 0, index).next_3d()))
    };
    let flux = material
        .lobes
        .iter()
        .flat_map(samples)
        .map(|sample| sample.weight.max_channel() / sample.radiance_scale);
    flux.sum::<f64>() / 4096.0
}

#[test]
fn physical_materials_gain_no_light_in_the_white_furnace() {
    for &(finish, changes, _) in EXAMPLES.iter().filter(|example| example.2 == Claim::Physical) {
        for (at, wo) in views() {
            let albedo = albedo(&material(finish, changes), &at, wo);
            assert!((0.5..1.002).contains(&albedo), "{finish} from {wo}: {albedo}");
        }
    }
}

#[test]
fn smooth_white_plastic_loses_no_light() {
    let plastic = material("model plastic diffuse 1", "");
    for (at, wo) in views() {
        let whole = albedo(&plastic, &at, wo) + plastic.mirror.as_ref().unwrap().albedo(&at, wo).grey();
        assert!((whole - 1.0).abs() < 0.005, "{whole}");
    }
}

#[test]
fn gives_the_tabled_values_with_the_light_at_45_and_the_viewer_at_30_degrees() {
    let (wi, wo) = (tilted(45.0), tilted(-30.0));
    let to_brdf = 1.0 / (PI * wi.z);
    for (settings, scale, expected) in [
        ("model=phong diffuse=0 specular=1 exponent=40", 1.0, 0.249891),
        ("model=blinn-phong diffuse=0 specular=1 exponent=40", 1.0, 0.709157),
        ("model=blinn-phong diffuse=0 specular=1 exponent=160", 1.0, 0.252913),
        ("model=cook-torrance diffuse=0 specular=1 roughness=0.2", to_brdf, 0.087989),
        ("model=ggx diffuse=0 specular=1 roughness=0.2", to_brdf, 0.065194),
        ("model=ward diffuse=0 specular=1 f0=1 roughness=0.2", to_brdf, 1.648308),
        ("model=oren-nayar diffuse=0.9 sigma=30", to_brdf, 0.221479),
        ("model=lambert diffuse=0.9", to_brdf, 0.9 / PI),
    ] {
        let value = value(&material("", settings), &white(1.0), wo, wi) * scale;
        assert!((value - expected).abs() < 1e-6, "{settings}: {value}");
    }
}

#[test]
fn microfacet_distributions_cover_the_surface_once() {
    for model in ["cook_torrance", "ggx"] {
        let d = material(&format!("model {model} alpha 0.2"), "factor=d");
        let ring = |step: u32| {
            let half = tilted((f64::from(step) + 0.5) * 0.1);
            value(&d, &white(1.0), half, half) * half.z * 2.0 * PI * half.x * 0.1f64.to_radians()
        };
        assert!(((0..900).map(ring).sum::<f64>() - 1.0).abs() < 1e-3, "{model}");
    }
}

#[test]
fn glass_reflects_four_percent_head_on_and_all_past_the_critical_angle() {
    assert!((dielectric_reflectance(1.0, 1.5) - 0.04).abs() < 1e-12);
    assert_eq!(dielectric_reflectance(cos(42f64.to_radians()), 1.0 / 1.5), 1.0);
}

#[test]
fn refraction_keeps_snells_law() {
    let bent = refract(Vec3::new(0.6, -0.8, 0.0), Vec3::Y, 1.0 / 1.5).unwrap();
    assert!((bent.x - 0.4).abs() < 1e-12 && (bent.length() - 1.0).abs() < 1e-12);
    assert_eq!(refract(Vec3::new(0.8, -0.6, 0.0), Vec3::Y, 1.5), None);
}
