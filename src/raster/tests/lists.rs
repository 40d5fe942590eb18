//! Drawing through a list, against drawing directly.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;

use super::strategies::Numbers;
use super::{ground, seeded};
use crate::raster::simd::Instructions;
use crate::raster::{Canvas, DrawList, PixelRect};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_list_gives_the_pixels_of_direct_calls_however_it_is_drawn(
        calls in vec(
            (prop_oneof![Numbers::Sane.drawing(), Numbers::Wild.drawing()], option::of(Numbers::Wild.pixel_rect())),
            0..12,
        ),
        clip in Numbers::Sane.pixel_rect(),
        rows in 1..70_u32,
    ) {
        let mut list = DrawList::new();
        for (drawing, clip) in &calls {
            list.clipped(clip.unwrap_or(PixelRect::ALL), |list| drawing.add_to(list));
        }
        for instructions in Instructions::all() {
            let drawn = |clip, draw: &dyn Fn(&mut Canvas)| {
                let mut canvas = Canvas { instructions, ..ground() };
                canvas.clipped(clip, |canvas| if !canvas.clip.is_empty() { draw(canvas) });
                canvas
            };
            let directly = |canvas: &mut Canvas| {
                for (drawing, clip) in &calls {
                    canvas.clipped(clip.unwrap_or(PixelRect::ALL), |canvas| drawing.draw(canvas));
                }
            };
            for clip in [PixelRect::ALL, clip] {
                let expected = drawn(clip, &directly);
                prop_assert_eq!(&drawn(clip, &|canvas| canvas.draw_list(&list)), &expected);
                prop_assert_eq!(&drawn(clip, &|canvas| canvas.draw_in_bands(&list, rows)), &expected);
            }
        }
    }
}
