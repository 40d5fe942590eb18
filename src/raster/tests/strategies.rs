//! Random drawings on, across and far outside the canvas.
//!
//! Every strategy is boxed. Nested unboxed, their types are slow to compile and their values take
//! megabytes of stack.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::drawing::{Drawing, Image, Look};
use super::{HEIGHT, WIDTH};
use crate::raster::{Angle, Color, Filter, Paint, PixelRect, Point, Rect};

#[derive(Clone, Copy)]
pub(super) enum Numbers {
    /// Numbers that are small enough for `f32` to place an edge within a small part of a pixel.
    Sane,
    /// Sane numbers, and the worst that their types hold.
    Wild,
}

impl Numbers {
    fn or_wild(self, sane: impl Strategy<Value = f32> + 'static) -> BoxedStrategy<f32> {
        let extremes =
            vec![f32::NAN, f32::INFINITY, f32::MAX, 1e30, 3e9, 1e7, 1e-30, f32::MIN_POSITIVE, 0.0];
        let wild = (select(extremes), select(vec![1.0, -1.0])).prop_map(|(size, sign)| size * sign);
        match self {
            Self::Sane => sane.boxed(),
            Self::Wild => prop_oneof![3 => sane, 1 => wild].boxed(),
        }
    }

    fn coordinate(self) -> BoxedStrategy<f32> {
        let halves = (-20..140).prop_map(|halves| halves as f32 / 2.0);
        self.or_wild(prop_oneof![4 => -15.0..70_f32, 3 => halves, 1 => -1000.0..1000_f32])
    }

    fn length(self, usual: f32) -> BoxedStrategy<f32> {
        let whole = (0.0..usual).prop_map(f32::round);
        self.or_wild(prop_oneof![4 => 0.0..usual, 3 => whole, 1 => -2.0..2_f32, 1 => 0.0..1000_f32])
    }

    fn point(self) -> BoxedStrategy<Point> {
        (self.coordinate(), self.coordinate(), select(vec![0.0, 85.0]))
            .prop_map(|(x, y, rightwards)| Point::new(x + rightwards, y))
            .boxed()
    }

    pub(super) fn rect(self) -> BoxedStrategy<Rect> {
        let fractional = (self.point(), self.length(90.0), self.length(60.0))
            .prop_map(|(at, width, height)| Rect::new(at.x, at.y, width, height));
        prop_oneof![3 => fractional, 1 => self.pixel_rect().prop_map(Rect::from)].boxed()
    }

    pub(super) fn pixel_rect(self) -> BoxedStrategy<PixelRect> {
        let (starts, lengths) = match self {
            Self::Sane => (vec![-900, 900], vec![0, 1000]),
            Self::Wild => (vec![i32::MIN, -1 << 30, i32::MAX], vec![0, 1 << 31, u32::MAX]),
        };
        let start = |size: u32| prop_oneof![8 => -20..size as i32, 1 => select(starts.clone())];
        let length = || prop_oneof![8 => 1..90_u32, 1 => 90..300_u32, 1 => select(lengths.clone())];
        (start(WIDTH), start(HEIGHT), length(), length())
            .prop_map(|(x, y, w, h)| PixelRect::new(x, y, w, h))
            .boxed()
    }

    fn paint(self) -> BoxedStrategy<Paint> {
        let gradient = (self.point(), self.point(), any::<bool>(), color(), color()).prop_map(
            |(from, to, vertical, start, end)| {
                let to = if vertical { Point::new(from.x, to.y) } else { to };
                Paint::Linear { from, to, start, end }
            },
        );
        prop_oneof![color().prop_map(Paint::Solid), gradient].boxed()
    }

    fn corners(self) -> BoxedStrategy<Vec<Point>> {
        // One corner in each quadrant and on each axis, in order, so that no edges cross.
        const SPOKES: [(f32, f32); 8] = [
            (1., 0.),
            (1., 0.6),
            (0., 1.),
            (-0.4, 1.),
            (-1., 0.),
            (-1., -1.),
            (0., -1.),
            (1., -0.2),
        ];
        let reach = prop_oneof![9 => 0.5..40_f32, 1 => 40.0..1000_f32];
        let star =
            (self.point(), vec(reach, 8), any::<bool>()).prop_map(|(hub, reaches, mirror)| {
                let spoke = |(x, y): (f32, f32)| Point::new(if mirror { -x } else { x }, y);
                SPOKES
                    .into_iter()
                    .zip(reaches)
                    .map(|(way, reach)| hub + spoke(way) * reach)
                    .collect()
            });
        match self {
            Self::Sane => prop_oneof![star, vec(self.point(), 3)].boxed(),
            Self::Wild => prop_oneof![star, vec(self.point(), 0..7)].boxed(),
        }
    }

