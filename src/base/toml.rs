//! TOML as a person types it: letter case does not matter, and a mistake costs only its own line.
//!
//! The parser's own recovery lets an unclosed quote or bracket swallow the lines after it. So each
//! statement is parsed by itself, and after a mistake the reading goes on with the next line.

use std::iter::Peekable;
use std::ops::Range;
use std::{fmt, vec};

use toml_parser::decoder::ScalarKind;
use toml_parser::lexer::TokenKind;
use toml_parser::parser::{Event, EventKind, RecursionGuard, ValidateWhitespace, parse_document};
use toml_parser::{Expected, ParseError, Raw, Source};

use super::text;

/// A text with more broken lines than this is not meant as TOML.
const MAX_BROKEN_LINES: usize = 60;
/// The most brackets inside each other, and the most keys in an entry's path.
const MAX_DEPTH: usize = 8;
/// The most bytes in the keys of a path, which every entry under a heading has a copy of.
const MAX_PATH_BYTES: usize = 256;

/// A text read as TOML, with all that is needed to change one setting and keep the rest.
#[derive(Default)]
pub(crate) struct Toml {
    /// The tables and settings, in the order of the text. A repeated key appears each time.
    pub(crate) entries: Vec<Entry>,
    pub(crate) mistakes: Vec<Mistake>,
    /// Whether so many lines were broken that the rest was not read.
    pub(crate) is_abandoned: bool,
    /// The text with LF after every line.
    text: String,
    line_end: &'static str,
}

/// A setting, a heading or an inline table. The entries of a table follow it.
pub(crate) struct Entry {
    /// The line on which the entry's statement begins, from 1.
    pub(crate) line: usize,
    /// The keys that lead to the entry from the top, in lower case.
    pub(crate) path: Vec<String>,
    pub(crate) value: Value,
    /// Whether the nearest heading above is broken. The path then has the heading before that.
    pub(crate) is_under_broken_heading: bool,
    /// The number of keys in the path that come from a heading.
    heading_keys: usize,
    /// The bytes that go if the entry is removed: its lines, or its part of an inline table.
    span: Range<usize>,
    /// The bytes of the value, unless the entry is a heading.
    value_span: Option<Range<usize>>,
}

/// A line that is not TOML.
pub(crate) struct Mistake {
    /// The line's number, from 1.
    pub(crate) line: usize,
    pub(crate) cause: String,
    /// Whether the line begins as a heading does.
    pub(crate) is_heading: bool,
}

/// The value of an [`Entry`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Text(String),
    Integer(i64),
    Bool(bool),
    List(Vec<Value>),
    /// A heading or an inline table.
    Table,
    /// A fraction, a date, a huge number or a list of tables, none of which any setting takes.
    Other,
}

impl Value {
    pub(crate) fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(crate) fn as_integer(&self) -> Option<i64> {
        if let Self::Integer(number) = *self { Some(number) } else { None }
    }

    pub(crate) fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(is_on) = *self { Some(is_on) } else { None }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // A string in JSON is one in TOML too.
            Self::Text(text) => f.write_str(&text::json_line(&text.as_str().into())),
            Self::Integer(number) => write!(f, "{number}"),
            Self::Bool(is_on) => write!(f, "{is_on}"),
            Self::List(values) => {
                let values: Vec<_> = values.iter().map(Self::to_string).collect();
                write!(f, "[{}]", values.join(", "))
            }
            Self::Table | Self::Other => f.write_str("{}"),
        }
    }
}

