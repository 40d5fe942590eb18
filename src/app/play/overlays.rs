//! What is drawn over a game: the invitation to start, the pause menu and the result card.

use super::Choice;
use crate::app::Shell;
use crate::app::ui::{UPRIGHT, Ui, share};
use crate::controls::{Control, Key};
use crate::games::{Mode, Status};
use crate::input::Button;
use crate::look::{self, BODY, Clock, KeyHelp, LARGE, OrDash, SMALL, UNIT, palette};
use crate::messages::{Message, app, common};
use crate::playthrough::Playthrough;
use crate::raster::{Point, Rect};
use crate::scene::Scene;
use crate::store::{AVERAGED, Bests, KEPT};

const WIDTH: f32 = 40.0 * UNIT;
const PADDING: f32 = 2.0 * UNIT;
const BUTTON: f32 = 4.5 * UNIT;
const LINE: f32 = 3.0 * UNIT;

/// Draws a panel whose inside is `height` high, and returns that inside.
fn card(scene: &mut Scene, center: Point, width: f32, height: f32) -> Rect {
    let rect = Rect::around(center, width, height + 2.0 * PADDING);
    scene.rounded(
        rect.inset(-3.0, -3.0).shifted(0.0, 3.0),
        look::RADIUS + 3.0,
        palette::WELL.with_alpha(90),
    );
    look::panel(scene, rect);
    rect.inset(PADDING, PADDING)
}

/// The x at which a card is centred on the field, as far as the window has room for it.
fn field_middle(area: Rect, mode: &Mode) -> f32 {
    let (width, height) = mode.extent();
    let frame = area.fitting(width, height);
    (frame.x + frame.width * mode.extras.field_middle).max(WIDTH / 2.0 + UNIT)
}

pub(super) fn invitation(scene: &mut Scene, area: Rect, mode: &Mode, shell: &Shell) {
    let keys = if mode.extras.is_full { &[] } else { mode.keys };
    let height =
        LINE + keys.len() as f32 * KeyHelp::HEIGHT + if keys.is_empty() { 0.0 } else { UNIT };
    let inner =
        card(scene, Point::new(field_middle(area, mode), area.height * 0.68), 30.0 * UNIT, height);
    scene.text(app::PRESS_TO_START, inner.row(0.0, LINE), BODY.bold().centered());
    look::key_list(
        scene,
        inner.row(LINE + UNIT, height).inset(2.0 * UNIT, 0.0),
        keys,
        shell.bindings(),
    );
}

pub(super) fn pause(ui: &mut Ui<Choice>, area: Rect, game: &Playthrough, shell: &Shell) {
    let extras = &game.setup().mode.extras;
    let is_puzzle = extras.puzzle.is_some();
    let takes_help = is_puzzle && !game.is_autoplayed();
    let entries = [
        (true, app::RESUME, Some(Control::Pause), Choice::Resume),
        (
            true,
            if is_puzzle { common::RETRY } else { common::RESTART },
            Some(Control::Restart),
            Choice::Restart,
        ),
        (is_puzzle, common::SHUFFLE, None, Choice::Again),
        (takes_help, common::HINT, None, Choice::Hint),
        (takes_help, common::UNDO, None, Choice::Tap(Button::Undo)),
        (takes_help, common::REDO, None, Choice::Tap(Button::Redo)),
        (!extras.legend.is_empty(), common::LEGEND, Some(Control::Legend), Choice::Legend),
        (true, app::SETTINGS, None, Choice::Settings),
        (true, app::MENU, None, Choice::Menu),
        (true, app::QUIT, Some(Control::Quit), Choice::Quit),
    ];
    let entries = entries.into_iter().filter(|entry| entry.0);
    let (top, pitch) = (5.5 * UNIT, BUTTON + UNIT / 2.0);
    let height = top + entries.clone().count() as f32 * pitch + LINE + UNIT / 2.0;

    // A puzzle's clock stops, so its board must not be there to study.
    ui.scene.fill(area, palette::WELL.with_alpha(if is_puzzle { 255 } else { 150 }));
    let inner = card(ui.scene, area.center(), WIDTH, height);
    ui.scene.text(app::PAUSED, inner.row(0.0, top - UNIT), LARGE.centered());
    for (index, (_, label, control, choice)) in entries.enumerate() {
        let key = control.and_then(|control| shell.key(control));
        ui.keyed_button(inner.row(top + index as f32 * pitch, BUTTON), label, key, choice);
    }
    ui.hints(
        inner.row(height - LINE, LINE),
        &[(UPRIGHT, app::CHOOSE), (&[Key::Enter], app::CONFIRM)],
    );
}

