//! The Amiga's IFF ILBM. A row is stored as bit planes: first bit 0 of every pixel, then bit 1, and so on.

use super::image::Pixels;
use super::image_file::{checked_size, fault, palette_of};
use super::{Encoding, Image};
use crate::source::{Limits, Result};

/// The bit of the chunk `CAMG` for hold-and-modify.
const HOLD_AND_MODIFY: u16 = 0x800;
/// That for extra half-brite: entries 32 to 63 are the first 32 at half their level.
const HALF_BRITE: u16 = 0x80;

/// A chunk is a name, a big-endian length and that many bytes, padded to an even number.
fn chunk<'b>(file: &'b [u8], name: &[u8; 4]) -> Option<&'b [u8]> {
    let mut rest = file.get(12..)?;
    loop {
        let (found, after) = rest.split_first_chunk::<4>()?;
        let (length, after) = after.split_first_chunk()?;
        let length = (u32::from_be_bytes(*length) as usize).min(after.len());
        if found == name {
            return Some(&after[..length]);
        }
        rest = after.get(length + length % 2..)?;
    }
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// ByteRun1: n from 0 up means n + 1 plain bytes, and n from −1 to −127 repeats the next byte 1 − n times.
fn expanded(mut packed: &[u8], size: usize) -> Vec<u8> {
    let mut bytes = vec![];
    while let [code, rest @ ..] = packed
        && bytes.len() < size
    {
        let (taken, repeats) = match usize::from(*code) {
            plain @ ..128 => (plain + 1, 1),
            128 => (0, 0),
            run => (1, 257 - run),
        };
        let Some((run, rest)) = rest.split_at_checked(taken) else { break };
        (0..repeats).for_each(|_| bytes.extend_from_slice(run));
        packed = rest;
    }
    bytes
}

pub fn decode(file: &[u8], limits: &Limits) -> Result<Image> {
    let header = chunk(file, b"BMHD").filter(|header| header.len() >= 11 && &file[8..12] == b"ILBM");
    let (header, body) =
        header.zip(chunk(file, b"BODY")).ok_or_else(|| fault("it is not an ILBM picture"))?;
    let side = |at| word(header, at).unwrap_or(0).into();
    let (width, height) = checked_size(side(0), side(2), limits)?;
    let (planes, has_mask, compression) = (usize::from(header[8]), header[9] == 1, header[10]);
    if !matches!((planes, compression), (1..=8 | 24, 0 | 1)) {
        return Err(fault(format!("it has {planes} bit planes and compression {compression}")));
    }
    let plane_size = 2 * width.div_ceil(16);
    let row_size = plane_size * (planes + usize::from(has_mask));
    limits.check_memory((2 * row_size + 4 * width).saturating_mul(height))?;
    let body = if compression == 1 { &expanded(body, row_size * height) } else { body };
    let rows = body.get(..row_size * height).ok_or_else(|| fault("it ends before its last pixel"))?;
    let rows = rows.chunks(row_size).map(|row| {
        let bit = move |x: usize, plane: usize| u32::from(row[plane * plane_size + x / 8] >> (7 - x % 8) & 1);
        (0..width).map(move |x| (0..planes).map(|plane| bit(x, plane) << plane).sum::<u32>())
    });

    let mode = chunk(file, b"CAMG").and_then(|mode| word(mode, 2)).unwrap_or(0);
    let mut palette = palette_of(chunk(file, b"CMAP").unwrap_or_default(), |_| None);
    if palette.is_empty() && planes <= 8 {
        return Err(fault("it has no palette"));
    }
    palette.resize(256, [0, 0, 0, 255]);
    let pixels = match planes {
        24 => rows.flatten().map(|value| (value | 0xff << 24).to_le_bytes()).collect(),
        6 | 8 if mode & HOLD_AND_MODIFY != 0 => rows
            .flat_map(|row| {
                row.scan(palette[0], |held, value| Some(modify(held, value, planes - 2, &palette)))
            })
            .collect(),
        _ => {
            for index in (0..32).filter(|_| planes == 6 && mode & HALF_BRITE != 0) {
                let [red, green, blue, alpha] = palette[index];
                palette[index + 32] = [red / 2, green / 2, blue / 2, alpha];
            }
            return Ok(Image::indexed(width, rows.flatten().map(|value| value as u8).collect(), palette));
        }
    };
    let pixels = Pixels::Bytes(pixels);
    Ok(Image { width, height, pixels, has_alpha: false, is_grey: false, encoding: Encoding::LikelySrgb })
}

