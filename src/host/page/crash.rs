//! Carries a game's panic over to the next load of the page, since a browser cannot catch one.

use std::panic::PanicHookInfo;

use web_sys::Storage;

use super::window;
use crate::app::{Crash, Suspect};
use crate::engine::Catalogue;
use crate::store::Slot;

/// The key of the note in the tab's own storage. Its value is a mode, a slot and a message, as JSON.
const KEY: &str = "crash";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// Notes a panic, if it has come from a game.
pub(super) fn remember(panic: &PanicHookInfo) -> Option<()> {
    let Suspect { mode, slot } = Suspect::current()?;
    let note = (mode.name, slot.map(|slot| slot.to_string()), panic.to_string());
    storage()?.set_item(KEY, &serde_json::to_string(&note).ok()?).ok()
}

/// Takes the panic that stopped the page in this tab before it was loaded again, if one did.
pub(super) fn take_remembered(catalogue: Catalogue) -> Option<Crash> {
    let note = storage()?.get_item(KEY).ok()??;
    storage()?.remove_item(KEY).ok()?;
    let (name, slot, message): (String, Option<String>, String) =
        serde_json::from_str(&note).ok()?;
    let slot = slot.and_then(|slot| Slot::named(&slot));
    Some(Crash {
        suspect: Suspect { mode: catalogue.find(&name).ok()?, slot },
        message,
        replay: None,
    })
}
