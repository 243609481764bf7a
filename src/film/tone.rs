//! From traced values to the levels that a picture stores: exposure, then the tone curve, then gamma.

use super::Pixel;
use crate::integrator::Depths;
use crate::math::{Gamma, pow, saturate};
use crate::scene::Settings;
use crate::scene::settings::{ChannelOrder, ToneCurve};

/// A table gives the first guess at a level, from a value's exponent and first 7 bits, down to 2⁻²⁴.
const GUESS_SHIFT: u32 = 16;
const FIRST_GUESS: u32 = (127 - 24) << 7;
const GUESSES: usize = 32 << 7;

/// What clipped pixels are painted with.
const TOO_BRIGHT: [u8; 4] = [255, 0, 255, 255];

/// What a film's values are.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Meaning {
    Light(Gamma),
    /// Colours that go to the picture unchanged, from a scene that says nothing about gamma.
    Levels,
    /// As `Levels`, but neither exposure nor gamma applies.
    Drawing,
    Distance(Depths),
}

#[derive(Clone, Debug)]
pub struct Tone {
    pub meaning: Meaning,
    /// How the traced values relate to light.
    traced: Gamma,
    /// What the stored levels mean.
    stored: Gamma,
    /// The factor on light.
    gain: f64,
    highlights: ToneCurve,
    /// A power law that takes the traced values as they are, in place of the conversion to sRGB.
    forced: Option<Gamma>,
    /// The mistakes of a factor on traced values, of encoding twice, of channels out of order and of levels that wrap.
    scale: f64,
    encodes_twice: bool,
    order: Option<ChannelOrder>,
    wraps: bool,
    /// The value that would be level 256, if pixels that reach it are marked.
    too_bright: Option<f32>,
    pub shows_error: bool,
    /// The least value of level n + 1, and at the end NaN, which no value reaches.
    thresholds: [f32; 256],
    guesses: Box<[u8; GUESSES]>,
}

impl Tone {
    pub fn new(meaning: Meaning, settings: &Settings) -> Tone {
        let Settings { picture, views, mistakes, .. } = settings;
        let gamma = if let Meaning::Light(gamma) = meaning { Some(gamma) } else { None };
        let mut tone = Tone {
            meaning,
            traced: gamma.unwrap_or(Gamma::Srgb),
            stored: gamma.and(picture.file_gamma).map_or(Gamma::Srgb, Gamma::Power),
            gain: pow(2.0, picture.exposure),
            highlights: picture.tone_curve,
            forced: if mistakes.no_gamma { Some(Gamma::LINEAR) } else { picture.gamma.map(Gamma::Power) },
            scale: mistakes.scale.unwrap_or(1.0),
            encodes_twice: mistakes.double_gamma,
            order: mistakes.swapped_channels,
            wraps: mistakes.overflow,
            too_bright: None,
            shows_error: settings.transport.shows_error,
            thresholds: [0.0; 256],
            guesses: Box::new([0; GUESSES]),
        };
        if matches!(meaning, Meaning::Drawing | Meaning::Distance(_)) {
            (tone.traced, tone.stored, tone.gain, tone.forced) = (Gamma::LINEAR, Gamma::LINEAR, 1.0, None);
            (tone.scale, tone.encodes_twice, tone.order, tone.wraps) = (1.0, false, None, false);
            tone.highlights = ToneCurve::Clip;
        }
        tone.thresholds = std::array::from_fn(|level| tone.value_of((level as f64 + 0.5) / 255.0) as f32);
        tone.too_bright =
            Some(std::mem::replace(&mut tone.thresholds[255], f32::NAN)).filter(|_| views.clipped);
        let least = |guess: usize| {
            if guess == 0 { 0.0 } else { f32::from_bits((FIRST_GUESS + guess as u32) << GUESS_SHIFT) }
        };
        let level =
            |value: f32| tone.thresholds[..255].partition_point(|threshold| *threshold <= value) as u8;
        *tone.guesses = std::array::from_fn(|guess| level(least(guess)));
        tone
    }

