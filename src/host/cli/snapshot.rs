//! `centicade snapshot`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;

use super::Globals;
use super::interrupt::clean_up_on_interrupt;
use crate::base::text::{self, json_line};
use crate::capture::snapshot::{Check, Findings};
use crate::host::folders;

/// Check replays against their baseline images
#[derive(Args)]
#[command(after_help = "Examples:\n  centicade snapshot tests/frames\n  \
    centicade snapshot tests/frames --filter snake.end --update\n  \
    centicade snapshot tests/frames --skin paper --baselines tests/paper --report paper.html")]
pub(super) struct Snapshot {
    /// Replay files, and folders to look for them in at any depth
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Rewrite the baselines that differ, as UPDATE_SNAPSHOTS=1 does
    #[arg(long)]
    update: bool,
    /// Only the baselines whose path contains this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Keep the images in this folder, and not beside the replays
    #[arg(long, value_name = "DIR")]
    baselines: Option<PathBuf>,
    /// Accept a difference of up to N, out of 255, in each channel
    #[arg(long, value_name = "N", default_value_t = 0)]
    tolerance: u8,
    /// Print one JSON object for each baseline
    #[arg(long)]
    json: bool,
    /// Also write a page that shows the failures
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Remove the baselines that no replay uses
    #[arg(long, conflicts_with = "filter")]
    remove_unused: bool,
    /// Open the window on the failures, to accept (Enter) or reject (Backspace) each
    #[cfg(feature = "window")]
    #[arg(long, conflicts_with = "update")]
    pub(super) review: bool,
}

impl Snapshot {
    fn check(&self, globals: &Globals) -> Check {
        let mut check = Check::new().tolerance(self.tolerance).remove_unused(self.remove_unused);
        check.skin_folders = folders::assets();
        check = self.filter.iter().fold(check, Check::filter);
        check = self.baselines.iter().fold(check, Check::baselines);
        check = self.report.iter().fold(check, Check::report);
        check = globals.skin.iter().fold(check, Check::skin);
        check = globals.lang.iter().fold(check, Check::lang);
        check = globals.chosen_assets().into_iter().fold(check, Check::assets);
        #[cfg(feature = "window")]
        if self.review {
            return check.update(false);
        }
        if self.update { check.update(true) } else { check }
    }

    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        Ok(self.print(&self.findings(globals)?))
    }

    /// Runs the check, shows its mismatches in the window, and then prints the result.
    #[cfg(feature = "window")]
    pub(super) fn review(
        self,
        globals: &Globals,
        fullscreen: super::window::Fullscreen,
    ) -> Result<ExitCode> {
        let mut findings = self.findings(globals)?;
        if findings.mismatches().next().is_some() {
            super::window::review(globals, fullscreen, &mut findings, self.tolerance)
                .unwrap_or_else(text::report);
        }
        Ok(self.print(&findings))
    }

    fn findings(&self, globals: &Globals) -> Result<Findings> {
        globals.validate()?;
        clean_up_on_interrupt();
        let bar = ProgressBar::new(0);
        let findings =
            self.check(globals).replays(globals.catalogue, &self.paths, &|done, total| {
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            });
        bar.finish_and_clear();
        findings.errors().for_each(text::report);
        Ok(findings)
    }

    fn print(&self, findings: &Findings) -> ExitCode {
        // A closed pipe must not change the status.
        let mut out = io::stdout().lock();
        match self.json {
            true => findings
                .entries
                .iter()
                .try_for_each(|it| writeln!(out, "{}", json_line(&it.to_json()))),
            false => writeln!(out, "{findings}"),
        }
        .ok();
        if findings.failed() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
