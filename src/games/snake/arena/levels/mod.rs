//! The arena's levels, their text in the format of GNOME Nibbles, and maps of where a step from
//! each cell leads.

mod format;
mod parse;
#[cfg(test)]
mod tests;

pub(super) use format::FORMAT;
pub(super) use parse::parse_strictly;
use parse::{AUTHOR_LABEL, TITLE_LABEL};

use crate::engine::input::Direction;
use crate::games::snake::body::Segment;
use crate::games::snake::grid::{Bounds, Cell, Graph, Grid};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tile {
    Empty,
    Wall,
    /// One of the four cells of a teleporter's entrance, with its index in `Level::warps`.
    Warp(u8),
}

/// The entrance of a warp (a teleporter), which covers 2×2 cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Warp {
    /// The entrance's bottom right cell.
    pub(super) corner: Cell,
    pub(super) letter: char,
    pub(super) exit: Exit,
}

/// Where a warp leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Exit {
    /// The other entrance of a two-way warp, given by its bottom right cell.
    Partner(Cell),
    At(Cell),
    Anywhere,
}

#[derive(Clone, Debug)]
pub(crate) struct Level {
    /// The level's title, which may be empty.
    pub(super) title: String,
    /// The level's author, which may be empty.
    pub(super) author: String,
    pub(super) bounds: Bounds,
    tiles: Grid<Tile>,
    /// The cells and headings with which snakes start, row by row from the top left.
    pub(super) starts: Vec<Segment>,
    pub(super) warps: Vec<Warp>,
    /// The level's rows as they were typed, with a `.` for each space.
    rows: String,
}

impl Level {
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    /// The cells that are walls, row by row.
    pub(super) fn walls(&self) -> impl Iterator<Item = Cell> {
        self.bounds.cells().filter(|&cell| self.tiles[cell] == Tile::Wall)
    }

    /// The level's width and height, and how many wall cells and spawn points it has.
    fn measures(&self) -> [usize; 4] {
        let walls = self.walls().count();
        [self.bounds.width as usize, self.bounds.height as usize, walls, self.starts.len()]
    }
}

/// The text of these levels, each as a `Level:` line, an `Author:` line if it has an author, and
/// its rows as they were typed, with a `.` for each space.
pub(super) fn to_text(levels: &[Level]) -> String {
    let mut text = String::new();
    for Level { title, author, rows, .. } in levels {
        text += format!("{TITLE_LABEL} {title}").trim_end();
        text.push('\n');
        if !author.is_empty() {
            text += &format!("{AUTHOR_LABEL} {author}\n");
        }
        text += rows;
    }
    text
}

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

    /// The cell that the step leads to, or `None` for a wall or a warp with a random exit.
    #[inline(always)]
    pub(super) fn cell(self) -> Option<Cell> {
        if let Self::To(cell) = self { Some(cell) } else { None }
    }
}

/// The part of a level that its snakes can reach, as a table of where each step leads, including
/// steps through warps.
pub(super) struct Map {
    /// Where a step in each direction leads, from each cell that a snake can reach.
    links: Grid<[Link; 4]>,
    /// The cells on which prizes may lie: those that a snake can reach and leave again or, if
    /// there are none, all that it can reach.
    pub(super) open_cells: Vec<Cell>,
}

impl Map {
    /// The map of the part of a level that can be reached from the spawn points `starts`.
    pub(super) fn new(level: &Level, starts: &[Segment]) -> Self {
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

    /// The cells that going straight on from `cell` leads through, without `cell` itself. They end
    /// at a wall or a warp with a random exit, and may never end, as the board's edges wrap round.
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
