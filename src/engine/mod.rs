//! What any game is made of, and how it is played and recorded. It knows no particular game.

pub(crate) mod controls;
mod game;
pub(crate) mod input;
pub(crate) mod look;
pub(crate) mod mode;
pub(crate) mod playthrough;
pub(crate) mod replay;
mod setup;
pub(crate) mod sound;

pub use game::Status;
pub(crate) use game::{Bot, Context, Game, Rules, Standing, View, assemble};
pub(crate) use mode::{Extras, LegendPage, Mode, Puzzle, poster};
pub(crate) use setup::{LevelText, OptionSpec, Setup, SetupError};
