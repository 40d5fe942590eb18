//! The games, one folder each, and the catalogue of their modes.

mod bounce;
pub(crate) mod breakout;
mod breakout_classic;
pub(crate) mod fifteen;
mod shared;
pub(crate) mod snake;
#[cfg(test)]
mod tests;

use crate::base::program;
use crate::engine::{Catalogue, ProgramHelp};

/// The catalogue of the game modes that are built into Centicade.
pub(crate) const CATALOGUE: Catalogue = Catalogue {
    name: program::OURS,
    modes: &[
        &breakout::MODE,
        &snake::MODE,
        &fifteen::MODE,
        &breakout::duel::MODE,
        &snake::arena::MODE,
        &breakout_classic::MODE,
        &snake::CONSOLE,
        &snake::CANVAS,
        &bounce::MODE,
    ],
    has_logo: true,
    has_builtin_assets: true,
    own_skin: None,
    music: Some(shared::score!("home")),
    help: Some(&ProgramHelp { version: env!("CARGO_PKG_VERSION"), examples: EXAMPLES }),
};

const EXAMPLES: &str = "\
Examples:
  centicade                                      Open the menu
  centicade pack.zip                             Open sprites, a skin, levels or a replay
  centicade play snake --set edges=wrap          Play one game
  centicade play breakout --skin paper           Play it in another look
  centicade play breakout --record my.replay     Keep the game as a replay
  centicade play snake --daily                   Play the game of the day
  centicade edit my-levels                       Make levels
  centicade render my.replay --out my.png        Draw its last frame
  centicade trace bounce --to 100                Print a game's states
  centicade snapshot tests/frames                Check replays against their images
  centicade assets export my-skin                Write out a skin, to edit it
  centicade solve \"1 2 3/4 5 6/0 7 8\"            Solve a sliding puzzle";
