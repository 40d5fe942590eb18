//! What the player's keyboard has in the places that [`Key::Char`] names.

use super::{CHARACTERS, Key};

/// A keyboard layout. The default is that of the US.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    /// Each place with its label in the layout that is in use.
    labels: Vec<(char, char)>,
    /// Each place with its name in the settings. No two have the same.
    names: Vec<(char, char)>,
}

fn capital(character: char) -> char {
    let mut capitals = character.to_uppercase();
    capitals.next().filter(|_| capitals.len() == 0).unwrap_or(character)
}

impl Layout {
    pub(super) const US: Self = Self { labels: Vec::new(), names: Vec::new() };

    /// `typed` gives what the key in a place types.
    pub(crate) fn new(typed: impl Fn(char) -> Option<char>) -> Self {
        let label =
            |place| Some((place, typed(place).filter(|it| !it.is_control() && *it != ' ')?));
        let labels = CHARACTERS.chars().filter_map(label).map(|(place, it)| (place, capital(it)));
        Self { labels: labels.collect(), names: Vec::new() }
    }

    /// Lets a name in the settings mean the key that types it in `first`. Other names keep their
    /// places, as far as those are free.
    #[cfg_attr(
        any(windows, target_os = "macos"),
        allow(dead_code, reason = "names are places there")
    )]
    pub(crate) fn naming_keys_by(self, first: &Self) -> Self {
        let mut names: Vec<(char, char)> = Vec::new();
        let typed = first.labels.iter().copied().filter(|(_, it)| it.is_ascii_alphanumeric());
        let own = CHARACTERS.chars().map(|place| (place, place));
        let any =
            CHARACTERS.chars().flat_map(|place| CHARACTERS.chars().map(move |it| (place, it)));
        for (place, name) in typed.chain(own).chain(any) {
            if names.iter().all(|taken| taken.0 != place && taken.1 != name) {
                names.push((place, name));
            }
        }
        Self { names, ..self }
    }

    /// A key as its cap shows it.
    pub(super) fn label(&self, key: Key) -> Key {
        look_up(self.labels.iter().copied(), key)
    }

    /// A key as the settings name it.
    pub(super) fn name(&self, key: Key) -> Key {
        look_up(self.names.iter().copied(), key)
    }

    /// The key that a name in the settings means.
    pub(super) fn place(&self, name: Key) -> Key {
        look_up(self.names.iter().map(|&(place, name)| (name, place)), name)
    }
}

fn look_up(mut pairs: impl Iterator<Item = (char, char)>, key: Key) -> Key {
    pairs.find(|pair| Key::Char(pair.0) == key).map_or(key, |pair| Key::Char(pair.1))
}
