//! Tests of the three Snakes, and what they share.

mod autopilot;
mod bonuses;
mod classics;
mod looks;
mod obstacles;
mod twists;

use super::body::Body;
use super::grid::Cell;
use super::parameters::Parameters;
use super::rules::{Event, Snake};
use super::{MODE, parameters};
use crate::base::chance::Chance;
use crate::engine::input::{Action, Direction, Input};
use crate::engine::{Rules, Setup, Status};

/// The full game with options such as `size=8x8 items=off`.
fn setup(options: &str, seed: u64) -> Setup {
    let mut setup = Setup::new(&MODE, seed);
    for (key, value) in options.split_whitespace().filter_map(|option| option.split_once('=')) {
        setup.set(key, value).unwrap();
    }
    setup
}

fn full(options: &str, seed: u64) -> Snake {
    Snake::new(parameters::read(&mut setup(options, seed)).unwrap(), Chance::new(seed))
}

fn console() -> Snake {
    Snake::new(Parameters::CONSOLE, Chance::new(0))
}

fn canvas() -> Snake {
    Snake::new(Parameters::CANVAS, Chance::new(0))
}

/// Lays the snake along a row, heading right, with the food out of the way in the last cell.
fn lay(mut game: Snake, (x, y): (i32, i32), length: i32) -> Snake {
    game.body = Body::heading_right((0..length).map(|back| Cell::new(x - back, y)), game.bounds());
    game.food = Vec::from_iter(game.bounds().cells().last());
    game
}

fn act(game: &mut Snake, actions: &[Action]) -> Vec<Event> {
    let (mut input, mut events) = (Input::default(), Vec::new());
    input.advance(actions.iter().copied());
    game.tick(&input, &mut events);
    events
}

/// One tick, in which these keys are tapped.
fn tick(game: &mut Snake, keys: &[Direction]) -> Vec<Event> {
    act(game, &Vec::from_iter(keys.iter().flat_map(|way| Action::tap(way.button()))))
}

/// Taps the keys, plays to the next step or death, and returns the ticks that it took.
fn step(game: &mut Snake, keys: &[Direction]) -> u32 {
    let (steps, mut ticks) = (game.steps, 1);
    tick(game, keys);
    while game.steps == steps && game.status == Status::Playing {
        tick(game, &[]);
        ticks += 1;
    }
    ticks
}

fn walk(game: &mut Snake, ways: &[Direction]) {
    for &way in ways {
        step(game, &[way]);
    }
}

fn ahead(game: &Snake) -> Cell {
    game.bounds().wrapping_neighbour(game.body.head().cell, game.body.course())
}

/// Takes a step onto food, and returns the ticks that it took.
fn feed(game: &mut Snake) -> u32 {
    game.food = vec![ahead(game)];
    step(game, &[])
}

fn cells(game: &Snake) -> Vec<(i32, i32)> {
    game.body.cells().map(|cell| (cell.x(), cell.y())).collect()
}

fn head(game: &Snake) -> (i32, i32) {
    cells(game)[0]
}
