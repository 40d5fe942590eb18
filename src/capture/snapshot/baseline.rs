//! One baseline, and the two images that a mismatch leaves beside it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::{Difference, Entry, Outcome, State};
use crate::base::disk;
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
        LEFTOVERS.iter().any(|ending| has_ending(&self.0, ending))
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
        let found = match read {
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
                write(&self.0, &state.to_png(frame)).and_then(|()| self.remove_leftovers()),
                Outcome::Updated,
            ),
            (outcome, false) => {
                let diff_done =
                    picture.map_or_else(|| remove(&diff), |it| write(&diff, &it.to_png()));
                (write(&new, &state.to_png(frame)).and(diff_done), outcome)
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

    /// Makes the frame that did not match the baseline.
    pub(crate) fn accept(&self) -> io::Result<()> {
        write(&self.0, &fs::read(self.new_path())?).and_then(|()| self.remove_leftovers())
    }

    pub(crate) fn remove_leftovers(&self) -> io::Result<()> {
        LEFTOVERS.iter().try_for_each(|ending| remove(&self.0.with_extension(ending)))
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

/// Writes a whole file, or leaves the old one.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all);
    disk::write_output(path, |out: &mut dyn Write| out.write_all(bytes))
}

/// A file that is not there is as good as removed, even on a disk that cannot be written.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if path.exists() => {
            Err(io::Error::other(format!("cannot remove {}: {error}", path.display())))
        }
        _ => Ok(()),
    }
}
