//! Arithmetic on blocks of eight pixels, and the choice of instructions for it.
//!
//! Drawing code is written once, generic over [`Simd`]. All of it is `#[inline(always)]`, because
//! only what is inlined into [`with_simd`] is compiled for the chosen instructions.

use super::pixel::Pixel;

/// The pixels in a block.
pub(super) const LANES: usize = 8;

/// Operations on eight 32-bit lanes. Every implementation gives the same results.
pub(super) trait Simd: Copy {
    type Block: Copy;

    fn pack(self, lanes: [u32; LANES]) -> Self::Block;
    fn unpack(self, block: Self::Block) -> [u32; LANES];
    fn widen(self, bytes: [u8; LANES]) -> Self::Block;
    /// Pixels from the low bytes of their blue, green, red and alpha.
    fn join(self, channels: [Self::Block; 4]) -> Self::Block;
    /// Each pixel scaled by the low byte of its own factor.
    fn scale(self, pixels: Self::Block, factors: Self::Block) -> Self::Block;
    fn multiply(self, pixels: Self::Block, tint: Pixel) -> Self::Block;
    fn over(self, source: Self::Block, ground: Self::Block) -> Self::Block;
    /// The first `count` lanes, and clear pixels after them.
    fn first(self, block: Self::Block, count: usize) -> Self::Block;
    /// Each lane of `condition` is all ones or all zeros.
    fn select(
        self,
        condition: Self::Block,
        then: Self::Block,
        otherwise: Self::Block,
    ) -> Self::Block;
    /// The lanes of `block` that `picks` number.
    fn permute(self, block: Self::Block, picks: Self::Block) -> Self::Block;
    /// Floating-point arithmetic, on lanes that hold the bits of `f32`s.
    fn compute(self, operation: Operation, a: Self::Block, b: Self::Block) -> Self::Block;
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

/// What [`Simd::compute`] does to each pair of `f32`s. IEEE 754 fixes every result.
#[derive(Clone, Copy)]
pub(super) enum Operation {
    Add,
    Sub,
    Mul,
    Div,
    /// The second if either is NaN.
    Min,
    /// The second if either is NaN.
    Max,
    /// A condition for [`Simd::select`].
    AtLeast,
    // These ignore the second.
    Abs,
    Sqrt,
    /// To an `i32`, which the value must fit.
    Truncate,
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
                let $simd = $crate::raster::portable::Portable;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::raster::simd::Instructions::Avx2($simd) => $simd.run(
                #[inline(always)]
                move || $body,
            ),
        }
    };
}
pub(super) use with_simd;
