//! Density files (`.df3`): three 16-bit sizes, then big-endian voxels of 1, 2 or 4 bytes, x fastest.

use crate::source::{Diagnostic, Limits, Result};

pub struct Voxels {
    size: [usize; 3],
    levels: Vec<f32>,
}

impl Voxels {
    pub fn decode(bytes: &[u8], limits: &Limits) -> Result<Voxels> {
        let fault = |what: &str| {
            Diagnostic::general(format!("this is not a density file: {what}"))
                .hint("a df3 file holds three 16-bit sizes, then voxels of 1, 2 or 4 bytes each")
        };
        let number = |bytes: &[u8]| bytes.iter().fold(0_u64, |sum, byte| sum << 8 | u64::from(*byte));
        let (header, body) = bytes.split_at_checked(6).ok_or_else(|| fault("it is too short"))?;
        let size = [0, 2, 4].map(|at| number(&header[at..at + 2]) as usize);
        let count = size.into_iter().fold(1, usize::saturating_mul);
        limits.image.check(count)?;
        let width =
            [1, 2, 4].into_iter().find(|width| count > 0 && count.checked_mul(*width) == Some(body.len()));
        let width = width.ok_or_else(|| fault("its length does not fit its sizes"))?;
        let most = number(&[255; 4][..width]) as f64;
        Ok(Voxels {
            size,
            levels: body.chunks(width).map(|voxel| (number(voxel) as f64 / most) as f32).collect(),
        })
    }

    pub fn size(&self) -> [usize; 3] {
        self.size
    }

    /// From 0 to 1.
    #[inline]
    pub fn at(&self, [x, y, z]: [usize; 3]) -> f64 {
        self.levels[(z * self.size[1] + y) * self.size[0] + x].into()
    }
}

impl std::fmt::Debug for Voxels {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Voxels({:?})", self.size)
    }
}
