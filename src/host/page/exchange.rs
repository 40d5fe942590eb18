//! What passes between the page and the rest of the computer: files that are dropped, pasted or
//! chosen, the clipboard, and downloads.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry,
    FileSystemFileEntry, HtmlAnchorElement, HtmlInputElement, Url,
};

use super::{element, with_main_loop};
use crate::app::{App, Arrival, Request};
use crate::base::files::{Files, MemoryFiles};
use crate::base::language::tr;

/// The folder of the files that have arrived, which is outside the data folder.
const OPENED: &str = "/opened";
/// The most megabytes that are opened at once. All of them have to be in memory.
const MAX_MEGABYTES: u32 = 256;
/// The most files and folders that are opened at once.
const MAX_FILES: usize = 10_000;

#[wasm_bindgen]
extern "C" {
    /// Puts a text on the clipboard. A page that is not served by HTTPS has no such function.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
}

/// Carries out the app's requests, and hands it the files that arrive.
pub(super) struct Exchange {
    files: Arc<MemoryFiles>,
    /// How often files have arrived. Each time they get a folder of their own in [`OPENED`].
    arrivals: u32,
}

/// A file or a folder that has arrived, and has not been read.
enum Item {
    File(File),
    Entry(FileSystemEntry),
}

impl Item {
    fn name(&self) -> String {
        match self {
            Self::File(file) => file.name(),
            Self::Entry(entry) => entry.name(),
        }
    }
}

/// The reason why files that have arrived cannot be opened.
enum Refusal {
    TooLarge,
    Unreadable(JsValue),
}

impl From<JsValue> for Refusal {
    fn from(error: JsValue) -> Self {
        Self::Unreadable(error)
    }
}

impl Exchange {
    pub(super) fn new(files: Arc<MemoryFiles>) -> Self {
        Self { files, arrivals: 0 }
    }

    pub(super) fn serve(&self, app: &mut App) {
        for request in app.take_requests() {
            match request {
                // The browser sends a `paste` event instead, for which it needs no permission.
                Request::Paste => {}
                Request::ChooseFiles => element::<HtmlInputElement>("chooser").click(),
                Request::Copy(line) => copy(&line),
                Request::HandOver(path) => self.download(&path),
            }
        }
    }

    /// Has the browser download a file, which then need not take up its storage.
    fn download(&self, path: &Path) {
        let Ok(bytes) = self.files.bytes(path) else { return };
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..])));
        let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
            return;
        };
        let link: HtmlAnchorElement = element("download");
        Url::revoke_object_url(&link.href()).ok();
        link.set_href(&address);
        link.set_download(&path.file_name().unwrap_or_default().to_string_lossy());
        link.click();
        self.files.remove(path).ok();
    }

    /// Opens what has been dropped or pasted: its files, or else its text.
    pub(super) fn receive(&mut self, transfer: Option<DataTransfer>) {
        let Some(transfer) = transfer else { return };
        let mut items = Vec::new();
        for item in (0..transfer.items().length()).filter_map(|index| transfer.items().get(index)) {
            match item.webkit_get_as_entry() {
                Ok(Some(entry)) if entry.is_directory() => items.push(Item::Entry(entry)),
                _ => items.extend(item.get_as_file().ok().flatten().map(Item::File)),
            }
        }
        if !items.is_empty() {
            return self.open(items);
        }
        let text = transfer.get_data("text/plain").unwrap_or_default();
        spawn_local(async move {
            with_main_loop(|main_loop| match text.as_str() {
                "" => main_loop.app.warn(tr("nothing-to-paste")),
                _ => main_loop.app.open(Arrival::Bytes(text.into())),
            });
        });
    }

    /// Opens the files that have been chosen in the browser's dialog.
    pub(super) fn receive_chosen(&mut self) {
        let chooser: HtmlInputElement = element("chooser");
        let items = chooser.files().map(items_of).unwrap_or_default();
        // Choosing the same file again must count as a change.
        chooser.set_value("");
        if !items.is_empty() {
            self.open(items);
        }
    }

    fn open(&mut self, items: Vec<Item>) {
        self.arrivals += 1;
        // A pack of loose files is named after their folder.
        let folder = PathBuf::from(format!("{OPENED}/{}/pack", self.arrivals));
        let files = self.files.clone();
        spawn_local(async move {
            // On the home screen, nothing still reads the files that came before.
            if with_main_loop(|main_loop| main_loop.app.is_at_home()) == Some(true) {
                for path in files.versions_under(OPENED.as_ref()).keys() {
                    files.remove(path).ok();
                }
            }
            let name = items[0].name();
            let paths = items.iter().map(|item| folder.join(item.name())).collect();
            let outcome = copy_into(&files, &folder, items).await;
            with_main_loop(|main_loop| match outcome {
                Ok(()) => main_loop.app.open(Arrival::Files(paths)),
                Err(Refusal::TooLarge) => {
                    main_loop.app.warn(tr("too-much-to-open").with("limit", &MAX_MEGABYTES));
                }
                Err(Refusal::Unreadable(error)) => {
                    let cause = String::from(error.unchecked_into::<js_sys::Object>().to_string());
                    main_loop.app.warn(tr("unreadable").with("file", &name).with("cause", &cause));
                }
            });
        });
    }
}

