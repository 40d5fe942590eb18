//! How the arena looks and sounds.

pub(super) mod art;
mod cards;

use std::f32::consts::TAU;
use std::sync::Arc;

use art::WallRun;
use cards::Cards;

use super::contestant::{Contestant, Prize};
use super::levels::Link;
use super::rules::{Arena, Event, Phase, TRAP_POINTS};
use crate::base::language::tr;
use crate::engine::look::{Clock, Effects, Hud, Panel, Playfield, palette, seats};
use crate::engine::medals::Targets;
use crate::engine::seats::{MAX_SEATS, Player, Seat};
use crate::engine::series::Series;
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, Setup, Status, View};
use crate::games::snake::view::board::BoardLayout;
use crate::games::snake::view::figure::{Face, SnakeColors, SnakeLook};
use crate::games::snake::view::near_miss::NearMiss;
use crate::games::snake::view::spine::Spine;
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The rectangle that a board is fitted into, in the mode's 960×720 coordinates. The levels of
/// GNOME Nibbles fill it at 10 pixels a cell.
const ROOM: Rect = Rect::new(20.0, 55.0, 920.0, 660.0);
/// The least width and height of the area that holds the board, in the mode's 960×720 coordinates,
/// so that the standings table fits.
const MIN_FIELD: (f32, f32) = (480.0, 360.0);
/// The ticks in which food bobs up and down, and a warp turns, once.
const CYCLE_TICKS: u64 = 150;
/// The most places at which a snake that crashes bursts into sparks.
const MAX_BURSTS: usize = 16;
/// The time left in a level, in ticks, at which the clock turns red.
const HURRY_TICKS: u32 = 2000;

/// The view of `snake-arena`.
#[derive(Clone)]
pub(super) struct ArenaView {
    players: Arc<[Player]>,
    series: Series,
    /// The medal targets of each level, in a campaign.
    targets: Arc<[Targets]>,
    /// The index of the level whose walls are kept in `walls`.
    level: usize,
    walls: Arc<[WallRun]>,
    faces: [Face; MAX_SEATS],
    near_misses: [NearMiss; MAX_SEATS],
    effects: Effects,
    /// The ticks that the game has lasted.
    tick: u64,
}

impl ArenaView {
    pub(super) fn new(game: &Arena, setup: &Setup, series: Series) -> Self {
        Self {
            players: setup.players().into(),
            series,
            targets: setup.level_targets().into(),
            near_misses: Default::default(),
            level: game.level,
            walls: art::wall_runs(game.current()).into(),
            faces: Default::default(),
            effects: Effects::default(),
            tick: 0,
        }
    }

    fn start_effects(&mut self, event: &Event, game: &Arena, board: &BoardLayout) {
        let reach = (1.4 * board.cell).max(28.0);
        // Points start low enough to float up without leaving the field.
        let above =
            |center: Point| Point::new(center.x, (center.y - board.cell).max(board.rect.y + 40.0));
        match *event {
            Event::Took { cell, prize, points } => {
                let center = board.center(cell);
                let radius = if prize == Prize::Slow { 6.0 * reach } else { reach };
                self.effects.wave(center, radius, art::prize(prize).color);
                if points > 0 {
                    self.effects.points(above(center), points, palette::TEXT);
                }
            }
            Event::Offered(offer) => {
                let color = art::prize(offer.kind).color;
                self.effects.wave(board.center(offer.cell), 2.0 * reach, color);
            }
            Event::Crashed { seat, ref body, trapper } => {
                let head = board.center(body.head().cell);
                self.effects.wave(head, 1.5 * reach, palette::TEXT);
                for cell in body.cells().step_by(body.length().div_ceil(MAX_BURSTS)) {
                    let square = board.square(board.center(cell), 0.8);
                    self.effects.burst(square, seats::color(seat), 3);
                }
                if let Some(trapper) = trapper {
                    self.effects.points(above(head), TRAP_POINTS, seats::color(trapper));
                }
            }
            Event::Returned(seat) => {
                let start = game.start_of(seat).cell;
                self.effects.wave(board.center(start), 2.0 * reach, seats::color(seat));
            }
            Event::LevelOver => {}
        }
    }

    fn draw_snakes(&self, scene: &mut Scene, game: &Arena, board: &BoardLayout, is_animated: bool) {
        for (seat, snake, body) in game.bodies() {
            let is_moving = is_animated && body.length() > 1;
            let face = if is_moving { self.faces[seat.index()] } else { Face::plain(body) };
            let glide = if is_moving { glide(game, snake) } else { 1.0 };
            let can_cross_edge = game.map.link(body.head().cell, body.course()) != Link::Wall;
            let spine = Spine { can_cross_edge, ..Spine::new(board, body, glide) };
            snake_look(scene, seat, snake, face).draw(scene, &spine);
        }
    }
}