impl Toml {
    /// Reads as much of a text as is TOML.
    pub(crate) fn parse(typed: &str) -> Self {
        let text: String = text::lines(typed).flat_map(|line| [line, "\n"]).collect();
        let line_end = ["\r\n", "\r"].into_iter().find(|end| typed.contains(end)).unwrap_or("\n");
        let mut toml = Self { line_end, ..Self::default() };
        let mut place = Place { line: 1, ..Place::default() };
        let mut broken_lines = Vec::new();
        while place.offset < text.len() && !toml.is_abandoned {
            let rest = &text[place.offset..];
            let mut statement = first_statement(rest);
            match Statement::read(statement, &place) {
                Ok(entries) => {
                    if let Some(heading) = entries.iter().find(|entry| entry.is_heading()) {
                        place.heading = heading.path.clone();
                        place.is_under_broken_heading = false;
                    }
                    toml.entries.extend(entries);
                }
                Err(error) => {
                    statement = rest.split_inclusive('\n').next().unwrap_or(rest);
                    let is_heading = statement.trim_start().starts_with('[');
                    // The rest of a broken list is no new mistake.
                    let follows_mistake = broken_lines.last() == Some(&(place.line - 1));
                    if !follows_mistake || is_heading || statement.contains('=') {
                        let cause = describe(&error);
                        toml.mistakes.push(Mistake { line: place.line, cause, is_heading });
                    }
                    place.is_under_broken_heading |= is_heading;
                    broken_lines.push(place.line);
                    toml.is_abandoned = broken_lines.len() > MAX_BROKEN_LINES;
                }
            }
            place.offset += statement.len();
            place.line += statement.matches('\n').count();
        }
        Self { text, ..toml }
    }

    /// The text with one setting changed or added, or with `None` removed. `table` is `None` for a
    /// setting at the top. Comments, line ends and broken lines all stay.
    pub(crate) fn edited(&self, table: Option<&str>, name: &str, value: Option<&Value>) -> String {
        let path: Vec<&str> = table.into_iter().chain([name]).collect();
        let settings =
            self.entries.iter().filter(|entry| entry.path == path && !entry.is_heading());
        let mut text = self.text.clone();
        if let Some(value) = value {
            if let Some(old) = settings.filter_map(|entry| entry.value_span.clone()).next() {
                text.replace_range(old, &value.to_string());
            } else {
                let (offset, addition) = self.addition(table, &format!("{name} = {value}"));
                text.insert_str(offset, &addition);
            }
        } else {
            for entry in settings.rev() {
                text.replace_range(entry.span.clone(), "");
            }
        }
        text.replace('\n', self.line_end)
    }

    /// The offset at which a new setting of a table belongs, and the text to insert there.
    fn addition(&self, table: Option<&str>, setting: &str) -> (usize, String) {
        let end_of_top = self.end_of_section(&[]).unwrap_or(0);
        let Some(table) = table else { return (end_of_top, format!("{setting}\n")) };
        if let Some(end) = self.end_of_section(&[table]) {
            return (end, format!("{setting}\n"));
        }
        // TOML allows no heading for a table that was begun inline or with a dotted key.
        let begun =
            self.entries.iter().find(|entry| entry.heading_keys == 0 && entry.path[0] == table);
        match begun {
            Some(entry) if entry.path.len() > 1 => (end_of_top, format!("{table}.{setting}\n")),
            Some(Entry { value: Value::Table, value_span: Some(braces), .. }) => {
                (braces.start + 1, format!(" {setting},"))
            }
            _ => (self.text.len(), format!("\n[{table}]\n{setting}\n")),
        }
    }

    /// The offset after the last statement under a heading, which is empty for the top.
    fn end_of_section(&self, heading: &[&str]) -> Option<usize> {
        let is_inside = |entry: &&Entry| {
            entry.path[..entry.heading_keys] == *heading && !entry.is_under_broken_heading
        };
        self.entries.iter().filter(is_inside).map(|entry| entry.span.end).max()
    }
}

impl Entry {
    fn is_heading(&self) -> bool {
        self.value_span.is_none()
    }
}

/// The start of `text` up to the first line end that is outside all quotes and brackets.
fn first_statement(text: &str) -> &str {
    let mut depth = 0;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth -= 1,
            TokenKind::Newline if depth <= 0 => return &text[..token.span().end()],
            _ => {}
        }
    }
    text
}

