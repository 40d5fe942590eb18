//! `centicade levels`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use crate::base::text;
use crate::games::level_sets::is_for_snake;
use crate::games::{breakout, snake};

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
    pub(super) fn run(self) -> Result<ExitCode> {
        let mut out = BufWriter::new(io::stdout().lock());
        let mut status = ExitCode::SUCCESS;
        for file in &self.files {
            let read = if file.is_dir() || is_for_snake(file) { read_snake } else { read_breakout };
            match read(file) {
                Ok(Checked { levels, warnings, is_flawed }) => {
                    warnings.iter().for_each(text::report);
                    if is_flawed {
                        status = ExitCode::FAILURE;
                    }
                    let name = text::printable(file.display());
                    match levels.len() {
                        _ if self.json => levels
                            .into_iter()
                            .try_for_each(|it| writeln!(out, "{}", text::json_line(&it))),
                        1 => writeln!(out, "{name}: 1 level"),
                        count => writeln!(out, "{name}: {count} levels"),
                    }?;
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

/// A set that can be played.
struct Checked {
    /// Each as it is printed.
    levels: Box<dyn ExactSizeIterator<Item = Value>>,
    warnings: Vec<String>,
    is_flawed: bool,
}

fn read_breakout(file: &Path) -> Result<Checked, String> {
    let (set, name) = (breakout::levels::read(file)?, text::printable(file.display()));
    let (warnings, is_flawed) = (set.warnings(file), !set.flaws.is_empty());
    let levels = set.levels.into_iter().enumerate().map(move |(index, level)| {
        json!({
            "file": name,
            "level": index + 1,
            "title": level.title,
            "author": level.author,
            "bricks": level.bricks.iter().flatten().count(),
            "game": "breakout",
        })
    });
    Ok(Checked { levels: Box::new(levels), warnings, is_flawed })
}

fn read_snake(path: &Path) -> Result<Checked, String> {
    let set = snake::arena::levels::read(path)?;
    let levels = set.levels.into_iter().enumerate().map(|(index, (file, level))| {
        let [width, height, walls, starts] = level.measures();
        json!({
            "file": text::printable(file.display()),
            "level": index + 1,
            "title": level.title,
            "author": level.author,
            "width": width,
            "height": height,
            "walls": walls,
            "starts": starts,
            "game": "snake",
        })
    });
    Ok(Checked { levels: Box::new(levels), is_flawed: !set.flaws.is_empty(), warnings: set.flaws })
}
