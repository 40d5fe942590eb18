//! Each scene drawn slowly and exactly, to check that every contender does the same work.

use centicade::raster::Color;

use crate::scene::{GROUND, Kind, PIXELS, SIDE, Scene, WIDTH};

type Rgb = [f32; 3];

pub fn draw(scene: &Scene) -> Vec<Rgb> {
    let rgb = |color: Color| [color.r, color.g, color.b].map(f32::from);
    let mut canvas =
        vec![rgb(if let Kind::Clear(color) = scene.kind { color } else { GROUND }); PIXELS];
    for object in &scene.objects {
        // A circle can reach one pixel past the object's square.
        for (row, column) in (0..=SIDE).flat_map(|row| (0..=SIDE).map(move |column| (row, column)))
        {
            let (x, y) = (object.x as u32 + column, object.y as u32 + row);
            let (color, coverage) = match &scene.kind {
                Kind::Circles { radius } => {
                    let (left, top) = (x as f32 - object.center.0, y as f32 - object.center.1);
                    (object.color, area_inside(*radius, left, top))
                }
                _ if row == SIDE || column == SIDE => continue,
                Kind::Sprites(image) => {
                    let zoom = SIDE / image.side;
                    (image.colors[(row / zoom * image.side + column / zoom) as usize], 1.0)
                }
                Kind::Squares | Kind::Clear(_) => (object.color, 1.0),
            };
            let amount = coverage * f32::from(color.a) / 255.0;
            for (ground, source) in canvas[(y * WIDTH + x) as usize].iter_mut().zip(rgb(color)) {
                *ground += (source - *ground) * amount;
            }
        }
    }
    canvas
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
    // Most peers draw a circle as a polygon, and some round their blends down.
    let allowed = if matches!(scene.kind, Kind::Circles { .. }) { 96.0 } else { 8.0 };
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
