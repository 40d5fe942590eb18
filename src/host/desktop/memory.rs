//! Gives memory back: large blocks when they are freed, and the frame's after the window has shrunk.
//!
//! On X11 minifb keeps a copy of the frame in a buffer that only grows, and has no call that
//! reaches it. The program's allocator notes where that buffer is.
#![allow(unsafe_code, reason = "an allocator and the system's calls on memory need it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// minifb allocates nothing so large but its copy of the frame.
const LARGE: usize = 4 << 20;

thread_local! {
    /// The address and the size of this thread's last large allocation.
    static LAST_LARGE: Cell<Option<(*mut u8, usize)>> = const { Cell::new(None) };
}

/// The system's allocator, for the `centicade` program alone.
#[doc(hidden)]
pub struct ProgramAllocator;

fn noted(address: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE && !address.is_null() {
        LAST_LARGE.set(Some((address, size)));
    }
    address
}

// SAFETY: every call goes on to the system's allocator as it came.
unsafe impl GlobalAlloc for ProgramAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        noted(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        noted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, address: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        forget(address);
        // SAFETY: as above.
        noted(unsafe { System.realloc(address, layout, size) }, size)
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        forget(address);
        // SAFETY: as above.
        unsafe { System.dealloc(address, layout) }
    }
}

fn forget(address: *mut u8) {
    LAST_LARGE.set(LAST_LARGE.get().filter(|large| large.0 != address));
}

/// Has each large block go back to the system when it is freed. Left to itself, glibc raises this
/// limit to the largest block so far, and then keeps what a decoded photo or the solver once needed.
pub(super) fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets a number, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10)
    };
}

/// Where minifb's copy of the frame is.
#[derive(Default)]
pub(super) struct FrameCopy {
    buffer: Option<(*mut u8, usize)>,
    /// The bytes of it that may be resident.
    used: usize,
}

impl FrameCopy {
    /// Runs a call to minifb. Every call that can resize or free the copy has to go through here.
    pub(super) fn follow<T>(&mut self, call: impl FnOnce() -> T) -> T {
        LAST_LARGE.set(self.buffer);
        let result = call();
        self.buffer = LAST_LARGE.take();
        result
    }

    /// Lets the system take back all that a window of this size has no use for.
    pub(super) fn release_spare(&mut self, (width, height): (usize, usize)) {
        let needed = 4 * width * height;
        let has_shrunk = self.used > needed + LARGE;
        self.used = if has_shrunk { needed } else { self.used.max(needed) };
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        if has_shrunk {
            /// A multiple of every size of page.
            const PAGE: usize = 64 << 10;
            if let Some((address, size)) = self.buffer {
                let start = (address.addr() + needed).next_multiple_of(PAGE);
                let length = ((address.addr() + size) / PAGE * PAGE).saturating_sub(start);
                // SAFETY: the pages lie in a live allocation, past all that its `Vec` holds.
                unsafe {
                    libc::madvise(address.with_addr(start).cast(), length, libc::MADV_DONTNEED)
                };
            }
            // SAFETY: it only returns free memory, such as that of the larger frame's sprites.
            unsafe { libc::malloc_trim(0) };
        }
    }
}
