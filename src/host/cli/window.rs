//! The commands that open the window: the menu, `play`, `watch`, `edit` and `snapshot --review`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::interrupt::clean_up_on_interrupt;
use super::source::NewGame;
use super::{Globals, Photo, data_folder, wrong_call};
use crate::app::{self, Accepted, App, Ghost, Launch, LevelSetFile, STAGE_SHARE, SavedGame};
use crate::base::files::{FileKind, cannot_write};
use crate::base::size::{FrameSize, LEAST_SIDE, MAX_SIDE};
use crate::base::{program, text};
use crate::capture::disk::{Disk, Inputs, Output};
use crate::capture::snapshot::{Findings, Outcome};
use crate::engine::replay::Replay;
use crate::engine::{Catalogue, Mode};
use crate::graphics::skin::{Package, Sources, Wanted};
use crate::host::desktop::{self, Opening, OpeningSize};
use crate::host::folders;
use crate::store::{self, Progress, Settings, Store};

/// Open the window on one game
#[derive(Args)]
#[command(after_help = "Examples:\n  centicade play breakout\n  \
    centicade play fifteen --set size=5 --scale 2\n  centicade play snake --autoplay --record bot.replay")]
pub(super) struct Play {
    mode: String,
    #[command(flatten)]
    new_game: NewGame,
    #[command(flatten)]
    photo: Photo,
    /// Start a new game, although one is saved
    #[arg(long)]
    new: bool,
    #[command(flatten)]
    scale: Scale,
    #[command(flatten)]
    fullscreen: Fullscreen,
    /// Write the game to this file, as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play the game of this replay, with its ghost beside you
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "set", "autoplay", "daily"])]
    rival: Option<PathBuf>,
}

/// Open the level editor: on a Snake level if the name ends in .gnl, and otherwise on a Breakout set
#[derive(Args)]
pub(super) struct Edit {
    /// The file, which need not exist
    file: PathBuf,
    #[command(flatten)]
    fullscreen: Fullscreen,
}

/// Play a replay in the window, with pause, single step, speed and seek
#[derive(Args)]
pub(super) struct Watch {
    /// The replay
    file: PathBuf,
    #[command(flatten)]
    scale: Scale,
    #[command(flatten)]
    fullscreen: Fullscreen,
}

#[derive(Args)]
struct Scale {
    /// Open the window at this many times the mode's own size
    #[arg(long, value_name = "N")]
    scale: Option<f32>,
}

/// The flag that the menu, `play`, `watch` and `edit` share.
#[derive(Args, Clone, Copy)]
pub(super) struct Fullscreen {
    /// Fill the screen; F11 switches back
    #[arg(long)]
    fullscreen: bool,
}

impl Fullscreen {
    pub(super) fn is_asked_for(self) -> bool {
        self.fullscreen
    }
}

/// The part of a window that is not the game.
#[derive(Clone, Copy, PartialEq)]
enum ExtraRoom {
    None,
    Ghost,
    ReplayBar,
}

impl Scale {
    /// The size of a window that shows a mode at this scale.
    fn window_size(&self, mode: &Mode, extra: ExtraRoom) -> Result<OpeningSize> {
        let scale = self.scale.unwrap_or(mode.window_scale as f32);
        let (mut width, height) = mode.extent();
        if extra == ExtraRoom::Ghost {
            width /= STAGE_SHARE;
        }
        let largest = (MAX_SIDE as f32 / width.max(height)).floor();
        if !(0.25..=largest).contains(&scale) {
            return Err(wrong_call(format!(
                "--scale for {} is from 0.25 to the limit of {largest}",
                mode.name
            )));
        }
        let (width, mut height) = ((width * scale).round(), (height * scale).round());
        if extra == ExtraRoom::ReplayBar {
            height += app::watch_bar_height(width, height);
        }
        let size = FrameSize(width as u32, height as u32);
        Ok(if self.scale.is_some() { OpeningSize::Exact(size) } else { OpeningSize::Usual(size) })
    }
}

