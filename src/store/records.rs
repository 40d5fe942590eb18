//! `records.json`: the ten best games of each kind, and the latest solve times.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::folder::{Document, Folder, JsonDocument, UnknownFields};
use super::{Journal, StoreError, replay_path};
use crate::engine::replay::Replay;
use crate::engine::{LevelText, Mode, Setup};

/// The number of records that a table keeps.
pub(crate) const KEPT: usize = 10;
/// The key of the option that holds the day in a daily game's category.
const DAILY: &str = "daily";
/// How many of the latest solves each of a puzzle's two average times covers.
pub(crate) const AVERAGED: [usize; 2] = [5, 12];

/// A kind of game whose scores can be compared: a mode, its level set, and those of its options
/// that affect the ranking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Category {
    pub(crate) mode: String,
    pub(crate) options: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) levels: Option<LevelsMark>,
}

/// Identifies a level set by its name and a checksum, so that an edited set counts as another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LevelsMark {
    pub(crate) name: String,
    pub(super) crc32: u32,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Category {
    /// The category in which a game is ranked. `setup` must come from a game that has started.
    pub(crate) fn of(setup: &Setup) -> Self {
        if let Some(day) = setup.day() {
            return Self::daily(setup.mode, day);
        }
        Self {
            mode: setup.mode.name.into(),
            options: setup
                .ranked_options()
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
            levels: setup.levels.as_ref().map(LevelsMark::of),
        }
    }

    /// The category of a mode's daily game for `day`.
    pub(crate) fn daily(mode: &Mode, day: Date) -> Self {
        Self {
            mode: mode.name.into(),
            options: [(DAILY.into(), day.to_string())].into(),
            levels: None,
        }
    }

    /// The day, if this is the category of a daily game.
    pub(crate) fn day(&self) -> Option<Date> {
        self.options.get(DAILY)?.parse().ok()
    }

    /// The number of records that the category's table keeps: `KEPT`, or just one for a daily game.
    fn capacity(&self) -> usize {
        if self.options.contains_key(DAILY) { 1 } else { KEPT }
    }
}

impl LevelsMark {
    pub(super) fn of(levels: &LevelText) -> Self {
        Self {
            name: levels.name.clone(),
            crc32: crc32fast::hash(levels.text.as_bytes()),
            unknown: UnknownFields::default(),
        }
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) score: u64,
    /// A puzzle's solve time in 10 ms ticks; `None` for other games. If there is a time, `score`
    /// counts moves, and lower is better.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) time: Option<u64>,
    pub(crate) date: Timestamp,
    /// The `N` in `replays/N.replay`, the file of the record's replay.
    pub(crate) replay: u64,
    /// The tick in the replay at which the scoring run begins. It is 0 unless the game restarts by
    /// itself, so that one replay holds several runs.
    #[serde(default)]
    pub(crate) from: u64,
    /// The player's name, if they gave one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Record {
    /// A record with no name, which gets its date when the store enters it. `time` is a puzzle's
    /// solve time in ticks, `replay` numbers the replay's file, and `from` is the tick at which the
    /// scoring run begins.
    pub(crate) fn new(score: u64, time: Option<u64>, replay: u64, from: u64) -> Self {
        let unknown = UnknownFields::default();
        Self { score, time, date: Timestamp::UNIX_EPOCH, replay, from, name: None, unknown }
    }

    /// The record with `name` as its player's name, or with no name if `name` is empty.
    pub(crate) fn by(self, name: &str) -> Self {
        Self { name: (!name.is_empty()).then(|| name.into()), ..self }
    }

    /// The day on which the record was set, in a time zone.
    pub(crate) fn day(&self, zone: &TimeZone) -> Date {
        zone.to_datetime(self.date).date()
    }

    fn beats(&self, other: &Self) -> bool {
        match self.time {
            Some(_) => (self.score, self.time) < (other.score, other.time),
            None => self.score > other.score,
        }
    }
}

/// The records of one category.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    #[serde(flatten)]
    pub(crate) category: Category,
    /// The records, the best first. Of two that are equal, the earlier stays ahead. A puzzle's
    /// table goes on with those of its fastest solves that are not among its shortest.
    pub(crate) best: Vec<Record>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best_time: Option<u64>,
    /// The latest solve times in 10 ms ticks, the newest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    latest_times: Vec<u64>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

/// The best score and times of a category, which are shown beside a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bests {
    pub(crate) score: Option<u64>,
    pub(crate) time: Option<u64>,
    pub(crate) averages: [Option<u64>; 2],
}

impl Table {
    pub(crate) fn bests(&self) -> Bests {
        let score = self.best.first().map(|record| record.score);
        Bests { score, time: self.best_time, averages: AVERAGED.map(|count| self.average(count)) }
    }

    /// Adds the records of `other` that the table lacks, and returns those that it has no room for.
    fn merge(&mut self, other: &Self) -> Vec<Record> {
        self.best_time = self.best_time.into_iter().chain(other.best_time).min();
        let mut ousted = Vec::new();
        for record in &other.best {
            if self.best.iter().all(|own| own.replay != record.replay) {
                ousted.extend(self.insert(record.clone()).ousted);
            }
        }
        ousted
    }

