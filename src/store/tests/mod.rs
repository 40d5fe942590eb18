mod bad_disk;
mod files;
mod released;

use std::fs;

use super::*;
use crate::CATALOGUE;
use crate::engine::playthrough::Playthrough;
use crate::engine::{Mode, Setup};

fn bounce() -> &'static Mode {
    CATALOGUE.find("bounce").unwrap()
}

/// The setup of a mode's usual game, with its levels.
fn started(mode: &str) -> Setup {
    Playthrough::start(Setup::new(CATALOGUE.find(mode).unwrap(), 0)).unwrap().setup().clone()
}

fn open(folder: &Path) -> Store {
    Store::open(folder.into(), CATALOGUE)
}

/// A game with a tap in each hundred ticks, played up to `end`.
fn game(end: u64) -> Replay {
    let taps = String::from_iter((5..end).step_by(100).map(|tick| format!("{tick} tap left\n")));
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

fn load_save(store: &Store) -> Option<Replay> {
    store.save_reader(bounce(), Slot::Ordinary)(&Default::default())
}

fn news(store: &mut Store) -> Vec<News> {
    store.flush();
    store.news()
}

fn scores(folder: &Path) -> Vec<u64> {
    let tables = read_records(folder).unwrap().tables;
    tables.iter().flat_map(|table| &table.best).map(|record| record.score).collect()
}
