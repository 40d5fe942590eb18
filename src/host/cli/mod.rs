//! The command line: its arguments, and one file for each command.

mod assets;
mod help;
mod interrupt;
mod levels;
mod render;
mod scores;
mod snapshot;
mod solve;
mod source;
mod trace;
#[cfg(feature = "window")]
mod window;

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::error::ContextValue;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::base::language::{Label, Language, Languages};
use crate::base::text::{self, printable};
use crate::capture::disk::Disk;
use crate::engine::{Catalogue, Mode};
use crate::games::CATALOGUE;
use crate::graphics::skin::{
    Package, Picture, Scanner, Skin, SkinError, SkinFile, Sources, Wanted,
};
use crate::host::folders;

/// A desktop arcade that needs no GPU. With no command, it opens the menu.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
    #[cfg(feature = "window")]
    #[command(flatten)]
    fullscreen: window::Fullscreen,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "window")]
    Play(window::Play),
    #[cfg(feature = "window")]
    Watch(window::Watch),
    #[cfg(feature = "window")]
    Edit(window::Edit),
    Render(render::Render),
    Trace(trace::Trace),
    Snapshot(snapshot::Snapshot),
    #[command(subcommand)]
    Assets(assets::Assets),
    Scores(scores::Scores),
    Levels(levels::Levels),
    Solve(solve::Solve),
}

#[cfg(feature = "window")]
impl Command {
    fn opens_window(&self) -> bool {
        match self {
            Self::Play(_) | Self::Watch(_) | Self::Edit(_) => true,
            Self::Snapshot(snapshot) => snapshot.review,
            _ => false,
        }
    }
}

#[derive(Args)]
struct Globals {
    #[arg(skip)]
    catalogue: Catalogue,
    /// Look for sprites only in this folder; `builtin` for no custom files at all
    #[arg(long, global = true, value_name = "DIR", value_parser = assets_folder)]
    assets: Option<AssetsFolder>,
    /// Draw with this skin: a name from `assets skins`, or the path of a folder or a zip
    #[arg(long, global = true, value_name = "NAME|PATH")]
    skin: Option<PathBuf>,
    /// The language on screen: de, en, es, fr, ja, pt, ru, vi, zh, or one from an assets folder
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<String>,
}

#[derive(Clone)]
enum AssetsFolder {
    Builtin,
    Only(PathBuf),
}

fn assets_folder(value: &str) -> Result<AssetsFolder, &'static str> {
    match PathBuf::from(value) {
        _ if value == "builtin" => Ok(AssetsFolder::Builtin),
        folder if folder.is_dir() => Ok(AssetsFolder::Only(folder)),
        _ => Err("there is no such folder; give one that exists, or `builtin`"),
    }
}

impl Globals {
    /// The assets folders, and the skin of `--skin`.
    fn sources(&self) -> anyhow::Result<Sources> {
        // An installed skin can be named even where loose files are not wanted.
        let folders = Vec::from_iter(
            self.chosen_assets().map(PathBuf::from).into_iter().chain(folders::assets()),
        );
        let skin = self
            .skin
            .as_ref()
            .map(|skin| Package::find(&Disk, skin, &folders))
            .transpose()
            .map_err(wrong_call)?;
        Ok(Sources { skin: skin.flatten(), ..Sources::loose(self.asset_folders()) })
    }

    /// That of `--lang`, if it was given.
    fn language(&self, languages: &Languages) -> anyhow::Result<Option<Language>> {
        let Some(code) = &self.lang else { return Ok(None) };
        let unknown =
            || wrong_call(format!("--lang cannot be {code:?}; use {}", languages.codes()));
        languages.matching(&[code]).ok_or_else(unknown).map(Some)
    }

    /// Loads the custom files of a command that opens no window, and reports what is wrong with them.
    fn load(&self, sources: Sources, wanted: Wanted) -> anyhow::Result<(Scanner, Skin, Language)> {
        let mut scanner = self.catalogue.scanner(Arc::new(Disk), sources, wanted);
        let skin = scanner.load();
        let language = self.language(&skin.languages());
        let known =
            language.as_ref().ok().cloned().flatten().filter(|_| wanted == Wanted::Everything);
        scanner
            .errors()
            .iter()
            .for_each(|error| text::report(error.to_text(&known.clone().unwrap_or_default())));
        let language = language?.unwrap_or_default();
        language.mistakes().iter().for_each(text::report);
        Ok((scanner, skin, language))
    }

    /// Refuses a `--skin` or a `--lang` that names nothing, for a command that loads neither itself.
    fn validate(&self) -> anyhow::Result<()> {
        if self.skin.is_none() && self.lang.is_none() {
            return Ok(());
        }
        let skin =
            self.catalogue.scanner(Arc::new(Disk), self.sources()?, Wanted::Translations).scan();
        self.language(&skin.languages()).map(drop)
    }

