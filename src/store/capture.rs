//! What the capture key keeps: a screenshot and, in a game, its replay and canonical frame.

use std::cell::LazyCell;
use std::io;
use std::path::PathBuf;

use super::folder::Folder;
use super::writer::{Reply, Write};
use super::{News, Store};
use crate::engine::replay::Replay;

/// Gives the bytes of a PNG file. It is slow, so the writer's thread calls it.
pub(crate) type Png = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// Where a capture is on disk.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Capture {
    pub(crate) screenshot: PathBuf,
    pub(crate) replay: Option<PathBuf>,
}

impl Store {
    /// Keeps `screenshots/NAME.png`, and `captures/NAME.replay` with its baseline. The screenshot
    /// is apart so that it is not taken for a baseline.
    pub(crate) fn capture(&mut self, mode: &str, screenshot: Png, game: Option<(Replay, Png)>) {
        let now = jiff::Zoned::now();
        let name = format!("{mode}-{}-{:03}", now.strftime("%Y%m%d-%H%M%S"), now.millisecond());
        let capture = Capture {
            screenshot: self.folder().join("screenshots").join(format!("{name}.png")),
            replay: game.as_ref().map(|_| self.folder().join("captures").join(name + ".replay")),
        };
        let screenshot = LazyCell::new(screenshot);
        let game = game.map(|(replay, frame)| (replay, LazyCell::new(frame)));
        self.writer.add(Write::step(capture.screenshot.clone(), move |folder: &Folder| {
            let write = |path: &PathBuf, png: &[u8]| {
                folder.replace(path, |out: &mut dyn io::Write| out.write_all(png))
            };
            write(&capture.screenshot, &screenshot)?;
            if let Some((path, (replay, frame))) = capture.replay.as_ref().zip(game.as_ref()) {
                folder.replace(path, |out: &mut dyn io::Write| replay.write(out))?;
                write(&path.with_extension("png"), frame)?;
            }
            folder.reply(Reply::News(News::Captured(capture.clone())));
            Ok(())
        }));
    }
}
