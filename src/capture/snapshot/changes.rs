//! Compares two traces (a game's state as JSON) field by field.

use std::fmt;

use serde_json::Value;

use crate::base::text::excerpt;

/// The most changed fields that a message names.
const MAX_NAMED: usize = 8;
/// The most that a message names inside one of the trace's own fields, so that a long list does
/// not crowd out the fields after it.
const MAX_NAMED_PER_FIELD: usize = 4;
/// The most by which reading a float from JSON can change it, as a share of the float.
const READING_ERROR: f64 = 8.0 * f64::EPSILON;

/// The fields in which two traces differ. They display as `paddle.x (5 → 7), rocks[3].x (12 → 14)`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    fields: Vec<ChangedField>,
    /// The path of the first field that the new trace has gained, which is no change.
    pub(super) gained: Option<String>,
}

#[derive(Clone, Debug)]
struct ChangedField {
    /// The way to the field from the top of the trace, as in `rocks[3].x`.
    path: String,
    /// The field's value in the old trace, or `None` if that lacks it.
    old: Option<Value>,
    new: Option<Value>,
}

impl Changes {
    /// Compares two traces. A field that only `new` has is a change if the old game is known to have
    /// it at other times. `is_known` says so, given its path without indices, such as `rocks.x`.
    pub(crate) fn between(old: &Value, new: &Value, is_known: &dyn Fn(&str) -> bool) -> Self {
        let mut changes = Self::default();
        changes.add(String::new(), Some(old), Some(new), is_known);
        changes
    }

    fn add(
        &mut self,
        path: String,
        old: Option<&Value>,
        new: Option<&Value>,
        is_known: &dyn Fn(&str) -> bool,
    ) {
        match (old, new) {
            _ if old == new => {}
            (Some(Value::Object(olds)), Some(Value::Object(news))) => {
                let new_keys = news.keys().filter(|&key| !olds.contains_key(key));
                for key in olds.keys().chain(new_keys) {
                    self.add(member_path(&path, key), olds.get(key), news.get(key), is_known);
                }
            }
            (Some(Value::Array(olds)), Some(Value::Array(news))) => {
                if olds.len() != news.len() {
                    self.push(path.clone(), old, new);
                }
                for (index, (old, new)) in olds.iter().zip(news).enumerate() {
                    self.add(format!("{path}[{index}]"), Some(old), Some(new), is_known);
                }
            }
            (None, _) if !is_known(&without_indices(&path)) => {
                self.gained.get_or_insert(path);
            }
            _ => self.push(path, old, new),
        }
    }

    fn push(&mut self, path: String, old: Option<&Value>, new: Option<&Value>) {
        self.fields.push(ChangedField { path, old: old.cloned(), new: new.cloned() });
    }

    /// Leaves out the floats that differ only in their last digit, as one that was stored may.
    pub(super) fn without_reading_errors(mut self) -> Self {
        self.fields.retain(|field| !field.is_reading_error());
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub(super) fn paths(&self) -> Vec<&str> {
        self.fields.iter().map(|field| field.path.as_str()).collect()
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = self.fields.chunk_by(|a, b| a.outermost() == b.outermost());
        let named = groups.flat_map(|group| group.iter().take(MAX_NAMED_PER_FIELD));
        let mut parts = Vec::new();
        for ChangedField { path, old, new } in named.take(MAX_NAMED) {
            parts.push(format!("{path} ({} → {})", in_short(old), in_short(new)));
        }
        f.write_str(&some_of(parts, self.fields.len()))
    }
}

impl ChangedField {
    /// The name with which the path begins, such as `rocks`.
    fn outermost(&self) -> Option<&str> {
        self.path.split(['.', '[']).next()
    }

    fn is_reading_error(&self) -> bool {
        let float = |value: &Option<Value>| value.as_ref().filter(|value| value.is_f64())?.as_f64();
        let (Some(old), Some(new)) = (float(&self.old), float(&self.new)) else { return false };
        (old - new).abs() <= READING_ERROR * old.abs()
    }
}

/// Lists the `named` ones of `total` things, as in `a, b, and 3 more`.
pub(super) fn some_of(mut named: Vec<String>, total: usize) -> String {
    if total > named.len() {
        named.push(format!("and {} more", total - named.len()));
    }
    named.join(", ")
}

/// The path of the member `key` of the object at `path`. The path of a whole trace is empty.
pub(super) fn member_path(path: &str, key: &str) -> String {
    if path.is_empty() { key.into() } else { [path, key].join(".") }
}

/// Turns a path such as `rocks[3].x` into `rocks.x`.
fn without_indices(path: &str) -> String {
    path.split(['[', ']']).step_by(2).collect()
}

/// A field's value as a message shows it: a list by its length, and anything else by its start.
fn in_short(value: &Option<Value>) -> String {
    match value {
        None => "absent".into(),
        Some(Value::Array(items)) if items.len() == 1 => "1 item".into(),
        Some(Value::Array(items)) => format!("{} items", items.len()),
        Some(value) => excerpt(&value.to_string()).into(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};
    use serde_json::json;

    use super::*;

    #[test]
    fn changed_fields_are_named_and_added_ones_are_no_change() {
        let old = json!({ "paddle": { "x": 5 }, "rocks": [{ "x": 1 }, { "x": 12 }], "won": null });
        for (new, words) in [
            (
                json!({ "paddle": { "x": 5, "y": 0 }, "rocks": [{ "x": 1, "y": 0 }, { "x": 12 }], "won": null, "new": 1 }),
                "",
            ),
            (
                json!({ "paddle": { "x": 7 }, "rocks": [{ "x": 1 }, { "x": 14, "hot": true }], "won": null }),
                "paddle.x (5 → 7), rocks[1].x (12 → 14), rocks[1].hot (absent → true)",
            ),
            (
                json!({ "rocks": [{ "x": 12 }], "won": [1, 2] }),
                r#"paddle ({"x":5} → absent), rocks (2 items → 1 item), rocks[0].x (1 → 12), won (null → 2 items)"#,
            ),
        ] {
            assert_eq!(
                Changes::between(&old, &new, &|path| path == "rocks.hot").to_string(),
                words
            );
        }
    }

    #[test]
    fn a_long_list_leaves_room_for_the_fields_after_it() {
        let [old, new] = [1, 2].map(|n| json!({ "body": vec![n; 50], "lives": n }));
        let words = Changes::between(&old, &new, &|_| true).to_string();
        assert!(words.ends_with("body[3] (1 → 2), lives (1 → 2), and 46 more"), "{words}");
    }

    #[test]
    fn a_small_step_of_a_float_and_any_of_a_whole_number_are_changes() {
        let old = json!([0.3, u64::MAX, 0.0]);
        let new = json!([0.300_000_000_001, u64::MAX - 1, 1e-300]);
        assert_eq!(
            Changes::between(&old, &new, &|_| true).without_reading_errors().paths().len(),
            3
        );
    }

    proptest! {
        #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        /// Version 0.4 read a trace from its text before storing it, so its floats are read twice.
        #[test]
        fn a_float_that_was_stored_is_no_change(float in prop::num::f64::NORMAL) {
            let read = |value: &Value| serde_json::from_str::<Value>(&value.to_string()).unwrap();
            let new = json!(float);
            let changes = Changes::between(&read(&read(&new)), &new, &|_| true);
            prop_assert!(changes.without_reading_errors().is_empty());
        }
    }
}
