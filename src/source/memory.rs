//! The memory in use, which the `memory` limit is held against. Counting at the allocator covers every kind of
//! thing that a scene can make. A program that does not install [`CountingAllocator`] reads 0.

use std::alloc::{GlobalAlloc, Layout};
use std::sync::atomic::{AtomicUsize, Ordering};

/// About what an allocator keeps beside each block.
const OVERHEAD: usize = 16;

static IN_USE: AtomicUsize = AtomicUsize::new(0);

#[inline]
pub fn in_use() -> usize {
    IN_USE.load(Ordering::Relaxed)
}

/// Wraps a program's global allocator, so that a scene that takes too much memory is refused with an error.
pub struct CountingAllocator<A>(pub A);

/// A failed allocation changes nothing. Atomic sums wrap, so a block may shrink too.
#[inline]
fn counted(block: *mut u8, old_size: usize, new_size: usize) -> *mut u8 {
    if !block.is_null() {
        IN_USE.fetch_add(new_size.wrapping_sub(old_size), Ordering::Relaxed);
    }
    block
}

// SAFETY: every call is passed on unchanged to the inner allocator.
unsafe impl<A: GlobalAlloc> GlobalAlloc for CountingAllocator<A> {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the same.
        counted(unsafe { self.0.alloc(layout) }, 0, layout.size() + OVERHEAD)
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        counted(unsafe { self.0.alloc_zeroed(layout) }, 0, layout.size() + OVERHEAD)
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        counted(unsafe { self.0.realloc(block, layout, size) }, layout.size(), size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size() + OVERHEAD, Ordering::Relaxed);
        // SAFETY: as above.
        unsafe { self.0.dealloc(block, layout) }
    }
}