fn items_of(list: FileList) -> Vec<Item> {
    (0..list.length()).filter_map(|index| list.get(index)).map(Item::File).collect()
}

fn copy(line: &str) {
    let writing = write_clipboard(line);
    spawn_local(async {
        let is_copied = match writing {
            Ok(promise) => JsFuture::from(promise).await.is_ok(),
            Err(_) => false,
        };
        if !is_copied {
            with_main_loop(|main_loop| main_loop.app.warn(tr("cannot-copy")));
        }
    });
}

/// Reads files, and folders with all that is in them, into `folder`. Nothing is read if they are
/// too many or too large.
async fn copy_into(files: &MemoryFiles, folder: &Path, items: Vec<Item>) -> Result<(), Refusal> {
    let mut waiting: Vec<_> =
        items.into_iter().map(|item| (folder.join(item.name()), item)).collect();
    let mut found = Vec::new();
    let mut count = waiting.len();
    while let Some((path, item)) = waiting.pop() {
        match item {
            Item::File(file) => found.push((path, file)),
            Item::Entry(entry) if entry.is_file() => {
                found.push((path, file_of(entry.unchecked_into()).await?))
            }
            Item::Entry(entry) => {
                files.create_folder(&path).ok();
                let entries = entries_of(entry.unchecked_into()).await?;
                count += entries.len();
                waiting.extend(
                    entries.into_iter().map(|entry| (path.join(entry.name()), Item::Entry(entry))),
                );
            }
        }
        if count > MAX_FILES {
            return Err(Refusal::TooLarge);
        }
    }
    if found.iter().map(|(_, file)| file.size()).sum::<f64>() > f64::from(MAX_MEGABYTES << 20) {
        return Err(Refusal::TooLarge);
    }
    for (path, file) in found {
        let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await?).to_vec();
        files
            .restore(&path, &bytes, UNIX_EPOCH)
            .map_err(|error| JsValue::from(error.to_string()))?;
    }
    Ok(())
}

async fn file_of(entry: FileSystemFileEntry) -> Result<File, JsValue> {
    let promise = Promise::new(&mut |resolve, reject| {
        entry.file_with_callback_and_callback(&resolve, &reject);
    });
    Ok(JsFuture::from(promise).await?.unchecked_into())
}

/// The entries in a folder, or a few more than [`MAX_FILES`] of them.
async fn entries_of(folder: FileSystemDirectoryEntry) -> Result<Vec<FileSystemEntry>, JsValue> {
    let reader = folder.create_reader();
    let mut entries = Vec::new();
    // A browser gives the entries in batches, and then an empty one.
    loop {
        let promise = Promise::new(&mut |resolve, reject| {
            reader.read_entries_with_callback_and_callback(&resolve, &reject).ok();
        });
        let batch: Array = JsFuture::from(promise).await?.unchecked_into();
        entries.extend(batch.iter().map(JsCast::unchecked_into));
        if batch.length() == 0 || entries.len() > MAX_FILES {
            return Ok(entries);
        }
    }
}
