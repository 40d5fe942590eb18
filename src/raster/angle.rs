//! Angles, with trigonometry that gives the same result on every system.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use super::Point;

/// An amount of turning, clockwise on the screen. As a direction, 0° is to the right and 90° is down.
///
/// Unlike those of `f32`, its sine and cosine are the same on every system and in a browser, so a
/// game's rules can use them.
///
/// ```
/// # use centicade::raster::{Angle, Point};
/// let heading = Angle::degrees(45.0) * 2.0;
/// assert_eq!(heading.direction(), Point::new(0.0, 1.0));
/// assert_eq!(Point::new(3.0, 4.0).rotated(heading), Point::new(-4.0, 3.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Angle {
    degrees: f32,
}

impl Angle {
    /// No turn at all.
    pub const ZERO: Self = Self::degrees(0.0);

    /// An angle of so many degrees, of which a whole turn has 360.
    pub const fn degrees(degrees: f32) -> Self {
        Self { degrees }
    }

    /// An angle of so many radians, of which a whole turn has 2π.
    pub const fn radians(radians: f32) -> Self {
        Self::degrees(radians.to_degrees())
    }

    /// The angle's size in degrees. It may be more than a whole turn, or negative.
    pub const fn to_degrees(self) -> f32 {
        self.degrees
    }

    /// The shortest turn that ends in the same direction: from −180° to 180°.
    #[must_use]
    pub fn normalized(self) -> Self {
        Self::degrees(libm::remainderf(self.degrees, 360.0))
    }

    /// The step of length 1 in this direction. For a multiple of 90° it is exact.
    pub fn direction(self) -> Point {
        let (rest, quarter_turns) = libm::remquof(self.degrees, 90.0);
        let (sin, cos) = libm::sincosf(rest.to_radians());
        // Subtracting from 0 never gives −0, which a trace would print as it is.
        match quarter_turns.rem_euclid(4) {
            0 => Point::new(cos, sin),
            1 => Point::new(0.0 - sin, cos),
            2 => Point::new(0.0 - cos, 0.0 - sin),
            _ => Point::new(sin, 0.0 - cos),
        }
    }

    /// The angle's sine.
    pub fn sin(self) -> f32 {
        self.direction().y
    }

    /// The angle's cosine.
    pub fn cos(self) -> f32 {
        self.direction().x
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::degrees(self.degrees + other.degrees)
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::degrees(self.degrees - other.degrees)
    }
}

impl SubAssign for Angle {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<f32> for Angle {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::degrees(self.degrees * factor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_are_close_to_the_true_ones_and_exact_at_quarter_turns() {
        for tenths in (-8000..8000).step_by(7) {
            let angle = Angle::degrees(tenths as f32 / 10.0);
            let (sin, cos) = f64::from(angle.to_degrees()).to_radians().sin_cos();
            assert!((f64::from(angle.sin()) - sin).abs() < 2e-7, "{angle:?}");
            assert!((f64::from(angle.cos()) - cos).abs() < 2e-7, "{angle:?}");
            let back = angle.direction().angle() - angle;
            assert!(back.normalized().to_degrees().abs() < 1e-3, "{angle:?}");
        }
        let quarters = [-90.0, 0.0, 90.0, 540.0].map(|degrees| Angle::degrees(degrees).direction());
        let exact = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        assert_eq!(quarters, exact.map(|(x, y)| Point::new(x, y)));
    }

    /// Other crates' replays rest on these values, so they must never change.
    #[test]
    fn every_bit_of_the_trigonometry_stays_as_it_is() {
        let mut checksum = crc32fast::Hasher::new();
        for step in -5000..5000 {
            let angle = Angle::degrees(step as f32 * 0.173);
            let point = Point::new(3.7, step as f32 * 0.01).rotated(angle);
            for number in [point.x, point.y, point.length(), point.angle().to_degrees()] {
                checksum.update(&number.to_le_bytes());
            }
        }
        assert_eq!(checksum.finalize(), 2_473_868_871);
    }
}
