//! What passes between the window and the rest of the desktop: the clipboard, the system's dialog
//! for choosing files, and its file manager. Each may take seconds, so each runs on a thread.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use arboard::{Clipboard, ImageData};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::app::{App, Arrival, Request};
use crate::base::jobs::lock;
use crate::base::language::{Message, tr};
use crate::base::text;

/// A dialog that ends with no choice sooner than this has never shown. The library does not tell
/// that apart from a dialog that the player has closed.
const SHORTEST_DIALOG: Duration = Duration::from_millis(250);

/// What a request has brought, or a message for the player on why it has failed.
type Answer = Result<Arrival, Message>;

/// Carries out the app's requests, and hands it their answers.
pub(super) struct Exchange {
    /// The clipboard, once it has been used. On X11, copied text lasts only as long as this does.
    clipboard: Arc<Mutex<Option<Clipboard>>>,
    /// The thread of the latest dialog, which may have ended.
    dialog: Option<JoinHandle<()>>,
    sender: Sender<Answer>,
    answers: Receiver<Answer>,
}

impl Exchange {
    pub(super) fn new() -> Self {
        let (sender, answers) = mpsc::channel();
        Self { clipboard: Arc::default(), dialog: None, sender, answers }
    }

    /// Starts on the app's new requests, and gives it the answers that have come.
    pub(super) fn serve(&mut self, app: &mut App) {
        for request in app.take_requests() {
            self.start(request);
        }
        for answer in self.answers.try_iter() {
            match answer {
                Ok(arrival) => app.open(arrival),
                Err(message) => app.warn(message),
            }
        }
    }

    fn start(&mut self, request: Request) {
        let clipboard = self.clipboard.clone();
        match request {
            Request::Paste => {
                self.spawn(move || {
                    Some(with_clipboard(&clipboard, paste).ok_or(tr("nothing-to-paste")))
                });
            }
            Request::Copy(line) => {
                self.spawn(move || match with_clipboard(&clipboard, |open| open.set_text(line)) {
                    Some(()) => None,
                    None => Some(Err(tr("cannot-copy"))),
                });
            }
            Request::HandOver(file) => {
                self.spawn(move || {
                    let folder = file.parent()?;
                    let error = open::that(folder).err()?;
                    text::report(format!("cannot show {}: {error}", folder.display()));
                    Some(Err(tr("cannot-show-folder")))
                });
            }
            // macOS shows a dialog only from the main thread.
            Request::ChooseFiles if cfg!(target_os = "macos") => {
                if let Some(answer) = choose_files() {
                    self.sender.send(answer).ok();
                }
            }
            Request::ChooseFiles => {
                if self.dialog.as_ref().is_none_or(JoinHandle::is_finished) {
                    self.dialog = Some(self.spawn(choose_files));
                }
            }
        }
    }

    fn spawn(&self, work: impl FnOnce() -> Option<Answer> + Send + 'static) -> JoinHandle<()> {
        let sender = self.sender.clone();
        thread::spawn(move || {
            if let Some(answer) = work() {
                sender.send(answer).ok();
            }
        })
    }
}

/// Runs `work` on the clipboard, which is opened at its first use. `None` if either fails.
fn with_clipboard<T>(
    clipboard: &Mutex<Option<Clipboard>>,
    work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
) -> Option<T> {
    let mut clipboard = lock(clipboard);
    if clipboard.is_none() {
        *clipboard = Clipboard::new().ok();
    }
    work(clipboard.as_mut()?).ok()
}

/// What the clipboard holds: files, or else an image, or else a text.
fn paste(clipboard: &mut Clipboard) -> Result<Arrival, arboard::Error> {
    if let Ok(paths) = clipboard.get().file_list()
        && !paths.is_empty()
    {
        return Ok(Arrival::Files(paths));
    }
    if let Ok(ImageData { width, height, bytes }) = clipboard.get_image() {
        let mut png = Vec::new();
        PngEncoder::new(&mut png)
            .write_image(&bytes, width as u32, height as u32, ExtendedColorType::Rgba8)
            .map_err(|_| arboard::Error::ConversionFailure)?;
        return Ok(Arrival::Bytes(png));
    }
    Ok(arrival_of_text(clipboard.get_text()?))
}

fn choose_files() -> Option<Answer> {
    let start = Instant::now();
    match rfd::FileDialog::new().set_title(crate::base::program::heading()).pick_files() {
        Some(paths) if !paths.is_empty() => Some(Ok(Arrival::Files(paths))),
        _ => (start.elapsed() < SHORTEST_DIALOG).then_some(Err(tr("no-dialog"))),
    }
}

/// The files that a text lists, one on each line, or else the text itself. A file is named by a
/// `file:` URI, as file managers do, or by its whole path.
pub(super) fn arrival_of_text(text: String) -> Arrival {
    let lines = text::lines(&text).map(|line| line.trim().trim_matches(['"', '\0']));
    let names = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    match names.map(path_named_by).collect::<Option<Vec<PathBuf>>>() {
        Some(paths) if !paths.is_empty() => Arrival::Files(paths),
        _ => Arrival::Bytes(text.into()),
    }
}

fn path_named_by(line: &str) -> Option<PathBuf> {
    #[cfg(all(unix, not(target_os = "macos")))]
    if let Some(address) = line.strip_prefix("file://") {
        use std::os::unix::ffi::OsStringExt;
        // The name of this computer may stand before the path.
        let path = &address[address.find('/')?..];
        let bytes = percent_encoding::percent_decode_str(path).collect();
        return Some(std::ffi::OsString::from_vec(bytes).into());
    }
    // On Windows, a path that begins with two slashes would have us log in to another computer.
    let is_remote = cfg!(windows) && line.starts_with(['/', '\\']);
    Some(PathBuf::from(line)).filter(|path| path.is_absolute() && !is_remote)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_lists_files_stands_for_those_files() {
        let list =
            "# from a file manager\r\nfile:///a/my%20ball%C3%A9.png\r\nfile://desk/b\r\n\"/c d\"\n";
        let paths = ["/a/my ballé.png", "/b", "/c d"].map(PathBuf::from);
        assert_eq!(arrival_of_text(list.into()), Arrival::Files(paths.into()));
        for other in ["", "https://example.org/a.png", "/a\nand more"] {
            assert_eq!(arrival_of_text(other.into()), Arrival::Bytes(other.into()));
        }
    }
}