    /// The amount of light that a traced value stands for, after exposure.
    pub fn light(&self, value: f64) -> f64 {
        self.traced.decode(value * self.scale) * self.gain
    }

    /// The stored level, from 0 to 1.
    pub fn level(&self, value: f64) -> f64 {
        if let Meaning::Distance(depths) = self.meaning {
            return depths.nearness(value);
        }
        match self.unclipped(value) {
            level if self.wraps && level > 1.0 => (255.0 * level).round() % 256.0 / 255.0,
            level => saturate(level),
        }
    }

    /// The level that would be stored if there were room for any.
    pub fn unclipped(&self, value: f64) -> f64 {
        let exposed = match self.changes_light() {
            true => self.traced.encode(self.highlights.apply(self.light(value))),
            false => value * self.scale,
        };
        let level = self
            .forced
            .map_or_else(|| self.traced.convert(self.stored, exposed), |forced| forced.encode(exposed));
        if self.encodes_twice { self.stored.encode(level) } else { level }
    }

    /// The inverse of [`Tone::unclipped`].
    pub fn value_of(&self, level: f64) -> f64 {
        let level = if self.encodes_twice { self.stored.decode(level) } else { level };
        let exposed = self
            .forced
            .map_or_else(|| self.stored.convert(self.traced, level), |forced| forced.decode(level));
        let scaled = match self.changes_light() {
            true => self.traced.encode(self.highlights.invert(self.traced.decode(exposed)) / self.gain),
            false => exposed,
        };
        scaled / self.scale
    }

    fn changes_light(&self) -> bool {
        self.gain != 1.0 || self.highlights != ToneCurve::Clip
    }

    /// Red, green and blue in the order in which they are stored.
    pub fn ordered<T>(&self, channels: [T; 3]) -> [T; 3] {
        match self.order {
            Some(order) => order.of(channels),
            None => channels,
        }
    }

    /// The curve by which a viewer should turn the levels into light. A forced curve is there to be seen as it is,
    /// and distances are not light.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn file_gamma(&self) -> Option<Gamma> {
        match (self.meaning, self.forced) {
            (Meaning::Distance(_), _) => None,
            (Meaning::Light(_), None) => Some(self.stored),
            _ => Some(Gamma::Srgb),
        }
    }

    /// The curve in words.
    pub fn curve(&self) -> String {
        if let Meaning::Distance(Depths { near, far }) = self.meaning {
            return format!("({far:.4} − v) / ({far:.4} − {near:.4})");
        }
        let v = if self.scale == 1.0 { "v".into() } else { format!("({}·v)", self.scale) };
        let light = match self.traced {
            Gamma::LINEAR => v.clone(),
            Gamma::Power(gamma) => format!("{v}^{gamma}"),
            Gamma::Srgb => format!("sRGB⁻¹({v})"),
            Gamma::Bt709 => format!("BT.709⁻¹({v})"),
        };
        let (light, is_curved) = (self.highlights.of(&light), self.highlights != ToneCurve::Clip);
        let curve = match (self.forced, self.stored) {
            (Some(Gamma::Power(gamma)), _) if is_curved => {
                format!("({})^(1/{gamma})", self.highlights.of(&v))
            }
            (Some(Gamma::Power(gamma)), _) => format!("{v}^(1/{gamma})"),
            _ if self.stored == self.traced && !is_curved => v,
            (_, Gamma::Power(gamma)) => format!("({light})^(1/{gamma})"),
            _ => format!("sRGB({light})"),
        };
        match self.stored {
            _ if !self.encodes_twice => curve,
            Gamma::Power(gamma) => format!("({curve})^(1/{gamma})"),
            _ => format!("sRGB({curve})"),
        }
    }

    #[inline(always)]
    pub fn bytes(&self, pixel: Pixel) -> [u8; 4] {
        let [red, green, blue, opacity] = unmixed(pixel);
        if let Meaning::Distance(depths) = self.meaning {
            let level = (255.0 * depths.nearness(red.into()) + 0.5) as u8;
            return [level, level, level, 255];
        }
        if self.too_bright.is_some_and(|least| red.max(green).max(blue) >= least) {
            return TOO_BRIGHT;
        }
        if self.wraps || self.order.is_some() {
            return self.words(pixel).map(|word| ((u32::from(word) + 128) / 257) as u8);
        }
        [self.byte(red), self.byte(green), self.byte(blue), (opacity * 255.0 + 0.5) as u8]
    }

    #[inline(never)]
    pub fn words(&self, pixel: Pixel) -> [u16; 4] {
        let [red, green, blue, opacity] = unmixed(pixel).map(f64::from);
        let [red, green, blue] = self.ordered([red, green, blue]);
        [self.level(red), self.level(green), self.level(blue), opacity]
            .map(|level| (level * 65535.0 + 0.5) as u16)
    }

    /// [`Tone::level`] rounded to 8 bits, without a power.
    #[inline]
    fn byte(&self, value: f32) -> u8 {
        let guess = (value.to_bits() as i32 >> GUESS_SHIFT) - FIRST_GUESS as i32;
        let mut level = self.guesses[guess.clamp(0, GUESSES as i32 - 1) as usize];
        // One step up is common, and taken without a branch.
        level += u8::from(value >= self.thresholds[level as usize]);
        while value >= self.thresholds[level as usize] {
            level += 1;
        }
        level
    }
}

