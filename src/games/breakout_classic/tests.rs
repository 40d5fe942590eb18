//! The repairs. Games of the original itself are replayed in `tests/suite/original.rs`.

use super::Breakout;
use crate::engine::Rules;
use crate::engine::input::Action::{self, Press, Release};
use crate::engine::input::Button::{Left, Right};
use crate::engine::input::Input;

/// A game whose ball is at `(x, y)` heading `(dx, dy)`, over a paddle at `paddle`.
fn game(x: i32, y: i32, dx: i32, dy: i32, paddle: i32) -> Breakout {
    let mut game = Breakout::new();
    (game.ball.x, game.ball.y, game.dx, game.dy, game.paddle.x) = (x, y, dx, dy, paddle);
    game
}

fn play(game: &mut Breakout, ticks: &[&[Action]]) {
    let mut input = Input::default();
    for actions in ticks {
        input.advance(actions.iter().copied());
        game.tick(&input, &mut Vec::new());
    }
}

#[test]
fn a_paddle_hit_at_a_wall_keeps_the_ball_in_the_field() {
    for (mut game, wall) in [(game(1, 355, -1, 1, 0), 0), (game(294, 355, 1, 1, 260), 295)] {
        play(&mut game, &[&[], &[]]);
        assert_eq!((game.ball.x, game.dy), (wall, -1));
        play(&mut game, &[&[]]);
        assert_eq!((game.ball.x - wall).abs(), 1);
    }
}

#[test]
fn every_point_of_the_paddle_sends_the_ball_up_whichever_way_it_came() {
    for (offset, dy) in (-4..40).flat_map(|offset| [(offset, 1), (offset, -1)]) {
        let mut game = game(100 + offset, 358, 0, dy, 100);
        play(&mut game, &[&[]]);
        let dx = i32::from(offset >= 24) - i32::from(offset < 16);
        assert_eq!((game.dx, game.dy), (dx, -1), "offset {offset}");
    }
}

#[test]
fn the_key_pressed_last_of_those_held_wins() {
    let mut game = game(150, 200, 0, -1, 100);
    play(&mut game, &[&[Press(Left)], &[Press(Right)], &[]]);
    assert_eq!(game.paddle.x, 101);
    play(&mut game, &[&[Press(Left), Press(Right), Release(Right)]]);
    assert_eq!(game.paddle.x, 100);
}
