//! The screen that lists the ten best games for each mode and set of options. Each game can be
//! watched, raced or shared.

use super::card::Card;
use super::loading::with_replay;
use super::play::Play;
use super::prelude::*;
use super::sending::SentGame;
use super::ui::{COPY_KEYS, PADDING, RACE_KEYS, SHARE_KEYS};
use super::watch::Watch;
use crate::base::language::Language;
use crate::engine::Ranking;
use crate::engine::look::{Clock, OrDash};
use crate::engine::seats::{Player, SEATS};
use crate::store::{AVERAGED, Category, KEPT, Record, Table};

const STEPPER_HEIGHT: f32 = ROW - 6.0;
const CAPTION_HEIGHT: f32 = 3.0 * UNIT;
/// The height of the page's panel for a mode that has no record.
const EMPTY_HEIGHT: f32 = 17.0 * UNIT;
const LINK: TextStyle = SMALL.bold().centered();
const LINKS: [(Message, Action); 4] = [
    (tr("watch"), Action::Watch),
    (tr("race"), Action::Race),
    (tr("copy"), Action::Copy),
    (tr("share"), Action::Share),
];

#[derive(Clone, Copy)]
pub(super) struct RecordsScreen {
    /// The index of the mode in view, in the catalogue.
    mode: usize,
    /// The index of the high-score table in view, among the tables of the mode in view.
    table: usize,
    /// Whether a puzzle's solves are ranked by their time, and not by their moves.
    is_by_time: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Mode,
    Table,
    Ranking,
    /// An action on the record at this rank in the high-score table, where 0 is the best.
    Record(usize, Action),
    /// Asks what to do with the record at this rank, on a phone, whose rows have no room for links.
    Ask(usize),
    Back,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Watch,
    Race,
    Copy,
    Share,
}

/// The name of a high-score table: its level set and options, or its date for a daily game.
fn describe(mode: &Mode, category: &Category, language: &Language) -> String {
    if let Some(day) = category.day() {
        return tr("daily-of").with("date", &day).to_text(language);
    }
    let mut parts: Vec<String> = category.levels.iter().map(|levels| levels.name.clone()).collect();
    for spec in mode.all_options() {
        let Some(value) = category.options.get(spec.key) else { continue };
        let value = if mode.seating.is_some() && spec.key == SEATS.key {
            Player::describe_list(value, language)
        } else {
            spec.describe(value, language)
        };
        parts.push(format!("{}: {value}", spec.label.to_text(language)));
    }
    parts.join(" · ")
}

fn index_of_mode(name: &str, shell: &Shell) -> usize {
    shell.catalogue.modes.iter().position(|mode| mode.name == name).unwrap_or(0)
}

/// The places of the fields in one row of the table.
struct Cells {
    place: Rect,
    score: Rect,
    time: Rect,
    date: Rect,
    name: Rect,
    links: Rect,
}

impl Cells {
    /// Splits a table row into cells. On a tall page, the links are on a second line.
    fn of(row: Rect, is_tall: bool, scene: &Scene) -> Self {
        let widest = LINKS.iter().map(|&(label, _)| scene.text_width(label, LINK));
        let links_width = LINKS.len() as f32 * (widest.fold(0.0, f32::max) + GAP);
        let row = row.inset(GAP, 0.0);
        let (fields, links) = if is_tall {
            let [first, second] = row.inset(0.0, UNIT / 2.0).rows([Weight(1.2), Fill], 0.0);
            let [_, links] = second.columns([Fill, Fixed(links_width)], 0.0);
            (first, links)
        } else {
            let [fields, links] = row.columns([Fill, Fixed(links_width)], UNIT);
            (fields, links)
        };
        let widths = [Fixed(4.0 * UNIT), Fill, Fill, Weight(1.25), Weight(1.7)];
        let [place, score, time, date, name] = fields.columns(widths, UNIT);
        Self { place, score, time, date, name, links }
    }
}

impl RecordsScreen {
    /// Opens on the table that last got a result.
    pub(super) fn latest(shell: &Shell) -> Self {
        let latest = shell.store.records().tables.last();
        Self {
            mode: latest.map_or(0, |table| index_of_mode(&table.category.mode, shell)),
            table: 0,
            is_by_time: false,
        }
    }

