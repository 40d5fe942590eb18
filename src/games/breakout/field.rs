//! The geometry of the field: its dimensions, its two ends, its grid of cells, and the movement of
//! a ball from one grid line to the next. Lengths are in 256ths of a pixel.

use std::ops::RangeInclusive;

use super::levels::{CELLS, COLUMNS, ROWS};

/// Converts the game's own pixels to the unit of the rules, which is a 256th of a pixel.
pub(super) const fn px(pixels: i32) -> i32 {
    pixels * 256
}

/// A position or a size as `[x, y]`, in 256ths of a pixel, with y growing downwards. `X` and `Y`
/// are its indices.
pub(super) type Vector = [i32; 2];
pub(super) const X: usize = 0;
pub(super) const Y: usize = 1;

pub(super) const CELL_SIZE: Vector = [px(50), px(26)];
pub(super) const LEFT: i32 = px(16);
pub(super) const TOP: i32 = px(16);
pub(super) const RIGHT: i32 = LEFT + COLUMNS as i32 * CELL_SIZE[X];
pub(super) const BOTTOM: i32 = px(704);
/// The x halfway between the side walls, in 256ths of a pixel.
pub(super) const MIDDLE: i32 = (LEFT + RIGHT) / 2;

/// The y of the bottom paddle's top face, in 256ths of a pixel. The face lies on a line of the
/// bricks' grid, since `Ball::sweep` looks for collisions only at those.
pub(super) const PADDLE_TOP: i32 = TOP + 25 * CELL_SIZE[Y];
pub(super) const PADDLE_HEIGHT: i32 = px(16);
/// The y of the bottom paddle's underside, in 256ths of a pixel. The barrier with which the Floor
/// bonus saves balls lies there too.
pub(super) const FLOOR: i32 = PADDLE_TOP + PADDLE_HEIGHT;

/// The y of the line across the middle of the bricks' grid, in 256ths of a pixel. A duel's top end
/// is the mirror image of its bottom end in this line.
pub(super) const HALFWAY: i32 = TOP + ROWS as i32 / 2 * CELL_SIZE[Y];

/// A ball's radius, in 256ths of a pixel. A ball collides as the square around it.
pub(super) const RADIUS: i32 = px(8);
/// One degree in the unit of angles, which is a tenth of a degree.
pub(super) const DEGREE: i32 = 10;

/// The end of the field that a paddle defends. Constants such as [`PADDLE_TOP`] describe the bottom
/// end, and [`End::mirror`] converts a position between the bottom and the top.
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

    /// The sign of the change in y on a move towards this end: 1 for the bottom, -1 for the top.
    pub(super) const fn sign(self) -> i32 {
        match self {
            Self::Bottom => 1,
            Self::Top => -1,
        }
    }

    /// Flips a position about the field's halfway line if this end is the top, and leaves it as it
    /// is for the bottom. This lets code written for the bottom end serve both.
    pub(super) const fn mirror(self, [x, y]: Vector) -> Vector {
        [x, HALFWAY + self.sign() * (y - HALFWAY)]
    }
}

/// The index of the column (if `axis` is `X`) or row (if `Y`) in which a coordinate lies. The index
/// may be outside the bricks' grid.
fn lane(axis: usize, coordinate: i32) -> i32 {
    (coordinate - [LEFT, TOP][axis]).div_euclid(CELL_SIZE[axis])
}

/// The x of a column's left edge (if `axis` is `X`), or the y of a row's top edge (if `Y`).
fn lane_start(axis: usize, lane: i32) -> i32 {
    [LEFT, TOP][axis] + lane * CELL_SIZE[axis]
}

/// The columns (if `axis` is `X`) or rows (if `Y`) that a box covers. The box spans from
/// `center - half_side` up to, but not including, `center + half_side`.
fn lanes(axis: usize, center: i32, half_side: i32) -> RangeInclusive<i32> {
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

    /// The cell in this column and row, counted from 0, or `None` if that is outside the grid.
    pub(super) fn at([column, row]: [i32; 2]) -> Option<Self> {
        let is_inside = (0..COLUMNS as i32).contains(&column) && (0..ROWS as i32).contains(&row);
        is_inside.then(|| Self((row * COLUMNS as i32 + column) as u8))
    }

    /// The cell in which a point lies, or `None` if the point is outside the bricks' grid.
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

/// The sides on which a field is closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Walls {
    SidesAndTop,
    Sides,
}

/// A line of the bricks' grid that a ball's leading edge has reached, and the column or row that
/// lies beyond it. The grid's lines carry on over the whole field.
#[derive(Clone, Copy, Debug)]
pub(super) struct Boundary {
    /// The axis along which the ball crosses the line: [`X`] into a column, [`Y`] into a row.
    pub(super) axis: usize,
    /// The column or row that the ball is about to enter.
    lane: i32,
    /// Where the ball's centre is along the line: its y if `axis` is `X`, and its x otherwise.
    across: i32,
}

impl Boundary {
    /// Whether one of the field's walls is beyond this line.
    pub(super) fn is_wall(self, walls: Walls) -> bool {
        if self.axis == X {
            !(0..COLUMNS as i32).contains(&self.lane)
        } else {
            self.lane < 0 && walls == Walls::SidesAndTop
        }
    }

