//! TIFF with a palette. The `tiff` crate refuses it, but reads the same file as grey levels, which are the indices.

use std::io::Cursor;

use tiff::decoder::{Decoder, DecodingResult};
use tiff::tags::Tag;

use super::image_file::{checked_size, fault, unpacked};
use super::{Encoding, Image};
use crate::source::{Limits, Result};

/// The values of the tag `PhotometricInterpretation`.
const GREY: u8 = 1;
const PALETTE: usize = 3;

/// A copy that claims to be grey, if the file has a palette.
pub fn as_grey(bytes: &[u8]) -> Option<Vec<u8>> {
    let is_big_endian = bytes.starts_with(b"MM");
    let number = |at: usize, size: usize| {
        let digits = bytes.get(at..)?.get(..size)?;
        let digit = |place: usize| usize::from(digits[if is_big_endian { place } else { size - 1 - place }]);
        Some((0..size).fold(0, |number, place| number << 8 | digit(place)))
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + 12 * index);
    let value =
        entries.find(|entry| number(*entry, 2) == Some(Tag::PhotometricInterpretation.to_u16().into()))? + 8;
    (number(value, 2)? == PALETTE).then(|| {
        let mut copy = bytes.to_vec();
        copy[value + usize::from(is_big_endian)] = GREY;
        copy
    })
}

pub fn decode(grey: &[u8], limits: &Limits) -> Result<Image> {
    let mut decoder = Decoder::new(Cursor::new(grey)).map_err(fault)?;
    let (width, height) = decoder.dimensions().map_err(fault)?;
    let (width, height) = checked_size(width, height, limits)?;
    limits.check_memory(2 * width * height)?;
    let tiff::ColorType::Gray(bits @ (1 | 2 | 4 | 8)) = decoder.colortype().map_err(fault)? else {
        return Err(fault("its palette has more than 256 colours"));
    };
    // All the reds come first, then the greens, then the blues.
    let levels = decoder.get_tag_u16_vec(Tag::ColorMap).map_err(fault)?;
    let count = levels.len() / 3;
    let color = |index: usize| [0, 1, 2].map(|channel| (levels[channel * count + index] >> 8) as u8);
    let palette = (0..count.min(256)).map(color).map(|[red, green, blue]| [red, green, blue, 255]).collect();
    let indices = match decoder.read_image().map_err(fault)? {
        DecodingResult::U8(rows) => unpacked(&rows, width, bits.into()),
        _ => vec![],
    };
    if indices.len() != width * height {
        return Err(fault("its pixels are not indices"));
    }
    Ok(Image { encoding: Encoding::Unknown, ..Image::indexed(width, indices, palette) })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// 3 by 2 pixels of 4 bits, in one strip. Entry i is red 16 i, green 1 and blue 2.
    fn file(rows: [u8; 4], is_big_endian: bool) -> Vec<u8> {
        let short = |number: u16| if is_big_endian { number.to_be_bytes() } else { number.to_le_bytes() };
        let long = |number: u32| if is_big_endian { number.to_be_bytes() } else { number.to_le_bytes() };
        let mut file =
            [if is_big_endian { &b"MM"[..] } else { b"II" }, &short(42), &long(108), &rows].concat();
        file.extend((0..16).map(|index| index << 12).chain([256; 16]).chain([512; 16]).flat_map(short));
        let tags = [(256, 3), (257, 2), (258, 4), (259, 1), (262, 3), (273, 8), (278, 2), (279, 4)];
        file.extend(short(tags.len() as u16 + 1));
        for (tag, value) in tags {
            file.extend([&short(tag)[..], &short(3), &long(1), &short(value), &[0; 2]].concat());
        }
        [&file[..], &short(320), &short(3), &long(48), &long(12), &long(0)].concat()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn indices_come_back_and_damage_is_survived(rows: [u8; 4], is_big_endian: bool, at in 0usize..222, byte: u8) {
            let mut file = file(rows, is_big_endian);
            let image = Image::decode(&file, &Limits::default()).unwrap();
            prop_assert_eq!([image.index(1, 0), image.index(2, 1)], [Some(rows[0] & 15), Some(rows[3] >> 4)]);
            prop_assert_eq!(image.palette()[5], [80, 1, 2, 255]);
            file[at] = byte;
            if let Ok(image) = Image::decode(&file, &Limits::default()) {
                prop_assert!(image.rgba(image.width() - 1, image.height() - 1)[3] <= 1.0);
            }
        }
    }
}
