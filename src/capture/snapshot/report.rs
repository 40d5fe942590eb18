//! The findings of a snapshot check, and how they are put in words.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

use serde_json::json;

use super::baseline::is_leftover;
use super::{Baseline, Verdict};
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
    /// How the game compares, if the baseline does not match and stores a game's state.
    pub(super) verdict: Option<Verdict>,
    /// The command that shows the moment at which the game parts from the baseline's, if it does.
    pub(super) moment_command: Option<String>,
    /// Whether the frame is a canvas that an earlier test has left, and was not drawn in this run.
    pub(crate) is_left_by_test: bool,
}

impl Entry {
    pub(super) fn new(baseline: Baseline, outcome: Outcome, message: String) -> Self {
        Self {
            baseline,
            outcome,
            pixels: 0,
            message,
            verdict: None,
            moment_command: None,
            is_left_by_test: false,
        }
    }

    /// The entry of a baseline that could not be checked. `message` must name the file at fault.
    pub(super) fn broken(baseline: Baseline, message: String) -> Self {
        Self::new(baseline, Outcome::Broken, message)
    }

    /// The message, with any command that shows where the games part.
    pub(super) fn full_message(&self) -> String {
        match &self.moment_command {
            Some(command) => format!("{}; to see that moment, run `{command}`", self.message),
            None => self.message.clone(),
        }
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        let verdict = self.verdict.as_ref();
        let sounds = verdict.and_then(|verdict| verdict.sounds.as_ref());
        let parting = verdict.and_then(|verdict| verdict.parting);
        json!({
            "baseline": self.baseline.to_string(),
            "outcome": self.outcome.name(),
            "pixels": self.pixels,
            "changed_fields": verdict.map(|verdict| verdict.changes.paths()),
            "changed_sounds": sounds.map(|sounds| sounds.names()),
            "parts_between": parting.map(|parting| [parting.after, parting.by]),
            "message": self.full_message(),
        })
    }

    /// The `FAILED …` line for a mismatch, which names any `.diff.png` and `.new.png` written for
    /// it.
    fn failure_line(&self) -> String {
        let baseline = &self.baseline;
        let new = baseline.new_path();
        let diff = baseline.diff_path();
        let leftovers = if !new.exists() {
            String::new()
        } else if self.outcome == Outcome::Different && is_leftover(&diff) {
            format!("; see {} and {}", diff.display(), new.display())
        } else {
            format!("; the frame is in {}", new.display())
        };
        format!("FAILED {baseline}: {}{leftovers}", self.full_message())
    }
}

/// All that a check found, whether or not it passed.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// The findings about each baseline, by replay and then by tick. Those of replays that could
    /// not be loaded follow, and those of canvases come last.
    pub(crate) entries: Vec<Entry>,
    /// The images among the baselines that no replay uses, and that are still there.
    pub(super) unused: Vec<PathBuf>,
    /// The unused images that `--remove-unused` leaves alone: read-only, or perhaps the user's own.
    spared: BTreeSet<PathBuf>,
    pub(super) removed: Vec<PathBuf>,
    /// The sprites that no baseline shows, each as `MODE/NAME`, if they were looked for.
    pub(crate) unshown_sprites: Option<Vec<String>>,
    /// The errors that concern no one baseline.
    pub(super) errors: Vec<String>,
    /// The command that accepts the new frames.
    accept_command: String,
    /// The command that opens the review, where adding a flag to the user's own would not.
    pub(super) review_command: Option<String>,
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

    /// The sentences that say how to accept the new frames.
    pub(super) fn advice(&self) -> Vec<String> {
        let mut advice = Vec::new();
        let command = &self.accept_command;
        match self.mismatches().filter(|entry| !entry.is_left_by_test).count() {
            0 => {}
            1 => advice.push(format!("To accept the new frame, run `{command}`.")),
            _ => advice.push(format!(
                "To accept the new frames, run `{command}`. With `--filter TEXT` it accepts only some."
            )),
        }
        if self.mismatches().any(|entry| entry.is_left_by_test) {
            advice.push("To accept a canvas, run its test with `UPDATE_SNAPSHOTS=1`.".into());
        }
        if cfg!(feature = "window") && !advice.is_empty() {
            advice.push(match &self.review_command {
                Some(command) => format!("To decide in a window, run `{command}`."),
                None => "To decide in a window, use `--review`.".into(),
            });
        }
        advice
    }

    pub(crate) fn into_result(self) -> Result<Report, Failure> {
        let findings = Box::new(self);
        if findings.failed() == 0 { Ok(Report(findings)) } else { Err(Failure(findings)) }
    }
}

/// The findings display as a line for each mismatch, update, unused image and sprite that is not
/// shown, and then a summary. The errors are left out, since they go to standard error.
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<_> = self.mismatches().map(Entry::failure_line).collect();
        lines.extend(self.advice());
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
        match self.unshown_sprites.as_deref() {
            Some([]) => lines.push("Every sprite shows in a baseline.".into()),
            Some(sprites) => {
                lines.push("No baseline shows these sprites:".into());
                lines.extend_from_slice(sprites);
            }
            None => {}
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

    /// The sprites that no baseline shows, each as `MODE/NAME`. It is `None` unless the check asked
    /// for [coverage](super::Check::coverage).
    pub fn unshown_sprites(&self) -> Option<&[String]> {
        self.0.unshown_sprites.as_deref()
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
