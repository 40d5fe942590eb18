use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::translation::MAX_BRACKETS;
use super::*;

/// The identifier of each message of a Fluent text, with the variables that it names.
fn outline(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        id = line.split(' ').next().filter(|word| !word.is_empty()).unwrap_or(id);
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        messages.entry(id).or_default().extend(variables);
    }
    messages
}

fn english() -> &'static str {
    BUILTIN.iter().find(|file| file.0 == "en").unwrap().1
}

/// The language of one custom file, and what is wrong with that.
fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> (Language, Vec<String>) {
    let file = format!("first/{FOLDER}/{name}");
    let (_root, mut scanner) = crate::folders(&[(&file, bytes.as_ref())]);
    let skin = scanner.load();
    let language = skin.languages().matching(&[name.to_lowercase()]).unwrap_or_default();
    let mut warnings = language.mistakes();
    warnings.extend(scanner.errors().iter().map(|it| it.to_text(&Language::default())));
    (language, warnings)
}

#[test]
fn every_builtin_translation_parses_and_takes_the_values_of_the_english() {
    for (code, source) in BUILTIN {
        assert_eq!(parse_bundle(&code.parse().unwrap(), source).1, [""; 0], "{code}");
        let (english, translated) = (outline(english()), outline(source));
        translated.iter().for_each(|(id, names)| assert_eq!(english.get(id), Some(names), "{id}"));
        assert_eq!(
            Vec::from_iter(english.keys().filter(|id| !translated.contains_key(*id))),
            [&""; 0],
            "{code}"
        );
    }
}

#[test]
fn the_code_names_exactly_the_messages_that_english_has() {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let code = String::from_iter(
        files.into_iter().filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()),
    );
    let code = code.replace("str(", "");
    let calls = code.split(concat!("tr", "(\"")).skip(1);
    let named = BTreeSet::from_iter(calls.filter_map(|rest| Some(rest.split_once('"')?.0)));
    let known = BTreeSet::from_iter(
        outline(english()).into_keys().filter(|id| !id.starts_with(TITLE_PREFIX)),
    );
    assert_eq!(Vec::from_iter(named.difference(&known)), [&""; 0]);
    // Modes, options and keys name theirs as plain texts.
    let unused = known.iter().filter(|id| !code.contains(&format!("\"{id}\"")));
    assert_eq!(Vec::from_iter(unused), [&""; 0]);
}

#[test]
fn the_first_locale_that_has_a_translation_picks_the_language() {
    for (locales, code) in [
        ("vi-VN", Some("vi")),
        ("zh_CN.UTF-8", Some("zh")),
        ("ZH-Hans", Some("zh")),
        ("tlh:vi", Some("vi")),
        ("C:en-GB:vi", Some("en")),
        ("tlh", None),
        ("", None),
    ] {
        let language = Languages::default().matching(&Vec::from_iter(locales.split(':')));
        assert_eq!(language.map(|it| it.code()).as_deref(), code, "{locales}");
    }
}

#[test]
fn a_custom_language_has_its_own_plurals_and_english_behind_it() {
    let source = "best-moves = { $board } { $moves ->\n [one] хід\n [few] ходи\n *[many] ходів\n }\n\
                  place = { $misspelt }\n";
    for text in [
        source.into(),
        format!("\u{FEFF}{}", source.replace('\n', "\r\n")),
        source.replace('\n', "\r"),
    ] {
        let (ukrainian, warnings) = with_file("uk.ftl", text);
        let best = |moves: u8| {
            tr("best-moves").with("board", &"007").with("moves", &moves).to_text(&ukrainian)
        };
        assert_eq!([21, 3, 11].map(best), ["007 хід", "007 ходи", "007 ходів"]);
        assert_eq!(tr("paused").to_text(&ukrainian), "Paused");
        assert_eq!(tr("place").with("place", &2).to_text(&ukrainian), "Number 2 in your records");
        assert_eq!((ukrainian.name().as_str(), warnings.len()), ("uk", 0));
    }
}

