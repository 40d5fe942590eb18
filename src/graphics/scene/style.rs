//! How a text or a sprite is drawn.

use crate::graphics::palette::ThemeColor;
use crate::raster::{BlitStyle, Color};

/// A typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    /// Fixed width, with a console's symbols such as ☺ and ♥.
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
    /// The same, but left out while it would cover another text or a later floating one.
    Floating,
    /// One line, standing on the box's bottom edge.
    Baseline,
    /// As many lines as it takes, centred as a block.
    Paragraph,
}

/// How a text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub(crate) size: f32,
    pub(crate) color: ThemeColor,
    pub(crate) face: Face,
    pub(crate) align: Align,
    pub(crate) flow: Flow,
}

impl TextStyle {
    /// One regular line, `size` pixels high, at the left of its box.
    pub const fn new(size: f32, color: ThemeColor) -> Self {
        Self { size, color, face: Face::Regular, align: Align::Left, flow: Flow::Line }
    }

    pub(crate) const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(crate) fn colored(self, color: impl Into<ThemeColor>) -> Self {
        Self { color: color.into(), ..self }
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    pub(crate) const fn mono(self) -> Self {
        Self { face: Face::Mono, ..self }
    }

    /// In the middle of its box.
    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// At the right of its box.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub(crate) const fn on_baseline(self) -> Self {
        Self { flow: Flow::Baseline, ..self }
    }

    pub(crate) const fn floating(self) -> Self {
        Self { flow: Flow::Floating, ..self }
    }

    /// On as many lines as it needs and its box has room for.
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

/// The way through a square that a sprite follows, from the left edge on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Route {
    Straight,
    /// The sprite is bent, to leave by the top edge.
    Left,
    /// The sprite is bent, to leave by the bottom edge.
    Right,
    /// The sprite leaves by the bottom edge as it is drawn.
    Corner,
}

/// A part of a [`Route`]. Lengths along it are in parts of [`Self::WHOLE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Portion {
    pub(crate) route: Route,
    /// Only what lies between these shows.
    pub(crate) from: i16,
    pub(crate) to: i16,
    /// How far on the sprite is moved.
    pub(crate) shift: i16,
}

impl Portion {
    pub(crate) const WHOLE: i16 = 120;
}

/// How a sprite looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpriteStyle {
    /// Multiplies the image; its alpha is the sprite's opacity.
    pub(crate) tint: Color,
    /// Whether the image is turned to greys first, so that the tint is its only hue.
    pub(crate) is_recolored: bool,
    /// Clockwise.
    pub(crate) quarter_turns: u8,
    pub(crate) piece: Piece,
    /// Before it is turned.
    pub(crate) portion: Option<Portion>,
}

impl SpriteStyle {
    pub(crate) const PLAIN: Self = Self {
        tint: Color::WHITE,
        is_recolored: false,
        quarter_turns: 0,
        piece: Piece { column: 0, row: 0, columns: 1, rows: 1 },
        portion: None,
    };

    pub(crate) const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub(crate) const fn recolored(self, tint: Color) -> Self {
        Self { tint, is_recolored: true, ..self }
    }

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

    pub(crate) fn blit_style(self) -> BlitStyle {
        let tinted = BlitStyle::PLAIN.tinted(self.tint.with_alpha(255));
        tinted.with_opacity(self.tint.a).turned(self.quarter_turns)
    }
}

impl From<BlitStyle> for SpriteStyle {
    fn from(style: BlitStyle) -> Self {
        let (tint, quarter_turns) = style.parts();
        Self { tint, quarter_turns, ..Self::PLAIN }
    }
}
