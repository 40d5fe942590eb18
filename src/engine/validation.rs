//! The mistakes in declaring modes that the compiler cannot find.

use std::collections::BTreeSet;

use super::replay::{Kind, Replay};
use super::{Catalogue, Devices, Mode, OptionSpec, Setup};
use crate::base::size::MAX_SIDE;

/// As many as the menu has room for.
const MAX_MODES: usize = 12;
/// As many as the screen before a game has room for.
const MAX_OPTIONS: usize = 8;
/// An assets folder has a subfolder for each mode, beside these.
const TAKEN_NAMES: [&str; 8] =
    ["font", "languages", "levels", "music", "pictures", "skin", "skins", "sounds"];

/// Leaves the function with this message, unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if let false = $condition {
            return Err(format!($($message)*));
        }
    };
}

impl Catalogue {
    /// Says what is wrong with the first faulty declaration, and how to mend it.
    pub(crate) fn validate(self) -> Result<(), String> {
        check_name("program", self.name)?;
        require!(
            (1..=MAX_MODES).contains(&self.modes.len()),
            "a program has from 1 to {MAX_MODES} modes, and this one has {}",
            self.modes.len()
        );
        if let Some(name) = repeated(self.modes.iter().map(|mode| mode.name)) {
            return Err(format!(
                "two modes are named {name:?}; saves, records and replays go by that name, so give each its own"
            ));
        }
        self.modes.iter().try_for_each(|mode| {
            check_file_name("mode", mode.name)?;
            self.check_mode(mode).map_err(|fault| format!("in the mode {:?}, {fault}", mode.name))
        })
    }

    fn check_mode(self, mode: &'static Mode) -> Result<(), String> {
        let (width, height) = mode.size;
        require!(
            [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)),
            "the size cannot be {width}×{height}; each side is from 1 to {MAX_SIDE}"
        );
        require!(
            mode.latest_revision() > 0,
            "nothing starts the game; give `Mode::new` `&[start]`"
        );
        require!(
            mode.devices == Devices::KeysAndPointer
                || !mode.keys.iter().any(|help| help.has_click()),
            "the keys name `Button::Click`, which its rules never get; add `.with_pointer()`"
        );
        check_sprites(mode)?;
        require!(mode.options.len() <= MAX_OPTIONS, "there are more than {MAX_OPTIONS} options");
        if let Some(key) = repeated(mode.options.iter().map(|spec| spec.key)) {
            return Err(format!("two options have the key {key:?}"));
        }
        mode.options.iter().try_for_each(|spec| check_option(spec))?;
        Setup::new(mode, 0)
            .start()
            .map_err(|error| format!("the default options do not start: {error}"))?;
        if let Some(poster) = &mode.poster {
            let replay = Replay::parse(poster.replay.as_bytes(), Kind::Typed, self)
                .map_err(|error| format!("the poster's replay cannot be read ({error}); give its text, with `include_str!`"))?;
            require!(replay.setup.mode.name == mode.name, "the poster is a game of another mode");
            require!(poster.view.width > 0.0, "the poster's view is empty");
        }
        Ok(())
    }
}

fn check_sprites(mode: &Mode) -> Result<(), String> {
    let sprites = (mode.art)();
    for art in &sprites {
        check_file_name("sprite", art.name)?;
        require!(
            art.mode == mode.name,
            "the sprite {:?} says that it is of the mode {:?}; give `Art::new` {:?} first",
            art.name,
            art.mode,
            mode.name
        );
        require!(art.size.0 > 0 && art.size.1 > 0, "the sprite {:?} has no size", art.name);
    }
    repeated(sprites.iter().map(|art| art.name)).map_or(Ok(()), |name| {
        Err(format!("two sprites are named {name:?}, and one file would replace both"))
    })
}

fn check_option(spec: &OptionSpec) -> Result<(), String> {
    let (key, values) = (spec.key, spec.choices.iter().map(|choice| choice.0));
    check_name("option", key)?;
    require!(
        spec.allowed.is_some() || !spec.choices.is_empty(),
        "the option {key:?} has no value; give it choices, or `.allowing(…)` with `.by_default(…)`"
    );
    for value in values.clone() {
        require!(
            !value.is_empty()
                && value == value.trim().to_lowercase()
                && !value.contains(['#', '\n']),
            "the option {key:?} cannot have the value {value:?}; write it in lower case, as `--set` takes it"
        );
    }
    repeated(values)
        .map_or(Ok(()), |value| Err(format!("the option {key:?} has the value {value:?} twice")))
}

/// Names go into commands, replays and the names of files, on any system.
fn check_name(what: &str, name: &str) -> Result<(), String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    require!(
        name.starts_with(is_plain) && name.chars().all(|c| is_plain(c) || "-_".contains(c)),
        "no {what} can be named {name:?}; use a to z and digits, with - or _ between them"
    );
    Ok(())
}

fn check_file_name(what: &str, name: &str) -> Result<(), String> {
    require!(
        !TAKEN_NAMES.contains(&name),
        "no {what} can be named {name:?}, which has another meaning in an assets folder"
    );
    check_name(what, name)
}

fn repeated<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut seen = BTreeSet::new();
    names.find(|&name| !seen.insert(name))
}

#[cfg(test)]
mod tests {
    #[test]
    fn our_own_modes_are_declared_soundly() {
        assert_eq!(crate::CATALOGUE.validate(), Ok(()));
    }
}
