//! What is written over the board: who starts where, the level's title, and the standings.

use super::{Arcade, ROOM};
use crate::base::language::tr;
use crate::engine::look::{self, BODY, KeyHelp, LARGE, RADIUS, SMALL, UNIT, palette, seats};
use crate::engine::seats::Seat;
use crate::engine::{Context, LevelTitle, OUR_NAME};
use crate::games::snake::arena::levels::Level;
use crate::games::snake::arena::rules::{Arena, Phase, READY_TICKS};
use crate::games::snake::view::board::Board;
use crate::games::snake::view::vector;
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// The ticks in which a ring closes in on a start.
const PULSE_TICKS: u64 = 60;

impl Arcade {
    pub(super) fn draw_cards(
        &self,
        scene: &mut Scene,
        game: &Arena,
        board: &Board,
        context: &Context,
    ) {
        match game.phase {
            Phase::Ready(ticks) => {
                draw_title(scene, game, ticks, context);
                game.seats().for_each(|seat| self.draw_start(scene, game, board, seat, context));
                game.seats().for_each(|seat| self.draw_tag(scene, game, board, seat, context));
            }
            Phase::Running => {
                let is_returning = |seat: &Seat| {
                    let snake = &game.snakes[seat.index()];
                    snake.body.is_none() && snake.lives > 0
                };
                game.seats()
                    .filter(is_returning)
                    .for_each(|seat| self.draw_start(scene, game, board, seat, context));
            }
            Phase::Standings(_) => self.draw_standings(scene, game),
            Phase::Over if game.is_alone() => {}
            Phase::Over => {
                let plate = Rect::around(ROOM.center(), 50.0 * UNIT, 9.0 * UNIT);
                look::panel(scene, plate);
                seats::verdict(scene, plate.inset(2.0 * UNIT, 0.0), &self.players, game.winner());
            }
        }
    }

    /// A ring round a start, and an arrow for the way out. A person's ring calls for attention.
    fn draw_start(
        &self,
        scene: &mut Scene,
        game: &Arena,
        board: &Board,
        seat: Seat,
        context: &Context,
    ) {
        let (start, color) = (game.current().starts[seat.index()], seats::color(seat));
        let (center, radius) = (board.center(start.cell), (0.9 * board.cell).max(14.0));
        let body = game.snakes[seat.index()].body.as_ref();
        scene.ring(center, radius, 2.5, color);
        if body.is_none() {
            seats::mark(scene, seat, center, 0.45 * radius, color);
        }
        if self.players[seat.index()].person().is_some() && !context.reduced_motion {
            let near = (self.tick % PULSE_TICKS) as f32 / PULSE_TICKS as f32;
            scene.ring(center, radius + 44.0 * (1.0 - near), 4.0, color.faded(0.3 + 0.7 * near));
        }
        let ahead = vector(body.map_or(start.heading, |body| body.course()));
        let at = |forward: f32, aside: f32| {
            center + ahead * (radius + forward) + Point::new(ahead.y, -ahead.x) * aside
        };
        scene.polygon(&[at(15.0, 0.0), at(4.0, 7.0), at(4.0, -7.0)], color);
    }

