//! `centicade trace`

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::source::{Source, tick};
use super::wrong_call;
use crate::engine::{Catalogue, Status};

/// Print a game's state as one JSON object per tick
#[derive(Args)]
#[command(
    after_help = "Examples:\n  centicade trace my.replay\n  centicade trace snake --autoplay --tick 5000"
)]
pub(super) struct Trace {
    #[command(flatten)]
    source: Source,
    /// Stop at this tick, if the game and the replay last so long
    #[arg(long, value_name = "N", value_parser = tick)]
    to: Option<u64>,
    /// Print only the last line of `--to N`
    #[arg(long, value_name = "N", value_parser = tick, conflicts_with = "to")]
    tick: Option<u64>,
}

impl Trace {
    pub(super) fn run(self, catalogue: Catalogue) -> Result<ExitCode> {
        let (mut game, end) = self.source.open(catalogue)?;
        let last = [end, self.to, self.tick].into_iter().flatten().min();
        let last =
            last.ok_or_else(|| wrong_call("a mode has no end of its own; add --to N or --tick N"))?;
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
