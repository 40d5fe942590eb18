//! What each drawing should do to each pixel, worked out slowly in `f64`.

use super::drawing::{Drawing, Image, Look};
use super::{HEIGHT, WIDTH, contains, positions};
use crate::raster::{Angle, Color, Paint, PixelRect, Point, Rect};

/// Premultiplied alpha, red, green and blue, from 0 to 255.
pub(super) type Channels = [f64; 4];

pub(super) fn channels(pixel: u32) -> Channels {
    pixel.to_be_bytes().map(f64::from)
}

pub(super) fn premultiplied(color: Color) -> Channels {
    [255, color.r, color.g, color.b].map(|c| (f64::from(c) * f64::from(color.a) / 255.0).round())
}

pub(super) fn product(a: Channels, b: Channels) -> Channels {
    std::array::from_fn(|index| (a[index] * b[index] / 255.0).round())
}

pub(super) fn over(source: Channels, ground: Channels) -> Channels {
    std::array::from_fn(|index| (source[index] + ground[index] * (1.0 - source[0] / 255.0)).round())
}

/// The pixels after `drawing`.
pub(super) fn draw(drawing: &Drawing, ground: &[u32]) -> Vec<Channels> {
    let sources = match *drawing {
        Drawing::Clear(color) => return vec![premultiplied(color); ground.len()],
        Drawing::Rect { rect, radius, paint } => painted(paint, rect_areas(rect, radius)),
        Drawing::RectOutline { rect, radius, width, color } => {
            outline(rect, radius.min(rect.width.min(rect.height) / 2.0), width, color)
        }
        Drawing::Circle { center, radius, paint } => painted(paint, circle_areas(center, radius)),
        Drawing::Ring { center, radius, width, color } => {
            outline(Rect::around(center, 2.0 * radius, 2.0 * radius), radius, width, color)
        }
        Drawing::Polygon { ref corners, paint } => painted(paint, polygon_areas(corners)),
        Drawing::Line { from, to, width, color } => painted(color.into(), line(from, to, width)),
        Drawing::Blit { ref image, target, look } if look.is_smooth() => {
            rotated(image, target.into(), Angle::ZERO, look)
        }
        Drawing::Blit { ref image, target, look } => {
            stretched(&image.oriented(look), target, |color| tinted(premultiplied(color), look))
        }
        Drawing::Rotated { ref image, target, angle, look } => rotated(image, target, angle, look),
        Drawing::Mask { ref image, x, y, color } => {
            let target = PixelRect::new(x, y, image.width, image.height);
            stretched(image, target, |mask| match color.a {
                // An opaque colour is rounded only once, after blending.
                255 => premultiplied(color).map(|channel| channel * f64::from(mask.a) / 255.0),
                _ => product(premultiplied(color), [mask.a.into(); 4]),
            })
        }
    };
    sources.into_iter().zip(ground).map(|(source, &pixel)| over(source, channels(pixel))).collect()
}

fn stretched(image: &Image, target: PixelRect, ink: impl Fn(Color) -> Channels) -> Vec<Channels> {
    let nearest = |offset: u32, length: u32, count: u32| {
        ((f64::from(offset) + 0.5) * f64::from(count) / f64::from(length)) as u32
    };
    let source = |(x, y): (i32, i32)| {
        if !contains(target, x, y) {
            return [0.0; 4];
        }
        let column = nearest(x.abs_diff(target.x), target.width, image.width);
        ink(image.at(column, nearest(y.abs_diff(target.y), target.height, image.height)))
    };
    positions().map(source).collect()
}

fn tinted(color: Channels, look: Look) -> Channels {
    product(color, product(premultiplied(look.tint), [look.opacity.into(); 4]))
}

/// Where a pixel's centre lies in `target` before it is rotated, from its top left corner.
pub(super) fn unrotated(target: Rect, angle: Angle, (x, y): (i32, i32)) -> (f64, f64) {
    let (sin, cos) = f64::from(angle.to_degrees()).to_radians().sin_cos();
    let (half_width, half_height) = (f64::from(target.width) / 2.0, f64::from(target.height) / 2.0);
    let dx = f64::from(x) + 0.5 - f64::from(target.x) - half_width;
    let dy = f64::from(y) + 0.5 - f64::from(target.y) - half_height;
    (dx * cos + dy * sin + half_width, dy * cos - dx * sin + half_height)
}

fn rotated(image: &Image, target: Rect, angle: Angle, look: Look) -> Vec<Channels> {
    let image = image.oriented(look);
    let taps = if look.is_smooth() { bilinear_taps } else { nearest_taps };
    let source = |at| {
        let (x, y) = unrotated(target, angle, at);
        let mut sum = [0.0; 4];
        for (row, row_weight) in taps(y, target.height.into(), image.height) {
            for (column, column_weight) in taps(x, target.width.into(), image.width) {
                for (sum, channel) in sum.iter_mut().zip(premultiplied(image.at(column, row))) {
                    *sum += channel * row_weight * column_weight;
                }
            }
        }
        tinted(sum, look)
    };
    positions().map(source).collect()
}

