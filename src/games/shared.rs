//! The parts that several games share: posters, music, the difficulty, and sets of levels.

use std::path::Path;

use strum::{Display, EnumString};

use crate::engine::{LevelError, OptionSpec, Ranked, Setup, SetupError};

/// Includes `assets/builtin/posters/MODE.replay`, the replay from which the picture on a mode's
/// card in the menu is drawn.
macro_rules! poster {
    ($mode:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/builtin/posters/",
            $mode,
            ".replay"
        ))
    };
}
pub(super) use poster;

/// Includes the score `assets/builtin/music/NAME.score`.
macro_rules! score {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/builtin/music/", $name, ".score"))
    };
}
pub(super) use score;

pub(super) static DIFFICULTY: OptionSpec = OptionSpec::new(
    "difficulty",
    "difficulty",
    &[("easy", "easy"), ("normal", "normal"), ("hard", "hard")],
)
.by_default("normal");

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// The option that picks the level on which a game begins.
pub(super) static LEVEL: OptionSpec = OptionSpec::new("level", "level", &[])
    .by_default("1")
    .allowing("the number of one of the set's levels, from 1")
    .ranked(Ranked::UnlessDefault);

/// The index, from 0, of the level that the setup's `level` option picks. Fails if that is not one
/// of the set's `count` levels.
pub(super) fn first_level(setup: &mut Setup, count: usize) -> Result<usize, SetupError> {
    match setup.option::<usize>(&LEVEL)? {
        level if (1..=count).contains(&level) => Ok(level - 1),
        _ => Err(setup.refuse(&LEVEL, format_args!("the set has levels 1 to {count}"))),
    }
}

/// Parses the setup's set of levels, or the mode's built-in set if it has none. The setup's text is
/// replaced by the canonical one from `to_text`, so that replays and records hold that.
pub(super) fn read_levels<Level>(
    setup: &mut Setup,
    parse: fn(&str) -> Result<Vec<Level>, LevelError>,
    to_text: fn(&[Level]) -> String,
) -> Result<Vec<Level>, LevelError> {
    let format = setup.mode.levels.expect("a mode that plays levels declares their format");
    let set = setup.levels.clone().unwrap_or_else(|| format.campaign());
    let levels = parse(&set.text)?;
    setup.levels = Some(set.respelled(to_text(&levels)));
    Ok(levels)
}

/// Whether a file's extension is `.gnl`, in any case, which marks a set of Snake levels.
pub(super) fn is_for_snake(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gnl"))
}
