//! Block arithmetic in plain Rust, which defines the results of every other implementation.

use super::pixel::{self, Pixel};
use super::simd::{LANES, Operation, Simd, each_lane};

#[derive(Clone, Copy)]
pub(super) struct Portable;

type Block = [u32; LANES];

impl Simd for Portable {
    type Block = Block;

    #[inline(always)]
    fn pack(self, lanes: Block) -> Block {
        lanes
    }

    #[inline(always)]
    fn unpack(self, block: Block) -> Block {
        block
    }

    #[inline(always)]
    fn widen(self, bytes: [u8; LANES]) -> Block {
        each_lane(|lane| bytes[lane].into())
    }

    #[inline(always)]
    fn join(self, [blue, green, red, alpha]: [Block; 4]) -> Block {
        each_lane(|lane| {
            alpha[lane] << 24
                | (red[lane] & 255) << 16
                | (green[lane] & 255) << 8
                | blue[lane] & 255
        })
    }

    #[inline(always)]
    fn scale(self, pixels: Block, factors: Block) -> Block {
        each_lane(|lane| pixel::scale(pixels[lane], factors[lane] as u8))
    }

    #[inline(always)]
    fn multiply(self, pixels: Block, tint: Pixel) -> Block {
        each_lane(|lane| pixel::multiply(pixels[lane], tint))
    }

    #[inline(always)]
    fn over(self, source: Block, ground: Block) -> Block {
        each_lane(|lane| pixel::over(source[lane], ground[lane]))
    }

    #[inline(always)]
    fn mix(self, color: Pixel, ground: Block, amounts: Block) -> Block {
        each_lane(|lane| pixel::mix(color, ground[lane], amounts[lane] as u8))
    }

    #[inline(always)]
    fn first(self, block: Block, count: usize) -> Block {
        each_lane(|lane| if lane < count { block[lane] } else { 0 })
    }

    #[inline(always)]
    fn select(self, condition: Block, then: Block, otherwise: Block) -> Block {
        each_lane(|lane| then[lane] & condition[lane] | otherwise[lane] & !condition[lane])
    }

    #[inline(always)]
    fn permute(self, block: Block, picks: Block) -> Block {
        each_lane(|lane| block[picks[lane] as usize % LANES])
    }

    #[inline(always)]
    fn compute(self, operation: Operation, a: Block, b: Block) -> Block {
        each_lane(
            #[inline(always)]
            |lane| {
                let (a, b) = (f32::from_bits(a[lane]), f32::from_bits(b[lane]));
                match operation {
                    Operation::Add => (a + b).to_bits(),
                    Operation::Sub => (a - b).to_bits(),
                    Operation::Mul => (a * b).to_bits(),
                    Operation::Div => (a / b).to_bits(),
                    Operation::Min => (if a < b { a } else { b }).to_bits(),
                    Operation::Max => (if a > b { a } else { b }).to_bits(),
                    Operation::AtLeast => u32::from(a >= b).wrapping_neg(),
                    Operation::Abs => a.abs().to_bits(),
                    Operation::Sqrt => a.sqrt().to_bits(),
                    Operation::Truncate => a as i32 as u32,
                }
            },
        )
    }

    #[inline(always)]
    fn prefetch(self, _: &[Pixel], _: usize) {}
}
