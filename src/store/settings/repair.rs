//! Makes TOML of a text with mistakes, by hiding the lines that have them.

use std::ops::Range;

use toml_edit::Document;

use crate::base::text;

/// With a number, stands for a line that is not TOML until the file is written back.
pub(super) const HIDDEN: &str = "#\u{F0000}";

/// A file with more broken lines than this is not meant as settings.
const MAX_HIDDEN: usize = 60;
/// In lines, in a file with a mistake.
const MAX_STATEMENT: usize = 60;

/// How many lines the setting at the start of `lines` takes, or why it is not TOML.
fn statement_length(lines: &[String]) -> Result<usize, String> {
    let error = match Document::parse(&lines[0]) {
        Ok(_) => return Ok(1),
        Err(error) => error,
    };
    let is_whole = |&length: &usize| Document::parse(lines[..length].concat()).is_ok();
    (2..=lines.len().min(MAX_STATEMENT)).find(is_whole).ok_or_else(|| error.message().into())
}

/// The lines of a file on their way to being TOML.
pub(super) struct Repair {
    pub(super) lines: Vec<String>,
    pub(super) hidden: Vec<String>,
    pub(super) mistakes: Vec<(usize, String)>,
}

impl Repair {
    /// Hides each setting that is not TOML by itself, and gives the lines of the others.
    fn hide_broken(&mut self) -> Option<Vec<Range<usize>>> {
        let (mut statements, mut start) = (Vec::new(), 0);
        while let Some(line) = self.lines.get_mut(start) {
            // TOML has no `True`.
            let (setting, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            let folded = setting.to_lowercase() + comment;
            if Document::parse(&*line).is_err() && Document::parse(&folded).is_ok() {
                *line = folded;
            }
            let length = statement_length(&self.lines[start..]);
            let lines = start..start + length.as_ref().unwrap_or(&1);
            start = lines.end;
            match length {
                Ok(_) => statements.push(lines),
                Err(cause) => self.hide(lines, cause)?,
            }
        }
        Some(statements)
    }

    /// Fails once too many lines are hidden.
    fn hide(&mut self, lines: Range<usize>, cause: String) -> Option<()> {
        // The rest of a broken list is no new mistake.
        let follows =
            lines.start.checked_sub(1).is_some_and(|it| self.lines[it].starts_with(HIDDEN));
        if !follows || self.lines[lines.start].contains('=') {
            self.mistakes.push((lines.start + 1, cause));
        }
        for line in &mut self.lines[lines] {
            let placeholder = format!("{HIDDEN}{}\n", self.hidden.len());
            self.hidden.push(std::mem::replace(line, placeholder));
        }
        (self.hidden.len() <= MAX_HIDDEN).then_some(())
    }

    /// Hides what is broken, and then each setting that clashes with an earlier one.
    pub(super) fn document(&mut self) -> Option<Document<String>> {
        if let Ok(document) = Document::parse(self.lines.concat()) {
            return Some(document);
        }
        let statements = self.hide_broken()?;
        loop {
            let text = self.lines.concat();
            let error = match Document::parse(text.clone()) {
                Ok(document) => return Some(document),
                Err(error) => error,
            };
            let line = text::line_at(&text, error.span()?.start) - 1;
            let clashing = statements.iter().find(|lines| lines.contains(&line))?;
            self.hide(clashing.clone(), error.message().into())?;
        }
    }
}
