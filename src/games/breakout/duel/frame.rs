//! Where the field lies in the frame. It is taller than that of `breakout`, and is shown smaller.
//! The pointer and the trace use the frame's pixels.

use crate::games::breakout::field::{HALFWAY, MIDDLE, Vector, X, Y, px};

const CENTER: Vector = [480, 360];
/// One of the frame's pixels is this many thirds of one of the field's.
const THIRDS: i32 = 4;
pub(super) const SCALE: f32 = 3.0 / THIRDS as f32;

/// The place across the field of a pointer's x.
pub(super) fn to_field(x: i32) -> i32 {
    MIDDLE + px(x - CENTER[X]) * THIRDS / 3
}

/// The x and y in the frame of a place on the field.
pub(super) fn from_field(place: Vector) -> [f32; 2] {
    [X, Y].map(|axis| {
        let offset = place[axis] - [MIDDLE, HALFWAY][axis];
        CENTER[axis] as f32 + SCALE * offset as f32 / px(1) as f32
    })
}
