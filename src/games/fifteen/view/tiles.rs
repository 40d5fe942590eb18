//! Drawing one tile as a number, a coloured layer or part of a picture, with its highlight. Also
//! the sprites that a player can replace tiles with.

use strum::{Display, EnumString};

use super::fraction;
use crate::base::large_files;
use crate::engine::look::{ThemeColor, palette};
use crate::games::fifteen::board::{GAP, Size};
use crate::graphics::scene::{Art, Piece, Scene, SpriteStyle, TextStyle};
use crate::graphics::skin::Origin;
use crate::raster::{Color, Point, Rect};

static PUZZLE: Art = Art::from_large_png(
    "fifteen",
    "puzzle",
    (400, 400),
    "The picture that is cut into tiles",
    || {
        large_files::get("puzzle.png", || {
            include_bytes!("../../../../assets/builtin/fifteen/puzzle.png")
        })
    },
)
.photo();
static BLANK: Art =
    Art::new("fifteen", "tile", (100, 100), "The face under each number", |scene, rect| {
        Tile::sample(1, rect).draw_blank_key(Color::rgb(0x8E97B8), scene);
    });

macro_rules! numbered {
    ($($number:literal)*) => {[$(
        Art::new(
            "fifteen",
            concat!("tile-", $number),
            (100, 100),
            concat!("Tile ", $number, ", with its number"),
            |scene, rect| Tile::sample($number, rect).draw_plain(scene),
        )
        .standing_in(&BLANK, ThemeColor::of(Color::WHITE), "")
            .also_named(concat!("icon-", $number))
    ),*]};
}
static NUMBERED: [Art; 15] = numbered!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);

/// The colours of numbered tiles, from the top left corner of a solved board to the bottom right.
const SPECTRUM: [ThemeColor; 5] =
    [palette::CYAN, palette::BLUE, palette::VIOLET, palette::MAGENTA, palette::ORANGE];
/// The tile colours of the `layers` look: the first for tiles that belong in the top row or left
/// column, the next for the row and column inside those, and so on.
pub(super) const LAYER_COLORS: [ThemeColor; 9] = [
    palette::RED,
    palette::YELLOW,
    palette::GREEN,
    palette::BLUE,
    palette::ORANGE,
    palette::CYAN,
    palette::MAGENTA,
    palette::VIOLET,
    palette::MUTED,
];

/// What the tiles show.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Look {
    Numbers,
    /// Tiles coloured by where they belong: one colour for the top row and left column, the next
    /// for the second row and column, and so on.
    Layers,
    Picture,
}

pub(super) fn art() -> impl Iterator<Item = &'static Art> {
    [&PUZZLE, &BLANK].into_iter().chain(&NUMBERED)
}

/// How the player supplied an image for `art`, such as in a skin or on the command line, or `None`
/// if there is no such image.
fn origin(art: &'static Art, scene: &Scene) -> Option<Origin> {
    Some(scene.skin().sprite(art)?.origin)
}

/// A tile, or the gap, as it is to be shown.
pub(super) struct Tile {
    pub(super) number: u8,
    pub(super) size: Size,
    pub(super) rect: Rect,
    pub(super) is_home: bool,
    pub(super) light: Light,
}

impl Tile {
    /// A tile of the classic 4×4 board.
    fn sample(number: u8, rect: Rect) -> Self {
        Self {
            number,
            size: Size { columns: 4, rows: 4 },
            rect,
            is_home: false,
            light: Light::Plain,
        }
    }

    /// Draws the tile in the style `look`, using the player's own image files where there are any.
    pub(super) fn draw(&self, look: Look, scene: &mut Scene) {
        let own_sprite =
            if self.number == GAP { None } else { NUMBERED.get(self.size.home(self.number)) };
        match (look, own_sprite) {
            (Look::Picture, _) => self.draw_piece(scene),
            (Look::Layers, _) => {
                let color = scene.color(self.layer_color());
                self.draw_face(color, color, scene)
            }
            (Look::Numbers, Some(own)) if origin(&PUZZLE, scene) != Some(Origin::Argument) => {
                scene.sprite_or(own, self.rect, |scene| self.draw_numbered(scene));
            }
            (Look::Numbers, _) => self.draw_numbered(scene),
        }
    }

