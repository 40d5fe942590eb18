//! The replay: a game as text that a person can type. `docs/replays.md` gives the format.

mod heading;
mod parse;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use parse::Reading;
pub(crate) use parse::ReplayKind;

use crate::base::files::Files;
use crate::base::jobs;
use crate::base::progress::Progress;
use crate::base::size::FrameSize;
use crate::base::stack::SharedStack;
use crate::base::{program, text};
use crate::engine::controls::MAX_BUTTONS;
use crate::engine::input::{Action, Button, Direction};
use crate::engine::seats::{Person, Seat};
use crate::engine::{Catalogue, Setup};
use crate::raster::PixelRect;

/// The last tick that a replay can name: 100 hours, at 10 ms a tick.
pub(crate) const LAST_TICK: u64 = 36_000_000;
/// The most inputs that are recorded of a game. Even if each has the longest possible line, the
/// file stays within [`MAX_MEGABYTES`].
pub(crate) const MAX_INPUTS: u64 = 80_000_000;
const MAX_MEGABYTES: u64 = 4096;

const SIGNATURE: &str = "centicade-replay";
const FORMAT_VERSION: usize = 1;

/// A whole game: its mode, seed and options, and the inputs of every tick.
///
/// A replay is read from a file with [`Replay::load`], or from text with [`str::parse`]. It
/// displays as that text.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The game's setup, which is known to start, and names every option.
    pub(crate) setup: Arc<Setup>,
    pub(crate) inputs: Inputs,
    pub(crate) snapshots: Arc<[Snapshot]>,
    pub(crate) end: u64,
}

/// The frame that a `snapshot` line asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Snapshot {
    pub(crate) tick: u64,
    pub(crate) label: String,
    pub(crate) size: Option<FrameSize>,
    pub(crate) language: Option<String>,
    /// The part of the frame that is kept, in its pixels.
    pub(crate) crop: Option<PixelRect>,
    /// Whether the shell's score is drawn over the frame, if the line says.
    pub(crate) has_score: Option<bool>,
}

impl Replay {
    /// Reads a replay file that the user has chosen. A cut-off last line is an error, unless a
    /// `mark` line shows that the file is a save.
    pub(crate) fn open(
        files: &dyn Files,
        path: &Path,
        catalogue: Catalogue,
    ) -> Result<Self, ReplayError> {
        let mut read = Self::reader(files, path, ReplayKind::Typed, catalogue);
        jobs::finish(|| read(&Progress::default()))
    }

    /// Opens a replay file, and gives a function that reads a part of it at each call, for a job.
    pub(crate) fn reader(
        files: &dyn Files,
        path: &Path,
        kind: ReplayKind,
        catalogue: Catalogue,
    ) -> impl FnMut(&Progress) -> Poll<Result<Self, ReplayError>> + Send + use<> {
        let mut length = files.metadata(path).ok().map(|file| file.length);
        let mut reading = text::open_file(files, path, MAX_MEGABYTES)
            .map(|file| Reading::new(text::decoded(file), kind, catalogue));
        let path = path.to_path_buf();
        move |progress| {
            if let Some(length) = length.take() {
                progress.begin(length);
            }
            let outcome = match &mut reading {
                Ok(reading) => reading.step(progress),
                Err(error) => Poll::Ready(Err(ReplayError::unreadable(error))),
            };
            outcome.map_err(|error| ReplayError { file: Some(path.clone()), ..error })
        }
    }

    pub(crate) fn parse(
        text: impl BufRead,
        kind: ReplayKind,
        catalogue: Catalogue,
    ) -> Result<Self, ReplayError> {
        let mut reading = Reading::new(text, kind, catalogue);
        jobs::finish(|| reading.step(&Progress::default()))
    }

