//! Where a sum of fields passes a threshold. Each is strength · (1 − r²)², out to r = 1, with r the distance
//! from a point or a line segment in the component's own space.

use std::cell::Cell;

use super::{Intersection, Primitive, Search, Sphere, Surface};
use crate::bvh::Bvh;
use crate::math::bernstein::find_root;
use crate::math::roots::{evaluate, quadratic_roots, squared_quadratic};
use crate::math::{Affine, Bounds, Ray, Vec2, Vec3, max, min, normal_to_world, square, tangents};
use crate::source::Cancel;

#[derive(Clone, Debug)]
pub struct Component {
    /// To the space where the radius is 1 and the segment runs from the origin along z.
    to_unit: Affine,
    length: f64,
    strength: f64,
    /// Its place among the object's part textures.
    texture: Option<u32>,
}

/// A stretch of a ray on which one component's field is one polynomial.
#[derive(Clone, Copy)]
struct Stretch {
    enter: f64,
    leave: f64,
    /// r² = |offset + (t − enter)·direction|².
    offset: Vec3,
    direction: Vec3,
    strength: f64,
}

thread_local! {
    static STRETCHES: Cell<Vec<Stretch>> = const { Cell::new(Vec::new()) };
}

impl Component {
    /// A sphere has equal ends. The radius is not zero.
    pub fn new(
        ends: [Vec3; 2],
        radius: f64,
        strength: f64,
        moved: &Affine,
        texture: Option<u32>,
    ) -> Component {
        let (axis, radius) = ((ends[1] - ends[0]).normalize_or(Vec3::Z), radius.abs());
        let (x, y) = tangents(axis);
        let to_unit = (*moved * Affine::from_cols(x * radius, y * radius, axis * radius, ends[0])).inverse();
        Component { to_unit, length: ends[0].distance(ends[1]) / radius, strength, texture }
    }

    /// Around the points with r up to `radius`.
    fn bounds(&self, radius: f64) -> Bounds {
        let from_unit = self.to_unit.inverse();
        let end = |z: f64| Sphere { center: Vec3::Z * z, radius }.bounds_under(&from_unit);
        end(0.0).union(&end(self.length))
    }

    /// From the nearest point of the segment, in the component's space.
    #[inline]
    fn offset(&self, point: Vec3) -> Vec3 {
        let point = self.to_unit.transform_point3(point);
        point.with_z(point.z - min(max(point.z, 0.0), self.length))
    }

    fn field(&self, point: Vec3) -> f64 {
        self.strength * square(max(1.0 - self.offset(point).length_squared(), 0.0))
    }

    fn add_stretches(&self, ray: &Ray, range: (f64, f64), stretches: &mut Vec<Stretch>) {
        let Ray { origin, direction } = ray.transformed(&self.to_unit);
        let mut add = |origin: Vec3, direction: Vec3, (from, to): (f64, f64)| {
            let (a, half_b, c) =
                (direction.length_squared(), origin.dot(direction), origin.length_squared() - 1.0);
            let parallel = (a == 0.0 && c < 0.0).then_some([from, to]);
            let discriminant = a - origin.cross(direction).length_squared();
            let Some([enter, leave]) = quadratic_roots(a, half_b, c, discriminant).or(parallel) else {
                return;
            };
            let (enter, leave) = (max(max(range.0, enter), from), min(min(range.1, leave), to));
            if enter < leave {
                let offset = origin + direction * enter;
                stretches.push(Stretch { enter, leave, offset, direction, strength: self.strength });
            }
        };
        if self.length == 0.0 {
            return add(origin, direction, range);
        }
        let (base, cap) = (-origin.z / direction.z, (self.length - origin.z) / direction.z);
        let ends = [(origin, base), (origin - Vec3::Z * self.length, cap)];
        let [first, last] = if direction.z.is_sign_negative() { [ends[1], ends[0]] } else { ends };
        add(first.0, direction, (range.0, max(range.0, first.1)));
        add(origin.with_z(0.0), direction.with_z(0.0), (first.1, last.1));
        add(last.0, direction, (min(range.1, last.1), range.1));
    }
}

#[derive(Debug)]
pub struct Blob {
    components: Vec<Component>,
    pub threshold: f64,
    tree: Bvh,
    bounds: Bounds,
}

