//! The fields in which two traces differ.

use serde_json::Value;

use crate::base::text::excerpt;

const MAX_NAMED: usize = 8;

/// A field's name, with its old and its new value.
pub(crate) type Change<'a> = (String, &'a Value, &'a Value);

/// A field that only `new` has is no change, since a later release may add some.
pub(crate) fn between<'a>(old: &'a Value, new: &'a Value) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    collect(String::new(), old, new, &mut changes);
    changes
}

/// As in `paddle.x (5 → 7), balls`.
pub(crate) fn describe(changes: &[Change]) -> String {
    let described = changes.iter().take(MAX_NAMED).map(|(field, old, new)| {
        match old.is_array() || old.is_object() || new.is_object() {
            true => field.clone(),
            false => {
                format!("{field} ({} → {})", excerpt(&old.to_string()), excerpt(&new.to_string()))
            }
        }
    });
    let more =
        changes.len().checked_sub(MAX_NAMED + 1).map(|more| format!("and {} more", more + 1));
    Vec::from_iter(described.chain(more)).join(", ")
}

fn collect<'a>(name: String, old: &'a Value, new: &'a Value, changes: &mut Vec<Change<'a>>) {
    let is_same = |(old, new): (&Value, &Value)| between(old, new).is_empty();
    match (old, new) {
        (Value::Object(fields), Value::Object(_)) => {
            for (key, old) in fields {
                let name = if name.is_empty() { key.clone() } else { format!("{name}.{key}") };
                collect(name, old, &new[key], changes);
            }
        }
        (Value::Array(olds), Value::Array(news))
            if olds.len() == news.len() && olds.iter().zip(news).all(is_same) => {}
        _ if old != new => changes.push((name, old, new)),
        _ => {}
    }
}