    /// The tick at which the replay ends.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// Writes the replay's whole text.
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_heading(out)?;
        let mut cursor = Cursor::default();
        for Snapshot { tick, label, size, language, crop, has_score } in self.snapshots.iter() {
            Self { end: *tick, ..self.clone() }.write_inputs(&mut cursor, out)?;
            write!(out, "{tick} snapshot {label}")?;
            if let Some(size) = size {
                write!(out, " size={size}")?;
            }
            if let Some(code) = language {
                write!(out, " lang={code}")?;
            }
            if let Some(PixelRect { x, y, width, height }) = crop {
                write!(out, " crop={x},{y},{width},{height}")?;
            }
            if let Some(has_score) = has_score {
                write!(out, " score={}", if *has_score { "on" } else { "off" })?;
            }
            writeln!(out)?;
        }
        self.write_inputs(&mut cursor, out)?;
        self.write_end(out)
    }

    /// Writes the lines that stand before the first tick.
    pub(crate) fn write_heading(&self, out: &mut dyn Write) -> io::Result<()> {
        let Setup { mode, revision, seed, options, levels, people } = &*self.setup;
        writeln!(out, "{SIGNATURE} {FORMAT_VERSION}")?;
        // Two programs may each have a mode of one name.
        if program::name() != program::OURS {
            writeln!(out, "program {}", program::name())?;
        }
        writeln!(out, "mode {}\nrules {revision}\nseed {seed}", mode.name)?;
        for (key, value) in options {
            writeln!(out, "set {key} {value}")?;
        }
        for (seat, Person { controller, name }) in people {
            writeln!(out, "{}", format!("player {seat} {controller} {name}").trim_end())?;
        }
        if let Some(levels) = levels {
            writeln!(out, "levels {}", levels.name.replace(char::is_control, " "))?;
            for line in text::lines(&levels.text) {
                writeln!(out, "| {line}")?;
            }
        }
        Ok(())
    }

    /// Writes the inputs from `cursor` to the replay's end, and leaves the cursor there.
    pub(crate) fn write_inputs(&self, cursor: &mut Cursor, out: &mut dyn Write) -> io::Result<()> {
        while let Some((seat, action)) = self.inputs.next_before(cursor, self.end) {
            write!(out, "{} ", cursor.tick)?;
            if self.setup.mode.seating.is_some() {
                write!(out, "{seat} ")?;
            }
            match action {
                Action::Press(button) => writeln!(out, "press {}", button.name()),
                Action::Release(button) => writeln!(out, "release {}", button.name()),
                Action::Point(x, y) => writeln!(out, "point {x} {y}"),
                Action::Hint(direction) => writeln!(out, "hint {direction}"),
                Action::Peek(direction) => writeln!(out, "peek {direction}"),
            }?;
        }
        Ok(())
    }

    /// Writes the line `TICK mark`, which says how far an unfinished game has come.
    pub(crate) fn write_mark(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} mark", self.end)
    }

    /// Writes the line `TICK end`, which ends the replay.
    pub(crate) fn write_end(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} end", self.end)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("memory takes any byte");
        f.write_str(&String::from_utf8_lossy(&bytes))
    }
}

/// The reason why a replay cannot be read. It displays the file, the line and the cause.
#[derive(Debug)]
pub struct ReplayError {
    file: Option<PathBuf>,
    line: Option<usize>,
    cause: String,
    pub(crate) fault: Fault,
}

/// The kind of trouble behind a [`ReplayError`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    /// The text breaks the format.
    Damaged,
    /// A later release wrote the replay.
    Newer,
    /// The file could not be read, so its contents may be valid.
    Unreadable,
}

impl ReplayError {
    fn unreadable(error: impl fmt::Display) -> Self {
        Self { fault: Fault::Unreadable, ..Self::new(None, error) }
    }

    /// The error without its file's path, for a caller whose own message names the file.
    pub(crate) fn without_file(self) -> Self {
        Self { file: None, ..self }
    }

    fn new(line: Option<usize>, cause: impl ToString) -> Self {
        Self { file: None, line, cause: cause.to_string(), fault: Fault::Damaged }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", text::printable(file.display()))?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReplayError {}

// An input begins with one number, which holds the ticks since the last input, the kind of its
// action, and its button. A pointer's x and y follow as two more numbers.
const KINDS: u64 = 4;
const BUTTONS: u64 = (Button::ALL.len() + MAX_BUTTONS) as u64;

const PRESS: u64 = 0;
const RELEASE: u64 = 1;
/// The kind code of a hint. Its button field holds a direction, plus [`PEEK`] if it is only shown.
const HINT: u64 = 2;
const PEEK: usize = Direction::ALL.len();
/// The kind code of a pointer move in a packed input, whose button field is then 0. With a seat's
/// number (from 1) in that field, it instead marks the following inputs as that seat's.
const POINT: u64 = 3;

/// A game's actions with their ticks and seats, in order, packed into a few bytes each. Clones
/// share their memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Inputs {
    bytes: SharedStack<u8>,
    end: Cursor,
    /// The game's own buttons, as far as they have occurred. Their numbers follow those of
    /// [`Button::ALL`].
    own_buttons: Vec<Button>,
}

/// A position between two of the actions in an `Inputs`. The default is before the first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cursor {
    offset: usize,
    /// The number of inputs before the cursor.
    pub(crate) count: u64,
    /// The tick of the input before the cursor.
    pub(crate) tick: u64,
    seat: Seat,
}

