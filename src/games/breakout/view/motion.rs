//! The visual effects, which have no bearing on play: trails, flashes, debris and floating points.

use std::collections::VecDeque;

use super::players::SideSprites;
use super::{COMBO_COLORS, FIELD, art, at_end, cell_rect, draw_band, pixels, point};
use crate::base::chance::Chance;
use crate::engine::look::palette::{BLUE, CYAN, GREEN, MAGENTA, ORANGE, RED, TEXT, YELLOW};
use crate::engine::look::{BODY, Effects, ThemeColor, seats};
use crate::games::breakout::bonuses::Bonus;
use crate::games::breakout::field::{Ball, Cell, End, PADDLE_TOP, RADIUS, Vector, X};
use crate::games::breakout::levels::CELLS;
use crate::games::breakout::rules::INTERLUDE_TICKS;
use crate::games::breakout::side::{Event, Side};
use crate::graphics::scene::{Art, Piece, Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// The ticks for which a ball's trail lingers.
const TRAIL_TICKS: u64 = 14;
/// The fewest ticks between one floating score for broken bricks and the next.
const TALLY_TICKS: u32 = 35;
/// The ticks that the Darkness bonus takes to dim the field, and the light takes to return.
const DUSK_TICKS: u32 = 30;
/// The most broken bricks, blasts and bolts that are animated at once. A new one replaces the
/// oldest, so that a frame's cost has a bound.
const MAX_DEBRIS: usize = 32;
const DEBRIS_TICKS: u64 = 48;
/// The downward acceleration of a broken brick's shards, in pixels per tick squared.
const GRAVITY: f32 = 0.16;
const SHARD_COLUMNS: u8 = 4;
const SHARD_ROWS: u8 = 2;
const BOLT_JOINTS: usize = 9;
const CONFETTI: [ThemeColor; 6] = [RED, YELLOW, GREEN, CYAN, MAGENTA, BLUE];

/// The tick at which something last happened, if it ever has.
type Moment = Option<u64>;

/// A bonus that was caught, and whose name floats over the paddle.
#[derive(Clone, Copy)]
struct Catch {
    bonus: Bonus,
    x: f32,
    tick: u64,
}

/// The state of one player's visual effects (trails, flashes, debris and floating scores), driven
/// by that player's events.
#[derive(Clone)]
pub(super) struct SideAnimation {
    pub(super) sprites: SideSprites,
    now: u64,
    effects: Effects,
    /// The debris of the last bricks that broke, oldest first.
    debris: VecDeque<Debris>,
    /// The places where balls have lately been, each with its tick, oldest first.
    trail: VecDeque<(Vector, u64)>,
    /// When the brick in each cell last flashed.
    flashes: [Moment; CELLS],
    /// The tick at which the level began, or `None` on the game's first level.
    entered: Moment,
    blasted: Moment,
    /// When a ball last met the paddle.
    returned: Moment,
    missed: Moment,
    caught: Option<Catch>,
    /// The points from broken bricks that have yet to float up. They are shown as one sum, since
    /// separate figures would overlap.
    tally: u64,
    tallied: Moment,
    last_broken: Point,
    /// The combo's score multiplier in the last tick.
    multiple: u32,
    /// How far the Darkness bonus has dimmed the field, from 0 (not at all) to [`DUSK_TICKS`].
    dusk: u32,
    paddle_x: i32,
    /// The last tick in which the paddle moved or the Ghost bonus, which hides a still paddle, was
    /// not in effect. The paddle's fading is timed from then.
    paddle_seen: Moment,
}

impl SideAnimation {
    pub(super) fn new(sprites: SideSprites) -> Self {
        Self {
            sprites,
            now: 0,
            effects: Effects::default(),
            debris: VecDeque::new(),
            trail: VecDeque::new(),
            flashes: [None; CELLS],
            entered: None,
            blasted: None,
            returned: None,
            missed: None,
            caught: None,
            tally: 0,
            tallied: None,
            last_broken: Point::default(),
            multiple: 1,
            dusk: 0,
            paddle_x: 0,
            paddle_seen: Some(0),
        }
    }

    /// Advances the effects by one tick, and starts new ones for this player's `events` of that
    /// tick.
    pub(super) fn advance(
        &mut self,
        side: &Side,
        balls: &[Ball],
        events: impl Iterator<Item = Event>,
    ) {
        self.now += 1;
        self.effects.advance();
        while self.trail.front().is_some_and(|&(_, tick)| self.now - tick >= TRAIL_TICKS) {
            self.trail.pop_front();
        }
        let flying = balls.iter().filter(|ball| !ball.is_held && ball.owner == side.paddle.end);
        self.trail.extend(flying.map(|ball| (ball.center, self.now)));
        self.dusk = if side.timers.has(Bonus::Darkness) {
            (self.dusk + 1).min(DUSK_TICKS)
        } else {
            self.dusk.saturating_sub(1)
        };
        if self.paddle_x != side.paddle.x || !side.timers.has(Bonus::Ghost) {
            self.paddle_seen = Some(self.now);
        }
        self.paddle_x = side.paddle.x;
        for event in events {
            self.react(event, side);
        }
        let multiple = side.combo.multiple();
        if multiple > self.multiple {
            self.announce_combo(multiple);
        }
        self.multiple = multiple;
        if self.tally > 0 && self.fading(self.tallied, TALLY_TICKS) == 0.0 {
            let x = self.last_broken.x.clamp(FIELD.x + 40.0, FIELD.right() - 40.0);
            let origin = Point::new(x, self.last_broken.y.max(FIELD.y + 40.0));
            self.effects.points(origin, self.tally, self.points_color());
            self.tally = 0;
            self.tallied = Some(self.now);
        }
    }

    /// Shows a combo's new multiplier under the brick that has earned it.
    fn announce_combo(&mut self, multiple: u32) {
        let color = COMBO_COLORS[multiple as usize - 1];
        let x = self.last_broken.x.clamp(FIELD.x + 48.0, FIELD.right() - 48.0);
        self.effects.wave(self.last_broken, 40.0 * multiple as f32, color);
        self.effects.multiple(Point::new(x, self.last_broken.y + 48.0), multiple, color);
    }

    fn react(&mut self, event: Event, side: &Side) {
        let now = Some(self.now);
        let outwards = side.paddle.end.sign() as f32;
        let spot = |center: Vector| Rect::around(point(center), 8.0, 8.0);
        match event {
            Event::Bounced(at) => self.effects.wave(point(at), 18.0, TEXT.faded(0.4)),
            Event::Returned(at) => {
                self.returned = now;
                let is_near_miss = (at[X] - side.paddle.x).abs() > side.paddle.width * 9 / 20;
                if is_near_miss {
                    self.effects.wave(point(at), 56.0, YELLOW);
                    self.effects.burst(spot(at), YELLOW, 18);
                } else {
                    self.effects.burst(spot(at), CYAN, 4);
                }
            }
            Event::Recalled(at) => self.effects.wave(point(at), 48.0, CYAN),
            Event::Fell(at) => self.effects.burst(spot(at).shifted(0.0, -20.0 * outwards), RED, 14),
            Event::Resisted(cell) | Event::Grew(cell) | Event::Healed(cell) => {
                self.flashes[cell.index()] = now;
            }
            Event::Dented(cell) => {
                self.flashes[cell.index()] = now;
                self.effects.burst(cell_rect(cell), TEXT, 3);
            }
            Event::Broken { cell, brick, points, .. } => {
                let color = art::brick_color(brick.brick);
                self.add_debris(DebrisKind::Shards(art::live_brick(brick)), cell);
                self.effects.burst(cell_rect(cell), color, 4);
                self.tally += points;
                self.last_broken = point(cell.center());
            }
            Event::Exploded(cell) => {
                self.blasted = now;
                self.add_debris(DebrisKind::Blast, cell);
                self.effects.wave(point(cell.center()), 72.0, ORANGE);
            }
            Event::Struck(cell) => {
                self.add_debris(DebrisKind::Bolt(pixels(side.paddle.x)), cell);
            }
            Event::Caught(bonus, at) => {
                if let Some(points) = bonus.points() {
                    self.effects.points(point(at), points, YELLOW);
                    self.effects.burst(spot(at), YELLOW, 6);
                } else {
                    self.effects.wave(point(at), 48.0, art::bonus_color(bonus));
                    self.caught = Some(Catch { bonus, x: point(at).x, tick: self.now });
                }
            }
            Event::Scored(points, at) => {
                let x = point(at).x.clamp(FIELD.x + 48.0, FIELD.right() - 48.0);
                let origin = Point::new(x, point(at).y + 110.0 * outwards);
                self.effects.wave(point(at), 160.0, self.points_color());
                self.effects.points(origin, points, self.points_color());
            }
            Event::Missed | Event::Lost => self.missed = now,
            Event::Entered => self.entered = now,
            Event::Served | Event::Fired | Event::Cleared | Event::Won => {}
        }
    }

    fn points_color(&self) -> ThemeColor {
        self.sprites.seat.map_or(TEXT, seats::color)
    }

    fn add_debris(&mut self, kind: DebrisKind, cell: Cell) {
        if self.debris.len() == MAX_DEBRIS {
            self.debris.pop_front();
        }
        self.debris.push_back(Debris { kind, cell, born: self.now });
    }

    /// Sets off fireworks round the banner of a level that was cleared `ticks` ago.
    pub(super) fn celebrate(&mut self, ticks: u32) {
        if ticks.is_multiple_of(10) && ticks < INTERLUDE_TICKS - 50 {
            let index = ticks / 10;
            let (sin, cos) = libm::sincosf(2.4 * index as f32);
            let at = FIELD.center() + Point::new(250.0 * cos, 170.0 * sin - 60.0);
            let color = CONFETTI[index as usize % CONFETTI.len()];
            self.effects.wave(at, 56.0, color);
            self.effects.burst(Rect::around(at, 8.0, 8.0), color, 28);
        }
    }

    /// A strength that is 1 at `moment`, and falls evenly to 0 over `ticks`. `None` gives 0.
    fn fading(&self, moment: Moment, ticks: u32) -> f32 {
        moment.map_or(0.0, |then| (1.0 - (self.now - then) as f32 / ticks as f32).max(0.0))
    }

    /// How far the Darkness bonus has dimmed the field, from 0 (not at all) to 1 (fully).
    pub(super) fn darkness(&self) -> f32 {
        self.dusk as f32 / DUSK_TICKS as f32
    }

    /// The paddle's opacity, from 0 to 1. Under the Ghost bonus it fades while it stands still.
    pub(super) fn paddle_opacity(&self) -> f32 {
        (2.0 * self.fading(self.paddle_seen, 40)).min(1.0)
    }

    /// How far the paddle is pushed back by a ball that has just hit it, in pixels.
    pub(super) fn dip(&self) -> f32 {
        4.0 * self.fading(self.returned, 14)
    }

    /// The bricks' vertical displacement as they shake after a blast, in pixels, positive
    /// downwards.
    pub(super) fn shake(&self) -> f32 {
        let left = self.fading(self.blasted, 14);
        3.0 * left * libm::cosf(12.0 * left)
    }

    /// How brightly the brick in a cell flashes, from 0 to 1.
    pub(super) fn flash(&self, cell: Cell) -> f32 {
        self.fading(self.flashes[cell.index()], 16)
    }

    /// How far the brick in `cell` is through dropping in at the start of a level, from 0 (not yet
    /// shown) to 1 (in position).
    pub(super) fn arrival(&self, cell: Cell) -> f32 {
        let [column, row] = cell.place();
        let delay = (column + row) as f32 / 16.0;
        (3.0 * (1.0 - self.fading(self.entered, 48)) - delay).clamp(0.0, 1.0)
    }

    /// Draws the red glow after a lost life or goal, the debris, the sparks and the balls' trails.
    /// The caller skips this if the player has asked for reduced motion.
    pub(super) fn draw(&self, scene: &mut Scene, side: &Side) {
        let alarm = self.fading(self.missed, 60);
        if alarm > 0.0 {
            let glow = FIELD.row(FIELD.height - 120.0, 120.0);
            draw_band(scene, side.paddle.end, glow, [RED.faded(0.0), RED.faded(0.6 * alarm)]);
        }
        for debris in &self.debris {
            debris.draw(scene, self.now);
        }
        self.effects.draw(scene);
        let (_, color) = self.sprites.ball_look(side, scene);
        for &(center, then) in &self.trail {
            let left = self.fading(Some(then), TRAIL_TICKS as u32);
            let radius = pixels(RADIUS) * (0.3 + 0.65 * left);
            scene.circle(point(center), radius, color.faded(0.3 * left));
        }
    }

    /// Draws the name of the bonus just caught, so that players learn the icons as they play.
    pub(super) fn draw_caption(&self, scene: &mut Scene, end: End, is_motion_reduced: bool) {
        let Some(Catch { bonus, x, tick }) = self.caught else { return };
        let left = self.fading(Some(tick), 110);
        if left > 0.0 {
            let rise = if is_motion_reduced { 0.0 } else { 24.0 * (1.0 - left * left) };
            let x = x.clamp(FIELD.x + 80.0, FIELD.right() - 80.0);
            let rect = Rect::around(Point::new(x, pixels(PADDLE_TOP) - 36.0 - rise), 160.0, 24.0);
            let color = scene.mix(art::bonus_color(bonus), TEXT, 0.35).faded(3.0 * left);
            let style = BODY.bold().centered().floating().colored(color);
            scene.text(art::bonus(bonus).name, at_end(end, rect), style);
        }
    }
}

/// The animation of a broken brick, a blast or a bolt of lightning. Each frame is computed from the
/// cell and the age, so nothing needs updating between ticks.
#[derive(Clone, Copy)]
struct Debris {
    kind: DebrisKind,
    cell: Cell,
    born: u64,
}

#[derive(Clone, Copy)]
enum DebrisKind {
    /// The pieces of a brick's own picture.
    Shards(&'static Art),
    Blast,
    /// Lightning that leaps to the brick from the paddle, which was at this x, in pixels.
    Bolt(f32),
}

impl Debris {
    fn draw(self, scene: &mut Scene, now: u64) {
        if now - self.born >= DEBRIS_TICKS {
            return;
        }
        let age = (now - self.born) as f32;
        let brick = cell_rect(self.cell);
        let mut chance = Chance::new(self.born << 8 | self.cell.index() as u64);
        match self.kind {
            DebrisKind::Shards(art) => draw_shards(scene, art, brick, age, &mut chance),
            DebrisKind::Blast => draw_blast(scene, brick.center(), age),
            DebrisKind::Bolt(x) => {
                let paddle = Point::new(x, pixels(PADDLE_TOP));
                draw_bolt(scene, paddle, brick.center(), age, &mut chance);
            }
        }
    }
}

fn draw_shards(scene: &mut Scene, art: &'static Art, brick: Rect, age: f32, chance: &mut Chance) {
    let width = brick.width / f32::from(SHARD_COLUMNS);
    let height = brick.height / f32::from(SHARD_ROWS);
    for row in 0..SHARD_ROWS {
        for column in 0..SHARD_COLUMNS {
            let shard =
                brick.column(width * f32::from(column), width).row(height * f32::from(row), height);
            let outwards = (shard.center() - brick.center()) * 0.06;
            let scatter = Point::new(chance.between(-0.4, 0.4), chance.between(-1.6, 0.0));
            let velocity = outwards + scatter;
            let left = 1.0 - age / (DEBRIS_TICKS as f32 * chance.between(0.6, 1.0));
            if left > 0.0 {
                let fall = (velocity.y + GRAVITY * age / 2.0) * age;
                let piece = Piece { column, row, columns: SHARD_COLUMNS, rows: SHARD_ROWS };
                let style = SpriteStyle::PLAIN.cut(piece).faded(left);
                scene.styled_image(art, shard.shifted(velocity.x * age, fall), style);
            }
        }
    }
    if age < 8.0 {
        let flash = brick.inset(-age / 2.0, -age / 2.0);
        scene.rounded(flash, 5.0, Color::WHITE.faded(0.9 - age / 9.0));
    }
}

fn draw_blast(scene: &mut Scene, center: Point, age: f32) {
    let left = 1.0 - age / 18.0;
    if left > 0.0 {
        let fire = scene.mix(ORANGE, YELLOW, left * left);
        let style = SpriteStyle::PLAIN.tinted(fire).faded(1.4 * left);
        scene.styled_image(&art::GLOW, Rect::around(center, 140.0, 100.0), style);
    }
}

fn draw_bolt(scene: &mut Scene, from: Point, to: Point, age: f32, chance: &mut Chance) {
    let left = 1.0 - age / 30.0;
    if left <= 0.0 {
        return;
    }
    let color = scene.mix(YELLOW, Color::WHITE, left).faded(2.0 * left);
    let mut last = from;
    for joint in 1..=BOLT_JOINTS {
        let swerve = if joint == BOLT_JOINTS { 0.0 } else { chance.between(-24.0, 24.0) };
        let on_line = from + (to - from) * (joint as f32 / BOLT_JOINTS as f32);
        let next = on_line + Point::new(swerve, 0.0);
        scene.line(last, next, 1.0 + 3.0 * left, color);
        last = next;
    }
}
