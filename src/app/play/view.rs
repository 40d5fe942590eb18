//! Draws the play screen: the game, any ghost beside it, and the cards and countdown over it.

use jiff::civil::Date;

use super::touch_pad::{TouchPad, draw_button};
use super::{COUNTDOWN_TICKS, Choice, Phase, Play, Purpose, touch_help};
use crate::app::dialog::Dialog;
use crate::app::page::overlay_area;
use crate::app::prelude::*;
use crate::app::ui::{Button as UiButton, draw_pause_sign};
use crate::engine::controls::ButtonSpec;
use crate::engine::input::{Button, Direction};
use crate::engine::look::{KeyHelp, Viewport};
use crate::engine::{Avatar, Context, Family, Opening, Scoreboard};
use crate::graphics::layout::Aspect;

/// The share of the window's width that the player's game gets when a ghost (a rival's replay) is
/// shown beside it.
pub(crate) const STAGE_SHARE: f32 = 0.74;
/// The share of the window's height that a ghost (a rival's replay) takes above the game.
const GHOST_STRIP_SHARE: f32 = 0.2;
/// The share of the window's height for the "back to the editor" bar, while a level is tested.
const WAY_BACK_SHARE: f32 = 0.06;
/// The room for the card of a solved puzzle along the longer side of a phone.
const PHONE_SOLVE_CARD: f32 = 48.0 * UNIT;
const LINE: f32 = 3.0 * UNIT;

/// How the window is divided between the game and what is shown next to it, in window pixels.
pub(super) struct Stage {
    /// The room for the player's own game.
    pub(super) game: Rect,
    /// The room for a race's ghost or for the "back to the editor" bar. Empty in other games.
    aside: Rect,
    /// The place of the pause button of a touch screen. Empty on any other.
    pub(super) pause: Rect,
    /// The game's own buttons on a touch screen, each with its place.
    buttons: Vec<(&'static ButtonSpec, Rect)>,
}

impl Stage {
    /// The game's button that is at a pixel of the window, if one is.
    pub(super) fn button_at(&self, at: Point) -> Option<Button> {
        let (spec, _) = self.buttons.iter().find(|(_, place)| place.contains(at))?;
        Some(spec.button)
    }
}

/// The areas that position the cards and the countdown, in the scaled units of [`overlay_area`].
#[derive(Clone, Copy)]
pub(super) struct Overlay {
    window: Rect,
    /// The room for the player's own game.
    pub(super) game: Rect,
    /// The game's field, without its panels.
    field: Rect,
    /// The number of overlay units in one window pixel.
    zoom: f32,
}

impl Overlay {
    /// The point that is halfway across the field, and this share of the way down it.
    pub(super) fn on_field(self, share: f32) -> Point {
        Point::new(self.field.center().x, self.field.y + share * self.field.height)
    }
}

impl Play {
    /// Divides the window between the game, any ghost or "back to the editor" bar, and the
    /// buttons of a touch screen.
    pub(super) fn stage(&self, shell: &Shell) -> Stage {
        let specs = if self.game.is_autoplayed() { &[] } else { self.mode().buttons };
        let TouchPad { game: window, pause, buttons } = TouchPad::of(specs, shell);
        let [game, aside] = match self.purpose {
            Purpose::Usual => [window, Rect::default()],
            Purpose::Race(_) if self.has_spare_height(window) => {
                let height = (GHOST_STRIP_SHARE * window.height).round();
                let [aside, game] = window.rows([Fixed(height), Fill], 0.0);
                [game, aside]
            }
            Purpose::Race(_) => {
                let width = (STAGE_SHARE * window.width).round();
                window.columns([Fixed(width), Fill], 0.0)
            }
            Purpose::Trial => {
                let height = (WAY_BACK_SHARE * window.height).round();
                window.rows([Fill, Fixed(height)], 0.0)
            }
        };
        Stage { game, aside, pause, buttons }
    }

    /// Whether the window is `Aspect::Tall`, and also taller for its width than the mode's frame.
    fn has_spare_height(&self, window: Rect) -> bool {
        let (width, height) = self.mode().extent();
        Aspect::of(window) == Aspect::Tall && window.height * width > window.width * height
    }

