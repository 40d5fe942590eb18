//! The editor's unsaved work, kept in `drafts/` so that it outlasts a crash.

use std::io;
use std::path::{Path, PathBuf};

use super::Store;
use super::folder::Folder;
use super::writer::Write;
use crate::engine::editing::{Document, LevelEditing};

const SIGNATURE: &str = "centicade-draft 1";

/// A set as it was last seen in the editor.
pub(crate) struct Draft {
    /// That of the file that it began from.
    pub(crate) checksum: u32,
    pub(crate) document: Document,
}

impl Store {
    /// Where the draft of a file is. The checksum tells it from other files of that name.
    fn draft_path(&self, file: &Path) -> PathBuf {
        let (name, checksum) = (
            file.file_name().unwrap_or_default().display(),
            crc32fast::hash(file.as_os_str().as_encoded_bytes()),
        );
        self.folder().join("drafts").join(format!("{name:.40}-{checksum:08x}.draft"))
    }

    pub(crate) fn has_draft(&self, file: &Path) -> bool {
        self.draft_path(file).exists()
    }

    /// Keeps the draft of a file, or with `None` removes it.
    pub(crate) fn set_draft(&mut self, file: &Path, draft: Option<Draft>) {
        let path = self.draft_path(file);
        self.writer.add(Write::state(path.clone(), move |folder: &Folder| {
            let Some(Draft { checksum, document }) = &draft else { return folder.remove(&path) };
            let contents = |out: &mut dyn io::Write| {
                writeln!(out, "{SIGNATURE} {checksum:08x}")?;
                out.write_all(&document.to_bytes())
            };
            folder.replace(&path, contents).map(drop)
        }));
    }

    /// The draft of a file. One that is damaged is set aside.
    pub(crate) fn draft(
        &mut self,
        file: &Path,
        format: &'static dyn LevelEditing,
    ) -> Option<Draft> {
        self.settle();
        let path = self.draft_path(file);
        let bytes = std::fs::read(&path).ok()?;
        let read = || {
            let (checksum, rest) =
                bytes.strip_prefix(SIGNATURE.as_bytes())?.split_at_checked(10)?;
            let checksum = u32::from_str_radix(str::from_utf8(checksum).ok()?.trim(), 16).ok()?;
            Some(Draft { checksum, document: Document::parse(format, rest).ok()? })
        };
        let draft = read();
        if draft.is_none() {
            self.folder.tell(super::StoreError::set_aside(&path, "it is not a draft of this set"));
        }
        draft
    }
}
