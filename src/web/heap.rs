//! The standard allocator grows wasm's memory by as little as 64 KB, and each growth of a shared memory
//! interrupts every thread. This one makes room in large steps. Pages that are never touched cost nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;

use crate::CountingAllocator;

const PAGE: usize = 1 << 16;
const LEAST_STEP: usize = 16 << 20;

struct Heap;

#[global_allocator]
static HEAP: CountingAllocator<Heap> = CountingAllocator(Heap);

// SAFETY: every call is passed on unchanged to the standard allocator.
unsafe impl GlobalAlloc for Heap {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let pages = memory_size::<0>();
        // SAFETY: the caller's promises are the same.
        let block = unsafe { System.alloc(layout) };
        if memory_size::<0>() != pages {
            make_room((pages * (PAGE / 16)).max(LEAST_STEP));
        }
        block
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        unsafe { System.realloc(block, layout, size) }
    }
}

/// The allocator keeps what it is given back.
#[cold]
fn make_room(bytes: usize) {
    let Ok(layout) = Layout::from_size_align(bytes, 1) else { return };
    // SAFETY: the size is not zero, and the block is freed with the layout that it was made with.
    unsafe {
        let block = std::hint::black_box(System.alloc(layout));
        if !block.is_null() {
            System.dealloc(block, layout);
        }
    }
}
