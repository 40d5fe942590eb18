//! How the game looks and sounds.

pub(super) mod art;
pub(super) mod backdrop;
mod banner;
pub(super) mod bricks;
mod debris;
pub(super) mod legend;
mod motion;
pub(super) mod panel;
pub(super) mod players;

pub(super) use art::all as all_art;
pub(super) use legend::LEGEND;
pub(super) use motion::Motion;
pub(super) use panel::KEYS;
use players::SideSprites;

use super::bonuses::{BonusKind, kind_of};
use super::field::{BOTTOM, CELL_SIZE, Cell, End, HALFWAY, LEFT, RIGHT, TOP, Vector, X, Y, px};
use super::rules::{Breakout, Phase};
use super::side::{DROP_HALF, Event, Side};
use crate::engine::look::ThemeColor;
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, LevelTitle, View};
use crate::games::breakout::levels::{Level, named};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

const FRAME: Rect = Rect::new(0.0, 0.0, 960.0, 720.0);
pub(super) const FIELD: Rect =
    Rect::new(pixels(LEFT), pixels(TOP), pixels(RIGHT - LEFT), pixels(BOTTOM - TOP));
const LIVERY: SideSprites = SideSprites { paddle: &art::PADDLE, ball: &art::BALL, seat: None };
/// The notes of a combo rise no further.
const HIGHEST_NOTE: u32 = 14;

#[derive(Clone, Default)]
pub(super) struct Arcade {
    motion: Motion,
    keeps_texts_apart: bool,
}

impl Arcade {
    /// One whose floating texts give way to others, in canonical frames too.
    pub(super) fn tidy() -> Self {
        Self { keeps_texts_apart: true, ..Self::default() }
    }
}

impl View<Breakout> for Arcade {
    fn animate(&mut self, game: &Breakout, events: &[Event]) {
        let cleared = if let Phase::Cleared(ticks) = game.phase { Some(ticks) } else { None };
        self.motion.advance(&game.side, &game.balls, cleared, events.iter().copied());
    }

    fn sound(event: &Event) -> Option<Sound> {
        Some(match *event {
            Event::Served | Event::Returned(_) | Event::Recalled(_) => Sound::Paddle,
            Event::Bounced(_) => Sound::Wall,
            Event::Resisted(_) | Event::Dented(_) => Sound::Clink,
            Event::Broken { combo, .. } => Sound::Brick(combo.min(HIGHEST_NOTE) as u8),
            Event::Exploded(_) | Event::Struck(_) => Sound::Explosion,
            Event::Fired => Sound::Shot,
            Event::Caught(bonus, _) if kind_of(bonus) == BonusKind::Bad => Sound::Penalty,
            Event::Caught(..) => Sound::Bonus,
            Event::Missed => Sound::Miss,
            Event::Cleared => Sound::LevelCleared,
            Event::Won => Sound::Won,
            Event::Lost => Sound::Lost,
            Event::Scored(..)
            | Event::Fell(_)
            | Event::Grew(_)
            | Event::Healed(_)
            | Event::Entered => return None,
        })
    }

    fn avatar(&self, game: &Breakout) -> Option<Avatar> {
        Some(Avatar::Paddle { middle: pixels(game.side.paddle.x) })
    }

    fn draw(&self, game: &Breakout, context: &Context, scene: &mut Scene) {
        scene.keeps_texts_apart |= self.keeps_texts_apart;
        let motion = &self.motion;
        let lively = Some(motion).filter(|_| !context.reduced_motion);
        scene.clipped(FIELD, |scene| {
            backdrop::draw(scene, game.level, motion.darkness());
            bricks::draw(
                scene,
                &game.board,
                &game.balls,
                motion.darkness(),
                lively.map_or(&[], std::slice::from_ref),
            );
            banner::draw(scene, game, context);
            if let Some(motion) = lively {
                motion.draw(scene, &game.side, LIVERY);
            }
            draw_drops(scene, &game.side);
            motion.draw_caption(scene, End::Bottom, context.reduced_motion);
            players::draw(
                scene,
                &game.side,
                (&game.board, &game.balls),
                LIVERY,
                motion.paddle_opacity(),
                lively,
            );
        });
        backdrop::draw_walls(scene, game.level);
        panel::draw(scene, game, context);
    }
}

pub(super) fn draw_drops(scene: &mut Scene, side: &Side) {
    for drop in &side.drops {
        scene.image(&art::bonus(drop.bonus).art, drop_rect(point(drop.center)));
    }
}

/// A rectangle of the bottom end, as it lies at this one.
pub(super) fn at_end(end: End, rect: Rect) -> Rect {
    match end {
        End::Bottom => rect,
        End::Top => Rect { y: 2.0 * pixels(HALFWAY) - rect.bottom(), ..rect },
    }
}

/// A band at this end, which goes from one colour at its inner edge to another at its outer.
pub(super) fn band(scene: &mut Scene, end: End, rect: Rect, mut colors: [ThemeColor; 2]) {
    let rect = at_end(end, rect);
    colors.rotate_left(end as usize);
    scene.fill(rect, scene.shaded(rect, colors[0], colors[1]));
}

pub(super) const fn pixels(length: i32) -> f32 {
    length as f32 / px(1) as f32
}

fn point(vector: Vector) -> Point {
    Point::new(pixels(vector[X]), pixels(vector[Y]))
}

fn brick_rect(center: Point) -> Rect {
    Rect::around(center, pixels(CELL_SIZE[X]), pixels(CELL_SIZE[Y]))
}

fn cell_rect(cell: Cell) -> Rect {
    brick_rect(point(cell.center()))
}

fn drop_rect(center: Point) -> Rect {
    Rect::around(center, pixels(2 * DROP_HALF[X]), pixels(2 * DROP_HALF[Y]))
}

/// A level's title, if it has one.
fn title(level: &Level) -> Option<LevelTitle<&str>> {
    Some(LevelTitle::new(named(&level.title)?, &level.author))
}
