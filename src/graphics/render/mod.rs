//! Scene to canvas, repainting only what changed.

mod bend;
mod cover;
mod damage;
mod floating;
mod footprint;
mod painter;
mod sprites;
#[cfg(test)]
mod tests;

use cover::Covers;
use damage::Damage;
use floating::Floating;
pub(crate) use painter::Painter;

use crate::graphics::scene::{Scene, Shape};
use crate::raster::{Canvas, Color, DrawList, PixelRect};

/// A canvas, and the caches that make the next frame on it cheap.
pub(crate) struct Renderer {
    canvas: Canvas,
    damage: Damage,
    covers: Covers,
    floating: Floating,
    /// For each shape of the frame, the pixels that it may touch.
    reaches: Vec<PixelRect>,
    painter: Painter,
    list: DrawList,
}

impl Default for Renderer {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(0, 0),
            damage: Damage::default(),
            covers: Covers::default(),
            floating: Floating::default(),
            reaches: Vec::new(),
            painter: Painter::default(),
            list: DrawList::new(),
        }
    }
}

impl Renderer {
    pub(crate) fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Takes over caches that are ready for the next frame.
    pub(crate) fn set_painter(&mut self, painter: Painter) {
        self.painter = painter;
    }

    /// Brings the canvas up to date, and tells whether anything on it changed.
    pub(crate) fn render(&mut self, scene: &Scene, (width, height): (u32, u32)) -> bool {
        // What a much larger frame needed is given back.
        if 2 * width as usize * (height as usize) < self.canvas.pixels().len() {
            *self = Self::default();
        }
        let Self { canvas, damage, covers, floating, reaches, painter, list } = self;
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.resize(width, height);
        }

        damage.begin(width, height, scene.skin().revision());
        covers.begin(width, height);
        painter.typesetter.set_font(scene.skin().font.as_ref());
        floating.begin(scene, &mut painter.typesetter);
        reaches.clear();
        for (shape, clip) in scene.shapes() {
            let clip = clip.snapped().intersection(PixelRect::new(0, 0, width, height));
            let reach = match floating.is_left_out(reaches.len()) {
                true => PixelRect::default(),
                false => footprint::bounds(shape, scene).intersection(clip),
            };
            if !reach.is_empty() {
                damage.add(reach, footprint::hollow(shape), footprint::hash(shape, reach, scene));
                covers.add(reaches.len(), shape, reach, scene);
            }
            reaches.push(reach);
        }

        if !damage.finish() {
            return false;
        }
        painter.sprites.begin((u64::from(width) * u64::from(height) * 3 / 2).max(1 << 20));
        for area in damage.within(PixelRect::new(0, 0, width, height)) {
            covers.uncovered(area, 0, &mut |part| {
                list.clipped(part, |list| list.clear(Color::BLACK))
            });
        }
        for (place, ((shape, _), &reach)) in scene.shapes().zip(&*reaches).enumerate() {
            let mut paint = |part| list.clipped(part, |list| painter.paint(list, shape, scene));
            for part in damage.within(reach) {
                match shape {
                    Shape::Box { .. } | Shape::Sprite { .. } => {
                        covers.uncovered(part, place + 1, &mut paint)
                    }
                    _ => paint(part),
                }
            }
        }
        canvas.draw_list(list);
        list.reset();
        true
    }
}
