//! How a duel looks and sounds. Its field is drawn by the parts of `breakout`'s view.

use std::sync::Arc;

use super::motion::SideAnimation;
use super::players::SideSprites;
use super::scenery::{self, WALL};
use super::{BreakoutView, art, describe_combo, describe_timers, draw_band, draw_sides, pixels};
use crate::base::chance::Chance;
use crate::base::language::tr;
use crate::engine::look::{BODY, Clock, Hud, KeyHelp, Panel, Playfield, UNIT, palette, seats};
use crate::engine::seats::{Player, Seat};
use crate::engine::series::Series;
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, View};
use crate::games::breakout::duel::{
    Duel, FRAME_SCALE, GOAL_POINTS, NAME, READY_TICKS, WINNING_POINTS, field_to_frame,
};
use crate::games::breakout::field::{BOTTOM, End, HALFWAY, X};
use crate::games::breakout::side::Event;
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::Split;
use crate::graphics::scene::{Art, Scene};
use crate::raster::{Point, Rect};

/// The duel's field from goal to goal, in pixels, before it is scaled down by `FRAME_SCALE`.
const FIELD: Rect =
    super::FIELD.row(pixels(2 * HALFWAY - BOTTOM) - super::FIELD.y, pixels(2 * (BOTTOM - HALFWAY)));
/// The rectangle of the duel's frame in which the scaled-down field is shown.
const SHOWN_FIELD: Rect =
    Rect::around(Point::new(480.0, 360.0), FRAME_SCALE * FIELD.width, FRAME_SCALE * FIELD.height);
/// The ticks left at which the clock turns red.
const HURRY_TICKS: u64 = 2000;

static PADDLE: Art = art::PADDLE.lent_to(NAME, (84, 12));
static BALL: Art = art::BALL.lent_to(NAME, (12, 12));
static BACKGROUND: Art = Art::background(NAME, (525, 681), |scene, rect| {
    on_field(scene, rect, |scene| draw_sky(scene, 0, [0, 1].map(Seat::at)))
})
.borrowing(&art::BACKGROUND);

/// Every sprite that `breakout-duel` has of its own.
pub(crate) fn all_art() -> Vec<&'static Art> {
    vec![&PADDLE, &BALL, &BACKGROUND]
}

#[derive(Clone)]
pub(crate) struct DuelView {
    players: Arc<[Player]>,
    series: Series,
    /// The state of each player's visual effects: the bottom player's, then the top player's.
    animations: [SideAnimation; 2],
}

impl DuelView {
    pub(crate) fn new(game: &Duel, players: Vec<Player>, series: Series) -> Self {
        let sprites = |seat| SideSprites { paddle: &PADDLE, ball: &BALL, seat: Some(seat) };
        Self {
            players: players.into(),
            series,
            animations: game.seats.map(sprites).map(SideAnimation::new),
        }
    }

    fn draw_field(&self, scene: &mut Scene, game: &Duel, context: &Context) {
        let Duel { board, balls, sides, .. } = game;
        scene.sprite_or(&BACKGROUND, FIELD, |scene| draw_sky(scene, game.level, game.seats));
        scenery::draw_bricks(scene, board, balls, &self.animations, context);
        draw_sides(scene, board, balls, sides, &self.animations, context);
    }

    /// Draws a player's name in front of their paddle.
    fn draw_name_tag(&self, scene: &mut Scene, end: End, seat: Seat) {
        let center = SHOWN_FIELD.center() + Point::new(0.0, 250.0 * end.sign() as f32);
        let tag = Rect::around(center, 176.0, 30.0);
        let style = BODY.bold().centered().colored(palette::ON_ACCENT);
        scene.rounded(tag, UNIT, seats::color(seat));
        scene.text(self.players[seat.index()].name(seat), tag.inset(UNIT, 0.0), style);
    }

    fn describe_player(&self, panel: &mut Panel, game: &Duel, end: End) {
        let side = game.side(end);
        let seat = game.seat(end);
        let name = self.players[seat.index()].name(seat);
        let progress = side.score as f32 / WINNING_POINTS as f32;
        panel.player(seat.index(), name, side.score).with_gauge(progress, seats::color(seat));
        panel.series_wins(self.series.after(game.winner()), seat);
        panel.fact(tr("duel-goals"), game.goals[end as usize]);
        describe_combo(panel, side.combo);
        describe_timers(panel, &side.timers);
    }

    /// Lists each player's own keys in `hud`, if neither player is a bot.
    fn list_controllers(&self, game: &Duel, context: &Context, hud: &mut Hud) {
        let [bottom, top] = game.seats.map(|seat| self.players[seat.index()].person());
        let (Some(bottom), Some(top), Some(keymap)) = (bottom, top, context.keymap) else { return };
        let controllers =
            [(game.seat(End::Top), top.controller), (game.seat(End::Bottom), bottom.controller)];
        let shared_keys = [KeyHelp::LEGEND, KeyHelp::PAUSE, KeyHelp::RESTART];
        hud.list_controllers(controllers, tr("duel-how-to-serve"), &shared_keys, keymap);
    }
}

