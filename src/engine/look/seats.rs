//! How players are told apart, by colour and by mark, and how their standings are shown.

use std::f32::consts::PI;

use super::{BODY, LARGE, SMALL, ThemeColor, UNIT, key_cap, palette};
use crate::base::language::tr;
use crate::engine::controls::{Controller, Keymap};
use crate::engine::seats::{MAX_SEATS, Placing, Player, Seat};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// The height of one line in [`standings`].
pub(crate) const STANDING_HEIGHT: f32 = 4.5 * UNIT;
/// The most that [`controller`] takes.
pub(crate) const CONTROLLER_WIDTH: f32 = 97.0;

pub(crate) fn color(seat: Seat) -> ThemeColor {
    use palette::*;
    const COLORS: [ThemeColor; MAX_SEATS] = [GREEN, ORANGE, BLUE, MAGENTA, YELLOW, CYAN];
    COLORS[seat.index()]
}

/// A seat's own shape: a disc, a triangle, a square, a cross, a diamond or a star.
pub(crate) fn mark(
    scene: &mut Scene,
    seat: Seat,
    center: Point,
    radius: f32,
    color: impl Into<ThemeColor>,
) {
    let (color, at) = (color.into(), |x: f32, y: f32| center + Point::new(x, y) * radius);
    match seat.index() {
        0 => scene.circle(center, 0.85 * radius, color),
        1 => scene.polygon(&[at(0.0, -1.05), at(1.05, 0.8), at(-1.05, 0.8)], color),
        2 => scene.polygon(&[at(-0.8, -0.8), at(0.8, -0.8), at(0.8, 0.8), at(-0.8, 0.8)], color),
        3 => [-0.65, 0.65]
            .into_iter()
            .for_each(|x| scene.line(at(x, -0.65), at(-x, 0.65), 0.55 * radius, color)),
        4 => scene.polygon(&[at(0.0, -1.1), at(0.9, 0.0), at(0.0, 1.1), at(-0.9, 0.0)], color),
        _ => {
            let corners: [Point; 10] = std::array::from_fn(|index| {
                let ((sin, cos), reach) =
                    (libm::sincosf(index as f32 * PI / 5.0), [1.2, 0.5][index % 2]);
                at(reach * sin, 0.1 - reach * cos)
            });
            scene.polygon(&corners, color);
        }
    }
}

/// The mark on a tile of the seat's colour, at the left of `rect`. Returns what is left of `rect`.
pub(crate) fn badge(scene: &mut Scene, rect: Rect, seat: Seat) -> Rect {
    let (tile, taken) = (rect.column(0.0, rect.height), 1.35 * rect.height);
    scene.rounded(tile, 0.28 * tile.width, color(seat));
    mark(scene, seat, tile.center(), 0.29 * tile.width, palette::ON_ACCENT);
    rect.column(taken, rect.width - taken)
}

/// A controller's key caps or its name, at the left of `rect`.
pub(crate) fn controller(scene: &mut Scene, rect: Rect, controller: Controller, keymap: &Keymap) {
    match (controller, controller.keys()) {
        (_, Some(keys)) => {
            keys.into_iter().fold(rect, |rest, key| key_cap(scene, rest, keymap.label(key)));
        }
        (Controller::Gamepad(index), _) => {
            scene.text(tr("gamepad-number").with("number", &(index + 1)), rect, SMALL)
        }
        _ => scene.text(tr("mouse"), rect, SMALL),
    }
}

/// Who has won a match, in the middle of `rect`.
pub(crate) fn verdict(scene: &mut Scene, rect: Rect, players: &[Player], winner: Option<Seat>) {
    let Some(seat) = winner else { return scene.text(tr("draw"), rect, LARGE.centered()) };
    let name = scene.translate(players[seat.index()].name(seat));
    scene.text(tr("wins").with("name", &name), rect, LARGE.centered().colored(color(seat)));
}

/// A line for each player, from the top of `rect`. `remark` may write into the room before a score.
pub(crate) fn standings(
    scene: &mut Scene,
    rect: Rect,
    players: &[Player],
    placings: impl IntoIterator<Item = Placing>,
    mut remark: impl FnMut(&mut Scene, Rect, Seat),
) {
    for (index, Placing { seat, score, place }) in placings.into_iter().enumerate() {
        let line = rect.row(index as f32 * STANDING_HEIGHT, STANDING_HEIGHT).inset(0.0, 2.0);
        let ground = if place == 1 {
            scene.mix(palette::PANEL, color(seat), 0.22)
        } else {
            scene.mix(palette::PANEL, palette::FIELD, 0.4)
        };
        scene.rounded(line, UNIT, ground);
        let line = line.inset(1.5 * UNIT, 4.0);
        scene.text(place, line.column(0.0, 2.0 * UNIT), BODY.bold().colored(palette::MUTED));
        let rest = badge(scene, line.column(3.0 * UNIT, line.width - 3.0 * UNIT), seat);
        let (figure, note) = (9.0 * UNIT, 0.25 * rest.width);
        let name = rest.column(0.0, rest.width - figure - note);
        scene.text(players[seat.index()].name(seat), name, BODY.sized(16.0).bold());
        remark(scene, rest.column(name.width, note), seat);
        scene.text(score, rest.column(rest.width - figure, figure), BODY.bold().right());
    }
}
