//! The commands, flags and help of each program. The declarations are those of ours.

use clap::Command;

use crate::base::program;
use crate::engine::{Catalogue, Mode};

/// The declared command line, as the program of this catalogue has it.
pub(super) fn fitted(declared: Command, catalogue: Catalogue) -> Command {
    let mut root = Command::new(catalogue.name).args(declared.get_arguments());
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

/// Names the modes in the help of `play`, which needs none if there is but one.
fn with_modes(command: Command, catalogue: Catalogue) -> Command {
    if command.get_name() != "play" {
        return command;
    }
    command.mut_arg("mode", |mode| match catalogue.modes {
        [only] => mode.help("The game").required(false).default_value(only.name),
        _ => mode.help(format!("One of {}", catalogue.names())),
    })
}

fn examples(catalogue: Catalogue) -> String {
    let (name, mode) = (catalogue.name, catalogue.modes[0].name);
    let lines = [
        (format!("play {mode} --record my.replay"), "Play, and keep the game as a replay"),
        ("watch my.replay".into(), "See it again"),
        ("render my.replay --out my.gif".into(), "Make a clip of it"),
        (format!("trace {mode} --to 100"), "Print a game's states"),
        ("snapshot tests/frames".into(), "Check replays against their images"),
        ("assets export my-skin".into(), "Write out the sprites, to edit them"),
    ];
    let width = lines.iter().map(|line| line.0.len()).max().unwrap_or_default();
    let lines = lines.map(|(call, meaning)| format!("\n  {name} {call:width$}   {meaning}"));
    format!("Examples:{}", lines.concat())
}
