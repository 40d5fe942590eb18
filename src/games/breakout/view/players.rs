//! The paddle with its fittings, and the balls.

use super::motion::Motion;
use super::{FIELD, art, at_end, band, pixels, point};
use crate::engine::look::palette::{BLUE, CYAN, GREEN, MUTED, ON_ACCENT, ORANGE, TEXT, YELLOW};
use crate::engine::look::seats;
use crate::engine::seats::Seat;
use crate::games::breakout::ball::{Ball, Boundary, RADIUS};
use crate::games::breakout::board::Board;
use crate::games::breakout::field::{End, FLOOR, PADDLE_HEIGHT, PADDLE_TOP, px};
use crate::games::breakout::levels::Bonus;
use crate::games::breakout::side::{GUN_INSET, Side};
use crate::graphics::scene::{Art, Piece, Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The width of each end of the built-in paddle, which is never stretched.
const END: f32 = 24.0;
const GUIDE_DOTS: usize = 26;
const GUIDE_GAP: i32 = px(18);

/// What one side's paddle and balls look like.
#[derive(Clone, Copy)]
pub(in crate::games::breakout) struct SideSprites {
    pub(in crate::games::breakout) paddle: &'static Art,
    pub(in crate::games::breakout) ball: &'static Art,
    /// In a duel, the seat whose colour and mark they wear.
    pub(in crate::games::breakout) seat: Option<Seat>,
}

impl SideSprites {
    /// The balls' picture, and the colour of their light.
    pub(super) fn ball_look(self, side: &Side, scene: &Scene) -> (&'static Art, Color) {
        let looks = [
            (Bonus::Energy, &art::ENERGY_BALL, CYAN),
            (Bonus::Explosive, &art::EXPLOSIVE_BALL, ORANGE),
            (Bonus::Weak, &art::WEAK_BALL, MUTED.faded(0.4)),
        ];
        let look = looks.into_iter().find(|look| side.timers.has(look.0));
        let light = self.seat.map(seats::color).or(look.map(|look| look.2));
        (
            look.map_or(self.ball, |look| look.1),
            light.map_or(scene.mix(BLUE, TEXT, 0.5), |it| scene.color(it)),
        )
    }
}

pub(in crate::games::breakout) fn draw(
    scene: &mut Scene,
    side: &Side,
    (board, balls): (&Board, &[Ball]),
    livery: SideSprites,
    opacity: f32,
    motion: Option<&Motion>,
) {
    let end = side.paddle.end;
    draw_floor(scene, end, side.timers.left(Bonus::Floor));
    for &tip in &side.shots {
        let rect = Rect::around(point(end.mirror(tip)), 4.0, 20.0).shifted(0.0, 10.0);
        scene.styled_sprite(&art::SHOT, at_end(end, rect), facing_away(end));
    }
    let dip = motion.map_or(0.0, Motion::dip);
    if opacity > 0.0 {
        draw_paddle(scene, side, livery, dip, opacity);
    }
    let (art, color) = livery.ball_look(side, scene);
    for ball in balls.iter().filter(|ball| ball.owner == end) {
        if ball.is_held {
            draw_guide(scene, board, *ball, !side.timers.has(Bonus::Darkness));
        }
        let center = point(ball.center)
            + Point::new(0.0, if ball.is_held { dip * end.sign() as f32 } else { 0.0 });
        let glow = SpriteStyle::PLAIN.tinted(color).faded(0.75);
        scene.styled_image(&art::GLOW, Rect::around(center, 56.0, 56.0), glow);
        scene.image(art, Rect::around(center, pixels(2 * RADIUS), pixels(2 * RADIUS)));
        if livery.seat.is_some() {
            scene.ring(center, pixels(RADIUS) + 2.0, 3.0, color);
        }
    }
}

/// The style of a sprite that is drawn for the bottom end.
fn facing_away(end: End) -> SpriteStyle {
    SpriteStyle::PLAIN.turned(2 * end as u8)
}

/// It fades in its last two seconds, as a warning.
fn draw_floor(scene: &mut Scene, end: End, ticks_left: u16) {
    if ticks_left > 0 {
        let strength = (0.25 + f32::from(ticks_left) / 260.0).min(1.0);
        let rect = Rect::new(FIELD.x, pixels(FLOOR), FIELD.width, 16.0);
        if scene.is_custom(&art::FLOOR) {
            scene.styled_image(&art::FLOOR, at_end(end, rect), facing_away(end).faded(strength));
        } else {
            draw_beam(scene, end, rect, strength);
        }
    }
}

pub(super) fn draw_shot(scene: &mut Scene, rect: Rect) {
    scene.rounded(rect, 2.0, scene.shaded(rect, Color::WHITE, ORANGE));
}

pub(super) fn draw_beam(scene: &mut Scene, end: End, rect: Rect, strength: f32) {
    band(scene, end, rect, [CYAN.faded(0.5 * strength), CYAN.faded(0.0)]);
    scene.fill(at_end(end, rect.row(0.0, 3.0)), scene.mix(CYAN, TEXT, 0.5).faded(strength));
}

pub(super) fn draw_barrel(scene: &mut Scene, rect: Rect, opacity: f32) {
    scene.rounded(rect, 2.5, scene.shaded(rect, YELLOW.faded(opacity), ORANGE.faded(opacity)));
}

fn draw_paddle(scene: &mut Scene, side: &Side, livery: SideSprites, dip: f32, opacity: f32) {
    let center = point([side.paddle.x, PADDLE_TOP + PADDLE_HEIGHT / 2]) + Point::new(0.0, dip);
    let at_bottom = Rect::around(center, pixels(side.paddle.width), pixels(PADDLE_HEIGHT));
    let (end, plain) = (side.paddle.end, SpriteStyle::PLAIN);
    let rect = at_end(end, at_bottom);
    let style = livery
        .seat
        .map_or(plain, |seat| plain.recolored(scene.color(seats::color(seat))))
        .faded(opacity);
    if side.timers.has(Bonus::Gun) {
        for x in [rect.x + pixels(GUN_INSET), rect.right() - pixels(GUN_INSET)] {
            let barrel = at_end(end, Rect::around(Point::new(x, at_bottom.y - 3.0), 8.0, 16.0));
            if scene.is_custom(&art::GUN) {
                scene.styled_image(&art::GUN, barrel, facing_away(end).faded(opacity));
            } else {
                draw_barrel(scene, barrel, opacity);
            }
        }
    }
    if scene.is_custom(livery.paddle) {
        scene.styled_image(livery.paddle, rect, style);
    } else {
        // The middle goes a little under the ends, so that rounding opens no seam.
        let middle = rect.inset(END - 1.0, 0.0);
        let thirds =
            [(1, middle), (0, rect.column(0.0, END)), (2, rect.column(rect.width - END, END))];
        for (column, part) in thirds {
            let piece = Piece { column, row: 0, columns: 3, rows: 1 };
            scene.styled_image(livery.paddle, part, style.cut(piece));
        }
    }
    if let Some(seat) = livery.seat {
        scene.rounded(Rect::around(rect.center(), 22.0, rect.height), 4.0, seats::color(seat));
        seats::mark(scene, seat, rect.center(), 6.0, ON_ACCENT);
    }
    if side.timers.has(Bonus::Sticky) {
        let (glue, color) =
            (at_bottom.inset(6.0, 0.0).row(-1.0, 5.0), scene.mix(GREEN, YELLOW, 0.35));
        scene.rounded(at_end(end, glue), 2.5, color.faded(opacity));
        for (along, length) in [(0.2, 5.0), (0.3, 3.0), (0.62, 4.0), (0.85, 6.0)] {
            let drip = glue.column(along * glue.width, 4.0).row(3.0, 2.0 + length);
            scene.rounded(at_end(end, drip), 2.0, color.faded(opacity));
        }
    }
    if side.timers.has(Bonus::Frozen) {
        let ice = rect.inset(-4.0, -4.0);
        scene.rounded(ice, 3.0, scene.mix(CYAN, TEXT, 0.5).faded(0.6));
        scene.outline(ice, 3.0, 1.5, TEXT);
    }
}

/// Dots along a held ball's path, as far as the first brick that can be seen.
fn draw_guide(scene: &mut Scene, board: &Board, mut ball: Ball, is_lit: bool) {
    let stops = |_: &Ball, boundary: Boundary| {
        boundary.is_wall(board.walls) || is_lit && board.seems_to_block(boundary)
    };
    for dot in 0..GUIDE_DOTS {
        match ball.sweep(GUIDE_GAP, stops) {
            Some(boundary) if boundary.is_wall(board.walls) => ball.turn(boundary.axis),
            Some(_) => return scene.ring(point(ball.center), pixels(RADIUS), 1.5, TEXT.faded(0.7)),
            None => {}
        }
        let strength = 1.0 - dot as f32 / GUIDE_DOTS as f32;
        scene.circle(point(ball.center), 1.4 + strength, CYAN.faded(0.25 + 0.55 * strength));
    }
}
