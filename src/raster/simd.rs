//! Arithmetic on blocks of eight pixels, and the choice of instructions for it.
//!
//! Drawing code is written once, generic over [`Simd`]. All of it is `#[inline(always)]`, because
//! only what is inlined into [`with_simd`] is compiled for the chosen instructions.

use std::ops::{Add, Div, Mul, Sub};

use super::color::{Pixel, alpha_of};
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};

/// The number of pixels in a block, the unit that SIMD code works on: one to each 32-bit lane.
pub(super) const LANES: usize = 8;
/// The number of pixels in a group of four blocks. A loop that only fills or copies must handle
/// this many at a time to run as fast as memory allows.
pub(super) const GROUP: usize = 4 * LANES;

/// Makes one value for each lane of a block. The rasterizer's loops avoid `array::from_fn` and
/// `array::map`, which are not inlined across codegen units.
#[inline(always)]
pub(super) fn each_lane(value: impl Fn(usize) -> u32) -> [u32; LANES] {
    [value(0), value(1), value(2), value(3), value(4), value(5), value(6), value(7)]
}

/// Operations on eight 32-bit lanes. Every implementation gives the same results.
pub(super) trait Simd: Copy {
    /// Eight lanes, in the form that these instructions work on.
    type Block: Copy;

    fn pack(self, lanes: [u32; LANES]) -> Self::Block;
    fn unpack(self, block: Self::Block) -> [u32; LANES];
    /// Puts each byte in a lane of its own.
    fn widen(self, bytes: [u8; LANES]) -> Self::Block;
    /// Makes pixels from the low bytes of four blocks: blue, green, red and alpha.
    fn join(self, channels: [Self::Block; 4]) -> Self::Block;
    /// Multiplies each pixel by `f` / 255, where `f` is the low byte of the same lane of `factors`.
    fn scale(self, pixels: Self::Block, factors: Self::Block) -> Self::Block;
    /// Multiplies each channel by the same channel of `tint` / 255.
    fn multiply(self, pixels: Self::Block, tint: Pixel) -> Self::Block;
    /// Lays `source` over `background`, by Porter and Duff's "over".
    fn over(self, source: Self::Block, background: Self::Block) -> Self::Block;
    /// Blends each pixel of `background` towards the same lane of `colors` by `a` / 255, where `a` is
    /// the low byte of that lane of `amounts`.
    fn mix(self, colors: Self::Block, background: Self::Block, amounts: Self::Block)
    -> Self::Block;
    /// Keeps the first `count` lanes of a block, and makes the others 0.
    fn keep_first(self, block: Self::Block, count: usize) -> Self::Block;
    /// Takes each lane from `then` where `condition` is all ones, and from `otherwise` where it is 0.
    fn select(
        self,
        condition: Self::Block,
        then: Self::Block,
        otherwise: Self::Block,
    ) -> Self::Block;
    /// Rearranges a block: each lane of `picks` holds the number of the lane to take.
    fn permute(self, block: Self::Block, picks: Self::Block) -> Self::Block;
    /// Adds lanes as integers, which wrap.
    fn add(self, a: Self::Block, b: Self::Block) -> Self::Block;
    /// Subtracts lanes as integers, which wrap.
    fn subtract(self, a: Self::Block, b: Self::Block) -> Self::Block;
    /// Does floating-point arithmetic on lanes that hold the bits of `f32`s.
    fn compute(self, operation: Operation, a: Self::Block, b: Self::Block) -> Self::Block;
    /// Hints that `pixels[index]` is needed soon. The index may be out of bounds.
    fn prefetch(self, pixels: &[Pixel], index: usize);

    /// A block with `value` in every lane.
    #[inline(always)]
    fn splat(self, value: u32) -> Self::Block {
        self.pack([value; LANES])
    }

    /// Multiplies the pixels by `tint`, if there is one.
    #[inline(always)]
    fn tinted(self, pixels: Self::Block, tint: Option<Pixel>) -> Self::Block {
        match tint {
            Some(tint) => self.multiply(pixels, tint),
            None => pixels,
        }
    }

    /// Reads the block at the start of `pixels`.
    #[inline(always)]
    fn load(self, pixels: &[Pixel]) -> Self::Block {
        self.pack(*pixels.first_chunk().expect("buffers are padded by a block"))
    }

    /// Writes a block to the start of `pixels`.
    #[inline(always)]
    fn store(self, block: Self::Block, pixels: &mut [Pixel]) {
        *pixels.first_chunk_mut().expect("buffers are padded by a block") = self.unpack(block);
    }

