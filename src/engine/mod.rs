//! What any game is made of, and how it is played and recorded. It knows no particular game.

mod catalogue;
pub(crate) mod controls;
#[cfg(feature = "cli")]
mod daily;
pub(crate) mod editing;
mod extras;
mod game;
pub(crate) mod input;
pub(crate) mod look;
pub(crate) mod medals;
pub(crate) mod mode;
pub(crate) mod playthrough;
pub(crate) mod replay;
pub(crate) mod seats;
mod setup;
pub(crate) mod sound;
pub(crate) mod timeline;

pub(crate) use catalogue::Catalogue;
pub(crate) use extras::{
    Devices, Ending, Extras, Family, Gallery, LegendPage, LevelFile, LevelFormat, LevelTitle,
    OUR_NAME, Opening, Pacing, Ranking, Scoreboard,
};
pub use game::Status;
pub(crate) use game::{Avatar, Bot, Context, Game, Rules, Standing, View, assemble};
pub(crate) use mode::{Mode, poster};
pub(crate) use setup::{LevelText, OptionSpec, Ranked, Setup, SetupError};
