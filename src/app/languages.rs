//! The list from which the language is chosen.

use super::prelude::*;

const MAX_ROWS: usize = 9;
const COLUMN_WIDTH: f32 = 36.0 * UNIT;

pub(super) struct LanguageScreen {
    /// The code of each language, with its name in that language.
    languages: Vec<(String, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// The language with this index.
    Language(usize),
    Back,
}

impl LanguageScreen {
    pub(super) fn new(shell: &Shell) -> Self {
        let named = |code: String| {
            let language = shell.languages.matching(&[&code]).unwrap_or_default();
            (code, language.name().to_text(&language))
        };
        Self { languages: shell.languages.all().into_iter().map(named).collect() }
    }
}

impl Screen for LanguageScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        let current = self.languages.iter().position(|(code, _)| *code == ui.shell.language.code());
        ui.focus.get_or_insert(Choice::Language(current.unwrap_or(0)));
        ui.page(|ui, page| {
            let max_rows = ((page.content.height / (ROW + UNIT)) as usize).clamp(1, MAX_ROWS);
            let columns = self.languages.len().div_ceil(max_rows);
            let rows = self.languages.len().div_ceil(columns);
            let list =
                page.content.centered(columns as f32 * COLUMN_WIDTH, rows as f32 * (ROW + UNIT));
            let places = list.grid(columns, 1, UNIT).flat_map(|column| column.grid(1, rows, UNIT));
            for (index, ((_, name), place)) in self.languages.iter().zip(places).enumerate() {
                ui.button(place, name, Choice::Language(index));
            }
            ui.header(page, tr("language"), Choice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        if let Choice::Language(index) = choice {
            let (code, _) = &self.languages[index];
            shell.choose_language(code.clone());
        }
        Transition::Back
    }
}
