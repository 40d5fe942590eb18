//! Translates X11's key codes into the app's keys, typed characters and key labels.

use anyhow::Result;
use unicode_normalization::char::compose;
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{self, ConnectionExt, ID, KeySymMap, MapPart};
use x11rb::protocol::xproto::KeyButMask;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::engine::controls::{Key, KeyboardLayout};
use crate::host::inbox::scan_codes;

/// The amount added to a Linux scan code to get the X11 key code.
const CODE_OFFSET: u32 = 8;

/// A key that types nothing by itself, but puts an accent on the next letter.
#[derive(Clone, Copy)]
struct DeadKey {
    symbol: Keysym,
    label: char,
    /// The combining accent that the key puts on a letter.
    accent: char,
    /// The character that the key types when a space follows it.
    alone: char,
}

const DEAD_KEYS: [DeadKey; 5] = [
    DeadKey { symbol: Keysym::dead_grave, label: '`', accent: '\u{300}', alone: '`' },
    DeadKey { symbol: Keysym::dead_acute, label: '´', accent: '\u{301}', alone: '\'' },
    DeadKey { symbol: Keysym::dead_circumflex, label: '^', accent: '\u{302}', alone: '^' },
    DeadKey { symbol: Keysym::dead_tilde, label: '~', accent: '\u{303}', alone: '~' },
    DeadKey { symbol: Keysym::dead_diaeresis, label: '¨', accent: '\u{308}', alone: '"' },
];

impl DeadKey {
    fn of(symbol: Keysym) -> Option<Self> {
        DEAD_KEYS.into_iter().find(|key| key.symbol == symbol)
    }
}

/// The X server's keyboard map, with the symbols of every key.
#[derive(Default)]
pub(super) struct Keyboard {
    first_code: u8,
    keys: Vec<KeySymMap>,
    /// The number of the player's layout that is in use, which XKB calls a group.
    group: u8,
    /// The dead key that was just pressed, and waits for its letter.
    dead_key: Option<DeadKey>,
}

impl Keyboard {
    /// Asks the X server to report changes of layout, and to repeat a held key without sending
    /// releases in between.
    pub(super) fn subscribe(connection: &RustConnection) -> Result<()> {
        let keyboard = ID::USE_CORE_KBD.into();
        let flag = xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT;
        connection.xkb_use_extension(1, 0)?.reply()?;
        let none = xkb::BoolCtrl::default();
        connection.xkb_per_client_flags(keyboard, flag, flag, none, none, none)?.reply()?;
        let group = xkb::StatePart::GROUP_STATE;
        let details = xkb::SelectEventsAux::new().state_notify(xkb::SelectEventsAuxStateNotify {
            affect_state: group,
            state_details: group,
        });
        let all = xkb::EventType::NEW_KEYBOARD_NOTIFY | xkb::EventType::MAP_NOTIFY;
        let symbols = MapPart::KEY_SYMS;
        connection.xkb_select_events(
            keyboard,
            Default::default(),
            all,
            symbols,
            symbols,
            &details,
        )?;
        Ok(())
    }

    pub(super) fn read(connection: &RustConnection) -> Result<Self> {
        let keyboard = ID::USE_CORE_KBD.into();
        let request = xkb::GetMapRequest {
            device_spec: keyboard,
            full: MapPart::KEY_SYMS,
            ..Default::default()
        };
        let map = connection.send_trait_request_with_reply(request)?.reply()?;
        Ok(Self {
            first_code: map.first_key_sym,
            keys: map.map.syms_rtrn.unwrap_or_default(),
            group: connection.xkb_get_state(keyboard)?.reply()?.group.into(),
            dead_key: None,
        })
    }

    /// A key's symbol in a layout, with no modifier.
    fn symbol(&self, code: u32, group: u8) -> Option<Keysym> {
        self.levels(code, group)?.first().copied().map(Keysym::new)
    }

