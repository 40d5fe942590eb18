//! What the player sees of a disk that fails, of old rules and of long games.

use std::fs;

use super::*;

/// A game of Classic Breakout whose record cannot be written.
fn blocked() -> Arcade {
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    fs::write(arcade.home.path().join("replays"), "in the way").unwrap();
    arcade.tap(Key::Enter).wait_for_result();
    arcade
}

fn with_save(mode: &'static str, rest: &str) -> Arcade {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    let text = format!("centicade-replay 1\nmode {mode}\n{rest}\n");
    fs::write(home.path().join(format!("saves/{mode}.replay")), text).unwrap();
    Arcade::open(home, 0, &Language::default(), App::menu)
}

#[test]
fn quitting_with_something_pending_says_so_and_ends_once_it_is_saved() {
    let mut arcade = blocked();
    assert!(arcade.shows(tr("new-record")) && arcade.records().is_empty());
    assert!(arcade.tap(Key::Char('Q')).shows(tr("unsaved")));
    assert!(arcade.tap(Key::Escape).tap(Key::Enter).tap(Key::Enter).wait(2000).shows(tr("trying")));
    fs::remove_file(arcade.home.path().join("replays")).unwrap();
    assert_eq!(arcade.records().len(), 1);
    assert!(!arcade.wait(1).app.is_running());
}

#[test]
fn quitting_with_something_pending_ends_by_itself_or_when_asked_again() {
    assert!(!blocked().tap(Key::Char('Q')).wait(400).app.is_running());
    assert!(!blocked().tap(Key::Char('Q')).tap(Key::Char('Q')).app.is_running());
}

#[test]
fn a_save_keeps_its_rules_and_a_restart_takes_the_latest() {
    let mut arcade = with_save("breakout", "rules 1\n90 mark");
    arcade.click(tr("continue")).tap(Key::Enter).wait(COUNTDOWN);
    let mut arcade = arcade.relaunch(App::menu);
    assert_eq!(arcade.click(tr("continue")).game().setup().revision, 1);
    assert_eq!(arcade.tap(Key::Char('R')).game().setup().revision, 2);
}

#[test]
fn a_long_save_is_resumed_behind_a_screen_of_progress() {
    let mut arcade = with_save("bounce", "set stage walls\n9000000 mark");
    let (_, chip) = arcade.texts().into_iter().find(|text| text.0 == "Continue").unwrap();
    arcade.app.handle(Event::Pointer(chip.center()));
    arcade.app.handle(Event::Click { is_down: true });
    assert!(arcade.shows(tr("loading")));
    assert_eq!(arcade.wait(1).game().tick(), 9_000_000);
}
