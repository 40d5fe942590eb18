//! The tray of tiles, at the original's place in the window, and what moves on it.

mod light;
mod panels;
mod tiles;

pub(super) use panels::KEYS;

use super::board::{Board, Size, Slide};
use super::options::Look;
use super::rules::{AREA_SIDE, AREA_START, Fifteen};
use crate::engine::look::{self, Effects, palette};
use crate::engine::sound::Sound;
use crate::engine::{Context, View};
use crate::graphics::scene::{Art, Scene};
use crate::raster::{Color, Rect};
use light::Light;
use tiles::Tile;

static BACKGROUND: Art = Art::background("fifteen", (514, 538), look::ground);
static BOARD: Art =
    Art::new("fifteen", "board", (420, 420), "The tray under the tiles", |scene, rect| {
        draw_tray(rect, false, scene)
    })
    .also_named("icon-background")
    .covering();
static GAP_ART: Art = Art::new("fifteen", "gap", (100, 100), "The empty cell", |scene, rect| {
    scene.rounded(rect, 11.0, palette::FIELD)
})
.also_named("icon-0");

const WINDOW: Rect = Rect::new(0.0, 0.0, 514.0, 538.0);
const TRAY: Rect = Rect::new(50.0, 50.0, 420.0, 420.0);
const AREA: Rect =
    Rect::new(AREA_START as f32, AREA_START as f32, AREA_SIDE as f32, AREA_SIDE as f32);

const SLIDE_TICKS: u32 = 11;
/// How long the light takes to sweep over a solved board.
const SWEEP_TICKS: u32 = 70;

pub(super) fn all_art() -> Vec<&'static Art> {
    tiles::art().chain([&GAP_ART, &BOARD, &BACKGROUND]).collect()
}

#[derive(Clone)]
pub(super) struct Tray {
    look: Look,
    /// Only the last slide is shown moving, so the picture never lags behind a fast player.
    last_slide: Option<Slide>,
    ticks_since_slide: u32,
    effects: Effects,
}

impl Tray {
    pub(super) fn new(look: Look) -> Self {
        Self { look, last_slide: None, ticks_since_slide: u32::MAX, effects: Effects::default() }
    }

    /// Where the tile in `cell` is shown, `age` ticks after the last slide.
    fn shown_at(&self, board: &Board, cell: usize, age: u32) -> Rect {
        let rect = cell_rect(board.size(), cell);
        let back = self.last_slide.map(Slide::reversed).filter(|&back| carries(board, back, cell));
        let (dx, dy) = back.map_or((0, 0), |back| back.direction.step());
        let left = 1.0 - fraction(age, SLIDE_TICKS);
        let lag = left * left * left;
        rect.shifted(dx as f32 * lag * rect.width, dy as f32 * lag * rect.height)
    }

    fn draw_tiles(&self, game: &Fifteen, age: u32, scene: &mut Scene) {
        let (board, size) = (&game.board, game.board.size());
        let triumph = board.is_solved().then(|| fraction(age, SWEEP_TICKS));
        let offered = game.pointed.and_then(|cell| board.slide_from(cell));
        for (cell, &number) in board.tiles().iter().enumerate() {
            let light = match triumph {
                Some(progress) => Light::sweep(size, cell, progress),
                None if offered.is_some_and(|slide| carries(board, slide, cell)) => Light::Pointed,
                None => Light::Plain,
            };
            let (rect, is_home) = (self.shown_at(board, cell, age), board.is_home(cell));
            Tile { number, size, rect, is_home, light }.draw(self.look, scene);
        }
    }
}

impl View<Fifteen> for Tray {
    fn animate(&mut self, game: &Fifteen, slides: &[Slide]) {
        self.effects.advance();
        self.ticks_since_slide = self.ticks_since_slide.saturating_add(1);
        if let Some(&slide) = slides.last() {
            // A tick into it already, so that the first frame answers the key.
            (self.last_slide, self.ticks_since_slide) = (Some(slide), 1);
            if game.board.is_solved() {
                for color in tiles::LAYER_COLORS {
                    self.effects.burst(TRAY.row(0.0, look::UNIT), color, 14);
                }
            }
        }
    }

    fn sound(_: &Slide) -> Option<Sound> {
        Some(Sound::Slide)
    }

    fn draw(&self, game: &Fifteen, context: &Context, scene: &mut Scene) {
        if scene.is_custom(&BACKGROUND) {
            draw_custom_background(scene);
        }
        scene.sprite_or(&BOARD, TRAY, |scene| draw_tray(TRAY, game.board.is_solved(), scene));
        scene.image(&GAP_ART, cell_rect(game.board.size(), game.board.gap()));
        let age = if context.reduced_motion { u32::MAX } else { self.ticks_since_slide };
        self.draw_tiles(game, age, scene);
        panels::draw(game, context, scene);
        if !context.reduced_motion {
            self.effects.draw(scene);
        }
    }
}

/// Shaded above and below the tray, to keep the texts legible.
fn draw_custom_background(scene: &mut Scene) {
    scene.image(&BACKGROUND, WINDOW);
    for band in [WINDOW.row(0.0, TRAY.y), WINDOW.row(TRAY.bottom(), WINDOW.height - TRAY.bottom())]
    {
        scene.fill(band, palette::FIELD.faded(0.7));
    }
}

fn draw_tray(tray: Rect, is_solved: bool, scene: &mut Scene) {
    let rim = if is_solved {
        scene.color(palette::GREEN)
    } else {
        scene.mix(palette::EDGE, Color::WHITE, 0.1)
    };
    // The original's tiles are 2 px off the tray's centre, so the rim is drawn round them instead.
    let frame = AREA.inset(-8.0, -8.0).shifted(tray.x - TRAY.x, tray.y - TRAY.y);
    scene.rounded(frame, 16.0, palette::FIELD);
    scene.outline(frame, 16.0, 4.0, scene.mix(palette::PANEL, rim, 0.4));
    scene.outline(frame, 16.0, 1.5, rim);
}

fn cell_rect(size: Size, cell: usize) -> Rect {
    let (width, height) = (AREA.width / size.columns as f32, AREA.height / size.rows as f32);
    let (column, row) = size.place(cell);
    AREA.column(column as f32 * width, width).row(row as f32 * height, height)
}

/// Whether `slide` would move the tile in `cell`.
fn carries(board: &Board, slide: Slide, cell: usize) -> bool {
    let needed = board.slide_from(cell);
    needed.is_some_and(|needed| needed.direction == slide.direction && needed.tiles <= slide.tiles)
}

fn fraction(ticks: u32, whole: u32) -> f32 {
    ticks.min(whole) as f32 / whole as f32
}
