//! `breakout-classic`: the Java Swing tutorial, with its numbers kept and its faults repaired.

mod bot;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::base::language::{Message, tr};
use crate::engine::look::KeyHelp;
use crate::engine::{Extras, Game, Mode, Scoreboard, poster};

pub(super) static MODE: Mode = Mode {
    name: "breakout-classic",
    title: tr("breakout-classic-title"),
    window_title: Message::Text("Breakout"),
    about: tr("breakout-classic-about"),
    size: (rules::WIDTH as u32, rules::HEIGHT as u32),
    options: &[],
    keys: &[KeyHelp::PADDLE, KeyHelp::PAUSE, KeyHelp::RESTART],
    art: || vec![&view::BALL, &view::PADDLE, &view::BRICK, &view::BACKGROUND],
    revisions: &[|_| {
        Ok(Game::with_bot(rules::Breakout::new(), view::Swing, |_| bot::Catcher::default()))
    }],
    poster: poster!("breakout-classic", 0.0, 0.0, 300.0),
    extras: Extras { window_scale: 2, scoreboard: Scoreboard::Shell, ..Extras::PLAIN },
};
