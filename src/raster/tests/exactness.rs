//! Drawings against the per-pixel reference.

use proptest::prelude::*;

use super::drawing::Drawing;
use super::strategies::{Numbers, color};
use super::{HEIGHT, WIDTH, ground, positions, reference, seeded};
use crate::raster::{Canvas, Color, Paint, PixelRect, Point, Rect, Sprite};

fn check(drawing: &Drawing, tolerance: f64) -> Result<(), TestCaseError> {
    let expected = reference::draw(drawing, ground().pixels());
    let canvas = drawing.onto(ground());
    for ((at, &pixel), expected) in positions().zip(canvas.pixels()).zip(expected) {
        let drawn = reference::channels(pixel);
        let close = drawn.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
        prop_assert!(close, "the pixel at {at:?} is {drawn:?} and not {expected:?}");
    }
    Ok(())
}

/// How far a shape may be from the reference, out of 255.
fn tolerance(shape: &Drawing) -> f64 {
    const ROUNDING: f64 = 2.0;
    // An arc is taken as straight within each pixel, so tight ones are less exact.
    let arc = |radius: f32| match radius {
        ..=0.0 => 0.0,
        ..1.0 => 128.0,
        _ => 20.0 / f64::from(radius),
    };
    let limited = |rect: Rect, radius: f32| radius.min(rect.width.min(rect.height) / 2.0);
    let outline = |radius: f32, width: f32| arc(radius) + arc(radius - width);
    ROUNDING
        + match *shape {
            Drawing::Rect { rect, radius, .. } => arc(limited(rect, radius)),
            Drawing::RectOutline { rect, radius, width, .. } => {
                outline(limited(rect, radius), width)
            }
            Drawing::Circle { radius, .. } => arc(radius),
            Drawing::Ring { radius, width, .. } => outline(radius, width),
            _ => 0.0,
        }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn shapes_match_the_reference(shape in Numbers::Sane.shape()) {
        check(&shape, tolerance(&shape))?;
    }

    #[test]
    fn sprites_masks_and_clears_match_the_reference_exactly(stamp in Numbers::Wild.stamp()) {
        check(&stamp, 0.0)?;
    }

    #[test]
    fn rectangles_on_whole_pixels_match_the_reference_exactly(
        rect in Numbers::Sane.pixel_rect().prop_map(Rect::from),
        width in 0..5_u8,
        color in color(),
    ) {
        check(&Drawing::Rect { rect, radius: 0.0, paint: color.into() }, 0.0)?;
        check(&Drawing::RectOutline { rect, radius: 0.0, width: width.into(), color }, 0.0)?;
    }

    #[test]
    fn circles_from_radius_5_are_within_4_of_the_exact_area(
        radius in prop_oneof![3 => 5.0..5.5_f32, 2 => 5.0..40_f32, 1 => 40.0..2000_f32],
        (left, y) in (10.0..11_f32, 20.0..21_f32),
    ) {
        check_circle(Point::new(left + radius, y), radius)?;
    }
}

#[test]
fn circles_that_graze_a_row_are_within_4_of_the_exact_area() -> Result<(), TestCaseError> {
    (0..16_u8)
        .try_for_each(|step| check_circle(Point::new(20.5, 20.0 + f32::from(step) / 16.0), 5.0))
}

fn check_circle(center: Point, radius: f32) -> Result<(), TestCaseError> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    canvas.fill_circle(center, radius, Color::WHITE);
    for (pixel, area) in canvas.pixels().iter().zip(reference::circle_areas(center, radius)) {
        let error = (f64::from(pixel & 255) - area * 255.0).abs();
        prop_assert!(error <= 4.0, "off by {error}");
    }
    Ok(())
}

#[test]
fn shapes_far_larger_than_the_canvas_cover_it() {
    let (far, paint) = (1e30, Paint::Solid(Color::WHITE));
    let corners = vec![Point::new(-far, -far), Point::new(far, -far), Point::new(0.0, far)];
    let (from, to) = (Point::new(-1e9, 0.0), Point::new(1e9, 0.0));
    for drawing in [
        Drawing::Rect { rect: Rect::new(-far, -far, 2.0 * far, 2.0 * far), radius: 9.0, paint },
        Drawing::Rect { rect: Rect::new(0.0, 0.0, f32::INFINITY, far), radius: 0.0, paint },
        Drawing::Circle { center: Point::new(5.0, 5.0), radius: far, paint },
        Drawing::Polygon { corners, paint },
        Drawing::Line { from, to, width: 1000.0, color: Color::WHITE },
    ] {
        let canvas = drawing.onto(ground());
        assert!(canvas.pixels().iter().all(|&pixel| pixel == 0xFFFF_FFFF), "{drawing:?}");
    }
}

#[test]
fn a_polygon_that_crosses_itself_is_filled_wherever_it_winds() {
    let star = [(20., 0.), (32., 38.), (0., 14.), (40., 14.), (8., 38.)];
    let mut canvas = Canvas::new(40, 40);
    canvas.fill_polygon(&star.map(|(x, y)| Point::new(x, y)), Color::WHITE);
    assert_eq!(canvas.pixels()[20 * 40 + 20], 0xFFFF_FFFF);
    assert_eq!(canvas.pixels()[36 * 40 + 20], 0xFF00_0000);
}

#[test]
fn resizing_gives_a_black_canvas_even_inside_a_clip() {
    let mut canvas = ground();
    canvas.clipped(PixelRect::new(1, 1, 50, 30), |canvas| canvas.resize(3, 2));
    assert_eq!((canvas.width(), canvas.height(), canvas.pixels()), (3, 2, &[0xFF00_0000; 6][..]));
    canvas.clear(Color::WHITE);
    assert_eq!(canvas.pixels(), [0xFFFF_FFFF; 6]);

    canvas.clipped(PixelRect::new(0, 0, 1, 1), |canvas| canvas.resize(4, 3));
    canvas.clear(Color::WHITE);
    assert_eq!(canvas.pixels(), [0xFFFF_FFFF; 12]);
}

#[test]
fn a_sprite_needs_four_bytes_for_each_pixel() {
    assert!(Sprite::from_rgba(2, 3, &[0; 24]).is_some_and(|s| (s.width(), s.height()) == (2, 3)));
    for (width, height, bytes) in [(2, 3, 20), (2, 3, 25), (0, 3, 0), (2, 0, 0), (1 << 31, 2, 0)] {
        assert!(Sprite::from_rgba(width, height, &vec![0; bytes]).is_none());
    }
}
