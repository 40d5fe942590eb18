//! Arithmetic on blocks of eight pixels, in AVX2.

#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::color::{Pixel, alpha_and_green, alpha_of, red_and_blue};
use super::simd::{LANES, Operation, Simd};

// These are patterns for `Avx2::rearrange`. A "half" is a 16-bit half of a pixel.
const LOW_BYTE_IN_ALL: u32 = 0x0000_0000;
const LOW_BYTE_IN_HALVES: u32 = 0x8000_8000;
const ALPHA_IN_HALVES: u32 = 0x8003_8003;

/// For each byte `factor`, `factor` / 255 in 32,768ths, chosen so that multiplying any byte by it
/// rounds to the same result as the exact fraction. It is one of the two nearest values, found by
/// trial.
const FRACTIONS: [i16; 256] = {
    let mut fractions = [i16::MAX; 256];
    let mut factor = 0;
    while factor < 255 {
        let mut fraction = factor * 32768 / 255;
        let mut byte = 0;
        while byte < 256 {
            if (byte * fraction + 16384) >> 15 < (byte * factor + 127) / 255 {
                fraction += 1;
            }
            byte += 1;
        }
        fractions[factor] = fraction as i16;
        factor += 1;
    }
    fractions
};

/// Proof that the processor has AVX2: only [`Avx2::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    /// Runs `work`, which is compiled for AVX2 as far as it is inlined.
    #[inline(always)]
    pub(super) fn run(self, work: impl FnOnce()) {
        #[target_feature(enable = "avx2")]
        fn with_avx2(work: impl FnOnce()) {
            work();
        }
        // SAFETY: `self` proves AVX2.
        unsafe { with_avx2(work) }
    }

    /// Multiplies each byte by its factor / 255. The factors for the bytes at even positions and
    /// for those at odd ones are passed separately, in 16-bit lanes.
    #[inline(always)]
    fn scale_bytes(self, bytes: __m256i, even_factors: __m256i, odd_factors: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let even = _mm256_and_si256(bytes, _mm256_set1_epi16(255));
            let odd = _mm256_srli_epi16::<8>(bytes);
            let even = self.divide_by_255(_mm256_mullo_epi16(even, even_factors));
            let odd = self.divide_by_255(_mm256_mullo_epi16(odd, odd_factors));
            _mm256_or_si256(even, _mm256_slli_epi16::<8>(hide_from_optimizer(odd)))
        }
    }

    /// Divides each 16-bit lane by 255. `(x + 128) * 257 >> 16` is correctly rounded for any product
    /// of two bytes.
    #[inline(always)]
    fn divide_by_255(self, x: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            _mm256_mulhi_epu16(_mm256_add_epi16(x, _mm256_set1_epi16(128)), _mm256_set1_epi16(257))
        }
    }

    /// Rearranges the bytes within each pixel. Byte `i` of `picks` says which of the pixel's bytes
    /// (0 is the lowest) becomes its byte `i`, or is 0x80 to make that byte 0.
    #[inline(always)]
    fn rearrange(self, pixels: __m256i, picks: u32) -> __m256i {
        const NEXT: u32 = 0x0404_0404;
        let [a, b, c, d] = [picks, picks + NEXT, picks + 2 * NEXT, picks + 3 * NEXT];
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_shuffle_epi8(pixels, self.pack([a, b, c, d, a, b, c, d])) }
    }
}

/// Hides how `value` was made. The compiler would merge a division with the shift after it, into
/// code that takes twice as long.
#[inline]
#[target_feature(enable = "avx2")]
fn hide_from_optimizer(mut value: __m256i) -> __m256i {
    // SAFETY: there is no instruction.
    unsafe {
        asm!("/* {} */", inout(ymm_reg) value, options(pure, nomem, nostack, preserves_flags))
    };
    value
}

impl Simd for Avx2 {
    type Block = __m256i;

    #[inline(always)]
    fn pack(self, lanes: [u32; LANES]) -> __m256i {
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        unsafe { transmute(lanes) }
    }

    #[inline(always)]
    fn unpack(self, block: __m256i) -> [u32; LANES] {
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        unsafe { transmute(block) }
    }

