//! Arithmetic on blocks of eight pixels, and the choice of instructions for it.
//!
//! Drawing code is written once, generic over [`Simd`]. All of it is `#[inline(always)]`, because
//! only what is inlined into [`with_simd`] is compiled for the chosen instructions.

use super::pixel::{self, Pixel};
use super::wide::Rows;
use super::window::Window;
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};

/// The pixels in a block.
pub(super) const LANES: usize = 8;
/// The pixels in four blocks: a loop that only moves memory needs steps this long to keep up.
pub(super) const GROUP: usize = 4 * LANES;

/// Like `array::from_fn`, which is not always inlined.
#[inline(always)]
pub(super) fn each_lane(value: impl Fn(usize) -> u32) -> [u32; LANES] {
    [value(0), value(1), value(2), value(3), value(4), value(5), value(6), value(7)]
}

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
    /// Each channel times the same channel of `tint` / 255.
    fn multiply(self, pixels: Self::Block, tint: Pixel) -> Self::Block;
    fn over(self, source: Self::Block, ground: Self::Block) -> Self::Block;
    /// Each pixel of `ground` moved towards `color` by the low byte of its own amount.
    fn mix(self, color: Pixel, ground: Self::Block, amounts: Self::Block) -> Self::Block;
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
    /// Each lane of `start`, plus the lanes of `steps` up to its own. The sums wrap.
    fn running_sums(self, start: Self::Block, steps: Self::Block) -> Self::Block;
    /// Floating-point arithmetic, on lanes that hold the bits of `f32`s.
    fn compute(self, operation: Operation, a: Self::Block, b: Self::Block) -> Self::Block;
    /// Hints that `pixels[index]` is needed soon. The index may be out of bounds.
    fn prefetch(self, pixels: &[Pixel], index: usize);

    #[inline(always)]
    fn splat(self, value: u32) -> Self::Block {
        self.pack([value; LANES])
    }

    #[inline(always)]
    fn tinted(self, pixels: Self::Block, tint: Option<Pixel>) -> Self::Block {
        match tint {
            Some(tint) => self.multiply(pixels, tint),
            None => pixels,
        }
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

    #[inline(always)]
    fn load_group(self, pixels: &[Pixel]) -> [Self::Block; 4] {
        let blocks = pixels[..GROUP].as_chunks().0;
        [self.pack(blocks[0]), self.pack(blocks[1]), self.pack(blocks[2]), self.pack(blocks[3])]
    }

    #[inline(always)]
    fn store_group(self, [a, b, c, d]: [Self::Block; 4], pixels: &mut [Pixel]) {
        let blocks = pixels[..GROUP].as_chunks_mut().0;
        (blocks[0], blocks[1]) = (self.unpack(a), self.unpack(b));
        (blocks[2], blocks[3]) = (self.unpack(c), self.unpack(d));
    }

    /// As [`Self::over`], with the same `color` in every lane.
    #[inline(always)]
    fn color_over(self, color: Pixel, ground: Self::Block) -> Self::Block {
        self.over(self.splat(color), ground)
    }

    /// Lays `source` over the block at the start of `pixels`.
    #[inline(always)]
    fn blend(self, source: Self::Block, pixels: &mut [Pixel]) {
        self.store(self.over(source, self.load(pixels)), pixels);
    }

    /// Lays `color` over the block at the start of `pixels`, each by the low byte of its `coverage`.
    #[inline(always)]
    fn cover(self, color: Pixel, coverage: Self::Block, pixels: &mut [Pixel]) {
        if pixel::alpha(color) == 255 {
            self.store(self.mix(color, self.load(pixels), coverage), pixels);
        } else {
            self.blend(self.scale(self.splat(color), coverage), pixels);
        }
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
    Avx2(Avx2, Option<Avx512>),
}

impl Instructions {
    /// The fastest that this processor has.
    pub(super) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Self::Avx2(avx2, Avx512::detect().filter(Avx512::is_fast));
        }
        Self::Portable
    }

    /// Every choice that this processor can run.
    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let all = [Self::Portable].into_iter();
        #[cfg(target_arch = "x86_64")]
        let all = all.chain(Avx2::detect().into_iter().flat_map(|avx2| {
            let wide = Avx512::detect().map(|avx512| Self::Avx2(avx2, Some(avx512)));
            wide.into_iter().chain([Self::Avx2(avx2, None)])
        }));
        all
    }

    /// Draws with wider instructions if there are any, and tells whether it did.
    #[inline(always)]
    pub(super) fn draw_wide(self, _window: &mut Window, _rows: Rows) -> bool {
        #[cfg(target_arch = "x86_64")]
        if let Self::Avx2(_, Some(avx512)) = self {
            avx512.draw(_window, _rows);
            return true;
        }
        false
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
            $crate::raster::simd::Instructions::Avx2($simd, _) => $simd.run(
                #[inline(always)]
                move || $body,
            ),
        }
    };
}
pub(super) use with_simd;
