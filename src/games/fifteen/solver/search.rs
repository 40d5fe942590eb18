//! IDA*: depth-first searches under a rising bound, for boards of up to 16 cells. The search keeps
//! its own stack, so that it can pause.

use std::task::Poll;

use super::MAX_SEARCHED_CELLS;
use super::estimate::{Change, Estimate, Partition};
use crate::engine::input::Direction::{self, Down, Left, Right, Up};
use crate::games::fifteen::board::{Board, Size};

const NODES_PER_STEP: u64 = 1 << 15;
const NODES_PER_REPORT: u64 = 1 << 20;
/// The cost of each move on the search's path. It is 8, not 1, so that estimated moves can be
/// weighted by fractions such as 5/4 in whole numbers.
pub(super) const MOVE_COST: u32 = 8;

/// How far a search for the shortest solution has come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    /// The fewest moves that a solution can have, as far as is known.
    pub(crate) moves: u32,
    /// The number of positions generated so far.
    pub(crate) nodes: u64,
}

/// The last six moves on the way to a position, in four bits each, with the latest in the lowest.
#[derive(Clone, Copy, Default, PartialEq)]
struct Trail(u32);

impl Trail {
    const fn then(self, direction: Direction) -> Self {
        Self((self.0 << 4 | (direction as u32 + 1)) & 0xFF_FFFF)
    }

    /// The six moves that go one and a half times round a 2×2 square.
    const fn circling(first: Direction, second: Direction) -> Self {
        let turn = Self(0).then(first).then(second).then(first.opposite()).then(second.opposite());
        turn.then(first).then(second)
    }

    /// The last move as a number: one more than its index in [`Direction::ALL`], or 0 if none.
    fn last(self) -> usize {
        self.0 as usize & 0xF
    }

    /// Whether these six moves circle a 2×2 square starting left or right. Circling the other way,
    /// starting up or down, gives the same board, so the search tries only that.
    fn is_duplicate(self) -> bool {
        const DUPLICATES: [Trail; 4] = [
            Trail::circling(Left, Up),
            Trail::circling(Left, Down),
            Trail::circling(Right, Up),
            Trail::circling(Right, Down),
        ];
        DUPLICATES.contains(&self)
    }
}

/// A position on the path that the search is trying.
#[derive(Clone, Copy)]
struct SearchNode {
    tiles: [u8; MAX_SEARCHED_CELLS],
    gap: usize,
    estimates: [Estimate; 2],
    trail: Trail,
    /// The number of moves from this position that have been tried.
    tried: usize,
}

/// The moves from one position, each with the cell of the tile that slides.
type Moves = Vec<(Direction, usize)>;

/// The moves that slide a tile into the cell `gap`, except the one that undoes the previous move.
/// `last` is that previous move, numbered as by [`Trail::last`].
fn onward_moves(size: Size, gap: usize, last: usize) -> Moves {
    let mut moves = Moves::new();
    for direction in Direction::ALL {
        let takes_back = Trail::default().then(direction.opposite()).last() == last;
        if !takes_back && let Some(from) = size.neighbour(gap, direction.opposite()) {
            moves.push((direction, from));
        }
    }
    moves
}

/// One search for a solution, which can be run in steps.
pub(super) struct Search {
    partitions: &'static [Partition; 2],
    /// The moves to try, by the gap's cell and then by [`Trail::last`].
    moves: Vec<[Moves; 5]>,
    start: SearchNode,
    /// The positions from the start to the one being tried. It is empty between depth-first passes.
    path: Vec<SearchNode>,
    /// The cost of each move that the heuristic says is still needed. [`MOVE_COST`] finds the
    /// shortest solution. A higher weight is greedier, and finds a longer one sooner.
    weight: u32,
    /// The cost limit of the present depth-first pass. Positions that cost more are not expanded.
    bound: u32,
    /// The lowest cost above `bound` that the present pass has met, and so the next pass's limit.
    next_bound: u32,
    /// The number of positions generated so far.
    pub(super) nodes: u64,
    max_nodes: u64,
}

