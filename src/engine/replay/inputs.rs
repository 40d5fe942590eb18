//! The inputs of a game, packed into a few bytes each.

use std::io::{self, Read, Write};

use crate::base::stack::SharedStack;
use crate::engine::input::{Action, Button, Direction};
use crate::engine::seats::Seat;

// An input begins with one number, which holds the ticks since the last input, the kind of its
// action, and its button. A pointer's x and y follow as two more numbers.
const KINDS: u64 = 4;
const BUTTONS: u64 = Button::ALL.len() as u64;

const PRESS: u64 = 0;
const RELEASE: u64 = 1;
const HINT: u64 = 2;
/// The kind of a pointer's move. It has no button, so a seat's number in that place says instead
/// that this seat's inputs follow.
const POINT: u64 = 3;

/// Actions with their ticks and seats, in order. Clones share their memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Inputs {
    bytes: SharedStack<u8>,
    end: Cursor,
}

/// A place between two inputs. The default is before the first.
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

    /// Adds an action at a tick no earlier than the last.
    pub(crate) fn push(&mut self, tick: u64, seat: Seat, action: Action) {
        if seat != self.end.seat {
            self.bytes.push((POINT * BUTTONS) as u8 + seat.number() as u8);
        }
        let (kind, button) = match action {
            Action::Press(button) => (PRESS, button as u64),
            Action::Release(button) => (RELEASE, button as u64),
            Action::Hint(direction) => (HINT, direction as u64),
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
            PRESS => Action::Press(Button::ALL[button]),
            RELEASE => Action::Release(Button::ALL[button]),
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
