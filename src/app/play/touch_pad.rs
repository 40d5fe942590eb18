//! The buttons that a touch screen shows beside a game: one to pause it, and any that the game lists.

use crate::app::page::overlay_area;
use crate::app::prelude::*;
use crate::engine::controls::ButtonSpec;
use crate::engine::input::{Button, Direction};

/// How many times as large as the pause button a game's button is, where there is room for that.
const BUTTON_SCALE: f32 = 1.5;

/// Where the game, the pause button and the game's buttons lie, in the window's pixels.
pub(super) struct TouchPad {
    pub(super) game: Rect,
    pub(super) pause: Rect,
    pub(super) buttons: Vec<(&'static ButtonSpec, Rect)>,
}

impl TouchPad {
    /// Divides the window for a game that lists these buttons. With none, the pause button is in the
    /// bottom right corner, in a strip along the window's shorter side.
    pub(super) fn of(specs: &'static [ButtonSpec], shell: &Shell) -> Self {
        let window = shell.window;
        if !shell.has_touch {
            return Self { game: window, pause: Rect::default(), buttons: Vec::new() };
        }
        let side = ((ROW + 2.0 * PHONE_GAP) * window.width / overlay_area(shell).width).ceil();
        if !specs.is_empty() {
            return Self::with_buttons(specs, window, side);
        }
        let axis = if window.height > window.width { Axis::Vertical } else { Axis::Horizontal };
        let [game, _] = window.split(axis, [Fill, Fixed(side)], 0.0);
        let pause = Rect::new(window.right() - side, window.bottom() - side, side, side);
        Self { game, pause, buttons: Vec::new() }
    }

    /// Puts the arrows under the left thumb and the other buttons under the right, in rows from the
    /// bottom up: under the game in an upright window, and otherwise on both sides of it. `row` is the
    /// side of the pause button.
    fn with_buttons(specs: &'static [ButtonSpec], window: Rect, row: f32) -> Self {
        let find = |way: &Direction| specs.iter().find(|spec| spec.button == way.button());
        let arrows: [&[Direction]; 3] =
            [&[Direction::Down], &[Direction::Left, Direction::Right], &[Direction::Up]];
        let mut left = Vec::from(arrows.map(|ways| Vec::from_iter(ways.iter().filter_map(find))));
        left.retain(|row| !row.is_empty());
        let others: Vec<_> =
            specs.iter().filter(|spec| spec.button.direction().is_none()).collect();
        let right: Vec<_> = others.chunks(2).map(<[_]>::to_vec).collect();

        let row_count = left.len().max(right.len()) as f32;
        let is_upright = window.height > window.width;
        let room = if is_upright { 0.4 * window.height } else { window.height };
        let side = (BUTTON_SCALE * row).min((room - row) / row_count).floor();
        let [game, left_room, right_room] = if is_upright {
            let [game, below] = window.rows([Fill, Fixed(row + row_count * side)], 0.0);
            let [left, right] = below.columns([Fill, Fill], UNIT);
            [game, left, right]
        } else {
            let [left, game, right] =
                window.columns([Fixed(2.0 * side), Fill, Fixed(2.0 * side)], 0.0);
            [game, left, right]
        };

        let mut buttons = Vec::new();
        for (rows, room) in [(left, left_room), (right, right_room)] {
            for (specs, number) in rows.into_iter().zip(1_u8..) {
                let strip = room.row(room.height - f32::from(number) * side, side);
                let count = specs.len();
                buttons.extend(specs.into_iter().zip(strip.grid(count, 1, 0.0)));
            }
        }
        let pause = Rect::new(right_room.right() - row, right_room.y, row, row);
        Self { game, pause, buttons }
    }
}

/// Draws one of the game's buttons. An arrow shows its direction, and any other its label.
pub(super) fn draw_button<C: Copy + PartialEq>(
    ui: &mut Ui<C>,
    spec: &ButtonSpec,
    rect: Rect,
    held: &[Button],
) {
    let face = rect.inset(PHONE_GAP, PHONE_GAP);
    let ink = ui.face(face, held.contains(&spec.button));
    let Some(way) = spec.button.direction() else {
        let style = SMALL.bold().centered().wrapped().colored(ink);
        return ui.scene.text(spec.label, face.inset(2.0, 2.0), style);
    };
    let (x, y) = way.step();
    let heading = Point::new(x as f32, y as f32).angle();
    let corners = [(12.0, 0.0), (-8.0, 12.0), (-8.0, -12.0)];
    ui.scene.polygon(&corners.map(|(x, y)| face.center() + Point::new(x, y).rotated(heading)), ink);
}
