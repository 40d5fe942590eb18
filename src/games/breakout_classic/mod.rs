//! `breakout-classic`: the Java Swing tutorial, with its numbers kept and its faults repaired.

mod bot;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::look::KeyHelp;
use crate::engine::{Game, Mode, Setup, SetupError};
use crate::games::shared::poster;
use crate::raster::Rect;

const SIZE: (u32, u32) = (rules::WIDTH as u32, rules::HEIGHT as u32);

pub(super) static MODE: Mode = Mode::new("breakout-classic", SIZE, &[start])
    .title("breakout-classic-title")
    .window_title("Breakout")
    .window_scale(2)
    .about("breakout-classic-about")
    .keys(&[KeyHelp::PADDLE, KeyHelp::PAUSE, KeyHelp::RESTART])
    .sprites(|| vec![&view::BALL, &view::PADDLE, &view::BRICK, &view::BACKGROUND])
    .poster(poster!("breakout-classic"), Rect::new(0.0, 0.0, 300.0, 225.0))
    .with_score_overlay();

fn start(_: &mut Setup) -> Result<Game, SetupError> {
    Ok(Game::with_bot(rules::Breakout::new(), view::Swing, |_| bot::Catcher::default()))
}