    pub(super) fn shape(self) -> BoxedStrategy<Drawing> {
        let radius = || prop_oneof![1 => Just(0.0), 2 => self.length(25.0)];
        let line_end = prop_oneof![
            2 => self.point(),
            1 => self.coordinate().prop_map(|x| Point::new(x, 0.0)),
            1 => self.coordinate().prop_map(|y| Point::new(0.0, y)),
            1 => Just(Point::default()),
        ];
        prop_oneof![
            (self.rect(), radius(), self.paint()).prop_map(|(rect, radius, paint)| Drawing::Rect {
                rect,
                radius,
                paint
            }),
            (self.rect(), radius(), self.length(8.0), color()).prop_map(
                |(rect, radius, width, color)| Drawing::RectOutline { rect, radius, width, color }
            ),
            (self.point(), self.length(40.0), self.paint())
                .prop_map(|(center, radius, paint)| Drawing::Circle { center, radius, paint }),
            (self.point(), self.length(40.0), self.length(8.0), color()).prop_map(
                |(center, radius, width, color)| Drawing::Ring { center, radius, width, color }
            ),
            (self.corners(), self.paint())
                .prop_map(|(corners, paint)| Drawing::Polygon { corners, paint }),
            (self.point(), line_end, self.length(30.0), color()).prop_map(
                |(from, along, width, color)| Drawing::Line {
                    from,
                    to: from + along,
                    width,
                    color
                }
            ),
        ]
        .boxed()
    }

    /// Drawings on whole pixels, which have one right answer.
    pub(super) fn stamp(self) -> BoxedStrategy<Drawing> {
        let blit = (image(), self.pixel_rect(), any::<bool>(), look()).prop_map(
            |(image, place, own_size, look)| {
                let own = PixelRect { width: image.width, height: image.height, ..place };
                let target = if own_size { own } else { place };
                let filter = if look.is_smooth() { None } else { look.filter };
                Drawing::Blit { image, target, look: Look { filter, ..look } }
            },
        );
        let mask = (image(), self.pixel_rect(), color())
            .prop_map(|(image, at, color)| Drawing::Mask { image, x: at.x, y: at.y, color });
        prop_oneof![8 => blit, 2 => mask, 1 => color().prop_map(Drawing::Clear)].boxed()
    }

    /// Sprites that are rotated, or stretched smoothly.
    pub(super) fn sampled(self) -> BoxedStrategy<Drawing> {
        let quarters = (-4..8).prop_map(|quarters| quarters as f32 * 90.0);
        let degrees =
            self.or_wild(prop_oneof![6 => -400.0..400_f32, 2 => quarters, 1 => -0.01..0.01_f32]);
        let rotated = (image(), self.rect(), degrees.prop_map(Angle::degrees), look()).prop_map(
            |(image, target, angle, look)| Drawing::Rotated { image, target, angle, look },
        );
        let smooth = (image(), self.pixel_rect(), look()).prop_map(|(image, target, look)| {
            Drawing::Blit { image, target, look: Look { filter: Some(Filter::Smooth), ..look } }
        });
        prop_oneof![5 => rotated, 1 => smooth].boxed()
    }

    pub(super) fn drawing(self) -> BoxedStrategy<Drawing> {
        prop_oneof![3 => self.shape(), 1 => self.stamp(), 1 => self.sampled()].boxed()
    }
}

pub(super) fn look() -> BoxedStrategy<Look> {
    let tint = prop_oneof![Just((Color::WHITE, 255)), (color(), alpha())];
    let flips = prop_oneof![Just((false, false)), any::<(bool, bool)>()];
    let turns = prop_oneof![Just(0), any::<u8>()];
    let filter =
        select(vec![None, Some(Filter::Crisp), Some(Filter::Smooth), Some(Filter::Smooth)]);
    (tint, flips, turns, filter)
        .prop_map(|((tint, opacity), (flips_horizontally, flips_vertically), turns, filter)| Look {
            tint,
            opacity,
            flips_horizontally,
            flips_vertically,
            turns,
            filter,
        })
        .boxed()
}

fn alpha() -> BoxedStrategy<u8> {
    prop_oneof![5 => Just(255), 4 => any::<u8>(), 1 => Just(0)].boxed()
}

pub(super) fn color() -> BoxedStrategy<Color> {
    (any::<u32>(), alpha()).prop_map(|(hex, alpha)| Color::rgb(hex).with_alpha(alpha)).boxed()
}

/// Runs of clear, translucent and opaque pixels, some of them longer than the image.
pub(super) fn image() -> BoxedStrategy<Image> {
    let alpha = prop_oneof![2 => Just(255), 1 => Just(0), 1 => any::<u8>()];
    let runs = vec((alpha, 1..40_usize), 1..8);
    (1..50_u32, 1..12_u32, runs, any::<u32>())
        .prop_map(|(width, height, runs, seed)| {
            let alphas = runs.iter().flat_map(|&(alpha, length)| vec![alpha; length]).cycle();
            let color = |index: u32| Color::rgb(index.wrapping_mul(0x009E_3779).wrapping_add(seed));
            let colors =
                (0..width * height).zip(alphas).map(|(index, a)| color(index).with_alpha(a));
            Image { width, height, colors: colors.collect() }
        })
        .boxed()
}
