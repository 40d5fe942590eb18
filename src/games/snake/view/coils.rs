//! The snake's body, drawn in shapes along its spine.

use super::spine::{Spine, Stretch};
use super::vector;
use crate::graphics::scene::Scene;
use crate::raster::{Color, Point, Rect};

/// Widths, in cells.
const GIRTH: f32 = 0.8;
pub(super) const RIM: f32 = 0.07;
/// Lengths, in cells: of the tapering tail, and of the front part, which is shaded and spotted.
/// The rest is plain and stands still, so that a long snake is cheap to draw.
const TAPER: f32 = 3.5;
const FRONT: usize = 64;

/// The snake's colours at its head and far behind it.
#[derive(Clone, Copy)]
pub(crate) struct Hide {
    pub(crate) front: Color,
    pub(crate) back: Color,
}

impl Hide {
    pub(super) fn mix(self, other: Self, amount: f32) -> Self {
        Self { front: self.front.mix(other.front, amount), back: self.back.mix(other.back, amount) }
    }

    fn color(self, segment: usize) -> Color {
        self.front.mix(self.back, segment as f32 / FRONT as f32)
    }
}

pub(super) fn rim_color(color: Color) -> Color {
    color.mix(Color::rgb(0x042A3A), 0.52)
}

/// One coat of paint: the rim, or the skin inside it.
#[derive(Clone, Copy)]
struct Coat {
    inset: f32,
    shade: fn(Color) -> Color,
    slices: usize,
}

/// `slices` is how many short lines make up one cell at either end.
pub(super) fn draw(scene: &mut Scene, spine: &Spine, hide: Hide, slices: usize) {
    paint(scene, spine, hide, Coat { inset: 0.0, shade: rim_color, slices });
    paint(scene, spine, hide, Coat { inset: RIM, shade: |color| color, slices });
}

/// The share of its full width that the body has at a place.
pub(super) fn fullness(spine: &Spine, place: f32) -> f32 {
    let thinning = (1.0 - (spine.tail - place) / TAPER.min(spine.tail - spine.head)).max(0.0);
    1.0 - 0.68 * thinning * thinning
}

fn paint(scene: &mut Scene, spine: &Spine, hide: Hide, coat: Coat) {
    let board = spine.board;
    // A whole number of pixels from the cell's edge, so that bends meet straights exactly.
    let margin = ((0.5 - GIRTH / 2.0 + coat.inset) * board.cell / board.pixel).round();
    let width = board.cell - 2.0 * margin * board.pixel;
    let color = |index| (coat.shade)(hide.color(index));
    let whole = spine.head.ceil() as usize..(spine.tail - TAPER).max(0.0) as usize;

    let mut end = spine.tail as usize + 1;
    while let Some(index) = end.checked_sub(1) {
        let stretch = spine.stretch(index);
        end = index;
        if !whole.contains(&index) {
            let narrowing = |place| (1.0 - fullness(spine, place)) * GIRTH * board.cell;
            draw_slices(
                scene,
                spine,
                (index, coat.slices),
                |place| width - narrowing(place),
                color(index),
            );
        } else if stretch.is_straight() {
            while end > FRONT && continues(stretch, spine.stretch(end - 1), index + 1 - end, spine)
            {
                end -= 1;
            }
            let run = straight(stretch, spine.stretch(end).center, board.cell, width);
            scene.fill(run, color(index));
        } else {
            scene.clipped(board.square(stretch.center, 1.0), |scene| {
                scene.ring(stretch.pivot(), (board.cell + width) / 2.0, width, color(index));
            });
        }
    }
}

/// Whether `next` lies straight ahead of `first` by so many cells, and not round an edge or a warp.
fn continues(first: Stretch, next: Stretch, cells: usize, spine: &Spine) -> bool {
    let expected = first.center + vector(first.exit) * (cells as f32 * spine.board.cell);
    next.is_straight() && spine.board.square(expected, 1.0).contains(next.center)
}

/// The band from the cell of `first` to the one around `last`.
fn straight(first: Stretch, last: Point, cell: f32, width: f32) -> Rect {
    let (span, middle) = (last - first.center, (last + first.center) * 0.5);
    match first.exit.step() {
        (_, 0) => Rect::around(middle, span.x.abs() + cell, width),
        _ => Rect::around(middle, width, span.y.abs() + cell),
    }
}

/// The part of one cell's stretch that lies between the head and the tail's tip.
fn draw_slices(
    scene: &mut Scene,
    spine: &Spine,
    (index, slices): (usize, usize),
    width: impl Fn(f32) -> f32,
    color: Color,
) {
    let (stretch, back) = (spine.stretch(index), index as f32 + 1.0);
    let place = |slice: usize| (back - slice as f32 / slices as f32).clamp(spine.head, spine.tail);
    for (from, to) in (0..slices).map(|slice| (place(slice), place(slice + 1))) {
        if to < from {
            scene.line(stretch.at(back - from).0, stretch.at(back - to).0, width(from), color);
        }
    }
}

/// Diamonds down the back, which travel with the snake and fade out behind its front part.
pub(super) fn draw_spots(scene: &mut Scene, spine: &Spine, hide: Hide) {
    for index in 1..spine.length().min(FRONT) {
        let place = spine.head + index as f32;
        let size = fullness(spine, place) * (spine.tail - place - 0.3).clamp(0.0, 1.0);
        let strength = (4.0 * (1.0 - index as f32 / FRONT as f32)).min(1.0);
        let color = hide.color(index).mix(Color::rgb(0xFBFFE0), 0.65 * strength);
        let (center, tangent) = spine.at(place);
        let along = tangent * (0.27 * size * spine.board.cell);
        let across = Point::new(-along.y, along.x) * 0.68;
        let corners = [center + along, center + across, center - along, center - across];
        scene.polygon(&corners, color);
    }
}
