//! The ways to write a colour: `<rgb>`, `<color>`, `<float>`, `<srgb>` and `<spectrum>`.

use super::{Element, Reader};
use crate::math::{Gamma, Mat3, Rgb, Vec3, exp, lerp, max, square};
use crate::source::{Diagnostic, Result};

impl Reader<'_, '_> {
    /// A property that can be no texture.
    pub(super) fn color(&mut self, owner: &Element, name: &'static str) -> Result<Option<Rgb>> {
        owner.property(name).map(|property| self.color_of(property)).transpose()
    }

    pub(super) fn color_of(&mut self, element: &Element) -> Result<Rgb> {
        let plain = || element.vector("value").map(|levels| Rgb::from_array(levels.to_array()));
        match (&*element.tag, element.attribute("value")) {
            ("spectrum", Some(value)) if value.contains(':') => self.spectrum(element),
            ("srgb", Some(value)) if value.starts_with('#') => {
                let number = u32::from_str_radix(&value[1..], 16).ok().filter(|_| value.len() == 7);
                let [_, levels @ ..] = number
                    .ok_or_else(|| element.error("a colour with # has six hexadecimal digits"))?
                    .to_be_bytes();
                Ok(Rgb::from_array(levels.map(|level| Gamma::Srgb.decode(f64::from(level) / 255.0))))
            }
            ("srgb", _) => Ok(plain()?.map(|level| Gamma::Srgb.decode(level))),
            ("rgb" | "color" | "float" | "integer", _) | ("spectrum", Some(_)) => plain(),
            (tag, _) => Err(element
                .error(format!("this <{tag:.40}> is not supported as a colour here"))
                .hint("write <rgb name=\"...\" value=\"0.8, 0.4, 0.1\"/>")),
        }
    }

    /// From pairs of a wavelength and a value, joined by straight lines. A flat spectrum is grey.
    fn spectrum(&mut self, element: &Element) -> Result<Rgb> {
        let numbers = element.numbers("value")?;
        let (pairs, rest) = numbers.as_chunks::<2>();
        if !rest.is_empty() || pairs.len() < 2 || !pairs.is_sorted_by(|one, next| one[0] < next[0]) {
            return Err(
                element.error("a spectrum is two or more pairs such as 400:0.5, with rising wavelengths")
            );
        }
        let value = |wavelength: f64| {
            let after = pairs.partition_point(|pair| pair[0] < wavelength);
            let around = pairs.get(after.wrapping_sub(1)).zip(pairs.get(after));
            around.map_or(0.0, |(from, to)| lerp(from[1], to[1], (wavelength - from[0]) / (to[0] - from[0])))
        };
        let wavelengths = || (360..830).map(|nanometres| f64::from(nanometres) + 0.5);
        let color: Vec3 = wavelengths().map(|at| response(at) * value(at)).sum();
        let white: Vec3 = wavelengths().map(response).sum();
        let note = Diagnostic::note(
            element.head(),
            "spectra are turned into RGB, and their tint may differ from Mitsuba's",
        );
        self.loader.report(note.hint("write <rgb> for an exact match"));
        Ok(Rgb::from_array((color / white).to_array()).map(|level| max(level, 0.0)))
    }
}

/// The linear sRGB of one wavelength, by Wyman, Sloan and Shirley's fit (2013) of the CIE's 1931 observer.
fn response(wavelength: f64) -> Vec3 {
    let lobe = |peak: f64, below: f64, above: f64| {
        exp(-0.5 * square((wavelength - peak) / if wavelength < peak { below } else { above }))
    };
    let xyz = Vec3::new(
        1.056 * lobe(599.8, 37.9, 31.0) + 0.362 * lobe(442.0, 16.0, 26.7) - 0.065 * lobe(501.1, 20.4, 26.2),
        0.821 * lobe(568.8, 46.9, 40.5) + 0.286 * lobe(530.9, 16.3, 31.1),
        1.217 * lobe(437.0, 11.8, 36.0) + 0.681 * lobe(459.0, 26.0, 13.8),
    );
    Mat3::from_cols_array(&[3.2406, -0.9689, 0.0557, -1.5372, 1.8758, -0.2040, -0.4986, 0.0415, 1.0570]) * xyz
}
