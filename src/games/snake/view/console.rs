//! The look of `snake-console`: characters on a black screen.

use super::sprites::{SnakeSprites, drawn_sprites};
use super::{avatar, sound};
use crate::base::language::{Label, tr};
use crate::engine::controls::{Control, Device};
use crate::engine::look::{OrDash, ThemeColor};
use crate::engine::sound::Sound;
use crate::engine::{Avatar, Context, Status, View};
use crate::games::snake::rules::{Event, Snake};
use crate::graphics::scene::{Art, Scene, TextStyle};
use crate::raster::{Color, Rect};

const MODE: &str = "snake-console";
pub(crate) static SNAKE: SnakeSprites =
    drawn_sprites!(MODE, (12, 24), draw_symbol::<'☻'>, draw_symbol::<'o'>);
pub(crate) static FOOD: Art = Art::new(MODE, "food", (12, 24), "The food", draw_symbol::<'♥'>);
pub(crate) static BACKGROUND: Art =
    Art::background(MODE, (480, 600), |scene, rect| scene.fill(rect, Color::BLACK));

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

/// The view of `snake-console`.
#[derive(Clone)]
pub(crate) struct Console;

impl View<Snake> for Console {
    fn sound(event: &Event) -> Option<Sound> {
        sound(event)
    }

    fn avatar(&self, game: &Snake) -> Option<Avatar> {
        Some(avatar(game, |cell| cells(cell.x(), cell.y(), 1, 1).center()))
    }

    fn draw(&self, game: &Snake, context: &Context, scene: &mut Scene) {
        let (width, height) = (game.bounds().width, game.bounds().height);
        scene.fill(cells(0, 0, COLUMNS, ROWS), Color::BLACK);
        scene.image(&BACKGROUND, cells(0, 0, width, height));
        scene.fill(cells(width, 0, 1, height), DARK_GREY);
        scene.fill(cells(0, height, width + 1, 1), DARK_GREY);

        for &cell in &game.food {
            scene.sprite(&FOOD, cells(cell.x(), cell.y(), 1, 1));
        }
        for (index, cell) in game.body.cells().enumerate() {
            let (art, style) = SNAKE.of_segment(scene, &game.body, index);
            scene.styled_sprite(art, cells(cell.x(), cell.y(), 1, 1), style);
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
    let is_pad = context.keymap.is_some_and(|keymap| keymap.device == Device::Gamepad);
    let (verdict, request) = match status {
        Status::Playing => return,
        _ if context.acknowledged => (tr("snake-thanks"), tr("snake-press-enter")),
        Status::Won => (tr("victory"), tr("snake-press-space")),
        Status::Lost => (tr("game-over"), tr("snake-press-space")),
    };
    print(scene, 15, verdict, DARK_YELLOW);
    print(scene, 16, if is_pad { tr("snake-press-a") } else { request }, GREY);
}

fn draw_keys(scene: &mut Scene, context: &Context) {
    let Some(keymap) = context.keymap else { return };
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
    scene.text(text, cells(TEXT_COLUMN, row, COLUMNS - TEXT_COLUMN, 1), TEXT.colored(color));
}

fn cells(column: i32, row: i32, columns: i32, rows: i32) -> Rect {
    let [x, y, width, height] =
        [12 * column, 24 * row, 12 * columns, 24 * rows].map(|pixels| pixels as f32);
    Rect::new(x, y, width, height)
}
