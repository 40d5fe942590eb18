//! Lower bounds on the moves that a board needs, from additive pattern databases.

use std::sync::{Arc, Mutex, OnceLock};
use std::task::{Poll, ready};

use super::MAX_SEARCHED_CELLS;
use super::pattern::{MAX_TILES, Pattern, PatternBuilder, Placement, Regions, order_of};
use crate::games::fifteen::board::{Board, GAP, MAX_CELLS, SIDES, Size};

const MAX_GROUPS: usize = (MAX_SEARCHED_CELLS - 1).div_ceil(MAX_TILES);
/// The tiles of each pattern database for a 4×4 board. A database counts only the detours that its
/// own tiles force on each other, so grouping neighbours gives higher, tighter estimates.
const GROUPS_OF_4X4: [&[u8]; 3] = [&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]];

/// The tiles that one pattern database covers.
type Group = Vec<u8>;

/// A split of a board's tiles into groups, with a pattern database for each. A move shifts a tile
/// of one group only, so the moves that the groups need can be added up.
pub(super) struct Partition {
    size: Size,
    patterns: Arc<[Pattern]>,
    /// For each tile's number, the index in `patterns` of the database that covers that tile.
    group_of: [u8; MAX_SEARCHED_CELLS],
    /// For each cell of the board, the cell to look up in the pattern databases: the same one or,
    /// in a mirrored partition, its reflection in the diagonal.
    seen_as: [u8; MAX_SEARCHED_CELLS],
}

/// A lower bound on the moves that solve a board, by one [`Partition`]. It keeps each tile group's
/// placement, so that it can be updated move by move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    placements: [Placement; MAX_GROUPS],
    /// The sum of the moves that the groups need.
    pub(super) total: u32,
}

/// The change that one move makes to an [`Estimate`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    group: usize,
    placement: Placement,
    /// The estimate's total after the move.
    pub(super) total: u32,
}

impl Estimate {
    pub(super) fn apply(&mut self, change: Change) {
        self.placements[change.group] = change.placement;
        self.total = change.total;
    }
}

impl Partition {
    /// Two different partitions for a board size. Each counts detours that the other misses, as it
    /// groups other tiles together, so the search takes the higher estimate.
    ///
    /// Until they are built, each call does a few milliseconds of that work, which all callers
    /// share, and returns `Pending`. They are then kept for as long as the program runs.
    pub(super) fn pair(size: Size) -> Poll<&'static [Self; 2]> {
        static PAIRS: [OnceLock<[Partition; 2]>; MAX_CELLS] = [const { OnceLock::new() }; _];
        static BUILDERS: [Mutex<Option<Box<PairBuilder>>>; MAX_CELLS] =
            [const { Mutex::new(None) }; _];

