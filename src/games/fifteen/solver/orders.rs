//! The orders in which a few tiles can be met when a board is read row by row.

/// The most tiles in a pattern, and the number of their orders.
pub(super) const MOST_TILES: usize = 6;
pub(super) const MOST_ORDERS: usize = 720;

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
    pub(super) fn new(cells: u16, from: usize, to: usize) -> Self {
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
    count: usize,
    after: Vec<[Order; MOST_ORDERS]>,
}

impl Orders {
    pub(super) fn new(tiles: usize) -> Self {
        let count = (1..=tiles).product();
        let mut after = vec![[0; MOST_ORDERS]; MOST_TILES * MOST_TILES];
        for order in 0..count {
            let mut sequence = sequence(order, tiles);
            for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
                let mut jump = |from, to| {
                    let tile = sequence.remove(from);
                    sequence.insert(to, tile);
                    order_of(&sequence)
                };
                after[from * MOST_TILES + to][order] = jump(from, to);
                jump(to, from);
            }
        }
        Self { count, after }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn after(&self, jump: Jump) -> &[Order; MOST_ORDERS] {
        &self.after[usize::from(jump.from) * MOST_TILES + usize::from(jump.to)]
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
