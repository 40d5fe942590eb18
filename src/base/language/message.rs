//! A text to show, before its language is known.

use std::fmt::{self, Display, Write};

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::{Bundle, Language};
use crate::base::program;

/// In bytes, with its values. A message can quote others, and so grow far longer than its file.
const MAX_MESSAGE: usize = 1 << 16;

/// What [`Scene::text`](crate::game::Scene::text) can write: anything that is [`Display`].
///
/// ```
/// # use centicade::game::*;
/// fn draw_lives(lives: u8, scene: &mut Scene) {
///     let style = TextStyle::new(20.0, palette::TEXT);
///     scene.text(format_args!("{lives} lives"), Rect::new(8.0, 8.0, 120.0, 24.0), style);
/// }
/// ```
pub trait Label {
    /// Adds itself to `out`. No other crate can name a language, and so none can implement this.
    #[doc(hidden)]
    fn write(&self, language: &Language, out: &mut String);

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

/// Two labels, one after the other.
pub(crate) struct Sentences<A, B>(pub(crate) A, pub(crate) B);

impl<A: Label, B: Label> Label for Sentences<A, B> {
    fn write(&self, language: &Language, out: &mut String) {
        self.0.write(language, out);
        out.push(' ');
        self.1.write(language, out);
    }
}

/// One text of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Message {
    /// By its identifier in the Fluent files.
    Translated(&'static str),
    /// Shown as it is, such as `4×4`, unless it is the identifier of a message.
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
    /// As [`Message::with`].
    pub(crate) fn with(mut self, name: &'static str, value: &'a dyn Display) -> Self {
        let free = self.values.iter_mut().find(|slot| slot.is_none());
        *free.expect("no message has more variables") = Some((name, value));
        self
    }

    /// Every message may also name the program, as `$program`.
    fn values(&self) -> impl Iterator<Item = (&'static str, &'a dyn Display)> {
        self.values.into_iter().flatten().chain([("program", &program::Name as &dyn Display)])
    }

    /// Writes a pattern that is only text and variables, as most are. Fluent would allocate for
    /// them, and a frame should not.
    fn write_plain(&self, pattern: &Pattern<&str>, out: &mut impl Write) -> Option<()> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => out.write_str(value).ok(),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => {
                let (_, value) = self.values().find(|it| it.0 == id.name)?;
                write!(out, "{value}").ok()
            }
            PatternElement::Placeable { .. } => None,
        })
    }

    fn write_fluent(
        &self,
        pattern: &Pattern<&str>,
        bundle: &Bundle,
        out: &mut impl Write,
    ) -> Option<()> {
        let arguments = self.values().map(|(name, value)| {
            let text = value.to_string();
            // Only a number can choose a plural, but a name such as "007" has to stay text.
            let number = text.parse::<u32>().ok().filter(|number| number.to_string() == text);
            (name, number.map_or(text.into(), FluentValue::from))
        });
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        bundle.write_pattern(out, pattern, Some(&arguments), &mut errors).ok()?;
        errors.is_empty().then_some(())
    }
}

impl Label for Filled<'_> {
    /// A translation that is missing or blank, or names a variable that it is not given, is passed
    /// over.
    fn write(&self, language: &Language, out: &mut String) {
        let (Message::Translated(id) | Message::Text(id)) = self.message;
        let start = out.len();
        for bundle in language.bundles() {
            let Some(pattern) = bundle.get_message(id).and_then(|it| it.value()) else { continue };
            let written = self.write_plain(pattern, &mut Capped::new(out)).or_else(|| {
                out.truncate(start);
                self.write_fluent(pattern, bundle, &mut Capped::new(out))
            });
            if written.is_some() && is_showable(&out[start..]) {
                return;
            }
            out.truncate(start);
        }
        debug_assert_eq!(self.message, Message::Text(id), "it is not in en.ftl, or lacks a value");
        out.push_str(id);
    }
}

/// Whether a text has anything to see.
pub(super) fn is_showable(text: &str) -> bool {
    let has_no_width = |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}');
    text.chars().any(|c| !c.is_whitespace() && !c.is_control() && !has_no_width(c))
}

/// Adds to a string, and drops all that comes after the first [`MAX_MESSAGE`] bytes.
struct Capped<'a> {
    out: &'a mut String,
    room: usize,
}

impl<'a> Capped<'a> {
    fn new(out: &'a mut String) -> Self {
        Self { out, room: MAX_MESSAGE }
    }
}

impl Write for Capped<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = (0..=text.len().min(self.room)).rfind(|&end| text.is_char_boundary(end));
        self.out.push_str(&text[..end.unwrap_or(0)]);
        self.room = self.room.saturating_sub(text.len());
        Ok(())
    }
}
