//! POV-Ray's `area_light`: a grid of points that share a source's light.
//!
//! Whitted's method takes the points themselves. The global methods take the rectangle or the ellipse that they
//! cover, as a surface each of whose points shines as the source does.

use super::{Incidence, LightSource};
use crate::math::{PI, Ray, Rgb, Vec2, Vec3, max, square};
use crate::sampling::warp;
use crate::scene::Area;

#[derive(Clone, Debug)]
pub struct Grid {
    pub area: Area,
    /// From one point to the next, as a share of each axis; 0 where there is one point.
    steps: Vec2,
    /// The share of each axis that the points cover. Jitter carries the outer ones half a step further.
    extent: Vec2,
    /// If rays can hit it: its normal, as long as its area.
    span: Option<Vec3>,
    /// Their products with an offset give its share of each edge.
    duals: [Vec3; 2],
}

impl Grid {
    pub(super) fn new(mut area: Area) -> Grid {
        area.counts = area.counts.map(|count| count.max(1));
        let steps =
            Vec2::from(area.counts.map(|count| if count > 1 { 1.0 / f64::from(count - 1) } else { 0.0 }));
        let extent = steps.map(|step| if step > 0.0 { 1.0 + step * f64::from(area.jitter) } else { 0.0 });
        Grid { area, steps, extent, span: None, duals: [Vec3::ZERO; 2] }
    }

    pub(super) fn give_size(&mut self) {
        let [x, y] = self.edges(&self.area.axes);
        let span = x.cross(y) * if self.is_round() { PI / 4.0 } else { 1.0 };
        self.duals = [y.cross(span), span.cross(x)].map(|dual| dual / x.cross(y).dot(span));
        self.span = (!self.area.orient && span.length_squared().is_normal()).then_some(span);
    }

    pub fn has_size(&self) -> bool {
        self.span.is_some()
    }

    fn is_round(&self) -> bool {
        self.area.circular || self.area.orient
    }

    fn edges(&self, axes: &[Vec3; 2]) -> [Vec3; 2] {
        [axes[0] * self.extent.x, axes[1] * self.extent.y]
    }

    /// With `orient`, the grid turns to face the point that it lights.
    pub fn axes(&self, to_light: Vec3) -> [Vec3; 2] {
        if !self.area.orient {
            return self.area.axes;
        }
        let first = to_light.cross(if to_light.z.abs() > 0.99 { Vec3::Y } else { Vec3::Z }).normalize();
        [first, to_light.cross(first)].map(|axis| axis * self.area.axes[0].length())
    }

    /// No offset goes farther than these, in either sense.
    pub fn reaches(&self, axes: &[Vec3; 2]) -> [Vec3; 2] {
        let shares = self.steps * if self.area.jitter { 0.5 } else { 0.0 } + 0.502;
        [axes[0] * shares.x, axes[1] * shares.y]
    }

    /// From the centre to the point at these indices. The outer points lie on the very edge.
    #[inline(always)]
    pub fn offset(&self, axes: &[Vec3; 2], indices: Vec2) -> Vec3 {
        let place = |index: f64, step: f64| if step > 0.0 { index * step - 0.5 } else { 0.0 };
        let mut at = Vec2::new(place(indices.x, self.steps.x), place(indices.y, self.steps.y));
        if self.is_round() {
            at += 0.001;
            at *= max(at.x.abs(), at.y.abs()) / at.length();
        }
        axes[0] * at.x + axes[1] * at.y
    }

    /// From the centre to a point that is uniform over the surface.
    #[inline]
    pub fn sample_offset(&self, axes: &[Vec3; 2], u: Vec2) -> Vec3 {
        let ([x, y], at) = (self.edges(axes), if self.is_round() { warp::disc(u) / 2.0 } else { u - 0.5 });
        x * at.x + y * at.y
    }

    #[inline]
    pub(super) fn sample(&self, source: &LightSource, from: Vec3, u: Vec2) -> Incidence {
        let axes =
            if self.area.orient { self.axes(source.toward(Vec3::ZERO, from).0) } else { self.area.axes };
        let offset = self.sample_offset(&axes, u);
        if source.distant.is_some() {
            source.incidence_from(offset, from)
        } else {
            source.incidence(from - offset)
        }
    }

    /// d² / (A cos θ), for a point of the surface at the distance d.
    #[inline]
    pub(super) fn pdf(&self, wi: Vec3, distance: f64) -> Option<f64> {
        Some(square(distance) / self.span?.dot(wi).abs())
    }

    /// The distance at which a ray hits the surface, if that is before `far`.
    #[inline(always)]
    pub fn intersect(&self, source: &LightSource, ray: &Ray, far: f64) -> Option<f64> {
        let span = self.span?;
        let t = (source.position - ray.origin).dot(span) / ray.direction.dot(span);
        // Scenes often put a light exactly in a wall.
        (t > 0.0 && t * (1.0 - 1e-6) < far).then_some(())?;
        let offset = ray.at(t) - source.position;
        let at = Vec2::from(self.duals.map(|dual| dual.dot(offset)));
        let from_center = if self.is_round() { at.length() } else { at.abs().max_element() };
        (from_center < 0.5).then_some(t)
    }

    /// The radiance that a ray finds on it, having come this far from the last surface that scattered it.
    pub fn radiance(&self, source: &LightSource, wi: Vec3, distance: f64) -> Rgb {
        self.span.map_or(Rgb::BLACK, |span| source.intensity(-wi, distance) * (PI / span.dot(wi).abs()))
    }
}
