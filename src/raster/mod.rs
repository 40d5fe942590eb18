//! The software rasterizer.

mod color;
mod geometry;

pub use color::{Color, Paint};
pub use geometry::{PixelRect, Point, Rect};
