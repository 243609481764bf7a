//! A model for each object, and the physical materials against Mitsuba's.

use crate::support::{assert_near, assert_within, mean, messages, refusal, render};

const START: &str =
    "#version 3.7; global_settings { assumed_gamma 1 } #default { finish { ambient 0 diffuse 1 } }";

/// Left, top, right and bottom in a picture of 16 x 16.
const REGIONS: [[u32; 4]; 3] = [[4, 2, 12, 6], [4, 6, 12, 10], [4, 10, 12, 15]];
/// Their means from Mitsuba 3's `scalar_rgb` at 8192 samples, as `xtask/mitsuba/materials.py` prints them.
const MITSUBA: [(&str, [[f64; 3]; 3]); 7] = [
    ("lambert", [[0.5935, 0.2968, 0.0742], [0.2546, 0.1273, 0.0318], [0.1634, 0.0825, 0.0218]]),
    ("conductor gold", [[1.4058, 1.1672, 0.4908], [0.1933, 0.1604, 0.0649], [0.193, 0.1612, 0.0708]]),
    (
        "conductor gold alpha 0.3",
        [[1.0193, 0.8467, 0.3574], [0.2194, 0.1821, 0.0743], [0.1642, 0.1369, 0.0589]],
    ),
    ("dielectric", [[0.2684, 0.2684, 0.2684], [0.2, 0.2, 0.2], [0.2157, 0.2157, 0.2157]]),
    ("dielectric alpha 0.3", [[0.2166, 0.2166, 0.2166], [0.1783, 0.1783, 0.1783], [0.2215, 0.2215, 0.2215]]),
    ("plastic", [[0.633, 0.354, 0.1448], [0.2387, 0.1234, 0.0369], [0.1648, 0.0898, 0.0336]]),
    ("plastic alpha 0.3", [[0.4324, 0.2445, 0.1036], [0.1705, 0.0901, 0.0298], [0.1131, 0.0621, 0.0239]]),
];

fn ball(texture: &str) -> String {
    format!("{START} camera {{ location -4 * z right x angle 30 }} sphere {{ 0, 1 {texture} }}")
}

fn lit_ball(finish: &str) -> String {
    ball(&format!("pigment {{ rgb <1, 0.5, 0.2> }} finish {{ {finish} }}")) + "light_source { <2, 3, -6>, 1 }"
}

#[test]
fn each_physical_material_agrees_with_mitsuba() {
    let lights =
        "background { rgb 0.2 } sphere { <0, 4, -1>, 2 pigment { rgb 4 } finish { diffuse 0 emission 1 } }";
    for (model, means) in MITSUBA {
        let pigment = if model.starts_with("dielectric") { "" } else { "pigment { rgb <0.8, 0.4, 0.1> }" };
        let text = ball(&format!("{pigment} finish {{ model {model} }}")) + lights;
        let picture = render(&text, "size=16x16 method=path samples=1024");
        for (region, expected) in REGIONS.into_iter().zip(means) {
            assert_within(mean(&picture, region), expected, 0.025, &format!("{model} in {region:?}"));
        }
    }
}

#[test]
fn a_finish_s_own_model_is_that_of_the_setting() {
    for (finish, changes) in [
        ("model ggx alpha 0.2 f0 0.5", "model=ggx roughness=0.2 f0=0.5 specular=1"),
        (
            "model ward f0 rgb 0.3 alpha 0.2 alpha_y 0.4",
            "model=ward f0=0.3 roughness=0.2 roughness-y=0.4 specular=1",
        ),
        ("model cook_torrance ambient 0 alpha 0.3", "model=cook-torrance roughness=0.3 specular=1"),
        (
            "model phong exponent 12 specular 0.5 normalized",
            "model=phong exponent=12 specular=0.5 normalized",
        ),
        ("model blinn_phong exponent 30", "model=blinn-phong exponent=30 specular=0.4"),
        ("model oren_nayar diffuse 1 sigma 25", "model=oren-nayar sigma=25"),
    ] {
        let own = render(&lit_ball(finish), "");
        assert_eq!(own.rgba(), render(&lit_ball(""), changes).rgba(), "{finish}");
        assert_ne!(own.rgba(), render(&lit_ball(""), "").rgba(), "{finish}");
    }
}

#[test]
fn the_setting_overrides_every_finish_s_own_model() {
    for finish in
        ["model ggx alpha 0.2", "model conductor gold", "model dielectric", "model plastic alpha 0.1"]
    {
        assert_eq!(
            render(&lit_ball(finish), "model=lambert").rgba(),
            render(&lit_ball(""), "").rgba(),
            "{finish}"
        );
    }
}

#[test]
fn the_names_of_models_and_parameters_are_free_for_a_scene_s_own_use() {
    let declared =
        "#declare model = 0.3; #declare eta = 0.2; #declare k = 3; #declare gold = 1; #declare ggx = 1;";
    let named = format!("{declared} {}", lit_ball("model conductor eta eta k k alpha model * gold * ggx"));
    assert_eq!(
        render(&named, "").rgba(),
        render(&lit_ball("model conductor eta 0.2 k 3 alpha 0.3"), "").rgba()
    );
}

#[test]
fn a_wrong_model_or_parameter_is_told_with_what_to_write() {
    for (finish, words) in [
        ("model gxx", "did you mean `ggx`?"),
        ("model cook-torrance", "did you mean `cook_torrance`?"),
        ("model gold", "write `model conductor gold`"),
        ("model ggx sigma 20", "it belongs after `model oren_nayar`"),
        ("model conductor eta 0.2", "needs both `eta` and `k`"),
        ("model plastic alpha -1", "`alpha` must be from 0 to 2"),
    ] {
        let said = refusal(&lit_ball(finish));
        assert!(said.contains(words), "{said}");
    }
}

/// Head-on, a conductor reflects ((η − 1)² + k²) / ((η + 1)² + k²).
#[test]
fn whitted_s_method_mirrors_a_conductor_by_fresnel_s_equations() {
    let text = ball("finish { model conductor eta <1, 2, 3> k 2 }") + "background { rgb 1 }";
    assert_near(render(&text, "size=3x3").color(1, 1), [0.5, 5.0 / 13.0, 0.4], 1e-5);
}

#[test]
fn rough_glass_is_blurred_by_glossy_and_otherwise_says_so() {
    // Straight through a slab, the camera sees only a small white disc.
    let slab = |texture: &str| {
        format!(
            "{START} camera {{ location -4 * z angle 0.1 }} box {{ <-9, -9, 0>, <9, 9, 1> {texture} }}
             disc {{ 9 * z, z, 0.1 pigment {{ rgb 1 }} finish {{ emission 1 }} }}"
        )
    };
    let level = |text: &str, changes| mean(&render(text, changes), [0, 0, 32, 24])[0];
    let (own, written) =
        (slab("finish { model dielectric alpha 0.3 }"), slab("pigment { rgbt 1 } interior { ior 1.5 }"));
    assert!((level(&own, "depth=3") - 0.96 * 0.96).abs() < 1e-4 && level(&own, "glossy samples=4") < 0.05);
    assert!(level(&written, "model=ggx") == 1.0 && level(&written, "model=ggx glossy samples=4") < 0.05);
    assert!(messages(&render(&own, "")).contains("but not its reflections"));
    assert_eq!(messages(&render(&own, "method=path samples=1")), "");
}
