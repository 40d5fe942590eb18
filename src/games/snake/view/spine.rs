//! The curve that the snake lies along: straight through some cells, a quarter circle in others.

use std::f32::consts::FRAC_PI_2;

use super::board::BoardLayout;
use super::vector;
use crate::engine::input::Direction;
use crate::games::snake::body::{Body, Segment};
use crate::raster::Point;

/// A point on the snake's centre line, and the direction in which the snake goes there.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub(super) position: Point,
    /// The unit vector along the spine, towards the head.
    pub(super) tangent: Point,
}

/// The part of the snake's centre line that lies in one cell: straight, or a quarter circle.
#[derive(Clone, Copy)]
pub(crate) struct CellCurve {
    pub(crate) center: Point,
    pub(crate) entry: Direction,
    pub(crate) exit: Direction,
    half_cell: f32,
}

impl CellCurve {
    /// Whether the snake goes straight through the cell, without turning.
    pub(crate) fn is_straight(&self) -> bool {
        self.entry == self.exit
    }

    /// The corner of the cell that a bend goes round.
    pub(crate) fn pivot(&self) -> Point {
        self.center + (vector(self.exit) - vector(self.entry)) * self.half_cell
    }

    /// The pose `along` the curve, from 0 at its entry to 1 at its exit.
    pub(super) fn at(&self, along: f32) -> Pose {
        let (entry, exit) = (vector(self.entry), vector(self.exit));
        if self.is_straight() {
            let position = self.center + entry * ((2.0 * along - 1.0) * self.half_cell);
            return Pose { position, tangent: entry };
        }
        let (sin, cos) = libm::sincosf(along * FRAC_PI_2);
        let position = self.pivot() + (entry * sin - exit * cos) * self.half_cell;
        Pose { position, tangent: entry * cos + exit * sin }
    }
}

/// The curve that a snake lies along in one frame.
///
/// A *place* on it is a distance back from the front, in cells: segment `n` spans `n` to `n + 1`.
pub(crate) struct Spine<'a> {
    pub(crate) board: &'a BoardLayout,
    pub(crate) body: &'a Body,
    /// The position of the head's centre, in cells back from the front of the first segment's cell.
    pub(crate) head: f32,
    /// The position of the tail's tip, in cells back from the front of the first segment's cell.
    pub(crate) tail: f32,
    /// Whether the head, on reaching an edge of the board, wraps round instead of crashing.
    pub(crate) can_cross_edge: bool,
}

impl<'a> Spine<'a> {
    /// The spine of a snake that has come `glide` of the way into its newest cell, from 0 to 1.
    ///
    /// The snake is drawn up to one step behind its position in the rules, so that its nose is
    /// always in the cell where the next turn will be taken.
    pub(crate) fn new(board: &'a BoardLayout, body: &'a Body, glide: f32) -> Self {
        let lag = 1.0 - glide;
        let tail_lag = if body.vacated().is_some() { lag } else { 0.0 };
        Self {
            board,
            body,
            head: 0.5 + lag,
            tail: body.length() as f32 - 0.25 + tail_lag,
            can_cross_edge: false,
        }
    }

    /// The curve through the cell of segment `index`. One index past the last segment gives the
    /// cell that the tail is leaving. The head's curve bends as soon as a turn is queued.
    pub(crate) fn curve(&self, index: usize) -> CellCurve {
        let segments = self.body.segments();
        let segment =
            self.segment(index).expect("the spine ends in the last segment or the vacated cell");
        let exit = if index == 0 { self.body.course() } else { segments[index - 1].heading };
        let center = self.board.center(segment.cell);
        CellCurve { center, entry: segment.heading, exit, half_cell: self.board.cell / 2.0 }
    }

    /// The segment with this index or, just past the last, the one that the tail is leaving.
    fn segment(&self, index: usize) -> Option<Segment> {
        if index == self.body.length() {
            self.body.vacated()
        } else {
            self.body.segments().get(index).copied()
        }
    }

    /// Whether segment `index` is one step on from the segment behind it, with no jump through a
    /// portal or a warp. It is false if there is no segment behind.
    fn has_crawled_into(&self, index: usize) -> bool {
        let (Some(front), Some(back)) = (self.segment(index), self.segment(index + 1)) else {
            return false;
        };
        self.board.bounds.wrapping_neighbour(back.cell, front.heading) == front.cell
    }

    /// The points at which to draw the part of the snake that is `place` cells from its front: its
    /// position and, while it wraps round an edge of the board, a copy at the opposite edge.
    pub(super) fn twins(&self, place: f32) -> impl Iterator<Item = Point> {
        let index = place.min(self.tail) as usize;
        let CellCurve { entry, exit, .. } = self.curve(index);
        let goes_on =
            if index == 0 { self.can_cross_edge } else { self.has_crawled_into(index - 1) };
        let ways = [(exit, goes_on), (entry.opposite(), self.has_crawled_into(index))];
        let point = self.at(place).position;
        let is_crossing =
            move |&(way, is_open): &(Direction, bool)| is_open && self.board.is_at_edge(point, way);
        let twins =
            ways.into_iter().filter(is_crossing).map(move |(way, _)| self.board.across(point, way));
        std::iter::once(point).chain(twins)
    }

    /// The point and direction of the spine at `place`, a distance in cells back from the front of
    /// the first segment's cell. Past the tail's tip, it gives those of the tip.
    pub(super) fn at(&self, place: f32) -> Pose {
        let place = place.min(self.tail);
        self.curve(place as usize).at(1.0 - place.fract())
    }
}