impl View<Duel> for DuelView {
    fn animate(&mut self, game: &Duel, events: &[(End, Event)]) {
        // After the end the balls stand still, and leave no trail.
        let balls = if game.is_over() { &[] } else { game.balls.as_slice() };
        for (end, animation) in End::BOTH.into_iter().zip(&mut self.animations) {
            let own_events = events.iter().filter(|&&(at, _)| at == end).map(|&(_, event)| event);
            animation.advance(game.side(end), balls, own_events);
        }
    }

    fn sound((_, event): &(End, Event)) -> Option<Sound> {
        BreakoutView::sound(event)
    }

    fn seat_avatar(&self, game: &Duel, seat: usize) -> Option<Avatar> {
        let paddle = game.side(game.end(Seat::at(seat))).paddle;
        Some(Avatar::Paddle { middle: field_to_frame([paddle.x, 0])[X] })
    }

    fn playfield(&self, _: &Duel) -> Option<Playfield> {
        Some(Playfield::new(Rect::around(SHOWN_FIELD.center(), 544.0, 720.0)))
    }

    fn draw(&self, game: &Duel, context: &Context, scene: &mut Scene) {
        on_field(scene, SHOWN_FIELD, |scene| self.draw_field(scene, game, context));
        draw_walls(scene, game);
        if game.is_over() {
            seats::verdict_plate(scene, SHOWN_FIELD.center(), &self.players, game.winner());
        } else if game.now < READY_TICKS {
            for end in End::BOTH {
                self.draw_name_tag(scene, end, game.seat(end));
            }
            let time_left = 1.0 - game.now as f32 / READY_TICKS as f32;
            seats::ready_plate(scene, SHOWN_FIELD.center(), game.title.clone(), time_left, &[]);
        }
    }

    fn hud(&self, game: &Duel, context: &Context, hud: &mut Hud) {
        self.describe_player(hud.leading_panel(), game, End::Top);
        describe_round(hud.leading_panel(), game);
        self.describe_player(hud.trailing_panel(), game, End::Bottom);
        self.list_controllers(game, context, hud);
    }
}

fn describe_round(panel: &mut Panel, game: &Duel) {
    if !game.title.text.is_empty() {
        let number = game.level + 1;
        let caption = tr("breakout-level-number").with("number", &number);
        panel.title(caption, game.title.clone()).minor();
    }
    let color = if game.ticks_left() < HURRY_TICKS { palette::RED } else { palette::TEXT };
    // The seconds are rounded up, so that the clock shows 0:00 only at the end.
    panel.figure(tr("duel-time-left"), Clock::Seconds(game.ticks_left() + 99)).colored(color);
    panel.fact(tr("duel-to-win"), WINNING_POINTS).minor();
    panel.fact(tr("duel-goal"), GOAL_POINTS).minor();
    panel.fact(tr("breakout-bricks-left"), game.board.breakable()).minor();
}

/// Runs `draw` with coordinates that map [`FIELD`] onto `area`.
fn on_field(scene: &mut Scene, area: Rect, draw: impl FnOnce(&mut Scene)) {
    scene.within(area, (FIELD.width, FIELD.height), |scene| {
        scene.shifted(FIELD.origin() * -1.0, draw)
    });
}

/// Draws the two side walls, which shade from one player's colour to the other's.
fn draw_walls(scene: &mut Scene, game: &Duel) {
    let [bottom, top] = game.seats.map(seats::color);
    // The field is put on a whole pixel, so the walls reach a little over it.
    let outside = SHOWN_FIELD.inset(0.5 - WALL, 0.0);
    let [left, _, right] = outside.columns([Fixed(WALL), Fill, Fixed(WALL)], 0.0);
    for wall in [left, right] {
        scene.rounded(wall, WALL / 2.0, scene.shaded(wall, top, bottom));
    }
}

/// Draws a night sky that glows at each end in its player's colour, and the halfway line.
fn draw_sky(scene: &mut Scene, level: usize, defenders: [Seat; 2]) {
    let [_, half] = FIELD.rows([Fill, Fill], 0.0);
    let [inner, outer] = half.rows([Fixed(250.0), Fill], 0.0);
    for (end, seat) in End::BOTH.into_iter().zip(defenders) {
        let faint = scene.mix(palette::FIELD, seats::color(seat), 0.04).into();
        let strong = scene.mix(palette::FIELD, seats::color(seat), 0.3).into();
        draw_band(scene, end, inner, [palette::FIELD, faint]);
        draw_band(scene, end, outer, [faint, strong]);
    }
    scenery::draw_stars(scene, FIELD, &mut Chance::new(level as u64));
    for index in 0..14 {
        let dash = Rect::new(FIELD.x + 13.0 + 50.0 * index as f32, half.y - 1.5, 24.0, 3.0);
        scene.rounded(dash, 1.5, palette::TEXT.faded(0.14));
    }
}
