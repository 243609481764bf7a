//! A picture depends on its scene and settings, and not on threads, tiles or the scene's scale.

use crate::support::render;

/// Mirrors, glass, CSG, a jittered area light and a spotlight, with every length a multiple of `Scale`.
pub const STILL_LIFE: &str = "
    #version 3.7;
    global_settings { assumed_gamma 1 }
    #ifndef (Scale) #declare Scale = 1; #end
    camera { location <0.1, 2, -6> * Scale look_at <0, 0.7, 0> * Scale angle 50 }
    light_source { <-4, 6, -4> * Scale, 0.7 area_light x * Scale, z * Scale, 3, 3 jitter }
    light_source { <3, 5, -3> * Scale, 0.5 spotlight point_at 0 radius 15 falloff 25 }
    union {
      plane { y, -0.01 pigment { checker rgb 0.9 rgb 0.4 translate 0.3 } }
      sphere { <-1.5, 1, 0>, 1 pigment { rgb <1, 0.3, 0.2> } finish { reflection 0.4 phong 1 } }
      sphere { <0, 0.6, -1.5>, 0.6 pigment { rgbf <0.9, 1, 0.9, 0.9> } interior { ior 1.5 } }
      difference { box { <0.7, 0, -0.5>, <2.2, 1.5, 1> } sphere { <1.45, 1, 0.25>, 0.9 } pigment { rgb <0.2, 0.4, 1> } }
      torus { 0.6, 0.15 translate <1.7, 0.15, -1.7> pigment { rgb <1, 0.8, 0> } }
      cone { <0, 0, 2>, 0.6, <0, 2, 2>, 0.1 pigment { rgb 1 } }
      triangle { <-3, 0, 2>, <-1, 0, 3>, <-2, 3, 2> pigment { rgb <0, 1, 0> } }
      scale Scale
    }";

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    for changes in ["aa=adaptive", "aa=adaptive aa-pattern=corners", "aa=5", "view=tests"] {
        let [one, others @ ..] = [1, 2, 7].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| render(STILL_LIFE, &format!("size=96x72 {changes}")))
        });
        assert!(others.iter().all(|other| other.rgba() == one.rgba()), "{changes}");
    }
}

#[test]
fn a_region_has_the_pixels_that_the_whole_picture_has_there() {
    let whole = render(STILL_LIFE, "size=96x72 aa=adaptive");
    let part = render(STILL_LIFE, "size=96x72 aa=adaptive region=24,20,70,51");
    assert_eq!(part.size(), [47, 32]);
    for (x, y) in (0..47).flat_map(|x| (0..32).map(move |y| (x, y))) {
        assert_eq!(part.color(x, y), whole.color(x + 23, y + 19), "{x},{y}");
    }
}

#[test]
fn a_scene_looks_the_same_at_any_scale() {
    let plain = render(STILL_LIFE, "size=160x120");
    for scale in ["1e-4", "1e7"] {
        let scaled = render(STILL_LIFE, &format!("size=160x120 declare=Scale={scale}"));
        let differing = plain.rgba().iter().zip(scaled.rgba()).filter(|(a, b)| a.abs_diff(**b) > 1).count();
        assert_eq!(differing, 0, "at {scale}");
    }
}

/// Shapes at random around the lights and the eye, some on a lattice so that rays run along their planes.
const CLOUD: &str = "
    #declare R = seed(Seed);
    #macro Place() (<rand(R), rand(R), rand(R)> * 8 - 4) #end
    #macro Lattice() <int(rand(R) * 7) - 3, int(rand(R) * 7) - 3, int(rand(R) * 7) - 3> #end
    #macro World() scale Scale translate Shift * Scale #end
    camera { location <0, 0, -4.5> angle 100 World() }
    light_source { 0, 0.5 World() }
    light_source { Place(), 0.5 World() }
    light_source { <300, 900, -500>, 0.5 spotlight point_at 0 World() }
    union {
      plane { y, -3 }
      plane { <0.1, 0.2, -1>, -5 }
      #for (Index, 1, 12)
        sphere { Place(), 0.4 * rand(R) }
        sphere { 0, 0.3 scale <1, 0.3, 2> translate Place() pigment { rgbf 0.8 } }
        #declare P = Place();
        cone { P, 0.2 * rand(R), P + Place() / 2, 0.05 }
        triangle { P, P + Place() / 3, P + Place() }
        #declare P = Lattice();
        triangle { P, P + x, P + z pigment { rgbt 0.7 } }
        box { 0.1, 0.4 translate Lattice() }
        torus { 0.3, 0.05 rotate 90 * Place() translate Place() }
        difference { box { -0.2, 0.2 } sphere { 0, 0.25 } translate Place() }
      #end
      pigment { rgb 1 }
      World()
    }";

