//! The ten best of each mode and its options, each of which can be watched, raced or sent.

use super::Shell;
use super::loading::with_replay;
use super::play::Play;
use super::screen::{Screen, Transition};
use super::ui::{ARROWS, CONTENT, FOOTER, RACE_KEYS, ROW, Reach, SHARE_KEYS, Ui, share, stepped};
use super::watch::Watch;
use crate::base::language::{Label, Language, tr};
use crate::engine::controls::Key;
use crate::engine::look::{self, BODY, Clock, OrDash, SMALL, UNIT, palette};
use crate::engine::seats::Player;
use crate::engine::{Mode, Ranking, Setup};
use crate::raster::Rect;
use crate::store::{self, AVERAGED, Category, Record, Table};

const LINE: f32 = 40.0;
/// Where the place, score, time, date, name and links start in a row, and its end.
const COLUMNS: [f32; 7] = [16.0, 56.0, 168.0, 272.0, 400.0, 584.0, 856.0];

pub(super) struct RecordsScreen {
    mode: usize,
    /// Among those of the mode.
    table: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Mode,
    Table,
    /// By its place.
    Record(usize, Use),
    Back,
}

/// What can be done with a record.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Watch,
    Race,
    Share,
}

/// A category's options in words.
struct Described<'a>(&'static Mode, &'a Category);

impl Label for Described<'_> {
    fn write(&self, language: &Language, out: &mut String) {
        let Self(mode, category) = self;
        if let Some(day) = category.day() {
            return tr("daily-of").with("date", &day).write(language, out);
        }
        let options = mode.options.iter().filter_map(|spec| {
            let value = category.options.get(spec.key)?;
            let value = match &mode.seating {
                Some(seating) if seating.option.key == spec.key => {
                    Player::describe_list(value, language)
                }
                _ => spec.describe(value, language),
            };
            Some(format!("{}: {value}", spec.label.to_text(language)))
        });
        let levels = category.levels.iter().map(|levels| levels.name.clone());
        out.push_str(&Vec::from_iter(levels.chain(options)).join(" · "));
    }
}

fn place_of(mode: &str, shell: &Shell) -> usize {
    shell.catalogue.modes.iter().position(|other| other.name == mode).unwrap_or(0)
}

impl RecordsScreen {
    /// Opens on the table that last got a result.
    pub(super) fn latest(shell: &Shell) -> Self {
        Self {
            mode: shell
                .store
                .records()
                .tables
                .last()
                .map_or(0, |table| place_of(&table.category.mode, shell)),
            table: 0,
        }
    }

    /// Opens on the table of a setup that has started.
    pub(super) fn of(setup: &Setup, shell: &Shell) -> Self {
        let category = Category::of(setup);
        let table = shell
            .store
            .records()
            .of_mode(setup.mode.name)
            .position(|table| table.category == category);
        Self { mode: place_of(setup.mode.name, shell), table: table.unwrap_or(0) }
    }

    fn tables<'a>(&self, shell: &'a Shell) -> impl Iterator<Item = &'a Table> + use<'a> {
        shell.store.records().of_mode(shell.catalogue.modes[self.mode].name)
    }

    fn draw_table(ui: &mut Ui<Choice>, rect: Rect, mode: &Mode, table: &Table) {
        let is_timed = mode.ranking == Ranking::FewestMoves;
        let heading = rect.row(0.0, 3.5 * UNIT);
        ui.scene.text(if is_timed { tr("moves") } else { tr("score") }, cell(heading, 1), SMALL);
        ui.scene.text(tr("date"), cell(heading, 3), SMALL);
        if table.best.iter().any(|record| record.name.is_some()) {
            ui.scene.text(tr("name"), cell(heading, 4), SMALL);
        }
        for (place, record) in table.best.iter().enumerate().take(store::KEPT) {
            draw_record(
                ui,
                rect.row(heading.height + place as f32 * LINE, LINE - 3.0),
                place,
                record,
            );
        }
        if is_timed {
            ui.scene.text(tr("time"), cell(heading, 2), SMALL);
            let (bests, last) = (
                table.bests(),
                rect.row(rect.height - 3.5 * UNIT, 3.5 * UNIT).inset(2.0 * UNIT, 0.0),
            );
            let clock = |ticks: Option<u64>| OrDash(ticks.map(Clock::Hundredths));
            look::fact(ui.scene, last.column(0.0, 224.0), tr("best-time"), clock(bests.time));
            for (index, (count, average)) in AVERAGED.iter().zip(bests.averages).enumerate() {
                let room = last.column(304.0 * (index + 1) as f32, 224.0);
                look::fact(ui.scene, room, tr("average-of").with("count", count), clock(average));
            }
        }
    }
}

