//! A snake's segments, and the turns that wait to be taken.

use std::collections::VecDeque;

use super::grid::Cell;
use crate::engine::input::Direction;

const MAX_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub(super) cell: Cell,
    /// The way that the head was going when it came into this cell.
    pub(super) heading: Direction,
}

#[derive(Clone, Debug)]
pub(crate) struct Chain {
    /// Head first, and never empty.
    segments: VecDeque<Segment>,
    /// What the tail left on the last step, unless the snake grew.
    vacated: Option<Segment>,
    turns: VecDeque<Direction>,
}

impl Chain {
    /// These segments from head to tail, with memory for `room` of them.
    pub(super) fn new(from_head: impl IntoIterator<Item = Segment>, room: usize) -> Self {
        let mut segments = VecDeque::with_capacity(room + 1);
        segments.extend(from_head);
        Self { segments, vacated: None, turns: VecDeque::with_capacity(MAX_TURNS) }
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

    /// Queues a turn, unless it repeats or reverses the one before it, or the queue is full.
    pub(super) fn steer(&mut self, way: Direction) {
        let last = self.final_course();
        if way != last && way != last.opposite() && self.turns.len() < MAX_TURNS {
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

    /// Makes this the one turn in the queue, unless it leads backwards.
    pub(super) fn aim(&mut self, way: Direction) {
        if way != self.head().heading.opposite() {
            self.turns.clear();
            self.steer(way);
        }
    }

    /// Adds a head in `cell`, where the next step leads.
    pub(super) fn extend(&mut self, cell: Cell) {
        self.segments.push_front(Segment { cell, heading: self.course() });
        self.turns.pop_front();
        self.vacated = None;
    }

    /// Makes the tail the head.
    pub(super) fn reverse(&mut self) {
        let mut heading = self.head().heading;
        for segment in &mut self.segments {
            let own = std::mem::replace(&mut segment.heading, heading.opposite());
            heading = own;
        }
        self.segments.make_contiguous().reverse();
        self.turns.clear();
        self.vacated = None;
    }

    /// Takes `count` segments off the tail, and tells `leave` of their cells.
    pub(super) fn cut(&mut self, count: usize, mut leave: impl FnMut(Cell)) {
        for segment in self.segments.drain(self.segments.len() - count..).rev() {
            leave(segment.cell);
            self.vacated = Some(segment);
        }
    }
}
