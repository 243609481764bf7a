//! Where the picture goes, and in which format.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use image::codecs::{bmp::BmpEncoder, hdr::HdrEncoder, jpeg::JpegEncoder, tga::TgaEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::{Failure, Outcome, disk};
use crate::film::{Film, Pixel, Rect, Tone};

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
}

impl Format {
    /// In the order of the variants.
    pub const NAMES: [&str; 7] = ["png", "tga", "ppm", "bmp", "jpg", "pfm", "hdr"];

    pub fn named(name: &str) -> Option<Format> {
        use Format::*;
        let name = name.to_lowercase().replace("jpeg", "jpg");
        Format::NAMES
            .iter()
            .position(|known| *known == name)
            .map(|index| [Png, Tga, Ppm, Bmp, Jpeg, Pfm, Hdr][index])
    }
}

#[derive(Clone, Debug)]
pub struct Output {
    /// `-` is standard output.
    pub path: Option<PathBuf>,
    format: Format,
    has_16_bits: bool,
}

impl Output {
    pub fn nowhere() -> Output {
        Output { path: None, format: Format::Png, has_16_bits: false }
    }

    pub fn choose(
        place: Option<PathBuf>,
        scene: &Path,
        format: Option<Format>,
        has_16_bits: bool,
    ) -> Outcome<Output> {
        let after_scene = scene.with_extension(Format::NAMES[format.unwrap_or(Format::Png) as usize]);
        let path = match place {
            Some(folder) if folder.is_dir() => folder.join(after_scene.file_name().unwrap_or_default()),
            place => place.unwrap_or(after_scene),
        };
        let unknown = |ending: &str| {
            Failure::Call(format!("there is no format `.{ending}`; there are {}", Format::NAMES.join(", ")))
        };
        let format = match (format, path.extension().map(|ending| ending.to_string_lossy())) {
            (None, Some(ending)) => Format::named(&ending).ok_or_else(|| unknown(&ending))?,
            _ => format.unwrap_or(Format::Png),
        };
        if path == scene {
            return Err(Failure::Call(format!("the picture would replace the scene `{}`", scene.display())));
        }
        if let Some(folder) =
            path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
        {
            return Err(Failure::Call(format!(
                "there is no folder `{}` to write the picture in",
                folder.display()
            )));
        }
        Ok(Output { path: Some(path), format, has_16_bits })
    }

    pub fn write(&self, film: &Film, tone: &Tone, has_alpha: bool) -> Outcome {
        self.path
            .as_ref()
            .map_or(Ok(()), |path| write_to(path, |out| self.encode(film, tone, has_alpha, out)))
    }

    fn encode(&self, film: &Film, tone: &Tone, has_alpha: bool, out: &mut dyn Write) -> io::Result<()> {
        let Rect { width, height, .. } = film.region();
        let has_alpha = has_alpha && matches!(self.format, Format::Png | Format::Tga | Format::Bmp);
        let (channels, color) =
            if has_alpha { (4, ExtendedColorType::Rgba8) } else { (3, ExtendedColorType::Rgb8) };
        let opaque = |pixel: Pixel| if has_alpha { pixel } else { Pixel::new(pixel.color(), 0.0) };
        let bytes = || samples(film, tone, channels, |pixel| tone.bytes(opaque(pixel)));
        let levels = || match self.has_16_bits {
            true => samples(film, tone, channels, |pixel| tone.words(opaque(pixel)).map(u16::to_be_bytes))
                .into_flattened(),
            false => bytes(),
        };
        let light = |pixel: Pixel| pixel.to_array().map(|value| tone.light(value.into()) as f32);
        let encoded = match self.format {
            Format::Png => {
                let mut encoder = png::Encoder::new(out, width, height);
                encoder.set_color(if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
                encoder.set_depth(if self.has_16_bits {
                    png::BitDepth::Sixteen
                } else {
                    png::BitDepth::Eight
                });
                let mut writer = encoder.write_header()?;
                writer.write_image_data(&levels())?;
                return Ok(writer.finish()?);
            }
            Format::Ppm => {
                write!(out, "P6\n{width} {height}\n{}\n", if self.has_16_bits { 65535 } else { 255 })?;
                return out.write_all(&levels());
            }
            Format::Pfm => {
                write!(out, "PF\n{width} {height}\n-1.0\n")?;
                let values = samples(film, tone, 3, |pixel| light(pixel).map(f32::to_le_bytes));
                return values
                    .rchunks(3 * width as usize)
                    .try_for_each(|row| out.write_all(row.as_flattened()));
            }
            Format::Hdr => {
                let values = samples(film, tone, 3, light);
                HdrEncoder::new(out).write_image(
                    bytemuck::cast_slice(&values),
                    width,
                    height,
                    ExtendedColorType::Rgb32F,
                )
            }
            Format::Tga => TgaEncoder::new(out).disable_rle().write_image(&bytes(), width, height, color),
            Format::Bmp => BmpEncoder::new(&mut &mut *out).write_image(&bytes(), width, height, color),
            Format::Jpeg => {
                JpegEncoder::new_with_quality(out, 92).write_image(&bytes(), width, height, color)
            }
        };
        encoded.map_err(io::Error::other)
    }
}

/// The first `channels` samples of each pixel, in reading order.
fn samples<T: Copy + Default>(
    film: &Film,
    tone: &Tone,
    channels: usize,
    convert: impl Fn(Pixel) -> [T; 4],
) -> Vec<T> {
    let mut samples = vec![T::default(); film.region().area() * channels];
    film.read_shown(film.region(), tone, |index, pixel| {
        samples[index * channels..][..channels].copy_from_slice(&convert(pixel)[..channels])
    });
    samples
}

/// `-` is standard output.
pub fn write_to(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let written = if path == Path::new("-") {
        let mut out = io::BufWriter::new(io::stdout().lock());
        write(&mut out).and_then(|()| out.flush())
    } else {
        disk::replace(path, write)
    };
    written.map_err(|error| Failure::Work(format!("error: cannot write `{}`: {error}", path.display())))
}