    #[inline(always)]
    fn load_group(self, pixels: &[Pixel]) -> [Self::Block; 4] {
        let (blocks, _) = pixels[..GROUP].as_chunks();
        [self.pack(blocks[0]), self.pack(blocks[1]), self.pack(blocks[2]), self.pack(blocks[3])]
    }

    #[inline(always)]
    fn store_group(self, [a, b, c, d]: [Self::Block; 4], pixels: &mut [Pixel]) {
        let (blocks, _) = pixels[..GROUP].as_chunks_mut();
        blocks[0] = self.unpack(a);
        blocks[1] = self.unpack(b);
        blocks[2] = self.unpack(c);
        blocks[3] = self.unpack(d);
    }

    /// Lays one `color` over every pixel of `background`.
    #[inline(always)]
    fn color_over(self, color: Pixel, background: Self::Block) -> Self::Block {
        self.over(self.splat(color), background)
    }

    /// Lays `source` over the block at the start of `pixels`.
    #[inline(always)]
    fn blend(self, source: Self::Block, pixels: &mut [Pixel]) {
        self.store(self.over(source, self.load(pixels)), pixels);
    }

    /// Lays `color` over the block at the start of `pixels`. The low byte of each lane of
    /// `coverage` says how much of that pixel is covered.
    #[inline(always)]
    fn cover(self, color: Pixel, coverage: Self::Block, pixels: &mut [Pixel]) {
        if alpha_of(color) == 255 {
            self.store(self.mix(self.splat(color), self.load(pixels), coverage), pixels);
        } else {
            self.blend(self.scale(self.splat(color), coverage), pixels);
        }
    }
}

/// The operation that [`Simd::compute`] does on each pair of `f32`s. IEEE 754 defines every result
/// exactly, so all processors agree.
#[derive(Clone, Copy)]
pub(super) enum Operation {
    Add,
    Sub,
    Mul,
    Div,
    /// The smaller operand, or the second if either is NaN.
    Min,
    /// The larger operand, or the second if either is NaN.
    Max,
    /// Whether the first operand is at least the second, as a condition for [`Simd::select`].
    AtLeast,
    /// The absolute value of the first operand.
    Abs,
    /// The square root of the first operand.
    Sqrt,
    /// The first operand rounded towards zero, as the bits of an `i32`, which it must fit.
    Truncate,
    /// The `f32` nearest to the first operand, whose bits are those of an `i32`.
    FromInteger,
}

/// The instructions that a canvas draws with.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instructions {
    Portable,
    /// AVX2, and AVX-512 for each [`WideBlend`] if the processor runs it at the full clock rate.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2, Option<Avx512>),
}

impl Instructions {
    /// The fastest instructions that this processor has.
    pub(super) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Self::Avx2(avx2, Avx512::detect().filter(Avx512::is_fast));
        }
        Self::Portable
    }

    /// Every choice of instructions that this processor can run, with the portable one first.
    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        #[cfg_attr(not(target_arch = "x86_64"), allow(unused_mut))]
        let mut all = vec![Self::Portable];
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            all.push(Self::Avx2(avx2, None));
            if let Some(avx512) = Avx512::detect() {
                all.push(Self::Avx2(avx2, Some(avx512)));
            }
        }
        all.into_iter()
    }
}

