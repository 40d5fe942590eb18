//! The visual style that the menus and all games but the classics share: text, panels and effects.

mod hud;
mod keys;
mod legend;
pub(crate) mod medals;
mod overlay;
mod playfield;
pub(crate) mod seats;

use std::f32::consts::TAU;
use std::fmt;

pub(crate) use hud::Timer;
pub use hud::{Hud, Panel, Stat};
pub use keys::KeyHelp;
pub(crate) use keys::{KeyLine, draw_row, key_cap, key_cap_on, key_cap_width, key_list, row_width};
pub use legend::{Legend, LegendPage};
pub(crate) use overlay::{SMALLEST_PAGE, draw_score, overlay_bounds, page_scale};
pub use playfield::Playfield;
pub(crate) use playfield::Viewport;

use crate::base::chance::Chance;
use crate::base::language::Label;
pub(crate) use crate::graphics::palette::{self, ThemeColor};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::{Color, Point, Rect};

/// The spacing unit, in pixels at a scale of 1: margins and gaps are multiples of it.
pub(crate) const UNIT: f32 = 8.0;
/// The corner radius of panels.
pub(crate) const RADIUS: f32 = 12.0;

/// The text style of captions and lists of keys.
pub(crate) const SMALL: TextStyle = TextStyle::new(14.0, palette::MUTED);
/// The text style of ordinary text.
pub(crate) const BODY: TextStyle = TextStyle::new(18.0, palette::TEXT);
/// The text style of titles and figures.
pub(crate) const LARGE: TextStyle = TextStyle::new(30.0, palette::TEXT).bold();

/// Runs `draw` in `area`, magnified by `scale`. `draw` is given the area in its own coordinates:
/// from the origin, with the size divided by `scale`.
fn zoomed(scene: &mut Scene, area: Rect, scale: f32, draw: impl FnOnce(&mut Scene, Rect)) {
    let (width, height) = (area.width / scale, area.height / scale);
    scene.within(area, (width, height), |scene| draw(scene, Rect::new(0.0, 0.0, width, height)));
}

/// Fills `rect` with the dark gradient that lies behind everything.
pub(crate) fn ground(scene: &mut Scene, rect: Rect) {
    scene.fill(rect, scene.shaded(rect, palette::GROUND_TOP, palette::GROUND_BOTTOM));
}

/// Draws a raised, rounded panel.
pub(crate) fn panel(scene: &mut Scene, rect: Rect) {
    scene.rounded(rect, RADIUS, palette::PANEL);
    scene.outline(rect, RADIUS, 1.0, palette::EDGE);
}

/// Draws the grey sprite of a pick-up, which is tinted to make the sprite of each kind of bonus.
pub(crate) fn blank_token(scene: &mut Scene, rect: Rect) {
    let face = rect.inset(2.5, 2.5);
    let radius = rect.height / 2.0;
    let shading = scene.shaded(face, Color::rgb(0xB0B0B0), Color::rgb(0x606060));
    scene.rounded(rect.inset(0.5, 0.5), radius - 0.5, Color::WHITE);
    scene.rounded(face, radius - 2.5, shading);
}

/// Draws a caption at the left of `rect` and its value at the right.
pub(crate) fn fact(scene: &mut Scene, rect: Rect, caption: impl Label, value: impl Label) {
    let split = rect.width * 0.6;
    scene.text(caption, rect.column(0.0, split), SMALL);
    scene.text(value, rect.column(split, rect.width - split), BODY.bold().right());
}

/// Draws a bar that is filled from the left to `fraction`, which runs from 0 to 1.
pub(crate) fn gauge(scene: &mut Scene, rect: Rect, fraction: f32, color: ThemeColor) {
    let radius = rect.height / 2.0;
    scene.rounded(rect, radius, palette::FIELD);
    scene.rounded(rect.column(0.0, rect.width * fraction.clamp(0.0, 1.0)), radius, color);
}

/// A value that is shown as a dash while there is none.
pub(crate) struct OrDash<T>(pub(crate) Option<T>);

