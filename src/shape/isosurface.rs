//! Where a function of space equals a threshold, within a box or a ball. Inside is where it is less.

use super::cuboid::{face_normal, interval};
use super::{Intersection, Primitive, Search, Sphere, Surface};
use crate::field::Function;
use crate::field::function::Batch;
use crate::math::roots::root_between;
use crate::math::{Affine, Bounds, Ray, Vec2, Vec3, max, min};

/// The `part` of an intersection that is not on the container.
const LEVEL_SET: u32 = u32::MAX;
/// Samples taken at once.
const LANES: usize = 4;
/// No step is shorter than this share of the container, whatever accuracy the scene asks for.
const SHORTEST_STEP: f64 = 2e-5;

#[derive(Clone, Copy, Debug)]
pub enum Container {
    Box(Bounds),
    Ball(Sphere),
}

impl Container {
    pub fn bounds(&self) -> Bounds {
        match self {
            Container::Box(bounds) => *bounds,
            Container::Ball(ball) => ball.bounds(),
        }
    }

    pub fn contains(&self, point: Vec3) -> bool {
        match self {
            Container::Box(bounds) => bounds.contains(point),
            Container::Ball(ball) => ball.contains(point),
        }
    }

    fn interval(&self, ray: &Ray) -> Option<[(f64, u32); 2]> {
        match self {
            Container::Box(bounds) => interval(bounds, ray),
            Container::Ball(ball) => ball.chord(ray).map(|(enter, leave)| [(enter, 0), (leave, 0)]),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Isosurface {
    pub function: Function,
    pub container: Container,
    pub threshold: f64,
    /// The size of the smallest detail that is sought. Positive.
    pub accuracy: f64,
    /// The scene's promise of how fast the function can change. Positive.
    pub max_gradient: f64,
    /// The container is not drawn where it cuts the solid.
    pub is_open: bool,
    /// 1, or −1 where the function and the threshold are the opposites of those that the scene wrote.
    pub polarity: f64,
}

impl Isosurface {
    fn size(&self) -> f64 {
        self.container.bounds().size().max_element()
    }

    /// Where the function has no value counts as a little way outside.
    #[inline]
    fn excess(&self, value: f64) -> f64 {
        if value.is_nan() { 0.01 * self.max_gradient * self.size() } else { value - self.threshold }
    }

    fn excess_at(&self, point: Vec3) -> f64 {
        self.excess(self.function.value(point))
    }

    /// No root can lie between two samples whose sizes sum to more than gradient · gap. Steps are as long as
    /// the last slope suggests will pass that test, and are taken again shorter where they fail it.
    /// Returns the value at the far end, unless an intersection was taken.
    fn march(
        &self,
        batch: &mut Batch<LANES>,
        ray: &Ray,
        mut last: (f64, f64),
        [start, end]: [f64; 2],
        search: &mut Search,
    ) -> Option<f64> {
        let (speed, far) = (ray.direction.length(), min(search.far, end));
        let shortest = max(self.accuracy, SHORTEST_STEP * self.size()) / speed;
        let shortest = max(shortest, 4.0 * f64::EPSILON * far);
        let (gradient, mut slope) = (self.max_gradient * speed, 0.0);
        while last.0 < far {
            let room = gradient
                - if slope < 0.0 { (2 * LANES - 1) as f64 * slope } else { min(slope, 0.5 * gradient) };
            let step = min(
                max(shortest, 1.8 * last.1.abs() / room),
                max(shortest, (far - last.0) / (LANES as f64 - 0.01)),
            );
            let places: [f64; LANES] =
                std::array::from_fn(|lane| min(last.0 + step * (lane + 1) as f64, far));
            search.tests += 1;
            let (mut rise, mut run) = (0.0, 1.0);
            for (t, value) in
                places.into_iter().zip(batch.values(std::array::from_fn(|lane| ray.at(places[lane]))))
            {
                let (next, gap) = ((t, self.excess(value)), t - last.0);
                if gap <= 0.0 {
                    break;
                }
                if (last.1 < 0.0) != (next.1 < 0.0) {
                    if !search.needs_place() && search.offer(last.0.midpoint(t), LEVEL_SET, Vec2::ZERO) {
                        return None;
                    }
                    // POV-Ray halves the whole range until it is shorter than the accuracy, and takes its far
                    // end. Scenes place things by these points, and fine textures show the difference.
                    let cells = ((end - start) * speed / self.fineness()) as u64;
                    let cell = (end - start) / (cells.min(1 << 62) + 1).next_power_of_two() as f64;
                    let root = root_between(|t| self.excess_at(ray.at(t)), last, next, 0.05 * cell);
                    let root = min(start + ((root - start) / cell).ceil() * cell, end);
                    if search.offer(root, LEVEL_SET, Vec2::ZERO) {
                        return None;
                    }
                    rise = 0.0;
                } else {
                    (rise, run) = (next.1.abs() - last.1.abs(), gap);
                    if step > shortest && last.1.abs() + next.1.abs() < gradient * gap {
                        break;
                    }
                }
                last = next;
            }
            slope = max(-gradient, rise / run);
        }
        Some(last.1)
    }

    /// How far an intersection may lie past the true one.
    fn fineness(&self) -> f64 {
        max(min(self.accuracy, 1e-3 * self.size()), 1e-10 * self.size())
    }
}

impl Primitive for Isosurface {
    fn bounds(&self) -> Bounds {
        self.container.bounds()
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let Some([enter, leave]) = self.container.interval(ray) else { return };
        let (near, far) = (max(search.near, enter.0), min(search.far, leave.0));
        if near > far {
            return;
        }
        let first = self.excess_at(ray.at(near));
        if first < 0.0 && !self.is_open && search.offer(enter.0, enter.1, Vec2::ZERO) {
            return;
        }
        let range = [max(enter.0, 0.0), leave.0];
        let last = self.function.batch(|batch| self.march(batch, ray, (near, first), range, search));
        if last.is_some_and(|last| last < 0.0) && !self.is_open {
            search.offer(leave.0, leave.1, Vec2::ZERO);
        }
    }

    /// The normal is a forward difference over the accuracy, which smooths away finer detail.
    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        match (intersection.part, &self.container) {
            (LEVEL_SET, _) => {
                let steps = [Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::Z];
                let [here, x, y, z] = self.function.values(steps.map(|axis| point + axis * self.accuracy));
                Surface { normal: Vec3::new(x, y, z) - here, smooth: None, error: 1.1 * self.fineness() }
            }
            (face, Container::Box(_)) => Surface::exact(face_normal(face), point, 0.0),
            (_, Container::Ball(ball)) => ball.surface(intersection, point),
        }
    }

    fn contains(&self, point: Vec3) -> bool {
        self.container.contains(point) && self.excess_at(point) < 0.0
    }

    fn bounds_under(&self, transform: &Affine) -> Bounds {
        match &self.container {
            Container::Box(bounds) => bounds.transformed(transform),
            Container::Ball(ball) => ball.bounds_under(transform),
        }
    }
}
