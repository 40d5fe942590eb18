//! `centicade scores`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Args;
use serde_json::json;

use super::data_folder;
use crate::base::language::{Label, Language};
use crate::base::text::{self, json_line, printable};
use crate::capture::disk::Disk;
use crate::engine::look::Clock;
use crate::store::{self, Table};

/// Print the records
#[derive(Args)]
pub(super) struct Scores {
    /// Print one JSON object per record
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub(super) fn run(self) -> Result<ExitCode> {
        let folder = data_folder()?;
        let mut records = store::read_records(&Disk, &folder)
            .map_err(|error| anyhow!(error.to_text(&Language::default())))?;
        if records.tables.is_empty() && !self.json {
            text::report("there are no records yet; finish a game to set one");
        }
        records.tables.sort_by_key(heading);
        let mut out = io::stdout().lock();
        for table @ Table { category, best, .. } in &records.tables {
            if !self.json {
                writeln!(out, "{}", printable(heading(table)))?;
            }
            for (rank, record) in (1..).zip(best) {
                let replay = store::replay_path(&folder, record).display().to_string();
                if self.json {
                    let line = json!({
                        "mode": category.mode,
                        "options": category.options,
                        "levels": category.levels.as_ref().map(|levels| &levels.name),
                        "rank": rank,
                        "score": record.score,
                        "seconds": record.time.map(|ticks| ticks as f64 / 100.0),
                        "date": record.date,
                        "replay": replay,
                        "name": record.name,
                    });
                    writeln!(out, "{}", json_line(&line))?;
                } else {
                    let time = record
                        .time
                        .map(|ticks| format!("  {}", Clock::Hundredths(ticks)))
                        .unwrap_or_default();
                    writeln!(
                        out,
                        "{rank:>4}. {:>8}{time}  {}  {}{}",
                        record.score,
                        record.day(&jiff::tz::TimeZone::system()),
                        printable(replay),
                        record
                            .name
                            .as_ref()
                            .map(|name| format!("  {}", printable(name)))
                            .unwrap_or_default()
                    )?;
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn heading(Table { category, .. }: &Table) -> String {
    let options = category.options.iter().map(|(key, value)| format!(" {key}={value}"));
    let levels = category.levels.iter().map(|levels| format!(" levels={}", levels.name));
    category.mode.clone() + &String::from_iter(options.chain(levels))
}
