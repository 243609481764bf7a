//! Polygons as triangles on the same corners, so that concave and unflat ones leave no cracks.

use crate::math::{Vec3, tangents};

/// Ear clipping can take time that grows with the square of the count.
pub const MOST_CORNERS: usize = 50_000;

/// Emits places among the `count` corners, in the polygon's own turning order.
pub fn triangulate(count: usize, corner: impl Fn(usize) -> Vec3, mut emit: impl FnMut([usize; 3])) {
    if count == 3 {
        return emit([0, 1, 2]);
    }
    let area = |[a, b, c]: [usize; 3]| (corner(b) - corner(a)).cross(corner(c) - corner(a));
    let fan = || (2..count).map(|last| [0, last - 1, last]);
    let normal: Vec3 = fan().map(area).sum();
    let Some(normal) =
        normal.try_normalize().filter(|normal| fan().any(|triangle| area(triangle).dot(*normal) <= 0.0))
    else {
        return fan().for_each(emit);
    };
    let ((across, upward), mut places) = (tangents(normal), Vec::<usize>::new());
    let flat = (0..count).map(|place| [across, upward].map(|axis| (corner(place) - corner(0)).dot(axis)));
    earcut::Earcut::new().earcut(flat, &[], &mut places);
    for &[a, b, c] in places.as_chunks().0 {
        emit(if area([a, b, c]).dot(normal) < 0.0 { [a, c, b] } else { [a, b, c] });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_triangles_of_an_l_cover_its_area_once() {
        let corners =
            [[2, 1], [1, 1], [1, 2], [0, 2], [0, 0], [2, 0]].map(|[x, y]| Vec3::new(x.into(), y.into(), 0.0));
        let mut areas = vec![];
        triangulate(
            corners.len(),
            |place| corners[place],
            |[a, b, c]| areas.push((corners[b] - corners[a]).cross(corners[c] - corners[a]).z / 2.0),
        );
        assert!(areas.iter().all(|area| *area >= 0.0));
        assert_eq!(areas.iter().sum::<f64>(), 3.0);
    }
}
