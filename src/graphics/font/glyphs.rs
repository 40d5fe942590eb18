//! From a glyph's outline to its mask of coverage, and a bounded cache of both.

use std::sync::Arc;

use foldhash::HashMap;
use zeno::{Bounds, Command, Fill, Join, Point, Stroke, Style};

use super::FontFile;
use super::fonts::{FontId, Fonts, Glyph};
use crate::base::large_files;
use crate::graphics::scene::Face;
use crate::raster::Mask;

/// The number of horizontal positions within one pixel at which a glyph can be drawn.
pub(super) const SUBPIXELS: i32 = 4;
const MAX_MASK_BYTES: usize = 2 << 20;
const MAX_CHARACTERS: usize = 8192;
/// The longest side of a glyph that is drawn, in ems. A damaged font could ask for a mask of gigabytes.
const MAX_GLYPH_SIDE: f32 = 8.0;
const ASCII_COUNT: usize = 128;

/// The path of a glyph in pixels, with the pen at the origin and y growing downwards.
pub(super) struct Outline {
    path: Vec<Command>,
    /// The length of one of the font's own units, in pixels.
    unit: f32,
}

impl Outline {
    /// An empty outline, to be built from a font's coordinates. `unit` is the length of one of the
    /// font's own units, in pixels.
    pub(super) fn new(unit: f32) -> Self {
        Self { path: Vec::new(), unit }
    }

    pub(super) fn bounds(&self) -> Bounds {
        zeno::bounds(&self.path, Fill::NonZero, None)
    }

    /// Fills the outline into a mask, moved right by `shift` pixels and grown by `thickening`
    /// pixels on every side.
    fn rasterize(&self, shift: f32, thickening: f32) -> GlyphImage {
        let Bounds { min, max } = self.bounds();
        let left = (min.x + shift - thickening).floor();
        let top = (min.y - thickening).floor();
        let width = ((max.x + shift + thickening).ceil() - left) as u32;
        let height = ((max.y + thickening).ceil() - top) as u32;
        let render = |style: Style| {
            let mut mask = zeno::Mask::new(&self.path);
            let (coverage, _) =
                mask.style(style).size(width, height).offset((shift - left, -top)).render();
            coverage
        };

        let mut coverage = render(Fill::NonZero.into());
        if thickening > 0.0 {
            let border = render(Stroke::new(2.0 * thickening).join(Join::Bevel).into());
            for (filled, stroked) in coverage.iter_mut().zip(border) {
                // The inner half of the border lies on the fill, and so adds nothing.
                *filled = filled.saturating_add(stroked / 2).max(stroked);
            }
        }
        let byte_count = coverage.len();
        let mask = Mask::new(width, height, coverage);
        GlyphImage { mask, left: left as i32, top: top as i32, byte_count }
    }

    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(x * self.unit, -y * self.unit)
    }
}

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::MoveTo(self.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(Command::LineTo(self.point(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.push(Command::QuadTo(self.point(x1, y1), self.point(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.push(Command::CurveTo(self.point(x1, y1), self.point(x2, y2), self.point(x, y)));
    }

    fn close(&mut self) {
        self.path.push(Command::Close);
    }
}

/// A rasterised glyph: its coverage mask, and the offset in pixels from the pen position to the
/// mask's top left corner.
pub(super) struct GlyphImage {
    pub(super) mask: Mask,
    pub(super) left: i32,
    pub(super) top: i32,
    byte_count: usize,
}

impl GlyphImage {
    fn new(fonts: &Fonts, glyph: Glyph, size: f32, subpixel: i32) -> Self {
        let font = fonts.get(glyph.font).expect("the glyph came from this font");
        let is_drawable = |outline: &Outline| {
            let bounds = outline.bounds();
            bounds.width().max(bounds.height()) <= MAX_GLYPH_SIDE * size
        };
        match font.outline(glyph.id, size).filter(is_drawable) {
            Some(outline) => {
                outline.rasterize(subpixel as f32 / SUBPIXELS as f32, font.thickening * size)
            }
            None => Self { mask: Mask::new(0, 0, Vec::new()), left: 0, top: 0, byte_count: 0 },
        }
    }
}

/// The key of a cached [`GlyphImage`]: the font, glyph, size and subpixel offset.
#[derive(PartialEq, Eq, Hash)]
struct ImageKey {
    font: FontId,
    glyph: u16,
    size_bits: u32,
    subpixel: i32,
}

/// The glyphs that have been looked up, and their images. A cache that is full is emptied, since
/// a screen refills it in one frame.
#[derive(Default)]
pub(super) struct GlyphCache {
    fonts: Fonts,
    /// The value of [`large_files::arrivals`] when the glyphs were looked up.
    arrivals: usize,
    /// The glyphs of ASCII characters, indexed by face and code. This avoids hashing, as drawing a
    /// text looks each glyph up as many as three times.
    ascii: Vec<Option<Glyph>>,
    other_glyphs: HashMap<(Face, char), Glyph>,
    images: HashMap<ImageKey, GlyphImage>,
    image_bytes: usize,
}

impl GlyphCache {
    /// Sets the skin's font. A change of it empties the cache, and so does the arrival of a font.
    pub(super) fn set_font(&mut self, font: Option<&Arc<FontFile>>) {
        let arrivals = large_files::arrivals();
        let is_new = font.map(Arc::as_ptr) != self.fonts.custom.as_ref().map(Arc::as_ptr);
        if is_new || arrivals != self.arrivals {
            *self = Self { fonts: Fonts { custom: font.cloned() }, arrivals, ..Self::default() };
        }
    }

    pub(super) fn has_custom_font(&self) -> bool {
        self.fonts.custom.is_some()
    }

    #[inline]
    pub(super) fn glyph(&mut self, face: Face, character: char) -> Glyph {
        if character.is_ascii() {
            let index = ASCII_COUNT * face as usize + character as usize;
            if index >= self.ascii.len() {
                self.ascii.resize(index + 1, None);
            }
            return *self.ascii[index].get_or_insert_with(|| self.fonts.find(face, character));
        }
        if self.other_glyphs.len() > MAX_CHARACTERS {
            self.other_glyphs.clear();
        }
        let entry = self.other_glyphs.entry((face, character));
        *entry.or_insert_with(|| self.fonts.find(face, character))
    }

    /// A glyph's image at `size` pixels to the em, moved right by `subpixel` / [`SUBPIXELS`] of a
    /// pixel.
    pub(super) fn image(&mut self, glyph: Glyph, size: f32, subpixel: i32) -> &GlyphImage {
        let key =
            ImageKey { font: glyph.font, glyph: glyph.id, size_bits: size.to_bits(), subpixel };
        if self.image_bytes > MAX_MASK_BYTES && !self.images.contains_key(&key) {
            self.images.clear();
            self.image_bytes = 0;
        }
        self.images.entry(key).or_insert_with(|| {
            let image = GlyphImage::new(&self.fonts, glyph, size, subpixel);
            self.image_bytes += image.byte_count + size_of::<GlyphImage>();
            image
        })
    }
}
