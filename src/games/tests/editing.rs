//! Editing, in every format.

use std::path::Path;

use super::*;
use crate::base::chance::Chance;
use crate::base::language::{Message, tr};
use crate::engine::LevelFormat;
use crate::engine::editing::{Document, EMPTY, History, Mirror, Page, Place, Tool};

fn format_of(name: impl AsRef<Path>) -> &'static dyn LevelFormat {
    let mut formats = CATALOGUE.modes.iter().filter_map(|mode| mode.levels);
    formats.find(|format| format.claims(name.as_ref())).unwrap()
}

fn blank(name: &str) -> Page {
    Page::clone(&Document::parse(format_of(name), b"").unwrap().pages()[0])
}

/// A stroke with the brush that has this symbol.
fn stroke(
    name: &str,
    page: &Page,
    (tool, symbol, mirror): (Tool, char, Mirror),
    ends: [Place; 2],
) -> Page {
    let brush = format_of(name).brushes().into_iter().find(|brush| brush.symbol == symbol).unwrap();
    tool.apply(page, &brush, mirror, ends)
}

/// All that the editor shows of a set.
fn shown(document: &Document) -> Vec<([String; 2], [usize; 2], String)> {
    let cells = |page: &Page| {
        (0..page.layers())
            .flat_map(|layer| page.places().map(move |place| page.get(layer, place)))
            .collect()
    };
    document
        .pages()
        .iter()
        .map(|page| ([0, 1].map(|which| page.name(which)), page.size(), cells(page)))
        .collect()
}

/// Files as people have them, each with its name.
fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let [bricks, snake] = ["set", "a.gnl"].map(|name| format_of(name).blank());
    let untidy =
        bricks.replace("..............\n", "\n").replace("gggggg....", "GGG ggg....and more");
    let latin = [
        b"\nVersion: 1.00\r\nLevel:\r\nAndr\xE9\r\n\r\n",
        &bricks.replace('\n', "\r\n").as_bytes()[14..],
    ]
    .concat();
    vec![
        ("set", Vec::new()),
        ("set", format!("\u{FEFF}{untidy}\n\n{}", bricks.trim_end()).into()),
        ("set", latin),
        ("N_set", bricks.replace('\n', "\r").into()),
        ("a.gnl", snake.trim_end().into()),
        (
            "a.gnl",
            format!("\n{}", "# ▶    #\n#\n\n#      ##\n".repeat(3)).replace('\n', "\r\n").into(),
        ),
        (
            "a.gnl",
            format!("Level: One\n{snake}\nlevel:Two\nAuthor: Us\n{}\n\n", snake.replace('.', "a"))
                .into(),
        ),
    ]
}

fn edit_at_random(history: &mut History, chance: &mut Chance) {
    let page = history.page().clone();
    let format = history.document().format;
    let ends = [(); 2].map(|()| page.size().map(|side| chance.below(side)));
    match chance.below(16) {
        0 => assert!(history.add(history.document().blank_page())),
        1 => assert!(history.add(page)),
        2 => history.delete(),
        3 => history.shift(chance.roll(-1, 1)),
        4 => history.show(chance.below(4)),
        5 => history.replace_page(
            page.named(chance.below(2), ["", "Level", "Bonus:", "Ở nhà", "# 3"][chance.below(5)]),
        ),
        6 if format.sides().is_some() => {
            history.replace_page(page.resized([(); 2].map(|()| 8 + chance.below(12))))
        }
        7 => _ = history.undo(),
        8 => _ = history.redo(),
        _ => {
            let tool = Tool::ALL[chance.below(6)];
            let mirror = Mirror::ALL[chance.below(4)];
            let brushes = format.brushes();
            let brush = brushes[chance.below(brushes.len())];
            history.replace_page(tool.apply(&page, &brush, mirror, ends));
        }
    }
}

#[test]
fn what_is_saved_reads_back_as_it_was_shown_and_any_run_of_edits_can_be_undone() {
    let mut chance = Chance::new(18);
    for (name, bytes) in samples().iter().cycle().take(84) {
        let first = Document::parse(format_of(name), bytes).unwrap();
        assert!(bytes.is_empty() || first.to_bytes() == *bytes);
        let mut history = History::new(first.clone());
        for _ in 0..25 {
            edit_at_random(&mut history, &mut chance);
            let saved = history.document().to_bytes();
            let reread = Document::parse(first.format, &saved)
                .unwrap_or_else(|cause| panic!("{cause}: {}", String::from_utf8_lossy(&saved)));
            assert_eq!(shown(&reread), shown(history.document()));
        }
        while history.undo() {}
        assert_eq!(history.document().to_bytes(), first.to_bytes());
    }
}

#[test]
fn a_damaged_file_is_refused_or_else_kept_whole() {
    let mut chance = Chance::new(19);
    let mut opened = 0;
    let pieces: [&[u8]; 9] = [
        b"\n",
        b"\r",
        b"\r\r\n",
        b" ",
        b"\xFF",
        b"\xEF\xBB\xBF",
        b"Level:",
        b"Author:",
        b"\nBonus:\n",
    ];
    for (name, mut bytes) in samples().into_iter().skip(1).cycle().take(1200) {
        let start = chance.below(bytes.len());
        let end = bytes.len().min(start + [0, 0, 1, 40][chance.below(4)]);
        bytes.splice(start..end, pieces[chance.below(pieces.len())].iter().copied());
        let Ok(document) = Document::parse(format_of(name), &bytes) else { continue };
        assert!(document.to_bytes() == bytes);
        let mut history = History::new(document);
        for _ in 0..3 {
            edit_at_random(&mut history, &mut chance);
        }
        let saved = history.document().to_bytes();
        let reread = Document::parse(format_of(name), &saved);
        assert_eq!(
            reread.as_ref().map(shown),
            Ok(shown(history.document())),
            "{:?}",
            String::from_utf8_lossy(&saved)
        );
        opened += 1;
    }
    assert!(opened > 100);
}

