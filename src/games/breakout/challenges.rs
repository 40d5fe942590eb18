//! Breakout's medals and its daily game.

use super::levels;
use crate::engine::medals::{Goals, Targets};
use crate::engine::{LevelText, Setup};

/// The bot's median points on each level of the campaign.
const MEASURED: [u64; 25] = [
    38000, 44100, 47400, 54700, 53200, 24200, 48700, 53200, 137100, 42900, 103200, 55600, 46800,
    99000, 53000, 48500, 60800, 62800, 74500, 46600, 53000, 34000, 84500, 155100, 186500,
];

pub(super) const GOALS: Goals =
    Goals::Levels(|level| Some(Targets::of_level(*MEASURED.get(level)?, [60, 85], 500)));

/// Three levels: one from the start of the campaign, one from its middle, and one from its end.
pub(super) fn daily(setup: &mut Setup, day: usize) {
    let campaign =
        levels::parse_strictly(levels::FORMAT.campaign_text()).expect("the campaign is sound");
    let chosen = [day % 7, 7 + 3 * day % 8, 15 + 4 * day % 9].map(|index| campaign[index].clone());
    setup.revision = 2;
    setup.levels = Some(LevelText { name: "Daily".into(), text: levels::to_text(&chosen).into() });
}
