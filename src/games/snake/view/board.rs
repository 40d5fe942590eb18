//! The board's layout on screen, and the drawing of everything on it except the snake.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::art::{self, BonusLook};
use super::{ROOM, vector};
use crate::engine::input::Direction;
use crate::engine::look::{Effects, RADIUS, ThemeColor, UNIT, palette, seats};
use crate::engine::seats::Seat;
use crate::games::snake::MODE;
use crate::games::snake::grid::{Bounds, Cell, Edges};
use crate::games::snake::parameters::Twist;
use crate::games::snake::rules::{Bonus, Offer, STEPS_PER_MOVE, Snake};
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The greatest side of a cell, in the coordinates that the mode draws in.
const MAX_CELL: f32 = 96.0;
/// The side in pixels below which a cell counts as small. A board of small cells has chequers of
/// 2×2 cells, and shows no sparks, as they would hide the snake's head.
pub(super) const SMALL_CELL: f32 = 20.0;
/// The number of dots in the countdown ring round a bonus. They vanish as its time runs out.
const DOTS: usize = 16;

/// Where a board and its cells lie, in the coordinates that the mode draws in, which do not depend
/// on the window's size.
#[derive(Clone, Copy)]
pub(crate) struct BoardLayout {
    pub(super) bounds: Bounds,
    /// The rectangle that the cells fill.
    pub(crate) rect: Rect,
    /// The side of a cell, in the coordinates that the mode draws in.
    pub(crate) cell: f32,
    /// The side of one physical pixel of the screen, in the coordinates that the mode draws in.
    pub(super) pixel: f32,
}

impl BoardLayout {
    /// Fits a board into `room`. `pixel` is the side of one screen pixel, in the units of `room`.
    ///
    /// A cell's side is rounded down to whole screen pixels, unless it is under 4, so that all
    /// cells are alike and the snake has no seams.
    pub(crate) fn new(bounds: Bounds, room: Rect, pixel: f32) -> Self {
        let (columns, rows) = (bounds.width as f32, bounds.height as f32);
        let exact = Self::unrounded_cell(bounds, room);
        let whole = |length: f32| (length / pixel + 0.001).floor() * pixel;
        let cell = if exact < 4.0 * pixel { exact } else { whole(exact) };
        let rect = Rect::around(room.center(), columns * cell, rows * cell);
        Self { bounds, rect: Rect { x: whole(rect.x), y: whole(rect.y), ..rect }, cell, pixel }
    }

    /// Fits a board into `room`, at the size at which the scene is being drawn.
    pub(crate) fn on_screen(bounds: Bounds, room: Rect, scene: &Scene) -> Self {
        Self::new(bounds, room, room.width / scene.placed(room).width)
    }

    /// The rectangle that a board takes of `room` before its cells are rounded to whole pixels.
    pub(crate) fn unrounded_rect(bounds: Bounds, room: Rect) -> Rect {
        let cell = Self::unrounded_cell(bounds, room);
        Rect::around(room.center(), bounds.width as f32 * cell, bounds.height as f32 * cell)
    }

    fn unrounded_cell(bounds: Bounds, room: Rect) -> f32 {
        (room.width / bounds.width as f32).min(room.height / bounds.height as f32).min(MAX_CELL)
    }

    /// The middle of a cell.
    pub(crate) fn center(&self, cell: Cell) -> Point {
        self.rect.origin() + Point::new(cell.x() as f32 + 0.5, cell.y() as f32 + 0.5) * self.cell
    }

    /// The square centred on `center` whose side is `cells` cells long.
    pub(crate) fn square(&self, center: Point, cells: f32) -> Rect {
        Rect::around(center, cells * self.cell, cells * self.cell)
    }

    /// Whether something of a cell's size at `point` sticks out over the board's edge towards `way`.
    pub(super) fn is_at_edge(&self, point: Point, way: Direction) -> bool {
        let inner = self.rect.inset(0.45 * self.cell, 0.45 * self.cell);
        match way {
            Direction::Left => point.x < inner.x,
            Direction::Right => point.x > inner.right(),
            Direction::Up => point.y < inner.y,
            Direction::Down => point.y > inner.bottom(),
        }
    }

    /// The point at which something that leaves the board at `point`, going `way`, comes in again.
    pub(super) fn across(&self, point: Point, way: Direction) -> Point {
        point - Point::new(vector(way).x * self.rect.width, vector(way).y * self.rect.height)
    }

