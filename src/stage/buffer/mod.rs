//! Haines and Greenberg's light buffer, for lights and for the camera: the directions from one point are cut into
//! cells, and each cell lists the few items that lie in it.
//!
//! The cells are those of a cube's faces. They are listed and divided only once enough rays have come to pay
//! for it, so each thread keeps its own. A list never lacks an item that a ray can hit, so no result depends
//! on what has been listed.

mod outline;
mod shortlist;

use arrayvec::ArrayVec;

use super::Geometry;
use crate::bvh::Beam;
use crate::math::{Bounds, Vec2, Vec3};
use outline::{Outline, Window};
use shortlist::Pack;
pub use shortlist::Shortlist;

/// A face has 2¹⁵ of the smallest cells along a side. It starts as 8 by 8, and a cell divides into 4 by 4.
const FINEST: u32 = 15;
const FIRST_SHIFT: u32 = FINEST - 3;
const ROOTS: usize = 6 << 6;
/// The tree is faster than a longer list.
const MOST_ITEMS: usize = 48;
/// The work that a cell lets rays waste before it is listed anew, in tests of a pack.
const MOST_WASTE: usize = 600;
/// The rays that walk the tree before a cell is first listed, and before it is tried again.
const FIRST_PATIENCE: u16 = 24;
const LATER_PATIENCE: u16 = 96;
/// At about 6 MB, everything is forgotten.
const MOST_PACKS: usize = 24_000;
const MOST_CELLS: usize = 200_000;

#[derive(Debug, Default)]
pub struct Buffers {
    /// The serial number of the geometry that they are for.
    geometry: u32,
    points: Vec<Option<Point>>,
    cells: Vec<Cell>,
    packs: Vec<Pack>,
}

/// A point that many rays pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BufferCenter {
    pub point: Vec3,
    /// The rays pass this near.
    pub slack: f64,
}

#[derive(Clone, Copy, Debug)]
struct Point {
    center: BufferCenter,
    first_cell: u32,
    /// The next ray is likely to be in the cell of the last.
    last: Visit,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    face: u32,
    steps: [u32; 2],
    cell: u32,
    /// The cell is 2^shift steps wide.
    shift: u32,
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    /// Of its children, or of its packs.
    first: u32,
    packs: u8,
    kind: Kind,
    /// The rays that may still come before it is listed anew; 0 if it is as good as it gets.
    patience: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Divided,
    Unlisted,
    Listed,
    /// Listed, and every item's hits are found in closed form.
    Simple,
}

impl BufferCenter {
    /// With a slack that is nothing at the scale of a scene seen from `camera`, yet more than most hits' error.
    pub fn new(point: Vec3, camera: Vec3) -> BufferCenter {
        BufferCenter { point, slack: 1e-8 * (point.length() + point.distance(camera)) }
    }
}

impl Point {
    #[cold]
    fn new(center: &BufferCenter, cells: &mut Vec<Cell>) -> Point {
        let first_cell = cells.len() as u32;
        cells.extend([Cell { first: 0, packs: 0, kind: Kind::Unlisted, patience: FIRST_PATIENCE }; ROOTS]);
        let last = Visit { face: 0, steps: [0; 2], cell: first_cell, shift: FIRST_SHIFT };
        Point { center: *center, first_cell, last }
    }
}

impl Buffers {
    /// Makes room for this many centers, and forgets what was learnt about another scene or another camera.
    pub fn prepare(&mut self, geometry: &Geometry, centers: &[Option<BufferCenter>]) {
        let has_moved = |(point, center): (&Option<Point>, &Option<BufferCenter>)| {
            point.is_some_and(|point| Some(point.center) != *center)
        };
        let is_full = self.packs.len() > MOST_PACKS || self.cells.len() > MOST_CELLS;
        if is_full || self.geometry != geometry.serial || self.points.iter().zip(centers).any(has_moved) {
            self.geometry = geometry.serial;
            self.points.clear();
            self.cells.clear();
            self.packs.clear();
        }
        self.points.resize(centers.len(), None);
    }

