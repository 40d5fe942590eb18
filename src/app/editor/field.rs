//! A level's cells on screen.

use crate::engine::LevelFormat;
use crate::engine::editing::{Brush, Page, Place};
use crate::engine::look::palette;
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// Where a level's cells lie.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) rect: Rect,
    size: [usize; 2],
}

impl Field {
    /// As large as `room` allows.
    pub(super) fn new(room: Rect, page: &Page, format: &dyn LevelFormat) -> Self {
        let size @ [columns, rows] = page.size();
        Self { rect: room.fitting(columns as f32 * format.cell_aspect(), rows as f32), size }
    }

    /// A cell, with those up and to the left of it that make so many a side, inside the field.
    pub(super) fn cells(&self, [x, y]: Place, span: usize) -> Rect {
        let (width, height) =
            (self.rect.width / self.size[0] as f32, self.rect.height / self.size[1] as f32);
        let along = |index: usize, side: f32| (index as f32 + 1.0 - span as f32) * side;
        self.rect
            .column(along(x, width), span as f32 * width)
            .row(along(y, height), span as f32 * height)
            .intersection(self.rect.inset(-0.01, -0.01))
    }

    /// The cell that is nearest to a point.
    pub(super) fn nearest(&self, point: Point) -> Place {
        let Point { x, y } = point - self.rect.origin();
        let shares = [x / self.rect.width, y / self.rect.height];
        [0, 1]
            .map(|axis| ((shares[axis] * self.size[axis] as f32) as usize).min(self.size[axis] - 1))
    }
}

/// Draws a level on its grid, as large as `room` allows.
pub(super) fn draw_level(
    scene: &mut Scene,
    room: Rect,
    page: &Page,
    format: &dyn LevelFormat,
    brushes: &[Brush],
) -> Field {
    let field @ Field { rect, size: [columns, rows] } = Field::new(room, page, format);
    scene.fill(rect, palette::FIELD);
    let color = palette::EDGE.faded(0.45);
    (0..columns)
        .for_each(|x| scene.fill(rect.column(field.cells([x, 0], 1).x - rect.x, 1.0), color));
    (0..rows).for_each(|y| scene.fill(rect.row(field.cells([0, y], 1).y - rect.y, 1.0), color));
    scene.outline(rect.inset(-1.0, -1.0), 0.0, 1.0, palette::EDGE);
    for (layer, place) in
        (0..page.layers()).flat_map(|layer| page.places().map(move |place| (layer, place)))
    {
        if let Some(brush) =
            brushes.iter().find(|it| (it.layer, it.symbol) == (layer, page.get(layer, place)))
        {
            format.draw(scene, field.cells(place, brush.span), brush);
        }
    }
    field
}