#[test]
fn a_custom_file_changes_single_messages_of_a_builtin_language() {
    let vietnamese = with_file("VI.ftl", "paused = Nghỉ").0;
    assert_eq!([tr("paused"), tr("quit")].map(|it| it.to_text(&vietnamese)), ["Nghỉ", "Thoát"]);
}

#[test]
fn a_mistake_in_a_custom_file_is_named_and_costs_only_its_message() {
    let (french, warnings) = with_file("fr.ftl", b"back = Retour\nquit Quitter\nplay = Jou\xE9\n");
    assert_eq!(tr("back").to_text(&french), "Retour");
    assert!(
        warnings[0].contains("fr.ftl: line 2: ") && warnings[1].contains("line 3: it is not UTF-8")
    );
    for name in ["french.ftl", "fr.ftl.txt"] {
        assert!(with_file(name, "back = Retour").1[0].contains("as in fr.ftl"), "{name}");
    }
}

#[test]
fn an_accent_that_is_typed_apart_from_its_letter_is_joined_to_it() {
    let mut languages = Languages::default();
    languages.add(Translation::of_text("fr.ftl", "score = Marque\u{301}".into()));
    assert_eq!(tr("score").to_text(&languages.matching(&["fr"]).unwrap()), "Marqué");
}

#[test]
fn brackets_cannot_be_nested_until_the_stack_runs_out() {
    for (count, cause) in [(MAX_BRACKETS, "line 1: "), (300_000, "line 1: a message has at most")] {
        let text = format!("score = {}", "{".repeat(count));
        let warnings = Translation::of_text("fr.ftl", text).parsed().mistakes.clone();
        assert!(warnings[0].contains(cause), "{warnings:?}");
    }
}

#[test]
fn numbers_and_dates_are_formatted_by_their_functions() {
    let italian = include_str!("../../../tests/inputs/skins/languages/languages/it.ftl");
    let more = "place = { NUMBER($place, minimumFractionDigits: 2) }\n\
                pace = { NUMBER($pace) }/s\n\
                daily-of = Il { DATETIME($date, month: \"long\") }\n\
                no-place = { NUMBER($count, minimumFractionDigits: 9999999999) }";
    let italian = with_file("it.ftl", format!("{italian}{more}")).0;
    let texts = [
        tr("breakout-level-of").with("number", &3).with("count", &30),
        tr("place").with("place", &2),
        tr("pace").with("pace", &"1.50"),
        tr("daily-of").with("date", &"2027-01-31"),
        tr("no-place").with("count", &1),
    ];
    assert_eq!(
        texts.map(|text| text.to_text(&italian)),
        ["Livello 3 di 30", "2.00", "1.50/s", "Il 2027-01-31", "1.00000000000000000000"]
    );
}

#[test]
fn a_message_can_neither_be_blank_nor_grow_without_bound() {
    let blank = "paused = { \"\" }\nquit = \u{200B}";
    let source = format!("{blank}\nlong = {}\nback = {}", "é".repeat(9999), "{long}".repeat(99));
    let italian = with_file("it.ftl", source).0;
    assert_eq!([tr("paused"), tr("quit")].map(|it| it.to_text(&italian)), ["Paused", "Quit"]);
    assert_eq!(tr("back").to_text(&italian).len(), 65_536);
}

#[test]
fn a_translation_is_read_only_while_its_language_is_in_use() {
    let reads = Arc::new(std::sync::Mutex::new(Vec::new()));
    let mut languages = Languages::default();
    for name in ["it.ftl", "pl.ftl"] {
        let reads = reads.clone();
        let read = move || {
            reads.lock().unwrap().push(name);
            Ok(String::new())
        };
        languages.add(Translation::new(name, name.into(), read).unwrap().into());
    }
    let in_use = [languages.matching(&["it"]), languages.matching(&["it"])];
    assert_eq!(*reads.lock().unwrap(), ["it.ftl"]);
    drop(in_use);
    languages.matching(&["it"]);
    assert_eq!(*reads.lock().unwrap(), ["it.ftl"; 2]);
}
