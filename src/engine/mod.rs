//! What any game is made of, and how it is played and recorded. It knows no particular game.

mod assembly;
mod bot;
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
mod option;
pub(crate) mod playthrough;
pub(crate) mod replay;
pub(crate) mod seats;
mod setup;
pub(crate) mod sound;
pub(crate) mod timeline;
mod trace;
mod validation;

pub use assembly::Game;
pub(crate) use assembly::{Hooks, Running};
pub use bot::{Actions, Bot};
pub(crate) use catalogue::Catalogue;
pub(crate) use extras::{
    Devices, Ending, Extras, Family, Gallery, LegendPage, LevelFile, LevelFormat, LevelTitle,
    OUR_NAME, Opening, Pacing, Ranking, Scoreboard,
};
pub use game::{Avatar, Context, Rules, Standing, Status, View};
pub(crate) use mode::poster;
pub use mode::{Mode, Start};
pub use option::OptionSpec;
pub(crate) use option::Ranked;
pub(crate) use setup::{LevelText, Refusal};
pub use setup::{Setup, SetupError};
pub use trace::{Field, Trace};
