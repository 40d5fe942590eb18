//! The strip over the board: each player's score and lives, and what is left of the level.

use super::art;
use crate::base::language::tr;
use crate::engine::look::{BODY, Clock, SMALL, UNIT, palette, seats};
use crate::engine::seats::{Player, Seat};
use crate::games::snake::arena::rules::{Arena, Contestant, Prize};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

const STRIP: Rect = Rect::new(20.0, 6.0, 920.0, 44.0);
const LEVEL_WIDTH: f32 = 124.0;
const WIDEST_CHIP: f32 = 200.0;
const GAP: f32 = UNIT / 2.0;
/// The clock turns red for this many ticks at its end.
const HURRY_TICKS: u32 = 2000;

pub(super) fn draw(scene: &mut Scene, game: &Arena, players: &[Player]) {
    let pitch = ((STRIP.width - LEVEL_WIDTH) / players.len() as f32).min(WIDEST_CHIP);
    for (seat, (snake, player)) in game.seats().zip(game.snakes.iter().zip(players)) {
        draw_player(
            scene,
            STRIP.column(seat.index() as f32 * pitch, pitch - GAP),
            seat,
            snake,
            player,
        );
    }
    let chip = STRIP.column(STRIP.width - LEVEL_WIDTH, LEVEL_WIDTH);
    scene.rounded(chip, UNIT, palette::PANEL);
    let (top, bottom) = lines(chip.inset(UNIT, 3.0));
    let (number, count) = match game.is_alone() {
        true => (game.level + 1, game.levels.len()),
        false => (game.level - game.run.start + 1, game.run.len()),
    };
    scene.text(
        tr("level-of").with("number", &number).with("count", &count),
        top,
        SMALL.sized(13.0),
    );
    scene.image(art::prize(Prize::Apple).0, bottom.column(-2.0, bottom.height));
    scene.text(game.apples_left, bottom.column(bottom.height + 2.0, 40.0), BODY.bold());
    let ticks = game.steps_left * game.step_ticks;
    let color = if ticks < HURRY_TICKS { palette::RED } else { palette::MUTED };
    scene.text(Clock::Seconds(ticks.into()), bottom, BODY.sized(16.0).right().colored(color));
}

fn lines(rect: Rect) -> (Rect, Rect) {
    (rect.row(0.0, 17.0), rect.row(17.0, 20.0))
}

fn draw_player(scene: &mut Scene, chip: Rect, seat: Seat, snake: &Contestant, player: &Player) {
    let is_out = snake.lives == 0;
    scene.rounded(
        chip,
        UNIT,
        if is_out {
            scene.color(palette::FIELD)
        } else {
            scene.mix(palette::PANEL, seats::color(seat), 0.16)
        },
    );
    let (top, bottom) = lines(chip.inset(6.0, 3.0));
    let ink = if is_out { palette::MUTED } else { palette::TEXT };
    let name = seats::badge(scene, top.inset(0.0, 1.0), seat);
    scene.text(player.name(seat), name, SMALL.sized(13.0).colored(ink));
    scene.text(snake.score, bottom, BODY.bold().colored(ink));

    let pitch = (36.0 / f32::from(snake.lives.max(1))).min(12.0);
    let icon = |back: f32, side: f32| {
        Rect::around(Point::new(bottom.right() - 5.0 - back, bottom.center().y), side, side)
    };
    for life in 0..snake.lives {
        art::draw_heart(scene, icon(pitch * f32::from(life), 11.0), seats::color(seat));
    }
    let powers = [(Prize::Double, snake.doubled), (Prize::Slow, snake.slowed)];
    for (place, (prize, _)) in powers.into_iter().filter(|power| power.1 > 0).enumerate() {
        scene.image(art::prize(prize).0, icon(42.0 + 18.0 * place as f32, 18.0));
    }
}