    /// Draws the edges, the ground and the stones. An edge that can be crossed is a broken line.
    pub(super) fn draw_ground(&self, scene: &mut Scene, game: &Snake) {
        match (self.bounds.edges, game.powers.ghost) {
            (Edges::Walls, 0) => self.draw_walls(scene),
            (Edges::Walls, _) => self.draw_open_edges(scene, palette::VIOLET),
            (Edges::Wrap, _) => self.draw_open_edges(scene, palette::BLUE),
        }
        scene.fill(self.rect, palette::BOARD);
        let chequer = if self.cell < SMALL_CELL { 2 } else { 1 };
        scene.sprite_or(&art::BACKGROUND, self.rect, |scene| self.draw_chequers(scene, chequer));
        for cell in self.bounds.cells().filter(|&cell| game.stones[cell]) {
            scene.image(&art::STONE, self.square(self.center(cell), 1.0));
        }
    }

    fn draw_walls(&self, scene: &mut Scene) {
        // The walls take up what rounding the cells left over, and so line up with the panels.
        let unrounded = Self::unrounded_rect(self.bounds, ROOM);
        let slack =
            (unrounded.width - self.rect.width).min(unrounded.height - self.rect.height) / 2.0;
        let thickness = UNIT + slack.min(UNIT);
        let frame = self.rect.inset(-thickness, -thickness);
        scene.outline(frame, RADIUS, thickness, palette::WALL);
        scene.outline(frame, RADIUS, 1.0, scene.mix(palette::WALL, Color::WHITE, 0.25));
        scene.outline(self.rect.inset(-2.0, -2.0), 0.0, 3.0, palette::FIELD);
    }

    fn draw_open_edges(&self, scene: &mut Scene, color: ThemeColor) {
        let rect = self.rect.inset(-UNIT / 2.0, -UNIT / 2.0);
        let dash = 0.4 * self.cell;
        for column in 0..self.bounds.width {
            let x = self.center(Cell::new(column, 0)).x;
            for y in [rect.y, rect.bottom()] {
                scene.rounded(Rect::around(Point::new(x, y), dash, 3.0), 1.5, color);
            }
        }
        for row in 0..self.bounds.height {
            let y = self.center(Cell::new(0, row)).y;
            for x in [rect.x, rect.right()] {
                scene.rounded(Rect::around(Point::new(x, y), 3.0, dash), 1.5, color);
            }
        }
    }

    /// Draws the ground's chequers, each with a side of so many `cells`.
    pub(crate) fn draw_chequers(&self, scene: &mut Scene, cells: usize) {
        let side = cells as f32 * self.cell;
        for (row, y) in (0..self.bounds.height).step_by(cells).enumerate() {
            for x in (0..self.bounds.width).step_by(cells).skip(row % 2).step_by(2) {
                let corner = self.rect.origin() + Point::new(x as f32, y as f32) * self.cell;
                let square = Rect::new(corner.x, corner.y, side, side);
                scene.fill(square.intersection(self.rect), palette::BOARD_SQUARE);
            }
        }
    }

    /// Caps a sprite's size, given in cells, so that on a board of large cells it does not reach
    /// far past the walls.
    fn overhanging(&self, cells: f32) -> f32 {
        cells.min(1.0 + 1.5 * UNIT / self.cell)
    }

    /// Draws the apples, poison and bonuses. All but the poison are raised by `bob` times a cell's
    /// side, to make them bob.
    pub(super) fn draw_food(&self, scene: &mut Scene, game: &Snake, bob: f32) {
        let lift = Point::new(0.0, -bob * self.cell);
        for (index, center) in game.food.iter().map(|&cell| self.center(cell)).enumerate() {
            let rect = self.square(center + lift, self.overhanging(1.15));
            match game.parameters.twist {
                Twist::Portals => draw_portal(scene, rect, index / 2),
                _ => scene.image(&art::FOOD, rect),
            }
        }
        for &cell in &game.poison {
            scene.image(&art::POISON, self.square(self.center(cell), self.overhanging(1.15)));
        }
        for &Offer { kind, cell, steps_left } in &game.offers {
            let BonusLook { art, color, .. } = BonusLook::of(kind);
            let center = self.center(cell);
            let size = self.overhanging(if kind == Bonus::BigFood { 1.5 } else { 1.1 });
            let time_left = steps_left as f32 / game.offer_steps() as f32;
            self.draw_timer(scene, center, size, time_left, color);
            scene.image(art, self.square(center + lift, size));
        }
    }