/// The pixel at `position` and its weight, if `count` pixels are stretched to `length`.
fn nearest_taps(position: f64, length: f64, count: u32) -> Vec<(u32, f64)> {
    if !(0.0..length).contains(&position) {
        return Vec::new();
    }
    vec![((position / length * f64::from(count)) as u32, 1.0)]
}

/// The pixels on either side of `position` and their weights, if `count` pixels are stretched to
/// `length`. The weights add up to the share of a pixel at `position` that is within that length.
fn bilinear_taps(position: f64, length: f64, count: u32) -> Vec<(u32, f64)> {
    let coverage = (position + 0.5).min(length) - (position - 0.5).max(0.0);
    if coverage <= 0.0 {
        return Vec::new();
    }
    let at = (position / length * f64::from(count) - 0.5).clamp(0.0, f64::from(count - 1));
    vec![(at as u32, (1.0 - at.fract()) * coverage), (at.ceil() as u32, at.fract() * coverage)]
}

fn painted(paint: Paint, areas: Vec<f64>) -> Vec<Channels> {
    let color_at = |(x, y): (i32, i32)| match paint {
        Paint::Solid(color) => premultiplied(color),
        Paint::Linear { from, to, start, end } => {
            let amount = progress(from, to, x, y);
            let (start, end) = (premultiplied(start), premultiplied(end));
            std::array::from_fn(|index| start[index] + (end[index] - start[index]) * amount)
        }
    };
    positions().zip(areas).map(|(at, area)| product(color_at(at), [area * 255.0; 4])).collect()
}

fn wide(point: Point) -> (f64, f64) {
    (point.x.into(), point.y.into())
}

/// How far along a segment, from 0 to 1, its nearest point to a pixel's centre lies.
fn progress(from: Point, to: Point, x: i32, y: i32) -> f64 {
    let ((x0, y0), (dx, dy)) = (wide(from), wide(to - from));
    let projection = (f64::from(x) + 0.5 - x0) * dx + (f64::from(y) + 0.5 - y0) * dy;
    if from == to { 0.0 } else { (projection / (dx * dx + dy * dy)).clamp(0.0, 1.0) }
}

/// A line's edge fades over one pixel of distance.
fn line(from: Point, to: Point, width: f32) -> Vec<f64> {
    let coverage = |(x, y): (i32, i32)| {
        let nearest = from + (to - from) * progress(from, to, x, y) as f32;
        let (dx, dy) = wide(Point::new(x as f32 + 0.5, y as f32 + 0.5) - nearest);
        let inside = f64::from(width.max(1.0)) / 2.0 - (dx * dx + dy * dy).sqrt();
        (inside + 0.5).clamp(0.0, 1.0) * f64::from(width.clamp(0.0, 1.0))
    };
    positions().map(coverage).collect()
}

fn outline(rect: Rect, radius: f32, width: f32, color: Color) -> Vec<Channels> {
    let width = width.max(0.0);
    let hole = rect_areas(rect.inset(width, width), radius - width);
    let areas = rect_areas(rect, radius).into_iter().zip(hole).map(|(whole, hole)| whole - hole);
    painted(color.into(), areas.collect())
}

pub(super) fn circle_areas(center: Point, radius: f32) -> Vec<f64> {
    rect_areas(Rect::around(center, 2.0 * radius, 2.0 * radius), radius)
}

fn rect_areas(rect: Rect, radius: f32) -> Vec<f64> {
    let radius = f64::from(radius.min(rect.width.min(rect.height) / 2.0).max(0.0));
    let ((left, top), (right, bottom)) =
        (wide(rect.origin()), wide(Point::new(rect.right(), rect.bottom())));
    areas(|y, crossings| {
        if left < right && top < y && y < bottom {
            let depth = (top + radius - y).max(y - bottom + radius).max(0.0);
            let inset = radius - (radius * radius - depth * depth).max(0.0).sqrt();
            crossings.extend([left + inset, right - inset]);
        }
    })
}

fn polygon_areas(corners: &[Point]) -> Vec<f64> {
    areas(|y, crossings| {
        for (index, &corner) in corners.iter().enumerate() {
            let ((x0, y0), (x1, y1)) = (wide(corner), wide(corners[(index + 1) % corners.len()]));
            if (y0 < y) != (y1 < y) {
                crossings.push(x0 + (x1 - x0) * (y - y0) / (y1 - y0));
            }
        }
    })
}

/// Each pixel's area inside an outline, summed over thin slices, given where it crosses each.
fn areas(find_crossings: impl Fn(f64, &mut Vec<f64>)) -> Vec<f64> {
    const SLICES: u32 = 256;
    let (mut areas, mut crossings) = (vec![0.0; (WIDTH * HEIGHT) as usize], Vec::new());
    for slice in 0..HEIGHT * SLICES {
        crossings.clear();
        find_crossings((f64::from(slice) + 0.5) / f64::from(SLICES), &mut crossings);
        crossings.sort_by(f64::total_cmp);
        for &[start, end] in crossings.as_chunks().0 {
            for x in start as u32..(end.ceil() as u32).min(WIDTH) {
                let length = end.min(f64::from(x + 1)) - start.max(x.into());
                areas[(slice / SLICES * WIDTH + x) as usize] += length / f64::from(SLICES);
            }
        }
    }
    areas
}