/// Opens a file, and changes one cell of each of its levels in turn.
fn assert_only_that_line_changes(name: &Path, bytes: &[u8]) {
    let document =
        Document::parse(format_of(name), bytes).unwrap_or_else(|cause| panic!("{name:?}: {cause}"));
    assert!(document.to_bytes() == bytes, "{name:?}");
    let lines =
        |bytes: &[u8]| Vec::from_iter(bytes.split(|byte| b"\r\n".contains(byte)).map(Vec::from));
    let brush = document.format.brushes()[0];
    let before = lines(bytes);
    for (level, page) in document.pages().iter().enumerate() {
        let place = page.size().map(|side| side / 2);
        let symbol = if page.get(0, place) == EMPTY { brush.symbol } else { EMPTY };
        let after = lines(
            &document
                .changed(|pages| pages[level] = page.painted(0, [(place, symbol)]).into())
                .to_bytes(),
        );
        let differing = before.iter().zip(&after).filter(|(old, new)| old != new).count();
        assert_eq!((after.len(), differing), (before.len(), 1), "{name:?}, level {}", level + 1);
    }
}

#[test]
fn a_changed_cell_changes_only_its_line() {
    for (name, bytes) in &samples()[1..] {
        assert_only_that_line_changes(name.as_ref(), bytes);
    }
}

#[test]
#[ignore = "needs LEVEL_FOLDERS, a list like PATH of folders of LBreakout sets and Nibbles levels"]
fn every_file_in_some_folders_is_written_back_byte_for_byte() {
    for folder in std::env::split_paths(&std::env::var_os("LEVEL_FOLDERS").unwrap()) {
        let files = ["set", "N_set", "a.gnl"]
            .map(|name| format_of(name).files_in(&crate::Disk, &folder))
            .concat();
        for file in &files {
            assert_only_that_line_changes(file, &fs::read(file).unwrap());
        }
        println!("{}: {} files", folder.display(), files.len());
    }
}

#[test]
fn each_tool_touches_its_own_cells_and_a_mirror_repeats_them() {
    let page = blank("set");
    let row = |page: &Page, y| (0..14).map(|x| page.get(0, [x, y])).collect::<String>();
    let boxed = stroke("set", &page, (Tool::Box, 'E', Mirror::LeftRight), [[3, 12], [0, 10]]);
    assert_eq!(
        [10, 11, 12].map(|y| row(&boxed, y)),
        ["EEEE......EEEE", "E..E......E..E", "EEEE......EEEE"]
    );
    let filled = stroke("set", &boxed, (Tool::Fill, 'd', Mirror::Off), [[1, 11]; 2]);
    let erased = stroke("set", &filled, (Tool::Erase, 'd', Mirror::Off), [[13, 11], [10, 11]]);
    assert_eq!(row(&erased, 11), "EddE..........");
    let line = stroke("set", &page, (Tool::Line, 'h', Mirror::TopBottom), [[0, 0], [3, 1]]);
    assert_eq!(
        [0, 1, 17].map(|y| row(&line, y)),
        ["hh............", "..hh..........", "hh............"]
    );

    let page = stroke("a.gnl", &blank("a.gnl"), (Tool::Paint, '▶', Mirror::Both), [[2, 2]; 2]);
    assert_eq!([[34, 2], [2, 24], [34, 24]].map(|place| page.get(0, place)), ['◀', '▶', '◀']);
    let page = stroke("a.gnl", &page, (Tool::Paint, 'Q', Mirror::LeftRight), [[12, 12]; 2]);
    assert_eq!(page.get(0, [25, 12]), 'Q');
    let page = stroke("a.gnl", &page, (Tool::Box, '#', Mirror::Off), [[16, 8], [18, 10]]);
    assert!(["┏━┓", "┃.┃", "┗━┛"].iter().all(|row| page.text().contains(&format!(".{row}."))));
}

#[test]
fn a_new_level_is_sound_and_one_that_is_spoilt_gets_a_warning_with_its_cells() {
    let warning = |name: &str, tool, symbol, ends| -> Option<(Message, usize)> {
        let page = stroke(name, &blank(name), (tool, symbol, Mirror::Off), ends);
        format_of(name).check(&page).map(|warning| (warning.message, warning.places.len()))
    };
    for name in ["set", "N_set", "a.gnl"] {
        assert!(format_of(name).check(&blank(name)).is_none());
    }
    assert_eq!(
        warning("set", Tool::Erase, 'd', [[0, 2], [13, 2]]),
        Some((tr("editor-nothing-to-break"), 0))
    );
    assert_eq!(warning("set", Tool::Line, 'E', [[0, 5], [13, 5]]), Some((tr("editor-shut-in"), 6)));
    assert_eq!(warning("set", Tool::Line, 'E', [[0, 5], [12, 5]]), None);
    assert_eq!(warning("N_set", Tool::Line, '#', [[0, 12], [13, 12]]), None);
    assert_eq!(warning("a.gnl", Tool::Paint, '◀', [[3, 3]; 2]), Some((tr("editor-faces-wall"), 1)));
    assert_eq!(warning("a.gnl", Tool::Paint, '◀', [[4, 3]; 2]), None);
    assert_eq!(
        warning("a.gnl", Tool::Box, '#', [[7, 3], [11, 10]]),
        Some((tr("editor-no-room"), 1))
    );
    assert_eq!(
        warning("a.gnl", Tool::Paint, 'r', [[3, 3]; 2]),
        Some((tr("editor-broken-warp"), 1))
    );
}