        let index = (size.rows - 1) * SIDES.end() + size.columns - 1;
        let mut builder = BUILDERS[index].lock().expect("building does not panic");
        if let Some(pair) = PAIRS[index].get() {
            return Poll::Ready(pair);
        }
        let pair = ready!(builder.get_or_insert_with(|| Box::new(PairBuilder::new(size))).step());
        *builder = None;
        Poll::Ready(PAIRS[index].get_or_init(|| pair))
    }

    fn new(size: Size, groups: &[Group], patterns: Arc<[Pattern]>) -> Self {
        let mut group_of = [0; MAX_SEARCHED_CELLS];
        for (index, group) in groups.iter().enumerate() {
            for &tile in group {
                group_of[usize::from(tile)] = index as u8;
            }
        }
        Self { size, patterns, group_of, seen_as: std::array::from_fn(|cell| cell as u8) }
    }

    /// A partition that shares this one's tables, and sees a square board flipped over its diagonal.
    fn mirrored(&self) -> Self {
        let size = self.size;
        let mut mirrored = Self { patterns: Arc::clone(&self.patterns), ..*self };
        for cell in 0..size.cells() {
            let (column, row) = size.place(cell);
            mirrored.seen_as[cell] = size.cell(row, column) as u8;
        }
        for tile in 1..size.cells() {
            let mirror_tile = usize::from(mirrored.seen_as[tile - 1]) + 1;
            mirrored.group_of[tile] = self.group_of[mirror_tile];
        }
        mirrored
    }

    /// Works out a board's estimate from scratch.
    pub(super) fn estimate(&self, board: &Board) -> Estimate {
        let gap = self.seen_as[board.gap()].into();
        let mut estimate = Estimate::default();
        for (group, pattern) in self.patterns.iter().enumerate() {
            let mut covered = 0;
            let mut home_by_cell = [None; MAX_SEARCHED_CELLS];
            for (cell, &tile) in board.tiles().iter().enumerate() {
                if tile != GAP && self.group(tile) == group {
                    let cell = usize::from(self.seen_as[cell]);
                    covered |= 1 << cell;
                    home_by_cell[cell] = Some(self.seen_as[self.size.home(tile)]);
                }
            }
            let homes: Vec<u8> = home_by_cell.into_iter().flatten().collect();
            estimate.placements[group] = pattern.placement(covered, order_of(&homes), gap);
            estimate.total += estimate.placements[group].distance;
        }
        estimate
    }

    /// The change to an estimate when `tile` moves from one cell to another.
    #[inline(always)]
    pub(super) fn change(&self, estimate: &Estimate, tile: u8, from: usize, to: usize) -> Change {
        let group = self.group(tile);
        let before = estimate.placements[group];
        let from = self.seen_as[from].into();
        let to = self.seen_as[to].into();
        let placement = self.patterns[group].moved(before, from, to);
        Change { group, placement, total: estimate.total - before.distance + placement.distance }
    }

    fn group(&self, tile: u8) -> usize {
        self.group_of[usize::from(tile)].into()
    }
}

/// Builds the two partitions for one board size in short steps, one pattern database after another.
struct PairBuilder {
    size: Size,
    /// The tile groups of each partition. For a square board the second list is empty, as the other
    /// partition is the first one mirrored.
    groups: [Vec<Group>; 2],
    /// The `Regions` for a group, indexed by its number of tiles. Each is made when first needed,
    /// and shared by all groups with that many tiles.
    regions: [Option<Arc<Regions>>; MAX_TILES + 1],
    /// The finished pattern databases, in the order of `groups`.
    patterns: Vec<Pattern>,
    building: Option<PatternBuilder>,
}

impl PairBuilder {
    fn new(size: Size) -> Self {
        let mut tiles: Vec<u8> = (1..size.cells() as u8).collect();
        if size.columns > size.rows {
            // On a wide board, tiles make compact groups when they are taken column by column.
            tiles.sort_by_key(|&tile| size.place(size.home(tile)));
        }
        let first_groups = if (size.columns, size.rows) == (4, 4) {
            GROUPS_OF_4X4.map(Group::from).into()
        } else {
            tiles.chunks(MAX_TILES).map(Group::from).collect()
        };
        let second_groups = if size.columns == size.rows {
            Vec::new()
        } else {
            tiles.rchunks(MAX_TILES - 1).map(Group::from).collect()
        };
        let groups = [first_groups, second_groups];
        Self { size, groups, regions: Default::default(), patterns: Vec::new(), building: None }
    }

    fn step(&mut self) -> Poll<[Partition; 2]> {
        if let Some(builder) = &mut self.building {
            ready!(builder.step());
            self.patterns.extend(self.building.take().map(PatternBuilder::into_pattern));
        }
        let Some(group) = self.groups.iter().flatten().nth(self.patterns.len()) else {
            return Poll::Ready(self.take_partitions());
        };
        match &self.regions[group.len()] {
            Some(regions) => self.building = Some(PatternBuilder::new(group, Arc::clone(regions))),
            None => self.regions[group.len()] = Some(Regions::new(self.size, group.len()).into()),
        }
        Poll::Pending
    }

    fn take_partitions(&mut self) -> [Partition; 2] {
        let [first_groups, second_groups] = &self.groups;
        let mut first_patterns = std::mem::take(&mut self.patterns);
        let second_patterns = first_patterns.split_off(first_groups.len());
        let first = Partition::new(self.size, first_groups, first_patterns.into());
        if second_groups.is_empty() {
            [first.mirrored(), first]
        } else {
            [first, Partition::new(self.size, second_groups, second_patterns.into())]
        }
    }
}
