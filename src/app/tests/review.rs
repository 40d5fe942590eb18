//! The window of `snapshot --review`.

use std::fs;

use super::*;

#[test]
fn enter_accepts_the_frame_that_is_shown_and_not_one_that_has_come_since() {
    let folder = tempfile::tempdir().unwrap();
    let check = |end: u32| {
        let replay = format!("centicade-replay 1\nmode breakout-classic\n{end} end");
        fs::write(folder.path().join("a.replay"), replay).unwrap();
        let check = crate::snapshot::Check::new().update(false);
        check.replays(CATALOGUE, &[folder.path().into()], &|_, _| {})
    };
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let findings = check(1);
    let accepted = Accepted::default();
    let review = |launch| App::review(launch, &findings, 0, accepted.clone());
    let mut arcade = Arcade::fresh(&Language::default(), review);
    let shown = read("a.new.png");
    check(50);
    assert!(read("a.new.png") != shown);
    arcade.tap(Key::Enter);
    assert!(read("a.png") == shown);
    assert_eq!(accepted.lock().unwrap().len(), 1);
}
