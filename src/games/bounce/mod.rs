//! `bounce`: the libGDX tutorial's ball, in each of its four stages.

mod bot;
mod options;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::base::language::tr;
use crate::engine::look::KeyHelp;
use crate::engine::{Extras, Game, Mode, Scoreboard, Setup, SetupError, assemble, poster};

pub(super) static MODE: Mode = Mode {
    name: "bounce",
    title: tr("bounce-title"),
    window_title: tr("bounce-title"),
    about: tr("bounce-about"),
    size: (rules::WIDTH as u32, rules::HEIGHT as u32),
    options: &[&options::STAGE, &options::VELOCITY],
    keys: &[KeyHelp::PADDLE, KeyHelp::PAUSE, KeyHelp::RESTART],
    art: || vec![&view::BALL, &view::PADDLE, &view::BACKGROUND],
    revisions: &[start],
    poster: poster!("bounce", 600.0, 375.0, 360.0),
    extras: Extras { scoreboard: Scoreboard::Shell, ..Extras::PLAIN },
};

fn start(setup: &mut Setup) -> Result<Box<dyn Game>, SetupError> {
    let (stage, velocity) = options::read(setup)?;
    Ok(assemble(rules::Bounce::new(stage, velocity), view::Shapes, |_, _| bot::Catcher::default()))
}
