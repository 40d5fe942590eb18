//! The screen that asks for a name, which is typed or picked letter by letter.

use super::page::{USUAL_HINTS, panel};
use super::screen::{Screen, Transition};
use super::ui::{ROW, Ui};
use super::{Event, Shell};
use crate::base::language::{Message, tr};
use crate::base::text;
use crate::engine::controls::Key;
use crate::engine::look::{LARGE, RADIUS, UNIT, palette};
use crate::engine::seats::MAX_NAME;
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::Split;

const LETTERS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890-'."];

type Keep = Box<dyn Fn(String, &mut Shell) + Send>;

pub(super) struct NamingScreen {
    name: String,
    keep: Keep,
    heading: Message,
    /// The most characters that the name may have.
    max_length: usize,
    /// Whether a space can be typed. At first it cannot, because Space may have opened the screen.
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
            max_length: MAX_NAME,
            takes_spaces: false,
        }
    }

    /// Makes the screen ask for another name than a player's, such as a level's.
    pub(super) fn asking(self, heading: Message, max_length: usize) -> Self {
        Self { heading, max_length, ..self }
    }

    fn is_in_word(&self) -> bool {
        self.name.ends_with(|last: char| last.is_alphabetic() || last == '\'')
    }

    fn delete(&mut self) {
        self.name.pop();
    }

    fn add(&mut self, character: char) {
        let is_extra_space = character == ' ' && (self.name.is_empty() || self.name.ends_with(' '));
        if self.name.chars().count() < self.max_length && !is_extra_space {
            self.name.push(character);
        }
    }
}

impl Screen for NamingScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.page(shell.window, |ui, page| {
            let card = page.content.centered(104.0 * UNIT, 52.0 * UNIT);
            let heights = [Fixed(11.0 * UNIT), Fill, Fixed(ROW)];
            let [well, letters, buttons] = panel(ui.scene, card).rows(heights, 3.0 * UNIT);
            ui.scene.rounded(well, RADIUS, palette::FIELD);
            let style = LARGE.sized(36.0).centered();
            ui.scene.text(format_args!("{}_", self.name), well.inset(UNIT, 0.0), style);

            // Done is drawn first, so that it starts with the focus.
            let [space, delete, done] = buttons.columns([Fill; 3], UNIT);
            ui.button(done, tr("done"), Choice::Done);
            ui.button(space, tr("space-key"), Choice::Letter(' '));
            ui.button(delete, tr("delete"), Choice::Delete);
            let keys = letters.grid(LETTERS[0].len(), LETTERS.len(), 0.75 * UNIT);
            for (letter, key) in LETTERS.concat().chars().zip(keys) {
                ui.button(key, letter, Choice::Letter(letter));
            }
            ui.header(page, self.heading, Choice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            // The buttons have no Shift, so each word gets one capital.
            Choice::Letter(letter) if self.is_in_word() => self.add(letter.to_ascii_lowercase()),
            Choice::Letter(letter) => self.add(letter),
            Choice::Delete => self.delete(),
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
            Event::Typed(typed) if !typed.is_whitespace() && !text::is_control(typed) => {
                self.add(typed)
            }
            Event::KeyDown { key: Key::Backspace, .. } => self.delete(),
            // A letter key only types, whatever it is bound to.
            Event::KeyDown { key: Key::Char(_), .. } => {}
            _ => return None,
        }
        Some(Transition::Stay)
    }
}
