//! The scene's finishes, numbered, so that each can be compiled into a material once.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Appearance, Part, Stage};
use crate::scene::{Finish, Flags, Layer, Texture};

/// A loop makes the same few finishes again and again, so a new one is compared with this many before it.
const RECENT: usize = 8;

#[derive(Debug, Default)]
pub struct Finishes {
    list: Vec<Arc<Finish>>,
    /// By the finish's address.
    numbers: FxHashMap<usize, u32>,
    /// If some part is `double_illuminate`, the list goes on from here with a translucent copy of each finish.
    translucent: usize,
}

impl Finishes {
    pub(super) fn new(appearances: &mut [Appearance], parts: &[Part]) -> Finishes {
        let (mut all, mut maps, mut lists) =
            (Finishes::default(), FxHashSet::default(), FxHashSet::default());
        let mut last: *const Texture = std::ptr::null();
        for appearance in &*appearances {
            let of_parts = Some(appearance.part_textures())
                .filter(|list| !list.is_empty() && lists.insert(list.as_ptr()));
            for texture in appearance.sides().chain(of_parts.into_iter().flatten().map(|texture| &**texture))
            {
                if !std::ptr::eq(std::mem::replace(&mut last, texture), texture) {
                    texture.each_layer(&mut maps, &mut |layer| all.add(&layer.finish));
                }
            }
        }
        if parts.iter().any(|part| part.flags.contains(Flags::DOUBLE_ILLUMINATE)) {
            all.translucent = all.list.len();
            let copy = |finish: &Arc<Finish>| {
                Arc::new(Finish { diffuse_back: finish.diffuse, ..Finish::clone(finish) })
            };
            all.list.extend(all.list.iter().map(copy).collect::<Vec<_>>());
        }
        for (appearance, part) in appearances.iter_mut().zip(parts).filter(|(it, _)| it.rare.is_none()) {
            let layers = appearance.outer.texture.layers().unwrap_or_default();
            let mut numbers = layers.iter().map(|layer| all.look_up(part, layer));
            appearance.finish = numbers.next().filter(|first| numbers.all(|number| number == *first));
        }
        all
    }

    fn add(&mut self, finish: &Arc<Finish>) {
        let list = &mut self.list;
        self.numbers.entry(Arc::as_ptr(finish).addr()).or_insert_with(|| {
            let same = (0..list.len()).rev().take(RECENT).find(|number| list[*number] == *finish);
            same.unwrap_or_else(|| {
                list.push(finish.clone());
                list.len() - 1
            }) as u32
        });
    }

    #[inline]
    fn look_up(&self, part: &Part, layer: &Layer) -> u32 {
        let offset = if part.flags.contains(Flags::DOUBLE_ILLUMINATE) { self.translucent as u32 } else { 0 };
        self.numbers[&Arc::as_ptr(&layer.finish).addr()] + offset
    }

    pub fn all(&self) -> &[Arc<Finish>] {
        &self.list
    }
}

impl Stage {
    /// The place in [`Finishes::all`] of the finish of a layer that shows on a part.
    #[inline(always)]
    pub fn finish_number(&self, part: u32, layer: &Layer) -> usize {
        let known = self.appearance(part).finish;
        known.unwrap_or_else(|| self.finishes.look_up(&self.geometry.parts[part as usize], layer)) as usize
    }
}
