//! The level editor: its tools, its trials, and the ways in which it keeps work.

use std::fs;

use super::*;
use crate::base::language::tr;

/// A point of the window that is on a cell of either format that a new level leaves empty.
const CELL: Point = Point::new(500.0, 330.0);

impl Arcade {
    fn editing(self, name: &str) -> Self {
        let file =
            LevelSetFile::open(&crate::Disk, &self.home.path().join(name), CATALOGUE).unwrap();
        self.relaunch(|launch| App::edit(Launch { sources: Sources::default(), ..launch }, file))
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap_or_default()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.home.path().join(name), text).unwrap();
    }

    fn keys(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            self.tap(Key::Char(letter));
        }
        self
    }
}

pub(super) fn editing(name: &str, language: &Language) -> Arcade {
    let mut arcade = Arcade::fresh(language, App::menu).editing(name);
    arcade.app.shell.language = language.clone();
    arcade
}

/// The editor on a set that has been saved with one red brick.
fn with_saved_set() -> (Arcade, String) {
    let mut arcade = editing("set", &Language::default());
    let saved = arcade.click_at(CELL).keys("S").file("set");
    assert_eq!(saved.matches('d').count(), 1);
    (arcade, saved)
}

fn reds(text: &str) -> usize {
    text.matches('d').count()
}

#[test]
fn the_keyboard_alone_makes_a_set_with_names_which_the_menu_then_plays() {
    let mut arcade = editing("set", &Language::default());
    arcade.keys("]L").tap(Key::Space).tap(Key::Left).tap(Key::Left).tap(Key::Space).keys("N");
    for _ in 0..9 {
        arcade.tap(Key::Down);
    }
    arcade.tap(Key::Enter).type_name("Second").keys("S");
    let text = arcade.file("set");
    assert!(text.contains("\n.....eee......\n") && text.contains("Second\nBricks:"), "{text}");
    arcade.tap(Key::Escape).click(tr("breakout-title")).click(tr("levels"));
    assert!(arcade.tap(Key::Right).shows("Second"));
    assert_eq!(arcade.tap(Key::Enter).click(tr("play")).field("/level"), 2);
}

#[test]
fn a_box_by_mouse_takes_a_drag_or_two_clicks() {
    let corner = CELL + Point::new(96.0, 50.0);
    let mut arcade = editing("set", &Language::default());
    let clicked = arcade.keys("B").click_at(CELL).click_at(corner).keys("S").file("set");
    arcade.keys("Z");
    for (point, is_down) in [(CELL, true), (corner, false)] {
        arcade.app.handle(Event::Pointer(point));
        arcade.app.handle(Event::Click { is_down });
    }
    arcade.app.handle(Event::Pointer(CELL));
    assert_eq!((reds(&clicked), arcade.keys("S").file("set")), (8, clicked));
}

#[test]
fn a_drag_paints_a_whole_row_and_the_buttons_work_in_a_window_of_any_shape() {
    for (size, y) in [((3440, 1440), 720.0), ((720, 1280), 760.0), ((480, 360), 160.0)] {
        let mut arcade = editing("set", &Language::default());
        arcade.app.resize(size);
        let width = size.0 as f32;
        arcade.app.handle(Event::Pointer(Point::new(width / 2.0, y)));
        arcade.app.handle(Event::Click { is_down: true });
        for x in [0.0, width] {
            arcade.app.handle(Event::Pointer(Point::new(x, y)));
        }
        arcade.app.handle(Event::Click { is_down: false });
        let saved = arcade.click(tr("editor-copy")).click(tr("editor-save")).file("set");
        assert_eq!((saved.matches(&"d".repeat(14)).count(), reds(&saved)), (2, 28), "{size:?}");
    }
}

#[test]
fn every_set_that_was_saved_outside_the_assets_folders_stays_on_offer() {
    let mut arcade = editing("first", &Language::default());
    arcade.keys("S");
    let mut arcade = arcade.editing("second");
    arcade.keys("S").tap(Key::Escape).click(tr("editor"));
    assert!(arcade.shows("first") && arcade.shows("second"));
    arcade.tap(Key::Escape).click(tr("breakout-title")).click(tr("levels"));
    assert!(arcade.shows("first") && arcade.shows("second"));
    arcade.tap(Key::Escape).tap(Key::Escape).click(tr("arena-title")).click(tr("levels"));
    assert!(!arcade.shows("first"));
}

