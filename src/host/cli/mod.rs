//! The command line: it reads the arguments, and hands them to the file for that command.
//!
//! The commands and flags are declared for Centicade's own games. For another crate's program,
//! those that its modes have no use for are removed or hidden.

mod args;
mod assets;
mod render;
mod reports;
mod snapshot;
#[cfg(feature = "window")]
mod window;

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use anyhow::Result;
use args::Globals;
use clap::builder::Resettable;
use clap::error::ContextValue;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::base::program;
use crate::base::text::{self, printable};
use crate::engine::{Catalogue, Mode};

/// A desktop arcade that needs no GPU. With no command, it opens the menu.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Open these in the window: sprites, a pack of them, a skin, levels, a replay or a code
    #[cfg(feature = "window")]
    #[arg(value_name = "FILE")]
    files: Vec<std::path::PathBuf>,
    #[command(flatten)]
    globals: Globals,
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
    Trace(reports::Trace),
    Snapshot(snapshot::Snapshot),
    #[command(subcommand)]
    Assets(assets::Assets),
    Scores(reports::Scores),
    Levels(reports::Levels),
    Solve(reports::Solve),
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

/// Does what the command line asks of the program with this catalogue, and reports any error.
pub(super) fn run(catalogue: Catalogue) -> ExitCode {
    #[cfg(unix)]
    super::os::survive_file_size_limit();
    #[cfg(all(windows, feature = "window"))]
    super::desktop::attach_to_terminal();
    match run_command(parse_arguments(catalogue)) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            text::report(format_args!("{error:#}"));
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}

fn run_command(cli: Cli) -> Result<ExitCode> {
    let globals = &cli.globals;
    #[cfg(feature = "window")]
    if cli.command.as_ref().is_none_or(Command::opens_window) {
        super::desktop::restart_for_minifb();
    } else if globals.fullscreen.is_asked_for {
        return Err(wrong_call("--fullscreen goes with a command that opens the window"));
    }
    let Some(command) = cli.command else {
        #[cfg(feature = "window")]
        return window::menu(globals, window::arrival_of(cli.files, globals.catalogue)?);
        #[cfg(not(feature = "window"))]
        return Err(wrong_call("this build has no window; name a command, or see --help"));
    };
    let loads_no_skin = matches!(
        command,
        Command::Trace(_) | Command::Scores(_) | Command::Levels(_) | Command::Solve(_)
    );
    if loads_no_skin {
        globals.validate()?;
    }
    match command {
        #[cfg(feature = "window")]
        Command::Play(command) => command.run(globals),
        #[cfg(feature = "window")]
        Command::Watch(command) => command.run(globals),
        #[cfg(feature = "window")]
        Command::Edit(command) => command.run(globals),
        Command::Snapshot(command) => command.run(globals),
        Command::Assets(command) => command.run(globals),
        Command::Render(command) => command.run(globals),
        Command::Trace(command) => command.run(globals.catalogue),
        Command::Scores(command) => command.run(),
        Command::Levels(command) => command.run(globals.catalogue),
        Command::Solve(command) => command.run(),
    }
}

/// Whether an error only means that the reader of our output, such as `head`, has seen enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A mistake in the arguments, which ends the program with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongCall(String);

fn wrong_call(reason: impl Display) -> anyhow::Error {
    WrongCall(reason.to_string()).into()
}

/// Reads the program's arguments. On a mistake, or `--help`, it prints and ends the program.
fn parse_arguments(catalogue: Catalogue) -> Cli {
    let matches = fitted_to(catalogue, Cli::command()).try_get_matches();
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(mut cli) => {
            cli.globals.catalogue = catalogue;
            cli
        }
        Err(error) => made_printable(error).exit(),
    }
}

/// Makes an error of clap's safe for a terminal. clap quotes arguments as they are, with any
/// control characters.
fn made_printable(mut error: clap::Error) -> clap::Error {
    let has_unprintable_argument = std::env::args_os()
        .any(|argument| printable(argument.display()) != argument.to_string_lossy());
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        match value {
            ContextValue::String(text) => {
                error.insert(kind, ContextValue::String(printable(text)));
            }
            ContextValue::StyledStrs(_) if has_unprintable_argument => {
                error.remove(kind);
            }
            _ => {}
        }
    }
    error
}

/// Adapts Centicade's own command line to a catalogue of games: it sets the name and the help,
/// drops the commands and hides the flags that none of those games can use.
fn fitted_to(catalogue: Catalogue, declared: clap::Command) -> clap::Command {
    let mut root = clap::Command::new(catalogue.name).args(declared.get_arguments());
    for command in declared.get_subcommands() {
        if !is_useful(command.get_name(), catalogue) {
            continue;
        }
        let mut command = with_modes(command.clone(), catalogue).mut_args(|flag| {
            if is_useful(flag.get_id().as_str(), catalogue) { flag } else { flag.hide(true) }
        });
        if catalogue.help.is_none() {
            // The declared examples name the arcade's modes.
            command = command.after_help(None);
        }
        root = root.subcommand(command);
    }
    match catalogue.help {
        Some(help) => root
            .about(declared.get_about().cloned().unwrap_or_default())
            .version(help.version)
            .after_help(help.examples),
        None => root
            .about(format!("{}. With no command, it opens the menu", program::heading()))
            .after_help(examples(catalogue)),
    }
}

/// Whether any mode of the catalogue has a use for the command or the flag with this name.
fn is_useful(name: &str, catalogue: Catalogue) -> bool {
    match name {
        "edit" | "levels" => catalogue.has(|mode| mode.levels.is_some()),
        "solve" => catalogue.has(Mode::is_puzzle),
        "daily" => catalogue.has(|mode| mode.daily.is_some()),
        "picture" => catalogue.has(|mode| mode.gallery.is_some()),
        _ => true,
    }
}

/// Lists the modes in the help of `play`. If there is only one mode, `play` need not name it.
fn with_modes(command: clap::Command, catalogue: Catalogue) -> clap::Command {
    if command.get_name() != "play" {
        return command;
    }
    command.mut_arg("mode", |mode| match catalogue.modes {
        [only] => mode
            .help("The game")
            .required_unless_present(Resettable::Reset)
            .default_value(only.name),
        _ => mode.help(format!("One of {}", catalogue.names())),
    })
}

/// The examples that end `--help` in a program that another crate builds with `Program`.
fn examples(catalogue: Catalogue) -> String {
    let name = catalogue.name;
    let mode = catalogue.modes[0].name;
    let lines = [
        (format!("play {mode} --record my.replay"), "Play, and keep the game as a replay"),
        ("watch my.replay".into(), "See it again"),
        ("render my.replay --out my.gif".into(), "Make a clip of it"),
        (format!("trace {mode} --to 100"), "Print a game's states"),
        ("snapshot tests/frames".into(), "Check replays against their images"),
        ("assets export my-skin".into(), "Write out the sprites, to edit them"),
    ];
    let width = lines.iter().map(|(call, _)| call.len()).max().unwrap_or_default();
    let lines = lines.map(|(call, meaning)| format!("\n  {name} {call:width$}   {meaning}"));
    format!("Examples:{}", lines.concat())
}
