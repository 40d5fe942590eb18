//! A ball, and its exact sweep through the grid. A ball collides as the square around it.

use super::field::{CELL_SIZE, Cell, End, Vector, X, Y, lane, lane_start, lanes, px};
use super::levels::COLUMNS;

pub(super) const RADIUS: i32 = px(8);
/// One degree in the unit of angles, which is a tenth of a degree.
pub(super) const DEGREE: i32 = 10;

/// The sides on which a field is closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Walls {
    SidesAndTop,
    Sides,
}

/// A line of the grid that a ball has reached, and the column or row that lies beyond it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Boundary {
    /// The axis along which the ball crosses the line: [`X`] into a column, [`Y`] into a row.
    pub(super) axis: usize,
    /// The column or row that the ball is about to enter.
    lane: i32,
    /// The coordinate of the ball's centre on the other axis.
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

    /// The cells just beyond this line that are within `reach` of the ball's centre, along the line.
    pub(super) fn cells(self, reach: i32) -> impl Iterator<Item = Cell> {
        lanes(1 - self.axis, self.across, reach).filter_map(move |other| {
            Cell::at(if self.axis == X { [self.lane, other] } else { [other, self.lane] })
        })
    }
}

/// A ball's place and heading. Its speed is kept by the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ball {
    pub(super) center: Vector,
    /// The angle of the ball's heading from the vertical. A positive tilt is to the right.
    pub(super) tilt: i32,
    pub(super) is_rising: bool,
    /// Whether the ball sits on the paddle, where its tilt decides its place.
    pub(super) is_held: bool,
    /// The ticks since the ball last met a paddle or did lasting damage.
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

    /// The end that the ball flies towards.
    pub(super) fn bound_for(&self) -> End {
        if self.is_rising { End::Top } else { End::Bottom }
    }

    /// The change in x and y when the ball flies `distance` along its heading.
    pub(super) fn travel(&self, distance: i32) -> Vector {
        let angle = self.tilt.abs();
        let dx = self.tilt.signum() * sine(angle, distance);
        let dy = self.bound_for().sign() * sine(90 * DEGREE - angle, distance);
        [dx, dy]
    }

    /// Flies the ball up to `distance`, and asks at every line of the grid whether it `stops`
    /// there. If it does, it is left touching that line, which is returned.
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

    /// The next column or row in the direction of `sign`, and the gap between the ball and it.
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
/// than 0.002.
fn sine(angle: i32, length: i32) -> i32 {
    const HALF_TURN: i64 = 180 * DEGREE as i64;
    let product = i64::from(angle) * (HALF_TURN - i64::from(angle));
    (i64::from(length) * 16 * product / (5 * HALF_TURN * HALF_TURN - 4 * product)) as i32
}
