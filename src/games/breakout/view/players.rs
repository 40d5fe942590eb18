//! The paddle with its fittings, and the balls.

use super::motion::Motion;
use super::{FIELD, art, pixels, point};
use crate::engine::look::palette::{BLUE, CYAN, GREEN, MUTED, ORANGE, TEXT, YELLOW};
use crate::games::breakout::ball::{Ball, Front, RADIUS};
use crate::games::breakout::field::{FLOOR, PADDLE_HEIGHT, PADDLE_TOP, px};
use crate::games::breakout::levels::Bonus;
use crate::games::breakout::rules::{Breakout, GUN_INSET};
use crate::graphics::scene::{Art, Piece, Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The width of each end of the built-in paddle, which is never stretched.
const END: f32 = 24.0;
const GUIDE_DOTS: usize = 26;
const GUIDE_GAP: i32 = px(18);

pub(super) fn draw(scene: &mut Scene, game: &Breakout, opacity: f32, motion: Option<&Motion>) {
    draw_floor(scene, game.timers.left(Bonus::Floor));
    for &tip in &game.shots {
        let rect = Rect::around(point(tip), 4.0, 20.0).shifted(0.0, 10.0);
        scene.art(&art::SHOT, rect, SpriteStyle::PLAIN);
    }
    let dip = motion.map_or(0.0, Motion::dip);
    if opacity > 0.0 {
        draw_paddle(scene, game, dip, opacity);
    }
    let (art, color) = ball_look(game, scene);
    for ball in &game.balls {
        if ball.is_held {
            draw_guide(scene, game, *ball);
        }
        let center = point(ball.center) + Point::new(0.0, if ball.is_held { dip } else { 0.0 });
        let glow = SpriteStyle::PLAIN.tinted(color).faded(0.75);
        scene.styled_sprite(&art::GLOW, Rect::around(center, 56.0, 56.0), glow);
        scene.sprite(art, Rect::around(center, pixels(2 * RADIUS), pixels(2 * RADIUS)));
    }
}

/// The balls' picture, and the colour of their light.
pub(super) fn ball_look(game: &Breakout, scene: &Scene) -> (&'static Art, Color) {
    let looks = [
        (Bonus::Energy, &art::ENERGY_BALL, CYAN),
        (Bonus::Explosive, &art::EXPLOSIVE_BALL, ORANGE),
        (Bonus::Weak, &art::WEAK_BALL, MUTED.faded(0.4)),
    ];
    let look = looks.into_iter().find(|look| game.timers.has(look.0));
    look.map_or((&art::BALL, scene.mix(BLUE, TEXT, 0.5)), |(_, art, color)| {
        (art, scene.color(color))
    })
}

/// It fades in its last two seconds, as a warning.
fn draw_floor(scene: &mut Scene, ticks_left: u16) {
    if ticks_left > 0 {
        let strength = (0.25 + f32::from(ticks_left) / 260.0).min(1.0);
        let rect = Rect::new(FIELD.x, pixels(FLOOR), FIELD.width, 16.0);
        if scene.is_custom(&art::FLOOR) {
            scene.styled_sprite(&art::FLOOR, rect, SpriteStyle::PLAIN.faded(strength));
        } else {
            draw_beam(scene, rect, strength);
        }
    }
}

pub(super) fn draw_shot(scene: &mut Scene, rect: Rect) {
    scene.rounded(rect, 2.0, scene.shaded(rect, Color::WHITE, ORANGE));
}

pub(super) fn draw_beam(scene: &mut Scene, rect: Rect, strength: f32) {
    scene.fill(rect, scene.shaded(rect, CYAN.faded(0.5 * strength), CYAN.faded(0.0)));
    scene.fill(rect.row(0.0, 3.0), scene.mix(CYAN, TEXT, 0.5).faded(strength));
}

pub(super) fn draw_barrel(scene: &mut Scene, rect: Rect, opacity: f32) {
    scene.rounded(rect, 2.5, scene.shaded(rect, YELLOW.faded(opacity), ORANGE.faded(opacity)));
}

fn draw_paddle(scene: &mut Scene, game: &Breakout, dip: f32, opacity: f32) {
    let center = point([game.paddle.x, PADDLE_TOP + PADDLE_HEIGHT / 2]) + Point::new(0.0, dip);
    let rect = Rect::around(center, pixels(game.paddle.width), pixels(PADDLE_HEIGHT));
    let style = SpriteStyle::PLAIN.faded(opacity);
    if game.timers.has(Bonus::Gun) {
        for x in [rect.x + pixels(GUN_INSET), rect.right() - pixels(GUN_INSET)] {
            let barrel = Rect::around(Point::new(x, rect.y - 3.0), 8.0, 16.0);

            if scene.is_custom(&art::GUN) {
                scene.styled_sprite(&art::GUN, barrel, style);
            } else {
                draw_barrel(scene, barrel, opacity);
            }
        }
    }
    if scene.is_custom(&art::PADDLE) {
        scene.styled_sprite(&art::PADDLE, rect, style);
    } else {
        // The middle goes a little under the ends, so that rounding opens no seam.
        let middle = rect.inset(END - 1.0, 0.0);
        let thirds =
            [(1, middle), (0, rect.column(0.0, END)), (2, rect.column(rect.width - END, END))];
        for (column, part) in thirds {
            let piece = Piece { column, row: 0, columns: 3, rows: 1 };
            scene.styled_sprite(&art::PADDLE, part, style.cut(piece));
        }
    }
    if game.timers.has(Bonus::Sticky) {
        let (glue, color) = (rect.inset(6.0, 0.0).row(-1.0, 5.0), scene.mix(GREEN, YELLOW, 0.35));
        scene.rounded(glue, 2.5, color.faded(opacity));
        for (along, length) in [(0.2, 5.0), (0.3, 3.0), (0.62, 4.0), (0.85, 6.0)] {
            let drip = glue.column(along * glue.width, 4.0).row(3.0, 2.0 + length);
            scene.rounded(drip, 2.0, color.faded(opacity));
        }
    }
    if game.timers.has(Bonus::Frozen) {
        let ice = rect.inset(-4.0, -4.0);
        scene.rounded(ice, 3.0, scene.mix(CYAN, TEXT, 0.5).faded(0.6));
        scene.outline(ice, 3.0, 1.5, TEXT);
    }
}

/// Dots along a held ball's path, as far as the first brick that can be seen.
fn draw_guide(scene: &mut Scene, game: &Breakout, mut ball: Ball) {
    let is_lit = !game.timers.has(Bonus::Darkness);
    let stops = |_: &Ball, front: Front| {
        front.is_wall() || is_lit && game.board.touched(front).any(|at| at.1.is_visible())
    };
    for dot in 0..GUIDE_DOTS {
        match ball.sweep(GUIDE_GAP, stops) {
            Some(front) if front.is_wall() => ball.turn(front.axis),
            Some(_) => return scene.ring(point(ball.center), pixels(RADIUS), 1.5, TEXT.faded(0.7)),
            None => {}
        }
        let strength = 1.0 - dot as f32 / GUIDE_DOTS as f32;
        scene.circle(point(ball.center), 1.4 + strength, CYAN.faded(0.25 + 0.55 * strength));
    }
}
