//! The games, one folder each, and the catalogue of their modes.

mod bounce;
pub(crate) mod breakout;
mod breakout_classic;
mod difficulty;
pub(crate) mod fifteen;
pub(crate) mod level_sets;
pub(crate) mod snake;
#[cfg(test)]
mod tests;

use crate::base::program;
use crate::engine::Catalogue;

/// Our own modes.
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
};
