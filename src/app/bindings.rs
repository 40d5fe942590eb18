//! The screens on which keys and a gamepad's buttons are bound.

use super::dialog::Dialog;
use super::prelude::*;
use crate::engine::controls::{Bindings, Controller};

const PROMPT: TextStyle = TextStyle::new(SMALL.size, palette::YELLOW).bold();

/// The screen that lists every control with its keys and its button.
#[derive(Default)]
pub(super) struct BindingsScreen {
    /// The control that the next key or button will be bound to, while the screen waits for one.
    awaited: Option<Control>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BindingChoice {
    Bind(Control),
    Restore,
    Back,
}

/// What a control is called: by the game, if that lists it as a button, and otherwise by the shell.
fn control_name(control: Control, shell: &Shell) -> Message {
    if let Some(spec) = shell.keymap.control_set().spec(control) {
        return spec.label;
    }
    match control {
        Control::Left => tr("left"),
        Control::Right => tr("right"),
        Control::Up => tr("up"),
        Control::Down => tr("down"),
        Control::Action => tr("action"),
        Control::Undo => tr("undo"),
        Control::Redo => tr("redo"),
        Control::Hint => tr("hint"),
        Control::Pause => tr("pause"),
        Control::Restart => tr("restart"),
        Control::Legend => tr("legend-or-move"),
        Control::Mute => tr("mute"),
        Control::Quit => tr("quit"),
        Control::Capture => tr("capture"),
        Control::Meter => tr("meter"),
        Control::Fullscreen => tr("fullscreen"),
        Control::Outlines => tr("outlines"),
        Control::Own(name) => Message::Text(name),
    }
}

/// Binds `key` to `control`. If another control had that key, tells the player which key that
/// control has now, or that it has none.
fn bind(control: Control, key: Key, shell: &mut Shell) {
    if !control.accepts(key) {
        shell.notify(tr("menu-key").with("key", &key));
        return;
    }
    let old_owner = shell.control(key).filter(|&owner| owner != control);
    let given_up = shell.keymap.key_caps(control).next();
    shell.set_bindings(shell.keymap.changed(|bindings| bindings.bind(control, key)));
    let Some(old_owner) = old_owner else { return };

    let name = control_name(old_owner, shell).to_text(&shell.language);
    let keys: Vec<Key> = shell.keymap.key_caps(old_owner).collect();
    let inherited = given_up.filter(|key| keys.contains(key));
    match inherited.or(keys.first().copied()) {
        Some(key) => shell.notify(tr("key-swapped").with("control", &name).with("key", &key)),
        None => shell.notify(tr("key-lost").with("control", &name)),
    }
}

/// Gives `control` a gamepad's button, and tells the player which button its last owner has now.
fn bind_button(control: Control, button: Pad, shell: &mut Shell) {
    let given_up = shell.keymap.button(control);
    let old_owner = shell.control(Key::Pad(button)).filter(|&owner| owner != control);
    let can_change = match given_up {
        Some(old) => Pad::CHANGEABLE.contains(&old),
        // A game's own button that has none to give in exchange can only take a free one.
        None => matches!(control, Control::Own(_)) && old_owner.is_none(),
    };
    if !can_change || !Pad::CHANGEABLE.contains(&button) {
        return shell.notify(tr("button-fixed"));
    }
    if let (Some(old_owner), Some(given_up)) = (old_owner, given_up) {
        let name = control_name(old_owner, shell).to_text(&shell.language);
        shell.notify(tr("key-swapped").with("control", &name).with("key", &Key::Pad(given_up)));
    }
    shell.set_bindings(shell.keymap.changed(|bindings| bindings.bind_button(control, button)));
}

impl BindingsScreen {
    fn draw_binding(&self, ui: &mut Ui<BindingChoice>, row: Rect, control: Control) {
        let choice = BindingChoice::Bind(control);
        let value =
            ui.field(row, control_name(control, ui.shell), choice, Reach::Button, 23.0 * UNIT);
        if self.awaited == Some(control) {
            ui.scene.text(tr("press-new-key"), value, PROMPT);
            return;
        }
        let color = ui.scene.mix(palette::EDGE, palette::MUTED, 0.2).into();
        let [mut room, pad] = value.columns([Fill, Fixed(7.0 * UNIT)], 0.0);
        if let Some(button) =
            ui.shell.keymap.button(control).filter(|button| Pad::CHANGEABLE.contains(button))
        {
            look::key_cap_on(ui.scene, pad, Key::Pad(button), color);
        }
        if ui.shell.keymap.key_caps(control).next().is_none() {
            ui.scene.text(tr("no-key"), room, SMALL.colored(palette::ORANGE));
        } else {
            for key in ui.shell.keymap.key_caps(control) {
                if look::key_cap_width(key) <= room.width {
                    room = look::key_cap_on(ui.scene, room, key, color);
                }
            }
        }
    }
}

impl Screen for BindingsScreen {
    type Choice = BindingChoice;

