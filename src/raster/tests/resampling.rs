//! Scaling sprites ahead of time.

use proptest::prelude::*;

use super::drawing::Image;
use super::reference::{Channels, channels, premultiplied};
use super::seeded;
use super::strategies::{Numbers, color, image};
use crate::raster::{Color, Filter, Rect, Sprite};

fn pixels(sprite: &Sprite) -> Vec<Channels> {
    let count = (sprite.width() * sprite.height()) as usize;
    sprite.starting_at_row(0)[..count].iter().copied().map(channels).collect()
}

fn whole(image: &Image) -> Rect {
    Rect::new(0.0, 0.0, image.width as f32, image.height as f32)
}

fn filter() -> impl Strategy<Value = Filter> {
    prop_oneof![Just(Filter::Crisp), Just(Filter::Smooth)]
}

/// The share that source pixel `old` of `before` has in pixel `new` of `after`, along one axis.
fn share(old: u32, before: u32, new: u32, after: u32, filter: Filter) -> f64 {
    let [old, before, new, after] = [old, before, new, after].map(f64::from);
    let (step, center) = (before / after, (new + 0.5) * before / after);
    match filter {
        _ if step > 1.0 => {
            ((old + 1.0).min((new + 1.0) * step) - old.max(new * step)).max(0.0) / step
        }
        Filter::Crisp => (center.floor() == old).into(),
        Filter::Smooth => (1.0 - (center.clamp(0.5, before - 0.5) - 0.5 - old).abs()).max(0.0),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_axis_is_averaged_or_enlarged(
        image in image(),
        (width, height) in (1..70_u32, 1..16_u32),
        filter in filter(),
    ) {
        let resampled = image.sprite().resampled(whole(&image), width, height, filter);
        prop_assert_eq!((resampled.width(), resampled.height()), (width, height));
        for (index, drawn) in (0..).zip(pixels(&resampled)) {
            let mut expected = [0.0; 4];
            for (old, &color) in (0..).zip(&image.colors) {
                let weight = share(old % image.width, image.width, index % width, width, filter)
                    * share(old / image.width, image.height, index / width, height, filter);
                if weight > 0.0 {
                    let color = premultiplied(color);
                    expected = std::array::from_fn(|c| expected[c] + color[c] * weight);
                }
            }
            let close = drawn.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.6);
            prop_assert!(close, "pixel {index} is {drawn:?} and not {expected:?}");
        }
    }

    #[test]
    fn whole_pixels_at_their_own_size_are_copied(
        image in image(),
        (left, top) in (0..3_u32, 0..3_u32),
        filter in filter(),
    ) {
        let (left, top) = (left % image.width, top % image.height);
        let (width, height) = (image.width - left, image.height - top);
        let part = Rect::new(left as f32, top as f32, width as f32, height as f32);
        let expected: Vec<Channels> = (0..width * height)
            .map(|index| premultiplied(image.at(left + index % width, top + index / width)))
            .collect();
        prop_assert_eq!(pixels(&image.sprite().resampled(part, width, height, filter)), expected);
    }

    #[test]
    fn a_flat_colour_is_kept_from_any_source_rectangle(
        color in color(),
        source in Numbers::Wild.rect(),
        (width, height) in (0..40_u32, 0..40_u32),
        filter in filter(),
    ) {
        let image = Image { width: 61, height: 47, colors: vec![color; 61 * 47] };
        let expected = vec![premultiplied(color); (width.max(1) * height.max(1)) as usize];
        prop_assert_eq!(pixels(&image.sprite().resampled(source, width, height, filter)), expected);
    }
}

#[test]
fn enlarging_a_part_takes_nothing_from_its_neighbours() {
    let image =
        Image { width: 3, height: 1, colors: vec![Color::BLACK, Color::WHITE, Color::BLACK] };
    let middle = image.sprite().resampled(Rect::new(1.0, 0.0, 1.0, 1.0), 5, 1, Filter::Smooth);
    assert_eq!(pixels(&middle), [[255.0; 4]; 5]);
}
