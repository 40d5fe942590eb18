//! The bot, through ordinary input.

use super::*;
use crate::engine::input::Direction::*;
use crate::games::snake::bot::Autopilot;

/// Lets the bot play until the game is over or `is_done`.
fn autoplay(mut game: Snake, is_done: impl Fn(&Snake) -> bool) -> Snake {
    let (mut bot, mut actions) = (Autopilot::new(&game), Vec::new());
    while game.status == Status::Playing && !is_done(&game) {
        actions.clear();
        assert!(crate::engine::Actions::default().ask(&mut bot, &game, &mut actions).is_ready());
        assert!(!act(&mut game, &actions).contains(&Event::StartedAgain));
    }
    game
}

/// It is given far more steps than any game needs, so that one which goes round in circles fails.
fn to_the_end(game: Snake) -> Snake {
    autoplay(game, |game| game.steps > 4 * game.bounds().area().pow(2) as u64)
}

#[test]
fn it_fills_even_and_odd_boards_with_every_setting() {
    let mut seed = 0;
    for size in ["4x4", "5x4", "4x5", "5x5", "7x7", "6x9", "17x4", "10x10"] {
        for edges in ["walls", "wrap"] {
            for obstacles in ["none", "fixed", "moving"] {
                for items in ["on", "off"] {
                    let options = format!(
                        "size={size} edges={edges} obstacles={obstacles} items={items} difficulty=hard"
                    );
                    seed += 1;
                    let game = to_the_end(full(&options, seed));
                    assert_eq!(game.status, Status::Won, "{options}, seed {seed}");
                }
            }
        }
    }
}

#[test]
fn it_fills_30_by_30_in_under_47_400_steps() {
    let game = to_the_end(full("size=30x30 items=off", 1));
    assert_eq!((game.status, game.body.length()), (Status::Won, 900));
    assert!(game.steps < 47_400, "{}", game.steps);
}

#[test]
fn it_takes_both_classics_past_100_segments() {
    for game in [console(), canvas()] {
        let game = autoplay(game, |game| game.score == 120 || game.steps == 9000);
        assert_eq!((game.status, game.score), (Status::Playing, 120));
    }
}

#[test]
fn it_goes_for_big_food() {
    let game = autoplay(full("", 0), |game| game.eaten == 26 || game.steps == 9000);
    assert!(game.score >= 26 + 5 * 5, "{}", game.score);
}

#[test]
fn it_takes_over_a_snake_that_lies_against_its_lanes() {
    for seed in 0..10 {
        let mut game = lay(full("size=10x10 items=off", seed), (8, 5), 9);
        walk(&mut game, &[Down, Left, Left]);
        tick(&mut game, &[Down]);
        assert_eq!(to_the_end(game).status, Status::Won, "seed {seed}");
    }
}
