//! What is drawn over a game: the invitation to start, the countdown and the pause's cards.

use jiff::civil::Date;

use super::Choice;
use super::steering::Steering;
use crate::app::Shell;
use crate::app::ui::{UPRIGHT, Ui};
use crate::base::language::tr;
use crate::engine::controls::{Control, Key};
use crate::engine::input::Button;
use crate::engine::look::{self, BODY, KeyHelp, LARGE, SMALL, UNIT, palette};
use crate::engine::playthrough::Playthrough;
use crate::engine::{Avatar, Family, Mode, Setup};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

pub(super) const WIDTH: f32 = 40.0 * UNIT;
pub(super) const PADDING: f32 = 2.0 * UNIT;
pub(super) const BUTTON: f32 = 4.5 * UNIT;
pub(super) const LINE: f32 = 3.0 * UNIT;

/// Draws a panel whose inside is `height` high, and returns that inside.
pub(super) fn card(scene: &mut Scene, center: Point, width: f32, height: f32) -> Rect {
    let rect = Rect::around(center, width, height + 2.0 * PADDING);
    scene.rounded(
        rect.inset(-3.0, -3.0).shifted(0.0, 3.0),
        look::RADIUS + 3.0,
        palette::SHADOW.with_alpha(90),
    );
    look::panel(scene, rect);
    rect.inset(PADDING, PADDING)
}

/// The x at which a card is centred on the field, as far as the window has room for it.
pub(super) fn field_middle(area: Rect, mode: &Mode) -> f32 {
    let frame = mode.frame_in(area);
    (frame.x + frame.width * mode.field_middle).max(WIDTH / 2.0 + UNIT)
}

/// The score of a mode that shows none, in the top right corner of its frame.
pub(super) fn score(scene: &mut Scene, area: Rect, game: &Playthrough) {
    let (frame, width) = (game.setup().mode.frame_in(area), 15.0 * UNIT);
    let chip = Rect::new(frame.right() - width - UNIT, frame.y + UNIT, width, 3.5 * UNIT);
    scene.rounded(chip, chip.height / 2.0, palette::FIELD.with_alpha(190));
    let words = chip.inset(1.5 * UNIT, 0.0);
    scene.text(tr("score"), words, SMALL.colored(palette::TEXT));
    scene.text(game.score(), words, BODY.bold().right());
}

/// Fills `bar` with how to leave the trial of a level.
pub(super) fn way_back(ui: &mut Ui<Choice>, bar: Rect) {
    let button = Rect::new(0.0, UNIT / 2.0, 32.0 * UNIT, BUTTON);
    ui.scene.fill(bar, palette::FIELD);
    ui.within(bar, (button.width, BUTTON + UNIT), |ui| {
        ui.keyed_face(button, tr("back-to-editor"), Some(Key::Escape), false);
    });
}

/// A daily game has options that its player did not choose, so those that are unusual are named.
fn daily_invitation(scene: &mut Scene, area: Rect, setup: &Setup, day: Date, shell: &Shell) {
    let options = setup.mode.options.iter().filter(|spec| setup.value(spec) != spec.default);
    let top = 1.5 * LINE;
    let height = top + options.clone().count() as f32 * LINE + 1.5 * LINE;
    let center = Point::new(field_middle(area, setup.mode), area.height * 0.74);
    let inner = card(scene, center, WIDTH, height);
    let heading = BODY.bold().centered().colored(palette::ACCENT);
    scene.text(tr("daily-of").with("date", &day), inner.row(0.0, LINE), heading);
    for (index, spec) in options.enumerate() {
        let value = spec.describe(setup.value(spec), &shell.language);
        look::fact(scene, inner.row(top + index as f32 * LINE, LINE), spec.label, value);
    }
    scene.text(tr("press-to-start"), inner.row(height - LINE, LINE), BODY.bold().centered());
}

pub(super) fn invitation(scene: &mut Scene, area: Rect, setup: &Setup, shell: &Shell) {
    if let Some(day) = setup.day() {
        return daily_invitation(scene, area, setup, day, shell);
    }
    let mode = setup.mode;
    let keys = if mode.family == Family::Full { &[] } else { mode.keys };
    let height =
        LINE + keys.len() as f32 * KeyHelp::HEIGHT + if keys.is_empty() { 0.0 } else { UNIT };
    let inner =
        card(scene, Point::new(field_middle(area, mode), area.height * 0.68), 30.0 * UNIT, height);
    scene.text(tr("press-to-start"), inner.row(0.0, LINE), BODY.bold().centered());
    look::key_list(
        scene,
        inner.row(LINE + UNIT, height).inset(2.0 * UNIT, 0.0),
        keys,
        &shell.keymap,
    );
}

