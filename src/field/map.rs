//! Blend maps: colours, pigments, normals, slopes or textures, each at a key.

use super::Blending;
use crate::math::{Rgbft, Vec2, max};

/// The bound on the cost of a pigment, normal, texture or function.
pub const MOST_COST: f64 = 1e7;

/// The cost of something that evaluates parts of this total cost. It grows by a quarter with each level, so
/// one bound limits both the work and the depth of recursion, to about 65 levels.
pub fn nested_cost(parts: f64) -> f64 {
    1.0 + 1.25 * parts
}

/// What a map can hold.
pub trait Member {
    /// Roughly how many patterns one evaluation can take.
    fn cost(&self) -> f64 {
        0.0
    }

    /// Whether it lets no light through anywhere.
    fn is_opaque(&self) -> bool {
        true
    }

    /// Whether some part of it asks for the hit's texture coordinates.
    fn uses_uv(&self) -> bool {
        false
    }
}

impl Member for Rgbft {
    fn is_opaque(&self) -> bool {
        Rgbft::is_opaque(self)
    }
}

/// The height and the slope of a slope map's entry.
impl Member for Vec2 {}

/// At least one entry, in written order. For `average`, the keys are weights. What holds for all members is
/// worked out once, since members are shared and a walk through them could take exponential time.
#[derive(Clone, Debug)]
pub struct Map<T> {
    entries: Vec<(f64, T)>,
    /// Of the dearest two neighbours, and of all members.
    pair_cost: f64,
    total_cost: f64,
    is_opaque: bool,
    uses_uv: bool,
    /// For colours and pigments. Without one, the numbers are mixed as they are.
    pub blending: Option<Blending>,
}

impl<T: Member> Map<T> {
    pub fn new(entries: Vec<(f64, T)>) -> Option<Map<T>> {
        (!entries.is_empty()).then(|| Map::of(entries))
    }

    fn of(entries: Vec<(f64, T)>) -> Map<T> {
        let members = || entries.iter().map(|(_, member)| member);
        let costs = || members().map(T::cost);
        let pair_cost = costs().zip(costs().skip(1).chain([0.0])).map(|(a, b)| a + b).fold(0.0, max);
        let total_cost = costs().sum();
        let (is_opaque, uses_uv) = (members().all(T::is_opaque), members().any(T::uses_uv));
        Map { entries, pair_cost, total_cost, is_opaque, uses_uv, blending: None }
    }

    /// A copy with each member changed.
    pub fn edited(&self, edit: impl Fn(&mut T)) -> Map<T>
    where
        T: Clone,
    {
        let mut entries = self.entries.clone();
        entries.iter_mut().for_each(|(_, member)| edit(member));
        Map { blending: self.blending, ..Map::of(entries) }
    }

    /// The members at keys 0, 1, 2 and so on.
    pub fn listing(members: impl IntoIterator<Item = T>) -> Option<Map<T>> {
        Map::new(members.into_iter().enumerate().map(|(index, member)| (index as f64, member)).collect())
    }

    pub fn entries(&self) -> &[(f64, T)] {
        &self.entries
    }

    /// The cost of the members that one point can show.
    pub fn cost(&self, is_average: bool) -> f64 {
        if is_average { self.total_cost } else { self.pair_cost }
    }

    pub fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    pub fn uses_uv(&self) -> bool {
        self.uses_uv
    }
}

/// The member at or before `value`, and the next one with its share if the value lies between the two.
#[inline]
pub(super) fn neighbors<T>(entries: &[(f64, T)], value: f64) -> (&T, Option<(f64, &T)>) {
    let (last_key, last) = &entries[entries.len() - 1];
    let found = if value >= *last_key { None } else { entries.iter().position(|(key, _)| *key >= value) };
    let Some(index) = found else { return (last, None) };
    let (key, member) = &entries[index];
    if index == 0 || *key == value {
        return (member, None);
    }
    let (earlier_key, earlier) = &entries[index - 1];
    (earlier, Some(((value - earlier_key) / (key - earlier_key), member)))
}

/// Calls `take(share, member)` for the members that show at `value`, or for all if there is none to choose by.
#[inline]
pub(super) fn blend<'m, T>(entries: &'m [(f64, T)], value: Option<f64>, mut take: impl FnMut(f64, &'m T)) {
    match value.map(|value| neighbors(entries, value)) {
        Some((only, None)) => take(1.0, only),
        Some((earlier, Some((share, later)))) => {
            take(1.0 - share, earlier);
            take(share, later);
        }
        None => {
            let total: f64 = entries.iter().map(|(weight, _)| weight).sum();
            entries.iter().for_each(|(weight, member)| take(weight / total, member));
        }
    }
}
