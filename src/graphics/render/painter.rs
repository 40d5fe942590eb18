//! One shape to pixels.

use super::sprites::{Coloring, SpriteCache};
use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Art, Scene, Shape, SpriteStyle, TextStyle};
use crate::graphics::skin::Skin;
use crate::raster::{Canvas, Color, PixelRect, Rect};

#[derive(Default)]
pub(super) struct Painter {
    pub(super) sprites: SpriteCache,
    pub(super) typesetter: Typesetter,
}

impl Painter {
    pub(super) fn paint(&mut self, canvas: &mut Canvas, shape: &Shape, scene: &Scene) {
        let skin = scene.skin();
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
            Shape::Text { ref text, rect, style } => self.typesetter.draw(
                canvas,
                scene.text_at(text),
                rect,
                style,
                scene.color(style.color),
            ),
            Shape::Sprite { art, rect, style } => match art.stand_in {
                Some(stand_in)
                    if skin.picture(art).is_none() && skin.picture(stand_in.art).is_some() =>
                {
                    let tint = scene.color(stand_in.tint).with_alpha(style.tint.a);
                    let coloring = if stand_in.tint == Color::WHITE.into() {
                        Coloring::Own
                    } else {
                        Coloring::Bleached
                    };
                    self.blit(canvas, stand_in.art, rect, style.tinted(tint), coloring, skin);
                    self.mark(canvas, stand_in.mark, rect, style.tint.a);
                }
                _ => self.blit(canvas, art, rect, style, Coloring::Own, skin),
            },
        }
    }

    fn blit(
        &mut self,
        canvas: &mut Canvas,
        art: &'static Art,
        rect: Rect,
        style: SpriteStyle,
        coloring: Coloring,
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
        let size =
            if is_sideways { (whole.height, whole.width) } else { (whole.width, whole.height) };
        if let Some(sprite) = self.sprites.get(art, skin, size, coloring) {
            canvas.clipped(shown, |canvas| canvas.blit(sprite, whole, style.blit_style()));
        }
    }

    /// Light on a dark shadow, to be legible on any picture.
    fn mark(&mut self, canvas: &mut Canvas, mark: &str, rect: Rect, opacity: u8) {
        let size = 0.7 * rect.height.min(rect.width);
        for (color, offset) in [(Color::BLACK, size / 14.0), (Color::WHITE, 0.0)] {
            let style = TextStyle::new(size, color.into()).bold().centered();
            self.typesetter.draw(
                canvas,
                mark,
                rect.shifted(offset, offset),
                style,
                color.with_alpha(opacity),
            );
        }
    }
}
