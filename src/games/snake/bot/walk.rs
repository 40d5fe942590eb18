//! A snake that the bot moves in its mind.

use super::lanes::{Fork, Lanes};
use crate::games::snake::grid::{Cell, Table};
use crate::games::snake::rules::Snake;

/// Plans keep out of a patrol's block for this many steps. By then it is somewhere else.
const PATROL_STEPS: i32 = 6;

/// The safe ways on from a cell.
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

/// It keeps the time at which the head came into each cell. That also tells when the tail will
/// have left it, so a search can look ahead with no snake to move.
#[derive(Clone, Default)]
pub(super) struct Walk {
    entered: Table<i32>,
    block_entered: Table<i32>,
    /// In steps.
    pub(super) now: i32,
    pub(super) length: i32,
    pub(super) head: Cell,
}

impl Walk {
    /// Becomes the game's snake, and tells whether that has kept to the lanes.
    pub(super) fn copy(&mut self, game: &Snake, lanes: &Lanes) -> bool {
        let length = game.body.length() as i32;
        // Late enough that a cell which was never entered counts as left.
        *self = Self { now: length, length, ..Self::default() };
        let mut is_on_lanes = true;
        for (index, cell) in game.body.cells().rev().enumerate() {
            is_on_lanes &= index == 0 || cell == self.head || self.exits(lanes).allow(cell);
            self.step(lanes, cell);
        }
        for patrol in &game.patrols {
            self.block_entered[lanes.blocks[patrol.cell]] = self.now - length + PATROL_STEPS;
        }
        is_on_lanes
    }

    pub(super) fn step(&mut self, lanes: &Lanes, cell: Cell) {
        self.now += 1;
        self.head = cell;
        self.entered[cell] = self.now;
        self.block_entered[lanes.blocks[cell]] = self.now;
    }

    /// Whether what lies on `cell` now will have left it at `time`.
    #[inline(always)]
    pub(super) fn is_left(&self, cell: Cell, time: i32) -> bool {
        self.entered[cell] + self.length <= time
    }

    #[inline(always)]
    pub(super) fn is_block_left(&self, block: Cell, time: i32) -> bool {
        self.block_entered[block] + self.length <= time
    }

    pub(super) fn exits(&self, lanes: &Lanes) -> Exits {
        self.exits_from(lanes, self.head, self.now)
    }

    /// Those of a head that is on `cell` at `time`.
    #[inline(always)]
    pub(super) fn exits_from(&self, lanes: &Lanes, cell: Cell, time: i32) -> Exits {
        let Fork { round, across } = lanes.forks[cell];
        let mut goes_round = self.is_left(round, time + 1);
        let Some(across) = across.filter(|&across| self.is_left(across, time + 1)) else {
            return Exits { round: goes_round.then_some(round), across: None };
        };
        let goes_across = if lanes.blocks[across] == lanes.blocks[cell] {
            // To eat beside the tail here would outgrow the loop, which only the last food may.
            let is_last = self.length as usize + 1 == lanes.cells.len();
            goes_round &= is_last || self.is_left(across, time);
            is_last || self.is_left(round, time)
        } else {
            !goes_round || self.is_block_left(lanes.blocks[across], time)
        };
        Exits { round: goes_round.then_some(round), across: goes_across.then_some(across) }
    }
}
