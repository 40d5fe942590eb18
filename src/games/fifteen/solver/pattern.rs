//! A pattern database: for every position of a small group of tiles, the fewest moves of those
//! tiles that bring them to their solved cells ("home").
//!
//! A position is a [`Region`] (the cells that the tiles cover, and the area that the gap is in) and
//! the [`Order`] in which the tiles are met when the board is read row by row. The possible moves
//! depend on the region alone, so the breadth-first search that fills the table handles all orders
//! at once, as a bit set.
//!
//! Each move changes the distance from home by exactly one, so the new distance's "twos bit"
//! (`distance & 2`) tells whether it rose or fell. Only that bit is stored, which keeps the table
//! within a processor's cache.

use std::sync::Arc;
use std::task::Poll;

use super::MAX_SEARCHED_CELLS;
use crate::base::bits::members;
use crate::engine::input::Direction;
use crate::games::fifteen::board::{GAP, Size};

/// The most tiles that one pattern database covers.
pub(super) const MAX_TILES: usize = 6;
/// The number of orders that [`MAX_TILES`] tiles can be in.
const MAX_ORDERS: usize = 720;
/// The number of `Region`s that building a pattern database expands before it pauses.
const REGIONS_PER_STEP: usize = 512;

/// A set of cells, one bit each.
type CellSet = u16;

/// A permutation of a pattern's tiles, as its lexicographic rank. The sorted order is 0.
type Order = u16;

/// Where the tiles of one pattern database are, and the fewest moves that take them to their solved
/// cells. Moves of other tiles are not counted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    covered: CellSet,
    order: Order,
    pub(super) distance: u32,
}

/// The pattern database of one group of tiles.
pub(super) struct Pattern {
    regions: Arc<Regions>,
    jumps: JumpTable,
    /// The index in `regions` of the region with the tiles on their solved cells and the gap on its
    /// own.
    goal: usize,
    /// The table itself: for each region, the tile orders whose distance from solved has
    /// `distance & 2` set. A move changes the distance by exactly one, so this bit tells whether it
    /// rose or fell.
    twos: Vec<OrderSet>,
}

impl Pattern {
    /// The placement of tiles that lie on `covered` in `order`, with the gap in cell `gap`. The
    /// table tells only whether a move leads nearer to solved, so the distance is found by making
    /// such moves until the tiles are solved, and counting them.
    pub(super) fn placement(&self, covered: CellSet, order: Order, gap: usize) -> Placement {
        let mut region = self.regions.index(covered, gap);
        let twos_bit = u32::from(self.twos[region].contains(order));
        let ones_bit = u32::from(self.is_odd_distance(region));
        // Any start that is right modulo 4 will do, if it leaves room to count down.
        let start = 1000 + 2 * twos_bit + ones_bit;
        let mut at = Placement { covered, order, distance: start };
        while region != self.goal || at.order != 0 {
            let mut moves = self.regions.moves(region);
            let is_downhill = |&(from, to): &_| self.moved(at, from, to).distance < at.distance;
            let (from, to) = moves.find(is_downhill).expect("a solvable board has a way home");
            at = self.moved(at, from, to);
            region = self.regions.index(at.covered, from);
        }
        Placement { covered, order, distance: start - at.distance }
    }

    /// The placement after the tile in one cell has moved to another.
    #[inline(always)]
    pub(super) fn moved(&self, before: Placement, from: usize, to: usize) -> Placement {
        let covered = before.covered ^ (1 << from) ^ (1 << to);
        let orders_after = self.jumps.after(Jump::new(before.covered, from, to));
        let order = orders_after[usize::from(before.order)];
        let has_twos_bit = self.twos[self.regions.index(covered, from)].contains(order);
        let farther = before.distance + 1;
        let is_nearer = has_twos_bit != (farther & 2 != 0);
        Placement { covered, order, distance: farther - 2 * u32::from(is_nearer) }
    }

