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

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bands;
mod blit;
mod brush;
mod call;
mod canvas;
mod circle;
mod color;
mod edge;
mod floats;
mod geometry;
mod line;
mod list;
mod mask;
mod pixel;
mod polygon;
mod portable;
mod rectangle;
mod resample;
mod shape;
mod simd;
mod span;
mod sprite;
mod stretch;
mod surface;
#[cfg(test)]
mod tests;
mod walk;
mod wide;
mod window;

pub use blit::BlitStyle;
pub use canvas::Canvas;
pub use color::{Color, Paint};
pub use geometry::{PixelRect, Point, Rect};
pub use list::DrawList;
pub(crate) use mask::Mask;
pub(crate) use resample::Filter;
pub use sprite::Sprite;
