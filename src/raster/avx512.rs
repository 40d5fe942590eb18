//! The loops over whole rows, sixteen pixels at a time. Shapes' edges gain nothing from so wide a
//! block, and stay with AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::pixel::Pixel;
use super::wide::Rows;
use super::window::Window;

const WIDE: usize = 16;

/// Proof that the processor has AVX-512: only [`Avx512::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
        has_all.then_some(Self(()))
    }

    /// The early processors, which lack VBMI2, slow their clock for wide instructions.
    pub(super) fn is_fast(&self) -> bool {
        is_x86_feature_detected!("avx512vbmi2")
    }

    /// Changes every pixel of a window.
    #[inline(always)]
    pub(super) fn draw(self, window: &mut Window, rows: Rows) {
        // SAFETY: `self` proves the features.
        unsafe { draw(window, rows) }
    }
}

#[target_feature(enable = "avx512bw,avx512vl")]
fn draw(window: &mut Window, rows: Rows) {
    let (width, stride) = (window.width(), window.stride());
    let (whole, splat) = (width - width % WIDE, |pixel: Pixel| _mm512_set1_epi32(pixel as i32));
    // A macro, because a closure that is called twice would not be inlined.
    macro_rules! each_block {
        (|$y:pat_param| $source:expr, |$ground:pat_param, $part:pat_param| $new:expr) => {
            for ($y, row) in window.each_row_mut().enumerate() {
                let source = &$source[..width];
                prefetch_row(row, 4 * stride);
                let blocks = row.as_chunks_mut::<WIDE>().0.iter_mut();
                for (pixels, $part) in blocks.zip(source.as_chunks::<WIDE>().0) {
                    let $ground = load(pixels);
                    store($new, pixels);
                }
                if whole < width {
                    let ($ground, $part) = (load(&row[whole..]), &source[whole..]);
                    store($new, &mut row[whole..]);
                }
            }
        };
    }
    let no_source = &[(); usize::MAX];
    match rows {
        Rows::Paint(color) => each_block!(|_| no_source, |ground, _| over(splat(color), ground)),
        Rows::Overlay(sprite) => {
            each_block!(|y| sprite.row(y), |ground, part| over(load(part), ground))
        }
        Rows::Cover(mask, color) => {
            each_block!(|y| mask.row(y), |ground, part| mix(splat(color), ground, widen(part)))
        }
    }
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn prefetch_row(row: &[Pixel], ahead: usize) {
    let fetch = |x: usize| _mm_prefetch::<_MM_HINT_T0>(row.as_ptr().wrapping_add(ahead + x).cast());
    fetch(0);
    if row.len() > 2 * WIDE {
        (1..4).for_each(|line| fetch(line * WIDE));
    }
    fetch(row.len() - 1);
}

/// One bit for each of the first sixteen values that there are.
#[inline(always)]
fn lanes<T>(values: &[T]) -> u16 {
    ((1_u32 << values.len().min(WIDE)) - 1) as u16
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn load(pixels: &[Pixel]) -> __m512i {
    // SAFETY: only the lanes that the slice has are read.
    unsafe { _mm512_maskz_loadu_epi32(lanes(pixels), pixels.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn widen(bytes: &[u8]) -> __m512i {
    // SAFETY: as for `load`.
    _mm512_cvtepu8_epi32(unsafe { _mm_maskz_loadu_epi8(lanes(bytes), bytes.as_ptr().cast()) })
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn store(block: __m512i, pixels: &mut [Pixel]) {
    // SAFETY: only the lanes that the slice has are written.
    unsafe { _mm512_mask_storeu_epi32(pixels.as_mut_ptr().cast(), lanes(pixels), block) }
}

/// Each byte of `picks` numbers the byte of the same pixel to take, or is 0x80 for 0.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn rearrange(pixels: __m512i, picks: u32) -> __m512i {
    let [a, b, c, d] = [0, 1, 2, 3].map(|pixel| (picks + pixel * 0x0404_0404) as i32);
    _mm512_shuffle_epi8(pixels, _mm512_set4_epi32(d, c, b, a))
}

/// `(x + 128) * 257 >> 16`, which is `x / 255` correctly rounded for any product of two bytes.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn divide_by_255(x: __m512i) -> __m512i {
    _mm512_mulhi_epu16(_mm512_add_epi16(x, _mm512_set1_epi16(128)), _mm512_set1_epi16(257))
}

/// The even and the odd bytes, each in 16-bit lanes.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn split(bytes: __m512i) -> (__m512i, __m512i) {
    (_mm512_and_si512(bytes, _mm512_set1_epi16(255)), _mm512_srli_epi16::<8>(bytes))
}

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

#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn over(source: __m512i, ground: __m512i) -> __m512i {
    let rest = rearrange(_mm512_xor_si512(source, _mm512_set1_epi8(-1)), 0x8003_8003);
    let ((even, odd), scale) = (split(ground), |it| divide_by_255(_mm512_mullo_epi16(it, rest)));
    _mm512_add_epi8(source, join(scale(even), scale(odd)))
}

/// Each pixel of `ground` moved towards `color` by the low byte of its own amount.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
fn mix(color: __m512i, ground: __m512i, amounts: __m512i) -> __m512i {
    let amounts = rearrange(amounts, 0x8000_8000);
    let rests = _mm512_xor_si512(amounts, _mm512_set1_epi16(255));
    let weigh = |color, ground| {
        divide_by_255(_mm512_add_epi16(
            _mm512_mullo_epi16(color, amounts),
            _mm512_mullo_epi16(ground, rests),
        ))
    };
    let (color, ground) = (split(color), split(ground));
    join(weigh(color.0, ground.0), weigh(color.1, ground.1))
}
