//! The findings of a snapshot check, and how they are put in words.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

use serde_json::json;

use super::Baseline;
use super::baseline::is_leftover;
use crate::base::text::printable;
use crate::capture::disk::Inputs;

/// The result of checking one baseline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Matched,
    Updated,
    Missing,
    Different,
    Unreadable,
    /// There is no frame to compare the baseline with, or the frame could not be written.
    Broken,
}

impl Outcome {
    /// Whether the baseline is different, missing or unreadable, so that the new frame was saved
    /// for the user to accept.
    pub(crate) fn is_mismatch(self) -> bool {
        matches!(self, Self::Missing | Self::Different | Self::Unreadable)
    }

    /// The outcome's word in `--json` and in the page of `--report`.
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

/// The findings about one baseline.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) baseline: Baseline,
    pub(crate) outcome: Outcome,
    /// The number of pixels that differ.
    pub(super) pixels: u64,
    pub(crate) message: String,
    /// The fields of the game's state that differ, if both the baseline and the frame record one.
    pub(super) changed_fields: Option<Vec<String>>,
}

impl Entry {
    pub(super) fn new(baseline: Baseline, outcome: Outcome, message: String) -> Self {
        Self { baseline, outcome, pixels: 0, message, changed_fields: None }
    }

    /// The entry of a baseline that could not be checked. `message` must name the file at fault.
    pub(super) fn broken(baseline: Baseline, message: String) -> Self {
        Self::new(baseline, Outcome::Broken, message)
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

    /// The `FAILED …` line for a mismatch, which names any `.diff.png` and `.new.png` written for
    /// it.
    fn failure_line(&self) -> String {
        let Self { baseline, message, .. } = self;
        let new = baseline.new_path();
        let diff = baseline.diff_path();
        let leftovers = if !new.exists() {
            String::new()
        } else if self.outcome == Outcome::Different && is_leftover(&diff) {
            format!("; see {} and {}", diff.display(), new.display())
        } else {
            format!("; the frame is in {}", new.display())
        };
        format!("FAILED {baseline}: {message}{leftovers}")
    }
}

/// All that a check found, whether or not it passed.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// The findings about each baseline, by replay and then by tick. Those of replays that could
    /// not be loaded come last.
    pub(crate) entries: Vec<Entry>,
    /// The images among the baselines that no replay uses, and that are still there.
    pub(super) unused: Vec<PathBuf>,
    /// The unused images that `--remove-unused` leaves alone: read-only, or perhaps the user's own.
    spared: BTreeSet<PathBuf>,
    pub(super) removed: Vec<PathBuf>,
    /// The errors that concern no one baseline.
    pub(super) errors: Vec<String>,
    /// The command that accepts the new frames.
    pub(super) accept_command: String,
    /// The replays and the skin's files, which an accepted frame must not replace.
    pub(crate) inputs: Inputs,
}

impl Findings {
    pub(super) fn new(accept_command: String) -> Self {
        Self { accept_command, ..Self::default() }
    }

    /// Notes an unused image that `--remove-unused` leaves alone, for the user to remove.
    pub(super) fn spare(&mut self, image: PathBuf) {
        self.spared.insert(image.clone());
        self.unused.push(image);
    }

    pub(super) fn with(&self, outcome: Outcome) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.outcome == outcome)
    }

    pub(crate) fn mismatches(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.outcome.is_mismatch())
    }

    /// The errors that kept frames from being checked at all.
    pub(crate) fn errors(&self) -> impl Iterator<Item = &String> {
        self.with(Outcome::Broken).map(|entry| &entry.message).chain(&self.errors)
    }

    /// The number of mismatches and errors.
    pub(crate) fn failed(&self) -> usize {
        self.mismatches().count() + self.errors().count()
    }

    pub(super) fn summary(&self) -> String {
        let matched = self.with(Outcome::Matched).count();
        let updated = self.with(Outcome::Updated).count();
        format!("{matched} matched, {updated} updated, {} failed", self.failed())
    }

    pub(crate) fn into_result(self) -> Result<Report, Failure> {
        let findings = Box::new(self);
        if findings.failed() == 0 { Ok(Report(findings)) } else { Err(Failure(findings)) }
    }
}

/// The findings display as a line for each mismatch, update and unused image, and then a summary.
/// The errors are left out, since they go to standard error.
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<_> = self.mismatches().map(Entry::failure_line).collect();
        let command = &self.accept_command;
        match lines.len() {
            0 => {}
            1 => lines.push(format!("To accept the new frame, run `{command}`.")),
            _ => lines.push(format!(
                "To accept the new frames, run `{command}`. \
                 With `--filter TEXT` it accepts only some, and `--review` shows each first."
            )),
        }
        for entry in self.with(Outcome::Updated) {
            lines.push(format!("updated {}", entry.baseline));
        }
        for path in &self.removed {
            lines.push(format!("removed {}", path.display()));
        }
        for path in &self.unused {
            let advice = if self.spared.contains(path) {
                "it may be your own image, so only you can remove it"
            } else {
                "--remove-unused removes it"
            };
            lines.push(format!("unused {}: no replay has this baseline; {advice}", path.display()));
        }
        for line in lines {
            writeln!(f, "{}", printable(line))?;
        }
        f.write_str(&self.summary())
    }
}

/// The outcome of a check that passed. It displays as a summary.
#[derive(Debug, Default)]
pub struct Report(Box<Findings>);

impl Report {
    /// The number of frames that matched their baselines.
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

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for error in self.0.errors() {
            writeln!(f, "{}", printable(error))?;
        }
        self.0.fmt(f)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Failure {}
