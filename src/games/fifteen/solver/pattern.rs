//! A pattern database: the fewest moves of a few tiles that bring them home, from anywhere.
//!
//! A position is a [`Region`](super::regions::Region) and the order in which the tiles are read.
//! The open moves depend on the region alone, so the breadth-first search that fills the table
//! takes all orders along at once, as bits.
//!
//! Each move changes the distance by exactly one, so its twos bit tells whether it rose or fell.
//! Only that bit is stored, which keeps the table within a processor's cache.

use std::sync::Arc;

use super::orders::{Jump, MAX_ORDERS, Order, OrderSet, Orders};
use super::regions::{Cells, Regions};
use crate::base::bits::members;
use crate::games::fifteen::board::{GAP, Size};

/// Where the tiles of a pattern are, and how many moves they are from home.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    covered: Cells,
    order: Order,
    pub(super) distance: u32,
}

pub(super) struct Pattern {
    regions: Arc<Regions>,
    orders: Orders,
    goal: usize,
    /// For each region, the orders whose distance has its twos bit set.
    twos: Vec<OrderSet>,
}

impl Pattern {
    /// The table for the tiles that belong in `homes`, given the regions of so many tiles.
    pub(super) fn new(size: Size, homes: Cells, regions: Arc<Regions>) -> Self {
        let goal = regions.index(homes, size.home(GAP));
        let orders = Orders::new(homes.count_ones() as usize);
        let mut pattern = Self { regions, orders, goal, twos: Vec::new() };
        pattern.twos = pattern.search_from_goal(size);
        pattern
    }

    /// Finds the distance by walking home, always downhill.
    pub(super) fn placement(
        &self,
        size: Size,
        covered: Cells,
        order: Order,
        gap: usize,
    ) -> Placement {
        let mut region = self.regions.index(covered, gap);
        let is_odd = is_odd(size, covered) != is_odd(size, self.regions.all[self.goal].covered);
        let modulo_4 = 2 * u32::from(self.twos[region].contains(order)) + u32::from(is_odd);
        // Any start that is right modulo 4 will do, if it leaves room to count down.
        let start = 1000 + modulo_4;
        let mut at = Placement { covered, order, distance: start };
        while (region, at.order) != (self.goal, 0) {
            let moves = self.regions.moves(self.regions.all[region]);
            (at, region) = moves
                .map(|(from, to)| (self.moved(at, from, to), from))
                .find(|(next, _)| next.distance < at.distance)
                .map(|(next, gap)| (next, self.regions.index(next.covered, gap)))
                .expect("a solvable board has a way home");
        }
        Placement { covered, order, distance: start - at.distance }
    }

    /// The placement after the tile in one cell has moved to another.
    #[inline(always)]
    pub(super) fn moved(&self, before: Placement, from: usize, to: usize) -> Placement {
        let covered = before.covered ^ (1 << from) ^ (1 << to);
        let after = self.orders.after(Jump::new(before.covered, from, to));
        let order = after[usize::from(before.order)];
        let has_twos = self.twos[self.regions.index(covered, from)].contains(order);
        let farther = before.distance + 1;
        let is_nearer = has_twos != (farther & 2 != 0);
        Placement { covered, order, distance: farther - 2 * u32::from(is_nearer) }
    }

    fn search_from_goal(&self, size: Size) -> Vec<OrderSet> {
        let all = &self.regions.all;
        // Until a position is seen, its mark says that it has been reached. Then it is its twos bit.
        let [mut marks, mut seen] = [(); 2].map(|()| vec![OrderSet::EMPTY; all.len()]);
        marks[self.goal].insert(0);
        // Moves lead from even regions to odd ones and back, so `marks` can hold the positions
        // at this distance beside those found for the next.
        let goal_is_odd = is_odd(size, all[self.goal].covered);
        let (even, odd): (Vec<_>, Vec<_>) =
            (0..all.len()).partition(|&index| is_odd(size, all[index].covered) == goal_is_odd);
        let mut buffer = [0; MAX_ORDERS];
        for (distance, indices) in [even, odd].iter().cycle().enumerate() {
            let mut is_growing = false;
            for &index in indices {
                let fresh = marks[index].without(&seen[index]);
                let orders = fresh.list(&mut buffer);
                if orders.is_empty() {
                    continue;
                }
                is_growing = true;
                seen[index].add(&fresh);
                if distance & 2 == 0 {
                    marks[index] = marks[index].without(&fresh);
                }
                let covered = all[index].covered;
                for (from, to) in self.regions.moves(all[index]) {
                    let target = self.regions.index(covered ^ (1 << from) ^ (1 << to), from);
                    let reached = match Jump::new(covered, from, to) {
                        jump if jump.keeps_order() => fresh,
                        jump => OrderSet::mapped(orders, self.orders.after(jump)),
                    };
                    marks[target].add(&reached.without(&seen[target]));
                }
            }
            if !is_growing {
                break;
            }
        }
        marks
    }
}

/// Whether an odd number of the cells are black on a chessboard. Every move changes that.
fn is_odd(size: Size, cells: Cells) -> bool {
    members(cells).map(|cell| size.distance(0, cell)).sum::<usize>() % 2 == 1
}
