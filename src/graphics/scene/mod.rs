//! A frame as a list of shapes, named sprites and texts. It knows no pixels and no image files.

mod art;
mod placement;
mod sprites;
mod style;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

pub use art::Art;
pub(crate) use art::{Builtin, Fit, builtin_art};
use placement::{Placement, rounded_corners};
pub use sprites::Frame;
use style::Filling;
pub(crate) use style::{Align, Face, Flow, Piece, Portion, Route, SpriteStyle};
pub use style::{Fill, TextStyle};

use crate::base::language::{Label, Language};
use crate::graphics::font;
use crate::graphics::palette::ThemeColor;
use crate::graphics::skin::{Picture, Skin};
use crate::raster::{Angle, Color, Paint, Point, Rect};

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
        /// How far `rect` is rotated about its centre.
        angle: Angle,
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
    /// The frames of each built-in PNG that has been drawn, by [`Art::id`], or `None` for a still one.
    animations: BTreeMap<usize, Option<Arc<Picture>>>,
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
        self.place = Placement { scale: 1.0, clip: bounds, ..Placement::default() };
        self.shapes.clear();
        self.texts.clear();
        self.corners.clear();
        self.tick = 0;
        self.declared = None;
    }

    /// Runs `draw` in coordinates of its own, `width` × `height`, letterboxed into `area`.
    pub fn within(
        &mut self,
        area: Rect,
        (width, height): (f32, f32),
        draw: impl FnOnce(&mut Self),
    ) {
        let outer = self.place;
        let fitted = self.placed(area).fitting(width, height);
        let origin = Point::new(fitted.x.round(), fitted.y.round());
        let clip = outer.clip.intersection(Rect { x: origin.x, y: origin.y, ..fitted });
        let scaled = Placement { scale: fitted.width / width, ..outer };
        let place = if outer.is_upright() {
            Placement { origin, clip, ..scaled }
        } else {
            scaled.pinned(Point::new(width, height) / 2.0, fitted.center())
        };
        self.placed_by(place, draw);
    }

    /// Runs `draw`, showing only what falls inside `area`. That area is never rotated.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let clip = self.place.clip.intersection(self.placed(area));
        self.placed_by(Placement { clip, ..self.place }, draw);
    }

    /// Runs `draw` with everything moved by `offset`, as for scrolling or a shake.
    pub fn shifted(&mut self, offset: Point, draw: impl FnOnce(&mut Self)) {
        self.placed_by(Placement { origin: self.point(offset), ..self.place }, draw);
    }

    /// Runs `draw` with its shapes and sprites rotated clockwise about `center`. A player's
    /// replacement for a sprite turns just as the sprite does. A text moves, but stays upright.
    ///
    /// ```
    /// # use centicade::game::*;
    /// # static SHIP: Art = Art::new("space", "ship", (32, 32), "The ship", |_, _| {});
    /// fn draw_ship(at: Point, heading: Angle, scene: &mut Scene) {
    ///     scene.rotated(at, heading, |scene| scene.sprite(&SHIP, Rect::around(at, 32.0, 32.0)));
    /// }
    /// ```
    pub fn rotated(&mut self, center: Point, angle: Angle, draw: impl FnOnce(&mut Self)) {
        self.placed_by(self.place.rotated(center, angle), draw);
    }

    /// Runs `draw` with left and right swapped about the upright line at `x`, as for a figure that
    /// faces the other way. A text moves, but stays legible.
    pub fn mirrored(&mut self, x: f32, draw: impl FnOnce(&mut Self)) {
        self.placed_by(self.place.mirrored(x), draw);
    }

    fn placed_by(&mut self, place: Placement, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.place, place);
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

    /// Draws a rectangle, with its edges on whole pixels at any scale.
    pub fn fill(&mut self, rect: Rect, paint: impl Into<Fill>) {
        self.rounded(rect, 0.0, paint);
    }

    /// Draws a rounded rectangle, with its edges on whole pixels at any scale.
    pub fn rounded(&mut self, rect: Rect, radius: f32, paint: impl Into<Fill>) {
        if self.place.angle != Angle::ZERO {
            return self.polygon(&rounded_corners(rect, radius), paint);
        }
        let rect = self.placed(rect).snapped().into();
        let paint = self.paint(paint);
        self.push(Shape::Box { rect, radius: radius * self.place.scale, paint });
    }

    /// Draws a border of `width` just inside `rect`, with corners of `radius`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: impl Into<ThemeColor>) {
        if self.place.angle != Angle::ZERO {
            // One polygon goes round the outside, and back round the hole.
            let mut corners = rounded_corners(rect, radius);
            corners.extend(corners.first().copied());
            let hole = rounded_corners(rect.inset(width, width), radius - width);
            corners.extend(hole.first().into_iter().chain(hole.iter().rev()));
            return self.polygon(&corners, color.into());
        }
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
    pub fn ring(&mut self, center: Point, radius: f32, width: f32, color: impl Into<ThemeColor>) {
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

    pub(crate) fn picture(&mut self, picture: Arc<Picture>, rect: Rect) {
        self.push(Shape::Picture { picture, rect: self.placed(rect) });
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
    pub fn text_width(&self, label: impl Label, style: TextStyle) -> f32 {
        let text = self.translate(label);
        font::with_typesetter(self.skin.font.as_ref(), |typesetter| {
            typesetter.text_width(&text, style)
        })
    }

    /// The height that a label takes when it is wrapped to `width`.
    pub fn text_height(&self, label: impl Label, style: TextStyle, width: f32) -> f32 {
        let text = self.translate(label);
        font::with_typesetter(self.skin.font.as_ref(), |typesetter| {
            typesetter.text_height(&text, style, width)
        })
    }

    /// A label's text in the player's language, for putting it into a sentence.
    pub fn translate(&self, label: impl Label) -> String {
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
    pub fn color(&self, color: impl Into<ThemeColor>) -> Color {
        self.skin.palette.color(color.into())
    }

    /// A blend of two colours as the skin has them: `from` when `amount` is 0, and `to` when it is
    /// 1.
    pub fn mix(
        &self,
        from: impl Into<ThemeColor>,
        to: impl Into<ThemeColor>,
        amount: f32,
    ) -> Color {
        self.color(from).mix(self.color(to), amount)
    }

    /// A gradient from the top of `rect` to its bottom.
    pub fn shaded(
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
        self.place.rect(rect)
    }

    fn point(&self, point: Point) -> Point {
        self.place.point(point)
    }

    fn push(&mut self, shape: Shape) {
        self.shapes.push((shape, self.place.clip));
    }
}
