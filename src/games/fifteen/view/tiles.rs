//! One tile in each look, and the pictures that can replace it.

use super::fraction;
use super::light::Light;
use crate::engine::look::{ThemeColor, palette};
use crate::games::fifteen::board::{GAP, Size};
use crate::games::fifteen::options::Look;
use crate::graphics::scene::{Art, Piece, Scene, SpriteStyle, TextStyle, builtin_art};
use crate::graphics::skin::Origin;
use crate::raster::{Color, Point, Rect};

static PUZZLE: Art =
    builtin_art!("fifteen", "puzzle", (400, 400), "The picture that is cut into tiles").photo();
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

/// From the top left corner of a solved board to the bottom right.
const SPECTRUM: [ThemeColor; 5] =
    [palette::CYAN, palette::BLUE, palette::VIOLET, palette::MAGENTA, palette::ORANGE];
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

pub(super) fn art() -> impl Iterator<Item = &'static Art> {
    [&PUZZLE, &BLANK].into_iter().chain(&NUMBERED)
}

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
    /// One of the classic board.
    fn sample(number: u8, rect: Rect) -> Self {
        Self {
            number,
            size: Size { columns: 4, rows: 4 },
            rect,
            is_home: false,
            light: Light::Plain,
        }
    }

    pub(super) fn draw(&self, look: Look, scene: &mut Scene) {
        match (look, NUMBERED.get(self.size.home(self.number)).filter(|_| self.number != GAP)) {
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
            Some(Origin::Skin) => !scene.is_custom(&BLANK),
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

    /// A key of one colour with a large number. A custom face is tinted by `tint` instead.
    fn draw_face(&self, color: Color, tint: Color, scene: &mut Scene) {
        match self.number {
            GAP => {}
            _ if scene.is_custom(&BLANK) => self.draw_custom_face(tint, scene),
            _ => self.draw_key(color.mix(Color::WHITE, self.light.glow()), scene),
        }
    }

    fn draw_custom_face(&self, tint: Color, scene: &mut Scene) {
        let (unit, style) = (self.unit(), self.numeral());
        scene.styled_image(&BLANK, self.rect, SpriteStyle::PLAIN.tinted(tint));
        // With its rim, a number is legible on any face.
        for (dx, dy) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.5), (1.0, 1.5)] {
            let rim = self.rect.shifted(dx * 1.4 * unit, dy * 1.4 * unit);
            scene.text(self.number, rim, style.colored(palette::NUMBER_RIM));
        }
        scene.text(self.number, self.rect, style);
    }

    /// Gives the top of the key.
    fn draw_blank_key(&self, color: Color, scene: &mut Scene) -> Rect {
        let unit = self.unit();
        let body = self.rect.inset(0.6 + 2.0 * unit, 0.6 + 2.0 * unit);
        let (top, radius) = (body.row(0.0, body.height - 6.0 * unit), 11.0 * unit);
        let (light, shade) = (color.mix(Color::WHITE, 0.3), scene.mix(color, palette::SHADOW, 0.5));
        scene.rounded(body.row(body.height - 3.0 * radius, 3.0 * radius), radius, shade);
        scene.rounded(top, radius, scene.shaded(top, light, color));
        scene.outline(top, radius, 1.2 * unit, Color::WHITE.faded(0.28));
        top
    }

    fn draw_key(&self, color: Color, scene: &mut Scene) {
        let (unit, style, top) = (self.unit(), self.numeral(), self.draw_blank_key(color, scene));
        let ink = scene.mix(color, palette::ON_ACCENT, 0.86);
        let relief = style.colored(color.mix(Color::WHITE, 0.55));
        scene.text(self.number, top.shifted(0.0, 1.4 * unit), relief);
        scene.text(self.number, top, style.colored(ink));
        if self.is_home {
            let stud = Point::new(top.right() - 13.0 * unit, top.y + 13.0 * unit);
            scene.circle(stud, 0.8 + 3.2 * unit, Color::WHITE);
        }
    }

    /// Its part of the picture. Once solved, the seams close and the missing piece appears.
    fn draw_piece(&self, scene: &mut Scene) {
        let (column, row) = self.size.place(self.size.home(self.number));
        let [column, row, columns, rows] =
            [column, row, self.size.columns, self.size.rows].map(|count| count as u8);
        let style = SpriteStyle::PLAIN.cut(Piece { column, row, columns, rows });
        let (apart, glow) = (self.light.on_photo().apart(), self.light.on_photo().glow());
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

    /// A small number in the corner of a piece, for photos with look-alike parts.
    fn draw_badge(&self, scene: &mut Scene) {
        if self.number != GAP && self.light.on_photo().apart() > 0.0 {
            let height = 7.0 + 13.0 * self.unit();
            let badge = Rect::new(self.rect.x + 3.0, self.rect.y + 3.0, 1.35 * height, height);
            let style =
                TextStyle::new(0.7 * height, palette::TEXT.faded(self.light.on_photo().apart()));
            scene.rounded(
                badge,
                0.3 * height,
                palette::FIELD.faded(0.7 * self.light.on_photo().apart()),
            );
            scene.text(self.number, badge, style.bold().centered());
        }
    }

    /// One pixel of the classic's tile, at this tile's scale.
    fn unit(&self) -> f32 {
        (self.rect.width.min(self.rect.height) / 100.0).min(1.3)
    }

    /// Small tiles give more of their room to the number.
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
