//! Soft shadows: POV-Ray's grid of points, sampled closely only where its corners disagree.

use super::light::Incidence;
use super::shadow::Receiver;
use super::{Observer, Tracer};
use crate::math::{Rgb, Vec2, Vec3, max};
use crate::scene::Area;
use crate::scene::settings::View;

/// Corners of a cell disagree if their light differs by more than this.
const THRESHOLD: f64 = 0.1;

/// An area light as one point sees it.
pub(super) struct Grid<'a> {
    area: &'a Area,
    axes: [Vec3; 2],
    /// From one point to the next, as a share of each axis; 0 where there is one point.
    steps: Vec2,
}

struct Survey<'a> {
    grid: Grid<'a>,
    lamp: u32,
    color: Rgb,
    receiver: &'a Receiver<'a>,
}

impl<'a> Grid<'a> {
    pub fn new(area: &'a Area, to_lamp: Vec3) -> Grid<'a> {
        let mut axes = area.axes;
        if area.orient {
            let first = to_lamp.cross(if to_lamp.z.abs() > 0.99 { Vec3::Y } else { Vec3::Z }).normalize();
            axes = [first, to_lamp.cross(first)].map(|axis| axis * area.axes[0].length());
        }
        let step = |count: u32| if count > 1 { 1.0 / f64::from(count - 1) } else { 0.0 };
        Grid { area, axes, steps: Vec2::new(step(area.counts[0]), step(area.counts[1])) }
    }

    /// No offset goes farther than these, in either sense.
    fn reaches(&self) -> [Vec3; 2] {
        let shares = self.steps * if self.area.jitter { 0.5 } else { 0.0 } + 0.502;
        [self.axes[0] * shares.x, self.axes[1] * shares.y]
    }

    /// From the lamp's centre to the point at these indices. The outer points lie on the very edge.
    #[inline(always)]
    pub fn offset(&self, indices: Vec2) -> Vec3 {
        let place = |index: f64, step: f64| if step > 0.0 { index * step - 0.5 } else { 0.0 };
        let mut at = Vec2::new(place(indices.x, self.steps.x), place(indices.y, self.steps.y));
        if self.area.circular || self.area.orient {
            at += 0.001;
            at *= max(at.x.abs(), at.y.abs()) / at.length();
        }
        self.axes[0] * at.x + self.axes[1] * at.y
    }
}

impl<O: Observer> Tracer<'_, O> {
    #[inline(never)]
    pub(super) fn area_visibility(
        &mut self,
        lamp: u32,
        area: &Area,
        incidence: &Incidence,
        receiver: &Receiver,
    ) -> Rgb {
        let [columns, rows] = area.counts.map(|count| count.max(1));
        if self.wants.one_point {
            let at = self.sampler.next_2d() * Vec2::new(columns.into(), rows.into());
            let offset =
                Grid::new(area, incidence.direction).offset(if area.jitter { at - 0.5 } else { at.floor() });
            return self.shadow_ray_aside(lamp, offset, receiver);
        }
        let (grid, source) = (Grid::new(area, incidence.direction), &self.stage.lamps[lamp as usize]);
        let is_plain = !(self.rules.has_air || source.light.parallel || source.window.is_some())
            && self.rules.mistakes.epsilon.is_none();
        let is_clear = receiver.spot.filter(|_| is_plain).is_some_and(|spot| {
            self.stage.geometry.is_shaft_clear(spot, source.light.position, grid.reaches())
        });
        let shows_rays = O::IS_WATCHING || self.rules.views.view == View::Tests || self.rules.mistakes.no_bvh;
        if is_clear && !shows_rays {
            self.scratch.counts.shadow += 1;
            return Rgb::WHITE;
        }
        self.scratch.grid.clear();
        self.scratch.grid.resize(columns as usize * rows as usize, None);
        let (survey, sampler) =
            (Survey { grid, lamp, color: incidence.color(source), receiver }, self.sampler);
        let through = self.cell(&survey, [0, columns - 1], [0, rows - 1], 0);
        if is_clear {
            // Rays that are traced only to be shown must not use up the sample's numbers.
            self.sampler = sampler;
        }
        through
    }

    /// The mean of a cell's corners, or of its quarters.
    fn cell(&mut self, survey: &Survey, [left, right]: [u32; 2], [low, high]: [u32; 2], level: u32) -> Rgb {
        let corners = [
            self.grid_point(survey, left, low),
            self.grid_point(survey, right, low),
            self.grid_point(survey, right, high),
            self.grid_point(survey, left, high),
        ];
        let differ =
            |i: usize| (corners[i] * survey.color).distance(corners[(i + 1) % 4] * survey.color) > THRESHOLD;
        let can_divide = right - left > 1 || high - low > 1;
        if !(can_divide && (level < survey.grid.area.adaptive || (0..4).any(differ))) {
            return corners.into_iter().sum::<Rgb>() * 0.25;
        }
        let halves = |from: u32, to: u32| [[from, (from + to) / 2], [(from + to).div_ceil(2), to]];
        let mut sum = Rgb::BLACK;
        for columns in halves(left, right) {
            for rows in halves(low, high) {
                sum += self.cell(survey, columns, rows, level + 1);
            }
        }
        sum * 0.25
    }

    #[inline(always)]
    fn grid_point(&mut self, survey: &Survey, column: u32, row: u32) -> Rgb {
        let slot = row as usize * survey.grid.area.counts[0].max(1) as usize + column as usize;
        match self.scratch.grid[slot] {
            Some(known) => known,
            None => self.try_point(survey, Vec2::new(column.into(), row.into()), slot),
        }
    }

    #[inline(never)]
    fn try_point(&mut self, survey: &Survey, indices: Vec2, slot: usize) -> Rgb {
        let jitter = if survey.grid.area.jitter { self.sampler.next_2d() - 0.5 } else { Vec2::ZERO };
        let through =
            self.shadow_ray_aside(survey.lamp, survey.grid.offset(indices + jitter), survey.receiver);
        self.scratch.grid[slot] = Some(through);
        through
    }
}
