//! Fluent bundles: parsing one, the functions that translators expect, and formatting a message.

use std::fmt::{self, Write};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::base::text;

/// The most bytes of a message that are shown. A message can quote others, and so grow far longer
/// than its file.
const MAX_MESSAGE: usize = 1 << 16;
/// The most digits that `NUMBER()` puts after the point.
const MAX_FRACTION_DIGITS: usize = 20;

/// The messages of one file.
pub(super) type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// Reads Fluent text. Also gives the line and the cause of each entry that had to be left out.
pub(super) fn parse(code: &LanguageIdentifier, source: &str) -> (Bundle, Vec<String>) {
    let (resource, errors) = match FluentResource::try_new(source.into()) {
        Ok(whole) => (whole, Vec::new()),
        Err((partial, errors)) => (partial, errors),
    };
    let describe = |error: &fluent_syntax::parser::ParserError| {
        let start = error.slice.as_ref().unwrap_or(&error.pos).start;
        format!("line {}: {error}", text::line_at(source, start))
    };
    let mut bundle = Bundle::new_concurrent(vec![code.clone()]);
    // The marks that isolate a value have no glyphs, and text is only set from left to right.
    bundle.set_use_isolating(false);
    bundle.add_function("NUMBER", number).expect("the bundle is empty");
    bundle.add_function("DATETIME", unchanged).expect("the name is free");
    bundle.add_resource_overriding(resource);
    (bundle, errors.iter().take(text::MAX_WARNINGS).map(describe).collect())
}

/// The function `NUMBER()`. Fluent's own fails on a value that is spelled out, such as `1:05`.
fn number<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let mut value = unchanged(values, options);
    if let FluentValue::Number(number) = &mut value {
        number.options.merge(options);
        let digits = &mut number.options.minimum_fraction_digits;
        *digits = digits.map(|digits| digits.min(MAX_FRACTION_DIGITS));
    }
    value
}

/// The function `DATETIME()`, which has nothing to do because a date reaches a message as text.
fn unchanged<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    values.first().cloned().unwrap_or(FluentValue::Error)
}

/// The text of a message, unless it is missing or blank, or names a variable that it is not given.
pub(super) fn format(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let mut out = CappedText::default();
    let mut errors = Vec::new();
    bundle.write_pattern(&mut out, pattern, Some(arguments), &mut errors).ok()?;
    (errors.is_empty() && is_showable(&out.text)).then_some(out.text)
}

/// Whether a text has anything to see.
fn is_showable(text: &str) -> bool {
    let has_no_width = |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}');
    text.chars().any(|c| !c.is_whitespace() && !c.is_control() && !has_no_width(c))
}

/// A string that drops whatever is written after its first [`MAX_MESSAGE`] bytes.
#[derive(Default)]
struct CappedText {
    text: String,
    offered_bytes: usize,
}

impl Write for CappedText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut end = text.len().min(MAX_MESSAGE.saturating_sub(self.offered_bytes));
        while !text.is_char_boundary(end) {
            end -= 1;
        }
        self.text.push_str(&text[..end]);
        self.offered_bytes += text.len();
        Ok(())
    }
}
