//! Turns the shapes of a scene into drawing calls.

use super::sprites::{Original, SpriteCache, Treatment};
use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Art, Fit, Scene, Shape, SpriteStyle, TextStyle};
use crate::graphics::skin::Picture;
use crate::raster::{Angle, BlitStyle, Color, DrawList, Filter, PixelRect, Rect};

/// The most pixels that an animation's scaled frames may take in the cache. A larger animation is
/// scaled each time it is drawn.
const MAX_ANIMATED_PIXELS: u64 = 4 << 20;

/// Turns shapes into drawing calls, and caches the scaled sprites and the glyphs that they need.
#[derive(Default)]
pub(crate) struct Painter {
    pub(super) sprites: SpriteCache,
    pub(super) typesetter: Typesetter,
}

impl Painter {
    /// A painter whose caches already hold the scaled sprites and the glyphs of `scene`. It is made
    /// on another thread, so that a change of skin delays no frame.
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

    /// Adds the calls that draw one shape of `scene` to `list`.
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
            Shape::Text { ref text, rect, style } => {
                let color = scene.skin().palette.ink(style.color);
                self.typesetter.draw(list, scene.text_at(text), rect, style, color);
            }
            Shape::Sprite { art, rect, angle, style, frame } => self.paint_sprite(
                list,
                art,
                frame,
                Placement::new(rect, angle, style),
                style,
                scene,
            ),
            Shape::Picture { ref picture, rect } => self.paint_picture(list, picture, rect),
        }
    }

    fn paint_picture(&mut self, list: &mut DrawList, picture: &Picture, rect: Rect) {
        let unscaled = picture.source(0, (0, 0));
        if picture.is_exact && rect.width >= unscaled.width() as f32 {
            list.blit(unscaled, rect.snapped(), BlitStyle::PLAIN);
            return;
        }
        let placement = Placement::new(rect, Angle::ZERO, SpriteStyle::PLAIN);
        let treatment = Treatment {
            size: placement.unturned_size,
            fit: Fit::Cover,
            smooth: Some(true),
            is_bleached: false,
            portion: None,
        };
        let original = Original::Custom { picture, frame: 0 };
        self.blit(list, original, treatment, placement, SpriteStyle::PLAIN.blit_style());
    }

    /// Draws a sprite with the skin's picture for it, or else with the built-in one.
    fn paint_sprite(
        &mut self,
        list: &mut DrawList,
        art: &'static Art,
        frame: usize,
        placement: Placement,
        mut style: SpriteStyle,
        scene: &Scene,
    ) {
        let mut treatment = Treatment {
            size: placement.unturned_size,
            fit: art.fit,
            smooth: style.filter.map(|filter| filter == Filter::Smooth),
            is_bleached: style.is_recolored,
            portion: style.portion,
        };
        let Some(custom) = scene.skin().shown(art) else {
            let original = match scene.builtin_animation(art) {
                Some(picture) => Original::Custom { picture, frame },
                None => Original::Builtin(art),
            };
            self.blit(list, original, treatment, placement, style.blit_style());
            return;
        };
        treatment.smooth = custom.settings.smooth.or(treatment.smooth);
        treatment.fit = custom.fit;
        let opacity = style.tint.a;
        let mut mark = None;
        if custom.settings.is_untinted {
            if style.is_recolored {
                style = style.tinted(Color::WHITE.with_alpha(opacity));
                treatment.is_bleached = false;
            }
        } else if let Some(stand_in) = art.stand_in
            && !scene.is_custom(art)
        {
            // The picture is another sprite's, so a tint and a mark tell the two apart.
            style = style.tinted(scene.color(stand_in.tint).with_alpha(opacity));
            treatment.is_bleached = stand_in.tint != Color::WHITE.into();
            mark = Some(stand_in.mark);
        }
        let original = Original::Custom { picture: &custom.picture, frame };
        self.blit(list, original, treatment, placement, style.blit_style());
        if let Some(mark) = mark {
            self.paint_mark(list, mark, placement.rect, opacity);
        }
    }

    /// Draws an image from the cache of scaled sprites. An animation that is too large to cache is
    /// scaled as it is drawn instead.
    fn blit(
        &mut self,
        list: &mut DrawList,
        original: Original,
        treatment: Treatment,
        Placement { rect, angle, shown, whole, .. }: Placement,
        style: BlitStyle,
    ) {
        if angle != Angle::ZERO {
            // Even an image that is enlarged with hard edges turns smoothly, unless it is declared as
            // pixel art.
            let style = if treatment.smooth == Some(false) { style } else { style.smooth() };
            if let Some(sprite) = self.sprites.get(original, treatment) {
                list.blit_rotated(sprite, rect, angle, style);
            }
        } else if let Original::Custom { picture, frame } = original
            && is_stretched_as_drawn(picture, treatment)
        {
            let sprite = picture.source(frame, treatment.size);
            let target = if treatment.fit == Fit::Cover {
                covering(whole, sprite.width(), sprite.height())
            } else {
                whole
            };
            list.clipped(shown, |list| list.blit(sprite, target, style));
        } else if let Some(sprite) = self.sprites.get(original, treatment) {
            list.clipped(shown, |list| list.blit(sprite, whole, style));
        }
    }

    /// Writes the character or two that tell apart sprites which share one custom image. They are
    /// white on a black shadow, to be legible on any picture.
    fn paint_mark(&mut self, list: &mut DrawList, mark: &str, rect: Rect, opacity: u8) {
        let size = 0.7 * rect.height.min(rect.width);
        for (color, offset) in [(Color::BLACK, size / 14.0), (Color::WHITE, 0.0)] {
            let style = TextStyle::new(size, color.into()).bold().centered();
            let rect = rect.shifted(offset, offset);
            self.typesetter.draw(list, mark, rect, style, color.with_alpha(opacity));
        }
    }
}

