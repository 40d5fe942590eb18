//! The overlays on the arena's board: who starts where, the level's title, and the standings.

use super::{ROOM, field};
use crate::base::language::tr;
use crate::engine::look::medals::Tally;
use crate::engine::look::{self, BODY, KeyHelp, KeyLine, LARGE, SMALL, UNIT, palette, seats};
use crate::engine::medals::Targets;
use crate::engine::seats::{Player, Seat};
use crate::engine::{Context, LevelTitle, OUR_NAME};
use crate::games::snake::arena::levels::Level;
use crate::games::snake::arena::rules::{Arena, Phase, READY_TICKS};
use crate::games::snake::view::board::BoardLayout;
use crate::games::snake::view::vector;
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::Split;
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// The ticks in which the pulsing ring round a player's spawn point shrinks onto it once.
const PULSE_TICKS: u64 = 60;
/// The height of the name on a player's tag, in the mode's 960×720 coordinates.
const NAME_HEIGHT: f32 = 26.0;
/// The height of the row that shows a player's controls, under the name on their tag, in the mode's
/// 960×720 coordinates.
const KEYS_HEIGHT: f32 = 28.0;

/// What is needed to draw one frame's overlays: the title, the name tags and the standings.
pub(super) struct Cards<'a> {
    pub(super) game: &'a Arena,
    pub(super) board: BoardLayout,
    pub(super) players: &'a [Player],
    /// The medal targets of the level in play, in a campaign.
    pub(super) targets: Option<Targets>,
    pub(super) context: &'a Context<'a>,
    /// The ticks that the game has lasted.
    pub(super) tick: u64,
}

