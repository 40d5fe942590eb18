//! Loading and saving in the editor: the level set's file, the drafts that keep unsaved work
//! through a crash, and the questions asked before work could be lost.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::Editor;
use crate::app::options::LEVEL_OPTION;
use crate::app::prelude::*;
use crate::app::shell::file_name;
use crate::base::files::{Files, Metadata};
use crate::base::text;
use crate::engine::editing::Document;
use crate::engine::levels::MAX_MEGABYTES;
use crate::engine::{Catalogue, LevelFormat};
use crate::store::Draft;

/// The 10 ms ticks between two autosaves of unsaved work, and between two checks for outside
/// changes to the set's file.
pub(super) const DRAFT_INTERVAL: u64 = 50;

/// A set of levels as the editor last read or wrote it. Its file need not exist yet.
#[derive(Clone)]
pub(crate) struct LevelSetFile {
    /// The file's absolute path.
    pub(super) path: PathBuf,
    pub(super) mode: &'static Mode,
    pub(super) document: Document,
    /// The CRC-32 of the file's bytes, which is 0 for a file that is empty or missing.
    checksum: u32,
    /// Whether the file must stay as it is, so that changes are saved as a copy.
    pub(super) is_read_only: bool,
    /// The file's length and date when they were last checked. `None` if they could not be read.
    metadata: Option<Metadata>,
}

impl LevelSetFile {
    /// Reads a level set; a missing file counts as empty. It fails on a file that the editor could
    /// not write back without loss. The error begins with the path.
    pub(crate) fn open(
        files: &dyn Files,
        path: &Path,
        catalogue: Catalogue,
    ) -> Result<Self, String> {
        Self::read(files, path, catalogue).map_err(|cause| format!("{}: {cause}", path.display()))
    }

    fn read(files: &dyn Files, path: &Path, catalogue: Catalogue) -> io::Result<Self> {
        let Some((mode, format)) =
            catalogue.level_formats().find(|(_, format)| format.claims(path))
        else {
            return Err(io::Error::other("no game has such levels"));
        };
        let metadata = files.metadata(path).ok();
        let bytes = read_or_empty(files, path)?;
        let mut decoded = Vec::new();
        text::decoded(bytes.as_slice()).read_to_end(&mut decoded)?;
        // Only UTF-8 is written, so a file in UTF-16 cannot be given back as it was.
        let is_transcoded = !bytes.ends_with(&decoded);
        let document = Document::parse(format, if is_transcoded { &decoded } else { &bytes })
            .map_err(|flaw| {
                io::Error::other(format!("{flaw}. Mend that in a text editor first"))
            })?;
        Ok(Self {
            path: absolute(path),
            mode,
            document,
            checksum: crc32fast::hash(&bytes),
            is_read_only: is_transcoded || files.check_unprotected(path).is_err(),
            metadata,
        })
    }

    /// Whether the file's length or date has changed since the last check. The file is not read.
    fn was_touched(&mut self, files: &dyn Files) -> bool {
        let before = self.metadata;
        self.metadata = files.metadata(&self.path).ok();
        self.metadata != before
    }

    /// Whether another program has changed the file since the editor read or wrote it. An
    /// unreadable file counts as changed, and an empty or missing one as unchanged.
    fn has_changed(&self, files: &dyn Files) -> bool {
        match read_or_empty(files, &self.path) {
            Ok(bytes) => !bytes.is_empty() && crc32fast::hash(&bytes) != self.checksum,
            Err(_) => true,
        }
    }

    /// Writes the whole document to `path`, which becomes this set's file. On an error, the set
    /// stays as it was.
    fn save(&mut self, files: &dyn Files, path: &Path, document: &Document) -> io::Result<()> {
        let bytes = document.to_bytes();
        // Nothing is written that the editor could not open again.
        text::check_size(bytes.len() as u64, MAX_MEGABYTES)?;
        Document::parse(document.format, &bytes).map_err(io::Error::other)?;
        if let Some(folder) = path.parent() {
            files.create_folder(folder)?;
        }
        files.write(path, &bytes)?;
        self.path = path.into();
        self.document = document.clone();
        self.checksum = crc32fast::hash(&bytes);
        self.is_read_only = false;
        self.metadata = files.metadata(path).ok();
        Ok(())
    }
}

