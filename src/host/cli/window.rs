//! The commands that open the window: the menu, `play`, `watch`, `edit` and `snapshot --review`.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Args;

use super::args::{Globals, NewGame, Photo};
use super::wrong_call;
use crate::app::{
    self, Accepted, App, Arrival, Ghost, Host, Launch, LevelSetFile, STAGE_SHARE, SavedGame,
};
use crate::base::files::{FileKind, cannot_write};
use crate::base::language::{Label, Language, Languages};
use crate::base::size::{FrameSize, LEAST_SIDE, MAX_SIDE};
use crate::base::{program, text};
use crate::capture::disk::{Disk, Inputs, Output};
use crate::capture::snapshot::{Findings, Outcome};
use crate::engine::replay::Replay;
use crate::engine::{Catalogue, Mode, code};
use crate::graphics::skin::{OwnSkin, Sources};
use crate::host::desktop::{self, OpeningSize};
use crate::host::os;
use crate::store::{self, Progress, Settings, Store};

const MIN_SCALE: f32 = 0.25;
const EDITOR_SIZE: FrameSize = FrameSize(960, 720);
const REVIEW_SIZE: FrameSize = FrameSize(1280, 800);

/// What the arguments of a call with no command ask the window to open, if there are any: files
/// that exist, or a code.
pub(super) fn arrival_of(arguments: Vec<PathBuf>, catalogue: Catalogue) -> Result<Option<Arrival>> {
    let Some(missing) = arguments.iter().find(|path| !path.exists()) else {
        return Ok((!arguments.is_empty()).then_some(Arrival::Files(arguments)));
    };
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let message = words.join(" ");
    if code::read(&message).is_some() {
        return Ok(Some(Arrival::Bytes(message.into())));
    }
    let name = program::name();
    let missing = missing.to_string_lossy();
    let advice = match catalogue.find(&missing) {
        Ok(mode) => format!("to play it, use `{name} play {}`", mode.name),
        Err(_) => format!("`{name} --help` lists the commands"),
    };
    Err(wrong_call(format!(
        "{:?} is neither a command nor a file; {advice}",
        text::excerpt(&missing)
    )))
}

pub(super) fn menu(globals: &Globals, arrival: Option<Arrival>) -> Result<ExitCode> {
    let launch = prepare_launch(globals, globals.fullscreen)?;
    let setting = launch.store.settings().window_size;
    let name = Progress::menu_window(setting);
    let size = if let Some(remembered) = remembered_size(&launch, &name) {
        remembered
    } else if setting == Settings::default().window_size {
        OpeningSize::Usual(setting)
    } else {
        let FrameSize(width, height) = setting;
        OpeningSize::Exact(FrameSize(width.max(LEAST_SIDE), height.max(LEAST_SIDE)))
    };
    show(launch, None, name, size, |launch| {
        let mut app = App::menu(launch);
        if let Some(arrival) = arrival {
            app.open(arrival);
        }
        app
    })
}

/// Open the window on one game
#[derive(Args)]
#[command(after_help = "Examples:\n  centicade play breakout\n  \
    centicade play fifteen --set size=5 --scale 2\n  centicade play snake --autoplay --record bot.replay")]
pub(super) struct Play {
    #[arg(required_unless_present = "rival")]
    mode: Option<String>,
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
    /// Play the game of this replay, with its ghost beside you; it needs no mode
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "set", "autoplay", "daily"])]
    rival: Option<PathBuf>,
}

impl Play {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        let catalogue = globals.catalogue;
        let named = self.mode.as_deref().map(|name| find_mode(name, catalogue)).transpose()?;
        let ghost =
            self.rival.as_ref().map(|path| open_ghost(path, catalogue, named)).transpose()?;
        let mode = named.or(ghost.as_ref().map(Ghost::mode)).expect("one of the two is required");
        let extra = if ghost.is_some() { ExtraRoom::Ghost } else { ExtraRoom::None };
        let size = self.scale.window_size(mode, extra)?;
        let random_seed = rand::random::<u32>().into();
        let mut warnings = Vec::new();
        let game = self.new_game.start(catalogue, mode, random_seed, &mut warnings)?;
        self.check_recording()?;
        let saved = if self.new {
            SavedGame::Replace
        } else if self.new_game.is_given() && !self.new_game.is_players_daily() {
            SavedGame::Keep
        } else {
            SavedGame::Resume
        };
        let mut launch = prepare_launch(globals, self.fullscreen)?;
        launch.warnings.extend(warnings);
        launch.sources = self.photo.added_to(launch.sources, mode)?;
        let name = if ghost.is_some() { format!("race {}", mode.name) } else { mode.name.into() };
        show(launch, Some(mode), name, size, |launch| match ghost {
            Some(ghost) => App::race(launch, ghost, saved, self.record),
            None => App::play(launch, game, saved, self.record),
        })
    }

    /// Fails if the file of `--record` cannot or may not be written, so that the player learns of
    /// it before the game.
    fn check_recording(&self) -> Result<()> {
        let Some(path) = &self.record else { return Ok(()) };
        let mut inputs = Inputs::of(self.rival.iter().chain(&self.photo.picture));
        inputs.add(self.new_game.input_paths());
        if store::is_stored_data(&Disk, &os::data_folder()?, path) {
            let reason = "the saves and the records are kept there";
            return Err(cannot_write(&Disk, path, reason).into());
        }
        Output::new(path, FileKind::Replay, &inputs)?.probed()?;
        Ok(())
    }
}

