//! What only a page in a browser asks of the app: links, hidden tabs, and data that changes elsewhere.

use super::play::{Play, SavedGame};
use super::prelude::*;
use super::saves::play_daily;
use super::{App, Arrival};
use crate::base::text::{excerpt, printable};
use crate::engine::code::{self, CodeError};

#[cfg_attr(test, allow(dead_code, reason = "the page's own tests use the rest"))]
impl App {
    /// Sets the number of the window's pixels in one CSS pixel.
    pub(crate) fn set_density(&mut self, density: f32) {
        self.is_stale |= self.shell.density != Some(density);
        self.shell.density = Some(density);
    }

    /// Opens what the part of a link after its `#` names: `play=MODE`, `daily=MODE`, `race=CODE` or
    /// `levels=CODE`.
    pub(crate) fn follow_link(&mut self, link: &str) {
        let (word, value) = link.split_once('=').unwrap_or((link, ""));
        // A sentence that ends in a link may lend it a full stop or a bracket.
        let name = value.trim_end_matches(|last: char| last.is_ascii_punctuation());
        let transition = match (word, self.shell.catalogue.find(name)) {
            ("race" | "levels", _) if code::read(value).is_some() => {
                return self.open(Arrival::Bytes(value.into()));
            }
            ("race" | "levels", _) => self.shell.refuse(CodeError::Damaged),
            ("play", Ok(mode)) => Transition::after_menu(move |shell| play_by_default(mode, shell)),
            ("daily", Ok(mode)) if mode.daily.is_some() => {
                Transition::after_menu(move |shell| play_daily(mode, shell.today(), shell))
            }
            _ => self.shell.refuse(tr("link-unknown").with("name", &printable(excerpt(link)))),
        };
        self.apply(transition);
        self.is_stale = true;
    }

    /// Whether the home screen is on top.
    pub(crate) fn is_at_home(&self) -> bool {
        self.screens.len() == 1
    }

    /// Writes all that waits to be written, since the page may be about to close.
    pub(crate) fn flush(&mut self) {
        self.shell.store.flush();
    }

    /// Takes over what another tab has stored.
    pub(crate) fn reload(&mut self) {
        self.shell.reload();
        if self.is_at_home() {
            self.reveal();
        }
        self.is_stale = true;
    }

    /// Has the screen laid out again, as when a font has arrived.
    pub(crate) fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Tells the player some good news.
    pub(crate) fn notify(&mut self, news: impl Label) {
        self.shell.notify(news);
        self.is_stale = true;
    }

    /// The language on screen.
    pub(crate) fn language(&self) -> &crate::base::language::Language {
        &self.shell.language
    }

    /// The game that is being played or watched, if one is.
    pub(crate) fn game(&self) -> Option<&Playthrough> {
        self.top().game
    }

    /// The places of the controls on screen, in the window's pixels.
    pub(crate) fn targets(&self) -> Vec<Rect> {
        let shown = if self.is_too_small() { Some(&self.too_small) } else { self.screens.last() };
        shown.map(|screen| screen.targets()).unwrap_or_default()
    }
}

/// Opens a mode's saved game, or else a new one with the default options, as `play MODE` does.
fn play_by_default(mode: &'static Mode, shell: &mut Shell) -> Transition {
    let game = Playthrough::start(Setup::new(mode, shell.seed()));
    Play::start(game.expect("every mode starts by default"), shell).open(SavedGame::Resume, shell)
}
