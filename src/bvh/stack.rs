//! The nodes that wait while a walk goes down another branch.

use std::mem::MaybeUninit;

use super::MAX_DEPTH;

/// Each node on the way down leaves at most three children waiting.
const SIZE: usize = (3 * MAX_DEPTH + 1).next_power_of_two();

/// Its items lie apart from it. Beside them, as in an `ArrayVec`, its length could not stay in a register.
pub(super) struct Stack<'a, T> {
    items: &'a mut [MaybeUninit<T>; SIZE],
    length: usize,
}

impl<'a, T: Copy> Stack<'a, T> {
    pub const ROOM: [MaybeUninit<T>; SIZE] = [const { MaybeUninit::uninit() }; SIZE];

    #[inline(always)]
    pub fn new(items: &'a mut [MaybeUninit<T>; SIZE]) -> Self {
        Stack { items, length: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.items[self.length % SIZE].write(item);
        self.length += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.length = self.length.checked_sub(1)?;
        // SAFETY: `push` wrote this place when the length was last what it is now.
        Some(unsafe { self.items[self.length % SIZE].assume_init() })
    }
}
