mod bad_disk;
mod files;
mod merging;
mod queue;
mod released;

use std::fs;

use super::*;
use crate::engine::Setup;
use crate::engine::playthrough::Playthrough;

use crate::CATALOGUE;
use crate::Disk;

fn clock() -> Zoned {
    jiff::civil::date(2027, 1, 31).to_zoned(jiff::tz::TimeZone::UTC).unwrap()
}

fn bounce() -> &'static Mode {
    CATALOGUE.find("bounce").unwrap()
}

/// The setup of a mode's usual game, with its levels.
fn started(mode: &str) -> Setup {
    Playthrough::start(Setup::new(CATALOGUE.find(mode).unwrap(), 0)).unwrap().setup().clone()
}

/// A store on the real disk, whose writes are tried as soon as they are asked for.
fn open(folder: &Path) -> Store {
    Store::open(folder.into(), CATALOGUE, Arc::new(Disk), Jobs::immediate(), clock)
}

/// A game with a tap in each hundred ticks, played up to `end`.
fn game(end: u64) -> Replay {
    let taps: String = (5..end).step_by(100).map(|tick| format!("{tick} tap left\n")).collect();
    format!("centicade-replay 1\nmode bounce\n{taps}{end} end").parse().unwrap()
}

fn finish(store: &mut Store, score: u64, save: Option<Journal>) {
    store.enter(Record::new(score, None, score, 0), game(350), save);
}

fn saved(store: &mut Store, end: u64) -> Journal {
    let save = store.new_save(bounce(), Slot::Ordinary, OldSave::Replaced);
    store.update(&save, game(end), Update::Running);
    save
}

fn read_whole<T>(mut read: impl FnMut(&ReadProgress) -> Poll<T>) -> T {
    crate::base::jobs::finish(|| read(&Default::default()))
}

fn load_save(store: &Store) -> Option<Replay> {
    read_whole(store.save_reader(bounce(), Slot::Ordinary))
}

fn news(store: &mut Store) -> Vec<News> {
    store.flush();
    store.tick()
}

fn scores(folder: &Path) -> Vec<u64> {
    let tables = read_records(&Disk, folder).unwrap().tables;
    tables.iter().flat_map(|table| &table.best).map(|record| record.score).collect()
}
