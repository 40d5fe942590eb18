//! Block arithmetic in AVX2. This is the rasterizer's only `unsafe` code.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::pixel::Pixel;
use super::simd::{LANES, Simd};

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

    /// Each byte times a factor / 255. Even and odd bytes each have their factors in 16-bit lanes.
    #[inline(always)]
    fn scale_bytes(self, bytes: __m256i, even_factors: __m256i, odd_factors: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let even = _mm256_and_si256(bytes, _mm256_set1_epi16(255));
            let odd = _mm256_srli_epi16::<8>(bytes);
            let even = self.divide_by_255(_mm256_mullo_epi16(even, even_factors));
            let odd = self.divide_by_255(_mm256_mullo_epi16(odd, odd_factors));
            _mm256_or_si256(even, _mm256_slli_epi16::<8>(odd))
        }
    }

    /// `(x + 128) * 257 >> 16`, which is `x / 255` correctly rounded for any product of two bytes.
    #[inline(always)]
    fn divide_by_255(self, x: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            _mm256_mulhi_epu16(_mm256_add_epi16(x, _mm256_set1_epi16(128)), _mm256_set1_epi16(257))
        }
    }

    /// Byte number `BYTE` of each pixel, in both of that pixel's 16-bit lanes.
    #[inline(always)]
    fn spread<const BYTE: u32>(self, pixels: __m256i) -> __m256i {
        let pick = |pixel: u32| 0x8000_8000 | ((4 * pixel + BYTE) * 0x0001_0001);
        let picks = [pick(0), pick(1), pick(2), pick(3), pick(0), pick(1), pick(2), pick(3)];
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_shuffle_epi8(pixels, self.pack(picks)) }
    }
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
    fn scale(self, pixels: __m256i, factors: __m256i) -> __m256i {
        let factors = self.spread::<0>(factors);
        self.scale_bytes(pixels, factors, factors)
    }

    #[inline(always)]
    fn multiply(self, pixels: __m256i, tint: Pixel) -> __m256i {
        let (even, odd) = (tint & 0x00FF_00FF, tint >> 8 & 0x00FF_00FF);
        self.scale_bytes(pixels, self.splat(even), self.splat(odd))
    }

    #[inline(always)]
    fn over(self, source: __m256i, ground: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let rest = self.spread::<3>(_mm256_xor_si256(source, self.splat(u32::MAX)));
            _mm256_add_epi8(source, self.scale_bytes(ground, rest, rest))
        }
    }

    #[inline(always)]
    fn first(self, block: __m256i, count: usize) -> __m256i {
        let lanes = self.pack([0, 1, 2, 3, 4, 5, 6, 7]);
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(block, _mm256_cmpgt_epi32(self.splat(count as u32), lanes)) }
    }

    #[inline(always)]
    fn prefetch(self, pixels: &[Pixel], index: usize) {
        // SAFETY: a prefetch reads nothing and never faults, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(pixels.as_ptr().wrapping_add(index).cast()) }
    }
}
