//! What stands between quitting and the end while something is not on disk.

use super::Shell;
use super::screen::{Activity, Go, Screen};
use super::ui::{CONTENT, CONTROL, ROW, Ui, share};
use crate::base::language::tr;
use crate::engine::look::{self, BODY, LARGE, SMALL, UNIT, palette};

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

impl Activity for Unsaved {
    fn tick(&mut self, _: &mut Shell) -> bool {
        self.ticks_left = self.ticks_left.map(|ticks| ticks.saturating_sub(1));
        self.ticks_left.is_some()
    }

    fn successor(&mut self, shell: &mut Shell) -> Option<Go> {
        (self.ticks_left == Some(0) || shell.store.stoppage().is_none()).then_some(Go::Quit)
    }
}

impl Screen for Unsaved {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.page(shell.window, |ui| {
            let panel = CONTENT.inset(14.0 * UNIT, 14.0 * UNIT);
            look::panel(ui.scene, panel);
            let inner = panel.inset(3.0 * UNIT, 3.0 * UNIT);
            ui.scene.text(tr("unsaved"), inner.row(0.0, ROW), LARGE.colored(palette::ORANGE));
            if let Some(error) = shell.store.stoppage() {
                ui.scene.text(error.clone(), inner.row(7.0 * UNIT, 11.0 * UNIT), SMALL.wrapped());
            }
            ui.scene.text(tr("unsaved-advice"), inner.row(19.0 * UNIT, 8.0 * UNIT), BODY.wrapped());
            let [left, right] =
                [0, 1].map(|index| share(inner.row(inner.height - ROW, ROW), index, 2, UNIT));
            match self.ticks_left.map(|ticks| ticks.div_ceil(100)) {
                Some(seconds) => {
                    ui.button(left, tr("keep-trying"), Choice::Wait);
                    ui.button(right, tr("quit-in").with("seconds", &seconds), Choice::Quit);
                }
                None => {
                    ui.scene.text(tr("trying"), left, CONTROL.centered());
                    ui.button(right, tr("quit"), Choice::Quit);
                }
            }
            ui.footer();
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, _: &mut Shell) -> Go {
        self.ticks_left = None;
        if choice == Choice::Quit { Go::Quit } else { Go::Stay }
    }
}
