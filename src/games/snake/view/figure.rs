//! One whole snake, in shapes or in the player's sprites.

use super::face::Face;
use super::spine::{CellCurve, Pose, Spine};
use super::sprites::SnakeSprites;
use super::{facing, vector};
use crate::engine::Status;
use crate::engine::look::seats;
use crate::engine::seats::Seat;
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The width of the body, in cells.
const GIRTH: f32 = 0.8;
/// The width of the dark rim round the body and the head, in cells.
pub(super) const RIM: f32 = 0.07;
/// The length over which the tail tapers, in cells.
const TAIL_CELLS: f32 = 3.5;
/// The number of segments that are shaded and spotted. The rest is plain and stands still, so that
/// a long snake is cheap to draw.
const FRONT_SEGMENTS: usize = 64;
/// The number of segments of which every second one wears a seat's mark.
const MARKED_SEGMENTS: usize = 24;

/// All that decides how one snake looks in one frame.
pub(crate) struct SnakeLook {
    pub(crate) sprites: &'static SnakeSprites,
    /// The colours of the parts that are drawn in shapes.
    pub(crate) colors: SnakeColors,
    /// The tint of the parts that are sprites.
    pub(crate) coloring: SpriteStyle,
    pub(crate) face: Face,
    pub(crate) status: Status,
    /// Among several snakes, the seat whose mark this one wears.
    pub(crate) seat: Option<Seat>,
}

impl SnakeLook {
    /// Draws the snake along its spine.
    ///
    /// Sprites that join bend with the spine. A lone `head` or `body` may be of any shape, such as
    /// a bead, so it is drawn whole.
    pub(crate) fn draw(&self, scene: &mut Scene, spine: &Spine) {
        let Self { sprites, colors, face, .. } = *self;
        if sprites.are_joined(scene) {
            sprites.draw_gliding(scene, spine, self.coloring);
            self.draw_marks(scene, spine);
            return;
        }
        let has_builtin_head = !scene.is_custom(&sprites.head);
        if has_builtin_head {
            for center in spine.twins(spine.head) {
                face.draw_rim(scene, spine.board, center, colors.front);
            }
        }
        if scene.is_custom(&sprites.body) {
            self.draw_body_sprites(scene, spine);
        } else if self.seat.is_some() {
            draw_body(scene, spine, colors, 4);
        } else {
            draw_body(scene, spine, colors, 12);
            draw_spots(scene, spine, colors);
        }
        self.draw_marks(scene, spine);
        for center in spine.twins(spine.head) {
            if has_builtin_head {
                face.draw(scene, spine.board, center, colors.front, self.status);
            } else {
                let style = facing(spine.course()).colored_as(self.coloring);
                scene.styled_image(&sprites.head, spine.board.square(center, 1.15), style);
            }
        }
    }

    fn draw_body_sprites(&self, scene: &mut Scene, spine: &Spine) {
        for index in (1..spine.length()).rev() {
            let place = (spine.head + index as f32).min(spine.tail - 0.25);
            let curve = spine.curve(place as usize);
            let way = if place.fract() < 0.5 { curve.exit } else { curve.entry };
            for center in spine.twins(place) {
                let style = facing(way).colored_as(self.coloring);
                scene.styled_image(&self.sprites.body, spine.board.square(center, 1.0), style);
            }
        }
    }

    fn draw_marks(&self, scene: &mut Scene, spine: &Spine) {
        let Some(seat) = self.seat else { return };
        let is_on_sprites = self.sprites.are_joined(scene) || scene.is_custom(&self.sprites.body);
        let ink = rim_color(rim_color(self.colors.front));
        for index in (1..spine.length().min(MARKED_SEGMENTS) - 1).step_by(2) {
            let place = spine.head + index as f32 + 0.2;
            let center = spine.at(place).position;
            let radius = 0.24 * fullness(spine, place) * spine.board.cell;
            if is_on_sprites {
                // A skin's snake may be of any shade.
                scene.circle(center, 1.4 * radius, self.colors.front.mix(Color::WHITE, 0.3));
            }
            seats::mark(scene, seat, center, radius, ink);
        }
    }
}

/// The snake's colours at its head and far behind it.
#[derive(Clone, Copy)]
pub(crate) struct SnakeColors {
    pub(crate) front: Color,
    pub(crate) back: Color,
}

impl SnakeColors {
    /// These colours, blended towards `other` by `amount`, from 0 to 1.
    pub(super) fn mix(self, other: Self, amount: f32) -> Self {
        Self { front: self.front.mix(other.front, amount), back: self.back.mix(other.back, amount) }
    }

    fn color(self, segment: usize) -> Color {
        self.front.mix(self.back, segment as f32 / FRONT_SEGMENTS as f32)
    }
}

