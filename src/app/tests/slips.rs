//! No slip costs a run: the countdown, the question before a restart, and hammered keys.

use super::*;
use crate::engine::Status;

/// A Snake that is paused on the last tick before it would crash, with its heading's two turns.
fn paused_at_a_wall(mode: &str) -> Arcade {
    let mut doomed = new_game(mode, &[]);
    while doomed.status() == Status::Playing && doomed.standing().ended_run.is_none() {
        doomed.advance_to(doomed.tick() + 1);
    }
    let mut arcade = Arcade::playing(mode, &[]);
    arcade.tap(Key::Enter).wait(doomed.tick() - 3).tap(Key::Char('P'));
    arcade
}

#[test]
fn a_snake_that_is_paused_at_a_wall_can_turn_away_during_the_countdown() {
    let crashes = |mode: &str, keys: &[Key]| {
        let mut arcade = paused_at_a_wall(mode);
        let tick = arcade.tap(Key::Char('P')).game().tick();
        keys.iter().for_each(|&key| _ = arcade.wait(20).tap(key));
        assert!(arcade.game().tick() == tick && (arcade.shows(3) || arcade.shows(2)));
        while arcade.game().tick() == tick {
            arcade.wait(1);
        }
        let standing = arcade.game().standing();
        (standing.status == Status::Lost || standing.ended_run.is_some(), arcade.field("/body/0"))
    };
    for mode in ["snake", "snake-canvas"] {
        assert!(crashes(mode, &[]).0 && !crashes(mode, &[Key::Up]).0, "{mode}");
        assert_eq!(
            crashes(mode, &[Key::Down, Key::Up]),
            crashes(mode, &[Key::Up]),
            "the last wins"
        );
    }
}

#[test]
fn a_puzzle_resumes_at_once() {
    let mut arcade = Arcade::playing("fifteen", &[("board", "1 2 3/4 0 5/7 8 6")]);
    arcade.tap(Key::Down).tap(Key::Char('P')).tap(Key::Char('P'));
    assert_eq!(arcade.tap(Key::Up).game().score(), 2);
}

#[test]
fn a_restart_of_a_long_run_asks_first_and_steering_keys_do_not_answer() {
    let mut arcade = Arcade::playing("breakout", &[]);
    let trace = arcade.tap(Key::Left).wait(600).game().trace();
    arcade.tap(Key::Space).tap(Key::Down);
    let tick = arcade.game().tick();
    for key in [Key::Char('R'), Key::Left, Key::Down, Key::Space, Key::Char('D')] {
        assert!(arcade.tap(key).shows(tr("start-again")), "{key}");
    }
    let mut arcade = arcade.relaunch(App::menu);
    assert_eq!(arcade.click(tr("continue")).game().tick(), tick);
    assert_ne!(arcade.game().trace(), trace);

    assert_eq!(arcade.tap(Key::Char('R')).tap(Key::Enter).game().tick(), tick);
    assert_eq!(arcade.tap(Key::Char('R')).tap(Key::Char('R')).game().tick(), 0);
}

#[test]
fn a_shuffle_of_a_puzzle_that_is_under_way_asks_first_too() {
    let mut arcade = Arcade::playing("fifteen", &[("board", "1 2 3/4 0 5/7 8 6")]);
    assert!(arcade.tap(Key::Down).wait(600).tap(Key::Space).shows(tr("start-again")));
    assert_eq!(arcade.wait(60).click(tr("shuffle")).game().score(), 0);
}

#[test]
fn a_result_card_ignores_a_key_until_it_has_rested() {
    for key in [Key::Space, Key::Enter, Key::Pad(Pad::A)] {
        let mut arcade = Arcade::playing("breakout-classic", &[]);
        for _ in 0..100 {
            arcade.tap(key).wait(18).app.shell.store.flush();
        }
        assert!(arcade.shows(tr("play-again")), "{key}");
        assert_eq!(arcade.wait(60).tap(key).game().tick(), 0, "{key}");
    }
}
