//! The sets of cells that a pattern's tiles can cover, and the regions that they leave to the gap.

use super::MAX_SEARCHED_CELLS;
use crate::base::bits::members;
use crate::engine::input::Direction;
use crate::games::fifteen::board::Size;

/// A set of cells, one bit each.
pub(super) type Cells = u16;

/// Covered cells, with the gap in one connected region of the rest. The gap roams that region for
/// free, since only the moves of the pattern's own tiles are counted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    pub(super) covered: Cells,
    open: Cells,
}

/// Every [`Region`] that so many tiles can make on a board.
pub(super) struct Regions {
    pub(super) all: Vec<Region>,
    /// Those of each cell.
    neighbours: Vec<Cells>,
    /// For each set of covered cells, its place in `by_gap`.
    by_covered: Vec<u16>,
    /// For each cell of the gap, the place of its region in `all`.
    by_gap: Vec<[u16; MAX_SEARCHED_CELLS]>,
}

impl Regions {
    pub(super) fn new(size: Size, tiles: u32) -> Self {
        let board = Cells::MAX >> (MAX_SEARCHED_CELLS - size.cells());
        let neighbours = Vec::from_iter((0..size.cells()).map(|cell| {
            let around = Direction::ALL.into_iter().filter_map(|way| size.neighbour(cell, way));
            around.fold(0, |set, neighbour| set | 1 << neighbour)
        }));
        let by_covered = vec![0; usize::from(board) + 1];
        let mut regions = Self { all: Vec::new(), neighbours, by_covered, by_gap: Vec::new() };
        for covered in (0..=board).filter(|set| set.count_ones() == tiles) {
            let (mut free, mut by_gap) = (board & !covered, [0; MAX_SEARCHED_CELLS]);
            while free != 0 {
                let open = regions.flood(free);
                members(open).for_each(|gap| by_gap[gap] = regions.all.len() as u16);
                regions.all.push(Region { covered, open });
                free &= !open;
            }
            regions.by_covered[usize::from(covered)] = regions.by_gap.len() as u16;
            regions.by_gap.push(by_gap);
        }
        regions
    }

    /// The place in [`Self::all`] of the region that holds the gap.
    pub(super) fn index(&self, covered: Cells, gap: usize) -> usize {
        self.by_gap[usize::from(self.by_covered[usize::from(covered)])][gap].into()
    }

    /// The moves of a tile into the region, each from one cell to another.
    pub(super) fn moves(&self, region: Region) -> impl Iterator<Item = (usize, usize)> {
        members(region.covered).flat_map(move |from| {
            members(self.neighbours[from] & region.open).map(move |to| (from, to))
        })
    }

    /// The cells of `free` that are connected to its first.
    fn flood(&self, free: Cells) -> Cells {
        let (mut reached, mut rim) = (0, 1 << free.trailing_zeros());
        while rim != 0 {
            reached |= rim;
            let around = members(rim).fold(0, |around, cell| around | self.neighbours[cell]);
            rim = around & free & !reached;
        }
        reached
    }
}
