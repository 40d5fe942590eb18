//! The screen on which keys are bound.

use strum::VariantArray;

use super::screen::{Activity, Go, Screen};
use super::ui::{CONTENT, ROW, Reach, Ui, share};
use super::{Event, Shell};
use crate::base::messages::{Message, app, common};
use crate::engine::controls::{Bindings, Control, Key};
use crate::engine::look::{self, SMALL, UNIT, palette};

const ROWS: usize = 8;

#[derive(Default)]
pub(super) struct BindingsScreen {
    /// The control that the next key is for.
    awaited: Option<Control>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Bind(Control),
    Restore,
    Back,
}

fn name(control: Control) -> Message {
    match control {
        Control::Left => app::LEFT,
        Control::Right => app::RIGHT,
        Control::Up => app::UP,
        Control::Down => app::DOWN,
        Control::Action => app::ACTION,
        Control::Undo => common::UNDO,
        Control::Redo => common::REDO,
        Control::Hint => common::HINT,
        Control::Pause => common::PAUSE,
        Control::Restart => common::RESTART,
        Control::Legend => common::LEGEND,
        Control::Mute => app::MUTE,
        Control::Quit => app::QUIT,
        Control::Capture => app::CAPTURE,
        Control::Meter => app::METER,
    }
}

fn bind(control: Control, key: Key, shell: &mut Shell) {
    if !control.accepts(key) {
        return shell.notify(app::MENU_KEY.with([&key]));
    }
    let owner = shell.control(key).filter(|&owner| owner != control);
    shell.store.change_settings(move |settings| settings.keys.bind(control, key));
    if let Some(owner) = owner {
        let name = name(owner).text(shell.language);
        match shell.key(owner) {
            Some(instead) => shell.notify(app::KEY_SWAPPED.with([&name, &instead])),
            None => shell.notify(app::KEY_LOST.with([&name])),
        }
    }
}

impl Activity for BindingsScreen {
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Go> {
        let control = self.awaited?;
        match event {
            Event::KeyDown { key, is_repeat: false } if key != Key::Escape => {
                bind(control, key, shell)
            }
            Event::KeyDown { is_repeat: false, .. }
            | Event::Click { is_down: true }
            | Event::RightClick => {}
            _ => return Some(Go::Stay),
        }
        self.awaited = None;
        Some(Go::Stay)
    }
}

impl Screen for BindingsScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.page(shell.window, |ui| {
            look::panel(ui.scene, CONTENT);
            let inner = CONTENT.inset(5.0 * UNIT, 5.0 * UNIT);
            let slot = |index: usize| {
                share(inner, index / ROWS, 2, 2.0 * UNIT)
                    .row((index % ROWS) as f32 * (ROW + 2.25 * UNIT), ROW + UNIT / 2.0)
            };
            for (index, &control) in Control::VARIANTS.iter().enumerate() {
                let room = ui.field(
                    slot(index),
                    name(control),
                    Choice::Bind(control),
                    Reach::Button,
                    176.0,
                );
                if self.awaited == Some(control) {
                    ui.scene.text(app::PRESS_NEW_KEY, room, SMALL.bold().colored(palette::YELLOW));
                } else if shell.key(control).is_none() {
                    ui.scene.text(app::NO_KEY, room, SMALL.colored(palette::ORANGE));
                } else {
                    let keys = shell.bindings().keys(control).take(2);
                    keys.fold(room, |rest, key| {
                        look::key_cap_on(
                            ui.scene,
                            rest,
                            key,
                            palette::EDGE.mix(palette::MUTED, 0.2),
                        )
                    });
                }
            }
            ui.button(slot(Control::VARIANTS.len()), app::USUAL_KEYS, Choice::Restore);
            ui.header(app::KEYS, Choice::Back);
            ui.footer();
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Go {
        match choice {
            Choice::Bind(control) => self.awaited = Some(control),
            Choice::Restore => {
                shell.store.change_settings(|settings| settings.keys = Bindings::default())
            }
            Choice::Back => return Go::Back,
        }
        Go::Stay
    }
}
