//! Draws one whole snake with its face, either from plain shapes or from the player's sprites.

use super::art::SnakeSprites;
use super::spine::{CellCurve, Pose, Spine};
use super::{facing, vector};
use crate::engine::Status;
use crate::engine::look::{palette, seats};
use crate::engine::seats::Seat;
use crate::games::snake::body::Body;
use crate::games::snake::grid::Cell;
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The width of the body, in cells.
const GIRTH: f32 = 0.8;
/// The width of the dark rim round the body and the head, in cells.
const RIM: f32 = 0.07;
/// The length over which the tail tapers, in cells.
const TAIL_CELLS: f32 = 3.5;
/// The number of segments, from the head, that are shaded and spotted. The rest of the body is one
/// plain colour, so that a long snake is cheap to draw.
const FRONT_SEGMENTS: usize = 64;
/// How many segments from the head can show the player's symbol, which is on every second one.
const MARKED_SEGMENTS: usize = 24;
/// The fraction of the way to its target pose that the face moves in each tick.
const EASING: f32 = 0.35;
/// The distance from the food at which the mouth opens, in steps.
const APPETITE: i32 = 2;
const DARK: Color = Color::rgb(0x10142E);

/// All that decides how one snake looks in one frame.
pub(crate) struct SnakeLook {
    pub(crate) sprites: &'static SnakeSprites,
    /// The colours of the parts that are drawn in shapes.
    pub(crate) colors: SnakeColors,
    /// The tint of the parts that are sprites.
    pub(crate) coloring: SpriteStyle,
    pub(crate) face: Face,
    pub(crate) status: Status,
    /// The seat whose identifying symbol is drawn on the snake's back, or `None` outside the arena.
    pub(crate) seat: Option<Seat>,
}

impl SnakeLook {
    /// Draws the snake along `spine`, its centre line.
    ///
    /// If the player's skin has a `corner` or `tail` sprite, its sprites are bent to follow the
    /// curve. A `head` or `body` without those may be of any shape, such as a bead, so it is drawn
    /// unbent.
    pub(crate) fn draw(&self, scene: &mut Scene, spine: &Spine) {
        let Self { sprites, colors, face, .. } = *self;
        if sprites.are_joined(scene) {
            sprites.draw_gliding(scene, spine, self.coloring);
            self.draw_marks(scene, spine);
            return;
        }
        let has_builtin_head = !scene.is_custom(&sprites.head);
        if has_builtin_head {
            // The head's rim goes under the body, so that no line cuts the neck.
            for center in spine.twins(spine.head) {
                face.draw_skull(scene, spine.board.cell, center, 0.0, rim_color(colors.front));
            }
        }
        if scene.is_custom(&sprites.body) {
            self.draw_body_sprites(scene, spine);
        } else {
            let slices = if self.seat.is_some() { 4 } else { 12 };
            paint(scene, spine, colors, Coat::Rim, slices);
            paint(scene, spine, colors, Coat::Skin, slices);
            if self.seat.is_none() {
                draw_spots(scene, spine, colors);
            }
        }
        self.draw_marks(scene, spine);
        for center in spine.twins(spine.head) {
            if has_builtin_head {
                face.draw(scene, spine.board.cell, center, colors.front, self.status);
            } else {
                let style = facing(spine.body.course()).colored_as(self.coloring);
                scene.styled_image(&sprites.head, spine.board.square(center, 1.15), style);
            }
        }
    }

