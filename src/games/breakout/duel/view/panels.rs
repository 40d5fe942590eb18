//! The columns beside the field: the two players at the right, and the clock and keys at the left.

use crate::base::language::tr;
use crate::engine::Context;
use crate::engine::look::{
    self, BODY, Clock, FIGURE_HEIGHT, KeyHelp, LARGE, SMALL, UNIT, palette, seats,
};
use crate::engine::seats::Player;
use crate::games::breakout::duel::MODE;
use crate::games::breakout::duel::rules::{Duel, GOAL_POINTS, WINNING_POINTS, seat};
use crate::games::breakout::field::End;
use crate::games::breakout::view::panel;
use crate::graphics::scene::Scene;
use crate::raster::Rect;

const LEFT: Rect = Rect::new(12.0, 20.0, 190.0, 680.0);
const RIGHT: Rect = LEFT.shifted(746.0, 0.0);
const LINE: f32 = 3.0 * UNIT;
/// The clock turns red for this many ticks at its end.
const HURRY_TICKS: u64 = 2000;

pub(super) fn draw(scene: &mut Scene, game: &Duel, players: &[Player], context: &Context) {
    let height = (RIGHT.height - UNIT) / 2.0;
    for (end, top) in [(End::Top, 0.0), (End::Bottom, height + UNIT)] {
        draw_player(scene, RIGHT.row(top, height), game, end, &players[end as usize]);
    }
    let card = LEFT.row(0.0, 232.0);
    look::panel(scene, card);
    let inner = card.inset(2.0 * UNIT, 1.5 * UNIT);
    let color = if game.ticks_left() < HURRY_TICKS { palette::RED } else { palette::TEXT };
    look::figure(scene, inner, tr("duel-time-left"), Clock::Seconds(game.ticks_left() + 99), color);
    let line = |index: u8| inner.row(FIGURE_HEIGHT + UNIT + f32::from(index) * LINE, LINE);
    look::fact(scene, line(0), tr("duel-to-win"), WINNING_POINTS);
    look::fact(scene, line(1), tr("duel-goal"), GOAL_POINTS);
    look::fact(scene, line(2), tr("breakout-bricks-left"), game.board.breakable());
    scene.text(tr("breakout-level-number").with("number", &(game.level + 1)), line(4), SMALL);
    scene.text(game.title.clone(), line(5), BODY.bold());

    let Some(keymap) = context.keymap else { return };
    let mut rest = LEFT.row(card.height + UNIT, 0.0).inset(UNIT, 0.0);
    let mut keys = MODE.keys;
    if players.iter().all(|player| player.person().is_some()) {
        for end in [End::Top, End::Bottom] {
            let line = rest.row(0.0, KeyHelp::HEIGHT).inset(0.0, 2.0);
            let room = seats::badge(scene, line, seat(end));
            let controller = players[end as usize].person().map(|person| person.controller);
            seats::controller(scene, room, controller.unwrap_or_default(), keymap);
            rest = rest.row(KeyHelp::HEIGHT, 0.0);
        }
        scene.text(tr("duel-how-to-serve"), rest.row(0.0, 2.0 * LINE), SMALL.wrapped());
        (rest, keys) = (rest.row(2.0 * LINE, 0.0), &keys[2..]);
    }
    look::key_list(scene, rest.row(0.0, keys.len() as f32 * KeyHelp::HEIGHT), keys, keymap);
}

fn draw_player(scene: &mut Scene, card: Rect, game: &Duel, end: End, player: &Player) {
    let (side, color) = (game.side(end), seats::color(seat(end)));
    look::panel(scene, card);
    let inner = card.inset(2.0 * UNIT, 1.5 * UNIT);
    let name = seats::badge(scene, inner.row(0.0, LINE), seat(end));
    scene.text(player.name(seat(end)), name, BODY.sized(16.0).bold());
    let score = inner.row(LINE + 2.0, 36.0);
    scene.text(side.score, score, LARGE);
    look::gauge(scene, score.row(36.0, 6.0), side.score as f32 / WINNING_POINTS as f32, color);
    look::fact(scene, inner.row(72.0, LINE), tr("duel-goals"), game.goals[end as usize]);
    panel::draw_combo(scene, inner.row(72.0 + LINE, LINE), side.combo);
    panel::draw_effects(scene, inner.row(136.0, inner.height - 132.0), &side.timers, 6);
}
