//! Portable float maps: `PF` for colour or `Pf` for grey, the width, the height, a number whose sign gives the byte
//! order, and then rows of floats from the bottom up.

use super::{Encoding, Image};
use crate::math::Gamma;
use crate::source::{Diagnostic, Limits, Result};

pub fn is_pfm(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'F' | b'f', space, ..] if space.is_ascii_whitespace())
}

pub fn decode(bytes: &[u8], limits: &Limits) -> Result<Image> {
    let fault = |reason: &str| {
        Diagnostic::general(format!("cannot read this PFM image: {reason}"))
            .hint("it is three lines, such as `PF`, `400 300` and `-1.0`, and then 4 bytes for each value")
    };
    let mut rest = &bytes[2..];
    let mut word = || {
        let text = rest.trim_ascii_start();
        let (word, after) = text.split_at(text.iter().position(u8::is_ascii_whitespace)?);
        rest = after;
        str::from_utf8(word).ok()
    };
    let mut header = || -> Option<(usize, usize, f32)> {
        Some((word()?.parse().ok()?, word()?.parse().ok()?, word()?.parse().ok()?))
    };
    let (width, height, order) = header()
        .filter(|(width, height, _)| *width > 0 && *height > 0)
        .ok_or_else(|| fault("its header is wrong"))?;
    limits.image.check(width.saturating_mul(height))?;
    limits.check_memory((width * height).saturating_mul(size_of::<[f32; 4]>()))?;
    let channels = if bytes[1] == b'F' { 3 } else { 1 };
    let row = 4 * channels * width;
    let start = if rest.starts_with(b"\r\n") && rest.len() >= row * height + 2 { 2 } else { 1 };
    let rows = rest.get(start..start + row * height).ok_or_else(|| fault("it ends before its last pixel"))?;
    let float = if order < 0.0 { f32::from_le_bytes } else { f32::from_be_bytes };
    let pixel = |values: &[[u8; 4]]| {
        [float(values[0]), float(values[1 % channels]), float(values[2 % channels]), 1.0]
    };
    let pixels = rows.chunks(row).rev().flat_map(|row| row.as_chunks().0.chunks(channels).map(pixel));
    let mut image = Image::computed(width, pixels.collect());
    image.encoding = Encoding::Stated(Gamma::LINEAR);
    Ok(image)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn values_come_back_and_a_cut_file_is_refused(
            values in prop::collection::vec(-1e6f32..1e6, 18), is_little: bool, line_end in "\r?\n", cut in 3usize..80,
        ) {
            let header = ["PF", "3 2", if is_little { "-1.0" } else { "1" }, ""].join(&line_end);
            let floats = values.iter().flat_map(|value| if is_little { value.to_le_bytes() } else { value.to_be_bytes() });
            let file: Vec<u8> = header.bytes().chain(floats).collect();
            let image = decode(&file, &Limits::default()).unwrap();
            prop_assert_eq!(image.rgba(1, 0), [values[12], values[13], values[14], 1.0].map(f64::from));
            prop_assert!(decode(&file[..cut], &Limits::default()).is_err());
        }
    }
}
