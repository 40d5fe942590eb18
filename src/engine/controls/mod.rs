//! Controls, and the keys that are bound to them.

mod buttons;
mod key;
mod keymap;

use std::collections::BTreeMap;
use std::fmt;

pub use buttons::ButtonSpec;
pub(crate) use buttons::{ControlSet, MAX_BUTTONS};
pub(crate) use key::{CHARACTERS, Controller, MAX_GAMEPADS};
pub use key::{Key, Pad};
pub(crate) use keymap::{Device, KeyboardLayout, Keymap};

use crate::engine::input::Button;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Control {
    Left,
    Right,
    Up,
    Down,
    Action,
    Undo,
    Redo,
    Hint,
    Pause,
    Restart,
    Legend,
    Mute,
    Quit,
    Capture,
    Meter,
    Fullscreen,
    Outlines,
    /// The [`Button::Own`] with this name.
    Own(&'static str),
}

/// The control's name in the settings.
impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(name) => f.write_str(name),
            usual => f.write_str(&format!("{usual:?}").to_lowercase()),
        }
    }
}

impl Control {
    /// The controls of a mode that lists no buttons.
    pub(crate) const USUAL: [Self; 17] = {
        use Control::*;
        [
            Left, Right, Up, Down, Action, Undo, Redo, Hint, Pause, Restart, Legend, Mute, Quit,
            Capture, Meter, Fullscreen, Outlines,
        ]
    };

    /// The button that this control presses in a game, or `None` for a control that the rules never
    /// see, such as pause.
    pub(crate) fn button(self) -> Option<Button> {
        Some(match self {
            Self::Left => Button::Left,
            Self::Right => Button::Right,
            Self::Up => Button::Up,
            Self::Down => Button::Down,
            Self::Action => Button::Action,
            Self::Undo => Button::Undo,
            Self::Redo => Button::Redo,
            Self::Own(name) => Button::Own(name),
            _ => return None,
        })
    }

    /// The control that presses a game's button, if a key can press it.
    pub(crate) fn of(button: Button) -> Option<Self> {
        match button {
            Button::Own(name) => Some(Self::Own(name)),
            _ => Self::USUAL.into_iter().find(|control| control.button() == Some(button)),
        }
    }

    /// Whether the control is global, like mute or fullscreen, so that no screen may take its key.
    pub(crate) fn leaves_screens_alone(self) -> bool {
        matches!(self, Self::Mute | Self::Capture | Self::Meter | Self::Fullscreen | Self::Outlines)
    }

    /// Whether a key may be bound to this control. Enter, Escape and gamepad buttons never may. The
    /// arrows and Space also work the menus, so only a control that presses a game's button takes
    /// them: otherwise Left could be bound to quit, and would quit from a menu.
    pub(crate) fn accepts(self, key: Key) -> bool {
        let steers_menus = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down | Key::Space);
        !key.is_reserved()
            && !matches!(key, Key::Pad(_))
            && (self.button().is_some() || !steers_menus)
    }

    /// The control's usual keys, and the gamepad's usual button if the player can change that. Only
    /// a mode knows those of its own buttons.
    fn default_keys(self) -> &'static [Key] {
        match self {
            Self::Left => &[Key::Left, Key::Char('A')],
            Self::Right => &[Key::Right, Key::Char('D')],
            Self::Up => &[Key::Up, Key::Char('W')],
            Self::Down => &[Key::Down, Key::Char('S')],
            Self::Action => &[Key::Space, Key::Pad(Pad::A)],
            Self::Undo => &[Key::Char('U'), Key::Backspace, Key::Pad(Pad::LeftShoulder)],
            Self::Redo => &[Key::Char('Y'), Key::Pad(Pad::RightShoulder)],
            Self::Hint => &[Key::Char('H'), Key::Pad(Pad::X)],
            Self::Pause => &[Key::Char('P'), Key::Pad(Pad::Start)],
            Self::Restart => &[Key::Char('R'), Key::Pad(Pad::Select)],
            Self::Legend => &[Key::Char('L'), Key::Function(1), Key::Pad(Pad::Y)],
            Self::Mute => &[Key::Char('M')],
            Self::Quit => &[Key::Char('Q')],
            Self::Capture => &[Key::Function(12)],
            Self::Meter => &[Key::Function(3)],
            Self::Fullscreen => &[Key::Function(11)],
            Self::Outlines => &[Key::Function(4)],
            Self::Own(_) => &[],
        }
    }
}

