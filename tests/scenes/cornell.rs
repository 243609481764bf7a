//! The shipped Cornell boxes, against an outside renderer and against each other.

use chalklight::{Picture, Project};

use crate::support::{assert_within, mean, messages, settings};

/// Left, top, right and bottom in a picture of 32 x 32, with the mean that Mitsuba 3.9.1 gives there: `scalar_rgb`,
/// its path tracer, 4096 samples and a box filter. `xtask/mitsuba/cornell.py COMMAND regions` prints them.
const MITSUBA: [(&str, [u32; 4], [f64; 3]); 7] = [
    ("ceiling", [6, 1, 12, 5], [0.103979, 0.048283, 0.012448]),
    ("back wall", [9, 8, 23, 13], [0.231267, 0.150191, 0.042575]),
    ("red wall", [1, 8, 6, 24], [0.161617, 0.011065, 0.002595]),
    ("green wall", [26, 8, 31, 24], [0.039532, 0.084854, 0.005254]),
    ("floor", [4, 28, 14, 31], [0.171831, 0.100673, 0.030738]),
    ("tall block", [10, 15, 15, 26], [0.072157, 0.043413, 0.011723]),
    ("short block", [16, 22, 23, 29], [0.013449, 0.005921, 0.001605]),
];

fn project(name: &str) -> Project {
    let read =
        |name: &str| std::fs::read(format!("{}/www/examples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut project = Project::new(name, read(name));
    project.add_file("cornell.inc", read("cornell.inc"));
    project
}

fn render(name: &str, changes: &str) -> Picture {
    project(name).render(&settings(&format!("size=32x32 {changes}"))).unwrap()
}

fn assert_like_mitsuba(changes: &str, share: f64) {
    let picture = render("cornell.pov", changes);
    for (name, region, expected) in MITSUBA {
        assert_within(mean(&picture, region), expected, share, &format!("{changes}: {name}"));
    }
}

#[test]
fn path_tracing_agrees_with_mitsuba() {
    assert_like_mitsuba("method=path samples=2048", 0.02);
}

#[test]
fn the_methods_that_store_light_agree_with_mitsuba() {
    assert_like_mitsuba("method=photon samples=512", 0.05);
    assert_like_mitsuba("method=radiosity", 0.05);
    // The cache blends a few points over the short block's dim face, where the light changes fast.
    assert_like_mitsuba("method=cache cache-rays=1024", 0.1);
}

#[test]
fn the_area_light_gives_the_same_direct_light_as_a_grid_and_as_a_surface() {
    let by_light = render("cornell.pov", "samples=32 view=diffuse");
    let by_panel = render("cornell.pov", "method=path bounces=0 samples=64");
    // The walls and the floor. The blocks see the light edge on, where POV-Ray's area lights are too dark.
    for (name, region, _) in &MITSUBA[1..5] {
        assert_within(mean(&by_light, *region), mean(&by_panel, *region), 0.03, name);
    }
}

#[test]
fn the_one_light_shown_alone_gives_all_of_the_picture_but_its_own_body() {
    assert_like_mitsuba("method=path samples=512 light=1", 0.04);
}

#[test]
fn the_glass_sphere_has_its_caustic() {
    let spot = |changes: &str| {
        let picture = render("cornell-glass.pov", &format!("region=20,28,25,31 {changes}"));
        mean(&picture, [0, 0, 6, 4])
    };
    let (traced, unfocused) = (spot("method=path samples=16384"), spot("method=path depth=1"));
    assert!(traced[0] > 3.0 * unfocused[0], "{traced:?} beside {unfocused:?}");
    for method in ["method=photon", "method=cache"] {
        assert_within(spot(method), traced, 0.1, method);
    }
}

#[test]
fn radiosity_says_what_it_cannot_handle() {
    for (name, words) in [
        ("cornell-metal.pov", "which mirrors or is clear"),
        ("cornell-semi-matte.pov", "and not its highlights"),
    ] {
        let said = messages(&render(name, "method=radiosity patches=20 samples=1"));
        assert!(said.contains(words), "{said}");
    }
    assert_eq!(messages(&render("cornell.pov", "method=radiosity patches=20 samples=1")), "");
}

#[test]
fn each_step_of_radiosity_adds_light() {
    let ceiling = |steps: &str| {
        let picture = render("cornell.pov", &format!("method=radiosity patches=100 samples=4 steps={steps}"));
        mean(&picture, MITSUBA[0].1)[0]
    };
    let levels = ["0", "10", "100", "auto"].map(ceiling);
    assert!(levels[0] == 0.0 && levels.is_sorted_by(|a, b| a < b), "{levels:?}");
}

#[test]
fn every_method_gives_the_same_values_on_any_number_of_threads() {
    let runs = [1, 2, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        // Two solutions of radiosity take turns, so that neither is merely remembered.
        ["path", "photon", "cache", "radiosity patches=30", "radiosity patches=60"].map(|method| {
            let changes = format!("method={method} samples=4 photons=5000 cache-rays=16");
            let picture = pool.install(|| render("cornell-glass.pov", &changes));
            (0..32 * 32).map(|at| picture.color(at % 32, at / 32)).collect::<Vec<_>>()
        })
    });
    assert!(runs[0] == runs[1] && runs[0] == runs[2]);
}

#[test]
fn a_sampled_path_is_explained_with_its_densities_and_throughput() {
    let told = project("cornell.pov").explain(&settings("size=32x32 method=path samples=2"), 16, 10).unwrap();
    for words in ["pdf of the direction", "pdf of the light sample", "throughput onward", "w_MIS"] {
        assert!(told.contains(words), "{words}");
    }
}

#[test]
fn the_edges_of_the_light_have_no_holes() {
    let picture = render("cornell.pov", "size=120x120 aa=adaptive region=53,13,68,22");
    for y in 0..10 {
        let row: Vec<_> = (0..16).map(|x| picture.color(x, y)[0]).collect();
        assert!(row.iter().all(|level| (level - row[0]).abs() < 0.01), "{row:?}");
    }
    assert!(picture.color(8, 4)[0] > 16.0);
}
