use super::*;

fn parse(text: &str) -> (Settings, Vec<String>) {
    let mut mistakes = Vec::new();
    check_rewriting(text);
    (Settings::parse(text, &mut mistakes).unwrap(), mistakes)
}

#[test]
fn the_template_gives_the_usual_settings() {
    assert_eq!(parse(TEMPLATE), (Settings::default(), vec![]));
}

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let clean = parse("language = \"vi\"\nmuted = true\n[keys]\npause = [\"Tab\"]\n");
    assert_eq!(clean.0.language.as_deref(), Some("vi"));
    assert_eq!(clean.0.keys.control(Key::Tab), Some(Control::Pause));
    for text in [
        "\r\nLanguage\t= \"VI\"  \r\n\r\nMUTED = True\r\n[Keys]\r\nPause = ['tab']",
        "language = 'vi'\rmuted = tRuE\rkeys.pause = 'Tab'",
        "language = 'vi'\nmuted = true\nkeys = { pause = [\n  'Tab',\n] }",
    ] {
        assert_eq!(parse(text), clean, "{text:?}");
    }
}

#[test]
fn a_mistake_costs_only_its_line_and_gets_one_message() {
    let file = |top: &str, key: &str| {
        format!("muted = true\n{top}\nreduced_motion = true\n[keys]\n{key}\nhint = 'J'\n")
    };
    for (top, key, message) in [
        ("volume = 101", "", "line 2: `volume`: use a whole number from 0 to 100"),
        ("volum = 1", "", "line 2: `volum`: there is no such setting; there are language, volume"),
        ("language = vi", "", "line 2: "),
        ("language = “vi”", "", "line 2: "),
        ("language = \"vi", "", "line 2: "),
        ("volume: 5", "", "line 2: "),
        ("muted = false", "", "line 2: duplicate key"),
        ("window_size = \"big\"", "", "line 2: `window_size`: write WxH"),
        ("\u{7F}volume = 5", "", "line 2: "),
        ("# a bell \u{7}", "", "line 2: "),
        ("", "left = [\"Esc\"]", "line 5: `left`: \"Esc\" cannot be bound"),
        ("", "left = [\"A\"", "line 5: "),
        ("", "left = [\n  A,\n]", "line 5: "),
        ("", "left = 1", "line 5: `left`: use keys in quotes"),
        ("", "quit = [\"Up\"]", "line 5: `quit`: Up works the menus"),
        ("", "jump = 'X'", "line 5: `jump`: there is no such control"),
    ] {
        let text = file(top, key);
        let (mut settings, mistakes) = parse(&text);
        assert_eq!(settings, parse(&file("", "")).0, "{text}");
        assert!(mistakes.len() == 1 && mistakes[0].starts_with(message), "{mistakes:?}");
        settings.reduced_motion = false;
        assert_eq!(settings.print(&text).unwrap(), text.replace("motion = true", "motion = false"));
    }
}

#[test]
fn only_a_later_version_or_a_text_that_is_no_toml_is_refused() {
    let refusal = |text: &str| Settings::parse(text, &mut Vec::new()).unwrap_err();
    assert_eq!(refusal("version = 2\nnovelty = true"), ParseError::Newer);
    assert_eq!(refusal(&"a b\n".repeat(99)), ParseError::Damaged("line 1: it is not TOML".into()));
}

#[test]
fn saving_keeps_comments_line_ends_and_unknown_tables() {
    let old = "# Quiet\r\nVolume = 10 # Really\r\n\r\n# My keys\r\n[keys]\r\nhint = [\"J\"] # Near\r\n\r\n\
               [gamepad]\r\nDeadZone = 0.25\r\n";
    let mut settings = parse(old).0;
    (settings.volume, settings.language) = (20, Some("zh".into()));
    settings.keys.bind(Control::Pause, Key::Tab);
    let expected = old
        .replace("10 # Really", "20 # Really\r\nlanguage = \"zh\"")
        .replace("# Near", "# Near\r\npause = [\"Tab\"]");
    assert_eq!(settings.print(old).unwrap(), expected);
}

#[test]
fn restoring_a_key_removes_a_line_that_repeats_it_too() {
    let text = "[keys]\nleft = 'J'\nleft = 'K'\n";
    assert_eq!(Settings::default().print(text).unwrap(), "[keys]\n");
}

#[test]
fn a_quote_that_is_never_closed_costs_only_its_line_however_many_follow() {
    let text = format!("language = \"\"\"vi\n{}muted = true\n", "# more\n".repeat(99));
    let (settings, mistakes) = parse(&text);
    assert!(settings.muted && mistakes.len() == 1 && mistakes[0].starts_with("line 1: "));
}
