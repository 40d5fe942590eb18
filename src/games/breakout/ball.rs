//! A ball, and its exact sweep through the grid. It collides as the square around it.

use super::field::{CELL_SIZE, Cell, End, Vector, X, Y, lane, lane_start, lanes, px};
use crate::games::breakout::levels::COLUMNS;

pub(super) const RADIUS: i32 = px(8);
/// Angles count in tenths of a degree.
pub(super) const DEGREE: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ball {
    pub(super) center: Vector,
    /// Its angle from the vertical; positive is to the right.
    pub(super) tilt: i32,
    pub(super) is_rising: bool,
    /// Whether it sits on the paddle, where its tilt decides its place.
    pub(super) is_held: bool,
    /// Ticks since it last met the paddle or did lasting damage.
    pub(super) idle: u32,
    /// That of the paddle which it last left.
    pub(super) owner: End,
}

/// Where a field is closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Walls {
    SidesAndTop,
    Sides,
}

/// The column or row that a ball is about to enter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Boundary {
    pub(super) axis: usize,
    lane: i32,
    /// The ball's centre on the other axis.
    across: i32,
}

impl Boundary {
    pub(super) fn is_wall(self, walls: Walls) -> bool {
        match self.axis {
            X => !(0..COLUMNS as i32).contains(&self.lane),
            _ => self.lane < 0 && walls == Walls::SidesAndTop,
        }
    }

    /// Its cells within `half` of the ball's centre.
    pub(super) fn cells(self, half: i32) -> impl Iterator<Item = Cell> {
        lanes(1 - self.axis, self.across, half).filter_map(move |other| {
            Cell::at(if self.axis == X { [self.lane, other] } else { [other, self.lane] })
        })
    }
}

impl Ball {
    pub(super) fn rising(center: Vector, tilt: i32) -> Self {
        Self { center, tilt, is_rising: true, is_held: false, idle: 0, owner: End::Bottom }
    }

    /// How it would fly if `end` were the bottom, and the reverse.
    pub(super) fn mirrored(self, end: End) -> Self {
        Self {
            center: end.mirror(self.center),
            is_rising: self.is_rising != (end == End::Top),
            ..self
        }
    }

    /// The end that it flies towards.
    pub(super) fn bound_for(&self) -> End {
        if self.is_rising { End::Top } else { End::Bottom }
    }

    /// How far `distance` along its heading takes it on each axis.
    pub(super) fn travel(&self, distance: i32) -> Vector {
        let (along, down) = (self.tilt.abs(), if self.is_rising { -1 } else { 1 });
        [self.tilt.signum() * sine(along, distance), down * sine(90 * DEGREE - along, distance)]
    }

    /// Flies up to `distance`, asking at every line of the grid whether it `stops` there. If so,
    /// it is left touching that line, which is returned.
    pub(super) fn sweep(
        &mut self,
        distance: i32,
        mut stops: impl FnMut(&Self, Boundary) -> bool,
    ) -> Option<Boundary> {
        let travel = self.travel(distance);
        let (sign, mut left) = (travel.map(i32::signum), travel.map(|part| i64::from(part.abs())));
        loop {
            let ahead = [X, Y].map(|axis| self.ahead(axis, sign[axis]));
            let gap = ahead.map(|(_, gap)| i64::from(gap));
            let axis = match [X, Y].map(|axis| left[axis] > gap[axis]) {
                [false, false] => {
                    self.shift(sign, left);
                    return None;
                }
                [true, true] if gap[X] * left[Y] <= gap[Y] * left[X] => X,
                [true, false] => X,
                [_, true] => Y,
            };
            let step = left.map(|part| part * gap[axis] / left[axis]);
            self.shift(sign, step);
            let front = Boundary { axis, lane: ahead[axis].0, across: self.center[1 - axis] };
            if stops(self, front) {
                return Some(front);
            }
            self.center[axis] += sign[axis];
            left = [left[X] - step[X], left[Y] - step[Y]];
            left[axis] -= 1;
        }
    }

    /// Mirrors its motion along one axis.
    pub(super) fn turn(&mut self, axis: usize) {
        if axis == X {
            self.tilt = -self.tilt;
        } else {
            self.is_rising = !self.is_rising;
        }
    }

    pub(super) fn overlaps(&self, cell: Cell) -> bool {
        let center = cell.center();
        (0..2).all(|axis| (self.center[axis] - center[axis]).abs() < RADIUS + CELL_SIZE[axis] / 2)
    }

    /// The next lane in the direction of `sign`, and the gap before it.
    fn ahead(&self, axis: usize, sign: i32) -> (i32, i32) {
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
        self.center = [X, Y].map(|axis| self.center[axis] + sign[axis] * by[axis] as i32);
    }
}

/// `length` × sin(`angle`), by Bhaskara's formula, which is off by less than 0.002.
fn sine(angle: i32, length: i32) -> i32 {
    const HALF_TURN: i64 = 180 * DEGREE as i64;
    let product = i64::from(angle) * (HALF_TURN - i64::from(angle));
    (i64::from(length) * 16 * product / (5 * HALF_TURN * HALF_TURN - 4 * product)) as i32
}
