//! Live reload: a thread that rescans the assets folders when they change, so that decoding never
//! holds up a tick.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, SystemTime};

use notify::{RecursiveMode, Watcher};

use crate::graphics::skin::{Scanner, Skin, SkinError};

/// How often the folders and the files in use are looked at without an event. A folder may be
/// made later, and a network drive sends no events.
const POLL_INTERVAL: Duration = Duration::from_millis(300);
/// A file that is being saved changes several times.
const GATHERING: Duration = Duration::from_millis(50);

/// What has become of the assets folders.
pub(super) enum AssetNews {
    Skin(Skin),
    Error(SkinError),
    /// All the files that nothing uses.
    Unused(Vec<SkinError>),
}

/// The first news is always a skin.
pub(super) fn watch(scanner: Scanner, folders: Vec<PathBuf>) -> Receiver<AssetNews> {
    let (news, receiver) = mpsc::channel();
    thread::spawn(move || Reloader { scanner, folders, news, sent: None, told: Vec::new() }.run());
    receiver
}

struct Reloader {
    scanner: Scanner,
    folders: Vec<PathBuf>,
    news: Sender<AssetNews>,
    sent: Option<Skin>,
    /// The errors that the player has heard of, and that last.
    told: Vec<SkinError>,
}

type Stamps = Vec<Option<(u64, SystemTime)>>;

fn stamps<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Stamps {
    let stamp = |path: &PathBuf| path.metadata().and_then(|it| Ok((it.len(), it.modified()?))).ok();
    paths.into_iter().map(stamp).collect()
}

impl Reloader {
    /// Returns once nobody listens.
    fn run(mut self) -> Option<()> {
        let (changed, changes) = mpsc::sync_channel(1);
        let first = self.scanner.load();
        self.send(first)?;
        loop {
            let folder_stamps = stamps(&self.folders);
            let _watcher = self.watcher(changed.clone());
            let skin = self.scanner.scan();
            self.send(skin)?;
            let file_stamps = stamps(self.scanner.paths());
            let mut is_settled = false;
            while changes.recv_timeout(POLL_INTERVAL).is_err()
                && folder_stamps == stamps(&self.folders)
                && file_stamps == stamps(self.scanner.paths())
            {
                if !std::mem::replace(&mut is_settled, true) {
                    self.settle()?;
                }
            }
            thread::sleep(GATHERING);
            changes.try_recv().ok();
        }
    }

    /// Watches the folders as they now are, and the files that links in them lead to.
    fn watcher(&self, changed: SyncSender<()>) -> Option<impl Watcher + use<>> {
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                if !event.is_ok_and(|event| event.kind.is_access()) {
                    changed.try_send(()).ok();
                }
            })
            .ok()?;
        for path in self.scanner.paths().filter(|path| path.is_symlink()) {
            path.canonicalize().map(|real| watcher.watch(&real, RecursiveMode::NonRecursive)).ok();
        }
        for folder in self.folders.iter().map(Path::new) {
            watcher.watch(folder, RecursiveMode::Recursive).ok();
        }
        Some(watcher)
    }

    fn send(&mut self, skin: Skin) -> Option<()> {
        if self.sent.as_ref().is_some_and(|sent| skin.looks_like(sent)) {
            return Some(());
        }
        self.news.send(AssetNews::Skin(self.sent.insert(skin).clone())).ok()
    }

    /// A file that is being saved is broken for a moment, so errors wait until nothing changes.
    fn settle(&mut self) -> Option<()> {
        let skin = self.scanner.settle();
        self.send(skin)?;
        let errors = self.scanner.errors();
        for error in errors.iter().filter(|error| !self.told.contains(error)) {
            self.news.send(AssetNews::Error(error.clone())).ok()?;
        }
        self.told = errors;
        self.news.send(AssetNews::Unused(self.scanner.unused())).ok()
    }
}