fn find_mode(name: &str, catalogue: Catalogue) -> Result<&'static Mode> {
    match catalogue.find(name) {
        Ok(mode) => Ok(mode),
        Err(unknown) if Path::new(name).is_file() => {
            Err(wrong_call(format!("{unknown}; to see a replay, use `{} watch`", program::name())))
        }
        Err(unknown) => Err(wrong_call(unknown)),
    }
}

/// Loads the replay of `--rival` as a ghost to race against, named after its player, its sender or
/// else its file. It fails if a mode is named, and the replay is of another.
fn open_ghost(path: &Path, catalogue: Catalogue, named: Option<&Mode>) -> Result<Ghost> {
    let replay = Replay::open(&Disk, path, catalogue)?;
    let own = replay.setup.mode.name;
    if let Some(mode) = named.filter(|mode| mode.name != own) {
        anyhow::bail!(
            "{}: it is a game of {own} and not of {}; use `{} play {own} --rival`",
            path.display(),
            mode.name,
            program::name()
        );
    }
    let mut name = String::new();
    // A pipe cannot be read a second time.
    if path.is_file() {
        name = code::sender_of(&text::read_from(fs::File::open(path)?.take(1024), 1)?);
    }
    if name.is_empty() {
        name = text::printable(path.file_stem().unwrap_or_default().display());
    }
    Ok(Ghost::new(replay, name, None))
}

/// Play a replay in the window, with pause, single step, speed and seek
#[derive(Args)]
pub(super) struct Watch {
    /// The replay file
    file: PathBuf,
    #[command(flatten)]
    scale: Scale,
    #[command(flatten)]
    fullscreen: Fullscreen,
}

impl Watch {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        if !self.file.is_file()
            && let Ok(mode) = globals.catalogue.find(&self.file.to_string_lossy())
        {
            return Err(wrong_call(format!(
                "`watch` takes a replay; to watch the bot, use `{} play {} --autoplay`",
                program::name(),
                mode.name
            )));
        }
        let replay = Replay::open(&Disk, &self.file, globals.catalogue)?;
        let mode = replay.setup.mode;
        let size = self.scale.window_size(mode, ExtraRoom::ReplayBar)?;
        let launch = prepare_launch(globals, self.fullscreen)?;
        let name = format!("watch {}", mode.name);
        show(launch, Some(mode), name, size, |launch| App::watch(launch, replay))
    }
}

/// Open the level editor: on a Snake level if the name ends in .gnl, and otherwise on a Breakout set
#[derive(Args)]
pub(super) struct Edit {
    /// The level file, which need not exist
    file: PathBuf,
    #[command(flatten)]
    fullscreen: Fullscreen,
}

impl Edit {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        let file =
            LevelSetFile::open(&Disk, &self.file, globals.catalogue).map_err(anyhow::Error::msg)?;
        let launch = prepare_launch(globals, self.fullscreen)?;
        let size = OpeningSize::Usual(EDITOR_SIZE);
        show(launch, None, "edit".into(), size, |launch| App::edit(launch, file))
    }
}

/// Opens the window on a snapshot check's mismatches, and marks the accepted ones as updated.
pub(super) fn review(globals: &Globals, findings: &mut Findings, tolerance: u8) -> Result<()> {
    let mut launch = prepare_launch(globals, globals.fullscreen)?;
    // The skin under test is not the one to judge its frames in.
    launch.sources = Sources::default();
    let accepted = Accepted::default();
    let size = OpeningSize::Usual(REVIEW_SIZE);
    let shown = show(launch, None, "review".into(), size, |launch| {
        App::review(launch, findings, tolerance, accepted.clone())
    });
    let accepted = accepted.lock().expect("nothing panics with the lock");
    for entry in &mut findings.entries {
        if accepted.contains(&entry.baseline) {
            entry.outcome = Outcome::Updated;
        }
    }
    shown?;
    Ok(())
}

