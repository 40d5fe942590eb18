//! How `fifteen` looks: the tray of tiles, what moves on it, and the panels round it.

mod tiles;

use tiles::{Light, Look, Tile};

use super::board::{Board, GAP, Size, Slide};
use super::rules::{AREA_SIDE, AREA_START, Fifteen};
use crate::base::language::tr;
use crate::engine::controls::Control;
use crate::engine::input::Button;
use crate::engine::look::{self, Clock, Effects, Hud, KeyHelp, Panel, Playfield, palette};
use crate::engine::sound::Sound;
use crate::engine::{Context, Rules, Status, View};
use crate::graphics::scene::{Art, Scene};
use crate::raster::{Color, Point, Rect};

/// The keys that `fifteen` lists beside its tray.
pub(super) const KEYS: &[KeyHelp] = &[
    KeyHelp::new(KeyHelp::ARROWS, "fifteen-slide"),
    KeyHelp::new(&[Button::Action], "shuffle"),
    KeyHelp::new(&[Button::Undo], "undo"),
    KeyHelp::new(&[Button::Redo], "redo"),
    KeyHelp::of_shell(Control::Hint, tr("hint")),
    KeyHelp::of_shell(Control::Legend, tr("show-move")),
    KeyHelp::of_shell(Control::Restart, tr("retry")),
    KeyHelp::PAUSE,
];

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

/// The area that the side panels keep clear: the tray of tiles and a margin. At the default window
/// size they leave exactly this much room, so the tiles are where they are in the Java Swing game
/// that `fifteen` follows.
const PLAYFIELD: Rect = Rect::new(42.0, 44.8, 430.0, 426.0);
/// Where the tray under the tiles, the sprite `board`, is drawn.
const TRAY: Rect = Rect::new(50.0, 50.0, 420.0, 420.0);
/// The square that the tiles fill.
const AREA: Rect =
    Rect::new(AREA_START as f32, AREA_START as f32, AREA_SIDE as f32, AREA_SIDE as f32);

const SLIDE_TICKS: u32 = 11;
/// The ticks that a band of light takes to sweep over the board once it is solved.
const SWEEP_TICKS: u32 = 70;

pub(super) fn all_art() -> Vec<&'static Art> {
    tiles::art().chain([&GAP_ART, &BOARD, &BACKGROUND]).collect()
}

#[derive(Clone)]
pub(super) struct FifteenView {
    look: Look,
    /// The latest slide. Only this one is animated, so that the picture never lags behind a fast
    /// player.
    last_slide: Option<Slide>,
    ticks_since_slide: u32,
    effects: Effects,
}

impl FifteenView {
    pub(super) fn new(look: Look) -> Self {
        Self { look, last_slide: None, ticks_since_slide: u32::MAX, effects: Effects::default() }
    }

    /// Where the tile in `cell` is shown, `age` ticks after the last slide.
    fn shown_at(&self, board: &Board, cell: usize, age: u32) -> Rect {
        let rect = cell_rect(board.size(), cell);
        let Some(back) = self.last_slide.map(Slide::reversed) else { return rect };
        if !carries(board, back, cell) {
            return rect;
        }
        let (dx, dy) = back.direction.step();
        let left = 1.0 - fraction(age, SLIDE_TICKS);
        let lag = left * left * left;
        rect.shifted(dx as f32 * lag * rect.width, dy as f32 * lag * rect.height)
    }

    fn draw_tiles(&self, game: &Fifteen, age: u32, scene: &mut Scene) {
        let board = &game.board;
        let size = board.size();
        let sweep = board.is_solved().then(|| fraction(age, SWEEP_TICKS));
        let offered = game.pointed.and_then(|cell| board.slide_from(cell));
        for (cell, &number) in board.tiles().iter().enumerate() {
            let light = match sweep {
                Some(progress) => Light::sweep(size, cell, progress),
                None if offered.is_some_and(|slide| carries(board, slide, cell)) => Light::Pointed,
                None => Light::Plain,
            };
            let rect = self.shown_at(board, cell, age);
            let is_home = board.is_home(cell);
            Tile { number, size, rect, is_home, light }.draw(self.look, scene);
        }
        let Some(advice) = game.advice else { return };
        if let Some(cell) = (0..size.cells()).find(|&cell| carries(board, advice, cell)) {
            draw_advice(scene, cell_rect(size, cell), advice);
        }
    }
}