impl Cards<'_> {
    /// Draws the overlays for the game's phase: the title, spawn points, standings or winner.
    pub(super) fn draw(&self, scene: &mut Scene) {
        let game = self.game;
        match game.phase {
            Phase::Ready(ticks) => {
                self.draw_title(scene, ticks);
                for seat in game.seats() {
                    self.draw_start(scene, seat);
                }
                for seat in game.seats() {
                    self.draw_name_tag(scene, seat);
                }
            }
            Phase::Running => {
                for (seat, snake) in game.seats().zip(&game.snakes) {
                    let is_returning = snake.body.is_none() && snake.lives > 0;
                    if is_returning {
                        self.draw_start(scene, seat);
                    }
                }
            }
            Phase::Standings(ticks) if game.is_alone() => self.draw_tally(scene, ticks),
            Phase::Standings(_) => self.draw_standings(scene),
            Phase::Over if game.is_alone() => {}
            Phase::Over => seats::verdict_plate(scene, ROOM.center(), self.players, game.winner()),
        }
    }

    /// Draws the level's title, author and keys, with a bar that counts down to the snakes' start.
    /// `ticks` is how long the countdown has run.
    fn draw_title(&self, scene: &mut Scene, ticks: u32) {
        let Level { title, author, .. } = self.game.current();
        let mut footnotes = Vec::new();
        if !author.is_empty() && author != OUR_NAME {
            let byline = scene.translate(tr("breakout-by").with("author", author));
            footnotes.push(vec![KeyLine::note(byline)]);
        }
        if let Some(keymap) = self.context.keymap {
            let keys = [KeyHelp::PAUSE, KeyHelp::RESTART, KeyHelp::LEGEND];
            let lines = keys.iter().filter_map(|help| help.line(keymap, scene.language()));
            footnotes.push(lines.collect());
        }
        let title = LevelTitle::new(title, author);
        let time_left = 1.0 - ticks as f32 / READY_TICKS as f32;
        seats::ready_plate(scene, ROOM.center(), title, time_left, &footnotes);
    }

    fn start_radius(&self) -> f32 {
        (0.9 * self.board.cell).max(14.0)
    }

    /// Draws a ring round a seat's spawn point, and an arrow for the direction in which its snake
    /// will set off. A human player's ring pulses.
    fn draw_start(&self, scene: &mut Scene, seat: Seat) {
        let start = self.game.start_of(seat);
        let body = self.game.snakes[seat.index()].body.as_ref();
        let color = seats::color(seat);
        let center = self.board.center(start.cell);
        let radius = self.start_radius();
        scene.ring(center, radius, 2.5, color);
        if body.is_none() {
            seats::mark(scene, seat, center, 0.45 * radius, color);
        }
        if self.players[seat.index()].person().is_some() && !self.context.reduced_motion {
            let near = (self.tick % PULSE_TICKS) as f32 / PULSE_TICKS as f32;
            scene.ring(center, radius + 44.0 * (1.0 - near), 4.0, color.faded(0.3 + 0.7 * near));
        }
        let ahead = vector(body.map_or(start.heading, |body| body.course()));
        let at = |forward: f32, aside: f32| {
            center + ahead * (radius + forward) + Point::new(ahead.y, -ahead.x) * aside
        };
        scene.polygon(&[at(15.0, 0.0), at(4.0, 7.0), at(4.0, -7.0)], color);
    }

    /// Draws a player's name at their spawn point and, if several humans play, their controls.
    fn draw_name_tag(&self, scene: &mut Scene, seat: Seat) {
        let player = &self.players[seat.index()];
        let people = self.players.iter().filter_map(Player::person).count();
        let keys = if people > 1 { player.person().zip(self.context.keymap) } else { None };
        let height = if keys.is_some() { NAME_HEIGHT + KEYS_HEIGHT } else { NAME_HEIGHT };
        let tag = self.tag_rect(seat, height);
        let [name, caps] = tag.rows([Fixed(NAME_HEIGHT), Fill], 0.0);

        let (ground, ink) = match player.person() {
            Some(_) => (seats::color(seat), palette::ON_ACCENT),
            None => (palette::FIELD.with_alpha(200), seats::color(seat)),
        };
        scene.rounded(tag, UNIT, ground);
        scene.text(player.name(seat), name.inset(4.0, 0.0), SMALL.bold().centered().colored(ink));
        if let Some((person, keymap)) = keys {
            let caps = caps.shifted(0.0, -2.0);
            scene.rounded(caps.inset(2.0, 0.0), UNIT - 2.0, palette::PANEL);
            seats::controller(scene, caps.inset(UNIT, 0.0), person.controller, keymap);
        }
    }

    /// The rectangle of a seat's name tag: above its spawn point, or below if there is no room.
    fn tag_rect(&self, seat: Seat, height: f32) -> Rect {
        let field = field(self.game);
        let start = self.board.center(self.game.start_of(seat).cell);
        let width = seats::CONTROLLER_WIDTH + 2.0 * UNIT;
        let distance = self.start_radius() + 18.0 + height / 2.0;
        let has_room_above = start.y - distance - height / 2.0 > field.y;
        let x = start.x.clamp(field.x + width / 2.0, field.right() - width / 2.0);
        let y = if has_room_above { start.y - distance } else { start.y + distance };
        Rect::around(Point::new(x, y), width, height)
    }

    /// Draws the points and the medal of a campaign's level that was cleared `ticks` ago.
    fn draw_tally(&self, scene: &mut Scene, ticks: u32) {
        let snake = &self.game.snakes[0];
        let tally =
            Tally { points: snake.score - snake.score_before, targets: self.targets, age: ticks };
        let inner = Rect::around(ROOM.center(), 48.0 * UNIT, 6.0 * UNIT + tally.height());
        let [heading, rest] = inner.rows([Fixed(6.0 * UNIT), Fill], 0.0);
        look::panel(scene, inner.inset(-2.0 * UNIT, -2.0 * UNIT));
        let level = self.game.level + 1;
        scene.text(
            tr("arena-cleared").with("number", &level),
            heading,
            LARGE.sized(26.0).centered(),
        );
        tally.draw(scene, rest, self.context.reduced_motion);
    }

    fn draw_standings(&self, scene: &mut Scene) {
        let game = self.game;
        let heading_height = 6.0 * UNIT;
        let table_height = self.players.len() as f32 * seats::STANDING_HEIGHT;
        let inner = Rect::around(ROOM.center(), 54.0 * UNIT, heading_height + UNIT + table_height);
        let [heading, table] = inner.rows([Fixed(heading_height), Fill], UNIT);
        look::panel(scene, inner.inset(-2.0 * UNIT, -1.5 * UNIT));

        let round = game.level + 1 - game.run.start;
        let rounds = game.run.len();
        let words = tr("arena-standings").with("number", &round).with("count", &rounds);
        scene.text(words, heading, LARGE.sized(26.0).centered());
        seats::standings(scene, table, self.players, game.ranked(), |scene, rect, seat| {
            let snake = &game.snakes[seat.index()];
            let style = BODY.sized(16.0).right().colored(palette::YELLOW);
            scene.text(format_args!("+{}", snake.score - snake.score_before), rect, style);
        });
    }
}
