use std::path::Path;

use super::*;
use crate::base::files::MemoryFiles;
use crate::engine::LevelFile;

const SMALL: &str =
    "┏━━━━━━┓\n┃▶.....┃\n┃......┃\n┃..R...┃\n┃......┃\n┃...r..┃\n┃.....◀┃\n┗━━━━━━┛\n";

fn only(text: &str) -> Level {
    let [level] = parse_strictly(text).unwrap().try_into().unwrap();
    level
}

#[test]
fn a_level_reads_the_same_however_it_was_typed_or_saved() {
    let clean = only(SMALL);
    assert_eq!(clean.measures(), [8, 8, 28, 2]);
    for text in [
        SMALL.replace('\n', "\r\n"),
        SMALL.replace('\n', " \n"),
        format!("\n\n{SMALL}\n\n"),
        SMALL.trim_end().into(),
        SMALL.replace(['┏', '━', '┓', '┃', '┗', '┛'], "#").replace('.', " "),
        SMALL
            .replace(['┏', '━', '┓', '┃', '┗', '┛'], "b")
            .replace('.', "a")
            .replace('▶', "p")
            .replace('◀', "n"),
        to_text(std::slice::from_ref(&clean)),
    ] {
        let level = only(&text);
        assert_eq!(
            (&level.tiles, &level.starts, &level.warps),
            (&clean.tiles, &clean.starts, &clean.warps),
            "{text}"
        );
    }
}

#[test]
fn a_tab_that_fills_up_a_row_is_an_empty_cell_in_a_replay_too() {
    let level = only(&format!("▶......\t\n{}", "........\n".repeat(7)));
    let bounds = Bounds { width: 8, height: 8, ..level.bounds };
    assert_eq!(only(&to_text(&[level])).tiles, Grid::new(bounds, Tile::Empty));
}

#[test]
fn a_long_name_is_not_cut_after_a_space() {
    let start = "a".repeat(59);
    assert_eq!(only(&format!("Level: T\nAuthor: {start} b\n{SMALL}")).author, start);
}

#[test]
fn a_bad_level_names_its_line_and_cause() {
    for (text, message) in [
        (SMALL.replace('r', "?"), "line 6: '?' in column 5 is no part of a level"),
        (
            SMALL.replace('R', "."),
            "line 6: 'r' in column 5 is the exit of a warp that has no entrance",
        ),
        (SMALL.replace("..R", "R.."), "line 4: 'R' in column 2 is the bottom right of a warp"),
        (SMALL.replace(".r.", "rr."), "line 4: 'R' in column 4 has more than one partner"),
        (SMALL.replace(".r.", "r."), "line 6: this row has 7 cells, but most have 8"),
        (SMALL.replace(['▶', '◀'], "."), "line 1: the level has no start"),
        (SMALL.replace('r', &".".repeat(130)), "line 6: this row is too long"),
        (SMALL.repeat(17), "line 129: there are too many rows"),
        ("▶.......\n".into(), "line 1: there are too few rows"),
        (String::new(), "line 1: it is empty"),
    ] {
        let error = parse_strictly(&text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_folder_is_a_set_in_the_order_of_its_names_and_a_bad_level_costs_only_itself() {
    let files = MemoryFiles::default();
    let folder = Path::new("/assets/levels/mine");
    let two = format!("Level: First\n{SMALL}Level: Broken\n?\nLevel: Second\n{SMALL}");
    for (name, text) in [("b.GNL", SMALL), ("a.gnl", &two), ("notes.txt", "?"), ("._a.gnl", "?")] {
        files.put(folder.join(name), text);
    }
    assert_eq!(FORMAT.find(&files, &["/assets".into()]), [folder]);
    let LevelFile { set, warnings, .. } = FORMAT.load(&files, folder).unwrap();
    let titles: Vec<_> = FORMAT.titles(&set).into_iter().map(|title| title.text).collect();
    assert_eq!(titles, ["First", "Second", "b"]);
    assert!(warnings.len() == 1 && warnings[0].contains("a.gnl: line 10: "), "{warnings:?}");

    files.put(folder.join("c.gnl"), vec![0; 16 << 20]);
    assert!(FORMAT.load(&files, folder).unwrap_err().ends_with("larger than the limit of 16 MB"));
}

#[test]
fn the_name_of_a_set_has_no_other_part_of_its_path() {
    for (path, name) in [
        ("/home/my-login/levels", "levels"),
        ("/home/my-login/levels/.", "levels"),
        ("/home/my-login/levels/..", "levels"),
        ("/home/my-login/Mazes", "Mazes"),
        ("/usr/share/gnome-nibbles/levels", "gnome-nibbles"),
    ] {
        assert_eq!(FORMAT.set_name(Path::new(path)), name);
    }
}

#[test]
fn each_of_our_levels_is_the_same_from_the_left_and_from_the_right() {
    for level in parse_strictly(FORMAT.campaign_text()).unwrap() {
        let mirror = |cell: Cell| Cell::new(level.bounds.width - 1 - cell.x(), cell.y());
        let kind = |cell| std::mem::discriminant(&level.tile(cell));
        assert!(
            level.bounds.cells().all(|cell| kind(cell) == kind(mirror(cell))),
            "{}",
            level.title
        );
        assert_eq!(level.starts.len(), 6);
        assert!(
            level.starts.chunks(2).all(|pair| pair[0].cell == mirror(pair[1].cell)),
            "{}",
            level.title
        );
    }
}
