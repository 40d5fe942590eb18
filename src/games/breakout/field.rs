//! The field's measures, its two ends and its cells. The rules count in 256ths of a pixel.

use std::ops::RangeInclusive;

use super::levels::{CELLS, COLUMNS, ROWS};

/// Converts the game's own pixels to the unit of the rules, which is a 256th of a pixel.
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
/// The x halfway between the side walls.
pub(super) const MIDDLE: i32 = (LEFT + RIGHT) / 2;

/// The y of the paddle's face. It is on a line of the grid, so that a ball's sweep halts there.
pub(super) const PADDLE_TOP: i32 = TOP + 25 * CELL_SIZE[Y];
pub(super) const PADDLE_HEIGHT: i32 = px(16);
/// The y of the paddle's underside, and of the floor that a bonus puts up.
pub(super) const FLOOR: i32 = PADDLE_TOP + PADDLE_HEIGHT;

/// The y of the line across the middle of the bricks, in which a duel's two halves are mirrored.
pub(super) const HALFWAY: i32 = TOP + ROWS as i32 / 2 * CELL_SIZE[Y];

/// The end of the field that a paddle defends. Measures such as [`PADDLE_TOP`] are those of the
/// bottom, and [`End::mirror`] makes them serve for the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum End {
    Bottom,
    Top,
}

impl End {
    pub(super) const BOTH: [Self; 2] = [Self::Bottom, Self::Top];

    /// The end in whose half of the field `place` lies.
    pub(super) fn nearest(place: Vector) -> Self {
        if place[Y] < HALFWAY { Self::Top } else { Self::Bottom }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Bottom => Self::Top,
            Self::Top => Self::Bottom,
        }
    }

    /// The sign of the change in y on a move towards this end.
    pub(super) const fn sign(self) -> i32 {
        match self {
            Self::Bottom => 1,
            Self::Top => -1,
        }
    }

    /// Where a place would be if this end were the bottom. Mirroring again gives the place back.
    pub(super) const fn mirror(self, [x, y]: Vector) -> Vector {
        [x, HALFWAY + self.sign() * (y - HALFWAY)]
    }
}

/// The lane in which a coordinate lies. A lane is a column on the x axis, and a row on the y axis.
pub(super) fn lane(axis: usize, coordinate: i32) -> i32 {
    (coordinate - [LEFT, TOP][axis]).div_euclid(CELL_SIZE[axis])
}

/// The coordinate at which a column or row begins.
pub(super) fn lane_start(axis: usize, lane: i32) -> i32 {
    [LEFT, TOP][axis] + lane * CELL_SIZE[axis]
}

/// The columns or rows under a box, which holds its low edge and not its high one.
pub(super) fn lanes(axis: usize, center: i32, half_side: i32) -> RangeInclusive<i32> {
    lane(axis, center - half_side)..=lane(axis, center + half_side - 1)
}

/// A place for a brick, numbered row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(u8);

impl Cell {
    /// Every cell, row by row from the top left.
    pub(super) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..CELLS as u8).map(Self)
    }

    /// The cell in this column and row, or `None` if no brick can stand there.
    pub(super) fn at([column, row]: [i32; 2]) -> Option<Self> {
        let is_inside = (0..COLUMNS as i32).contains(&column) && (0..ROWS as i32).contains(&row);
        is_inside.then(|| Self((row * COLUMNS as i32 + column) as u8))
    }

    /// The cell in which a point lies, or `None` if no brick can stand there.
    pub(super) fn containing([x, y]: Vector) -> Option<Self> {
        Self::at([lane(X, x), lane(Y, y)])
    }

    /// The cell's index in a level's bricks and bonuses.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The cell's column and row.
    pub(super) fn place(self) -> [i32; 2] {
        [(self.index() % COLUMNS) as i32, (self.index() / COLUMNS) as i32]
    }

    pub(super) fn center(self) -> Vector {
        [X, Y].map(|axis| lane_start(axis, self.place()[axis]) + CELL_SIZE[axis] / 2)
    }

    /// The up to eight cells that touch this one at a side or a corner, row by row.
    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        let [column, row] = self.place();
        let square = (-1..=1).flat_map(move |dy| (-1..=1).map(move |dx| [column + dx, row + dy]));
        square.filter_map(Self::at).filter(move |&cell| cell != self)
    }
}
