use super::{Sampler, chi_square, warp};
use crate::math::{PI, TAU, Vec2, Vec3, pow, powi};

/// For a density that is given on the upper hemisphere.
fn fits(sample: impl Fn(Vec2) -> Vec3, pdf: impl Fn(Vec3) -> f64) -> bool {
    let upper = |u: Vec3| Some(sample(u.truncate())).filter(|to| to.z > 0.0);
    chi_square::fits(upper, |to| if to.z > 0.0 { pdf(to) } else { 0.0 })
}

#[test]
fn each_warp_follows_its_density() {
    assert!(fits(warp::cosine, |to| to.z / PI));
    assert!(fits(|at| warp::cosine_power(at, 9.0), |to| 10.0 / TAU * pow(to.z, 9.0)));
    for depth in [0.5, 1.0, 2.0] {
        assert!(fits(|at| warp::cap(at, depth), |to| f64::from(1.0 - to.z < depth) / (TAU * depth)));
    }
    // A flat figure at the height 1 has the density 1 / (area · cos³θ).
    let is_in_triangle = |at: Vec3| at.x > 0.0 && at.y > 0.0 && at.x + at.y < 1.0;
    assert!(fits(
        |at| warp::triangle(at).extend(1.0).normalize(),
        |to| f64::from(is_in_triangle(to / to.z)) * 2.0 / powi(to.z, 3)
    ));
}

#[test]
fn the_chi_square_test_rejects_a_density_that_is_slightly_wrong() {
    assert!(!fits(warp::cosine, |to| 2.1 / TAU * pow(to.z, 1.1)));
    assert!(!fits(warp::cosine, |to| 1.02 * to.z / PI));
}

#[test]
fn sobol_points_put_one_in_every_cell_of_any_shape() {
    for (dimension, first) in [(0, 0u32), (5, 256), (1 << 20, 1 << 17)] {
        let point = |index: u32| {
            let mut sampler = Sampler::sobol(3, 11, first + index);
            sampler.skip_to(dimension);
            sampler.next_2d()
        };
        for columns in (0..=8).map(|power| 1u32 << power) {
            let grid = Vec2::new(columns.into(), (256 / columns).into());
            let cell = |index| (point(index) * grid).as_uvec2().to_array();
            assert_eq!((0..256).map(cell).collect::<std::collections::BTreeSet<_>>().len(), 256);
        }
    }
}

#[test]
fn successive_pairs_are_independent() {
    for new in [Sampler::new, Sampler::sobol] {
        let index = std::cell::Cell::new(0);
        let sample = |_| {
            let mut sampler = new(1, 2, index.replace(index.get() + 1));
            warp::cosine(Vec2::new(sampler.next(), sampler.next()))
        };
        assert!(fits(sample, |to| to.z / PI));
    }
}
