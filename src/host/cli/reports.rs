//! The commands that only print, and so load no skin: `trace`, `scores`, `levels` and `solve`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use indicatif::{HumanCount, ProgressBar};
use serde_json::json;

use super::args::{ModeOrReplay, parse_tick};
use super::wrong_call;
use crate::base::files::Files;
use crate::base::language::{Label, Language};
use crate::base::text::{self, json_line, printable};
use crate::capture::disk::Disk;
use crate::engine::input::Direction;
use crate::engine::look::Clock;
use crate::engine::{Catalogue, LevelFile, LevelFormat, Status};
use crate::games::fifteen::solver::{self, Progress, Solution};
use crate::games::fifteen::{Board, boards};
use crate::host::os;
use crate::store::{self, Record, Table};

/// The most that `solve` reads from standard input.
const MAX_INPUT_MEGABYTES: u64 = 16;

/// Print a game's state as one JSON object per tick
#[derive(Args)]
#[command(
    after_help = "Examples:\n  centicade trace my.replay\n  centicade trace snake --autoplay --tick 5000"
)]
pub(super) struct Trace {
    #[command(flatten)]
    game: ModeOrReplay,
    /// Stop at this tick, if the game and the replay last so long
    #[arg(long, value_name = "N", value_parser = parse_tick)]
    to: Option<u64>,
    /// Print only the state at this tick, or at the end if that comes first
    #[arg(long, value_name = "N", value_parser = parse_tick, conflicts_with = "to")]
    tick: Option<u64>,
}

