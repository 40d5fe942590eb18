//! Canvases as PNG files.

use crate::raster::{Canvas, Color};

impl Canvas {
    /// The pixels, with straight alpha.
    pub(crate) fn colors(&self) -> impl Iterator<Item = Color> + Clone {
        self.pixels().iter().map(|&pixel| Color::from_premultiplied(pixel))
    }

    /// The bytes of a PNG, which has alpha only if some pixel is not opaque.
    pub(crate) fn to_png(&self) -> Vec<u8> {
        let is_opaque = self.pixels().iter().all(|pixel| pixel >> 24 == 0xFF);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width(), self.height());
        encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
        encoder.set_compression(png::Compression::Fast);
        let bytes = match is_opaque {
            true => Vec::from_iter(self.colors().map(|it| [it.r, it.g, it.b])).into_flattened(),
            false => {
                Vec::from_iter(self.colors().map(|it| [it.r, it.g, it.b, it.a])).into_flattened()
            }
        };
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&bytes));
        written.expect("a frame is never empty");
        file
    }
}
