//! A text to show, before its language is known.

use std::fmt::{Display, Write};

use fluent_bundle::{FluentArgs, FluentValue};

use super::Language;
use crate::base::program;

/// A text that [`Scene::text`](crate::game::Scene::text) can write: anything that is [`Display`].
///
/// ```
/// # use centicade::game::*;
/// fn draw_lives(lives: u8, scene: &mut Scene) {
///     let style = TextStyle::new(20.0, palette::TEXT);
///     scene.text(format_args!("{lives} lives"), Rect::new(8.0, 8.0, 120.0, 24.0), style);
/// }
/// ```
pub trait Label {
    /// Adds the text to `out`. No other crate can name a language, and so none can implement this.
    #[doc(hidden)]
    fn write(&self, language: &Language, out: &mut String);

    /// The text in a language.
    #[doc(hidden)]
    fn to_text(&self, language: &Language) -> String {
        let mut text = String::new();
        self.write(language, &mut text);
        text
    }
}

impl<T: Display> Label for T {
    fn write(&self, _: &Language, out: &mut String) {
        write!(out, "{self}").expect("a string takes any text");
    }
}

/// Two labels with a space between them.
pub(crate) struct Sentences<A, B>(pub(crate) A, pub(crate) B);

impl<A: Label, B: Label> Label for Sentences<A, B> {
    fn write(&self, language: &Language, out: &mut String) {
        let Self(first, second) = self;
        first.write(language, out);
        out.push(' ');
        second.write(language, out);
    }
}

/// A text of the arcade, which is looked up in the language of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Message {
    /// The identifier of a message in the Fluent files.
    Translated(&'static str),
    /// A text that is shown as it is, such as `4×4`, unless it is the identifier of a message.
    Text(&'static str),
}

/// The message with this identifier. A test checks that `en.ftl` has it.
pub(crate) const fn tr(id: &'static str) -> Message {
    Message::Translated(id)
}

impl Message {
    /// Gives the message's variable `name` a value.
    pub(crate) fn with<'a>(self, name: &'static str, value: &'a dyn Display) -> Filled<'a> {
        Filled { message: self, values: [None; 4] }.with(name, value)
    }
}

impl Label for Message {
    fn write(&self, language: &Language, out: &mut String) {
        Filled { message: *self, values: [None; 4] }.write(language, out);
    }
}

/// A [`Message`] with the values of up to four variables.
#[derive(Clone, Copy)]
pub(crate) struct Filled<'a> {
    message: Message,
    values: [Option<(&'static str, &'a dyn Display)>; 4],
}

impl<'a> Filled<'a> {
    /// Gives one more of the message's variables a value.
    pub(crate) fn with(mut self, name: &'static str, value: &'a dyn Display) -> Self {
        let free = self.values.iter_mut().find(|slot| slot.is_none());
        *free.expect("no message has more variables") = Some((name, value));
        self
    }

    /// The message's variables as Fluent takes them. Every message may also name `$program`.
    fn arguments(&self) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        arguments.set("program", program::Name.to_string());
        for (name, value) in self.values.into_iter().flatten() {
            arguments.set(name, fluent_value(value.to_string()));
        }
        arguments
    }
}

impl Label for Filled<'_> {
    fn write(&self, language: &Language, out: &mut String) {
        let (Message::Translated(id) | Message::Text(id)) = self.message;
        match language.format(id, &self.arguments()) {
            Some(text) => out.push_str(&text),
            None => {
                debug_assert_eq!(
                    self.message,
                    Message::Text(id),
                    "not in en.ftl, or lacks a value"
                );
                out.push_str(id);
            }
        }
    }
}

/// Makes a number of a text that is one, since only a number can choose a plural. A name such as
/// "007" stays text.
fn fluent_value(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}
