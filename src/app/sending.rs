//! Sends a game or a set of levels to a friend: as one line with a code on the clipboard or, if the
//! code would be too long, as a file.

use jiff::civil::Date;

use super::card::Card;
use super::prelude::*;
use super::shell::Request;
use crate::base::program;
use crate::base::text::printable;
use crate::engine::replay::Replay;
use crate::engine::{LevelFormat, LevelText, Ranking, code};

/// A finished game, with what a friend is told of it.
pub(super) struct SentGame {
    pub(super) replay: Replay,
    pub(super) score: u64,
    pub(super) day: Date,
    /// The name on the game's record. With `None`, the name in the settings is sent.
    pub(super) name: Option<String>,
}

impl SentGame {
    fn sender(&self, shell: &Shell) -> String {
        self.name.clone().unwrap_or_else(|| shell.store.settings().name.clone())
    }

    /// Saves the game as a file among those to send.
    pub(super) fn save(self, shell: &mut Shell) {
        let sender = self.sender(shell);
        let stem = format!("{}-{}-{}", self.replay.setup.mode.name, self.day, self.score);
        shell.store.share(self.replay, sender, stem);
    }

    /// Copies a line that tells the result and holds the game's code.
    pub(super) fn copy(self, shell: &mut Shell) -> Transition {
        let sender = self.sender(shell);
        let Some(code) = code::of_replay(&self.replay, &sender) else {
            self.save(shell);
            return offer_folder(tr("too-long-for-code"), shell);
        };
        let mode = self.replay.setup.mode;
        let game = mode.title.to_text(&shell.language);
        let name = if sender.is_empty() { tr("a-friend").to_text(&shell.language) } else { sender };
        let result =
            if mode.ranking == Ranking::FewestMoves { tr("sent-moves") } else { tr("sent-points") };
        let result = result.with("game", &game).with("score", &self.score).with("name", &name);
        copy_line(result, &code, shell);
        Transition::Stay
    }
}

/// Copies a line that names a set of levels and holds its code.
pub(super) fn copy_levels(
    set: &LevelText,
    format: &'static dyn LevelFormat,
    shell: &mut Shell,
) -> Transition {
    if let Some(code) = code::of_levels(set) {
        copy_line(tr("sent-levels").with("name", &set.name), &code, shell);
        return Transition::Stay;
    }
    let imports = shell.store.imports();
    let path_of = |stem: &str| imports.shared().join(format.file_name(stem));
    match imports.keep_as(format.stem_of(&set.name), path_of, set.text.as_bytes()) {
        Ok(_) => offer_folder(tr("too-long-for-code"), shell),
        Err(error) => shell.refuse(error),
    }
}

fn copy_line(about: impl Label, code: &str, shell: &mut Shell) {
    let advice = tr("paste-into").with("name", &program::heading()).to_text(&shell.language);
    let words = printable(format_args!("{} {advice}", about.to_text(&shell.language)));
    shell.requests.push(Request::Copy(format!("{words} {code}")));
    shell.notify(tr("copied"));
}

/// Opens a card that tells of a file to send, and offers to show the folder that it is in.
pub(super) fn offer_folder(title: impl Label, shell: &Shell) -> Transition {
    let mut card = Card::new(title, shell);
    card.text(tr("send-the-file"), shell);
    card.choice(tr("show-folder"), shell, |shell| {
        shell.requests.push(Request::ShowFolder(shell.store.imports().shared()));
        Transition::Stay
    });
    Transition::open(card)
}
