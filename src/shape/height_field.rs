//! A landscape over the unit square: a grid of heights, with two triangles to a cell. Inside is below it.

use std::sync::Arc;

use glam::Vec3Swizzles;

use super::{Facet, Intersection, Primitive, Search, Shape, Surface, Triangle};
use crate::bvh::Bvh;
use crate::math::{Affine, Bounds, Ray, Vec2, Vec3, max, min, normal_to_world};
use crate::source::Cancel;

/// The level of height 1.
const FULL: f64 = 65536.0;
/// Blocks of cells grow until the tree has at most this many.
const MOST_BLOCKS: usize = 1 << 14;
/// In cells: covers the rounding of a ray's place in the grid.
const SLACK: f64 = 1e-8;

/// In its own space, where the point in column i and row j is at (i, level, j).
#[derive(Debug)]
struct Grid {
    levels: Vec<u16>,
    /// Points along x and z.
    size: [usize; 2],
    water_level: f64,
    is_smooth: bool,
    /// Cells along a side of the square blocks that the tree holds, and blocks along x.
    block: usize,
    blocks_across: usize,
    tree: Bvh,
}

/// An intersection's `part` is twice the index of its cell's first point, plus one for the farther triangle.
#[derive(Debug)]
pub struct HeightField {
    grid: Arc<Grid>,
    to_grid: Affine,
    from_grid: Affine,
}

impl HeightField {
    /// `levels` are rows of at least two points, at least two of them, starting at z = 0. Nothing shows below
    /// the water level.
    pub fn new(
        levels: Vec<u16>,
        width: usize,
        water_level: f64,
        is_smooth: bool,
        cancel: &Cancel,
    ) -> HeightField {
        let (size, water_level) = ([width, levels.len() / width], water_level * FULL);
        let block = levels.len().div_ceil(MOST_BLOCKS).isqrt().max(2);
        let [blocks_across, blocks_deep] = size.map(|points| (points - 1).div_ceil(block));
        // The tree splits by area, so it is told of heights in the same proportion as the sides.
        let squash = level_squash(size);
        let boxes = (0..blocks_across * blocks_deep).map(|index| {
            let (i, j) = (index % blocks_across * block, index / blocks_across * block);
            let (last_i, last_j) = ((i + block).min(size[0] - 1), (j + block).min(size[1] - 1));
            let within = (j..=last_j).flat_map(|row| &levels[row * width + i..=row * width + last_i]);
            let (low, high) =
                within.fold((u16::MAX, 0), |(low, high), level| (low.min(*level), high.max(*level)));
            Bounds {
                min: Vec3::new(i as f64, f64::from(low).max(water_level) * squash, j as f64),
                max: Vec3::new(last_i as f64, f64::from(high) * squash, last_j as f64),
            }
        });
        let tree = Bvh::build(boxes, cancel);
        let grid = Arc::new(Grid { levels, size, water_level, is_smooth, block, blocks_across, tree });
        let to_grid = Affine::from_scale(Vec3::new((size[0] - 1) as f64, FULL, (size[1] - 1) as f64));
        HeightField { grid, to_grid, from_grid: to_grid.inverse() }
    }

    /// Bilinear between the unit normals at the cell's corners.
    fn smooth_normal(&self, part: u32, point: Vec3) -> Vec3 {
        let (i, j) = self.grid.cell(part);
        let within = self.to_grid.transform_point3(point) - Vec3::new(i as f64, 0.0, j as f64);
        let row = |j: usize| self.corner_normal(i, j).lerp(self.corner_normal(i + 1, j), within.x);
        row(j).lerp(row(j + 1), within.z)
    }

    fn corner_normal(&self, i: usize, j: usize) -> Vec3 {
        normal_to_world(&self.to_grid, self.grid.normal(i, j)).normalize_or_zero()
    }
}

fn level_squash(size: [usize; 2]) -> f64 {
    size[0].max(size[1]) as f64 / (4.0 * FULL)
}

impl Grid {
    #[inline(always)]
    fn level(&self, i: usize, j: usize) -> f64 {
        self.levels[j * self.size[0] + i].into()
    }

    fn cell(&self, part: u32) -> (usize, usize) {
        (part as usize / 2 % self.size[0], part as usize / 2 / self.size[0])
    }

