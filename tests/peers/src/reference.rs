//! Each scene drawn slowly and exactly, to check that every contender does the same work.

use centicade::raster::Color;

use crate::scene::{
    GRADIENT_END, GRADIENT_SIZE, GROUND, Glyph, Image, Kind, LINE_WIDTH, Object, PIXELS,
    ROUNDED_RADIUS, ROUNDED_SIDE, SIDE, Scene, WIDTH,
};

type Rgb = [f32; 3];

fn rgb(color: Color) -> Rgb {
    [color.r, color.g, color.b].map(f32::from)
}

pub fn draw(scene: &Scene) -> Vec<Rgb> {
    let mut canvas =
        vec![rgb(if let Kind::Clear(color) = scene.kind { color } else { GROUND }); PIXELS];
    let (width, height) = match &scene.kind {
        Kind::Gradients => GRADIENT_SIZE,
        Kind::TurnedSprites(image) => (image.side, image.side),
        // A disc can reach one pixel past the object's square.
        Kind::Circles { .. } | Kind::RotatedSprites(_) => (SIDE + 1, SIDE + 1),
        _ => (SIDE, SIDE),
    };
    for object in &scene.objects {
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column)))
        {
            let (source, amount) = shade(&scene.kind, object, column, row);
            let index = (object.y as u32 + row) * WIDTH + object.x as u32 + column;
            for (ground, source) in canvas[index as usize].iter_mut().zip(source) {
                *ground += (source - *ground) * amount;
            }
        }
    }
    canvas
}

/// An object's colour in one of its pixels, and how much of the ground that hides.
fn shade(kind: &Kind, object: &Object, column: u32, row: u32) -> (Rgb, f32) {
    let (x, y) = ((object.x as u32 + column) as f32, (object.y as u32 + row) as f32);
    let of = |color: Color, coverage: f32| (rgb(color), coverage * f32::from(color.a) / 255.0);
    let covered = |distance: &dyn Fn(f32, f32) -> f32| of(object.color, sampled(distance, x, y));
    match kind {
        Kind::Squares | Kind::Clear(_) => of(object.color, 1.0),
        Kind::Circles { radius } => {
            of(object.color, area_inside(*radius, x - object.center.0, y - object.center.1))
        }
        Kind::Sprites(image) => {
            let zoom = SIDE / image.side;
            of(image.colors[(row / zoom * image.side + column / zoom) as usize], 1.0)
        }
        Kind::TurnedSprites(image) => {
            let turn_back = |(column, row), _| (row, image.side - 1 - column);
            let (column, row) = (0..object.quarter_turns()).fold((column, row), turn_back);
            of(image.colors[(row * image.side + column) as usize], 1.0)
        }
        Kind::RotatedSprites(image) => {
            let [a, b, c, d, left, top] = object.inverse_rotation();
            let (x, y) = (f64::from(x + 0.5), f64::from(y + 0.5));
            interpolated(image, (a * x + c * y + left) as f32, (b * x + d * y + top) as f32)
        }
        Kind::Gradients => {
            let (amount, [start, end]) = (
                share_along(object.gradient(), x + 0.5, y + 0.5),
                [object.color, GRADIENT_END].map(rgb),
            );
            ([0, 1, 2].map(|it| start[it] + (end[it] - start[it]) * amount), 1.0)
        }
        Kind::RoundedRects => covered(&|x, y| {
            let half = ROUNDED_SIDE / 2.0;
            let beyond = |at: f32, edge: i32| {
                ((at - edge as f32 - half).abs() - half + ROUNDED_RADIUS).max(0.0)
            };
            beyond(x, object.x).hypot(beyond(y, object.y)) - ROUNDED_RADIUS
        }),
        Kind::Lines => covered(&|x, y| {
            let (share, [from, to]) = (share_along(object.line(), x, y), object.line());
            (x - from.0 - share * (to.0 - from.0)).hypot(y - from.1 - share * (to.1 - from.1))
                - LINE_WIDTH / 2.0
        }),
        Kind::Polygons => covered(&|x, y| {
            let corners = object.polygon();
            let beyond = |side: usize| {
                let (from, to) = (corners[side], corners[(side + 1) % corners.len()]);
                let (dx, dy) = (to.0 - from.0, to.1 - from.1);
                ((x - from.0) * dy - (y - from.1) * dx) / dx.hypot(dy)
            };
            (0..corners.len()).map(beyond).fold(f32::MIN, f32::max)
        }),
        Kind::Glyphs(glyphs) => {
            let left_clear = |Glyph { offset, stride, size, coverage }: &Glyph| {
                let (x, y) =
                    (column.wrapping_sub(offset.0 as u32), row.wrapping_sub(offset.1 as u32));
                match x < size.0 && y < size.1 {
                    true => 1.0 - f32::from(coverage[(y * stride + x) as usize]) / 255.0,
                    false => 1.0,
                }
            };
            of(object.color, 1.0 - glyphs.iter().map(left_clear).product::<f32>())
        }
    }
}

