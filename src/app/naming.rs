//! The screen on which a name is given.

use super::prelude::*;
use crate::base::text;
use crate::engine::seats::MAX_NAME;

const LETTERS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890-'."];

type Keep = Box<dyn Fn(String, &mut Shell) + Send>;

/// The screen that asks for a name, which is typed or picked letter by letter.
pub(super) struct NamingScreen {
    name: String,
    keep: Keep,
    heading: Message,
    /// The most characters that the name may have.
    max_length: usize,
    /// Whether a typed space is accepted. It is false until Space is pressed on this screen, so
    /// that the press that opened the screen does not type one.
    takes_spaces: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NameChoice {
    Done,
    Letter(char),
    Delete,
    Back,
}

impl NamingScreen {
    /// Opens with `name` filled in. When the player confirms, `keep` is called with the edited
    /// name.
    pub(super) fn new(name: String, keep: impl Fn(String, &mut Shell) + Send + 'static) -> Self {
        Self {
            name,
            keep: Box::new(keep),
            heading: tr("type-a-name"),
            max_length: MAX_NAME,
            takes_spaces: false,
        }
    }

    /// Sets the heading and the length limit, to ask for a name other than a player's, such as a
    /// level's.
    pub(super) fn asking(self, heading: Message, max_length: usize) -> Self {
        Self { heading, max_length, ..self }
    }

    fn add(&mut self, character: char) {
        let is_extra_space = character == ' ' && (self.name.is_empty() || self.name.ends_with(' '));
        if self.name.chars().count() < self.max_length && !is_extra_space {
            self.name.push(character);
        }
    }
}

impl Screen for NamingScreen {
    type Choice = NameChoice;

    fn draw(&self, ui: &mut Ui<NameChoice>) {
        ui.page(|ui, page| {
            let card = page.content.centered(104.0 * UNIT, 52.0 * UNIT);
            let [well, letters, buttons] = if page.is_phone {
                card.rows([Fixed(ROW + UNIT), Fill, Fixed(ROW)], UNIT)
            } else {
                panel(ui.scene, card).rows([Fixed(11.0 * UNIT), Fill, Fixed(ROW)], 3.0 * UNIT)
            };
            ui.scene.rounded(well, RADIUS, palette::FIELD);
            let style = LARGE.sized(if page.is_phone { 22.0 } else { 36.0 }).centered();
            ui.scene.text(format_args!("{}_", self.name), well.inset(UNIT, 0.0), style);

            // Done is drawn first, so that it starts with the focus.
            let [space, delete, done] = buttons.columns([Fill; 3], UNIT);
            ui.button(done, tr("done"), NameChoice::Done);
            ui.button(space, tr("space-key"), NameChoice::Letter(' '));
            ui.button(delete, tr("delete"), NameChoice::Delete);
            let keys = if page.is_phone && page.is_tall() {
                letters.grid(7, 6, PHONE_GAP)
            } else {
                letters.grid(LETTERS[0].len(), LETTERS.len(), 0.75 * UNIT)
            };
            for (letter, key) in LETTERS.concat().chars().zip(keys) {
                ui.button(key, letter, NameChoice::Letter(letter));
            }
            ui.header(page, self.heading, NameChoice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: NameChoice, _: i32, shell: &mut Shell) -> Transition {
        let is_in_word = self.name.ends_with(|last: char| last.is_alphabetic() || last == '\'');
        match choice {
            // The buttons have no Shift, so each word gets one capital.
            NameChoice::Letter(letter) if is_in_word => self.add(letter.to_ascii_lowercase()),
            NameChoice::Letter(letter) => self.add(letter),
            NameChoice::Delete => {
                self.name.pop();
            }
            NameChoice::Done => {
                (self.keep)(self.name.trim_end().into(), shell);
                return Transition::Back;
            }
            NameChoice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState { takes_text: true, ..ScreenState::default() }
    }

    fn intercept(&mut self, event: Event, _: &mut Shell) -> Option<Transition> {
        match event {
            Event::KeyDown { key: Key::Space, .. } => self.takes_spaces = true,
            Event::Typed(' ') if self.takes_spaces => self.add(' '),
            Event::Typed(typed) if !typed.is_whitespace() && !text::is_control(typed) => {
                self.add(typed)
            }
            Event::KeyDown { key: Key::Backspace, .. } => {
                self.name.pop();
            }
            // A letter key only types, whatever it is bound to.
            Event::KeyDown { key: Key::Char(_), .. } => {}
            _ => return None,
        }
        Some(Transition::Stay)
    }
}
