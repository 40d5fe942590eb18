//! Blends over whole regions in AVX-512, sixteen pixels at a time. The edges of shapes gain nothing
//! from so wide a block, and stay with AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::color::Pixel;
use super::region::Region;
use super::simd::{ImageRows, WideBlend};

/// The number of pixels in an AVX-512 register.
const WIDE_LANES: usize = 16;

/// Proof that the processor has AVX-512: only [`Avx512::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
        has_all.then_some(Self(()))
    }

    /// Whether the processor keeps its full clock rate while it runs AVX-512. Early ones slow down,
    /// and are recognised by their lack of the VBMI2 extension.
    pub(super) fn is_fast(&self) -> bool {
        is_x86_feature_detected!("avx512vbmi2")
    }

    /// Blends every pixel of a region.
    #[inline(always)]
    pub(super) fn blend(self, region: &mut Region, blend: WideBlend) {
        // SAFETY: `self` proves the features.
        unsafe { blend_region(region, blend) }
    }
}

#[target_feature(enable = "avx512bw,avx512vl")]
fn blend_region(region: &mut Region, blend: WideBlend) {
    let width = region.width();
    let stride = region.stride();
    let ragged_start = width - width % WIDE_LANES;
    let splat = |pixel: Pixel| _mm512_set1_epi32(pixel as i32);
    // Replaces each block with `$new`, which is made of the block and of the same part of the row
    // `$source`. It is a macro because a closure that is called twice would not be inlined.
    macro_rules! each_block {
        (|$y:pat_param| $source:expr, |$background:pat_param, $part:pat_param| $new:expr) => {
            for ($y, row) in region.exact_rows().enumerate() {
                let source = &$source[..width];
                prefetch_row(row, 4 * stride);
                let (blocks, _) = row.as_chunks_mut::<WIDE_LANES>();
                let (parts, _) = source.as_chunks::<WIDE_LANES>();
                for (pixels, $part) in blocks.iter_mut().zip(parts) {
                    let $background = load(pixels);
                    store($new, pixels);
                }
                if ragged_start < width {
                    let $background = load(&row[ragged_start..]);
                    let $part = &source[ragged_start..];
                    store($new, &mut row[ragged_start..]);
                }
            }
        };
    }
    let no_source = &[(); usize::MAX];
    match blend {
        WideBlend::Color(color) => {
            each_block!(|_| no_source, |background, _| over(splat(color), background))
        }
        WideBlend::Sprite(sprite) => {
            each_block!(|y| row_of(sprite, y), |background, part| over(load(part), background))
        }
        WideBlend::Mask(mask, color) => each_block!(|y| row_of(mask, y), |background, part| {
            mix(splat(color), background, widen(part))
        }),
    }
}

/// The rest of an image, from the start of row `y` on.
#[inline(always)]
fn row_of<T>(image: ImageRows<'_, T>, y: usize) -> &[T] {
    &image.values[y * image.stride..]
}

/// Prefetches both ends of the row that starts `ahead` pixels after the start of `row`.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn prefetch_row(row: &[Pixel], ahead: usize) {
    let fetch = |x: usize| _mm_prefetch::<_MM_HINT_T0>(row.as_ptr().wrapping_add(ahead + x).cast());
    fetch(0);
    if row.len() > 2 * WIDE_LANES {
        for line in 1..4 {
            fetch(line * WIDE_LANES);
        }
    }
    fetch(row.len() - 1);
}

/// A mask whose lowest `values.len()` bits are set, or all sixteen for a longer slice.
#[inline(always)]
fn lane_mask<T>(values: &[T]) -> u16 {
    ((1_u32 << values.len().min(WIDE_LANES)) - 1) as u16
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn load(pixels: &[Pixel]) -> __m512i {
    // SAFETY: only the lanes that the slice has are read.
    unsafe { _mm512_maskz_loadu_epi32(lane_mask(pixels), pixels.as_ptr().cast()) }
}

/// Puts each of up to sixteen bytes in a lane of its own.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn widen(bytes: &[u8]) -> __m512i {
    // SAFETY: only the lanes that the slice has are read.
    _mm512_cvtepu8_epi32(unsafe { _mm_maskz_loadu_epi8(lane_mask(bytes), bytes.as_ptr().cast()) })
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn store(block: __m512i, pixels: &mut [Pixel]) {
    // SAFETY: only the lanes that the slice has are written.
    unsafe { _mm512_mask_storeu_epi32(pixels.as_mut_ptr().cast(), lane_mask(pixels), block) }
}

/// Rearranges the bytes within each pixel. Byte `i` of `picks` says which of the pixel's bytes (0
/// is the lowest) becomes its byte `i`, or is 0x80 to make that byte 0.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn rearrange(pixels: __m512i, picks: u32) -> __m512i {
    let pixel_offsets = _mm512_set4_epi32(0x0C0C_0C0C, 0x0808_0808, 0x0404_0404, 0);
    let picks = _mm512_add_epi32(_mm512_set1_epi32(picks as i32), pixel_offsets);
    _mm512_shuffle_epi8(pixels, picks)
}

/// Divides each 16-bit lane by 255. `(x + 128) * 257 >> 16` is correctly rounded for any product of
/// two bytes.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn divide_by_255(x: __m512i) -> __m512i {
    _mm512_mulhi_epu16(_mm512_add_epi16(x, _mm512_set1_epi16(128)), _mm512_set1_epi16(257))
}

/// Splits a block into its even and its odd bytes, each in 16-bit lanes.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn split(bytes: __m512i) -> (__m512i, __m512i) {
    (_mm512_and_si512(bytes, _mm512_set1_epi16(255)), _mm512_srli_epi16::<8>(bytes))
}

/// Puts together the even and the odd bytes that [`split`] took apart.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn join(even: __m512i, odd: __m512i) -> __m512i {
    _mm512_mask_shuffle_epi8(
        even,
        0xAAAA_AAAA_AAAA_AAAA,
        odd,
        _mm512_set4_epi32(0x0E0E_0C0C, 0x0A0A_0808, 0x0606_0404, 0x0202_0000),
    )
}

/// Lays `source` over `background`.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn over(source: __m512i, background: __m512i) -> __m512i {
    let rest = rearrange(_mm512_xor_si512(source, _mm512_set1_epi8(-1)), 0x8003_8003);
    let scale = |channels| divide_by_255(_mm512_mullo_epi16(channels, rest));
    let (even, odd) = split(background);
    _mm512_add_epi8(source, join(scale(even), scale(odd)))
}

/// Blends each pixel of `background` towards `color` by `a` / 255, where `a` is the low byte of the
/// same lane of `amounts`.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn mix(color: __m512i, background: __m512i, amounts: __m512i) -> __m512i {
    let amounts = rearrange(amounts, 0x8000_8000);
    let rests = _mm512_xor_si512(amounts, _mm512_set1_epi16(255));
    let weigh = |color, background| {
        divide_by_255(_mm512_add_epi16(
            _mm512_mullo_epi16(color, amounts),
            _mm512_mullo_epi16(background, rests),
        ))
    };
    let (even_color, odd_color) = split(color);
    let (even_background, odd_background) = split(background);
    join(weigh(even_color, even_background), weigh(odd_color, odd_background))
}
