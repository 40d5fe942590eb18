//! The name of the set in the editor, which the player can change, and sending the set to a friend.

use std::sync::{Arc, OnceLock};

use super::{Editor, MAX_NAME, Naming};
use crate::app::card::Card;
use crate::app::naming::NamingScreen;
use crate::app::prelude::*;
use crate::app::sending::copy_levels;
use crate::base::files::safe_name;
use crate::engine::LevelText;

impl Editor {
    /// The set as it is now, with any unsaved work.
    fn as_text(&self) -> LevelText {
        let bytes = self.history.document().to_bytes();
        LevelText {
            name: LevelText::name_of(&self.file.path),
            text: String::from_utf8_lossy(&bytes).into(),
        }
    }

    pub(super) fn send(&self, shell: &mut Shell) -> Transition {
        copy_levels(&self.as_text(), self.format(), shell)
    }

    /// The screen that asks for a name, which [`Screen::reveal`] then gives to what `naming` says.
    pub(super) fn naming_screen(
        &mut self,
        naming: Naming,
        old_name: String,
        caption: Message,
    ) -> NamingScreen {
        let typed = Arc::new(OnceLock::new());
        self.naming = Some((naming, typed.clone()));
        let screen = NamingScreen::new(old_name, move |name, _| {
            typed.get_or_init(|| name);
        });
        screen.asking(caption, MAX_NAME)
    }

    /// Opens the card that offers to rename the set, or to send it.
    pub(super) fn offer_set_choices(&mut self, shell: &Shell) -> Transition {
        let set = self.as_text();
        let format = self.format();
        let mut card = Card::new(&set.name, shell);
        let naming =
            self.naming_screen(Naming::Set, format.stem_of(&set.name).into(), tr("rename"));
        card.choice(tr("rename"), shell, |_| Transition::open(naming));
        card.choice(tr("copy-to-send"), shell, move |shell| copy_levels(&set, format, shell));
        Transition::open(card)
    }

    /// Renames the set's file. A set that has no file yet, or a read-only one, is saved under the
    /// new name instead. A name that another file has is refused.
    pub(super) fn rename(&mut self, stem: &str, shell: &mut Shell) {
        let name = self.format().file_name(&safe_name(stem));
        let old_path = self.file.path.clone();
        if stem.is_empty() || LevelText::name_of(&old_path) == name {
            return;
        }
        let path = if self.file.is_read_only {
            super::saving::own_folder(shell).join(&name)
        } else {
            old_path.with_file_name(&name)
        };
        if !shell.files.is_free(&path) || !self.format().claims(&path) {
            shell.warn(tr("name-taken").with("name", &name));
            return;
        }
        if self.file.is_read_only || !shell.files.exists(&old_path) {
            self.save_as(path, shell);
            return;
        }
        if let Err(error) = shell.files.rename(&old_path, &path) {
            shell.warn(tr("cannot-save").with("file", &path.display()).with("cause", &error));
            return;
        }
        self.file.path.clone_from(&path);
        // A draft is found by its set's path, so any unsaved work moves to a new one.
        let old_draft = std::mem::replace(&mut self.draft_file, shell.store.new_draft_file(&path));
        if self.drafted.take().is_some() {
            self.keep_draft(shell);
            shell.store.set_draft(&old_draft, None);
        }
        self.offer_next(path, shell);
    }
}
