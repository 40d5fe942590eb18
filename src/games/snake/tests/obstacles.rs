//! Stones and moving obstacles, and the fairness of all that appears.

use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::engine::input::Button;
use crate::engine::input::Direction::*;
use crate::games::snake::bot::Autopilot;
use crate::games::snake::obstacles::{MovingObstacle, StonePattern};

fn obstacle(x: i32, y: i32, heading: Direction) -> MovingObstacle {
    MovingObstacle { cell: Cell::new(x, y), heading, has_moved: false, age: 0, stay: 40 }
}

#[test]
fn stones_wall_nothing_off_leave_no_dead_end_and_spare_the_starting_row() {
    let sides = [4, 5, 6, 9, 12, 21, 60];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        let Parameters { bounds, start, .. } =
            full(&format!("size={width}x{height}"), 0).parameters;
        for layout in StonePattern::VARIANTS {
            let (stones, case) = (layout.build(bounds), format!("{layout:?} on {width}x{height}"));
            let open = bounds.cells().filter(|&cell| !stones[cell]).count();
            let (mut reached, mut pending) = (HashSet::new(), vec![start]);
            while let Some(cell) = pending.pop() {
                if reached.insert((cell.x(), cell.y())) {
                    let next = Direction::ALL.map(|way| bounds.neighbour(cell, way));
                    let next = Vec::from_iter(next.into_iter().flatten().filter(|&n| !stones[n]));
                    assert!(next.len() >= 2, "{case}: a dead end at {cell:?}");
                    pending.extend(next);
                }
            }
            assert_eq!(reached.len(), open, "{case}");
            assert!((bounds.area() / 2..bounds.area()).contains(&open), "{case}");
            assert!((0..width).all(|x| !stones[Cell::new(x, start.y())]), "{case}");
        }
    }
}

#[test]
fn the_seed_chooses_among_five_layouts() {
    for size in ["20x20", "30x30"] {
        let layout = |seed| full(&format!("size={size} obstacles=fixed"), seed).trace();
        let layouts: HashSet<_> = (0..40).map(|seed| layout(seed).0["obstacles"].clone()).collect();
        assert_eq!(layouts.len(), 5, "{size}");
    }
}

#[test]
fn running_into_a_stone_or_a_moving_obstacle_loses() {
    let mut games = [(); 2].map(|()| lay(full("", 0), (9, 9), 3));
    games[0].stones[Cell::new(10, 9)] = true;
    games[1].moving_obstacles.push(obstacle(10, 9, Up));
    for mut game in games {
        step(&mut game, &[]);
        assert_eq!((game.status, head(&game)), (Status::Lost, (9, 9)));
    }
}

#[test]
fn a_moving_obstacle_moves_every_second_step_turns_at_a_wall_and_leaves_in_time() {
    let mut game = lay(full("size=60x20 obstacles=moving", 0), (5, 15), 3);
    game.moving_obstacles = vec![MovingObstacle { stay: 3, ..obstacle(50, 1, Up) }];
    let places = [(); 8].map(|()| {
        step(&mut game, &[]);
        game.moving_obstacles
            .iter()
            .find(|obstacle| obstacle.stay == 3)
            .map(|obstacle| obstacle.cell.y())
    });
    assert_eq!(places, [Some(1), Some(0), Some(0), Some(0), Some(0), Some(1), Some(1), None]);
}

#[test]
fn a_moving_obstacle_turns_back_from_the_blocks_of_the_snake_and_the_food() {
    let mut game = lay(full("obstacles=moving", 0), (12, 9), 9);
    game.food = vec![Cell::new(15, 15)];
    game.moving_obstacles =
        vec![obstacle(5, 7, Down), obstacle(13, 14, Right), obstacle(5, 11, Up)];
    MovingObstacle::move_all(&mut game);
    let states = Vec::from_iter(
        game.moving_obstacles.iter().map(|obstacle| (obstacle.has_moved, obstacle.heading)),
    );
    assert_eq!(states[..3], [(false, Up), (false, Left), (true, Up)]);
}

