use super::*;
use crate::math::{PI, sin_cos};
use crate::sampling::Sampler;
use crate::scene::{Finish, Settings};

fn response_with(settings: &str, at: &Directions) -> f64 {
    let mut all = Settings::default();
    settings
        .split(' ')
        .filter_map(|pair| pair.split_once('='))
        .for_each(|(name, value)| all.set(name, value).unwrap());
    let finish = Finish::default();
    response(&all.models, &Material::new(Rgb::WHITE, 1.0, &finish, 1.0, &all.models), at).grey()
}

fn tilted(degrees: f64) -> Vec3 {
    let (sin, cos) = sin_cos(degrees.to_radians());
    Vec3::new(sin, 0.0, cos)
}

#[test]
fn gives_the_tabled_values_with_the_light_at_45_and_the_eye_at_30_degrees() {
    let at = Directions { normal: Vec3::Z, light: tilted(45.0), view: tilted(-30.0) };
    let to_brdf = 1.0 / (PI * at.n_dot_l());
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
        let value = response_with(settings, &at) * scale;
        assert!((value - expected).abs() < 1e-6, "{settings}: {value}");
    }
}

#[test]
fn physically_based_models_are_reciprocal() {
    let mut random = Sampler::new(1, 0, 0);
    for model in [
        "lambert",
        "cook-torrance",
        "cook-torrance fresnel=exact",
        "ggx",
        "ward",
        "oren-nayar",
        "phong",
        "blinn-phong",
    ] {
        let settings = format!("model={model} specular=1 roughness=0.4 roughness-y=0.2 normalized=on");
        for _ in 0..100 {
            let mut above = || (random.next_2d() - 0.5).extend(0.02 + random.next()).normalize();
            let (a, b) = (above(), above());
            let brdf = |light: Vec3, view| {
                response_with(&settings, &Directions { normal: Vec3::Z, light, view }) / light.z
            };
            assert!((brdf(a, b) / brdf(b, a) - 1.0).abs() < 1e-5, "{model}");
        }
    }
}

#[test]
fn microfacet_distributions_cover_the_surface_once() {
    for model in ["cook-torrance", "ggx"] {
        let settings = format!("model={model} specular=1 roughness=0.2 factor=d");
        let ring = |step: u32| {
            let half = tilted((f64::from(step) + 0.5) * 0.1);
            let distribution =
                response_with(&settings, &Directions { normal: Vec3::Z, light: half, view: half });
            distribution * half.z * 2.0 * PI * half.x * 0.1f64.to_radians()
        };
        assert!(((0..900).map(ring).sum::<f64>() - 1.0).abs() < 1e-3, "{model}");
    }
}