    /// Whether the positions of a region are an odd number of moves from solved. On a board
    /// coloured as a chessboard, every move changes the number of tiles on black by one, so the
    /// covered cells alone decide this.
    fn is_odd_distance(&self, region: usize) -> bool {
        let differing = self.regions.all[region].covered ^ self.regions.all[self.goal].covered;
        members(differing).map(|cell| self.regions.size.distance(0, cell)).sum::<usize>() % 2 == 1
    }
}

/// Fills a [`Pattern`]'s table by a breadth-first search from the goal, in short steps.
pub(super) struct PatternBuilder {
    /// The pattern being built. Until a position is in `seen`, its bit in `twos` means only that
    /// the search has reached it.
    pattern: Pattern,
    /// The positions that the search has expanded, as a set of tile orders for each region.
    seen: Vec<OrderSet>,
    /// The regions at an even distance from the goal, and those at an odd one. Every move leads
    /// from one kind to the other, so the search's present frontier and its next never share a
    /// region.
    by_parity: [Vec<usize>; 2],
    distance: usize,
    /// How many regions of the present list in `by_parity` have been expanded at this `distance`.
    done: usize,
    /// Whether any position has been found `distance` moves from solved. If a whole pass finds
    /// none, the table is complete.
    is_growing: bool,
}

impl PatternBuilder {
    /// Begins the pattern database for `tiles`. `regions` must be made for that number of tiles.
    pub(super) fn new(tiles: &[u8], regions: Arc<Regions>) -> Self {
        let size = regions.size;
        let homes = cell_set(tiles.iter().map(|&tile| size.home(tile)));
        let goal = regions.index(homes, size.home(GAP));
        let seen = vec![OrderSet::EMPTY; regions.all.len()];
        let mut twos = seen.clone();
        twos[goal].insert(0);
        let pattern = Pattern { regions, jumps: JumpTable::new(tiles.len()), goal, twos };
        let (odd, even) = (0..seen.len()).partition(|&region| pattern.is_odd_distance(region));
        Self { pattern, seen, by_parity: [even, odd], distance: 0, done: 0, is_growing: false }
    }

    /// Does a few milliseconds of the search. Returns `Ready` once the table is complete.
    pub(super) fn step(&mut self) -> Poll<()> {
        let parity = self.distance % 2;
        let count = self.by_parity[parity].len();
        let end = count.min(self.done + REGIONS_PER_STEP);
        let mut buffer = [0; MAX_ORDERS];
        for index in self.done..end {
            self.expand(self.by_parity[parity][index], &mut buffer);
        }
        self.done = end;
        if self.done == count {
            if !self.is_growing {
                return Poll::Ready(());
            }
            self.distance += 1;
            self.done = 0;
            self.is_growing = false;
        }
        Poll::Pending
    }

    /// The pattern database, which is complete only once [`Self::step`] has returned `Ready`.
    pub(super) fn into_pattern(self) -> Pattern {
        self.pattern
    }

    /// Records the distance of the region's newly reached positions, and marks the unseen positions
    /// one move away as reached.
    fn expand(&mut self, region: usize, buffer: &mut [Order; MAX_ORDERS]) {
        let Pattern { regions, jumps, twos: marks, .. } = &mut self.pattern;
        let fresh = marks[region].without(&self.seen[region]);
        let orders = fresh.list(buffer);
        if orders.is_empty() {
            return;
        }
        self.is_growing = true;
        self.seen[region].add(&fresh);
        if self.distance & 2 == 0 {
            marks[region] = marks[region].without(&fresh);
        }
        let covered = regions.all[region].covered;
        for (from, to) in regions.moves(region) {
            let target = regions.index(covered ^ (1 << from) ^ (1 << to), from);
            let jump = Jump::new(covered, from, to);
            let reached = if jump.keeps_order() {
                fresh
            } else {
                OrderSet::mapped(orders, jumps.after(jump))
            };
            marks[target].add(&reached.without(&self.seen[target]));
        }
    }
}