fn cell(row: Rect, column: usize) -> Rect {
    row.column(COLUMNS[column], COLUMNS[column + 1] - COLUMNS[column])
}

fn draw_record(ui: &mut Ui<Choice>, row: Rect, place: usize, record: &Record) {
    ui.field(row, "", Choice::Record(place, Use::Watch), Reach::Button, 0.0);
    let medal = [palette::YELLOW, palette::TEXT, palette::ORANGE].get(place).copied();
    ui.scene.text(place + 1, cell(row, 0), BODY.bold().colored(medal.unwrap_or(palette::MUTED)));
    ui.scene.text(record.score, cell(row, 1), BODY.bold());
    if let Some(time) = record.time {
        ui.scene.text(Clock::Hundredths(time), cell(row, 2), BODY);
    }
    ui.scene.text(record.day(), cell(row, 3), BODY.colored(palette::MUTED));
    ui.scene.text(record.name.as_deref().unwrap_or_default(), cell(row, 4), BODY);
    for (index, (label, purpose)) in
        [(tr("watch"), Use::Watch), (tr("race"), Use::Race), (tr("share"), Use::Share)]
            .into_iter()
            .enumerate()
    {
        let link = share(cell(row, 5), index, 3, UNIT / 2.0);
        ui.target(link, Choice::Record(place, purpose), Reach::PointerOnly);
        ui.scene.text(label, link, SMALL.bold().centered().colored(palette::ACCENT));
    }
}

impl Screen for RecordsScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let mode = shell.catalogue.modes[self.mode];
        ui.fixed_page(shell.window, |ui| {
            look::panel(ui.scene, CONTENT);
            let inner = CONTENT.inset(2.0 * UNIT, 1.5 * UNIT);
            let (first, second) = (inner.row(0.0, ROW - 6.0), inner.row(ROW - 2.0, ROW - 6.0));
            ui.stepper(first, tr("game"), mode.title, Choice::Mode, 752.0);
            match self.tables(shell).nth(self.table) {
                Some(table) => {
                    let mut top = first.bottom();
                    if !table.category.options.is_empty() {
                        ui.stepper(
                            second,
                            tr("options"),
                            Described(mode, &table.category),
                            Choice::Table,
                            752.0,
                        );
                        top = second.bottom();
                    }
                    Self::draw_table(
                        ui,
                        inner.row(top - inner.y, inner.bottom() - top),
                        mode,
                        table,
                    );
                }
                None => ui.scene.text(
                    tr("finish-a-game"),
                    inner,
                    BODY.centered().colored(palette::MUTED),
                ),
            }
            ui.fixed_header(tr("records"), Choice::Back);
            let [race, send] = [RACE_KEYS, SHARE_KEYS].map(|keys| [shell.device_key(keys)]);
            ui.hints(
                FOOTER,
                &[
                    (ARROWS, tr("choose")),
                    (&[Key::Enter], tr("watch")),
                    (&race, tr("race")),
                    (&send, tr("share")),
                    (&[Key::Escape], tr("back")),
                ],
            );
        });
    }

    fn short_cut(&self, key: Key, focus: Option<Choice>, _: &Shell) -> Option<Choice> {
        let place = if let Some(Choice::Record(place, _)) = focus { place } else { 0 };
        let (_, purpose) = [(RACE_KEYS, Use::Race), (SHARE_KEYS, Use::Share)]
            .into_iter()
            .find(|it| it.0.contains(&key))?;
        Some(Choice::Record(place, purpose))
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Mode => {
                *self = Self {
                    mode: stepped(Some(self.mode), step, shell.catalogue.modes.len()),
                    table: 0,
                }
            }
            Choice::Table => {
                self.table = stepped(Some(self.table), step, self.tables(shell).count())
            }
            Choice::Record(place, purpose) => {
                let (mode, table) =
                    (shell.catalogue.modes[self.mode], self.tables(shell).nth(self.table));
                let Some(record) = table.and_then(|table| table.best.get(place)).cloned() else {
                    return Transition::Stay;
                };
                let (from, day, score) = (record.from, record.day(), record.score);
                return match purpose {
                    Use::Watch => with_replay(mode, &record, shell, move |replay, _| {
                        Transition::open(Watch::new(&replay, from))
                    }),
                    Use::Race => Play::race_record(mode, &record, shell),
                    Use::Share => with_replay(mode, &record, shell, move |replay, shell| {
                        shell.store.share(replay, day, score);
                        Transition::Stay
                    }),
                };
            }
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }
}