    /// Opens on the high-score table for `setup`, which must come from a game that has started, or
    /// on the mode's first table if there is no such table.
    pub(super) fn of(setup: &Setup, shell: &Shell) -> Self {
        let category = Category::of(setup);
        let mut tables = shell.store.records().of_mode(setup.mode.name);
        let table = tables.position(|table| table.category == category).unwrap_or(0);
        Self { mode: index_of_mode(setup.mode.name, shell), table, is_by_time: false }
    }

    fn tables<'a>(&self, shell: &'a Shell) -> impl Iterator<Item = &'a Table> + use<'a> {
        shell.store.records().of_mode(shell.catalogue.modes[self.mode].name)
    }

    /// The records of a table, in the order in which they are shown.
    fn ranked(self, table: &Table) -> Vec<&Record> {
        if self.is_by_time && table.bests().time.is_some() {
            table.fastest()
        } else {
            table.leading()
        }
    }

    fn draw_content(&self, ui: &mut Ui<Choice>, rect: Rect, page: Page) {
        let mode = ui.shell.catalogue.modes[self.mode];
        let table = self.tables(ui.shell).nth(self.table);
        let has_options = table.is_some_and(|table| !table.category.options.is_empty());
        let height = if page.is_phone { ROW } else { STEPPER_HEIGHT };
        let options_height = if has_options { height } else { 0.0 };
        let [mode_row, options_row, body] = if page.is_phone && !page.is_tall() {
            let [top, body] = rect.rows([Fixed(height), Fill], UNIT / 2.0);
            let [left, right] = top.columns([Fill, Weight(2.0)], UNIT);
            [left, right, body]
        } else {
            rect.rows([Fixed(height), Fixed(options_height), Fill], UNIT / 2.0)
        };
        // On a phone the values take the whole row.
        let [game, options] =
            if page.is_phone { [Message::Text(""); 2] } else { [tr("game"), tr("options")] };
        let captions_width = if page.is_phone {
            PADDING
        } else {
            ui.caption_width(game).max(ui.caption_width(options))
        };
        ui.stepper(mode_row, game, mode.title, Choice::Mode, mode_row.width - captions_width);
        let Some(table) = table else {
            let style = BODY.centered().wrapped().colored(palette::MUTED);
            ui.scene.text(tr("finish-a-game"), body, style);
            return;
        };
        if has_options {
            let value_width = options_row.width - captions_width;
            let room = ui.field(options_row, options, Choice::Table, Reach::Stepper, value_width);
            let room = ui.chevrons(room, CHEVRON_WIDTH, Choice::Table).inset(-UNIT / 2.0, 0.0);
            let options = describe(mode, &table.category, &ui.shell.language);
            ui.scene.text(options, room, SMALL.bold().centered().wrapped().colored(palette::TEXT));
        }
        if page.is_phone {
            draw_phone_table(ui, body, page.is_tall(), table, &self.ranked(table));
        } else {
            draw_table(ui, body, page.is_tall(), mode, table, &self.ranked(table));
        }
    }

    /// Opens a card with a button for each thing that can be done with a record.
    fn ask(self, place: usize, shell: &Shell) -> Transition {
        let mut card = Card::new(tr("place").with("place", &(place + 1)), shell);
        for (label, action) in LINKS {
            card.choice(label, shell, move |shell| self.act(place, action, shell));
        }
        Transition::open(card)
    }

    fn act(&self, place: usize, action: Action, shell: &mut Shell) -> Transition {
        let mode = shell.catalogue.modes[self.mode];
        let table = self.tables(shell).nth(self.table);
        let Some(record) = table.and_then(|table| self.ranked(table).get(place).copied()).cloned()
        else {
            return Transition::Stay;
        };
        let Record { from, score, name, .. } = record.clone();
        let day = record.day(shell.store.now().time_zone());
        match action {
            Action::Watch => with_replay(mode, &record, shell, move |replay, shell| {
                Transition::open(Watch::new(&replay, from, &shell.jobs))
            }),
            Action::Race => Play::race_record(mode, &record, shell),
            Action::Copy => with_replay(mode, &record, shell, move |replay, shell| {
                SentGame { replay, score, day, name }.copy(shell)
            }),
            Action::Share => with_replay(mode, &record, shell, move |replay, shell| {
                SentGame { replay, score, day, name }.save(shell);
                Transition::Stay
            }),
        }
    }
}

