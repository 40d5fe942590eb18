//! The orders in which a few tiles can be met when a board is read row by row.

use super::regions::Cells;
use crate::base::bits::members;

/// The most tiles in a pattern, and the number of their orders.
pub(super) const MAX_TILES: usize = 6;
pub(super) const MAX_ORDERS: usize = 720;

/// An order, by its place among all orders in a dictionary. The sorted one is 0.
pub(super) type Order = u16;

pub(super) fn order_of(tiles: &[u8]) -> Order {
    tiles.iter().enumerate().fold(0, |order, (index, tile)| {
        let smaller_later = tiles[index..].iter().filter(|&later| later < tile).count();
        order * (tiles.len() - index) as Order + smaller_later as Order
    })
}

/// How a move changes the order: one tile is taken out of it, and put back elsewhere.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jump {
    from: u8,
    to: u8,
}

impl Jump {
    /// That of the tile which goes from one cell to another, among tiles in the set `cells`.
    pub(super) fn new(cells: Cells, from: usize, to: usize) -> Self {
        let others = cells & !(1 << from);
        let tiles_before = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as u8;
        Self { from: tiles_before(from), to: tiles_before(to) }
    }

    pub(super) fn keeps_order(self) -> bool {
        self.from == self.to
    }
}

/// What each jump makes of each order of so many tiles.
pub(super) struct Orders {
    after: Vec<[Order; MAX_ORDERS]>,
}

impl Orders {
    pub(super) fn new(tiles: usize) -> Self {
        let sequences = Vec::from_iter((0..(1..=tiles).product()).map(|it| sequence(it, tiles)));
        let (mut after, mut jumped) = (vec![[0; MAX_ORDERS]; MAX_TILES * MAX_TILES], Vec::new());
        for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
            for (result, sequence) in after[from * MAX_TILES + to].iter_mut().zip(&sequences) {
                jumped.clone_from(sequence);
                let tile = jumped.remove(from);
                jumped.insert(to, tile);
                *result = order_of(&jumped);
            }
        }
        Self { after }
    }

    pub(super) fn after(&self, jump: Jump) -> &[Order; MAX_ORDERS] {
        &self.after[usize::from(jump.from) * MAX_TILES + usize::from(jump.to)]
    }
}

/// The inverse of [`order_of`].
fn sequence(mut order: usize, tiles: usize) -> Vec<u8> {
    let mut unused = Vec::from_iter(0..tiles as u8);
    let next = |later: usize| {
        let orders_of_later: usize = (1..=later).product();
        let index = order / orders_of_later;
        order %= orders_of_later;
        unused.remove(index)
    };
    (0..tiles).rev().map(next).collect()
}

/// A set of orders, one bit each. In bytes, so that neighbouring inserts seldom wait on each other.
#[derive(Clone, Copy)]
pub(super) struct OrderSet([u8; MAX_ORDERS.next_multiple_of(64) / 8]);

impl OrderSet {
    pub(super) const EMPTY: Self = Self([0; _]);

    pub(super) fn contains(&self, order: Order) -> bool {
        self.0[usize::from(order / 8)] >> (order % 8) & 1 != 0
    }

    pub(super) fn insert(&mut self, order: Order) {
        self.0[usize::from(order / 8)] |= 1 << (order % 8);
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(byte, other)| *byte |= other);
    }

    pub(super) fn mapped(orders: &[Order], map: &[Order; MAX_ORDERS]) -> Self {
        let mut set = Self::EMPTY;
        orders.iter().for_each(|&order| set.insert(map[usize::from(order)]));
        set
    }

    pub(super) fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(byte, other)| *byte &= !other);
        self
    }

    pub(super) fn list<'a>(&self, buffer: &'a mut [Order; MAX_ORDERS]) -> &'a [Order] {
        let mut length = 0;
        for (index, &word) in self.0.as_chunks().0.iter().enumerate() {
            for bit in members(u64::from_le_bytes(word)) {
                buffer[length] = (64 * index + bit) as Order;
                length += 1;
            }
        }
        &buffer[..length]
    }
}
