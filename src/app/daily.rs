//! The page of the daily games: one day's games, the streak, and a calendar of the past days.

use std::cell::Cell;

use jiff::ToSpan;
use jiff::civil::Date;

use super::prelude::*;
use super::saves::play_daily;
use crate::engine::look::seats;
use crate::engine::seats::Seat;
use crate::engine::{Context, Ranking};
use crate::store::{Category, Slot};

/// The most weeks that a month touches.
const MAX_WEEKS: usize = 6;
const WEEKDAYS_HEIGHT: f32 = 3.0 * UNIT;
const CAPTION_HEIGHT: f32 = 3.0 * UNIT;
const CALENDAR_HEIGHT: f32 = WEEKDAYS_HEIGHT + MAX_WEEKS as f32 * ROW;

/// How far the player has come with one daily game.
#[derive(Clone, Copy, PartialEq)]
enum DailyState {
    Unplayed,
    /// The game has a result from another day than its own, which does not count for the streak.
    Practised,
    Finished,
}

impl DailyState {
    fn of(mode: &Mode, day: Date, shell: &Shell) -> Self {
        let records = shell.store.records();
        if records.has_finished_daily(mode, day) {
            Self::Finished
        } else if records.table(&Category::daily(mode, day)).is_some() {
            Self::Practised
        } else {
            Self::Unplayed
        }
    }
}

/// The modes that have a daily game.
pub(super) fn daily_modes(shell: &Shell) -> impl Iterator<Item = &'static Mode> + use<> {
    shell.catalogue.modes.iter().copied().filter(|mode| mode.daily.is_some())
}

/// A few words on a daily game that has been played: its best result, or else that it is done.
pub(super) fn daily_result(mode: &Mode, day: Date, shell: &Shell) -> Option<String> {
    let language = &shell.language;
    match shell.store.records().bests(&Category::daily(mode, day)).score {
        Some(moves) if mode.ranking == Ranking::FewestMoves => {
            Some(tr("moves-are").with("moves", &moves).to_text(language))
        }
        Some(score) => Some(tr("best-is").with("score", &score).to_text(language)),
        None if DailyState::of(mode, day, shell) == DailyState::Unplayed => None,
        None => Some(tr("daily-done").to_text(language)),
    }
}

/// Draws a flame in a square. It is grey unless it `is_lit`.
pub(super) fn draw_flame(scene: &mut Scene, square: Rect, is_lit: bool) {
    let colors =
        if is_lit { [palette::ORANGE, palette::YELLOW] } else { [palette::EDGE, palette::PANEL] };
    for (color, size) in colors.into_iter().zip([0.3, 0.16]) {
        let radius = size * square.height;
        let center = Point::new(square.center().x, square.y + 0.94 * square.height - radius);
        let at = |x: f32, y: f32| center + Point::new(x, y) * radius;
        scene.circle(center, radius, color);
        scene.polygon(
            &[at(-0.97, -0.25), at(-0.6, -1.3), at(-0.3, -0.95), at(0.2, -2.0), at(0.92, -0.4)],
            color,
        );
    }
}

pub(super) struct DailyScreen {
    /// The day whose games are listed.
    day: Date,
    /// The first day of the month that the calendar shows.
    month: Date,
    /// The start of each of the day's games. A puzzle shows another board than the day's.
    previews: Vec<Playthrough>,
    /// Whether a day has just been chosen, so that the focus is to move to its first game.
    is_day_new: Cell<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// Plays the day's game with this index.
    Game(usize),
    Day(Date),
    Month,
    Back,
}

impl DailyScreen {
    /// Opens on the games of `day`.
    pub(super) fn new(day: Date, shell: &Shell) -> Self {
        let setups = daily_modes(shell).filter_map(|mode| Setup::daily(mode, day));
        let games = setups.filter_map(|setup| Playthrough::start(setup).ok());
        let previews = games.map(|game| shell.frozen_copy(&game)).collect();
        Self { day, month: day.first_of_month(), previews, is_day_new: Cell::new(true) }
    }

