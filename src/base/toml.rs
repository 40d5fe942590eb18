//! TOML as a person types it: letter case does not matter, and a mistake costs only its own line.
//!
//! The parser's own recovery lets an unclosed quote or bracket swallow the lines after it. So each
//! heading or setting is parsed as a document by itself, and a line that starts neither is skipped.

pub(crate) use toml_edit::Value;
use toml_edit::{DocumentMut, InlineTable, Item, Key, Table, TableLike, TomlError};

use super::text;

/// The most broken lines that are skipped. With more, the rest of the text is not read.
const MAX_BROKEN_LINES: usize = 60;
/// The most lines that one setting may take.
const MAX_STATEMENT_LINES: usize = 60;
/// The most bytes in a dotted path of keys. It bounds memory, as each entry stores its whole path.
const MAX_PATH_BYTES: usize = 256;

/// A text read as TOML, with all that is needed to change one setting and keep the rest.
#[derive(Default)]
pub(crate) struct Toml {
    /// The tables and settings, in the order of the text. A repeated key appears each time.
    pub(crate) entries: Vec<Entry>,
    pub(crate) mistakes: Vec<Mistake>,
    /// Whether so many lines were broken that the rest was not read.
    pub(crate) is_abandoned: bool,
    /// The whole text, cut into headings, settings and other lines. Each ends in LF.
    statements: Vec<String>,
    line_end: &'static str,
}

/// A setting, a `[heading]` or an inline table. In `Toml::entries`, a table comes before the
/// entries that it contains.
pub(crate) struct Entry {
    /// The number, from 1, of the line on which the heading or setting that holds the entry begins.
    pub(crate) line: usize,
    /// The keys that lead to the entry from the top, in lower case.
    pub(crate) path: Vec<String>,
    /// The value after the `=`. For a table, as `[keys]` or `keys = { … }`, this is an empty
    /// placeholder, and each key inside the table is an entry of its own.
    pub(crate) value: Value,
    /// Whether the nearest heading above could not be parsed. If so, `path` begins with the last
    /// valid heading instead.
    pub(crate) is_under_broken_heading: bool,
    /// The index in [`Toml::statements`] of the piece of text that holds this entry.
    statement: usize,
    /// The number of keys in the path that come from a heading above.
    inherited_keys: usize,
}

/// A line that is not TOML.
pub(crate) struct Mistake {
    /// The line's number, from 1.
    pub(crate) line: usize,
    pub(crate) cause: String,
    /// Whether the line begins with `[`, after any white space, as a table's heading does.
    pub(crate) is_heading: bool,
}

impl Toml {
    /// Parses a text as TOML, skipping each broken line and noting what is wrong in `mistakes`. It
    /// gives up after more than `MAX_BROKEN_LINES` of them.
    pub(crate) fn parse(text: &str) -> Self {
        let lines: Vec<_> = text::lines(text).map(|line| format!("{line}\n")).collect();
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let mut toml = Self { line_end, ..Self::default() };
        let mut heading = Vec::new();
        let mut is_under_broken_heading = false;
        let mut broken_lines = Vec::new();
        let mut start = 0;
        while start < lines.len() && !toml.is_abandoned {
            let line = start + 1;
            let is_heading = begins_heading(&lines[start]);
            let inherited = if is_heading { Vec::new() } else { heading.clone() };
            let read = read_statement(&lines[start..], &inherited);
            if is_heading {
                is_under_broken_heading = read.is_err();
            }
            let mut length = 1;
            match read {
                Ok((line_count, found)) => {
                    length = line_count;
                    let statement = toml.statements.len();
                    let inherited_keys = inherited.len();
                    for (path, value) in found {
                        if is_heading {
                            heading = path.clone();
                        }
                        toml.entries.push(Entry {
                            line,
                            path,
                            value,
                            is_under_broken_heading,
                            statement,
                            inherited_keys,
                        });
                    }
                }
                Err(cause) => {
                    // The rest of a broken list is no new mistake.
                    let follows_mistake = broken_lines.last() == Some(&(line - 1));
                    if !follows_mistake || is_heading || lines[start].contains('=') {
                        toml.mistakes.push(Mistake { line, cause, is_heading });
                    }
                    broken_lines.push(line);
                    toml.is_abandoned = broken_lines.len() > MAX_BROKEN_LINES;
                }
            }
            toml.statements.push(lines[start..start + length].concat());
            start += length;
        }
        toml
    }

    /// The text with the setting at `path` set to `value`, or removed if `value` is `None`. The
    /// path is a name, after those of any tables. Comments, line ends and broken lines all stay.
    pub(crate) fn edited(mut self, path: &[&str], value: Option<Value>) -> String {
        let table = &path[..path.len() - 1];
        let is_heading = |entry: &Entry| begins_heading(&self.statements[entry.statement]);
        let is_neighbour = |entry: &&Entry| {
            let is_sibling = entry.path[..entry.path.len() - 1] == *table && !is_heading(entry);
            let is_parent = entry.path == table && entry.value.is_inline_table();
            (is_sibling || is_parent) && !entry.is_under_broken_heading
        };
        let old = self.entries.iter().find(|entry| entry.path == path && !is_heading(entry));
        if let Some(entry) = old.or_else(|| self.entries.iter().rfind(is_neighbour)) {
            let statement = &mut self.statements[entry.statement];
            *statement = edited_statement(statement, &path[entry.inherited_keys..], value);
        } else if table.is_empty() {
            self.statements.insert(0, edited_statement("", path, value));
        } else {
            let keys: Vec<String> = table.iter().map(|&key| Key::new(key).to_string()).collect();
            self.statements.push(edited_statement(
                &format!("\n[{}]\n", keys.join(".")),
                path,
                value,
            ));
        }
        self.statements.concat().replace('\n', self.line_end)
    }
}

