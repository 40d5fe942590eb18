//! Scene to canvas, repainting only what changed.

mod damage;
mod footprint;
mod sprites;
#[cfg(test)]
mod tests;

use damage::Damage;
use sprites::SpriteCache;

use crate::font::Typesetter;
use crate::raster::{Canvas, Color, PixelRect, Rect};
use crate::scene::{Art, Scene, Shape, SpriteStyle, TextStyle};
use crate::skin::Skin;

/// A canvas, and the caches that make the next frame on it cheap.
pub(crate) struct Renderer {
    canvas: Canvas,
    damage: Damage,
    /// For each shape of the frame, the pixels that it may touch.
    reaches: Vec<PixelRect>,
    painter: Painter,
}

impl Default for Renderer {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(0, 0),
            damage: Damage::default(),
            reaches: Vec::new(),
            painter: Painter::default(),
        }
    }
}

impl Renderer {
    pub(crate) fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Brings the canvas up to date, and tells whether anything on it changed.
    pub(crate) fn render(
        &mut self,
        scene: &Scene,
        skin: &Skin,
        (width, height): (u32, u32),
    ) -> bool {
        let Self { canvas, damage, reaches, painter } = self;
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.resize(width, height);
        }
        let shapes = || scene.shapes(|art| skin.picture(art).is_some());
        damage.begin(width, height);
        reaches.clear();
        for (shape, clip) in shapes() {
            let clip = clip.snapped().intersection(PixelRect::new(0, 0, width, height));
            let reach = footprint::bounds(shape, scene).intersection(clip);
            if !reach.is_empty() {
                damage.add(reach, footprint::hash(shape, reach, scene, skin));
            }
            reaches.push(reach);
        }

        let areas = damage.areas();
        if areas.is_empty() {
            return false;
        }
        painter.sprites.begin(skin, (u64::from(width) * u64::from(height) * 3 / 2).max(1 << 20));
        areas.iter().for_each(|&area| canvas.clipped(area, |canvas| canvas.clear(Color::BLACK)));
        for ((shape, _), reach) in shapes().zip(reaches) {
            for part in
                areas.iter().map(|area| area.intersection(*reach)).filter(|part| !part.is_empty())
            {
                canvas.clipped(part, |canvas| painter.paint(canvas, shape, scene, skin));
            }
        }
        true
    }
}

#[derive(Default)]
struct Painter {
    sprites: SpriteCache,
    typesetter: Typesetter,
}

impl Painter {
    fn paint(&mut self, canvas: &mut Canvas, shape: &Shape, scene: &Scene, skin: &Skin) {
        match *shape {
            Shape::Box { rect, radius: 0.0, paint } => canvas.fill_rect(rect, paint),
            Shape::Box { rect, radius, paint } => canvas.fill_rounded_rect(rect, radius, paint),
            Shape::Outline { rect, radius, width, color } => {
                canvas.stroke_rounded_rect(rect, radius, width, color)
            }
            Shape::Circle { center, radius, paint } => canvas.fill_circle(center, radius, paint),
            Shape::Ring { center, radius, width, color } => {
                canvas.stroke_circle(center, radius, width, color)
            }
            Shape::Line { from, to, width, color } => canvas.line(from, to, width, color),
            Shape::Polygon { ref corners, paint } => {
                canvas.fill_polygon(scene.corners_at(corners), paint)
            }
            Shape::Text { ref text, rect, style } => {
                self.typesetter.draw(canvas, scene.text_at(text), rect, style)
            }
            Shape::Sprite { art, rect, style } => match art.stand_in {
                Some(stand_in)
                    if skin.picture(art).is_none() && skin.picture(stand_in.art).is_some() =>
                {
                    let tint = stand_in.tint.with_alpha(style.tint.a);
                    self.blit(canvas, stand_in.art, rect, style.tinted(tint), skin);
                    self.mark(canvas, stand_in.mark, rect, style.tint.a);
                }
                _ => self.blit(canvas, art, rect, style, skin),
            },
        }
    }

    fn blit(
        &mut self,
        canvas: &mut Canvas,
        art: &'static Art,
        rect: Rect,
        style: SpriteStyle,
        skin: &Skin,
    ) {
        // Rounding the size up, wherever the sprite is, keeps a moving one steady and leaves no
        // gap between neighbours.
        let [width, height] = [rect.width, rect.height].map(|side| (side - 0.01).ceil().max(1.0));
        let shown = Rect::around(rect.center(), width, height).snapped();
        let (width, height, piece) = (width as u32, height as u32, style.piece);
        let whole = PixelRect::new(
            shown.x - (width * u32::from(piece.column)) as i32,
            shown.y - (height * u32::from(piece.row)) as i32,
            width * u32::from(piece.columns),
            height * u32::from(piece.rows),
        );
        let is_sideways = style.quarter_turns % 2 == 1;
        let (width, height) =
            if is_sideways { (whole.height, whole.width) } else { (whole.width, whole.height) };
        if let Some(sprite) = self.sprites.get(art, skin, width, height) {
            canvas.clipped(shown, |canvas| canvas.blit(sprite, whole, style.blit_style()));
        }
    }

    /// Light on a dark shadow, to be legible on any picture.
    fn mark(&mut self, canvas: &mut Canvas, mark: &str, rect: Rect, opacity: u8) {
        let size = 0.7 * rect.height.min(rect.width);
        for (color, offset) in [(Color::BLACK, size / 14.0), (Color::WHITE, 0.0)] {
            let style = TextStyle::new(size, color.with_alpha(opacity)).bold().centered();
            self.typesetter.draw(canvas, mark, rect.shifted(offset, offset), style);
        }
    }
}
