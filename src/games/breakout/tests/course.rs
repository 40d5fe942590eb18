//! Steering, serving, lives and levels.

use super::*;
use crate::engine::Status;
use crate::engine::input::Action::{Point, Press, Release};
use crate::engine::input::Button;
use crate::games::breakout::field::MIDDLE;

#[test]
fn a_tap_moves_the_paddle_two_pixels_and_a_held_key_crosses_the_field_in_0_7_seconds() {
    let mut table = Table::new("");
    table.act(&Action::tap(Button::Left));
    assert_eq!(table.game.side.paddle.x, MIDDLE - px(2));
    table.act(&[Point(0, 0)]);
    table.act(&[Press(Button::Right)]);
    table.wait(4);
    assert!(table.game.side.paddle.x - px(72) < px(11));
    table.wait(65);
    assert_eq!(table.game.side.paddle.x, RIGHT - px(56));
}

#[test]
fn the_pointer_moves_the_paddle_at_once_and_a_key_takes_over_with_no_drift() {
    let mut table = Table::new("");
    table.act(&[Point(500, -9)]);
    assert_eq!(table.game.side.paddle.x, px(500));
    table.act(&[Press(Button::Left)]);
    table.act(&[Release(Button::Left)]);
    table.wait(10);
    assert_eq!(table.game.side.paddle.x, px(498));
}

#[test]
fn a_serve_waits_and_is_aimed_by_moving_or_by_up_and_down() {
    let mut table = Table::new("");
    table.wait(2000);
    table.act(&[Point(366 - 90, 0)]);
    assert_eq!(table.ball().tilt, -14 * DEGREE);
    table.act(&[Press(Button::Up)]);
    table.wait(200);
    table.act(&[Release(Button::Up), Press(Button::Down), Release(Button::Down)]);
    assert!(table.ball().is_held);
    table.act(&Action::tap(Button::Action));
    assert_eq!((table.ball().tilt, table.ball().is_held), (63 * DEGREE, false));
}

#[test]
fn the_speed_rises_evenly_for_ninety_seconds() {
    let difficulties = [(Difficulty::Easy, 325, 500), (Difficulty::Hard, 500, 825)];
    for (difficulty, first, top) in difficulties {
        let mut table = Table::of(vec![level("d", "")], difficulty, 1);
        table.launch([MIDDLE, px(600)], 0, true);
        assert_eq!(table.game.speed, px(first) / 100);
        for speed in [px(first + top) / 200, px(top) / 100, px(top) / 100] {
            for _ in 0..4500 {
                table.game.side.drops.clear();
                table.wait(1);
            }
            assert_eq!(table.game.speed, speed);
        }
    }
}

#[test]
fn only_the_last_ball_costs_a_life_and_the_effects() {
    let mut table = Table::new("");
    table.launch([px(50), px(690)], 0, false);
    table.catch(Bonus::Sticky);
    table.catch(Bonus::ExtraBall);
    table.until(|event| matches!(event, Event::Fell(_)));
    assert_eq!((table.game.lives, table.game.balls.len()), (4, 1));
    for lives in [3, 2, 1, 0] {
        assert_eq!(table.game.standing().status, Status::Playing);
        table.launch([px(50), px(690)], 0, false);
        table.wait(20);
        assert_eq!((table.game.lives, table.game.side.timers.active().count()), (lives, 0));
    }
    assert_eq!(table.game.standing().status, Status::Lost);
}

#[test]
fn levels_with_nothing_to_break_are_passed_over_and_falling_points_are_kept() {
    let levels = [("E", ""), ("d", "1"), ("#@", ""), ("d", "-"), ("", "")];
    let levels = levels.map(|(bricks, bonuses)| level(bricks, bonuses));
    let mut table = Table::of(levels.into(), Difficulty::Easy, 1);
    for (number, score, next) in [(2, 5600, Event::Entered), (4, 10_700, Event::Won)] {
        assert_eq!(table.game.standing().level, Some(number));
        table.launch(cell(0, 2).center(), 0, true);
        table.until(|event| *event == Event::Cleared);
        assert_eq!(table.game.side.score, score);
        assert_eq!(table.until(|event| *event == next), 150);
    }
    assert_eq!((table.game.standing().status, table.game.level), (Status::Won, 3));
}
