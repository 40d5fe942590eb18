//! Rotated and smooth blits, against the per-pixel reference and against upright blits.

use proptest::prelude::*;

use super::drawing::{Drawing, Look};
use super::strategies::{Numbers, image, look};
use super::{HEIGHT, WIDTH, ground, positions, reference, seeded};
use crate::raster::simd::Instructions;
use crate::raster::{Angle, BlitStyle, Canvas, Color, PixelRect, Point, Rect, Sprite};

/// How far a smooth sprite may be from the reference, out of 255. Its two weights, its coverage and
/// each product of channels are rounded to bytes.
const SMOOTH_TOLERANCE: f64 = 3.0;

/// Whether nearest neighbour may take either of two colours for a pixel, because its centre is so
/// close to a line between the sprite's pixels.
fn is_tie(drawing: &Drawing, at: (i32, i32)) -> bool {
    let Drawing::Rotated { ref image, target, angle, look } = *drawing else { return false };
    let is_on_line = |position: f64, length: f32, count: u32| {
        let spacing = f64::from(length) / f64::from(count);
        let line = (position / spacing).round().clamp(0.0, count.into());
        (position - line * spacing).abs() < 0.004
    };
    let is_sideways = look.turns % 2 == 1;
    let (columns, rows) =
        if is_sideways { (image.height, image.width) } else { (image.width, image.height) };
    let (x, y) = reference::unrotated(target, angle, at);
    is_on_line(x, target.width, columns) || is_on_line(y, target.height, rows)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn rotated_and_smooth_sprites_match_the_reference(drawing in Numbers::Sane.sampled()) {
        let is_nearest = matches!(drawing, Drawing::Rotated { look, .. } if !look.is_smooth());
        let tolerance = if is_nearest { 0.0 } else { SMOOTH_TOLERANCE };
        let expected = reference::draw(&drawing, ground().pixels());
        for instructions in Instructions::all() {
            let canvas = drawing.onto(Canvas { instructions, ..ground() });
            for ((at, &pixel), expected) in positions().zip(canvas.pixels()).zip(&expected) {
                let drawn = reference::channels(pixel);
                let is_close = drawn.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
                prop_assert!(
                    is_close || (is_nearest && is_tie(&drawing, at)),
                    "with {instructions:?}, the pixel at {at:?} is {drawn:?} and not {expected:?}"
                );
            }
        }
    }

    #[test]
    fn right_angles_on_whole_pixels_equal_quarter_turns(
        image in image(),
        place in Numbers::Sane.pixel_rect(),
        quarters in -8..8_i32,
        look in look(),
    ) {
        let mut target = Rect::from(place);
        if quarters % 2 != 0 {
            target = Rect::around(target.center(), target.height, target.width);
        }
        let angle = Angle::degrees(quarters as f32 * 90.0);
        let rotated = Drawing::Rotated { image: image.clone(), target, angle, look };
        let turns = look.turns % 4 + quarters.rem_euclid(4) as u8;
        let turned = Drawing::Blit { image, target: place, look: Look { turns, ..look } };
        prop_assert_eq!(rotated.onto(ground()), turned.onto(ground()));
    }

    #[test]
    fn pixel_art_between_pixels_keeps_every_row_and_column(
        image in image(),
        zoom in 1..4_u32,
        look in look(),
    ) {
        let style = look.style().pixel_art();
        let turned = image.oriented(look);
        let place = PixelRect::new(3, 2, turned.width * zoom, turned.height * zoom);
        let mut on_pixels = ground();
        on_pixels.blit(&image.sprite(), place, style);
        let mut between = ground();
        between.blit_rotated(&image.sprite(), Rect::from(place).shifted(0.5, 0.5), Angle::ZERO, style);
        prop_assert_eq!(between, on_pixels);
    }

    #[test]
    fn the_inside_of_a_smooth_sprite_of_one_colour_keeps_that_colour(
        (width, height) in (1..300_u32, 1..9_u32),
        degrees in 0.0..360_f32,
        [r, g, b] in any::<[u8; 3]>(),
    ) {
        let rgba = [r, g, b, 255].repeat((width * height) as usize);
        let sprite = Sprite::from_rgba(width, height, &rgba).unwrap();
        let target = Rect::around(Point::new(70.3, 20.6), 150.0, 150.0);
        let mut drawn = ground();
        drawn.blit_rotated(&sprite, target, Angle::degrees(degrees), BlitStyle::PLAIN.smooth());
        let mut expected = Canvas::new(WIDTH, HEIGHT);
        expected.clear(Color { r, g, b, a: 255 });
        prop_assert_eq!(drawn, expected);
    }
}
