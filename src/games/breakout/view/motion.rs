//! All that moves for the eye alone, and how each event sets it off.

use std::collections::VecDeque;

use super::debris::{Debris, Remains};
use super::players::SideSprites;
use super::{FIELD, art, at_end, band, cell_rect, pixels, point};
use crate::engine::look::palette::{BLUE, CYAN, GREEN, MAGENTA, ORANGE, RED, TEXT, YELLOW};
use crate::engine::look::{BODY, Effects, ThemeColor};
use crate::games::breakout::ball::{Ball, RADIUS};
use crate::games::breakout::bonuses::{BonusEffect, effect_of};
use crate::games::breakout::field::{Cell, End, PADDLE_TOP, Vector};
use crate::games::breakout::levels::{Bonus, CELLS};
use crate::games::breakout::rules::INTERLUDE_TICKS;
use crate::games::breakout::side::{Event, MAX_BALLS, Side};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

const TRAIL_TICKS: u64 = 14;
const TALLY_TICKS: u32 = 35;
/// How long darkness takes to fall or to lift.
const DUSK_TICKS: u32 = 30;
const CONFETTI: [ThemeColor; 6] = [RED, YELLOW, GREEN, CYAN, MAGENTA, BLUE];

/// The tick at which something last happened.
#[derive(Clone, Copy, Default)]
struct Moment(Option<u64>);

/// That of one side.
#[derive(Clone)]
pub(in crate::games::breakout) struct Motion {
    /// The colour of its points.
    ink: ThemeColor,
    now: u64,
    effects: Effects,
    debris: Debris,
    /// Where balls have lately been, and when; oldest first.
    trail: VecDeque<(Vector, u64)>,
    flashes: [Moment; CELLS],
    entered: Moment,
    blasted: Moment,
    returned: Moment,
    missed: Moment,
    /// The last bonus caught that has a name to show, and where.
    caught: Option<(Bonus, f32, Moment)>,
    /// Points not yet shown. They float up as one figure, since many would overlap.
    tally: u64,
    tallied: Moment,
    last_broken: Point,
    dusk: u32,
    paddle_x: i32,
    /// When the paddle last moved, or was last free of the ghost.
    paddle_seen: Moment,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            ink: TEXT,
            now: 0,
            effects: Effects::default(),
            debris: Debris::default(),
            trail: VecDeque::with_capacity(MAX_BALLS * TRAIL_TICKS as usize),
            flashes: [Moment::default(); CELLS],
            entered: Moment::default(),
            blasted: Moment::default(),
            returned: Moment::default(),
            missed: Moment::default(),
            caught: None,
            tally: 0,
            tallied: Moment::default(),
            last_broken: Point::default(),
            dusk: 0,
            paddle_x: 0,
            paddle_seen: Moment(Some(0)),
        }
    }
}

impl Motion {
    pub(in crate::games::breakout) fn with_ink(ink: ThemeColor) -> Self {
        Self { ink, ..Self::default() }
    }

    /// `cleared` is the number of ticks for which the level has been.
    pub(in crate::games::breakout) fn advance(
        &mut self,
        side: &Side,
        balls: &[Ball],
        cleared: Option<u32>,
        events: impl Iterator<Item = Event>,
    ) {
        self.now += 1;
        self.effects.advance();
        while self.trail.front().is_some_and(|mark| self.now - mark.1 >= TRAIL_TICKS) {
            self.trail.pop_front();
        }
        let flying = balls.iter().filter(|ball| !ball.is_held && ball.owner == side.paddle.end);
        self.trail.extend(flying.map(|ball| (ball.center, self.now)));
        self.dusk = if side.timers.has(Bonus::Darkness) {
            (self.dusk + 1).min(DUSK_TICKS)
        } else {
            self.dusk.saturating_sub(1)
        };
        let has_moved = std::mem::replace(&mut self.paddle_x, side.paddle.x) != side.paddle.x;
        if has_moved || !side.timers.has(Bonus::Ghost) {
            self.paddle_seen = Moment(Some(self.now));
        }
        if let Some(ticks) = cleared {
            self.celebrate(ticks);
        }
        events.for_each(|event| self.react(event, side));
        if self.tally > 0 && self.fading(self.tallied, TALLY_TICKS) == 0.0 {
            let x = self.last_broken.x.clamp(FIELD.x + 40.0, FIELD.right() - 40.0);
            let origin = Point::new(x, self.last_broken.y.max(FIELD.y + 40.0));
            self.effects.points(origin, std::mem::take(&mut self.tally), self.ink);
            self.tallied = Moment(Some(self.now));
        }
    }