fn draw_table(
    ui: &mut Ui<Choice>,
    rect: Rect,
    is_tall: bool,
    mode: &Mode,
    table: &Table,
    records: &[&Record],
) {
    let is_timed = mode.ranking == Ranking::FewestMoves;
    let times_height = match (is_timed, is_tall) {
        (false, _) => 0.0,
        (true, false) => CAPTION_HEIGHT,
        (true, true) => 3.0 * CAPTION_HEIGHT,
    };
    let [heading, body, times] =
        rect.rows([Fixed(CAPTION_HEIGHT), Fill, Fixed(times_height)], UNIT / 2.0);

    let columns = Cells::of(heading, is_tall, ui.scene);
    let mut caption = |label: Message, cell: Rect| {
        ui.scene.text(label, Rect { y: heading.y, height: heading.height, ..cell }, SMALL);
    };
    caption(if is_timed { tr("moves") } else { tr("score") }, columns.score);
    if is_timed {
        caption(tr("time"), columns.time);
    }
    caption(tr("date"), columns.date);
    if records.iter().any(|record| record.name.is_some()) {
        caption(tr("name"), columns.name);
    }

    let rows = body.repeat(Axis::Vertical, Fill, KEPT, 3.0);
    for (place, (record, row)) in records.iter().zip(rows).enumerate() {
        draw_record(ui, row, is_tall, place, record);
    }
    if is_timed {
        draw_best_times(ui.scene, times.inset(GAP, 0.0), is_tall, table);
    }
}

/// Draws a table with one line for each record, in two columns if the phone lies on its side.
fn draw_phone_table(
    ui: &mut Ui<Choice>,
    rect: Rect,
    is_tall: bool,
    table: &Table,
    records: &[&Record],
) {
    let times_height = if is_tall { 3.0 * CAPTION_HEIGHT } else { CAPTION_HEIGHT };
    let [body, times] = rect.rows([Fill, Fixed(times_height)], 0.0);
    let columns = if is_tall { 1 } else { 2 };
    let rows = body.grid(columns, 1, UNIT).flat_map(|column| column.grid(1, KEPT / columns, 0.0));
    for (place, (record, row)) in records.iter().zip(rows).enumerate() {
        ui.field(row, "", Choice::Ask(place), Reach::Button, 0.0);
        let widths = [Fixed(3.0 * UNIT), Fixed(8.0 * UNIT), Fill, Fixed(11.0 * UNIT)];
        let [rank, score, detail, date] = row.inset(UNIT, 0.0).columns(widths, PHONE_GAP);
        ui.scene.text(place + 1, rank, BODY.bold().colored(podium_color(place)));
        ui.scene.text(record.score, score, BODY.bold());
        match record.time {
            Some(time) => ui.scene.text(Clock::Hundredths(time), detail, CONTROL),
            None => {
                ui.scene.text(record.name.as_deref().unwrap_or_default(), detail, SMALL.wrapped())
            }
        }
        ui.scene.text(record.day(ui.shell.store.now().time_zone()), date, SMALL.right());
    }
    if table.bests().time.is_some() {
        draw_best_times(ui.scene, times.inset(UNIT, 0.0), is_tall, table);
    }
}

fn podium_color(place: usize) -> ThemeColor {
    let podium = [palette::YELLOW, palette::TEXT, palette::ORANGE];
    podium.get(place).copied().unwrap_or(palette::MUTED)
}

