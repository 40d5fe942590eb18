//! Lower bounds on the moves that a board needs, from additive pattern databases.

use std::mem::replace;
use std::sync::{Arc, OnceLock};
use std::thread;

use super::MAX_SEARCHED_CELLS;
use super::orders::{MAX_TILES, order_of};
use super::pattern::{Pattern, Placement};
use super::regions::Regions;
use crate::games::fifteen::board::{Board, GAP, MAX_CELLS, SIDES, Size};

const MAX_GROUPS: usize = (MAX_SEARCHED_CELLS - 1).div_ceil(MAX_TILES);
/// Compact groups, whose tiles get in each other's way the most.
const GROUPS_OF_4X4: [&[u8]; 3] = [&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]];

/// The tiles, split into groups. A move shifts a tile of one group only, so the moves that the
/// groups need can be added up.
pub(super) struct Partition {
    size: Size,
    patterns: Arc<[Pattern]>,
    /// For each tile, the index of its pattern.
    group_of: [u8; MAX_SEARCHED_CELLS],
    /// For each cell of the board, the cell that the patterns take it for.
    seen_as: [u8; MAX_SEARCHED_CELLS],
}

/// A board as one partition sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    placements: [Placement; MAX_GROUPS],
    pub(super) total: u32,
}

/// What one move makes of an [`Estimate`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Change {
    group: usize,
    placement: Placement,
    pub(super) total: u32,
}

impl Partition {
    /// Two partitions, so that each sees conflicts which the other misses. They are built when
    /// first asked for, and then kept.
    pub(super) fn pair(size: Size) -> &'static [Self; 2] {
        static PAIRS: [OnceLock<[Partition; 2]>; MAX_CELLS] = [const { OnceLock::new() }; _];
        PAIRS[(size.rows - 1) * SIDES.end() + size.columns - 1].get_or_init(|| {
            let mut tiles = Vec::from_iter(1..size.cells() as u8);
            if size.columns > size.rows {
                tiles.sort_by_key(|&tile| size.place(size.home(tile)));
            }
            if size.columns != size.rows {
                return [
                    Self::new(size, tiles.chunks(MAX_TILES)),
                    Self::new(size, tiles.rchunks(MAX_TILES - 1)),
                ];
            }
            let partition = match size.columns {
                4 => Self::new(size, GROUPS_OF_4X4),
                _ => Self::new(size, tiles.chunks(MAX_TILES)),
            };
            [partition.mirrored(), partition]
        })
    }

    fn new<'a>(size: Size, groups: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let mut group_of = [0; MAX_SEARCHED_CELLS];
        // Groups of one size share their regions.
        let regions = [const { OnceLock::new() }; MAX_TILES + 1];
        // Side by side, because a player may be waiting for the first hint.
        let patterns = thread::scope(|scope| {
            let mut builders = Vec::new();
            for (index, group) in groups.into_iter().enumerate() {
                group.iter().for_each(|&tile| group_of[usize::from(tile)] = index as u8);
                let homes = group.iter().fold(0, |homes, &tile| homes | 1 << size.home(tile));
                let shared = &regions[group.len()];
                builders.push(scope.spawn(move || {
                    let regions =
                        shared.get_or_init(|| Arc::new(Regions::new(size, group.len() as u32)));
                    Pattern::new(size, homes, Arc::clone(regions))
                }));
            }
            builders.into_iter().map(|it| it.join().expect("building does not panic")).collect()
        });
        Self { size, patterns, group_of, seen_as: std::array::from_fn(|cell| cell as u8) }
    }

    /// The same tables, looking at a square board flipped over its diagonal.
    fn mirrored(&self) -> Self {
        let (size, patterns) = (self.size, Arc::clone(&self.patterns));
        let mut mirrored = Self { patterns, ..*self };
        for cell in 0..size.cells() {
            let (column, row) = size.place(cell);
            mirrored.seen_as[cell] = size.cell(row, column) as u8;
        }
        for tile in 1..size.cells() {
            mirrored.group_of[tile] = self.group_of[usize::from(mirrored.seen_as[tile - 1]) + 1];
        }
        mirrored
    }

    pub(super) fn estimate(&self, board: &Board) -> Estimate {
        let mut estimate = Estimate::default();
        for (group, pattern) in self.patterns.iter().enumerate() {
            let is_member = |tile: u8| tile != GAP && self.group(tile) == group;
            let members = board.tiles().iter().enumerate().filter(|&(_, &tile)| is_member(tile));
            let mut cells_and_homes = Vec::from_iter(
                members
                    .map(|(cell, &tile)| (self.seen_as[cell], self.seen_as[self.size.home(tile)])),
            );
            cells_and_homes.sort_unstable();
            let (cells, homes): (Vec<u8>, Vec<u8>) = cells_and_homes.into_iter().unzip();
            let cells = cells.iter().fold(0, |set, cell| set | 1 << cell);
            let gap = self.seen_as[board.gap()].into();
            estimate.placements[group] = pattern.placement(self.size, cells, order_of(&homes), gap);
            estimate.total += estimate.placements[group].distance;
        }
        estimate
    }

    /// What happens to an estimate when `tile` moves from one cell to another.
    #[inline(always)]
    pub(super) fn change(&self, estimate: &Estimate, tile: u8, from: usize, to: usize) -> Change {
        let (group, [from, to]) = (self.group(tile), [from, to].map(|cell| self.seen_as[cell]));
        let before = estimate.placements[group];
        let placement = self.patterns[group].moved(before, from.into(), to.into());
        Change { group, placement, total: estimate.total - before.distance + placement.distance }
    }

    fn group(&self, tile: u8) -> usize {
        self.group_of[usize::from(tile)].into()
    }
}

impl Estimate {
    /// Makes a change, and returns the one that takes it back.
    pub(super) fn apply(&mut self, Change { group, placement, total }: Change) -> Change {
        let placement = replace(&mut self.placements[group], placement);
        Change { group, placement, total: replace(&mut self.total, total) }
    }
}
