//! `<integrator>`: the settings under which our path tracer adds up the same light.

use super::emitter::point_light;
use super::{Dialect, Element, Reader};
use crate::math::PI;
use crate::scene::Integrand;
use crate::source::Result;

const OF_NORI: [&str; 7] = ["normals", "simple", "ao", "whitted", "path_mats", "path_ems", "path_mis"];
const OF_MITSUBA: [&str; 3] = ["path", "direct", "volpath"];

impl Reader<'_, '_> {
    pub(super) fn integrator(&mut self, root: &Element) -> Result<()> {
        self.ask("method", "path");
        // Neither renderer finds the light that a point sends through glass.
        self.ask("caustics", "off");
        self.scene.globals.integrand = match root.child("integrator") {
            Some(element) if self.dialect == Dialect::Nori => self.nori_integrand(element)?,
            Some(element) => self.mitsuba_integrand(element)?,
            None if self.dialect == Dialect::OldMitsuba => Integrand::PathsUpTo(2),
            None => Integrand::AllPaths,
        };
        Ok(())
    }

    fn nori_integrand(&mut self, element: &Element) -> Result<Integrand> {
        match element.kind()? {
            "normals" => return Ok(Integrand::Normals),
            "ao" => return Ok(Integrand::AmbientOcclusion),
            "simple" => {
                // A point that gives off the power Φ has the intensity Φ / 4π.
                let (Some(position), Some(energy)) =
                    (element.point("position")?, self.color(element, "energy")?)
                else {
                    return Err(element.error("the integrator `simple` needs a `position` and an `energy`"));
                };
                self.add_light(point_light(position, energy / (4.0 * PI)), element)?;
                self.is_all_white = true;
                return Ok(Integrand::PathsUpTo(2));
            }
            "whitted" => {
                self.ask("bounces", 0);
                return Ok(Integrand::NoCaustics);
            }
            "path_mats" => self.ask("light-sampling", "off"),
            "path_ems" => self.ask("mis", "off"),
            "path_mis" => {}
            _ => self.loader.report(element.unsupported(&OF_NORI, "`path_mis` takes its place")),
        }
        Ok(Integrand::AllPaths)
    }

    fn mitsuba_integrand(&mut self, element: &Element) -> Result<Integrand> {
        element.accept(&["rr_depth", "block_size", "samples_per_pass", "strict_normals"]);
        element.accept(&["shading_samples", "emitter_samples", "bsdf_samples"]);
        if element.boolean("hide_emitters", false)? {
            self.loader
                .report(element.warning("`hide_emitters` is not supported, so the camera sees the emitters"));
        }
        match element.kind()? {
            "direct" => return Ok(Integrand::PathsUpTo(2)),
            "path" | "volpath" | "volpath_simple" | "volpathmis" => {}
            _ => self.loader.report(element.unsupported(&OF_MITSUBA, "`path` takes its place")),
        }
        match element.float("max_depth", [-1.0, f64::MAX])? {
            Some(depth) if depth >= 1.0 => Ok(Integrand::PathsUpTo(depth as u32)),
            Some(0.0) => Err(element
                .error("a `max_depth` of 0 leaves nothing to see")
                .hint("2 is direct light, and -1 is no limit")),
            _ => Ok(Integrand::AllPaths),
        }
    }
}