fn begins_heading(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

/// The path and the value of each table and setting that one parsed heading or setting holds.
type Found = Vec<(Vec<String>, Value)>;

/// Parses the heading or setting at the start of `lines`, and prefixes its keys with `heading`.
/// Returns the number of lines that it takes, and the entries in it.
fn read_statement(lines: &[String], heading: &[String]) -> Result<(usize, Found), String> {
    let mut length = 1;
    let mut parsed = parse(&lines[0]);
    while parsed.is_err() && length < lines.len().min(MAX_STATEMENT_LINES) {
        length += 1;
        if let Ok(document) = parse(&lines[..length].concat()) {
            parsed = Ok(document);
        }
    }
    let document = parsed.map_err(|error| describe(&error))?;
    let mut found = Vec::new();
    flatten(document.as_table(), heading, &mut found)?;
    Ok((length, found))
}

fn parse(statement: &str) -> Result<DocumentMut, TomlError> {
    statement.parse().or_else(|error| {
        // TOML has no `True`, but people type it.
        let (setting, comment) = statement.split_at(statement.find('#').unwrap_or(statement.len()));
        (setting.to_lowercase() + comment).parse().map_err(|_: TomlError| error)
    })
}

fn describe(error: &TomlError) -> String {
    // The parser has no kinds of error, so its words have to tell.
    if error.message().contains("recursion") {
        return "a line has at most 80 brackets inside each other, and as many full stops".into();
    }
    error.message().into()
}

/// Adds the tables and settings that are in `table` at any depth to `found`.
fn flatten(table: &dyn TableLike, path: &[String], found: &mut Found) -> Result<(), String> {
    for (key, item) in table.iter() {
        let path = [path, &[key.to_lowercase()]].concat();
        if path.join(".").len() > MAX_PATH_BYTES {
            return Err("the key is too long".into());
        }
        if let Some(inner) = item.as_table_like() {
            // A table that is only a part of a dotted key has no entry.
            if !inner.is_dotted() && !item.as_table().is_some_and(Table::is_implicit) {
                found.push((path.clone(), InlineTable::new().into()));
            }
            flatten(inner, &path, found)?;
        } else if let Ok(value) = item.clone().into_value() {
            found.push((path, value));
        }
    }
    Ok(())
}

fn edited_statement(statement: &str, keys: &[&str], value: Option<Value>) -> String {
    let mut document = parse(statement).expect("a broken statement has no entries to edit");
    set(document.as_table_mut(), keys, value);
    document.to_string()
}

/// Sets or removes the value at `keys`, ignoring the table's letter case. A changed value keeps the
/// comments round it.
fn set(table: &mut dyn TableLike, keys: &[&str], value: Option<Value>) {
    let [key, inner_keys @ ..] = keys else { return };
    let spelled = table.iter().map(|(name, _)| name).find(|name| name.to_lowercase() == *key);
    let key = spelled.unwrap_or(key).to_string();
    if !inner_keys.is_empty() {
        if let Some(inner) = table.get_mut(&key).and_then(Item::as_table_like_mut) {
            set(inner, inner_keys, value);
        }
        return;
    }
    let Some(mut value) = value else {
        table.remove(&key);
        return;
    };
    if let Some(old) = table.get_mut(&key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(&key, value.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_dotted_keys_and_inline_tables_all_give_whole_paths() {
        let toml = Toml::parse("a.B = 0x10\n[C]\nd = { e = [\n'f', {x = 1}] }\n[oops\ng = TRUE");
        let place = |entry: &Entry| format!("{} {}", entry.line, entry.path.join("."));
        let places: Vec<_> = toml.entries.iter().map(place).collect();
        assert_eq!(places, ["1 a.b", "2 c", "3 c.d", "3 c.d.e", "6 c.g"]);
        assert_eq!(toml.entries[0].value.as_integer(), Some(16));
        assert_eq!(toml.entries[4].value.as_bool(), Some(true));
        assert!(matches!(toml.mistakes[..], [Mistake { line: 5, is_heading: true, .. }]));
        assert!(toml.entries[4].is_under_broken_heading);
    }

    #[test]
    fn deep_nesting_is_a_mistake_in_its_line_alone() {
        for deep in ["[".repeat(5000), "{a=".repeat(5000), format!("{{{}a=1}}", "a.".repeat(99))] {
            let toml = Toml::parse(&format!("x = {deep}\ny = 1"));
            assert_eq!((toml.mistakes.len(), toml.entries.len()), (1, 1));
        }
    }

    #[test]
    fn a_setting_joins_its_table_however_that_is_written() {
        for (old, new) in [
            ("[t]\na = 1\n\n[u]\n", "[t]\na = 1\nb = 2\n\n[u]\n"),
            ("t.a = 1\n[u]\n", "t.a = 1\nt.b = 2\n[u]\n"),
            ("t = { a = 1 }\n", "t = { a = 1 , b = 2 }\n"),
            ("a = 1\n", "a = 1\n\n[t]\nb = 2\n"),
        ] {
            assert_eq!(Toml::parse(old).edited(&["t", "b"], Some(2.into())), new);
        }
        assert_eq!(Toml::parse("t = {b = 2, a = 1}").edited(&["t", "b"], None), "t = { a = 1}\n");
    }
}
