//! A decoded picture, with its numbers as the file holds them.

use crate::math::Gamma;

/// At least one pixel wide and high. Row 0 is the top.
pub struct Image {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Pixels,
    pub(super) has_alpha: bool,
    pub(super) is_grey: bool,
    pub encoding: Encoding,
}

/// Red, green, blue and alpha.
pub(super) enum Pixels {
    /// The palette has 256 entries, so that no index can miss it.
    Indexed {
        indices: Vec<u8>,
        palette: Vec<[u8; 4]>,
    },
    Bytes(Vec<[u8; 4]>),
    Floats(Vec<[f32; 4]>),
}

/// What is known of how a file's numbers relate to light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    /// The file or its format says so.
    Stated(Gamma),
    /// Such files are usually sRGB.
    LikelySrgb,
    Unknown,
}

impl Encoding {
    pub fn or_srgb(self) -> Gamma {
        if let Encoding::Stated(gamma) = self { gamma } else { Gamma::Srgb }
    }
}

/// One pixel. Eight-bit levels stay whole, so that a table can decode them.
#[derive(Clone, Copy, Debug)]
pub enum Texel {
    Bytes([u8; 4]),
    Floats([f32; 4]),
}

impl Texel {
    #[inline]
    pub fn rgba(self) -> [f64; 4] {
        match self {
            Texel::Bytes(levels) => levels.map(|level| f64::from(level) / 255.0),
            Texel::Floats(levels) => levels.map(f64::from),
        }
    }
}

impl Image {
    /// An image that was computed: red, green, blue and alpha, row by row.
    pub fn computed(width: usize, pixels: Vec<[f32; 4]>) -> Image {
        Image {
            width,
            height: pixels.len() / width,
            has_alpha: pixels.iter().any(|pixel| pixel[3] != 1.0),
            is_grey: pixels.iter().all(|[red, green, blue, _]| red == green && red == blue),
            pixels: Pixels::Floats(pixels),
            encoding: Encoding::Unknown,
        }
    }

    /// For a file whose colours were multiplied by their alpha.
    pub fn unmultiplied(&self) -> Image {
        let pixel = |at: usize| match self.rgba(at % self.width, at / self.width) {
            [.., 0.0] => [0.0; 4],
            [red, green, blue, alpha] => {
                [red / alpha, green / alpha, blue / alpha, alpha].map(|level| level as f32)
            }
        };
        let pixels = (0..self.width * self.height).map(pixel).collect();
        Image { encoding: self.encoding, ..Image::computed(self.width, pixels) }
    }

    pub fn without_alpha(mut self) -> Image {
        match &mut self.pixels {
            Pixels::Indexed { palette: colors, .. } | Pixels::Bytes(colors) => {
                colors.iter_mut().for_each(|color| color[3] = 255)
            }
            Pixels::Floats(colors) => colors.iter_mut().for_each(|color| color[3] = 1.0),
        }
        Image { has_alpha: false, ..self }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn has_alpha(&self) -> bool {
        self.has_alpha
    }

    /// Whether the file holds one channel of colour.
    pub fn is_grey(&self) -> bool {
        self.is_grey
    }

    /// Empty for a true-colour image.
    pub fn palette(&self) -> &[[u8; 4]] {
        if let Pixels::Indexed { palette, .. } = &self.pixels { palette } else { &[] }
    }

    #[inline]
    pub fn index(&self, x: usize, y: usize) -> Option<u8> {
        if let Pixels::Indexed { indices, .. } = &self.pixels {
            Some(indices[y * self.width + x])
        } else {
            None
        }
    }

    #[inline]
    pub fn texel(&self, x: usize, y: usize) -> Texel {
        let at = y * self.width + x;
        match &self.pixels {
            Pixels::Indexed { indices, palette } => Texel::Bytes(palette[usize::from(indices[at])]),
            Pixels::Bytes(pixels) => Texel::Bytes(pixels[at]),
            Pixels::Floats(pixels) => Texel::Floats(pixels[at]),
        }
    }

    /// From 0 to 1, unless the image has a high dynamic range.
    #[inline]
    pub fn rgba(&self, x: usize, y: usize) -> [f64; 4] {
        self.texel(x, y).rgba()
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Image({} x {})", self.width, self.height)
    }
}
