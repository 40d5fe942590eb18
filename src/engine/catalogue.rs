//! The list of a program's modes, and the check for mistakes in their declarations that the
//! compiler cannot find.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::controls::{ButtonSpec, Control, Key, MAX_BUTTONS};
use super::input::{Button, Direction};
use super::playthrough::Playthrough;
use super::replay::{Replay, ReplayKind};
use super::seats::MAX_SEATS;
use super::sound::Sound;
use super::{Devices, LevelFormat, Mode, OptionSpec, Setup};
use crate::base::files::Files;
use crate::base::panics;
use crate::base::size::MAX_SIDE;
use crate::graphics::scene::Art;
use crate::graphics::skin::{Names, OwnSkin, Package, Scanner, Sources, Wanted};

/// The most modes that the menu has room for.
const MAX_MODES: usize = 12;
/// The most options that the screen before a game has room for.
const MAX_OPTIONS: usize = 8;
/// The names that have their own meaning in an assets folder, so no mode or sprite may have one.
const TAKEN_NAMES: [&str; 8] =
    ["font", "languages", "levels", "music", "pictures", "skin", "skins", "sounds"];

/// Returns an error with this message from the function, unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if let false = $condition {
            return Err(format!($($message)*));
        }
    };
}

/// The modes of one program.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Catalogue {
    /// The program's name.
    pub(crate) name: &'static str,
    /// The modes in the menu's order, with those of `Family::Full` before the classics.
    pub(crate) modes: &'static [&'static Mode],
    /// Whether the menu's heading is the arcade's logo, in place of the program's name.
    pub(crate) has_logo: bool,
    /// Whether the files in `assets/builtin` are meant for this program. If not, its skins are not
    /// offered, and the scanner does not report flaws in them.
    pub(crate) has_builtin_assets: bool,
    /// The skin that is compiled into another crate's program.
    pub(crate) own_skin: Option<OwnSkin>,
    /// The score of the menus' music, if they have any.
    pub(crate) music: Option<&'static str>,
    /// The program's own texts for `--help`. Without them, the help is made from the modes.
    pub(crate) help: Option<&'static ProgramHelp>,
}

/// The texts that a program's `--version` and `--help` show.
#[derive(Debug)]
pub(crate) struct ProgramHelp {
    pub(crate) version: &'static str,
    pub(crate) examples: &'static str,
}

impl Catalogue {
    pub(crate) const fn new(name: &'static str, modes: &'static [&'static Mode]) -> Self {
        Self {
            name,
            modes,
            has_logo: false,
            has_builtin_assets: false,
            own_skin: None,
            music: None,
            help: None,
        }
    }

    /// Whether `property` holds for any of the modes.
    pub(crate) fn has(self, property: impl Fn(&Mode) -> bool) -> bool {
        self.modes.iter().any(|mode| property(mode))
    }

    /// The mode with this name, in any letter case.
    pub(crate) fn find(self, name: &str) -> Result<&'static Mode, UnknownMode> {
        let mode = self.modes.iter().find(|mode| mode.name.eq_ignore_ascii_case(name));
        mode.copied().ok_or_else(|| UnknownMode { name: name.into(), modes: self.names() })
    }

    /// The names of the modes, with commas between them, for a message.
    pub(crate) fn names(self) -> String {
        self.modes.iter().map(|mode| mode.name).collect::<Vec<_>>().join(", ")
    }

    /// A scanner that looks for skin files that replace these modes' sprites and sounds.
    pub(crate) fn scanner(
        self,
        files: Arc<dyn Files>,
        sources: Sources,
        wanted: Wanted,
    ) -> Scanner {
        let mut scanner = Scanner::new(files, sources, wanted, self.asset_names());
        scanner.is_foreign = !self.has_builtin_assets;
        scanner.own_skin = self.own_skin;
        scanner
    }

    /// The skins to offer: those that are installed, and the built-in ones if they suit these modes.
    pub(crate) fn skins(self, files: &dyn Files, asset_folders: &[PathBuf]) -> Vec<Package> {
        let mut skins = Package::all(files, asset_folders);
        skins.retain(|skin| skin.path.is_some() || self.has_builtin_assets);
        skins
    }

    /// The modes that play levels, each with its format.
    pub(crate) fn level_formats(
        self,
    ) -> impl Iterator<Item = (&'static Mode, &'static dyn LevelFormat)> {
        self.modes.iter().filter_map(|&mode| Some((mode, mode.levels?)))
    }

