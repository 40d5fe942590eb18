//! X11's key codes as keys, and what the layout has on them.

use anyhow::Result;
use unicode_normalization::char::compose;
use x11rb::protocol::xkb::{self, ConnectionExt, ID, KeySymMap, MapPart};
use x11rb::protocol::xproto::KeyButMask;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::engine::controls::{Key, Layout};
use crate::host::desktop::window::inbox::scan_codes;

/// What X11 adds to Linux's codes.
const CODE_OFFSET: u32 = 8;
/// Each with its label, the combining accent that it puts on a letter, and what it makes of a space.
const DEAD_KEYS: [(Keysym, char, [char; 2]); 5] = [
    (Keysym::dead_grave, '`', ['\u{300}', '`']),
    (Keysym::dead_acute, '´', ['\u{301}', '\'']),
    (Keysym::dead_circumflex, '^', ['\u{302}', '^']),
    (Keysym::dead_tilde, '~', ['\u{303}', '~']),
    (Keysym::dead_diaeresis, '¨', ['\u{308}', '"']),
];

/// The symbols of every key.
#[derive(Default)]
pub(super) struct Keyboard {
    first_code: u8,
    keys: Vec<KeySymMap>,
    /// Which of the player's layouts is in use.
    group: u8,
    /// That of a dead key, which waits for its letter.
    accent: Option<[char; 2]>,
}

impl Keyboard {
    /// Asks to hear of other layouts, and for a held key to repeat with no releases in between.
    pub(super) fn subscribe(connection: &RustConnection) -> Result<()> {
        let (keyboard, flag) =
            (ID::USE_CORE_KBD.into(), xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT);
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
        let map = x11rb::connection::RequestConnection::send_trait_request_with_reply(
            connection, request,
        )?
        .reply()?;
        Ok(Self {
            first_code: map.first_key_sym,
            keys: map.map.syms_rtrn.unwrap_or_default(),
            group: connection.xkb_get_state(keyboard)?.reply()?.group.into(),
            accent: None,
        })
    }

    /// What a key types in a layout, with no modifier.
    fn symbol(&self, code: u32, group: u8) -> Option<Keysym> {
        self.levels(code, group)?.first().copied().map(Keysym::new)
    }

    /// A key's symbols in a layout: alone, with Shift, with AltGr, and with both.
    fn levels(&self, code: u32, group: u8) -> Option<&[u32]> {
        let key = self.keys.get(code.checked_sub(self.first_code.into())? as usize)?;
        let group = group.checked_rem(key.group_info & 0x0F)?;
        key.syms.chunks(key.width.max(1).into()).nth(group.into())
    }

    /// What a press types while these modifiers are on.
    pub(super) fn typed(&mut self, code: u8, state: KeyButMask) -> Option<char> {
        let levels = self.levels(code.into(), self.group)?;
        let is_letter = Keysym::new(levels[0]).key_char().is_some_and(char::is_alphabetic);
        let is_shifted =
            state.contains(KeyButMask::SHIFT) != (is_letter && state.contains(KeyButMask::LOCK));
        let level = usize::from(is_shifted) + 2 * usize::from(state.contains(KeyButMask::MOD5));
        let symbol = Keysym::new(*levels.get(level).unwrap_or(&levels[0]));
        if let Some(&(.., accent)) = DEAD_KEYS.iter().find(|it| it.0 == symbol) {
            self.accent = Some(accent);
            return None;
        }
        let is_short_cut = state.intersects(KeyButMask::CONTROL | KeyButMask::MOD1);
        let character = symbol.key_char().filter(|_| !is_short_cut)?;
        Some(match self.accent.take() {
            Some([_, alone]) if character == ' ' => alone,
            Some([accent, _]) => compose(character, accent).unwrap_or(character),
            None => character,
        })
    }

    /// Keys that type go by their places. The others go by their symbols, so that a player's own
    /// arrangement, such as Esc on Caps Lock, holds.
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
            _ => Key::Char(scan_codes().find(|it| it.0 + CODE_OFFSET == u32::from(code))?.1),
        })
    }

    /// A letter in the settings means the key that types it in the first layout.
    pub(super) fn layout(&self) -> Layout {
        let of_group = |group| {
            Layout::new(|place| {
                let (code, _) = scan_codes().find(|it| it.1 == place)?;
                label(self.symbol(code + CODE_OFFSET, group)?)
            })
        };
        of_group(self.group).naming_keys_by(&of_group(0))
    }
}

fn label(symbol: Keysym) -> Option<char> {
    DEAD_KEYS.iter().find(|it| it.0 == symbol).map(|it| it.1).or(symbol.key_char())
}
