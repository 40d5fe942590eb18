//! Making a large board small, by finishing its top row or its left column.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::task::Poll;

use foldhash::HashSet;

use super::Solution;
use crate::engine::input::Direction;
use crate::games::fifteen::board::{Board, Size};

/// The number of tiles that are moved to their solved cells together. The last two of a row or
/// column cannot be placed one at a time, and the rest go in pairs too, bar an odd first one.
const PAIR: usize = 2;

/// The cells of the line to finish next: the shorter of the top row and the left column.
fn next_line(size: Size) -> Vec<usize> {
    if size.columns <= size.rows {
        (0..size.columns).collect()
    } else {
        (0..size.rows).map(|row| size.cell(0, row)).collect()
    }
}

/// The board without its top row or left column, whichever is shorter, as a smaller puzzle with the
/// same moves and its tiles numbered afresh. It is `None` if that line is not solved.
pub(super) fn without_solved_line(board: &Board) -> Option<Board> {
    let size @ Size { columns, rows } = board.size();
    let line = next_line(size);
    if !line.iter().all(|&cell| board.is_home(cell)) {
        return None;
    }
    let is_in_line = |tile: u8| line.contains(&size.home(tile));
    let renumbered = |tile: u8| tile - (1..tile).filter(|&lower| is_in_line(lower)).count() as u8;
    let kept = board.tiles().iter().copied().filter(|&tile| !is_in_line(tile));
    let tiles: Vec<u8> = kept.map(renumbered).collect();
    let smaller = if columns <= rows {
        Size { columns, rows: rows - 1 }
    } else {
        Size { columns: columns - 1, rows }
    };
    Some(Board::new(smaller, &tiles).expect("a solved line takes no part in solvability"))
}

/// Solves the shorter of a board's top row and left column, one pair of tiles on each step.
pub(super) struct LineSolver {
    board: Board,
    line: Vec<usize>,
    /// The number of cells at the start of `line` whose tiles are home, and must stay there.
    done: usize,
    solution: Solution,
}

impl LineSolver {
    pub(super) fn new(board: Board) -> Self {
        Self { board, line: next_line(board.size()), done: 0, solution: Solution::default() }
    }

    /// Moves the line's next one or two tiles to their solved cells. Once the line is complete, it
    /// gives all the moves made.
    pub(super) fn step(&mut self) -> Poll<Solution> {
        let (locked, rest) = self.line.split_at(self.done);
        // In a line of odd length, the first tile travels alone.
        let count = if rest.len().is_multiple_of(PAIR) { PAIR } else { 1 };
        let fetched = fetch(&self.board, &rest[..count], locked);
        for direction in fetched.moves {
            self.board.slide(direction);
            self.solution.moves.push(direction);
        }
        self.solution.nodes += fetched.nodes;
        self.done += count;
        if self.done < self.line.len() {
            return Poll::Pending;
        }
        Poll::Ready(std::mem::take(&mut self.solution))
    }
}

/// A position that the search in [`fetch`] has reached.
#[derive(Clone, Copy)]
struct FetchNode {
    board: Board,
    /// The cells of the tiles being moved into place. With only one tile, the second is
    /// `usize::MAX`.
    cells: [usize; PAIR],
    cost: usize,
    /// The index of the node before this one, and the move from there.
    parent: Option<(usize, Direction)>,
}

impl FetchNode {
    /// The node after a tile has slid in `direction`, if there is such a tile. `index` is this
    /// node's index in the search's list, which the child keeps as its parent.
    fn child(&self, index: usize, direction: Direction) -> Option<Self> {
        let mut board = self.board;
        if !board.slide(direction) {
            return None;
        }
        let from = board.gap();
        let to = self.board.gap();
        let cells = self.cells.map(|cell| if cell == from { to } else { cell });
        // A move that happens to take its tile homewards saves work later.
        let size = board.size();
        let home = size.home(board.tiles()[to]);
        let move_cost = if size.distance(to, home) < size.distance(from, home) { 1 } else { 4 };
        Some(Self { board, cells, cost: self.cost + move_cost, parent: Some((index, direction)) })
    }

    /// The key for visited positions: the cells of the tiles being moved into place, and of the
    /// gap.
    fn key(&self) -> ([usize; PAIR], usize) {
        (self.cells, self.board.gap())
    }

    /// A guess at the cost of bringing the tiles in `cells` to `homes`. Shifting a tile by one cell
    /// takes some four moves. A move is taken to cost 3, as `child` charges 1 for a move towards a
    /// tile's solved cell and 4 for any other.
    fn remaining_cost(&self, homes: &[usize]) -> usize {
        let size = self.board.size();
        let astray = || self.cells.iter().zip(homes).filter(|(cell, home)| cell != home);
        let steps: usize = astray().map(|(&cell, &home)| size.distance(cell, home)).sum();
        let approach = astray().map(|(&cell, _)| size.distance(cell, self.board.gap())).min();
        3 * (4 * steps + approach.unwrap_or(0))
    }
}

/// Finds moves that bring the one or two tiles that belong in `homes` there, by a best-first search
/// that leaves the `locked` cells alone.
fn fetch(board: &Board, homes: &[usize], locked: &[usize]) -> Solution {
    let mut cells = [usize::MAX; PAIR];
    for (cell, &tile) in board.tiles().iter().enumerate() {
        if let Some(member) = homes.iter().position(|&home| home == board.size().home(tile)) {
            cells[member] = cell;
        }
    }
    let mut nodes = vec![FetchNode { board: *board, cells, cost: 0, parent: None }];
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    let mut visited = HashSet::default();
    while let Some((_, index)) = open.pop() {
        let node = nodes[index];
        if node.cells.starts_with(homes) {
            let path = std::iter::successors(node.parent, |&(parent, _)| nodes[parent].parent);
            let mut moves: Vec<Direction> = path.map(|(_, direction)| direction).collect();
            moves.reverse();
            return Solution { moves, is_shortest: false, nodes: nodes.len() as u64 };
        }
        if !visited.insert(node.key()) {
            continue;
        }
        for direction in Direction::ALL {
            let Some(child) = node.child(index, direction) else { continue };
            if !locked.contains(&child.board.gap()) && !visited.contains(&child.key()) {
                open.push((Reverse(child.cost + child.remaining_cost(homes)), nodes.len()));
                nodes.push(child);
            }
        }
    }
    unreachable!("two tiles can be brought anywhere while two more lines are free")
}