    /// A player's name at their start and, among several people, their keys.
    fn draw_tag(
        &self,
        scene: &mut Scene,
        game: &Arena,
        board: &Board,
        seat: Seat,
        context: &Context,
    ) {
        let (player, center) =
            (&self.players[seat.index()], board.center(game.current().starts[seat.index()].cell));
        let has_company = self.players.iter().filter(|it| it.person().is_some()).count() > 1;
        let keys = player.person().zip(context.keymap).filter(|_| has_company);
        let (width, height) =
            (seats::CONTROLLER_WIDTH + 2.0 * UNIT, if keys.is_some() { 54.0 } else { 26.0 });
        let distance = (0.9 * board.cell).max(14.0) + 18.0 + height / 2.0;
        let y = if center.y - distance - height / 2.0 > ROOM.y {
            center.y - distance
        } else {
            center.y + distance
        };
        let tag = Rect::around(
            Point::new(center.x.clamp(ROOM.x + width / 2.0, ROOM.right() - width / 2.0), y),
            width,
            height,
        );
        let (ground, ink) = match player.person() {
            Some(_) => (seats::color(seat), palette::ON_ACCENT),
            None => (palette::FIELD.with_alpha(200), seats::color(seat)),
        };
        scene.rounded(tag, UNIT, ground);
        scene.text(
            player.name(seat),
            tag.row(0.0, 26.0).inset(4.0, 0.0),
            SMALL.bold().centered().colored(ink),
        );
        if let Some((person, keymap)) = keys {
            scene.rounded(tag.row(24.0, 28.0).inset(2.0, 0.0), UNIT - 2.0, palette::PANEL);
            seats::controller(
                scene,
                tag.row(24.0, 28.0).inset(UNIT, 0.0),
                person.controller,
                keymap,
            );
        }
    }

    fn draw_standings(&self, scene: &mut Scene, game: &Arena) {
        let (top, count) = (8.0 * UNIT, self.players.len() as f32);
        let card = Rect::around(
            ROOM.center(),
            58.0 * UNIT,
            top + count * seats::STANDING_HEIGHT + 2.0 * UNIT,
        );
        look::panel(scene, card);
        let (inner, played) = (card.inset(2.0 * UNIT, 0.0), game.level - game.run.start + 1);
        let (number, count) = (game.level + 1, game.run.len());
        let heading = match game.is_alone() {
            true => tr("arena-cleared").with("number", &number),
            false => tr("arena-standings").with("number", &played).with("count", &count),
        };
        scene.text(heading, inner.row(UNIT, top - 2.0 * UNIT), LARGE.sized(26.0).centered());
        seats::standings(
            scene,
            inner.row(top, 0.0),
            &self.players,
            game.ranked(),
            |scene, rect, seat| {
                let snake = &game.snakes[seat.index()];
                let style = BODY.sized(16.0).right().colored(palette::YELLOW);
                scene.text(format_args!("+{}", snake.score - snake.score_before), rect, style);
            },
        );
    }
}

/// The level's title, over a bar that runs out as the snakes set off.
fn draw_title(scene: &mut Scene, game: &Arena, ticks: u32, context: &Context) {
    let plate = Rect::around(ROOM.center(), 34.0 * UNIT, 12.5 * UNIT);
    scene.rounded(plate, RADIUS, palette::PANEL.with_alpha(225));
    let inner = plate.inset(2.0 * UNIT, UNIT);
    let Level { title, author, .. } = game.current();
    let (line, style) = (inner.row(0.0, 5.0 * UNIT), LARGE.sized(26.0).centered());
    match title.as_str() {
        "" => scene.text(tr("get-ready"), line, style),
        title => scene.text(LevelTitle::new(title, author), line, style),
    }
    if !["", OUR_NAME].contains(&author.as_str()) {
        let line = plate.row(plate.height + UNIT / 2.0, 3.0 * UNIT);
        scene.rounded(line, UNIT, palette::PANEL.with_alpha(225));
        scene.text(
            tr("breakout-by").with("author", author),
            line.inset(UNIT, 0.0),
            SMALL.centered(),
        );
    }
    let left = 1.0 - ticks as f32 / READY_TICKS as f32;
    look::gauge(scene, inner.row(5.5 * UNIT, 6.0), left, palette::ACCENT);
    let keys = inner.row(7.0 * UNIT, KeyHelp::HEIGHT);
    match context.keymap {
        Some(keymap) => {
            look::key_list(scene, keys.column(0.0, keys.width / 2.0), &[KeyHelp::PAUSE], keymap);
            look::key_list(
                scene,
                keys.column(keys.width / 2.0, keys.width / 2.0),
                &[KeyHelp::RESTART],
                keymap,
            );
        }
        None => scene.text(tr("get-ready"), keys, SMALL.centered()),
    }
}
