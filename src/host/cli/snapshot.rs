//! `centicade snapshot`, which checks replays against their baseline images.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::args::Globals;
use crate::base::text::{self, json_line};
use crate::capture::snapshot::{Check, Findings};
use crate::host::os;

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
    /// Also write a page that shows the failures, with those of canvases in these folders
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Also print the sprites that no baseline shows
    #[arg(long)]
    coverage: bool,
    /// Remove the baselines that no replay uses
    #[arg(long, conflicts_with = "filter")]
    remove_unused: bool,
    /// Open the window on the failures, and on those of canvases, to accept (Enter) or reject (Backspace) each
    #[cfg(feature = "window")]
    #[arg(long, conflicts_with = "update")]
    pub(super) review: bool,
}

impl Snapshot {
    /// The check that the flags describe.
    fn check(&self, globals: &Globals) -> Check {
        let mut check = Check::new()
            .tolerance(self.tolerance)
            .remove_unused(self.remove_unused)
            .coverage(self.coverage);
        check.skin_folders = os::assets_folders();
        if let Some(text) = &self.filter {
            check = check.filter(text);
        }
        if let Some(folder) = &self.baselines {
            check = check.baselines(folder);
        }
        if let Some(path) = &self.report {
            check = check.report(path);
        }
        if let Some(skin) = &globals.skin {
            check = check.skin(skin);
        }
        if let Some(code) = &globals.lang {
            check = check.lang(code);
        }
        if let Some(folder) = globals.chosen_assets() {
            check = check.assets(folder);
        }
        #[cfg(feature = "window")]
        if self.review {
            check.is_reviewed = true;
            return check.update(false);
        }
        if self.update { check.update(true) } else { check }
    }

    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        globals.validate()?;
        os::clean_up_on_interrupt();
        let bar = ProgressBar::new(0);
        let show_progress = |done: usize, total: usize| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        };
        #[cfg_attr(not(feature = "window"), expect(unused_mut))]
        let mut findings =
            self.check(globals).replays(globals.catalogue, &self.paths, &show_progress);
        bar.finish_and_clear();
        for error in findings.errors() {
            text::report(error);
        }
        #[cfg(feature = "window")]
        if self.review
            && findings.mismatches().next().is_some()
            && let Err(error) = super::window::review(globals, &mut findings, self.tolerance)
        {
            text::report(error);
        }
        Ok(self.print(&findings))
    }

    /// Prints the findings, and gives the exit status for them.
    fn print(&self, findings: &Findings) -> ExitCode {
        // Errors in writing are ignored, because a closed pipe must not change the status.
        let mut out = io::stdout().lock();
        if self.json {
            for entry in &findings.entries {
                writeln!(out, "{}", json_line(&entry.to_json())).ok();
            }
            for sprite in findings.unshown_sprites.iter().flatten() {
                writeln!(out, "{}", json!({ "unshown_sprite": sprite })).ok();
            }
        } else {
            writeln!(out, "{findings}").ok();
        }
        if findings.failed() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
