//! The commands that open the window: the menu, `centicade play` and `centicade watch`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::source::NewGame;
use super::{Globals, data_folder, wrong_call};
use crate::app::{self, App, Launch, WATCH_BAR_HEIGHT};
use crate::base::disk;
use crate::base::size::LONGEST_SIDE;
use crate::engine::Mode;
use crate::engine::replay::Replay;
use crate::games::CATALOGUE;
use crate::host::{desktop, folders};
use crate::store::Store;

/// Open the window on one game
#[derive(Args)]
#[command(after_help = "Examples:\n  centicade play breakout\n  \
    centicade play fifteen --set size=5 --scale 2\n  centicade play snake --autoplay --record bot.replay")]
pub(super) struct Play {
    /// breakout, snake, fifteen, breakout-classic, snake-console, snake-canvas or bounce
    mode: String,
    #[command(flatten)]
    new_game: NewGame,
    /// Start a new game, although one is saved
    #[arg(long)]
    new: bool,
    #[command(flatten)]
    scale: Scale,
    /// Write the game to this file, as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// Play a replay in the window, with pause, single step, speed and seek
#[derive(Args)]
pub(super) struct Watch {
    /// The replay
    file: PathBuf,
    #[command(flatten)]
    scale: Scale,
}

#[derive(Args)]
struct Scale {
    /// Open the window at this many times the mode's own size
    #[arg(long, value_name = "N")]
    scale: Option<f32>,
}

impl Scale {
    fn window_size(&self, mode: &Mode) -> Result<(u32, u32)> {
        let (scale, (width, height)) =
            (self.scale.unwrap_or(mode.extras.window_scale as f32), mode.extent());
        let largest = (LONGEST_SIDE as f32 / width.max(height)).floor();
        if !(0.25..=largest).contains(&scale) {
            return Err(wrong_call(format!(
                "--scale for {} is from 0.25 to the limit of {largest}",
                mode.name
            )));
        }
        Ok(((width * scale).round() as u32, (height * scale).round() as u32))
    }
}

pub(super) fn menu(globals: &Globals) -> Result<ExitCode> {
    desktop::leave_input_method();
    let launch = launch(globals)?;
    let size = launch.store.settings().window_size;
    show(launch, None, (size.0, size.1), App::menu)
}

impl Play {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        desktop::leave_input_method();
        let advice = if Path::new(&self.mode).is_file() {
            "; to see a replay, use `centicade watch`"
        } else {
            ""
        };
        let mode = CATALOGUE
            .find(&self.mode)
            .map_err(|unknown| wrong_call(format!("{unknown}{advice}")))?;
        let size = self.scale.window_size(mode)?;
        let mut warnings = Vec::new();
        let game = self.new_game.start(mode, rand::random::<u32>().into(), &mut warnings)?;
        if let Some(path) = &self.record {
            // Better to hear of it now than after the game. What is there stays until play begins.
            let opened = fs::File::options().append(true).create(true).open(path);
            opened.map_err(|error| disk::cannot_write(path, error))?;
        }
        let may_resume = !self.new && !self.new_game.is_given();
        let mut launch = launch(globals)?;
        launch.warnings.extend(warnings);
        show(launch, Some(mode), size, |launch| App::play(launch, game, may_resume, self.record))
    }
}

impl Watch {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        desktop::leave_input_method();
        if let (Ok(mode), false) =
            (CATALOGUE.find(&self.file.to_string_lossy()), self.file.is_file())
        {
            return Err(wrong_call(format!(
                "`watch` takes a replay; to watch the bot, use `centicade play {} --autoplay`",
                mode.name
            )));
        }
        let replay = Replay::load(&self.file)?;
        let (width, height) = self.scale.window_size(replay.setup.mode)?;
        let size = (width, height + WATCH_BAR_HEIGHT as u32);
        show(launch(globals)?, Some(replay.setup.mode), size, |launch| App::watch(launch, replay))
    }
}

fn launch(globals: &Globals) -> Result<Launch> {
    // If this fails, so will the first save, which tells the player.
    folders::assets_folder().map(fs::create_dir_all);
    let store = Store::open(data_folder()?, CATALOGUE);
    let (languages, mut warnings) = globals.languages();
    let stored = store.settings().language.as_ref().and_then(|code| {
        let language = languages.matching(&[code]);
        if language.is_none() {
            warnings.push(format!(
                "settings.toml: language cannot be {code:?}; use {}",
                languages.codes()
            ));
        }
        language
    });
    let of_system = || languages.matching(&Vec::from_iter(sys_locale::get_locales()));
    Ok(Launch {
        catalogue: CATALOGUE,
        language: globals.language(&languages)?.or(stored).or_else(of_system).unwrap_or_default(),
        languages,
        warnings,
        store,
        asset_folders: globals.asset_folders(),
        seed: rand::random(),
    })
}

fn show(
    launch: Launch,
    mode: Option<&Mode>,
    size: (u32, u32),
    app: impl FnOnce(Launch) -> App + Send,
) -> Result<ExitCode> {
    desktop::run(app::title(mode, &launch.language), size, || app(launch))
        .map(|()| ExitCode::SUCCESS)
}