/// The colour of the part that is not background, and that part's share.
#[inline]
fn unmixed(pixel: Pixel) -> [f32; 4] {
    let [red, green, blue, clear] = pixel.to_array();
    let opacity = 1.0 - clear;
    if clear == 0.0 || opacity < 1e-5 {
        [red, green, blue, opacity]
    } else {
        [red / opacity, green / opacity, blue / opacity, opacity]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The levels are those that POV-Ray 3.7 stores.
    #[test]
    fn each_kind_of_gamma_gives_povrays_levels() {
        let cases = [
            (Meaning::Levels, [128, 51]),
            (Meaning::Light(Gamma::LINEAR), [188, 124]),
            (Meaning::Light(Gamma::Power(2.2)), [128, 48]),
        ];
        for (gamma, levels) in cases {
            assert_eq!([0.5, 0.2].map(|value| Tone::new(gamma, &Settings::default()).byte(value)), levels);
        }
    }

    /// By each curve's formula, light of 0.5 and of 4 becomes these.
    #[test]
    fn tone_curves_bring_highlights_below_white() {
        for (curve, expected) in
            [("shoulder", [0.5, 0.98345]), ("reinhard", [1.0 / 3.0, 0.8]), ("aces", [0.61631, 0.97342])]
        {
            let mut settings = Settings::default();
            settings.set("tone-curve", curve).unwrap();
            let tone = Tone::new(Meaning::Light(Gamma::LINEAR), &settings);
            let levels = expected.map(|light| (255.0 * Gamma::Srgb.encode(light)).round() as u8);
            assert_eq!([0.5, 4.0].map(|light| tone.byte(light)), levels, "{curve}");
            assert_eq!(tone.light(4.0), 4.0);
        }
    }

    #[test]
    fn the_table_agrees_with_the_curve() {
        let mut settings = Settings::default();
        settings.set("exposure", "1.5").unwrap();
        let tone = Tone::new(Meaning::Light(Gamma::LINEAR), &settings);
        for value in (-50..4000).map(|step| step as f32 * 0.000_131) {
            let level = 255.0 * saturate(Gamma::Srgb.encode(f64::from(value) * 8f64.sqrt()));
            assert!((f64::from(tone.byte(value)) - level).abs() < 0.5001, "{value}");
        }
    }
}
