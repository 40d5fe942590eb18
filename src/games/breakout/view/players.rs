//! Draws the paddle, what bonuses add to it (guns, glue, ice and the floor), and the balls.

use super::{FIELD, art, at_end, draw_band, pixels, point};
use crate::engine::look::palette::{BLUE, CYAN, GREEN, MUTED, ON_ACCENT, ORANGE, TEXT, YELLOW};
use crate::engine::look::seats;
use crate::engine::seats::Seat;
use crate::games::breakout::board::Board;
use crate::games::breakout::bonuses::Bonus;
use crate::games::breakout::field::{
    Ball, Boundary, End, FLOOR, PADDLE_HEIGHT, PADDLE_TOP, RADIUS, px,
};
use crate::games::breakout::side::{GUN_INSET, Side};
use crate::graphics::scene::{Art, Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

const GUIDE_DOTS: usize = 26;
const GUIDE_GAP: i32 = px(18);

/// The sprites of one player's paddle and balls.
#[derive(Clone, Copy)]
pub(super) struct SideSprites {
    pub(super) paddle: &'static Art,
    /// The sprite of a ball that no bonus has changed.
    pub(super) ball: &'static Art,
    /// In a duel, the player whose colour the paddle and balls wear. `None` in the one-player game.
    pub(super) seat: Option<Seat>,
}

impl SideSprites {
    /// The sprite of this player's balls under the bonuses in effect, and the colour of their glow.
    pub(super) fn ball_look(self, side: &Side, scene: &Scene) -> (&'static Art, Color) {
        let (art, light) = if side.timers.has(Bonus::Energy) {
            (&art::ENERGY_BALL, scene.color(CYAN))
        } else if side.timers.has(Bonus::Explosive) {
            (&art::EXPLOSIVE_BALL, scene.color(ORANGE))
        } else if side.timers.has(Bonus::Weak) {
            (&art::WEAK_BALL, scene.color(MUTED.faded(0.4)))
        } else {
            (self.ball, scene.mix(BLUE, TEXT, 0.5))
        };
        match self.seat {
            Some(seat) => (art, scene.color(seats::color(seat))),
            None => (art, light),
        }
    }

    /// Draws one player's balls. A ball on the paddle gets a dotted aiming line, and moves back
    /// with the paddle by `dip` pixels.
    pub(super) fn draw_balls(
        self,
        scene: &mut Scene,
        side: &Side,
        board: &Board,
        balls: &[Ball],
        dip: f32,
    ) {
        let end = side.paddle.end;
        let (art, color) = self.ball_look(side, scene);
        let glow = SpriteStyle::PLAIN.tinted(color).faded(0.75);
        for ball in balls.iter().filter(|ball| ball.owner == end) {
            let mut center = point(ball.center);
            if ball.is_held {
                draw_guide(scene, board, *ball, !side.timers.has(Bonus::Darkness));
                center.y += dip * end.sign() as f32;
            }
            scene.styled_image(&art::GLOW, Rect::around(center, 56.0, 56.0), glow);
            scene.image(art, Rect::around(center, pixels(2 * RADIUS), pixels(2 * RADIUS)));
            if self.seat.is_some() {
                scene.ring(center, pixels(RADIUS) + 2.0, 3.0, color);
            }
        }
    }

    /// Draws one player's paddle with any guns, glue or ice, the shots in flight, and the Floor
    /// bonus's barrier. The paddle is pushed back from the bricks by `dip` pixels.
    pub(super) fn draw_paddle(self, scene: &mut Scene, side: &Side, dip: f32, opacity: f32) {
        let end = side.paddle.end;
        draw_floor(scene, end, side.timers.left(Bonus::Floor));
        for &tip in &side.shots {
            let rect = Rect::around(point(end.mirror(tip)), 4.0, 20.0).shifted(0.0, 10.0);
            scene.styled_sprite(&art::SHOT, at_end(end, rect), facing_away(end));
        }
        if opacity <= 0.0 {
            return;
        }
        let center = point([side.paddle.x, PADDLE_TOP + PADDLE_HEIGHT / 2]) + Point::new(0.0, dip);
        let at_bottom = Rect::around(center, pixels(side.paddle.width), pixels(PADDLE_HEIGHT));
        let rect = at_end(end, at_bottom);
        if side.timers.has(Bonus::Gun) {
            draw_guns(scene, end, at_bottom, opacity);
        }
        self.draw_bat(scene, rect, opacity);
        if side.timers.has(Bonus::Sticky) {
            draw_glue(scene, end, at_bottom, opacity);
        }
        if side.timers.has(Bonus::Frozen) {
            let ice = rect.inset(-4.0, -4.0);
            scene.rounded(ice, 3.0, scene.mix(CYAN, TEXT, 0.5).faded(0.6));
            scene.outline(ice, 3.0, 1.5, TEXT);
        }
    }

    /// Draws the paddle without guns, glue or ice. In a duel it has its player's colour and symbol.
    fn draw_bat(self, scene: &mut Scene, rect: Rect, opacity: f32) {
        let coloring = match self.seat {
            Some(seat) => SpriteStyle::PLAIN.recolored(scene.color(seats::color(seat))),
            None => SpriteStyle::PLAIN,
        };
        scene.styled_image(self.paddle, rect, coloring.faded(opacity));
        if let Some(seat) = self.seat {
            scene.rounded(Rect::around(rect.center(), 22.0, rect.height), 4.0, seats::color(seat));
            seats::mark(scene, seat, rect.center(), 6.0, ON_ACCENT);
        }
    }
}

/// A style that turns a sprite by half a turn if `end` is the top, and leaves it upright otherwise.
fn facing_away(end: End) -> SpriteStyle {
    SpriteStyle::PLAIN.turned(2 * end as u8)
}

/// Draws the Floor bonus's barrier behind the paddle, if the bonus has `ticks_left`. The barrier
/// fades in its last two seconds, as a warning.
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

/// Draws the Floor bonus's barrier as it looks when no skin replaces it. `rect` is given as if for
/// the bottom end, and `strength` is the opacity, from 0 to 1.
pub(super) fn draw_beam(scene: &mut Scene, end: End, rect: Rect, strength: f32) {
    draw_band(scene, end, rect, [CYAN.faded(0.5 * strength), CYAN.faded(0.0)]);
    scene.fill(at_end(end, rect.row(0.0, 3.0)), scene.mix(CYAN, TEXT, 0.5).faded(strength));
}

/// Draws one of the Gun bonus's barrels as it looks when no skin replaces it.
pub(super) fn draw_barrel(scene: &mut Scene, rect: Rect, opacity: f32) {
    scene.rounded(rect, 2.5, scene.shaded(rect, YELLOW.faded(opacity), ORANGE.faded(opacity)));
}

/// Draws the gun's two barrels on the paddle at `end`. `paddle` is its rectangle as if it were at
/// the bottom.
fn draw_guns(scene: &mut Scene, end: End, paddle: Rect, opacity: f32) {
    for x in [paddle.x + pixels(GUN_INSET), paddle.right() - pixels(GUN_INSET)] {
        let barrel = at_end(end, Rect::around(Point::new(x, paddle.y - 3.0), 8.0, 16.0));
        if scene.is_custom(&art::GUN) {
            scene.styled_image(&art::GUN, barrel, facing_away(end).faded(opacity));
        } else {
            draw_barrel(scene, barrel, opacity);
        }
    }
}

/// Draws the Sticky bonus's glue on the paddle at `end`. `paddle` is its rectangle as if it were at
/// the bottom.
fn draw_glue(scene: &mut Scene, end: End, paddle: Rect, opacity: f32) {
    let glue = paddle.inset(6.0, 0.0).row(-1.0, 5.0);
    let color = scene.mix(GREEN, YELLOW, 0.35).faded(opacity);
    scene.rounded(at_end(end, glue), 2.5, color);
    for (along, length) in [(0.2, 5.0), (0.3, 3.0), (0.62, 4.0), (0.85, 6.0)] {
        let drip = glue.column(along * glue.width, 4.0).row(3.0, 2.0 + length);
        scene.rounded(at_end(end, drip), 2.0, color);
    }
}

/// Draws dots along a held ball's path, as far as the first visible brick. `is_lit` is false under
/// the Darkness bonus, when the dots pass through bricks so as not to give them away.
fn draw_guide(scene: &mut Scene, board: &Board, mut ball: Ball, is_lit: bool) {
    let stops = |_: &Ball, boundary: Boundary| {
        boundary.is_wall(board.walls) || is_lit && board.seems_to_block(boundary)
    };
    for dot in 0..GUIDE_DOTS {
        match ball.sweep(GUIDE_GAP, stops) {
            Some(boundary) if boundary.is_wall(board.walls) => ball.turn(boundary.axis),
            Some(_) => {
                scene.ring(point(ball.center), pixels(RADIUS), 1.5, TEXT.faded(0.7));
                return;
            }
            None => {}
        }
        let strength = 1.0 - dot as f32 / GUIDE_DOTS as f32;
        scene.circle(point(ball.center), 1.4 + strength, CYAN.faded(0.25 + 0.55 * strength));
    }
}