/// A pixel's top two bits say whether the others are an index, or a new blue, red or green for the colour before it.
fn modify(held: &mut [u8; 4], value: u32, bits: usize, palette: &[[u8; 4]]) -> [u8; 4] {
    let most = (1 << bits) - 1;
    match value >> bits {
        0 => *held = palette[value as usize],
        channel => held[(channel as usize + 1) % 3] = ((value & most) * 255 / most) as u8,
    }
    *held
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// One row. Entry i of the palette is the grey level 8 i.
    fn file(values: &[u32], planes: u8, mode: u16, is_packed: bool) -> Vec<u8> {
        let mut body = vec![];
        for plane in 0..planes {
            for group in values.chunks(16) {
                let bits = group.iter().enumerate().map(|(x, value)| (value >> plane & 1) << (15 - x));
                body.extend(match ((bits.sum::<u32>() as u16).to_be_bytes(), is_packed) {
                    (pair, false) => pair.to_vec(),
                    ([high, low], true) if high == low => vec![255, low],
                    ([high, low], true) => vec![128, 1, high, low],
                });
            }
        }
        let header = [0, values.len() as u8, 0, 1, 0, 0, 0, 0, planes, 0, is_packed.into()];
        let palette: Vec<u8> = (0..32).flat_map(|index| [8 * index; 3]).collect();
        let mode = u32::from(mode).to_be_bytes();
        let mut file = b"FORM\0\0\0\0ILBM".to_vec();
        for (name, bytes) in [(b"BMHD", &header[..]), (b"CMAP", &palette), (b"CAMG", &mode), (b"BODY", &body)]
        {
            file.extend([name, &(bytes.len() as u32).to_be_bytes(), bytes, &[0][..bytes.len() % 2]].concat());
        }
        file
    }

    fn levels(file: &[u8]) -> Vec<[u8; 3]> {
        let image = decode(file, &Limits::default()).unwrap();
        (0..image.width()).map(|x| [0, 1, 2].map(|at| (image.rgba(x, 0)[at] * 255.0).round() as u8)).collect()
    }

    #[test]
    fn the_amigas_modes_give_their_colours() {
        let held = levels(&file(&[2, 0x1f, 0x21, 0x30], 6, HOLD_AND_MODIFY, false));
        assert_eq!(held, [[16, 16, 16], [16, 16, 255], [17, 16, 255], [17, 0, 255]]);
        assert_eq!(levels(&file(&[3, 35], 6, HALF_BRITE, false)), [[24; 3], [12; 3]]);
        assert_eq!(levels(&file(&[0x03_02_01], 24, 0, true)), [[1, 2, 3]]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn indices_come_back_and_damage_is_survived(
            values in prop::collection::vec(0u32..256, 1..40), planes in 1u8..=8, is_packed: bool, at: usize, byte: u8,
        ) {
            let (mut file, limits) = (file(&values, planes, 0, is_packed), Limits::default());
            let image = Image::decode(&file, &limits).unwrap();
            for (x, value) in values.iter().enumerate() {
                prop_assert_eq!(image.index(x, 0), Some((value % (1 << planes)) as u8));
            }
            let at = at % file.len();
            prop_assert!(decode(&file[..at], &limits).is_err());
            file[at] = byte;
            if let Ok(image) = decode(&file, &limits) {
                prop_assert_eq!(image.rgba(image.width() - 1, image.height() - 1)[3], 1.0);
            }
        }
    }
}
