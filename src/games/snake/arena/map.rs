//! Where each step on a level leads, and where food may lie.

use super::levels::{Exit, Level, Tile};
use crate::engine::input::Direction;
use crate::games::snake::body::Segment;
use crate::games::snake::grid::{Cell, Graph, Grid};

/// Where one step on a level leads, through any warp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Link {
    Wall,
    To(Cell),
    /// The step enters a warp that lets the snake out at a random place.
    Anywhere,
}

impl Link {
    fn new(level: &Level, cell: Cell, way: Direction) -> Self {
        let step = |cell| level.bounds.wrapping_neighbour(cell, way);
        let mut next = step(cell);
        if let Tile::Warp(index) = level.tile(next) {
            let warp = level.warps[usize::from(index)];
            let exit = match warp.exit {
                Exit::Anywhere => return Self::Anywhere,
                Exit::At(exit) => exit,
                // The snake keeps its lane: it leaves by the same quarter of the other entrance.
                Exit::Partner(other) => Cell::new(
                    other.x() + next.x() - warp.corner.x(),
                    other.y() + next.y() - warp.corner.y(),
                ),
            };
            next = step(step(exit));
        }
        if level.tile(next) == Tile::Empty { Self::To(next) } else { Self::Wall }
    }

    /// The cell that the step is sure to lead to, if there is one.
    #[inline(always)]
    pub(super) fn cell(self) -> Option<Cell> {
        if let Self::To(cell) = self { Some(cell) } else { None }
    }
}

/// The part of a level that its snakes can reach, with the warps worked out.
pub(super) struct Map {
    /// The link in each direction, from each cell that a snake can reach.
    links: Grid<[Link; 4]>,
    /// The cells on which prizes may lie: those that a snake can reach and leave again or, if
    /// there are none, all that it can reach.
    pub(super) open_cells: Vec<Cell>,
}

impl Map {
    /// The map of a level on which this number of seats play.
    pub(super) fn new(level: &Level, seats: usize) -> Self {
        Self::from_starts(level, &level.starts[..seats.min(level.starts.len())])
    }

    /// The map of the part of a level that can be reached from these starts.
    pub(super) fn from_starts(level: &Level, starts: &[Segment]) -> Self {
        let links = Grid::new(level.bounds, [Link::Wall; 4]);
        let mut map = Self { links, open_cells: Vec::new() };
        let mut is_open = Grid::new(level.bounds, false);

        // Prizes are placed by an index into `open_cells`, so replays rest on the order of this
        // depth-first walk.
        let mut reached = Vec::new();
        let mut pending: Vec<Cell> = starts.iter().map(|start| start.cell).collect();
        while let Some(cell) = pending.pop() {
            if !is_open[cell] {
                is_open[cell] = true;
                reached.push(cell);
                map.links[cell] = Direction::ALL.map(|way| Link::new(level, cell, way));
                pending.extend(map.neighbours(cell).filter(|&next| !is_open[next]));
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
        map.open_cells = reached;
        map
    }

    /// Where a step from `cell` in this direction leads.
    pub(super) fn link(&self, cell: Cell, way: Direction) -> Link {
        self.links[cell][way as usize]
    }

    /// The cells that going straight on from `cell` leads through, up to a wall.
    pub(super) fn ahead(&self, cell: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), move |&cell| self.link(cell, way).cell()).skip(1)
    }
}

impl Graph for Map {
    #[inline]
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.links[cell].into_iter().filter_map(Link::cell)
    }
}
