//! The screen with the pages that explain a mode's objects.

use std::ops::Range;

use super::prelude::*;
use crate::engine::look::LegendPage;

/// The most entries that a phone shows at once. A page with more is shown in parts.
const MAX_PHONE_ENTRIES: usize = 7;

pub(super) struct Legend {
    mode: &'static Mode,
    /// The index of the sheet in view.
    sheet: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Page,
    Back,
}

impl Legend {
    /// Opens the legend of a mode that has at least one page.
    pub(super) fn new(mode: &'static Mode) -> Self {
        Self { mode, sheet: 0 }
    }

    /// What can be in view at once: each page, with the indices of the entries that show.
    fn sheets(&self, shell: &Shell) -> Vec<(&'static LegendPage, Range<usize>)> {
        let mut sheets = Vec::new();
        for page in self.mode.legend {
            let count = page.entry_count(&shell.language).max(1);
            let parts = if shell.is_phone() { count.div_ceil(MAX_PHONE_ENTRIES) } else { 1 };
            let length = count.div_ceil(parts);
            sheets.extend((0..count).step_by(length).map(|first| (page, first..first + length)));
        }
        sheets
    }
}

impl Screen for Legend {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        let sheets = self.sheets(ui.shell);
        // The window may have grown since the sheet was chosen.
        let index = self.sheet.min(sheets.len() - 1);
        let (shown, entries) = sheets[index].clone();
        ui.page(|ui, page| {
            let [room, content] = ui.split_off_pager(page, shown.title, sheets.len());
            let inner = page.panel(ui.scene, content);
            shown.draw(ui.scene, inner, entries);

            if sheets.len() > 1 {
                // The pager is drawn first, so that it starts with the focus.
                ui.pager(room, tr("legend"), index, sheets.len(), Choice::Page);
                ui.footer(page, &[(SIDEWAYS, tr("change")), BACK], None);
            } else {
                ui.footer(page, &[BACK], None);
            }
            ui.header(page, shown.title, Choice::Back);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        if choice == Choice::Back {
            return Transition::Back;
        }
        self.sheet = stepped(Some(self.sheet), step, self.sheets(shell).len());
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let Event::KeyDown { key, is_repeat: false } = event else { return None };
        (shell.control(key) == Some(Control::Legend)).then_some(Transition::Back)
    }
}
