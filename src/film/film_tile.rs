//! A piece of work and its result, which can travel between engines that share no memory.

use super::guide::Guide;
use super::{Pixel, Rect};
use crate::trace::Counts;

/// One tile in one pass. Pass 0 is the coarse preview, which has larger tiles and may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Task {
    pub pass: u32,
    pub tile: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FilmTile {
    pub task: Task,
    pub rect: Rect,
    /// What divides the sums to give colours.
    pub samples: u32,
    pub sums: Vec<Pixel>,
    /// For progressive methods, each pixel's sum of squared grey levels.
    pub squares: Vec<f32>,
    /// For the denoiser, each pixel's sum of guides.
    pub guides: Vec<Guide>,
    pub counts: Counts,
    /// The samples in which the depth ran out.
    pub ran_out: u32,
}

/// Ten numbers about the film tile, five counts of rays, and the number of guides.
type Header = [u64; 16];

impl FilmTile {
    /// The standard error of a pixel's grey level, √(s² / n), from the variance s² of its n samples.
    pub(super) fn error(&self, index: usize) -> f64 {
        let (count, sum) = (f64::from(self.samples), self.sums[index].color().grey());
        let variance = (f64::from(self.squares[index]) - sum * sum / count) / (count - 1.0);
        (variance.max(0.0) / count).sqrt()
    }

    /// The same as a share of that grey level.
    pub(super) fn relative_error(&self, index: usize) -> f64 {
        let level = self.sums[index].color().grey().abs() / f64::from(self.samples);
        if level > 0.0 { self.error(index) / level } else { 0.0 }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (Task { pass, tile }, Rect { x, y, width, height }) = (self.task, self.rect);
        let (sums, squares) = (self.sums.len() as u32, self.squares.len() as u32);
        let mut header: Header = [0; 16];
        header[..10].copy_from_slice(
            &[pass, tile, x, y, width, height, self.samples, self.ran_out, sums, squares].map(u64::from),
        );
        header[10..15].copy_from_slice(&self.counts.to_array());
        header[15] = self.guides.len() as u64;
        [
            bytemuck::cast_slice::<_, u8>(&header),
            bytemuck::cast_slice(&self.sums),
            bytemuck::cast_slice(&self.guides),
            bytemuck::cast_slice(&self.squares),
        ]
        .concat()
    }

    /// `None` if the bytes are not as many as their header says.
    pub fn from_bytes(bytes: &[u8]) -> Option<FilmTile> {
        let (header, rest) = bytes.split_at_checked(size_of::<Header>())?;
        let header: Header = bytemuck::pod_read_unaligned(header);
        let [pass, tile, x, y, width, height, samples, ran_out, sums, squares] =
            std::array::from_fn(|at| header[at] as u32);
        let (sums, rest) = rest.split_at_checked((sums as usize).checked_mul(size_of::<Pixel>())?)?;
        let (guides, rest) = rest.split_at_checked((header[15] as usize).checked_mul(size_of::<Guide>())?)?;
        (rest.len() as u64 == u64::from(squares) * 4).then(|| FilmTile {
            task: Task { pass, tile },
            rect: Rect { x, y, width, height },
            samples,
            sums: bytemuck::pod_collect_to_vec(sums),
            guides: bytemuck::pod_collect_to_vec(guides),
            squares: bytemuck::pod_collect_to_vec(rest),
            counts: Counts::from_array(std::array::from_fn(|at| header[10 + at])),
            ran_out,
        })
    }
}
