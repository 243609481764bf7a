//! Reads image files, and writes OpenEXR. Scenes use palette indices, which the `image` crate hides, so those take a way of their own.

use std::fmt::Display;
use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::image::{Encoding, Image, Pixels};
use crate::math::Gamma;
use crate::source::{Diagnostic, Limits, Result};

pub(super) fn fault(reason: impl Display) -> Box<Diagnostic> {
    Diagnostic::general(format!("cannot read this image: {reason}"))
        .hint("PNG, JPEG, GIF, TGA, BMP, PPM, PGM, TIFF, IFF, OpenEXR and Radiance HDR files can be read")
}

pub(super) fn checked_size(width: u32, height: u32, limits: &Limits) -> Result<(usize, usize)> {
    let (width, height) = (width as usize, height as usize);
    limits.image.check(width.saturating_mul(height))?;
    if width == 0 || height == 0 { Err(fault("it has no pixels")) } else { Ok((width, height)) }
}

impl Image {
    /// The format is told from the bytes. An error has no place yet.
    pub fn decode(bytes: &[u8], limits: &Limits) -> Result<Image> {
        if super::pfm::is_pfm(bytes) {
            return super::pfm::decode(bytes, limits);
        }
        if bytes.starts_with(b"FORM") {
            return super::iff::decode(bytes, limits);
        }
        // TGA alone has no signature.
        let format = image::guess_format(bytes).unwrap_or(ImageFormat::Tga);
        match format {
            ImageFormat::Gif => gif(bytes, limits),
            ImageFormat::Png => png(bytes, limits),
            ImageFormat::Bmp => Ok(true_color(bytes, format, limits)?.indexed_by(bmp_palette(bytes))),
            ImageFormat::Tga => Ok(true_color(bytes, format, limits)?.indexed_by(tga_palette(bytes))),
            ImageFormat::Tiff if let Some(grey) = super::palette_tiff::as_grey(bytes) => {
                super::palette_tiff::decode(&grey, limits)
            }
            ImageFormat::OpenExr => {
                // The format stores colours that are multiplied by their alpha.
                true_color(bytes, format, limits)
                    .map(|image| if image.has_alpha { image.unmultiplied() } else { image })
            }
            _ => true_color(bytes, format, limits),
        }
    }

    pub(super) fn indexed(width: usize, indices: Vec<u8>, mut palette: Vec<[u8; 4]>) -> Image {
        palette.resize(256, [0, 0, 0, 255]);
        Image {
            width,
            height: indices.len() / width,
            has_alpha: palette.iter().any(|entry| entry[3] != 255),
            is_grey: false,
            pixels: Pixels::Indexed { indices, palette },
            encoding: Encoding::LikelySrgb,
        }
    }

    /// Finds each pixel again in the file's palette, if it has one.
    fn indexed_by(self, palette: Option<Vec<[u8; 4]>>) -> Image {
        let (Some(palette), Pixels::Bytes(pixels)) = (palette, &self.pixels) else { return self };
        let places: rustc_hash::FxHashMap<_, u8> = palette.iter().zip(0..=255).rev().collect();
        match pixels.iter().map(|pixel| places.get(pixel).copied()).collect() {
            Some(indices) => Image::indexed(self.width, indices, palette),
            None => self,
        }
    }
}

/// An OpenEXR file of red, green and blue floats, which are given in reading order.
pub fn exr_file([width, height]: [u32; 2], floats: &[u8], is_denoised: bool) -> exr::error::Result<Vec<u8>> {
    use exr::prelude::{SpecificChannels, Vec2, WritableImage};
    let (pixels, size) = (floats.as_chunks::<12>().0, (width as usize, height as usize));
    let pixel = |Vec2(x, y): Vec2<usize>| -> (f32, f32, f32) {
        bytemuck::cast::<_, [f32; 3]>(pixels[y * size.0 + x]).into()
    };
    let (mut image, mut file) =
        (exr::image::Image::from_channels(size, SpecificChannels::rgb(pixel)), vec![]);
    image.layer_data.attributes.comments = is_denoised.then(|| "Denoised: not an unbiased estimate".into());
    image.write().non_parallel().to_buffered(Cursor::new(&mut file)).map(|()| file)
}

