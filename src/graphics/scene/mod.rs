//! A frame as a list of shapes, named sprites and texts. It knows no pixels and no image files.

mod art;
mod style;

use std::ops::Range;
use std::sync::Arc;

pub use art::Art;
pub(crate) use art::{Builtin, Fit, builtin_art};
use style::Filling;
pub(crate) use style::{Align, Face, Flow, Piece, Portion, Route, SpriteStyle};
pub use style::{Fill, TextStyle};

use crate::base::language::{Label, Language};
use crate::graphics::font;
use crate::graphics::palette::ThemeColor;
use crate::graphics::skin::{Picture, Skin};
use crate::raster::{BlitStyle, Color, Paint, Point, Rect};

/// One thing to draw, in the frame's coordinates.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Box {
        rect: Rect,
        radius: f32,
        paint: Paint,
    },
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        color: Color,
    },
    Circle {
        center: Point,
        radius: f32,
        paint: Paint,
    },
    Ring {
        center: Point,
        radius: f32,
        width: f32,
        color: Color,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        color: Color,
    },
    Polygon {
        corners: Range<usize>,
        paint: Paint,
    },
    Sprite {
        art: &'static Art,
        rect: Rect,
        style: SpriteStyle,
        frame: usize,
    },
    /// An image that is no sprite of a game, such as a thumbnail.
    Picture {
        picture: Arc<Picture>,
        rect: Rect,
    },
    Text {
        text: Range<usize>,
        rect: Rect,
        style: TextStyle,
    },
}

/// How the current drawing coordinates map to the frame's: times `scale`, plus `origin`. Nothing is
/// drawn outside `clip`, which is in the frame's coordinates.
#[derive(Clone, Copy, Debug, Default)]
struct Placement {
    origin: Point,
    scale: f32,
    clip: Rect,
}

/// A frame being described, back to front.
///
/// Places are in the mode's own pixels, with x to the right and y down from its top left corner.
/// The shell draws them sharp at any size, and repaints only what has changed since the last frame.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    language: Language,
    place: Placement,
    skin: Skin,
    /// The time that chooses the frame of each animated sprite, in ticks of 10 ms.
    pub(crate) tick: u64,
    /// The sprites that the mode lists in `Mode::sprites`, set while its game is being drawn.
    /// Drawing any other with `Scene::sprite` then panics.
    pub(crate) declared: Option<Arc<[&'static Art]>>,
    /// The shapes, back to front, each with the rectangle of the frame that it is clipped to.
    shapes: Vec<(Shape, Rect)>,
    texts: String,
    corners: Vec<Point>,
}

impl Scene {
    /// The scene of this size that `draw` describes, in a skin that replaces the `custom` sprites.
    #[cfg(test)]
    pub(crate) fn of(
        (width, height): (f32, f32),
        language: &Language,
        custom: &[&'static Art],
        draw: impl FnOnce(&mut Self, Rect),
    ) -> Self {
        let area = Rect::new(0.0, 0.0, width, height);
        let mut scene = Self { skin: Skin::blank(custom), ..Self::default() };
        scene.begin(area, language);
        draw(&mut scene, area);
        scene
    }

    /// Empties the scene for a frame that covers `bounds`.
    pub(crate) fn begin(&mut self, bounds: Rect, language: &Language) {
        self.language.clone_from(language);
        self.place = Placement { origin: Point::default(), scale: 1.0, clip: bounds };
        self.shapes.clear();
        self.texts.clear();
        self.corners.clear();
        self.tick = 0;
    }

    /// Runs `draw` in coordinates of its own, `width` × `height`, letterboxed into `area`.
    pub(crate) fn within(
        &mut self,
        area: Rect,
        (width, height): (f32, f32),
        draw: impl FnOnce(&mut Self),
    ) {
        let outer = self.place;
        let fitted = self.placed(area).fitting(width, height);
        let origin = Point::new(fitted.x.round(), fitted.y.round());
        let clip = outer.clip.intersection(Rect { x: origin.x, y: origin.y, ..fitted });
        self.place = Placement { origin, scale: fitted.width / width, clip };
        draw(self);
        self.place = outer;
    }

    /// Runs `draw`, showing only what falls inside `area`.
    pub(crate) fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place.clip = outer.clip.intersection(self.placed(area));
        draw(self);
        self.place = outer;
    }

    /// Runs `draw` with everything moved by `offset`, as for scrolling or a shake.
    pub fn shifted(&mut self, offset: Point, draw: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place.origin = self.point(offset);
        draw(self);
        self.place = outer;
    }

    /// Sets the skin of the frames to come.
    pub(crate) fn set_skin(&mut self, skin: Skin) {
        self.skin = skin;
    }