impl View<Arena> for ArenaView {
    fn animate(&mut self, game: &Arena, events: &[Event]) {
        let board = own_board(game);
        if game.phase != Phase::Over {
            self.tick += 1;
        }
        if self.level != game.level {
            self.level = game.level;
            self.walls = art::wall_runs(game.current()).into();
        }
        self.effects.advance();
        for event in events {
            self.start_effects(event, game, &board);
        }
        for (seat, snake, body) in game.bodies() {
            let face = &mut self.faces[seat.index()];
            if body.length() == 1 {
                *face = Face::plain(body);
                self.near_misses[seat.index()] = NearMiss::default();
                continue;
            }
            if self.players[seat.index()].person().is_some() {
                let head = body.head();
                let is_blocked = match game.map.link(head.cell, head.heading) {
                    Link::To(cell) => game.bodies().any(|(_, _, other)| other.blocks(cell)),
                    link => link == Link::Wall,
                };
                self.near_misses[seat.index()].follow(head, is_blocked, &board, &mut self.effects);
            }
            let spine = Spine::new(&board, body, glide(game, snake));
            // Each seat has a time of its own, so that the tongues do not flick together.
            face.follow(&spine, &game.apples, self.tick + 29 * seat.index() as u64);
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

    fn seat_avatar(&self, game: &Arena, seat: usize) -> Option<Avatar> {
        let body = game.snakes[seat].body.as_ref()?;
        let center = own_board(game).center(body.head().cell);
        Some(Avatar::Head { center, heading: body.final_course() })
    }

    fn playfield(&self, game: &Arena) -> Option<Playfield> {
        Some(Playfield::new(field(game)).with_glow(art::level_color(game)).without_footer())
    }

    fn draw(&self, game: &Arena, context: &Context, scene: &mut Scene) {
        let board = BoardLayout::on_screen(game.bounds(), ROOM, scene);
        let is_animated = !context.reduced_motion;
        let cycle =
            if is_animated { (self.tick % CYCLE_TICKS) as f32 / CYCLE_TICKS as f32 } else { 0.0 };

        art::draw_ground(scene, game, &board, &self.walls, cycle);
        art::draw_prizes(scene, game, &board, 0.05 * libm::sinf(TAU * cycle));
        scene.clipped(board.rect, |scene| self.draw_snakes(scene, game, &board, is_animated));
        if is_animated {
            board.draw_effects(scene, &own_board(game), &self.effects);
        }
        let targets = self.targets.get(game.level).copied();
        let cards =
            Cards { game, board, players: &self.players, targets, context, tick: self.tick };
        cards.draw(scene);
    }

    fn hud(&self, game: &Arena, _: &Context, hud: &mut Hud) {
        for (seat, player) in game.seats().zip(self.players.iter()) {
            let panel = hud.leading_panel();
            describe_player(panel, seat, player, &game.snakes[seat.index()]);
            if !game.is_alone() {
                panel.series_wins(self.series.after(game.winner()), seat);
            }
        }
        let (number, count) = if game.is_alone() {
            (game.level + 1, game.levels.len())
        } else {
            (game.level - game.run.start + 1, game.run.len())
        };
        let caption = tr("level-of").with("number", &number).with("count", &count);
        let ticks_left = game.steps_left * game.step_ticks;
        let color = if ticks_left < HURRY_TICKS { palette::RED } else { palette::TEXT };
        let panel = hud.trailing_panel();
        panel.figure(caption, game.apples_left).with_icons(art::prize(Prize::Apple).art, 1);
        panel.fact(tr("time"), Clock::Seconds(ticks_left.into())).colored(color);
    }
}

/// Adds a player's score, with an icon for each of their lives and powers.
fn describe_player(panel: &mut Panel, seat: Seat, player: &Player, snake: &Contestant) {
    let stat = panel.player(seat.index(), player.name(seat), snake.score);
    if snake.lives == 0 {
        stat.colored(palette::MUTED);
    }
    stat.with_icons(art::prize(Prize::Life).art, snake.lives.into());
    for (prize, steps_left) in [(Prize::Double, snake.doubled), (Prize::Slow, snake.slowed)] {
        if steps_left > 0 {
            stat.with_icons(art::prize(prize).art, 1);
        }
    }
}

/// The rectangle that the current level is shown in: its board with a margin, and no smaller than
/// `MIN_FIELD`.
fn field(game: &Arena) -> Rect {
    let board = BoardLayout::unrounded_rect(game.bounds(), ROOM);
    // A level of small cells needs every pixel, and has next to no margin.
    let margin = if own_board(game).cell < 16.0 { 2.0 } else { 8.0 };
    let (min_width, min_height) = MIN_FIELD;
    let width = (board.width + 2.0 * margin).max(min_width);
    let height = (board.height + 2.0 * margin).max(min_height);
    Rect::around(board.center(), width, height)
}

/// The board's layout in a window of exactly the mode's 960×720 pixels, whatever the real size.
fn own_board(game: &Arena) -> BoardLayout {
    BoardLayout::new(game.bounds(), ROOM, 1.0)
}

/// How far a snake has glided into its newest cell, from 0 to 1.
fn glide(game: &Arena, snake: &Contestant) -> f32 {
    let is_gliding = game.phase == Phase::Running;
    if is_gliding { (snake.ticks_moving as f32 / snake.move_ticks as f32).min(1.0) } else { 1.0 }
}

/// The look of a player's snake. One that the Slow bonus has slowed is drawn paler.
fn snake_look(scene: &Scene, seat: Seat, snake: &Contestant, face: Face) -> SnakeLook {
    let frost = if snake.slowed > 0 { 0.55 } else { 0.0 };
    let front = scene.mix(seats::color(seat), Color::WHITE, frost);
    SnakeLook {
        sprites: &art::SNAKE,
        colors: SnakeColors { front, back: front.mix(Color::BLACK, 0.3) },
        coloring: SpriteStyle::PLAIN.recolored(front),
        face,
        status: Status::Playing,
        seat: Some(seat),
    }
}