/// The darker shade that outlines a part of this colour.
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

/// Draws the body in shapes. Near either end, each cell of it is made of `slices` short lines.
fn draw_body(scene: &mut Scene, spine: &Spine, colors: SnakeColors, slices: usize) {
    paint(scene, spine, colors, Coat { inset: 0.0, shade: rim_color, slices });
    paint(scene, spine, colors, Coat { inset: RIM, shade: |color| color, slices });
}

/// The share of its full width that the body has at a place.
fn fullness(spine: &Spine, place: f32) -> f32 {
    let thinning = (1.0 - (spine.tail - place) / TAIL_CELLS.min(spine.tail - spine.head)).max(0.0);
    1.0 - 0.68 * thinning * thinning
}

fn paint(scene: &mut Scene, spine: &Spine, colors: SnakeColors, coat: Coat) {
    let board = spine.board;
    // The margin is a whole number of pixels, so that bends meet straights exactly.
    let margin = ((0.5 - GIRTH / 2.0 + coat.inset) * board.cell / board.pixel).round();
    let width = board.cell - 2.0 * margin * board.pixel;
    let tapered_width = |place| width - (1.0 - fullness(spine, place)) * GIRTH * board.cell;
    let whole_cells = spine.head.ceil() as usize..(spine.tail - TAIL_CELLS).max(0.0) as usize;

    // The body is painted from the tail to the head.
    let mut unpainted = spine.tail as usize + 1;
    while unpainted > 0 {
        unpainted -= 1;
        let index = unpainted;
        let curve = spine.curve(index);
        let color = (coat.shade)(colors.color(index));
        if !whole_cells.contains(&index) {
            draw_slices(scene, spine, index, coat.slices, tapered_width, color);
        } else if curve.is_straight() {
            // Behind the front part, a straight run of cells is one rectangle.
            while unpainted > FRONT_SEGMENTS
                && continues(curve, spine.curve(unpainted - 1), index + 1 - unpainted, spine)
            {
                unpainted -= 1;
            }
            scene.fill(straight(curve, spine.curve(unpainted).center, board.cell, width), color);
        } else {
            scene.clipped(board.square(curve.center, 1.0), |scene| {
                scene.ring(curve.pivot(), (board.cell + width) / 2.0, width, color);
            });
        }
    }
}

/// Whether `next` lies straight ahead of `first` by so many cells, and not round an edge or a warp.
fn continues(first: CellCurve, next: CellCurve, cells: usize, spine: &Spine) -> bool {
    let expected = first.center + vector(first.exit) * (cells as f32 * spine.board.cell);
    next.is_straight() && spine.board.square(expected, 1.0).contains(next.center)
}

/// The band from the cell of `first` to the one around `last`.
fn straight(first: CellCurve, last: Point, cell: f32, width: f32) -> Rect {
    let span = last - first.center;
    let middle = (last + first.center) * 0.5;
    match first.exit.step() {
        (_, 0) => Rect::around(middle, span.x.abs() + cell, width),
        _ => Rect::around(middle, width, span.y.abs() + cell),
    }
}

/// Draws the part of one cell's curve that lies between the head and the tail's tip.
fn draw_slices(
    scene: &mut Scene,
    spine: &Spine,
    index: usize,
    slices: usize,
    width: impl Fn(f32) -> f32,
    color: Color,
) {
    let curve = spine.curve(index);
    let back = index as f32 + 1.0;
    let place = |slice: usize| (back - slice as f32 / slices as f32).clamp(spine.head, spine.tail);
    let point = |place: f32| curve.at(back - place).position;
    for slice in 0..slices {
        let (from, to) = (place(slice), place(slice + 1));
        if to < from {
            scene.line(point(from), point(to), width(from), color);
        }
    }
}

/// Draws diamonds down the back, which travel with the snake and fade out behind its front part.
fn draw_spots(scene: &mut Scene, spine: &Spine, colors: SnakeColors) {
    for index in 1..spine.length().min(FRONT_SEGMENTS) {
        let place = spine.head + index as f32;
        let size = fullness(spine, place) * (spine.tail - place - 0.3).clamp(0.0, 1.0);
        let strength = (4.0 * (1.0 - index as f32 / FRONT_SEGMENTS as f32)).min(1.0);
        let color = colors.color(index).mix(Color::rgb(0xFBFFE0), 0.65 * strength);
        let Pose { position: center, tangent } = spine.at(place);
        let along = tangent * (0.27 * size * spine.board.cell);
        let across = Point::new(-along.y, along.x) * 0.68;
        let corners = [center + along, center + across, center - along, center - across];
        scene.polygon(&corners, color);
    }
}
