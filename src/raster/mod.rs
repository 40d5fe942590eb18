//! The software rasterizer.
//!
//! Every drawing call clips, accepts any coordinate, and gives the same pixels on every machine.
//!
//! ```
//! use centicade::raster::{Canvas, Color, Point};
//!
//! let mut canvas = Canvas::new(32, 32);
//! canvas.fill_circle(Point::new(16.0, 16.0), 10.0, Color::rgb(0xFF8000));
//! assert_eq!(canvas.pixels()[16 * 32 + 16], 0xFFFF8000);
//! ```

// A drawing call becomes a `Call` (list.rs), which a `Canvas` carries out at once and a `DrawList`
// keeps. The canvas clips it to a `Region`, which shape.rs, polygon.rs, blit.rs or rotated.rs then
// paints in blocks of eight pixels (simd.rs). docs/rasterizer.md lists the ideas that make this fast.

mod angle;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod blit;
mod brush;
mod canvas;
mod color;
mod geometry;
mod list;
mod polygon;
mod portable;
mod primitives;
mod region;
mod rotated;
mod shape;
mod simd;
mod span;
mod sprite;
mod stretch;
#[cfg(test)]
mod tests;

pub use angle::Angle;
pub use blit::BlitStyle;
pub(crate) use blit::Mask;
pub use canvas::Canvas;
pub use color::{Color, Paint};
pub use geometry::{PixelRect, Point, Rect};
pub use list::DrawList;
pub(crate) use sprite::Filter;
pub use sprite::Sprite;
