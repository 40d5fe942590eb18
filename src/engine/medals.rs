//! Medals: three goals for each level of a campaign, and for each board that the menu offers.

use super::Ranking;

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
    /// The target for bronze on a level, which any score meets if the level is cleared.
    pub(crate) const CLEARED: u64 = 1;

    /// The targets of a level. Silver and gold are percentages of the bot's points on that level,
    /// rounded down to a multiple of `unit`.
    pub(crate) fn of_level(bot_points: u64, [silver, gold]: [u64; 2], unit: u64) -> Self {
        let share = |percent| bot_points * percent / 100 / unit * unit;
        Self([Self::CLEARED, share(silver), share(gold)])
    }

    /// The best medal that a result wins.
    pub(crate) fn medal(self, result: Option<u64>, ranking: Ranking) -> Option<Medal> {
        let result = result?;
        let Self(targets) = self;
        Medal::ALL.into_iter().rfind(|&medal| !ranking.is_better(targets[medal as usize], result))
    }
}

/// The results for which a mode gives medals.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goals {
    /// The points on each level of the campaign, played alone. The function gets the level's index.
    Levels(fn(usize) -> Option<Targets>),
    /// The score of a whole game. The function gets the value of the option with this key.
    Boards(&'static str, fn(&str) -> Option<Targets>),
}

/// A level that has been cleared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clearance {
    /// The level's number, from 1.
    pub(crate) level: usize,
    /// The points that were scored on the level.
    pub(crate) points: u64,
}