/// Where a sprite is drawn in the frame, in whole pixels, and the size to scale its image to.
#[derive(Clone, Copy)]
struct Placement {
    /// The sprite's exact place, by which a rotated one is drawn.
    rect: Rect,
    angle: Angle,
    /// The pixels that are drawn.
    shown: PixelRect,
    /// Where the whole image lies. It is larger than `shown` when only a piece of it is drawn.
    whole: PixelRect,
    /// The size to scale the image to, so that it fills `whole` after its quarter turns.
    unturned_size: (u32, u32),
}

impl Placement {
    fn new(rect: Rect, angle: Angle, style: SpriteStyle) -> Self {
        // Rounding the size up, wherever the sprite is, keeps a moving one steady and leaves no
        // gap between neighbours.
        let [width, height] = [rect.width, rect.height].map(|side| (side - 0.01).ceil().max(1.0));
        let shown = Rect::around(rect.center(), width, height).snapped();
        let (width, height) = (width as u32, height as u32);
        let piece = style.piece;
        let whole = PixelRect::new(
            shown.x - (width * u32::from(piece.column)) as i32,
            shown.y - (height * u32::from(piece.row)) as i32,
            width * u32::from(piece.columns),
            height * u32::from(piece.rows),
        );
        let is_sideways = style.quarter_turns % 2 == 1;
        let unturned_size =
            if is_sideways { (whole.height, whole.width) } else { (whole.width, whole.height) };
        Self { rect, angle, shown, whole, unturned_size }
    }
}

/// Whether a picture bypasses the cache and is scaled each time it is drawn: it is an animation too
/// large to cache, and need not be turned to greys, cut or fitted in pieces.
fn is_stretched_as_drawn(picture: &Picture, treatment: Treatment) -> bool {
    let frame_count = picture.frame_count() as u64;
    frame_count > 1
        && frame_count * treatment.pixel_count() > MAX_ANIMATED_PIXELS
        && matches!(treatment.fit, Fit::Stretch | Fit::Cover)
        && !treatment.is_bleached
        && treatment.portion.is_none()
}

/// The smallest rectangle with the proportions of `width` × `height` that covers `area`.
fn covering(area: PixelRect, width: u32, height: u32) -> PixelRect {
    let area = Rect::from(area);
    let (width, height) = (width as f32, height as f32);
    let scale = (area.width / width).max(area.height / height);
    Rect::around(area.center(), width * scale, height * scale).snapped()
}
