//! Play with a gamepad alone, with the mouse alone and on other keyboards, and the guards by which
//! no slip costs a run.

use super::*;
use crate::engine::Avatar;
use crate::engine::input::Direction;

fn paddle(arcade: &Arcade) -> f32 {
    let Some(Avatar::Paddle { middle }) = arcade.game().avatar(Seat::FIRST) else {
        panic!("no paddle")
    };
    middle
}

#[test]
fn a_stick_moves_the_paddle_as_fast_as_it_is_pushed() {
    let moved = [0.0, 0.1, 0.5, -1.0].map(|stick| {
        let mut arcade = Arcade::playing("breakout", &[]);
        let start = paddle(arcade.tap(Key::Pad(Pad::Stick(Direction::Left))));
        arcade.app.handle(Event::Stick(stick));
        paddle(arcade.wait(10)) - start
    });
    assert_eq!(moved, [0.0, 10.0, 30.0, -110.0]);
}

#[test]
fn plugging_and_unplugging_pause_and_the_help_shows_the_device_last_used() {
    for is_plugged in [true, false] {
        let mut arcade = Arcade::playing("breakout", &[]);
        assert!(arcade.tap(Key::Pad(Pad::A)).shows("Start") && !arcade.shows("Space"));
        assert!(arcade.tap(Key::Left).shows("Space") && !arcade.shows("Start"));
        arcade.app.handle(Event::Gamepad { is_plugged });
        assert!(arcade.shows(tr("paused")));
    }
}

#[test]
fn the_pointer_is_held_only_while_a_person_plays_breakout() {
    let is_held = |arcade: &mut Arcade| arcade.app.window_state().holds_pointer;
    for mode in CATALOGUE.modes {
        let mut arcade = Arcade::playing(mode.name, &[]);
        assert!(!is_held(&mut arcade));
        assert_eq!(
            is_held(arcade.tap(Key::Left)),
            ["breakout", "breakout-duel"].contains(&mode.name)
        );
        arcade.app.handle(Event::Focus(false));
        assert!(!is_held(&mut arcade));
    }
}

#[test]
fn a_classic_paddle_follows_the_mouse_from_a_click_until_a_key() {
    for (mode, middle) in [("breakout-classic", 150.0), ("bounce", 480.0)] {
        let mut arcade = Arcade::playing(mode, &[]);
        let followed = paddle(arcade.click_at(Point::new(480.0, 300.0)).wait(100));
        assert!((followed - middle).abs() <= 2.0, "{mode}: {followed}");
        let by_key = paddle(arcade.tap(Key::Left).wait(2));
        arcade.app.handle(Event::Pointer(Point::new(900.0, 300.0)));
        assert_eq!(paddle(arcade.wait(30)), by_key, "{mode}");
    }
}

#[test]
fn a_click_beside_any_snake_turns_it_that_way() {
    for mode in ["snake", "snake-console", "snake-canvas"] {
        let mut arcade = Arcade::playing(mode, &[]);
        arcade.click_at(Point::default());
        for _ in 0..3 {
            let Some(Avatar::Head { center, heading }) = arcade.game().avatar(Seat::FIRST) else {
                panic!()
            };
            let is_upright = matches!(heading, Direction::Up | Direction::Down);
            let way = if is_upright { Direction::Right } else { Direction::Down };
            let (dx, dy) = way.step();
            let viewport = arcade.game().viewport(arcade.app.shell.window, &Context::CANONICAL);
            let beside = center + Point::new(dx as f32, dy as f32) * 40.0;
            arcade.click_at(viewport.to_window(beside)).wait(25);
            let turned = arcade.game().avatar(Seat::FIRST);
            assert!(
                matches!(turned, Some(Avatar::Head { heading, .. }) if heading == way),
                "{turned:?}"
            );
        }
    }
}

#[test]
fn f11_switches_to_full_screen_unless_the_settings_use_it() {
    let mut arcade = Arcade::playing("snake", &[]);
    assert!(arcade.tap(Key::Up).tap(Key::Function(11)).app.window_state().is_fullscreen);
    assert!(
        arcade.app.shell.store.flush().is_none() && arcade.app.shell.store.settings().fullscreen
    );
    arcade.home.write("settings.toml", "[keys]\npause = 'F11'");

    let mut arcade = arcade.relaunch(play(new_game("snake", &[])));
    assert!(arcade.tap(Key::Up).tap(Key::Function(11)).shows(tr("paused")));
    assert!(!arcade.app.window_state().is_fullscreen);
    arcade.app.handle(Event::ToggleFullscreen);
    assert!(arcade.app.window_state().is_fullscreen);
}

/// A Snake that is paused on the last tick before it would crash.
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
        for &key in keys {
            arcade.wait(20).tap(key);
        }
        assert!(arcade.game().tick() == tick && (arcade.shows(3) || arcade.shows(2)));
        while arcade.game().tick() == tick {
            arcade.wait(1);
        }
        let standing = arcade.game().standing();
        (standing.status == Status::Lost || standing.ended_run.is_some(), arcade.field("/body/0"))
    };
    for mode in ["snake", "snake-canvas"] {
        let (crashes_unsteered, _) = crashes(mode, &[]);
        let (crashes_steered, _) = crashes(mode, &[Key::Up]);
        assert!(crashes_unsteered && !crashes_steered, "{mode}");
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
            arcade.tap(key).wait(18);
        }
        assert!(arcade.shows(tr("play-again")), "{key}");
        assert_eq!(arcade.wait(60).tap(key).game().tick(), 0, "{key}");
    }
}
