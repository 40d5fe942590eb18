//! The look of the full game, and what the three looks share.

pub(super) mod art;
pub(super) mod board;
pub(super) mod canvas;
mod coils;
pub(super) mod console;
mod face;
mod figure;
pub(super) mod legend;
mod panel;
mod parts;
mod spine;

use std::f32::consts::TAU;

use art::Badge;
use board::{Board, SMALL_CELL};
pub(super) use coils::Hide;
pub(super) use face::Face;
pub(super) use figure::Figure;
pub(super) use parts::Parts;
pub(super) use spine::Spine;

use super::MODE;
use super::grid::Cell;
use super::rules::{Bonus, Event, Snake};
use crate::engine::input::Direction;
use crate::engine::look::{Effects, palette};
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, Status, View};
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

const GHOSTLY: Hide = Hide { front: Color::rgb(0xC9B8FF), back: Color::rgb(0x7F68DB) };
const DEAD: Hide = Hide { front: Color::rgb(0x93A8A6), back: Color::rgb(0x5C7388) };
/// Over its last steps, a ghost turns back to its own colours.
const GHOST_WARNING_STEPS: f32 = 10.0;
/// The ticks in which a snake that has crashed turns pale.
const PALING_TICKS: u32 = 40;
/// The ticks in which food bobs up and down once.
const BOB_TICKS: u64 = 120;

#[derive(Clone, Default)]
pub(super) struct Arcade {
    effects: Effects,
    face: Face,
    /// It stops with the game.
    tick: u64,
    /// It stops at [`PALING_TICKS`].
    ticks_dead: u32,
}

impl View<Snake> for Arcade {
    fn animate(&mut self, game: &Snake, events: &[Event]) {
        let board = Board::new(game.bounds(), 1.0);
        self.effects.advance();
        events.iter().for_each(|event| self.show(event, game, &board));
        match game.status {
            Status::Playing => {
                let spine = Spine::new(&board, &game.body, phase(game));
                self.tick += 1;
                self.face.follow(
                    &game.body,
                    (game.bounds(), game.nearest_food()),
                    spine.at(spine.head).1,
                    self.tick,
                );
            }
            Status::Lost => self.ticks_dead = (self.ticks_dead + 1).min(PALING_TICKS),
            Status::Won => {}
        }
    }

    fn sound(event: &Event) -> Option<Sound> {
        sound(event)
    }

    fn avatar(&self, game: &Snake) -> Option<Avatar> {
        Some(head(game, |cell| Board::new(game.bounds(), 1.0).center(cell)))
    }

    fn draw(&self, game: &Snake, context: &Context, scene: &mut Scene) {
        let (width, height) = MODE.extent();
        let frame = Rect::new(0.0, 0.0, width, height);
        let board = Board::new(game.bounds(), width / scene.placed(frame).width);
        let is_lively = !context.reduced_motion;
        let phase = is_lively.then(|| phase(game));
        let swing = libm::sinf(TAU * (self.tick % BOB_TICKS) as f32 / BOB_TICKS as f32);

        panel::draw(scene, game, self.tick, context);
        board.draw_ground(scene, game);
        board.draw_food(scene, game, if is_lively { 0.05 * swing } else { 0.0 });
        scene.clipped(board.rect.inset(-2.0, -2.0), |scene| {
            board.draw_moving_obstacles(
                scene,
                game,
                phase.filter(|_| game.status == Status::Playing),
            );
            let spine = Spine::new(&board, &game.body, phase.unwrap_or(1.0))
                .crossing_edges(game.destination(game.body.course()).is_some());
            let face = if is_lively { self.face } else { Face::plain(&game.body) };
            self.draw_snake(scene, game, &spine, face);
        });
        if is_lively {
            board.draw_effects(scene, &Board::new(game.bounds(), 1.0), &self.effects);
        }
    }
}

impl Arcade {
    fn draw_snake(&self, scene: &mut Scene, game: &Snake, spine: &Spine, face: Face) {
        let ghostliness = game.powers.ghost as f32 / GHOST_WARNING_STEPS;
        let deadness = self.ticks_dead as f32 / PALING_TICKS as f32;
        let pale = Color::WHITE.mix(DEAD.front, deadness).faded(1.0 - 0.45 * ghostliness.min(1.0));
        let tint = if art::SNAKE.are_joined(scene) { pale } else { Color::WHITE };
        let [front, back] = [palette::PLAYER, palette::PLAYER_TAIL].map(|it| scene.color(it));
        let figure = Figure {
            parts: &art::SNAKE,
            hide: Hide { front, back }.mix(GHOSTLY, ghostliness).mix(DEAD, deadness),
            coloring: SpriteStyle::PLAIN.tinted(tint),
            face,
            status: game.status,
            seat: None,
        };
        figure.draw(scene, spine);
    }

    fn show(&mut self, event: &Event, game: &Snake, board: &Board) {
        let (center, color, sparks, points) = match *event {
            Event::Ate { cell, points } => (board.center(cell), palette::RED, 8, points),
            Event::Took { cell, kind, points } => {
                (board.center(cell), Badge::of(kind).color, 20, points)
            }
            Event::Poisoned(cell) => (board.center(cell), palette::VIOLET, 20, 0),
            Event::Grew(cell) => (board.center(cell), palette::MUTED, 6, 0),
            Event::Offered(offer) => (board.center(offer.cell), Badge::of(offer.kind).color, 0, 0),
            Event::Crashed | Event::StartedAgain => {
                let nose = vector(game.body.course()) * (board.cell / 2.0);
                (board.center(game.body.head().cell) + nose, palette::TEXT, 24, 0)
            }
        };
        self.effects.wave(center, 1.4 * board.cell, color);
        if board.cell >= SMALL_CELL {
            self.effects.burst(board.square(center, 0.5), color, sparks);
        }
        if points > 0 {
            // Low enough to float up without leaving the frame.
            let y = (center.y - board.cell).max(48.0);
            self.effects.points(Point::new(center.x, y), points, palette::YELLOW);
        }
    }
}

/// How far the snake has glided into its newest cell, from 0 to 1.
fn phase(game: &Snake) -> f32 {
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

pub(super) fn vector(way: Direction) -> Point {
    Point::new(way.step().0 as f32, way.step().1 as f32)
}

/// Turns a picture that faces right.
fn facing(way: Direction) -> SpriteStyle {
    SpriteStyle::PLAIN.turned(match way {
        Direction::Right => 0,
        Direction::Down => 1,
        Direction::Left => 2,
        Direction::Up => 3,
    })
}

/// The head, with the way that it goes after the turns that are waiting.
fn head(game: &Snake, center_of: impl Fn(Cell) -> Point) -> Avatar {
    Avatar::Head { center: center_of(game.body.head().cell), heading: game.body.final_course() }
}