/// The keys and the buttons that the player has rebound. Anything else keeps its default.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bindings {
    /// The controls among which a key is looked up. The settings always hold the usual ones.
    set: ControlSet,
    chosen: BTreeMap<Control, Vec<Key>>,
    /// The gamepad's buttons that differ from the usual ones.
    buttons: BTreeMap<Control, Pad>,
    /// The sets of keys for games for several that differ from the usual ones.
    key_sets: BTreeMap<Controller, [Key; 4]>,
}

impl Bindings {
    const USUAL: Self = Self {
        set: ControlSet::USUAL,
        chosen: BTreeMap::new(),
        buttons: BTreeMap::new(),
        key_sets: BTreeMap::new(),
    };

    /// A copy of the bindings in which `change` has been applied to each of the player's keys.
    fn mapped(&self, change: impl Fn(Key) -> Key) -> Self {
        let mut bindings = self.clone();
        let of_sets = bindings.key_sets.values_mut().flatten();
        for key in bindings.chosen.values_mut().flatten().chain(of_sets) {
            *key = change(*key);
        }
        bindings
    }

    /// The keys that the player has given a control, if any.
    pub(crate) fn chosen(&self, control: Control) -> Option<&[Key]> {
        self.chosen.get(&control).map(Vec::as_slice)
    }

    /// Gives a control these keys in place of its defaults. Fails if it does not accept
    /// one of them.
    pub(crate) fn choose(&mut self, control: Control, keys: Vec<Key>) -> Result<(), String> {
        if let Some(key) = keys.iter().find(|&&key| !control.accepts(key)) {
            return Err(format!(
                "{key} works the menus, so it can only be a direction, action, undo or redo"
            ));
        }
        self.chosen.insert(control, keys);
        Ok(())
    }

    /// The player's keys for a control, or else its default ones. Another control may have taken some.
    fn wanted_keys(&self, control: Control) -> &[Key] {
        self.chosen(control).unwrap_or(self.set.default_keys(control))
    }

    /// The keys of a control, the main one first.
    pub(crate) fn keys(&self, control: Control) -> impl Iterator<Item = Key> {
        self.wanted_keys(control)
            .iter()
            .copied()
            .filter(move |&key| self.control(key) == Some(control))
    }

    /// The control that a key of the keyboard is bound to. The player's bindings come before the
    /// defaults, and of either kind a game's own button comes first.
    pub(crate) fn control(&self, key: Key) -> Option<Control> {
        let has_key =
            |&control: &Control| control.accepts(key) && self.wanted_keys(control).contains(&key);
        self.set.controls().filter(has_key).min_by_key(|&control| {
            (self.chosen(control).is_none(), !matches!(control, Control::Own(_)))
        })
    }

    /// Makes `key` the main key of `control`, which must [accept](Control::accepts) it. Any other
    /// control that had `key` gets the old main key of `control` in exchange, if it accepts that.
    pub(crate) fn bind(&mut self, control: Control, key: Key) {
        let old_main = self.keys(control).next();
        let swap = |own: Key| if own == key { old_main } else { Some(own) };
        let mut keys = vec![key];
        keys.extend(self.keys(control).skip(1).filter_map(swap));
        if let Some(owner) = self.control(key) {
            let swapped = self.keys(owner).filter_map(swap).filter(|&key| owner.accepts(key));
            self.chosen.insert(owner, swapped.collect());
        }
        self.chosen.insert(control, keys);
    }

