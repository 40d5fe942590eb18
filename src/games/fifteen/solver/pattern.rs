//! A pattern database: the fewest moves of a few tiles that bring them home, from anywhere.
//!
//! A placement of the tiles is split into the set of cells that they cover and the order in which
//! they are read. Which moves are open depends on the set alone, so the breadth-first search that
//! fills the table takes all orders of a set along at once, as bits.

use super::MOST_SEARCHED_CELLS;
use super::orders::{Jump, MOST_ORDERS, Order, Orders};
use crate::games::fifteen::board::{GAP, Size};
use crate::input::Direction;

/// Where the tiles of a pattern are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    /// One bit for each cell.
    pub(super) cells: u16,
    pub(super) order: Order,
}

#[derive(Clone, Copy, Default)]
struct CellSet {
    index: u16,
    /// The fewest moves of any of its orders.
    least: u8,
}

pub(super) struct Pattern {
    orders: Orders,
    /// By [`Placement::cells`].
    sets: Vec<CellSet>,
    /// Four bits for each placement: half of its moves beyond [`CellSet::least`]. A move changes
    /// the colour of one cell on a chessboard, so within a set the excess is always even.
    excess: Vec<u8>,
}

impl Pattern {
    /// The table for the tiles that belong in the set of cells `homes`.
    pub(super) fn new(size: Size, homes: u16) -> Self {
        let all_sets = 0..=u16::MAX >> (MOST_SEARCHED_CELLS - size.cells());
        let mut sets = vec![CellSet::default(); all_sets.len()];
        let covers = Vec::from_iter(all_sets.filter(|set| set.count_ones() == homes.count_ones()));
        for (index, &cells) in covers.iter().enumerate() {
            sets[usize::from(cells)] = CellSet { index: index as u16, least: u8::MAX };
        }
        let orders = Orders::new(homes.count_ones() as usize);
        let excess = vec![0; (covers.len() * orders.count()).div_ceil(2)];
        let graph = Graph::new(size, &covers, &sets);
        let mut pattern = Self { orders, sets, excess };
        let goal = graph.node_at[usize::from(pattern.set(homes).index)][size.home(GAP)];
        pattern.fill(&graph.nodes, goal.into());
        pattern
    }

    pub(super) fn moves(&self, placement: Placement) -> u8 {
        let set = self.set(placement.cells);
        let entry = usize::from(set.index) * self.orders.count() + usize::from(placement.order);
        set.least + 2 * ((self.excess[entry / 2] >> (entry % 2 * 4)) & 0xF)
    }

    /// The placement after the tile in one cell has moved to another.
    pub(super) fn moved(&self, placement: Placement, from: usize, to: usize) -> Placement {
        let Placement { cells, order } = placement;
        let order = self.orders.after(Jump::new(cells, from, to))[usize::from(order)];
        Placement { cells: cells ^ (1 << from) ^ (1 << to), order }
    }

    fn set(&self, cells: u16) -> CellSet {
        self.sets[usize::from(cells)]
    }

    fn fill(&mut self, nodes: &[Node], goal: usize) {
        let mut seen = vec![OrderSet::default(); nodes.len()];
        // Every move leads to a set of the other colour, so one array holds both the positions
        // at this depth and those found for the next.
        let mut reached = seen.clone();
        reached[goal].insert(0);
        let (mut buffer, mut is_growing) = ([0; MOST_ORDERS], true);
        for depth in 0.. {
            if !std::mem::take(&mut is_growing) {
                break;
            }
            let is_odd = nodes[goal].is_odd ^ (depth % 2 == 1);
            for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node.is_odd == is_odd)
            {
                let fresh = std::mem::take(&mut reached[index]).without(&seen[index]);
                if fresh.is_empty() {
                    continue;
                }
                is_growing = true;
                let first_found = seen[node.siblings.clone()].iter().fold(fresh, OrderSet::without);
                self.record(node.cells, first_found.list(&mut buffer), depth);
                seen[index].add(&fresh);

                let orders = fresh.list(&mut buffer);
                for &(target, jump) in &node.moves {
                    let target = &mut reached[usize::from(target)];
                    if jump.keeps_order() {
                        target.add(&fresh);
                    } else {
                        let after = self.orders.after(jump);
                        orders.iter().for_each(|&order| target.insert(after[usize::from(order)]));
                    }
                }
            }
        }
    }

    fn record(&mut self, cells: u16, orders: &[Order], moves: u8) {
        let set = &mut self.sets[usize::from(cells)];
        set.least = set.least.min(moves);
        // An excess that is cut short still never overestimates.
        let excess = ((moves - set.least) / 2).min(0xF);
        let start = usize::from(set.index) * self.orders.count();
        for entry in orders.iter().map(|&order| start + usize::from(order)) {
            self.excess[entry / 2] |= excess << (entry % 2 * 4);
        }
    }
}