#[test]
fn the_tree_and_the_buffers_find_what_testing_every_object_finds() {
    for (seed, (scale, shift)) in
        [(1.0, 0.0), (1.0, 0.0), (1e-4, 0.0), (1e7, 3.0), (1.0, 1e5)].iter().enumerate()
    {
        let changes = format!("size=240x180 declare=Seed={seed},Scale={scale},Shift={shift}");
        let (quick, thorough) = (render(CLOUD, &changes), render(CLOUD, &format!("{changes} no-bvh")));
        let differing = quick.rgba().iter().zip(thorough.rgba()).filter(|(one, other)| one != other).count();
        assert_eq!(differing, 0, "seed {seed}");
        assert!(quick.rgba().iter().filter(|level| (40..250).contains(*level)).count() > 20_000);
    }
}

/// Mirrors that are cut and clipped, so that many rays leave one face of an object and hit another.
const CARVINGS: &str = "
    camera { location <0, 3, -7> look_at 0 }
    light_source { <-6, 2, -3>, 0.5 }
    light_source { <3, 6, 2>, 0.5 }
    union {
      plane { y, -1 }
      difference { box { -1, 1 } sphere { <0, 1, -0.5>, 1.1 } cylinder { -2 * x, 2 * x, 0.3 } translate -3 * x }
      difference { sphere { 0, 1 } sphere { 0, 0.9 } plane { -y, -0.3 } }
      intersection { quadric { <1, 0, 1>, 0, 0, -1 } quadric { <-1, 1, -1>, 0, 0, 0.2 } plane { y, 0.6 } translate 3 * x }
      intersection { superellipsoid { <0.3, 0.5> } box { -1.2, 0.3 inverse } translate <-2, 0, 3> }
      merge { sphere { 0, 0.7 } box { 0, 1 } translate <2, 0, 3> }
      cylinder { -y, 0, 0.7 open clipped_by { plane { <0, 1, -1>, 0 } } translate <-1.5, 0, -2.5> }
      quadric { <1, -1, 1>, 0, 0, -0.05 clipped_by { box { -0.6, 0.6 } } translate <1.5, -0.3, -2.5> }
      pigment { rgb 1 } finish { reflection 0.4 }
    }";

#[test]
fn a_ray_passes_over_the_object_that_it_left_only_if_it_cannot_hit_that_again() {
    let (quick, thorough) = (render(CARVINGS, "size=320x240"), render(CARVINGS, "size=320x240 no-bvh"));
    assert!(quick.rgba() == thorough.rgba());
    assert!(quick.rgba().iter().filter(|level| (40..250).contains(*level)).count() > 50_000);
}

#[test]
fn an_area_lights_shaft_changes_no_pixel() {
    let scene = format!(
        "{STILL_LIFE} light_source {{ <2, 0.4, -4>, 0.4 area_light x, y, 5, 5 jitter circular orient }}"
    );
    let fog = "fog { distance 20 rgb 0.5 } light_source { <-3, 4, -2>, 0.4 area_light x, z, 3, 3 media_attenuation on }";
    let carvings = format!("{CARVINGS} light_source {{ <0, 3, -3>, 0.5 area_light 2 * x, y, 4, 4 }}");
    for scene in [format!("{scene} {fog}"), scene, carvings] {
        assert!(render(&scene, "size=160x120").rgba() == render(&scene, "size=160x120 no-bvh").rgba());
    }
}
