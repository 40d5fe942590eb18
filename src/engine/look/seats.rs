//! Each player's colour and shape in a multiplayer game, and the banners that open and
//! close a match.

use std::f32::consts::PI;

use super::keys::{self, KeyLine};
use super::{BODY, KeyHelp, LARGE, RADIUS, ThemeColor, UNIT, gauge, palette};
use crate::base::language::{Label, tr};
use crate::engine::controls::{Controller, Keymap};
use crate::engine::seats::{MAX_SEATS, Placing, Player, Seat};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// The height of one player's line in the [`standings`].
pub(crate) const STANDING_HEIGHT: f32 = 4.5 * UNIT;
/// The greatest width that [`controller`] draws in.
pub(crate) const CONTROLLER_WIDTH: f32 = 97.0;
/// The width of a [`badge`] and the gap after it, as a multiple of the badge's side.
pub(super) const BADGE_ADVANCE: f32 = 1.35;

/// The colour that a seat's paddle, snake and panel wear.
pub(crate) fn color(seat: Seat) -> ThemeColor {
    use palette::{BLUE, CYAN, GREEN, MAGENTA, ORANGE, YELLOW};
    const COLORS: [ThemeColor; MAX_SEATS] = [GREEN, ORANGE, BLUE, MAGENTA, YELLOW, CYAN];
    COLORS[seat.index()]
}

/// Draws the shape that identifies a seat. In seat order, the shapes are a disc, a triangle, a
/// square, a cross, a diamond and a star.
pub(crate) fn mark(
    scene: &mut Scene,
    seat: Seat,
    center: Point,
    radius: f32,
    color: impl Into<ThemeColor>,
) {
    let color = color.into();
    let at = |x: f32, y: f32| center + Point::new(x, y) * radius;
    match seat.index() {
        0 => scene.circle(center, 0.85 * radius, color),
        1 => scene.polygon(&[at(0.0, -1.05), at(1.05, 0.8), at(-1.05, 0.8)], color),
        2 => scene.polygon(&[at(-0.8, -0.8), at(0.8, -0.8), at(0.8, 0.8), at(-0.8, 0.8)], color),
        3 => {
            scene.line(at(-0.65, -0.65), at(0.65, 0.65), 0.55 * radius, color);
            scene.line(at(0.65, -0.65), at(-0.65, 0.65), 0.55 * radius, color);
        }
        4 => scene.polygon(&[at(0.0, -1.1), at(0.9, 0.0), at(0.0, 1.1), at(-0.9, 0.0)], color),
        _ => star(scene, center, radius, color),
    }
}

/// Draws a star with five points, which is about as heavy as a disc of `radius`.
pub(crate) fn star(scene: &mut Scene, center: Point, radius: f32, color: ThemeColor) {
    let corners: [Point; 10] = std::array::from_fn(|index| {
        let (sin, cos) = libm::sincosf(index as f32 * PI / 5.0);
        let reach = if index % 2 == 0 { 1.2 } else { 0.5 };
        center + Point::new(reach * sin, 0.1 - reach * cos) * radius
    });
    scene.polygon(&corners, color);
}

/// Draws a player's badge, their shape on a tile of their colour, at the left of `rect`. Returns
/// the rest of `rect`.
pub(crate) fn badge(scene: &mut Scene, rect: Rect, seat: Seat) -> Rect {
    let tile = rect.column(0.0, rect.height);
    scene.rounded(tile, 0.28 * tile.width, color(seat));
    mark(scene, seat, tile.center(), 0.29 * tile.width, palette::ON_ACCENT);
    let taken = BADGE_ADVANCE * rect.height;
    rect.column(taken, rect.width - taken)
}

/// Draws a controller's key caps, or else its name, at the left of `rect`.
pub(crate) fn controller(scene: &mut Scene, rect: Rect, controller: Controller, keymap: &Keymap) {
    KeyLine::of_controller(None, controller, keymap, scene.language()).draw(scene, rect);
}

/// Draws the banner before a round: `title`, or "Get ready" if that is empty, over a countdown bar.
///
/// `time_left` runs from 1 to 0. Each of the `footnotes` is centred on a line under the bar.
pub(crate) fn ready_plate(
    scene: &mut Scene,
    center: Point,
    title: impl Label,
    time_left: f32,
    footnotes: &[Vec<KeyLine>],
) {
    let mut title = scene.translate(title);
    if title.is_empty() {
        title = scene.translate(tr("get-ready"));
    }
    let style = LARGE.sized(26.0).centered();
    let widths = footnotes.iter().map(|lines| keys::row_width(scene, lines));
    let widest = widths.fold(scene.text_width(&title, style), f32::max);
    let width = widest.ceil().clamp(28.0 * UNIT, 52.0 * UNIT);
    let notes_height = footnotes.len() as f32 * KeyHelp::HEIGHT;

    let inner = Rect::around(center, width, 7.5 * UNIT + notes_height);
    scene.rounded(inner.inset(-3.0 * UNIT, -UNIT), RADIUS, palette::PANEL.with_alpha(230));
    let heights = [Fixed(5.5 * UNIT), Fixed(6.0), Fill, Fixed(notes_height)];
    let [heading, bar, _, notes] = inner.rows(heights, 0.0);
    scene.text(title, heading, style);
    gauge(scene, bar, time_left, palette::ACCENT);
    let rows = notes.repeat(Axis::Vertical, Fill, footnotes.len(), 0.0);
    for (lines, row) in footnotes.iter().zip(rows) {
        keys::draw_row(scene, row, lines);
    }
}

/// Draws the banner that names a match's winner, or announces a draw if there is none.
pub(crate) fn verdict_plate(
    scene: &mut Scene,
    center: Point,
    players: &[Player],
    winner: Option<Seat>,
) {
    let plate = Rect::around(center, 50.0 * UNIT, 10.0 * UNIT);
    super::panel(scene, plate);
    if let Some(seat) = winner {
        scene.outline(plate, RADIUS, 2.0, color(seat));
    }
    verdict(scene, plate.inset(2.0 * UNIT, 0.0), players, winner);
}

/// Writes who has won a match, or that it is a draw, in the middle of `rect`.
pub(crate) fn verdict(scene: &mut Scene, rect: Rect, players: &[Player], winner: Option<Seat>) {
    match winner {
        Some(seat) => {
            let name = scene.translate(players[seat.index()].name(seat));
            scene.text(tr("wins").with("name", &name), rect, LARGE.centered().colored(color(seat)));
        }
        None => scene.text(tr("draw"), rect, LARGE.centered()),
    }
}

/// Draws a line for each player, from the top of `rect`: place, badge, name and score.
///
/// `remark` is called with the space between each player's name and score, and may draw
/// a note there.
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

        let [rank, rest] = line.inset(1.5 * UNIT, 4.0).columns([Fixed(2.0 * UNIT), Fill], UNIT);
        scene.text(place, rank, BODY.bold().colored(palette::MUTED));
        let rest = badge(scene, rest, seat);
        let widths = [Fill, Fixed(0.25 * rest.width), Fixed(9.0 * UNIT)];
        let [name, note, figure] = rest.columns(widths, 0.0);
        scene.text(players[seat.index()].name(seat), name, BODY.sized(16.0).bold());
        remark(scene, note, seat);
        scene.text(score, figure, BODY.bold().right());
    }
}