    /// Where the game lies in the window.
    pub(super) fn viewport(&self, shell: &Shell) -> Viewport {
        self.game.viewport(self.stage(shell).game, &self.context(shell))
    }

    fn context<'a>(&'a self, shell: &'a Shell) -> Context<'a> {
        let (bests, acknowledged) = match &self.phase {
            Phase::Over(outcome) => (outcome.bests, outcome.is_acknowledged),
            _ => (self.recorder.bests, false),
        };
        let has_toolbar = self.mode().is_puzzle() && !self.game.is_autoplayed() && self.can_pause();
        Context { acknowledged, day: self.day.as_deref(), has_toolbar, ..shell.context(bests) }
    }

    /// The room for a puzzle's buttons in the window, and the scale at which they are drawn.
    pub(super) fn toolbar(&self, shell: &Shell) -> Option<(Rect, f32)> {
        self.game.toolbar(self.stage(shell).game, &self.context(shell))
    }

    /// Draws the game, any ghost or "back to the editor" bar, and any card, such as the pause menu.
    pub(super) fn draw_screen(&self, ui: &mut Ui<Choice>) {
        let shell = ui.shell;
        let stage = self.stage(shell);
        let window = overlay_area(shell);
        let zoom = window.width / shell.window.width.max(1.0);
        let field = self.viewport(shell).field.scaled(zoom);
        // On a phone a card needs all the room that there is.
        let game = if shell.is_phone() { window } else { stage.game.scaled(zoom) };
        let overlay = Overlay { window, game, field, zoom };
        let context = self.context(shell);
        self.game.draw_ground(ui.scene, shell.window, &context);
        match &self.purpose {
            Purpose::Usual => {}
            Purpose::Race(ghost) => {
                ghost.draw(ui.scene, stage.aside, 1.0 / zoom, &self.game, &context);
            }
            Purpose::Trial => draw_way_back(ui, stage.aside),
        }
        if let Some(outcome) = self.shown_result()
            && self.mode().is_puzzle()
        {
            let card = self.draw_solved_puzzle(ui, overlay, &context);
            ui.within(shell.window, overlay.window, |ui| outcome.draw_solve(ui, card, &self.game));
            return;
        }
        self.draw_game(ui.scene, stage.game, &context);
        if let Some((room, scale)) = self.toolbar(shell) {
            draw_toolbar(ui, room, scale);
        }
        ui.within(shell.window, overlay.window, |ui| {
            if self.mode().scoreboard == Scoreboard::Shell {
                look::draw_score(ui.scene, overlay.field, self.game.score());
            }
            if shell.has_touch && self.can_pause() {
                let button = stage.pause.scaled(zoom);
                ui.target(button, Choice::Pause, Reach::PointerOnly);
                ui.face(button.inset(PHONE_GAP, PHONE_GAP), false);
                draw_pause_sign(ui.scene, button.center());
                let held =
                    self.steerings.first().map_or(&[][..], |first| self.game.held(first.seat));
                for &(spec, place) in &stage.buttons {
                    draw_button(ui, spec, place.scaled(zoom), held);
                }
            }
            self.draw_phase(ui, overlay);
        });
    }

    fn draw_game(&self, scene: &mut Scene, area: Rect, context: &Context) {
        self.game.draw_over_ground(scene, area, context);
        if self.mode().family == Family::Classic {
            // A black field would have no edge against the bars of a letterbox.
            let edge = self.game.viewport(area, context).field.inset(-2.0, -2.0);
            scene.outline(edge, 0.0, 2.0, palette::EDGE);
        }
    }

    /// Draws a solved puzzle in a part of the game's room, and returns the rest for its card, in the
    /// overlay's units. The picture is the reward, so the card must not cover it.
    fn draw_solved_puzzle(&self, ui: &mut Ui<Choice>, overlay: Overlay, context: &Context) -> Rect {
        // In a long window the two stay together, in the middle.
        let room = overlay.game.centered(1.7 * overlay.game.height, 1.5 * overlay.game.width);
        let [picture, card] = if ui.shell.is_phone() {
            let axis = if ui.shell.page().is_tall() { Axis::Vertical } else { Axis::Horizontal };
            overlay.game.split(axis, [Fill, Fixed(PHONE_SOLVE_CARD)], 0.0)
        } else if room.width >= 1.25 * room.height {
            room.columns([Fill, Fixed(45.0 * UNIT)], 0.0)
        } else {
            // For a finger the card has a second row of buttons.
            let height = if ui.shell.is_touch() { 38.0 * UNIT } else { 32.0 * UNIT };
            room.rows([Fill, Fixed(height)], 0.0)
        };
        let picture = picture.scaled(1.0 / overlay.zoom).snapped().into();
        self.draw_game(ui.scene, picture, &Context { keymap: None, day: None, ..*context });
        card
    }

