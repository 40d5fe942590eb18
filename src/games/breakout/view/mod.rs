//! How `breakout` looks and sounds. A duel's view uses the same parts.

pub(super) mod art;
pub(super) mod duel;
mod motion;
mod players;
mod scenery;
pub(super) mod worlds;

use std::slice;
use std::sync::Arc;

use motion::SideAnimation;
use players::SideSprites;

use super::board::Board;
use super::bonuses::{BonusKind, Timers};
use super::field::{
    BOTTOM, Ball, CELL_SIZE, Cell, End, HALFWAY, LEFT, RIGHT, TOP, Vector, X, Y, px,
};
use super::levels::{Level, named};
use super::rules::{Breakout, Phase};
use super::side::{COMBO_TICKS, Combo, DROP_HALF, Event, Side};
use crate::base::language::tr;
use crate::engine::controls::{Control, Key};
use crate::engine::input::Button;
use crate::engine::look::medals::Tally;
use crate::engine::look::{
    BODY, Hud, KeyHelp, LARGE, Panel, Playfield, SMALL, ThemeColor, Timer, palette,
};
use crate::engine::medals::Targets;
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, LevelTitle, View};
use crate::graphics::layout::Length::Fixed;
use crate::graphics::layout::Split;
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// The keys that `breakout` lists beside its field.
pub(super) const KEYS: &[KeyHelp] = &[
    KeyHelp::PADDLE,
    KeyHelp::new(&[Button::Up, Button::Down], "breakout-aim"),
    KeyHelp::new(&[Button::Action], "breakout-serve"),
    KeyHelp::LEGEND,
    KeyHelp::PAUSE,
    KeyHelp::RESTART,
];

/// The playing area inside the walls, in the pixels of `breakout`'s frame.
const FIELD: Rect =
    Rect::new(pixels(LEFT), pixels(TOP), pixels(RIGHT - LEFT), pixels(BOTTOM - TOP));
/// The length of a combo, in bricks, beyond which the sound of a breaking brick rises no higher.
const HIGHEST_NOTE: u32 = 14;
/// The colour in which each score multiplier for a quick run of bricks is shown, from ×1 to ×5.
const COMBO_COLORS: [ThemeColor; 5] =
    [palette::MUTED, palette::CYAN, palette::GREEN, palette::YELLOW, palette::MAGENTA];

#[derive(Clone)]
pub(super) struct BreakoutView {
    animation: SideAnimation,
    /// The medal targets of each level, in the campaign.
    targets: Arc<[Targets]>,
    /// The score with which the level in play began.
    score_before: u64,
}

impl BreakoutView {
    pub(super) fn new(targets: Vec<Targets>) -> Self {
        let sprites = SideSprites { paddle: &art::PADDLE, ball: &art::BALL, seat: None };
        Self { animation: SideAnimation::new(sprites), targets: targets.into(), score_before: 0 }
    }

    /// Draws the points and the medal of a level that was cleared `ticks` ago.
    fn draw_tally(&self, scene: &mut Scene, game: &Breakout, ticks: u32, context: &Context) {
        let points = game.side.score - self.score_before;
        let tally = Tally { points, targets: self.targets.get(game.level).copied(), age: ticks };
        let heights = [Fixed(56.0), Fixed(28.0), Fixed(tally.height())];
        let [heading, reward, rest] = FIELD.inset(24.0, 190.0).rows(heights, 4.0);
        scene.text(tr("breakout-cleared"), heading, LARGE.sized(44.0).centered());
        let bonus = game.clearing_points();
        scene.text(tr("breakout-lives-bonus").with("points", &bonus), reward, BODY.centered());
        tally.draw(scene, rest, context.reduced_motion);
    }
}