    /// The items that may lie in a direction, of any length, from center `index`, if they are known. The list
    /// holds until the next [`Buffers::prepare`].
    #[inline(always)]
    pub fn look_up(
        &mut self,
        geometry: &Geometry,
        index: usize,
        center: &BufferCenter,
        direction: Vec3,
    ) -> Option<Shortlist> {
        let cells = &mut self.cells;
        let point = self.points[index].get_or_insert_with(|| Point::new(center, cells));
        let (Vec3 { x, y, z }, size) = (direction, direction.abs());
        let (axis, across, along) = match () {
            _ if size.x >= size.y && size.x >= size.z => (0, Vec2::new(y, z), x),
            _ if size.y >= size.z => (1, Vec2::new(z, x), y),
            _ => (2, Vec2::new(x, y), z),
        };
        let (face, depth) = (2 * axis + u32::from(along < 0.0), along.abs());
        let place = across * (1.0 / depth);
        let [column, row] = place.to_array().map(step_of);
        let last = &mut point.last;
        let (mut at, mut shift) = (last.cell, last.shift);
        if face != last.face || ((column ^ last.steps[0]) | (row ^ last.steps[1])) >> shift != 0 {
            at = point.first_cell + (face << 6 | (row >> FIRST_SHIFT) << 3 | column >> FIRST_SHIFT);
            (last.face, last.steps, shift) = (face, [column, row], FIRST_SHIFT);
        }
        let mut cell = &mut self.cells[at as usize];
        while cell.kind == Kind::Divided {
            shift -= 2;
            at = cell.first + ((row >> shift & 3) << 2 | column >> shift & 3);
            cell = &mut self.cells[at as usize];
            last.steps = [column, row];
        }
        (last.cell, last.shift) = (at, shift);
        let Cell { first, packs, kind, patience } = *cell;
        cell.patience = patience.saturating_sub(1);
        if patience == 1 {
            self.refine(geometry, center, at as usize, face, [column, row], shift);
        }
        (kind != Kind::Unlisted)
            .then(|| Shortlist::new([first, first + u32::from(packs)], place, depth, kind == Kind::Simple))
    }

    /// Lists a cell's own items. If those are many, it is divided, and its children start with its list.
    #[inline(never)]
    fn refine(
        &mut self,
        geometry: &Geometry,
        center: &BufferCenter,
        at: usize,
        face: u32,
        steps: [u32; 2],
        shift: u32,
    ) {
        let edge = |step: u32| f64::from(step << shift) / f64::from(1 << (FINEST - 1)) - 1.0;
        let [least, most] = [0, 1].map(|end| Vec2::from(steps.map(|step| edge((step >> shift) + end))));
        let window = Window { center: *center, face, least, most };
        let (mut outlines, mut is_simple) = (ArrayVec::<Outline, MOST_ITEMS>::new(), true);
        let mut add = |item: u32, bounds: Bounds, entry: f64| {
            let part = geometry.parts.get(item as usize);
            let hull = part.filter(|part| part.to_local.is_none()).and_then(|part| part.shape.hull());
            if let Some(outline) = window.outline(item, hull, bounds, entry) {
                outlines.push(outline);
                is_simple &= geometry.is_simple(item);
            }
            outlines.is_full()
        };
        if !geometry.unbounded.iter().any(|item| add(*item, Bounds::EVERYWHERE, 0.0)) {
            let beam = Beam {
                origin: center.point,
                slack: center.slack,
                directions: window.directions(),
                far: f32::MAX,
            };
            geometry.tree.in_beam(&beam, add);
        }
        let mut cell = Cell { first: 0, packs: 0, kind: Kind::Unlisted, patience: LATER_PATIENCE };
        if !outlines.is_full() {
            outlines.sort_unstable_by(|one, other| one.depth.total_cmp(&other.depth));
            let (first, packs) = (self.packs.len() as u32, outlines.len().div_ceil(4));
            self.packs.extend(outlines.chunks(4).map(Pack::new));
            let patience = MOST_WASTE.checked_div(packs.saturating_sub(1)).unwrap_or(0) as u16;
            cell = Cell {
                first,
                packs: packs as u8,
                kind: if is_simple { Kind::Simple } else { Kind::Listed },
                patience,
            };
        }
        if cell.patience == 0 || shift == 0 {
            return self.cells[at] = Cell { patience: 0, ..cell };
        }
        self.cells[at] = Cell { first: self.cells.len() as u32, kind: Kind::Divided, ..cell };
        self.cells.extend([cell; 16]);
    }
}

/// The column or row of the smallest cell that holds a coordinate from −1 to 1.
#[inline(always)]
fn step_of(coordinate: f64) -> u32 {
    // Adding 1.5 · 2²⁰ puts 32 bits of fraction at the low end of the number, and its whole part above them.
    const MIDDLE: f64 = (1 << (FINEST - 1)) as f64;
    let fixed = (coordinate * (MIDDLE - 1e-9) + (MIDDLE + 1_572_864.0)).to_bits();
    (fixed >> 32) as u32 & ((1 << FINEST) - 1)
}