impl Search {
    /// A search that gives up after generating about `max_nodes` positions. `partitions` must be
    /// for the board's size. A `weight` of `MOVE_COST` finds the shortest solution; more is
    /// greedier.
    pub(super) fn new(
        board: &Board,
        partitions: &'static [Partition; 2],
        weight: u32,
        max_nodes: u64,
    ) -> Self {
        let size = board.size();
        let moves_into = |gap| std::array::from_fn(|last| onward_moves(size, gap, last));
        let mut tiles = [0; MAX_SEARCHED_CELLS];
        tiles[..size.cells()].copy_from_slice(board.tiles());
        let estimates = partitions.each_ref().map(|partition| partition.estimate(board));
        let trail = Trail::default();
        Self {
            partitions,
            moves: (0..size.cells()).map(moves_into).collect(),
            start: SearchNode { tiles, gap: board.gap(), estimates, trail, tried: 0 },
            path: Vec::new(),
            weight,
            bound: 0,
            next_bound: weight * estimates[0].total.max(estimates[1].total),
            nodes: 0,
            max_nodes,
        }
    }

    /// Searches to the end, and calls `watch` after every million positions or so. Gives a
    /// solution, or `None` if `max_nodes` positions were generated without finding one.
    pub(super) fn run(&mut self, watch: &mut dyn FnMut(Progress)) -> Option<Vec<Direction>> {
        let mut next_report = NODES_PER_REPORT;
        loop {
            if let Poll::Ready(outcome) = self.step() {
                return outcome;
            }
            if self.nodes >= next_report {
                watch(Progress { moves: self.bound / MOVE_COST, nodes: self.nodes });
                next_report += NODES_PER_REPORT;
            }
        }
    }

    /// Does a few milliseconds of the search. Once `Ready`, it gives a solution, or `None` if
    /// `max_nodes` positions were generated without finding one.
    pub(super) fn step(&mut self) -> Poll<Option<Vec<Direction>>> {
        let pause_at = self.nodes + NODES_PER_STEP;
        while self.nodes < pause_at {
            if self.path.is_empty() {
                self.bound = self.next_bound;
                self.next_bound = u32::MAX;
                self.path.push(self.start);
            } else if !self.descend() {
                self.path.pop();
                continue;
            }
            let is_solved = self.path[self.path.len() - 1].estimates[0].total == 0;
            if is_solved {
                let moves = self.path[1..].iter().map(|node| Direction::ALL[node.trail.last() - 1]);
                return Poll::Ready(Some(moves.collect()));
            }
            if self.nodes >= self.max_nodes {
                return Poll::Ready(None);
            }
        }
        Poll::Pending
    }

    /// Extends the path by the next untried move that stays within the bound, and tells whether
    /// there was one.
    #[inline(always)]
    fn descend(&mut self) -> bool {
        let depth = self.path.len();
        let node = &mut self.path[depth - 1];
        let cost_of = |change: &Change| MOVE_COST * depth as u32 + self.weight * change.total;
        let moves = &self.moves[node.gap][node.trail.last()];
        while let Some(&(direction, from)) = moves.get(node.tried) {
            node.tried += 1;
            let trail = node.trail.then(direction);
            if trail.is_duplicate() {
                continue;
            }
            self.nodes += 1;
            let tile = node.tiles[from];
            // The time goes to cache misses, so the second look-up waits for the first to pass.
            let first = self.partitions[0].change(&node.estimates[0], tile, from, node.gap);
            if cost_of(&first) > self.bound {
                self.next_bound = self.next_bound.min(cost_of(&first));
                continue;
            }
            let second = self.partitions[1].change(&node.estimates[1], tile, from, node.gap);
            if cost_of(&second) > self.bound {
                self.next_bound = self.next_bound.min(cost_of(&second));
                continue;
            }
            self.path.extend_from_within(depth - 1..);
            let child = &mut self.path[depth];
            child.tiles[child.gap] = tile;
            child.gap = from;
            child.estimates[0].apply(first);
            child.estimates[1].apply(second);
            child.trail = trail;
            child.tried = 0;
            return true;
        }
        false
    }
}
