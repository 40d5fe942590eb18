//! Text on any canvas, for users of the library.

use super::{LINE_HEIGHT, with_typesetter};
use crate::graphics::scene::TextStyle;
use crate::raster::{Canvas, Color, DrawList, Mask, Point, Rect};

/// The size of the largest text that is drawn, in pixels.
const MAX_SIZE: f32 = 2048.0;
/// A distance that no canvas reaches, in pixels.
const FAR: f32 = 1e7;

impl Canvas {
    /// Writes `text` in the built-in font, which has Latin, Greek, Cyrillic and Chinese letters.
    ///
    /// `origin` is the left end of the first line's baseline, and `\n` starts another line. `size`
    /// is in pixels, of which capitals take 0.727; nothing is drawn unless it is from 0 to 2,048.
    pub fn draw_text(&mut self, text: &str, origin: Point, size: f32, color: Color) {
        place(text, origin, size, &mut |mask, x, y| self.fill_mask(mask, x, y, color));
    }
}

impl DrawList {
    /// Adds `text` in the built-in font, as [`Canvas::draw_text`] writes it.
    pub fn draw_text(&mut self, text: &str, origin: Point, size: f32, color: Color) {
        place(text, origin, size, &mut |mask, x, y| self.fill_mask(mask, x, y, color));
    }
}

/// Calls `put` with each glyph of a text, and the place of the glyph's top left pixel.
fn place(text: &str, origin: Point, size: f32, put: &mut dyn FnMut(&Mask, i32, i32)) {
    let style = TextStyle::new(size, Color::WHITE.into()).on_baseline();
    for (index, line) in text.lines().enumerate() {
        let baseline = origin.y + index as f32 * LINE_HEIGHT * size;
        if size > 0.0 && size <= MAX_SIZE && origin.x.abs() < FAR && baseline.abs() < FAR {
            let rect = Rect::new(origin.x, baseline, FAR, 0.0);
            with_typesetter(None, |typesetter| typesetter.place(line, rect, style, put));
        }
    }
}