    /// Draws the streak, and under it the day's date and a row for each of its games.
    fn draw_day(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let shell = ui.shell;
        let (streak_height, gap) =
            if shell.is_phone() { (ROW, PHONE_GAP) } else { (9.0 * UNIT, UNIT) };
        let [streak, caption, games] =
            rect.rows([Fixed(streak_height), Fixed(CAPTION_HEIGHT), Fill], gap);
        let days = shell.store.records().streak(shell.today());
        let [flame, words] = streak.columns([Fixed(streak.height), Fill], UNIT);
        draw_flame(ui.scene, flame, days > 0);
        let [above, below] = words.centered(words.width, 6.5 * UNIT).rows([Fill, Weight(1.5)], 0.0);
        ui.scene.text(tr("streak"), above, SMALL);
        ui.scene.text(tr("days").with("days", &days), below, shell.page().title_style());

        if self.day == shell.today() {
            ui.scene.text(tr("today"), caption, CONTROL.bold());
        } else if daily_modes(shell)
            .any(|mode| shell.store.records().has_finished_daily(mode, self.day))
        {
            ui.scene.text(self.day, caption, CONTROL.bold());
        } else {
            ui.scene.text(tr("past-day").with("date", &self.day), caption, SMALL);
        }
        for (index, row) in games.grid(1, self.previews.len(), gap).enumerate() {
            self.draw_game(ui, row, index);
        }
    }

    fn draw_game(&self, ui: &mut Ui<Choice>, rect: Rect, index: usize) {
        let preview = &self.previews[index];
        let mode = preview.setup().mode;
        ui.card(rect, rect, Choice::Game(index));
        let inner = rect.inset(0.75 * UNIT, 0.75 * UNIT);
        let [picture, words, mark] =
            inner.columns([Fixed(inner.height), Fill, Fixed(4.0 * UNIT)], UNIT);
        preview.draw_field(ui.scene, picture, &Context { keymap: None, ..Context::CANONICAL });
        let [title, result] =
            words.centered(words.width, 6.0 * UNIT).rows([Weight(1.3), Fill], 0.0);
        ui.scene.text(mode.title, title, BODY.bold());
        let has_save = [Slot::Daily, Slot::Practice]
            .iter()
            .any(|slot| ui.shell.store.has_save(mode, slot(self.day)));
        match daily_result(mode, self.day, ui.shell) {
            _ if has_save => ui.scene.text(tr("continue"), result, SMALL.colored(palette::YELLOW)),
            Some(words) => ui.scene.text(words, result, SMALL.colored(palette::GREEN)),
            None => ui.scene.text(tr("play"), result, SMALL.colored(palette::ACCENT)),
        }
        draw_mark(ui.scene, mark.center(), UNIT, index, DailyState::of(mode, self.day, ui.shell));
    }

    fn draw_month_stepper(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let names = ui.scene.translate(tr("months"));
        let month =
            names.split(',').nth(self.month.month() as usize - 1).unwrap_or_default().trim();
        let year = self.month.year();
        ui.stepper(
            rect,
            "",
            tr("month-of").with("month", &month).with("year", &year),
            Choice::Month,
            rect.width - 1.5 * UNIT,
        );
    }

    /// Draws the month's days in weeks that begin on Monday.
    fn draw_calendar(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let [heading, weeks] = rect.rows([Fixed(WEEKDAYS_HEIGHT), Fill], 0.0);
        let names = ui.scene.translate(tr("weekdays"));
        for (name, place) in names.split(',').zip(heading.grid(7, 1, 0.0)) {
            ui.scene.text(name.trim(), place, SMALL.centered());
        }
        let before_first = self.month.weekday().to_monday_zero_offset() as usize;
        let length = self.month.days_in_month() as usize;
        let cells = weeks.grid(7, (before_first + length).div_ceil(7), 0.0).skip(before_first);
        let days = self.month.series(1.day()).take(length);
        for (day, cell) in days.zip(cells) {
            self.draw_cell(ui, cell, day);
        }
    }

