//! Asks for a name, which is typed or picked letter by letter.

use super::screen::{Activity, Go, Screen};
use super::ui::{CONTENT, ROW, Ui, share};
use super::{Event, Shell};
use crate::base::language::{Message, tr};
use crate::engine::controls::Key;
use crate::engine::look::{self, LARGE, RADIUS, UNIT, palette};
use crate::engine::seats::LONGEST_NAME;

const LETTERS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890-'."];

type Keep = Box<dyn Fn(String, &mut Shell) + Send>;

pub(super) struct NamingScreen {
    name: String,
    keep: Keep,
    heading: Message,
    /// In characters.
    longest: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Done,
    Letter(char),
    Delete,
    Back,
}

impl NamingScreen {
    /// Starts from `name`, and hands the new one to `keep`.
    pub(super) fn new(name: String, keep: impl Fn(String, &mut Shell) + Send + 'static) -> Self {
        Self { name, keep: Box::new(keep), heading: tr("type-a-name"), longest: LONGEST_NAME }
    }

    /// The same, for another name than a player's.
    pub(super) fn asking(self, heading: Message, longest: usize) -> Self {
        Self { heading, longest, ..self }
    }

    /// Each word gets one capital, so that nobody needs a Shift key.
    fn add(&mut self, letter: char) {
        let last = self.name.chars().next_back();
        if self.name.chars().count() >= self.longest
            || letter == ' ' && last.is_none_or(|last| last == ' ')
        {
            return;
        }
        let small = letter.to_lowercase().next().filter(|_| last.is_some_and(char::is_alphabetic));
        self.name.push(small.unwrap_or(letter));
    }
}

impl Activity for NamingScreen {
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Go> {
        let Event::KeyDown { key, .. } = event else { return None };
        let choice = match shell.keymap.label(key) {
            Key::Char(letter) => Choice::Letter(letter),
            Key::Space => Choice::Letter(' '),
            Key::Backspace => Choice::Delete,
            _ => return None,
        };
        Some(self.choose(choice, 1, shell))
    }
}

impl Screen for NamingScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.page(shell.window, |ui| {
            look::panel(ui.scene, CONTENT);
            let inner = CONTENT.inset(8.0 * UNIT, 9.0 * UNIT);
            let well = inner.row(0.0, 11.0 * UNIT);
            ui.scene.rounded(well, RADIUS, palette::FIELD);
            ui.scene.text(
                format_args!("{}_", self.name),
                well.inset(UNIT, 0.0),
                LARGE.sized(36.0).centered(),
            );
            let last_row = inner.row(inner.height - ROW, ROW);
            ui.button(share(last_row, 2, 3, UNIT), tr("done"), Choice::Done);
            ui.button(share(last_row, 0, 3, UNIT), tr("space-key"), Choice::Letter(' '));
            ui.button(share(last_row, 1, 3, UNIT), tr("delete"), Choice::Delete);
            for (line, letters) in LETTERS.into_iter().enumerate() {
                let row = inner.row((16.0 + 8.0 * line as f32) * UNIT, 7.0 * UNIT);
                for (index, letter) in letters.chars().enumerate() {
                    ui.button(
                        share(row, index, letters.len(), UNIT),
                        letter,
                        Choice::Letter(letter),
                    );
                }
            }
            ui.header(self.heading, Choice::Back);
            ui.footer();
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Go {
        match choice {
            Choice::Letter(letter) => self.add(letter),
            Choice::Delete => drop(self.name.pop()),
            Choice::Done => {
                (self.keep)(self.name.trim_end().into(), shell);
                return Go::Back;
            }
            Choice::Back => return Go::Back,
        }
        Go::Stay
    }
}