    fn draw_numbered(&self, scene: &mut Scene) {
        // A skin's picture or the gallery's is there for the picture look, and does not ask for it.
        let shows_photo = match origin(&PUZZLE, scene) {
            Some(Origin::Argument | Origin::Loose) => true,
            Some(Origin::Skin | Origin::OwnSkin) => !scene.is_custom(&BLANK),
            Some(Origin::Gallery) | None => false,
        };
        if shows_photo {
            self.draw_piece(scene);
            self.draw_badge(scene);
        } else {
            self.draw_plain(scene);
        }
    }

    fn draw_plain(&self, scene: &mut Scene) {
        self.draw_face(self.spectrum_color(scene), Color::WHITE, scene);
    }

    /// Draws the tile as a raised keycap in `color`, with a large number. If the player has
    /// replaced the `tile` sprite, that is drawn instead, tinted by `tint`. The gap draws nothing.
    fn draw_face(&self, color: Color, tint: Color, scene: &mut Scene) {
        match self.number {
            GAP => {}
            _ if scene.is_custom(&BLANK) => self.draw_custom_face(tint, scene),
            _ => self.draw_key(color.mix(Color::WHITE, self.light.glow()), scene),
        }
    }

    fn draw_custom_face(&self, tint: Color, scene: &mut Scene) {
        let unit = self.unit();
        let style = self.numeral();
        scene.styled_image(&BLANK, self.rect, SpriteStyle::PLAIN.tinted(tint));
        // With its rim, a number is legible on any face.
        for (dx, dy) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.5), (1.0, 1.5)] {
            let rim = self.rect.shifted(dx * 1.4 * unit, dy * 1.4 * unit);
            scene.text(self.number, rim, style.colored(palette::NUMBER_RIM));
        }
        scene.text(self.number, self.rect, style);
    }

    /// Draws the tile as a raised keycap with no number, and returns the rectangle of its top face.
    fn draw_blank_key(&self, color: Color, scene: &mut Scene) -> Rect {
        let unit = self.unit();
        let body = self.rect.inset(0.6 + 2.0 * unit, 0.6 + 2.0 * unit);
        let top = body.row(0.0, body.height - 6.0 * unit);
        let radius = 11.0 * unit;
        let light = color.mix(Color::WHITE, 0.3);
        let shade = scene.mix(color, palette::SHADOW, 0.5);
        scene.rounded(body.row(body.height - 3.0 * radius, 3.0 * radius), radius, shade);
        scene.rounded(top, radius, scene.shaded(top, light, color));
        scene.outline(top, radius, 1.2 * unit, Color::WHITE.faded(0.28));
        top
    }

    fn draw_key(&self, color: Color, scene: &mut Scene) {
        let top = self.draw_blank_key(color, scene);
        let unit = self.unit();
        let style = self.numeral();
        let ink = scene.mix(color, palette::ON_ACCENT, 0.86);
        let relief = style.colored(color.mix(Color::WHITE, 0.55));
        scene.text(self.number, top.shifted(0.0, 1.4 * unit), relief);
        scene.text(self.number, top, style.colored(ink));
        if self.is_home {
            let stud = Point::new(top.right() - 13.0 * unit, top.y + 13.0 * unit);
            scene.circle(stud, 0.8 + 3.2 * unit, Color::WHITE);
        }
    }

    /// Draws the tile's part of the picture. Once the board is solved, the seams close and the
    /// missing piece appears.
    fn draw_piece(&self, scene: &mut Scene) {
        let (column, row) = self.size.place(self.size.home(self.number));
        let [column, row, columns, rows] =
            [column, row, self.size.columns, self.size.rows].map(|count| count as u8);
        let style = SpriteStyle::PLAIN.cut(Piece { column, row, columns, rows });
        let light = self.light.on_photo();
        let apart = light.apart();
        let glow = light.glow();
        let face = self.rect.inset(apart, apart);
        if self.number != GAP {
            scene.clipped(face, |scene| scene.styled_image(&PUZZLE, self.rect, style));
            if apart > 0.0 {
                scene.outline(face, 0.0, 1.0, Color::WHITE.faded(0.22 * apart));
            }
            if glow > 0.0 {
                scene.fill(face, Color::WHITE.faded(glow));
            }
        } else if apart < 1.0 {
            scene.styled_image(&PUZZLE, self.rect, style.faded(1.0 - apart));
        }
    }

    /// Draws a small number in the corner of a piece, for photos with look-alike parts.
    fn draw_badge(&self, scene: &mut Scene) {
        let opacity = self.light.on_photo().apart();
        if self.number != GAP && opacity > 0.0 {
            let height = 7.0 + 13.0 * self.unit();
            let badge = Rect::new(self.rect.x + 3.0, self.rect.y + 3.0, 1.35 * height, height);
            let style = TextStyle::new(0.7 * height, palette::TEXT.faded(opacity));
            scene.rounded(badge, 0.3 * height, palette::FIELD.faded(0.7 * opacity));
            scene.text(self.number, badge, style.bold().centered());
        }
    }

    /// The factor for lengths drawn on the tile: 1 for the 100-pixel tile of a 4×4 board, and at
    /// most 1.3.
    fn unit(&self) -> f32 {
        (self.rect.width.min(self.rect.height) / 100.0).min(1.3)
    }

    /// The text style of the tile's number, which is relatively larger on a small tile.
    fn numeral(&self) -> TextStyle {
        let size = 5.0 + 0.38 * self.rect.width.min(self.rect.height);
        TextStyle::new(size, palette::NUMBER).bold().centered()
    }

    fn spectrum_color(&self, scene: &Scene) -> Color {
        // Rows count double, so that each row has a hue of its own.
        let rank = |cell| {
            let (column, row) = self.size.place(cell);
            (column * self.size.rows + 2 * row * self.size.columns) as u32
        };
        let last = SPECTRUM.len() - 1;
        let along = fraction(rank(self.size.home(self.number)), rank(self.size.home(GAP)));
        let position = along * last as f32;
        let stop = (position as usize).min(last - 1);
        scene.mix(SPECTRUM[stop], SPECTRUM[stop + 1], position - stop as f32)
    }

    fn layer_color(&self) -> ThemeColor {
        let (column, row) = self.size.place(self.size.home(self.number));
        // Counted from the far corner, the surplus lines of an oblong board are layers too.
        let reach = (self.size.columns - column).max(self.size.rows - row);
        LAYER_COLORS[(self.size.columns.max(self.size.rows) - reach) % LAYER_COLORS.len()]
    }
}

