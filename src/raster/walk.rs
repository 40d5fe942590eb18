//! Nearest-neighbour steps through a sprite that is turned and stretched.

/// One of the four directions through a sprite's pixels.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    count: u32,
    stride: u32,
    backwards: bool,
}

impl Axis {
    /// The directions that run to the right and downwards once a sprite of this size is turned.
    pub(super) fn of_turned((width, height): (u32, u32), quarter_turns: u8) -> (Self, Self) {
        let right = Self { count: width, stride: 1, backwards: false };
        let down = Self { count: height, stride: width, backwards: false };
        match quarter_turns {
            0 => (right, down),
            1 => (down.reversed(), right),
            2 => (right.reversed(), down.reversed()),
            _ => (down, right.reversed()),
        }
    }

    fn reversed(self) -> Self {
        Self { backwards: true, ..self }
    }
}

/// Visits the pixel under the centre of each equal part of an axis, exactly and without dividing.
pub(super) struct Walk {
    offset: i64,
    /// How far into its pixel the walk is, in `parts` of a pixel.
    fraction: i64,
    parts: i64,
    /// The offset from one pixel to the next.
    stride: i64,
    /// One part, as an offset of whole pixels and a fraction.
    step: i64,
    step_fraction: i64,
}

impl Walk {
    /// Starts at part number `first`.
    pub(super) fn new(axis: Axis, first: u32, parts: u32) -> Self {
        let (count, stride) = (u64::from(axis.count), i64::from(axis.stride));
        let (start, stride) =
            if axis.backwards { ((count as i64 - 1) * stride, -stride) } else { (0, stride) };
        let split = |amount: u64| {
            ((amount / u64::from(parts)) as i64 * stride, (amount % u64::from(parts)) as i64)
        };
        let (skipped, fraction) = split(u64::from(first) * count + count / 2);
        let (step, step_fraction) = split(count);
        Self { offset: start + skipped, fraction, parts: parts.into(), stride, step, step_fraction }
    }
}

impl Iterator for Walk {
    /// An offset among the sprite's pixels.
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let offset = self.offset as usize;
        self.offset += self.step;
        self.fraction += self.step_fraction;
        if self.fraction >= self.parts {
            self.offset += self.stride;
            self.fraction -= self.parts;
        }
        Some(offset)
    }
}
