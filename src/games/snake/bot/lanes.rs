//! Lanes: a one-way system over the board, in which the autopilot's snake can never trap itself.
//! Also a forecast of which cells a snake will cover as it follows the lanes.
//!
//! The board is cut into blocks of 2×2 cells. A lane runs clockwise round each block, and forks
//! across to each neighbouring block. A snake that crosses only into empty blocks, or back the way
//! it came, joins its blocks into a tree. The lanes round a tree are one loop with the whole snake
//! on it, so the way ahead is always free.

use crate::engine::input::Direction;
use crate::games::snake::grid::{Block, Bounds, Cell, Grid};
use crate::games::snake::rules::Snake;

/// The steps for which planned routes avoid the block of cells that holds a moving obstacle. After
/// that, the obstacle is taken to have moved on.
const OBSTACLE_STEPS: i32 = 6;

/// The one or two cells to which the autopilot's one-way lanes lead from a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Fork {
    /// The next cell clockwise round this cell's block of 2×2 cells.
    pub(super) round: Cell,
    /// The adjacent cell in the neighbouring block, if a lane crosses there. A 3×3 block has one
    /// exception: its loop misses the middle cell, so the cell above its bottom right corner has
    /// the middle here, as a way to bypass that corner.
    pub(super) across: Option<Cell>,
}

/// The one-way system that the autopilot follows on one board: a clockwise loop in each block of
/// 2×2 cells, with crossings between neighbouring blocks.
pub(super) struct Lanes {
    pub(super) bounds: Bounds,
    pub(super) forks: Grid<Fork>,
    /// For each cell, the top left cell of its 2×2 block, which serves as the block's identifier.
    pub(super) blocks: Grid<Cell>,
    /// Every cell that is not stone.
    pub(super) cells: Vec<Cell>,
}

impl Lanes {
    pub(super) fn new(bounds: Bounds, stones: &Grid<bool>) -> Self {
        let cells: Vec<Cell> = bounds.cells().filter(|&cell| !stones[cell]).collect();
        let mut forks = Grid::new(bounds, Fork::default());
        let mut blocks = Grid::new(bounds, Cell::default());
        for &cell in &cells {
            let block = bounds.block(cell);
            let (way_round, way_across) = ways(cell, &block);
            let across = way_across.and_then(|way| bounds.neighbour(cell, way));
            forks[cell] = Fork {
                round: bounds.wrapping_neighbour(cell, way_round),
                across: across.filter(|&across| !stones[across]),
            };
            blocks[cell] = block.corner();
        }
        Self { bounds, forks, blocks, cells }
    }

    /// The cells that a snake can reach by turning off the loop round a block of cells. `block` is
    /// that block's top left cell.
    pub(super) fn crossings(&self, block: Cell) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| Some(self.forks[cell].round).filter(|&next| next != block);
        std::iter::successors(Some(block), next).filter_map(|cell| self.forks[cell].across)
    }
}

/// The direction from `cell` clockwise round its block, and the direction in which a lane turns off
/// there, if one does. Lanes cross between blocks only in their first two rows or columns.
fn ways(cell: Cell, block: &Block) -> (Direction, Option<Direction>) {
    use Direction::*;
    let (x, y) = (cell.x() - block.columns.start, cell.y() - block.rows.start);
    let right = block.columns.len() as i32 - 1;
    let bottom = block.rows.len() as i32 - 1;
    match (x, y) {
        (1, 1) if (right, bottom) == (2, 2) => (Down, None),
        (2, 1) if bottom == 2 => (Down, Some(Left)),
        (_, 0) if x < right => (Right, (x == 0).then_some(Up)),
        _ if x == right && y < bottom => (Down, (y == 0).then_some(Right)),
        (1.., _) => (Left, (x == 1).then_some(Down)),
        _ => (Up, (y == 1).then_some(Left)),
    }
}

/// The next cells that the snake can safely enter: `round` its block of cells, or `across` to
/// another. Each is `None` if it is unsafe or no lane leads there.
#[derive(Clone, Copy)]
pub(super) struct Exits {
    pub(super) round: Option<Cell>,
    pub(super) across: Option<Cell>,
}

