//! The commands, flags and help of each program. The declarations are those of ours.

use clap::Command;

use crate::base::program;
use crate::engine::Catalogue;

const EXAMPLES: &str = "\
Examples:
  centicade                                      Open the menu
  centicade play snake --set edges=wrap          Play one game
  centicade play breakout --skin paper           Play it in another look
  centicade play breakout --record my.replay     Keep the game as a replay
  centicade play snake --daily                   Play the game of the day
  centicade edit my-levels                       Make levels
  centicade render my.replay --out my.png        Draw its last frame
  centicade trace bounce --to 100                Print a game's states
  centicade snapshot tests/frames                Check replays against their images
  centicade assets export my-skin                Write out a skin, to edit it
  centicade solve \"1 2 3/4 5 6/0 7 8\"            Solve a sliding puzzle";

/// What serves only our own games.
const OUR_COMMANDS: [&str; 3] = ["edit", "levels", "solve"];
const OUR_FLAGS: [&str; 2] = ["daily", "picture"];

/// The declared command line, as the program of this catalogue has it.
pub(super) fn fitted(declared: Command, catalogue: Catalogue) -> Command {
    let commands =
        Vec::from_iter(declared.get_subcommands().map(|it| with_modes(it.clone(), catalogue)));
    let root = Command::new(catalogue.name).args(declared.get_arguments());
    if catalogue.is_ours() {
        let about = declared.get_about().cloned().unwrap_or_default();
        return root
            .about(about)
            .version(env!("CARGO_PKG_VERSION"))
            .after_help(EXAMPLES)
            .subcommands(commands);
    }
    let shared = commands.into_iter().filter(|it| !OUR_COMMANDS.contains(&it.get_name()));
    let plain = |command: Command| {
        command.after_help(None).mut_args(|flag| {
            let is_ours = OUR_FLAGS.contains(&flag.get_id().as_str());
            flag.hide(is_ours)
        })
    };
    root.about(format!("{}. With no command, it opens the menu", program::heading()))
        .after_help(examples(catalogue))
        .subcommands(shared.map(plain))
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