    /// A key's symbols in a layout: alone, with Shift, with AltGr, and with both.
    fn levels(&self, code: u32, group: u8) -> Option<&[u32]> {
        let key = self.keys.get(code.checked_sub(self.first_code.into())? as usize)?;
        let group_count = key.group_info & 0x0F;
        let group = group.checked_rem(group_count)?;
        key.syms.chunks(key.width.max(1).into()).nth(group.into())
    }

    /// The character that a key press types, given the modifiers in `state` and any dead key before it.
    pub(super) fn typed(&mut self, code: u8, state: KeyButMask) -> Option<char> {
        let levels = self.levels(code.into(), self.group)?;
        let is_letter = Keysym::new(levels[0]).key_char().is_some_and(char::is_alphabetic);
        let is_shifted =
            state.contains(KeyButMask::SHIFT) != (is_letter && state.contains(KeyButMask::LOCK));
        let level = usize::from(is_shifted) + 2 * usize::from(state.contains(KeyButMask::MOD5));
        let symbol = Keysym::new(*levels.get(level).unwrap_or(&levels[0]));
        if let Some(dead_key) = DeadKey::of(symbol) {
            self.dead_key = Some(dead_key);
            return None;
        }
        let is_shortcut = state.intersects(KeyButMask::CONTROL | KeyButMask::MOD1);
        if is_shortcut {
            return None;
        }
        let character = symbol.key_char()?;
        Some(match self.dead_key.take() {
            Some(dead_key) if character == ' ' => dead_key.alone,
            Some(dead_key) => compose(character, dead_key.accent).unwrap_or(character),
            None => character,
        })
    }

    /// The key that an X11 key code stands for. Character keys are identified by physical position,
    /// and the others by keysym, so that a remapping such as Esc on Caps Lock is respected.
    pub(super) fn key(&self, code: u8) -> Option<Key> {
        Some(match self.symbol(code.into(), 0).unwrap_or(Keysym::NoSymbol) {
            Keysym::Left | Keysym::KP_Left => Key::Left,
            Keysym::Right | Keysym::KP_Right => Key::Right,
            Keysym::Up | Keysym::KP_Up => Key::Up,
            Keysym::Down | Keysym::KP_Down => Key::Down,
            Keysym::Home | Keysym::KP_Home => Key::Home,
            Keysym::End | Keysym::KP_End => Key::End,
            Keysym::Prior | Keysym::KP_Prior => Key::PageUp,
            Keysym::Next | Keysym::KP_Next => Key::PageDown,
            Keysym::Return | Keysym::KP_Enter => Key::Enter,
            Keysym::space => Key::Space,
            Keysym::Escape => Key::Escape,
            Keysym::Tab => Key::Tab,
            Keysym::BackSpace => Key::Backspace,
            symbol if (Keysym::F1..=Keysym::F12).contains(&symbol) => {
                Key::Function((1 + symbol.raw() - Keysym::F1.raw()) as u8)
            }
            _ => {
                let scan_code = u32::from(code).checked_sub(CODE_OFFSET)?;
                let (_, name) = scan_codes().find(|&(known, _)| known == scan_code)?;
                Key::Char(name)
            }
        })
    }

    /// The keys' labels in the active layout. Their names in the settings file come from the first
    /// of the player's layouts, so switching layouts does not move the controls.
    pub(super) fn layout(&self) -> KeyboardLayout {
        let of_group = |group| {
            KeyboardLayout::new(|place| {
                let (code, _) = scan_codes().find(|&(_, name)| name == place)?;
                label(self.symbol(code + CODE_OFFSET, group)?)
            })
        };
        of_group(self.group).naming_keys_by(&of_group(0))
    }
}

/// The character that is printed on the key with this symbol.
fn label(symbol: Keysym) -> Option<char> {
    DeadKey::of(symbol).map(|key| key.label).or(symbol.key_char())
}
