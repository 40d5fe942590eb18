//! Points and rectangles. The origin is the top left, and y grows downwards.

use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use super::Angle;

/// A position in pixels, which may be fractional. The first pixel's centre is at (0.5, 0.5).
///
/// A point also serves as a step or a velocity. All its methods give the same result on every
/// system, so a game's rules can use them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance from the left edge.
    pub x: f32,
    /// The distance from the top edge.
    pub y: f32,
}

impl Point {
    /// The point at (`x`, `y`).
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The distance from the origin, which for a velocity is its speed.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The distance to another point.
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The dot product. With a step of length 1, it says how far this one goes in that direction.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The step of the given length in this one's direction. A step of no length stays as it is.
    #[must_use]
    pub fn with_length(self, length: f32) -> Self {
        let own = self.length();
        if own > 0.0 { self / own * length } else { self }
    }

    /// The direction from the origin to this point, from −180° to 180°.
    pub fn angle(self) -> Angle {
        Angle::radians(libm::atan2f(self.y, self.x))
    }

    /// This point, turned clockwise round the origin.
    #[must_use]
    pub fn rotated(self, angle: Angle) -> Self {
        let Self { x: cos, y: sin } = angle.direction();
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// The top left and bottom right corners of the smallest box around `points`. With no points,
    /// both are the origin.
    pub(crate) fn extremes(points: &[Point]) -> (Point, Point) {
        let mut low = points.first().copied().unwrap_or_default();
        let mut high = low;
        for point in points {
            low = Point::new(low.x.min(point.x), low.y.min(point.y));
            high = Point::new(high.x.max(point.x), high.y.max(point.y));
        }
        (low, high)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::default() - self
    }
}

impl Div<f32> for Point {
    type Output = Self;
    fn div(self, divisor: f32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl MulAssign<f32> for Point {
    fn mul_assign(&mut self, factor: f32) {
        *self = *self * factor;
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle in pixels, which may be fractional. It is empty unless both sides are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The x of the rectangle's left edge.
    pub x: f32,
    /// The y of the rectangle's top edge.
    pub y: f32,
    /// The rectangle's width.
    pub width: f32,
    /// The rectangle's height.
    pub height: f32,
}

impl Rect {
    /// The rectangle with its top left at (`x`, `y`).
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle with its middle at `center`.
    pub const fn around(center: Point, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The x of the rectangle's right edge.
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    /// The y of the rectangle's bottom edge.
    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The rectangle's top left corner.
    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The point in the middle of the rectangle.
    pub const fn center(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// This rectangle, made smaller by `dx` on the left and right, and by `dy` at the top and bottom.
    pub const fn inset(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width - 2.0 * dx, self.height - 2.0 * dy)
    }

    /// This rectangle, moved right by `dx` and down by `dy`.
    pub const fn shifted(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width, self.height)
    }

    /// This rectangle, with its `x`, `y`, width and height all multiplied by `factor`.
    pub(crate) const fn scaled(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.width * factor, self.height * factor)
    }

    /// A strip as wide as this rectangle and `height` high, starting `offset` below its top.
    pub const fn row(self, offset: f32, height: f32) -> Self {
        Self::new(self.x, self.y + offset, self.width, height)
    }

    /// A strip as high as this rectangle and `width` wide, starting `offset` right of its left
    /// edge.
    pub const fn column(self, offset: f32, width: f32) -> Self {
        Self::new(self.x + offset, self.y, width, self.height)
    }

    /// Whether a point is inside the rectangle. The right and the bottom edge are outside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether two rectangles have any area in common. Rectangles that only touch have none.
    pub fn overlaps(self, other: Self) -> bool {
        let shared = self.intersection(other);
        shared.width > 0.0 && shared.height > 0.0
    }

    /// The area that two rectangles have in common, which may be empty.
    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    /// The largest centred part of the rectangle with the proportions of `width` × `height`.
    pub fn fitting(self, width: f32, height: f32) -> Self {
        let scale = (self.width / width).min(self.height / height);
        Self::around(self.center(), width * scale, height * scale)
    }

    /// This rectangle with each edge moved to the nearest pixel boundary, so that neighbours meet
    /// without a seam.
    pub(crate) fn snapped(self) -> PixelRect {
        let (left, top) = (nearest(self.x), nearest(self.y));
        let (right, bottom) = (nearest(self.right()), nearest(self.bottom()));
        PixelRect::new(left, top, right.max(left).abs_diff(left), bottom.max(top).abs_diff(top))
    }
}

/// The pixel boundary nearest to `edge`, with halves rounded up. It avoids `floor`, which would be
/// a call into the C library for every edge of every shape.
fn nearest(edge: f32) -> i32 {
    let towards_zero = (edge + 0.5) as i32;
    let was_rounded_up = towards_zero as f32 > edge + 0.5;
    towards_zero.saturating_sub(was_rounded_up.into())
}

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PixelRect {
    /// The rectangle's leftmost column.
    pub x: i32,
    /// The rectangle's top row.
    pub y: i32,
    /// The rectangle's width, in pixels.
    pub width: u32,
    /// The rectangle's height, in pixels.
    pub height: u32,
}

impl PixelRect {
    /// Every pixel of any canvas.
    pub(super) const ALL: Self = Self::new(0, 0, i32::MAX as u32, i32::MAX as u32);

    /// The rectangle whose top left pixel is (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub(crate) const fn pixel_count(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// The pixels that two rectangles have in common, which may be none.
    #[inline(always)]
    pub(crate) fn intersection(self, other: Self) -> Self {
        let overlap = |a: i32, a_length: u32, b: i32, b_length: u32| {
            let start = a.max(b);
            let end = (i64::from(a) + i64::from(a_length)).min(i64::from(b) + i64::from(b_length));
            (start, (end - i64::from(start)).max(0) as u32)
        };
        let (x, width) = overlap(self.x, self.width, other.x, other.width);
        let (y, height) = overlap(self.y, self.height, other.y, other.height);
        Self::new(x, y, width, height)
    }
}

impl From<PixelRect> for Rect {
    fn from(rect: PixelRect) -> Self {
        Self::new(rect.x as f32, rect.y as f32, rect.width as f32, rect.height as f32)
    }
}