/// The flag `--fullscreen`, which may stand before or after `play`, `watch` and `edit`.
#[derive(Args, Clone, Copy)]
pub(super) struct Fullscreen {
    /// Fill the screen; F11 switches back
    #[arg(id = "fullscreen", long = "fullscreen")]
    pub(super) is_asked_for: bool,
}

/// The flag `--scale`, which `play` and `watch` share.
#[derive(Args)]
struct Scale {
    /// Open the window at this many times the mode's own size
    #[arg(long, value_name = "N")]
    scale: Option<f32>,
}

/// What a window needs room for besides the game: nothing, a rival's game, or the replay controls.
#[derive(Clone, Copy, PartialEq)]
enum ExtraRoom {
    None,
    Ghost,
    ReplayBar,
}

impl Scale {
    /// The size of a window for `mode` and `extra`, at `--scale` or else the mode's default scale.
    /// Fails if the scale is out of range.
    fn window_size(&self, mode: &Mode, extra: ExtraRoom) -> Result<OpeningSize> {
        let scale = self.scale.unwrap_or(mode.window_scale as f32);
        let (mut width, height) = mode.extent();
        if extra == ExtraRoom::Ghost {
            width /= STAGE_SHARE;
        }
        let largest = (MAX_SIDE as f32 / width.max(height)).floor();
        if !(MIN_SCALE..=largest).contains(&scale) {
            return Err(wrong_call(format!(
                "--scale for {} is from {MIN_SCALE} to the limit of {largest}",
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

/// Opens the player's data, and gathers all else that the app starts with.
fn prepare_launch(globals: &Globals, fullscreen: Fullscreen) -> Result<Launch> {
    if let Some(folder) = os::own_assets_folder() {
        // If this fails, so will the first save, which tells the player.
        fs::create_dir_all(folder).ok();
    }
    let catalogue = globals.catalogue;
    let store =
        Store::open(os::data_folder()?, catalogue, Arc::new(Disk), os::jobs(), jiff::Zoned::now);
    let settings = store.settings();
    let mut warnings = Vec::new();

    let mut sources = globals.sources()?;
    if globals.skin.is_none() {
        match app::stored_skin(&store, &Disk, &sources.folders) {
            Ok(skin) => sources.skin = skin,
            Err(warning) => warnings.push(warning),
        }
    }
    sources.gallery_choice = store.progress().picture();

    // Mistakes in the translations are told once the window has loaded all the rest.
    let languages = globals.languages_in(sources.clone());
    let mut stored_language = None;
    match app::stored_language(&store, &languages) {
        Ok(language) => stored_language = language,
        Err(warning) => warnings.push(warning),
    }
    let chosen_language = globals.language(&languages)?.or(stored_language);
    let is_fullscreen_asked_for = fullscreen.is_asked_for || globals.fullscreen.is_asked_for;
    Ok(Launch {
        host: Host::Desktop,
        catalogue,
        files: Arc::new(Disk),
        jobs: os::jobs(),
        language: chosen_language.unwrap_or_else(|| system_language(&languages)),
        is_fullscreen: is_fullscreen_asked_for || settings.fullscreen,
        languages,
        warnings,
        store,
        sources,
        seed: rand::random(),
    })
}

/// The best match for the languages that the system prefers, or else English.
fn system_language(languages: &Languages) -> Language {
    let locales: Vec<String> = sys_locale::get_locales().collect();
    languages.matching(&locales).unwrap_or_else(|| languages.english())
}

/// The window size that was saved under the key `name`, such as `watch snake`, if there is one.
fn remembered_size(launch: &Launch, name: &str) -> Option<OpeningSize> {
    let size = launch.store.progress().window_sizes.get(name)?.parse().ok()?;
    Some(OpeningSize::Remembered(size))
}

/// Runs an app in the window, and returns once that has closed. The window's size is saved under
/// the key `name`, and a saved size takes the place of an `OpeningSize::Usual`.
fn show(
    launch: Launch,
    mode: Option<&Mode>,
    name: String,
    size: OpeningSize,
    make_app: impl FnOnce(Launch) -> App + Send,
) -> Result<ExitCode> {
    let size = match size {
        OpeningSize::Usual(_) => remembered_size(&launch, &name).unwrap_or(size),
        _ => size,
    };
    let title = app::title(mode, &launch.language);
    os::clean_up_on_interrupt();
    let icon = launch.catalogue.own_skin.and_then(OwnSkin::icon).transpose();
    let icon = icon.map_err(|error| anyhow!(error.to_text(&launch.language)))?;
    desktop::run(title, icon, name, size, || make_app(launch))?;
    Ok(ExitCode::SUCCESS)
}
