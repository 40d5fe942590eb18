//! The field's measures. The rules count in 256ths of the game's own pixels.

use std::ops::RangeInclusive;

use crate::games::breakout::levels::{CELLS, COLUMNS, ROWS};

pub(super) const fn px(pixels: i32) -> i32 {
    pixels * 256
}

/// A pair of coordinates, indexed by [`X`] and [`Y`].
pub(super) type Vector = [i32; 2];
pub(super) const X: usize = 0;
pub(super) const Y: usize = 1;

pub(super) const CELL_SIZE: Vector = [px(50), px(26)];
pub(super) const LEFT: i32 = px(16);
pub(super) const TOP: i32 = px(16);
pub(super) const RIGHT: i32 = LEFT + COLUMNS as i32 * CELL_SIZE[X];
pub(super) const BOTTOM: i32 = px(704);
pub(super) const MIDDLE: i32 = (LEFT + RIGHT) / 2;

/// On a line of the grid, so that a ball's sweep halts exactly there.
pub(super) const PADDLE_TOP: i32 = TOP + 25 * CELL_SIZE[Y];
pub(super) const PADDLE_HEIGHT: i32 = px(16);
/// The paddle's underside, and the top of the bonus floor.
pub(super) const FLOOR: i32 = PADDLE_TOP + PADDLE_HEIGHT;

/// The line across the middle of the bricks. A duel's top half mirrors the bottom one in it.
pub(super) const HALFWAY: i32 = TOP + ROWS as i32 / 2 * CELL_SIZE[Y];

/// Where a paddle is. The measures above are those of the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum End {
    Bottom,
    Top,
}

impl End {
    pub(super) const BOTH: [Self; 2] = [Self::Bottom, Self::Top];

    pub(super) fn nearest(place: Vector) -> Self {
        if place[Y] < HALFWAY { Self::Top } else { Self::Bottom }
    }

    pub(super) fn other(self) -> Self {
        if self == Self::Top { Self::Bottom } else { Self::Top }
    }

    /// The sign of a move towards it.
    pub(super) const fn sign(self) -> i32 {
        1 - 2 * self as i32
    }

    /// Where a place would be if this end were the bottom, and the reverse.
    pub(super) const fn mirror(self, [x, y]: Vector) -> Vector {
        [x, HALFWAY + self.sign() * (y - HALFWAY)]
    }
}

/// The column or row in which a coordinate lies.
pub(super) fn lane(axis: usize, coordinate: i32) -> i32 {
    (coordinate - [LEFT, TOP][axis]).div_euclid(CELL_SIZE[axis])
}

/// The coordinate at which a column or row begins.
pub(super) fn lane_start(axis: usize, lane: i32) -> i32 {
    [LEFT, TOP][axis] + lane * CELL_SIZE[axis]
}

/// The columns or rows under a box, which holds its low edge and not its high one.
pub(super) fn lanes(axis: usize, center: i32, half: i32) -> RangeInclusive<i32> {
    lane(axis, center - half)..=lane(axis, center + half - 1)
}

/// A place for a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(u8);

impl Cell {
    pub(super) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..CELLS as u8).map(Self)
    }

    pub(super) fn at([column, row]: [i32; 2]) -> Option<Self> {
        let is_inside = (0..COLUMNS as i32).contains(&column) && (0..ROWS as i32).contains(&row);
        is_inside.then(|| Self((row * COLUMNS as i32 + column) as u8))
    }

    /// Its index in a [`Grid`](crate::games::breakout::levels::Grid).
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// Its column and row.
    pub(super) fn place(self) -> [i32; 2] {
        [self.index() % COLUMNS, self.index() / COLUMNS].map(|lane| lane as i32)
    }

    pub(super) fn center(self) -> Vector {
        [X, Y].map(|axis| lane_start(axis, self.place()[axis]) + CELL_SIZE[axis] / 2)
    }

    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        let [column, row] = self.place();
        let block = (-1..=1).flat_map(move |dy| (-1..=1).map(move |dx| [column + dx, row + dy]));
        block.filter_map(Self::at).filter(move |&cell| cell != self)
    }
}