fn describe(error: &ParseError) -> String {
    // The parser has no kinds of error, and these are the words of its `RecursionGuard`.
    if error.description().starts_with("cannot recurse") {
        return format!("a line has at most {MAX_DEPTH} brackets inside each other");
    }
    let mut expected = Vec::new();
    for thing in error.expected().unwrap_or_default() {
        match thing {
            Expected::Literal("\n") => expected.push("the end of the line".into()),
            Expected::Literal(literal) => expected.push(format!("`{literal}`")),
            Expected::Description(words) => expected.push(words.to_string()),
            _ => {}
        }
    }
    if expected.is_empty() {
        return error.description().into();
    }
    format!("{}, expected {}", error.description(), expected.join(" or "))
}

/// The position of a statement in the text.
#[derive(Default)]
struct Place {
    offset: usize,
    line: usize,
    /// The path of the last sound heading.
    heading: Vec<String>,
    is_under_broken_heading: bool,
}

/// Turns the parser's events for one statement into entries.
struct Statement<'a> {
    source: Source<'a>,
    place: &'a Place,
    /// The events that are left, without white space and comments.
    events: Peekable<vec::IntoIter<Event>>,
    /// The offset in the whole text after the last event taken.
    end: usize,
    entries: Vec<Entry>,
}

impl<'a> Statement<'a> {
    fn read(text: &'a str, place: &'a Place) -> Result<Vec<Entry>, ParseError> {
        let source = Source::new(text);
        let events = significant_events(source)?.into_iter().peekable();
        let mut statement = Self { source, place, events, end: place.offset, entries: Vec::new() };
        if statement.take(EventKind::StdTableOpen).is_some() {
            statement.heading(Value::Table)?;
        } else if statement.take(EventKind::ArrayTableOpen).is_some() {
            statement.heading(Value::Other)?;
        } else if statement.events.peek().is_some() {
            statement.setting(&place.heading)?;
        }
        if let Some(outermost) = statement.entries.first_mut() {
            outermost.span = place.offset..place.offset + text.len();
        }
        Ok(statement.entries)
    }

    /// Takes the next event if it is of this kind, and returns its text.
    fn take(&mut self, kind: EventKind) -> Option<Raw<'a>> {
        let event = self.events.next_if(|event| event.kind() == kind)?;
        self.end = self.place.offset + event.span().end();
        self.source.get(event)
    }

    /// The offset of the next event in the whole text.
    fn start(&mut self) -> usize {
        self.events.peek().map_or(self.end, |event| self.place.offset + event.span().start())
    }

    fn heading(&mut self, value: Value) -> Result<(), ParseError> {
        let path = self.keys(&[])?;
        self.entries.push(Entry {
            line: self.place.line,
            heading_keys: path.len(),
            path,
            value,
            is_under_broken_heading: false,
            span: self.place.offset..self.end,
            value_span: None,
        });
        Ok(())
    }

    /// Reads `KEY = VALUE` in a table, and the comma after it if there is one.
    fn setting(&mut self, table: &[String]) -> Result<(), ParseError> {
        let start = self.start();
        let path = self.keys(table)?;
        self.take(EventKind::KeyValSep).ok_or(ParseError::new("missing `=`"))?;
        let value_start = self.start();
        let index = self.entries.len();
        let value = self.value(&path)?;
        let value_span = Some(value_start..self.end);
        self.take(EventKind::ValueSep);
        let entry = Entry {
            line: self.place.line,
            path,
            value,
            is_under_broken_heading: self.place.is_under_broken_heading,
            heading_keys: self.place.heading.len(),
            span: start..self.end,
            value_span,
        };
        // An inline table comes before the entries that are in it.
        self.entries.insert(index, entry);
        Ok(())
    }

    /// Reads a dotted key, and returns its whole path.
    fn keys(&mut self, table: &[String]) -> Result<Vec<String>, ParseError> {
        let mut path = table.to_vec();
        while let Some(raw) = self.take(EventKind::SimpleKey) {
            let mut key = String::new();
            let mut error = None;
            raw.decode_key(&mut key, &mut error);
            error.map_or(Ok(()), Err)?;
            path.push(key.to_lowercase());
            self.take(EventKind::KeySep);
        }
        if path.len() == table.len() {
            return Err(ParseError::new("missing key"));
        }
        if path.len() > MAX_DEPTH || path.concat().len() > MAX_PATH_BYTES {
            return Err(ParseError::new("the key is too long"));
        }
        Ok(path)
    }

    fn value(&mut self, path: &[String]) -> Result<Value, ParseError> {
        if self.take(EventKind::InlineTableOpen).is_some() {
            while self.take(EventKind::InlineTableClose).is_none() {
                self.setting(path)?;
            }
            return Ok(Value::Table);
        }
        if self.take(EventKind::ArrayOpen).is_some() {
            let entry_count = self.entries.len();
            let mut values = Vec::new();
            while self.take(EventKind::ArrayClose).is_none() {
                values.push(self.value(path)?);
                self.take(EventKind::ValueSep);
            }
            // No path leads into a table that is in a list.
            self.entries.truncate(entry_count);
            return Ok(Value::List(values));
        }
        scalar(self.take(EventKind::Scalar).ok_or(ParseError::new("missing value"))?)
    }
}

