//! The autopilot. The lanes keep it alive, whatever it plans; the planner makes it quick.
//! No lanes hold under a twist, so there the forager plays.

mod forager;
mod forecast;
mod lanes;
mod planner;
mod rescue;
mod route;
mod search;

use planner::Planner;

use super::parameters::Twist;
use super::rules::Snake;
use crate::engine::input::Direction;
use crate::engine::{Actions, Bot};

pub(super) struct Autopilot {
    planner: Planner,
    /// The count of steps at which it last chose a move.
    decided: Option<u64>,
}

impl Autopilot {
    pub(super) fn new(game: &Snake) -> Self {
        Self { planner: Planner::new(game), decided: None }
    }

    fn choose(&mut self, game: &Snake) -> Option<Direction> {
        if game.parameters.twist != Twist::None {
            return forager::choose(game);
        }
        let planner = &mut self.planner;
        let cell = if planner.observe(game) {
            planner.think();
            planner.next_move()
        } else {
            None
        };
        // Only a snake that someone else has steered can lack a safe move on the lanes.
        let cell = cell
            .filter(|&cell| !game.is_obstacle(cell))
            .or_else(|| rescue::next_move(game, &planner.lanes, &planner.start))?;
        Direction::ALL.into_iter().find(|&way| game.destination(way) == Some(cell))
    }
}

impl Bot<Snake> for Autopilot {
    /// It steers on the first tick of a step, and uses the others to better its plan.
    fn play(&mut self, game: &Snake, actions: &mut Actions) {
        let is_decided = self.decided.replace(game.steps) == Some(game.steps);
        if is_decided || game.body.next_turn().is_some() {
            self.planner.think();
        } else if let Some(way) = self.choose(game).filter(|&way| way != game.body.course()) {
            actions.tap(way.button());
        }
    }
}
