//! How a duel looks and sounds. Its field is drawn by the parts of `breakout`'s view.

mod panels;

use std::sync::Arc;

use super::NAME;
use super::rules::{Duel, FRAME_SCALE, READY_TICKS, field_to_frame, seat};
use crate::base::chance::Chance;
use crate::base::language::tr;
use crate::engine::look::{self, BODY, LARGE, RADIUS, UNIT, palette, seats};
use crate::engine::seats::Player;
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, View};
use crate::games::breakout::field::{BOTTOM, End, HALFWAY, X};
use crate::games::breakout::side::Event;
use crate::games::breakout::view::players::{self, SideSprites};
use crate::games::breakout::view::{self as shared, Motion, art, backdrop, band, bricks, pixels};
use crate::graphics::scene::{Art, Scene};
use crate::raster::{Point, Rect};

/// In the field's own pixels.
const FIELD: Rect = shared::FIELD
    .row(pixels(2 * HALFWAY - BOTTOM) - shared::FIELD.y, pixels(2 * (BOTTOM - HALFWAY)));
const WALL: f32 = 4.0;

static PADDLE: Art = art::PADDLE.lent_to(NAME, (84, 12));
static BALL: Art = art::BALL.lent_to(NAME, (12, 12));
static BACKGROUND: Art = Art::background(NAME, (525, 681), |scene, rect| {
    on_field(scene, rect, |scene| draw_sky(scene, 0))
})
.borrowing(&art::BACKGROUND);

pub(super) fn all_art() -> Vec<&'static Art> {
    vec![&PADDLE, &BALL, &BACKGROUND]
}

#[derive(Clone)]
pub(super) struct Arcade {
    players: Arc<[Player]>,
    /// By seat.
    motions: [Motion; 2],
}

impl Arcade {
    pub(super) fn new(players: Vec<Player>) -> Self {
        let motions = End::BOTH.map(|end| Motion::with_ink(seats::color(seat(end))));
        Self { players: players.into(), motions }
    }

    fn draw_field(&self, scene: &mut Scene, game: &Duel, context: &Context) {
        let lively = if context.reduced_motion { &[] } else { self.motions.as_slice() };
        let livery = |end| SideSprites { paddle: &PADDLE, ball: &BALL, seat: Some(seat(end)) };
        scene.sprite_or(&BACKGROUND, FIELD, |scene| draw_sky(scene, game.level));
        bricks::draw(scene, &game.board, &game.balls, 0.0, lively);
        for (end, motion) in End::BOTH.into_iter().zip(lively) {
            motion.draw(scene, game.side(end), livery(end));
        }
        for (end, motion) in End::BOTH.into_iter().zip(&self.motions) {
            shared::draw_drops(scene, game.side(end));
            motion.draw_caption(scene, end, context.reduced_motion);
        }
        for end in End::BOTH {
            players::draw(
                scene,
                game.side(end),
                (&game.board, &game.balls),
                livery(end),
                1.0,
                lively.get(end as usize),
            );
        }
    }

    /// The arena's title before the first serve, and the verdict at the end.
    fn draw_plate(&self, scene: &mut Scene, game: &Duel, field: Rect) {
        let plate = Rect::around(field.center(), 44.0 * UNIT, 10.0 * UNIT);
        let inner = plate.inset(2.0 * UNIT, UNIT);
        if game.is_over() {
            look::panel(scene, plate);
            seats::verdict(scene, inner, &self.players, game.winner());
        } else if game.now < READY_TICKS {
            scene.rounded(plate, RADIUS, palette::PANEL.with_alpha(235));
            let (line, style) = (inner.row(0.0, 6.0 * UNIT), LARGE.sized(26.0).centered());
            match &*game.title.text {
                "" => scene.text(tr("get-ready"), line, style),
                _ => scene.text(game.title.clone(), line, style),
            }
            let left = 1.0 - game.now as f32 / READY_TICKS as f32;
            look::gauge(scene, inner.row(6.5 * UNIT, 6.0), left, palette::ACCENT);
        }
    }

    /// Each player's name before their paddle, until the first serve.
    fn draw_tag(&self, scene: &mut Scene, field: Rect, end: End) {
        let tag =
            Rect::around(field.center() + Point::new(0.0, 250.0 * end.sign() as f32), 176.0, 30.0);
        scene.rounded(tag, UNIT, seats::color(seat(end)));
        let style = BODY.bold().centered().colored(palette::ON_ACCENT);
        scene.text(self.players[end as usize].name(seat(end)), tag.inset(UNIT, 0.0), style);
    }
}

/// Runs `draw` in the field's own pixels, with the field in `area`.
fn on_field(scene: &mut Scene, area: Rect, draw: impl FnOnce(&mut Scene)) {
    scene.within(area, (FIELD.width, FIELD.height), |scene| {
        scene.shifted(FIELD.origin() * -1.0, draw)
    });
}

/// A night sky that glows at each end in its player's colour.
fn draw_sky(scene: &mut Scene, level: usize) {
    let half = FIELD.row(FIELD.height / 2.0, FIELD.height / 2.0);
    for end in End::BOTH {
        let glow = |amount| scene.mix(palette::FIELD, seats::color(seat(end)), amount).into();
        let (faint, strong) = (glow(0.04), glow(0.3));
        band(scene, end, half.row(0.0, 250.0), [palette::FIELD, faint]);
        band(scene, end, half.row(250.0, half.height - 250.0), [faint, strong]);
    }
    backdrop::draw_stars(scene, FIELD, &mut Chance::new(level as u64));
    for dash in 0..14 {
        scene.rounded(
            Rect::new(FIELD.x + 13.0 + 50.0 * dash as f32, half.y - 1.5, 24.0, 3.0),
            1.5,
            palette::TEXT.faded(0.14),
        );
    }
}

impl View<Duel> for Arcade {
    fn animate(&mut self, game: &Duel, events: &[(End, Event)]) {
        // After the end the balls stand still, and leave no trail.
        let balls = if game.is_over() { &[] } else { game.balls.as_slice() };
        for (end, motion) in End::BOTH.into_iter().zip(&mut self.motions) {
            let own = events.iter().filter(|event| event.0 == end).map(|event| event.1);
            motion.advance(game.side(end), balls, None, own);
        }
    }

    fn sound((_, event): &(End, Event)) -> Option<Sound> {
        shared::Arcade::sound(event)
    }

    fn draw(&self, game: &Duel, context: &Context, scene: &mut Scene) {
        let (width, height) = (FRAME_SCALE * FIELD.width, FRAME_SCALE * FIELD.height);
        let field = Rect::around(Point::new(480.0, 360.0), width, height);
        scene.keeps_texts_apart = true;
        on_field(scene, field, |scene| self.draw_field(scene, game, context));
        let [bottom, top] = End::BOTH.map(|end| seats::color(seat(end)));
        // The field is put on a whole pixel, so the walls reach a little over it.
        for wall in [field.column(0.5 - WALL, WALL), field.column(width - 0.5, WALL)] {
            scene.rounded(wall, WALL / 2.0, scene.shaded(wall, top, bottom));
        }
        if game.now < READY_TICKS {
            End::BOTH.into_iter().for_each(|end| self.draw_tag(scene, field, end));
        }
        self.draw_plate(scene, game, field);
        panels::draw(scene, game, &self.players, context);
    }

    fn seat_avatar(&self, game: &Duel, seat: usize) -> Option<Avatar> {
        Some(Avatar::Paddle { middle: field_to_frame([game.sides[seat].paddle.x, 0])[X] })
    }
}
