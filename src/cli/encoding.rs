//! The formats of picture files: what each can hold, and its bytes.

use std::io::{self, Write};
use std::iter::once;

use image::codecs::gif::{GifEncoder, Repeat};
use image::codecs::{bmp::BmpEncoder, hdr::HdrEncoder, jpeg::JpegEncoder, tga::TgaEncoder};
use image::{Delay, ExtendedColorType, ImageEncoder, RgbaImage};
use serde::Serialize;

use super::print::Print;
use crate::asset::exr_file;
use crate::math::Gamma;
use crate::scene::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Format {
    #[default]
    Png,
    Tga,
    Ppm,
    Bmp,
    Jpeg,
    /// These three keep linear light, unclipped.
    Pfm,
    Hdr,
    Exr,
    AnimatedPng,
    Gif,
}

impl Format {
    /// In the order of the variants.
    pub const NAMES: [&str; 10] = ["png", "tga", "ppm", "bmp", "jpg", "pfm", "hdr", "exr", "apng", "gif"];

    pub fn named(name: &str) -> Option<Format> {
        use Format::*;
        let name = name.to_lowercase().replace("jpeg", "jpg");
        let index = Format::NAMES.iter().position(|known| *known == name)?;
        Some([Png, Tga, Ppm, Bmp, Jpeg, Pfm, Hdr, Exr, AnimatedPng, Gif][index])
    }

    pub fn name(self) -> &'static str {
        Format::NAMES[self as usize]
    }

    pub fn holds_frames(self) -> bool {
        matches!(self, Format::AnimatedPng | Format::Gif)
    }

    /// Browsers show a frame of less than 11 ms for 100 ms, and a GIF counts in steps of 10 ms.
    fn most_fps(self) -> u32 {
        match self {
            Format::Gif => 50,
            Format::AnimatedPng => 90,
            _ => u32::MAX,
        }
    }
}

/// The bytes in one channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Depth {
    #[default]
    Byte = 1,
    Word = 2,
    Float = 4,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Encoding {
    pub format: Format,
    pub depth: Depth,
    pub has_alpha: bool,
}

impl Encoding {
    /// As it is asked for. [`Encoding::fit_to`] settles it.
    pub fn new(format: Format, has_16_bits: bool) -> Encoding {
        Encoding { format, depth: if has_16_bits { Depth::Word } else { Depth::Byte }, has_alpha: false }
    }

    /// Gives a warning for each thing that is asked for and that the format cannot hold.
    pub fn fit_to(&mut self, settings: &Settings) -> Vec<String> {
        use Format::*;
        let (name, most_fps, mut warnings) = (self.format.name(), self.format.most_fps(), vec![]);
        if matches!(self.format, Pfm | Hdr | Exr) {
            self.depth = Depth::Float;
        } else if self.depth == Depth::Word && !matches!(self.format, Png | AnimatedPng | Ppm) {
            self.depth = Depth::Byte;
            warnings.push(format!("a .{name} file has only 8 bits in a channel; .png and .ppm can have 16"));
        }
        self.has_alpha = settings.picture.alpha && !matches!(self.format, Ppm | Jpeg | Pfm | Hdr | Exr);
        if settings.picture.alpha && !self.has_alpha {
            warnings.push(format!(
                "a .{name} file has no alpha channel, so nothing is transparent; .png has one"
            ));
        }
        if settings.animation.fps > most_fps {
            warnings.push(format!(
                "browsers play a .{name} file at up to {most_fps} frames a second, so frames are left out to keep the speed"
            ));
        }
        warnings
    }

    /// The GIF encoder takes only RGBA.
    pub fn bytes_per_pixel(self) -> usize {
        (3 + usize::from(self.has_alpha || self.format == Format::Gif)) * self.depth as usize
    }
}

