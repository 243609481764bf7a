//! `tiling`: tiles of N kinds cover the xz plane. Kind k has the value k / N in its middle, which rises over a
//! bevel to (k + 1) / N at its edge.

mod layouts;
mod penrose;
mod tile;

use glam::{DMat2, IVec2, Vec3Swizzles};
use layouts::{LAYOUTS, Layout, PENTAGON_SPACING, PENTAGONS};
use penrose::Penrose;
use tile::Tile;

use crate::math::{Vec2, Vec3, fraction, saturate};

#[derive(Debug)]
pub struct Tiling {
    kinds: f64,
    bevel: f64,
    tiles: Tiles,
}

#[derive(Debug)]
enum Tiles {
    /// The matrix of the two periods, its inverse, and every tile that may reach the parallelogram between them.
    Periodic([DMat2; 2], Vec<Tile>),
    /// Those that are drawn on each of the two triangles of Penrose's rhombi.
    Pentagons([Vec<Tile>; 2]),
    KitesAndDarts,
    Rhombi,
}

impl Tiling {
    pub const COUNT: u32 = 27;

    /// By POV-Ray's number, from 1 to [`Tiling::COUNT`].
    pub fn numbered(number: u32) -> Tiling {
        let (kinds, bevel, tiles) = match number {
            ..25 => return Tiling::periodic(&LAYOUTS[number as usize - 1]),
            25 => {
                let tile =
                    |(kind, outline): &(_, tile::Outline)| Tile::new(*kind, &outline.corners(), Vec2::ZERO);
                (6.0, 0.291_54, Tiles::Pentagons(PENTAGONS.map(|tiles| tiles.iter().map(tile).collect())))
            }
            26 => (2.0, 0.224_21, Tiles::KitesAndDarts),
            _ => (2.0, 0.291_54, Tiles::Rhombi),
        };
        Tiling { kinds, bevel, tiles }
    }

    fn periodic(layout: &Layout) -> Tiling {
        let periods = DMat2::from_cols_array_2d(&layout.periods);
        let mut tiles = vec![];
        for (kind, outline) in layout.tiles {
            let corners = outline.corners();
            let cells = corners.iter().map(|corner| (periods.inverse() * *corner).floor().as_ivec2());
            let (low, high) =
                cells.fold((IVec2::MAX, IVec2::MIN), |(low, high), it| (low.min(it), high.max(it)));
            for cell in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| IVec2::new(x, y))) {
                tiles.push(Tile::new(*kind, &corners, periods * -cell.as_dvec2()));
            }
        }
        let tiles = Tiles::Periodic([periods, periods.inverse()], tiles);
        Tiling { kinds: layout.kinds.into(), bevel: layout.bevel, tiles }
    }

    #[inline(never)]
    pub(super) fn value(&self, point: Vec3) -> f64 {
        let point = point.xz();
        let (kind, depth) = match &self.tiles {
            Tiles::Periodic([periods, inverse], tiles) => {
                Tile::deepest(tiles, *periods * (*inverse * point).map(fraction))
            }
            Tiles::Pentagons(tiles) => {
                let half = Penrose::Rhombi.half_tile_at(point / PENTAGON_SPACING, 6);
                Tile::deepest(&tiles[usize::from(!half.is_acute)], half.place * PENTAGON_SPACING)
            }
            Tiles::KitesAndDarts => {
                let half = Penrose::KitesAndDarts.half_tile_at(point, 6);
                (u8::from(!half.is_acute), half.depth)
            }
            Tiles::Rhombi => {
                let half = Penrose::Rhombi.half_tile_at(point, 5);
                (u8::from(half.is_acute), half.depth)
            }
        };
        (f64::from(kind) + 1.0 - saturate(depth / self.bevel)) / self.kinds
    }
}
