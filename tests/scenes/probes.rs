//! Scenes that print numbers, against what POV-Ray 3.7 prints for them.

use crate::support::render;

fn rows(text: &str) -> Vec<(&str, Vec<f64>)> {
    let rows = text.lines().filter_map(|line| line.split_once(' '));
    rows.map(|(name, rest)| (name, rest.split_whitespace().map(|it| it.parse().unwrap()).collect())).collect()
}

fn compare(scene: &str, expected: &str, tolerance: impl Fn(&str) -> f64) {
    let picture = render(scene, "size=1x1");
    let (actual, expected) = (rows(picture.printed()), rows(expected));
    assert_eq!(actual.len(), expected.len());
    let differs = |(actual, expected): &(&(_, Vec<f64>), &(_, Vec<f64>))| {
        actual.1.iter().zip(&expected.1).any(|(a, b)| (a - b).abs() > tolerance(expected.0))
    };
    let wrong: Vec<_> = actual.iter().zip(&expected).filter(differs).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn every_shape_is_hit_where_pov_ray_hits_it() {
    compare(include_str!("probes/shapes.pov"), include_str!("probes/shapes.txt"), |name| match name {
        "smooth-field" => 1e-2,
        // These are cut into straight pieces.
        "b-sweep" | "cubic-sweep" | "parametric" => 1e-3,
        _ => 4e-4,
    });
}

#[test]
fn every_pattern_and_internal_function_has_pov_rays_values() {
    compare(include_str!("probes/fields.pov"), include_str!("probes/fields.txt"), |_| 3e-6);
}

#[test]
fn tilings_and_pavements_have_pov_rays_values() {
    compare(include_str!("probes/tilings.pov"), include_str!("probes/tilings.txt"), |name| {
        // POV-Ray bevels three sides of each dodecagon more widely than the other nine.
        if name == "tiling-22" { 3e-3 } else { 1e-5 }
    });
}
