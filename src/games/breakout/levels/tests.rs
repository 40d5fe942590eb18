use std::fs;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;

/// A level with one row of bricks and one of bonuses, on its lines 5 and 24.
fn level(author: &str, title: &str, bricks: &str, bonuses: &str) -> String {
    let rest = "..............\n".repeat(ROWS - 1);
    format!("Level:\n{author}\n{title}\nBricks:\n{bricks}\n{rest}Bonus:\n{bonuses}\n{rest}")
}

fn clean() -> String {
    level("Us", "One", "d.E..........*", "+.l...........")
}

#[test]
fn a_level_is_read_cell_by_cell_and_spelled_as_it_was() {
    let levels = parse(&clean()).unwrap();
    let [Level { author, title, bricks, bonuses }] = &levels[..] else { panic!("{levels:?}") };
    assert_eq!((author.as_str(), title.as_str()), ("Us", "One"));
    assert_eq!(bricks[..3], [Some(Brick::Red), None, Some(Brick::Wall)]);
    assert_eq!(bricks[13..15], [Some(Brick::Bomb), None]);
    assert_eq!(bonuses[..3], [Some(Bonus::Wider), None, Some(Bonus::Life)]);
    assert_eq!(to_text(&levels), clean());
}

#[test]
fn irregular_text_gives_the_same_levels() {
    let two = clean().repeat(2);
    for text in [
        format!("Version: 1.04\n{two}"),
        format!("\n{}\n \n{}\n\n", clean(), clean()),
        two.replace('\n', "\r\n"),
        two.replace('\n', " \t\n"),
        two.replace("*\n", "*Q\n"),
        two.replace("..............\n", "\n"),
        two.replace("d.E", "d E").replace("l...........", "l"),
        two.replace("Bricks:", "BRICKS:"),
        two.trim_end().into(),
    ] {
        assert_eq!(to_text(&parse(&text).unwrap()), two, "{text:?}");
    }
}

#[test]
fn names_may_be_blank_or_look_like_syntax() {
    let text = ["", "# 3", "Bonus:", "Level:", "a\x1Bb"].map(|title| level("", title, "d", ""));
    let set = LevelText { name: String::new(), text: text.concat().into() };
    assert_eq!(titles(&set), ["", "# 3", "Bonus:", "Level:", "a b"]);
    assert!(to_text(&parse(&set.text).unwrap()).starts_with("Level:\n-\n-\nBricks:\n"));
}

#[test]
fn every_piece_but_lightning_has_a_character_of_its_own() {
    fn unwritten<T: Piece + VariantArray>() -> Vec<T> {
        let is_lost = |piece: &T| piece.symbol().and_then(T::from_symbol) != Some(*piece);
        T::VARIANTS.iter().copied().filter(is_lost).collect()
    }
    assert_eq!(unwritten::<Brick>(), []);
    assert_eq!(unwritten::<Bonus>(), [Bonus::Lightning]);
    assert_eq!(parse(&level("", "", "FGHIJK", "")), parse(&level("", "", "fghijk", "")));
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let short_of_a_row = clean().replacen("..............\n", "", 1);
    for (text, line, cause) in [
        (String::new(), 1, "ends where `Level:` should follow"),
        ("Version: 1\nLevel:\nUs".into(), 3, "ends where the level's title"),
        (clean().replace("Bricks:", "Brix:"), 4, "expected `Bricks:` but found \"Brix:\""),
        (clean() + &level("", "", "..Q", ""), 46, "'Q' in column 3 is not a brick"),
        (level("", "", "", "é"), 24, "'é' in column 1 is not a bonus"),
        (clean().replace('\n', "\r"), 1, "lines end in CR alone"),
        (short_of_a_row, 22, "`Bricks:` has only 17 of its 18 rows"),
        (clean() + "....", 42, "expected `Level:`"),
    ] {
        let fault = parse(&text).unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{fault:?}");
    }
}

#[test]
fn a_file_is_named_in_its_set_and_in_its_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Mine");
    fs::write(&path, [b"Level:\nUs\nCaf\xE9", &clean().as_bytes()[13..]].concat()).unwrap();
    let set = load(&path).unwrap();
    assert_eq!((set.name.as_str(), titles(&set)), ("Mine", vec!["Caf\u{FFFD}".into()]));

    fs::write(&path, level("", "", "Q", "")).unwrap();
    assert!(load(&path).unwrap_err().to_string().contains("Mine: line 5: 'Q'"));
    fs::File::create(&path).unwrap().set_len((16 << 20) + 1).unwrap();
    assert!(load(&path).unwrap_err().to_string().ends_with("larger than the limit of 16 MB"));
}

#[test]
fn custom_sets_are_found_first_in_order_of_name() {
    let assets = tempfile::tempdir().unwrap();
    let folder = assets.path().join("levels");
    fs::create_dir_all(folder.join("a-folder")).unwrap();
    for name in ["Zebra", "apple.txt", ".hidden", "Zebra~", "N_Arena"] {
        fs::write(folder.join(name), "").unwrap();
    }
    let found = find(&[assets.path().into(), assets.path().into()]);
    assert_eq!(found[..2], ["apple.txt", "Zebra"].map(|name| folder.join(name)));
    assert!(!found[2..].iter().any(|path| path.starts_with(&folder)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_spelled_set_is_spelled_the_same_again(name in ".{0,8}", row in "[ .a-kEF#*]{0,16}") {
        let once = to_text(&parse(&level(&name, &name, &row, "")).unwrap());
        prop_assert!(once.lines().all(|line| !line.is_empty() && line == line.trim()));
        prop_assert_eq!(to_text(&parse(&once).unwrap()), once);
    }
}
