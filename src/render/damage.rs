//! Finds what changed since the last frame, by a hash of the shapes over each cell of a grid.

use std::ops::Range;

use crate::raster::PixelRect;

/// The grid has about this many cells along its longer side, so that it costs the same at any size.
const CELLS_ACROSS: u32 = 60;
const SMALLEST_CELL: u32 = 32;
/// Past this many areas, going through the scene for each costs more than it saves.
const MOST_AREAS: usize = 40;

#[derive(Default)]
pub(super) struct Damage {
    size: (u32, u32),
    /// The side of a cell in pixels.
    side: u32,
    columns: usize,
    cells: Vec<u64>,
    previous: Vec<u64>,
    areas: Vec<PixelRect>,
}

impl Damage {
    /// Starts a frame. At a new size, all of it is damaged.
    pub(super) fn begin(&mut self, width: u32, height: u32) {
        std::mem::swap(&mut self.cells, &mut self.previous);
        if self.size != (width, height) {
            self.size = (width, height);
            self.previous.clear();
        }
        self.side = (width.max(height) / CELLS_ACROSS).max(SMALLEST_CELL);
        self.columns = width.div_ceil(self.side) as usize;
        self.cells.clear();
        self.cells.resize(self.columns * height.div_ceil(self.side) as usize, 0);
    }

    /// Notes a shape. Its bounds are not empty, and lie within the frame.
    pub(super) fn add(&mut self, bounds: PixelRect, hash: u64) {
        let cells = |start: i32, length: u32| {
            (start as u32 / self.side) as usize
                ..(start as u32 + length).div_ceil(self.side) as usize
        };
        let (rows, columns) = (cells(bounds.y, bounds.height), cells(bounds.x, bounds.width));
        for row in rows {
            for cell in &mut self.cells[row * self.columns..][columns.clone()] {
                // The rotation makes the order of shapes count.
                *cell = cell.rotate_left(7).wrapping_add(hash);
            }
        }
    }

    /// Areas that do not overlap, and that cover every changed cell.
    pub(super) fn areas(&mut self) -> &[PixelRect] {
        for widest_gap in [0, 4, self.columns] {
            self.gather(widest_gap);
            if self.areas.len() <= MOST_AREAS {
                break;
            }
        }
        &self.areas
    }

    /// Joins the changed cells of each row into runs, across gaps of up to `widest_gap` cells.
    fn gather(&mut self, widest_gap: usize) {
        let Self { side, columns, cells, previous, areas, .. } = self;
        areas.clear();
        for (row, cells) in cells.chunks((*columns).max(1)).enumerate() {
            let is_changed =
                |&column: &usize| previous.get(row * *columns + column) != Some(&cells[column]);
            let mut changed = (0..cells.len()).filter(is_changed).peekable();
            while let Some(start) = changed.next() {
                let mut end = start + 1;
                while let Some(next) = changed.next_if(|&next| next <= end + widest_gap) {
                    end = next + 1;
                }
                add_run(areas, row, start..end, *side);
            }
        }
    }
}

/// Adds a run of cells, to the area just above it if that has the same columns.
fn add_run(areas: &mut Vec<PixelRect>, row: usize, run: Range<usize>, side: u32) {
    let [x, y, width] = [run.start, row, run.len()].map(|cells| cells as u32 * side);
    let is_above = |area: &&mut PixelRect| {
        (area.x as u32, area.width, area.y as u32 + area.height) == (x, width, y)
    };
    match areas.iter_mut().find(is_above) {
        Some(area) => area.height += side,
        None => areas.push(PixelRect::new(x as i32, y as i32, width, side)),
    }
}
