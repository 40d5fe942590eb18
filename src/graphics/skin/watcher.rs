//! Live reload: a thread that rescans the assets folders, so that decoding never holds up a tick.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::thread;
use std::time::Duration;

use super::{Scanner, Skin, SkinError, all_art};

const SCAN_INTERVAL: Duration = Duration::from_millis(200);
/// How long the first frame waits, so that it need not flash the built-in art.
const FIRST_WAIT: Duration = Duration::from_millis(40);

/// The skin that the assets folders make, kept up to date.
pub(crate) struct Watcher {
    skin: Skin,
    skins: Receiver<Skin>,
    errors: Receiver<SkinError>,
}

impl Watcher {
    pub(crate) fn start(folders: Vec<PathBuf>) -> Self {
        let ((new_skins, skins), (new_errors, errors)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            watch(Scanner::new(folders, all_art().collect()), &new_skins, &new_errors).ok()
        });
        Self { skin: skins.recv_timeout(FIRST_WAIT).unwrap_or_default(), skins, errors }
    }

    pub(crate) fn skin(&self) -> &Skin {
        &self.skin
    }

    /// Takes up the newest skin, and tells whether there was one.
    pub(crate) fn update(&mut self) -> bool {
        self.skins.try_iter().last().map(|skin| self.skin = skin).is_some()
    }

    /// The errors that have arisen since the last call.
    pub(crate) fn errors(&self) -> impl Iterator<Item = SkinError> {
        self.errors.try_iter()
    }
}

fn watch(
    mut scanner: Scanner,
    skins: &Sender<Skin>,
    errors: &Sender<SkinError>,
) -> Result<(), SendError<()>> {
    let (mut sent, mut suspects, mut reported) = (None, Vec::new(), Vec::new());
    loop {
        let skin = scanner.scan();
        if !sent.as_ref().is_some_and(|sent| skin.looks_like(sent)) {
            skins.send(sent.insert(skin).clone()).map_err(|_| SendError(()))?;
        }
        // A file that is being saved is broken for a moment, so an error must last for two scans.
        let present = scanner.errors();
        reported.retain(|path| present.iter().any(|error| error.path == *path));
        for error in present.iter().filter(|error| suspects.contains(*error)) {
            if !reported.contains(&error.path) {
                reported.push(error.path.clone());
                errors.send(error.clone()).map_err(|_| SendError(()))?;
            }
        }
        suspects = present;
        thread::sleep(SCAN_INTERVAL);
    }
}
