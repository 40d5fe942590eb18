//! The family look that the menus and the full games share.

mod effects;
mod hud;
mod keys;
mod legend;
pub(crate) mod seats;

use std::fmt;

pub(crate) use effects::Effects;
pub use hud::{Hud, Panel, Playfield, Stat};
pub(crate) use hud::{Timer, Viewport};
pub use keys::KeyHelp;
pub(crate) use keys::{KeyLine, key_cap, key_cap_on, key_cap_width, key_list};
pub use legend::{Legend, LegendPage};

use crate::base::language::Label;
pub(crate) use crate::graphics::palette::{self, ThemeColor};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::{Color, Rect};

/// The spacing unit: margins and gaps are multiples of it.
pub(crate) const UNIT: f32 = 8.0;
/// The corner radius of panels.
pub(crate) const RADIUS: f32 = 12.0;

/// The text style of captions and lists of keys.
pub(crate) const SMALL: TextStyle = TextStyle::new(14.0, palette::MUTED);
/// The text style of ordinary text.
pub(crate) const BODY: TextStyle = TextStyle::new(18.0, palette::TEXT);
/// The text style of titles and figures.
pub(crate) const LARGE: TextStyle = TextStyle::new(30.0, palette::TEXT).bold();

/// Runs `draw` in `area` with every length `scale` times as long. `draw` is given the area, in the
/// units that it draws in.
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

/// Draws a grey token, from which to make one that is tinted for each kind of bonus.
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

/// A number of ticks as a clock shows it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Clock {
    /// Minutes and seconds, as in `1:05`.
    Seconds(u64),
    /// Minutes, seconds and hundredths, as in `1:05.27`.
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