    /// A game that shows what a mode looks like: that of its poster, or else a new one.
    pub(crate) fn example(self, mode: &'static Mode) -> Playthrough {
        let Some(poster) = &mode.poster else {
            return Playthrough::start(Setup::new(mode, 0)).expect("every mode starts by default");
        };
        let replay = Replay::parse(poster.replay.as_bytes(), ReplayKind::Typed, self);
        Playthrough::at_end(&replay.expect("the catalogue has been validated"))
    }

    /// The names that custom files for these modes' sprites and sounds go by.
    pub(crate) fn asset_names(self) -> Names {
        let mut sounds = Vec::from(Sound::ALL.map(|(_, name)| name.to_string()));
        for name in self.own_sounds() {
            if !sounds.contains(&name) {
                sounds.push(name);
            }
        }
        Names::new(self.modes.iter().map(|mode| mode.name).collect(), &self.art(), &sounds)
    }

    /// The names of the sounds in the program's own skin.
    fn own_sounds(self) -> impl Iterator<Item = String> {
        self.own_skin.into_iter().flat_map(OwnSkin::sound_names)
    }

    /// Checks that the program's own skin has a file for `sound`, if that is a [`Sound::Own`].
    pub(crate) fn check_sound(self, sound: Sound) -> Result<(), String> {
        let Sound::Own(name) = sound else { return Ok(()) };
        let has_file = self.own_sounds().any(|own| own == name.to_lowercase());
        require!(has_file, "the game's own skin has no sounds/{name}.wav");
        Ok(())
    }

    /// The text of each built-in score, after the name of the file that replaces it in a skin.
    pub(crate) fn scores(self) -> impl Iterator<Item = (String, &'static str)> {
        let of_menus = self.music.map(|score| ("music".into(), score));
        let of_modes = self
            .modes
            .iter()
            .filter_map(|mode| Some((format!("{}/music", mode.name), mode.music?)));
        of_menus.into_iter().chain(of_modes)
    }

    /// The controls that the settings can name: the usual ones, and every mode's own buttons.
    pub(crate) fn controls(self) -> BTreeSet<Control> {
        let own = self.modes.iter().flat_map(|mode| mode.own_buttons()).filter_map(Control::of);
        Control::USUAL.into_iter().chain(own).collect()
    }

    /// Every sprite of every mode.
    pub(crate) fn art(self) -> Vec<&'static Art> {
        self.modes.iter().flat_map(|mode| (mode.art)()).collect()
    }

    /// Checks the program's name and how each mode is declared. The error says what the first
    /// mistake is, and how to mend it.
    pub(crate) fn validate(self) -> Result<(), String> {
        check_name("program", self.name)?;
        require!(
            (1..=MAX_MODES).contains(&self.modes.len()),
            "a program has from 1 to {MAX_MODES} modes, and this one has {}",
            self.modes.len()
        );
        if let Some(name) = first_repeated(self.modes.iter().map(|mode| mode.name)) {
            return Err(format!(
                "two modes are named {name:?}; saves, records and replays go by that name, so give each its own"
            ));
        }
        for mode in self.modes {
            check_file_name("mode", mode.name)?;
            self.check_mode(mode)
                .map_err(|fault| format!("in the mode {:?}, {fault}", mode.name))?;
        }
        Ok(())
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
        check_buttons(mode)?;
        if let Some(counts) = &mode.seating {
            require!(
                (1..=2).contains(counts.start()) && (2..=MAX_SEATS).contains(counts.end()),
                "the seats cannot be {counts:?}; the fewest is 1 or 2, and the most from 2 to {MAX_SEATS}"
            );
        }
        require!(mode.options.len() <= MAX_OPTIONS, "there are more than {MAX_OPTIONS} options");
        if let Some(key) = first_repeated(mode.all_options().map(|spec| spec.key)) {
            return Err(format!("two options have the key {key:?}"));
        }
        for spec in mode.options {
            check_option(spec)?;
        }
        let mut setup = Setup::new(mode, 0);
        let started = panics::catch(|| setup.start())
            .map_err(|panic| format!("a new game panics: {panic}"))?;
        let game = started.map_err(|error| format!("the default options do not start: {error}"))?;
        if mode.seating.is_some() {
            require!(game.has_bot(), "a free seat would have no bot; use `Game::with_seated_bots`");
            require!(
                game.seat_scores().len() == setup.seat_count(),
                "nobody could win; have `Rules::seat_scores` give one score for each seat"
            );
        }
        if let Some(poster) = &mode.poster {
            let replay = Replay::parse(poster.replay.as_bytes(), ReplayKind::Typed, self).map_err(|error| {
                format!("the poster's replay cannot be read ({error}); give its text, with `include_str!`")
            })?;
            require!(replay.setup.mode.name == mode.name, "the poster is a game of another mode");
            require!(poster.view.width > 0.0, "the poster's view is empty");
        }
        Ok(())
    }
}

