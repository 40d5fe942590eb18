use std::path::Path;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::base::files::{Files, MemoryFiles};
use crate::engine::{LevelFile, LevelText};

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
    let levels = parse_strictly(&clean()).unwrap();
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
        two.replace('\n', "\r"),
        two.replace('\n', " \t\n"),
        two.replace("*\n", "*Q\n"),
        two.replace("..............\n", "\n"),
        two.replace("d.E", "d E").replace("l...........", "l"),
        two.replace("Bricks:", "BRICKS:"),
        two.trim_end().into(),
    ] {
        assert_eq!(to_text(&parse_strictly(&text).unwrap()), two, "{text:?}");
    }
}

#[test]
fn names_may_be_blank_or_look_like_syntax() {
    let text = ["", "# 3", "Bonus:", "Level:", "a\x1Bb"].map(|title| level("", title, "d", ""));
    let set = LevelText { name: String::new(), text: text.concat().into() };
    assert_eq!(title_texts(&set), ["", "# 3", "Bonus:", "Level:", "a b"]);
    assert!(to_text(&parse_strictly(&set.text).unwrap()).starts_with("Level:\n-\n-\nBricks:\n"));
}

#[test]
fn every_piece_but_lightning_has_a_character_of_its_own() {
    fn unwritten<T: Piece + VariantArray>() -> Vec<T> {
        let is_lost = |piece: &T| piece.symbol().and_then(T::from_symbol) != Some(*piece);
        T::VARIANTS.iter().copied().filter(is_lost).collect()
    }
    assert_eq!(unwritten::<Brick>(), []);
    assert_eq!(unwritten::<Bonus>(), [Bonus::Lightning]);
    assert_eq!(
        parse_strictly(&level("", "", "FGHIJK", "")),
        parse_strictly(&level("", "", "fghijk", ""))
    );
}

#[test]
fn a_small_flaw_costs_one_warning_and_no_level() {
    let (one, blank) = (clean(), "..............\n");
    for (text, line, cause) in [
        (format!("# Mine\n# Too\n{one}"), 1, "\"# Mine\" has no place here"),
        (one.replace("Level:", "Level"), 1, "expected `Level:` but found \"Level\""),
        (one.replace("Bricks:", "Brix:"), 4, "expected `Bricks:` but found \"Brix:\""),
        (one.replace("Bricks:\n", ""), 4, "`Bricks:` is missing"),
        (one.replace("Bonus:", "Bonsu:"), 23, "expected `Bonus:`"),
        (one.replace("One\n", "One\nand more\n"), 4, "\"and more\" has no place here"),
        (one.replace("d.E.", "d,EQ"), 5, "',' in column 2 is not a brick"),
        (one.replace("+.l", "+él"), 24, "'é' in column 2 is not a bonus"),
        (one.replacen(blank, "", 1), 22, "`Bricks:` has only 17 of its 18 rows"),
        (one.replacen(blank, &blank.repeat(2), 1), 23, "has no place here"),
        (one[..one.len() - blank.len()].into(), 41, "`Bonus:` has only 17"),
        (one.clone() + "....\n", 42, "\"....\" has no place here"),
    ] {
        let LevelSet { levels, flaws, .. } = parse(&(text + &one)).unwrap();
        assert_eq!(to_text(&levels), one.repeat(2), "{cause}");
        let [flaw] = &flaws[..] else { panic!("{flaws:?}") };
        assert!(flaw.line == line && flaw.cause.contains(cause), "{flaw:?}");
    }
}

#[test]
fn a_level_without_its_title_or_its_bonuses_still_has_its_bricks() {
    let bricks = parse_strictly(&clean()).unwrap()[0].bricks;
    for text in [clean().replace("One\n", ""), clean().split("Bonus:").next().unwrap().into()] {
        let set = parse(&text.repeat(2)).unwrap();
        assert_eq!(set.levels.iter().map(|level| level.bricks).collect::<Vec<_>>(), [bricks; 2]);
        assert_eq!(set.flaws.len(), 2);
    }
}

#[test]
fn a_text_with_no_level_is_refused() {
    for (text, line) in [("", 1), ("Version: 1\n\nDear diary", 3)] {
        let error = parse(text).unwrap_err();
        assert!(error.line == line && error.cause.starts_with("expected `Level:`"), "{error}");
    }
}

#[test]
fn a_file_is_named_in_its_set_and_in_its_errors() {
    let files = MemoryFiles::default();
    let path = Path::new("/sets/Mine");
    files.put(path, [b"Level:\nUs\nCaf\xE9", &clean().as_bytes()[13..]].concat());
    let LevelFile { set, warnings, is_flawed, .. } = FORMAT.load(&files, path).unwrap();
    assert_eq!(set.name, "Mine");
    assert_eq!(title_texts(&set), ["Caf\u{FFFD}"]);
    assert!(warnings[0].contains("Mine: line 3: it is not UTF-8"));
    assert!(!is_flawed);

    files.put(path, level("", "", "Q", ""));
    assert!(FORMAT.load(&files, path).unwrap().warnings[0].contains("Mine: line 5: 'Q'"));
    files.put(path, vec![0; (16 << 20) + 1]);
    assert!(FORMAT.load(&files, path).unwrap_err().ends_with("larger than the limit of 16 MB"));
}

#[test]
fn custom_sets_are_found_first_in_order_of_name() {
    let files = MemoryFiles::default();
    let folder = Path::new("/assets/levels");
    files.create_folder(&folder.join("a-folder")).unwrap();
    for name in ["Zebra", "apple.txt", ".hidden", "Zebra~", "N_Arena", "maze.gnl"] {
        files.put(folder.join(name), "");
    }
    let installed = Path::new("/usr/share/games/lbreakout2/levels/Angels");
    files.put(installed, "");
    let found = FORMAT.find(&files, &["/assets".into(), "/assets".into()]);
    assert_eq!(found, [&folder.join("apple.txt"), &folder.join("Zebra"), installed]);
    assert_eq!(ARENAS.find(&files, &["/assets".into()]), [folder.join("N_Arena")]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_spelled_set_is_spelled_the_same_again(name in "[^\r\n]{0,8}", row in "[ .a-kEF#*]{0,16}") {
        let once = to_text(&parse_strictly(&level(&name, &name, &row, "")).unwrap());
        prop_assert!(once.lines().all(|line| !line.is_empty() && line == line.trim()));
        prop_assert_eq!(to_text(&parse_strictly(&once).unwrap()), once);
    }
}

fn title_texts(set: &LevelText) -> Vec<String> {
    FORMAT.titles(set).into_iter().map(|title| title.text).collect()
}
