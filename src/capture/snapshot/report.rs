//! What a snapshot check found.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::Baseline;
use super::baseline::{LEFTOVERS, is_leftover};
use crate::base::disk::Inputs;
use crate::base::text::printable;

/// What became of one baseline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Matched,
    Updated,
    Missing,
    Different,
    Unreadable,
    /// There is no frame to compare it with, or the frame could not be written.
    Broken,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) baseline: Baseline,
    pub(crate) outcome: Outcome,
    /// How many differ.
    pub(super) pixels: u64,
    pub(crate) message: String,
    /// Of the trace, where both the baseline and the frame have one.
    pub(super) changed_fields: Option<Vec<String>>,
}

/// All that a check found, whether or not it passed.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// In a fixed order.
    pub(crate) entries: Vec<Entry>,
    pub(super) unused: Vec<PathBuf>,
    /// Those of the unused that are never removed.
    pub(super) spared: BTreeSet<PathBuf>,
    pub(super) removed: Vec<PathBuf>,
    /// Those that concern no one baseline.
    pub(super) errors: Vec<String>,
    pub(super) accept_command: String,
    /// The replays and the skin's files, which an accepted frame must not replace.
    pub(crate) inputs: Inputs,
}

impl Outcome {
    /// Whether it left a frame that can be accepted.
    pub(crate) fn is_mismatch(self) -> bool {
        matches!(self, Self::Missing | Self::Different | Self::Unreadable)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Matched => "matched",
            Self::Updated => "updated",
            Self::Missing => "missing",
            Self::Different => "different",
            Self::Unreadable | Self::Broken => "error",
        }
    }
}

impl Entry {
    /// `message` names its own file.
    pub(super) fn broken(baseline: Baseline, message: String) -> Self {
        Self { baseline, outcome: Outcome::Broken, pixels: 0, message, changed_fields: None }
    }

    /// The entry of a baseline that was not updated, because it is that of another suite's replay.
    pub(super) fn taken(baseline: &Baseline, owner: &Path) -> Self {
        let owner = owner.display();
        let message = format!(
            "{baseline} is the baseline of {owner}, so it is kept; give each suite a folder of its own"
        );
        Self::broken(baseline.clone(), message)
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        json!({
            "baseline": self.baseline.to_string(),
            "outcome": self.outcome.name(),
            "pixels": self.pixels,
            "changed_fields": self.changed_fields,
            "message": self.message,
        })
    }
}

impl Findings {
    /// Notes an unused image that was removed, or that only the user can remove.
    pub(super) fn add_unused(&mut self, image: PathBuf, is_removed: bool) {
        if is_removed {
            self.removed.push(image);
        } else {
            self.spared.insert(image.clone());
            self.unused.push(image);
        }
    }

    pub(super) fn with(&self, outcome: Outcome) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.outcome == outcome)
    }

    pub(crate) fn mismatches(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.outcome.is_mismatch())
    }

    /// What kept frames from being checked at all.
    pub(crate) fn errors(&self) -> impl Iterator<Item = &String> {
        self.with(Outcome::Broken).map(|entry| &entry.message).chain(&self.errors)
    }

    pub(crate) fn failed(&self) -> usize {
        self.mismatches().count() + self.errors().count()
    }

    pub(super) fn summary(&self) -> String {
        let [matched, updated] =
            [Outcome::Matched, Outcome::Updated].map(|it| self.with(it).count());
        format!("{matched} matched, {updated} updated, {} failed", self.failed())
    }
}

/// All but the errors.
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |text: fmt::Arguments| writeln!(f, "{}", printable(text));
        for Entry { baseline, outcome, message, .. } in self.mismatches() {
            let [new, diff] = LEFTOVERS.map(|ending| baseline.path().with_extension(ending));
            match outcome {
                _ if !new.exists() => line(format_args!("FAILED {baseline}: {message}")),
                Outcome::Different if is_leftover(&diff) => line(format_args!(
                    "FAILED {baseline}: {message}; see {} and {}",
                    diff.display(),
                    new.display()
                )),
                _ => line(format_args!(
                    "FAILED {baseline}: {message}; the frame is in {}",
                    new.display()
                )),
            }?;
        }
        match self.mismatches().count() {
            0 => {}
            1 => line(format_args!("To accept the new frame, run `{}`.", self.accept_command))?,
            _ => line(format_args!(
                "To accept the new frames, run `{}`. With `--filter TEXT` it accepts only some, and `--review` shows each first.",
                self.accept_command
            ))?,
        }
        self.with(Outcome::Updated)
            .try_for_each(|it| line(format_args!("updated {}", it.baseline)))?;
        self.removed
            .iter()
            .try_for_each(|path| line(format_args!("removed {}", path.display())))?;
        for path in &self.unused {
            let advice = match self.spared.contains(path) {
                true => "it may be your own image, so only you can remove it",
                false => "--remove-unused removes it",
            };
            line(format_args!("unused {}: no replay has this baseline; {advice}", path.display()))?;
        }
        f.write_str(&self.summary())
    }
}

/// The outcome of a check that passed. It displays as a summary.
#[derive(Debug, Default)]
pub struct Report(Box<Findings>);

impl Report {
    /// How many frames matched their baselines.
    pub fn matched(&self) -> usize {
        self.0.with(Outcome::Matched).count()
    }

    /// The images among the baselines that no replay uses.
    pub fn unused(&self) -> &[PathBuf] {
        &self.0.unused
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A check that did not pass. It displays, also through `unwrap`, every mismatch and its remedy.
#[derive(Default)]
pub struct Failure(Box<Findings>);

impl Findings {
    pub(crate) fn into_result(self) -> Result<Report, Failure> {
        if self.failed() == 0 { Ok(Report(self.into())) } else { Err(Failure(self.into())) }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.errors().try_for_each(|error| writeln!(f, "{}", printable(error)))?;
        self.0.fmt(f)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Failure {}
