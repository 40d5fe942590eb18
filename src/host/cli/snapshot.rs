//! `centicade snapshot`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::Globals;
use crate::base::text;
use crate::capture::snapshot;
use crate::games::CATALOGUE;

/// Check the replays in a folder against their baseline images
#[derive(Args)]
#[command(
    after_help = "Examples:\n  centicade snapshot tests/frames\n  centicade snapshot tests/frames --assets my-skin --update"
)]
pub(super) struct Snapshot {
    /// The folder of NAME.replay files and their PNGs
    dir: PathBuf,
    /// Rewrite the baselines that differ, as UPDATE_SNAPSHOTS=1 does
    #[arg(long)]
    update: bool,
}

impl Snapshot {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        match snapshot::run(CATALOGUE, &self.dir, globals.chosen_assets(), self.update) {
            Ok(report) => {
                writeln!(io::stdout(), "{report}")?;
                Ok(ExitCode::SUCCESS)
            }
            Err(failure) => {
                failure.errors.iter().for_each(text::report);
                // A closed pipe must not turn a failure into a success.
                writeln!(io::stdout(), "{}", failure.findings()).ok();
                Ok(ExitCode::FAILURE)
            }
        }
    }
}
