//! The looks of the two classics, `snake-console` and `snake-canvas`.

use super::art::SnakeSprites;
use super::{avatar, sound};
use crate::base::language::{Label, tr};
use crate::engine::controls::{Control, Device};
use crate::engine::look::{OrDash, ThemeColor};
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, Status, View};
use crate::games::snake::grid::Cell;
use crate::games::snake::rules::{Event, Snake};
use crate::graphics::scene::{Art, Scene, TextStyle};
use crate::raster::{Color, Rect};

static CONSOLE_SNAKE: SnakeSprites =
    SnakeSprites::drawn("snake-console", (12, 24), draw_symbol::<'☻'>, draw_symbol::<'o'>);
static CONSOLE_FOOD: Art =
    Art::new("snake-console", "food", (12, 24), "The food", draw_symbol::<'♥'>);
static CONSOLE_BACKGROUND: Art =
    Art::background("snake-console", (480, 600), |scene, rect| scene.fill(rect, Color::BLACK));

const COLUMNS: i32 = 80;
const ROWS: i32 = 26;
const TEXT_COLUMN: i32 = 43;
/// The console's text style, at the size at which a character is one cell wide.
const TEXT: TextStyle = TextStyle::new(19.93, ThemeColor::of(GREY)).mono();

const GREY: Color = Color::rgb(0xC0C0C0);
const DARK_GREY: Color = Color::rgb(0x808080);
const RED: Color = Color::rgb(0xFF3030);
const GREEN: Color = Color::rgb(0x16C60C);
const DARK_YELLOW: Color = Color::rgb(0xC19C00);

/// Every sprite of `snake-console`.
pub(crate) fn console_sprites() -> Vec<&'static Art> {
    [&CONSOLE_SNAKE.all()[..], &[&CONSOLE_FOOD, &CONSOLE_BACKGROUND]].concat()
}

/// The view of `snake-console`: characters on a black screen.
#[derive(Clone)]
pub(crate) struct Console;

impl View<Snake> for Console {
    fn sound(event: &Event) -> Option<Sound> {
        sound(event)
    }

    fn avatar(&self, game: &Snake) -> Option<Avatar> {
        Some(avatar(game, |cell| characters(cell.x(), cell.y(), 1, 1).center()))
    }

    fn draw(&self, game: &Snake, context: &Context, scene: &mut Scene) {
        let (width, height) = (game.bounds().width, game.bounds().height);
        scene.fill(characters(0, 0, COLUMNS, ROWS), Color::BLACK);
        scene.image(&CONSOLE_BACKGROUND, characters(0, 0, width, height));
        scene.fill(characters(width, 0, 1, height), DARK_GREY);
        scene.fill(characters(0, height, width + 1, 1), DARK_GREY);

        for &cell in &game.food {
            scene.sprite(&CONSOLE_FOOD, characters(cell.x(), cell.y(), 1, 1));
        }
        for (index, cell) in game.body.cells().enumerate() {
            let (art, style) = CONSOLE_SNAKE.of_segment(scene, &game.body, index);
            scene.styled_sprite(art, characters(cell.x(), cell.y(), 1, 1), style);
        }
        print(scene, 8, tr("snake-console-score").with("score", &game.score), GREEN);
        if let Some(best) = context.best {
            print(scene, 9, tr("snake-console-best").with("score", &best), DARK_GREY);
        }
        draw_ending(scene, game.status, context);
        draw_keys(scene, context);
    }
}

fn draw_symbol<const SYMBOL: char>(scene: &mut Scene, rect: Rect) {
    scene.text(SYMBOL, rect, TEXT.colored(RED));
}

fn draw_ending(scene: &mut Scene, status: Status, context: &Context) {
    let (verdict, request) = match status {
        Status::Playing => return,
        _ if context.acknowledged => (tr("snake-thanks"), tr("snake-press-enter")),
        Status::Won => (tr("victory"), tr("snake-press-space")),
        Status::Lost => (tr("game-over"), tr("snake-press-space")),
    };
    print(scene, 15, verdict, DARK_YELLOW);
    let request = match context.keymap.map(|keymap| keymap.device) {
        Some(Device::Gamepad) => tr("snake-press-a"),
        Some(Device::Touch) => tr("snake-tap"),
        Some(Device::Keyboard) | None => request,
    };
    print(scene, 16, request, GREY);
}

