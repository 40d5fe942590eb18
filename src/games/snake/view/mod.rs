//! How `snake` looks and sounds, and the drawing code that it shares with `snake-console`,
//! `snake-canvas` and `snake-arena`.

pub(super) mod art;
pub(super) mod board;
pub(super) mod classics;
pub(super) mod figure;
pub(super) mod near_miss;
pub(super) mod spine;

use std::f32::consts::TAU;

use art::BonusLook;
use board::{BoardLayout, SMALL_CELL};
use figure::{Face, SnakeColors, SnakeLook};
use near_miss::NearMiss;
use spine::Spine;

use super::grid::Cell;
use super::rules::{Bonus, Event, POWER_STEPS, Powers, ROUND, Snake};
use crate::base::language::tr;
use crate::engine::input::Direction;
use crate::engine::look::{Clock, Effects, Hud, Panel, Playfield, Timer, UNIT, palette};
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, Status, View};
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The square that the board is fitted into, in the mode's 960×720 coordinates.
const ROOM: Rect = Rect::new(24.0, 24.0, 672.0, 672.0);
const GHOSTLY: SnakeColors =
    SnakeColors { front: Color::rgb(0xC9B8FF), back: Color::rgb(0x7F68DB) };
const DEAD: SnakeColors = SnakeColors { front: Color::rgb(0x93A8A6), back: Color::rgb(0x5C7388) };
/// The number of steps over which the snake fades back to its own colours as Ghost, the power-up
/// that lets it pass through things, runs out.
const GHOST_WARNING_STEPS: f32 = 10.0;
/// The ticks in which a snake that has crashed turns pale.
const PALING_TICKS: u32 = 40;
/// The ticks in which food bobs up and down once.
const BOB_TICKS: u64 = 120;

/// The view of `snake`.
#[derive(Clone, Default)]
pub(super) struct SnakeView {
    effects: Effects,
    face: Face,
    near_miss: NearMiss,
    /// The ticks that the game has lasted.
    tick: u64,
    /// The ticks since the snake crashed, up to [`PALING_TICKS`].
    ticks_dead: u32,
}

impl View<Snake> for SnakeView {
    fn animate(&mut self, game: &Snake, events: &[Event]) {
        let board = own_board(game);
        self.effects.advance();
        for event in events {
            self.start_effects(event, game, &board);
        }
        match game.status {
            Status::Playing => {
                self.tick += 1;
                let spine = Spine::new(&board, &game.body, glide(game));
                self.face.follow(&spine, &game.food, self.tick);
                let head = game.body.head();
                let is_blocked = game.destination(head.heading).is_none();
                self.near_miss.follow(head, is_blocked, &board, &mut self.effects);
            }
            Status::Lost => self.ticks_dead = (self.ticks_dead + 1).min(PALING_TICKS),
            Status::Won => {}
        }
    }

    fn sound(event: &Event) -> Option<Sound> {
        sound(event)
    }

    fn avatar(&self, game: &Snake) -> Option<Avatar> {
        Some(avatar(game, |cell| own_board(game).center(cell)))
    }

    fn playfield(&self, game: &Snake) -> Option<Playfield> {
        let board = BoardLayout::unrounded_rect(game.bounds(), ROOM);
        Some(Playfield::new(board.inset(-3.0 * UNIT, -3.0 * UNIT)).with_glow(palette::CYAN))
    }

    fn draw(&self, game: &Snake, context: &Context, scene: &mut Scene) {
        let board = BoardLayout::on_screen(game.bounds(), ROOM, scene);
        let is_animated = !context.reduced_motion;
        let glide = if is_animated { glide(game) } else { 1.0 };
        let face = if is_animated { self.face } else { Face::plain(&game.body) };
        let swing = libm::sinf(TAU * (self.tick % BOB_TICKS) as f32 / BOB_TICKS as f32);

        board.draw_ground(scene, game);
        board.draw_food(scene, game, if is_animated { 0.05 * swing } else { 0.0 });
        scene.clipped(board.rect.inset(-2.0, -2.0), |scene| {
            let is_moving = is_animated && game.status == Status::Playing;
            board.draw_moving_obstacles(scene, game, is_moving.then_some(glide));
            let can_cross_edge = game.destination(game.body.course()).is_some();
            let spine = Spine { can_cross_edge, ..Spine::new(&board, &game.body, glide) };
            let recoil = if is_animated { self.recoil() * board.cell } else { 0.0 };
            scene.shifted(vector(game.body.course()) * recoil, |scene| {
                self.draw_snake(scene, game, &spine, face);
            });
        });
        if is_animated {
            board.draw_effects(scene, &own_board(game), &self.effects);
        }
    }

    fn hud(&self, game: &Snake, context: &Context, hud: &mut Hud) {
        let panel = hud.leading_panel();
        panel.score(game.score, context.best);
        panel.fact(tr("time"), Clock::Seconds(self.tick));
        if game.parameters.bonuses {
            describe_next_big_food(panel, game);
        }

        let length = game.body.length();
        let free_cells = game.bounds().cells().filter(|&cell| !game.stones[cell]).count();
        let percent = (100 * length / free_cells).min(100);
        let tenths = 10_000 / game.step_time();
        let panel = hud.trailing_panel();
        panel.figure(tr("snake-length"), length);
        let filled = panel.fact(tr("snake-filled"), format_args!("{percent}%"));
        filled.with_gauge(length as f32 / free_cells as f32, palette::GREEN);
        panel.fact(tr("snake-speed"), format_args!("{}.{}", tenths / 10, tenths % 10)).minor();
        panel.fact(tr("snake-steps"), game.steps).minor();
        describe_powers(hud.trailing_panel(), &game.powers);
    }
}

