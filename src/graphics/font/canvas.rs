//! Text on any canvas, for users of the library.

use std::cell::RefCell;

use super::{LINE_HEIGHT, Typesetter};
use crate::graphics::scene::TextStyle;
use crate::raster::{Canvas, Color, DrawList, Mask, Point, Rect};

const LARGEST_SIZE: f32 = 2048.0;
/// No canvas reaches this far.
const FAR: f32 = 1e7;

thread_local! {
    static TYPESETTER: RefCell<Typesetter> = RefCell::default();
}

impl Canvas {
    /// Writes `text` in the built-in font, which has Latin, Greek, Cyrillic and Chinese letters.
    ///
    /// `origin` is the left end of the first line's baseline, and `\n` starts another line. `size`
    /// is in pixels, of which capitals take 0.727; nothing is drawn unless it is from 0 to 2,048.
    pub fn draw_text(&mut self, text: &str, origin: Point, size: f32, color: Color) {
        place(text, origin, size, |mask, x, y| self.fill_mask(mask, x, y, color));
    }
}

impl DrawList {
    /// As [`Canvas::draw_text`].
    pub fn draw_text(&mut self, text: &str, origin: Point, size: f32, color: Color) {
        place(text, origin, size, |mask, x, y| self.fill_mask(mask, x, y, color));
    }
}

fn place(text: &str, origin: Point, size: f32, mut put: impl FnMut(&Mask, i32, i32)) {
    let style = TextStyle::new(size, Color::WHITE.into()).on_baseline();
    for (index, line) in text.lines().enumerate() {
        let baseline = origin.y + index as f32 * LINE_HEIGHT * size;
        if size > 0.0 && size <= LARGEST_SIZE && origin.x.abs() < FAR && baseline.abs() < FAR {
            let rect = Rect::new(origin.x, baseline, FAR, 0.0);
            TYPESETTER.with_borrow_mut(|typesetter| typesetter.place(line, rect, style, &mut put));
        }
    }
}
