//! Asks for a name, which is typed or picked letter by letter.

use super::screen::{Screen, Transition};
use super::ui::{CONTENT, ROW, Ui, share};
use super::{Event, Shell};
use crate::base::language::{Message, tr};
use crate::base::text;
use crate::engine::controls::Key;
use crate::engine::look::{self, LARGE, RADIUS, UNIT, palette};
use crate::engine::seats::MAX_NAME;

const LETTERS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890-'."];

type Keep = Box<dyn Fn(String, &mut Shell) + Send>;

pub(super) struct NamingScreen {
    name: String,
    keep: Keep,
    heading: Message,
    /// In characters.
    longest: usize,
    /// Not at first, because Space may have opened this screen.
    takes_spaces: bool,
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
        Self {
            name,
            keep: Box::new(keep),
            heading: tr("type-a-name"),
            longest: MAX_NAME,
            takes_spaces: false,
        }
    }

    /// The same, for another name than a player's.
    pub(super) fn asking(self, heading: Message, longest: usize) -> Self {
        Self { heading, longest, ..self }
    }

    fn is_in_word(&self) -> bool {
        self.name.ends_with(|last: char| last.is_alphabetic() || last == '\'')
    }

    fn add(&mut self, character: char) {
        let is_extra_space = character == ' ' && (self.name.is_empty() || self.name.ends_with(' '));
        if self.name.chars().count() < self.longest && !is_extra_space {
            self.name.push(character);
        }
    }
}

impl Screen for NamingScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.fixed_page(shell.window, |ui| {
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
            ui.fixed_header(self.heading, Choice::Back);
            ui.fixed_footer();
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            // The buttons have no Shift, so each word gets one capital.
            Choice::Letter(letter) if self.is_in_word() => self.add(letter.to_ascii_lowercase()),
            Choice::Letter(letter) => self.add(letter),
            Choice::Delete => drop(self.name.pop()),
            Choice::Done => {
                (self.keep)(self.name.trim_end().into(), shell);
                return Transition::Back;
            }
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn intercept(&mut self, event: Event, _: &mut Shell) -> Option<Transition> {
        match event {
            Event::KeyDown { key: Key::Space, .. } => self.takes_spaces = true,
            Event::Typed(' ') if self.takes_spaces => self.add(' '),
            Event::Typed(it) if !it.is_whitespace() && !text::is_control(it) => self.add(it),
            Event::KeyDown { key: Key::Backspace, .. } => _ = self.name.pop(),
            // These only type, whatever they are bound to.
            Event::KeyDown { key: Key::Char(_), .. } => {}
            _ => return None,
        }
        Some(Transition::Stay)
    }
}
