//! Live reload: a thread that scans the assets folders and the skin again when they change, so that
//! decoding never holds up a tick.
//!
//! It finds changes by polling the files' metadata. Unlike a system's events, that also works for a
//! folder that is made later, through links, and on a network drive.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SendError, Sender};
use std::thread;
use std::time::Duration;

use crate::graphics::skin::{Scanner, Skin, SkinError, Sources};

const POLL_INTERVAL: Duration = Duration::from_millis(150);
/// The number of scans in a row, `POLL_INTERVAL` apart, that must find no change before the files
/// are taken to be completely written.
const POLLS_TO_SETTLE: u32 = 2;

/// A message from the thread that watches the custom files.
pub(super) enum AssetNews {
    /// A newly loaded skin, to draw with from now on.
    Skin(Box<Skin>),
    /// A fault in a custom file, to show to the player. A fault that persists is sent only once.
    Error(SkinError),
    /// A warning for each custom file that nothing uses. The list is complete each time.
    Unused(Vec<SkinError>),
}

/// The window's end of the thread that watches the custom files. Dropping it ends the thread.
pub(super) struct AssetWatch {
    /// The thread's messages, of which the first is always a skin.
    pub(super) news: Receiver<AssetNews>,
    /// The assets folders, skin and photo that the thread was last told to load.
    sources: Sources,
    new_sources: Sender<Sources>,
}

impl AssetWatch {
    /// Starts the watching thread, which at once loads the files that `scanner` is set to read.
    pub(super) fn start(scanner: Scanner) -> Self {
        let (news_sender, news) = mpsc::channel();
        let (new_sources, sources_receiver) = mpsc::channel();
        let sources = scanner.sources.clone();
        let reloader =
            Reloader { scanner, news: news_sender, sent_revision: None, told_errors: Vec::new() };
        thread::spawn(move || reloader.run(&sources_receiver));
        Self { news, sources, new_sources }
    }

    /// Tells the thread which assets folders, skin and photo to load and watch from now on.
    pub(super) fn follow(&mut self, sources: &Sources) {
        if self.sources != *sources {
            self.sources = sources.clone();
            self.new_sources.send(sources.clone()).ok();
        }
    }
}

/// The state of the thread that watches the custom files.
struct Reloader {
    scanner: Scanner,
    news: Sender<AssetNews>,
    /// The `Skin::revision` of the last skin sent, kept so that an unchanged skin is not sent
    /// again.
    sent_revision: Option<u64>,
    /// The errors that have been sent and were still there at the last check, so as not to repeat
    /// them.
    told_errors: Vec<SkinError>,
}

/// The outcome of sending news, which fails once the window has closed.
type Sent = Result<(), SendError<AssetNews>>;

impl Reloader {
    /// Loads the skin, and reloads it whenever its files change, until the window closes.
    fn run(mut self, new_sources: &Receiver<Sources>) -> Sent {
        let first = self.scanner.load();
        self.send_skin(first)?;
        // The fingerprint is taken before its scan, so a change during the scan brings another.
        let mut scanned = None;
        let mut quiet_polls = 0;
        loop {
            match new_sources.recv_timeout(POLL_INTERVAL) {
                Ok(sources) => {
                    // The player may have moved through several skins during the last scan.
                    self.scanner.sources = new_sources.try_iter().last().unwrap_or(sources);
                    scanned = None;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            let fingerprint = Some(self.scanner.fingerprint());
            if fingerprint != scanned {
                scanned = fingerprint;
                quiet_polls = 0;
                let skin = self.scanner.scan();
                self.send_skin(skin)?;
            } else if quiet_polls < POLLS_TO_SETTLE {
                quiet_polls += 1;
                if quiet_polls == POLLS_TO_SETTLE {
                    self.settle()?;
                }
            }
        }
    }

    /// Sends a skin, unless it is the one that was last sent.
    fn send_skin(&mut self, skin: Skin) -> Sent {
        if self.sent_revision == Some(skin.revision()) {
            return Ok(());
        }
        self.sent_revision = Some(skin.revision());
        self.news.send(AssetNews::Skin(skin.into()))
    }

    /// Sends the final skin, new errors and unused files, once the files have stopped changing.
    /// Errors wait until then because a file can look broken while it is being saved.
    fn settle(&mut self) -> Sent {
        let skin = self.scanner.settle();
        self.send_skin(skin)?;
        let errors = self.scanner.errors();
        for error in errors.iter().filter(|error| !self.told_errors.contains(error)) {
            self.news.send(AssetNews::Error(error.clone()))?;
        }
        self.told_errors = errors;
        self.news.send(AssetNews::Unused(self.scanner.unused()))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::CATALOGUE;
    use crate::base::files::MemoryFiles;
    use crate::graphics::palette::TEXT;
    use crate::graphics::skin::Wanted;
    use crate::raster::Color;

    /// The next skin or error that the thread sends.
    fn next(watch: &AssetWatch) -> Result<Box<Skin>, SkinError> {
        loop {
            match watch.news.recv_timeout(Duration::from_secs(60)).unwrap() {
                AssetNews::Skin(skin) => return Ok(skin),
                AssetNews::Error(error) => return Err(error),
                AssetNews::Unused(_) => {}
            }
        }
    }

    #[test]
    fn a_new_folder_a_broken_file_and_new_sources_are_each_noticed() {
        let files = Arc::new(MemoryFiles::default());
        let sources = Sources::loose(vec!["assets".into()]);
        let mut watch =
            AssetWatch::start(CATALOGUE.scanner(files.clone(), sources, Wanted::Everything));
        let usual = next(&watch).unwrap().palette.color(TEXT);

        files.put("assets/skin.toml", "colors.text = '#FED'");
        assert_eq!(next(&watch).unwrap().palette.color(TEXT), Color::rgb(0xFFEEDD));
        files.put("assets/ball.png", "");
        assert!(next(&watch).unwrap_err().path.ends_with("ball.png"));
        watch.follow(&Sources::default());
        assert_eq!(next(&watch).unwrap().palette.color(TEXT), usual);
    }
}
