//! Soft shadows: POV-Ray's grid of points, sampled closely only where its corners disagree.

use super::light::Incidence;
use super::shadow::Receiver;
use super::{Observer, Tracer};
use crate::math::{Rgb, Vec2, Vec3, max};
use crate::scene::Area;

/// Corners of a cell disagree if their light differs by more than this.
const THRESHOLD: f64 = 0.1;

/// An area light as one point sees it.
pub(super) struct Grid<'a> {
    area: &'a Area,
    axes: [Vec3; 2],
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
        Grid { area, axes }
    }

    /// From the lamp's centre to the point at these indices. The outer points lie on the very edge.
    pub fn offset(&self, indices: Vec2) -> Vec3 {
        let place = |index: f64, count: u32| if count > 1 { index / f64::from(count - 1) - 0.5 } else { 0.0 };
        let mut at = Vec2::new(place(indices.x, self.area.counts[0]), place(indices.y, self.area.counts[1]));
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
        self.scratch.grid.clear();
        self.scratch.grid.resize(columns as usize * rows as usize, None);
        let color = incidence.color(&self.stage.lamps[lamp as usize]);
        let survey = Survey { grid: Grid::new(area, incidence.direction), lamp, color, receiver };
        self.cell(&survey, [0, columns - 1], [0, rows - 1], 0)
    }

    /// The mean of a cell's corners, or of its quarters.
    fn cell(&mut self, survey: &Survey, [left, right]: [u32; 2], [low, high]: [u32; 2], level: u32) -> Rgb {
        let corners =
            [(left, low), (right, low), (right, high), (left, high)].map(|at| self.grid_point(survey, at));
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

    #[inline]
    fn grid_point(&mut self, survey: &Survey, (column, row): (u32, u32)) -> Rgb {
        let slot = row as usize * survey.grid.area.counts[0].max(1) as usize + column as usize;
        if let Some(known) = self.scratch.grid[slot] {
            return known;
        }
        let jitter = if survey.grid.area.jitter { self.sampler.next_2d() - 0.5 } else { Vec2::ZERO };
        let offset = survey.grid.offset(Vec2::new(column.into(), row.into()) + jitter);
        let through = self.shadow_ray_aside(survey.lamp, offset, survey.receiver);
        self.scratch.grid[slot] = Some(through);
        through
    }
}
