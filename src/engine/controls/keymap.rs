//! The meaning of each key and button, and how it is shown on the device in the player's hands.

use super::{Bindings, CHARACTERS, Control, ControlSet, Controller, Key, Pad};
use crate::engine::input::{Button, Direction};

/// The device on which the player last pressed something.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Gamepad,
    /// A touch screen, which has no keys to show.
    Touch,
}

/// Maps keys and gamepad buttons to controls, and controls to the key caps to show for them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keymap {
    /// The player's bindings, with each key given by its physical position, not its
    /// name in the settings.
    bindings: Bindings,
    layout: KeyboardLayout,
    pub(crate) device: Device,
}

impl Keymap {
    pub(crate) const USUAL: &Self =
        &Self { bindings: Bindings::USUAL, layout: KeyboardLayout::US, device: Device::Keyboard };

    /// Adopts the bindings from the settings, converting their key names to physical positions.
    pub(crate) fn set_bindings(&mut self, named: &Bindings) {
        let set = self.bindings.set;
        self.bindings = Bindings { set, ..named.mapped(|name| self.layout.place(name)) };
    }

    /// The controls among which keys are looked up.
    pub(crate) fn control_set(&self) -> ControlSet {
        self.bindings.set
    }

    /// Looks keys up among another mode's controls from now on.
    pub(crate) fn use_controls(&mut self, set: ControlSet) {
        self.bindings.set = set;
    }

    /// A copy of the keymap that looks keys up among another mode's controls.
    pub(crate) fn with_controls(&self, set: ControlSet) -> Self {
        let mut keymap = self.clone();
        keymap.use_controls(set);
        keymap
    }

    pub(crate) fn set_layout(&mut self, layout: KeyboardLayout, named: &Bindings) {
        self.layout = layout;
        self.set_bindings(named);
    }

    /// The bindings as the settings would hold them after a `change`, which takes keys by their
    /// physical positions.
    pub(crate) fn changed(&self, change: impl FnOnce(&mut Bindings)) -> Bindings {
        let mut bindings = self.bindings.clone();
        change(&mut bindings);
        Bindings { set: ControlSet::USUAL, ..bindings.mapped(|key| self.layout.name(key)) }
    }

    /// The gamepad's button for a control, if it has one.
    pub(crate) fn button(&self, control: Control) -> Option<Pad> {
        match control.button().and_then(Button::direction) {
            Some(way) => Some(Pad::Cross(way)),
            None => self.bindings.button(control),
        }
    }

    /// A controller's keys for up, left, down and right, if it is on the keyboard.
    pub(crate) fn keys_of(&self, controller: Controller) -> Option<[Key; 4]> {
        self.bindings.key_set(controller)
    }

    /// The multiplayer controller that `key` belongs to, and the game's button that it presses. If
    /// `key` is a gamepad's button, `gamepad` is the index of that pad.
    pub(crate) fn controller(&self, key: Key, gamepad: u8) -> Option<(Controller, Button)> {
        if let Key::Pad(_) = key {
            let button = self.control(key)?.button()?;
            let is_for_seats = !matches!(button, Button::Undo | Button::Redo);
            return is_for_seats.then_some((Controller::Gamepad(gamepad), button));
        }
        Controller::KEY_SETS.into_iter().find_map(|set| {
            let place = self.keys_of(set)?.iter().position(|&own| own == key)?;
            Some((set, self.control_set().button_of_arrow(Controller::DIRECTIONS[place])))
        })
    }

    /// The label of the key or pad button with which a controller presses a game's button, if it has one.
    pub(crate) fn cap_on(&self, controller: Controller, button: Button) -> Option<Key> {
        if let Controller::Gamepad(_) = controller {
            return self.button(Control::of(button)?).map(Key::Pad);
        }
        let mut keys = self.keys_of(controller)?.into_iter().zip(Controller::DIRECTIONS);
        let (key, _) = keys.find(|&(_, way)| self.control_set().button_of_arrow(way) == button)?;
        Some(self.label(key))
    }

    /// The control that a key or a button is bound to.
    pub(crate) fn control(&self, key: Key) -> Option<Control> {
        let button = match key {
            Key::Pad(Pad::Stick(way)) => Pad::Cross(way),
            Key::Pad(button) => button,
            key => return self.bindings.control(key),
        };
        self.control_set().controls().find(|&control| self.button(control) == Some(button))
    }

    /// The direction in which a key moves through a menu. An arrow keeps its own direction,
    /// whatever it is bound to, and Space has none.
    pub(crate) fn direction(&self, key: Key) -> Option<Direction> {
        if key == Key::Space {
            return None;
        }
        let arrow = Direction::ALL.into_iter().find(|&direction| Key::arrow(direction) == key);
        // A game's own buttons take no keys from the menus.
        arrow.or_else(|| self.with_controls(ControlSet::USUAL).control(key)?.button()?.direction())
    }

    /// A control's keys as they are labelled on the player's keyboard, the main one first.
    pub(crate) fn key_caps(&self, control: Control) -> impl Iterator<Item = Key> {
        self.bindings.keys(control).map(|key| self.layout.label(key))
    }

    /// A control's keys or button, as labelled on the keyboard or gamepad that was last used.
    pub(crate) fn caps(&self, control: Control) -> impl Iterator<Item = Key> {
        let caps: Vec<Key> = match self.device {
            Device::Keyboard => self.key_caps(control).collect(),
            Device::Gamepad => self.button(control).map(Key::Pad).into_iter().collect(),
            Device::Touch => Vec::new(),
        };
        caps.into_iter()
    }

