//! The tilings, by POV-Ray's numbers, as measured in its pictures. Points are x and z.

use super::tile::Outline::{self, Corners, Regular};

pub struct Layout {
    pub kinds: u8,
    /// The width of the slope from a tile's flat middle to its edge.
    pub bevel: f64,
    /// The two shifts that take the tiling to itself.
    pub periods: [[f64; 2]; 2],
    /// One of each tile that the shifts tell apart, with its kind.
    pub tiles: &'static [(u8, Outline)],
}

/// The height of a triangle with sides of 1.
const H: f64 = 0.866_025_403_784_438_6;
/// Half the diagonal of a square with sides of 1.
const Q: f64 = std::f64::consts::FRAC_1_SQRT_2;

#[rustfmt::skip]
pub const LAYOUTS: [Layout; 24] = [
    // 1. Squares.
    Layout { kinds: 1, bevel: 0.5, periods: [[1.0, 0.0], [0.0, 1.0]], tiles: &[
        (0, Regular(4, [0.5, 0.5], 0.0)),
    ] },
    // 2. Hexagons.
    Layout { kinds: 1, bevel: H, periods: [[1.5, H], [1.5, -H]], tiles: &[
        (0, Regular(6, [0.5, H], 30.0)),
    ] },
    // 3. Triangles.
    Layout { kinds: 2, bevel: H / 3.0, periods: [[1.0, 0.0], [0.5, H]], tiles: &[
        (0, Regular(3, [0.5, H / 3.0], 30.0)),
        (1, Regular(3, [0.5, -H / 3.0], 90.0)),
    ] },
    // 4. Rhombi.
    Layout { kinds: 1, bevel: H / 2.0, periods: [[1.0, 0.0], [0.5, H]], tiles: &[
        (0, Corners(&[[1.0, 0.0], [0.0, 0.0], [-0.5, -H], [0.5, -H]])),
    ] },
    // 5. Rhombi, as the faces of cubes.
    Layout { kinds: 3, bevel: H / 2.0, periods: [[1.5, H], [1.5, -H]], tiles: &[
        (0, Corners(&[[1.5, H], [0.5, H], [0.0, 0.0], [1.0, 0.0]])),
        (1, Corners(&[[0.5, H], [0.0, 2.0 * H], [-0.5, H], [0.0, 0.0]])),
        (2, Corners(&[[1.5, -H], [1.0, 0.0], [0.0, 0.0], [0.5, -H]])),
    ] },
    // 6. Herringbone.
    Layout { kinds: 2, bevel: 0.5, periods: [[1.0, 1.0], [2.0, -2.0]], tiles: &[
        (0, Corners(&[[2.0, -1.0], [2.0, 0.0], [0.0, 0.0], [0.0, -1.0]])),
        (1, Corners(&[[0.0, -1.0], [0.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]])),
    ] },
    // 7. Octagons and squares.
    Layout { kinds: 2, bevel: 0.5, periods: [[1.0 + 2.0 * Q, 0.0], [0.0, 1.0 + 2.0 * Q]], tiles: &[
        (0, Regular(4, [0.5 + Q, 0.5 + Q], 45.0)),
        (1, Regular(8, [0.0, 0.0], 0.0)),
    ] },
    // 8. Rows of squares and of triangles.
    Layout { kinds: 3, bevel: H / 3.0, periods: [[1.0, 0.0], [0.5, 1.0 + H]], tiles: &[
        (0, Regular(3, [0.0, -2.0 * H / 3.0], 30.0)),
        (1, Regular(3, [0.5, -H / 3.0], 90.0)),
        (2, Regular(4, [0.5, 0.5], 0.0)),
    ] },
    // 9. Hexagons and triangles.
    Layout { kinds: 3, bevel: H / 3.0, periods: [[2.0, 0.0], [1.0, 2.0 * H]], tiles: &[
        (0, Regular(3, [-0.5, H / 3.0], 30.0)),
        (1, Regular(3, [0.5, -H / 3.0], 90.0)),
        (2, Regular(6, [0.5, H], 30.0)),
    ] },
    // 10. Squares in shifted rows.
    Layout { kinds: 1, bevel: 0.5, periods: [[1.0, 0.0], [0.5, 1.0]], tiles: &[
        (0, Regular(4, [0.0, -0.5], 0.0)),
    ] },
    // 11. Rectangles around a square.
    Layout { kinds: 3, bevel: 0.5, periods: [[3.0, 0.0], [0.0, 3.0]], tiles: &[
        (0, Regular(4, [1.5, 1.5], 0.0)),
        (1, Corners(&[[2.0, -1.0], [2.0, 0.0], [0.0, 0.0], [0.0, -1.0]])),
        (1, Corners(&[[0.0, 0.0], [0.0, 1.0], [-2.0, 1.0], [-2.0, 0.0]])),
        (2, Corners(&[[1.0, 0.0], [1.0, 2.0], [0.0, 2.0], [0.0, 0.0]])),
        (2, Corners(&[[0.0, -2.0], [0.0, 0.0], [-1.0, 0.0], [-1.0, -2.0]])),
    ] },
    // 12. Pairs of rectangles around a square.
    Layout { kinds: 3, bevel: 0.5, periods: [[3.0, 3.0], [3.0, -3.0]], tiles: &[
        (0, Regular(4, [1.5, 1.5], 0.0)),
        (0, Regular(4, [1.5, -1.5], 0.0)),
        (1, Corners(&[[3.0, 0.0], [3.0, 1.0], [1.0, 1.0], [1.0, 0.0]])),
        (1, Corners(&[[3.0, -1.0], [3.0, 0.0], [1.0, 0.0], [1.0, -1.0]])),
        (1, Corners(&[[-1.0, 0.0], [-1.0, 1.0], [-3.0, 1.0], [-3.0, 0.0]])),
        (1, Corners(&[[-1.0, -1.0], [-1.0, 0.0], [-3.0, 0.0], [-3.0, -1.0]])),
        (2, Corners(&[[1.0, 0.0], [1.0, 2.0], [0.0, 2.0], [0.0, 0.0]])),
        (2, Corners(&[[0.0, 0.0], [0.0, 2.0], [-1.0, 2.0], [-1.0, 0.0]])),
        (2, Corners(&[[1.0, -2.0], [1.0, 0.0], [0.0, 0.0], [0.0, -2.0]])),
        (2, Corners(&[[0.0, -2.0], [0.0, 0.0], [-1.0, 0.0], [-1.0, -2.0]])),
    ] },
    // 13. Trapezia around a square.
    Layout { kinds: 3, bevel: Q / 2.0, periods: [[4.0 * Q, 0.0], [0.0, 4.0 * Q]], tiles: &[
        (0, Corners(&[[3.0 * Q, Q], [3.0 * Q, 3.0 * Q], [Q, 3.0 * Q], [Q, Q]])),
        (1, Corners(&[[4.0 * Q, 0.0], [3.0 * Q, Q], [Q, Q], [0.0, 0.0]])),
        (1, Corners(&[[4.0 * Q, 0.0], [0.0, 0.0], [Q, -Q], [3.0 * Q, -Q]])),
        (2, Corners(&[[Q, Q], [Q, 3.0 * Q], [0.0, 4.0 * Q], [0.0, 0.0]])),
        (2, Corners(&[[0.0, 0.0], [0.0, 4.0 * Q], [-Q, 3.0 * Q], [-Q, Q]])),
    ] },
    // 14. The same, with a kind for each side.
    Layout { kinds: 5, bevel: Q / 2.0, periods: [[4.0 * Q, 0.0], [0.0, 4.0 * Q]], tiles: &[
        (0, Corners(&[[0.0, 0.0], [0.0, 4.0 * Q], [-Q, 3.0 * Q], [-Q, Q]])),
        (1, Corners(&[[Q, Q], [Q, 3.0 * Q], [0.0, 4.0 * Q], [0.0, 0.0]])),
        (2, Corners(&[[4.0 * Q, 0.0], [3.0 * Q, Q], [Q, Q], [0.0, 0.0]])),
        (3, Corners(&[[4.0 * Q, 0.0], [0.0, 0.0], [Q, -Q], [3.0 * Q, -Q]])),
        (4, Corners(&[[3.0 * Q, Q], [3.0 * Q, 3.0 * Q], [Q, 3.0 * Q], [Q, Q]])),
    ] },
    // 15. Large and small squares.
    Layout { kinds: 2, bevel: 0.5, periods: [[2.0, 1.0], [1.0, -2.0]], tiles: &[
        (0, Regular(4, [0.5, 0.5], 0.0)),
        (1, Corners(&[[1.0, -2.0], [1.0, 0.0], [-1.0, 0.0], [-1.0, -2.0]])),
    ] },
    // 16. Hexagons, squares and triangles.
    Layout { kinds: 3, bevel: H / 3.0, periods: [[1.5 + H, 0.5 + H], [1.5 + H, -0.5 - H]], tiles: &[
        (0, Regular(4, [-0.25 + H / 2.0, 0.25 + H / 2.0], 30.0)),
        (0, Regular(4, [-0.25 + H / 2.0, -0.25 - H / 2.0], 60.0)),
        (0, Regular(4, [0.5 + H, 0.0], 0.0)),
        (1, Regular(3, [2.0 * H / 3.0, 0.0], 0.0)),
        (1, Regular(3, [-0.5 + H / 3.0, 0.5 + H], 60.0)),
        (2, Regular(6, [-1.0, 0.0], 30.0)),
    ] },
    // 17. The same, with a kind for each direction.
    Layout { kinds: 6, bevel: H / 3.0, periods: [[1.5 + H, 0.5 + H], [1.5 + H, -0.5 - H]], tiles: &[
        (0, Regular(4, [0.5 + H, 0.0], 0.0)),
        (1, Regular(4, [-0.25 + H / 2.0, 0.25 + H / 2.0], 30.0)),
        (2, Regular(4, [-0.25 + H / 2.0, -0.25 - H / 2.0], 60.0)),
        (3, Regular(3, [-0.5 + H / 3.0, 0.5 + H], 60.0)),
        (4, Regular(3, [2.0 * H / 3.0, 0.0], 0.0)),
        (5, Regular(6, [-1.0, 0.0], 30.0)),
    ] },
    // 18. Basket weave.
    Layout { kinds: 2, bevel: 0.5, periods: [[2.0, 2.0], [2.0, -2.0]], tiles: &[
        (0, Corners(&[[2.0, -1.0], [2.0, 0.0], [0.0, 0.0], [0.0, -1.0]])),
        (0, Corners(&[[0.0, 0.0], [0.0, 1.0], [-2.0, 1.0], [-2.0, 0.0]])),
        (1, Corners(&[[1.0, 0.0], [1.0, 2.0], [0.0, 2.0], [0.0, 0.0]])),
        (1, Corners(&[[0.0, -2.0], [0.0, 0.0], [-1.0, 0.0], [-1.0, -2.0]])),
    ] },
    // 19. Snub hexagons.
    Layout { kinds: 3, bevel: H / 3.0, periods: [[2.5, -H], [2.0, 2.0 * H]], tiles: &[
        (0, Regular(3, [0.5, H / 3.0], 30.0)),
        (0, Regular(3, [0.0, -2.0 * H / 3.0], 30.0)),
        (0, Regular(3, [0.0, 4.0 * H / 3.0], 30.0)),
        (0, Regular(3, [1.5, H / 3.0], 30.0)),
        (1, Regular(3, [0.5, -H / 3.0], 90.0)),
        (1, Regular(3, [0.0, 2.0 * H / 3.0], 90.0)),
        (1, Regular(3, [1.0, 2.0 * H / 3.0], 90.0)),
        (1, Regular(3, [0.0, -4.0 * H / 3.0], 90.0)),
        (2, Regular(6, [-1.0, 0.0], 30.0)),
    ] },
    // 20. Their mirror image.
    Layout { kinds: 3, bevel: H / 3.0, periods: [[2.5, H], [2.0, -2.0 * H]], tiles: &[
        (0, Regular(3, [0.5, H / 3.0], 30.0)),
        (0, Regular(3, [-0.5, H / 3.0], 30.0)),
        (0, Regular(3, [0.0, 4.0 * H / 3.0], 30.0)),
        (0, Regular(3, [-1.0, -2.0 * H / 3.0], 30.0)),
        (1, Regular(3, [0.0, 2.0 * H / 3.0], 90.0)),
        (1, Regular(3, [-0.5, -H / 3.0], 90.0)),
        (1, Regular(3, [1.0, 2.0 * H / 3.0], 90.0)),
        (1, Regular(3, [1.5, -H / 3.0], 90.0)),
        (2, Regular(6, [0.5, -H], 30.0)),
    ] },
    // 21. Snub squares.
    Layout { kinds: 6, bevel: H / 3.0, periods: [[0.5 + H, 0.5 + H], [0.5 + H, -0.5 - H]], tiles: &[
        (0, Regular(3, [H / 3.0, 0.0], 60.0)),
        (1, Regular(3, [0.0, 0.5 + 2.0 * H / 3.0], 90.0)),
        (2, Regular(3, [-H / 3.0, 0.0], 0.0)),
        (3, Regular(3, [0.0, -0.5 - 2.0 * H / 3.0], 30.0)),
        (4, Regular(4, [0.25 + H / 2.0, 0.25 + H / 2.0], 60.0)),
        (5, Regular(4, [0.25 + H / 2.0, -0.25 - H / 2.0], 30.0)),
    ] },
    // 22. Dodecagons and triangles.
    Layout { kinds: 3, bevel: H / 3.0, periods: [[2.0 + 2.0 * H, 0.0], [1.0 + H, 1.5 + 2.0 * H]], tiles: &[
        (0, Regular(3, [0.0, 0.5 + H / 3.0], 30.0)),
        (1, Regular(3, [1.0 + H, -H / 3.0], 90.0)),
        (2, Regular(12, [0.0, -0.5 - H], 0.0)),
    ] },
    // 23. Dodecagons, hexagons and squares.
    Layout { kinds: 3, bevel: 0.5, periods: [[3.0 + 2.0 * H, 0.0], [1.5 + H, 1.5 + 3.0 * H]], tiles: &[
        (0, Regular(6, [0.0, 0.5 + H], 30.0)),
        (0, Regular(6, [1.5 + H, 0.0], 30.0)),
        (1, Regular(4, [0.75 + H / 2.0, 0.25 + H / 2.0], 60.0)),
        (1, Regular(4, [-0.75 - H / 2.0, 0.25 + H / 2.0], 30.0)),
        (1, Regular(4, [1.5 + H, -0.5 - H], 0.0)),
        (2, Regular(12, [0.0, -0.5 - H], 0.0)),
    ] },
    // 24. The same, with a kind for each direction.
    Layout { kinds: 5, bevel: 0.5, periods: [[3.0 + 2.0 * H, 0.0], [1.5 + H, 1.5 + 3.0 * H]], tiles: &[
        (0, Regular(6, [0.0, 0.5 + H], 30.0)),
        (0, Regular(6, [1.5 + H, 0.0], 30.0)),
        (1, Regular(4, [1.5 + H, -0.5 - H], 0.0)),
        (2, Regular(4, [0.75 + H / 2.0, 0.25 + H / 2.0], 60.0)),
        (3, Regular(4, [-0.75 - H / 2.0, 0.25 + H / 2.0], 30.0)),
        (4, Regular(12, [0.0, -0.5 - H], 0.0)),
    ] },
];