impl<T: fmt::Display> fmt::Display for OrDash<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("–"),
        }
    }
}

/// A time in ticks of 10 ms, which displays as a clock would show it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Clock {
    /// A time in ticks, shown as minutes and seconds: `1:05`.
    Seconds(u64),
    /// A time in ticks, shown as minutes, seconds and hundredths: `1:05.27`.
    Hundredths(u64),
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Seconds(ticks) | Self::Hundredths(ticks)) = *self;
        write!(f, "{}:{:02}", ticks / 6000, ticks / 100 % 60)?;
        match self {
            Self::Seconds(_) => Ok(()),
            Self::Hundredths(_) => write!(f, ".{:02}", ticks % 100),
        }
    }
}

/// The most effects that live at once. New ones past this are discarded,
/// so that a frame's cost has a bound.
const MAX_EFFECTS: usize = 400;
/// A spark's downward acceleration, in pixels per tick squared.
const GRAVITY: f32 = 0.06;

#[derive(Clone, Copy, Debug)]
enum EffectKind {
    Spark { velocity: Point, radius: f32, paleness: f32 },
    Wave { radius: f32 },
    Points(u64),
    Multiple(u32),
}

#[derive(Clone, Copy, Debug)]
struct Effect {
    kind: EffectKind,
    origin: Point,
    color: ThemeColor,
    born: u64,
    lifetime: u64,
}

/// A game's purely visual effects: sparks, shock waves and floating scores. The same calls always
/// give the same picture.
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
            self.add(EffectKind::Spark { velocity, radius, paleness }, origin, color, lifetime);
        }
    }

    /// Starts a ring that spreads from `center` to `radius`.
    pub(crate) fn wave(&mut self, center: Point, radius: f32, color: ThemeColor) {
        self.add(EffectKind::Wave { radius }, center, color, 30);
    }

    /// Starts the text "+N", which floats up from `origin`.
    pub(crate) fn points(&mut self, origin: Point, points: u64, color: ThemeColor) {
        self.add(EffectKind::Points(points), origin, color, 70);
    }

    /// Starts the large text "×N", which swells and fades at `origin`.
    pub(crate) fn multiple(&mut self, origin: Point, multiple: u32, color: ThemeColor) {
        self.add(EffectKind::Multiple(multiple), origin, color, 60);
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
            match effect.kind {
                EffectKind::Spark { velocity, radius, paleness } => {
                    let fall = Point::new(0.0, GRAVITY * age * age / 2.0);
                    let color = scene.mix(effect.color, Color::WHITE, paleness);
                    scene.circle(effect.origin + velocity * age + fall, radius * left, color);
                }
                EffectKind::Wave { radius } => {
                    let reach = radius * (1.0 - left * left);
                    scene.ring(effect.origin, reach, 1.0 + 5.0 * left, effect.color.faded(left));
                }
                EffectKind::Points(points) => {
                    let at = effect.origin - Point::new(0.0, 0.5 * age);
                    let style =
                        BODY.bold().centered().floating().colored(effect.color.faded(2.0 * left));
                    scene.text(format_args!("+{points}"), Rect::around(at, 96.0, 20.0), style);
                }
                EffectKind::Multiple(multiple) => {
                    // A few sizes serve, so that the glyphs of each are drawn only once.
                    let size = 24.0 + 8.0 * (age / 3.0).floor().min(3.0);
                    let style = LARGE.sized(size).centered().floating();
                    let rect = Rect::around(effect.origin, 96.0, 60.0);
                    scene.text(
                        format_args!("×{multiple}"),
                        rect,
                        style.colored(effect.color.faded(1.5 * left)),
                    );
                }
            }
        }
    }

    fn add(&mut self, kind: EffectKind, origin: Point, color: ThemeColor, lifetime: u64) {
        if self.live.len() < MAX_EFFECTS {
            self.live.push(Effect { kind, origin, color, born: self.now, lifetime });
        }
    }
}