#[test]
fn a_trial_comes_back_and_leaves_nothing_behind() {
    for name in ["set", "N_set", "a.gnl"] {
        let mut arcade = editing(name, &Language::default());
        arcade.click_at(CELL).keys("T").tap(Key::Space).wait(400);
        assert!(
            arcade.game().tick() > 300
                && arcade.game().setup().levels.as_ref().unwrap().name == name
        );
        arcade.tap(Key::Escape).keys("G").wait_for_result().click(tr("back"));
        assert!(arcade.shows(format!("• {name}")) && arcade.records().is_empty());
        assert!(!arcade.home.path().join("saves").exists());
    }
}

#[test]
fn a_click_leaves_a_trial_unless_it_may_be_meant_as_a_serve() {
    let mut arcade = editing("a.gnl", &Language::default());
    assert!(arcade.keys("T").tap(Key::Space).shows(tr("get-ready")));
    assert!(arcade.click(tr("back-to-editor")).shows(tr("editor-try")));
    let mut arcade = editing("set", &Language::default());
    arcade.keys("T").tap(Key::Left).click_at(Point::new(480.0, 700.0));
    assert_eq!(arcade.field("/paddle/x"), 480.0);
}

#[test]
fn leaving_asks_first_and_only_discarding_loses_the_work() {
    let (mut arcade, saved) = with_saved_set();
    arcade.tap(Key::Up).tap(Key::Space).tap(Key::Escape);
    assert!(arcade.shows(tr("editor-unsaved")) && arcade.tap(Key::Escape).shows("• set"));
    let mut arcade = arcade.editing("set");
    assert!(arcade.shows(tr("editor-recovered")) && arcade.shows("• set"));
    arcade.tap(Key::Escape).click(tr("editor-discard"));
    let mut arcade = arcade.editing("set");
    assert!(arcade.shows("set") && arcade.file("set") == saved);
}

#[test]
fn a_file_that_changes_on_disk_is_followed_and_never_replaced_without_a_question() {
    let (mut arcade, saved) = with_saved_set();
    let theirs = saved.replacen('-', "Them", 1);
    arcade.write("set", &theirs);
    assert!(arcade.wait(50).shows("Them"));

    arcade.tap(Key::Up).tap(Key::Space).write("set", &saved);
    assert!(arcade.keys("S").shows(tr("editor-overwrite")) && arcade.file("set") == saved);
    assert_eq!(reds(&arcade.click(tr("editor-overwrite")).file("set")), 2);

    arcade.write("set", "a shopping list");
    assert!(!arcade.wait(50).keys("S").shows(tr("editor-overwrite")));
    arcade.click(tr("editor-save-copy"));
    assert_eq!(
        (arcade.file("set").as_str(), reds(&arcade.file("assets/levels/set"))),
        ("a shopping list", 2)
    );
}

#[test]
fn a_draft_does_not_replace_a_file_that_has_changed_since() {
    let (mut arcade, saved) = with_saved_set();
    arcade.tap(Key::Up).tap(Key::Space).write("set", saved.replacen('-', "Them", 1));
    assert!(arcade.editing("set").keys("S").shows(tr("editor-overwrite")));
}