/// `later` are the other frames, for a format that holds them.
pub fn encode(
    first: Print,
    later: impl ExactSizeIterator<Item = io::Result<Print>>,
    fps: u32,
    mut out: &mut dyn Write,
) -> io::Result<()> {
    let (Encoding { format, depth, has_alpha }, samples) = (first.encoding, &first.samples);
    let (width, height) = (first.rect.width, first.rect.height);
    let color = if has_alpha { ExtendedColorType::Rgba8 } else { ExtendedColorType::Rgb8 };
    // Frame n starts at n / fps. Of those that start within one step of the stored rate, the first is kept.
    let stored_fps = fps.min(format.most_fps());
    let step = |frame: u32| frame * stored_fps / fps;
    let count = step(later.len() as u32) + 1;
    let is_kept = |frame: u32| step(frame) > step(frame - 1);
    let later =
        (1..).zip(later).filter(|(frame, print)| is_kept(*frame) || print.is_err()).map(|(_, print)| print);
    let encoded = match format {
        Format::Png | Format::AnimatedPng => {
            let mut encoder = png_encoder(&first, out);
            if format == Format::AnimatedPng {
                encoder.set_animated(count, 0)?;
                encoder.set_frame_delay(1, stored_fps as u16)?;
            }
            let mut writer = encoder.write_header()?;
            for print in once(Ok(first)).chain(later) {
                writer.write_image_data(&print?.samples)?;
            }
            return Ok(writer.finish()?);
        }
        Format::Gif => {
            let mut encoder = GifEncoder::new_with_speed(out, 10);
            let frames = (0..).zip(once(Ok(first)).chain(later)).map(|(frame, print)| {
                let pixels = RgbaImage::from_raw(width, height, print?.samples).unwrap_or_default();
                Ok(image::Frame::from_parts(pixels, 0, 0, gif_delay(frame, stored_fps)))
            });
            encoder.set_repeat(Repeat::Infinite).and_then(|()| encoder.try_encode_frames(frames))
        }
        Format::Ppm => {
            write!(out, "P6\n{width} {height}\n{}\n", if depth == Depth::Word { 65535 } else { 255 })?;
            return out.write_all(samples);
        }
        Format::Pfm => {
            // The sign tells the order of the bytes.
            write!(
                out,
                "PF\n{width} {height}\n{}1.0\n",
                if cfg!(target_endian = "little") { "-" } else { "" }
            )?;
            let row = width as usize * first.encoding.bytes_per_pixel();
            return samples.rchunks(row).try_for_each(|row| out.write_all(row));
        }
        Format::Hdr => HdrEncoder::new(out).write_image(samples, width, height, ExtendedColorType::Rgb32F),
        Format::Exr => {
            return out.write_all(
                &exr_file([width, height], samples, first.is_denoised).map_err(io::Error::other)?,
            );
        }
        Format::Tga => TgaEncoder::new(out).disable_rle().write_image(samples, width, height, color),
        Format::Bmp => BmpEncoder::new(&mut out).write_image(samples, width, height, color),
        Format::Jpeg => JpegEncoder::new_with_quality(out, 92).write_image(samples, width, height, color),
    };
    encoded.map_err(io::Error::other)
}

/// Each frame's start is rounded to a hundredth of a second, and not its length, so the errors do not add up.
fn gif_delay(frame: u32, fps: u32) -> Delay {
    let start = |frame: u32| (100 * frame + fps / 2) / fps;
    Delay::from_numer_denom_ms(10 * (start(frame + 1) - start(frame)), 1)
}

fn png_encoder<'a>(print: &Print, out: &'a mut dyn Write) -> png::Encoder<'static, &'a mut dyn Write> {
    let Encoding { depth, has_alpha, .. } = print.encoding;
    let mut encoder = png::Encoder::new(out, print.rect.width, print.rect.height);
    encoder.set_color(if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
    encoder.set_depth(if depth == Depth::Word { png::BitDepth::Sixteen } else { png::BitDepth::Eight });
    match print.tone.file_gamma() {
        Some(Gamma::Srgb) => {
            encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
            // What the PNG standard gives for readers that know only `gAMA`.
            encoder.set_source_gamma(png::ScaledFloat::from_scaled(45_455));
        }
        Some(Gamma::Power(gamma)) => {
            encoder.set_source_gamma(png::ScaledFloat::from_scaled((1e5 / gamma).round() as u32))
        }
        _ => {}
    }
    encoder
}