    /// Draws the countdown ring of dots round a bonus that is `size` cells wide. `time_left` runs
    /// from 1, with every dot shown, to 0, with none.
    pub(crate) fn draw_timer(
        &self,
        scene: &mut Scene,
        center: Point,
        size: f32,
        time_left: f32,
        color: ThemeColor,
    ) {
        let margin = (0.16 * self.cell).min(5.0);
        let radius = 0.5 * size * self.cell + margin;
        scene.circle(center, radius, color.faded(0.12));
        for dot in 0..(DOTS as f32 * time_left).ceil() as usize {
            let (sin, cos) = libm::sincosf(TAU * dot as f32 / DOTS as f32 - FRAC_PI_2);
            scene.circle(center + Point::new(cos, sin) * radius, 0.4 * margin, color);
        }
    }

    /// Draws effects, such as sparks, that were positioned on `own`, the board's layout in an
    /// unscaled window. They are moved and scaled to fit this layout.
    pub(crate) fn draw_effects(&self, scene: &mut Scene, own: &Self, effects: &Effects) {
        let (width, height) = MODE.extent();
        let scale = self.cell / own.cell;
        let origin = self.rect.origin() - own.rect.origin() * scale;
        let area = Rect::new(origin.x, origin.y, width * scale, height * scale);
        scene.within(area, (width, height), |scene| effects.draw(scene));
    }

    /// Draws the moving obstacles. `glide` is the fraction of the snake's step that has passed, for
    /// sliding them between cells. With `None` they are drawn squarely on their cells.
    pub(super) fn draw_moving_obstacles(
        &self,
        scene: &mut Scene,
        game: &Snake,
        glide: Option<f32>,
    ) {
        let steps_in = (game.steps % STEPS_PER_MOVE) as f32;
        let done = glide.map_or(1.0, |glide| (steps_in + glide) / STEPS_PER_MOVE as f32);
        for obstacle in &game.moving_obstacles {
            let behind = if obstacle.has_moved { (1.0 - done) * self.cell } else { 0.0 };
            let opacity = match obstacle.age {
                0 if game.steps >= STEPS_PER_MOVE => done,
                age if age == obstacle.stay => 1.0 - 0.6 * done,
                _ => 1.0,
            };
            let point = self.center(obstacle.cell) - vector(obstacle.heading) * behind;
            let back = obstacle.heading.opposite();
            let style = SpriteStyle::PLAIN.faded(opacity);
            scene.styled_image(&art::MOVING_OBSTACLE, self.square(point, 1.1), style);
            if self.is_at_edge(point, back) {
                let twin = self.square(self.across(point, back), 1.1);
                scene.styled_image(&art::MOVING_OBSTACLE, twin, style);
            }
        }
    }
}

/// Draws a portal as an apple in a ring. Both portals of pair number `pair` have the same colour
/// and symbol, borrowed from those that tell players apart.
fn draw_portal(scene: &mut Scene, rect: Rect, pair: usize) {
    let seat = Seat::at(pair + 1);
    let color = seats::color(seat);
    let radius = 0.62 * rect.width;
    scene.circle(rect.center(), radius, color.faded(0.25));
    scene.ring(rect.center(), radius, 0.12 * radius, color);
    scene.image(&art::FOOD, rect.inset(0.1 * rect.width, 0.1 * rect.height));
    let corner = rect.center() + Point::new(0.7, 0.7) * radius;
    scene.circle(corner, 0.42 * radius, color);
    seats::mark(scene, seat, corner, 0.26 * radius, palette::ON_ACCENT);
}

/// Draws the chequered ground of the default 20×20 board into `rect`, as a template for an artist.
pub(super) fn draw_sample_ground(scene: &mut Scene, rect: Rect) {
    let bounds = Bounds { width: 20, height: 20, edges: Edges::Walls };
    let board = BoardLayout { rect, ..BoardLayout::new(bounds, ROOM, 1.0) };
    scene.fill(rect, palette::BOARD);
    board.draw_chequers(scene, 1);
}