    fn draw(&self, ui: &mut Ui<BindingChoice>) {
        ui.page(|ui, page| {
            let column_count = if page.is_tall() { 1 } else { 2 };
            let controls: Vec<Control> = ui.shell.keymap.control_set().controls().collect();
            // The last row is the button that restores the usual keys.
            let row_count = (controls.len() + 1).div_ceil(column_count);
            let inner = panel(ui.scene, page.content.centered(112.0 * UNIT, page.content.height));
            let columns = inner.repeat(Axis::Horizontal, Fill, column_count, GAP);
            let mut rows =
                columns.flat_map(|column| column.repeat(Axis::Vertical, Fill, row_count, UNIT));
            for (&control, row) in controls.iter().zip(&mut rows) {
                self.draw_binding(ui, row, control);
            }
            if let Some(row) = rows.next() {
                ui.button(row, tr("usual-keys"), BindingChoice::Restore);
            }
            ui.header(page, tr("keys"), BindingChoice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: BindingChoice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            BindingChoice::Bind(control) => self.awaited = Some(control),
            BindingChoice::Restore => shell.set_bindings(Bindings::default()),
            BindingChoice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let control = self.awaited?;
        match event {
            Event::KeyDown { key: Key::Escape | Key::Pad(Pad::B), is_repeat: false }
            | Event::Click { is_down: true }
            | Event::RightClick => self.awaited = None,
            Event::KeyDown { key, is_repeat: false } => {
                match key {
                    Key::Pad(button) => bind_button(control, button, shell),
                    _ => bind(control, key, shell),
                }
                self.awaited = None;
            }
            _ => {}
        }
        Some(Transition::Stay)
    }

    fn state(&self) -> ScreenState<'_> {
        // A gamepad's button is not to be bound as the key that it stands for.
        ScreenState { reads_gamepad: true, needs_room: true, ..ScreenState::default() }
    }
}

/// The screen that asks one person of a game for several for their four keys, one after another.
pub(super) struct KeySetScreen {
    set: Controller,
    /// The keys that have been pressed so far, in the order of [`Controller::DIRECTIONS`].
    keys: Vec<Key>,
}

impl KeySetScreen {
    pub(super) fn new(set: Controller) -> Self {
        Self { set, keys: Vec::new() }
    }
}

impl Screen for KeySetScreen {
    type Choice = ();

    fn draw(&self, ui: &mut Ui<()>) {
        ui.page(|ui, page| {
            let mut dialog = Dialog::new(ui, tr("your-keys"));
            dialog.body = (36.0 * UNIT, 4.0 * ROW);
            let rows = dialog.show(page.content).grid(1, 4, 0.0);
            for (index, (way, row)) in Controller::DIRECTIONS.into_iter().zip(rows).enumerate() {
                let [name, value] = row.columns([Fill, Weight(1.5)], UNIT);
                if let Some(control) =
                    Control::of(ui.shell.keymap.control_set().button_of_arrow(way))
                {
                    ui.scene.text(control_name(control, ui.shell), name, CONTROL);
                }
                if let Some(&key) = self.keys.get(index) {
                    look::key_cap(ui.scene, value, ui.shell.keymap.label(key));
                } else if index == self.keys.len() {
                    ui.scene.text(tr("press-new-key"), value, PROMPT);
                }
            }
            ui.header(page, tr("keys"), ());
            ui.footer(page, &[BACK], None);
        });
    }

    fn choose(&mut self, (): (), _: i32, _: &mut Shell) -> Transition {
        Transition::Back
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let Event::KeyDown { key, is_repeat } = event else { return None };
        if key.in_menus() == Key::Escape {
            return None;
        }
        if is_repeat || self.keys.contains(&key) {
            return Some(Transition::Stay);
        }
        if key.can_steer() {
            self.keys.push(key);
        } else {
            shell.notify(tr("menu-key").with("key", &key));
        }
        let Ok(keys) = self.keys[..].try_into() else { return Some(Transition::Stay) };
        shell.set_bindings(shell.keymap.changed(|bindings| bindings.bind_set(self.set, keys)));
        Some(Transition::Back)
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState { reads_gamepad: true, ..ScreenState::default() }
    }
}
