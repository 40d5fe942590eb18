//! `bounce`: the libGDX tutorial's ball, in each of its four stages.
//!
//! It uses only the public interface, as a game in another crate does.

mod bot;
mod options;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::game::{Button, Game, KeyHelp, Mode, Rect, Setup, SetupError};

pub(super) static MODE: Mode =
    Mode::new("bounce", (rules::WIDTH as u32, rules::HEIGHT as u32), &[start])
        .title("bounce-title")
        .about("bounce-about")
        .options(&[&options::STAGE, &options::VELOCITY])
        .keys(&[
            KeyHelp::new(&[Button::Left, Button::Right], "move"),
            KeyHelp::PAUSE,
            KeyHelp::RESTART,
        ])
        .sprites(|| vec![&view::BALL, &view::PADDLE, &view::BACKGROUND])
        .poster(POSTER, Rect::new(600.0, 375.0, 360.0, 270.0))
        .with_score_overlay();

const POSTER: &str = include_str!("../../../assets/builtin/posters/bounce.replay");

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let (stage, velocity) = options::read(setup)?;
    Ok(Game::with_bot(rules::Bounce::new(stage, velocity), view::Shapes, |_| bot::Catcher))
}