    /// The key to show in a menu's prompt. If a gamepad was last used, Enter and Space become A,
    /// and Escape becomes B.
    pub(crate) fn menu_cap(&self, key: Key) -> Key {
        match (self.device, key) {
            (Device::Gamepad, Key::Enter | Key::Space) => Key::Pad(Pad::A),
            (Device::Gamepad, Key::Escape) => Key::Pad(Pad::B),
            _ => key,
        }
    }

    /// Converts a key from its physical position to its label on the player's keyboard.
    pub(crate) fn label(&self, key: Key) -> Key {
        self.layout.label(key)
    }

    /// A key's label, for a short cut such as Ctrl+V. In a layout with other letters than Latin ones,
    /// it is what a US keyboard has on that key.
    pub(crate) fn latin_label(&self, key: Key) -> Key {
        match self.label(key) {
            Key::Char(letter) if !letter.is_ascii() => key,
            label => label,
        }
    }
}

/// What each character key, identified by its physical position, is called: the label shown for it
/// on screen, and its name in the settings. The default is the US layout.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct KeyboardLayout {
    /// Pairs of a key's position, as its US character, and its label in the active layout.
    labels: Vec<(char, char)>,
    /// Pairs of a key's position, as its US character, and its unique name in the settings.
    names: Vec<(char, char)>,
}

impl KeyboardLayout {
    const US: Self = Self { labels: Vec::new(), names: Vec::new() };

    /// Builds a layout from `typed`, which is given a key's position, as its US character, and
    /// returns what that key types.
    pub(crate) fn new(typed: impl Fn(char) -> Option<char>) -> Self {
        let mut labels = Vec::new();
        for place in CHARACTERS.chars() {
            if let Some(character) = typed(place)
                && !character.is_control()
                && character != ' '
            {
                labels.push((place, capital(character)));
            }
        }
        Self { labels, names: Vec::new() }
    }

    /// Lets a letter or digit in the settings mean the key that types it in the layout `first`. Any
    /// other name means the key in its US position or, if that is taken, a key that is left over.
    #[cfg_attr(
        any(windows, target_os = "macos"),
        allow(dead_code, reason = "names are places there")
    )]
    pub(crate) fn naming_keys_by(self, first: &Self) -> Self {
        let mut names: Vec<(char, char)> = Vec::new();
        let mut offer = |place, name| {
            if names
                .iter()
                .all(|&(taken_place, taken_name)| taken_place != place && taken_name != name)
            {
                names.push((place, name));
            }
        };
        for &(place, label) in &first.labels {
            if label.is_ascii_alphanumeric() {
                offer(place, label);
            }
        }
        for place in CHARACTERS.chars() {
            offer(place, place);
        }
        // The places that are left over get the names that are left over.
        for place in CHARACTERS.chars() {
            for name in CHARACTERS.chars() {
                offer(place, name);
            }
        }
        Self { names, ..self }
    }

    /// Converts a key from its physical position to its label on the player's keyboard.
    fn label(&self, key: Key) -> Key {
        translate(key, self.labels.iter().copied())
    }

    /// Converts a key from its physical position to its name in the settings.
    fn name(&self, key: Key) -> Key {
        translate(key, self.names.iter().copied())
    }

    /// The key, by physical position, that a name in the settings means.
    fn place(&self, name: Key) -> Key {
        translate(name, self.names.iter().map(|&(place, name)| (name, place)))
    }
}

/// A character's capital, unless that is more than one character, as for `ß`.
fn capital(character: char) -> char {
    let mut capitals = character.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) => capital,
        _ => character,
    }
}

/// Maps a key's character through the `(from, to)` pairs. A key that is in no pair is unchanged.
fn translate(key: Key, mut pairs: impl Iterator<Item = (char, char)>) -> Key {
    match pairs.find(|&(from, _)| Key::Char(from) == key) {
        Some((_, to)) => Key::Char(to),
        None => key,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// A layout that types `labels` in the places of `places`, and is otherwise that of the US.
    fn keymap(places: &str, labels: &str, named: &Bindings) -> Keymap {
        let typed: BTreeMap<char, char> = places.chars().zip(labels.chars()).collect();
        let layout = KeyboardLayout::new(|place| Some(*typed.get(&place).unwrap_or(&place)));
        let mut keymap = Keymap::default();
        keymap.set_layout(layout.clone().naming_keys_by(&layout), named);
        keymap
    }

    fn french(named: &Bindings) -> Keymap {
        keymap("QWAZ;M,1", "azqwm,;&", named)
    }

    #[test]
    fn the_usual_keys_go_by_place_and_show_their_labels() {
        let usual = Bindings::default();
        for (keymap, label) in [(french(&usual), 'Z'), (keymap("W", "ц", &usual), 'Ц')] {
            assert_eq!(keymap.control(Key::Char('W')), Some(Control::Up));
            assert_eq!(keymap.caps(Control::Up).collect::<Vec<_>>(), [Key::Up, Key::Char(label)]);
        }
    }

    #[test]
    fn a_letter_in_the_settings_means_the_key_that_types_it() {
        let mut named = Bindings::default();
        named.choose(Control::Pause, vec![Key::Char('M'), Key::Char('Z')]).unwrap();
        let keymap = french(&named);
        assert_eq!(
            [';', 'W'].map(|place| keymap.control(Key::Char(place))),
            [Some(Control::Pause); 2]
        );
    }

    #[test]
    fn any_key_that_is_bound_is_found_again_from_the_settings() {
        for place in CHARACTERS.chars().map(Key::Char) {
            let named =
                french(&Bindings::default()).changed(|keys| keys.bind(Control::Hint, place));
            let name = named.chosen(Control::Hint).unwrap()[0];
            assert_eq!(name.to_string().parse(), Ok(name));
            assert_eq!(french(&named).control(place), Some(Control::Hint), "{place}");
        }
    }
}
