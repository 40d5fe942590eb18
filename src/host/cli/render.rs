//! `centicade render`

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;

use super::interrupt::clean_up_on_interrupt;
use super::source::{Source, tick};
use super::{Globals, Photo, wrong_call};
use crate::base::files::{FileKind, Files, cannot_write};
use crate::base::size::FrameSize;
use crate::capture::camera::Camera;
use crate::capture::clip::Clip;
use crate::capture::disk::{Disk, Inputs, Output};
use crate::engine::playthrough::Playthrough;
use crate::graphics::skin::Wanted;

/// Ten minutes, in ticks.
const MAX_CLIP: u64 = 60_000;

/// Draw one frame as a PNG, or a clip as a GIF
#[derive(Args)]
#[command(after_help = "Examples:\n  centicade render my.replay --out end.png\n  \
    centicade render breakout --autoplay --from 500 --to 1000 --size 640x480 --out clip.gif")]
pub(super) struct Render {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    photo: Photo,
    /// The file to write, ending in .png or .gif
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The size in pixels [default: the mode's own]
    #[arg(long, value_name = "WxH")]
    size: Option<FrameSize>,
    /// The tick of a PNG [default: a replay's end, or 0]
    #[arg(long, value_name = "N", value_parser = tick, conflicts_with_all = ["from", "to", "every"])]
    tick: Option<u64>,
    /// The first tick of a GIF [default: 0]
    #[arg(long, value_name = "A", value_parser = tick)]
    from: Option<u64>,
    /// The tick at which a GIF ends [default: a replay's end]
    #[arg(long, value_name = "B", value_parser = tick)]
    to: Option<u64>,
    /// Ticks per frame of a GIF; viewers slow down anything under 2 [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..=1000))]
    every: Option<u64>,
}

impl Render {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        let (mut game, end) = self.source.open(globals.catalogue)?;
        let mode = game.setup().mode;
        let FrameSize(width, height) = self.size.unwrap_or(FrameSize(mode.size.0, mode.size.1));
        let span = self.clip_span(end)?;

        let sources = self.photo.added_to(globals.sources()?, mode)?;
        let (scanner, skin, language) = globals.load(sources, Wanted::Frames(mode.name))?;
        let inputs = Inputs::of(scanner.input_paths().chain(self.source.input_paths()));
        let kind = if span.is_some() { FileKind::Gif } else { FileKind::Png };
        clean_up_on_interrupt();
        let output = Output::new(&self.out, kind, &inputs)?.probed()?;

        let mut camera = Camera::new(skin, language);
        if let Some(span) = span {
            let clip = self.draw_clip(&mut game, &mut camera, span, (width, height));
            let mut clip = clip.map_err(|error| cannot_write(&Disk, &self.out, error))?;
            output.write(|out: &mut dyn Write| io::copy(&mut clip, out).map(drop))?;
        } else {
            game.advance_to(self.tick.or(end).unwrap_or(0));
            output.write_bytes(&camera.frame_sized(&game, width, height).to_png())?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// The first and last tick of a GIF, or `None` for a PNG.
    fn clip_span(&self, end: Option<u64>) -> Result<Option<(u64, u64)>> {
        let extension = self.out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let reason = match (extension.as_str(), self.from.unwrap_or(0), self.to.or(end)) {
            ("png", ..) if self.from.or(self.to).or(self.every).is_none() => return Ok(None),
            ("png", ..) => "a PNG is one frame; use --tick N, or write a .gif".into(),
            ("gif", ..) if self.tick.is_some() => {
                "a GIF is a clip; use --from A --to B, or write a .png".into()
            }
            ("gif", _, None) => "a mode has no end of its own; add --to B".into(),
            ("gif", from, Some(to)) if from >= to => {
                format!("a clip from tick {from} must end later than that, not at {to}")
            }
            ("gif", from, Some(to)) if to - from > MAX_CLIP => {
                format!(
                    "a clip of {} ticks is past the limit of {MAX_CLIP}; narrow --from and --to",
                    to - from
                )
            }
            ("gif", from, Some(to)) => return Ok(Some((from, to))),
            _ => format!(
                "cannot tell the format of {}; end its name in .png or .gif",
                self.out.display()
            ),
        };
        Err(wrong_call(reason))
    }

    /// Draws a GIF into a file with no name, which leaves nothing behind however the program ends.
    fn draw_clip(
        &self,
        game: &mut Playthrough,
        camera: &mut Camera,
        (from, to): (u64, u64),
        size: (u32, u32),
    ) -> Result<File> {
        let folder = Disk.real_path(&self.out).with_file_name("");
        let mut clip = Clip::new(BufWriter::new(tempfile::tempfile_in(folder)?), size)?;
        let (every, progress) = (self.every.unwrap_or(2), ProgressBar::new(to - from));
        game.advance_to(from);
        while game.tick() < to {
            // The last frame takes what is left over, so that none is shorter than the rest.
            let left = to - game.tick();
            let ticks = if left < 2 * every { left } else { every };
            clip.add(camera.frame_sized(game, size.0, size.1), ticks as u16)?;
            game.advance_to(game.tick() + ticks);
            progress.inc(ticks);
        }
        progress.finish_and_clear();
        let mut file = clip.finish()?.into_inner()?;
        file.rewind()?;
        Ok(file)
    }
}
