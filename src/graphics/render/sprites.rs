//! Pictures at the sizes at which they are drawn, in a bounded cache.

use std::f32::consts::FRAC_PI_2;

use foldhash::HashMap;

use crate::graphics::scene::{Art, Fit, Portion, Route};
use crate::graphics::skin::Picture;
use crate::raster::{Point, Sprite};

/// The image that a sprite is made from: the game's own still one, or one frame of a picture.
#[derive(Clone, Copy)]
pub(super) enum Original<'a> {
    Builtin(&'static Art),
    Custom { picture: &'a Picture, frame: usize },
}

/// Identifies an [`Original`] image in the cache. All frames of an animation have the same id.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum OriginalId {
    Builtin(usize),
    Custom(u64),
}

/// How an image is scaled, turned to greys and cut before it is cached and drawn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Treatment {
    /// The width and height that the image is scaled to, in pixels.
    pub(super) size: (u32, u32),
    pub(super) fit: Fit,
    /// Whether enlarging is smooth, and not hard-edged. With `None`, only an image that is small
    /// enough to be pixel art gets hard edges.
    pub(super) smooth: Option<bool>,
    /// Whether the image is turned to greys, ready for a tint.
    pub(super) is_bleached: bool,
    /// For a snake's sprite, the stretch of its path through a square that the scaled image is cut
    /// and bent to. `None` keeps the whole image.
    pub(super) portion: Option<Portion>,
}

impl Treatment {
    pub(super) fn pixel_count(self) -> u64 {
        let (width, height) = self.size;
        u64::from(width) * u64::from(height)
    }
}

/// The scaled frames of one image. They are kept and evicted together, or an animation would be
/// scaled anew each time it loops.
struct ScaledFrames {
    frames: Vec<Option<Sprite>>,
    pixel_count: u64,
    /// The value of [`SpriteCache::frames_begun`] when the image was last drawn.
    last_use: u64,
}

/// Scaled sprites, of which the least recently used are evicted.
#[derive(Default)]
pub(super) struct SpriteCache {
    scaled: HashMap<(OriginalId, Treatment), ScaledFrames>,
    frames_begun: u64,
    /// The cut and bent parts of snake sprites, by image, treatment and animation frame. They are
    /// kept apart because a moving snake keeps needing new ones, which must not evict the others.
    portions: HashMap<(OriginalId, Treatment, usize), Sprite>,
    portion_pixel_count: u64,
}

impl SpriteCache {
    /// The number of scaled images that are held.
    #[cfg(test)]
    pub(super) fn image_count(&self) -> usize {
        self.scaled.len()
    }

    /// Starts a frame, evicting the least recently used sprites until at most `max_pixels` remain.
    /// The last frame's sprites always stay, or every frame would scale them again. The cut parts
    /// in `portions` have a separate budget of `max_pixels`.
    pub(super) fn begin_frame(&mut self, max_pixels: u64) {
        while self.scaled.values().map(|entry| entry.pixel_count).sum::<u64>() > max_pixels
            && let Some(oldest) = self.scaled.values().map(|entry| entry.last_use).min()
            && oldest < self.frames_begun
        {
            self.scaled.retain(|_, entry| entry.last_use > oldest);
        }
        // Any portions will do, but no more than needed: freeing them all would delay the frame.
        let mut evicted = self.portions.extract_if(|_, _| true);
        while self.portion_pixel_count > max_pixels
            && let Some(((_, treatment, _), _)) = evicted.next()
        {
            self.portion_pixel_count -= treatment.pixel_count();
        }
        self.frames_begun += 1;
    }

    /// The sprite that `treatment` makes of an image, or `None` for built-in art that has no image
    /// because the game draws it in shapes.
    pub(super) fn get(&mut self, original: Original, treatment: Treatment) -> Option<&Sprite> {
        let (id, frame, frame_count) = match original {
            Original::Builtin(art) if art.png().is_none() => return None,
            Original::Builtin(art) => (OriginalId::Builtin(art.id()), 0, 1),
            Original::Custom { picture, frame } => {
                (OriginalId::Custom(picture.id()), frame, picture.frame_count())
            }
        };
        let key = (id, Treatment { portion: None, ..treatment });
        let entry = self.scaled.entry(key).or_insert_with(|| ScaledFrames {
            frames: vec![None; frame_count],
            pixel_count: 0,
            last_use: 0,
        });
        entry.last_use = self.frames_begun;
        if entry.frames[frame].is_none() {
            entry.frames[frame] = Some(scale(original, treatment)?);
            entry.pixel_count += treatment.pixel_count();
        }
        let whole = entry.frames[frame].as_ref()?;
        let Some(portion) = treatment.portion else { return Some(whole) };
        Some(self.portions.entry((id, treatment, frame)).or_insert_with(|| {
            self.portion_pixel_count += treatment.pixel_count();
            cut_portion(whole, portion)
        }))
    }
}

/// Scales an image, and turns it to greys if `treatment` says so. Gives `None` for a built-in
/// sprite that has no PNG.
fn scale(original: Original, treatment: Treatment) -> Option<Sprite> {
    let Treatment { size, fit, smooth, is_bleached, .. } = treatment;
    let sprite = match original {
        Original::Custom { picture, frame } => picture.scaled(frame, fit, smooth, size),
        Original::Builtin(art) => Picture::builtin(art)?.scaled(0, fit, smooth, size),
    };
    Some(if is_bleached { sprite.bleached() } else { sprite })
}

/// Cuts a snake's sprite to one stretch of its path through a square, bent if the path turns. Each
/// pixel has one place along the path, so stretches that meet leave no gap and no overlap.
fn cut_portion(sprite: &Sprite, portion: Portion) -> Sprite {
    let as_share = |length: i16| f32::from(length) / f32::from(Portion::WHOLE);
    let shown = as_share(portion.from)..as_share(portion.to);
    let shift = as_share(portion.shift);
    let (width, height) = (sprite.width() as f32, sprite.height() as f32);
    if portion.route == Route::Straight {
        let offset = Point::new((shift * width).round(), 0.0);
        return sprite.remapped(|pixel| shown.contains(&(pixel.x / width)).then(|| pixel - offset));
    }
    // A route that turns is a quarter circle round one of the sprite's left corners.
    let start = libm::sincosf(shown.start * FRAC_PI_2);
    let end = libm::sincosf(shown.end * FRAC_PI_2);
    sprite.remapped(|pixel| {
        let (x, y) = (pixel.x / width, pixel.y / height);
        let rise = if portion.route == Route::Left { y } else { 1.0 - y };
        // This test spares the arc tangent of every pixel that does not show.
        let is_past = |(sin, cos): (f32, f32)| x * cos >= rise * sin;
        if !is_past(start) || is_past(end) {
            return None;
        }
        let radius = (x * x + rise * rise).sqrt();
        let across = match portion.route {
            Route::Left => radius,
            Route::Right => 1.0 - radius,
            Route::Straight | Route::Corner => return Some(pixel),
        };
        (radius <= 1.0).then(|| {
            let along = libm::atan2f(x, rise) / FRAC_PI_2;
            Point::new((along - shift) * width, across * height)
        })
    })
}
