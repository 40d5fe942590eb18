//! The level editor: its tools, its trials, and the ways in which it keeps work.

use super::*;

/// A point of the window that is on a cell of either format that a new level leaves empty.
const CELL: Point = Point::new(500.0, 330.0);

impl Arcade {
    fn editing(self, name: &str) -> Self {
        self.relaunch(edit(name))
    }

    fn file(&self, name: &str) -> String {
        self.home.text(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        self.home.write(name, text);
    }

    fn keys(&mut self, letters: &str) -> &mut Self {
        for letter in letters.chars() {
            self.tap(Key::Char(letter));
        }
        self
    }
}

pub(super) fn editing(name: &str, language: &Language) -> Arcade {
    Arcade::fresh(language, edit(name))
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
        assert!(!arcade.home.files.exists(&arcade.home.path("saves")));
    }
}

#[test]
fn a_click_leaves_a_trial_unless_it_may_be_meant_as_a_serve() {
    let mut arcade = editing("a.gnl", &Language::default());
    assert!(arcade.keys("T").tap(Key::Space).shows(tr("get-ready")));
    assert!(arcade.click(tr("back-to-editor")).shows(tr("editor-try")));
    let mut arcade = editing("set", &Language::default());
    let button = arcade.keys("T").tap(Key::Left).find(tr("back-to-editor")).center();
    let start = arcade.field("/paddle/x").as_f64();
    assert!(arcade.click_at(button).field("/paddle/x").as_f64() > start);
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
    let (_, saved) = with_saved_set();
    let utf16: Vec<u8> =
        format!("\u{FEFF}{saved}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = Arc::new(MemoryFiles::default());
    let home = Home::on(files.clone(), "/home".as_ref());
    home.write("wide", &utf16);
    home.write("set", &saved);
    files.protect(home.path("set"));
    let mut arcade = Arcade::open(home, 0, &Language::default(), App::menu);
    for name in ["set", "wide"] {
        arcade = arcade.editing(name);
        let path = format!("assets/levels/{name}");
        let before = arcade.home.bytes(name);
        assert_eq!(reds(&arcade.tap(Key::Up).tap(Key::Space).keys("S").file(&path)), 2);
        assert_eq!(arcade.home.bytes(name), before);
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
    arcade.home.remove("folder");
    assert_eq!(reds(&arcade.editing("folder/set").keys("S").file("folder/set")), 1);
}

#[test]
#[cfg(unix)]
fn a_draft_outlasts_a_second_editor_and_comes_back_by_any_spelling_of_its_path() {
    // Only the real disk has links.
    let folder = tempfile::tempdir().unwrap();
    let home = Home::on(Arc::new(crate::Disk), folder.path());
    let open = || Arcade::open(home.clone(), 0, &Language::default(), edit("set"));
    let mut first = open();
    first.click_at(CELL).keys("S").tap(Key::Up).tap(Key::Space).wait(100);

    let mut second = open();
    second.tap(Key::Down).tap(Key::Space).wait(100).keys("Z").wait(100);
    drop(second);

    std::os::unix::fs::symlink(".", home.path("link")).unwrap();
    let mut third = first.editing("link/./set");
    assert!(third.shows(tr("editor-recovered")));
    assert_eq!(reds(&third.keys("S").file("set")), 2);
}

#[test]
fn a_draft_of_a_later_version_is_left_alone() {
    let (mut arcade, _) = with_saved_set();
    arcade.tap(Key::Up).tap(Key::Space);
    let arcade = arcade.relaunch(App::menu);
    let draft = arcade.home.list("drafts").remove(0);
    arcade.write(&draft, "centicade-draft 2 and more");
    let mut arcade = arcade.editing("set");
    arcade.tap(Key::Down).tap(Key::Space).wait(100).keys("S").app.shell.store.flush();
    assert_eq!(arcade.file(&draft), "centicade-draft 2 and more");
    assert_eq!(arcade.home.list("drafts").len(), 1);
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
    let arcade = Arcade::english(App::menu);
    let empty_row = format!("{}\n", ".".repeat(14));
    arcade.write("a.gnl", format!("▶...........◀.\n{}", empty_row.repeat(11)));
    let mut arcade = arcade.editing("a.gnl");
    let width = arcade.find(14);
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
