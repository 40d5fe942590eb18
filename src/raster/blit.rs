//! Drawing images: sprites, which can be tinted, flipped, turned and stretched, and coverage masks.

use std::sync::Arc;

use super::color::{Pixel, alpha_of, premultiplied, scale_pixel};
use super::region::Region;
use super::rotated::{self, RotatedRect};
use super::simd::{ImageRows, LANES, Simd, WideBlend, with_simd};
use super::stretch::StretchPlan;
use super::{Angle, Color, Filter, PixelRect, Sprite};

/// The widest sprite whose every pixel is blended with AVX-512. For a wider one, it is quicker to
/// skip the transparent ends of each row and copy its opaque stretch.
const MAX_WIDE_BLEND_WIDTH: u32 = 128;

/// The tint, opacity, flips, quarter turns and filter that a sprite is drawn with. Setting one again
/// replaces its earlier value, and does not add to it. A sprite is flipped before it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlitStyle {
    tint: Color,
    opacity: u8,
    quarter_turns: u8,
    flips_horizontally: bool,
    flips_vertically: bool,
    filter: Option<Filter>,
}

impl BlitStyle {
    /// The style that draws a sprite as it is.
    pub const PLAIN: Self = Self {
        tint: Color::WHITE,
        opacity: 255,
        quarter_turns: 0,
        flips_horizontally: false,
        flips_vertically: false,
        filter: None,
    };

    /// Multiplies each of the sprite's channels, alpha too, by the same channel of `tint`.
    pub const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Fades the sprite, from 0 (invisible) to 255 (as it is).
    pub const fn with_opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Turns the sprite clockwise by some quarters of a turn.
    pub const fn turned(self, quarter_turns: u8) -> Self {
        Self { quarter_turns: quarter_turns % 4, ..self }
    }

    /// Mirrors the sprite, so that its left and right change places.
    pub const fn flipped_horizontally(self) -> Self {
        Self { flips_horizontally: true, ..self }
    }

    /// Mirrors the sprite, so that its top and bottom change places.
    pub const fn flipped_vertically(self) -> Self {
        Self { flips_vertically: true, ..self }
    }

    /// Blends neighbouring pixels (bilinear interpolation) where the sprite is stretched or rotated,
    /// and gives it soft edges.
    pub const fn smooth(self) -> Self {
        Self { filter: Some(Filter::Smooth), ..self }
    }

    /// Keeps the sprite's pixels sharp (nearest neighbour) where it is stretched or rotated.
    pub const fn pixel_art(self) -> Self {
        Self { filter: Some(Filter::Crisp), ..self }
    }

    /// The filter, if one was chosen. With none, a canvas draws by nearest neighbour.
    pub(crate) const fn filter(self) -> Option<Filter> {
        self.filter
    }

    /// Whether the sprite is flipped horizontally, and whether vertically.
    pub(crate) const fn flips(self) -> (bool, bool) {
        (self.flips_horizontally, self.flips_vertically)
    }

    /// The clockwise quarter turns, from 0 to 3.
    pub(super) const fn quarter_turns(self) -> u8 {
        self.quarter_turns
    }

    /// The tint, with its alpha multiplied by the opacity, and the clockwise quarter turns (0 to
    /// 3).
    pub(crate) fn parts(self) -> (Color, u8) {
        (self.tint.faded(f32::from(self.opacity) / 255.0), self.quarter_turns)
    }

    /// The tint and the opacity as one pixel to multiply by, or `None` if they change nothing.
    pub(super) fn multiplier(self) -> Option<Pixel> {
        let changes = self.tint != Color::WHITE || self.opacity < 255;
        changes.then(|| scale_pixel(premultiplied(self.tint), self.opacity))
    }
}

impl Default for BlitStyle {
    fn default() -> Self {
        Self::PLAIN
    }
}

/// Draws the part of a sprite that lies in `region`, when the whole sprite goes to `target`.
pub(super) fn draw_sprite(
    region: Region,
    sprite: &Sprite,
    target: PixelRect,
    style: BlitStyle,
    plan: &mut StretchPlan,
) {
    let tint = style.multiplier();
    let is_sideways = style.quarter_turns % 2 == 1;
    let (width, height) = (sprite.width(), sprite.height());
    let turned_size = if is_sideways { (height, width) } else { (width, height) };
    let is_same_size = turned_size == (target.width, target.height);
    if is_same_size && style.quarter_turns == 0 && style.flips() == (false, false) {
        draw_unstretched(region, sprite, target, tint);
    } else if !is_same_size && style.filter == Some(Filter::Smooth) {
        if let Some(target) = RotatedRect::new(target.into(), Angle::ZERO) {
            rotated::draw(region, sprite, target, style);
        }
    } else {
        plan.prepare(sprite, style, target, &region);
        plan.draw(region, sprite, tint);
    }
}

