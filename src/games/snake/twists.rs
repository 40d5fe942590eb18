//! The twists: what an apple does beside making the snake grow.

use super::grid::Cell;
use super::parameters::Twist;
use super::rules::{Event, Snake};
use crate::engine::input::Direction;

/// The points and the segments that a poisoned apple costs.
pub(super) const POISON_COST: usize = 2;
/// Poison leaves at least so many segments.
const SHORTEST: usize = 3;
/// The fewest steps from the head at which a stone or poison appears.
const FAIR_DISTANCE: i32 = 3;
const FLIP_REST_TICKS: u32 = 30;

/// An apple that has just been eaten.
#[derive(Clone, Copy)]
pub(super) struct Eaten {
    /// Where it was in the list of food, or where its pair began.
    pub(super) place: usize,
    /// Where the head comes out.
    pub(super) exit: Cell,
}

impl Snake {
    fn has_portals(&self) -> bool {
        self.parameters.twist == Twist::Portals
    }

    pub(super) fn apples_wanted(&self) -> usize {
        self.parameters.apples << usize::from(self.has_portals())
    }

    /// A portal lets the snake out in any direction, so it is best with nothing solid beside it.
    pub(super) fn pick_for_apple(&mut self) -> Option<Cell> {
        let is_open = |game: &Self, cell: Cell| {
            let is_passable =
                |way| game.bounds().neighbour(cell, way).is_some_and(|it| !game.stones[it]);
            game.is_free(cell) && Direction::ALL.into_iter().all(is_passable)
        };
        let open = if self.has_portals() { self.pick(is_open) } else { None };
        open.or_else(|| self.pick(Self::is_free))
    }

    /// Takes the apple in a cell off the board, with the other of its pair.
    pub(super) fn take_apple(&mut self, cell: Cell) -> Option<Eaten> {
        let index = self.food.iter().position(|&apple| apple == cell)?;
        let other = Some(index ^ 1).filter(|&other| self.has_portals() && other < self.food.len());
        let (other, exit) = other.map_or((index, cell), |other| (other, self.food[other]));
        self.food.drain(index.min(other)..=index.max(other));
        Some(Eaten { place: index.min(other), exit })
    }

    pub(super) fn twist_after_apple(&mut self, events: &mut Vec<Event>) {
        match self.parameters.twist {
            Twist::Walls if self.eaten.is_multiple_of(2) => {
                if let Some(cell) = self.pick(Self::admits_stone) {
                    self.stones[cell] = true;
                    events.push(Event::Grew(cell));
                }
            }
            Twist::Flip => {
                self.body.reverse();
                (self.rest, self.waited) = (FLIP_REST_TICKS, self.step_time());
            }
            // The oldest poison moves, so that none stays in the way for good.
            Twist::Poison => drop(self.poison.drain(..self.poison.len().min(1))),
            Twist::None | Twist::Portals | Twist::Walls => {}
        }
    }

    /// With no wall or stone in the eight cells round it, there is always a way past a stone.
    fn admits_stone(&self, cell: Cell) -> bool {
        use Direction::*;
        let mut ring = [Up, Right, Down, Down, Left, Left, Up, Up].into_iter();
        let walk = |at, way| self.bounds().neighbour(at, way).filter(|&next| !self.stones[next]);
        self.is_out_of_the_way(cell, FAIR_DISTANCE) && ring.try_fold(cell, walk).is_some()
    }

    /// Keeps one more poisoned apple on the board than good ones, as far as there is room.
    pub(super) fn serve_poison(&mut self) {
        let wanted =
            if self.parameters.twist == Twist::Poison { self.parameters.apples + 1 } else { 0 };
        for _ in self.poison.len()..wanted {
            let cell = self.pick(|game, cell| game.is_out_of_the_way(cell, FAIR_DISTANCE));
            self.poison.extend(cell);
        }
    }

    pub(super) fn taste_poison(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if self.poison.extract_if(.., |poison| *poison == cell).next().is_some() {
            self.score = self.score.saturating_sub(POISON_COST as u64);
            self.body.shorten(self.body.length().saturating_sub(SHORTEST).min(POISON_COST));
            events.push(Event::Poisoned(cell));
            self.serve_poison();
        }
    }
}
