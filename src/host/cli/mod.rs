//! The command line: its arguments, and one file for each command.

mod assets;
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

use anyhow::Context;
use clap::error::ContextValue;
use clap::{Args, Parser, Subcommand};

use crate::base::language::{Language, Languages};
use crate::base::text::{self, printable};
use crate::host::folders;

const EXAMPLES: &str = "\
Examples:
  centicade                                      Open the menu
  centicade play snake --set edges=wrap          Play one game
  centicade play breakout --record my.replay     Keep the game as a replay
  centicade render my.replay --out my.png        Draw its last frame
  centicade trace bounce --to 100                Print a game's states
  centicade snapshot tests/frames                Check replays against their images
  centicade assets export my-skin                Write out the sprites, to edit them
  centicade solve \"1 2 3/4 5 6/0 7 8\"            Solve a sliding puzzle";

/// A desktop arcade that needs no GPU. With no command, it opens the menu.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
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
    Render(render::Render),
    Trace(trace::Trace),
    Snapshot(snapshot::Snapshot),
    #[command(subcommand)]
    Assets(assets::Assets),
    Scores(scores::Scores),
    Levels(levels::Levels),
    Solve(solve::Solve),
}

#[derive(Args)]
struct Globals {
    /// Look for sprites only in this folder; `builtin` for no custom files at all
    #[arg(long, global = true, value_name = "DIR", value_parser = assets_folder)]
    assets: Option<AssetsFolder>,
    /// The language on screen: en, vi, zh, or that of a translation in an assets folder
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
    /// The languages on offer, and what is wrong with the player's translations.
    fn languages(&self) -> (Languages, Vec<String>) {
        let mut languages = Languages::default();
        let warnings = languages.add_custom(&self.asset_folders());
        (languages, warnings)
    }

    /// That of `--lang`, if it was given.
    fn language(&self, languages: &Languages) -> anyhow::Result<Option<Language>> {
        let Some(code) = &self.lang else { return Ok(None) };
        let unknown =
            || wrong_call(format!("--lang cannot be {code:?}; use {}", languages.codes()));
        languages.matching(&[code]).ok_or_else(unknown).map(Some)
    }

    /// The language of a command that opens no window.
    fn command_language(&self) -> anyhow::Result<Language> {
        let (languages, warnings) = self.languages();
        warnings.iter().for_each(text::report);
        Ok(self.language(&languages)?.unwrap_or_default())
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

fn data_folder() -> anyhow::Result<PathBuf> {
    folders::data().context("cannot tell where your home folder is; set CENTICADE_HOME")
}

/// A mistake in the arguments, which ends the program with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongCall(String);

fn wrong_call(reason: impl Display) -> anyhow::Error {
    WrongCall(reason.to_string()).into()
}

fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|mut error| {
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
    })
}

fn has_unprintable_argument() -> bool {
    std::env::args_os().any(|it| printable(it.display()) != it.to_string_lossy())
}

/// Runs the `centicade` program.
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    // A write past `ulimit -f` then fails like any other, and does not kill the program.
    #[cfg(unix)]
    signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false)),
    )
    .ok();
    let Cli {
        command,
        globals,
        #[cfg(feature = "window")]
        fullscreen,
    } = parse_arguments();
    let result = match command {
        #[cfg(not(feature = "window"))]
        None => Err(wrong_call("this build has no window; name a command, or see --help")),
        #[cfg(feature = "window")]
        None => window::menu(&globals, fullscreen),
        #[cfg(feature = "window")]
        Some(Command::Play(command)) => command.run(&globals, fullscreen),
        #[cfg(feature = "window")]
        Some(Command::Watch(command)) => command.run(&globals, fullscreen),
        Some(Command::Snapshot(command)) => command.run(&globals),
        Some(Command::Assets(command)) => command.run(&globals),
        Some(Command::Scores(command)) => command.run(),
        Some(Command::Render(command)) => command.run(&globals),
        Some(Command::Trace(command)) => command.run(),
        Some(Command::Levels(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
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
