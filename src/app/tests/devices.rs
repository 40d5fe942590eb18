//! Play with a gamepad alone, with the mouse alone, and on other keyboards.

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
            let way = if heading.step().0 == 0 { Direction::Right } else { Direction::Down };
            let (dx, dy) = way.step();
            let viewport = arcade.game().viewport(arcade.app.shell.window);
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
    std::fs::write(arcade.home.path().join("mine"), "[keys]\npause = 'F11'").unwrap();
    assert!(
        arcade.app.shell.store.flush().is_none() && arcade.app.shell.store.settings().fullscreen
    );
    std::fs::rename(arcade.home.path().join("mine"), arcade.home.path().join("settings.toml"))
        .unwrap();

    let mut arcade = arcade
        .relaunch(|launch| App::play(launch, new_game("snake", &[]), SavedGame::Replace, None));
    assert!(arcade.tap(Key::Up).tap(Key::Function(11)).shows(tr("paused")));
    assert!(!arcade.app.window_state().is_fullscreen);
    arcade.app.handle(Event::ToggleFullscreen);
    assert!(arcade.app.window_state().is_fullscreen);
}
