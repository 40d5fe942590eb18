//! The games, one folder each, and the catalogue of their modes.

mod bounce;
pub(crate) mod breakout;
mod breakout_classic;
mod difficulty;
pub(crate) mod fifteen;
mod snake;
mod steering;

use crate::engine::Mode;

/// Every mode, in the menu's order: the full games come first.
pub(crate) static MODES: &[&Mode] = &[
    &breakout::MODE,
    &snake::MODE,
    &fifteen::MODE,
    &breakout_classic::MODE,
    &snake::CONSOLE,
    &snake::CANVAS,
    &bounce::MODE,
];

/// A name that is no mode's.
#[derive(Debug, thiserror::Error)]
#[error("there is no mode {0:?}; the modes are {modes}", modes = mode_names())]
pub(crate) struct UnknownMode(String);

fn mode_names() -> String {
    Vec::from_iter(MODES.iter().map(|mode| mode.name)).join(", ")
}

/// The mode with this name, in any letter case.
pub(crate) fn find(name: &str) -> Result<&'static Mode, UnknownMode> {
    let mode = MODES.iter().find(|mode| mode.name.eq_ignore_ascii_case(name));
    mode.copied().ok_or_else(|| UnknownMode(name.into()))
}
