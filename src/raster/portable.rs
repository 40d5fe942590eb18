//! Arithmetic on blocks of eight pixels in plain Rust. The SIMD versions must match its results.
//!
//! Inlining is forced only without debug assertions, as it would make a debug build slow to
//! compile.

use super::color::Pixel;
use super::simd::{LANES, Operation, Simd, each_lane};

/// The [`Simd`] that runs on any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

type Block = [u32; LANES];

const CLEAR: Block = [0; LANES];

impl Simd for Portable {
    type Block = Block;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pack(self, lanes: Block) -> Block {
        lanes
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unpack(self, block: Block) -> Block {
        block
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn widen(self, bytes: [u8; LANES]) -> Block {
        each_lane(|lane| bytes[lane].into())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn join(self, [blue, green, red, alpha]: [Block; 4]) -> Block {
        each_lane(|lane| {
            alpha[lane] << 24
                | (red[lane] & 255) << 16
                | (green[lane] & 255) << 8
                | blue[lane] & 255
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn scale(self, pixels: Block, factors: Block) -> Block {
        weigh(pixels, spread(factors), CLEAR, CLEAR)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn multiply(self, pixels: Block, tint: Pixel) -> Block {
        weigh(pixels, [tint; LANES], CLEAR, CLEAR)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn over(self, source: Block, background: Block) -> Block {
        let rest = self.scale(background, each_lane(|lane| !source[lane] >> 24));
        each_lane(|lane| source[lane] + rest[lane])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mix(self, colors: Block, background: Block, amounts: Block) -> Block {
        let amounts = spread(amounts);
        weigh(colors, amounts, background, each_lane(|lane| !amounts[lane]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn keep_first(self, block: Block, count: usize) -> Block {
        each_lane(|lane| if lane < count { block[lane] } else { 0 })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn select(self, condition: Block, then: Block, otherwise: Block) -> Block {
        each_lane(|lane| then[lane] & condition[lane] | otherwise[lane] & !condition[lane])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn permute(self, block: Block, picks: Block) -> Block {
        each_lane(|lane| block[picks[lane] as usize % LANES])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(self, a: Block, b: Block) -> Block {
        each_lane(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn subtract(self, a: Block, b: Block) -> Block {
        each_lane(|lane| a[lane].wrapping_sub(b[lane]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn compute(self, operation: Operation, a: Block, b: Block) -> Block {
        each_lane(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |lane| {
                let a = f32::from_bits(a[lane]);
                let b = f32::from_bits(b[lane]);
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
                    Operation::FromInteger => (a.to_bits() as i32 as f32).to_bits(),
                }
            },
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn prefetch(self, _: &[Pixel], _: usize) {}
}

/// Copies the low byte of each lane to all four of that lane's bytes.
#[cfg_attr(not(debug_assertions), inline(always))]
fn spread(block: Block) -> Block {
    each_lane(|lane| (block[lane] & 255) * 0x0101_0101)
}

/// Works out (a × a_weight + b × b_weight) / 255 for every byte of a block. Compilers vectorize a
/// loop over bytes better than one over pixels.
#[cfg_attr(not(debug_assertions), inline(always))]
fn weigh(a: Block, a_weights: Block, b: Block, b_weights: Block) -> Block {
    let a = bytes(a);
    let a_weights = bytes(a_weights);
    let b = bytes(b);
    let b_weights = bytes(b_weights);
    let mut result = [0; 4 * LANES];
    for (index, byte) in result.iter_mut().enumerate() {
        let product =
            |values: &[u8], weights: &[u8]| u16::from(values[index]) * u16::from(weights[index]);
        let sum = product(&a, &a_weights) + product(&b, &b_weights) + 128;
        *byte = ((sum + (sum >> 8)) >> 8) as u8;
    }
    let (quads, _) = result.as_chunks();
    each_lane(|lane| u32::from_ne_bytes(quads[lane]))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn bytes(block: Block) -> [u8; 4 * LANES] {
    let mut bytes = [0; 4 * LANES];
    let (quads, _) = bytes.as_chunks_mut();
    for (quad, lane) in quads.iter_mut().zip(block) {
        *quad = lane.to_ne_bytes();
    }
    bytes
}