impl Blob {
    pub fn new(components: Vec<Component>, threshold: f64, cancel: &Cancel) -> Blob {
        let tree = Bvh::build(components.iter().map(|component| component.bounds(1.0)), cancel);
        // To reach the threshold, some component must give at least its share of the total strength.
        let attracting = || components.iter().filter(|component| component.strength > 0.0);
        let total: f64 = attracting().map(|component| component.strength).sum();
        let reach = (1.0 - (threshold / total).clamp(0.0, 1.0).sqrt()).sqrt() * (1.0 + 1e-6);
        let bounds = attracting().fold(Bounds::EMPTY, |all, component| all.union(&component.bounds(reach)));
        Blob { bounds: if threshold > 0.0 { bounds } else { tree.bounds() }, components, threshold, tree }
    }

    /// Holds every point where some component has a field.
    pub fn reach(&self) -> Bounds {
        self.tree.bounds()
    }

    /// The sum of the components' fields.
    pub fn field(&self, point: Vec3) -> f64 {
        let mut field = 0.0;
        self.each_near(point, |component| field += component.field(point));
        field
    }

    fn each_near(&self, point: Vec3, mut visit: impl FnMut(&Component)) {
        self.tree.around(point, |index| {
            visit(&self.components[index]);
            false
        });
    }

    /// Between two neighbouring ends of stretches, the field is one quartic.
    fn sweep(&self, stretches: &mut [Stretch], search: &mut Search) {
        stretches.sort_unstable_by(|a, b| a.enter.total_cmp(&b.enter));
        // Those in `finished..begun` hold `from`.
        let (mut finished, mut begun, mut from) = (0, 0, stretches[0].enter);
        let mut was_inside = None;
        while finished < stretches.len() {
            while begun < stretches.len() && stretches[begun].enter <= from {
                begun += 1;
            }
            let mut to = stretches.get(begun).map_or(f64::INFINITY, |next| next.enter);
            let mut quartic = [-self.threshold, 0.0, 0.0, 0.0, 0.0];
            let open = finished..begun;
            for index in open {
                let Stretch { enter, leave, offset, direction, strength } = stretches[index];
                if leave <= from {
                    stretches.swap(finished, index);
                    finished += 1;
                    continue;
                }
                let offset = offset + direction * (from - enter);
                let fall =
                    [offset.length_squared() - 1.0, 2.0 * offset.dot(direction), direction.length_squared()];
                quartic
                    .iter_mut()
                    .zip(squared_quadratic(fall))
                    .for_each(|(sum, term)| *sum += strength * term);
                to = min(to, leave);
            }
            if finished < begun {
                // Rounding can hide a root that lies just where two polynomials meet.
                let mut is_inside = quartic[0] >= 0.0;
                if was_inside == Some(!is_inside) && search.offer(from, 0, Vec2::ZERO) {
                    return;
                }
                let offer = |root| {
                    is_inside = !is_inside;
                    search.offer(from + root, 0, Vec2::ZERO)
                };
                if find_root(&quartic, |x| evaluate(&quartic, x), [0.0, to - from], offer) {
                    return;
                }
                was_inside = Some(is_inside);
            }
            from = to;
        }
    }
}

impl Primitive for Blob {
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let Some(range) = self.bounds.clip(ray, search.near, search.far) else { return };
        let mut stretches = STRETCHES.take();
        stretches.clear();
        search.tests += self.tree.along(ray, range.1, |index| {
            self.components[index].add_stretches(ray, range, &mut stretches);
            false
        });
        if !stretches.is_empty() {
            self.sweep(&mut stretches, search);
        }
        STRETCHES.set(stretches);
    }

    fn surface(&self, _: &Intersection, point: Vec3) -> Surface {
        let (mut normal, mut strengths) = (Vec3::ZERO, 0.0);
        self.each_near(point, |component| {
            let offset = component.offset(point);
            let depth = max(1.0 - offset.length_squared(), 0.0);
            normal += normal_to_world(&component.to_unit, offset) * (component.strength * depth);
            strengths += component.strength.abs();
        });
        // An error in the field moves the surface by that error over the gradient.
        Surface::exact(
            normal,
            point,
            16.0 * min(1e3 * self.bounds.size().length(), strengths / normal.length()),
        )
    }

    fn contains(&self, point: Vec3) -> bool {
        self.field(point) > self.threshold
    }

    /// Each component shows by the size of its field.
    fn part_textures(&self, _: &Intersection, point: Vec3, blend: &mut dyn FnMut(f64, Option<usize>)) {
        let (mut total, mut untextured) = (0.0, 0.0);
        self.each_near(point, |component| total += component.field(point).abs());
        self.each_near(point, |component| match (component.field(point).abs(), component.texture) {
            (0.0, _) => {}
            (field, Some(texture)) => blend(field / total, Some(texture as usize)),
            (field, None) => untextured += field / total,
        });
        if untextured > 0.0 || total == 0.0 {
            blend(if total == 0.0 { 1.0 } else { untextured }, None);
        }
    }
}