impl View<Breakout> for BreakoutView {
    fn animate(&mut self, game: &Breakout, events: &[Event]) {
        self.animation.advance(&game.side, &game.balls, events.iter().copied());
        if let Phase::Cleared(ticks) = game.phase {
            self.animation.celebrate(ticks);
        }
        if events.contains(&Event::Entered) {
            self.score_before = game.side.score;
        }
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match *event {
            Event::Served | Event::Returned(_) | Event::Recalled(_) => Sound::Paddle,
            Event::Bounced(_) => Sound::Wall,
            Event::Resisted(_) | Event::Dented(_) => Sound::Clink,
            Event::Broken { combo, .. } => Sound::Brick(combo.min(HIGHEST_NOTE) as u8),
            Event::Exploded(_) | Event::Struck(_) => Sound::Explosion,
            Event::Fired => Sound::Shot,
            Event::Caught(bonus, _) if bonus.kind() == BonusKind::Bad => Sound::Penalty,
            Event::Caught(..) => Sound::Bonus,
            Event::Missed => Sound::Miss,
            Event::Cleared => Sound::LevelCleared,
            Event::Scored(..)
            | Event::Fell(_)
            | Event::Grew(_)
            | Event::Healed(_)
            | Event::Won
            | Event::Lost
            | Event::Entered => return None,
        })
    }

    fn avatar(&self, game: &Breakout) -> Option<Avatar> {
        Some(Avatar::Paddle { middle: pixels(game.side.paddle.x) })
    }

    fn playfield(&self, game: &Breakout) -> Option<Playfield> {
        let glow = worlds::of_level(game.level).color;
        Some(Playfield::new(FIELD.inset(-16.0, -16.0)).with_glow(glow))
    }

    fn draw(&self, game: &Breakout, context: &Context, scene: &mut Scene) {
        let Breakout { board, balls, side, .. } = game;
        let animations = slice::from_ref(&self.animation);
        scene.clipped(FIELD, |scene| {
            scenery::draw_sky(scene, game.level, self.animation.darkness());
            scenery::draw_bricks(scene, board, balls, animations, context);
            match game.phase {
                Phase::Serving => draw_serving_banner(scene, game, context),
                Phase::Cleared(ticks) => self.draw_tally(scene, game, ticks, context),
                Phase::Rally | Phase::Over(_) => {}
            }
            draw_sides(scene, board, balls, slice::from_ref(side), animations, context);
        });
        scenery::draw_walls(scene, game.level);
    }

    fn hud(&self, game: &Breakout, context: &Context, hud: &mut Hud) {
        let panel = hud.leading_panel();
        panel.score(game.side.score, context.best);
        describe_combo(panel, game.side.combo);
        panel.fact(tr("breakout-lives"), "").with_icons(&art::LIFE, game.lives.into());

        let number = game.level + 1;
        let count = game.levels.len();
        let caption = tr("breakout-level-of").with("number", &number).with("count", &count);
        let panel = hud.trailing_panel();
        match title(&game.levels[game.level]) {
            Some(title) => panel.title(caption, title),
            None => panel.note(caption),
        };
        panel.fact(tr("breakout-bricks-left"), game.board.breakable());
        describe_timers(hud.trailing_panel(), &game.side.timers);
    }
}

/// Adds the combo's score multiplier to a panel, with a bar for the time left before the combo
/// ends.
fn describe_combo(panel: &mut Panel, combo: Combo) {
    let multiple = combo.multiple();
    let color = COMBO_COLORS[multiple as usize - 1];
    let time_left = combo.ticks_left as f32 / COMBO_TICKS as f32;
    let stat = panel.fact(tr("breakout-combo"), format_args!("×{multiple}"));
    stat.colored(color).with_gauge(time_left, color);
}

/// Adds a row to a panel for each bonus that is in effect.
fn describe_timers(panel: &mut Panel, timers: &Timers) {
    for bonus in timers.active() {
        let look = art::bonus(bonus);
        let ticks_left = timers.left(bonus);
        panel.timer(Timer {
            art: &look.art,
            name: look.name,
            count: ticks_left.div_ceil(100).into(),
            fraction: f32::from(ticks_left) / f32::from(bonus.duration().unwrap_or(ticks_left)),
            color: art::bonus_color(bonus),
        });
    }
}

