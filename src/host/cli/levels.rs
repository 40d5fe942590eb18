//! `centicade levels`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use crate::base::files::Files;
use crate::base::text;
use crate::capture::disk::Disk;
use crate::engine::{Catalogue, LevelFile, LevelFormat};

/// Check level files in the formats of LBreakout and, for .gnl files and folders, of Nibbles
#[derive(Args)]
#[command(
    after_help = "Examples:\n  centicade levels MySet\n  centicade levels maze.gnl\n  centicade levels --json assets/levels/*"
)]
pub(super) struct Levels {
    /// The files and folders to check
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object per level
    #[arg(long)]
    json: bool,
}

impl Levels {
    pub(super) fn run(self, catalogue: Catalogue) -> Result<ExitCode> {
        let mut out = BufWriter::new(io::stdout().lock());
        let mut status = ExitCode::SUCCESS;
        for path in &self.files {
            let (format, file) = match load(path, catalogue) {
                Ok(loaded) => loaded,
                Err(error) => {
                    text::report(error);
                    status = ExitCode::FAILURE;
                    continue;
                }
            };
            for warning in &file.warnings {
                text::report(warning);
            }
            if file.is_flawed {
                status = ExitCode::FAILURE;
            }
            if self.json {
                write_json(&mut out, format, &file)?;
            } else {
                let count = file.levels.len();
                let noun = if count == 1 { "level" } else { "levels" };
                writeln!(out, "{}: {count} {noun}", text::printable(path.display()))?;
            }
            out.flush()?;
        }
        Ok(status)
    }
}

/// Loads a file or a folder in the first of the catalogue's formats that takes it.
fn load(
    path: &Path,
    catalogue: Catalogue,
) -> Result<(&'static dyn LevelFormat, LevelFile), String> {
    let is_folder = Disk.is_folder(path);
    let mut formats = catalogue.modes.iter().filter_map(|mode| mode.levels);
    let format = formats
        .find(|format| if is_folder { format.folder_is_set() } else { format.claims(path) })
        .ok_or_else(|| format!("{}: no game has such levels", path.display()))?;
    Ok((format, format.load(&Disk, path)?))
}

/// Writes one line of JSON for each level.
fn write_json(out: &mut impl Write, format: &dyn LevelFormat, file: &LevelFile) -> io::Result<()> {
    for (number, (path, level)) in (1..).zip(&file.levels) {
        let mut line = json!({
            "file": text::printable(path.display()),
            "level": number,
            "title": level.title,
            "author": level.author,
        });
        for &(name, value) in &level.measures {
            line[name] = value.into();
        }
        line["game"] = format.game().into();
        writeln!(out, "{}", text::json_line(&line))?;
    }
    Ok(())
}
