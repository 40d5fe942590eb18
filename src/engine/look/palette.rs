//! The one palette. `assets/builtin/source/paint.py` reads it too.

use crate::raster::Color;

pub(crate) const GROUND_TOP: Color = Color::rgb(0x1B1F45);
pub(crate) const GROUND_BOTTOM: Color = Color::rgb(0x0B0D20);
/// A sunken area, such as a playing field.
pub(crate) const WELL: Color = Color::rgb(0x0A0C1E);
pub(crate) const PANEL: Color = Color::rgb(0x1F2450);
/// Buttons and key caps on a panel.
pub(crate) const RAISED: Color = Color::rgb(0x303774);
pub(crate) const EDGE: Color = Color::rgb(0x363D7C);

pub(crate) const INK: Color = Color::rgb(0xF2F4FF);
pub(crate) const MUTED: Color = Color::rgb(0xA3AADB);

pub(crate) const RED: Color = Color::rgb(0xFF5470);
pub(crate) const ORANGE: Color = Color::rgb(0xFF9340);
pub(crate) const YELLOW: Color = Color::rgb(0xFFD23F);
pub(crate) const GREEN: Color = Color::rgb(0x4ADE80);
pub(crate) const CYAN: Color = Color::rgb(0x35D6ED);
pub(crate) const BLUE: Color = Color::rgb(0x4C8DFF);
pub(crate) const VIOLET: Color = Color::rgb(0x9B7BFF);
pub(crate) const MAGENTA: Color = Color::rgb(0xF25CD8);