/// Writes the level's title and author between the bricks and the paddle, and how to serve.
fn draw_serving_banner(scene: &mut Scene, game: &Breakout, context: &Context) {
    let banner = FIELD.inset(24.0, 0.0).row(476.0, 88.0);
    let [heading, byline, hint] = banner.rows([Fixed(40.0), Fixed(20.0), Fixed(32.0)], 0.0);
    let level = &game.levels[game.level];
    let number = game.level + 1;
    let untitled = tr("breakout-level-number").with("number", &number);
    match title(level) {
        Some(title) => scene.text(title, heading, LARGE.centered()),
        None => scene.text(untitled, heading, LARGE.centered()),
    }
    // On a phone the field is small, so its words are larger.
    let small = if context.is_touch() { SMALL.sized(22.0) } else { SMALL };
    if let Some(author) = named(&level.author) {
        scene.text(tr("breakout-by").with("author", &author), byline, small.centered());
    }
    let style = small.centered().colored(palette::TEXT);
    match context.keymap.and_then(|keymap| keymap.caps(Control::Action).next()) {
        _ if context.is_touch() => scene.text(tr("breakout-how-to-serve-by-touch"), hint, style),
        Some(Key::Space) => scene.text(tr("breakout-how-to-serve-by-space"), hint, style),
        Some(key) => scene.text(tr("breakout-how-to-serve").with("key", &key), hint, style),
        None => {}
    }
}

/// Draws the effects, falling bonuses, paddles and balls, which go on top of the bricks.
/// `animations` has one entry for each of the `sides`.
fn draw_sides(
    scene: &mut Scene,
    board: &Board,
    balls: &[Ball],
    sides: &[Side],
    animations: &[SideAnimation],
    context: &Context,
) {
    if !context.reduced_motion {
        for (side, animation) in sides.iter().zip(animations) {
            animation.draw(scene, side);
        }
    }
    for (side, animation) in sides.iter().zip(animations) {
        for drop in &side.drops {
            let [width, height] = DROP_HALF.map(|half| pixels(2 * half));
            let rect = Rect::around(point(drop.center), width, height);
            scene.image(&art::bonus(drop.bonus).art, rect);
        }
        animation.draw_caption(scene, side.paddle.end, context.reduced_motion);
    }
    for (side, animation) in sides.iter().zip(animations) {
        let dip = if context.reduced_motion { 0.0 } else { animation.dip() };
        animation.sprites.draw_paddle(scene, side, dip, animation.paddle_opacity());
        animation.sprites.draw_balls(scene, side, board, balls, dip);
    }
}

/// Mirrors a rectangle, laid out for the bottom end of the field, to the top if `end` is the top.
fn at_end(end: End, rect: Rect) -> Rect {
    match end {
        End::Bottom => rect,
        End::Top => Rect { y: 2.0 * pixels(HALFWAY) - rect.bottom(), ..rect },
    }
}

/// Fills a band at `end` with a gradient, from its edge nearer the bricks to its outer edge.
///
/// `rect` is given for the bottom end.
fn draw_band(scene: &mut Scene, end: End, rect: Rect, [inner, outer]: [ThemeColor; 2]) {
    let rect = at_end(end, rect);
    let paint = match end {
        End::Bottom => scene.shaded(rect, inner, outer),
        End::Top => scene.shaded(rect, outer, inner),
    };
    scene.fill(rect, paint);
}

/// Converts a length from the rules' unit, a 256th of a pixel, to pixels.
const fn pixels(length: i32) -> f32 {
    length as f32 / px(1) as f32
}

fn point(vector: Vector) -> Point {
    Point::new(pixels(vector[X]), pixels(vector[Y]))
}

fn cell_rect(cell: Cell) -> Rect {
    Rect::around(point(cell.center()), pixels(CELL_SIZE[X]), pixels(CELL_SIZE[Y]))
}

fn title(level: &Level) -> Option<LevelTitle<&str>> {
    Some(LevelTitle::new(named(&level.title)?, &level.author))
}
