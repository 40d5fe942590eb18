//! How the arena looks and sounds.

pub(super) mod art;
mod cards;
pub(super) mod ground;
pub(super) mod legend;
mod panel;

use std::f32::consts::TAU;
use std::sync::Arc;

use ground::Run;

use super::MODE;
use super::map::Link;
use super::rules::{Arena, Contestant, Event, Phase, Prize, TRAP_POINTS};
use crate::engine::look::{Effects, palette, seats};
use crate::engine::seats::{MAX_SEATS, Player, Seat};
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, Status, View};
use crate::games::snake::body::Chain;
use crate::games::snake::view::board::Board;
use crate::games::snake::view::{Face, Figure, Hide, Spine};
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// Nibbles' levels fill it at 10 pixels a cell.
const ROOM: Rect = Rect::new(20.0, 55.0, 920.0, 660.0);
/// The ticks in which food bobs up and down, and a warp turns, once.
const CYCLE_TICKS: u64 = 150;
/// A snake that crashes bursts at so many places at most.
const MAX_BURSTS: usize = 16;

#[derive(Clone)]
pub(super) struct Arcade {
    players: Arc<[Player]>,
    /// The index of a level, and its walls.
    walls: (usize, Arc<[Run]>),
    faces: [Face; MAX_SEATS],
    effects: Effects,
    /// It stops with the game.
    tick: u64,
}

/// The board at the mode's own size.
fn own_board(game: &Arena) -> Board {
    Board::in_room(game.bounds(), ROOM, 1.0)
}

/// How far a snake has glided into its newest cell, from 0 to 1.
fn glide(game: &Arena, snake: &Contestant, body: &Chain) -> f32 {
    let is_gliding = game.phase == Phase::Running && body.length() > 1;
    if is_gliding { (snake.ticks_moving as f32 / snake.move_ticks as f32).min(1.0) } else { 1.0 }
}

impl View<Arena> for Arcade {
    fn animate(&mut self, game: &Arena, events: &[Event]) {
        let board = own_board(game);
        self.tick += u64::from(game.phase != Phase::Over);
        self.effects.advance();
        if self.walls.0 != game.level {
            self.walls = (game.level, ground::wall_runs(game.current()).into());
        }
        events.iter().for_each(|event| self.show(event, game, &board));
        for (seat, snake, body) in game.bodies() {
            let (face, spine) =
                (&mut self.faces[seat.index()], Spine::new(&board, body, glide(game, snake, body)));
            let food = game
                .apples
                .iter()
                .copied()
                .min_by_key(|&it| game.bounds().distance(it, body.head().cell));
            match body.length() {
                1 => *face = Face::plain(body),
                _ => face.follow(
                    body,
                    (game.bounds(), food),
                    spine.at(spine.head).1,
                    self.tick + 29 * seat.index() as u64,
                ),
            }
        }
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Took { prize: Prize::Apple, .. } => Some(Sound::Food),
            Event::Took { prize: Prize::Slow, .. } => Some(Sound::Penalty),
            Event::Took { .. } => Some(Sound::Bonus),
            Event::Crashed { .. } => Some(Sound::Miss),
            Event::Returned(_) => Some(Sound::Slide),
            Event::LevelOver => Some(Sound::LevelCleared),
            Event::Offered(_) => None,
        }
    }

    fn draw(&self, game: &Arena, context: &Context, scene: &mut Scene) {
        let (width, height) = MODE.extent();
        let board = Board::in_room(
            game.bounds(),
            ROOM,
            width / scene.placed(Rect::new(0.0, 0.0, width, height)).width,
        );
        let is_lively = !context.reduced_motion;
        let cycle =
            if is_lively { (self.tick % CYCLE_TICKS) as f32 / CYCLE_TICKS as f32 } else { 0.0 };
        scene.keeps_texts_apart = true;

        panel::draw(scene, game, &self.players);
        ground::draw(scene, game, &board, &self.walls.1, cycle);
        ground::draw_prizes(scene, game, &board, 0.05 * libm::sinf(TAU * cycle));
        scene.clipped(board.rect, |scene| {
            for (seat, snake, body) in game.bodies() {
                let is_moving = is_lively && body.length() > 1;
                let face = if is_moving { self.faces[seat.index()] } else { Face::plain(body) };
                let spine = Spine::new(
                    &board,
                    body,
                    if is_moving { glide(game, snake, body) } else { 1.0 },
                );
                let is_open = game.map.link(body.head().cell, body.course()) != Link::Wall;
                let spine = spine.crossing_edges(is_open);
                figure(scene, seat, snake, face).draw(scene, &spine);
            }
        });
        if is_lively {
            board.draw_effects(scene, &own_board(game), &self.effects);
        }
        self.draw_cards(scene, game, &board, context);
    }

    fn seat_avatar(&self, game: &Arena, seat: usize) -> Option<Avatar> {
        let body = game.snakes[seat].body.as_ref()?;
        Some(Avatar::Head {
            center: own_board(game).center(body.head().cell),
            heading: body.final_course(),
        })
    }
}

/// A snake that is slowed has frost on it.
fn figure(scene: &Scene, seat: Seat, snake: &Contestant, face: Face) -> Figure {
    let front =
        scene.mix(seats::color(seat), Color::WHITE, if snake.slowed > 0 { 0.55 } else { 0.0 });
    Figure {
        parts: &art::SNAKE,
        hide: Hide { front, back: front.mix(Color::BLACK, 0.3) },
        coloring: SpriteStyle::PLAIN.recolored(front),
        face,
        status: Status::Playing,
        seat: Some(seat),
    }
}

impl Arcade {
    pub(super) fn new(game: &Arena, players: Vec<Player>) -> Self {
        Self {
            players: players.into(),
            walls: (game.level, ground::wall_runs(game.current()).into()),
            faces: Default::default(),
            effects: Effects::default(),
            tick: 0,
        }
    }

    fn show(&mut self, event: &Event, game: &Arena, board: &Board) {
        let reach = (1.4 * board.cell).max(28.0);
        let above =
            |center: Point| Point::new(center.x, (center.y - board.cell).max(ROOM.y + 40.0));
        match *event {
            Event::Took { cell, prize, points } => {
                let center = board.center(cell);
                self.effects.wave(
                    center,
                    if prize == Prize::Slow { 6.0 * reach } else { reach },
                    art::prize(prize).2,
                );
                if points > 0 {
                    self.effects.points(above(center), points, palette::TEXT);
                }
            }
            Event::Offered(offer) => {
                self.effects.wave(board.center(offer.cell), 2.0 * reach, art::prize(offer.kind).2)
            }
            Event::Crashed { seat, ref body, trapper } => {
                let head = board.center(body.head().cell);
                self.effects.wave(head, 1.5 * reach, palette::TEXT);
                for cell in body.cells().step_by(body.length().div_ceil(MAX_BURSTS)) {
                    self.effects.burst(
                        board.square(board.center(cell), 0.8),
                        seats::color(seat),
                        3,
                    );
                }
                if let Some(trapper) = trapper {
                    self.effects.points(above(head), TRAP_POINTS, seats::color(trapper));
                }
            }
            Event::Returned(seat) => {
                let start = game.current().starts[seat.index()].cell;
                self.effects.wave(board.center(start), 2.0 * reach, seats::color(seat));
            }
            Event::LevelOver => {}
        }
    }
}
