//! An image that is cut into equal cells, for the player to choose from.

use crate::app::prelude::*;
use crate::graphics::scene::{Art, Fit};
use crate::graphics::skin::Photo;
use crate::graphics::skin::cut::{cells, shape_distance};

const MAX_CELLS_ACROSS: u32 = 64;
const MIN_CELL_SIDE: u32 = 4;
/// A cell counts as having the shape of a sprite's box if it is within this factor of it.
const SHAPE_TOLERANCE: f64 = 1.15;

/// A sprite sheet with no atlas.
pub(super) struct Sheet {
    whole: Photo,
    /// The image's width and height, in pixels.
    size: [u32; 2],
    /// The numbers of columns and of rows.
    pub(super) grid: [u32; 2],
    pub(super) cells: Vec<Photo>,
}

/// The numbers of cells that a side of `length` pixels divides into, with or without a line of one
/// pixel between the cells.
fn cell_counts(length: u32) -> Vec<u32> {
    let divides =
        |count: &u32| length.is_multiple_of(*count) || (length + 1).is_multiple_of(*count);
    (1..=(length / MIN_CELL_SIDE).clamp(1, MAX_CELLS_ACROSS)).filter(divides).collect()
}

impl Sheet {
    /// Cuts an image of this size into the fewest cells that have about the shape of `art`.
    pub(super) fn new(whole: Photo, size: [u32; 2], art: &Art) -> Self {
        let [width, height] = size;
        let mut grids = Vec::new();
        for columns in cell_counts(width) {
            grids.extend(cell_counts(height).into_iter().map(|rows| [columns, rows]));
        }
        let rank = |&[columns, rows]: &[u32; 2]| {
            let cell = [width / columns, height / rows];
            let has_shape = art.fit_for(cell) == Fit::Caps
                || shape_distance(cell, art.box_size()) <= SHAPE_TOLERANCE;
            let has_lines = width % columns != 0 || height % rows != 0;
            (columns * rows == 1, !has_shape, has_lines, columns * rows)
        };
        let grid = grids.into_iter().min_by_key(rank).expect("any image is one cell");
        let mut sheet = Self { whole, size, grid, cells: Vec::new() };
        sheet.cut();
        sheet
    }

    /// Changes to the next or the previous number of columns (`axis` 0) or rows (1) that fits.
    pub(super) fn step(&mut self, axis: usize, step: i32) {
        let counts = cell_counts(self.size[axis]);
        let current = counts.iter().position(|&count| count == self.grid[axis]);
        self.grid[axis] = counts[stepped(current, step, counts.len())];
        self.cut();
    }

    fn cut(&mut self) {
        let cell =
            |(rect, number)| self.whole.cell(rect, format!("{} {number}", self.whole.caption));
        self.cells = cells(self.size, self.grid).zip(1..).map(cell).collect();
    }
}
