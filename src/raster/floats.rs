//! A number for each pixel of a block, so that geometry is written as ordinary formulas.

use std::ops::{Add, Div, Mul, Sub};

use super::simd::{LANES, Operation, Simd, each_lane};

/// Eight `f32`s, one to a lane, with the usual operators.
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

    /// Puts `value` in every lane. `self` only supplies the instructions.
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

    /// Takes `then` in the lanes where `self` is at least 0, and `otherwise` in the rest.
    #[inline(always)]
    pub(super) fn if_not_negative(self, then: impl Operand<S>, otherwise: impl Operand<S>) -> Self {
        let condition = self.apply(Operation::AtLeast, 0.0).bits;
        self.with(self.simd.select(condition, then.bits(self.simd), otherwise.bits(self.simd)))
    }

    /// Rounds values from 0 to 255 into the low byte of each lane.
    #[inline(always)]
    pub(super) fn bytes(self) -> S::Block {
        // From 2²³ on, the last bit is worth 1.
        (self + 8_388_608.0).bits
    }

    /// The column that each position is in, with 0 for positions left of the canvas.
    #[inline(always)]
    pub(super) fn columns(self) -> [u32; LANES] {
        let limited = self.clamp(0.0, FAR);
        self.simd.unpack(limited.apply(Operation::Truncate, self).bits)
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

/// A position beyond any canvas. Sums and differences of such columns still fit an `i32`.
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
