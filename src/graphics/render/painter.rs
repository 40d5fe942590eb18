//! One shape to drawing calls.

use super::sprites::{Source, SpriteCache, Treatment};
use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Art, Fit, Scene, Shape, SpriteStyle, TextStyle};
use crate::raster::{BlitStyle, Color, DrawList, PixelRect, Rect};

/// An animation whose scaled frames would have more pixels than this is stretched as it is drawn.
const MAX_ANIMATED_PIXELS: u64 = 4 << 20;

/// The caches of sprites and glyphs.
#[derive(Default)]
pub(crate) struct Painter {
    pub(super) sprites: SpriteCache,
    pub(super) typesetter: Typesetter,
}

impl Painter {
    /// One that has all that a scene needs, so that another thread can do the scaling.
    pub(crate) fn ready_for(scene: &Scene) -> Self {
        let mut painter = Self::default();
        painter.list(scene);
        painter
    }

    /// The calls that draw all of a scene.
    pub(crate) fn list(&mut self, scene: &Scene) -> DrawList {
        let mut list = DrawList::new();
        self.typesetter.set_font(scene.skin().font.as_ref());
        for (shape, clip) in scene.shapes() {
            list.clipped(clip.snapped(), |list| self.paint(list, shape, scene));
        }
        list
    }

    pub(super) fn paint(&mut self, list: &mut DrawList, shape: &Shape, scene: &Scene) {
        match *shape {
            Shape::Box { rect, radius: 0.0, paint } => list.fill_rect(rect, paint),
            Shape::Box { rect, radius, paint } => list.fill_rounded_rect(rect, radius, paint),
            Shape::Outline { rect, radius, width, color } => {
                list.stroke_rounded_rect(rect, radius, width, color)
            }
            Shape::Circle { center, radius, paint } => list.fill_circle(center, radius, paint),
            Shape::Ring { center, radius, width, color } => {
                list.stroke_circle(center, radius, width, color)
            }
            Shape::Line { from, to, width, color } => list.line(from, to, width, color),
            Shape::Polygon { ref corners, paint } => {
                list.fill_polygon(scene.corners_at(corners), paint)
            }
            Shape::Text { ref text, rect, style } => self.typesetter.draw(
                list,
                scene.text_at(text),
                rect,
                style,
                scene.skin().palette.ink(style.color),
            ),
            Shape::Sprite { art, rect, style, frame } => {
                self.sprite(list, art, frame, rect, style, scene)
            }
            Shape::Picture { ref picture, rect }
                if picture.is_exact && rect.width >= picture.source(0, (0, 0)).width() as f32 =>
            {
                list.blit(picture.source(0, (0, 0)), rect.snapped(), BlitStyle::PLAIN)
            }
            Shape::Picture { ref picture, rect } => {
                let treatment = Treatment {
                    size: (0, 0),
                    fit: Fit::Cover,
                    smooth: Some(true),
                    is_bleached: false,
                    portion: None,
                };
                self.blit(list, (Source::Custom(picture), 0), rect, SpriteStyle::PLAIN, treatment)
            }
        }
    }

    fn sprite(
        &mut self,
        list: &mut DrawList,
        art: &'static Art,
        frame: usize,
        rect: Rect,
        style: SpriteStyle,
        scene: &Scene,
    ) {
        let custom = scene.skin().shown(art);
        let source = (custom.map_or(Source::Builtin(art), |it| Source::Custom(&it.picture)), frame);
        let smooth = custom.and_then(|it| it.settings.smooth);
        let plain = Treatment {
            size: (0, 0),
            fit: art.fit,
            smooth,
            is_bleached: false,
            portion: style.portion,
        };
        match art.stand_in.zip(custom) {
            Some((stand_in, custom)) if !scene.is_custom(art) && !custom.settings.is_untinted => {
                let tint = scene.color(stand_in.tint).with_alpha(style.tint.a);
                let is_bleached = stand_in.tint != Color::WHITE.into();
                self.blit(
                    list,
                    source,
                    rect,
                    style.tinted(tint),
                    Treatment { is_bleached, ..plain },
                );
                self.mark(list, stand_in.mark, rect, style.tint.a);
            }
            _ if style.is_recolored && custom.is_some_and(|it| it.settings.is_untinted) => {
                let untinted = style.tinted(Color::WHITE.with_alpha(style.tint.a));
                self.blit(list, source, rect, untinted, plain)
            }
            _ => self.blit(
                list,
                source,
                rect,
                style,
                Treatment { is_bleached: style.is_recolored, ..plain },
            ),
        }
    }

    /// It works out the size of `treatment`.
    fn blit(
        &mut self,
        list: &mut DrawList,
        (source, frame): (Source, usize),
        rect: Rect,
        style: SpriteStyle,
        treatment: Treatment,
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
        if let Source::Custom(picture) = source
            && picture.frame_count() > 1
            && picture.frame_count() as u64 * u64::from(size.0) * u64::from(size.1)
                > MAX_ANIMATED_PIXELS
            && !treatment.is_bleached
            && treatment.portion.is_none()
        {
            let sprite = picture.source(frame, size);
            let target = if treatment.fit == Fit::Cover {
                covering(whole, sprite.width(), sprite.height())
            } else {
                whole
            };
            list.clipped(shown, |list| list.blit(sprite, target, style.blit_style()));
        } else if let Some(sprite) =
            self.sprites.get(source, frame, Treatment { size, ..treatment })
        {
            list.clipped(shown, |list| list.blit(sprite, whole, style.blit_style()));
        }
    }

    /// Light on a dark shadow, to be legible on any picture.
    fn mark(&mut self, list: &mut DrawList, mark: &str, rect: Rect, opacity: u8) {
        let size = 0.7 * rect.height.min(rect.width);
        for (color, offset) in [(Color::BLACK, size / 14.0), (Color::WHITE, 0.0)] {
            let style = TextStyle::new(size, color.into()).bold().centered();
            self.typesetter.draw(
                list,
                mark,
                rect.shifted(offset, offset),
                style,
                color.with_alpha(opacity),
            );
        }
    }
}

/// The smallest rectangle of these proportions that covers `area`.
fn covering(area: PixelRect, width: u32, height: u32) -> PixelRect {
    let (area, width, height) = (Rect::from(area), width as f32, height as f32);
    let scale = (area.width / width).max(area.height / height);
    Rect::around(area.center(), width * scale, height * scale).snapped()
}
