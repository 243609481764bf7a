//! What must hold of every shape, tried with seeded rays at three scales.

use std::cell::RefCell;
use std::sync::Arc;

use glam::DVec4;

use super::*;
use crate::math::spline::Basis;
use crate::math::{PI, rotation, sin_cos, square};
use crate::source::Cancel;

const SCALES: [f64; 3] = [1.0, 1e-4, 1e7];
const RAYS: usize = 1500;

/// SplitMix64.
struct Random(u64);

impl Random {
    /// From −1 to 1.
    fn number(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        (mixed >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    }

    fn vector(&mut self) -> Vec3 {
        Vec3::new(self.number(), self.number(), self.number())
    }

    /// From afar to near the origin. Some are level, nearly level, upright or nearly upright.
    fn ray(&mut self, index: usize, scale: f64) -> Ray {
        let squash = match index % 12 {
            0 => Vec3::new(1.0, 0.0, 1.0),
            1 => Vec3::new(1.0, 1e-7, 1.0),
            2 => Vec3::Y,
            3 => Vec3::new(1e-7, 1.0, 1e-7),
            4 => Vec3::X,
            _ => Vec3::ONE,
        };
        let direction = (self.vector() * squash).normalize();
        Ray::new((self.vector() * 1.1 - direction * 30.0) * scale, direction)
    }
}

fn octahedron(s: f64) -> Shape {
    let vertices = [Vec3::X, Vec3::Y, Vec3::Z, -Vec3::X, -Vec3::Y, -Vec3::Z].map(|axis| axis * s).into();
    let face = |signs: u32| {
        let [a, b, c] = [0, 1, 2].map(|axis| axis + 3 * (signs >> axis & 1));
        if signs.count_ones().is_multiple_of(2) { [a, b, c] } else { [a, c, b] }
    };
    let data = MeshData {
        vertices,
        faces: (0..8).map(face).collect(),
        inside_vector: Some(Vec3::Z),
        ..MeshData::default()
    };
    Shape::Mesh(Arc::new(Mesh::new(data, &Cancel::default())))
}

fn flat(points: &[[f64; 2]], s: f64) -> Vec<Vec2> {
    points.iter().map(|point| Vec2::from(*point) * s).collect()
}

fn lathe(basis: Basis, points: &[[f64; 2]], s: f64) -> Shape {
    let profile: Vec<_> = basis.segments(&flat(points, s)).collect();
    Shape::Lathe(Arc::new(Lathe::new(&profile, &Cancel::default())))
}

fn prism(basis: Basis, points: &[Vec2], heights: [f64; 2], is_conic: bool) -> Shape {
    let sweep = Sweep { heights, is_conic, is_open: false };
    Shape::Prism(Arc::new(Prism::new(
        basis.segments(points).collect(),
        Fill::EvenOdd,
        sweep,
        &Cancel::default(),
    )))
}

fn sweep(basis: Basis, balls: &[[f64; 4]], s: f64) -> Shape {
    let balls: Vec<_> = balls.iter().map(|ball| DVec4::from(*ball) * s).collect();
    Shape::SphereSweep(Arc::new(SphereSweep::new(basis.segments(&balls).collect(), &Cancel::default())))
}

fn blob(components: &[([Vec3; 2], f64, f64)], threshold: f64, s: f64) -> Shape {
    let component = |(ends, radius, strength): &([Vec3; 2], f64, f64)| {
        Component::new(ends.map(|end| end * s), radius * s, *strength, &Affine::IDENTITY, None)
    };
    Shape::Blob(Arc::new(Blob::new(
        components.iter().map(component).collect(),
        threshold,
        &Cancel::default(),
    )))
}

/// Closed solids about 2s across.
fn solids(s: f64) -> Vec<Shape> {
    let v = |x: f64, y: f64, z: f64| Vec3::new(x, y, z) * s;
    let cone = |radius: f64| {
        Cone::new((v(-0.5, -0.6, 0.1), 0.5 * s), (v(0.4, 0.7, 0.0), radius * s), false).unwrap()
    };
    let ring = [[0.3, -0.8], [0.9, -0.5], [0.7, 0.8], [0.4, 0.1], [0.3, -0.8], [0.9, -0.5], [0.7, 0.8]];
    let star = [[-0.9, -0.8], [0.9, -0.5], [0.1, 0.0], [0.4, 0.9], [-0.9, -0.8], [0.9, -0.5], [0.1, 0.0]];
    let vase = flat(&[[0.1, -1.0], [0.4, -0.8], [0.9, -0.2], [0.3, 0.5], [0.5, 0.9], [0.6, 1.0]], s);
    let path = [
        [-1.0, -1.0, 0.0, 0.1],
        [-0.7, 0.0, 0.2, 0.4],
        [0.2, 0.6, -0.3, 0.2],
        [0.6, -0.5, 0.0, 0.3],
        [0.0, -1.0, 1.0, 0.1],
    ];
    let quartic = [
        ([4, 0, 0], 1.0),
        ([0, 4, 0], 1.0),
        ([0, 0, 4], 1.0),
        ([1, 1, 0], s * s),
        ([0, 0, 0], -0.5 * square(s * s)),
    ];
    let drops = [
        ([Vec3::X * -0.4; 2], 0.9, 1.0),
        ([Vec3::NEG_Y * 0.6, Vec3::ONE * 0.5], 0.6, 2.0),
        ([Vec3::Z * 0.3; 2], 0.4, -2.0),
    ];
    let mut solids = vec![
        Shape::Sphere(Sphere { center: v(0.1, 0.2, 0.0), radius: 0.8 * s }),
        Shape::Cuboid(Cuboid(Bounds::new(v(-0.5, -0.7, -0.9), v(0.8, 0.6, 0.4)))),
        Shape::Cone(cone(0.5)),
        Shape::Cone(cone(0.0)),
        Shape::Torus(Torus::new(0.7 * s, 0.3 * s)),
        Shape::Torus(Torus { spindle: SpindleMode::Merge, ..Torus::new(0.3 * s, 0.7 * s) }),
        Shape::Torus(Torus { spindle: SpindleMode::Intersection, ..Torus::new(0.3 * s, s) }),
        Shape::Torus(Torus { spindle: SpindleMode::Difference, ..Torus::new(0.3 * s, 0.7 * s) }),
        Ovus::shape([0.6 * s, 0.3 * s], 0.6 * s, 1.2 * s),
        Ovus::shape([0.4 * s, 0.6 * s], 0.4 * s, 1.2 * s),
        Ovus::shape([0.5 * s, 0.2 * s], 0.9 * s, 3.0 * s),
        Shape::Lemon(Lemon::new([0.6 * s, 0.0], s, 2.0 * s)),
        Shape::Lemon(Lemon::new([0.4 * s; 2], s, Lemon::least_radius([0.4 * s; 2], s))),
        Shape::Quadric(Quadric {
            squares: Vec3::new(1.0, 2.0, 3.0),
            mixed: Vec3::X,
            linear: v(0.2, 0.0, 0.1),
            constant: -s * s,
        }),
        Shape::Polynomial(Arc::new(Polynomial::new(quartic))),
        octahedron(s),
        blob(&drops, 0.3, s),
        lathe(Basis::Linear, &[[0.0, -0.8], [0.9, -0.8], [0.9, 0.0], [0.4, 0.7], [0.0, 0.2]], s),
        lathe(Basis::CatmullRom, &ring, s),
        Shape::Lathe(Arc::new(Lathe::sor(&vase, false, &Cancel::default()))),
        prism(Basis::Linear, &flat(&star[..5], s), [-0.5 * s, 0.7 * s], false),
        prism(Basis::CatmullRom, &flat(&star, s), [-0.5 * s, 0.7 * s], false),
        prism(Basis::Quadratic, &flat(&star[..6], 1.0), [0.2 * s, s], true),
        sweep(Basis::Linear, &path, s),
        sweep(Basis::CatmullRom, &path, s),
    ];
    if s == 1.0 {
        solids.extend(
            [(0.2, 0.2), (1.0, 0.1), (1.7, 0.6)]
                .map(|(e, n)| Shape::Superellipsoid(Superellipsoid::new(e, n))),
        );
    }
    solids
}

/// The solids, and shapes with no inside or no end.
fn all_shapes(s: f64) -> Vec<Shape> {
    let corners = [[-1.0, -1.0], [1.0, -0.8], [0.1, 0.0], [0.8, 1.0], [-0.7, 0.6]]
        .map(|[x, y]| rotation(Vec3::new(40.0, 30.0, 0.0)).transform_point3(Vec3::new(x, y, 0.1) * s));
    let levels = (0..40 * 30).map(|index: u32| (index.wrapping_mul(2_654_435_761) >> 17) as u16).collect();
    let placed = Affine::from_scale(Vec3::splat(2.0 * s)) * Affine::from_translation(Vec3::splat(-0.5));
    let mut shapes = solids(s);
    shapes.extend([
        Shape::Plane(Plane::new(Vec3::new(1.0, 2.0, 3.0), 0.2 * s).unwrap()),
        Shape::Disc(Disc {
            center: Vec3::ZERO,
            normal: Vec3::ONE.normalize(),
            radius: s,
            hole_radius: 0.3 * s,
        }),
        Polygon::shape(&[&corners]).unwrap(),
        HeightField::new(levels, 40, 0.0, true, &Cancel::default()).baked(&placed).unwrap(),
    ]);
    shapes
}

fn first(shape: &Shape, ray: &Ray) -> Option<Intersection> {
    let mut search = Search::new(0.0, f64::INFINITY);
    shape.intersect(ray, &mut search);
    search.found
}

/// In order, with those that a seam gives twice counted once.
fn distances(shape: &Shape, ray: &Ray) -> Vec<f64> {
    let all = RefCell::new(vec![]);
    let record = |t| {
        all.borrow_mut().push(t);
        false
    };
    shape.intersect(ray, &mut Search { filter: Some(&record), ..Search::new(0.0, f64::INFINITY) });
    let mut all = all.into_inner();
    all.sort_by(f64::total_cmp);
    all.dedup_by(|later, earlier| *later - *earlier < 1e-10 * *later);
    all
}

/// Lists every shape and scale for which some ray fails.
fn check(
    shapes: fn(f64) -> Vec<Shape>,
    holds: impl Fn(&Shape, &Ray, Option<Intersection>, f64, &mut Random) -> bool,
) {
    let mut failures = vec![];
    for scale in SCALES {
        for (number, shape) in shapes(scale).iter().enumerate() {
            let (mut random, mut hits, mut failed) = (Random(1), 0, vec![]);
            for index in 0..RAYS {
                let ray = random.ray(index, scale);
                let intersection = first(shape, &ray);
                hits += usize::from(intersection.is_some());
                failed.extend((!holds(shape, &ray, intersection, scale, &mut random)).then_some(index));
            }
            assert!(hits > RAYS / 20, "{} {number} is hardly ever hit at scale {scale}", shape.name());
            if let Some(index) = failed.first() {
                failures.push(format!(
                    "{} {number} at {scale}: {} rays, from {index}",
                    shape.name(),
                    failed.len()
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn a_ray_that_leaves_a_surface_does_not_hit_it_again_at_once() {
    check(all_shapes, |shape, ray, intersection, scale, random| {
        let Some(intersection) = intersection else { return true };
        let (point, direction) = (ray.at(intersection.t), random.vector().normalize());
        let surface = shape.primitive().surface(&intersection, point);
        let (normal, error) = (surface.normal.normalize(), surface.error + ROUNDING * 60.0 * scale);
        let leaving = Ray::new(point + normal * error.copysign(normal.dot(direction)), direction);
        error < 1e-7 * scale && first(shape, &leaving).is_none_or(|again| again.t > 1e-6 * scale)
    });
}

#[test]
fn hits_lie_within_the_bounds_however_the_shape_is_turned() {
    check(all_shapes, |shape, ray, intersection, scale, random| {
        let turn = rotation(random.vector() * 180.0) * Affine::from_scale(Vec3::new(1.0, 2.0, 0.5));
        let is_within = |bounds: Bounds, point| bounds.padded(1e-9 * scale).contains(point);
        intersection.map(|intersection| ray.at(intersection.t)).is_none_or(|point| {
            is_within(shape.primitive().bounds(), point)
                && is_within(shape.primitive().bounds_under(&turn), turn.transform_point3(point))
        })
    });
}

#[test]
fn a_solid_is_just_behind_its_normal_and_not_before_it() {
    check(solids, |shape, ray, intersection, scale, _| {
        let Some(intersection) = intersection else { return true };
        let (shape, point) = (shape.primitive(), ray.at(intersection.t));
        let step = shape.surface(&intersection, point).normal.normalize() * (1e-8 * scale);
        shape.contains(point - step) && !shape.contains(point + step)
    });
}

#[test]
fn a_point_is_inside_after_an_odd_number_of_crossings() {
    check(solids, |shape, ray, intersection, scale, _| {
        let distances = distances(shape, ray);
        let is_nearest =
            intersection.is_none_or(|intersection| (intersection.t - distances[0]).abs() < 1e-8 * scale);
        is_nearest
            && (0..20).map(|step| (28.0 + 0.2 * f64::from(step)) * scale).all(|t| {
                shape.primitive().contains(ray.at(t))
                    == (distances.partition_point(|earlier| *earlier < t) % 2 == 1)
            })
    });
}

#[test]
fn a_baked_shape_is_hit_where_the_transformed_one_is() {
    let quarter_turn = Affine::from_translation(Vec3::ONE)
        * rotation(Vec3::Y * 90.0)
        * Affine::from_scale(Vec3::splat(-2.0));
    let (mut random, mut count) = (Random(2), 0);
    for shape in all_shapes(1.0) {
        let Some(baked) = shape.primitive().baked(&quarter_turn) else { continue };
        count += 1;
        for ray in (0..200).map(|index| random.ray(index, 1.0)) {
            let [a, b] = [first(&shape, &ray), first(&baked, &ray.transformed(&quarter_turn))];
            let [a, b] =
                [a, b].map(|intersection| intersection.map_or(0.0, |intersection| intersection.t.min(1e3)));
            assert!((a - b).abs() < 1e-8 || a.max(b) == 1e3, "{}", shape.name());
        }
    }
    assert!(count >= 6);
}

#[test]
fn shapes_that_are_spheres_by_their_formula_are_hit_like_one() {
    let sphere = Shape::Sphere(Sphere { center: Vec3::ZERO, radius: 1.0 });
    let squares = [([2, 0, 0], 1.0), ([0, 2, 0], 1.0), ([0, 0, 2], 1.0), ([0, 0, 0], -1.0)];
    // (x² + y² + z² − 1)(x¹⁰ + 1) has the same real zeros.
    let high = squares.into_iter().flat_map(|([x, y, z], term)| [([x, y, z], term), ([x + 10, y, z], term)]);
    let mut random = Random(3);
    for shape in [
        Shape::Quadric(Quadric { squares: Vec3::ONE, mixed: Vec3::ZERO, linear: Vec3::ZERO, constant: -1.0 }),
        Shape::Polynomial(Arc::new(Polynomial::new(squares))),
        Shape::Polynomial(Arc::new(Polynomial::new(high))),
        Shape::Superellipsoid(Superellipsoid::new(1.0, 1.0)),
        blob(&[([Vec3::ZERO; 2], 2.0, 1.0)], square(1.0 - 0.25), 1.0),
        sweep(Basis::Linear, &[[0.0, 0.0, 0.0, 1.0], [0.2, 0.0, 0.0, 0.5]], 1.0),
        // With no parameter, squaring keeps the unit ball and throws out the rest.
        Shape::Julia(Arc::new(Julia {
            parameter: DVec4::ZERO,
            formula: Formula::QuaternionSquare,
            iterations: 30,
            step: 1e-3,
            slice: DVec4::ZERO,
        })),
    ] {
        for ray in (0..300).map(|index| random.ray(index, 1.0)) {
            let [a, b] =
                [&sphere, &shape].map(|shape| first(shape, &ray).map_or(0.0, |intersection| intersection.t));
            assert!((a - b).abs() < 1e-6, "{}: {b}, not {a}", shape.name());
        }
    }
}

#[test]
fn a_polygon_of_many_corners_has_the_area_of_its_formula() {
    // A star of n points between radii 1 and r has the area n·r·sin(π/n).
    let corner = |index: u32| {
        let (sin, cos) = sin_cos(PI * f64::from(index) / 40.0);
        Vec3::new(cos, sin, 0.0) * if index.is_multiple_of(2) { 1.0 } else { 0.5 }
    };
    let star = Polygon::shape(&[&(0..80).map(corner).collect::<Vec<_>>()]).unwrap();
    let mut random = Random(4);
    let hits =
        (0..40_000).filter_map(|_| first(&star, &Ray::new(random.vector().with_z(-1.0), Vec3::Z))).count();
    assert!((hits as f64 / 10_000.0 - 20.0 * sin_cos(PI / 40.0).0).abs() < 0.03);
}

#[test]
fn a_height_field_is_hit_at_the_height_of_its_ramp_above_the_water() {
    let levels = (0..9 * 5).map(|index| index % 9 * 4096).collect();
    let ramp = Shape::HeightField(Arc::new(HeightField::new(levels, 9, 0.1, false, &Cancel::default())));
    let height = |x: f64| first(&ramp, &Ray::new(Vec3::new(x, 1.0, 0.5), -Vec3::Y)).map(|hit| 1.0 - hit.t);
    assert_eq!(height(0.19), None);
    for x in [0.21, 0.25, 0.5, 0.93] {
        assert!((height(x).unwrap() - x / 2.0).abs() < 1e-12);
        let is_inside = |y: f64| ramp.primitive().contains(Vec3::new(x, y, 0.3));
        assert!(is_inside(x / 2.0 - 1e-6) && !is_inside(x / 2.0 + 1e-6));
    }
}

#[test]
fn a_patch_has_its_corners_on_the_surface_and_stops_halving_where_it_is_flat() {
    // Control heights of i·j give the saddle y = x·z.
    let rows = [0.0, 1.0, 2.0, 3.0].map(|z| [0.0, 1.0, 2.0, 3.0].map(|x| Vec3::new(x, x * z, z)));
    let patch = Patch { rows, steps: [2, 3], flatness: 0.0, uv_corners: [Vec2::ZERO; 4] };
    let mesh = patch.triangles();
    assert_eq!((mesh.faces.len(), mesh.vertices.len()), (64, 45));
    for (point, normal) in mesh.vertices.iter().zip(&mesh.normals) {
        assert!((point.y - point.x * point.z).abs() < 1e-12);
        assert!(normal.normalize().cross(Vec3::new(point.z, -1.0, point.x)).length() < 1e-4);
    }
    assert_eq!(Patch { flatness: 100.0, ..patch }.triangles().faces.len(), 2);
}
