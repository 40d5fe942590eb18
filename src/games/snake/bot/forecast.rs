//! Where the snake will be if it takes a planned route, and which turns are then safe.
//!
//! No body is moved. The forecast notes the step at which the head enters each cell, and the tail
//! leaves that cell `length` steps later. So a search can ask whether a cell is free at any step.

use super::lanes::{Fork, Lanes};
use crate::games::snake::grid::{Cell, Table};
use crate::games::snake::rules::Snake;

/// Plans keep out of a moving obstacle's block for this many steps. By then it is somewhere else.
const OBSTACLE_STEPS: i32 = 6;

/// The ways of a [`Fork`] that are safe to take.
#[derive(Clone, Copy)]
pub(super) struct Exits {
    pub(super) round: Option<Cell>,
    pub(super) across: Option<Cell>,
}

impl Exits {
    pub(super) fn allow(self, cell: Cell) -> bool {
        self.round == Some(cell) || self.across == Some(cell)
    }
}

/// The snake at one step of a route. All times are counted in steps.
#[derive(Clone, Default)]
pub(super) struct Forecast {
    /// When the head last entered each cell.
    cell_entered: Table<i32>,
    /// When it last entered any cell of each block.
    block_entered: Table<i32>,
    pub(super) now: i32,
    pub(super) length: i32,
    pub(super) head: Cell,
}

impl Forecast {
    /// Starts again from the game's snake, by stepping from its tail to its head. Tells whether
    /// every one of those steps was a safe one along the lanes.
    pub(super) fn reset_to(&mut self, game: &Snake, lanes: &Lanes) -> bool {
        let length = game.body.length() as i32;
        // A cell that is never entered has the time 0, which by this time counts as free.
        *self = Self { now: length, length, ..Self::default() };
        let mut is_on_lanes = true;
        for (index, cell) in game.body.cells().rev().enumerate() {
            let is_step = index > 0 && cell != self.head;
            is_on_lanes &= !is_step || self.exits(lanes).allow(cell);
            self.step(lanes, cell);
        }
        let free_again = self.now + OBSTACLE_STEPS;
        for obstacle in &game.moving_obstacles {
            self.block_entered[lanes.blocks[obstacle.cell]] = free_again - length;
        }
        is_on_lanes
    }

    /// Moves the head into `cell`.
    pub(super) fn step(&mut self, lanes: &Lanes, cell: Cell) {
        self.now += 1;
        self.head = cell;
        self.cell_entered[cell] = self.now;
        self.block_entered[lanes.blocks[cell]] = self.now;
    }

    /// Whether the tail has left `cell` by `time`.
    #[inline(always)]
    pub(super) fn is_free_at(&self, cell: Cell, time: i32) -> bool {
        self.cell_entered[cell] + self.length <= time
    }

    /// Whether the tail has left every cell of `block` by `time`.
    #[inline(always)]
    pub(super) fn is_block_free_at(&self, block: Cell, time: i32) -> bool {
        self.block_entered[block] + self.length <= time
    }

    /// The safe ways on from the head.
    pub(super) fn exits(&self, lanes: &Lanes) -> Exits {
        self.exits_from(lanes, self.head, self.now)
    }

    /// The safe ways on for a head that is on `cell` at `time`.
    #[inline(always)]
    pub(super) fn exits_from(&self, lanes: &Lanes, cell: Cell, time: i32) -> Exits {
        let Fork { round, across } = lanes.forks[cell];
        let is_free_on_arrival = |cell: &Cell| self.is_free_at(*cell, time + 1);
        let free = Exits {
            round: Some(round).filter(is_free_on_arrival),
            across: across.filter(is_free_on_arrival),
        };
        let Some(across) = free.across else { return free };

        if lanes.blocks[across] != lanes.blocks[cell] {
            // The snake crosses into an empty block, or back out when its own body bars the way round.
            let may_cross =
                free.round.is_none() || self.is_block_free_at(lanes.blocks[across], time);
            return Exits { across: may_cross.then_some(across), ..free };
        }
        // In a 3×3 block, the two ways are two places for one link of the loop. While the tail is
        // on one, food on the other would make the snake longer than its loop. Only the last may.
        let is_last_food = self.length as usize + 1 == lanes.cells.len();
        Exits {
            round: free.round.filter(|_| is_last_food || self.is_free_at(across, time)),
            across: free.across.filter(|_| is_last_food || self.is_free_at(round, time)),
        }
    }
}
