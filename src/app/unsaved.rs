//! What stands between quitting and the end while something is not on disk.

use super::dialog::Dialog;
use super::page::overlay_area;
use super::screen::{Screen, Transition};
use super::ui::Ui;
use super::{Event, Shell};
use crate::base::language::tr;
use crate::engine::controls::{Control, Key};
use crate::engine::look::{self, palette};

/// It quits by itself after this many ticks, so that closing the window does close it.
const COUNTDOWN: u32 = 400;

pub(super) struct Unsaved {
    /// `None` once the player has chosen to wait.
    ticks_left: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Wait,
    Quit,
}

impl Default for Unsaved {
    fn default() -> Self {
        Self { ticks_left: Some(COUNTDOWN) }
    }
}

impl Screen for Unsaved {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        // The window may be a small game's, in which a whole page could not be read.
        let area = overlay_area(shell.window);
        look::ground(ui.scene, shell.window);
        ui.within(shell.window, (area.width, area.height), |ui| {
            let mut dialog = Dialog::new(ui, tr("unsaved"));
            dialog.color_title(palette::ORANGE);
            if let Some(error) = shell.store.write_error() {
                dialog.text(error.clone());
            }
            dialog.text(tr("unsaved-advice"));
            let quit_key = shell.cap(Control::Quit);
            if let Some(ticks) = self.ticks_left {
                let seconds = ticks.div_ceil(100);
                dialog.button(tr("keep-trying"), Some(Key::Escape), Choice::Wait);
                dialog.button(tr("quit-in").with("seconds", &seconds), quit_key, Choice::Quit);
            } else {
                dialog.button(tr("trying"), Some(Key::Escape), Choice::Wait);
                dialog.button(tr("quit"), quit_key, Choice::Quit);
            }
            dialog.show(area);
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, _: &mut Shell) -> Transition {
        self.ticks_left = None;
        if choice == Choice::Quit { Transition::Quit } else { Transition::Stay }
    }

    fn tick(&mut self, _: &mut Shell) -> bool {
        self.ticks_left = self.ticks_left.map(|ticks| ticks.saturating_sub(1));
        self.ticks_left.is_some()
    }

    /// Going back from here would quit, which is the opposite of what it means elsewhere.
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let is_back = matches!(event, Event::KeyDown { key: Key::Escape, .. } | Event::RightClick);
        is_back.then(|| self.choose(Choice::Wait, 1, shell))
    }

    fn successor(&mut self, shell: &mut Shell) -> Option<Transition> {
        (self.ticks_left == Some(0) || shell.store.write_error().is_none())
            .then_some(Transition::Quit)
    }
}
