//! Making a large board small, by finishing its top row or its left column.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashSet;

use super::Solution;
use crate::engine::input::Direction;
use crate::games::fifteen::board::{Board, GAP, Size};

/// A line's last two tiles can only go in together, so all of its tiles travel in pairs.
const PARTY: usize = 2;

/// The sum of all tiles' steps from home, which no solution can undercut.
pub(super) fn total_distance(board: &Board) -> usize {
    let (size, tiles) = (board.size(), board.tiles().iter().enumerate());
    let tiles = tiles.filter(|&(_, &tile)| tile != GAP);
    tiles.map(|(cell, &tile)| size.distance(cell, size.home(tile))).sum()
}

/// What is left of a board without its finished lines, as a smaller puzzle with the same moves.
pub(super) struct Remainder(Board);

impl Remainder {
    pub(super) fn whole(board: &Board) -> Self {
        Self(*board)
    }

    pub(super) fn board(&self) -> Board {
        self.0
    }

    pub(super) fn size(&self) -> Size {
        self.0.size()
    }

    /// The cells of the shorter of the top row and the left column, and the size without them.
    fn line(&self) -> (Vec<usize>, Size) {
        let size @ Size { columns, rows } = self.size();
        if columns <= rows {
            ((0..columns).collect(), Size { columns, rows: rows - 1 })
        } else {
            ((0..rows).map(|row| size.cell(0, row)).collect(), Size { columns: columns - 1, rows })
        }
    }

    pub(super) fn is_line_solved(&self) -> bool {
        self.line().0.into_iter().all(|cell| self.0.is_home(cell))
    }

    /// Leaves out the solved line, and numbers the other tiles afresh.
    pub(super) fn drop_line(&mut self) {
        let (line, smaller) = self.line();
        let is_custom = |tile: u8| line.contains(&self.size().home(tile));
        let renumbered =
            |tile: u8| tile - (1..tile).filter(|&lower| is_custom(lower)).count() as u8;
        let kept = self.0.tiles().iter().copied().filter(|&tile| !is_custom(tile));
        self.0 = Board::new(smaller, &Vec::from_iter(kept.map(renumbered)))
            .expect("a solved line takes no part in solvability");
    }

    pub(super) fn solve_line(mut self) -> Solution {
        let (mut solution, mut locked) = (Solution::default(), Vec::new());
        for homes in self.line().0.rchunks(PARTY).rev() {
            let (moves, nodes) = fetch(&self.0, homes, &locked);
            moves.iter().for_each(|&direction| _ = self.0.slide(direction));
            solution.moves.extend(moves);
            solution.nodes += nodes;
            locked.extend(homes);
        }
        solution
    }
}

/// A position on the way, in [`fetch`].
struct Step {
    board: Board,
    /// The cells of the tiles being fetched.
    party: [usize; PARTY],
    cost: usize,
    /// The index of the step before, and the move from there.
    origin: Option<(usize, Direction)>,
}

impl Step {
    /// About the cost of the rest. The gap takes some four moves to shift a tile by one cell.
    fn outlook(&self, homes: &[usize]) -> usize {
        let size = self.board.size();
        let astray = || self.party.iter().zip(homes).filter(|(cell, home)| cell != home);
        let steps: usize = astray().map(|(&cell, &home)| size.distance(cell, home)).sum();
        let approach = astray().map(|(&cell, _)| size.distance(cell, self.board.gap())).min();
        3 * (4 * steps + approach.unwrap_or(0))
    }
}

/// Brings the tiles that belong in `homes` there by a best-first search, with no move of the
/// `locked` cells. Returns the moves and the number of nodes.
fn fetch(board: &Board, homes: &[usize], locked: &[usize]) -> (Vec<Direction>, u64) {
    let size = board.size();
    let party = std::array::from_fn(|member| {
        let is_member = |&tile: &u8| homes.get(member) == Some(&size.home(tile));
        board.tiles().iter().position(is_member).unwrap_or(usize::MAX)
    });
    let mut steps = vec![Step { board: *board, party, cost: 0, origin: None }];
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    let mut visited = HashSet::default();
    while let Some((_, index)) = open.pop() {
        let Step { board, party, cost, origin } = steps[index];
        if party.starts_with(homes) {
            let trail = std::iter::successors(origin, |&(before, _)| steps[before].origin);
            let mut moves = Vec::from_iter(trail.map(|(_, direction)| direction));
            moves.reverse();
            return (moves, steps.len() as u64);
        }
        if !visited.insert((party, board.gap())) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = board;
            if !next.slide(direction) || locked.contains(&next.gap()) {
                continue;
            }
            let (from, to) = (next.gap(), board.gap());
            let party = party.map(|cell| if cell == from { to } else { cell });
            if visited.contains(&(party, from)) {
                continue;
            }
            // A move that happens to take its tile homewards saves work later.
            let home = size.home(next.tiles()[to]);
            let cost =
                cost + if size.distance(to, home) < size.distance(from, home) { 1 } else { 4 };
            let step = Step { board: next, party, cost, origin: Some((index, direction)) };
            open.push((Reverse(cost + step.outlook(homes)), steps.len()));
            steps.push(step);
        }
    }
    unreachable!("two tiles can be brought anywhere while two more lines are free")
}
