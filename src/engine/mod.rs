//! The parts that any game is made of, and how a game is played and recorded.

mod bot;
mod catalogue;
pub(crate) mod code;
pub(crate) mod controls;
pub(crate) mod editing;
mod game;
pub(crate) mod input;
pub(crate) mod levels;
pub(crate) mod look;
pub(crate) mod medals;
pub(crate) mod mode;
pub(crate) mod playthrough;
pub(crate) mod replay;
mod rules;
pub(crate) mod seats;
pub(crate) mod series;
mod setup;
pub(crate) mod sound;
pub(crate) mod timeline;

pub use bot::{Actions, Bot};
pub(crate) use catalogue::{Catalogue, ProgramHelp};
pub(crate) use game::Running;
pub use game::{Avatar, Context, Game, View};
pub(crate) use levels::{LevelError, LevelFile, LevelFormat, LevelText, LevelTitle, OUR_NAME};
pub(crate) use mode::{Devices, Ending, Family, Opening, Pacing, Ranking, Scoreboard, World};
pub use mode::{Mode, Start};
pub use rules::{Field, Rules, Standing, Status, Trace};
pub(crate) use setup::{Culprit, Ranked};
pub use setup::{OptionSpec, Setup, SetupError};