/// An image's colour at a point, by bilinear interpolation, and its alpha there from 0 to 1.
fn interpolated(image: &Image, x: f32, y: f32) -> (Rgb, f32) {
    let taps = |position: f32| {
        let at = (position - 0.5).clamp(0.0, (image.side - 1) as f32);
        [(at as u32, 1.0 - at.fract()), (at.ceil() as u32, at.fract())]
    };
    let mut sums = [0.0; 3];
    let mut alpha = 0.0;
    for (row, row_weight) in taps(y) {
        for (column, column_weight) in taps(x) {
            let color = image.colors[(row * image.side + column) as usize];
            let weight = row_weight * column_weight * f32::from(color.a) / 255.0;
            for (sum, channel) in sums.iter_mut().zip(rgb(color)) {
                *sum += channel * weight;
            }
            alpha += weight;
        }
    }
    (sums.map(|sum| if alpha > 0.0 { sum / alpha } else { 0.0 }), alpha)
}

/// How far along a segment, from 0 to 1, its nearest point is.
fn share_along([from, to]: [(f32, f32); 2], x: f32, y: f32) -> f32 {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    (((x - from.0) * dx + (y - from.1) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0)
}

/// The area of a pixel in which the `distance` from a shape's outline is negative.
fn sampled(distance: &dyn Fn(f32, f32) -> f32, left: f32, top: f32) -> f32 {
    const SAMPLES: u16 = 32;
    let of_center = distance(left + 0.5, top + 0.5);
    if of_center.abs() > 1.0 {
        return f32::from(of_center < 0.0);
    }
    let offset = |index: u16| (f32::from(index) + 0.5) / f32::from(SAMPLES);
    let is_inside =
        |index: &u16| distance(left + offset(index % SAMPLES), top + offset(index / SAMPLES)) < 0.0;
    (0..SAMPLES * SAMPLES).filter(is_inside).count() as f32 / f32::from(SAMPLES * SAMPLES)
}

/// The area of a pixel inside a circle around the origin, summed over thin slices.
fn area_inside(radius: f32, left: f32, top: f32) -> f32 {
    const SLICES: u16 = 512;
    let outside = ((left + 0.5).powi(2) + (top + 0.5).powi(2)).sqrt() - radius;
    if outside.abs() > 1.0 {
        return f32::from(outside < 0.0);
    }
    let slice = |index: u16| {
        let y = top + (f32::from(index) + 0.5) / f32::from(SLICES);
        let half_chord = (radius * radius - y * y).max(0.0).sqrt();
        (half_chord.min(left + 1.0) - (-half_chord).max(left)).max(0.0)
    };
    (0..SLICES).map(slice).sum::<f32>() / f32::from(SLICES)
}

/// The worst error in any channel, out of 255, unless it is more than a drawing method explains.
pub fn check(scene: &Scene, expected: &[Rgb], pixels: &[u32]) -> Result<u8, String> {
    // Most peers draw a curve as a polygon, and some round their blends down.
    let allowed = if matches!(
        scene.kind,
        Kind::Circles { .. } | Kind::RoundedRects | Kind::Lines | Kind::Polygons
    ) {
        96.0
    } else {
        8.0
    };
    let mut worst = 0.0_f32;
    for (index, exact) in expected.iter().enumerate() {
        let [_, drawn @ ..] = pixels[index].to_be_bytes();
        for (drawn, exact) in drawn.into_iter().zip(exact) {
            worst = worst.max((f32::from(drawn) - exact).abs());
        }
        if worst > allowed {
            let (x, y) = (index as u32 % WIDTH, index as u32 / WIDTH);
            return Err(format!("the pixel at {x}, {y} is {drawn:?} and not {exact:.0?}"));
        }
    }
    Ok(worst.round() as u8)
}
