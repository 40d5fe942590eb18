//! Turns a scene into pixels, repainting only what changed.
//!
//! The [`Renderer`] asks the [`DamageGrid`] which areas differ from the last frame. It has the
//! [`Painter`] turn each shape that touches them into drawing calls, and leaves out backgrounds
//! that the [`Occluders`] hide.

mod damage;
mod painter;
mod sprites;
#[cfg(test)]
mod tests;

use damage::DamageGrid;
pub(crate) use painter::Painter;

use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Fit, Flow, Scene, Shape};
use crate::raster::{Angle, Canvas, Color, DrawList, Paint, PixelRect, Rect};

/// The lower bound on the sprite cache's capacity, in pixels. Larger frames get a larger cache.
const MIN_SPRITE_CACHE_PIXELS: u64 = 1 << 20;
/// The pixels that the cache of scaled sprites may hold, in multiples of the frame's. A skin's
/// ground, its board and a photo can each fill the frame, and the small sprites need room too.
const SPRITE_CACHE_FRAMES: u64 = 4;
/// An opaque shape is used to skip drawing what it hides only if it is larger than the frame's area
/// divided by this.
const OCCLUDER_AREA_DIVISOR: u64 = 64;
const MAX_OCCLUDERS: usize = 24;

/// A canvas, and the caches that make the next frame on it cheap.
pub(crate) struct Renderer {
    canvas: Canvas,
    damage: DamageGrid,
    occluders: Occluders,
    floating: FloatingTexts,
    /// For each shape of the frame, the pixels that it may touch.
    shape_bounds: Vec<PixelRect>,
    painter: Painter,
    list: DrawList,
}

impl Default for Renderer {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(0, 0),
            damage: DamageGrid::default(),
            occluders: Occluders::default(),
            floating: FloatingTexts::default(),
            shape_bounds: Vec::new(),
            painter: Painter::default(),
            list: DrawList::new(),
        }
    }
}

impl Renderer {
    /// The canvas, with the frame that was last rendered.
    pub(crate) fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// The parts of the canvas that the last call of [`Self::render`] has painted anew.
    #[cfg(target_family = "wasm")]
    pub(crate) fn changed_areas(&self) -> impl Iterator<Item = PixelRect> {
        self.damage.within(PixelRect::new(0, 0, self.canvas.width(), self.canvas.height()))
    }

    /// Replaces the renderer's painter with one whose caches are already filled for the next frame.
    pub(crate) fn set_painter(&mut self, painter: Painter) {
        self.painter = painter;
    }

    /// Brings the canvas up to date with `scene`, and tells whether anything on it changed.
    pub(crate) fn render(&mut self, scene: &Scene, (width, height): (u32, u32)) -> bool {
        let frame = PixelRect::new(0, 0, width, height);
        // The memory that a much larger frame needed is given back.
        if 2 * frame.pixel_count() < self.canvas.pixels().len() as u64 {
            *self = Self::default();
        }
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.resize(width, height);
        }
        let has_changed = self.find_damage(scene, frame);
        if has_changed {
            self.repaint_damage(scene, frame);
        }
        has_changed
    }

    /// Fills `shape_bounds`, finds the areas that differ from the last frame, and tells whether
    /// there are any.
    fn find_damage(&mut self, scene: &Scene, frame: PixelRect) -> bool {
        self.damage.begin(frame, scene.skin().revision());
        self.occluders.begin(frame);
        self.painter.typesetter.set_font(scene.skin().font.as_ref());
        self.floating.begin(scene, &mut self.painter.typesetter);
        self.shape_bounds.clear();
        for (index, (shape, clip)) in scene.shapes().enumerate() {
            let bounds = if self.floating.left_out.contains(&index) {
                PixelRect::default()
            } else {
                damage::bounds(shape, scene).intersection(clip.snapped().intersection(frame))
            };
            if !bounds.is_empty() {
                self.damage.add(shape, bounds, scene);
                self.occluders.add(index, shape, bounds, scene);
            }
            self.shape_bounds.push(bounds);
        }
        self.damage.finish()
    }

    /// Clears the changed areas that [`Self::find_damage`] found to black, and draws the scene's
    /// shapes in them again.
    fn repaint_damage(&mut self, scene: &Scene, frame: PixelRect) {
        let Self { canvas, damage, occluders, shape_bounds, painter, list, .. } = self;
        let max_pixels = frame.pixel_count() * SPRITE_CACHE_FRAMES;
        painter.sprites.begin_frame(max_pixels.max(MIN_SPRITE_CACHE_PIXELS));
        for area in damage.within(frame) {
            occluders.for_visible_parts(area, 0, &mut |part| {
                list.clipped(part, |list| list.clear(Color::BLACK));
            });
        }
        for (index, (shape, _)) in scene.shapes().enumerate() {
            let may_be_background = matches!(shape, Shape::Box { .. } | Shape::Sprite { .. });
            let mut paint = |part| list.clipped(part, |list| painter.paint(list, shape, scene));
            for part in damage.within(shape_bounds[index]) {
                if may_be_background {
                    occluders.for_visible_parts(part, index + 1, &mut paint);
                } else {
                    paint(part);
                }
            }
        }
        canvas.draw_list(list);
        list.reset();
    }
}