/// A blend over a whole region, which AVX-512 can do sixteen pixels at a time. Plain fills and
/// copies are left out: memory limits their speed, so wider instructions would gain nothing.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only AVX-512 reads it"))]
pub(super) enum WideBlend<'a> {
    Color(Pixel),
    Sprite(ImageRows<'a, Pixel>),
    /// An opaque colour, painted through a mask.
    Mask(ImageRows<'a, u8>, Pixel),
}

/// A sprite's pixels or a mask's coverage, starting at the value that is drawn at the top left of
/// the destination. Rows are `stride` values apart.
#[derive(Clone, Copy)]
pub(super) struct ImageRows<'a, T> {
    pub(super) values: &'a [T],
    pub(super) stride: usize,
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

/// An `f32` for each pixel of a block, so that geometry is written as ordinary formulas.
#[derive(Clone, Copy)]
pub(super) struct Floats<S: Simd> {
    simd: S,
    bits: S::Block,
}

/// The position of the middle of row or column number `index`.
#[inline(always)]
pub(super) fn center(index: i32) -> f32 {
    index as f32 + 0.5
}

impl<S: Simd> Floats<S> {
    /// The middles of the eight rows or columns from `first` on.
    #[inline(always)]
    pub(super) fn centers(simd: S, first: i32) -> Self {
        let offsets = each_lane(|lane| center(lane as i32).to_bits());
        Self { simd, bits: simd.pack(offsets) } + first as f32
    }

    /// Converts a block of `i32`s.
    #[inline(always)]
    pub(super) fn from_integers(simd: S, integers: S::Block) -> Self {
        Self { simd, bits: simd.compute(Operation::FromInteger, integers, integers) }
    }

    /// Puts `value` in every lane. The values in `self` are ignored: only its `Simd` is used.
    #[inline(always)]
    pub(super) fn splat(self, value: f32) -> Self {
        self.with(self.simd.splat(value.to_bits()))
    }

    /// The smaller value, or `other` if either is NaN.
    #[inline(always)]
    pub(super) fn min(self, other: impl Operand<S>) -> Self {
        self.apply(Operation::Min, other)
    }

    /// The larger value, or `other` if either is NaN.
    #[inline(always)]
    pub(super) fn max(self, other: impl Operand<S>) -> Self {
        self.apply(Operation::Max, other)
    }

    /// Limits each value to the range from `low` to `high`. NaN becomes `low`.
    #[inline(always)]
    pub(super) fn clamp(self, low: impl Operand<S>, high: impl Operand<S>) -> Self {
        self.max(low).min(high)
    }

    #[inline(always)]
    pub(super) fn abs(self) -> Self {
        self.apply(Operation::Abs, self)
    }

    #[inline(always)]
    pub(super) fn sqrt(self) -> Self {
        self.apply(Operation::Sqrt, self)
    }

    #[inline(always)]
    pub(super) fn squared(self) -> Self {
        self * self
    }

    /// Whether each value is at least 0, as a condition for [`Simd::select`].
    #[inline(always)]
    pub(super) fn is_not_negative(self) -> S::Block {
        self.apply(Operation::AtLeast, 0.0).bits
    }

    /// Takes `then` in the lanes where `self` is at least 0, and `otherwise` in the rest.
    #[inline(always)]
    pub(super) fn if_not_negative(self, then: impl Operand<S>, otherwise: impl Operand<S>) -> Self {
        let condition = self.is_not_negative();
        self.with(self.simd.select(condition, then.bits(self.simd), otherwise.bits(self.simd)))
    }

    /// Rounds each value, which must be from 0 to 255, and puts it in the low byte of its lane. The
    /// other three bytes are not 0, and must be ignored.
    #[inline(always)]
    pub(super) fn bytes(self) -> S::Block {
        // From 2²³ on, the last bit is worth 1.
        (self + 8_388_608.0).bits
    }

    /// Rounds each value, which must fit an `i32`, towards zero.
    #[inline(always)]
    pub(super) fn truncated(self) -> S::Block {
        self.apply(Operation::Truncate, self).bits
    }

    /// The pixel column that each lane's x coordinate is in, or 0 if it is left of the canvas.
    #[inline(always)]
    pub(super) fn columns(self) -> [u32; LANES] {
        self.simd.unpack(self.clamp(0.0, FAR).truncated())
    }

    #[inline(always)]
    fn apply(self, operation: Operation, other: impl Operand<S>) -> Self {
        self.with(self.simd.compute(operation, self.bits, other.bits(self.simd)))
    }

    #[inline(always)]
    fn with(self, bits: S::Block) -> Self {
        Self { bits, ..self }
    }
}

/// A coordinate beyond any canvas, to which larger ones are clamped. The sum or difference of two
/// clamped coordinates still fits an `i32`.
pub(super) const FAR: f32 = (1 << 29) as f32;

/// The other operand in arithmetic on [`Floats`]: a number for each lane, or one for all of them.
pub(super) trait Operand<S: Simd> {
    fn bits(self, simd: S) -> S::Block;
}

impl<S: Simd> Operand<S> for Floats<S> {
    #[inline(always)]
    fn bits(self, _: S) -> S::Block {
        self.bits
    }
}

impl<S: Simd> Operand<S> for f32 {
    #[inline(always)]
    fn bits(self, simd: S) -> S::Block {
        simd.splat(self.to_bits())
    }
}

/// Implements arithmetic operators for [`Floats`], with an `f32` allowed on either side.
macro_rules! operators {
    ($($name:ident :: $method:ident),*) => {$(
        impl<S: Simd, T: Operand<S>> $name<T> for Floats<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: T) -> Self {
                self.apply(Operation::$name, other)
            }
        }

        impl<S: Simd> $name<Floats<S>> for f32 {
            type Output = Floats<S>;
            #[inline(always)]
            fn $method(self, other: Floats<S>) -> Floats<S> {
                other.splat(self).apply(Operation::$name, other)
            }
        }
    )*};
}
operators!(Add::add, Sub::sub, Mul::mul, Div::div);