    fn draw_phase(&self, ui: &mut Ui<Choice>, overlay: Overlay) {
        match self.phase {
            Phase::Waiting if self.mode().opening == Opening::Invitation => {
                match self.recorder.day() {
                    Some(day) => self.draw_daily_invitation(ui, overlay, day),
                    None => self.draw_invitation(ui, overlay),
                }
            }
            Phase::Running if self.can_skip() && !self.is_skipping => draw_skip_offer(ui, overlay),
            Phase::Waiting | Phase::Running => {}
            Phase::Countdown { ticks_left } => {
                self.draw_countdown(ui.scene, overlay, ticks_left, ui.shell);
            }
            Phase::Paused => self.draw_pause(ui, overlay),
            Phase::Confirming(choice) => self.draw_confirmation(ui, overlay, choice),
            Phase::Over(_) => {
                let Some(outcome) = self.shown_result() else { return };
                if self.game.players().len() > 1 {
                    outcome.draw_standings(ui, overlay, &self.game);
                } else {
                    outcome.draw_score(ui, overlay, &self.game);
                }
            }
        }
    }

    /// Draws the card that asks for a key to start. For a classic game, which does not show its own
    /// keys, the card lists them too: in a row for each person, if several play.
    fn draw_invitation(&self, ui: &mut Ui<Choice>, overlay: Overlay) {
        if ui.shell.is_touch() {
            let body = invitation_card(ui, overlay, 36.0 * UNIT, 2.0 * LINE);
            ui.scene.text(touch_help(&self.game), body, CONTROL.centered().wrapped());
            return;
        }
        let keys = if self.mode().family == Family::Full { &[] } else { self.mode().keys };
        let keymap = &ui.shell.keymap;
        let language = &ui.shell.language;
        let is_shared = self.mode().family == Family::Classic && self.game.people().count() > 1;
        let mut rows = Vec::new();
        if is_shared {
            for (seat, person) in self.game.people() {
                rows.push(KeyHelp::row_of_seat(keys, seat, person.controller, keymap, language));
            }
        }
        for help in keys.iter().filter(|help| !is_shared || help.buttons().is_empty()) {
            rows.extend(help.line(keymap, language).map(|line| vec![line]));
        }
        let widths: Vec<f32> = rows.iter().map(|row| look::row_width(ui.scene, row)).collect();
        let width = widths.iter().copied().fold(0.0, f32::max).ceil();
        let height = rows.len() as f32 * KeyHelp::HEIGHT;
        let body = invitation_card(ui, overlay, width, height);

        let places = body.centered(width, height).repeat(Axis::Vertical, Fill, rows.len(), 0.0);
        for ((row, width), place) in rows.iter().zip(widths).zip(places) {
            look::draw_row(ui.scene, place.column(0.0, width), row);
        }
    }

    /// Draws the card that asks for a key to start a daily game, with the date and each option that
    /// differs from its default.
    fn draw_daily_invitation(&self, ui: &mut Ui<Choice>, overlay: Overlay, day: Date) {
        let setup = self.game.setup();
        let unusual: Vec<_> =
            setup.mode.all_options().filter(|spec| setup.value(spec) != spec.default).collect();
        let height = (1 + unusual.len()) as f32 * LINE + UNIT;
        let body = invitation_card(ui, overlay, 36.0 * UNIT, height);
        let [heading, facts] = body.rows([Fixed(LINE), Fill], UNIT);

        let heading_style = BODY.bold().centered().colored(palette::ACCENT);
        ui.scene.text(tr("daily-of").with("date", &day), heading, heading_style);
        let lines = facts.repeat(Axis::Vertical, Fill, unusual.len(), 0.0);
        for (spec, line) in unusual.into_iter().zip(lines) {
            let value = spec.describe(setup.value(spec), &ui.shell.language);
            look::fact(ui.scene, line, spec.label, value);
        }
    }