/// Finds the floating texts of a frame, such as "+100", that are left out because they would cover
/// another text.
#[derive(Default)]
struct FloatingTexts {
    /// The areas of the texts that will be drawn, which a floating text such as "+100" must not
    /// overlap.
    taken: Vec<Rect>,
    /// The indices, among the scene's shapes, of the floating texts that are not drawn because they
    /// would overlap another text.
    left_out: Vec<usize>,
}

impl FloatingTexts {
    fn begin(&mut self, scene: &Scene, typesetter: &mut Typesetter) {
        self.taken.clear();
        self.left_out.clear();
        let is_floating_text = |shape: &Shape| match shape {
            Shape::Text { style, .. } => style.flow == Flow::Floating,
            _ => false,
        };
        if !scene.shapes().any(|(shape, _)| is_floating_text(shape)) {
            return;
        }
        // Fixed texts take their room first, and then floating ones, from the newest back.
        for is_floating in [false, true] {
            for (index, (shape, clip)) in scene.shapes().enumerate().rev() {
                let Shape::Text { text, rect, style } = shape else { continue };
                if is_floating_text(shape) != is_floating {
                    continue;
                }
                let ink = typesetter.ink(scene.text_at(text), *rect, *style).intersection(clip);
                let overlaps = |other: &Rect| !other.intersection(ink).snapped().is_empty();
                if is_floating && self.taken.iter().any(overlaps) {
                    self.left_out.push(index);
                } else {
                    self.taken.push(ink);
                }
            }
        }
    }
}

/// The large opaque boxes and sprites of a frame. The renderer skips the parts of backgrounds that
/// they hide, so a view can draw overlapping layers at little cost.
#[derive(Default)]
struct Occluders {
    /// The large shapes that hide what is behind them, from back to front.
    all: Vec<Occluder>,
    /// A shape must cover more pixels than this to be used for skipping what it hides.
    min_pixels: u64,
}

struct Occluder {
    /// The shape's index in the scene.
    shape_index: usize,
    opaque: PixelRect,
}

impl Occluders {
    fn begin(&mut self, frame: PixelRect) {
        self.all.clear();
        self.min_pixels = frame.pixel_count() / OCCLUDER_AREA_DIVISOR;
    }

    /// Records that a shape hides what is behind it, if it is large, has an opaque part, and fewer
    /// than `MAX_OCCLUDERS` are recorded.
    fn add(&mut self, shape_index: usize, shape: &Shape, bounds: PixelRect, scene: &Scene) {
        if bounds.pixel_count() > self.min_pixels
            && self.all.len() < MAX_OCCLUDERS
            && let Some(part) = opaque_part(shape, scene)
            && part.width > 0.0
            && part.height > 0.0
        {
            self.all.push(Occluder { shape_index, opaque: part.snapped().intersection(bounds) });
        }
    }

    /// Calls `paint` for each part of `area` that is not hidden by a recorded opaque shape whose
    /// index in the scene is `first` or more.
    fn for_visible_parts(&self, area: PixelRect, first: usize, paint: &mut impl FnMut(PixelRect)) {
        let hides_some = |occluder: &&Occluder| {
            occluder.shape_index >= first && !occluder.opaque.intersection(area).is_empty()
        };
        let Some(occluder) = self.all.iter().find(hides_some) else {
            paint(area);
            return;
        };
        for part in parts_around(occluder.opaque.intersection(area), area) {
            if !part.is_empty() {
                self.for_visible_parts(part, occluder.shape_index + 1, paint);
            }
        }
    }
}

/// The parts of `area` that lie above, left of, right of and below a `hole` inside it.
fn parts_around(hole: PixelRect, area: PixelRect) -> [PixelRect; 4] {
    let height_above = hole.y.abs_diff(area.y);
    let height_below = area.height - height_above - hole.height;
    let width_left = hole.x.abs_diff(area.x);
    let width_right = area.width - width_left - hole.width;
    [
        PixelRect { height: height_above, ..area },
        PixelRect { x: area.x, width: width_left, ..hole },
        PixelRect { x: hole.x + hole.width as i32, width: width_right, ..hole },
        PixelRect { y: hole.y + hole.height as i32, height: height_below, ..area },
    ]
}

/// A rectangle in which a box or a skin's sprite is known to hide everything behind it.
fn opaque_part(shape: &Shape, scene: &Scene) -> Option<Rect> {
    match *shape {
        Shape::Box { rect, radius, paint } => {
            let is_opaque = match paint {
                Paint::Solid(color) => color.a == 255,
                Paint::Linear { start, end, .. } => start.a == 255 && end.a == 255,
            };
            is_opaque.then(|| rect.inset(0.0, radius.ceil()))
        }
        Shape::Sprite { art, rect, angle: Angle::ZERO, style, frame }
            if style.portion.is_none() && style.tint.a == 255 =>
        {
            let custom = scene.skin().shown(art)?;
            let fills_box = matches!(custom.fit, Fit::Stretch | Fit::Cover);
            fills_box.then(|| custom.picture.opaque_part(frame, rect, style.piece))
        }
        _ => None,
    }
}
