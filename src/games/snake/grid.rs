//! The board's cells and edges, an array with a value for each cell, and a flood fill of the board.

use std::fmt;
use std::ops::{Index, IndexMut, Range};

use serde::{Serialize, Serializer};

use crate::engine::input::Direction;

/// The most cells along a side of any board or level.
pub(super) const MAX_SIDE: usize = 128;

/// A square of the board, by its column and row from the top left.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    x: u8,
    y: u8,
}

impl Cell {
    pub(super) const fn new(x: i32, y: i32) -> Self {
        Self { x: x as u8, y: y as u8 }
    }

    pub(super) const fn x(self) -> i32 {
        self.x as i32
    }

    pub(super) const fn y(self) -> i32 {
        self.y as i32
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

/// Whether the board's edges stop a snake, or lead round to the opposite side.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Edges {
    Walls,
    Wrap,
}

/// A board's size in cells, and the kind of its edges.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) edges: Edges,
}

impl Bounds {
    /// The number of cells on the board.
    pub(super) const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Every cell of the board, row by row.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        cells(0..self.width, 0..self.height)
    }

    /// The cell one step from `cell`, or `None` if the board's wall is in the way.
    pub(super) fn neighbour(self, cell: Cell, way: Direction) -> Option<Cell> {
        let (dx, dy) = way.step();
        let (x, y) = (cell.x() + dx, cell.y() + dy);
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            return Some(Cell::new(x, y));
        }
        match self.edges {
            Edges::Walls => None,
            Edges::Wrap => Some(self.wrapping_neighbour(cell, way)),
        }
    }

    /// The cell one step from `cell`, wrapping round even where the board has walls.
    pub(super) fn wrapping_neighbour(self, cell: Cell, way: Direction) -> Cell {
        let (dx, dy) = way.step();
        Cell::new((cell.x() + dx).rem_euclid(self.width), (cell.y() + dy).rem_euclid(self.height))
    }

    /// The fewest steps between two cells of an empty board.
    pub(super) fn distance(self, a: Cell, b: Cell) -> i32 {
        let along = |gap: i32, side: i32| match self.edges {
            Edges::Walls => gap.abs(),
            Edges::Wrap => gap.abs().min(side - gap.abs()),
        };
        along(a.x() - b.x(), self.width) + along(a.y() - b.y(), self.height)
    }

    pub(super) fn block(self, cell: Cell) -> Block {
        let span = |at: i32, side: i32| {
            let start = (at / 2).min(side / 2 - 1) * 2;
            let end = if side - start == 3 { side } else { start + 2 };
            start..end
        };
        Block { columns: span(cell.x(), self.width), rows: span(cell.y(), self.height) }
    }
}

/// A square of 2×2 cells that starts at even coordinates. Along an odd side of the board, the last
/// blocks are 3 cells long.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Block {
    pub(super) columns: Range<i32>,
    pub(super) rows: Range<i32>,
}

impl Block {
    /// The block's top left cell.
    pub(super) fn corner(&self) -> Cell {
        Cell::new(self.columns.start, self.rows.start)
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        cells(self.columns, self.rows)
    }
}

fn cells(columns: Range<i32>, rows: Range<i32>) -> impl Iterator<Item = Cell> + Clone {
    rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
}

/// An array with one value for each cell of a board, indexed by [`Cell`].
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Grid<T> {
    width: usize,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub(super) fn new(bounds: Bounds, value: T) -> Self {
        Self { width: bounds.width as usize, values: vec![value; bounds.area()] }
    }

    pub(super) fn fill(&mut self, value: T) {
        self.values.fill(value);
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.y as usize * self.width + cell.x as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.y as usize * self.width + cell.x as usize]
    }
}

/// A board as a search sees it: which cells are one step from which.
pub(super) trait Graph {
    /// The cells that are one step from `cell`. A step whose destination is random is left out.
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell>;
}

impl Graph for Bounds {
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way| self.neighbour(cell, way))
    }
}

/// How a [`Flood`] reached a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Visit {
    /// The number of steps to the cell. The cells that the search starts from count as 1.
    pub(super) steps: u16,
    /// The search's starting cells from which a shortest path leads to this cell: bit `n` stands
    /// for the one at index `n`. Only the first eight have a bit.
    pub(super) sources: u8,
}