    #[inline(always)]
    fn widen(self, bytes: [u8; LANES]) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(bytes))) }
    }

    #[inline(always)]
    fn join(self, [blue, green, red, alpha]: [__m256i; 4]) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let low = self.select(self.splat(255), blue, _mm256_slli_epi32::<8>(green));
            let high = self.select(self.splat(255), red, _mm256_slli_epi32::<8>(alpha));
            self.select(self.splat(0xFFFF), low, _mm256_slli_epi32::<16>(high))
        }
    }

    #[inline(always)]
    fn scale(self, pixels: __m256i, factors: __m256i) -> __m256i {
        let factors = self.rearrange(factors, LOW_BYTE_IN_HALVES);
        self.scale_bytes(pixels, factors, factors)
    }

    #[inline(always)]
    fn multiply(self, pixels: __m256i, tint: Pixel) -> __m256i {
        self.scale_bytes(pixels, self.splat(red_and_blue(tint)), self.splat(alpha_and_green(tint)))
    }

    #[inline(always)]
    fn over(self, source: __m256i, background: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let rest =
                self.rearrange(_mm256_xor_si256(source, self.splat(u32::MAX)), ALPHA_IN_HALVES);
            _mm256_add_epi8(source, self.scale_bytes(background, rest, rest))
        }
    }

    #[inline(always)]
    fn color_over(self, color: Pixel, background: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let rest = _mm256_set1_epi16(FRACTIONS[usize::from(!alpha_of(color))]);
            let low = _mm256_mulhrs_epi16(_mm256_unpacklo_epi8(background, self.splat(0)), rest);
            let high = _mm256_mulhrs_epi16(_mm256_unpackhi_epi8(background, self.splat(0)), rest);
            _mm256_add_epi8(self.splat(color), _mm256_packus_epi16(low, high))
        }
    }

    #[inline(always)]
    fn mix(self, colors: __m256i, background: __m256i, amounts: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            // One instruction multiplies and adds pairs of bytes, if the channels are made signed.
            let sign = _mm256_set1_epi8(i8::MIN);
            let colors = _mm256_xor_si256(colors, sign);
            let background = _mm256_xor_si256(background, sign);
            let amounts = self.rearrange(amounts, LOW_BYTE_IN_ALL);
            let rests = _mm256_xor_si256(amounts, self.splat(u32::MAX));
            let low = _mm256_maddubs_epi16(
                _mm256_unpacklo_epi8(amounts, rests),
                _mm256_unpacklo_epi8(colors, background),
            );
            let high = _mm256_maddubs_epi16(
                _mm256_unpackhi_epi8(amounts, rests),
                _mm256_unpackhi_epi8(colors, background),
            );
            let unsigned = _mm256_set1_epi16(128 * 255);
            _mm256_packus_epi16(
                self.divide_by_255(_mm256_add_epi16(low, unsigned)),
                self.divide_by_255(_mm256_add_epi16(high, unsigned)),
            )
        }
    }

    #[inline(always)]
    fn keep_first(self, block: __m256i, count: usize) -> __m256i {
        let lanes = self.pack([0, 1, 2, 3, 4, 5, 6, 7]);
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(block, _mm256_cmpgt_epi32(self.splat(count as u32), lanes)) }
    }

    #[inline(always)]
    fn select(self, condition: __m256i, then: __m256i, otherwise: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_blendv_epi8(otherwise, then, condition) }
    }

    #[inline(always)]
    fn permute(self, block: __m256i, picks: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_permutevar8x32_epi32(block, picks) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi32(a, b) }
    }

    #[inline(always)]
    fn subtract(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_sub_epi32(a, b) }
    }

    #[inline(always)]
    fn compute(self, operation: Operation, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let a = _mm256_castsi256_ps(a);
            let b = _mm256_castsi256_ps(b);
            _mm256_castps_si256(match operation {
                Operation::Add => _mm256_add_ps(a, b),
                Operation::Sub => _mm256_sub_ps(a, b),
                Operation::Mul => _mm256_mul_ps(a, b),
                Operation::Div => _mm256_div_ps(a, b),
                Operation::Min => _mm256_min_ps(a, b),
                Operation::Max => _mm256_max_ps(a, b),
                Operation::AtLeast => _mm256_cmp_ps::<_CMP_GE_OQ>(a, b),
                Operation::Abs => _mm256_andnot_ps(_mm256_set1_ps(-0.0), a),
                Operation::Sqrt => _mm256_sqrt_ps(a),
                Operation::Truncate => _mm256_castsi256_ps(_mm256_cvttps_epi32(a)),
                Operation::FromInteger => _mm256_cvtepi32_ps(_mm256_castps_si256(a)),
            })
        }
    }

    #[inline(always)]
    fn prefetch(self, pixels: &[Pixel], index: usize) {
        // SAFETY: a prefetch reads nothing and never faults, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(pixels.as_ptr().wrapping_add(index).cast()) }
    }
}
