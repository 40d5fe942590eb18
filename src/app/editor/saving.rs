//! How the editor loses nothing: drafts, saving, and the questions on the way.

use std::io;
use std::path::PathBuf;

use super::file::{LevelSetFile, free_path};
use super::{Editor, own_folder};
use crate::app::Shell;
use crate::app::chosen::LEVEL_OPTION;
use crate::app::screen::Transition;
use crate::base::language::{Message, tr};
use crate::store::Draft;

/// The ticks between two drafts, and between two looks at the file.
pub(super) const INTERVAL: u64 = 50;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    Leaving,
    /// Something else has changed the file. One that can no longer be read is never replaced.
    Conflict {
        is_readable: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Answer {
    SaveAndLeave,
    Discard,
    SaveCopy,
    Overwrite,
    Reload,
    Cancel,
}

impl Question {
    /// Its heading, and its answers with the safest first.
    pub(super) fn words(self) -> (Message, Vec<(Message, Answer)>) {
        let (copy, cancel) = (
            (tr("editor-save-copy"), Answer::SaveCopy),
            (tr("editor-keep-editing"), Answer::Cancel),
        );
        match self {
            Self::Leaving => (
                tr("editor-unsaved"),
                vec![
                    (tr("editor-save"), Answer::SaveAndLeave),
                    (tr("editor-discard"), Answer::Discard),
                    cancel,
                ],
            ),
            Self::Conflict { is_readable: false } => (tr("editor-changed"), vec![copy, cancel]),
            Self::Conflict { is_readable: true } => (
                tr("editor-changed"),
                vec![
                    copy,
                    (tr("editor-overwrite"), Answer::Overwrite),
                    (tr("editor-reload"), Answer::Reload),
                    cancel,
                ],
            ),
        }
    }
}

impl Editor {
    pub(super) fn is_changed(&self) -> bool {
        *self.history.document() != self.file.document
    }

    /// Brings back the work that was not saved last time, as one step that can be undone.
    pub(super) fn recover(&mut self, Draft { checksum, document }: Draft, shell: &mut Shell) {
        let level = document
            .pages()
            .iter()
            .zip(self.file.document.pages())
            .take_while(|it| it.0 == it.1)
            .count();
        self.drafted = Some(document.clone());
        self.history.replace(document, level);
        if self.is_changed() {
            // If the file has changed since, saving will ask first.
            self.file.checksum = checksum;
            shell.notify(tr("editor-recovered"));
        }
    }

    /// Keeps all that is shown and not saved, with a stroke that is still being drawn.
    pub(super) fn keep_draft(&mut self, shell: &mut Shell) {
        let shown = match &self.stroke {
            Some(stroke) => self.history.with_page(stroke.page.clone()),
            None => self.history.document().clone(),
        };
        let unsaved = (shown != self.file.document).then_some(shown);
        if unsaved != self.drafted {
            let draft =
                unsaved.clone().map(|document| Draft { checksum: self.file.checksum, document });
            shell.store.set_draft(&self.draft_file, draft);
            self.drafted = unsaved;
        }
    }

    /// Keeps the draft, and follows a change on disk. Tells whether there was one.
    pub(super) fn look_after_file(&mut self, shell: &mut Shell) -> bool {
        self.keep_draft(shell);
        let has_changed =
            self.stroke.is_none() && self.file.was_touched() && self.file.has_changed();
        if has_changed && (self.is_changed() || !self.reload(shell)) {
            shell.notify(tr("editor-changed"));
        }
        has_changed
    }

    /// Takes the file as it now is, as one step that can be undone. Tells whether it could be read.
    fn reload(&mut self, shell: &mut Shell) -> bool {
        let Ok(file) = LevelSetFile::open(&self.file.path, shell.catalogue) else { return false };
        self.history.replace(file.document.clone(), self.history.level());
        self.file =
            LevelSetFile { is_read_only: file.is_read_only || self.file.is_read_only, ..file };
        self.review();
        shell.notify(tr("editor-reloaded"));
        true
    }

    /// Tells whether the work is now on disk.
    pub(super) fn save(&mut self, shell: &mut Shell) -> bool {
        if self.file.is_read_only {
            self.save_as(self.copy_path(shell), shell)
        } else if self.file.has_changed() {
            let is_readable = LevelSetFile::open(&self.file.path, shell.catalogue).is_ok();
            self.question = Some(Question::Conflict { is_readable });
            false
        } else {
            self.save_as(self.file.path.clone(), shell)
        }
    }

    fn copy_path(&self, shell: &Shell) -> PathBuf {
        free_path(
            &own_folder(shell),
            &self.file.path.file_stem().unwrap_or_default().to_string_lossy(),
            self.format(),
        )
    }

    fn save_as(&mut self, path: PathBuf, shell: &mut Shell) -> bool {
        let is_in_place = path == self.file.path;
        match self.file.save(path.clone(), self.history.document()) {
            Ok(()) => {}
            // The file has become read-only, or its folder is closed to us.
            Err(error)
                if error.kind() == io::ErrorKind::PermissionDenied
                    && is_in_place
                    && path.exists() =>
            {
                shell.notify(tr("editor-read-only").with("file", &path.display()));
                return self.save_as(self.copy_path(shell), shell);
            }
            Err(error) => {
                shell.warn(tr("cannot-save").with("file", &path.display()).with("cause", &error));
                return false;
            }
        }
        if self.drafted.take().is_some() {
            shell.store.set_draft(&self.draft_file, None);
        }
        if !is_in_place {
            self.draft_file = shell.store.new_draft_file(&path);
        }
        shell.notify(tr("captured").with("file", &path.display()));
        // It is what the menu offers next, with every level open.
        let mode = self.file.mode;
        shell.store.change_progress(move |progress| {
            progress.note_edited(&path);
            progress.choose_level_file(mode, Some(path.clone()));
            progress.choose(mode.name, LEVEL_OPTION, "1");
        });
        true
    }

    pub(super) fn answer(&mut self, answer: Answer, shell: &mut Shell) -> Transition {
        self.question = None;
        match answer {
            Answer::SaveAndLeave if self.save(shell) => return Transition::Back,
            Answer::Discard => {
                self.history.replace(self.file.document.clone(), 0);
                return Transition::Back;
            }
            Answer::SaveCopy => _ = self.save_as(self.copy_path(shell), shell),
            Answer::Overwrite => _ = self.save_as(self.file.path.clone(), shell),
            Answer::Reload => _ = self.reload(shell),
            Answer::SaveAndLeave | Answer::Cancel => {}
        }
        Transition::Stay
    }
}