    /// Draws the 3, 2, 1 countdown in a small ring away from the first player's snake, if there is
    /// one, and an arrow for the direction in which each player's snake will set off.
    fn draw_countdown(&self, scene: &mut Scene, overlay: Overlay, ticks_left: u32, shell: &Shell) {
        let viewport = self.viewport(shell);
        let mut heads = Vec::new();
        for steering in &self.steerings {
            if let Some(Avatar::Head { center, heading }) = self.game.avatar(steering.seat) {
                let way = match steering.countdown_direction {
                    Some(chosen) if chosen != heading.opposite() => chosen,
                    _ => heading,
                };
                heads.push((viewport.to_window(center) * overlay.zoom, way));
            }
        }
        let is_head_high = heads.first().is_some_and(|(head, _)| head.y < overlay.field.center().y);
        let center = overlay.on_field(if is_head_high { 0.72 } else { 0.28 });

        let beats_left = 3.0 * ticks_left as f32 / COUNTDOWN_TICKS as f32;
        let ring_color = palette::ACCENT.faded(0.4 + 0.6 * beats_left.fract());
        scene.circle(center, 5.0 * UNIT, palette::FIELD.with_alpha(200));
        scene.ring(center, 5.0 * UNIT, 3.0, ring_color);
        let digit = Rect::around(center, 8.0 * UNIT, 8.0 * UNIT);
        scene.text(beats_left.ceil(), digit, LARGE.sized(44.0).centered());
        for (head, way) in heads {
            draw_arrow(scene, head, way);
        }
    }

    /// Dims the window behind a card.
    fn draw_veil(&self, scene: &mut Scene, overlay: Overlay) {
        // A puzzle's clock stops, so neither its board nor a ghost's must be there to study.
        let alpha = if self.mode().is_puzzle() { 255 } else { 150 };
        scene.fill(overlay.window, palette::FIELD.with_alpha(alpha));
    }

    fn draw_pause(&self, ui: &mut Ui<Choice>, overlay: Overlay) {
        let shell = ui.shell;
        const HINTS: [Hint; 2] = [(UPRIGHT, tr("choose")), CONFIRM];

        self.draw_veil(ui.scene, overlay);
        let mut dialog = Dialog::new(ui, tr("paused"));
        dialog.button(tr("resume"), shell.cap(Control::Pause), Choice::Resume);
        if self.mode().is_puzzle() {
            dialog.button(tr("retry"), shell.cap(Control::Restart), Choice::Restart);
            dialog.button(tr("shuffle"), None, Choice::Again);
            if !self.game.is_autoplayed() {
                dialog.button(tr("hint"), None, Choice::Hint);
                dialog.button(tr("undo"), None, Choice::Tap(Button::Undo));
                dialog.button(tr("redo"), None, Choice::Tap(Button::Redo));
            }
        } else {
            dialog.button(tr("restart"), shell.cap(Control::Restart), Choice::Restart);
        }
        if !self.mode().legend.is_empty() {
            dialog.button(tr("legend"), shell.cap(Control::Legend), Choice::Legend);
        }
        if !shell.is_phone() {
            dialog.button(tr("change-sprites"), None, Choice::Sprites);
        }
        dialog.button(tr("settings"), None, Choice::Settings);
        dialog.button(tr("menu"), None, Choice::Leave);
        if shell.is_desktop() {
            dialog.button(tr("quit"), shell.cap(Control::Quit), Choice::Quit);
        }
        dialog.hints = &HINTS;
        dialog.show(overlay.window);
    }