    fn react(&mut self, event: Event, side: &Side) {
        let now = Moment(Some(self.now));
        let spot = |center: Vector| Rect::around(point(center), 8.0, 8.0);
        match event {
            Event::Bounced(at) => self.effects.wave(point(at), 18.0, TEXT.faded(0.4)),
            Event::Returned(at) => {
                self.returned = now;
                self.effects.burst(spot(at), CYAN, 4);
            }
            Event::Recalled(at) => self.effects.wave(point(at), 48.0, CYAN),
            Event::Fell(at) => self.effects.burst(
                spot(at).shifted(0.0, -20.0 * side.paddle.end.sign() as f32),
                RED,
                14,
            ),
            Event::Resisted(cell) | Event::Grew(cell) | Event::Healed(cell) => {
                self.flashes[cell.index()] = now;
            }
            Event::Dented(cell) => {
                self.flashes[cell.index()] = now;
                self.effects.burst(cell_rect(cell), TEXT, 3);
            }
            Event::Broken { cell, block, points, .. } => {
                let color = art::brick_color(block.brick);
                self.debris.add(Remains::Shards(art::block(block)), cell, self.now);
                self.effects.burst(cell_rect(cell), color, 4);
                self.tally += points;
                self.last_broken = point(cell.center());
            }
            Event::Exploded(cell) => {
                self.blasted = now;
                self.debris.add(Remains::Blast, cell, self.now);
                self.effects.wave(point(cell.center()), 72.0, ORANGE);
            }
            Event::Struck(cell) => {
                self.debris.add(Remains::Bolt(pixels(side.paddle.x)), cell, self.now);
            }
            Event::Caught(bonus, at) => {
                if let BonusEffect::Points(points) = effect_of(bonus) {
                    self.effects.points(point(at), points, YELLOW);
                    self.effects.burst(spot(at), YELLOW, 6);
                } else {
                    self.effects.wave(point(at), 48.0, art::bonus_color(bonus));
                    self.caught = Some((bonus, point(at).x, now));
                }
            }
            Event::Scored(points, at) => {
                let x = point(at).x.clamp(FIELD.x + 48.0, FIELD.right() - 48.0);
                self.effects.wave(point(at), 160.0, self.ink);
                self.effects.points(
                    Point::new(x, point(at).y + 110.0 * side.paddle.end.sign() as f32),
                    points,
                    self.ink,
                );
            }
            Event::Missed | Event::Lost => self.missed = now,
            Event::Entered => self.entered = now,
            Event::Served | Event::Fired | Event::Cleared | Event::Won => {}
        }
    }

    /// Sets off fireworks round the banner.
    fn celebrate(&mut self, ticks: u32) {
        if ticks.is_multiple_of(10) && ticks < INTERLUDE_TICKS - 50 {
            let index = ticks / 10;
            let (sin, cos) = libm::sincosf(2.4 * index as f32);
            let at = FIELD.center() + Point::new(250.0 * cos, 170.0 * sin - 60.0);
            let color = CONFETTI[index as usize % CONFETTI.len()];
            self.effects.wave(at, 56.0, color);
            self.effects.burst(Rect::around(at, 8.0, 8.0), color, 28);
        }
    }

    /// From 1 at `moment`, down to 0 after `ticks`.
    fn fading(&self, moment: Moment, ticks: u32) -> f32 {
        moment.0.map_or(0.0, |then| (1.0 - (self.now - then) as f32 / ticks as f32).max(0.0))
    }

    pub(super) fn darkness(&self) -> f32 {
        self.dusk as f32 / DUSK_TICKS as f32
    }

    pub(super) fn paddle_opacity(&self) -> f32 {
        (2.0 * self.fading(self.paddle_seen, 40)).min(1.0)
    }

    /// How far the paddle gives under a ball.
    pub(super) fn dip(&self) -> f32 {
        4.0 * self.fading(self.returned, 14)
    }

    /// How far a blast has jolted the bricks.
    pub(super) fn shake(&self) -> f32 {
        let left = self.fading(self.blasted, 14);
        3.0 * left * libm::cosf(12.0 * left)
    }

    pub(super) fn flash(&self, cell: Cell) -> f32 {
        self.fading(self.flashes[cell.index()], 16)
    }

    /// How far a new level's brick has dropped into its place, from 0 to 1.
    pub(super) fn arrival(&self, cell: Cell) -> f32 {
        let [column, row] = cell.place();
        let delay = (column + row) as f32 / 16.0;
        (3.0 * (1.0 - self.fading(self.entered, 48)) - delay).clamp(0.0, 1.0)
    }

    /// Draws what reduced motion leaves out.
    pub(in crate::games::breakout) fn draw(
        &self,
        scene: &mut Scene,
        side: &Side,
        livery: SideSprites,
    ) {
        let alarm = self.fading(self.missed, 60);
        if alarm > 0.0 {
            band(
                scene,
                side.paddle.end,
                FIELD.row(FIELD.height - 120.0, 120.0),
                [RED.faded(0.0), RED.faded(0.6 * alarm)],
            );
        }
        self.debris.draw(scene, self.now);
        self.effects.draw(scene);
        let color = livery.ball_look(side, scene).1;
        for &(center, then) in &self.trail {
            let left = self.fading(Moment(Some(then)), TRAIL_TICKS as u32);
            let radius = pixels(RADIUS) * (0.3 + 0.65 * left);
            scene.circle(point(center), radius, color.faded(0.3 * left));
        }
    }

    /// Names the bonus just caught, so that players learn the signs as they play.
    pub(in crate::games::breakout) fn draw_caption(
        &self,
        scene: &mut Scene,
        end: End,
        is_still: bool,
    ) {
        let Some((bonus, x, moment)) = self.caught else { return };
        let left = self.fading(moment, 110);
        if left > 0.0 {
            let rise = if is_still { 0.0 } else { 24.0 * (1.0 - left * left) };
            let x = x.clamp(FIELD.x + 80.0, FIELD.right() - 80.0);
            let rect = Rect::around(Point::new(x, pixels(PADDLE_TOP) - 36.0 - rise), 160.0, 24.0);
            let color = scene.mix(art::bonus_color(bonus), TEXT, 0.35).faded(3.0 * left);
            scene.text(
                art::bonus(bonus).name,
                at_end(end, rect),
                BODY.bold().centered().floating().colored(color),
            );
        }
    }
}