/// How a game ended.
pub(super) struct Outcome {
    pub(super) tick: u64,
    /// With this game among them.
    pub(super) bests: Bests,
    pub(super) is_record: bool,
    pub(super) is_acknowledged: bool,
    /// From 0, for a game that counts.
    place: Option<usize>,
}

impl Outcome {
    pub(super) fn new(
        game: &Playthrough,
        place: Option<usize>,
        before: Bests,
        bests: Bests,
    ) -> Self {
        let is_record =
            place.is_some() && game.score() > 0 && (place == Some(0) || bests.time != before.time);
        Self { tick: game.tick(), bests, is_record, is_acknowledged: false, place }
    }

    /// It keeps to the bottom, clear of what the game itself says at its end.
    pub(super) fn draw(&self, ui: &mut Ui<Choice>, area: Rect, game: &Playthrough, shell: &Shell) {
        let standing = game.standing();
        let facts = if standing.clock.is_some() { 3.0 * LINE } else { 0.0 };
        let height = 7.5 * UNIT + look::FIGURE_HEIGHT + facts + UNIT + BUTTON;
        let middle = (area.height * 0.7).min(area.height * 0.86 - height / 2.0 - PADDING);
        let inner = card(
            ui.scene,
            Point::new(field_middle(area, game.setup().mode), middle),
            WIDTH,
            height,
        );

        let (title, color) = match (standing.status, standing.clock) {
            (Status::Won, Some(_)) => (app::SOLVED, palette::GREEN),
            (Status::Won, None) => (common::VICTORY, palette::GREEN),
            _ => (common::GAME_OVER, palette::INK),
        };
        ui.scene.text(title, inner.row(0.0, 4.0 * UNIT), LARGE.colored(color));
        self.draw_verdict(ui.scene, inner.row(4.0 * UNIT, LINE), game);

        let figures = inner.row(7.5 * UNIT, look::FIGURE_HEIGHT);
        let (left, right) = (share(figures, 0, 2, UNIT), share(figures, 1, 2, UNIT));
        if let Some(ticks) = standing.clock {
            look::figure(ui.scene, left, common::TIME, Clock::Hundredths(ticks), palette::INK);
            look::figure(ui.scene, right, common::MOVES, standing.score, palette::INK);
            let row = |index: usize| figures.row(figures.height + index as f32 * LINE, LINE);
            let pace = standing.score as f32 * 100.0 / ticks.max(1) as f32;
            look::fact(ui.scene, row(0), common::TILES_PER_SECOND, format_args!("{pace:.2}"));
            for (index, (count, average)) in AVERAGED.iter().zip(self.bests.averages).enumerate() {
                look::fact(
                    ui.scene,
                    row(index + 1),
                    common::AVERAGE_OF.with([count]),
                    OrDash(average.map(Clock::Hundredths)),
                );
            }
        } else {
            look::figure(ui.scene, left, common::SCORE, standing.score, palette::INK);
            look::figure(ui.scene, right, common::BEST, OrDash(self.bests.score), palette::YELLOW);
        }

        let buttons = inner.row(height - BUTTON, BUTTON);
        let again =
            shell.key(if standing.clock.is_some() { Control::Action } else { Control::Restart });
        ui.keyed_button(buttons.column(0.0, 168.0), app::PLAY_AGAIN, again, Choice::Again);
        ui.keyed_button(
            buttons.column(176.0, buttons.width - 176.0),
            app::MENU,
            Some(Key::Escape),
            Choice::Menu,
        );
    }

    fn draw_verdict(&self, scene: &mut Scene, rect: Rect, game: &Playthrough) {
        let verdict: Message = match self.place {
            _ if self.is_record => {
                return scene.text(app::NEW_RECORD, rect, SMALL.bold().colored(palette::YELLOW));
            }
            Some(place @ ..KEPT) if game.score() > 0 => {
                return scene.text(app::PLACE.with([&(place + 1)]), rect, SMALL);
            }
            Some(_) => return scene.text(game.setup().mode.title, rect, SMALL),
            None if game.is_autoplayed() => app::BOT_SETS_NO_RECORD,
            None => app::HELP_SETS_NO_RECORD,
        };
        scene.text(verdict, rect, SMALL);
    }
}