pub(super) fn menu(globals: &Globals, fullscreen: Fullscreen) -> Result<ExitCode> {
    desktop::restart_for_minifb();
    let launch = launch(globals, [fullscreen; 2])?;
    let setting = launch.store.settings().window_size;
    let name = Progress::menu_window(setting);
    let is_usual = setting == Settings::default().window_size;
    let size = remembered(&launch, &name).unwrap_or(if is_usual {
        OpeningSize::Usual(setting)
    } else {
        OpeningSize::Exact(FrameSize(setting.0.max(LEAST_SIDE), setting.1.max(LEAST_SIDE)))
    });
    show(launch, None, name, size, App::menu)
}

/// Shows the mismatches, and counts those that are accepted as updated.
pub(super) fn review(
    globals: &Globals,
    fullscreen: Fullscreen,
    findings: &mut Findings,
    tolerance: u8,
) -> Result<()> {
    desktop::restart_for_minifb();
    let mut launch = launch(globals, [fullscreen; 2])?;
    // The skin under test is not the one to judge its frames in.
    launch.sources = Sources::default();
    let accepted = Accepted::default();
    let size = OpeningSize::Usual(FrameSize(1280, 800));
    let shown = show(launch, None, "review".into(), size, |launch| {
        App::review(launch, findings, tolerance, accepted.clone())
    });
    let accepted = accepted.lock().expect("nothing panics with the lock");
    for entry in &mut findings.entries {
        if accepted.contains(&entry.baseline) {
            entry.outcome = Outcome::Updated;
        }
    }
    shown.map(drop)
}

fn remembered(launch: &Launch, name: &str) -> Option<OpeningSize> {
    launch.store.progress().window_sizes.get(name)?.parse().ok().map(OpeningSize::Remembered)
}

impl Play {
    pub(super) fn run(self, globals: &Globals, fullscreen: Fullscreen) -> Result<ExitCode> {
        desktop::restart_for_minifb();
        let advice = if Path::new(&self.mode).is_file() {
            format!("; to see a replay, use `{} watch`", program::name())
        } else {
            String::new()
        };
        let mode = globals
            .catalogue
            .find(&self.mode)
            .map_err(|unknown| wrong_call(format!("{unknown}{advice}")))?;
        let ghost =
            self.rival.as_deref().map(|path| ghost(path, globals.catalogue, mode)).transpose()?;
        let extra = if ghost.is_some() { ExtraRoom::Ghost } else { ExtraRoom::None };
        let size = self.scale.window_size(mode, extra)?;
        let mut warnings = Vec::new();
        let game = self.new_game.start(
            (globals.catalogue, mode),
            rand::random::<u32>().into(),
            &mut warnings,
        )?;
        self.check_recording()?;
        let saved = if self.new {
            SavedGame::Replace
        } else if self.new_game.is_given() && !self.new_game.is_players_daily() {
            SavedGame::Keep
        } else {
            SavedGame::Resume
        };
        let mut launch = launch(globals, [fullscreen, self.fullscreen])?;
        launch.warnings.extend(warnings);
        launch.sources = self.photo.added_to(launch.sources, mode)?;
        let name = if ghost.is_some() { format!("race {}", mode.name) } else { mode.name.into() };
        show(launch, Some(mode), name, size, |launch| match ghost {
            Some(ghost) => App::race(launch, ghost, saved, self.record),
            None => App::play(launch, game, saved, self.record),
        })
    }

    /// Refuses a `--record` that could not be kept, now and not after the game.
    fn check_recording(&self) -> Result<()> {
        let Some(path) = &self.record else { return Ok(()) };
        let mut inputs = Inputs::of(self.rival.iter().chain(&self.photo.picture));
        inputs.add(self.new_game.input_paths());
        if store::is_stored_data(&Disk, &data_folder()?, path) {
            return Err(
                cannot_write(&Disk, path, "the saves and the records are kept there").into()
            );
        }
        Output::new(path, FileKind::Replay, &inputs)?.probed()?;
        Ok(())
    }
}

