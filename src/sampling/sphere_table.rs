//! Directions in proportion to a function on the sphere, such as the brightness of a sky.
//!
//! The sphere is cut by longitude and latitude into a quadtree. A cell is divided while it holds much of the
//! function, so the cells shrink around a sun. Within a cell, directions are uniform.

use rayon::prelude::*;

use super::Distribution;
use crate::math::{PI, TAU, Vec2, Vec3, acos, atan2, cos, fraction, lerp, max, sin_cos};

/// A cell that holds more than this share is divided.
const MOST_SHARE: f64 = 1.0 / 2048.0;
/// The smallest cells are this many halvings finer than the grid on which the function is first taken.
const FINER: u32 = 5;
/// No direction has less than this share of the mean density, in case the grid missed something.
const FLOOR: f64 = 0.01;

#[derive(Debug)]
pub struct SphereTable {
    nodes: Vec<Node>,
    leaves: Vec<Leaf>,
    chances: Distribution,
}

#[derive(Clone, Copy, Debug)]
enum Node {
    Leaf(u32),
    /// With the first of its four children.
    Divided(u32),
}

/// A square of the map whose x is the longitude and whose y is the angle from the top, both from 0 to 1.
#[derive(Clone, Copy, Debug)]
struct Cell {
    place: [u32; 2],
    level: u32,
}

/// An undivided cell, with what would take two cosines to find for each sample.
#[derive(Debug)]
struct Leaf {
    cell: Cell,
    heights: [f64; 2],
    pdf: f64,
}

fn direction_at(longitude: f64, height: f64) -> Vec3 {
    let ((sin, cos), radius) = (sin_cos(TAU * longitude), max(1.0 - height * height, 0.0).sqrt());
    Vec3::new(radius * cos, height, radius * sin)
}

impl Cell {
    fn at(self, within: Vec2) -> Vec2 {
        (Vec2::from(self.place.map(f64::from)) + within) / f64::from(1 << self.level)
    }

    fn heights(self) -> [f64; 2] {
        [Vec2::ZERO, Vec2::ONE].map(|corner| cos(PI * self.at(corner).y))
    }

    fn solid_angle(self) -> f64 {
        let [top, bottom] = self.heights();
        TAU / f64::from(1 << self.level) * (top - bottom)
    }

    fn children(self) -> [Cell; 4] {
        let [x, y] = self.place;
        [0, 1, 2, 3]
            .map(|child| Cell { place: [2 * x + child % 2, 2 * y + child / 2], level: self.level + 1 })
    }
}

/// The function's integral over each cell, at every level down to a fine grid.
struct Pyramid(Vec<Vec<f32>>);

impl Pyramid {
    fn new(level: u32, value: &(impl Fn(Vec2) -> f64 + Sync)) -> Pyramid {
        let side = 1usize << level;
        let cell = |x: usize, y: usize| Cell { place: [x as u32, y as u32], level };
        // A row spans half as many degrees as a column, so rows are taken in pairs.
        let middle = |at: usize| cell(at % side, at / side * 2).at(Vec2::new(0.5, 1.0));
        let taken: Vec<f32> =
            (0..side * side / 2).into_par_iter().map(|at| value(middle(at)) as f32).collect();
        // Each cell shares in its neighbours' values, since a bright patch may reach into it unseen.
        let row = |y: usize| {
            let rows = [(y / 2).saturating_sub(1), y / 2, (y / 2 + 1).min(side / 2 - 1)];
            let (taken, share) = (&taken, cell(0, y).solid_angle() as f32 / 9.0);
            let column = move |x: usize| rows.iter().map(|row| taken[row * side + x % side]).sum::<f32>();
            (0..side).map(move |x| (column(x + side - 1) + column(x) + column(x + 1)) * share)
        };
        let mut levels = vec![(0..side).into_par_iter().flat_map_iter(row).collect::<Vec<f32>>()];
        for half in (0..level).rev().map(|level| 1usize << level) {
            let finer = &levels[levels.len() - 1];
            let first = |at: usize| at / half * 4 * half + at % half * 2;
            let sum = |at| [0, 1, 2 * half, 2 * half + 1].iter().map(|step| finer[first(at) + step]).sum();
            levels.push((0..half * half).map(sum).collect());
        }
        levels.reverse();
        Pyramid(levels)
    }

    fn integral(&self, Cell { place: [x, y], level }: Cell) -> Option<f64> {
        Some(self.0.get(level as usize)?[((y as usize) << level) + x as usize].into())
    }
}

impl SphereTable {
    /// The function is first taken at 2^`level` longitudes. What fits between them may be missed.
    pub fn new(level: u32, function: impl Fn(Vec3) -> f64 + Sync) -> Option<SphereTable> {
        let value = |at: Vec2| {
            Some(function(direction_at(at.x, cos(PI * at.y)))).filter(|it| it.is_finite()).unwrap_or(0.0)
        };
        let (pyramid, root) = (Pyramid::new(level, &value), Cell { place: [0; 2], level: 0 });
        let total = pyramid.integral(root)?;
        // Below the grid, a cell is taken with a margin of half its side.
        let afresh = |cell: Cell| {
            let points = (0..25).map(|at| Vec2::new(f64::from(at % 5), f64::from(at / 5)) / 2.0 - 0.5);
            points.map(|within| value(cell.at(within))).sum::<f64>() / 25.0 * cell.solid_angle()
        };
        let (mut cells, mut nodes, mut leaves, mut weights) = (vec![root], vec![], vec![], vec![]);
        while let Some(&cell) = cells.get(nodes.len()) {
            let integral = pyramid.integral(cell).unwrap_or_else(|| afresh(cell));
            if integral > MOST_SHARE * total && cell.level < level + FINER {
                nodes.push(Node::Divided(cells.len() as u32));
                cells.extend(cell.children());
            } else {
                nodes.push(Node::Leaf(leaves.len() as u32));
                leaves.push(cell);
                weights.push(integral + FLOOR * total * cell.solid_angle() / (4.0 * PI));
            }
        }
        let chances = Distribution::new(weights)?;
        let leaf = |(index, cell): (usize, Cell)| Leaf {
            cell,
            heights: cell.heights(),
            pdf: chances.chance(index) / cell.solid_angle(),
        };
        Some(SphereTable { nodes, leaves: leaves.into_iter().enumerate().map(leaf).collect(), chances })
    }

    /// A direction, and its density.
    pub fn sample(&self, u: Vec2) -> (Vec3, f64) {
        let (leaf, x) = self.chances.sample(u.x);
        let Leaf { cell, heights: [top, bottom], pdf } = self.leaves[leaf];
        (direction_at(cell.at(Vec2::X * x).x, lerp(top, bottom, u.y)), pdf)
    }

    pub fn pdf(&self, direction: Vec3) -> f64 {
        let longitude = fraction(atan2(direction.z, direction.x) / TAU);
        let (mut at, mut node) = (Vec2::new(longitude, acos(direction.y.clamp(-1.0, 1.0)) / PI), 0);
        loop {
            match self.nodes[node] {
                Node::Leaf(leaf) => return self.leaves[leaf as usize].pdf,
                Node::Divided(first) => {
                    let half = Vec2::new(f64::from(at.x >= 0.5), f64::from(at.y >= 0.5));
                    (at, node) = (2.0 * at - half, first as usize + (half.x + 2.0 * half.y) as usize);
                }
            }
        }
    }
}
