//! The game that follows one that has ended.

use crate::app::options::LEVEL_OPTION;
use crate::app::prelude::*;
use crate::engine::Status;
use crate::engine::seats::Placing;
use crate::engine::series::Series;

/// What the first choice on a result card starts.
#[derive(Clone, Copy)]
pub(super) enum Sequel {
    /// A game with the same options.
    Again,
    /// The campaign, which has been won, from its first level.
    FromStart,
    /// The level with this number, on which the game was lost.
    Retry(usize),
    /// The next match of a series, with this tally, which counts the match that has just ended.
    NextMatch(Series),
}

impl Sequel {
    /// The sequel of a game that has ended, and is neither a race nor a trial.
    pub(super) fn of(game: &Playthrough) -> Self {
        if game.players().len() > 1 {
            let winner = Placing::leader(game.placings());
            return Series::of(game.setup())
                .map_or(Self::Again, |series| Self::NextMatch(series.after(winner)));
        }
        match game.standing().level {
            Some(level) if game.status() == Status::Lost && game.setup().day().is_none() => {
                Self::Retry(level)
            }
            Some(_) if game.setup().is_campaign() => Self::FromStart,
            _ => Self::Again,
        }
    }

    /// Changes the setup of `game`, which has ended, into that of its sequel.
    pub(super) fn apply(self, setup: &mut Setup, game: &Playthrough) {
        match self {
            Self::Again => {}
            Self::FromStart => {
                setup.options.remove(LEVEL_OPTION);
            }
            Self::Retry(level) => {
                setup.options.insert(LEVEL_OPTION, level.to_string());
            }
            Self::NextMatch(series) => {
                series.write_to(setup);
                let Some(level) = game.standing().level else { return };
                // After the last arena comes the first. One with too few starts is not played.
                for level in [level + 1, 1] {
                    let mut moved = setup.clone();
                    moved.options.insert(LEVEL_OPTION, level.to_string());
                    if moved.start().is_ok() {
                        *setup = moved;
                        return;
                    }
                }
            }
        }
    }
}
