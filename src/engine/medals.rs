//! Medals: three goals for each level of a campaign, and for each usual board.

use super::{Ranking, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// The scores that win bronze, silver and gold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Targets(pub(crate) [u64; 3]);

impl Targets {
    /// Bronze on a level, for any score with which it is cleared.
    pub(crate) const CLEARED: u64 = 1;

    /// Those of a level on which the bot scores so much. `unit` is what they are rounded down to.
    pub(crate) fn of_level(measured: u64, [silver, gold]: [u64; 2], unit: u64) -> Self {
        let share = |percent| measured * percent / 100 / unit * unit;
        Self([Self::CLEARED, share(silver), share(gold)])
    }

    /// The best medal that a result wins.
    pub(crate) fn medal(self, result: Option<u64>, ranking: Ranking) -> Option<Medal> {
        let is_met = |medal: &Medal| {
            result.is_some_and(|it| !ranking.is_better(self.0[*medal as usize], it))
        };
        Medal::ALL.into_iter().rfind(is_met)
    }
}

/// What a mode gives medals for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goals {
    /// The points of each level of its campaign, by that level's index, when one plays alone.
    Levels(fn(usize) -> Option<Targets>),
    /// The score of a whole game, by the value of this option.
    Boards(&'static str, fn(&str) -> Option<Targets>),
}

/// A level that has been cleared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clearance {
    /// From 1.
    pub(crate) level: usize,
    /// Those that were scored on it.
    pub(crate) points: u64,
}

impl Setup {
    /// Those of its board or, in a campaign, of the level with this number.
    pub(crate) fn targets(&self, level: usize) -> Option<Targets> {
        match self.mode.goals? {
            Goals::Levels(of_level) if self.is_campaign() && self.players().len() == 1 => {
                of_level(level - 1)
            }
            Goals::Levels(_) => None,
            Goals::Boards(key, of_board) => of_board(self.options.get(key)?),
        }
    }
}
