//! The snake's segments, and the turns that wait to be taken.

use std::collections::VecDeque;

use super::grid::{Cell, Table};
use crate::engine::input::Direction;

const MOST_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Segment {
    pub(super) cell: Cell,
    /// The way that the head was going when it came into this cell.
    pub(super) heading: Direction,
}

#[derive(Clone)]
pub(super) struct Body {
    /// Head first, and never empty.
    segments: VecDeque<Segment>,
    /// How many segments lie on each cell.
    layers: Table<u32>,
    /// What the tail left on the last step, unless the snake grew.
    vacated: Option<Segment>,
    turns: VecDeque<Direction>,
}

impl Body {
    /// A snake that heads right, on these cells from head to tail.
    pub(super) fn new(cells: impl IntoIterator<Item = Cell>, room: usize) -> Self {
        let (mut segments, mut layers) = (VecDeque::with_capacity(room + 1), Table::default());
        for cell in cells {
            segments.push_back(Segment { cell, heading: Direction::Right });
            layers[cell] += 1;
        }
        Self { segments, layers, vacated: None, turns: VecDeque::with_capacity(MOST_TURNS) }
    }

    pub(super) fn segments(&self) -> &VecDeque<Segment> {
        &self.segments
    }

    /// Head first.
    pub(super) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.segments.iter().map(|segment| segment.cell)
    }

    pub(super) fn length(&self) -> usize {
        self.segments.len()
    }

    pub(super) fn head(&self) -> Segment {
        self.segments[0]
    }

    pub(super) fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    pub(super) fn covers(&self, cell: Cell) -> bool {
        self.layers[cell] > 0
    }

    /// Whether `cell` is still covered once the tail has moved on.
    pub(super) fn blocks(&self, cell: Cell) -> bool {
        self.layers[cell] > u32::from(self.cells().next_back() == Some(cell))
    }

    /// Queues a turn, unless it repeats or reverses the one before it, or the queue is full.
    pub(super) fn steer(&mut self, way: Direction) {
        let last = self.final_course();
        if way != last && way != last.opposite() && self.turns.len() < MOST_TURNS {
            self.turns.push_back(way);
        }
    }

    /// The way that it goes once it has made every turn in the queue.
    pub(super) fn final_course(&self) -> Direction {
        self.turns.back().copied().unwrap_or(self.head().heading)
    }

    pub(super) fn next_turn(&self) -> Option<Direction> {
        self.turns.front().copied()
    }

    /// The way that the next step will go.
    pub(super) fn course(&self) -> Direction {
        self.next_turn().unwrap_or(self.head().heading)
    }

    /// Takes the next step, which leads to `cell`.
    pub(super) fn advance(&mut self, cell: Cell, grows: bool) {
        self.segments.push_front(Segment { cell, heading: self.course() });
        self.layers[cell] += 1;
        self.turns.pop_front();
        self.vacated = None;
        self.shorten(usize::from(!grows));
    }

    /// Takes `count` segments off the tail.
    pub(super) fn shorten(&mut self, count: usize) {
        for segment in self.segments.drain(self.segments.len() - count..).rev() {
            self.layers[segment.cell] -= 1;
            self.vacated = Some(segment);
        }
    }
}
