//! Parses Fluent text, and gives it the functions that translators expect.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::base::text;

/// The most digits that `NUMBER()` puts after the point.
const MAX_FRACTION_DIGITS: usize = 20;

/// The messages of one file.
pub(super) type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// Reads Fluent text. Also gives the line and the cause of each entry that had to be left out.
pub(super) fn parse(code: &LanguageIdentifier, source: &str) -> (Bundle, Vec<String>) {
    let (resource, errors) = FluentResource::try_new(source.into())
        .map_or_else(|partial| partial, |whole| (whole, Vec::new()));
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

/// Fluent's own `NUMBER()` fails on a value that the game has spelled out, such as `1:05`.
fn number<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let mut value = unchanged(values, options);
    if let FluentValue::Number(number) = &mut value {
        number.options.merge(options);
        let digits = &mut number.options.minimum_fraction_digits;
        *digits = digits.map(|digits| digits.min(MAX_FRACTION_DIGITS));
    }
    value
}

/// A date reaches a message as text.
fn unchanged<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    values.first().cloned().unwrap_or(FluentValue::Error)
}
