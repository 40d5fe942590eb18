//! The pages that explain a mode's objects.

use super::screen::{Screen, Transition};
use super::ui::{CONTENT, FOOTER, HEADER, SIDEWAYS, Ui, stepped};
use super::{Event, Shell};
use crate::base::language::tr;
use crate::engine::Mode;
use crate::engine::controls::{Control, Key};
use crate::engine::look::{self, UNIT};

pub(super) struct Legend {
    mode: &'static Mode,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Page,
    Back,
}

impl Legend {
    /// `mode` has at least one page.
    pub(super) fn new(mode: &'static Mode) -> Self {
        Self { mode, page: 0 }
    }
}

impl Screen for Legend {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let pages = self.mode.legend;
        ui.fixed_page(shell.window, |ui| {
            look::panel(ui.scene, CONTENT);
            pages[self.page].draw(ui.scene, CONTENT.inset(2.0 * UNIT, 2.0 * UNIT));
            let hints = [(SIDEWAYS, tr("change")), (&[Key::Escape], tr("back"))];
            if pages.len() > 1 {
                let (rect, number) = (HEADER.column(488.0, 264.0).inset(0.0, UNIT), self.page + 1);
                ui.stepper(
                    rect,
                    tr("legend"),
                    tr("n-of").with("number", &number).with("count", &pages.len()),
                    Choice::Page,
                    152.0,
                );
            }
            ui.fixed_header(pages[self.page].title, Choice::Back);
            ui.hints(FOOTER, &hints[usize::from(pages.len() == 1)..]);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, _: &mut Shell) -> Transition {
        self.page = stepped(Some(self.page), step, self.mode.legend.len());
        if choice == Choice::Back { Transition::Back } else { Transition::Stay }
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let Event::KeyDown { key, is_repeat: false } = event else { return None };
        (shell.control(key) == Some(Control::Legend)).then_some(Transition::Back)
    }
}
