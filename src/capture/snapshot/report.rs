//! What a snapshot check found.

use std::fmt;
use std::path::PathBuf;

use crate::base::text::printable;

/// The outcome of a check that passed. It displays as a summary.
#[derive(Debug, Default)]
pub struct Report {
    pub(super) matched: usize,
    pub(super) updated: Vec<PathBuf>,
    pub(super) unused: Vec<PathBuf>,
}

impl Report {
    /// How many frames matched their baselines.
    pub fn matched(&self) -> usize {
        self.matched
    }

    /// The images in the folder that no replay uses.
    pub fn unused(&self) -> &[PathBuf] {
        &self.unused
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, failed: usize) -> fmt::Result {
        for path in &self.updated {
            writeln!(f, "updated {}", printable(path.display()))?;
        }
        for path in &self.unused {
            writeln!(f, "unused {}: no replay has this baseline", printable(path.display()))?;
        }
        write!(f, "{} matched, {} updated, {failed} failed", self.matched, self.updated.len())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}

/// A check that did not pass. It displays, also through `unwrap`, every mismatch and its remedy.
#[derive(Default)]
pub struct Failure {
    pub(super) report: Box<Report>,
    /// Frames that differ from their baselines, or have none.
    pub(super) mismatches: Vec<String>,
    /// What kept frames from being checked at all.
    pub(crate) errors: Vec<String>,
    pub(super) accept_command: String,
}

impl Failure {
    /// The result alone, without the errors.
    pub(crate) fn findings(&self) -> impl fmt::Display {
        Findings(self)
    }
}

struct Findings<'a>(&'a Failure);

impl fmt::Display for Findings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Failure { report, mismatches, errors, accept_command } = self.0;
        for mismatch in mismatches {
            writeln!(f, "FAILED {}", printable(mismatch))?;
        }
        if !mismatches.is_empty() {
            writeln!(f, "To accept the new frames, run `{}`.", printable(accept_command))?;
        }
        report.write(f, mismatches.len() + errors.len())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.errors.iter().try_for_each(|error| writeln!(f, "{}", printable(error)))?;
        self.findings().fmt(f)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Failure {}
