//! Sparks, shock waves and floating points: cosmetics that no rule ever sees.

use std::f32::consts::TAU;

use super::{BODY, ThemeColor};
use crate::base::chance::Chance;
use crate::graphics::scene::Scene;
use crate::raster::{Color, Point, Rect};

/// The most effects that live at once. New ones past this are discarded,
/// so that a frame's cost has a bound.
const MAX_EFFECTS: usize = 400;
/// The pull on a spark, in pixels a tick squared.
const GRAVITY: f32 = 0.06;

#[derive(Clone, Copy, Debug)]
enum EffectKind {
    Spark { radius: f32, paleness: f32 },
    Wave { radius: f32 },
    Points(u64),
}

#[derive(Clone, Copy, Debug)]
struct Effect {
    kind: EffectKind,
    origin: Point,
    velocity: Point,
    color: ThemeColor,
    born: u64,
    lifetime: u64,
}

/// The short-lived effects of one game. The same calls always give the same picture.
#[derive(Clone, Debug)]
pub(crate) struct Effects {
    chance: Chance,
    now: u64,
    live: Vec<Effect>,
}

impl Default for Effects {
    fn default() -> Self {
        Self { chance: Chance::new(0), now: 0, live: Vec::with_capacity(MAX_EFFECTS) }
    }
}

impl Effects {
    /// Throws `count` sparks out of `area`.
    pub(crate) fn burst(&mut self, area: Rect, color: ThemeColor, count: usize) {
        for _ in 0..count {
            let chance = &mut self.chance;
            let origin = Point::new(
                chance.between(area.x, area.right()),
                chance.between(area.y, area.bottom()),
            );
            let (sin, cos) = libm::sincosf(chance.between(0.0, TAU));
            let velocity = Point::new(cos, sin - 0.5) * chance.between(0.4, 2.0);
            let paleness = chance.between(0.0, 0.4);
            let radius = chance.between(2.0, 4.5);
            let lifetime = 30 + chance.below(30) as u64;
            self.add(EffectKind::Spark { radius, paleness }, origin, velocity, color, lifetime);
        }
    }

    /// Starts a ring that spreads from `center` to `radius`.
    pub(crate) fn wave(&mut self, center: Point, radius: f32, color: ThemeColor) {
        self.add(EffectKind::Wave { radius }, center, Point::default(), color, 30);
    }

    /// Starts the text "+N", which floats up from `origin`.
    pub(crate) fn points(&mut self, origin: Point, points: u64, color: ThemeColor) {
        self.add(EffectKind::Points(points), origin, Point::new(0.0, -0.5), color, 70);
    }

    /// Lets one tick pass.
    pub(crate) fn advance(&mut self) {
        self.now += 1;
        self.live.retain(|effect| self.now - effect.born < effect.lifetime);
    }

    /// Draws every live effect. A view leaves this out under reduced motion.
    pub(crate) fn draw(&self, scene: &mut Scene) {
        for effect in &self.live {
            let age = (self.now - effect.born) as f32;
            let left = 1.0 - age / effect.lifetime as f32;
            let at = effect.origin + effect.velocity * age;
            match effect.kind {
                EffectKind::Spark { radius, paleness } => {
                    let fall = Point::new(0.0, GRAVITY * age * age / 2.0);
                    let color = scene.mix(effect.color, Color::WHITE, paleness);
                    scene.circle(at + fall, radius * left, color);
                }
                EffectKind::Wave { radius } => {
                    let color = effect.color.faded(left);
                    scene.ring(at, radius * (1.0 - left * left), 1.0 + 5.0 * left, color);
                }
                EffectKind::Points(points) => {
                    let style =
                        BODY.bold().centered().floating().colored(effect.color.faded(2.0 * left));
                    scene.text(format_args!("+{points}"), Rect::around(at, 96.0, 20.0), style);
                }
            }
        }
    }

    fn add(
        &mut self,
        kind: EffectKind,
        origin: Point,
        velocity: Point,
        color: ThemeColor,
        lifetime: u64,
    ) {
        if self.live.len() < MAX_EFFECTS {
            self.live.push(Effect { kind, origin, velocity, color, born: self.now, lifetime });
        }
    }
}
