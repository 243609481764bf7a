//! Sorts the edges of a flat figure into horizontal bands, so that a point is tested against only those at its height.

/// Long edges are listed in many bands: this bounds the lists at so many entries for each edge.
const ENTRIES_PER_EDGE: f64 = 16.0;

#[derive(Clone, Debug)]
pub(super) struct Bands<Edge> {
    bottom: f64,
    bands_per_unit: f64,
    /// Band i is `edges[starts[i]..starts[i + 1]]`.
    starts: Box<[u32]>,
    edges: Box<[Edge]>,
}

impl<Edge: Copy> Bands<Edge> {
    /// `heights` gives an edge's least and greatest y.
    pub fn new(edges: &[Edge], heights: impl Fn(&Edge) -> (f64, f64)) -> Bands<Edge> {
        let (mut bottom, mut top, mut total) = (f64::INFINITY, f64::NEG_INFINITY, 0.0);
        for (low, high) in edges.iter().map(&heights) {
            (bottom, top, total) = (bottom.min(low), top.max(high), total + high - low);
        }
        let affordable = ENTRIES_PER_EDGE * edges.len() as f64 * (top - bottom) / total;
        let count = if edges.len() <= 4 { 1 } else { (affordable as usize).clamp(1, edges.len()) };
        let bands_per_unit = count as f64 / (top - bottom);
        let band = |y: f64| (((y - bottom) * bands_per_unit) as usize).min(count - 1);
        let mut lists = vec![vec![]; count];
        for edge in edges {
            let (low, high) = heights(edge);
            lists.iter_mut().take(band(high) + 1).skip(band(low)).for_each(|list| list.push(*edge));
        }
        let mut starts = vec![0];
        lists.iter().for_each(|list| starts.push(starts[starts.len() - 1] + list.len() as u32));
        Bands { bottom, bands_per_unit, starts: starts.into(), edges: lists.concat().into() }
    }

    /// Long edges come more than once.
    pub fn all(&self) -> &[Edge] {
        &self.edges
    }

    /// Every edge that spans this height, and a few that do not.
    #[inline(always)]
    pub fn at(&self, y: f64) -> &[Edge] {
        if self.starts.len() == 2 {
            return &self.edges;
        }
        let band = (((y - self.bottom) * self.bands_per_unit) as u32 as usize).min(self.starts.len() - 2);
        &self.edges[self.starts[band] as usize..self.starts[band + 1] as usize]
    }
}
