//! `centicade scores`, which prints the records.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Args;
use serde_json::json;

use crate::base::language::{Label, Language};
use crate::base::text::{self, json_line, printable};
use crate::capture::disk::Disk;
use crate::engine::look::Clock;
use crate::host::os;
use crate::store::{self, Record, Table};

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
        records.tables.sort_by_key(heading);
        let mut out = io::stdout().lock();
        for table in &records.tables {
            if !self.json {
                writeln!(out, "{}", printable(heading(table)))?;
            }
            for (rank, record) in (1..).zip(&table.best) {
                let replay = store::replay_path(&folder, record).display().to_string();
                let line = if self.json {
                    as_json(table, rank, record, &replay)
                } else {
                    as_text(rank, record, &replay)
                };
                writeln!(out, "{line}")?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The line above a table of records: its mode, its options and its level set.
fn heading(Table { category, .. }: &Table) -> String {
    let mut heading = category.mode.clone();
    for (key, value) in &category.options {
        heading += &format!(" {key}={value}");
    }
    if let Some(levels) = &category.levels {
        heading += &format!(" levels={}", levels.name);
    }
    heading
}

fn as_json(Table { category, .. }: &Table, rank: u32, record: &Record, replay: &str) -> String {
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

fn as_text(rank: u32, record: &Record, replay: &str) -> String {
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
