//! The part of a square sprite that lies along a route.

use std::f32::consts::FRAC_PI_2;

use crate::graphics::scene::{Portion, Route};
use crate::raster::{Point, Sprite};

/// Each pixel has one place along the route, so portions that meet leave no gap and no overlap.
pub(super) fn portion(sprite: &Sprite, Portion { route, from, to, shift }: Portion) -> Sprite {
    let [from, to, shift] = [from, to, shift].map(|it| f32::from(it) / f32::from(Portion::WHOLE));
    let (width, height) = (sprite.width() as f32, sprite.height() as f32);
    if route == Route::Straight {
        let offset = Point::new((shift * width).round(), 0.0);
        return sprite
            .remapped(|pixel| (from..to).contains(&(pixel.x / width)).then(|| pixel - offset));
    }
    let [start, end] = [from, to].map(|along| libm::sincosf(along * FRAC_PI_2));
    sprite.remapped(|pixel| {
        let (x, y) = (pixel.x / width, pixel.y / height);
        let rise = if route == Route::Left { y } else { 1.0 - y };
        // This spares the arc tangent of every pixel that does not show.
        let is_past = |(sin, cos): (f32, f32)| x * cos >= rise * sin;
        let radius = (x * x + rise * rise).sqrt();
        let bent = |across: f32| {
            let along = || libm::atan2f(x, rise) / FRAC_PI_2;
            (radius <= 1.0).then(|| Point::new((along() - shift) * width, across * height))
        };
        match route {
            _ if !is_past(start) || is_past(end) => None,
            Route::Left => bent(radius),
            Route::Right => bent(1.0 - radius),
            Route::Straight | Route::Corner => Some(pixel),
        }
    })
}
