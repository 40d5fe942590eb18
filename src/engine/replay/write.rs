//! [`Replay`] to text, in parts that a recording can append one by one.

use std::io::{self, Write};

use super::{Cursor, FORMAT_VERSION, Replay, SIGNATURE};
use crate::base::text;
use crate::engine::Setup;
use crate::engine::input::Action;

impl Replay {
    /// All of it.
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_heading(out)?;
        self.write_inputs(&mut Cursor::default(), out)?;
        self.write_end(out)
    }

    /// All that stands before the first tick.
    pub(crate) fn write_heading(&self, out: &mut dyn Write) -> io::Result<()> {
        let Setup { mode, revision, seed, options, levels } = &*self.setup;
        writeln!(out, "{SIGNATURE} {FORMAT_VERSION}\nmode {}", mode.name)?;
        writeln!(out, "rules {revision}\nseed {seed}")?;
        options.iter().try_for_each(|(key, value)| writeln!(out, "set {key} {value}"))?;
        if let Some(levels) = levels {
            writeln!(out, "levels {}", levels.name.replace(char::is_control, " "))?;
            text::lines(&levels.text).try_for_each(|line| writeln!(out, "| {line}"))?;
        }
        Ok(())
    }

    /// The inputs from `cursor` to the replay's end, where the cursor is left.
    pub(crate) fn write_inputs(&self, cursor: &mut Cursor, out: &mut dyn Write) -> io::Result<()> {
        while let Some(action) = self.inputs.next_before(cursor, self.end) {
            let tick = cursor.tick;
            match action {
                Action::Press(button) => writeln!(out, "{tick} press {button}"),
                Action::Release(button) => writeln!(out, "{tick} release {button}"),
                Action::Point(x, y) => writeln!(out, "{tick} point {x} {y}"),
                Action::Hint(direction) => writeln!(out, "{tick} hint {direction}"),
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

    #[cfg(any(test, fuzzing))]
    pub(crate) fn to_text(&self) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("memory takes any byte");
        String::from_utf8_lossy(&bytes).into()
    }
}
