/// Whole pixels, counted from the picture's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rect {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Rect {
    pub fn whole([width, height]: [u32; 2]) -> Rect {
        Rect { x: 0, y: 0, width, height }
    }

    pub fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn intersection(&self, other: &Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = (self.x + self.width).min(other.x + other.width).saturating_sub(x);
        let height = (self.y + self.height).min(other.y + other.height).saturating_sub(y);
        Rect { x, y, width, height }
    }

    /// Cut across into this many strips, or into rows if there are fewer of those.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn strips(self, count: usize) -> Vec<Rect> {
        let count = count.min(self.height as usize) as u64;
        let top = |strip: u64| self.y + (u64::from(self.height) * strip / count) as u32;
        (0..count).map(|strip| Rect { y: top(strip), height: top(strip + 1) - top(strip), ..self }).collect()
    }

    /// In reading order.
    pub fn pixels(self) -> impl Iterator<Item = [u32; 2]> {
        (self.y..self.y + self.height).flat_map(move |y| (self.x..self.x + self.width).map(move |x| [x, y]))
    }

    /// A pixel's place in reading order.
    #[inline]
    pub fn index(&self, [x, y]: [u32; 2]) -> usize {
        (y - self.y) as usize * self.width as usize + (x - self.x) as usize
    }
}

/// A region cut into squares, numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tiles {
    pub region: Rect,
    pub side: u32,
}

impl Tiles {
    fn columns(&self) -> u32 {
        self.region.width.div_ceil(self.side)
    }

    pub fn count(&self) -> u32 {
        self.columns() * self.region.height.div_ceil(self.side)
    }

    pub fn rect(&self, tile: u32) -> Rect {
        let Tiles { region, side } = *self;
        let (x, y) = (region.x + tile % self.columns() * side, region.y + tile / self.columns() * side);
        Rect { x, y, width: side, height: side }.intersection(&region)
    }

    /// The tiles that a part of the region touches.
    pub fn touching(&self, rect: Rect) -> impl Iterator<Item = u32> + use<> {
        let (left, top, columns) = (rect.x - self.region.x, rect.y - self.region.y, self.columns());
        let (x, y) = (left / self.side, top / self.side);
        let (width, height) =
            ((left + rect.width).div_ceil(self.side) - x, (top + rect.height).div_ceil(self.side) - y);
        Rect { x, y, width, height }.pixels().map(move |[x, y]| y * columns + x)
    }
}