impl Trace {
    pub(super) fn run(self, catalogue: Catalogue) -> Result<ExitCode> {
        let (mut game, end) = self.game.open(catalogue)?;
        let Some(last) = [end, self.to, self.tick].into_iter().flatten().min() else {
            return Err(wrong_call("a mode has no end of its own; add --to N or --tick N"));
        };
        let mut out = BufWriter::new(io::stdout().lock());
        while game.tick() < last && game.status() == Status::Playing {
            if self.tick.is_none() {
                writeln!(out, "{}", game.trace())?;
            }
            game.advance_to(game.tick() + 1);
        }
        writeln!(out, "{}", game.trace())?;
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Print the records
#[derive(Args)]
pub(super) struct Scores {
    /// Print one JSON object per record
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub(super) fn run(self) -> Result<ExitCode> {
        let folder = os::data_folder()?;
        let mut records = store::read_records(&Disk, &folder)
            .map_err(|error| anyhow!(error.to_text(&Language::default())))?;
        if records.tables.is_empty() && !self.json {
            text::report("there are no records yet; finish a game to set one");
        }
        records.tables.sort_by_key(table_heading);
        let mut out = io::stdout().lock();
        for table in &records.tables {
            if !self.json {
                writeln!(out, "{}", printable(table_heading(table)))?;
            }
            for (rank, record) in (1..).zip(table.leading()) {
                let replay = store::replay_path(&folder, record).display().to_string();
                let line = if self.json {
                    record_json(table, rank, record, &replay)
                } else {
                    record_text(rank, record, &replay)
                };
                writeln!(out, "{line}")?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The line above a table of records: its mode, its options and its level set.
fn table_heading(Table { category, .. }: &Table) -> String {
    let mut heading = category.mode.clone();
    for (key, value) in &category.options {
        heading += &format!(" {key}={value}");
    }
    if let Some(levels) = &category.levels {
        heading += &format!(" levels={}", levels.name);
    }
    heading
}

fn record_json(Table { category, .. }: &Table, rank: u32, record: &Record, replay: &str) -> String {
    json_line(&json!({
        "mode": category.mode,
        "options": category.options,
        "levels": category.levels.as_ref().map(|levels| &levels.name),
        "rank": rank,
        "score": record.score,
        "seconds": record.time.map(|ticks| ticks as f64 / 100.0),
        "date": record.date,
        "replay": replay,
        "name": record.name,
    }))
}

fn record_text(rank: u32, record: &Record, replay: &str) -> String {
    let mut columns = vec![format!("{rank:>4}. {:>8}", record.score)];
    if let Some(ticks) = record.time {
        columns.push(Clock::Hundredths(ticks).to_string());
    }
    columns.push(record.day(&jiff::tz::TimeZone::system()).to_string());
    columns.push(printable(replay));
    if let Some(name) = &record.name {
        columns.push(printable(name));
    }
    columns.join("  ")
}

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
            let (format, file) = match load_levels(path, catalogue) {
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
                write_levels_json(&mut out, format, &file)?;
            } else {
                let count = file.levels.len();
                let noun = if count == 1 { "level" } else { "levels" };
                writeln!(out, "{}: {count} {noun}", printable(path.display()))?;
            }
            out.flush()?;
        }
        Ok(status)
    }
}

/// Loads a level file or folder, in the level format of the first mode that recognises it.
fn load_levels(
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
fn write_levels_json(
    out: &mut impl Write,
    format: &dyn LevelFormat,
    file: &LevelFile,
) -> io::Result<()> {
    for (number, (path, level)) in (1..).zip(&file.levels) {
        let mut line = json!({
            "file": printable(path.display()),
            "level": number,
            "title": level.title,
            "author": level.author,
        });
        for &(name, value) in &level.measures {
            line[name] = value.into();
        }
        line["game"] = format.game().into();
        writeln!(out, "{}", json_line(&line))?;
    }
    Ok(())
}

/// Solve sliding puzzles, in the fewest moves up to 4×4
///
/// Prints for each board the number of moves, a space, and the moves as the letters U, D, L and R,
/// each the direction in which one tile slides. Sides run from 2 to 10.
#[derive(Args)]
#[command(after_help = "Examples:\n  centicade solve \"1 2 3/4 5 6/0 7 8\"\n  \
    centicade solve --stats < boards.txt")]
pub(super) struct Solve {
    /// The tiles row by row, 0 for the gap, with / between rows unless it is square
    /// [default: each board on standard input]
    board: Vec<String>,
    /// Report on standard error how many positions each search generated
    #[arg(long)]
    stats: bool,
}

impl Solve {
    pub(super) fn run(self) -> Result<ExitCode> {
        let reads_stdin = self.board.is_empty();
        let input = if reads_stdin { read_input()? } else { self.board.join(" ") };
        let mut status = ExitCode::SUCCESS;
        let mut has_boards = false;
        for (place, board) in boards(&input) {
            let place = if reads_stdin { format!("{place}: ") } else { String::new() };
            has_boards = true;
            match board {
                Ok(board) => self.answer(&board, &place)?,
                Err(cause) => {
                    text::report(format_args!("{place}{cause}; use {}", Board::NOTATION));
                    status = ExitCode::FAILURE;
                }
            }
        }
        if !has_boards && reads_stdin {
            text::report("standard input is empty, so there is nothing to solve");
        } else if !has_boards {
            let input = text::excerpt(&input);
            bail!("cannot solve {input:?}: it has no tiles; use {}", Board::NOTATION);
        }
        Ok(status)
    }

    /// Solves a board and prints the solution. Messages start with `place`, which is like
    /// `line 3: ` for a board from standard input, and otherwise empty.
    fn answer(&self, board: &Board, place: &str) -> Result<()> {
        let Solution { moves, is_shortest, nodes } = solve_with_progress(board, place);
        let letters: String = moves.iter().copied().map(letter).collect();
        writeln!(io::stdout(), "{} {letters}", moves.len())?;
        if !is_shortest {
            text::report(format_args!(
                "{place}this solution may not be the shortest; that is promised only up to 4x4"
            ));
        }
        if self.stats {
            text::report(format_args!("{place}{nodes} nodes"));
        }
        Ok(())
    }
}

fn read_input() -> Result<String> {
    if io::stdin().is_terminal() {
        return Err(wrong_call(format!("give a board, or pipe some in; use {}", Board::NOTATION)));
    }
    text::read_from(io::stdin(), MAX_INPUT_MEGABYTES).context("cannot read standard input")
}

/// Solves a board. On a terminal it shows a spinner, once the search has proved long.
fn solve_with_progress(board: &Board, place: &str) -> Solution {
    let mut spinner = None;
    let solution = solver::solve(board, &mut |Progress { moves, nodes }| {
        let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
        let nodes = HumanCount(nodes);
        spinner.set_message(format!("{place}at least {moves} moves; {nodes} positions tried"));
        spinner.tick();
    });
    if let Some(spinner) = spinner {
        spinner.finish_and_clear();
    }
    solution
}

fn letter(direction: Direction) -> char {
    match direction {
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::Up => 'U',
        Direction::Down => 'D',
    }
}