/// A tile's highlight: from the pointer, or from the band of light that sweeps over a solved board.
///
/// Every lit tile is repainted in every frame, so the band is narrower on large boards and photos.
#[derive(Clone, Copy)]
pub(super) enum Light {
    Plain,
    /// The tile is one that a click would move.
    Pointed,
    /// How far the band has passed the tile: from −1 as it arrives to 1 as it leaves.
    Sweep(f32),
}

impl Light {
    /// The state of a tile once the band of light has swept past it: unlit, and with no seams
    /// between it and the neighbouring pieces of a picture.
    pub(super) const SWEPT: Self = Self::Sweep(1.0);

    /// The light on a cell of a solved board, when the band of light has come `progress` (0 to 1)
    /// of the way from the top left corner to the bottom right.
    pub(super) fn sweep(size: Size, cell: usize, progress: f32) -> Self {
        let diagonals = size.distance(0, size.home(GAP)) as f32;
        let half_width = (1.5 / diagonals).min(0.35);
        let along = size.distance(0, cell) as f32 / diagonals;
        let middle = progress * (1.0 + 2.0 * half_width) - half_width;
        Self::Sweep(((middle - along) / half_width).clamp(-1.0, 1.0))
    }

    /// This light as it falls on a piece of a photo, where the sweeping band is half as wide.
    fn on_photo(self) -> Self {
        match self {
            Self::Sweep(passed) => Self::Sweep((2.0 * passed).clamp(-1.0, 1.0)),
            other => other,
        }
    }

    /// How much white falls on the tile, from 0 to 1.
    fn glow(self) -> f32 {
        match self {
            Self::Plain => 0.0,
            Self::Pointed => 0.14,
            // The glow swells slowly and goes out quickly.
            Self::Sweep(passed) => 0.55 * (1.0 + passed).min(1.0 - 3.0 * passed).max(0.0),
        }
    }

    /// How open the seams round a piece of the picture are: 1 in play, falling to 0 as the band of
    /// light sweeps over the solved board.
    fn apart(self) -> f32 {
        match self {
            Self::Sweep(passed) => (1.0 - passed) / 2.0,
            Self::Plain | Self::Pointed => 1.0,
        }
    }
}
