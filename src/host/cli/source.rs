//! The arguments that say which game is meant: a mode with its options, or a replay.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use jiff::civil::Date;

use super::wrong_call;
use crate::base::text;
use crate::capture::disk::Disk;
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::{LAST_TICK, Replay};
use crate::engine::{Catalogue, Mode, Setup};

/// How to start a mode.
#[derive(Args)]
pub(super) struct NewGame {
    /// The seed of the game's chance [default: random in a window, else 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Set an option of the mode; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set: Vec<(String, String)>,
    /// Let the mode's bot play
    #[arg(long)]
    autoplay: bool,
    /// Take the seed and options of today's game, or with --daily=2027-01-31 of that day's
    #[arg(long, value_name = "DATE", num_args = 0..=1, require_equals = true, value_parser = day, conflicts_with_all = ["seed", "set"])]
    daily: Option<Option<Date>>,
}

fn day(text: &str) -> Result<Date, &'static str> {
    let day = Date::strptime("%Y-%m-%d", text.trim()).ok().filter(|day| day.year() >= 1970);
    day.ok_or("write a day from 1970 on as YEAR-MONTH-DAY, such as 2027-01-31")
}

/// By the player's clock.
pub(super) fn today() -> Date {
    jiff::Zoned::now().date()
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write KEY=VALUE, as in edges=wrap")?;
    Ok((key.into(), value.into()))
}

fn is_levels(key: &str) -> bool {
    key.trim().eq_ignore_ascii_case("levels")
}

/// Reads a tick for clap.
pub(super) fn tick(text: &str) -> Result<u64, String> {
    let tick = text.parse().ok().filter(|&tick| tick <= LAST_TICK);
    tick.ok_or_else(|| {
        format!("a tick is a whole number from 0 to the limit of {LAST_TICK} (100 hours)")
    })
}

impl NewGame {
    pub(super) fn is_given(&self) -> bool {
        self.seed.is_some() || !self.set.is_empty() || self.autoplay || self.daily.is_some()
    }

    /// Whether it asks for a daily game for the player, and nothing else.
    pub(super) fn is_players_daily(&self) -> bool {
        self.daily.is_some() && !self.autoplay
    }

    /// The level files and folders that `--set levels=…` names.
    pub(super) fn input_paths(&self) -> impl Iterator<Item = &Path> {
        self.set.iter().filter(|(key, _)| is_levels(key)).map(|(_, value)| Path::new(value))
    }

    /// Adds to `warnings` the flaws of its level file.
    pub(super) fn start(
        &self,
        (catalogue, mode): (Catalogue, &'static Mode),
        default_seed: u64,
        warnings: &mut Vec<String>,
    ) -> Result<Playthrough> {
        let mut setup = match self.daily {
            Some(day) => Setup::daily(mode, day.unwrap_or_else(today)).ok_or_else(|| {
                let modes = catalogue.modes.iter().filter(|mode| mode.daily.is_some());
                let modes = Vec::from_iter(modes.map(|mode| mode.name)).join(", ");
                let others = if modes.is_empty() { "" } else { "; those that have one are " };
                wrong_call(format!("{} has no daily game{others}{modes}", mode.name))
            })?,
            None => Setup::new(mode, self.seed.unwrap_or(default_seed)),
        };
        for (key, value) in &self.set {
            if is_levels(key)
                && let Some(format) = mode.levels
            {
                let file = format.load(&Disk, Path::new(value)).map_err(anyhow::Error::msg)?;
                (setup.levels, *warnings) = (Some(file.set), file.warnings);
            } else {
                setup.set(key, value).map_err(wrong_call)?;
            }
        }
        let game = Playthrough::start(setup).map_err(wrong_call)?;
        if self.autoplay && !game.has_bot() {
            return Err(wrong_call(format!("{} has no bot for --autoplay", mode.name)));
        }
        Ok(if self.autoplay { game.with_autoplay() } else { game })
    }
}

/// A game to run with no window.
#[derive(Args)]
pub(super) struct Source {
    /// A mode's name, or a replay file
    source: PathBuf,
    #[command(flatten)]
    new_game: NewGame,
}

impl Source {
    /// The files that the game may be read from.
    pub(super) fn input_paths(&self) -> impl Iterator<Item = &Path> {
        self.new_game.input_paths().chain([self.source.as_path()])
    }

    /// The game at tick 0 and, for a replay, its end.
    pub(super) fn open(&self, catalogue: Catalogue) -> Result<(Playthrough, Option<u64>)> {
        match catalogue.find(&self.source.to_string_lossy()) {
            Ok(mode) => {
                let mut warnings = Vec::new();
                let game = self.new_game.start((catalogue, mode), 0, &mut warnings)?;
                warnings.iter().for_each(text::report);
                Ok((game, None))
            }
            Err(unknown) if !looks_like_file(&self.source) => {
                Err(wrong_call(format!("{unknown}; nor is it a file")))
            }
            Err(_) if self.new_game.is_given() => Err(wrong_call(
                "--seed, --set, --daily and --autoplay go with a mode's name; a replay carries its own",
            )),
            Err(_) => {
                let replay = Replay::open(&Disk, &self.source, catalogue)?;
                Ok((Playthrough::new(&replay), Some(replay.end())))
            }
        }
    }
}

fn looks_like_file(path: &Path) -> bool {
    path.exists() || path.extension().is_some() || path.components().count() > 1
}
