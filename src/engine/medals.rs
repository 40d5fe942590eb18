//! Medals: three goals for each level of a campaign, and for each board that the menu offers.

use super::Ranking;
use crate::base::language::{Message, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub(crate) fn name(self) -> Message {
        [tr("bronze"), tr("silver"), tr("gold")][self as usize]
    }
}

/// The scores that win bronze, silver and gold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Targets(pub(crate) [u64; 3]);

impl Targets {
    /// The bronze target of every level: one point, so that clearing the level is enough.
    pub(crate) const CLEARED: u64 = 1;
    /// The bronze target of every puzzle: any number of moves, so that solving it is enough.
    pub(crate) const SOLVED: u64 = u64::MAX;

    /// The targets of a level on which the bot scores `bot_points`. `silver` and `gold` are
    /// percentages of those points, and each target is rounded down to a multiple of `unit`.
    pub(crate) fn of_level(bot_points: u64, [silver, gold]: [u64; 2], unit: u64) -> Self {
        let share = |percent| bot_points * percent / 100 / unit * unit;
        Self([Self::CLEARED, share(silver), share(gold)])
    }

    /// The best medal that a score wins, or `None` if there is no score or it misses bronze.
    pub(crate) fn medal(self, result: Option<u64>, ranking: Ranking) -> Option<Medal> {
        let result = result?;
        let Self(targets) = self;
        Medal::ALL.into_iter().rfind(|&medal| !ranking.is_better(targets[medal as usize], result))
    }
}

/// What a mode gives medals for, with the function that looks up the target scores.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goals {
    /// Medals for the points on each built-in level, in a single-player game. The function gives
    /// the targets for a level's index, from 0.
    Levels(fn(usize) -> Option<Targets>),
    /// Medals for the score of a whole game. Holds the key of the option that chooses the board,
    /// and a function from that option's value to the targets.
    Boards(&'static str, fn(&str) -> Option<Targets>),
    /// Medals for the score of a whole game, whatever its options.
    Score(Targets),
}

/// A level that has been cleared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clearance {
    /// The level's number, from 1.
    pub(crate) level: usize,
    /// The points that were scored on the level.
    pub(crate) points: u64,
}
