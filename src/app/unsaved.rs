//! What stands between quitting and the end while something is not on disk.

use super::screen::{Activity, Screen, Transition};
use super::ui::{CONTENT, ROW, Ui, share};
use super::{Event, Shell};
use crate::base::language::tr;
use crate::engine::controls::{Control, Key};
use crate::engine::look::{self, BODY, LARGE, UNIT, palette};
use crate::raster::Rect;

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

impl Screen for Unsaved {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.page(shell.window, |ui| {
            look::panel(ui.scene, CONTENT);
            // It may show in a small game's window, so its text is large.
            let (inner, text) = (CONTENT.inset(5.0 * UNIT, 5.0 * UNIT), BODY.sized(26.0).wrapped());
            ui.scene.text(
                tr("unsaved"),
                inner.row(0.0, 7.0 * UNIT),
                LARGE.sized(44.0).colored(palette::ORANGE),
            );
            if let Some(error) = shell.store.write_error() {
                ui.scene.text(
                    error.clone(),
                    inner.row(9.0 * UNIT, 25.0 * UNIT),
                    text.colored(palette::MUTED),
                );
            }
            ui.scene.text(tr("unsaved-advice"), inner.row(35.0 * UNIT, 13.0 * UNIT), text);
            let row = inner.row(inner.height - 8.0 * UNIT, 8.0 * UNIT);
            ui.within(row, (row.width * ROW / row.height, ROW), |ui| {
                let whole = Rect::new(0.0, 0.0, row.width * ROW / row.height, ROW);
                let [left, right] = [0, 1].map(|index| share(whole, index, 2, UNIT));
                let wait = if self.ticks_left.is_some() { tr("keep-trying") } else { tr("trying") };
                ui.keyed_button(left, wait, Some(Key::Escape), Choice::Wait);
                let key = shell.cap(Control::Quit);
                match self.ticks_left.map(|ticks| ticks.div_ceil(100)) {
                    Some(seconds) => ui.keyed_button(
                        right,
                        tr("quit-in").with("seconds", &seconds),
                        key,
                        Choice::Quit,
                    ),
                    None => ui.keyed_button(right, tr("quit"), key, Choice::Quit),
                }
            });
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, _: &mut Shell) -> Transition {
        self.ticks_left = None;
        if choice == Choice::Quit { Transition::Quit } else { Transition::Stay }
    }
}