impl View<Fifteen> for FifteenView {
    fn animate(&mut self, game: &Fifteen, slides: &[Slide]) {
        self.effects.advance();
        self.ticks_since_slide = self.ticks_since_slide.saturating_add(1);
        if let Some(&slide) = slides.last() {
            self.last_slide = Some(slide);
            // The slide starts one tick in, so that the first frame answers the key.
            self.ticks_since_slide = 1;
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
        scene.sprite_or(&BOARD, TRAY, |scene| draw_tray(TRAY, game.board.is_solved(), scene));
        scene.image(&GAP_ART, cell_rect(game.board.size(), game.board.gap()));
        let age = if context.reduced_motion { u32::MAX } else { self.ticks_since_slide };
        self.draw_tiles(game, age, scene);
        if !context.reduced_motion {
            self.effects.draw(scene);
        }
    }

    fn playfield(&self, _: &Fifteen) -> Option<Playfield> {
        Some(Playfield::new(PLAYFIELD).with_glow(palette::MAGENTA).with_backdrop(&BACKGROUND))
    }

    fn hud(&self, game: &Fifteen, context: &Context, hud: &mut Hud) {
        let standing = game.standing();
        let ticks = standing.clock.unwrap_or(0);
        let panel = hud.leading_panel();
        panel.figure(tr("moves"), standing.score);
        if standing.status == Status::Won {
            panel.figure(tr("time"), Clock::Hundredths(ticks)).colored(palette::GREEN);
            panel.banner(tr("fifteen-solved")).colored(palette::GREEN);
            return;
        }
        panel.figure(tr("time"), Clock::Seconds(ticks));
        if standing.assisted {
            panel.note(tr("fifteen-unranked")).colored(palette::MUTED);
        } else {
            describe_records(hud.leading_panel(), context);
        }
        let look = self.look;
        let size = game.board.size();
        hud.picture(tr("duel-to-win"), move |scene, rect| draw_solution(scene, rect, look, size));
    }
}

/// Adds the player's fewest moves, best time and average times of the last 5 and 12 solves to
/// `panel`, leaving out any that there is no figure for.
fn describe_records(panel: &mut Panel, context: &Context) {
    if let Some(moves) = context.best {
        panel.fact(tr("best"), moves);
    }
    if let Some(ticks) = context.best_time {
        panel.fact(tr("best-time"), Clock::Hundredths(ticks));
    }
    for (count, average) in [5, 12].into_iter().zip(context.averages) {
        if let Some(ticks) = average {
            panel.title(tr("average-of").with("count", &count), Clock::Hundredths(ticks)).minor();
        }
    }
}

/// Draws the solved board small, in the square `rect`.
fn draw_solution(scene: &mut Scene, rect: Rect, look: Look, size: Size) {
    scene.within(rect, (AREA.width, AREA.height), |scene| {
        for number in GAP..size.cells() as u8 {
            let rect = cell_rect(size, size.home(number)).shifted(-AREA.x, -AREA.y);
            Tile { number, size, rect, is_home: false, light: Light::SWEPT }.draw(look, scene);
        }
    });
}

/// Outlines the tile that a hint would move, and points from it into the gap.
fn draw_advice(scene: &mut Scene, tile: Rect, advice: Slide) {
    let side = tile.width.min(tile.height);
    scene.outline(tile, 0.12 * side, 0.05 * side, palette::YELLOW);
    let (dx, dy) = advice.direction.step();
    let ahead = Point::new(dx as f32, dy as f32);
    let aside = Point::new(dy as f32, dx as f32);
    let edge = tile.center() + Point::new(ahead.x * tile.width, ahead.y * tile.height) * 0.5;
    let at = |forward: f32, sideways: f32| edge + (ahead * forward + aside * sideways) * side;
    scene.polygon(&[at(0.4, 0.0), at(0.1, 0.22), at(0.1, -0.22)], palette::YELLOW);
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
    let Some(needed) = board.slide_from(cell) else { return false };
    needed.direction == slide.direction && needed.tiles <= slide.tiles
}

/// The share that `ticks` is of `whole`, up to 1.
fn fraction(ticks: u32, whole: u32) -> f32 {
    ticks.min(whole) as f32 / whole as f32
}
