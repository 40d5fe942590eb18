//! One baseline, and the two images that a mismatch leaves beside it.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use super::{Difference, Entry, Outcome, State};
use crate::base::disk::{self, FileKind, Inputs, Output, RealDisk};
use crate::raster::{Canvas, Sprite};

/// The endings of the frame that did not match, and of the picture of its difference.
pub(super) const LEFTOVERS: [&str; 2] = ["new.png", "diff.png"];

/// The image that a frame has to match. Its file need not exist.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Baseline(PathBuf);

pub(super) fn has_ending(path: &Path, ending: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.strip_suffix(ending).is_some_and(|rest| rest.ends_with('.'))
}

impl Baseline {
    pub(super) fn at(path: PathBuf) -> Self {
        Self(path)
    }

    /// The baseline whose mismatch would leave an image of this name.
    pub(super) fn that_left(image: &Path) -> Option<Self> {
        let is_leftover = LEFTOVERS.iter().any(|ending| has_ending(image, ending));
        is_leftover.then(|| Self(image.with_extension("").with_extension("png")))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// That of the frame that did not match.
    pub(crate) fn new_path(&self) -> PathBuf {
        self.0.with_extension(LEFTOVERS[0])
    }

    /// Equal for two paths that some systems take for one file.
    pub(super) fn key(&self) -> String {
        let path = std::path::absolute(&self.0).unwrap_or_else(|_| self.0.clone());
        path.to_string_lossy().to_lowercase()
    }

    pub(super) fn has_reserved_name(&self) -> bool {
        Self::that_left(&self.0).is_some()
    }

    pub(super) fn matches(&self, filter: &str) -> bool {
        let with_slashes = |text: &str| text.replace(std::path::MAIN_SEPARATOR, "/");
        with_slashes(&self.0.to_string_lossy()).contains(&with_slashes(filter))
    }

    /// Compares a frame with it, and touches no file but its own three.
    pub(super) fn check(
        &self,
        frame: &Canvas,
        state: &State,
        tolerance: u8,
        update: bool,
        inputs: &Inputs,
    ) -> Entry {
        let entry = |outcome, pixels, message| Entry {
            baseline: self.clone(),
            outcome,
            pixels,
            message,
            changed_fields: None,
        };
        let [new, diff] = LEFTOVERS.map(|ending| self.0.with_extension(ending));
        let read =
            fs::read(&self.0).and_then(|file| Ok((Canvas::of(&Sprite::from_png(&file)?), file)));
        let mut picture = None;
        let mut found = match read {
            Ok((old, file)) => match Difference::between(&old, frame, tolerance) {
                None => entry(Outcome::Matched, 0, String::new()),
                Some(difference) => {
                    picture = (!update).then(|| difference.picture(&old, frame));
                    let (cause, changed_fields) = state.cause(State::in_png(&file).as_ref());
                    let message = format!("{difference}{cause}");
                    Entry { changed_fields, ..entry(Outcome::Different, difference.count, message) }
                }
            },
            Err(_) if !self.0.exists() => {
                entry(Outcome::Missing, 0, "this baseline is missing".into())
            }
            Err(error) => {
                entry(Outcome::Unreadable, 0, format!("this baseline cannot be read ({error})"))
            }
        };
        let (done, outcome) = match (found.outcome, update) {
            (Outcome::Matched, _) => (self.remove_leftovers(), Outcome::Matched),
            (_, true) => (
                self.replace(&state.to_png(frame), inputs).and_then(|()| self.remove_leftovers()),
                Outcome::Updated,
            ),
            (outcome, false) => {
                let diff_done = match picture {
                    Some(picture) => write_leftover(&diff, &State::Difference.to_png(&picture)),
                    None => remove_if(&diff, is_leftover).map(drop),
                };
                // The mismatch can be seen and accepted without its picture.
                if let Err(error) = diff_done {
                    found.message = format!("{}; {error}", found.message);
                }
                (write_leftover(&new, &state.to_png(frame)), outcome)
            }
        };
        match done {
            Ok(()) => Entry { outcome, ..found },
            Err(error) if found.message.is_empty() => {
                Entry::broken(self.clone(), error.to_string())
            }
            Err(error) => {
                Entry::broken(self.clone(), format!("{self}: {}; {error}", found.message))
            }
        }
    }

    fn replace(&self, png: &[u8], inputs: &Inputs) -> io::Result<()> {
        Output::new(&self.0, FileKind::Png, inputs)?.with_folders().write_bytes(png)
    }

    /// The PNG of the frame that did not match, as it now is on disk.
    pub(crate) fn read_new(&self) -> Option<Vec<u8>> {
        let png = fs::read(self.new_path()).ok()?;
        State::in_png(&png).and(Some(png))
    }

    /// Makes a frame that [`Self::read_new`] gave the baseline.
    pub(crate) fn accept(&self, png: &[u8], inputs: &Inputs) -> io::Result<()> {
        self.replace(png, inputs)?;
        self.dismiss(png)
    }

    /// Removes a frame that [`Self::read_new`] gave, unless another run has since left another.
    pub(crate) fn dismiss(&self, png: &[u8]) -> io::Result<()> {
        match self.read_new() {
            Some(now) if now != png => Ok(()),
            _ => self.remove_leftovers(),
        }
    }

    fn remove_leftovers(&self) -> io::Result<()> {
        for ending in LEFTOVERS {
            remove_if(&self.0.with_extension(ending), is_leftover)?;
        }
        Ok(())
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// Whether a mismatch left this image. Nobody asks for these names, so any other may be the user's.
pub(super) fn is_leftover(path: &Path) -> bool {
    !path.is_symlink() && fs::read(path).is_ok_and(|png| State::in_png(&png).is_some())
}

fn write_leftover(path: &Path, png: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok() && !is_leftover(path) {
        let path = path.display();
        return Err(io::Error::other(format!(
            "{path} may be your own, so it is kept; move it away"
        )));
    }
    Output::new(path, FileKind::Png, &Inputs::default())?.with_folders().write_bytes(png)
}

/// Removes a file that `is_ours` accepts, and tells whether it did. An error names the file.
pub(super) fn remove_if(path: &Path, is_ours: impl FnOnce(&Path) -> bool) -> io::Result<bool> {
    disk::remove_if(&RealDisk, path, is_ours)
        .map_err(|error| io::Error::other(format!("cannot remove {}: {error}", path.display())))
}
