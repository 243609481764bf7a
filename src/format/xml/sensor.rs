//! Mitsuba's `<sensor>` and Nori's `<camera>`, with the film, the filter and the sampler.
//!
//! A camera looks along its own z, with y up and x to the picture's left.

use super::{Dialect, Element, Reader};
use crate::math::{Vec2, Vec3, tan};
use crate::scene::{Camera, Framing, Lens, Projection};
use crate::source::{Diagnostic, Result};

/// The picture that a focal length refers to, in millimetres.
const FILM: Vec2 = Vec2::new(36.0, 24.0);

impl Reader<'_, '_> {
    pub(super) fn sensor(&mut self, root: &Element) -> Result<()> {
        let is_nori = self.dialect == Dialect::Nori;
        let tag = if is_nori { "camera" } else { "sensor" };
        let sensor = root.child(tag).ok_or_else(|| {
            root.error(format!("this scene has no <{tag}>"))
                .hint(format!("add <{tag} type=\"perspective\"/>, or open the scene that includes this file"))
        })?;
        let film = if is_nori { Some(sensor) } else { sensor.child("film") };
        let size = self.film(film, if is_nori { [1280, 720] } else { [768, 576] })?;
        self.sampler(sensor.child("sampler").or_else(|| root.child("sampler")))?;
        self.scene.globals.size = Some(size);
        self.scene.camera = self.camera(sensor, Vec2::from(size.map(f64::from)))?;
        Ok(())
    }

    fn film(&mut self, film: Option<&Element>, mut size: [u32; 2]) -> Result<[u32; 2]> {
        if let Some(film) = film {
            for (side, name) in size.iter_mut().zip(["width", "height"]) {
                *side = film.float(name, [1.0, 1e9])?.map_or(*side, |pixels| pixels as u32);
                self.loader.limits.picture.check(*side as usize).map_err(|error| error.at(film.head()))?;
            }
            film.accept(&[
                "file_format",
                "component_format",
                "banner",
                "attach_log",
                "sample_border",
                "high_quality_edges",
                "compensate",
            ]);
            if film.string("pixel_format")?.is_some_and(|format| !format.starts_with("rgb")) {
                self.loader
                    .report(film.warning("this `pixel_format` is not supported, so the picture is RGB"));
            }
            if film.tag == "film" && !matches!(film.kind()?, "hdrfilm" | "ldrfilm") {
                self.loader.report(film.unsupported(&["hdrfilm", "ldrfilm"], "`hdrfilm` takes its place"));
            }
        }
        let filter = film.and_then(|film| film.child("rfilter"));
        let name = filter.map_or(Ok("gaussian"), |filter| self.filter(filter))?;
        self.ask("filter", name);
        Ok(size)
    }

    fn filter(&mut self, filter: &Element) -> Result<&'static str> {
        let (name, usual): (_, &[_]) = match filter.kind()? {
            "box" => ("box", &[("radius", 0.5)]),
            "tent" => ("tent", &[("radius", 1.0)]),
            "gaussian" => ("gaussian", &[("radius", 2.0), ("stddev", 0.5)]),
            _ => {
                self.loader
                    .report(filter.unsupported(&["box", "tent", "gaussian"], "`gaussian` takes its place"));
                return Ok("gaussian");
            }
        };
        for (property, usual) in usual {
            if filter.float(property, [0.0, f64::MAX])?.is_some_and(|given| given != *usual) {
                self.loader.report(filter.warning(format!("this filter's `{property}` is always {usual}")));
            }
        }
        Ok(name)
    }

    /// Every kind of sampler converges to the same picture.
    fn sampler(&mut self, sampler: Option<&Element>) -> Result<()> {
        let mut count = if self.dialect == Dialect::Nori { 1.0 } else { 4.0 };
        if let Some(sampler) = sampler {
            sampler.accept(&["seed", "jitter", "dimension", "scramble", "strength"]);
            count = sampler.float("sample_count", [1.0, 1e6])?.unwrap_or(count);
        }
        self.ask("samples", count as u32);
        Ok(())
    }

    fn camera(&mut self, sensor: &Element, size: Vec2) -> Result<Camera> {
        let to_world = sensor.transform("to_world")?;
        let [left, up, ahead] = Vec3::AXES.map(|axis| to_world.transform_vector3(axis));
        let focus = sensor.float("focus_distance", [0.0, f64::MAX])?;
        let (projection, width, lens) = match sensor.kind()? {
            "orthographic" => (Projection::Orthographic, 2.0, None),
            "perspective" => (Projection::Perspective, self.plane_width(sensor, size)?, None),
            "thinlens" => {
                let radius = sensor.float("aperture_radius", [0.0, f64::MAX])?;
                let radius = radius.ok_or_else(|| sensor.error("a `thinlens` needs an `aperture_radius`"))?;
                let focal_distance = focus.or(sensor.float("far_clip", [0.0, f64::MAX])?).unwrap_or(1e4);
                let lens = Lens {
                    radius,
                    focal_distance,
                    min_samples: 16,
                    max_samples: 64,
                    confidence: 0.9,
                    variance: 1.0 / 128.0,
                };
                (Projection::Perspective, self.plane_width(sensor, size)?, Some(lens))
            }
            kind => {
                return Err(sensor
                    .error(format!("the {} `{kind:.40}` is not supported", sensor.tag))
                    .hint("these are: perspective, thinlens, orthographic"));
            }
        };
        let [near, far] = ["near_clip", "far_clip"].map(|name| sensor.float(name, [0.0, f64::MAX]));
        if near?.is_some_and(|near| near > 0.01) || far?.is_some_and(|far| far < 1e4) {
            let message = "nothing is clipped: the camera also sees what is nearer than `near_clip` or beyond `far_clip`";
            self.loader.report(Diagnostic::note(sensor.head(), message));
        }
        let look_at = sensor
            .property("to_world")
            .and_then(|steps| steps.children.last())
            .filter(|step| step.tag == "lookat");
        let has_square_pixels = (left.length() / up.length() - 1.0).abs() < 1e-4;
        Ok(Camera {
            projection,
            location: to_world.translation,
            direction: ahead,
            right: -left * width,
            up: up * (width * size.y / size.x),
            sky: look_at.and_then(|step| step.vector("up").ok()).unwrap_or(up),
            framing: if has_square_pixels { Framing::SquarePixels } else { Framing::Fixed },
            lens,
            span: Some(sensor.span),
            ..Camera::default()
        })
    }

    /// Of the image plane at distance 1.
    fn plane_width(&self, sensor: &Element, size: Vec2) -> Result<f64> {
        let fov = sensor.float("fov", [1e-6, 179.999])?.or((self.dialect == Dialect::Nori).then_some(30.0));
        let axes = [
            ("x", size.x),
            ("y", size.y),
            ("diagonal", size.length()),
            ("smaller", size.min_element()),
            ("larger", size.max_element()),
        ];
        let pixels = sensor.choice("fov_axis", &axes)?;
        if let Some(fov) = fov {
            return Ok(2.0 * tan(fov.to_radians() / 2.0) * size.x / pixels);
        }
        let length = sensor.string("focal_length")?.unwrap_or("50").trim_end_matches("mm").parse().ok();
        let length: f64 = length
            .filter(|length| (1e-3..1e9).contains(length))
            .ok_or_else(|| sensor.error("`focal_length` must be a length such as 50mm"))?;
        Ok(FILM.length() / length * size.x / size.length())
    }
}