    fn insert(&mut self, record: Record) -> Ranking {
        let place = self.best.partition_point(|other| !record.beats(other));
        self.best.insert(place, record);
        let capacity = self.category.capacity();
        let fastest: Vec<u64> = self.fastest().iter().map(|record| record.replay).collect();
        let rest = self.best.split_off(capacity.min(self.best.len()));
        let (kept, ousted): (Vec<_>, _) =
            rest.into_iter().partition(|record| fastest.contains(&record.replay));
        self.best.extend(kept);
        Ranking { place, ousted }
    }

    /// The best records by score or, in a puzzle, by moves.
    pub(crate) fn leading(&self) -> Vec<&Record> {
        self.best.iter().take(self.category.capacity()).collect()
    }

    /// The best records by time. It is empty for a game that is not timed.
    pub(crate) fn fastest(&self) -> Vec<&Record> {
        let mut timed: Vec<&Record> =
            self.best.iter().filter(|record| record.time.is_some()).collect();
        timed.sort_by_key(|record| record.time);
        timed.truncate(self.category.capacity());
        timed
    }

    fn add_time(&mut self, time: u64) {
        self.best_time = Some(self.best_time.unwrap_or(time).min(time));
        self.latest_times.push(time);
        let excess = self.latest_times.len().saturating_sub(AVERAGED[1]);
        self.latest_times.drain(..excess);
    }

    /// The mean of the last `count` solve times, in ticks, leaving out their best and worst. `None`
    /// if there are fewer than `count`.
    fn average(&self, count: usize) -> Option<u64> {
        let mut times = self.latest_times.rchunks_exact(count).next()?.to_vec();
        times.sort_unstable();
        let sum: u128 = times[1..count - 1].iter().map(|&time| u128::from(time)).sum();
        let counted = count as u128 - 2;
        Some(((sum + counted / 2) / counted) as u64)
    }
}

/// The place that a new result got in its table, and the records that it pushed out.
pub(super) struct Ranking {
    /// The result's position in the table, where 0 is the best. It is past the table's end if the
    /// result was not good enough to be kept.
    pub(super) place: usize,
    /// The records that no longer have a place, of which the new one may be one.
    pub(super) ousted: Vec<Record>,
}

type DaysByMode = BTreeMap<String, BTreeSet<Date>>;

/// All the records, in a table for each category.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    /// The tables, with the one that most recently got a result last.
    pub(crate) tables: Vec<Table>,
    /// The days whose daily game counts towards a streak, by mode. If the file lacks this field,
    /// every day that has a table of records counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dailies_finished: Option<DaysByMode>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl JsonDocument for Records {
    const JSON_FILE: &str = "records.json";
    const VERSION: u32 = 1;
}

impl Records {
    pub(crate) fn bests(&self, category: &Category) -> Bests {
        self.table(category).map(Table::bests).unwrap_or_default()
    }

    pub(crate) fn table(&self, category: &Category) -> Option<&Table> {
        self.tables.iter().rfind(|table| table.category == *category)
    }

    fn days_finished(&self) -> Cow<'_, DaysByMode> {
        if let Some(days) = &self.dailies_finished {
            return Cow::Borrowed(days);
        }
        let mut days = DaysByMode::new();
        for Table { category, .. } in &self.tables {
            if let Some(day) = category.day() {
                days.entry(category.mode.clone()).or_default().insert(day);
            }
        }
        Cow::Owned(days)
    }

    /// The days whose daily game is finished, for changing. If `dailies_finished` is unset, it is
    /// first filled with the days that have a table of records.
    fn list_days_finished(&mut self) -> &mut DaysByMode {
        let days = self.days_finished().into_owned();
        self.dailies_finished.insert(days)
    }

    pub(super) fn finish_daily(&mut self, mode: &Mode, day: Date) {
        self.list_days_finished().entry(mode.name.into()).or_default().insert(day);
    }

    /// Whether a mode's daily game for `day` was begun on that day and finished, and so counts
    /// towards the streak of days played.
    pub(crate) fn has_finished_daily(&self, mode: &Mode, day: Date) -> bool {
        self.days_finished().get(mode.name).is_some_and(|days| days.contains(&day))
    }

    /// The number of consecutive days with a finished daily game, up to today or, if today has none
    /// yet, up to yesterday.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let days: BTreeSet<Date> = self.days_finished().values().flatten().copied().collect();
        let mut streak = usize::from(days.contains(&today));
        let mut day = today;
        while let Ok(before) = day.yesterday()
            && days.contains(&before)
        {
            streak += 1;
            day = before;
        }
        streak
    }

    /// Moves the record whose replay file has the number `replay` to the table of `category`.
    pub(super) fn refile(&mut self, replay: u64, category: &Category) {
        for table in &mut self.tables {
            if table.category != *category
                && let Some(place) = table.best.iter().position(|record| record.replay == replay)
            {
                let record = table.best.remove(place);
                self.tables.retain(|table| !table.best.is_empty());
                self.enter(category, record);
                return;
            }
        }
    }

    /// Adds the records and the finished days of another data folder, and returns the records of
    /// either that have no place afterwards.
    pub(super) fn merge(&mut self, other: &Self) -> Vec<Record> {
        let own_days = self.list_days_finished();
        for (mode, days) in other.days_finished().iter() {
            own_days.entry(mode.clone()).or_default().extend(days);
        }
        let mut ousted = Vec::new();
        for theirs in &other.tables {
            match self.tables.iter_mut().find(|table| table.category == theirs.category) {
                Some(table) => ousted.extend(table.merge(theirs)),
                None => self.tables.push(theirs.clone()),
            }
        }
        ousted
    }

    /// The tables of a mode, beginning with the one that last got a result.
    pub(crate) fn of_mode<'a>(&'a self, mode: &'a str) -> impl Iterator<Item = &'a Table> + Clone {
        self.tables.iter().rev().filter(move |table| table.category.mode == mode)
    }

    /// Enters a result in its category's table.
    pub(super) fn enter(&mut self, category: &Category, record: Record) -> Ranking {
        if category.day().is_some() {
            self.list_days_finished();
        }
        let mut table = match self.tables.iter().position(|table| table.category == *category) {
            Some(index) => self.tables.remove(index),
            None => Table {
                category: category.clone(),
                best: Vec::new(),
                best_time: None,
                latest_times: Vec::new(),
                unknown: UnknownFields::default(),
            },
        };
        if let Some(time) = record.time {
            table.add_time(time);
        }
        let ranking = table.insert(record);
        self.tables.push(table);
        ranking
    }
}