/// For Penrose's pentagons: the tiles that reach an acute and an obtuse half of a rhombus with sides of
/// [`PENTAGON_SPACING`]. Its corner A is at the origin, and B on the x axis. A star or a boat is several pieces that overlap.
#[rustfmt::skip]
pub const PENTAGONS: [&[(u8, Outline)]; 2] = [
    &[
        (0, Regular(5, [0.0, 0.0], 36.0)),
        (0, Regular(5, [3.60341, 0.0], 0.0)),
        (1, Regular(5, [2.4899, 0.80902], 36.0)),
        (2, Regular(5, [1.11352, 0.80902], 0.0)),
        (3, Corners(&[[3.34055, 0.80902], [3.34055, 3.42705], [2.38949, 2.11803]])),
        (3, Corners(&[[1.80171, 1.30902], [4.29161, 2.11803], [2.75276, 2.61803]])),
        (5, Corners(&[[0.85065, 0.0], [1.80171, -0.30902], [2.75276, 0.0], [1.80171, 0.30902]])),
    ],
    &[
        (0, Regular(5, [3.60341, 0.0], 0.0)),
        (0, Regular(5, [0.0, 0.0], 36.0)),
        (1, Regular(5, [1.11352, 0.80902], 0.0)),
        (1, Regular(5, [0.0, 2.61803], 36.0)),
        (2, Regular(5, [2.4899, 0.80902], 36.0)),
        (2, Regular(5, [-0.42533, 1.30902], 0.0)),
        (3, Corners(&[[-0.68819, 2.11803], [-0.68819, 4.73607], [-1.63925, 3.42705]])),
        (4, Corners(&[[1.80171, 1.30902], [0.85065, 2.61803], [0.26287, 1.80902]])),
        (4, Corners(&[[0.26287, 0.80902], [1.80171, 2.92705], [0.85065, 2.61803], [0.26287, 1.80902]])),
        (5, Corners(&[[2.75276, 0.0], [1.80171, 0.30902], [0.85065, 0.0], [1.80171, -0.30902]])),
    ],
];
pub const PENTAGON_SPACING: f64 = 3.603_414_649_294_387;
