//! A TOML file as a person typed it: letter case does not matter, and a broken line costs only itself.

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use crate::base::text::{self, MOST_WARNINGS};

/// With a number, stands for a line that is not TOML until the file is written back.
const HIDDEN: &str = "#\u{F0000}";

/// A setting's table, its name, and its new value. `None` removes it.
pub(super) type Change = (Option<&'static str>, String, Option<Value>);

pub(super) struct SettingsFile {
    document: Document<String>,
    line_end: &'static str,
    hidden: Vec<String>,
    /// The line and the cause of each that is not TOML.
    pub(super) mistakes: Vec<(usize, String)>,
}

/// The first line that is not TOML, from 0, and why.
fn first_mistake(lines: &[String]) -> Result<Document<String>, (usize, String)> {
    let text = lines.concat();
    let error = match Document::parse(text.clone()) {
        Ok(document) => return Ok(document),
        Err(error) => error,
    };
    let noticed = text::line_at(&text, error.span().map_or(0, |span| span.start)).min(lines.len());
    // An open bracket or quote is only noticed lines later.
    let is_sound = |&line: &usize| Document::parse(lines[..line].concat()).is_ok();
    let line = (0..noticed).rev().take(MOST_WARNINGS).find(is_sound).unwrap_or(noticed - 1);
    Err((line, error.message().into()))
}

fn spelled(table: &dyn TableLike, name: &str) -> Vec<String> {
    let names = table.iter().map(|(spelled, _)| spelled);
    names.filter(|spelled| spelled.to_lowercase() == name).map(String::from).collect()
}

impl SettingsFile {
    /// Fails if so many lines are broken that it cannot be meant as settings.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let mut lines = Vec::from_iter(text::lines(text).map(|line| format!("{line}\n")));
        let (mut hidden, mut mistakes) = (Vec::new(), Vec::new());
        for _ in 0..3 * MOST_WARNINGS {
            let (index, cause) = match first_mistake(&lines) {
                Ok(document) => return Ok(Self { document, line_end, hidden, mistakes }),
                Err(mistake) => mistake,
            };
            let line = &mut lines[index];
            let (setting, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            // TOML has no `True`.
            let folded = setting.to_lowercase() + comment;
            if Document::parse(&*line).is_err() && Document::parse(&folded).is_ok() {
                *line = folded;
                continue;
            }
            // The rest of a broken list is no new mistake.
            let is_rest = !line.contains('=') && index > 0 && lines[index - 1].starts_with(HIDDEN);
            mistakes.extend((!is_rest).then_some((index + 1, cause)));
            let placeholder = format!("{HIDDEN}{}\n", hidden.len());
            hidden.push(std::mem::replace(&mut lines[index], placeholder));
        }
        Err(format!("line {}: it is not TOML", mistakes.first().map_or(1, |first| first.0)))
    }

    /// Each name in lower case with its item and line, at the top or in one table.
    pub(super) fn entries(&self, table: Option<&str>) -> Vec<(String, &Item, usize)> {
        let top = self.document.as_table();
        let tables: Vec<&dyn TableLike> = match table {
            None => vec![top],
            Some(name) => {
                spelled(top, name).iter().filter_map(|it| top[it].as_table_like()).collect()
            }
        };
        let line_ends = Vec::from_iter(self.document.raw().match_indices('\n').map(|end| end.0));
        let mut entries = Vec::new();
        for table in tables {
            for (name, item) in table.iter() {
                let start = table.key(name).and_then(|key| key.span()).map_or(0, |it| it.start);
                let line = 1 + line_ends.partition_point(|&end| end < start);
                entries.push((name.to_lowercase(), item, line));
            }
        }
        entries
    }

    /// The text with these settings changed.
    pub(super) fn changed(self, changes: Vec<Change>) -> String {
        let mut document: DocumentMut = self.document.into_mut();
        for (table, name, value) in changes {
            let top = document.as_table_mut();
            let Some(table) = table else {
                set(top, &name, value);
                continue;
            };
            let mut tables = spelled(top, table);
            tables.retain(|spelled| top[spelled].is_table_like());
            if tables.is_empty() {
                top.insert(table, toml_edit::table());
                tables.push(table.into());
            }
            for spelled in tables {
                set(
                    top[&spelled].as_table_like_mut().expect("it is a table"),
                    &name,
                    value.clone(),
                );
            }
        }
        let restore = |line: &str| {
            let hidden =
                line.strip_prefix(HIDDEN).and_then(|it| self.hidden.get(it.parse::<usize>().ok()?));
            hidden.map_or(line, String::as_str).trim_end_matches('\n').to_string() + self.line_end
        };
        document.to_string().lines().map(restore).collect()
    }
}

/// Sets or removes a value under every spelling of its name, and keeps the comments round it.
fn set(table: &mut dyn TableLike, name: &str, value: Option<Value>) {
    let mut names = spelled(table, name);
    if names.is_empty() {
        names.push(name.into());
    }
    for name in names {
        match (value.clone(), table.get_mut(&name).and_then(Item::as_value_mut)) {
            (Some(mut value), Some(old)) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            (Some(value), None) => drop(table.insert(&name, value.into())),
            (None, _) => drop(table.remove(&name)),
        }
    }
}