#[test]
fn there_is_a_moving_obstacle_to_80_cells_until_the_snake_covers_half_the_board() {
    assert_eq!(full("obstacles=moving", 0).moving_obstacles.len(), 5);
    let mut game = full("size=8x8 obstacles=moving", 0);
    let wanted = [31, 32].map(|length| {
        game.body = Body::heading_right(game.bounds().cells().take(length), game.bounds());
        MovingObstacle::wanted(&game)
    });
    assert_eq!(wanted, [1, 0]);
}

/// Checks all that is new on the board since `before`, and returns how many moving obstacles are.
fn assert_fair(before: &Snake, game: &Snake) -> usize {
    let (bounds, head) = (game.bounds(), game.body.head());
    let offers = game.offers.iter().map(|offer| offer.cell);
    let treats = Vec::from_iter(game.food.iter().copied().chain(offers));
    for &cell in &treats {
        assert!(!game.body.covers(cell) && !game.is_obstacle(cell), "{cell:?}");
        assert_eq!(treats.iter().filter(|&&other| other == cell).count(), 1, "{cell:?}");
    }
    let runway =
        std::iter::successors(Some(head.cell), |&cell| bounds.neighbour(cell, head.heading));
    let runway = Vec::from_iter(runway.take(6));
    let arrivals =
        Vec::from_iter(game.moving_obstacles.iter().filter(|new| !before.is_obstacle(new.cell)));
    for MovingObstacle { cell, age, .. } in &arrivals {
        assert!(!game.body.covers(*cell) && !runway.contains(cell), "{cell:?}");
        assert!(bounds.distance(*cell, head.cell) >= if *age == 0 { 5 } else { 3 }, "{cell:?}");
    }
    arrivals.len()
}

#[test]
fn nothing_appears_on_the_snake_and_no_moving_obstacle_comes_right_before_its_head() {
    let mut arrivals = 0;
    for options in ["obstacles=moving", "obstacles=moving edges=wrap", "obstacles=fixed"] {
        let mut game = full(&format!("size=11x12 {options}"), 1);
        let (mut bot, mut actions) = (Autopilot::new(&game), Vec::new());
        while game.status == Status::Playing {
            let before = game.clone();
            assert!(
                crate::engine::Actions::default().ask(&mut bot, &game, &mut actions).is_ready()
            );
            step(&mut game, &Vec::from_iter(actions.drain(..).filter_map(pressed)));
            arrivals += assert_fair(&before, &game);
        }
    }
    assert!(arrivals > 200, "{arrivals}");
}

fn pressed(action: Action) -> Option<Direction> {
    match action {
        Action::Press(button) => button.direction(),
        _ => None,
    }
}

#[test]
fn random_input_keeps_the_game_fair_and_the_snake_in_one_piece() {
    let mut chance = Chance::new(0);
    for seed in 0..100 {
        let size = [0; 2].map(|_| 4 + chance.below(6));
        let obstacles = ["none", "fixed", "moving"][chance.below(3)];
        let options = format!("size={}x{} edges=wrap obstacles={obstacles}", size[0], size[1]);
        let mut game = full(&options, seed);
        game.powers.ghost = chance.below(300) as u32;
        while game.status == Status::Playing && game.steps < 300 {
            let before = game.clone();
            let button = Button::ALL[chance.below(Button::ALL.len())];
            act(&mut game, &[Action::Point(i32::MIN, i32::MAX), Action::Press(button)]);
            if game.status == Status::Playing {
                step(&mut game, &[]);
            }
            if game.steps == before.steps + 1 {
                assert_fair(&before, &game);
            }
            let body = Vec::from_iter(game.body.cells());
            assert!(body.windows(2).all(|pair| game.bounds().distance(pair[0], pair[1]) == 1));
        }
    }
}
