//! POV-Ray's soft shadows: an area light's grid is sampled closely only where its corners disagree.

use super::World;
use super::shadow::{self, Candidates, Receiver};
use crate::light::{Grid, Incidence, LightSource};
use crate::math::{Rgb, Vec2, Vec3};
use crate::stage::Shaft;
use crate::trace::{Context, Observer};

/// Corners of a cell disagree if their light differs by more than this.
const THRESHOLD: f64 = 0.1;

/// An area light as one point sees it.
struct Subdivision<'a> {
    world: &'a World,
    source: &'a LightSource,
    grid: &'a Grid,
    axes: [Vec3; 2],
    color: Rgb,
    receiver: &'a Receiver<'a>,
    candidates: Candidates<'a>,
}

#[inline(never)]
pub(super) fn visibility<O: Observer>(
    world: &World,
    cx: &mut Context<O>,
    (source, grid): (&LightSource, &Grid),
    incidence: &Incidence,
    receiver: &Receiver,
) -> Rgb {
    // The jitter has a block of numbers to itself, so what follows is the same however many rays are traced.
    let after = cx.sampler.after_block();
    let (axes, [columns, rows]) = (grid.axes(incidence.direction), grid.area.counts);
    let is_plain = world.takes_shortcuts && source.distant.is_none() && source.window.is_none();
    let shaft = (receiver.surface.filter(|hit| is_plain && hit.point == receiver.point))
        .and_then(|hit| world.stage.geometry.shaft(hit, source.position, grid.reaches(&axes)));
    if shaft.as_ref().is_some_and(Shaft::is_clear) && !world.dims(source) && !O::IS_WATCHING {
        cx.scratch.counts.shadow += 1;
        cx.sampler = after;
        return Rgb::WHITE;
    }
    cx.scratch.grid.clear();
    cx.scratch.grid.resize(columns as usize * rows as usize, None);
    let (color, candidates) =
        (source.color_at(incidence), shaft.as_ref().map_or(Candidates::Tree, Candidates::Shaft));
    let whole = Subdivision { world, source, grid, axes, color, receiver, candidates };
    let mean = whole.cell(cx, [0, columns - 1], [0, rows - 1], 0);
    cx.sampler = after;
    mean
}

impl Subdivision<'_> {
    /// The mean of a cell's corners, or of its quarters.
    fn cell<O: Observer>(
        &self,
        cx: &mut Context<O>,
        [left, right]: [u32; 2],
        [low, high]: [u32; 2],
        level: u32,
    ) -> Rgb {
        let corners = [
            self.point(cx, left, low),
            self.point(cx, right, low),
            self.point(cx, right, high),
            self.point(cx, left, high),
        ];
        let differ =
            |i: usize| (corners[i] * self.color).distance(corners[(i + 1) % 4] * self.color) > THRESHOLD;
        let can_divide = right - left > 1 || high - low > 1;
        if !(can_divide && (level < self.grid.area.adaptive || (0..4).any(differ))) {
            return corners.into_iter().sum::<Rgb>() * 0.25;
        }
        let halves = |from: u32, to: u32| [[from, (from + to) / 2], [(from + to).div_ceil(2), to]];
        let mut sum = Rgb::BLACK;
        for columns in halves(left, right) {
            for rows in halves(low, high) {
                sum += self.cell(cx, columns, rows, level + 1);
            }
        }
        sum * 0.25
    }

    #[inline(always)]
    fn point<O: Observer>(&self, cx: &mut Context<O>, column: u32, row: u32) -> Rgb {
        let slot = row as usize * self.grid.area.counts[0] as usize + column as usize;
        match cx.scratch.grid[slot] {
            Some(known) => known,
            None => self.trace(cx, Vec2::new(column.into(), row.into()), slot),
        }
    }

    #[inline(never)]
    fn trace<O: Observer>(&self, cx: &mut Context<O>, indices: Vec2, slot: usize) -> Rgb {
        let jitter = if self.grid.area.jitter { cx.sampler.next_2d() - 0.5 } else { Vec2::ZERO };
        let (direction, distance) =
            self.source.toward(self.grid.offset(&self.axes, indices + jitter), self.receiver.point);
        let transmittance = shadow::traced(
            self.world,
            cx,
            self.source,
            (&direction, distance),
            self.receiver,
            self.candidates,
        );
        cx.scratch.grid[slot] = Some(transmittance);
        transmittance
    }
}
