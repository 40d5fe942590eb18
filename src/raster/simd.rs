//! Arithmetic on blocks of eight pixels, and the choice of instructions for it.
//!
//! Drawing code is written once, generic over [`Simd`]. All of it is `#[inline(always)]`, because
//! only what is inlined into [`with_simd`] is compiled for the chosen instructions.

use std::array;

use super::pixel::{self, Pixel};

/// The pixels in a block.
pub(super) const LANES: usize = 8;

/// The operations of [`pixel`] on a block at a time, with exactly the same results.
pub(super) trait Simd: Copy {
    type Block: Copy;

    fn pack(self, lanes: [u32; LANES]) -> Self::Block;
    fn unpack(self, block: Self::Block) -> [u32; LANES];
    /// Each pixel scaled by its own factor, from 0 to 255.
    fn scale(self, pixels: Self::Block, factors: Self::Block) -> Self::Block;
    fn multiply(self, pixels: Self::Block, tint: Pixel) -> Self::Block;
    fn over(self, source: Self::Block, ground: Self::Block) -> Self::Block;
    /// The first `count` lanes, and clear pixels after them.
    fn first(self, block: Self::Block, count: usize) -> Self::Block;
    /// Hints that `pixels[index]` is needed soon. The index may be out of bounds.
    fn prefetch(self, pixels: &[Pixel], index: usize);

    #[inline(always)]
    fn splat(self, value: u32) -> Self::Block {
        self.pack([value; LANES])
    }

    /// The block at the start of `pixels`.
    #[inline(always)]
    fn load(self, pixels: &[Pixel]) -> Self::Block {
        self.pack(*pixels.first_chunk().expect("buffers are padded by a block"))
    }

    #[inline(always)]
    fn store(self, block: Self::Block, pixels: &mut [Pixel]) {
        *pixels.first_chunk_mut().expect("buffers are padded by a block") = self.unpack(block);
    }

    /// Lays `source` over the block at the start of `pixels`.
    #[inline(always)]
    fn blend(self, source: Self::Block, pixels: &mut [Pixel]) {
        self.store(self.over(source, self.load(pixels)), pixels);
    }
}

/// Plain Rust, which the compiler vectorizes as far as the target's baseline allows.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Simd for Portable {
    type Block = [u32; LANES];

    #[inline(always)]
    fn pack(self, lanes: [u32; LANES]) -> Self::Block {
        lanes
    }

    #[inline(always)]
    fn unpack(self, block: Self::Block) -> [u32; LANES] {
        block
    }

    #[inline(always)]
    fn scale(self, pixels: Self::Block, factors: Self::Block) -> Self::Block {
        array::from_fn(|lane| pixel::scale(pixels[lane], factors[lane] as u8))
    }

    #[inline(always)]
    fn multiply(self, pixels: Self::Block, tint: Pixel) -> Self::Block {
        array::from_fn(|lane| pixel::multiply(pixels[lane], tint))
    }

    #[inline(always)]
    fn over(self, source: Self::Block, ground: Self::Block) -> Self::Block {
        array::from_fn(|lane| pixel::over(source[lane], ground[lane]))
    }

    #[inline(always)]
    fn first(self, block: Self::Block, count: usize) -> Self::Block {
        array::from_fn(|lane| if lane < count { block[lane] } else { 0 })
    }

    #[inline(always)]
    fn prefetch(self, _: &[Pixel], _: usize) {}
}

/// The instructions that a canvas draws with.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
}

impl Instructions {
    /// The fastest that this processor has.
    pub(super) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }
}

/// Evaluates `$body` with `$simd` bound to the [`Simd`] that `$instructions` names.
macro_rules! with_simd {
    ($instructions:expr, |$simd:ident| $body:expr) => {
        match $instructions {
            $crate::raster::simd::Instructions::Portable => {
                let $simd = $crate::raster::simd::Portable;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::raster::simd::Instructions::Avx2($simd) => $simd.run(
                #[inline(always)]
                || $body,
            ),
        }
    };
}
pub(super) use with_simd;