/// The bytes of a set's file, or no bytes if the file is missing.
fn read_or_empty(files: &dyn Files, path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match text::open_file(files, path, MAX_MEGABYTES) {
        Ok(file) => {
            file.take(MAX_MEGABYTES << 20).read_to_end(&mut bytes)?;
        }
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
        Err(error) => return Err(error),
    }
    Ok(bytes)
}

/// A path made absolute, without resolving symbolic links.
pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

/// The absolute path of the folder for the player's own sets.
pub(super) fn own_folder(shell: &Shell) -> PathBuf {
    let assets = shell.sources.folders.last().cloned();
    absolute(&assets.unwrap_or(shell.store.imports().assets()).join("levels"))
}

/// The path for a new set among the player's own. Its stem gets a number if the name is taken.
pub(super) fn free_path(stem: &str, format: &dyn LevelFormat, shell: &Shell) -> PathBuf {
    let folder = own_folder(shell);
    let mut path = folder.join(format.file_name(stem));
    let mut number = 1;
    while !shell.files.is_free(&path) {
        number += 1;
        path = folder.join(format.file_name(&format!("{stem} {number}")));
    }
    path
}

/// A question that the editor asks before work could be lost.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) heading: Message,
    /// Each answer with the words on its button. The safest is first.
    pub(super) answers: &'static [(Message, Answer)],
}

const SAVE: (Message, Answer) = (tr("editor-save"), Answer::SaveAndLeave);
const DISCARD: (Message, Answer) = (tr("editor-discard"), Answer::Discard);
const COPY: (Message, Answer) = (tr("editor-save-copy"), Answer::SaveCopy);
const OVERWRITE: (Message, Answer) = (tr("editor-overwrite"), Answer::Overwrite);
const RELOAD: (Message, Answer) = (tr("editor-reload"), Answer::Reload);
const CANCEL: (Message, Answer) = (tr("editor-keep-editing"), Answer::Cancel);

/// The question for a player who is leaving with unsaved work.
pub(super) const LEAVING: Question =
    Question { heading: tr("editor-unsaved"), answers: &[SAVE, DISCARD, CANCEL] };

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Answer {
    SaveAndLeave,
    Discard,
    SaveCopy,
    Overwrite,
    Reload,
    Cancel,
}

impl Editor {
    pub(super) fn has_unsaved_work(&self) -> bool {
        *self.history.document() != self.file.document
    }

    /// Brings back the work that was not saved last time, as one step that can be undone.
    pub(super) fn recover(&mut self, draft: Draft, shell: &mut Shell) {
        let pages = draft.document.pages().iter().zip(self.file.document.pages());
        let first_changed_level = pages.take_while(|(drafted, saved)| drafted == saved).count();
        self.drafted = Some(draft.document.clone());
        self.history.replace(draft.document, first_changed_level);
        if self.has_unsaved_work() {
            // If the file has changed since the draft was made, saving will ask first.
            self.file.checksum = draft.checksum;
            shell.notify(tr("editor-recovered"));
        }
    }

    /// Autosaves the unsaved work, with any stroke that is still being drawn, to the draft file. If
    /// nothing is unsaved, the draft is removed.
    pub(super) fn keep_draft(&mut self, shell: &mut Shell) {
        let shown = match &self.stroke {
            Some(stroke) => self.history.with_page(stroke.page.clone()),
            None => self.history.document().clone(),
        };
        let unsaved = (shown != self.file.document).then_some(shown);
        if unsaved != self.drafted {
            let checksum = self.file.checksum;
            let draft = unsaved.clone().map(|document| Draft { checksum, document });
            shell.store.set_draft(&self.draft_file, draft);
            self.drafted = unsaved;
        }
    }

