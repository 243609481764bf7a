//! Films as the bytes of picture files.

use std::io::{self, Write};

use image::codecs::gif::{GifEncoder, Repeat};
use image::codecs::{bmp::BmpEncoder, hdr::HdrEncoder, jpeg::JpegEncoder, tga::TgaEncoder};
use image::{Delay, ExtendedColorType, ImageEncoder, RgbaImage};

use super::part::Part;
use crate::film::{Pixel, Rect, Tone};
use crate::scene::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Tga,
    Ppm,
    Bmp,
    Jpeg,
    /// These two keep linear light, unclipped.
    Pfm,
    Hdr,
    AnimatedPng,
    Gif,
}

impl Format {
    /// In the order of the variants.
    pub const NAMES: [&str; 9] = ["png", "tga", "ppm", "bmp", "jpg", "pfm", "hdr", "apng", "gif"];

    pub fn named(name: &str) -> Option<Format> {
        use Format::*;
        let name = name.to_lowercase().replace("jpeg", "jpg");
        let index = Format::NAMES.iter().position(|known| *known == name)?;
        Some([Png, Tga, Ppm, Bmp, Jpeg, Pfm, Hdr, AnimatedPng, Gif][index])
    }

    pub fn holds_frames(self) -> bool {
        matches!(self, Format::AnimatedPng | Format::Gif)
    }
}

/// One picture, ready to be stored. What its parts do not cover is black.
pub struct Print {
    parts: Vec<Part>,
    size: [u32; 2],
    tone: Tone,
    has_alpha: bool,
    has_16_bits: bool,
}

impl Print {
    /// There must be at least one part.
    pub fn new(parts: Vec<Part>, settings: &Settings, format: Format, has_16_bits: bool) -> Print {
        let has_alpha = settings.picture.alpha
            && !matches!(format, Format::Ppm | Format::Jpeg | Format::Pfm | Format::Hdr);
        Print {
            size: parts[0].label.size,
            tone: Tone::new(parts[0].label.meaning, settings),
            parts,
            has_alpha,
            has_16_bits,
        }
    }

    /// The first `channels` samples of each pixel, in reading order.
    fn samples<T: Copy>(&self, channels: usize, convert: impl Fn(Pixel) -> [T; 4]) -> Vec<T> {
        let whole = Rect::whole(self.size);
        let convert =
            |pixel: Pixel| convert(if self.has_alpha { pixel } else { Pixel::new(pixel.color(), 0.0) });
        let mut samples = convert(Pixel::new(crate::math::Rgb::BLACK, 1.0))[..channels].repeat(whole.area());
        for part in &self.parts {
            part.film.read_shown(whole, &self.tone, |index, pixel| {
                samples[index * channels..][..channels].copy_from_slice(&convert(pixel)[..channels])
            });
        }
        samples
    }

    fn bytes(&self) -> Vec<u8> {
        self.samples(3 + usize::from(self.has_alpha), |pixel| self.tone.bytes(pixel))
    }

    /// In 8 or 16 bits, with the high byte first.
    fn levels(&self) -> Vec<u8> {
        let words = |pixel| self.tone.words(pixel).map(u16::to_be_bytes);
        if self.has_16_bits {
            self.samples(3 + usize::from(self.has_alpha), words).into_flattened()
        } else {
            self.bytes()
        }
    }

    fn light(&self) -> Vec<f32> {
        self.samples(3, |pixel| pixel.to_array().map(|value| self.tone.light(value.into()) as f32))
    }

    fn png<'a>(&self, out: &'a mut dyn Write) -> png::Encoder<'static, &'a mut dyn Write> {
        let mut encoder = png::Encoder::new(out, self.size[0], self.size[1]);
        encoder.set_color(if self.has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
        encoder.set_depth(if self.has_16_bits { png::BitDepth::Sixteen } else { png::BitDepth::Eight });
        encoder
    }

    /// `later` are the other frames, for a format that holds them, and `count` is the number of all.
    pub fn encode(
        self,
        format: Format,
        (later, count, fps): (impl Iterator<Item = io::Result<Print>>, u32, u32),
        mut out: &mut dyn Write,
    ) -> io::Result<()> {
        let ([width, height], color) =
            (self.size, if self.has_alpha { ExtendedColorType::Rgba8 } else { ExtendedColorType::Rgb8 });
        let encoded = match format {
            Format::Png | Format::AnimatedPng => {
                let mut encoder = self.png(out);
                if format == Format::AnimatedPng {
                    encoder.set_animated(count, 0)?;
                    encoder.set_frame_delay(1, fps as u16)?;
                }
                let mut writer = encoder.write_header()?;
                for print in std::iter::once(Ok(self)).chain(later) {
                    writer.write_image_data(&print?.levels())?;
                }
                return Ok(writer.finish()?);
            }
            Format::Gif => {
                let mut encoder = GifEncoder::new_with_speed(out, 10);
                let frames = std::iter::once(Ok(self)).chain(later).map(|print| {
                    let print = print?;
                    let pixels =
                        RgbaImage::from_raw(width, height, print.samples(4, |pixel| print.tone.bytes(pixel)));
                    Ok(image::Frame::from_parts(
                        pixels.unwrap_or_default(),
                        0,
                        0,
                        Delay::from_numer_denom_ms(1000, fps),
                    ))
                });
                encoder.set_repeat(Repeat::Infinite).and_then(|()| encoder.try_encode_frames(frames))
            }
            Format::Ppm => {
                write!(out, "P6\n{width} {height}\n{}\n", if self.has_16_bits { 65535 } else { 255 })?;
                return out.write_all(&self.levels());
            }
            Format::Pfm => {
                write!(out, "PF\n{width} {height}\n-1.0\n")?;
                let mut values = self.light().into_iter().map(f32::to_le_bytes).collect::<Vec<_>>();
                return values
                    .rchunks_mut(3 * width as usize)
                    .try_for_each(|row| out.write_all(row.as_flattened()));
            }
            Format::Hdr => HdrEncoder::new(out).write_image(
                bytemuck::cast_slice(&self.light()),
                width,
                height,
                ExtendedColorType::Rgb32F,
            ),
            Format::Tga => {
                TgaEncoder::new(out).disable_rle().write_image(&self.bytes(), width, height, color)
            }
            Format::Bmp => BmpEncoder::new(&mut out).write_image(&self.bytes(), width, height, color),
            Format::Jpeg => {
                JpegEncoder::new_with_quality(out, 92).write_image(&self.bytes(), width, height, color)
            }
        };
        encoded.map_err(io::Error::other)
    }
}