impl Exits {
    /// Whether one of the safe ways leads to `cell`.
    pub(super) fn allow(self, cell: Cell) -> bool {
        self.round == Some(cell) || self.across == Some(cell)
    }
}

/// The snake at one step of a planned route. All times are counted in steps.
///
/// No body is moved. The forecast notes the step at which the head enters each cell, and the tail
/// leaves that cell `length` steps later. So a search can ask whether a cell is free at any step.
#[derive(Clone)]
pub(super) struct Forecast {
    /// The step, counted as `now` is, at which the head last entered each cell, or 0 if it never
    /// did.
    cell_entered: Grid<i32>,
    /// The step at which the head last entered any cell of each 2×2 block, stored at the block's
    /// top left cell. A block with a moving obstacle is given a time that keeps it shut for a
    /// while.
    block_entered: Grid<i32>,
    pub(super) now: i32,
    pub(super) length: i32,
    pub(super) head: Cell,
}

impl Forecast {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self {
            cell_entered: Grid::new(bounds, 0),
            block_entered: Grid::new(bounds, 0),
            now: 0,
            length: 0,
            head: Cell::default(),
        }
    }

    /// Resets the forecast to the game's snake, by replaying its cells from tail to head. Returns
    /// whether the whole snake lies along the one-way lanes, with every step a safe one.
    pub(super) fn reset_to(&mut self, game: &Snake, lanes: &Lanes) -> bool {
        let length = game.body.length() as i32;
        // A cell that is never entered has the time 0, which by this time counts as free.
        *self = Self { now: length, length, ..Self::new(lanes.bounds) };
        let mut is_on_lanes = true;
        for (index, cell) in game.body.cells().rev().enumerate() {
            let is_step = index > 0 && cell != self.head;
            if is_step && !self.exits(lanes).allow(cell) {
                is_on_lanes = false;
            }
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

    /// Whether the tail has left `cell` by step `time`, counted as `now` is.
    #[inline(always)]
    pub(super) fn is_free_at(&self, cell: Cell, time: i32) -> bool {
        self.cell_entered[cell] + self.length <= time
    }

    /// Whether, by step `time`, the tail has left the whole 2×2 block whose top left cell is
    /// `block`.
    #[inline(always)]
    pub(super) fn is_block_free_at(&self, block: Cell, time: i32) -> bool {
        self.block_entered[block] + self.length <= time
    }

    /// The cells that the head can safely enter next along the one-way lanes.
    pub(super) fn exits(&self, lanes: &Lanes) -> Exits {
        self.exits_from(lanes, self.head, self.now)
    }

    /// The cells that a head on `cell` at `time` can safely enter next along the one-way lanes.
    #[inline(always)]
    pub(super) fn exits_from(&self, lanes: &Lanes, cell: Cell, time: i32) -> Exits {
        let fork = lanes.forks[cell];
        let is_free_on_arrival = |cell: &Cell| self.is_free_at(*cell, time + 1);
        let mut exits = Exits {
            round: Some(fork.round).filter(is_free_on_arrival),
            across: fork.across.filter(is_free_on_arrival),
        };
        let Some(across) = exits.across else { return exits };

        if lanes.blocks[across] != lanes.blocks[cell] {
            // The snake crosses into an empty block, or back out when its body bars the way round.
            if exits.round.is_some() && !self.is_block_free_at(lanes.blocks[across], time) {
                exits.across = None;
            }
            return exits;
        }
        // In a 3×3 block, the two ways are two places for one link of the loop. While the tail is
        // on one, food on the other would make the snake longer than its loop. Only the last may.
        let is_last_food = self.length as usize + 1 == lanes.cells.len();
        if !is_last_food && !self.is_free_at(across, time) {
            exits.round = None;
        }
        if !is_last_food && !self.is_free_at(fork.round, time) {
            exits.across = None;
        }
        exits
    }
}