fn cell_set(cells: impl Iterator<Item = usize>) -> CellSet {
    cells.fold(0, |set, cell| set | 1 << cell)
}

/// The cells that a pattern's tiles cover, and the connected part of the rest that the gap is in.
/// The gap roams that part for free, since only the moves of the pattern's own tiles are counted.
#[derive(Clone, Copy, Debug)]
struct Region {
    covered: CellSet,
    open: CellSet,
}

/// Every [`Region`] that a given number of tiles can make on a board.
pub(super) struct Regions {
    size: Size,
    all: Vec<Region>,
    /// The cells next to each cell.
    neighbours: Vec<CellSet>,
    /// For each set of cells that the tiles can cover, the index of its row in `by_gap`.
    by_covered: Vec<u16>,
    /// A row for each set of covered cells. Indexed by the gap's cell, a row gives the index in
    /// `all` of the region.
    by_gap: Vec<[u16; MAX_SEARCHED_CELLS]>,
}

impl Regions {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let board = cell_set(0..size.cells());
        let neighbours_of =
            |cell| cell_set(Direction::ALL.into_iter().filter_map(|way| size.neighbour(cell, way)));
        let mut regions = Self {
            size,
            all: Vec::new(),
            neighbours: (0..size.cells()).map(neighbours_of).collect(),
            by_covered: vec![0; usize::from(board) + 1],
            by_gap: Vec::new(),
        };
        for covered in (0..=board).filter(|set| set.count_ones() as usize == tiles) {
            let mut free = board & !covered;
            let mut by_gap = [0; MAX_SEARCHED_CELLS];
            while free != 0 {
                let open = regions.first_connected_part(free);
                for gap in members(open) {
                    by_gap[gap] = regions.all.len() as u16;
                }
                regions.all.push(Region { covered, open });
                free &= !open;
            }
            regions.by_covered[usize::from(covered)] = regions.by_gap.len() as u16;
            regions.by_gap.push(by_gap);
        }
        regions
    }

    /// The index of the region with these covered cells and the gap in this cell.
    #[inline(always)]
    fn index(&self, covered: CellSet, gap: usize) -> usize {
        let by_gap = &self.by_gap[usize::from(self.by_covered[usize::from(covered)])];
        by_gap[gap].into()
    }

    /// The moves possible in a region, as (from, to) cells: a pattern's tile moves to a
    /// neighbouring cell that the gap can reach.
    fn moves(&self, region: usize) -> impl Iterator<Item = (usize, usize)> {
        let Region { covered, open } = self.all[region];
        members(covered)
            .flat_map(move |from| members(self.neighbours[from] & open).map(move |to| (from, to)))
    }

    /// The cells of `free` that are connected, through `free`, to its lowest-numbered cell.
    fn first_connected_part(&self, free: CellSet) -> CellSet {
        let mut reached = 0;
        let mut rim: CellSet = 1 << free.trailing_zeros();
        while rim != 0 {
            reached |= rim;
            let around = members(rim).fold(0, |around, cell| around | self.neighbours[cell]);
            rim = around & free & !reached;
        }
        reached
    }
}

/// The [`Order`] that these tiles are in: the lexicographic rank of their permutation, 0 if sorted.
pub(super) fn order_of(tiles: &[u8]) -> Order {
    let mut order = 0;
    for (index, tile) in tiles.iter().enumerate() {
        let rest = &tiles[index..];
        let smaller_later = rest.iter().filter(|&later| later < tile).count();
        order = order * rest.len() as Order + smaller_later as Order;
    }
    order
}

/// The permutation of `0..tiles` whose lexicographic rank is `order`: the inverse of [`order_of`].
fn tiles_in_order(mut order: usize, tiles: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..tiles as u8).collect();
    let mut sequence = Vec::new();
    while !unused.is_empty() {
        let orders_of_rest = factorial(unused.len() - 1);
        sequence.push(unused.remove(order / orders_of_rest));
        order %= orders_of_rest;
    }
    sequence
}