    /// The gamepad's button that the player has given a control, if it is not the usual one.
    pub(crate) fn chosen_button(&self, control: Control) -> Option<Pad> {
        self.buttons.get(&control).copied()
    }

    /// The gamepad's button for a control, if it has one that can be changed.
    pub(crate) fn button(&self, control: Control) -> Option<Pad> {
        self.chosen_button(control).or(self.default_button(control))
    }

    fn default_button(&self, control: Control) -> Option<Pad> {
        self.set.default_keys(control).iter().find_map(|key| key.pad())
    }

    /// Gives a control one of [`Pad::CHANGEABLE`]. The control that had that button gets this one's
    /// in exchange, if this one had any.
    pub(crate) fn bind_button(&mut self, control: Control, button: Pad) {
        let owner = self.set.controls().find(|&other| self.button(other) == Some(button));
        if let (Some(owner), Some(old)) = (owner, self.button(control)) {
            self.buttons.insert(owner, old);
        }
        self.buttons.insert(control, button);
        self.buttons.retain(|control, button| !control.default_keys().contains(&Key::Pad(*button)));
    }

    /// The keys that the player has given a set, if they are not the usual ones.
    pub(crate) fn chosen_set(&self, set: Controller) -> Option<[Key; 4]> {
        self.key_sets.get(&set).copied()
    }

    /// A controller's keys for up, left, down and right, if it is on the keyboard.
    fn key_set(&self, set: Controller) -> Option<[Key; 4]> {
        self.chosen_set(set).or(set.usual_keys())
    }

    /// Gives one of [`Controller::KEY_SETS`] these keys for up, left, down and right. A set that had
    /// one of them gets the replaced key in exchange, so that no two sets ever share a key.
    pub(crate) fn bind_set(&mut self, set: Controller, keys: [Key; 4]) {
        let all = Controller::KEY_SETS.into_iter();
        let mut sets: BTreeMap<_, _> =
            all.filter_map(|set| Some((set, self.key_set(set)?))).collect();
        for (place, key) in keys.into_iter().enumerate() {
            let replaced = sets[&set][place];
            for own in sets.values_mut().flatten() {
                if *own == key {
                    *own = replaced;
                } else if *own == replaced {
                    *own = key;
                }
            }
        }
        sets.retain(|set, keys| set.usual_keys() != Some(*keys));
        self.key_sets = sets;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_taken_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Control::Pause, Key::Char('R'));
        assert_eq!(bindings.control(Key::Char('R')), Some(Control::Pause));
        assert_eq!(bindings.control(Key::Char('P')), Some(Control::Restart));
    }

    #[test]
    fn binding_a_control_s_second_key_keeps_the_first() {
        let mut bindings = Bindings::default();
        bindings.bind(Control::Left, Key::Char('A'));
        assert_eq!(bindings.keys(Control::Left).collect::<Vec<_>>(), [Key::Char('A'), Key::Left]);
    }

    #[test]
    fn no_binding_makes_an_arrow_quit_or_loses_a_second_key() {
        let mut bindings = Bindings::default();
        bindings.bind(Control::Left, Key::Char('Q'));
        assert!(!Control::Restart.accepts(Key::Up));
        assert_eq!(
            bindings.keys(Control::Left).collect::<Vec<_>>(),
            [Key::Char('Q'), Key::Char('A')]
        );
        assert_eq!(
            [Key::Left, Key::Up].map(|key| bindings.control(key)),
            [None, Some(Control::Up)]
        );
    }

    #[test]
    fn key_names_are_read_in_any_case_and_menu_keys_are_refused() {
        assert_eq!("pageup".parse(), Ok(Key::PageUp));
        assert_eq!("f11".parse(), Ok(Key::Function(11)));
        assert!("Esc".parse::<Key>().is_err());
    }
}