    fn draw_body_sprites(&self, scene: &mut Scene, spine: &Spine) {
        for index in (1..spine.body.length()).rev() {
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
        for index in (1..spine.body.length().min(MARKED_SEGMENTS) - 1).step_by(2) {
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
fn rim_color(color: Color) -> Color {
    color.mix(Color::rgb(0x042A3A), 0.52)
}

/// One of the two passes in which a body is drawn: the dark outline, then the fill over it.
#[derive(Clone, Copy, PartialEq)]
enum Coat {
    Rim,
    Skin,
}

/// The fraction of its full width that the body has at `place`, a distance in cells from the
/// snake's front. It is less than 1 where the tail tapers.
fn fullness(spine: &Spine, place: f32) -> f32 {
    let thinning = (1.0 - (spine.tail - place) / TAIL_CELLS.min(spine.tail - spine.head)).max(0.0);
    1.0 - 0.68 * thinning * thinning
}

/// Draws the body's outline or its fill, as `coat` says. Near the head and the tail, each cell of
/// the body is made of `slices` short lines.
fn paint(scene: &mut Scene, spine: &Spine, colors: SnakeColors, coat: Coat, slices: usize) {
    let board = spine.board;
    let inset = if coat == Coat::Rim { 0.0 } else { RIM };
    // The margin is a whole number of pixels, so that bends meet straights exactly.
    let margin = ((0.5 - GIRTH / 2.0 + inset) * board.cell / board.pixel).round();
    let width = board.cell - 2.0 * margin * board.pixel;
    let tapered_width = |place| width - (1.0 - fullness(spine, place)) * GIRTH * board.cell;
    let whole_cells = spine.head.ceil() as usize..(spine.tail - TAIL_CELLS).max(0.0) as usize;

    // The body is painted from the tail to the head.
    let mut unpainted = spine.tail as usize + 1;
    while unpainted > 0 {
        unpainted -= 1;
        let index = unpainted;
        let curve = spine.curve(index);
        let skin = colors.color(index);
        let color = if coat == Coat::Rim { rim_color(skin) } else { skin };
        if !whole_cells.contains(&index) {
            draw_slices(scene, spine, index, slices, tapered_width, color);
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

/// Whether `next` is a straight piece of the body exactly `cells` cells ahead of `first`, with no
/// jump across the board's edge or through a warp.
fn continues(first: CellCurve, next: CellCurve, cells: usize, spine: &Spine) -> bool {
    let expected = first.center + vector(first.exit) * (cells as f32 * spine.board.cell);
    next.is_straight() && spine.board.square(expected, 1.0).contains(next.center)
}

/// The rectangle of a straight run of the body, from the cell of `first` to the cell centred on
/// `last`. `cell` is a cell's side, and `width` the body's thickness.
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
    for index in 1..spine.body.length().min(FRONT_SEGMENTS) {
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

/// The pose of a snake's head, eyes, mouth and tongue.
///
/// The pose changes smoothly over several ticks. It is only for show, and never delays the game.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    /// The unit vector along which the head points.
    forward: Point,
    /// The direction in which the pupils are moved from the middle of the eyes, with y downwards.
    /// A length of 0 leaves them centred, and 1 moves them as far as they go.
    gaze: Point,
    /// How far the mouth is open, from 0 to 1.
    gape: f32,
    /// How far the tongue is out, from 0 to 1.
    tongue: f32,
}

impl Default for Face {
    fn default() -> Self {
        let right = Point::new(1.0, 0.0);
        Self { forward: right, gaze: right, gape: 0.0, tongue: 1.0 }
    }
}

impl Face {
    /// A face with no animation, for the reduced motion setting: it looks where the snake goes,
    /// with its mouth shut.
    pub(crate) fn plain(body: &Body) -> Self {
        let forward = vector(body.head().heading);
        let gaze = vector(body.course());
        Self { forward, gaze, gape: 0.0, tongue: 0.0 }
    }

    /// Moves the face on by a tick. The eyes show a queued turn, or else watch the nearest food.
    pub(crate) fn follow(&mut self, spine: &Spine, food: &[Cell], tick: u64) {
        let body = spine.body;
        let tangent = spine.at(spine.head).tangent;
        let head = body.head().cell;
        let bounds = spine.board.bounds;
        let nearest = food.iter().copied().min_by_key(|&cell| bounds.distance(cell, head));
        let food = nearest.unwrap_or(head);
        let to_food = Point::new((food.x() - head.x()) as f32, (food.y() - head.y()) as f32);
        let gaze = body.next_turn().map_or(normalized(to_food), vector);
        let is_ahead = to_food.x * tangent.x + to_food.y * tangent.y > 0.0;
        let is_hungry = is_ahead && bounds.distance(head, food) <= APPETITE;
        let is_tasting = !is_hungry && tick % 170 < 30;

        self.forward = normalized(self.forward + (tangent - self.forward) * EASING);
        self.gaze = self.gaze + (gaze - self.gaze) * EASING;
        self.gape += (f32::from(is_hungry) - self.gape) * EASING;
        self.tongue += (f32::from(is_tasting) - self.tongue) * EASING;
    }

    fn draw_skull(&self, scene: &mut Scene, cell: f32, center: Point, inset: f32, color: Color) {
        let at = |ahead: f32| center + self.forward * (ahead * cell);
        scene.circle(at(-0.12), (0.52 - inset) * cell, color);
        scene.line(at(0.0), at(0.14), (0.86 - 2.0 * inset) * cell, color);
    }

    /// Draws the head in shapes. The eyes of a snake that has lost are crossed out.
    fn draw(&self, scene: &mut Scene, cell: f32, center: Point, color: Color, status: Status) {
        let side = Point::new(-self.forward.y, self.forward.x);
        let at = |ahead: f32, aside: f32| center + (self.forward * ahead + side * aside) * cell;

        if status == Status::Playing && self.tongue > 0.1 {
            let fork = 0.4 + 0.32 * self.tongue;
            scene.line(at(0.3, 0.0), at(fork, 0.0), 0.08 * cell, palette::RED);
            for aside in [-0.09, 0.09] {
                scene.line(at(fork, 0.0), at(fork + 0.14, aside), 0.06 * cell, palette::RED);
            }
        }
        self.draw_skull(scene, cell, center, RIM, color);
        if status == Status::Playing && self.gape > 0.2 {
            let width = 0.34 * self.gape * cell;
            scene.line(at(0.28, -0.06), at(0.28, 0.06), width, Color::rgb(0x6B1230));
            scene.line(at(0.22, -0.04), at(0.22, 0.04), 0.5 * width, palette::RED);
        } else {
            for aside in [-0.11, 0.11] {
                scene.circle(at(0.34, aside), 0.035 * cell, rim_color(color));
            }
        }
        for eye in [at(-0.08, -0.26), at(-0.08, 0.26)] {
            scene.circle(eye, 0.25 * cell, rim_color(color));
            scene.circle(eye, 0.21 * cell, Color::WHITE);
            if status == Status::Lost {
                for stroke in [Point::new(0.09, 0.09), Point::new(0.09, -0.09)] {
                    scene.line(eye - stroke * cell, eye + stroke * cell, 0.07 * cell, DARK);
                }
            } else {
                let pupil = eye + self.gaze * (0.075 * cell);
                scene.circle(pupil, 0.125 * cell, DARK);
                scene.circle(pupil - Point::new(0.04, 0.04) * cell, 0.04 * cell, Color::WHITE);
            }
        }
    }
}

fn normalized(vector: Point) -> Point {
    vector * (1.0 / (vector.x * vector.x + vector.y * vector.y).sqrt().max(0.001))
}
