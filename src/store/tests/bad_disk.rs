//! Each write, flush, rename and removal fails in turn, as SQLite tests itself.

use std::io;
use std::ops::Range;
use std::sync::Mutex;

use super::*;
use crate::base::files::{Contents, Entry, Lock, Metadata, Reader};

/// The real disk, except that the calls with some numbers fail.
#[derive(Default)]
struct BadDisk {
    calls: Mutex<u64>,
    failing: Mutex<Range<u64>>,
}

impl BadDisk {
    fn call(&self) -> io::Result<()> {
        let mut calls = self.calls.lock().unwrap();
        let fails = self.failing.lock().unwrap().contains(&calls);
        *calls += 1;
        if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    /// Counts the calls from 0 again, and lets these fail.
    fn fail(&self, calls: Range<u64>) {
        *self.calls.lock().unwrap() = 0;
        *self.failing.lock().unwrap() = calls;
    }

    fn calls(&self) -> u64 {
        *self.calls.lock().unwrap()
    }

    fn fill(&self, out: &mut dyn io::Write, contents: Contents) -> io::Result<()> {
        let mut bytes = Vec::new();
        contents(&mut bytes)?;
        let outcome = self.call();
        if outcome.is_err() {
            // A full disk takes a part, and so tears a line.
            bytes.truncate(3);
        }
        out.write_all(&bytes)?;
        outcome
    }
}

impl Files for BadDisk {
    fn replace(&self, path: &Path, contents: Contents) -> io::Result<u64> {
        Disk.replace(path, &mut |out| {
            self.fill(out, contents)?;
            // These stand for the flush and the rename of the part-file.
            self.call()?;
            self.call()
        })
    }

    fn append(&self, path: &Path, keep: u64, contents: Contents) -> io::Result<u64> {
        Disk.append(path, keep, &mut |out| self.fill(out, contents))
    }

    fn flush(&self, _: &Path) -> io::Result<()> {
        self.call()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.call()?;
        Disk.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.call()?;
        Disk.remove(path)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Disk.metadata(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        Disk.open(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        Disk.list(folder)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        Disk.real_path(path)
    }

    fn is_read_only(&self, path: &Path) -> bool {
        Disk.is_read_only(path)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        Disk.create_folder(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        Disk.lock(path)
    }

    fn try_lock(&self, path: &Path) -> io::Result<Lock> {
        Disk.try_lock(path)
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
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("replays")).unwrap();
        let mut records = Records::default();
        let replay = game(350);
        for score in 1..=10 {
            let record = Record::new(score, None, score, 0);
            fs::write(replay_path(home.path(), &record), replay.to_string()).unwrap();
            records.enter(&Category::of(&replay.setup), record);
        }
        fs::write(home.path().join(Records::FILE), records.print("", crate::CATALOGUE).unwrap())
            .unwrap();
        let disk = Arc::<BadDisk>::default();
        let mut store =
            Store::open(home.path().into(), CATALOGUE, disk.clone(), Jobs::immediate(), clock);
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
        let records = read_records(&Disk, self.home.path()).unwrap();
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
            ["saves", "replays"].map(|name| trial.files(name)),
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
    for second in 2..9 {
        store.update(&save, game(100 * second), Update::Running);
    }
    assert!(store.flush().is_some());
    assert_eq!(load_save(&store).unwrap().end(), 800);

    disk.fail(0..0);
    assert!(matches!(store.tick()[..], [News::SavingStopped(_)]));
    let news: Vec<_> = (0..50).flat_map(|_| store.tick()).collect();
    assert_eq!(news, [News::SavingResumed]);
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
    assert!(store.flush().is_some());
    assert_eq!(load_save(&open(home.path())).unwrap().end(), 300);
    let record = store.records().tables[0].best[0].clone();
    assert_eq!(read_whole(store.replay_reader(&record)).unwrap().end(), 350);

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
    assert!(full.write(&path, b"the new file").is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "the whole old file");
}