/// A finished game that is being written to the records. Its save, and the replay of any record
/// that it pushes out, are removed only once the new record and replay are on disk.
pub(super) struct NewResult {
    record: Record,
    replay: Replay,
    finished_save: Option<Journal>,
    is_replay_written: bool,
    is_record_written: bool,
    /// The records that have lost their places to this one.
    ousted: Vec<Record>,
}

impl NewResult {
    pub(super) fn new(record: Record, replay: Replay, finished_save: Option<Journal>) -> Self {
        Self {
            record,
            replay,
            finished_save,
            is_replay_written: false,
            is_record_written: false,
            ousted: Vec::new(),
        }
    }

    /// Writes the replay and the record, and then removes the game's save and the replay of any
    /// record that was pushed out. A retry skips what is done.
    pub(super) fn write(&mut self, folder: &Folder) -> Result<(), StoreError> {
        let path = replay_path(&folder.path, &self.record);
        if !self.is_replay_written {
            folder.replace(&path, &mut |out| self.replay.write(out))?;
            self.is_replay_written = true;
        }
        if !self.is_record_written {
            folder.flush_name(&path)?;
            let category = Category::of(&self.replay.setup);
            folder.update_records(&mut |records| {
                self.ousted = records.enter(&category, self.record.clone()).ousted;
            })?;
            self.is_record_written = true;
        }
        folder.flush_name(&folder.path.join(Records::FILE))?;
        for ousted in &self.ousted {
            folder.remove_replay(&replay_path(&folder.path, ousted))?;
        }
        if let Some(save) = &self.finished_save {
            save.remove(folder)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entered(results: impl IntoIterator<Item = (u64, Option<u64>)>) -> Table {
        let category = Category { mode: "any".into(), options: BTreeMap::new(), levels: None };
        let mut records = Records::default();
        for (replay, (score, time)) in (0..).zip(results) {
            records.enter(&category, Record::new(score, time, replay, 0));
        }
        records.tables.remove(0)
    }

    fn replays(table: &Table) -> Vec<u64> {
        table.best.iter().map(|record| record.replay).collect()
    }

    #[test]
    fn the_ten_highest_scores_stay_and_the_earlier_wins_a_tie() {
        let table = entered([5, 9, 1, 9, 2, 3, 4, 6, 7, 8, 0, 2].map(|score| (score, None)));
        assert_eq!(replays(&table), [1, 3, 9, 8, 7, 0, 6, 5, 4, 11]);
    }

    #[test]
    fn a_puzzle_ranks_by_fewest_moves_and_then_by_time() {
        let table = entered([(80, Some(900)), (60, Some(3000)), (60, Some(2000))]);
        assert_eq!(replays(&table), [2, 1, 0]);
        assert_eq!(table.bests(), Bests { score: Some(60), time: Some(900), averages: [None; 2] });
    }

    #[test]
    fn an_average_leaves_out_the_best_and_the_worst_of_the_latest_solves() {
        let solves =
            |times: &[u64]| entered(times.iter().map(|&time| (50, Some(time)))).bests().averages;
        assert_eq!(solves(&[1, 100, 9000, 200, 301, 50]), [Some(200), None]);
        assert_eq!(
            solves(&(1..=20).map(|n| n * 100).collect::<Vec<_>>()),
            [Some(1800), Some(1450)]
        );
    }
}