    /// The cell is cut from (i + 1, j) to (i, j + 1). Both triangles face up.
    #[inline(always)]
    fn corners(&self, (i, j): (usize, usize), half: u32) -> [(usize, usize); 3] {
        if half == 0 { [(i, j), (i, j + 1), (i + 1, j)] } else { [(i + 1, j + 1), (i + 1, j), (i, j + 1)] }
    }

    #[inline(always)]
    fn triangle(&self, cell: (usize, usize), half: u32) -> Triangle {
        let point = |(i, j): (usize, usize)| Vec3::new(i as f64, self.level(i, j), j as f64);
        let [a, b, c] = self.corners(cell, half);
        Triangle::new([point(a), point(b), point(c)])
    }

    /// The sum of the unit normals of the triangles that a point forms with its neighbours along the axes.
    fn normal(&self, i: usize, j: usize) -> Vec3 {
        let here = self.level(i, j);
        // The rise towards greater i or j on each side, and whether there is a point on that side.
        let rises = |at: usize, size: usize, level: &dyn Fn(usize) -> f64| {
            let (before, after) = (at.saturating_sub(1), (at + 1).min(size - 1));
            [(here - level(before), (at - before) as f64), (level(after) - here, (after - at) as f64)]
        };
        let mut sum = Vec3::ZERO;
        for (x, has_x) in rises(i, self.size[0], &|i| self.level(i, j)) {
            for (z, has_z) in rises(j, self.size[1], &|j| self.level(i, j)) {
                sum += Vec3::new(-x, 1.0, -z) * (has_x * has_z / (x * x + 1.0 + z * z).sqrt());
            }
        }
        sum
    }

    /// Steps through the block's cells in the ray's order.
    #[inline]
    fn intersect_block(&self, index: usize, ray: &Ray, inverse: Vec3, search: &mut Search) {
        let (index, across) = (index as u32, self.blocks_across as u32);
        let first = [index % across, index / across].map(|place| place as usize * self.block);
        let end = [0, 1].map(|axis| (first[axis] + self.block).min(self.size[axis] - 1));
        let (origin, inverse) = ([ray.origin.x, ray.origin.z], [inverse.x, inverse.z]);
        let time = |axis: usize, line: usize| (line as i32 as f64 - origin[axis]) * inverse[axis];
        let (mut near, mut far) = (search.near, search.far);
        for axis in 0..2 {
            let (a, b) = (time(axis, first[axis]), time(axis, end[axis]));
            let (enter, leave) = if inverse[axis] < 0.0 { (b, a) } else { (a, b) };
            (near, far) = (max(near, enter), min(far, leave));
        }
        if near > far {
            return;
        }
        let start = ray.at(near);
        let mut cell = [(0, start.x), (1, start.z)]
            .map(|(axis, place)| (place as i32 as usize).clamp(first[axis], end[axis] - 1));
        let ahead = inverse.map(|inverse| usize::from(inverse > 0.0));
        // A ray that runs along a line of the grid never crosses it.
        let exit = |axis: usize, cell: usize| match inverse[axis].is_finite() {
            true => time(axis, cell + ahead[axis]),
            false => f64::INFINITY,
        };
        let (mut exits, mut height) = ([exit(0, cell[0]), exit(1, cell[1])], start.y);
        loop {
            let leave = min(min(exits[0], exits[1]), far);
            let next_height = ray.origin.y + ray.direction.y * leave;
            self.intersect_cell(cell, [min(height, next_height), max(height, next_height)], ray, search);
            let axis = usize::from(exits[1] < exits[0]);
            cell[axis] = (cell[axis] + 2 * ahead[axis]).wrapping_sub(1);
            if leave >= min(far, search.far) || !(first[axis]..end[axis]).contains(&cell[axis]) {
                return;
            }
            (exits[axis], height) = (exit(axis, cell[axis]), next_height);
        }
    }

