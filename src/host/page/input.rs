//! Listens to the page's events, and turns them into the app's.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    ClipboardEvent, DragEvent, EventTarget, HtmlElement, KeyboardEvent, PointerEvent, WheelEvent,
};

use super::main_loop::MainLoop;
use super::{display, document, element, window, with_main_loop};
use crate::app::{Event, Touch};
use crate::engine::controls::{Key, KeyboardLayout};
use crate::host::inbox::MouseButton;

/// The codes of the keys for marks, each with what a US keyboard has on that key.
const MARKS: [(&str, char); 11] = [
    ("Backquote", '`'),
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
];
/// The letters that the app uses with Ctrl. With any other key, Ctrl is left to the browser.
const CTRL_LETTERS: [&str; 4] = ["o", "s", "y", "z"];
/// How far a browser scrolls for one notch of a mouse wheel, in CSS pixels.
const NOTCH_PIXELS: f64 = 100.0;
/// The lines of one notch, for a browser that scrolls by lines.
const NOTCH_LINES: f64 = 3.0;

/// Calls `handle` for each event of this name, for as long as the page lives.
fn on<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&mut MainLoop, &E) + 'static,
) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = EventListener::new_with_options(target, name, options, move |event| {
        with_main_loop(|main_loop| {
            handle(main_loop, event.unchecked_ref());
            main_loop.deliver();
        });
    });
    listener.forget();
}

pub(super) fn listen() {
    listen_to_keys();
    listen_to_pointers();
    listen_to_files();
    listen_to_page();
    let coarse = window().match_media("(pointer: coarse)").ok().flatten();
    if coarse.is_some_and(|query| query.matches()) {
        with_main_loop(|main_loop| main_loop.app.expect_touch());
    }
    spawn_local(read_layout());
}

fn listen_to_keys() {
    on(&window(), "keydown", |main_loop, event| handle_key(main_loop, event, true));
    on(&window(), "keyup", |main_loop, event| handle_key(main_loop, event, false));
}

fn handle_key(main_loop: &mut MainLoop, event: &KeyboardEvent, is_down: bool) {
    let inbox = &mut main_loop.inbox;
    // Windows reports AltGr, which types letters, as Ctrl and Alt together.
    let has_alt_gr = event.get_modifier_state("AltGraph");
    let has_ctrl = (event.ctrl_key() || event.meta_key()) && !has_alt_gr;
    let has_alt = event.alt_key() && !has_alt_gr;
    inbox.focus(true);
    inbox.shift(event.shift_key());
    inbox.ctrl(has_ctrl);

    let key = key_of(&event.code());
    let is_browsers = match key {
        Some(Key::Function(5)) => true,
        Some(Key::Enter) => false,
        _ => has_alt || (has_ctrl && !CTRL_LETTERS.contains(&latin_letter(event, key).as_str())),
    };
    if is_browsers && is_down {
        return;
    }
    if let Some(key) = key {
        event.prevent_default();
        inbox.key(key, is_down, has_alt);
        // A Mac sends no release for a key that is pressed with Cmd.
        if is_down && event.meta_key() {
            inbox.key(key, false, has_alt);
        }
    }
    if is_down
        && !has_ctrl
        && let Ok(character) = event.key().parse::<char>()
    {
        inbox.events.push(Event::Typed(character));
    }
}

/// The letter that a key types, in lower case. In a layout with other letters than Latin ones, it is
/// what a US keyboard has on that key.
fn latin_letter(event: &KeyboardEvent, key: Option<Key>) -> String {
    match key {
        Some(Key::Char(place)) if !event.key().is_ascii() => place.to_lowercase().to_string(),
        _ => event.key().to_lowercase(),
    }
}

/// The key at the position that a browser's `code` names.
fn key_of(code: &str) -> Option<Key> {
    if let Some(character) = code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        return character.parse().ok().map(Key::Char);
    }
    if let Some(&(_, mark)) = MARKS.iter().find(|(name, _)| *name == code) {
        return Some(Key::Char(mark));
    }
    match code {
        "Enter" | "NumpadEnter" => Some(Key::Enter),
        "Escape" => Some(Key::Escape),
        // The other keys have the names that the settings give them.
        _ => code.trim_start_matches("Arrow").parse().ok(),
    }
}

#[wasm_bindgen]
extern "C" {
    /// What each key types, by its code. Only some browsers have this.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn layout_map() -> Result<Promise, JsValue>;
}

/// Tells the app what is printed on the keys, if the browser knows.
async fn read_layout() {
    let Ok(promise) = layout_map() else { return };
    let Ok(map) = JsFuture::from(promise).await else { return };
    let map: Map = map.unchecked_into();
    let layout =
        KeyboardLayout::new(|place| map.get(&code_of(place).into()).as_string()?.parse().ok());
    with_main_loop(|main_loop| main_loop.app.set_layout(layout));
}