/// Draws an unturned, unflipped sprite at its own size. Opaque, translucent and tinted sprites have
/// separate loops, because choosing for every row would slow small sprites.
#[inline(always)]
fn draw_unstretched(mut region: Region, sprite: &Sprite, target: PixelRect, tint: Option<Pixel>) {
    // This is the region's top left pixel, in the sprite.
    let left = region.left.abs_diff(target.x);
    let top = region.top.abs_diff(target.y);
    let width = region.width() as u32;
    let image = ImageRows {
        values: &sprite.starting_at_row(top as usize)[left as usize..],
        stride: sprite.width() as usize,
    };
    let suits_wide_blend = tint.is_none() && !sprite.is_opaque() && width <= MAX_WIDE_BLEND_WIDTH;
    if suits_wide_blend && region.try_wide_blend(WideBlend::Sprite(image)) {
        return;
    }
    macro_rules! each_row {
        (|$simd:ident, $row:ident, $source:ident, $runs:pat_param| $body:expr) => {
            with_simd!(region.instructions, |$simd| region.each_row(
                $simd,
                sprite.rows_from(left, top, width),
                #[inline(always)]
                |$row, ($source, $runs)| $body,
            ))
        };
    }
    match tint {
        None if sprite.is_opaque() && region.has_short_rows() => {
            with_simd!(region.instructions, |simd| {
                let rows = image.values.chunks(image.stride);
                region.replace_short_rows(
                    simd,
                    rows.map(|row| &row[..width as usize]),
                    #[inline(always)]
                    |row, x| simd.load_group(&row[x..]),
                );
            })
        }
        None if sprite.is_opaque() => each_row!(|simd, row, source, _| row.copy(simd, source)),
        None if width == sprite.width() => {
            each_row!(|simd, row, source, runs| row.overlay(simd, source, runs.clone()))
        }
        None => {
            each_row!(|simd, row, source, runs| row.overlay(simd, source, runs.within(left, width)))
        }
        Some(tint) => each_row!(|simd, row, source, runs| {
            row.overlay_visible(simd, source, runs.within(left, width), Some(tint))
        }),
    }
}

/// An image of coverage, such as a glyph: how much of each pixel is covered, from 0 to 255.
#[derive(Clone, Debug)]
pub(crate) struct Mask {
    width: u32,
    height: u32,
    /// The coverage row by row, then eight bytes of padding, so that an eight-byte load can start
    /// at any pixel.
    padded: Arc<[u8]>,
}

impl Mask {
    /// A mask from tightly packed rows. If `coverage` is too short, the missing pixels are 0.
    pub(crate) fn new(width: u32, height: u32, mut coverage: Vec<u8>) -> Self {
        coverage.resize(width as usize * height as usize + LANES, 0);
        Self { width, height, padded: coverage.into() }
    }

    /// The pixels that the mask lies over when its top left pixel is at (`x`, `y`).
    pub(super) fn placed_at(&self, x: i32, y: i32) -> PixelRect {
        PixelRect::new(x, y, self.width, self.height)
    }
}

/// Paints `color` in `region` through a mask whose top left pixel is at (`x`, `y`).
pub(super) fn draw_mask(mut region: Region, mask: &Mask, x: i32, y: i32, color: Color) {
    let color = premultiplied(color);
    let left = region.left.abs_diff(x) as usize;
    let top = region.top.abs_diff(y) as usize;
    let mask_stride = mask.width as usize;
    let image = ImageRows { values: &mask.padded[top * mask_stride + left..], stride: mask_stride };
    if alpha_of(color) == 255 && region.try_wide_blend(WideBlend::Mask(image, color)) {
        return;
    }
    with_simd!(region.instructions, |simd| {
        let (width, height) = (region.width(), region.height());
        let stride = region.stride();
        let pixels = region.starting_at(region.left, region.top);
        for x in (0..width).step_by(LANES) {
            for y in 0..height {
                let from = y * image.stride + x;
                let to = y * stride + x;
                let bytes = image.values[from..from + LANES].try_into().expect("it is a block");
                let coverage = simd.keep_first(simd.widen(bytes), width - x);
                simd.cover(color, coverage, &mut pixels[to..to + LANES]);
            }
        }
    });
}