#[test]
fn a_read_only_set_and_one_in_utf16_are_saved_as_copies() {
    let (mut arcade, saved) = with_saved_set();
    let utf16: Vec<u8> =
        format!("\u{FEFF}{saved}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    arcade.write("wide", &utf16);
    let mut permissions = fs::metadata(arcade.home.path().join("set")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(arcade.home.path().join("set"), permissions).unwrap();
    for name in ["set", "wide"] {
        arcade = arcade.editing(name);
        let path = format!("assets/levels/{name}");
        let before = fs::read(arcade.home.path().join(name)).unwrap();
        assert_eq!(reds(&arcade.tap(Key::Up).tap(Key::Space).keys("S").file(&path)), 2);
        assert_eq!(fs::read(arcade.home.path().join(name)).unwrap(), before);
    }
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_work() {
    let mut arcade = editing("folder/set", &Language::default());
    arcade.write("folder", "a file in the way");
    arcade.click_at(CELL).tap(Key::Escape).tap(Key::Enter);
    assert!(
        arcade.shows("• set")
            && arcade.texts().iter().any(|(text, _)| text.starts_with("Cannot save"))
    );
    fs::remove_file(arcade.home.path().join("folder")).unwrap();
    assert_eq!(reds(&arcade.editing("folder/set").keys("S").file("folder/set")), 1);
}

#[test]
#[cfg(unix)]
fn a_draft_outlasts_a_second_editor_and_comes_back_by_any_spelling_of_its_path() {
    let (mut first, _) = with_saved_set();
    first.tap(Key::Up).tap(Key::Space).wait(100).app.shell.store.flush();

    let link = tempfile::tempdir().unwrap();
    let data = first.home.path().to_path_buf();
    let mut second = Arcade::open(link, 0, &Language::default(), |launch| {
        let file = LevelSetFile::open(&crate::Disk, &data.join("set"), CATALOGUE).unwrap();
        App::edit(Launch { store: open_store(data.clone()), ..launch }, file)
    });
    second.tap(Key::Down).tap(Key::Space).wait(100).keys("Z").wait(100);
    drop(second);

    std::os::unix::fs::symlink(".", data.join("link")).unwrap();
    let mut third = first.editing("link/./set");
    assert!(third.shows(tr("editor-recovered")));
    assert_eq!(reds(&third.keys("S").file("set")), 2);
}

#[test]
fn a_draft_of_a_later_version_is_left_alone() {
    let (mut arcade, _) = with_saved_set();
    arcade.tap(Key::Up).tap(Key::Space);
    let arcade = arcade.relaunch(App::menu);
    let drafts = arcade.home.path().join("drafts");
    let draft = drafts.read_dir().unwrap().next().unwrap().unwrap().path();
    fs::write(&draft, "centicade-draft 2 and more").unwrap();
    let mut arcade = arcade.editing("set");
    arcade.tap(Key::Down).tap(Key::Space).wait(100).keys("S").app.shell.store.flush();
    assert_eq!(fs::read_to_string(&draft).unwrap(), "centicade-draft 2 and more");
    assert_eq!(drafts.read_dir().unwrap().count(), 1);
}

#[test]
fn undo_with_shift_is_redo() {
    let (mut arcade, _) = with_saved_set();
    arcade.tap(Key::Up).tap(Key::Space).keys("Z").app.handle(Event::Shift(true));
    arcade.keys("Z").app.handle(Event::Shift(false));
    assert_eq!(reds(&arcade.keys("S").file("set")), 2);
}

#[test]
fn a_full_set_takes_no_more_levels() {
    let (arcade, saved) = with_saved_set();
    let level = &saved[saved.find("Level:").unwrap()..];
    arcade.write("set", level.repeat((16 << 20) / level.len()));
    let mut arcade = arcade.editing("set");
    assert!(arcade.keys("N").shows(tr("editor-set-full")) && arcade.shows("set"));
}

#[test]
fn narrowing_a_level_past_a_start_says_so() {
    let arcade = Arcade::fresh(&Language::default(), App::menu);
    let empty_row = format!("{}\n", ".".repeat(14));
    arcade.write("a.gnl", format!("▶...........◀.\n{}", empty_row.repeat(11)));
    let mut arcade = arcade.editing("a.gnl");
    let (_, width) = arcade.texts().into_iter().rfind(|(text, _)| text == "14").unwrap();
    arcade.click_at(Point::new(width.x - 8.0, width.center().y));
    let texts = arcade.texts();
    assert!(
        texts.iter().any(|(text, _)| text.starts_with("The smaller level has lost")),
        "{texts:?}"
    );
}

#[test]
fn a_bonus_with_no_brick_is_marked() {
    let (arcade, saved) = with_saved_set();
    arcade.write("set", saved.replace("Bonus:\n.", "Bonus:\n+"));
    assert!(arcade.editing("set").shows(tr("editor-bonus-needs-brick")));
}

#[test]
fn a_set_that_is_named_as_the_campaign_opens_none_of_that() {
    let mut arcade = editing("Centicade", &Language::default());
    arcade.click_at(CELL).keys("NNNS").keys("T").tap(Key::Space).wait(50);
    let campaign = new_game("breakout", &[]);
    assert_eq!(arcade.file("Centicade").matches("Bricks:").count(), 4);
    assert_eq!(arcade.app.shell.store.progress().reached_in(campaign.setup()), 1);
}
