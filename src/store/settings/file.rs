//! A TOML file as a person typed it: letter case does not matter, and a broken line costs only itself.

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::repair::{HIDDEN, Repair};
use crate::base::text;

/// A setting's table, its name, and its new value. `None` removes it.
pub(super) type Change = (Option<&'static str>, String, Option<Value>);

pub(super) struct SettingsFile {
    document: Document<String>,
    line_end: &'static str,
    hidden: Vec<String>,
    /// The line and the cause of each that is not TOML.
    pub(super) mistakes: Vec<(usize, String)>,
}

fn spelled(table: &dyn TableLike, name: &str) -> Vec<String> {
    let names = table.iter().map(|(spelled, _)| spelled);
    names.filter(|spelled| spelled.to_lowercase() == name).map(String::from).collect()
}

impl SettingsFile {
    /// Fails if so many lines are broken that it cannot be meant as settings.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let lines = text::lines(text).map(|line| format!("{line}\n")).collect();
        let mut repair = Repair { lines, hidden: Vec::new(), mistakes: Vec::new() };
        let (document, Repair { hidden, mistakes, .. }) = (repair.document(), repair);
        let line = mistakes.first().map_or(1, |first| first.0);
        let document = document.ok_or_else(|| format!("line {line}: it is not TOML"))?;
        Ok(Self { document, line_end, hidden, mistakes })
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