    fn chosen_assets(&self) -> Option<&Path> {
        match &self.assets {
            Some(AssetsFolder::Only(folder)) => Some(folder),
            _ => None,
        }
    }

    /// The folders to look for custom files in.
    fn asset_folders(&self) -> Vec<PathBuf> {
        match self.assets {
            None => folders::assets(),
            Some(_) => self.chosen_assets().into_iter().map(PathBuf::from).collect(),
        }
    }
}

/// The flag that `play` and `render` share.
#[derive(Args)]
struct Photo {
    /// Cut this photo into the tiles of `fifteen`
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
}

impl Photo {
    /// Adds it to the sources, and refuses a file that is not there or not an image.
    fn added_to(&self, sources: Sources, mode: &Mode) -> anyhow::Result<Sources> {
        let Some(path) = &self.picture else { return Ok(sources) };
        if mode.gallery.is_none() {
            return Err(wrong_call(format!(
                "{} has no picture to replace; --picture is for fifteen",
                mode.name
            )));
        }
        Picture::thumbnail(&SkinFile::at(Arc::new(Disk), path.clone()), 1).map_err(|cause| {
            anyhow::anyhow!(SkinError { path: path.clone(), cause }.to_text(&Language::default()))
        })?;
        Ok(Sources { picture: Some(path.clone()), ..sources })
    }
}

fn data_folder() -> anyhow::Result<PathBuf> {
    folders::data().with_context(|| {
        format!("cannot tell where your home folder is; set {}", folders::home_variable())
    })
}

/// A mistake in the arguments, which ends the program with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongCall(String);

fn wrong_call(reason: impl Display) -> anyhow::Error {
    WrongCall(reason.to_string()).into()
}

fn parse_arguments(catalogue: Catalogue) -> Cli {
    let matches = help::fitted(Cli::command(), catalogue).try_get_matches();
    let mut cli = matches.and_then(|it| Cli::from_arg_matches(&it)).unwrap_or_else(|mut error| {
        // clap quotes arguments as they are.
        for (kind, value) in Vec::from_iter(error.context().map(|(kind, it)| (kind, it.clone()))) {
            match value {
                ContextValue::String(text) => {
                    error.insert(kind, ContextValue::String(printable(text)))
                }
                ContextValue::StyledStrs(_) if has_unprintable_argument() => error.remove(kind),
                _ => None,
            };
        }
        error.exit()
    });
    cli.globals.catalogue = catalogue;
    cli
}

fn has_unprintable_argument() -> bool {
    std::env::args_os().any(|it| printable(it.display()) != it.to_string_lossy())
}

/// Runs the `centicade` program.
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    run(CATALOGUE)
}

/// Does what the command line asks of a program.
pub(super) fn run(catalogue: Catalogue) -> ExitCode {
    // A write past `ulimit -f` then fails like any other, and does not kill the program.
    #[cfg(unix)]
    signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        Arc::new(std::sync::atomic::AtomicBool::new(false)),
    )
    .ok();
    let Cli {
        command,
        globals,
        #[cfg(feature = "window")]
        fullscreen,
    } = parse_arguments(catalogue);
    let result = match command {
        #[cfg(feature = "window")]
        Some(command) if fullscreen.is_asked_for() && !command.opens_window() => {
            Err(wrong_call("--fullscreen goes with a command that opens the window"))
        }
        #[cfg(not(feature = "window"))]
        None => Err(wrong_call("this build has no window; name a command, or see --help")),
        #[cfg(feature = "window")]
        None => window::menu(&globals, fullscreen),
        #[cfg(feature = "window")]
        Some(Command::Play(command)) => command.run(&globals, fullscreen),
        #[cfg(feature = "window")]
        Some(Command::Watch(command)) => command.run(&globals, fullscreen),
        #[cfg(feature = "window")]
        Some(Command::Edit(command)) => command.run(&globals, fullscreen),
        #[cfg(feature = "window")]
        Some(Command::Snapshot(command)) if command.review => command.review(&globals, fullscreen),
        Some(Command::Snapshot(command)) => command.run(&globals),
        Some(Command::Assets(command)) => command.run(&globals),
        Some(Command::Scores(command)) => globals.validate().and_then(|()| command.run()),
        Some(Command::Render(command)) => command.run(&globals),
        Some(Command::Trace(command)) => globals.validate().and_then(|()| command.run(catalogue)),
        Some(Command::Levels(command)) => globals.validate().and_then(|()| command.run(catalogue)),
        Some(Command::Solve(command)) => globals.validate().and_then(|()| command.run()),
    };
    result.unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        text::report(format_args!("{error:#}"));
        ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
    })
}
