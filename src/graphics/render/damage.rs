//! Finds what changed since the last frame, by a hash of the shapes over each cell of a grid.

use std::ops::Range;

use crate::base::bits;
use crate::raster::PixelRect;

/// The grid has at most this many cells along its longer side, so that it costs the same at any size.
const CELLS_ACROSS: u32 = 64;
const SMALLEST_CELL: u32 = 32;

/// Areas by their places in [`Damage::areas`], one bit each.
type AreaSet = u64;

#[derive(Default)]
pub(super) struct Damage {
    size: (u32, u32),
    skin_revision: u64,
    /// The side of a cell is 2 to this power, because dividing would be felt with many shapes.
    scale: u32,
    columns: usize,
    cells: Vec<u64>,
    previous: Vec<u64>,
    areas: Vec<PixelRect>,
    /// The areas in each column, and in each row.
    crossing: [Vec<AreaSet>; 2],
}

impl Damage {
    /// Starts a frame. At a new size or in a new skin, all of it is damaged.
    pub(super) fn begin(&mut self, width: u32, height: u32, skin_revision: u64) {
        std::mem::swap(&mut self.cells, &mut self.previous);
        if (self.size, self.skin_revision) != ((width, height), skin_revision) {
            (self.size, self.skin_revision) = ((width, height), skin_revision);
            self.previous.clear();
        }
        let side = width.max(height).div_ceil(CELLS_ACROSS).max(SMALLEST_CELL).next_power_of_two();
        self.scale = side.ilog2();
        self.columns = width.div_ceil(side) as usize;
        self.cells.clear();
        self.cells.resize(self.columns * height.div_ceil(side) as usize, 0);
    }

    /// Notes a shape that has no pixel in `hollow`. Its bounds are not empty, and lie within the frame.
    pub(super) fn add(&mut self, bounds: PixelRect, hollow: PixelRect, hash: u64) {
        let [columns, rows] = self.touched(bounds);
        let [hollow_columns, hollow_rows] = self.inside(hollow.intersection(bounds));
        for row in rows {
            let cells = &mut self.cells[row * self.columns..];
            for column in columns.clone() {
                if !(hollow_rows.contains(&row) && hollow_columns.contains(&column)) {
                    // The rotation makes the order of shapes count.
                    cells[column] = cells[column].rotate_left(7).wrapping_add(hash);
                }
            }
        }
    }

    /// Ends a frame by finding areas that cover the changed cells. Tells whether there are any.
    pub(super) fn finish(&mut self) -> bool {
        // A short gap costs less to repaint than the shapes across it cost to begin again.
        for widest_gap in [2, 4, self.columns] {
            self.gather(widest_gap);
            if self.areas.len() <= AreaSet::BITS as usize {
                break;
            }
        }
        for lines in &mut self.crossing {
            lines.clear();
            lines.resize(CELLS_ACROSS as usize, 0);
        }
        for (place, &area) in self.areas.iter().enumerate() {
            for (touched, lines) in self.touched(area).into_iter().zip(&mut self.crossing) {
                lines[touched].iter_mut().for_each(|areas| *areas |= 1 << place);
            }
        }
        !self.areas.is_empty()
    }

    /// The parts of `bounds`, which lie within the frame, that are in those areas.
    pub(super) fn within(&self, bounds: PixelRect) -> impl Iterator<Item = PixelRect> {
        let areas = if bounds.is_empty() {
            0
        } else {
            let (touched, any) = (self.touched(bounds), |all, areas| all | areas);
            let [across, down] =
                [0, 1].map(|axis| self.crossing[axis][touched[axis].clone()].iter().fold(0, any));
            across & down
        };
        self.members(areas).map(move |area| area.intersection(bounds))
    }

    fn members(&self, areas: AreaSet) -> impl Iterator<Item = PixelRect> {
        bits::members(areas).map(|place| self.areas[place])
    }

    /// The columns and the rows of the cells that `rect` has a pixel in.
    fn touched(&self, rect: PixelRect) -> [Range<usize>; 2] {
        spans(rect).map(|(start, end)| start >> self.scale..((end - 1) >> self.scale) + 1)
    }

    /// The same for the cells that lie wholly inside it.
    fn inside(&self, rect: PixelRect) -> [Range<usize>; 2] {
        if rect.is_empty() {
            return [0..0, 0..0];
        }
        spans(rect)
            .map(|(start, end)| (start + (1 << self.scale) - 1) >> self.scale..end >> self.scale)
    }

    /// Joins the changed cells of each row into runs, across gaps of up to `widest_gap` cells.
    fn gather(&mut self, widest_gap: usize) {
        let Self { scale, columns, cells, previous, areas, .. } = self;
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
                add_run(areas, row, start..end, 1 << *scale);
            }
        }
    }
}

#[inline]
fn spans(rect: PixelRect) -> [(usize, usize); 2] {
    let (x, y) = (rect.x as usize, rect.y as usize);
    [(x, x + rect.width as usize), (y, y + rect.height as usize)]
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
