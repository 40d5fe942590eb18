//! The pages that explain a mode's objects.

use super::page::{SIDEWAYS, panel};
use super::screen::{Screen, Transition};
use super::ui::{Ui, stepped};
use super::{Event, Shell};
use crate::base::language::tr;
use crate::engine::Mode;
use crate::engine::controls::{Control, Key};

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
    /// Opens the legend of a mode that has at least one page.
    pub(super) fn new(mode: &'static Mode) -> Self {
        Self { mode, page: 0 }
    }
}

impl Screen for Legend {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let pages = self.mode.legend;
        let shown = &pages[self.page];
        ui.page(shell.window, |ui, page| {
            let [room, content] = ui.pager_and_content(page, shown.title, pages.len());
            let inner = panel(ui.scene, content);
            shown.draw(ui.scene, inner);
            let back = (&[Key::Escape][..], tr("back"));
            if pages.len() > 1 {
                // The pager is drawn first, so that it starts with the focus.
                ui.pager(room, tr("legend"), self.page, pages.len(), Choice::Page);
                ui.footer(page, &[(SIDEWAYS, tr("change")), back], None);
            } else {
                ui.footer(page, &[back], None);
            }
            ui.header(page, shown.title, Choice::Back);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, _: &mut Shell) -> Transition {
        if choice == Choice::Back {
            return Transition::Back;
        }
        self.page = stepped(Some(self.page), step, self.mode.legend.len());
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let Event::KeyDown { key, is_repeat: false } = event else { return None };
        (shell.control(key) == Some(Control::Legend)).then_some(Transition::Back)
    }
}
