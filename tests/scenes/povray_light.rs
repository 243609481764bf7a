//! Light that POV-Ray follows in its own way, and its rarer cameras. Expected values are POV-Ray 3.7's, or formulas.

use crate::support::*;

fn scene(globals: &str, rest: &str) -> String {
    format!("#version 3.7; global_settings {{ assumed_gamma 1 {globals} }} {rest}")
}

#[test]
fn an_interior_dims_a_shadow_ray_only_as_far_as_its_last_surface() {
    let room =
        "light_source { -5 * z, 1 } plane { z, 5 hollow pigment { rgb 1 } finish { diffuse 1 ambient 0 } }
        sphere { 0, 10 hollow pigment { rgbt 1 } interior { media { absorption 0.1 } } }";
    let pane = "box { <-1, -1, -2>, <1, 1, -3> hollow pigment { rgbt 1 } }";
    for (more, changes, length) in
        [("", "", 5.0), (pane, "", 13.0), ("", "method=path bounces=0 samples=1", 15.0)]
    {
        let picture = render(&scene("", &[room, more].concat()), &format!("size=99x99 {changes}"));
        assert_near(picture.color(49, 49), [(-0.1f64 * length).exp(); 3], 2e-3);
    }
}

#[test]
fn a_background_that_is_cut_out_still_shows_in_a_mirror() {
    let mirror =
        scene("", "background { rgbt 1 } sphere { 4 * z, 1 pigment { rgb 0 } finish { reflection 0.5 } }");
    let picture = render(&mirror, "alpha");
    assert_eq!((picture.color(16, 12), picture.pixel(0, 0)[3]), ([0.5; 3], 0));
    assert_eq!(render(&mirror, "").color(16, 12), [0.0; 3]);
}

#[test]
fn surfaces_that_nearly_touch_count_as_one() {
    let behind = |gap: f64| {
        let panes = format!(
            "union {{ plane {{ z, 5 }} plane {{ z, 5 + {gap} }} pigment {{ rgbf <0.5, 0.5, 0.5, 1> }} }}"
        );
        render(&scene("", &format!("background {{ rgb 1 }} {panes}")), "").color(16, 12)[0]
    };
    assert_eq!([2e-4, 5e-5].map(behind), [0.25, 0.5]);
}

const WAX: &str = "camera { orthographic location -z right 3.2 * x up y } light_source { -1000 * z, 0.5 }
    box { <-50, -50, 0>, 50 pigment { rgb <0.8, 0.4, 0.05> } interior { ior 1.5 }
      finish { ambient 0 diffuse 1 subsurface { translucency 2 } } }
    box { <-100, -100, -5>, <0, 100, -4> }";

/// Red spreads a little further here than in POV-Ray.
#[test]
fn light_spreads_under_a_translucent_surface_into_a_shadow() {
    for changes in ["", "method=path bounces=0 samples=256"] {
        let picture = render(&scene("subsurface {}", WAX), changes);
        for (columns, expected) in [
            ([28, 32], [0.3759, 0.2014, 0.0299]),
            ([16, 19], [0.2646, 0.1529, 0.0285]),
            ([13, 16], [0.1244, 0.0493, 0.0015]),
        ] {
            assert_near(mean(&picture, [columns[0], 0, columns[1], 24]).map(|it| it as f32), expected, 0.025);
        }
    }
    assert_eq!(render(&scene("", WAX), "").color(15, 12), [0.0; 3]);
    let explained =
        chalklight::Project::new("a.pov", scene("subsurface {}", WAX)).explain(&settings(""), 15, 12);
    assert!(explained.unwrap().contains(r#""term":"subsurface""#));
}

#[test]
fn photons_light_the_media_behind_a_target() {
    let haze = "camera { orthographic location -8 * z right 4 * x up 3 * y } light_source { 100 * y, 0.3 photons { refraction on } }
        box { -3, 3 hollow pigment { rgbt 1 } interior { media { scattering { 1, 0.02 } samples 60 } } photons { pass_through } }
        box { <-1, 2, -2>, <1, 2.5, 2> pigment { rgbf <1, 0.5, 0.2, 1> } interior { ior 1.3 } photons { target refraction on } }";
    let picture = render(&scene("photons { count 5000 media 60 }", haze), "");
    assert_within(mean(&picture, [12, 4, 20, 20]), [0.0343, 0.0158, 0.0106], 0.1, "the beam");
}

/// The wall's grey tells the x from which a ray left.
#[test]
fn a_mesh_camera_gives_each_pixel_its_faces() {
    let row = |camera: &str| {
        let text = format!(
            "plane {{ -z, 5 hollow pigment {{ function {{ x / 100 }} }} finish {{ ambient 100 }} }}
            #declare A = mesh {{ #for (I, 1, 40) triangle {{ <I - 0.1, 0, 0>, <I + 0.1, 0, 0>, <I, 1, 0> }} #end }}
            #declare Uv = mesh {{ triangle {{ 0, 80 * x, y uv_vectors <0, 0>, <2, 0>, <0, 2> }} }}
            camera {{ mesh_camera {{ {camera} }} }}"
        );
        let picture = render(&scene("", &text), "size=4x4");
        [0, 1, 2, 3].map(|x| picture.color(x, 2)[0].round())
    };
    assert_eq!(row("1 0 mesh { A }"), [5.0, 6.0, 7.0, 8.0]);
    assert_eq!(row("2 0 mesh { A } mesh { A translate 20 * x }"), [15.0, 16.0, 17.0, 18.0]);
    assert_eq!(row("1 2 mesh { A } mesh { A translate 50 * x }"), [3.0, 4.0, 55.0, 56.0]);
    assert_eq!(row("1 3 mesh { Uv } smooth"), [5.0, 15.0, 25.0, 35.0]);
    assert!(
        refusal("camera { mesh_camera { 2 0 mesh { triangle { 0, x, y } } } }").contains("a mesh for each")
    );
}

#[test]
fn a_point_out_of_focus_takes_the_shape_of_the_bokeh() {
    let text = "camera { aperture 2 focal_point 2 * z blur_samples 64, 64
          bokeh { pigment { object { box { <0, 0, -1>, <0.5, 0.5, 1> } rgb 0, rgb 1 } } } }
        sphere { 20 * z, 0.7 pigment { rgb 1 } finish { ambient 1 } }";
    let picture = render(&scene("", text), "");
    let quarters = [[10, 6, 14, 10], [18, 6, 22, 10], [10, 14, 14, 18], [18, 14, 22, 18]];
    assert_eq!(quarters.map(|quarter| mean(&picture, quarter)[0] > 0.0), [true, false, false, false]);
}
