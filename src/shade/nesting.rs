//! The list of volumes that a ray is in, last entered first. Rays share their lists' tails in an arena that
//! is emptied for each eye ray.

use crate::stage::VolumeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nesting(u32);

impl Nesting {
    pub const OUTSIDE: Nesting = Nesting(u32::MAX);
}

#[derive(Debug, Default)]
pub struct Nestings(Vec<(VolumeId, Nesting)>);

impl Nestings {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn enter(&mut self, outer: Nesting, volume: VolumeId) -> Nesting {
        self.0.push((volume, outer));
        Nesting(self.0.len() as u32 - 1)
    }

    #[inline]
    pub fn iter(&self, nesting: Nesting) -> impl Iterator<Item = VolumeId> + Clone {
        let link = |nesting: Nesting| self.0.get(nesting.0 as usize);
        std::iter::successors(link(nesting), move |(_, outer)| link(*outer)).map(|(volume, _)| *volume)
    }

    /// The list after crossing the volume's surface, and how deep in the list the volume was, if at all.
    pub fn cross(&mut self, nesting: Nesting, volume: VolumeId) -> (Nesting, Option<usize>) {
        let Some(depth) = self.iter(nesting).position(|inside| inside == volume) else {
            return (self.enter(nesting, volume), None);
        };
        // The entries in front of it are copied, each linked to the next copy.
        let (first_copy, mut at) = (self.0.len() as u32, nesting);
        for copy in first_copy..first_copy + depth as u32 {
            let (inside, outer) = self.0[at.0 as usize];
            self.0.push((inside, Nesting(copy + 1)));
            at = outer;
        }
        let rest = self.0[at.0 as usize].1;
        match self.0.last_mut().filter(|_| depth > 0) {
            Some(last_copy) => last_copy.1 = rest,
            None => return (rest, Some(0)),
        }
        (Nesting(first_copy), Some(depth))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_an_outer_volume_keeps_the_order_of_the_rest_and_the_old_list() {
        let mut lists = Nestings::default();
        let all = (1..=4).fold(Nesting::OUTSIDE, |list, id| lists.cross(list, VolumeId(id)).0);
        let (fewer, depth) = lists.cross(all, VolumeId(2));
        let ids = |list| lists.iter(list).map(|id| id.0).collect::<Vec<_>>();
        assert_eq!((ids(fewer), depth, ids(all)), (vec![4, 3, 1], Some(2), vec![4, 3, 2, 1]));
    }
}