impl SnakeView {
    /// How far forward the snake is jolted as it shudders after a crash, in cells.
    fn recoil(&self) -> f32 {
        let left = 1.0 - self.ticks_dead as f32 / PALING_TICKS as f32;
        0.25 * left * left * libm::sinf(0.6 * self.ticks_dead as f32)
    }

    fn draw_snake(&self, scene: &mut Scene, game: &Snake, spine: &Spine, face: Face) {
        let ghostliness = game.powers.ghost as f32 / GHOST_WARNING_STEPS;
        let deadness = self.ticks_dead as f32 / PALING_TICKS as f32;
        let pale = Color::WHITE.mix(DEAD.front, deadness).faded(1.0 - 0.45 * ghostliness.min(1.0));
        let tint = if art::SNAKE.are_joined(scene) { pale } else { Color::WHITE };
        let [front, back] = [palette::PLAYER, palette::PLAYER_TAIL].map(|color| scene.color(color));
        let look = SnakeLook {
            sprites: &art::SNAKE,
            colors: SnakeColors { front, back }.mix(GHOSTLY, ghostliness).mix(DEAD, deadness),
            coloring: SpriteStyle::PLAIN.tinted(tint),
            face,
            status: game.status,
            seat: None,
        };
        look.draw(scene, spine);
    }

    fn start_effects(&mut self, event: &Event, game: &Snake, board: &BoardLayout) {
        let (cell, color, sparks, points) = match *event {
            Event::Ate { cell, points } => (cell, palette::RED, 8, points),
            Event::Took { cell, kind, points } => (cell, BonusLook::of(kind).color, 20, points),
            Event::Poisoned(cell) => (cell, palette::VIOLET, 20, 0),
            Event::Grew(cell) => (cell, palette::MUTED, 6, 0),
            Event::Offered(offer) => (offer.cell, BonusLook::of(offer.kind).color, 0, 0),
            Event::Crashed | Event::StartedAgain => (game.body.head().cell, palette::TEXT, 24, 0),
        };
        let mut center = board.center(cell);
        if matches!(event, Event::Crashed | Event::StartedAgain) {
            // A crash shows at the snake's nose.
            center += vector(game.body.course()) * (board.cell / 2.0);
        }
        self.effects.wave(center, 1.4 * board.cell, color);
        if board.cell >= SMALL_CELL {
            self.effects.burst(board.square(center, 0.5), color, sparks);
        }
        if points > 0 {
            // The points start low enough to float up without leaving the field.
            let y = (center.y - board.cell).max(board.rect.y + 3.0 * UNIT);
            self.effects.points(Point::new(center.x, y), points, palette::YELLOW);
        }
    }
}

/// Adds a row of icons that light up with each apple eaten towards the next big food. The last icon
/// is lit while big food is on the board.
fn describe_next_big_food(panel: &mut Panel, game: &Snake) {
    let big_food = BonusLook::of(Bonus::BigFood);
    let stat = panel.fact(big_food.name, "");
    for index in 0..ROUND {
        stat.with_lamp(&art::FOOD, index < game.eaten % ROUND);
    }
    stat.with_lamp(big_food.art, game.offers.iter().any(|offer| offer.kind == Bonus::BigFood));
}

/// Adds a row for each power that is in effect.
fn describe_powers(panel: &mut Panel, &Powers { slow, ghost, double }: &Powers) {
    let powers = [(Bonus::Slow, slow), (Bonus::Ghost, ghost), (Bonus::Double, double)];
    for (bonus, steps_left) in powers {
        if steps_left > 0 {
            let BonusLook { art, name, color } = BonusLook::of(bonus);
            let fraction = steps_left as f32 / POWER_STEPS as f32;
            panel.timer(Timer { art, name, count: steps_left, fraction, color });
        }
    }
}

/// The board's layout in a window of exactly the mode's 960×720 pixels, whatever the real size.
fn own_board(game: &Snake) -> BoardLayout {
    BoardLayout::new(game.bounds(), ROOM, 1.0)
}

/// How far the snake has glided into its newest cell, from 0 to 1.
fn glide(game: &Snake) -> f32 {
    let is_gliding = game.steps > 0 && game.status == Status::Playing;
    if is_gliding { (game.waited as f32 / game.step_time() as f32).min(1.0) } else { 1.0 }
}

fn sound(event: &Event) -> Option<Sound> {
    match event {
        Event::Ate { .. } => Some(Sound::Food),
        Event::Took { kind: Bonus::Shrink, .. } => Some(Sound::Slide),
        Event::Took { .. } => Some(Sound::Bonus),
        Event::StartedAgain => Some(Sound::Miss),
        Event::Poisoned(_) => Some(Sound::Penalty),
        Event::Offered(_) | Event::Grew(_) | Event::Crashed => None,
    }
}

/// The unit vector of a direction.
pub(super) fn vector(way: Direction) -> Point {
    let (dx, dy) = way.step();
    Point::new(dx as f32, dy as f32)
}

/// The style that turns a sprite, which was drawn facing right, to face `way`.
fn facing(way: Direction) -> SpriteStyle {
    SpriteStyle::PLAIN.turned(match way {
        Direction::Right => 0,
        Direction::Down => 1,
        Direction::Left => 2,
        Direction::Up => 3,
    })
}

/// The position of the snake's head, and the direction that it will have after its queued turns.
fn avatar(game: &Snake, center_of: impl Fn(Cell) -> Point) -> Avatar {
    Avatar::Head { center: center_of(game.body.head().cell), heading: game.body.final_course() }
}