    /// Loads a change that another program has made to the file, or tells of it if loading would
    /// hide unsaved work. Returns whether there was a change.
    pub(super) fn follow_file(&mut self, shell: &mut Shell) -> bool {
        let files = &*shell.files;
        if self.stroke.is_some() || !self.file.was_touched(files) || !self.file.has_changed(files) {
            return false;
        }
        if self.has_unsaved_work() || !self.reload(shell) {
            shell.notify(tr("editor-changed"));
        }
        true
    }

    fn read_again(&self, shell: &Shell) -> Result<LevelSetFile, String> {
        LevelSetFile::open(&*shell.files, &self.file.path, shell.catalogue)
    }

    /// Loads the file again, as one step that can be undone. Returns whether it could be read.
    fn reload(&mut self, shell: &mut Shell) -> bool {
        let Ok(mut file) = self.read_again(shell) else { return false };
        file.is_read_only |= self.file.is_read_only;
        self.history.replace(file.document.clone(), self.history.level());
        self.file = file;
        self.check_level();
        shell.notify(tr("editor-reloaded"));
        true
    }

    /// Saves the set, or asks first if its file has changed. Returns whether it is saved.
    pub(super) fn save(&mut self, shell: &mut Shell) -> bool {
        if self.file.is_read_only {
            self.save_copy(shell)
        } else if self.file.has_changed(&*shell.files) {
            // A file that can no longer be read is never replaced.
            let answers: &[_] = match self.read_again(shell) {
                Ok(_) => &[COPY, OVERWRITE, RELOAD, CANCEL],
                Err(_) => &[COPY, CANCEL],
            };
            self.question = Some(Question { heading: tr("editor-changed"), answers });
            false
        } else {
            self.save_as(self.file.path.clone(), shell)
        }
    }

    fn save_copy(&mut self, shell: &mut Shell) -> bool {
        let stem = self.file.path.file_stem().unwrap_or_default().to_string_lossy();
        let path = free_path(&stem, self.format(), shell);
        self.save_as(path, shell)
    }

    pub(super) fn save_as(&mut self, path: PathBuf, shell: &mut Shell) -> bool {
        let is_in_place = path == self.file.path;
        if let Err(error) = self.file.save(&*shell.files, &path, self.history.document()) {
            let is_denied = error.kind() == ErrorKind::PermissionDenied;
            if is_denied && is_in_place && shell.files.exists(&path) {
                // The file has become read-only, or its folder is closed to us.
                shell.notify(tr("editor-read-only").with("file", &file_name(&path)));
                return self.save_copy(shell);
            }
            shell.warn(tr("cannot-save").with("file", &path.display()).with("cause", &error));
            return false;
        }
        if self.drafted.take().is_some() {
            shell.store.set_draft(&self.draft_file, None);
        }
        if !is_in_place {
            self.draft_file = shell.store.new_draft_file(&path);
        }
        shell.notify(tr("captured").with("file", &path.display()));
        self.offer_next(path, shell);
        true
    }

    /// Makes the menu offer the set at `path` next, with every level open.
    pub(super) fn offer_next(&self, path: PathBuf, shell: &mut Shell) {
        let mode = self.file.mode;
        let files = shell.files.clone();
        shell.store.change_progress(move |progress| {
            progress.note_edited(&*files, &path);
            progress.choose_level_file(mode, Some(path.clone()));
            progress.choose(mode.name, LEVEL_OPTION, "1");
        });
    }

    /// Closes the question that is up, and does what its answer says.
    pub(super) fn answer(&mut self, answer: Answer, shell: &mut Shell) -> Transition {
        self.question = None;
        match answer {
            Answer::SaveAndLeave => {
                if self.save(shell) {
                    return Transition::Back;
                }
            }
            Answer::Discard => {
                // With nothing left unsaved, closing the editor removes the draft.
                self.history.replace(self.file.document.clone(), 0);
                return Transition::Back;
            }
            Answer::SaveCopy => {
                self.save_copy(shell);
            }
            Answer::Overwrite => {
                self.save_as(self.file.path.clone(), shell);
            }
            Answer::Reload => {
                self.reload(shell);
            }
            Answer::Cancel => {}
        }
        Transition::Stay
    }
}
