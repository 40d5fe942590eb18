//! `centicade levels`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use crate::base::text;
use crate::games::breakout::levels::{self, Level};

/// Check level files in the LBreakout format
#[derive(Args)]
#[command(
    after_help = "Examples:\n  centicade levels MySet\n  centicade levels --json assets/levels/*"
)]
pub(super) struct Levels {
    /// The files to check
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object per level
    #[arg(long)]
    json: bool,
}

impl Levels {
    pub(super) fn run(self) -> Result<ExitCode> {
        let mut out = BufWriter::new(io::stdout().lock());
        let mut status = ExitCode::SUCCESS;
        for file in &self.files {
            match levels::read(file) {
                Ok(set) => {
                    set.warnings(file).iter().for_each(text::report);
                    if !set.flaws.is_empty() {
                        status = ExitCode::FAILURE;
                    }
                    if self.json {
                        list(&mut out, file, &set.levels)?;
                    } else {
                        let (name, count) = (text::printable(file.display()), set.levels.len());
                        writeln!(
                            out,
                            "{name}: {count} level{}",
                            if count == 1 { "" } else { "s" }
                        )?;
                    }
                }
                Err(error) => {
                    text::report(error);
                    status = ExitCode::FAILURE;
                }
            }
            out.flush()?;
        }
        Ok(status)
    }
}

fn list(out: &mut impl Write, file: &Path, levels: &[Level]) -> io::Result<()> {
    for (index, level) in levels.iter().enumerate() {
        let line = json!({
            "file": text::printable(file.display()),
            "level": index + 1,
            "title": level.title,
            "author": level.author,
            "bricks": level.bricks.iter().flatten().count(),
        });
        writeln!(out, "{}", text::json_line(&line))?;
    }
    Ok(())
}