    /// `heights` are the ray's least and greatest over the cell.
    #[inline(always)]
    fn intersect_cell(&self, [i, j]: [usize; 2], heights: [f64; 2], ray: &Ray, search: &mut Search) {
        let at = j * self.size[0] + i;
        let (near, far) = (&self.levels[at..at + 2], &self.levels[at + self.size[0]..][..2]);
        let low = near[0].min(near[1]).min(far[0].min(far[1]));
        let high = near[0].max(near[1]).max(far[0].max(far[1]));
        if (heights[0] > f64::from(high) + 1.0) | (heights[1] < f64::from(low) - 1.0) {
            return;
        }
        // Each triangle is level = corner + slopes · (u, v), with u and v counted from its square corner.
        let (origin, direction) =
            (ray.origin.xz() - Vec2::new(i as i32 as f64, j as i32 as f64), ray.direction.xz());
        let halves = [
            (near[0], [far[0], near[1]], origin, direction),
            (far[1], [near[1], far[0]], 1.0 - origin, -direction),
        ];
        for (half, (corner, neighbors, origin, direction)) in (0..).zip(halves) {
            let [along_z, along_x] = neighbors.map(|level| f64::from(level) - f64::from(corner));
            let slopes = Vec2::new(along_x, along_z);
            let t = (f64::from(corner) + slopes.dot(origin) - ray.origin.y)
                / (ray.direction.y - slopes.dot(direction));
            let Vec2 { x: u, y: v } = origin + direction * t;
            if (u >= -SLACK) & (v >= -SLACK) & (u + v <= 1.0 + SLACK)
                && ray.origin.y + ray.direction.y * t >= self.water_level - SLACK
            {
                search.offer(t, 2 * at as u32 + half, Vec2::new(v, u));
            }
        }
    }
}

impl Primitive for HeightField {
    fn bounds(&self) -> Bounds {
        let unsquash = Affine::from_scale(Vec3::new(1.0, 1.0 / level_squash(self.grid.size), 1.0));
        self.grid.tree.bounds().transformed(&(self.from_grid * unsquash))
    }

    #[inline(never)]
    fn intersect(&self, ray: &Ray, search: &mut Search) {
        let (grid, ray) = (&*self.grid, ray.transformed(&self.to_grid));
        let (squash, inverse) = (Vec3::new(1.0, level_squash(grid.size), 1.0), ray.direction.recip());
        let squashed = Ray::new(ray.origin * squash, ray.direction * squash);
        search.through(&grid.tree, &squashed, |block, search| {
            grid.intersect_block(block, &ray, inverse, search)
        });
    }

    fn surface(&self, intersection: &Intersection, point: Vec3) -> Surface {
        let triangle = self.grid.triangle(self.grid.cell(intersection.part), intersection.part & 1);
        let normal = normal_to_world(&self.to_grid, triangle.normal());
        let smooth = self.grid.is_smooth.then(|| self.smooth_normal(intersection.part, point));
        let size = point.distance(self.from_grid.translation) + self.from_grid.matrix3.x_axis.length();
        Surface { smooth, ..Surface::exact(normal, point, size) }
    }

    fn contains(&self, point: Vec3) -> bool {
        let (point, [width, depth]) = (self.to_grid.transform_point3(point), self.grid.size);
        if !((0.0..(width - 1) as f64).contains(&point.x) && (0.0..(depth - 1) as f64).contains(&point.z)) {
            return false;
        }
        let half = u32::from(point.x.fract() + point.z.fract() > 1.0);
        let triangle = self.grid.triangle((point.x as usize, point.z as usize), half);
        point.y < self.grid.water_level || (point - triangle.corners()[0]).dot(triangle.normal()) < 0.0
    }

    fn solid_bounds(&self) -> Bounds {
        let [width, depth] = self.grid.size.map(|points| (points - 1) as f64);
        Bounds::new(Vec3::new(0.0, f64::NEG_INFINITY, 0.0), Vec3::new(width, FULL, depth))
            .transformed(&self.from_grid)
    }

    fn baked(&self, transform: &Affine) -> Option<Shape> {
        let (to_grid, from_grid) = (self.to_grid * transform.inverse(), *transform * self.from_grid);
        Some(Shape::HeightField(Arc::new(HeightField { grid: self.grid.clone(), to_grid, from_grid })))
    }

    fn facet(&self, intersection: &Intersection) -> Option<Facet> {
        let (cell, half) = (self.grid.cell(intersection.part), intersection.part & 1);
        Some(Facet {
            corners: self
                .grid
                .triangle(cell, half)
                .corners()
                .map(|corner| self.from_grid.transform_point3(corner)),
            normals: self
                .grid
                .is_smooth
                .then(|| self.grid.corners(cell, half).map(|(i, j)| self.corner_normal(i, j))),
        })
    }
}