fn true_color(bytes: &[u8], format: ImageFormat, limits: &Limits) -> Result<Image> {
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(fault)?;
    let (width, height) = checked_size(decoder.dimensions().0, decoder.dimensions().1, limits)?;
    let color = decoder.color_type();
    let has_8_bits = color.bytes_per_pixel() == color.channel_count();
    let stored = if has_8_bits { size_of::<[u8; 4]>() } else { size_of::<[f32; 4]>() };
    // The pixels are there twice while they are converted.
    limits.check_memory((width * height).saturating_mul(2 * stored))?;
    let decoded = DynamicImage::from_decoder(decoder).map_err(fault)?;
    let pixels = if has_8_bits {
        Pixels::Bytes(decoded.into_rgba8().as_chunks().0.to_vec())
    } else {
        Pixels::Floats(decoded.into_rgba32f().as_chunks().0.to_vec())
    };
    let encoding = match format {
        ImageFormat::Hdr | ImageFormat::OpenExr => Encoding::Stated(Gamma::LINEAR),
        ImageFormat::Pnm | ImageFormat::Tiff => Encoding::Unknown,
        _ => Encoding::LikelySrgb,
    };
    Ok(Image { width, height, pixels, has_alpha: color.has_alpha(), is_grey: !color.has_color(), encoding })
}

fn png(bytes: &[u8], limits: &Limits) -> Result<Image> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(fault)?;
    let info = reader.info().clone();
    let (width, _) = checked_size(info.width, info.height, limits)?;
    let mut image = match &info.palette {
        Some(colors) if info.color_type == png::ColorType::Indexed => {
            let mut packed = vec![0; reader.output_buffer_size().ok_or_else(|| fault("it is too large"))?];
            let row_size = reader.next_frame(&mut packed).map_err(fault)?.line_size;
            let indices =
                unpacked(&packed[..row_size * info.height as usize], width, info.bit_depth as usize);
            let alpha = |index| info.trns.as_ref().and_then(|alphas| alphas.get(index).copied());
            Image::indexed(width, indices, palette_of(colors, alpha))
        }
        _ => true_color(bytes, ImageFormat::Png, limits)?,
    };
    if info.srgb.is_some() {
        image.encoding = Encoding::Stated(Gamma::Srgb);
    } else if let Some(gamma) = info.gamma().filter(|gamma| gamma.into_scaled() > 0) {
        image.encoding = Encoding::Stated(Gamma::Power(1e5 / f64::from(gamma.into_scaled())));
    }
    Ok(image)
}

fn gif(bytes: &[u8], limits: &Limits) -> Result<Image> {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).map_err(fault)?;
    let frame = decoder.next_frame_info().map_err(fault)?.ok_or_else(|| fault("it has no pixels"))?;
    let (width, height) = checked_size(frame.width.into(), frame.height.into(), limits)?;
    let clear = frame.transparent.map(usize::from);
    let palette = palette_of(decoder.palette().map_err(fault)?, |index| (clear == Some(index)).then_some(0));
    let mut indices = vec![0; width * height];
    decoder.read_into_buffer(&mut indices).map_err(fault)?;
    Ok(Image::indexed(width, indices, palette))
}

/// Indices of 1, 2, 4 or 8 bits, in rows that each start a new byte.
pub(super) fn unpacked(rows: &[u8], width: usize, bits: usize) -> Vec<u8> {
    let index = |row: &[u8], x: usize| (row[x * bits / 8] << (x * bits % 8)) >> (8 - bits);
    rows.chunks_exact((width * bits).div_ceil(8))
        .flat_map(|row| (0..width).map(move |x| index(row, x)))
        .collect()
}

pub(super) fn palette_of(colors: &[u8], alpha: impl Fn(usize) -> Option<u8>) -> Vec<[u8; 4]> {
    let entries = colors.as_chunks::<3>().0.iter().enumerate();
    entries.map(|(index, [red, green, blue])| [*red, *green, *blue, alpha(index).unwrap_or(255)]).collect()
}

/// The little-endian 16-bit number at an offset.
fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

/// Entries of `size` bytes that start with blue, green and red.
fn reversed_palette(bytes: &[u8], count: usize, size: usize) -> Vec<[u8; 4]> {
    bytes.chunks_exact(size).take(count.min(256)).map(|entry| [entry[2], entry[1], entry[0], 255]).collect()
}

fn bmp_palette(bytes: &[u8]) -> Option<Vec<[u8; 4]>> {
    let (header, bits) = (word(bytes, 14)?, word(bytes, 28)?);
    let colors = bytes.get(14 + header..word(bytes, 10)?)?;
    (header >= 40 && bits <= 8).then(|| reversed_palette(colors, 1 << bits, 4))
}

fn tga_palette(bytes: &[u8]) -> Option<Vec<[u8; 4]>> {
    let [id_length, 1, 1 | 9, _, _, _, _, 24, ..] = *bytes else { return None };
    Some(reversed_palette(bytes.get(18 + usize::from(id_length)..)?, word(bytes, 5)?, 3))
}
