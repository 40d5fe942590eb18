//! Live reload: a thread that rescans the assets folders and the skin when they change, so that decoding never
//! holds up a tick.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, SystemTime};

use notify::{RecursiveMode, Watcher};

use crate::graphics::skin::{Scanner, Skin, SkinError, Sources};

/// How often the folders and the files in use are looked at without an event. A folder may be
/// made later, and a network drive sends no events.
const POLL_INTERVAL: Duration = Duration::from_millis(300);
/// A file that is being saved changes several times.
const GATHERING: Duration = Duration::from_millis(50);

/// What has become of the assets folders.
pub(super) enum AssetNews {
    Skin(Box<Skin>),
    Error(SkinError),
    /// All the files that nothing uses.
    Unused(Vec<SkinError>),
}

/// The window's end of the thread.
pub(super) struct AssetWatch {
    /// The first is always a skin.
    pub(super) news: Receiver<AssetNews>,
    sources: Arc<Mutex<Sources>>,
    changed: SyncSender<()>,
}

impl AssetWatch {
    pub(super) fn start(scanner: Scanner) -> Self {
        let ((sender, news), (changed, changes)) = (mpsc::channel(), mpsc::sync_channel(1));
        let sources = Arc::new(Mutex::new(scanner.sources.clone()));
        let reloader = Reloader {
            scanner,
            sources: sources.clone(),
            news: sender,
            sent: None,
            told: Vec::new(),
        };
        let watch = Self { news, sources, changed: changed.clone() };
        thread::spawn(move || reloader.run(changed, changes));
        watch
    }

    /// Loads from these sources from now on.
    pub(super) fn follow(&self, wanted: &Sources) {
        let mut sources = self.sources.lock().expect("nothing panics with the lock");
        if *sources != *wanted {
            sources.clone_from(wanted);
            self.changed.try_send(()).ok();
        }
    }
}

struct Reloader {
    scanner: Scanner,
    sources: Arc<Mutex<Sources>>,
    news: Sender<AssetNews>,
    /// The revision of the last skin.
    sent: Option<u64>,
    /// The errors that the player has heard of, and that last.
    told: Vec<SkinError>,
}

type Stamps = Vec<Option<(u64, SystemTime)>>;

fn stamps(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Stamps {
    let stamp = |path: &Path| path.metadata().and_then(|it| Ok((it.len(), it.modified()?))).ok();
    paths.into_iter().map(|path| stamp(path.as_ref())).collect()
}

impl Reloader {
    /// Returns once nobody listens.
    fn run(mut self, changed: SyncSender<()>, changes: Receiver<()>) -> Option<()> {
        let first = self.scanner.load();
        self.send(first)?;
        loop {
            let sources = self.sources.lock().ok()?.clone();
            self.scanner.sources = sources.clone();
            let folder_stamps = stamps(sources.places());
            let _watcher = self.watcher(changed.clone());
            let skin = self.scanner.scan();
            self.send(skin)?;
            let file_stamps = stamps(self.scanner.paths());
            let mut is_settled = false;
            while changes.recv_timeout(POLL_INTERVAL).is_err()
                && folder_stamps == stamps(sources.places())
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
        for folder in self.scanner.sources.places() {
            watcher.watch(folder, RecursiveMode::Recursive).ok();
        }
        Some(watcher)
    }

    fn send(&mut self, skin: Skin) -> Option<()> {
        if self.sent.replace(skin.revision()) == Some(skin.revision()) {
            return Some(());
        }
        self.news.send(AssetNews::Skin(skin.into())).ok()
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
