//! A picture as the samples that its file stores. They take a fifth of a film's memory, so a picture that is too
//! large for one film is put together here strip by strip.

use super::encoding::{Depth, Encoding};
use crate::film::{Film, Pixel, Rect, Tone};
use crate::math::Rgb;

pub struct Print {
    pub rect: Rect,
    pub tone: Tone,
    pub encoding: Encoding,
    pub is_denoised: bool,
    /// In reading order. Of 16 bits the high byte is first, and floats are in the machine's order.
    pub samples: Vec<u8>,
}

impl Print {
    /// It is black, or transparent, until films are added.
    pub fn new(rect: Rect, tone: Tone, encoding: Encoding) -> Print {
        let mut blank = vec![0; encoding.bytes_per_pixel()];
        store(Pixel::new(Rgb::BLACK, 1.0), &tone, encoding, &mut blank);
        Print { rect, tone, encoding, is_denoised: false, samples: blank.repeat(rect.area()) }
    }

    pub fn add(&mut self, film: &Film) {
        let length = self.encoding.bytes_per_pixel();
        let denoised = film.denoised();
        self.is_denoised = denoised.is_some();
        let film = denoised.as_ref().unwrap_or(film);
        let visit = |index: usize, pixel| {
            store(pixel, &self.tone, self.encoding, &mut self.samples[index * length..][..length])
        };
        match self.encoding.depth {
            Depth::Float => film.read_linear(self.rect, &self.tone, visit),
            _ => film.read_shown(self.rect, &self.tone, visit),
        }
    }
}

#[inline]
fn store(pixel: Pixel, tone: &Tone, encoding: Encoding, into: &mut [u8]) {
    let pixel = if encoding.has_alpha { pixel } else { Pixel::new(pixel.color(), 0.0) };
    let mut copy = |channels: &[u8]| into.copy_from_slice(&channels[..into.len()]);
    match encoding.depth {
        Depth::Byte => copy(&tone.bytes(pixel)),
        Depth::Word => copy(tone.words(pixel).map(u16::to_be_bytes).as_flattened()),
        Depth::Float => {
            copy(bytemuck::cast_slice(&pixel.to_array().map(|value| tone.light(value.into()) as f32)))
        }
    }
}
