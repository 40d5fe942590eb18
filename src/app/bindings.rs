//! The screen on which keys are bound.

use strum::VariantArray;

use super::screen::{Screen, Transition};
use super::ui::{CONTENT, ROW, Reach, Ui, share};
use super::{Event, Shell};
use crate::base::language::{Label, Message, tr};
use crate::engine::controls::{Bindings, Control, Key};
use crate::engine::look::{self, SMALL, UNIT, palette};

const ROWS: usize = 9;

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
        Control::Legend => tr("legend"),
        Control::Mute => tr("mute"),
        Control::Quit => tr("quit"),
        Control::Capture => tr("capture"),
        Control::Meter => tr("meter"),
        Control::Fullscreen => tr("fullscreen"),
        Control::Outlines => tr("outlines"),
    }
}

fn bind(control: Control, key: Key, shell: &mut Shell) {
    if !control.accepts(key) {
        return shell.notify(tr("menu-key").with("key", &key));
    }
    let owner = shell.control(key).filter(|&owner| owner != control);
    let given_up = shell.keymap.key_caps(control).next();
    shell.set_bindings(shell.keymap.with_binding(control, key));
    if let Some(owner) = owner {
        let name = name(owner).to_text(&shell.language);
        let instead = shell.keymap.key_caps(owner).min_by_key(|&key| Some(key) != given_up);
        match instead {
            Some(instead) => {
                shell.notify(tr("key-swapped").with("control", &name).with("key", &instead))
            }
            None => shell.notify(tr("key-lost").with("control", &name)),
        }
    }
}

impl Screen for BindingsScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.fixed_page(shell.window, |ui| {
            look::panel(ui.scene, CONTENT);
            let inner = CONTENT.inset(5.0 * UNIT, 3.0 * UNIT);
            let slot = |index: usize| {
                share(inner, index / ROWS, 2, 2.0 * UNIT)
                    .row((index % ROWS) as f32 * (ROW + 1.75 * UNIT), ROW + UNIT / 2.0)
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
                    ui.scene.text(tr("press-new-key"), room, SMALL.bold().colored(palette::YELLOW));
                } else if shell.keymap.key_caps(control).next().is_none() {
                    ui.scene.text(tr("no-key"), room, SMALL.colored(palette::ORANGE));
                } else {
                    let cap = ui.scene.mix(palette::EDGE, palette::MUTED, 0.2);
                    let keys = shell.keymap.key_caps(control).take(2);
                    keys.fold(room, |rest, key| look::key_cap_on(ui.scene, rest, key, cap.into()));
                }
            }
            ui.button(slot(Control::VARIANTS.len()), tr("usual-keys"), Choice::Restore);
            ui.fixed_header(tr("keys"), Choice::Back);
            ui.fixed_footer();
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Bind(control) => self.awaited = Some(control),
            Choice::Restore => shell.set_bindings(Bindings::default()),
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    /// A gamepad's button is not to be bound as the key that it stands for.
    fn reads_gamepad(&self) -> bool {
        true
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let control = self.awaited?;
        match event {
            Event::KeyDown { key, is_repeat: false }
                if key != Key::Escape && !matches!(key, Key::Pad(_)) =>
            {
                bind(control, key, shell)
            }
            Event::KeyDown { is_repeat: false, .. }
            | Event::Click { is_down: true }
            | Event::RightClick => {}
            _ => return Some(Transition::Stay),
        }
        self.awaited = None;
        Some(Transition::Stay)
    }
}