fn factorial(number: usize) -> usize {
    (1..=number).product()
}

/// How a move changes the sequence in which the tiles are met, reading the board row by row: one
/// tile is taken out at index `from`, and put back at index `to`.
#[derive(Clone, Copy, Debug)]
struct Jump {
    from: u8,
    to: u8,
}

impl Jump {
    /// The change in the row-by-row order of the tiles on `covered`, when the one in cell `from`
    /// moves to cell `to`.
    #[inline(always)]
    fn new(covered: CellSet, from: usize, to: usize) -> Self {
        let others = covered & !(1 << from);
        let tiles_before = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as u8;
        Self { from: tiles_before(from), to: tiles_before(to) }
    }

    fn keeps_order(self) -> bool {
        self.from == self.to
    }
}

/// For each [`Jump`] and each order of a given number of tiles, the order after that jump.
struct JumpTable {
    after: Vec<[Order; MAX_ORDERS]>,
}

impl JumpTable {
    fn new(tiles: usize) -> Self {
        let mut after = vec![[0; MAX_ORDERS]; MAX_TILES * MAX_TILES];
        let sequences: Vec<_> =
            (0..factorial(tiles)).map(|order| tiles_in_order(order, tiles)).collect();
        let mut jumped = Vec::new();
        for from in 0..tiles {
            for to in 0..tiles {
                let row = &mut after[from * MAX_TILES + to];
                for (order, sequence) in sequences.iter().enumerate() {
                    jumped.clone_from(sequence);
                    let tile = jumped.remove(from);
                    jumped.insert(to, tile);
                    row[order] = order_of(&jumped);
                }
            }
        }
        Self { after }
    }

    /// The order after `jump`, indexed by the order before it.
    #[inline(always)]
    fn after(&self, jump: Jump) -> &[Order; MAX_ORDERS] {
        &self.after[usize::from(jump.from) * MAX_TILES + usize::from(jump.to)]
    }
}

/// A set of tile permutations, one bit for each `Order`. It is kept in bytes, not words, so that
/// successive inserts seldom wait on the same memory.
#[derive(Clone, Copy)]
struct OrderSet {
    bytes: [u8; MAX_ORDERS.next_multiple_of(64) / 8],
}

impl OrderSet {
    const EMPTY: Self = Self { bytes: [0; _] };

    /// The set of `map[order]` for each of `orders`.
    fn mapped(orders: &[Order], map: &[Order; MAX_ORDERS]) -> Self {
        let mut set = Self::EMPTY;
        for &order in orders {
            set.insert(map[usize::from(order)]);
        }
        set
    }

    #[inline(always)]
    fn contains(&self, order: Order) -> bool {
        self.bytes[usize::from(order / 8)] >> (order % 8) & 1 != 0
    }

    fn insert(&mut self, order: Order) {
        self.bytes[usize::from(order / 8)] |= 1 << (order % 8);
    }

    fn add(&mut self, other: &Self) {
        for (byte, other) in self.bytes.iter_mut().zip(&other.bytes) {
            *byte |= other;
        }
    }

    fn without(mut self, other: &Self) -> Self {
        for (byte, other) in self.bytes.iter_mut().zip(&other.bytes) {
            *byte &= !other;
        }
        self
    }

    /// Writes the set's orders to the start of `buffer`, and returns that part of it.
    fn list<'a>(&self, buffer: &'a mut [Order; MAX_ORDERS]) -> &'a [Order] {
        let (words, _) = self.bytes.as_chunks();
        let mut length = 0;
        for (index, &word) in words.iter().enumerate() {
            for bit in members(u64::from_le_bytes(word)) {
                buffer[length] = (64 * index + bit) as Order;
                length += 1;
            }
        }
        &buffer[..length]
    }
}
