//! Sends a game or a set of levels to a friend: as one line with a code or a link on the clipboard or, if the
//! code would be too long, as a file.

use std::path::Path;

use jiff::civil::Date;

use super::card::Card;
use super::prelude::*;
use super::shell::{Host, Request};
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
        let stem = self.stem();
        shell.store.share(self.replay, sender, stem);
    }

    fn stem(&self) -> String {
        format!("{}-{}-{}", self.replay.setup.mode.name, self.day, self.score)
    }

    /// Saves a game that is too long for a code as a file, and says so.
    fn send_as_file(self, shell: &mut Shell) -> Transition {
        let path = shell.store.imports().shared().join(self.stem());
        self.save(shell);
        if shell.is_desktop() {
            return offer_folder(&path, tr("too-long-for-code"), shell);
        }
        // The download begins once the file is written.
        shell.refuse(tr("too-long-for-code"))
    }

    /// Copies a line that tells the result and holds the game's code.
    pub(super) fn copy(self, shell: &mut Shell) -> Transition {
        let sender = self.sender(shell);
        let Some(code) = code::of_replay(&self.replay, &sender) else {
            return self.send_as_file(shell);
        };
        let mode = self.replay.setup.mode;
        let game = mode.title.to_text(&shell.language);
        let name = if sender.is_empty() { tr("a-friend").to_text(&shell.language) } else { sender };
        let result =
            if mode.ranking == Ranking::FewestMoves { tr("sent-moves") } else { tr("sent-points") };
        let result = result.with("game", &game).with("score", &self.score).with("name", &name);
        copy_line(result, "race", &code, shell);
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
        copy_line(tr("sent-levels").with("name", &set.name), "levels", &code, shell);
        return Transition::Stay;
    }
    let imports = shell.store.imports();
    let path_of = |stem: &str| imports.shared().join(format.file_name(stem));
    match imports.keep_as(format.stem_of(&set.name), path_of, set.text.as_bytes()) {
        Ok(path) => hand_over(&path, tr("too-long-for-code"), shell),
        Err(error) => shell.refuse(error),
    }
}

/// Copies some words and a code. In a browser the code is part of a link, after `#WORD=`.
fn copy_line(about: impl Label, word: &str, code: &str, shell: &mut Shell) {
    let ending = match &shell.host {
        Host::Desktop => {
            let advice =
                tr("paste-into").with("name", &program::heading()).to_text(&shell.language);
            format!("{advice} {code}")
        }
        Host::Browser { address } => format!("{address}#{word}={code}"),
    };
    let line = printable(format_args!("{} {ending}", about.to_text(&shell.language)));
    shell.requests.push(Request::Copy(line));
    shell.notify(tr("copied"));
}

/// Gives the player a file that has been written for sending: as a download or, on the desktop, with
/// a card that has this title.
pub(super) fn hand_over(file: &Path, title: impl Label, shell: &mut Shell) -> Transition {
    if shell.is_desktop() {
        return offer_folder(file, title, shell);
    }
    shell.download(file);
    Transition::Stay
}

/// Opens a card that tells of a file to send, and offers to show the folder that it is in.
fn offer_folder(file: &Path, title: impl Label, shell: &Shell) -> Transition {
    let request = Request::HandOver(file.into());
    let mut card = Card::new(title, shell);
    card.text(tr("send-the-file"), shell);
    card.choice(tr("show-folder"), shell, |shell| {
        shell.requests.push(request);
        Transition::Stay
    });
    Transition::open(card)
}
