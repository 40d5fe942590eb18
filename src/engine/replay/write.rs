//! [`Replay`] to text, in parts that a recording can append one by one.

use std::fmt;
use std::io::{self, Write};

use super::{Cursor, FORMAT_VERSION, Replay, SIGNATURE, Snapshot};
use crate::base::{program, text};
use crate::engine::Setup;
use crate::engine::input::Action;
use crate::engine::seats::Person;

impl Replay {
    /// All of it.
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_heading(out)?;
        let mut cursor = Cursor::default();
        for Snapshot { tick, label, size, language } in self.snapshots.iter() {
            Self { end: *tick, ..self.clone() }.write_inputs(&mut cursor, out)?;
            write!(out, "{tick} snapshot {label}")?;
            size.iter().try_for_each(|size| write!(out, " size={size}"))?;
            language.iter().try_for_each(|code| write!(out, " lang={code}"))?;
            writeln!(out)?;
        }
        self.write_inputs(&mut cursor, out)?;
        self.write_end(out)
    }

    /// All that stands before the first tick.
    pub(crate) fn write_heading(&self, out: &mut dyn Write) -> io::Result<()> {
        let Setup { mode, revision, seed, options, levels, people } = &*self.setup;
        writeln!(out, "{SIGNATURE} {FORMAT_VERSION}")?;
        // Two programs may each have a mode of one name.
        if program::name() != program::OURS {
            writeln!(out, "program {}", program::name())?;
        }
        writeln!(out, "mode {}\nrules {revision}\nseed {seed}", mode.name)?;
        options.iter().try_for_each(|(key, value)| writeln!(out, "set {key} {value}"))?;
        for (seat, Person { controller, name }) in people {
            writeln!(out, "{}", format!("player {seat} {controller} {name}").trim_end())?;
        }
        if let Some(levels) = levels {
            writeln!(out, "levels {}", levels.name.replace(char::is_control, " "))?;
            text::lines(&levels.text).try_for_each(|line| writeln!(out, "| {line}"))?;
        }
        Ok(())
    }

    /// The inputs from `cursor` to the replay's end, where the cursor is left.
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
            }?;
        }
        Ok(())
    }

    /// The line that says how far a game has come which may go on.
    pub(crate) fn write_mark(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} mark", self.end)
    }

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
