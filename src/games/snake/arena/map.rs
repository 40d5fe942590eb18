//! Where each step on a level leads, and where food may lie.

use std::ops::{Index, IndexMut};

use super::levels::{Exit, Level, Tile};
use crate::engine::input::Direction;
use crate::games::snake::chain::Segment;
use crate::games::snake::grid::{Bounds, Cell, STRIDE};

/// A value for each cell of one level.
#[derive(Clone, Default)]
pub(super) struct Layer<T>(Vec<T>);

impl<T: Clone> Layer<T> {
    pub(super) fn new(bounds: Bounds, value: T) -> Self {
        Self(vec![value; STRIDE * bounds.height as usize])
    }

    /// As [`Self::new`], in the memory that it has.
    pub(super) fn reset(&mut self, bounds: Bounds, value: T) {
        self.0.clear();
        self.0.resize(STRIDE * bounds.height as usize, value);
    }
}

impl<T> Index<Cell> for Layer<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index(STRIDE)]
    }
}

impl<T> IndexMut<Cell> for Layer<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index(STRIDE)]
    }
}

/// Where one step leads, through any warp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Link {
    Wall,
    To(Cell),
    Anywhere,
}

pub(super) struct Map {
    /// By direction, from each cell that a snake can reach.
    links: Layer<[Link; 4]>,
    /// The cells that a snake can reach and leave again, or else all that it can reach.
    pub(super) open_cells: Vec<Cell>,
}

fn link(level: &Level, cell: Cell, way: Direction) -> Link {
    let step = |cell| level.bounds.wrapping_neighbour(cell, way);
    let mut next = step(cell);
    if let Tile::Warp(index) = level.tile(next) {
        let warp = level.warps[usize::from(index)];
        next = step(step(match warp.exit {
            Exit::Anywhere => return Link::Anywhere,
            Exit::At(exit) => exit,
            // The snake keeps its lane.
            Exit::Partner(other) => Cell::new(
                other.x() + next.x() - warp.corner.x(),
                other.y() + next.y() - warp.corner.y(),
            ),
        }));
    }
    if level.tile(next) == Tile::Empty { Link::To(next) } else { Link::Wall }
}

impl Map {
    /// That of a level on which so many play.
    pub(super) fn new(level: &Level, seats: usize) -> Self {
        Self::from_starts(level, &level.starts[..seats.min(level.starts.len())])
    }

    pub(super) fn from_starts(level: &Level, starts: &[Segment]) -> Self {
        let mut map =
            Self { links: Layer::new(level.bounds, [Link::Wall; 4]), open_cells: Vec::new() };
        let (mut is_open, mut reached) =
            (Layer::new(level.bounds, false), Vec::with_capacity(level.bounds.area()));
        let mut found = Vec::from_iter(starts.iter().map(|start| start.cell));
        while let Some(cell) = found.pop() {
            if !std::mem::replace(&mut is_open[cell], true) {
                reached.push(cell);
                map.links[cell] = Direction::ALL.map(|way| link(level, cell, way));
                found.extend(map.neighbours(cell).filter(|&next| !is_open[next]));
            }
        }
        // A dead end is closed from its far end back.
        let mut doubtful = reached.clone();
        while let Some(cell) = doubtful.pop() {
            if is_open[cell] && map.neighbours(cell).filter(|&next| is_open[next]).count() < 2 {
                is_open[cell] = false;
                doubtful.extend(map.neighbours(cell));
            }
        }
        if reached.iter().any(|&cell| is_open[cell]) {
            reached.retain(|&cell| is_open[cell]);
        }
        Self { open_cells: reached, ..map }
    }

    pub(super) fn link(&self, cell: Cell, way: Direction) -> Link {
        self.links[cell][way as usize]
    }

    /// The cells that one step is sure to lead to.
    #[inline]
    pub(super) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.links[cell].into_iter().filter_map(Link::cell)
    }

    /// The cells that going straight on leads through, up to a wall.
    pub(super) fn ahead(&self, cell: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), move |&cell| self.link(cell, way).cell()).skip(1)
    }
}

impl Link {
    #[inline(always)]
    pub(super) fn cell(self) -> Option<Cell> {
        if let Self::To(cell) = self { Some(cell) } else { None }
    }
}
