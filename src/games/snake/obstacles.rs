//! Stones and moving obstacles.
//!
//! The stones that a game starts with fill whole blocks of 2×2 cells, so they leave no dead end and
//! the snake can fill the board. Moving obstacles get in its way, but never run into it.

use strum::VariantArray;

use super::grid::{Bounds, Cell, Edges, Flood, Grid};
use super::rules::Snake;
use crate::engine::input::Direction;

const CELLS_PER_MOVING_OBSTACLE: usize = 80;
/// The fewest moves that a moving obstacle makes before it leaves the board. The most is twice as
/// many.
const MIN_STAY: usize = 40;
/// The fewest steps between the head and a cell into which an obstacle moves.
const MOVING_DISTANCE: i32 = 3;
/// The fewest steps between the head and a cell on which a moving obstacle appears.
const APPEARING_DISTANCE: i32 = 5;

/// An arrangement of the stones with which a game begins.
#[derive(Clone, Copy, Debug, VariantArray)]
pub(super) enum StonePattern {
    Pillars,
    Corners,
    Bars,
    Teeth,
    Cross,
}

impl StonePattern {
    /// Marks the cells that are stone. The middle rows, where the snake starts, stay clear.
    pub(super) fn build(self, bounds: Bounds) -> Grid<bool> {
        let mut stones = Grid::new(bounds, false);
        let corners = bounds.cells().filter(|&cell| bounds.block(cell).corner() == cell);
        for corner in corners {
            let across = BlockPosition::new(corner.x(), bounds.width);
            let down = BlockPosition::new(corner.y(), bounds.height);
            if !down.is_middle && self.has_stone(across, down) {
                add_stone_block(&mut stones, bounds, corner);
            }
        }
        // A board too small for the pattern still gets a stone.
        if !bounds.cells().any(|cell| stones[cell]) {
            add_stone_block(&mut stones, bounds, Cell::new(0, bounds.height - 1));
        }
        stones
    }

    fn has_stone(self, across: BlockPosition, down: BlockPosition) -> bool {
        let (x, y) = (across.from_edge, down.from_edge);
        let is_inland = x > 0 && y > 0 && !across.is_middle;
        match self {
            Self::Pillars => is_inland && x % 3 == across.margin % 3 && y % 3 == down.margin % 3,
            Self::Corners => is_inland && x.min(y) == 1 && x <= across.margin && y <= down.margin,
            Self::Bars => y == down.margin && x >= across.margin,
            Self::Teeth => x == across.margin && y <= down.margin,
            Self::Cross => is_inland && x == y,
        }
    }
}

/// Where a block of 2×2 cells lies along one axis of the board, counted in blocks.
#[derive(Clone, Copy)]
struct BlockPosition {
    from_edge: i32,
    is_middle: bool,
    /// How many blocks of 2×2 cells from the board's edge a `StonePattern` places its stones: a
    /// fifth of the blocks along this axis, and at least 1.
    margin: i32,
}

impl BlockPosition {
    fn new(coordinate: i32, side: i32) -> Self {
        let index = coordinate / 2;
        let count = side / 2;
        let from_edge = index.min(count - 1 - index);
        Self { from_edge, is_middle: from_edge == (count - 1) / 2, margin: (count / 5).max(1) }
    }
}

/// Turns the block of 2×2 cells that holds `cell` to stone, unless that walls off a part of the
/// board.
fn add_stone_block(stones: &mut Grid<bool>, bounds: Bounds, cell: Cell) {
    let mut with_block = stones.clone();
    for cell in bounds.block(cell).cells() {
        with_block[cell] = true;
    }
    if is_connected(&with_block, Bounds { edges: Edges::Walls, ..bounds }) {
        *stones = with_block;
    }
}

/// Whether every cell that is not stone can be reached from every other.
fn is_connected(stones: &Grid<bool>, bounds: Bounds) -> bool {
    let open: Vec<Cell> = bounds.cells().filter(|&cell| !stones[cell]).collect();
    let Some(&first) = open.first() else { return true };
    let reached = Flood::new(bounds).count(&bounds, &[first], open.len(), |cell, _| !stones[cell]);
    reached == open.len()
}

/// An obstacle of one cell that goes to and fro along a row or a column, and leaves after a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct MovingObstacle {
    pub(super) cell: Cell,
    pub(super) heading: Direction,
    /// Whether the obstacle's last move took it to another cell, and did not just turn it round.
    pub(super) has_moved: bool,
    /// The number of moves that the obstacle has made.
    pub(super) age: usize,
    /// The number of moves after which the obstacle leaves the board.
    pub(super) stay: usize,
}

impl MovingObstacle {
    /// How many moving obstacles a game should have: none once the snake covers half of the board.
    pub(super) fn wanted(game: &Snake) -> usize {
        let area = game.bounds().area();
        if 2 * game.body.length() < area { area.div_ceil(CELLS_PER_MOVING_OBSTACLE) } else { 0 }
    }

    /// Adds one moving obstacle at a random cell out of the snake's way, if the game has fewer than
    /// `wanted` and there is such a cell.
    pub(super) fn add_to(game: &mut Snake) {
        if game.moving_obstacles.len() >= Self::wanted(game) {
            return;
        }
        let place = game.pick(|game, cell| Self::may_enter(game, cell, APPEARING_DISTANCE));
        let Some(cell) = place else { return };
        let heading = Direction::ALL[game.chance.below(Direction::ALL.len())];
        let stay = MIN_STAY + game.chance.below(MIN_STAY + 1);
        game.moving_obstacles.push(Self { cell, heading, has_moved: false, age: 0, stay });
    }

    /// Moves each moving obstacle of a game once, and replaces one whose time is up.
    pub(super) fn move_all(game: &mut Snake) {
        game.moving_obstacles.retain(|obstacle| obstacle.age < obstacle.stay);
        for index in 0..game.moving_obstacles.len() {
            game.moving_obstacles[index] = game.moving_obstacles[index].moved(game);
        }
        Self::add_to(game);
    }

    /// The obstacle after one move: a cell further on, or turned round if its way is barred.
    fn moved(self, game: &Snake) -> Self {
        let age = self.age + 1;
        match game.bounds().neighbour(self.cell, self.heading) {
            Some(cell) if Self::may_enter(game, cell, MOVING_DISTANCE) => {
                Self { cell, has_moved: true, age, ..self }
            }
            _ => Self { heading: self.heading.opposite(), has_moved: false, age, ..self },
        }
    }

    /// Whether a moving obstacle may enter `cell`. It stays `distance` steps from the head, and out
    /// of any 2×2 block that holds the snake or an apple, so as not to bar the way to food.
    fn may_enter(game: &Snake, cell: Cell, distance: i32) -> bool {
        let is_taken = |cell| game.body.covers(cell) || game.food.contains(&cell);
        game.is_out_of_the_way(cell, distance) && !game.bounds().block(cell).cells().any(is_taken)
    }
}
