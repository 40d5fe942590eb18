//! Each write, flush, rename and removal fails in turn, as SQLite tests itself.

use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Mutex;

use super::*;

/// A disk on which the calls with these numbers fail.
#[derive(Default)]
struct BadDisk(Mutex<(u64, Range<u64>)>);

impl BadDisk {
    fn call(&self) -> io::Result<()> {
        let (calls, failing) = &mut *self.0.lock().unwrap();
        *calls += 1;
        if failing.contains(&(*calls - 1)) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }

    fn fail(&self, calls: Range<u64>) {
        *self.0.lock().unwrap() = (0, calls);
    }

    fn calls(&self) -> u64 {
        self.0.lock().unwrap().0
    }
}

impl Disk for BadDisk {
    fn write(&self, file: &mut File, bytes: &[u8]) -> io::Result<usize> {
        // A full disk takes a part, and so tears a line.
        self.call().inspect_err(|_| drop(file.write(&bytes[..bytes.len().min(3)])))?;
        file.write(bytes)
    }

    fn flush(&self, _: &File) -> io::Result<()> {
        self.call()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.call().and_then(|()| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.call().and_then(|()| fs::remove_file(path))
    }
}

/// A folder with a full table of records and a saved game, which is then played to a new record.
struct Trial {
    home: tempfile::TempDir,
    disk: Arc<BadDisk>,
    store: Store,
}

impl Trial {
    fn play(failing: Range<u64>) -> Self {
        let (home, disk) = (tempfile::tempdir().unwrap(), Arc::<BadDisk>::default());
        let mut store = Store::on_disk(home.path().into(), CATALOGUE, disk.clone());
        (1..=10).for_each(|score| finish(&mut store, score, None));
        saved(&mut store, 100);
        store.flush();

        disk.fail(failing);
        let save = store.new_save(bounce(), Slot::Ordinary, OldSave::Replaced);
        for (end, update) in [(101, Update::Running), (200, Update::Running), (349, Update::Last)] {
            store.update(&save, game(end), update);
            store.flush();
        }
        finish(&mut store, 99, Some(save));
        store.flush();
        Self { home, disk, store }
    }

    fn has_record(&self) -> bool {
        let records = read_records(self.home.path()).unwrap();
        let best = &records.tables[0].best;
        for record in best {
            let replay = Replay::load(replay_path(self.home.path(), record));
            assert_eq!(replay.unwrap().to_string(), game(350).to_string());
        }
        best[0].score == 99
    }

    fn files(&self, folder: &str) -> usize {
        self.home.path().join(folder).read_dir().unwrap().count()
    }
}

#[test]
fn a_record_and_its_replay_arrive_whichever_call_fails_once_or_for_a_while() {
    let calls = Trial::play(0..0).disk.calls();
    assert!(calls >= 16, "{calls}");
    for (first, length) in (0..calls).flat_map(|first| [1, 5, 1000].map(|length| (first, length))) {
        let mut trial = Trial::play(first..first + length);
        trial.disk.fail(0..0);
        let news = news(&mut trial.store);
        assert!(trial.has_record(), "{first} for {length}");
        assert_eq!(scores(trial.home.path()), [99, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
        assert_eq!(
            ["saves", "replays"].map(|it| trial.files(it)),
            [0, KEPT],
            "{first} for {length}"
        );
        assert!(matches!(news[..], [News::SavingStopped(_), News::SavingResumed]), "{news:?}");
    }
}

#[test]
fn a_program_that_is_killed_at_any_call_leaves_the_record_or_the_save() {
    for first in 0..Trial::play(0..0).disk.calls() {
        // Nothing reaches the disk from then on.
        let trial = Trial::play(first..u64::MAX);
        let save = load_save(&open(trial.home.path()));
        assert!(trial.has_record() || save.is_some_and(|save| save.end() >= 100), "{first}");
    }
}

#[test]
fn a_save_catches_up_by_itself_and_is_served_from_memory_until_then() {
    let Trial { home, disk, mut store } = Trial::play(0..0);
    let save = saved(&mut store, 100);
    store.flush();
    disk.fail(0..u64::MAX);
    store.change_settings(|settings| settings.muted = true);
    (2..9).for_each(|second| store.update(&save, game(100 * second), Update::Running));
    assert!(store.flush().is_some());
    assert_eq!(load_save(&store).unwrap().end(), 800);

    disk.fail(0..0);
    while !store.news().contains(&News::SavingResumed) {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let reopened = open(home.path());
    assert_eq!(load_save(&reopened).unwrap().to_string(), game(800).to_string());
    assert!(reopened.settings().muted);
}

#[test]
fn a_new_game_does_not_replace_the_save_of_a_result_that_is_pending() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(home.path());
    fs::write(home.path().join("replays"), "in the way").unwrap();
    let save = saved(&mut store, 300);
    store.flush();
    finish(&mut store, 7, Some(save));
    saved(&mut store, 20);
    assert!(store.flush().is_some() && !store.is_entering());
    assert_eq!(load_save(&open(home.path())).unwrap().end(), 300);
    let record = store.records().tables[0].best[0].clone();
    assert_eq!(store.replay_reader(&record)(&Default::default()).unwrap().end(), 350);

    fs::remove_file(home.path().join("replays")).unwrap();
    assert_eq!(store.flush(), None);
    assert_eq!((scores(home.path()), load_save(&store).unwrap().end()), (vec![7], 20));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_is_never_written_in_place_when_no_part_file_can_be_made() {
    // This path is as long as Linux allows, so that a longer name beside it fails even for root.
    let root = tempfile::tempdir().unwrap();
    let mut folder = root.path().to_path_buf();
    while folder.as_os_str().len() < 4085 {
        folder.push("folder");
    }
    let path = folder.join("f");
    fs::create_dir_all(&folder).unwrap();
    fs::write(&path, "the whole old file").unwrap();
    let full = BadDisk::default();
    full.fail(0..u64::MAX);
    let contents = |out: &mut dyn Write| out.write_all(b"the new file");
    assert!(crate::base::disk::replace(&full, &path, contents).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "the whole old file");
}
