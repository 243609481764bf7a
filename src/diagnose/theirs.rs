//! Their picture, as the levels that its file stores.

use std::borrow::Cow;

use crate::asset::{Encoding, Image, Texel};
use crate::math::Gamma;
use crate::source::{self, Limits, Result};

/// One step of an 8-bit level.
pub const LEVEL: f32 = 1.0 / 255.0;
/// A speckle is brighter or darker than both its neighbours by this much.
const SPECKLE: f32 = 3.5 * LEVEL;

pub struct Theirs {
    pub size: [u32; 2],
    /// From 0 to 1. A file of floats holds light, which is encoded here as sRGB and may be above 1.
    levels: Vec<[f32; 3]>,
    pub(super) holds_light: bool,
    /// No level is above 1.
    pub(super) is_clipped: bool,
    /// How far rounding and compression may have moved a level.
    pub(super) tolerance: f32,
    is_jpeg: bool,
    /// What is odd about the file.
    pub(super) notes: Vec<String>,
}

impl Theirs {
    pub fn decode(bytes: &[u8], limits: &Limits) -> Result<Theirs> {
        let bytes = plain(bytes);
        let image = Image::decode(&bytes, limits).map_err(|error| match bytes.starts_with(b"P3") {
            true => error.hint(
                "a text PPM is `P3`, the width, the height and 255, and then three whole numbers from 0 to 255 for \
                 each pixel: clamp your colours, and print nothing else into the file",
            ),
            false => error,
        })?;
        let (width, height) = (image.width(), image.height());
        limits.picture.check(width.max(height))?;
        limits.check_memory(width * height * size_of::<[f32; 3]>())?;
        let pixels =
            || (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| image.rgba(x, y));
        let holds_light = image.encoding == Encoding::Stated(Gamma::LINEAR)
            && matches!(image.texel(0, 0), Texel::Floats(_))
            && !bytes.starts_with(b"\x89PNG");
        let level = |value: f64| match value {
            _ if !value.is_finite() => 0.0,
            _ if holds_light => Gamma::Srgb.encode(value.max(0.0)) as f32,
            _ => value as f32,
        };
        let levels: Vec<_> = pixels().map(|[red, green, blue, _]| [red, green, blue].map(level)).collect();
        let clear = pixels().filter(|pixel| pixel[3] < 1.0).count();
        let undefined = pixels().filter(|pixel| pixel.iter().any(|value| !value.is_finite())).count();
        let notes = [
            (clear > 0).then(|| match pixels().all(|pixel| pixel[3] == 0.0) {
                true => "Every pixel has alpha 0, so viewers show nothing. Write 255 as alpha. Only the colours were compared.".into(),
                false => format!("{clear} pixels are partly or wholly transparent. Only the colours were compared, and not alpha."),
            }),
            (undefined > 0).then(|| {
                format!("{undefined} pixels are infinite or not a number, and count as black. Look for a division by 0, or the root of a negative number.")
            }),
        ];
        let is_jpeg = bytes.starts_with(b"\xff\xd8");
        Ok(Theirs {
            size: [width as u32, height as u32],
            is_clipped: levels.as_flattened().iter().all(|level| *level <= 1.0001),
            levels,
            holds_light,
            tolerance: if is_jpeg { 7.0 * LEVEL } else { 2.5 * LEVEL },
            is_jpeg,
            notes: notes.into_iter().flatten().collect(),
        })
    }

    /// Rows of opaque 8-bit RGBA.
    pub fn rgba(&self) -> Vec<u8> {
        let bytes =
            |&[red, green, blue]: &[f32; 3]| [red, green, blue, 1.0].map(|level| (level / LEVEL + 0.5) as u8);
        self.levels.iter().flat_map(bytes).collect()
    }

    pub(super) fn area(&self) -> usize {
        self.levels.len()
    }

    pub(super) fn at(&self, [x, y]: [u32; 2]) -> [f32; 3] {
        self.levels[y as usize * self.size[0] as usize + x as usize]
    }

    /// The pixels that are at most `reach` columns and rows away.
    pub(super) fn around(
        &self,
        [x, y]: [u32; 2],
        reach: u32,
    ) -> impl Iterator<Item = [u32; 2]> + Clone + use<> {
        let span = |at: u32, side: u32| at.saturating_sub(reach)..(at + reach + 1).min(side);
        let columns = span(x, self.size[0]);
        span(y, self.size[1]).flat_map(move |y| columns.clone().map(move |x| [x, y]))
    }

    /// JPEG spreads an edge over its block of pixels.
    pub(super) fn blur(&self) -> u32 {
        if self.is_jpeg { 3 } else { 0 }
    }

    /// The pixel of this number in an order whose every start is spread evenly over the picture.
    pub(super) fn scattered(&self) -> impl Iterator<Item = [u32; 2]> + use<> {
        let (area, width) = (self.area() as u64, u64::from(self.size[0]));
        let is_coprime = |step: &u64| {
            let (mut a, mut b) = (*step, area);
            while b > 0 {
                (a, b) = (b, a % b);
            }
            a == 1
        };
        let step = ((area as f64 * 0.618_034) as u64..).find(is_coprime).unwrap_or(1);
        (0..area)
            .map(move |number| number * step % area)
            .map(move |at| [(at % width) as u32, (at / width) as u32])
    }

    /// Whether several pixels nearby stand out from both their neighbours in a row or a column.
    pub(super) fn is_speckled(&self, pixel: [u32; 2]) -> bool {
        let brightest = |pixel| self.at(pixel).into_iter().fold(0.0, f32::max);
        let stands_out = |&[x, y]: &[u32; 2]| {
            let between = |before, after| {
                let [a, b] = [before, after].map(|other| brightest([x, y]) - brightest(other));
                a.min(b) > SPECKLE || a.max(b) < -SPECKLE
            };
            (1..self.size[0] - 1).contains(&x) && between([x - 1, y], [x + 1, y])
                || (1..self.size[1] - 1).contains(&y) && between([x, y - 1], [x, y + 1])
        };
        self.around(pixel, 3).filter(stands_out).nth(2).is_some()
    }

    pub(super) fn speckled_share(&self) -> f64 {
        let count = self.area().min(1000);
        self.scattered().take(count).filter(|pixel| self.is_speckled(*pixel)).count() as f64 / count as f64
    }
}

/// PowerShell's `>` saves a text PPM as UTF-16, and some editors put a byte-order mark first.
fn plain(bytes: &[u8]) -> Cow<'_, [u8]> {
    match [&b"\xff\xfeP"[..], b"\xfe\xff\0P", b"\xef\xbb\xbfP"].iter().any(|mark| bytes.starts_with(mark)) {
        true => source::decoded(bytes).into_bytes().into(),
        false => bytes.into(),
    }
}
