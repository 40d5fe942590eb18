//! A screen that shows one thing, such as a file that has been opened, and asks what to do with it.

use std::sync::Arc;

use super::dialog::Dialog;
use super::gallery::draw_picture;
use super::prelude::*;
use super::screen::Deferred;
use crate::base::text::printable;
use crate::engine::Context;
use crate::graphics::skin::Picture;

const PREVIEW_SIZE: (f32, f32) = (48.0 * UNIT, 29.0 * UNIT);

/// What a card shows between its words and its buttons.
#[derive(Default)]
pub(super) enum Preview {
    #[default]
    None,
    Picture(Arc<Picture>),
    Game(Box<Playthrough>),
}

/// A title, some words, a preview and some choices. Enter takes the first choice, and Esc none.
#[derive(Default)]
pub(super) struct Card {
    title: String,
    paragraphs: Vec<String>,
    pub(super) preview: Preview,
    choices: Vec<(String, Deferred)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// The choice with this index.
    Take(usize),
    Back,
}

impl Card {
    pub(super) fn new(title: impl Label, shell: &Shell) -> Self {
        Self { title: printable(title.to_text(&shell.language)), ..Self::default() }
    }

    /// Adds a paragraph under the title.
    pub(super) fn text(&mut self, text: impl Label, shell: &Shell) {
        self.paragraphs.push(printable(text.to_text(&shell.language)));
    }

    /// Adds a button. `action` gives the transition from the screen that is under the card.
    pub(super) fn choice(
        &mut self,
        label: impl Label,
        shell: &Shell,
        action: impl FnOnce(&mut Shell) -> Transition + Send + 'static,
    ) {
        self.choices.push((label.to_text(&shell.language), Box::new(action)));
    }
}

impl Screen for Card {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        ui.page(|ui, page| {
            let mut dialog = Dialog::new(ui, &self.title);
            for paragraph in &self.paragraphs {
                dialog.text(paragraph);
            }
            // A phone on its side has no room for a preview.
            let preview =
                if page.is_phone && !page.is_tall() { &Preview::None } else { &self.preview };
            if !matches!(preview, Preview::None) {
                dialog.body = PREVIEW_SIZE;
            }
            for (index, (label, _)) in self.choices.iter().enumerate() {
                dialog.button(label, None, Choice::Take(index));
            }
            let body = dialog.show(page.content);
            match preview {
                Preview::None => {}
                Preview::Picture(picture) => draw_picture(ui.scene, body, picture),
                Preview::Game(game) => {
                    game.draw_field(ui.scene, body, &Context::CANONICAL);
                }
            }
            ui.header(page, "", Choice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, _: &mut Shell) -> Transition {
        let Choice::Take(index) = choice else { return Transition::Back };
        let (_, action) = self.choices.remove(index);
        Transition::AfterBack(action)
    }
}

/// The note that a phone shows in place of a screen that needs more room.
pub(super) struct TooSmall;

impl Screen for TooSmall {
    type Choice = ();

    fn draw(&self, ui: &mut Ui<()>) {
        ui.page(|ui, page| {
            let mut dialog = Dialog::new(ui, tr("needs-larger-screen"));
            dialog.button(tr("back"), None, ());
            dialog.show(page.bounds);
        });
    }

    fn choose(&mut self, (): (), _: i32, _: &mut Shell) -> Transition {
        Transition::Back
    }
}
