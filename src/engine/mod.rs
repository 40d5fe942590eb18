//! The parts that any game is made of, and how a game is played and recorded.

mod bot;
mod catalogue;
pub(crate) mod controls;
pub(crate) mod editing;
mod game;
pub(crate) mod input;
pub(crate) mod levels;
pub(crate) mod look;
pub(crate) mod medals;
pub(crate) mod mode;
mod option;
pub(crate) mod playthrough;
pub(crate) mod replay;
mod rules;
pub(crate) mod seats;
mod setup;
pub(crate) mod sound;
pub(crate) mod timeline;
mod view;

pub use bot::{Actions, Bot};
pub(crate) use catalogue::{Catalogue, ProgramHelp};
pub use game::Game;
pub(crate) use game::Running;
pub(crate) use levels::{LevelError, LevelFile, LevelFormat, LevelText, LevelTitle, OUR_NAME};
pub(crate) use mode::{Devices, Ending, Family, Opening, Pacing, Ranking, Scoreboard};
pub use mode::{Mode, Start};
pub use option::OptionSpec;
pub(crate) use option::Ranked;
pub use rules::{Field, Rules, Standing, Status, Trace};
pub(crate) use setup::Refusal;
pub use setup::{Setup, SetupError};
pub use view::{Avatar, Context, View};
