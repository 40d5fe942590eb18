//! How a shape is filled, and how a text or a sprite is drawn.

use crate::graphics::palette::ThemeColor;
use crate::raster::{BlitStyle, Color, Filter, Paint};

/// The filling of a shape. Pass a [`Color`], a [`ThemeColor`] or a gradient's [`Paint`].
#[derive(Clone, Copy, Debug)]
pub struct Fill(pub(super) Filling);

#[derive(Clone, Copy, Debug)]
pub(super) enum Filling {
    Themed(ThemeColor),
    Fixed(Paint),
}

impl From<ThemeColor> for Fill {
    fn from(color: ThemeColor) -> Self {
        Self(Filling::Themed(color))
    }
}

impl From<Color> for Fill {
    fn from(color: Color) -> Self {
        Paint::Solid(color).into()
    }
}

impl From<Paint> for Fill {
    fn from(paint: Paint) -> Self {
        Self(Filling::Fixed(paint))
    }
}

/// A typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    /// A monospaced face, which also has the symbols of a text console, such as ☺ and ♥.
    Mono,
}

/// Where a line sits between the sides of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

/// How a text goes into its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Flow {
    /// One line with its capitals centred in the box, shrunk a little and then cut if too long.
    Line,
    /// One line, such as a rising "+100", that is hidden while it would overlap a text that is not
    /// floating, or a floating one drawn later.
    Floating,
    /// One line, whose baseline is the box's bottom edge.
    Baseline,
    /// As many lines as the text needs and the box has room for, centred vertically as a block.
    Paragraph,
}

/// The size, colour, typeface and alignment of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub(crate) size: f32,
    pub(crate) color: ThemeColor,
    pub(crate) face: Face,
    pub(crate) align: Align,
    pub(crate) flow: Flow,
}

impl TextStyle {
    /// The style of one regular line, `size` pixels high, at the left of its box.
    pub const fn new(size: f32, color: ThemeColor) -> Self {
        Self { size, color, face: Face::Regular, align: Align::Left, flow: Flow::Line }
    }

    /// The style at another size.
    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// The style in another colour.
    pub fn colored(self, color: impl Into<ThemeColor>) -> Self {
        Self { color: color.into(), ..self }
    }

    /// The style with bold letters.
    pub const fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    /// The style with letters that are all equally wide, so that a changing number stands still.
    pub const fn mono(self) -> Self {
        Self { face: Face::Mono, ..self }
    }

    /// The style with the text centred between the left and right of its box.
    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// The style with the text at the right of its box.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub(crate) const fn on_baseline(self) -> Self {
        Self { flow: Flow::Baseline, ..self }
    }

    /// The style of a text that drifts over the field, such as "+100". It is left out while it would
    /// cover another text.
    pub const fn floating(self) -> Self {
        Self { flow: Flow::Floating, ..self }
    }

    /// The style with the text on as many lines as it needs and its box has room for.
    pub const fn wrapped(self) -> Self {
        Self { flow: Flow::Paragraph, ..self }
    }
}

/// One cell of a picture that is cut into a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub(crate) column: u8,
    pub(crate) row: u8,
    pub(crate) columns: u8,
    pub(crate) rows: u8,
}

/// The path that a snake's sprite takes through a square, which it enters by the left edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Route {
    Straight,
    /// The sprite is bent, to leave by the top edge.
    Left,
    /// The sprite is bent, to leave by the bottom edge.
    Right,
    /// The image already shows a corner, so it is not bent. The route leaves by the bottom edge.
    Corner,
}

/// The stretch of a snake's [`Route`] through one square that a sprite covers. Distances run from 0
/// at the entry to [`Self::WHOLE`] at the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Portion {
    pub(crate) route: Route,
    /// Where the sprite begins to show, from 0 at the square's entry to `WHOLE` at its exit.
    pub(crate) from: i16,
    /// Where the sprite stops showing, from 0 at the square's entry to `WHOLE` at its exit.
    pub(crate) to: i16,
    /// How far the image is slid towards the square's exit, or towards its entry if negative.
    /// `WHOLE` is one square.
    pub(crate) shift: i16,
}

impl Portion {
    /// The distance from entry to exit of a square, on the scale of `from`, `to` and `shift`.
    pub(crate) const WHOLE: i16 = 120;
}

/// How a sprite's image is tinted, turned, cut and bent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpriteStyle {
    /// The colour that the image is multiplied by. Its alpha is the sprite's opacity.
    pub(crate) tint: Color,
    /// Whether the image is turned to greys first, so that the tint is its only hue.
    pub(crate) is_recolored: bool,
    /// How many quarter turns clockwise the image is given.
    pub(crate) quarter_turns: u8,
    /// Whether the image's left and right change places, before any quarter turns.
    pub(crate) is_flipped_horizontally: bool,
    pub(crate) is_flipped_vertically: bool,
    /// How the game wants the image enlarged and rotated, if it says. A skin's own choice comes first.
    pub(crate) filter: Option<Filter>,
    pub(crate) piece: Piece,
    /// For a snake's sprite, the stretch of its path through a square that the image is cut and
    /// bent to, before any quarter turns. `None` leaves the image uncut and unbent.
    pub(crate) portion: Option<Portion>,
}

impl SpriteStyle {
    pub(crate) const PLAIN: Self = Self {
        tint: Color::WHITE,
        is_recolored: false,
        quarter_turns: 0,
        is_flipped_horizontally: false,
        is_flipped_vertically: false,
        filter: None,
        piece: Piece { column: 0, row: 0, columns: 1, rows: 1 },
        portion: None,
    };

    pub(crate) const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub(crate) const fn recolored(self, tint: Color) -> Self {
        Self { tint, is_recolored: true, ..self }
    }

    /// The style with the tint and the recolouring of another.
    pub(crate) const fn colored_as(self, other: Self) -> Self {
        Self { tint: other.tint, is_recolored: other.is_recolored, ..self }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.faded(opacity))
    }

    pub(crate) const fn turned(self, quarter_turns: u8) -> Self {
        Self { quarter_turns, ..self }
    }

    pub(crate) const fn cut(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// The style for blitting an image that has been scaled already, and so with no filter.
    pub(crate) fn blit_style(self) -> BlitStyle {
        let mut style = BlitStyle::PLAIN.tinted(self.tint.with_alpha(255));
        if self.is_flipped_horizontally {
            style = style.flipped_horizontally();
        }
        if self.is_flipped_vertically {
            style = style.flipped_vertically();
        }
        style.with_opacity(self.tint.a).turned(self.quarter_turns)
    }
}

impl From<BlitStyle> for SpriteStyle {
    fn from(style: BlitStyle) -> Self {
        let (tint, quarter_turns) = style.parts();
        let (is_flipped_horizontally, is_flipped_vertically) = style.flips();
        let filter = style.filter();
        Self {
            tint,
            quarter_turns,
            is_flipped_horizontally,
            is_flipped_vertically,
            filter,
            ..Self::PLAIN
        }
    }
}
