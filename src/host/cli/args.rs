//! The arguments that several commands share: the skin and the language, and which game is meant.
//!
//! The doc comment of a flag is its help.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use clap::Args;
use jiff::civil::Date;

use super::wrong_call;
use crate::base::language::{Label, Language, Languages};
use crate::base::text;
use crate::capture::disk::Disk;
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::{LAST_TICK, Replay};
use crate::engine::{Catalogue, Mode, Setup};
use crate::graphics::skin::cut::Cut;
use crate::graphics::skin::{
    Package, Picture, Scanner, Skin, SkinError, SkinFile, Sources, Wanted,
};
use crate::host::os;

/// The flags that may stand before the command, and the program's catalogue of game modes.
#[derive(Args)]
pub(super) struct Globals {
    #[arg(skip)]
    pub(super) catalogue: Catalogue,
    /// Look for custom files only in this folder; `builtin` for none at all
    #[arg(long, global = true, value_name = "DIR", value_parser = parse_assets_folder)]
    assets: Option<AssetsFolder>,
    /// Draw with this skin: a name from `assets skins`, or the path of a folder or a zip
    #[arg(long, global = true, value_name = "NAME|PATH")]
    pub(super) skin: Option<PathBuf>,
    /// The language on screen: de, en, es, fr, ja, pt, ru, vi, zh, or one from an assets folder
    #[arg(long, global = true, value_name = "CODE")]
    pub(super) lang: Option<String>,
    #[cfg(feature = "window")]
    #[command(flatten)]
    pub(super) fullscreen: super::window::Fullscreen,
}

/// The value of `--assets`.
#[derive(Clone)]
enum AssetsFolder {
    Builtin,
    Only(PathBuf),
}

fn parse_assets_folder(text: &str) -> Result<AssetsFolder, &'static str> {
    if text == "builtin" {
        Ok(AssetsFolder::Builtin)
    } else if Path::new(text).is_dir() {
        Ok(AssetsFolder::Only(text.into()))
    } else {
        Err("there is no such folder; give one that exists, or `builtin`")
    }
}

impl Globals {
    /// The folder that `--assets` names, if it names one.
    pub(super) fn chosen_assets(&self) -> Option<&Path> {
        match &self.assets {
            Some(AssetsFolder::Only(folder)) => Some(folder),
            _ => None,
        }
    }

    /// Where custom files come from: the assets folders, and the skin of `--skin`.
    pub(super) fn sources(&self) -> Result<Sources> {
        let mut sources = Sources::loose(match &self.assets {
            None => os::assets_folders(),
            Some(AssetsFolder::Only(folder)) => vec![folder.clone()],
            Some(AssetsFolder::Builtin) => Vec::new(),
        });
        if let Some(name) = &self.skin {
            // An installed skin can be named even where loose files are not wanted.
            let mut folders = os::assets_folders();
            if let Some(chosen) = self.chosen_assets() {
                folders.insert(0, chosen.into());
            }
            let offered = self.catalogue.skins(&Disk, &folders);
            sources.skin = Package::find(&Disk, name, &offered).map_err(wrong_call)?;
            // What is named comes before what is only found by default.
            sources.is_skin_first = self.assets.is_none();
        }
        Ok(sources)
    }

    /// The language that `--lang` names, if that flag was given.
    pub(super) fn language(&self, languages: &Languages) -> Result<Option<Language>> {
        let Some(code) = &self.lang else { return Ok(None) };
        let unknown =
            || wrong_call(format!("--lang cannot be {code:?}; use {}", languages.codes()));
        Ok(Some(languages.matching(&[code]).ok_or_else(unknown)?))
    }

    /// The built-in languages, and the translations in `sources`. It reports no mistakes in them.
    pub(super) fn languages_in(&self, sources: Sources) -> Languages {
        self.catalogue.scanner(Arc::new(Disk), sources, Wanted::Translations).scan().languages()
    }

    /// Loads the skin and the language for a command that opens no window, and prints any faults in
    /// their files.
    pub(super) fn load(
        &self,
        sources: Sources,
        wanted: Wanted,
    ) -> Result<(Scanner, Skin, Language)> {
        let mut scanner = self.catalogue.scanner(Arc::new(Disk), sources, wanted);
        let skin = scanner.load();
        let language = self.language(&skin.languages());
        // Where only frames are drawn, `--lang` is for the frames, and the messages stay in English.
        let report_language = match &language {
            Ok(Some(language)) if wanted == Wanted::Everything => language.clone(),
            _ => Language::default(),
        };
        for line in SkinError::summary(&scanner.errors(), &report_language) {
            text::report(line);
        }
        let language = language?.unwrap_or_else(|| skin.languages().english());
        for mistake in language.mistakes() {
            text::report(mistake);
        }
        Ok((scanner, skin, language))
    }

    /// Fails if `--skin` or `--lang` names an unknown skin or language. It is for commands that
    /// would not otherwise load them.
    pub(super) fn validate(&self) -> Result<()> {
        if self.skin.is_some() || self.lang.is_some() {
            self.language(&self.languages_in(self.sources()?))?;
        }
        Ok(())
    }
}

/// The flag `--picture`, which `play` and `render` share.
#[derive(Args)]
pub(super) struct Photo {
    /// Cut this photo into the tiles of `fifteen`
    #[arg(long, value_name = "FILE")]
    pub(super) picture: Option<PathBuf>,
}

