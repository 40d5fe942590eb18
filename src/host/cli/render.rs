//! `centicade render`, which draws a game with no window.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;

use super::args::{Globals, ModeOrReplay, Photo, parse_tick};
use super::wrong_call;
use crate::base::files::{FileKind, Files, cannot_write};
use crate::base::size::FrameSize;
use crate::capture::camera::Camera;
use crate::capture::clip::Clip;
use crate::capture::disk::{Disk, Inputs, Output};
use crate::engine::playthrough::Playthrough;
use crate::graphics::skin::Wanted;
use crate::host::os::clean_up_on_interrupt;

/// The length of the longest clip: ten minutes.
const MAX_CLIP_TICKS: u64 = 60_000;

/// Draw one frame as a PNG, or a clip as a GIF
#[derive(Args)]
#[command(after_help = "Examples:\n  centicade render my.replay --out end.png\n  \
    centicade render breakout --autoplay --from 500 --to 1000 --size 640x480 --out clip.gif")]
pub(super) struct Render {
    #[command(flatten)]
    game: ModeOrReplay,
    #[command(flatten)]
    photo: Photo,
    /// The file to write, ending in .png or .gif
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The size in pixels [default: the mode's own]
    #[arg(long, value_name = "WxH")]
    size: Option<FrameSize>,
    /// Draw the score in a corner, as the window does for a game that shows none itself
    #[arg(long)]
    score: bool,
    /// The tick of a PNG [default: a replay's end, or 0]
    #[arg(long, value_name = "N", value_parser = parse_tick, conflicts_with_all = ["from", "to", "every"])]
    tick: Option<u64>,
    /// The first tick of a GIF [default: 0]
    #[arg(long, value_name = "A", value_parser = parse_tick)]
    from: Option<u64>,
    /// The tick at which a GIF ends [default: a replay's end]
    #[arg(long, value_name = "B", value_parser = parse_tick)]
    to: Option<u64>,
    /// Ticks per frame of a GIF; viewers slow down anything under 2 [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(2..=1000))]
    every: Option<u64>,
}

impl Render {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        let (mut game, end) = self.game.open(globals.catalogue)?;
        let mode = game.setup().mode;
        let (width, height) =
            self.size.map_or(mode.size, |FrameSize(width, height)| (width, height));
        let clip_ticks = self.clip_ticks(end)?;

        let sources = self.photo.added_to(globals.sources()?, mode)?;
        let (scanner, skin, language) = globals.load(sources, Wanted::Frames(mode.name))?;
        let inputs = Inputs::of(scanner.input_paths().chain(self.game.input_paths()));
        let kind = if clip_ticks.is_some() { FileKind::Gif } else { FileKind::Png };
        clean_up_on_interrupt();
        let output = Output::new(&self.out, kind, &inputs)?.probed()?;

        let mut camera = Camera::new(skin, language);
        if self.score {
            camera = camera.with_score_overlay();
        }
        if let Some(clip_ticks) = clip_ticks {
            let clip = self.draw_clip(&mut game, &mut camera, clip_ticks, (width, height));
            let mut clip = clip.map_err(|error| cannot_write(&Disk, &self.out, error))?;
            output.write(|out: &mut dyn Write| {
                io::copy(&mut clip, out)?;
                Ok(())
            })?;
        } else {
            game.advance_to(self.tick.or(end).unwrap_or(0));
            output.write_bytes(&camera.frame_sized(&game, width, height).to_png())?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// The ticks that a GIF shows, or `None` for a PNG. It refuses flags that do not suit the format.
    fn clip_ticks(&self, replay_end: Option<u64>) -> Result<Option<Range<u64>>> {
        let extension = self.out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let has_clip_flags = self.from.is_some() || self.to.is_some() || self.every.is_some();
        match extension.as_str() {
            "png" if has_clip_flags => {
                Err(wrong_call("a PNG is one frame; use --tick N, or write a .gif"))
            }
            "png" => Ok(None),
            "gif" if self.tick.is_some() => {
                Err(wrong_call("a GIF is a clip; use --from A --to B, or write a .png"))
            }
            "gif" => checked_clip(self.from.unwrap_or(0), self.to.or(replay_end)).map(Some),
            _ => Err(wrong_call(format!(
                "cannot tell the format of {}; end its name in .png or .gif",
                self.out.display()
            ))),
        }
    }

    /// Draws a GIF into an anonymous temporary file, which vanishes however the program ends, and
    /// returns that file rewound.
    fn draw_clip(
        &self,
        game: &mut Playthrough,
        camera: &mut Camera,
        Range { start: from, end: to }: Range<u64>,
        (width, height): (u32, u32),
    ) -> Result<File> {
        let folder = Disk.real_path(&self.out).with_file_name("");
        let file = tempfile::tempfile_in(folder)?;
        let mut clip = Clip::new(BufWriter::new(file), (width, height))?;
        let every = self.every.unwrap_or(2);
        let progress = ProgressBar::new(to - from);
        game.advance_to(from);
        while game.tick() < to {
            // The last frame takes what is left over, so that none is shorter than the rest.
            let left = to - game.tick();
            let ticks = if left < 2 * every { left } else { every };
            clip.add(camera.frame_sized(game, width, height), ticks as u16)?;
            game.advance_to(game.tick() + ticks);
            progress.inc(ticks);
        }
        progress.finish_and_clear();
        let mut file = clip.finish()?.into_inner()?;
        file.rewind()?;
        Ok(file)
    }
}

/// The range of ticks from `from` to `to`. It fails if `to` is missing, or the range is empty or
/// too long for a clip.
fn checked_clip(from: u64, to: Option<u64>) -> Result<Range<u64>> {
    let Some(to) = to else { return Err(wrong_call("a mode has no end of its own; add --to B")) };
    if from >= to {
        return Err(wrong_call(format!(
            "a clip from tick {from} must end later than that, not at {to}"
        )));
    }
    let length = to - from;
    if length > MAX_CLIP_TICKS {
        return Err(wrong_call(format!(
            "a clip of {length} ticks is past the limit of {MAX_CLIP_TICKS}; narrow --from and --to"
        )));
    }
    Ok(from..to)
}
