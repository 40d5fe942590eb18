//! A snake's segments, the turns that it has yet to take, and the cells that it covers.

use std::collections::VecDeque;

use super::grid::{Bounds, Cell, Grid};
use crate::engine::input::Direction;

const MAX_QUEUED_TURNS: usize = 3;

/// One cell's length of a snake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub(super) cell: Cell,
    /// The way that the head was going when it came into this cell.
    pub(super) heading: Direction,
}

/// A snake's segments, with the queue of turns that its player has asked for.
#[derive(Clone, Debug)]
pub(crate) struct Body {
    /// The segments from head to tail. There is always at least one.
    segments: VecDeque<Segment>,
    /// How many segments lie on each cell: more than one where the snake overlaps itself, as it can
    /// with the Ghost power-up, which lets it pass through things.
    counts: Grid<u16>,
    vacated: Option<Segment>,
    turns: VecDeque<Direction>,
}

impl Body {
    /// A snake made of `segments`, which run from head to tail, on a board of size `bounds`.
    pub(super) fn new(segments: VecDeque<Segment>, bounds: Bounds) -> Self {
        let mut counts = Grid::new(bounds, 0);
        for segment in &segments {
            counts[segment.cell] += 1;
        }
        Self { segments, counts, vacated: None, turns: VecDeque::new() }
    }

    /// A snake that heads right, on these cells from head to tail.
    pub(super) fn heading_right(cells: impl Iterator<Item = Cell>, bounds: Bounds) -> Self {
        Self::new(cells.map(|cell| Segment { cell, heading: Direction::Right }).collect(), bounds)
    }

    /// The snake's segments, from head to tail.
    pub(super) fn segments(&self) -> &VecDeque<Segment> {
        &self.segments
    }

    /// The cells of the snake's segments, from head to tail.
    pub(super) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.segments.iter().map(|segment| segment.cell)
    }

    pub(super) fn length(&self) -> usize {
        self.segments.len()
    }

    pub(super) fn head(&self) -> Segment {
        self.segments[0]
    }

    pub(super) fn tail(&self) -> Segment {
        self.segments[self.segments.len() - 1]
    }

    /// The segment that the tail left on the last step, or `None` if the snake grew.
    pub(super) fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    pub(super) fn covers(&self, cell: Cell) -> bool {
        self.counts[cell] > 0
    }

    /// Whether the snake will still cover `cell` once its tail has moved on by one step.
    pub(super) fn blocks(&self, cell: Cell) -> bool {
        let leaving = if self.tail().cell == cell { 1 } else { 0 };
        self.counts[cell] > leaving
    }

    /// Queues a turn, unless it repeats or reverses the one before it, or the queue is full.
    pub(super) fn steer(&mut self, way: Direction) {
        let last = self.final_course();
        if way != last && way != last.opposite() && self.turns.len() < MAX_QUEUED_TURNS {
            self.turns.push_back(way);
        }
    }

    /// Replaces the queued turns with this one, unless it leads backwards.
    pub(super) fn aim(&mut self, way: Direction) {
        if way != self.head().heading.opposite() {
            self.turns.clear();
            self.steer(way);
        }
    }

    /// The queued turn that the next step will take, if there is one.
    pub(super) fn next_turn(&self) -> Option<Direction> {
        self.turns.front().copied()
    }

    /// The way that the snake's next step will go.
    pub(super) fn course(&self) -> Direction {
        self.next_turn().unwrap_or(self.head().heading)
    }

    /// The way that the snake will go once it has taken every queued turn.
    pub(super) fn final_course(&self) -> Direction {
        self.turns.back().copied().unwrap_or(self.head().heading)
    }

    /// Moves the head into `cell`, and takes the first queued turn, if any, off the queue. The tail
    /// follows, unless the snake `grows`.
    pub(super) fn advance(&mut self, cell: Cell, grows: bool) {
        self.segments.push_front(Segment { cell, heading: self.course() });
        self.counts[cell] += 1;
        self.turns.pop_front();
        self.vacated = None;
        if !grows {
            self.shorten(1);
        }
    }

    /// Takes `count` segments off the tail.
    pub(super) fn shorten(&mut self, count: usize) {
        for _ in 0..count {
            let tail = self.tail();
            self.segments.pop_back();
            self.counts[tail.cell] -= 1;
            self.vacated = Some(tail);
        }
    }

    /// Turns the snake round, so that its tail becomes its head.
    pub(super) fn reverse(&mut self) {
        // Going back, each cell is entered against the way in which it was left.
        let mut way_out = self.head().heading;
        for segment in &mut self.segments {
            let way_in = segment.heading;
            segment.heading = way_out.opposite();
            way_out = way_in;
        }
        self.segments.make_contiguous().reverse();
        self.turns.clear();
        self.vacated = None;
    }
}
