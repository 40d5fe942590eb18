//! Rounding, for every pair of bytes and every set of instructions.

use super::reference::{channels, over, product};
use crate::raster::color::scale_pixel;
use crate::raster::simd::{Instructions, Simd, with_simd};

fn check_rounding(simd: impl Simd) {
    for (a, b) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
        let pixel = u32::from_be_bytes([a, 255 - a, a ^ 0x55, a.rotate_left(3)]);
        let ink = u32::from_be_bytes([b, b, b / 2, 0]);
        let check = |block, expected| {
            assert_eq!(simd.unpack(block).map(channels), [expected; 8], "{a} and {b}");
        };
        assert_eq!(channels(scale_pixel(pixel, b)), product(channels(pixel), [b.into(); 4]));
        let block = simd.splat(pixel);
        check(simd.scale(block, simd.splat(b.into())), product(channels(pixel), [b.into(); 4]));
        check(simd.multiply(block, ink), product(channels(pixel), channels(ink)));
        check(simd.over(simd.splat(ink), block), over(channels(ink), channels(pixel)));
        check(simd.color_over(ink, block), over(channels(ink), channels(pixel)));

        let opaque = u32::from_be_bytes([255, 255, a, 0]);
        let covering = channels(opaque).map(|channel| channel * f64::from(b) / 255.0);
        check(
            simd.mix(simd.splat(opaque), block, simd.splat(b.into())),
            over(covering, channels(pixel)),
        );
    }
}

#[test]
fn every_product_and_blend_is_correctly_rounded() {
    for instructions in Instructions::all() {
        with_simd!(instructions, |simd| check_rounding(simd));
    }
}
