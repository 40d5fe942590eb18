//! The unfinished games in `saves/`. Each kind of game has a file of its own.

use std::cmp::Reverse;
use std::fmt;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::civil::Date;

use super::folder::Folder;
use super::writer::Write;
use super::{Store, StoreError};
use crate::base::progress::Progress;
use crate::base::text;
use crate::engine::Mode;
use crate::engine::replay::{Fault, Kind, Replay};
use crate::engine::seats::Seat;

const FOLDER: &str = "saves";
/// The start of a ghost's file. The ghost's seat and name follow, and then its replay.
const GHOST_LINE: &str = "# Ghost ";
const MAX_GHOST_LINE: u64 = 4096;

/// Which of a mode's unfinished games a save holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slot {
    Ordinary,
    /// A day's game that was begun on that day.
    Daily(Date),
    /// A day's game that was begun on another day, and so lengthens no streak.
    Practice(Date),
    /// A race against the rival with this [`Rival::id`].
    Race(u32),
    /// A game whose file another game took without asking the player.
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
    fn of_file(path: &Path, mode: &Mode) -> Option<Self> {
        let middle =
            path.file_name()?.to_str()?.strip_prefix(mode.name)?.strip_suffix(".replay")?;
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

    /// Where this save of a mode is in a data folder.
    pub(super) fn path(self, folder: &Path, mode: &Mode) -> PathBuf {
        folder.join(FOLDER).join(format!("{}{self}.replay", mode.name))
    }
}

/// Where the ghost of the race that is saved at `save` is.
pub(super) fn ghost_path(save: &Path) -> PathBuf {
    save.with_extension("ghost")
}

/// The game that a race is run against.
#[derive(Clone)]
pub(crate) struct Rival {
    pub(crate) replay: Replay,
    /// Empty for the player's own best.
    pub(crate) name: String,
    /// In a match, the seat whose points count, in the rival's game and in the player's.
    pub(crate) seat: Seat,
}

impl Rival {
    /// A checksum that tells this rival from others, whatever its name.
    pub(crate) fn id(&self) -> u32 {
        let mut checksum = flate2::CrcWriter::new(io::sink());
        self.replay.write(&mut checksum).expect("a sink takes any bytes");
        checksum.crc().sum().wrapping_add(self.seat.index() as u32)
    }
}

impl Store {
    pub(crate) fn has_save(&self, mode: &Mode, slot: Slot) -> bool {
        let path = slot.path(self.folder(), mode);
        self.unwritten.get(&path).map_or_else(|| path.is_file(), Option::is_some)
    }

    /// A mode's saves: the ordinary one, and then the others, the one played last first.
    pub(crate) fn saves(&self, mode: &Mode) -> Vec<Slot> {
        let on_disk = self.folder().join(FOLDER).read_dir().into_iter().flatten().flatten();
        let paths = on_disk.map(|entry| entry.path()).chain(self.unwritten.keys().cloned());
        let mut slots = Vec::new();
        for slot in paths.filter_map(|path| Slot::of_file(&path, mode)) {
            if !slots.contains(&slot) && self.has_save(mode, slot) {
                slots.push(slot);
            }
        }
        slots.sort_by_cached_key(|&slot| {
            (slot != Slot::Ordinary, Reverse(self.saved_at(mode, slot)))
        });
        slots
    }

    /// When a save was last written. One that is not on disk yet counts as written now.
    pub(crate) fn saved_at(&self, mode: &Mode, slot: Slot) -> SystemTime {
        let modified = slot.path(self.folder(), mode).metadata().and_then(|file| file.modified());
        modified.unwrap_or_else(|_| SystemTime::now())
    }

    /// The way to an unfinished game, for another thread to take.
    pub(crate) fn save_reader(
        &self,
        mode: &'static Mode,
        slot: Slot,
    ) -> impl FnOnce(&Progress) -> Option<Replay> + Send + use<> {
        let folder = self.folder.clone();
        let path = slot.path(self.folder(), mode);
        let unwritten = self.unwritten.get(&path).cloned();
        move |progress| {
            let read = || read_save(&folder, &path, mode, progress);
            unwritten.map_or_else(read, Ok).map_err(|error| folder.tell(error)).ok()?
        }
    }

    /// Keeps the rival of a race. It is on disk before the race's save is.
    pub(crate) fn save_rival(&mut self, slot: Slot, rival: Rival) {
        let save = slot.path(self.folder(), rival.replay.setup.mode);
        let path = ghost_path(&save);
        self.unwritten_rivals.insert(path.clone(), rival.clone());
        self.writer.add(Write::step(save, move |folder: &Folder| {
            let contents = |out: &mut dyn io::Write| {
                writeln!(out, "{GHOST_LINE}{} {}", rival.seat, text::printable(&rival.name))?;
                rival.replay.write(out)
            };
            folder.replace(&path, contents).map(drop)
        }));
    }

    /// The name of the rival in a saved race; empty for the player's own best.
    pub(crate) fn rival_name(&self, mode: &Mode, slot: Slot) -> String {
        let path = ghost_path(&slot.path(self.folder(), mode));
        match self.unwritten_rivals.get(&path) {
            Some(rival) => rival.name.clone(),
            None => read_ghost_line(&path).map(|(_, name)| name).unwrap_or_default(),
        }
    }

    /// The way to the rival of a saved race, for another thread to take.
    pub(crate) fn rival_reader(
        &self,
        mode: &'static Mode,
        slot: Slot,
    ) -> impl FnOnce(&Progress) -> Option<Rival> + Send + use<> {
        let folder = self.folder.clone();
        let path = ghost_path(&slot.path(self.folder(), mode));
        let unwritten = self.unwritten_rivals.get(&path).cloned();
        move |progress| {
            unwritten.or_else(|| {
                let read = read_save(&folder, &path, mode, progress);
                let replay = read.map_err(|error| folder.tell(error)).ok()??;
                let (seat, name) = read_ghost_line(&path).unwrap_or((Seat::FIRST, String::new()));
                Some(Rival { replay, name, seat })
            })
        }
    }
}

/// The seat and the name in the first line of a ghost's file.
fn read_ghost_line(path: &Path) -> Option<(Seat, String)> {
    let file = std::fs::File::open(path).ok()?;
    let line = text::decoded(file.take(MAX_GHOST_LINE)).lines().next()?.ok()?;
    let (seat, name) = line.strip_prefix(GHOST_LINE)?.split_once(' ')?;
    Some((seat.parse().ok()?, name.into()))
}

/// Reads a save, if there is one. A damaged one is set aside.
pub(super) fn read_save(
    folder: &Folder,
    path: &Path,
    mode: &Mode,
    progress: &Progress,
) -> Result<Option<Replay>, StoreError> {
    if !path.exists() {
        return Ok(None);
    }
    let replay = Replay::read(path, Kind::Save, folder.catalogue, progress).map_err(|error| {
        let (path, error) = (path.to_path_buf(), error.without_file());
        match error.fault {
            Fault::Newer => StoreError::Newer { path },
            Fault::Unreadable => StoreError::Unreadable { path, cause: error.to_string() },
            Fault::Damaged => StoreError::set_aside(&path, error),
        }
    })?;
    match replay.setup.mode.name {
        name if name == mode.name => Ok(Some(replay)),
        other => Err(StoreError::set_aside(path, format!("it is a game of {other}"))),
    }
}