    pub(crate) fn language(&self) -> &Language {
        &self.language
    }

    pub(crate) fn skin(&self) -> &Skin {
        &self.skin
    }

    /// Whether the skin replaces a sprite.
    pub(crate) fn is_custom(&self, art: &'static Art) -> bool {
        self.skin.sprite(art).is_some()
    }

    /// Draws a rectangle, with its edges on whole pixels at any scale.
    pub fn fill(&mut self, rect: Rect, paint: impl Into<Fill>) {
        self.rounded(rect, 0.0, paint);
    }

    /// Draws a rounded rectangle, with its edges on whole pixels at any scale.
    pub fn rounded(&mut self, rect: Rect, radius: f32, paint: impl Into<Fill>) {
        let rect = self.placed(rect).snapped().into();
        let paint = self.paint(paint);
        self.push(Shape::Box { rect, radius: radius * self.place.scale, paint });
    }

    /// Draws a border of `width` just inside `rect`, with corners of `radius`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: impl Into<ThemeColor>) {
        self.push(Shape::Outline {
            rect: self.placed(rect).snapped().into(),
            radius: radius * self.place.scale,
            width: (width * self.place.scale).round().max(1.0),
            color: self.color(color),
        });
    }

    /// Draws a filled circle.
    pub fn circle(&mut self, center: Point, radius: f32, paint: impl Into<Fill>) {
        let center = self.point(center);
        let paint = self.paint(paint);
        self.push(Shape::Circle { center, radius: radius * self.place.scale, paint });
    }

    /// Draws a band of `width` just inside a circle.
    pub(crate) fn ring(
        &mut self,
        center: Point,
        radius: f32,
        width: f32,
        color: impl Into<ThemeColor>,
    ) {
        self.push(Shape::Ring {
            center: self.point(center),
            radius: radius * self.place.scale,
            width: width * self.place.scale,
            color: self.color(color),
        });
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, from: Point, to: Point, width: f32, color: impl Into<ThemeColor>) {
        self.push(Shape::Line {
            from: self.point(from),
            to: self.point(to),
            width: width * self.place.scale,
            color: self.color(color),
        });
    }

    /// Draws a filled polygon through these corners.
    pub fn polygon(&mut self, corners: &[Point], paint: impl Into<Fill>) {
        let start = self.corners.len();
        for &corner in corners {
            self.corners.push(self.point(corner));
        }
        let paint = self.paint(paint);
        self.push(Shape::Polygon { corners: start..self.corners.len(), paint });
    }

    /// Draws a sprite's custom image, or else its built-in PNG. Draws nothing if it has neither,
    /// even if it has a built-in look made of shapes.
    pub(crate) fn image(&mut self, art: &'static Art, rect: Rect) {
        self.styled_image(art, rect, SpriteStyle::PLAIN);
    }

    pub(crate) fn styled_image(&mut self, art: &'static Art, rect: Rect, style: SpriteStyle) {
        let frame = match self.skin.shown(art) {
            Some(sprite) => sprite.picture.frame_at(self.tick, sprite.settings.frame_ms),
            None => 0,
        };
        self.push(Shape::Sprite { art, rect: self.placed(rect), style, frame });
    }

    pub(crate) fn picture(&mut self, picture: Arc<Picture>, rect: Rect) {
        self.push(Shape::Picture { picture, rect: self.placed(rect) });
    }

    /// Draws a sprite, stretched to `rect`: the player's file if there is one, and otherwise its own look.
    ///
    /// # Panics
    ///
    /// If the mode does not list it in [`Mode::sprites`](crate::game::Mode::sprites).
    #[track_caller]
    pub fn sprite(&mut self, art: &'static Art, rect: Rect) {
        self.sprite_with(art, rect, BlitStyle::PLAIN);
    }

    /// Draws a sprite with its image tinted, faded or turned by quarters. A sprite that is made of
    /// shapes is drawn unchanged.
    #[track_caller]
    pub fn sprite_with(&mut self, art: &'static Art, rect: Rect, style: BlitStyle) {
        self.assert_declared(art);
        self.styled_sprite(art, rect, style.into());
    }

    /// Draws the player's file for a sprite if there is one, and otherwise what `draw` describes.
    ///
    /// Use it for a look that depends on the game, such as a tile's colour or a bird's tilt.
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

    /// Draws a sprite in a style, whether or not the mode in play has declared the sprite.
    pub(crate) fn styled_sprite(&mut self, art: &'static Art, rect: Rect, style: SpriteStyle) {
        match art.builtin {
            Builtin::Shapes(draw) if !self.is_custom(art) => draw(self, rect),
            _ => self.styled_image(art, rect, style),
        }
    }

    /// Draws a sprite at its own proportions, letterboxed into `area`.
    pub(crate) fn sample(&mut self, art: &'static Art, area: Rect) {
        let own = Rect::new(0.0, 0.0, art.size.0.into(), art.size.1.into());
        self.within(area, (own.width, own.height), |scene| {
            scene.styled_sprite(art, own, SpriteStyle::PLAIN)
        });
    }

    /// Draws a text or a number, centred vertically in `rect`. A text that is too wide shrinks a
    /// little, and is then cut short.
    pub fn text(&mut self, label: impl Label, rect: Rect, style: TextStyle) {
        let start = self.texts.len();
        label.write(&self.language, &mut self.texts);
        let rect = self.placed(rect);
        let style = style.sized(style.size * self.place.scale);
        self.push(Shape::Text { text: start..self.texts.len(), rect, style });
    }

    /// The width that a label takes on one line, in the scene's language and the skin's font.
    pub(crate) fn text_width(&self, label: impl Label, style: TextStyle) -> f32 {
        let text = self.translate(label);
        font::with_typesetter(self.skin.font.as_ref(), |typesetter| {
            typesetter.text_width(&text, style)
        })
    }

    /// The height that a label takes when it is wrapped to `width`.
    pub(crate) fn text_height(&self, label: impl Label, style: TextStyle, width: f32) -> f32 {
        let text = self.translate(label);
        font::with_typesetter(self.skin.font.as_ref(), |typesetter| {
            typesetter.text_height(&text, style, width)
        })
    }

    /// A label's text in the scene's language.
    pub(crate) fn translate(&self, label: impl Label) -> String {
        label.to_text(&self.language)
    }

    /// Converts a fill to paint: a theme colour gets the skin's value, and a gradient's ends are
    /// moved into the frame's coordinates.
    fn paint(&self, fill: impl Into<Fill>) -> Paint {
        let Fill(filling) = fill.into();
        match filling {
            Filling::Themed(color) => self.color(color).into(),
            Filling::Fixed(Paint::Linear { from, to, start, end }) => {
                Paint::Linear { from: self.point(from), to: self.point(to), start, end }
            }
            Filling::Fixed(solid) => solid,
        }
    }

    /// The colour that the skin gives to one of the palette's names.
    pub(crate) fn color(&self, color: impl Into<ThemeColor>) -> Color {
        self.skin.palette.color(color.into())
    }

    /// A blend of two colours as the skin has them: `from` when `amount` is 0, and `to` when it is
    /// 1.
    pub(crate) fn mix(
        &self,
        from: impl Into<ThemeColor>,
        to: impl Into<ThemeColor>,
        amount: f32,
    ) -> Color {
        self.color(from).mix(self.color(to), amount)
    }

    /// A gradient from the top of `rect` to its bottom.
    pub(crate) fn shaded(
        &self,
        rect: Rect,
        top: impl Into<ThemeColor>,
        bottom: impl Into<ThemeColor>,
    ) -> Paint {
        let from = rect.origin();
        let to = Point::new(rect.x, rect.bottom());
        Paint::Linear { from, to, start: self.color(top), end: self.color(bottom) }
    }

    /// The shapes, back to front, each with the rectangle of the frame that it is clipped to.
    pub(crate) fn shapes(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Shape, Rect)> + ExactSizeIterator {
        self.shapes.iter().map(|(shape, clip)| (shape, *clip))
    }

    /// The sprites that cover at least one pixel, back to front, each with the part of it that shows.
    pub(crate) fn shown_sprites(&self) -> impl Iterator<Item = (&'static Art, Rect)> {
        self.shapes().filter_map(|(shape, clip)| {
            let Shape::Sprite { art, rect, .. } = *shape else { return None };
            let shown = rect.intersection(clip);
            (!shown.snapped().is_empty()).then_some((art, shown))
        })
    }

    /// The text that a [`Shape::Text`] refers to.
    pub(crate) fn text_at(&self, range: &Range<usize>) -> &str {
        &self.texts[range.clone()]
    }

    /// The corners that a [`Shape::Polygon`] refers to.
    pub(crate) fn corners_at(&self, range: &Range<usize>) -> &[Point] {
        &self.corners[range.clone()]
    }

    /// Converts `rect` from the current drawing coordinates to those of the whole frame.
    pub(crate) fn placed(&self, rect: Rect) -> Rect {
        let corner = self.point(rect.origin());
        let scale = self.place.scale;
        Rect::new(corner.x, corner.y, rect.width * scale, rect.height * scale)
    }

    fn point(&self, point: Point) -> Point {
        self.place.origin + point * self.place.scale
    }

    fn push(&mut self, shape: Shape) {
        self.shapes.push((shape, self.place.clip));
    }
}
