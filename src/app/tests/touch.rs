//! Taps, drags and swipes.

use super::*;
use crate::engine::Avatar;
use crate::engine::input::Direction;

/// The sizes of a phone, in CSS pixels.
pub(super) const UPRIGHT_PHONE: (u32, u32) = (390, 844);
pub(super) const SIDEWAYS_PHONE: (u32, u32) = (844, 390);
pub(super) const PHONE_DENSITY: f32 = 2.0;

impl Arcade {
    /// Moves the app into the browser of a phone of this size, in CSS pixels.
    pub(super) fn on_phone(&mut self, (width, height): (u32, u32)) -> &mut Self {
        self.in_browser().app.set_density(PHONE_DENSITY);
        self.app.resize((width * PHONE_DENSITY as u32, height * PHONE_DENSITY as u32));
        self.app.expect_touch();
        self
    }

    pub(super) fn tap_at(&mut self, at: Point) -> &mut Self {
        self.app.touch(1, Touch::Down, at);
        self.app.touch(1, Touch::Up, at);
        self.wait(2)
    }

    pub(super) fn touch(&mut self, label: impl Label) -> &mut Self {
        let center = self.find(label).center();
        self.tap_at(center)
    }

    /// Slides a finger from `start` by each of `steps`, in CSS pixels, with `ticks` after each.
    fn slide(&mut self, start: Point, steps: &[(f32, f32)], ticks: u64) -> &mut Self {
        let mut at = start;
        self.app.touch(1, Touch::Down, at);
        for &(x, y) in steps {
            at += Point::new(x, y) * PHONE_DENSITY;
            self.app.touch(1, Touch::Move, at);
            self.wait(ticks);
        }
        self.app.touch(1, Touch::Up, at);
        self.wait(2)
    }

    pub(super) fn swipe(&mut self, x: f32, y: f32) -> &mut Self {
        self.slide(self.app.shell.window.center(), &[(x, y)], 1)
    }

    pub(super) fn paddle(&self) -> f32 {
        let Some(Avatar::Paddle { middle }) = self.game().avatar(Seat::FIRST) else {
            panic!("no paddle")
        };
        middle
    }

    fn snake_heading(&self) -> Direction {
        let Some(Avatar::Head { heading, .. }) = self.game().avatar(Seat::FIRST) else {
            panic!("no head")
        };
        heading
    }
}

fn phone_playing(mode: &str, options: &[(&str, &str)]) -> Arcade {
    let mut arcade = Arcade::playing(mode, options);
    arcade.on_phone(UPRIGHT_PHONE);
    arcade
}

#[test]
fn a_finger_steers_a_snake_through_two_turns_without_lifting_and_a_tap_turns_nothing() {
    let mut arcade = phone_playing("snake", &[]);
    assert_eq!(arcade.swipe(3.0, -30.0).wait(30).snake_heading(), Direction::Up);
    arcade.slide(Point::new(300.0, 900.0), &[(-30.0, 0.0), (0.0, 30.0)], 30);
    assert_eq!(arcade.snake_heading(), Direction::Down);
    assert_eq!(arcade.tap_at(Point::new(10.0, 800.0)).wait(30).snake_heading(), Direction::Down);
}

#[test]
fn a_paddle_goes_by_how_far_a_finger_slides_and_not_by_where_it_is() {
    for mode in ["breakout", "breakout-classic", "bounce"] {
        let travel = |start: Point| {
            let mut arcade = phone_playing(mode, &[]);
            let before = arcade.paddle();
            arcade.slide(start, &[(-20.0, 0.0), (-20.0, 0.0)], 20).wait(40);
            let after = arcade.paddle();
            assert_eq!(arcade.tap_at(Point::new(700.0, 300.0)).wait(10).paddle(), after, "{mode}");
            after - before
        };
        let from_the_top = travel(Point::new(700.0, 100.0));
        assert!(from_the_top < -20.0, "{mode}: {from_the_top}");
        assert_eq!(from_the_top, travel(Point::new(120.0, 1500.0)), "{mode}");
    }
}

#[test]
fn a_second_finger_serves_while_the_first_drags() {
    let mut arcade = phone_playing("breakout", &[]);
    arcade.app.touch(7, Touch::Down, Point::new(400.0, 1500.0));
    arcade.app.touch(7, Touch::Move, Point::new(360.0, 1500.0));
    assert!(arcade.wait(50).shows(tr("breakout-how-to-serve-by-touch")));
    assert!(!arcade.tap_at(Point::new(100.0, 800.0)).shows(tr("breakout-how-to-serve-by-touch")));
    let before = arcade.paddle();
    arcade.app.touch(7, Touch::Move, Point::new(460.0, 1500.0));
    assert!(arcade.wait(20).paddle() > before + 50.0);
}

#[test]
fn a_tap_or_a_swipe_slides_one_tile_even_if_the_finger_curves() {
    let mut arcade = phone_playing("fifteen", &[("board", "1 2 3 4 5 6 0 7 8")]);
    assert_eq!(
        arcade.slide(Point::new(400.0, 800.0), &[(-30.0, 0.0), (0.0, 30.0)], 5).game().score(),
        1
    );
    assert_eq!(arcade.wait(30).touch(8).game().status(), Status::Won);
}

#[test]
fn the_pause_button_is_clear_of_the_field_and_neither_starts_nor_steers_a_game() {
    for size in [UPRIGHT_PHONE, SIDEWAYS_PHONE, (820, 1180)] {
        for mode in CATALOGUE.modes {
            let mut arcade = Arcade::playing(mode.name, &[]);
            arcade.on_phone(size).app.redraw();
            let targets = arcade.app.targets();
            let (&button, others) = targets.split_last().unwrap();
            assert!(others.iter().all(|other| !other.overlaps(button)));
            for (text, place) in arcade.texts() {
                assert!(!place.overlaps(button.inset(1.0, 1.0)), "{}: {text}", mode.name);
            }
            assert!(arcade.tap_at(button.center()).shows(tr("paused")));
            assert_eq!(arcade.game().tick(), 0);
        }
    }
}

#[test]
fn a_swipe_that_comes_too_late_presses_no_button_of_the_result() {
    let mut arcade = phone_playing("snake", &[]);
    let menu = arcade.swipe(0.0, -30.0).wait_for_result().find(tr("menu")).center();
    assert!(arcade.slide(menu, &[(30.0, 0.0)], 1).shows(tr("game-over")));
    arcade.app.touch(1, Touch::Down, menu);
    arcade.app.touch(1, Touch::Cancel, menu);
    assert!(arcade.shows(tr("game-over")));
    assert!(arcade.tap_at(menu).shows(tr("records")));
}

#[test]
fn the_editor_asks_a_phone_for_a_larger_screen_and_keeps_its_work() {
    let mut arcade = Arcade::english(edit("Mine"));
    arcade.tap(Key::Space);
    assert!(arcade.on_phone(SIDEWAYS_PHONE).shows(tr("needs-larger-screen")));
    assert!(arcade.on_phone((1180, 820)).shows(tr("editor-save")));
    arcade.on_phone(UPRIGHT_PHONE).touch(tr("back")).app.flush();
    assert_eq!(arcade.home.list("drafts").len(), 1);
}
