//! What the capture key keeps: a screenshot, and a replay with its canonical frame.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::document::replace;
use super::tape::Tape;
use crate::capture::camera::{Camera, to_image, to_png};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::engine::replay::write::Line;
use crate::raster::Canvas;

/// Where a capture is on disk.
#[derive(Debug, PartialEq)]
pub(crate) struct Capture {
    pub(crate) screenshot: PathBuf,
    pub(crate) replay: Option<PathBuf>,
}

/// Keeps what the window shows and, in a game, its tape up to a tick.
pub(super) fn keep(
    folder: &Path,
    mode: &str,
    window: &Canvas,
    game: Option<(&mut Tape, u64)>,
) -> io::Result<Capture> {
    let now = jiff::Zoned::now();
    let name = format!("{mode}-{}-{:03}", now.strftime("%Y%m%d-%H%M%S"), now.millisecond());
    Ok(Capture {
        screenshot: screenshot(folder, &name, window)?,
        replay: game.map(|(tape, tick)| pair(folder, &name, tape, tick)).transpose()?,
    })
}

/// Writes `screenshots/NAME.png`, apart from the pairs so that it is not taken for a baseline.
fn screenshot(folder: &Path, name: &str, canvas: &Canvas) -> io::Result<PathBuf> {
    let path = folder.join(format!("screenshots/{name}.png"));
    write(&path, &to_png(&to_image(canvas))?)?;
    Ok(path)
}

/// Writes `captures/NAME.replay` and `captures/NAME.png`.
fn pair(folder: &Path, name: &str, tape: &mut Tape, tick: u64) -> io::Result<PathBuf> {
    let path = folder.join(format!("captures/{name}.replay"));
    replace(&path, |file| tape.write(file, Line::End(tick)))?;
    // Drawing from the file makes sure that the two agree.
    let game = Playthrough::at_end(&Replay::load(&path).map_err(io::Error::other)?);
    write(&path.with_extension("png"), &to_png(&to_image(Camera::default().frame(&game)))?)?;
    Ok(path)
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |file| file.write_all(bytes)).map(drop)
}
