//! What each key and button does, and how it is shown on the device in the player's hands.

use strum::VariantArray;

use super::{Bindings, Control, Key, Layout, Pad};
use crate::engine::input::Direction;

/// What the player last pressed something on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

/// The bindings on the player's own keyboard, and those of a gamepad.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keymap {
    /// By place.
    bindings: Bindings,
    layout: Layout,
    pub(crate) device: Device,
}

fn button_of(control: Control) -> Option<Pad> {
    Some(match control {
        Control::Action => Pad::A,
        Control::Hint => Pad::X,
        Control::Legend => Pad::Y,
        Control::Undo => Pad::LeftShoulder,
        Control::Redo => Pad::RightShoulder,
        Control::Restart => Pad::Select,
        Control::Pause => Pad::Start,
        other => Pad::Cross(other.button()?.direction()?),
    })
}

impl Keymap {
    pub(crate) const USUAL: &Self =
        &Self { bindings: Bindings::USUAL, layout: Layout::US, device: Device::Keyboard };

    /// Takes up the bindings of the settings.
    pub(crate) fn set_bindings(&mut self, named: &Bindings) {
        self.bindings = named.mapped(|name| self.layout.place(name));
    }

    pub(crate) fn set_layout(&mut self, layout: Layout, named: &Bindings) {
        self.layout = layout;
        self.set_bindings(named);
    }

    /// The bindings for the settings, after a [`Bindings::bind`].
    pub(crate) fn with_binding(&self, control: Control, key: Key) -> Bindings {
        let mut bindings = self.bindings.clone();
        bindings.bind(control, key);
        bindings.mapped(|key| self.layout.name(key))
    }

    pub(crate) fn control(&self, key: Key) -> Option<Control> {
        let button = match key {
            Key::Pad(Pad::Stick(way)) => Pad::Cross(way),
            Key::Pad(button) => button,
            key => return self.bindings.control(key),
        };
        Control::VARIANTS.iter().copied().find(|&control| button_of(control) == Some(button))
    }

    /// Where a key leads in a menu. The arrows do so whatever they are bound to.
    pub(crate) fn direction(&self, key: Key) -> Option<Direction> {
        let bound = || self.control(key)?.button()?.direction().filter(|_| key != Key::Space);
        Direction::ALL.into_iter().find(|&way| Key::arrow(way) == key).or_else(bound)
    }

    /// The caps of a control's keys on the keyboard, the main one first.
    pub(crate) fn key_caps(&self, control: Control) -> impl Iterator<Item = Key> {
        self.bindings.keys(control).map(|key| self.layout.label(key))
    }

    /// The same, on the device last used.
    pub(crate) fn caps(&self, control: Control) -> impl Iterator<Item = Key> {
        let is_pad = self.device == Device::Gamepad;
        let button = button_of(control).filter(|_| is_pad).map(Key::Pad);
        self.key_caps(control).filter(move |_| !is_pad).chain(button)
    }

    /// The cap of a key that works the menus, on the device last used.
    pub(crate) fn menu_cap(&self, key: Key) -> Key {
        match (self.device, key) {
            (Device::Gamepad, Key::Enter | Key::Space) => Key::Pad(Pad::A),
            (Device::Gamepad, Key::Escape) => Key::Pad(Pad::B),
            _ => key,
        }
    }

    /// A key as its cap shows it.
    pub(crate) fn label(&self, key: Key) -> Key {
        self.layout.label(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::controls::CHARACTERS;

    /// A layout that types `labels` in the places of `places`, and is otherwise that of the US.
    fn keymap(places: &str, labels: &str, named: &Bindings) -> Keymap {
        let typed = |place| places.chars().zip(labels.chars()).find(|it| it.0 == place);
        let layout = Layout::new(|place| Some(typed(place).map_or(place, |it| it.1)));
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
            assert_eq!(Vec::from_iter(keymap.caps(Control::Up)), [Key::Up, Key::Char(label)]);
        }
    }

    #[test]
    fn a_letter_in_the_settings_means_the_key_that_types_it() {
        let mut named = Bindings::default();
        named.choose(Control::Pause, vec![Key::Char('M'), Key::Char('Z')]).unwrap();
        let keymap = french(&named);
        assert_eq!([';', 'W'].map(|it| keymap.control(Key::Char(it))), [Some(Control::Pause); 2]);
    }

    #[test]
    fn any_key_that_is_bound_is_found_again_from_the_settings() {
        for place in CHARACTERS.chars().map(Key::Char) {
            let named = french(&Bindings::default()).with_binding(Control::Hint, place);
            let name = named.chosen(Control::Hint).unwrap()[0];
            assert_eq!(name.to_string().parse(), Ok(name));
            assert_eq!(french(&named).control(place), Some(Control::Hint), "{place}");
        }
    }
}