    /// Asks before `choice` ends the game. The harmless answer starts with the focus.
    fn draw_confirmation(&self, ui: &mut Ui<Choice>, overlay: Overlay, choice: Choice) {
        let shell = ui.shell;
        let (verb, key) = match choice {
            Choice::Again => (tr("shuffle"), None),
            _ if self.mode().is_puzzle() => (tr("retry"), shell.cap(Control::Restart)),
            _ => (tr("restart"), shell.cap(Control::Restart)),
        };
        self.draw_veil(ui.scene, overlay);
        let mut dialog = Dialog::new(ui, tr("start-again"));
        dialog.text(tr("start-again-warning"));
        dialog.button(tr("keep-playing"), Some(Key::Escape), Choice::KeepPlaying);
        dialog.button(verb, key, Choice::Confirm);
        dialog.show(overlay.window);
    }
}

/// Draws a puzzle's buttons in `room`, enlarged by `scale`: in a column, or in a row if `room` is flat.
/// The arrows slide the tiles, so no button takes the focus, and each shows its key.
fn draw_toolbar(ui: &mut Ui<Choice>, room: Rect, scale: f32) {
    let inner = Rect::new(0.0, 0.0, room.width / scale, room.height / scale);
    let axis = if inner.height > 2.0 * ROW { Axis::Vertical } else { Axis::Horizontal };
    let buttons = [
        (tr("show-move"), Control::Legend, Choice::Peek),
        (tr("hint"), Control::Hint, Choice::Hint),
        (tr("undo"), Control::Undo, Choice::Tap(Button::Undo)),
    ];
    ui.within(room, inner, |ui| {
        let places = inner.inset(5.0, 2.0).repeat(axis, Fill, buttons.len(), 0.0);
        for ((label, control, choice), place) in buttons.into_iter().zip(places) {
            ui.target(place, choice, Reach::PointerOnly);
            match ui.shell.cap(control) {
                None => ui.labelled_face(place.inset(3.0, 3.0), label, false),
                key => ui.keyed_face(
                    place.inset(3.0, 3.0),
                    &UiButton { key, ..ui.new_button(label, choice) },
                    false,
                ),
            }
        }
    });
}

/// Draws the button that skips the rest of a round, at the foot of the field. A click anywhere does.
fn draw_skip_offer(ui: &mut Ui<Choice>, overlay: Overlay) {
    let button = UiButton {
        key: ui.shell.cap(Control::Action),
        ..ui.new_button(tr("skip-round"), Choice::Skip)
    };
    let center = overlay.on_field(1.0) - Point::new(0.0, ROW);
    ui.keyed_face(Rect::around(center, ui.button_width(&button), ROW), &button, true);
}

/// Draws the "press a key to start" card low on the field. Returns an area above the prompt, at
/// least `width` by `height`, for the caller to fill.
fn invitation_card(ui: &mut Ui<Choice>, overlay: Overlay, width: f32, height: f32) -> Rect {
    let words = if ui.shell.is_touch() { tr("touch-to-start") } else { tr("press-to-start") };
    let prompt_width = ui.scene.text_width(words, BODY.bold()) + UNIT;
    let gap = if height > 0.0 { UNIT } else { 0.0 };
    let mut dialog = Dialog::new(ui, "");
    dialog.body = (width.max(prompt_width), height + gap + LINE);
    dialog.center = Some(overlay.on_field(0.72));
    let [body, prompt] = dialog.show(overlay.game).rows([Fixed(height), Fill], UNIT);
    ui.scene.text(words, prompt, BODY.bold().centered());
    body
}

/// Draws an arrowhead just ahead of a snake's `head`, pointing in the direction `way`.
fn draw_arrow(scene: &mut Scene, head: Point, way: Direction) {
    let (x, y) = way.step();
    let ahead = Point::new(x as f32, y as f32);
    let aside = Point::new(y as f32, x as f32);
    let at = |forward: f32, sideways: f32| head + ahead * forward + aside * sideways;
    scene.polygon(&[at(46.0, 0.0), at(22.0, 14.0), at(22.0, -14.0)], palette::FIELD);
    scene.polygon(&[at(41.0, 0.0), at(24.5, 9.5), at(24.5, -9.5)], palette::YELLOW);
}

/// Draws the "back to the editor" bar of a level's test. It only looks like a button: it takes no
/// focus, and a click anywhere in `bar` leaves.
fn draw_way_back(ui: &mut Ui<Choice>, bar: Rect) {
    let label = ui.scene.translate(tr("back-to-editor"));
    let button = UiButton { label, key: Some(Key::Escape), choice: Choice::Leave };
    let room = Rect::new(0.0, 0.0, ui.button_width(&button), ROW);
    ui.within(bar, room, |ui| ui.keyed_face(room.inset(0.0, UNIT / 2.0), &button, false));
}