/// The browser's code for the position that has this character on a US keyboard.
fn code_of(place: char) -> String {
    match MARKS.iter().find(|&&(_, mark)| mark == place) {
        Some(&(name, _)) => name.into(),
        None if place.is_ascii_digit() => format!("Digit{place}"),
        None => format!("Key{place}"),
    }
}

fn listen_to_pointers() {
    let canvas: HtmlElement = element("screen");
    let phases = [
        ("pointerdown", Touch::Down),
        ("pointermove", Touch::Move),
        ("pointerup", Touch::Up),
        ("pointercancel", Touch::Cancel),
    ];
    for (name, phase) in phases {
        on(&window(), name, move |main_loop, event| handle_pointer(main_loop, event, phase));
    }
    on(&canvas, "contextmenu", |_, event: &web_sys::Event| event.prevent_default());
    on(&canvas, "wheel", |main_loop, event: &WheelEvent| {
        // With Ctrl, the wheel zooms the page.
        if !event.ctrl_key() {
            event.prevent_default();
            let notch = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL {
                NOTCH_PIXELS
            } else {
                NOTCH_LINES
            };
            main_loop.inbox.scroll((event.delta_y() / notch) as f32);
        }
    });
}

fn handle_pointer(main_loop: &mut MainLoop, event: &PointerEvent, phase: Touch) {
    let at = main_loop.display.point_of(event);
    if phase == Touch::Down {
        main_loop.inbox.focus(true);
    }
    if event.pointer_type() != "mouse" {
        // To a browser, a finger has made a gesture only once it is lifted.
        if phase == Touch::Up {
            main_loop.speaker.open();
        }
        main_loop.app.touch(event.pointer_id(), phase, at);
        return;
    }
    // A second button that changes while the first is held comes as a move.
    let (button, bit) = match event.button() {
        0 => (MouseButton::Left, 1),
        2 => (MouseButton::Right, 2),
        _ => return main_loop.inbox.events.push(Event::Pointer(at)),
    };
    main_loop.inbox.click(button, event.buttons() & bit != 0, at);
}

fn listen_to_files() {
    on(&window(), "dragover", |main_loop, event: &DragEvent| {
        event.prevent_default();
        main_loop.inbox.events.push(Event::Drag(Some(main_loop.display.point_of(event))));
    });
    on(&window(), "dragleave", |main_loop, _: &DragEvent| {
        main_loop.inbox.events.push(Event::Drag(None))
    });
    on(&window(), "drop", |main_loop, event: &DragEvent| {
        event.prevent_default();
        let at = main_loop.display.point_of(event);
        main_loop.inbox.events.extend([Event::Drag(Some(at)), Event::Drag(None)]);
        main_loop.exchange.receive(event.data_transfer());
    });
    on(&window(), "paste", |main_loop, event: &ClipboardEvent| {
        event.prevent_default();
        main_loop.exchange.receive(event.clipboard_data());
    });
    on(&element::<HtmlElement>("chooser"), "change", |main_loop, _: &web_sys::Event| {
        main_loop.exchange.receive_chosen();
    });
}

fn listen_to_page() {
    let on_plain = |target: &EventTarget, name, handle: fn(&mut MainLoop)| {
        on(target, name, move |main_loop, _: &web_sys::Event| handle(main_loop));
    };
    on_plain(&window(), "blur", |main_loop| {
        main_loop.inbox.focus(false);
    });
    on_plain(&window(), "focus", |main_loop| {
        main_loop.inbox.focus(true);
        main_loop.storage.look_for_changes();
    });
    on_plain(&document(), "visibilitychange", |main_loop| {
        if document().hidden() {
            main_loop.hide();
        } else {
            main_loop.inbox.focus(document().has_focus().unwrap_or(true));
            main_loop.storage.look_for_changes();
        }
    });
    on_plain(&window(), "pagehide", MainLoop::hide);
    on_plain(&window(), "hashchange", MainLoop::follow_link);
    on_plain(&window(), "resize", |_| {});
    on_plain(&element::<HtmlElement>("screen"), "contextrestored", MainLoop::repaint);
    on_plain(&document(), "fullscreenchange", |main_loop| {
        let is_fullscreen = display::is_fullscreen();
        // The browser takes Esc for leaving full screen, but the player may have meant to pause.
        if main_loop.app.window_state().is_fullscreen && !is_fullscreen {
            main_loop.inbox.events.extend([Event::Focus(false), Event::Focus(true)]);
        }
        main_loop.inbox.events.push(Event::Fullscreen(is_fullscreen));
    });
    // The browser then asks whether the player really wants to leave.
    on(&window(), "beforeunload", |main_loop, event: &web_sys::Event| {
        main_loop.hide();
        if main_loop.storage.has_failed_to_save() {
            event.prevent_default();
        }
    });
}