/// Draws a puzzle's best time, and its best average times over 5 and 12 solves.
fn draw_best_times(scene: &mut Scene, rect: Rect, is_tall: bool, table: &Table) {
    let bests = table.bests();
    let clock = |ticks: Option<u64>| OrDash(ticks.map(Clock::Hundredths));
    let mut facts = vec![(scene.translate(tr("best-time")), clock(bests.time))];
    for (count, average) in AVERAGED.iter().zip(bests.averages) {
        facts.push((scene.translate(tr("average-of").with("count", count)), clock(average)));
    }
    let axis = if is_tall { Axis::Vertical } else { Axis::Horizontal };
    let places = rect.repeat(axis, Fill, facts.len(), 0.0);
    for ((caption, time), place) in facts.into_iter().zip(places) {
        let [left, right] = place.columns([Fixed(scene.text_width(&caption, SMALL)), Fill], UNIT);
        scene.text(caption, left, SMALL);
        scene.text(time, right, if is_tall { BODY.bold().right() } else { BODY.bold() });
    }
}

fn draw_record(ui: &mut Ui<Choice>, row: Rect, is_tall: bool, place: usize, record: &Record) {
    ui.field(row, "", Choice::Record(place, Action::Watch), Reach::Button, 0.0);
    let cells = Cells::of(row, is_tall, ui.scene);
    ui.scene.text(place + 1, cells.place, BODY.bold().colored(podium_color(place)));
    ui.scene.text(record.score, cells.score, BODY.bold());
    if let Some(time) = record.time {
        ui.scene.text(Clock::Hundredths(time), cells.time, BODY);
    }
    let day = record.day(ui.shell.store.now().time_zone());
    ui.scene.text(day, cells.date, BODY.colored(palette::MUTED));
    if let Some(name) = &record.name {
        ui.scene.text(name, cells.name, BODY);
    }
    for ((label, action), link) in LINKS.into_iter().zip(cells.links.grid(LINKS.len(), 1, 0.0)) {
        ui.target(link, Choice::Record(place, action), Reach::PointerOnly);
        ui.scene.text(label, link, LINK.colored(palette::ACCENT));
    }
}

impl Screen for RecordsScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        ui.page(|ui, page| {
            let table = self.tables(ui.shell).nth(self.table);
            let height = if table.is_some() { page.content.height } else { EMPTY_HEIGHT };
            let inner = page.panel(ui.scene, page.content.row(0.0, height));
            self.draw_content(ui, inner, page);
            let [mut title, back] = ui.split_header(page);
            if table.is_some_and(|table| table.bests().time.is_some()) {
                let label = if self.is_by_time { tr("rank-by-moves") } else { tr("rank-by-time") };
                let width = ui.label_width(label).min(0.5 * title.width);
                let [rest, button] = title.columns([Fill, Fixed(width)], UNIT);
                ui.button(button, label, Choice::Ranking);
                title = rest;
            }
            ui.scene.text(tr("records"), title, page.title_style());
            ui.button(back, tr("back"), Choice::Back);
            let hints = [
                CHOOSE,
                (&[Key::Enter], tr("watch")),
                (&[ui.shell.device_key(RACE_KEYS)], tr("race")),
                (&[ui.shell.device_key(COPY_KEYS)], tr("copy")),
                (&[ui.shell.device_key(SHARE_KEYS)], tr("share")),
                BACK,
            ];
            ui.footer(page, &hints, None);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Mode => {
                self.mode = stepped(Some(self.mode), step, shell.catalogue.modes.len());
                self.table = 0;
            }
            Choice::Table => {
                self.table = stepped(Some(self.table), step, self.tables(shell).count());
            }
            Choice::Ranking => self.is_by_time = !self.is_by_time,
            Choice::Record(place, action) => return self.act(place, action, shell),
            Choice::Ask(place) => return self.ask(place, shell),
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn short_cut(&self, key: Key, focus: Option<Choice>, _: &Shell) -> Option<Choice> {
        let place =
            if let Some(Choice::Record(place, _) | Choice::Ask(place)) = focus { place } else { 0 };
        if RACE_KEYS.contains(&key) {
            Some(Choice::Record(place, Action::Race))
        } else if COPY_KEYS.contains(&key) {
            Some(Choice::Record(place, Action::Copy))
        } else if SHARE_KEYS.contains(&key) {
            Some(Choice::Record(place, Action::Share))
        } else {
            None
        }
    }
}