/// A breadth-first flood fill, on a board whose cells may open as the snakes move on.
///
/// Each search starts from `sources`, the cells that a first step leads to. It enters another cell
/// only if `is_open(cell, step)` says that the step with that number may end there.
pub(super) struct Flood {
    visits: Grid<Option<Visit>>,
    /// The cells reached so far, nearest first.
    queue: Vec<Cell>,
}

impl Flood {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { visits: Grid::new(bounds, None), queue: Vec::new() }
    }

    /// Visits every cell that can be reached. [`Self::visit`] then tells how.
    pub(super) fn fill(
        &mut self,
        graph: &impl Graph,
        sources: &[Cell],
        is_open: impl Fn(Cell, u16) -> bool,
    ) {
        self.count(graph, sources, usize::MAX, is_open);
    }

    /// Counts the cells that can be reached, the sources included, and stops at `limit`.
    pub(super) fn count(
        &mut self,
        graph: &impl Graph,
        sources: &[Cell],
        limit: usize,
        is_open: impl Fn(Cell, u16) -> bool,
    ) -> usize {
        for cell in self.queue.drain(..) {
            self.visits[cell] = None;
        }
        for (index, &cell) in sources.iter().enumerate() {
            let bit = if index < 8 { 1 << index } else { 0 };
            self.reach(cell, Visit { steps: 1, sources: bit });
        }
        let mut expanded = 0;
        while expanded < self.queue.len() && self.queue.len() < limit {
            let cell = self.queue[expanded];
            expanded += 1;
            let mut onward = self.visits[cell].expect("a cell in the queue has been visited");
            onward.steps += 1;
            for next in graph.neighbours(cell) {
                if is_open(next, onward.steps) {
                    self.reach(next, onward);
                }
            }
        }
        self.queue.len().min(limit)
    }

    /// How the last search reached `cell`, or `None` if it did not.
    pub(super) fn visit(&self, cell: Cell) -> Option<Visit> {
        self.visits[cell]
    }

    /// The steps in which the last search reached `cell`, or `None` if it did not.
    pub(super) fn steps_to(&self, cell: Cell) -> Option<u16> {
        self.visit(cell).map(|visit| visit.steps)
    }

    #[inline(always)]
    fn reach(&mut self, cell: Cell, visit: Visit) {
        match &mut self.visits[cell] {
            Some(known) if known.steps == visit.steps => known.sources |= visit.sources,
            Some(_) => {}
            None => {
                self.visits[cell] = Some(visit);
                self.queue.push(cell);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Bounds = Bounds { width: 5, height: 3, edges: Edges::Walls };

    #[test]
    fn a_flood_tells_the_steps_to_a_cell_and_which_sources_are_nearest() {
        let mut flood = Flood::new(BOUNDS);
        flood.fill(&BOUNDS, &[Cell::new(0, 0), Cell::new(4, 0)], |_, _| true);
        assert_eq!(flood.visit(Cell::new(1, 1)), Some(Visit { steps: 3, sources: 0b01 }));
        assert_eq!(flood.visit(Cell::new(2, 2)), Some(Visit { steps: 5, sources: 0b11 }));
    }

    #[test]
    fn a_flood_passes_a_barrier_only_where_it_arrives_after_the_barrier_has_opened() {
        let mut flood = Flood::new(BOUNDS);
        let start = [Cell::new(0, 0)];
        let barrier_until = |opening| move |cell: Cell, step| cell.x() != 2 || step >= opening;
        assert_eq!(flood.count(&BOUNDS, &start, 99, barrier_until(6)), 6);
        assert_eq!(flood.count(&BOUNDS, &start, 99, barrier_until(5)), 15);
        assert_eq!(flood.count(&BOUNDS, &start, 4, barrier_until(5)), 4);

        for (opening, steps) in [(5, Some(8)), (6, None)] {
            flood.fill(&BOUNDS, &start, barrier_until(opening));
            assert_eq!(flood.steps_to(Cell::new(3, 0)), steps);
        }
    }
}