    /// Draws a day's number, with a mark for each of its games. A day that is to come has none.
    fn draw_cell(&self, ui: &mut Ui<Choice>, cell: Rect, day: Date) {
        let face = cell.inset(2.0, 2.0);
        let [number, marks] = face.centered(face.width, 6.0 * UNIT).rows([Weight(1.7), Fill], 0.0);
        if day > ui.shell.today() {
            ui.scene.text(day.day(), number, CONTROL.centered().colored(palette::MUTED.faded(0.5)));
            return;
        }
        let states: Vec<_> =
            daily_modes(ui.shell).map(|mode| DailyState::of(mode, day, ui.shell)).collect();
        let tint = if states.contains(&DailyState::Finished) { 0.2 } else { 0.0 };
        ui.scene.rounded(face, UNIT, ui.scene.mix(palette::FIELD, palette::GREEN, tint));
        if ui.target(cell, Choice::Day(day), Reach::Button) {
            ui.scene.outline(face, UNIT, 3.0, palette::ACCENT);
        } else if day == self.day {
            ui.scene.outline(face, UNIT, 2.0, palette::TEXT);
        }
        let ink = if day == ui.shell.today() { palette::ACCENT } else { palette::TEXT };
        ui.scene.text(day.day(), number, CONTROL.bold().centered().colored(ink));
        let places = marks.centered(0.8 * marks.width, marks.height).grid(states.len(), 1, 0.0);
        for (index, (state, place)) in states.into_iter().zip(places).enumerate() {
            draw_mark(ui.scene, place.center(), (0.4 * place.width).min(5.0), index, state);
        }
    }
}

/// Draws the mark of the daily game with this `index`. Each game has a shape of its own, which is
/// green once it is finished, and grey if it has only been played on a later day.
fn draw_mark(scene: &mut Scene, center: Point, radius: f32, index: usize, state: DailyState) {
    let seat = Seat::at(index);
    let color = match state {
        DailyState::Unplayed => palette::EDGE,
        DailyState::Practised => palette::MUTED,
        DailyState::Finished => palette::GREEN,
    };
    seats::mark(scene, seat, center, radius, color);
}

impl Screen for DailyScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        if self.is_day_new.take() {
            *ui.focus = Some(Choice::Game(0));
        }
        ui.page(|ui, page| {
            let [day, month] = match (page.is_tall(), page.is_phone) {
                (true, true) => page.content.rows([Fill, Fixed(ROW + CALENDAR_HEIGHT)], UNIT),
                (true, false) => page.content.rows([Fill, Weight(1.2)], GAP),
                (false, _) => page.content.columns([Fill, Weight(1.3)], page.gap()),
            };
            self.draw_day(ui, day);
            let [heading, back] = ui.split_header(page);
            let inner = page.panel(ui.scene, month);
            // A phone on its side has room for the month's name only in the header.
            let [title, stepper, calendar] = if page.is_phone && !page.is_tall() {
                let [title, stepper] = heading.columns([Fixed(day.width), Fill], UNIT);
                [title, stepper, inner]
            } else {
                let [stepper, calendar] = inner.rows([Fixed(ROW), Fill], 0.0);
                [heading, stepper, calendar]
            };
            self.draw_month_stepper(ui, stepper);
            self.draw_calendar(ui, calendar);
            ui.scene.text(tr("daily-games"), title, page.title_style());
            ui.button(back, tr("back"), Choice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Game(index) => {
                return play_daily(self.previews[index].setup().mode, self.day, shell);
            }
            Choice::Day(day) => *self = Self::new(day, shell),
            Choice::Month => {
                let month = self.month.saturating_add(step.months());
                self.month = month
                    .clamp(Setup::FIRST_DAY, shell.today().first_of_month().max(Setup::FIRST_DAY));
            }
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }
}