/// A name that is no mode's.
#[derive(Debug, thiserror::Error)]
#[error("there is no mode {name:?}; the modes are {modes}")]
pub(crate) struct UnknownMode {
    name: String,
    modes: String,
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
        let (width, height) = art.size;
        require!(width > 0 && height > 0, "the sprite {:?} has no size", art.name);
    }
    if let Some(name) = first_repeated(sprites.iter().map(|art| art.name)) {
        return Err(format!("two sprites are named {name:?}, and one file would replace both"));
    }
    Ok(())
}

fn check_buttons(mode: &Mode) -> Result<(), String> {
    require!(mode.buttons.len() <= MAX_BUTTONS, "there are more than {MAX_BUTTONS} buttons");
    if let Some(name) = first_repeated(mode.buttons.iter().map(|spec| spec.button.name())) {
        return Err(format!("the button {name:?} is listed twice"));
    }
    for &button in mode.keys.iter().flat_map(|help| help.buttons()) {
        let is_usual = mode.buttons.is_empty() && Button::ALL.contains(&button);
        let is_listed = mode.buttons.iter().any(|spec| spec.button == button);
        require!(
            is_usual || is_listed || button == Button::Click,
            "the keys name the button {:?}; list it in `.buttons(&[…])` too",
            button.name()
        );
        require!(
            mode.seating.is_none()
                || ![Button::Action, Button::Undo, Button::Redo].contains(&button),
            "people who share a keyboard could not press {:?}; use a `Button::Own` with an arrow",
            button.name()
        );
    }
    mode.buttons.iter().try_for_each(|spec| check_button(spec, mode))
}

fn check_button(ButtonSpec { button, keys, .. }: &ButtonSpec, mode: &Mode) -> Result<(), String> {
    let name = button.name();
    require!(*button != Button::Click, "`Button::Click` has no key; leave it out of the buttons");
    let Button::Own(_) = button else {
        require!(
            keys.is_empty(),
            "{name:?} has its keys already; give keys only to a `Button::Own`"
        );
        return Ok(());
    };
    check_name("button", name)?;
    require!(
        name != "click" && Control::USUAL.iter().all(|usual| usual.to_string() != name),
        "no button of your own can be named {name:?}, as one of the shell's is"
    );
    require!(
        keys.iter().any(|key| key.pad().is_none()),
        "the button {name:?} has no key; add `.keys(&[Key::Space])`, or another"
    );
    require!(
        mode.seating.is_none() || Direction::ALL.iter().any(|&way| keys.contains(&Key::arrow(way))),
        "people who share a keyboard could not press {name:?}; give it an arrow among its keys"
    );
    let set = mode.control_set();
    for &key in *keys {
        require!(
            key.can_be_bound(),
            "{name:?} cannot have {key:?}; see `Key` for those that it can"
        );
        // A key may be taken from the shell, and so may one that is only an arrow's second key.
        let needs_key = |&other: &Control| match (other, set.default_keys(other)) {
            (Control::Own(other), keys) => other != name && keys.contains(&key),
            (_, keys) if key.pad().is_some() => keys.contains(&key),
            (_, keys) => other.button().is_some() && keys[0] == key,
        };
        if let Some(other) = set.controls().find(needs_key) {
            return Err(format!(
                "{key:?} would press both {name:?} and \"{other}\"; choose another"
            ));
        }
    }
    Ok(())
}

fn check_option(spec: &OptionSpec) -> Result<(), String> {
    let key = spec.key;
    check_name("option", key)?;
    require!(
        spec.allowed.is_some() || !spec.choices.is_empty(),
        "the option {key:?} has no value; give it choices, or `.allowing(…)` with `.by_default(…)`"
    );
    for value in spec.values() {
        require!(
            !value.is_empty()
                && value == value.trim().to_lowercase()
                && !value.contains(['#', '\n']),
            "the option {key:?} cannot have the value {value:?}; write it in lower case, as `--set` takes it"
        );
    }
    if let Some(value) = first_repeated(spec.values()) {
        return Err(format!("the option {key:?} has the value {value:?} twice"));
    }
    Ok(())
}

/// Checks that a name can go into commands, replays and the names of files, on any system.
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

/// The first name that comes a second time.
fn first_repeated<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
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
