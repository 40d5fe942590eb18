//! What holds for every drawing, whatever its numbers.

use proptest::prelude::*;

use super::strategies::{Numbers, image, look};
use super::{contains, ground, positions, seeded};
use crate::raster::simd::Instructions;
use crate::raster::{Canvas, PixelRect};

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn nested_clips_only_choose_which_pixels_are_drawn(
        drawing in prop_oneof![Numbers::Sane.drawing(), Numbers::Wild.drawing()],
        outer in Numbers::Wild.pixel_rect(),
        inner in Numbers::Wild.pixel_rect(),
    ) {
        let before = ground();
        let unclipped = drawing.onto(before.clone());
        let mut clipped = before.clone();
        clipped.clipped(outer, |canvas| canvas.clipped(inner, |canvas| drawing.draw(canvas)));
        for (index, (x, y)) in positions().enumerate() {
            let inside = contains(outer, x, y) && contains(inner, x, y);
            let expected = if inside { &unclipped } else { &before };
            prop_assert_eq!(clipped.pixels()[index], expected.pixels()[index], "at {}, {}", x, y);
        }
    }

    #[test]
    fn drawing_in_cells_equals_drawing_at_once(
        drawing in prop_oneof![Numbers::Sane.drawing(), Numbers::Wild.drawing()],
        (width, height) in (5..40_u32, 9..40_u32),
    ) {
        let mut in_cells = ground();
        let at_once = drawing.onto(in_cells.clone());
        for (x, y) in positions().filter(|(x, y)| x % width as i32 == 0 && y % height as i32 == 0) {
            let cell = PixelRect::new(x, y, width, height);
            in_cells.clipped(cell, |canvas| drawing.draw(canvas));
        }
        prop_assert_eq!(in_cells, at_once);
    }

    #[test]
    fn all_instructions_give_the_portable_pixels(
        drawing in prop_oneof![Numbers::Sane.drawing(), Numbers::Wild.drawing()],
    ) {
        let with = |instructions| drawing.onto(Canvas { instructions, ..ground() });
        for instructions in Instructions::all().skip(1) {
            prop_assert_eq!(with(instructions), with(Instructions::Portable), "{:?}", instructions);
        }
    }

    #[test]
    fn a_stretch_does_not_depend_on_the_one_before(
        images in [image(), image()],
        looks in [look(), look()],
        target in Numbers::Sane.pixel_rect(),
    ) {
        let mut used = ground();
        for (image, look) in images.iter().flat_map(|image| looks.map(|look| (image, look))) {
            let mut fresh = Canvas { scratch: Default::default(), ..used.clone() };
            for canvas in [&mut used, &mut fresh] {
                canvas.blit(&image.sprite(), target, look.style());
            }
            prop_assert_eq!(&used, &fresh);
        }
    }

    #[test]
    fn pixels_stay_premultiplied(drawing in Numbers::Wild.drawing()) {
        for pixel in drawing.onto(ground()).pixels() {
            let [alpha, colors @ ..] = pixel.to_be_bytes();
            prop_assert!(colors.iter().all(|&color| color <= alpha), "{pixel:08X}");
        }
    }

    #[test]
    fn the_smallest_canvases_show_the_corner_of_a_large_one(
        drawing in Numbers::Wild.drawing(),
        (width, height) in (0..3_u32, 0..3_u32),
    ) {
        let large = drawing.onto(Canvas::new(40, 3));
        let rows = large.pixels().chunks(40).take(height as usize);
        let corner: Vec<u32> = rows.flat_map(|row| &row[..width as usize]).copied().collect();
        let small = drawing.onto(Canvas::new(width, height));
        prop_assert_eq!(small.pixels(), corner);
    }
}
