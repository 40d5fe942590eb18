//! Finds what changed since the last frame, by a hash of the shapes over each cell of a grid.

use crate::raster::PixelRect;

const CELL: u32 = 32;
/// Past this many areas, going through the scene for each costs more than it saves.
const MOST_AREAS: usize = 24;

#[derive(Default)]
pub(super) struct Damage {
    size: (u32, u32),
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
        self.columns = width.div_ceil(CELL) as usize;
        self.cells.clear();
        self.cells.resize(self.columns * height.div_ceil(CELL) as usize, 0);
    }

    /// Notes a shape. Its bounds are not empty, and lie within the frame.
    pub(super) fn add(&mut self, bounds: PixelRect, hash: u64) {
        let cells = |start: i32, length: u32| {
            (start as u32 / CELL) as usize..(start as u32 + length).div_ceil(CELL) as usize
        };
        for row in cells(bounds.y, bounds.height) {
            for cell in &mut self.cells[row * self.columns..][cells(bounds.x, bounds.width)] {
                // The rotation makes the order of shapes count.
                *cell = cell.rotate_left(7).wrapping_add(hash);
            }
        }
    }

    /// Areas that do not overlap, and that cover every changed cell.
    pub(super) fn areas(&mut self) -> &[PixelRect] {
        self.areas.clear();
        let is_changed = |index: usize| self.previous.get(index) != Some(&self.cells[index]);
        for (row, first) in (0..self.cells.len()).step_by(self.columns.max(1)).enumerate() {
            let mut column = 0;
            while let Some(start) = (column..self.columns).find(|&at| is_changed(first + at)) {
                column = (start..self.columns)
                    .find(|&at| !is_changed(first + at))
                    .unwrap_or(self.columns);
                let [x, y, width] = [start, row, column - start].map(|cells| cells as u32 * CELL);
                let is_above = |area: &&mut PixelRect| {
                    (area.x as u32, area.width, area.y as u32 + area.height) == (x, width, y)
                };
                match self.areas.iter_mut().find(is_above) {
                    Some(area) => area.height += CELL,
                    None => self.areas.push(PixelRect::new(x as i32, y as i32, width, CELL)),
                }
            }
        }
        if self.areas.len() > MOST_AREAS {
            self.areas.clear();
            self.areas.push(PixelRect::new(0, 0, self.size.0, self.size.1));
        }
        &self.areas
    }
}
