//! The figures above the tray, and the keys below it.

use super::{AREA, TRAY};
use crate::base::language::tr;
use crate::engine::controls::{Control, Device};
use crate::engine::input::Button;
use crate::engine::look::{self, BODY, Clock, KeyHelp, OrDash, SMALL, palette};
use crate::engine::{Context, Rules, Status};
use crate::games::fifteen::rules::Fifteen;
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// In pairs, one to each of [`KEY_COLUMNS`].
pub(in crate::games::fifteen) const KEYS: &[KeyHelp] = &[
    KeyHelp::new(KeyHelp::ARROWS, "fifteen-slide"),
    KeyHelp::new(&[Button::Action], "shuffle"),
    KeyHelp::new(&[Button::Undo], "undo"),
    KeyHelp::new(&[Button::Redo], "redo"),
    KeyHelp::of_shell(Control::Hint, tr("hint")),
    KeyHelp::of_shell(Control::Restart, tr("retry")),
    KeyHelp::PAUSE,
    KeyHelp::of_shell(Control::Mute, tr("fifteen-mute")),
];
const KEY_COLUMNS: [f32; 4] = [162.0, 106.0, 92.0, 98.0];
/// A gamepad's caps have other widths.
const PAD_COLUMNS: [f32; 4] = [156.0, 92.0, 104.0, 106.0];

/// The original has its count at the left of this line, and its verdict in [`VERDICT`].
const HEADER: Rect = Rect::new(TRAY.x, 20.0, AREA.width + 16.0, 20.0);
const VERDICT: Rect = Rect::new(200.0, 16.0, 116.0, 28.0);

pub(super) fn draw(game: &Fifteen, context: &Context, scene: &mut Scene) {
    let standing = game.standing();
    scene.text(
        tr("fifteen-moves").with("moves", &standing.score),
        HEADER.column(0.0, 120.0),
        BODY.bold(),
    );
    let ticks = standing.clock.unwrap_or(0);
    let clock = if standing.status == Status::Won {
        scene.rounded(VERDICT, VERDICT.height / 2.0, palette::GREEN);
        let style = BODY.sized(16.0).bold().centered().colored(palette::ON_ACCENT);
        scene.text(tr("fifteen-solved"), VERDICT, style);
        Clock::Hundredths(ticks)
    } else {
        draw_records(context, standing.assisted, scene);
        Clock::Seconds(ticks)
    };
    scene.text(clock, HEADER.column(HEADER.width - 110.0, 110.0), BODY.bold().right());

    draw_keys(context, scene);
}

/// The family's legend, a little smaller, so that it is no wider than the tray.
fn draw_keys(context: &Context, scene: &mut Scene) {
    let Some(keymap) = context.keymap else { return };
    let columns = if keymap.device == Device::Gamepad { PAD_COLUMNS } else { KEY_COLUMNS };
    let (width, height) = (columns.iter().sum(), 2.0 * KeyHelp::HEIGHT);
    scene.within(HEADER.row(TRAY.bottom() - HEADER.y, 62.0), (width, height), |scene| {
        let mut column = Rect::new(0.0, 0.0, 0.0, height);
        for (keys, width) in KEYS.chunks(2).zip(columns) {
            column = column.column(column.width, width);
            look::key_list(scene, column, keys, keymap);
        }
    });
}

/// The figures to beat, or a note that this game cannot beat them.
fn draw_records(context: &Context, is_assisted: bool, scene: &mut Scene) {
    let (line, style) = (HEADER.inset(116.0, 0.0), SMALL.sized(12.0).centered());
    let time = |ticks: Option<u64>| OrDash(ticks.map(Clock::Hundredths));
    if is_assisted {
        scene.text(tr("fifteen-unranked"), line, style);
    } else if let Some(best) = context.best {
        let [of_5, of_12] = context.averages.map(time);
        scene.text(
            tr("fifteen-best").with("moves", &best).with("time", &time(context.best_time)),
            line,
            style,
        );
        if of_5.0.is_some() {
            let upper = HEADER.shifted(0.0, -16.0);
            scene.text(tr("averages").with("five", &of_5).with("twelve", &of_12), upper, style);
        }
    }
}