impl Inputs {
    /// The place after the last input.
    pub(crate) fn end(&self) -> Cursor {
        self.end
    }

    /// The buttons in the order of their numbers.
    fn buttons(&self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().chain(self.own_buttons.iter().copied())
    }

    fn number_of(&mut self, button: Button) -> u64 {
        if self.buttons().all(|known| known != button) {
            self.own_buttons.push(button);
        }
        self.buttons().take_while(|&known| known != button).count() as u64
    }

    /// Adds an action at a tick no earlier than the last. Its button must be one of the mode's.
    pub(crate) fn push(&mut self, tick: u64, seat: Seat, action: Action) {
        if seat != self.end.seat {
            self.bytes.push((POINT * BUTTONS) as u8 + seat.number() as u8);
        }
        let (kind, button) = match action {
            Action::Press(button) => (PRESS, self.number_of(button)),
            Action::Release(button) => (RELEASE, self.number_of(button)),
            Action::Hint(direction) => (HINT, direction as u64),
            Action::Peek(direction) => (HINT, (PEEK + direction as usize) as u64),
            Action::Point(..) => (POINT, 0),
        };
        let head = ((tick - self.end.tick) * KINDS + kind) * BUTTONS + button;
        leb128::write::unsigned(&mut self.bytes, head).expect("memory takes any byte");
        if let Action::Point(x, y) = action {
            for coordinate in [x, y] {
                leb128::write::signed(&mut self.bytes, coordinate.into())
                    .expect("memory takes any byte");
            }
        }
        self.end = Cursor { offset: self.bytes.len(), count: self.end.count + 1, tick, seat };
    }

    /// Moves the cursor over the next action if its tick is before `end`, and gives that action.
    pub(crate) fn next_before(&self, cursor: &mut Cursor, end: u64) -> Option<(Seat, Action)> {
        if *cursor == self.end {
            return None;
        }
        let mut reader = Reader { bytes: &self.bytes, offset: cursor.offset };
        let mut head = leb128::read::unsigned(&mut reader).ok()?;
        let mut seat = cursor.seat;
        if head / BUTTONS == POINT && head % BUTTONS > 0 {
            seat = Seat::at((head % BUTTONS - 1) as usize);
            head = leb128::read::unsigned(&mut reader).ok()?;
        }
        let tick = cursor.tick + head / BUTTONS / KINDS;
        if tick >= end {
            return None;
        }
        let button = (head % BUTTONS) as usize;
        let mut coordinate = || leb128::read::signed(&mut reader).ok().map(|number| number as i32);
        let action = match head / BUTTONS % KINDS {
            PRESS => Action::Press(self.buttons().nth(button)?),
            RELEASE => Action::Release(self.buttons().nth(button)?),
            HINT if button >= PEEK => Action::Peek(Direction::ALL[button - PEEK]),
            HINT => Action::Hint(Direction::ALL[button]),
            _ => Action::Point(coordinate()?, coordinate()?),
        };
        *cursor = Cursor { offset: reader.offset, count: cursor.count + 1, tick, seat };
        Some((seat, action))
    }

    /// Forgets all that follows a cursor.
    pub(crate) fn truncate(&mut self, end: Cursor) {
        self.bytes.truncate(end.offset);
        self.end = end;
    }

    /// Each action with its tick.
    #[cfg(test)]
    pub(crate) fn to_vec(&self) -> Vec<(u64, Action)> {
        let mut cursor = Cursor::default();
        let mut actions = Vec::new();
        while let Some((_, action)) = self.next_before(&mut cursor, u64::MAX) {
            actions.push((cursor.tick, action));
        }
        actions
    }
}

impl Write for SharedStack<u8> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            self.push(byte);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Reader<'a> {
    bytes: &'a SharedStack<u8>,
    offset: usize,
}

impl Read for Reader<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let (Some(slot), Some(byte)) = (out.first_mut(), self.bytes.get(self.offset)) else {
            return Ok(0);
        };
        *slot = byte;
        self.offset += 1;
        Ok(1)
    }
}
