use super::rules::{Bounce, Stage, Velocity};
use crate::engine::input::{Action, Button, Input};
use crate::engine::{Rules, Status};

fn game(stage: Stage, dx: i32, dy: i32) -> Bounce {
    Bounce::new(stage, Velocity { dx, dy })
}

fn run(game: &mut Bounce, ticks: usize, held: Option<Button>) {
    let mut input = Input::default();
    input.advance(held.map(Action::Press));
    for _ in 0..ticks {
        game.tick(&input, &mut Vec::new());
    }
}

#[test]
fn a_rolling_ball_starts_again_once_it_is_off_the_right_edge() {
    let mut game = game(Stage::Roll, 3, 0);
    run(&mut game, 319, None);
    assert_eq!(game.x, 1007);
    run(&mut game, 1, None);
    assert_eq!((game.x, game.y), (50, 490));
}

#[test]
fn a_ball_that_crosses_an_edge_is_put_against_it_and_heads_away() {
    let mut game = game(Stage::Rebound, 3, 0);
    run(&mut game, 287, None);
    assert_eq!((game.x, game.velocity.dx), (910, -3));
    run(&mut game, 287, None);
    assert_eq!((game.x, game.velocity.dx), (50, 3));
}

#[test]
fn no_velocity_traps_the_ball_in_a_wall_or_takes_it_out() {
    for (dx, dy) in [(3, -3), (-3, 3), (7, 1), (99, -101), (-1000, 1000)] {
        let mut game = game(Stage::Walls, dx, dy);
        let mut places = std::collections::HashSet::new();
        for _ in 0..1000 {
            run(&mut game, 1, None);
            assert!((50..=910).contains(&game.x) && (50..=490).contains(&game.y), "{game:?}");
            places.extend([(game.x, 0), (0, game.y)]);
        }
        assert!([(50, 0), (910, 0), (0, 50), (0, 490)].iter().all(|edge| places.contains(edge)));
    }
}

#[test]
fn the_paddle_moves_two_pixels_a_tick_and_stays_in_the_window() {
    let mut game = game(Stage::Paddle, 1, 0);
    run(&mut game, 10, Some(Button::Left));
    assert_eq!(game.paddle, 360);
    run(&mut game, 500, Some(Button::Left));
    assert_eq!(game.paddle, 0);
    run(&mut game, 500, Some(Button::Right));
    assert_eq!(game.paddle, 760);
}

#[test]
fn the_first_ball_can_be_caught_and_can_be_missed() {
    let (mut caught, mut missed) = (game(Stage::Paddle, 3, -3), game(Stage::Paddle, 3, -3));
    run(&mut caught, 333, Some(Button::Right));
    assert_eq!((caught.y, caught.velocity.dy, caught.standing().score), (515, -3, 1));
    run(&mut missed, 338, None);
    assert_eq!(missed.standing().status, Status::Playing);
    run(&mut missed, 1, None);
    assert_eq!((missed.standing().status, missed.standing().score), (Status::Lost, 0));
}

#[test]
fn no_speed_carries_the_ball_through_the_paddle() {
    for (dx, dy) in (1..=1000).flat_map(|dy| [(0, dy), (dy / 2, dy), (-dy, dy)]) {
        let mut game = game(Stage::Paddle, dx, dy);
        (game.x, game.y) = (480, 515);
        run(&mut game, 1, None);
        assert_eq!((game.y, game.velocity.dy, game.standing().score), (515, -dy, 1), "{dx},{dy}");
    }
}