fn draw_keys(scene: &mut Scene, context: &Context) {
    let Some(keymap) = context.keymap else { return };
    if context.is_touch() {
        print(scene, 24, tr("touch-steer"), GREY);
        return;
    }
    // The last keys of the four directions are the original's W, A, S and D.
    let key = |control| OrDash(keymap.caps(control).last());
    let [up, left, down, right] =
        [Control::Up, Control::Left, Control::Down, Control::Right].map(key);
    let steering = tr("snake-console-steer").with("up", &up).with("left", &left);
    print(scene, 24, steering.with("down", &down).with("right", &right), GREY);

    let [pause, restart] = [Control::Pause, Control::Restart].map(key);
    let others = tr("snake-console-keys").with("pause", &pause).with("restart", &restart);
    print(scene, 25, others, GREY);
}

fn print(scene: &mut Scene, row: i32, text: impl Label, color: Color) {
    scene.text(text, characters(TEXT_COLUMN, row, COLUMNS - TEXT_COLUMN, 1), TEXT.colored(color));
}

/// The rectangle, in pixels, that covers `columns` × `rows` characters from (`column`, `row`). Each
/// character takes 12×24 pixels.
fn characters(column: i32, row: i32, columns: i32, rows: i32) -> Rect {
    let [x, y, width, height] =
        [12 * column, 24 * row, 12 * columns, 24 * rows].map(|pixels| pixels as f32);
    Rect::new(x, y, width, height)
}

static CANVAS_SNAKE: SnakeSprites =
    SnakeSprites::drawn("snake-canvas", (15, 15), draw_square, draw_square);
static CANVAS_FOOD: Art = Art::new("snake-canvas", "food", (15, 15), "The food", draw_square);
static CANVAS_BACKGROUND: Art =
    Art::background("snake-canvas", (600, 600), |scene, rect| scene.fill(rect, PALE_GREEN));

const CANVAS_CELL: f32 = 15.0;
const CANVAS_FIELD: Rect = Rect::new(0.0, 0.0, 600.0, 600.0);
const ORANGE: Color = Color::rgb(0xFFA500);
const PALE_GREEN: Color = Color::rgb(0xC0F0AA);
const CANVAS_SCORE: TextStyle = TextStyle::new(20.0, ThemeColor::of(ORANGE)).bold().right();

/// Every sprite of `snake-canvas`.
pub(crate) fn canvas_sprites() -> Vec<&'static Art> {
    [&CANVAS_SNAKE.all()[..], &[&CANVAS_FOOD, &CANVAS_BACKGROUND]].concat()
}

/// The view of `snake-canvas`: orange squares on pale green.
#[derive(Clone)]
pub(crate) struct Canvas;

impl View<Snake> for Canvas {
    fn sound(event: &Event) -> Option<Sound> {
        sound(event)
    }

    fn avatar(&self, game: &Snake) -> Option<Avatar> {
        Some(avatar(game, |cell| canvas_square(cell).center()))
    }

    fn draw(&self, game: &Snake, _: &Context, scene: &mut Scene) {
        scene.fill(CANVAS_FIELD, PALE_GREEN);
        scene.image(&CANVAS_BACKGROUND, CANVAS_FIELD);
        scene.outline(CANVAS_FIELD, 0.0, 1.0, Color::rgb(0x0000FF));
        for &cell in &game.food {
            scene.sprite(&CANVAS_FOOD, canvas_square(cell));
        }
        for (index, segment) in game.body.segments().iter().enumerate().rev() {
            let (art, style) = CANVAS_SNAKE.of_segment(scene, &game.body, index);
            scene.styled_sprite(art, canvas_square(segment.cell), style);
        }
        let corner = CANVAS_FIELD.inset(12.0, 8.0).row(0.0, 24.0).column(376.0, 200.0);
        scene.text(tr("snake-canvas-score").with("score", &game.score), corner, CANVAS_SCORE);
    }
}

fn canvas_square(cell: Cell) -> Rect {
    Rect::new(cell.x() as f32, cell.y() as f32, 1.0, 1.0).scaled(CANVAS_CELL)
}

fn draw_square(scene: &mut Scene, rect: Rect) {
    scene.fill(rect, Color::rgb(0xFF0000));
    scene.fill(rect.inset(1.0, 1.0), ORANGE);
}