/// A set of covered cells, with the gap in one of the regions that they leave. The gap roams its
/// region for free, since only the moves of the pattern's own tiles are counted.
struct Node {
    cells: u16,
    /// Whether it covers an odd number of a chessboard's black cells.
    is_odd: bool,
    /// The nodes with the same cells.
    siblings: std::ops::Range<usize>,
    /// Each with the node that it leads to.
    moves: Vec<(u16, Jump)>,
}

struct Graph {
    nodes: Vec<Node>,
    /// By a set's index and the gap's cell.
    node_at: Vec<[u16; MOST_SEARCHED_CELLS]>,
}

impl Graph {
    fn new(size: Size, covers: &[u16], sets: &[CellSet]) -> Self {
        let neighbors = Vec::from_iter((0..size.cells()).map(|cell| {
            let around = Direction::ALL.into_iter().filter_map(|way| size.neighbor(cell, way));
            around.fold(0, |set, neighbor| set | 1 << neighbor)
        }));
        let mut graph = Self { nodes: Vec::new(), node_at: Vec::new() };
        for &cells in covers {
            let regions = regions(&neighbors, cells);
            let siblings = graph.nodes.len()..graph.nodes.len() + regions.len();
            let is_odd = members(cells).map(|cell| size.distance(0, cell)).sum::<usize>() % 2 == 1;
            let mut node_at = [0; MOST_SEARCHED_CELLS];
            for region in regions {
                members(region).for_each(|cell| node_at[cell] = graph.nodes.len() as u16);
                let siblings = siblings.clone();
                graph.nodes.push(Node { cells, is_odd, siblings, moves: Vec::new() });
            }
            graph.node_at.push(node_at);
        }
        for (&cells, node_at) in covers.iter().zip(&graph.node_at) {
            for from in members(cells) {
                for to in members(neighbors[from] & !cells) {
                    let after = sets[usize::from(cells ^ (1 << from) ^ (1 << to))];
                    let target = graph.node_at[usize::from(after.index)][from];
                    let moves = &mut graph.nodes[usize::from(node_at[to])].moves;
                    moves.push((target, Jump::new(cells, from, to)));
                }
            }
        }
        graph
    }
}

/// The connected sets of cells outside `covered`, given each cell's set of neighbours.
fn regions(neighbors: &[u16], covered: u16) -> Vec<u16> {
    let mut free = !covered & u16::MAX >> (MOST_SEARCHED_CELLS - neighbors.len());
    let mut regions = Vec::new();
    while free != 0 {
        let (mut region, mut rim) = (0, 1 << free.trailing_zeros());
        while rim != 0 {
            region |= rim;
            free &= !rim;
            rim = members(rim).fold(0, |around, cell| around | neighbors[cell]) & free;
        }
        regions.push(region);
    }
    regions
}

/// The positions of the ones in `bits`.
fn members(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[derive(Clone, Copy, Default)]
struct OrderSet([u64; MOST_ORDERS.div_ceil(64)]);

impl OrderSet {
    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    fn insert(&mut self, order: Order) {
        self.0[usize::from(order / 64)] |= 1 << (order % 64);
    }

    fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
        self
    }

    fn list<'a>(&self, buffer: &'a mut [Order; MOST_ORDERS]) -> &'a [Order] {
        let mut length = 0;
        for (index, &word) in self.0.iter().enumerate() {
            for bit in members(word) {
                buffer[length] = (64 * index + bit) as Order;
                length += 1;
            }
        }
        &buffer[..length]
    }
}
