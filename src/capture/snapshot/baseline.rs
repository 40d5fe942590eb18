//! Checks a frame against one baseline image, and manages the "leftovers" that a mismatch writes
//! beside it: the new frame (`.new.png`) and a picture of the difference (`.diff.png`).

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use super::{Difference, Entry, Moment, Outcome, State, Verdict};
use crate::base::files::{FileKind, Files};
use crate::capture::disk::{Disk, Inputs, Output};
use crate::raster::{Canvas, Sprite};

const NEW_ENDING: &str = "new.png";
const DIFF_ENDING: &str = "diff.png";

/// The image that a frame has to match. Its file need not exist.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Baseline {
    path: PathBuf,
}

/// The rules by which a frame is checked against its baseline.
#[derive(Clone, Copy)]
pub(super) struct Policy<'a> {
    /// The most by which a channel of a pixel may differ from the baseline's, out of 255.
    pub(super) tolerance: u8,
    /// Whether a frame that does not match replaces its baseline.
    pub(super) updates: bool,
    pub(super) inputs: &'a Inputs,
}

impl Baseline {
    pub(super) fn at(path: PathBuf) -> Self {
        Self { path }
    }

    /// The baseline `NAME.png` that `NAME.new.png` or `NAME.diff.png` belongs to, or `None` for any
    /// other name.
    pub(super) fn that_left(image: &Path) -> Option<Self> {
        let is_leftover = has_ending(image, NEW_ENDING) || has_ending(image, DIFF_ENDING);
        is_leftover.then(|| Self::at(image.with_extension("").with_extension("png")))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The path `NAME.new.png`, where a frame that does not match the baseline is saved.
    pub(crate) fn new_path(&self) -> PathBuf {
        self.path.with_extension(NEW_ENDING)
    }

    /// The path `NAME.diff.png`, where a picture of the pixels that do not match is saved.
    pub(super) fn diff_path(&self) -> PathBuf {
        self.path.with_extension(DIFF_ENDING)
    }

    /// The absolute path in lower case, for finding baselines that would be one file on a
    /// case-insensitive file system.
    pub(super) fn key(&self) -> String {
        let path = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
        path.to_string_lossy().to_lowercase()
    }

    /// Whether the name ends in `.new.png` or `.diff.png`, which are kept for a mismatch's images.
    pub(super) fn has_reserved_name(&self) -> bool {
        Self::that_left(&self.path).is_some()
    }

    pub(super) fn passes_filter(&self, filter: &str) -> bool {
        let with_slashes = |text: &str| text.replace(std::path::MAIN_SEPARATOR, "/");
        with_slashes(&self.path.to_string_lossy()).contains(&with_slashes(filter))
    }

    /// Checks a frame against the baseline, and its `game` too if it has one. A mismatch
    /// writes `.new.png` and `.diff.png`, or replaces the baseline if `policy` says so. `state` gives
    /// what a frame that is written records. No other file is touched.
    pub(super) fn check(
        &self,
        frame: &Canvas,
        game: Option<Moment>,
        state: impl FnOnce() -> State,
        policy: Policy,
    ) -> Entry {
        let (mut entry, mismatch) = self.compare(frame, game, policy.tolerance);
        let written = if entry.outcome == Outcome::Matched {
            self.remove_leftovers()
        } else if policy.updates {
            entry.outcome = Outcome::Updated;
            self.replace(&state().to_png(frame), policy.inputs)
                .and_then(|()| self.remove_leftovers())
        } else {
            let picture = mismatch.map(|(old, difference)| difference.picture(&old, frame));
            // The mismatch can be seen and accepted without its picture.
            if let Err(error) = self.leave_picture(picture) {
                entry.message += &format!("; {error}");
            }
            write_leftover(&self.new_path(), &state().to_png(frame))
        };
        let Err(error) = written else { return entry };
        if entry.message.is_empty() {
            return Entry::broken(self.clone(), error.to_string());
        }
        Entry::broken(self.clone(), format!("{self}: {}; {error}", entry.message))
    }

    /// Compares the pixels of the `.new.png` file with the baseline's. `None` if it cannot be read.
    pub(super) fn compare_leftover(&self, tolerance: u8) -> Option<Entry> {
        let frame = Canvas::load_png(self.new_path()).ok()?;
        let (entry, _) = self.compare(&frame, None, tolerance);
        Some(entry)
    }

    /// Compares a frame, and any game, with the baseline. If pixels differ, it also gives the
    /// baseline's image and their difference.
    fn compare(
        &self,
        frame: &Canvas,
        game: Option<Moment>,
        tolerance: u8,
    ) -> (Entry, Option<(Canvas, Difference)>) {
        let entry = |outcome, message| Entry::new(self.clone(), outcome, message);
        let old = match Image::read(&self.path) {
            Ok(old) => old,
            Err(_) if !self.path.exists() => {
                return (entry(Outcome::Missing, "this baseline is missing".into()), None);
            }
            Err(error) => {
                let message = format!("this baseline cannot be read ({error})");
                return (entry(Outcome::Unreadable, message), None);
            }
        };
        let difference = Difference::between(&old.canvas, frame, tolerance);
        let verdict = match (State::in_png(&old.png), game) {
            (Some(State::Game(old)), Some(game)) => Some(Verdict::of(&old, game)),
            _ => None,
        };
        let mut message = match &difference {
            Some(difference) => difference.to_string(),
            None if verdict.as_ref().is_some_and(Verdict::has_difference) => {
                "the pixels match".into()
            }
            None => return (entry(Outcome::Matched, String::new()), None),
        };
        match &verdict {
            Some(verdict) => message += &format!("; {verdict}"),
            None if game.is_some() => message += "; the baseline holds no trace",
            None => {}
        }
        let pixels = difference.as_ref().map_or(0, |difference| difference.count);
        let entry = Entry { pixels, verdict, ..entry(Outcome::Different, message) };
        (entry, difference.map(|difference| (old.canvas, difference)))
    }

    /// Writes `picture` as the `.diff.png` file, or with `None` removes an earlier one.
    fn leave_picture(&self, picture: Option<Canvas>) -> io::Result<()> {
        if let Some(picture) = picture {
            return write_leftover(&self.diff_path(), &State::Difference.to_png(&picture));
        }
        remove_if(&self.diff_path(), &is_leftover)?;
        Ok(())
    }

    fn replace(&self, png: &[u8], inputs: &Inputs) -> io::Result<()> {
        Output::new(&self.path, FileKind::Png, inputs)?.with_folders().write_bytes(png)
    }

    /// Reads the baseline's own image, as opposed to its `.new.png`. `None` if it cannot be read.
    pub(crate) fn read_old(&self) -> Option<Canvas> {
        Canvas::load_png(&self.path).ok()
    }

    /// Reads the `.new.png` file, which holds the frame that did not match. `None` if the file
    /// cannot be read, or was not written by a snapshot check.
    pub(crate) fn read_new(&self) -> Option<Vec<u8>> {
        fs::read(self.new_path()).ok().filter(|png| State::in_png(png).is_some())
    }

    /// Replaces the baseline with a frame that [`Self::read_new`] gave.
    pub(crate) fn accept(&self, png: &[u8], inputs: &Inputs) -> io::Result<()> {
        self.replace(png, inputs)?;
        self.dismiss(png)
    }

    /// Removes the `.new.png` and `.diff.png` files, unless another run has written a different
    /// frame since [`Self::read_new`] gave `png`.
    pub(crate) fn dismiss(&self, png: &[u8]) -> io::Result<()> {
        match self.read_new() {
            Some(now) if now != png => Ok(()),
            _ => self.remove_leftovers(),
        }
    }

    fn remove_leftovers(&self) -> io::Result<()> {
        remove_if(&self.new_path(), &is_leftover)?;
        remove_if(&self.diff_path(), &is_leftover)?;
        Ok(())
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

/// An image file, as its bytes and as pixels.
pub(super) struct Image {
    pub(super) png: Vec<u8>,
    pub(super) canvas: Canvas,
}

impl Image {
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        let png = fs::read(path)?;
        Ok(Self { canvas: Canvas::of(&Sprite::from_png(&png)?), png })
    }
}

/// Whether a file's name ends in a full stop and `ending`, in any letter case.
pub(super) fn has_ending(path: &Path, ending: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.strip_suffix(ending).is_some_and(|rest| rest.ends_with('.'))
}

/// Whether this program wrote the `.new.png` or `.diff.png` at `path`, and so may replace or remove
/// it. A link, or an image with no embedded `State`, may be the user's.
pub(super) fn is_leftover(path: &Path) -> bool {
    !path.is_symlink() && State::in_file(path).is_some()
}

fn write_leftover(path: &Path, png: &[u8]) -> io::Result<()> {
    if !Disk.is_free(path) && !is_leftover(path) {
        let message = format!("{} may be your own, so it is kept; move it away", path.display());
        return Err(io::Error::other(message));
    }
    Output::new(path, FileKind::Png, &Inputs::default())?.with_folders().write_bytes(png)
}

/// Removes a file that `is_ours` accepts, and returns whether it did. An error names the file.
pub(super) fn remove_if(path: &Path, is_ours: &dyn Fn(&Path) -> bool) -> io::Result<bool> {
    Disk.remove_if(path, is_ours)
        .map_err(|error| io::Error::other(format!("cannot remove {}: {error}", path.display())))
}