/// The ghost of a rival's replay, under the name of its player or else of its file.
fn ghost(path: &Path, catalogue: Catalogue, mode: &Mode) -> Result<Ghost> {
    let replay = Replay::open(&Disk, path, catalogue)?;
    let other = replay.setup.mode.name;
    anyhow::ensure!(
        other == mode.name,
        "{}: it is a game of {other} and not of {}; use `{} play {other} --rival`",
        path.display(),
        mode.name,
        program::name()
    );
    let name = text::printable(path.file_stem().unwrap_or_default().display());
    Ok(Ghost::new(replay, name, None))
}

impl Edit {
    pub(super) fn run(self, globals: &Globals, fullscreen: Fullscreen) -> Result<ExitCode> {
        desktop::restart_for_minifb();
        let file =
            LevelSetFile::open(&Disk, &self.file, globals.catalogue).map_err(anyhow::Error::msg)?;
        let launch = launch(globals, [fullscreen, self.fullscreen])?;
        show(launch, None, "edit".into(), OpeningSize::Usual(FrameSize(960, 720)), |launch| {
            App::edit(launch, file)
        })
    }
}

impl Watch {
    pub(super) fn run(self, globals: &Globals, fullscreen: Fullscreen) -> Result<ExitCode> {
        desktop::restart_for_minifb();
        if let (Ok(mode), false) =
            (globals.catalogue.find(&self.file.to_string_lossy()), self.file.is_file())
        {
            return Err(wrong_call(format!(
                "`watch` takes a replay; to watch the bot, use `{} play {} --autoplay`",
                program::name(),
                mode.name
            )));
        }
        let replay = Replay::open(&Disk, &self.file, globals.catalogue)?;
        let mode = replay.setup.mode;
        let (name, size) =
            (format!("watch {}", mode.name), self.scale.window_size(mode, ExtraRoom::ReplayBar)?);
        let launch = launch(globals, [fullscreen, self.fullscreen])?;
        show(launch, Some(mode), name, size, |launch| App::watch(launch, replay))
    }
}

/// `flags` are those before and after the command's name.
fn launch(globals: &Globals, flags: [Fullscreen; 2]) -> Result<Launch> {
    // If this fails, so will the first save, which tells the player.
    folders::assets_folder().map(fs::create_dir_all);
    let store = Store::open(
        data_folder()?,
        globals.catalogue,
        std::sync::Arc::new(Disk),
        crate::host::threads::jobs(),
        jiff::Zoned::now,
    );
    let (mut sources, mut warnings) = (globals.sources()?, Vec::new());
    if let Some(name) = store.settings().skin.as_ref().filter(|_| globals.skin.is_none()) {
        match Package::find(&Disk, name.as_ref(), &sources.folders) {
            Ok(skin) => sources.skin = skin,
            Err(unknown) => warnings.push(format!("settings.toml: {unknown}")),
        }
    }
    sources.gallery_choice = store.progress().picture();
    // What is wrong with them is told once the window has loaded all the rest.
    let languages = globals
        .catalogue
        .scanner(Arc::new(Disk), sources.clone(), Wanted::Translations)
        .scan()
        .languages();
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
        catalogue: globals.catalogue,
        files: Arc::new(Disk),
        jobs: crate::host::threads::jobs(),
        language: globals.language(&languages)?.or(stored).or_else(of_system).unwrap_or_default(),
        is_fullscreen: store.settings().fullscreen || flags.iter().any(|flag| flag.fullscreen),
        languages,
        warnings,
        store,
        sources,
        seed: rand::random(),
    })
}

fn show(
    launch: Launch,
    mode: Option<&Mode>,
    name: String,
    size: OpeningSize,
    app: impl FnOnce(Launch) -> App + Send,
) -> Result<ExitCode> {
    let size = remembered(&launch, &name)
        .filter(|_| matches!(size, OpeningSize::Usual(_)))
        .unwrap_or(size);
    let opening = Opening { title: app::title(mode, &launch.language), name, size };
    clean_up_on_interrupt();
    desktop::run(opening, || app(launch)).map(|()| ExitCode::SUCCESS)
}
