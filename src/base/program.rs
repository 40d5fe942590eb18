//! The name of the running program, for its messages, its window and its recordings.

use std::fmt;
use std::sync::OnceLock;

/// The name of the arcade's own executable, as opposed to another program built on this library.
pub(crate) const OURS: &str = "centicade";

static NAME: OnceLock<&'static str> = OnceLock::new();

/// Sets the running program's name, which is `centicade` until then. Only the first call counts.
pub(crate) fn set_name(name: &'static str) {
    NAME.get_or_init(|| name);
}

/// The program's name, as it is typed in a shell.
pub(crate) fn name() -> &'static str {
    NAME.get().unwrap_or(&OURS)
}

/// A value that displays as the program's [`name`], for use in format strings.
pub(crate) struct Name;

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(name())
    }
}

/// The program's name, as a heading shows it.
pub(crate) fn heading() -> String {
    title(name())
}

/// A name such as `space-pong`, as a heading: `Space Pong`.
fn title(name: &str) -> String {
    let capitalized = |word: &str| {
        let (first, rest) = word.split_at_checked(1).unwrap_or(("", word));
        first.to_uppercase() + rest
    };
    let words: Vec<_> = name.split(['-', '_']).map(capitalized).collect();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_has_a_capital_for_each_word() {
        assert_eq!(
            ["space-pong", "2048", "a__b"].map(super::title),
            ["Space Pong", "2048", "A  B"]
        );
    }
}
