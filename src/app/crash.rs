//! A panic in a game's own code. The app closes that game, keeps its replay for the author, and
//! offers a new one, so that a save which panics never locks the player out.

use std::cell::Cell;

use super::App;
use super::card::Card;
use super::prelude::*;
use super::setup::SetupScreen;
use super::shell::file_name;
use crate::base::panics;
use crate::base::text::one_line;
use crate::engine::replay::Replay;
use crate::store::Slot;

/// The most characters of a panic's message that the card shows.
const MAX_SHOWN: usize = 240;

/// The game that is to blame if some work panics.
#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    pub(crate) mode: &'static Mode,
    /// The slot of the game's save, if it has one.
    pub(crate) slot: Option<Slot>,
}

thread_local! {
    static SUSPECT: Cell<Option<Suspect>> = const { Cell::new(None) };
}

impl Suspect {
    /// The game whose code is running. A browser cannot catch a panic, so there the host notes this
    /// as the page stops, and hands it to [`App::report`] when the page is loaded again.
    #[cfg(target_family = "wasm")]
    pub(crate) fn current() -> Option<Self> {
        SUSPECT.get()
    }

    /// Does some work that runs the game's code, and catches any panic.
    pub(super) fn guard<T>(self, work: impl FnOnce() -> T) -> Result<T, Crash> {
        let outer = SUSPECT.replace(Some(self));
        let outcome = panics::catch(work);
        SUSPECT.set(outer);
        outcome.map_err(|message| Crash { suspect: self, message, replay: None })
    }
}

/// A panic of a game.
pub(crate) struct Crash {
    pub(crate) suspect: Suspect,
    pub(crate) message: String,
    /// The game up to the tick that panicked. Without it, the save is kept in its place.
    pub(crate) replay: Option<Box<Replay>>,
}

impl Crash {
    /// Keeps the game's replay, and opens the card that says what has happened. The save stays until
    /// the player asks for a new game, as it may go on well with other moves.
    pub(super) fn open(self, shell: &mut Shell) -> Transition {
        let Suspect { mode, slot } = self.suspect;
        let mut card = Card::new(tr("game-stopped"), shell);
        // A message may have several lines, but a card's paragraph and a replay's comment have one.
        let message = one_line(&self.message);
        card.text(message.chars().take(MAX_SHOWN).collect::<String>(), shell);
        if let Some(path) =
            shell.store.keep_crash(mode, slot, self.replay.map(|replay| *replay), &message)
        {
            // A browser downloads the file. On the desktop the player has to find it.
            let file =
                if shell.is_desktop() { path.display().to_string() } else { file_name(&path) };
            card.text(tr("crash-kept").with("file", &file), shell);
        }
        if shell.has_menu {
            card.choice(tr("new-game"), shell, move |shell| {
                if let Some(slot) = slot {
                    shell.store.give_up_save(mode, slot);
                }
                SetupScreen::play_at_once(mode, shell)
            });
        }
        Transition::open(card)
    }
}

impl App {
    /// Does some work. If it panics while a game is on top, that screen gives way to a card.
    pub(super) fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        let ScreenState { mode, save_slot: slot, .. } = self.top();
        let Some(mode) = mode else { return work(self) };
        let Err(crash) = (Suspect { mode, slot }).guard(|| work(self)) else { return };
        // The screen is not closed, since that would run the game's code again.
        let replay = self.screens.pop().and_then(|top| top.state().game.map(Playthrough::replay));
        self.report(Crash { replay: replay.map(Box::new), ..crash });
    }

    /// Tells the player of a panic.
    pub(crate) fn report(&mut self, crash: Crash) {
        let transition = crash.open(&mut self.shell);
        self.apply(transition);
        self.is_stale = true;
    }
}
