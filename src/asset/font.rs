//! The outlines and spacing of letters, from TrueType and OpenType files. Lengths are in ems.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::cmap::PlatformId;
use skrifa::raw::tables::kern::{Subtable0Pair, SubtableKind};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::math::Vec2;
use crate::math::spline::Cubic;
use crate::source::{Diagnostic, Result};

pub struct Font<'a> {
    tables: FontRef<'a>,
    ems_per_unit: f64,
}

/// A letter, and how far along the line it starts.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub glyph: u32,
    pub x: f64,
}

impl<'a> Font<'a> {
    /// Of a collection, the first font is taken. An error has no place yet.
    pub fn new(bytes: &'a [u8]) -> Result<Font<'a>> {
        let font = FontRef::from_index(bytes, 0).ok().and_then(|tables| {
            let units = tables.head().ok().map(|head| head.units_per_em()).filter(|units| *units > 0)?;
            Some(Font { tables, ems_per_unit: 1.0 / f64::from(units) })
        });
        font.ok_or_else(|| {
            Diagnostic::general("this file is not a font, or it is damaged")
                .hint("`.ttf`, `.ttc` and `.otf` files can be read")
        })
    }

    /// Old fonts may have only a Macintosh table, which agrees with ASCII.
    pub fn glyph(&self, letter: char) -> Option<u32> {
        let from_old_table = || {
            let cmap = self.tables.cmap().ok()?;
            let old = cmap
                .encoding_records()
                .iter()
                .find(|record| record.platform_id() == PlatformId::Macintosh)?;
            old.subtable(cmap.offset_data()).ok()?.map_codepoint(letter)
        };
        self.tables.charmap().map(letter).or_else(from_old_table).map(GlyphId::to_u32)
    }

    /// Sets a line of text, with the ink of its first letter starting at 0. Letters that the font lacks
    /// are shown by its sign for those.
    pub fn set(&self, text: &str) -> Vec<Placed> {
        let metrics = self.tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        let (mut x, mut previous, mut line) = (0.0, None, vec![]);
        for glyph in text.chars().map(|letter| self.glyph(letter).unwrap_or(0)) {
            let id = GlyphId::new(glyph);
            x += match previous.replace(id) {
                Some(previous) => f64::from(self.kerning(previous, id)),
                None => -f64::from(metrics.left_side_bearing(id).unwrap_or(0.0)),
            };
            line.push(Placed { glyph, x: x * self.ems_per_unit });
            x += f64::from(metrics.advance_width(id).unwrap_or(0.0));
        }
        line
    }

    fn kerning(&self, left: GlyphId, right: GlyphId) -> i32 {
        let Ok(kern) = self.tables.kern() else { return 0 };
        let tables =
            kern.subtables().flatten().filter(|table| table.is_horizontal() && !table.is_cross_stream());
        let pairs = tables.filter_map(|table| match table.kind() {
            Ok(SubtableKind::Format0(pairs)) => {
                // Old fonts do not keep their pairs in order.
                let is_sought = |pair: &&Subtable0Pair| {
                    (GlyphId::from(pair.left()), GlyphId::from(pair.right())) == (left, right)
                };
                pairs.pairs().iter().find(is_sought).map(|pair| i32::from(pair.value()))
            }
            _ => None,
        });
        pairs.fold(0, i32::saturating_add)
    }

    /// Closed loops, of which a space has none.
    pub fn outline(&self, glyph: u32) -> Result<Vec<Cubic<Vec2>>> {
        let mut pen = Pen { scale: self.ems_per_unit, start: Vec2::ZERO, at: Vec2::ZERO, curves: vec![] };
        match self
            .tables
            .outline_glyphs()
            .get(GlyphId::new(glyph))
            .map(|one| one.draw(Size::unscaled(), &mut pen))
        {
            Some(Ok(_)) => Ok(pen.curves),
            _ => Err(Diagnostic::general("this font has no outline for a letter, or it is damaged")),
        }
    }
}

struct Pen {
    scale: f64,
    start: Vec2,
    at: Vec2,
    curves: Vec<Cubic<Vec2>>,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> Vec2 {
        Vec2::new(x.into(), y.into()) * self.scale
    }

    fn draw(&mut self, end: Vec2, curve: Cubic<Vec2>) {
        if curve.0[1..] != [Vec2::ZERO; 3] {
            self.curves.push(curve);
        }
        self.at = end;
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.point(x, y);
        self.at = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw(self.point(x, y), Cubic::line(self.at, self.point(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.draw(self.point(x, y), Cubic::quadratic_bezier([self.at, self.point(x1, y1), self.point(x, y)]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let end = self.point(x, y);
        self.draw(end, Cubic::bezier([self.at, self.point(x1, y1), self.point(x2, y2), end]));
    }

    fn close(&mut self) {
        self.draw(self.start, Cubic::line(self.at, self.start));
    }
}