    /// The cells just beyond this line that a ball would touch if its radius were `reach`, in
    /// 256ths of a pixel.
    pub(super) fn cells(self, reach: i32) -> impl Iterator<Item = Cell> {
        lanes(1 - self.axis, self.across, reach).filter_map(move |other| {
            Cell::at(if self.axis == X { [self.lane, other] } else { [other, self.lane] })
        })
    }
}

/// A ball's position and heading. Its speed is kept by the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ball {
    pub(super) center: Vector,
    /// The angle of the ball's heading from the vertical, in tenths of a degree. A positive tilt is
    /// to the right.
    pub(super) tilt: i32,
    pub(super) is_rising: bool,
    /// Whether the ball sits on the paddle, waiting to be served.
    pub(super) is_held: bool,
    /// The ticks of flight since the ball last met a paddle, broke a brick, or dented one that does
    /// not heal.
    pub(super) idle: u32,
    /// The end whose paddle the ball last left.
    pub(super) owner: End,
}

impl Ball {
    /// A ball that flies up from the bottom paddle.
    pub(super) fn rising(center: Vector, tilt: i32) -> Self {
        Self { center, tilt, is_rising: true, is_held: false, idle: 0, owner: End::Bottom }
    }

    /// The ball as it would fly if `end` were the bottom. Mirroring again gives the ball back.
    pub(super) fn mirrored(self, end: End) -> Self {
        match end {
            End::Bottom => self,
            End::Top => {
                Self { center: end.mirror(self.center), is_rising: !self.is_rising, ..self }
            }
        }
    }

    /// The end of the field, top or bottom, that the ball flies towards.
    pub(super) fn bound_for(&self) -> End {
        if self.is_rising { End::Top } else { End::Bottom }
    }

    /// The change in x and y when the ball flies `distance` along its heading. All three are in
    /// 256ths of a pixel.
    pub(super) fn travel(&self, distance: i32) -> Vector {
        let angle = self.tilt.abs();
        let dx = self.tilt.signum() * sine(angle, distance);
        let dy = self.bound_for().sign() * sine(90 * DEGREE - angle, distance);
        [dx, dy]
    }

    /// Moves the ball along its heading by at most `distance`, in 256ths of a pixel, calling
    /// `stops` at each grid line that it reaches. Returns the first line for which `stops` is true,
    /// with the ball left touching it, or `None` if the ball went the whole way.
    pub(super) fn sweep(
        &mut self,
        distance: i32,
        mut stops: impl FnMut(&Self, Boundary) -> bool,
    ) -> Option<Boundary> {
        let travel = self.travel(distance);
        let sign = travel.map(i32::signum);
        let mut remaining = travel.map(|part| i64::from(part.abs()));
        loop {
            let (column, gap_x) = self.next_lane(X, sign[X]);
            let (row, gap_y) = self.next_lane(Y, sign[Y]);
            let gap = [gap_x, gap_y].map(i64::from);
            let reaches_column = remaining[X] > gap[X];
            let reaches_row = remaining[Y] > gap[Y];
            if !reaches_column && !reaches_row {
                self.shift(sign, remaining);
                return None;
            }
            let is_column_sooner = gap[X] * remaining[Y] <= gap[Y] * remaining[X];
            let axis = if reaches_column && (!reaches_row || is_column_sooner) { X } else { Y };

            let step = remaining.map(|part| part * gap[axis] / remaining[axis]);
            self.shift(sign, step);
            let lane = [column, row][axis];
            let boundary = Boundary { axis, lane, across: self.center[1 - axis] };
            if stops(self, boundary) {
                return Some(boundary);
            }
            // One unit more takes the ball over the line.
            self.center[axis] += sign[axis];
            remaining[axis] -= 1;
            remaining[X] -= step[X];
            remaining[Y] -= step[Y];
        }
    }

    /// Reverses the ball's motion along one axis.
    pub(super) fn turn(&mut self, axis: usize) {
        if axis == X {
            self.tilt = -self.tilt;
        } else {
            self.is_rising = !self.is_rising;
        }
    }

    pub(super) fn overlaps(&self, cell: Cell) -> bool {
        let center = cell.center();
        let overlaps_along =
            |axis: usize| (self.center[axis] - center[axis]).abs() < RADIUS + CELL_SIZE[axis] / 2;
        overlaps_along(X) && overlaps_along(Y)
    }

    /// The index of the next column or row that the ball will enter along `axis`, and the gap to it
    /// from the ball's edge, in 256ths of a pixel. A negative `sign` means left or up.
    fn next_lane(&self, axis: usize, sign: i32) -> (i32, i32) {
        if sign < 0 {
            let edge = self.center[axis] - RADIUS;
            let own = lane(axis, edge);
            (own - 1, edge - lane_start(axis, own))
        } else {
            let edge = self.center[axis] + RADIUS;
            let next = lane(axis, edge - 1) + 1;
            (next, lane_start(axis, next) - edge)
        }
    }

    fn shift(&mut self, sign: Vector, by: [i64; 2]) {
        for axis in [X, Y] {
            self.center[axis] += sign[axis] * by[axis] as i32;
        }
    }
}

/// Computes `length` × sin(`angle`) in integers by Bhaskara's formula, whose sine is off by less
/// than 0.002. `angle` is in tenths of a degree, from 0° to 180°.
fn sine(angle: i32, length: i32) -> i32 {
    const HALF_TURN: i64 = 180 * DEGREE as i64;
    let product = i64::from(angle) * (HALF_TURN - i64::from(angle));
    (i64::from(length) * 16 * product / (5 * HALF_TURN * HALF_TURN - 4 * product)) as i32
}