/// Three, two, one, in a ring that is small and keeps away from what the player steers. `left`
/// runs from 1 to 0.
pub(super) fn countdown(
    scene: &mut Scene,
    area: Rect,
    game: &Playthrough,
    left: f32,
    steerings: &[Steering],
) {
    let mode = game.setup().mode;
    let frame = mode.frame_in(area);
    let heads = steerings.iter().filter_map(|steering| match game.avatar(steering.seat)? {
        Avatar::Head { center, heading } => {
            let way = steering.chosen.filter(|&way| way != heading.opposite()).unwrap_or(heading);
            Some((frame.origin() + center * (frame.width / mode.extent().0), way.step()))
        }
        Avatar::Paddle { .. } | Avatar::UprightPaddle { .. } => None,
    });
    let is_low = heads.clone().next().is_some_and(|(head, _)| head.y < frame.center().y);
    let center = Point::new(
        field_middle(area, mode),
        frame.y + frame.height * if is_low { 0.72 } else { 0.28 },
    );
    let (count, beat) = ((3.0 * left).ceil(), (3.0 * left).fract());
    scene.circle(center, 5.0 * UNIT, palette::FIELD.with_alpha(200));
    scene.ring(center, 5.0 * UNIT, 3.0, palette::ACCENT.faded(0.4 + 0.6 * beat));
    scene.text(count, Rect::around(center, 8.0 * UNIT, 8.0 * UNIT), LARGE.sized(44.0).centered());
    for (head, way) in heads {
        let (ahead, aside) =
            (Point::new(way.0 as f32, way.1 as f32), Point::new(way.1 as f32, way.0 as f32));
        let at = |forward: f32, sideways: f32| head + ahead * forward + aside * sideways;
        scene.polygon(&[at(46.0, 0.0), at(22.0, 14.0), at(22.0, -14.0)], palette::FIELD);
        scene.polygon(&[at(41.0, 0.0), at(24.5, 9.5), at(24.5, -9.5)], palette::YELLOW);
    }
}

fn veil(scene: &mut Scene, area: Rect, mode: &Mode) {
    // A puzzle's clock stops, so its board must not be there to study.
    scene.fill(area, palette::FIELD.with_alpha(if mode.is_puzzle() { 255 } else { 150 }));
}

/// Asks before `choice` ends a game. The harmless answer starts with the focus.
pub(super) fn confirmation(
    ui: &mut Ui<Choice>,
    area: Rect,
    mode: &Mode,
    choice: Choice,
    shell: &Shell,
) {
    let (verb, control) = match choice {
        Choice::Again => (tr("shuffle"), None),
        _ if mode.is_puzzle() => (tr("retry"), Some(Control::Restart)),
        _ => (tr("restart"), Some(Control::Restart)),
    };
    let (top, pitch) = (5.5 * UNIT + LINE, BUTTON + UNIT / 2.0);
    veil(ui.scene, area, mode);
    let inner = card(ui.scene, area.center(), WIDTH, top + pitch + BUTTON);
    ui.scene.text(tr("start-again"), inner.row(0.0, 4.5 * UNIT), LARGE.centered());
    ui.scene.text(tr("start-again-warning"), inner.row(4.5 * UNIT, LINE), SMALL.centered());
    ui.keyed_button(
        inner.row(top, BUTTON),
        tr("keep-playing"),
        Some(Key::Escape),
        Choice::KeepPlaying,
    );
    ui.keyed_button(
        inner.row(top + pitch, BUTTON),
        verb,
        control.and_then(|it| shell.cap(it)),
        Choice::Confirm,
    );
}

pub(super) fn pause(ui: &mut Ui<Choice>, area: Rect, game: &Playthrough, shell: &Shell) {
    let mode = game.setup().mode;
    let is_puzzle = mode.is_puzzle();
    let takes_help = is_puzzle && !game.is_autoplayed();
    let entries = [
        (true, tr("resume"), Some(Control::Pause), Choice::Resume),
        (
            true,
            if is_puzzle { tr("retry") } else { tr("restart") },
            Some(Control::Restart),
            Choice::Restart,
        ),
        (is_puzzle, tr("shuffle"), None, Choice::Again),
        (takes_help, tr("hint"), None, Choice::Hint),
        (takes_help, tr("undo"), None, Choice::Tap(Button::Undo)),
        (takes_help, tr("redo"), None, Choice::Tap(Button::Redo)),
        (!mode.legend.is_empty(), tr("legend"), Some(Control::Legend), Choice::Legend),
        (true, tr("settings"), None, Choice::Settings),
        (true, tr("menu"), None, Choice::Menu),
        (true, tr("quit"), Some(Control::Quit), Choice::Quit),
    ];
    let entries = entries.into_iter().filter(|entry| entry.0);
    let (top, pitch) = (5.5 * UNIT, BUTTON + UNIT / 2.0);
    let height = top + entries.clone().count() as f32 * pitch + LINE + UNIT / 2.0;

    veil(ui.scene, area, game.setup().mode);
    let inner = card(ui.scene, area.center(), WIDTH, height);
    ui.scene.text(tr("paused"), inner.row(0.0, top - UNIT), LARGE.centered());
    for (index, (_, label, control, choice)) in entries.enumerate() {
        let key = control.and_then(|control| shell.cap(control));
        ui.keyed_button(inner.row(top + index as f32 * pitch, BUTTON), label, key, choice);
    }
    ui.hints(
        inner.row(height - LINE, LINE),
        &[(UPRIGHT, tr("choose")), (&[Key::Enter], tr("confirm"))],
    );
}
