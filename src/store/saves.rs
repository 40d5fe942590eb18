//! The unfinished games in `saves/`. Each kind of game has a file of its own.

use std::fmt;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};
use std::task::{Poll, ready};

use jiff::civil::Date;

use super::StoreError;
use super::folder::Folder;
use crate::base::files::Metadata;
use crate::base::progress::Progress;
use crate::base::text;
use crate::engine::Mode;
use crate::engine::replay::{Fault, Replay, ReplayError, ReplayKind};
use crate::engine::seats::Seat;

pub(super) const FOLDER: &str = "saves";
/// The start of the first line of a ghost file, which holds the rival of a saved race. The rival's
/// seat and name end the line, and the replay follows.
const GHOST_LINE: &str = "# Ghost ";
const MAX_GHOST_LINE_BYTES: u64 = 4096;

/// Which of a mode's save files an unfinished game is kept in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slot {
    Ordinary,
    /// The daily game of this date, begun on that date.
    Daily(Date),
    /// The daily game of this date, begun on another date. It does not count for the streak.
    Practice(Date),
    /// A race against the rival with this [`Rival::id`].
    Race(u32),
    /// A save that was moved aside when another game took its slot. The number is a checksum of its
    /// replay's header.
    Earlier(u32),
}

/// The part of a save's name between the mode and `.replay`.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ordinary => Ok(()),
            Self::Daily(day) => write!(f, ".daily-{day}"),
            Self::Practice(day) => write!(f, ".practice-{day}"),
            Self::Race(id) => write!(f, ".race-{id:08x}"),
            Self::Earlier(id) => write!(f, ".earlier-{id:08x}"),
        }
    }
}

impl Slot {
    /// The slot of the save at `path`, if that is one of this mode's.
    pub(super) fn of_file(path: &Path, mode: &Mode) -> Option<Self> {
        Self::named(path.file_name()?.to_str()?.strip_prefix(mode.name)?.strip_suffix(".replay")?)
    }

    /// The slot that displays as `middle`, the part of a save's name after the mode.
    pub(crate) fn named(middle: &str) -> Option<Self> {
        let id = |digits| u32::from_str_radix(digits, 16).ok();
        let slot = match middle.split_once('-') {
            Some((".daily", day)) => Self::Daily(day.parse().ok()?),
            Some((".practice", day)) => Self::Practice(day.parse().ok()?),
            Some((".race", digits)) => Self::Race(id(digits)?),
            Some((".earlier", digits)) => Self::Earlier(id(digits)?),
            _ => Self::Ordinary,
        };
        (slot.to_string() == middle).then_some(slot)
    }

    /// The path of this save of a mode in a data folder.
    pub(super) fn path(self, folder: &Path, mode: &Mode) -> PathBuf {
        folder.join(FOLDER).join(format!("{}{self}.replay", mode.name))
    }
}

/// The path of the ghost file, which holds the rival's replay, for the race saved at `save`.
pub(super) fn ghost_path(save: &Path) -> PathBuf {
    save.with_extension("ghost")
}

/// The game that a race is run against.
#[derive(Clone)]
pub(crate) struct Rival {
    pub(crate) replay: Replay,
    /// The rival's name. An empty one is shown as the player's own best.
    pub(crate) name: String,
    /// In a multiplayer match, the player position whose points are compared between the two games.
    pub(crate) seat: Seat,
}

impl Rival {
    /// A checksum of the rival's replay and seat. The `name` field plays no part in it.
    pub(crate) fn id(&self) -> u32 {
        let mut checksum = flate2::CrcWriter::new(io::sink());
        self.replay.write(&mut checksum).expect("a sink takes any bytes");
        checksum.crc().sum().wrapping_add(self.seat.index() as u32)
    }

    /// The rival whose `replay` has been read from the ghost file at `path`.
    pub(super) fn of_file(folder: &Folder, path: &Path, replay: Replay) -> Self {
        let (seat, name) = read_ghost_line(folder, path).unwrap_or((Seat::FIRST, String::new()));
        Self { replay, name, seat }
    }

    /// Reads only the rival's name from a ghost's file. It is empty if the file has none.
    pub(super) fn read_name(folder: &Folder, path: &Path) -> String {
        read_ghost_line(folder, path).map(|(_, name)| name).unwrap_or_default()
    }

    pub(super) fn write(&self, folder: &Folder, path: &Path) -> Result<(), StoreError> {
        folder.replace(path, &mut |out| {
            writeln!(out, "{GHOST_LINE}{} {}", self.seat, text::printable(&self.name))?;
            self.replay.write(out)
        })?;
        Ok(())
    }
}

/// The seat and the name in the first line of a ghost's file.
fn read_ghost_line(folder: &Folder, path: &Path) -> Option<(Seat, String)> {
    let start = folder.files.open(path).ok()?.take(MAX_GHOST_LINE_BYTES);
    let line = text::decoded(start).lines().next()?.ok()?;
    let (seat, name) = line.strip_prefix(GHOST_LINE)?.split_once(' ')?;
    Some((seat.parse().ok()?, name.into()))
}

/// The reading of one save, which a job does in steps.
pub(super) struct SaveReading {
    path: PathBuf,
    mode: &'static Mode,
    /// The file's metadata when it was opened, with the function that reads it. `None` until then.
    opened: Option<(Option<Metadata>, ReadReplay)>,
}

type ReadReplay = Box<dyn FnMut(&Progress) -> Poll<Result<Replay, ReplayError>> + Send>;

impl SaveReading {
    pub(super) fn new(path: PathBuf, mode: &'static Mode) -> Self {
        Self { path, mode, opened: None }
    }

    /// Reads a part of the save, and after the last gives it, if there is one. A damaged one is
    /// renamed out of the way, and gives an error.
    pub(super) fn step(
        &mut self,
        folder: &Folder,
        progress: &Progress,
    ) -> Poll<Result<Option<Replay>, StoreError>> {
        let files = &*folder.files;
        let path = &self.path;
        if self.opened.is_none() && !files.exists(path) {
            return Poll::Ready(Ok(None));
        }
        let (metadata, read) = self.opened.get_or_insert_with(|| {
            let metadata = files.metadata(path).ok();
            (metadata, Box::new(Replay::reader(files, path, ReplayKind::Save, folder.catalogue)))
        });
        let replay = ready!(read(progress)).map_err(|error| match error.fault {
            Fault::Newer => StoreError::Newer { path: path.clone() },
            Fault::Unreadable => StoreError::unreadable(path, error.without_file()),
            Fault::Damaged => StoreError::set_aside(files, path, error.without_file()),
        })?;
        let saved_mode = replay.setup.mode.name;
        if saved_mode != self.mode.name {
            let cause = format!("it is a game of {saved_mode}");
            return Poll::Ready(Err(StoreError::set_aside(files, path, cause)));
        }
        folder.note_sound_save(path, *metadata);
        Poll::Ready(Ok(Some(replay)))
    }
}