fn significant_events(source: Source) -> Result<Vec<Event>, ParseError> {
    let mut events: Vec<Event> = Vec::new();
    let mut error = None;
    let mut validator = ValidateWhitespace::new(&mut events, source);
    let mut receiver = RecursionGuard::new(&mut validator, MAX_DEPTH as u32);
    parse_document(&source.lex().into_vec(), &mut receiver, &mut error);
    events.retain(|event| {
        !matches!(event.kind(), EventKind::Whitespace | EventKind::Comment | EventKind::Newline)
    });
    error.map_or(Ok(events), Err)
}

fn scalar(raw: Raw) -> Result<Value, ParseError> {
    let mut text = String::new();
    let mut error = None;
    let value = match raw.decode_scalar(&mut text, &mut error) {
        // TOML has no `True`, but people type it.
        ScalarKind::Boolean(is_on) if raw.as_str().eq_ignore_ascii_case(&is_on.to_string()) => {
            return Ok(Value::Bool(is_on));
        }
        ScalarKind::String => Value::Text(text),
        ScalarKind::Integer(radix) => {
            i64::from_str_radix(&text, radix.value()).map_or(Value::Other, Value::Integer)
        }
        _ => Value::Other,
    };
    error.map_or(Ok(value), Err)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_dotted_keys_and_inline_tables_all_give_whole_paths() {
        let toml = Toml::parse("a.B = 0x10\n[C]\nd = { e = [\n'f', {x = 1}] }\n[oops\ng = TRUE");
        let entries: Vec<_> = toml
            .entries
            .iter()
            .map(|entry| format!("{} {} {}", entry.line, entry.path.join("."), entry.value))
            .collect();
        assert_eq!(
            entries,
            ["1 a.b 16", "2 c {}", "3 c.d {}", "3 c.d.e [\"f\", {}]", "6 c.g true"]
        );
        assert!(matches!(toml.mistakes[..], [Mistake { line: 5, is_heading: true, .. }]));
        assert!(toml.entries[4].is_under_broken_heading);
    }

    #[test]
    fn deep_nesting_is_a_mistake_in_its_line_alone() {
        for deep in
            ["[".repeat(50_000), "{a=".repeat(50_000), format!("{{{}a=1}}", "a.".repeat(99))]
        {
            let toml = Toml::parse(&format!("x = {deep}\ny = 1"));
            assert_eq!((toml.mistakes.len(), toml.entries.len()), (1, 1));
        }
    }

    #[test]
    fn a_setting_joins_its_table_however_that_is_written() {
        for (old, new) in [
            ("[t]\na = 1\n\n[u]\n", "[t]\na = 1\nb = 2\n\n[u]\n"),
            ("t.a = 1\n[u]\n", "t.a = 1\nt.b = 2\n[u]\n"),
            ("t = { a = 1 }\n", "t = { b = 2, a = 1 }\n"),
            ("a = 1\n", "a = 1\n\n[t]\nb = 2\n"),
        ] {
            assert_eq!(Toml::parse(old).edited(Some("t"), "b", Some(&Value::Integer(2))), new);
        }
        assert_eq!(
            Toml::parse("t = {b = 2, a = 1}").edited(Some("t"), "b", None),
            "t = { a = 1}\n"
        );
    }
}