impl Photo {
    /// Adds the photo to `sources`, and refuses a file that is not there or not an image.
    pub(super) fn added_to(&self, sources: Sources, mode: &Mode) -> Result<Sources> {
        let Some(path) = &self.picture else { return Ok(sources) };
        if mode.gallery.is_none() {
            return Err(wrong_call(format!(
                "{} has no picture to replace; --picture is for fifteen",
                mode.name
            )));
        }
        let file = SkinFile::at(Arc::new(Disk), path.clone());
        if let Err(cause) = Picture::thumbnail(&file, &Cut::default(), 1) {
            bail!(file.error(cause).to_text(&Language::default()));
        }
        Ok(Sources { picture: Some(path.clone()), ..sources })
    }
}

/// The flags that say how to start a mode.
#[derive(Args)]
pub(super) struct NewGame {
    /// The seed of the game's chance [default: random in a window, else 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Set an option of the mode; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_key_and_value)]
    set: Vec<(String, String)>,
    /// Let the mode's bot play
    #[arg(long)]
    autoplay: bool,
    /// Take the seed and options of today's game, or with --daily=2027-01-31 of that day's
    #[arg(long, value_name = "DATE", num_args = 0..=1, require_equals = true)]
    #[arg(value_parser = parse_day, conflicts_with_all = ["seed", "set"])]
    daily: Option<Option<Date>>,
}

fn parse_day(text: &str) -> Result<Date, &'static str> {
    let day = Date::strptime("%Y-%m-%d", text.trim()).ok().filter(|day| day.year() >= 1970);
    day.ok_or("write a day from 1970 on as YEAR-MONTH-DAY, such as 2027-01-31")
}

fn parse_key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write KEY=VALUE, as in edges=wrap")?;
    Ok((key.into(), value.into()))
}

fn is_levels(key: &str) -> bool {
    key.trim().eq_ignore_ascii_case("levels")
}

pub(super) fn parse_tick(text: &str) -> Result<u64, String> {
    let tick = text.parse().ok().filter(|&tick| tick <= LAST_TICK);
    tick.ok_or_else(|| {
        format!("a tick is a whole number from 0 to the limit of {LAST_TICK} (100 hours)")
    })
}

impl NewGame {
    pub(super) fn is_given(&self) -> bool {
        self.seed.is_some() || !self.set.is_empty() || self.autoplay || self.daily.is_some()
    }

    /// Whether the flags ask for the game of the day (`--daily`), without `--autoplay`.
    pub(super) fn is_players_daily(&self) -> bool {
        self.daily.is_some() && !self.autoplay
    }

    /// The level files and folders that `--set levels=…` names.
    pub(super) fn input_paths(&self) -> impl Iterator<Item = &Path> {
        self.set.iter().filter(|(key, _)| is_levels(key)).map(|(_, value)| Path::new(value))
    }

    /// Starts a game of `mode` as the flags ask, and adds the flaws of its level file to `warnings`.
    pub(super) fn start(
        &self,
        catalogue: Catalogue,
        mode: &'static Mode,
        default_seed: u64,
        warnings: &mut Vec<String>,
    ) -> Result<Playthrough> {
        let mut setup = match self.daily {
            Some(day) => {
                let day = day.unwrap_or_else(|| jiff::Zoned::now().date());
                Setup::daily(mode, day).ok_or_else(|| no_daily_game(catalogue, mode))?
            }
            None => Setup::new(mode, self.seed.unwrap_or(default_seed)),
        };
        for (key, value) in &self.set {
            if is_levels(key)
                && let Some(format) = mode.levels
            {
                let file = format.load(&Disk, Path::new(value)).map_err(anyhow::Error::msg)?;
                setup.levels = Some(file.set);
                *warnings = file.warnings;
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

/// The error for `--daily` on a mode that has no daily game. It lists the modes that have one.
fn no_daily_game(catalogue: Catalogue, mode: &Mode) -> anyhow::Error {
    let with_daily = catalogue.modes.iter().filter(|mode| mode.daily.is_some());
    let names: Vec<&str> = with_daily.map(|mode| mode.name).collect();
    let others = if names.is_empty() { "" } else { "; those that have one are " };
    wrong_call(format!("{} has no daily game{others}{}", mode.name, names.join(", ")))
}

/// The arguments that name a game to run with no window: a mode with its options, or a replay.
#[derive(Args)]
pub(super) struct ModeOrReplay {
    /// A mode's name, or a replay file
    source: PathBuf,
    #[command(flatten)]
    new_game: NewGame,
}

impl ModeOrReplay {
    /// The files that the game may be read from.
    pub(super) fn input_paths(&self) -> impl Iterator<Item = &Path> {
        self.new_game.input_paths().chain([self.source.as_path()])
    }

    /// Opens the game at tick 0. For a replay, it also gives the last tick.
    pub(super) fn open(&self, catalogue: Catalogue) -> Result<(Playthrough, Option<u64>)> {
        match catalogue.find(&self.source.to_string_lossy()) {
            Ok(mode) => {
                let mut warnings = Vec::new();
                let game = self.new_game.start(catalogue, mode, 0, &mut warnings)?;
                for warning in warnings {
                    text::report(warning);
                }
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
