//! The calls that put sprites into a scene, and the choice of an animation's frame.

use std::sync::Arc;

use super::{Art, Builtin, Scene, Shape, SpriteStyle};
use crate::graphics::skin::Picture;
use crate::raster::{Angle, BlitStyle, Rect};

/// Which frame of an animated sprite [`Scene::sprite_frame`] draws. A player's image may have more
/// frames than yours, or only one, and each of these works with any number.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Frame {
    /// The frame with this number, from 0. After the last comes the first again.
    Number(usize),
    /// The frame that shows so many ticks after the animation began, at the image's own pace and in
    /// a loop.
    Age(u64),
    /// The frame this far through the animation, from 0 to 1, for one that plays once.
    Progress(f32),
}

impl Scene {
    /// Draws a sprite, stretched to `rect`: the player's file if there is one, and otherwise its own
    /// look. An animation runs in a loop from the start of the game.
    ///
    /// # Panics
    ///
    /// If the mode does not list it in [`Mode::sprites`](crate::game::Mode::sprites).
    #[track_caller]
    pub fn sprite(&mut self, art: &'static Art, rect: Rect) {
        self.sprite_with(art, rect, BlitStyle::PLAIN);
    }

    /// Draws a sprite with its image tinted, faded, flipped, turned by quarters, smooth or as pixel
    /// art. A sprite that is made of shapes is only flipped. For any angle, use [`Self::rotated`].
    #[track_caller]
    pub fn sprite_with(&mut self, art: &'static Art, rect: Rect, style: BlitStyle) {
        self.sprite_frame(art, rect, Frame::Age(self.tick), style);
    }

    /// Draws one frame of a sprite, as [`Self::sprite_with`] does. The frames are those of an animated
    /// PNG, or of a sheet for which the skin's `skin.toml` gives `frames`.
    #[track_caller]
    pub fn sprite_frame(&mut self, art: &'static Art, rect: Rect, frame: Frame, style: BlitStyle) {
        self.assert_declared(art);
        self.place_sprite(art, rect, frame, style.into());
    }

    /// Draws the player's file for a sprite if there is one, and otherwise what `draw` describes.
    ///
    /// Use it for a look that depends on the game, such as a tile's colour.
    #[track_caller]
    pub fn sprite_or(&mut self, art: &'static Art, rect: Rect, draw: impl FnOnce(&mut Self)) {
        self.assert_declared(art);
        if self.is_custom(art) { self.image(art, rect) } else { draw(self) }
    }

    #[track_caller]
    fn assert_declared(&self, art: &'static Art) {
        let Some(declared) = &self.declared else { return };
        assert!(
            declared.iter().any(|sprite| sprite.id() == art.id()),
            "the sprite {:?} is drawn but was never declared, so no file could replace it; make it a \
             `static` and not a `const`, and list it in its mode's `.sprites(|| vec![…])`",
            art.name
        );
    }

    /// Whether the skin replaces a sprite.
    pub(crate) fn is_custom(&self, art: &'static Art) -> bool {
        self.skin.sprite(art).is_some()
    }

    /// Draws a sprite in a style, whether or not the mode in play has declared the sprite.
    pub(crate) fn styled_sprite(&mut self, art: &'static Art, rect: Rect, style: SpriteStyle) {
        self.place_sprite(art, rect, Frame::Age(self.tick), style);
    }

    fn place_sprite(&mut self, art: &'static Art, rect: Rect, frame: Frame, style: SpriteStyle) {
        match art.builtin {
            Builtin::Shapes(draw) if !self.is_custom(art) => {
                let mut place = self.place;
                // A vertical flip is a horizontal one with a half turn.
                if style.is_flipped_vertically {
                    place = place.rotated(rect.center(), Angle::degrees(180.0));
                }
                if style.is_flipped_horizontally != style.is_flipped_vertically {
                    place = place.mirrored(rect.center().x);
                }
                self.placed_by(place, |scene| draw(scene, rect));
            }
            _ => self.place_image(art, rect, frame, style),
        }
    }

    /// Draws a sprite at its own proportions, letterboxed into `area`.
    pub(crate) fn sample(&mut self, art: &'static Art, area: Rect) {
        let own = Rect::new(0.0, 0.0, art.size.0.into(), art.size.1.into());
        self.within(area, (own.width, own.height), |scene| {
            scene.styled_sprite(art, own, SpriteStyle::PLAIN)
        });
    }

    /// Draws a sprite's custom image, or else its built-in PNG. Draws nothing if it has neither,
    /// even if it has a built-in look made of shapes.
    pub(crate) fn image(&mut self, art: &'static Art, rect: Rect) {
        self.styled_image(art, rect, SpriteStyle::PLAIN);
    }

    pub(crate) fn styled_image(&mut self, art: &'static Art, rect: Rect, style: SpriteStyle) {
        self.place_image(art, rect, Frame::Age(self.tick), style);
    }

    fn place_image(&mut self, art: &'static Art, rect: Rect, frame: Frame, style: SpriteStyle) {
        let frame = match self.skin.shown(art) {
            Some(sprite) => sprite.picture.frame_index(frame, sprite.settings.frame_ms),
            None => {
                let decode = || Picture::builtin_animation(art).map(Arc::new);
                let animation = self.animations.entry(art.id()).or_insert_with(decode);
                animation.as_ref().map_or(0, |picture| picture.frame_index(frame, None))
            }
        };
        let (rect, style, angle) = self.place.sprite(rect, style);
        self.push(Shape::Sprite { art, rect, angle, style, frame });
    }

    /// The frames of a sprite's built-in PNG, if that is animated and has been drawn in this scene.
    pub(crate) fn builtin_animation(&self, art: &'static Art) -> Option<&Picture> {
        self.animations.get(&art.id())?.as_deref()
    }

    /// The sprites that cover at least one pixel, back to front, each with the part of it that shows.
    pub(crate) fn shown_sprites(&self) -> impl Iterator<Item = (&'static Art, Rect)> {
        self.shapes().filter_map(|(shape, clip)| {
            let Shape::Sprite { art, rect, .. } = *shape else { return None };
            let shown = rect.intersection(clip);
            (!shown.snapped().is_empty()).then_some((art, shown))
        })
    }
}
