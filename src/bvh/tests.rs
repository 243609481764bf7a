use super::*;
use crate::math::{Ray, Vec3};
use crate::sampling::Sampler;
use crate::source::Cancel;

fn point(random: &mut Sampler) -> Vec3 {
    Vec3::new(random.next(), random.next(), random.next()) * 2.0 - 1.0
}

fn boxes(seed: u32, count: usize, scale: f64, position: f64) -> Vec<Bounds> {
    let mut random = Sampler::new(seed, 0, 0);
    let mut next = |index| {
        let corner = point(&mut random) * scale + position;
        let flat = if index % 3 == 0 { Vec3::new(1.0, 0.0, 1.0) } else { Vec3::ONE };
        Bounds::new(corner, corner + point(&mut random) * flat * 0.1 * scale)
    };
    (0..count).map(&mut next).collect()
}

#[test]
fn agrees_with_brute_force_at_any_scale_and_position() {
    for (seed, (count, scale, position)) in (0..).zip([
        (1, 1.0, 0.0),
        (300, 1.0, 0.0),
        (300, 1e-4, 0.0),
        (300, 1e7, 0.0),
        (300, 1.0, 1e7),
        (5000, 1.0, 3.0),
    ]) {
        let boxes = boxes(seed, count, scale, position);
        let tree = Bvh::build(boxes.iter().copied(), &Cancel::default());
        let mut random = Sampler::new(seed, 1, 0);
        let mut hits = 0;
        for index in 0..1000 {
            // Rays aim at corners, where rounding decides, and some run along an axis.
            let target = boxes[index % count].max;
            let away = if index % 5 == 0 { Vec3::X } else { point(&mut random).normalize() };
            let ray = Ray::new(target + away * 3.0 * scale, -away);
            let enter = |item: usize| boxes[item].clip(&ray, 0.0, f64::INFINITY).map(|range| range.0);
            let expected: Vec<usize> = (0..count).filter(|item| enter(*item).is_some()).collect();
            hits += expected.len();

            let mut nearest = f64::INFINITY;
            tree.nearest(&ray, nearest, |item| {
                nearest = enter(item).map_or(nearest, |t| t.min(nearest));
                nearest
            });
            assert_eq!(
                nearest,
                expected.iter().filter_map(|item| enter(*item)).fold(f64::INFINITY, f64::min)
            );

            let mut met = vec![];
            tree.along(&ray, f64::INFINITY, |item| (met.push(item), false).1);
            assert!(expected.iter().all(|item| met.contains(item)));

            met.clear();
            tree.around(target, |item| (met.push(item), false).1);
            assert!((0..count).filter(|item| boxes[*item].contains(target)).all(|item| met.contains(&item)));
        }
        assert!(hits > 300);
    }
}

#[test]
fn holds_equal_boxes_and_boxes_of_wildly_different_sizes() {
    let equal = vec![Bounds::new(Vec3::ZERO, Vec3::ONE); 500];
    let nested = (0..500).map(|i| Bounds::new(Vec3::ZERO, Vec3::splat(crate::math::powi(0.8, i)))).collect();
    for boxes in [equal, nested] {
        let mut met = 0;
        let tree = Bvh::build(boxes, &Cancel::default());
        tree.along(&Ray::new(Vec3::NEG_ONE, Vec3::ONE), 9.0, |_| (met += 1, false).1);
        assert_eq!(met, 500);
    }
}

#[test]
fn an_empty_tree_visits_nothing() {
    let tree = Bvh::build([Bounds::EMPTY], &Cancel::default());
    assert_eq!(tree.along(&Ray::new(Vec3::ZERO, Vec3::X), 9.0, |_| panic!("no item")), 1);
}
