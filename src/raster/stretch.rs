//! The rows of a sprite that is turned and stretched by nearest neighbour.

use super::pixel::Pixel;
use super::simd::{LANES, Simd};
use super::sprite::Runs;
use super::window::Window;
use super::{PixelRect, Sprite};

/// Working memory, kept between blits.
#[derive(Clone, Default)]
pub(super) struct Stretch {
    /// Where in the sprite each visible column is found, from the start of a turned row.
    offsets: Vec<[usize; LANES]>,
    line: Vec<[Pixel; LANES]>,
}

impl Stretch {
    /// The rows that `window` shows of `sprite`, turned and then stretched to `target`.
    #[inline(always)]
    pub(super) fn of<'a>(
        &'a mut self,
        sprite: &'a Sprite,
        quarter_turns: u8,
        target: PixelRect,
        window: &Window,
    ) -> Stretched<'a> {
        let right = Axis { count: sprite.width().into(), stride: 1, backwards: false };
        let down = Axis { count: sprite.height().into(), stride: right.count, backwards: false };
        let (across, along) = match quarter_turns {
            0 => (right, down),
            1 => (down.reversed(), right),
            2 => (right.reversed(), down.reversed()),
            _ => (down, right.reversed()),
        };

        let (width, blocks) = (window.width(), window.width().div_ceil(LANES));
        self.line.resize(blocks, [0; LANES]);
        self.offsets.resize(blocks, [0; LANES]);
        let (visible, spare) = self.offsets.as_flattened_mut().split_at_mut(width);
        let mut columns = Walk::new(across, window.left.abs_diff(target.x), target.width);
        visible.fill_with(|| columns.next_offset());
        spare.fill(visible[width - 1]);

        Stretched {
            pixels: sprite.starting_at_row(0),
            offsets: &self.offsets,
            line: &mut self.line,
            rows: Walk::new(along, window.top.abs_diff(target.y), target.height),
            held: None,
            widens: quarter_turns == 0 && target.width >= sprite.width(),
            runs: Runs { inked: 0..width, opaque: 0..if sprite.is_opaque() { width } else { 0 } },
        }
    }
}

pub(super) struct Stretched<'a> {
    pixels: &'a [Pixel],
    offsets: &'a [[usize; LANES]],
    line: &'a mut [[Pixel; LANES]],
    rows: Walk,
    /// The row that `line` holds, which an enlarged sprite repeats.
    held: Option<usize>,
    /// Whether each block of `line` comes from within one block of the sprite.
    widens: bool,
    runs: Runs,
}

impl Stretched<'_> {
    #[inline(always)]
    pub(super) fn next_row(&mut self, simd: impl Simd) -> (&[Pixel], Runs) {
        let row = self.rows.next_offset();
        if self.held.replace(row) != Some(row) {
            let source = &self.pixels[row..];
            for (block, offsets) in self.line.iter_mut().zip(self.offsets) {
                if self.widens {
                    let picks = simd.pack(offsets.map(|offset| (offset - offsets[0]) as u32));
                    simd.store(simd.permute(simd.load(&source[offsets[0]..]), picks), block);
                } else {
                    *block = offsets.map(|offset| source[offset]);
                }
            }
        }
        (self.line.as_flattened(), self.runs.clone())
    }
}

/// One of the four directions through a sprite's pixels.
#[derive(Clone, Copy)]
struct Axis {
    count: u64,
    stride: u64,
    backwards: bool,
}

impl Axis {
    fn reversed(self) -> Self {
        Self { backwards: true, ..self }
    }
}

/// Visits the pixel under the centre of each equal part of an axis, exactly and without dividing.
struct Walk {
    axis: Axis,
    parts: u64,
    /// The position and the step, each in whole pixels and in `parts` of a pixel.
    position: (u64, u64),
    step: (u64, u64),
}

impl Walk {
    #[inline(always)]
    fn new(axis: Axis, first: u32, parts: u32) -> Self {
        let parts = u64::from(parts);
        let split = |amount: u64| (amount / parts, amount % parts);
        let position = split(u64::from(first) * axis.count + axis.count / 2);
        Self { axis, parts, position, step: split(axis.count) }
    }

    #[inline(always)]
    fn next_offset(&mut self) -> usize {
        let (Axis { count, stride, backwards }, (pixel, rest)) = (self.axis, self.position);
        let rest = rest + self.step.1;
        let carry = u64::from(rest >= self.parts);
        self.position = (pixel + self.step.0 + carry, rest - carry * self.parts);
        (if backwards { count - 1 - pixel } else { pixel } * stride) as usize
    }
}
