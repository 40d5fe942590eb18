//! A bot that heads for the food.

use std::task::Poll;

use super::rules::Snake;
use crate::games::Bot;
use crate::input::{Action, Direction};

pub(super) struct Autopilot;

impl Autopilot {
    pub(super) fn new(_: &Snake) -> Self {
        Self
    }
}

impl Bot<Snake> for Autopilot {
    fn play(&mut self, game: &Snake, actions: &mut Vec<Action>) -> Poll<()> {
        let heading = game.body.head().heading;
        let ways = Direction::ALL.into_iter().filter(|&way| way != heading.opposite());
        let distance = |way| Some((game.grid().distance(game.destination(way)?, game.food?), way));
        let best = ways.filter_map(distance).min_by_key(|&(distance, _)| distance);
        if let Some((_, way)) = best.filter(|best| best.1 != game.body.course()) {
            actions.extend(Action::tap(way.button()));
        }
        Poll::Ready(())
    }
}
