//! Values that can be read, but are very likely slips.

use crate::format::pov::Parser;
use crate::math::{PI, Vec3};
use crate::source::{Diagnostic, Span};

impl Parser<'_, '_> {
    /// A colour in the levels of a colour picker. Lights may well be this bright, but hardly at just 255.
    #[inline]
    pub(in crate::format::pov) fn warn_of_levels(&mut self, rgb: [f64; 3], start: Span) {
        if rgb.iter().any(|level| *level >= 64.0) {
            self.warn_of_high_levels(rgb, start);
        }
    }

    #[cold]
    fn warn_of_high_levels(&mut self, [red, green, blue]: [f64; 3], start: Span) {
        let is_surface = matches!(self.innermost_block(), "pigment" | "background");
        let is_level = |level: &f64| level.fract() == 0.0 && (0.0..=255.0).contains(level);
        let is_picked = [red, green, blue].contains(&255.0) || is_surface && (red != green || red != blue);
        if [red, green, blue].iter().all(is_level) && is_picked {
            let message = "a colour's numbers run from 0 to 1, and these look like levels from 0 to 255";
            let warning = Diagnostic::warning(start.to(self.last_span()), message);
            self.loader.report(warning.hint(format!("write `srgb <{red}, {green}, {blue}> / 255`")));
        }
    }

    #[inline]
    pub(in crate::format::pov) fn warn_of_radians(&mut self, angles: Vec3, start: Span) {
        if [PI, PI / 2.0, PI / 4.0].contains(&angles.abs().max_element()) {
            let warning =
                Diagnostic::warning(start.to(self.last_span()), "`rotate` takes degrees, not radians");
            self.loader.report(warning.hint("a right angle is 90. `degrees(A)` converts an angle"));
        }
    }

    /// Since POV-Ray 2.0, it only stands in for the pigment in quick previews.
    #[cold]
    pub(in crate::format::pov) fn warn_of_bare_color(&mut self, start: Span) {
        if self.version >= 3.0 {
            let span = start.to(self.last_span());
            let warning = Diagnostic::warning(span, "a colour that stands straight in an object is ignored");
            let written = if start.file == self.last_span().file { self.text_at(span) } else { "..." };
            self.loader.report(warning.hint(format!("write `pigment {{ {written} }}`")));
        }
    }
}
