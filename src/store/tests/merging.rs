//! Joining the files of another data folder with the player's own.

use super::*;

type OtherFiles = Vec<(PathBuf, Arc<[u8]>)>;

fn files_of(folder: &Path) -> OtherFiles {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    files
        .map(|path| (path.strip_prefix(folder).unwrap().into(), fs::read(path).unwrap().into()))
        .collect()
}

fn texts(files: &[(&str, &str)]) -> OtherFiles {
    files.iter().map(|(name, text)| (name.into(), text.as_bytes().into())).collect()
}

#[test]
fn the_best_ten_of_both_stay_with_their_replays_and_so_do_all_levels_and_days() {
    let [own, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let breakout = started("breakout");
    let today = clock().date();
    for (folder, first_score, level, day) in
        [(&own, 1, 3, today), (&other, 2, 7, today.yesterday().unwrap())]
    {
        let mut store = open(folder.path());
        for score in (first_score..=16).step_by(2) {
            finish(&mut store, score, None);
        }
        let setup = breakout.clone();
        store.change_progress(move |progress| progress.reach(&setup, level));
        store.finish_daily(breakout.mode, day, None);
    }
    let mut store = open(own.path());
    store.imports().merge(&files_of(other.path())).unwrap();
    store.reload();
    assert_eq!(scores(own.path()), (7..=16).rev().collect::<Vec<_>>());
    assert_eq!(own.path().join("replays").read_dir().unwrap().count(), 10);
    assert!((7..=16).all(|score| own.path().join(format!("replays/{score}.replay")).exists()));
    assert_eq!((store.progress().reached_in(&breakout), store.records().streak(today)), (7, 2));

    let joined = files_of(own.path());
    store.imports().merge(&files_of(other.path())).unwrap();
    assert!(files_of(own.path()) == joined);
}

#[test]
fn a_released_data_folder_joins_an_empty_one_whole() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.4.0/home");
    let own = tempfile::tempdir().unwrap();
    open(own.path()).imports().merge(&files_of(&released)).unwrap();
    assert_eq!(scores(own.path()), scores(&released));
    for (name, bytes) in files_of(&released) {
        let is_joined = name.extension() == Some("json".as_ref());
        assert!(is_joined || fs::read(own.path().join(&name)).unwrap() == *bytes, "{name:?}");
    }
}

/// Plays two games that take the save file from each other in every round. Gives the folder's files
/// after each write.
fn stages_of_two_games() -> Vec<OtherFiles> {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    let games = [1, 2].map(|seed| (seed, store.new_save(bounce(), Slot::Ordinary, OldSave::Kept)));
    let mut stages = Vec::new();
    for round in 1..=3 {
        for (seed, save) in &games {
            let end = 100 * round + seed;
            let text = format!("centicade-replay 1\nmode bounce\nseed {seed}\n{end} end");
            store.update(save, text.parse().unwrap(), Update::Running);
            stages.push(files_of(folder.path()));
        }
    }
    stages
}

/// The tick that each save has come to, in rising order.
fn saved_ticks(store: &Store) -> Vec<u64> {
    let read = |slot| read_whole(store.save_reader(bounce(), slot)).unwrap().end;
    let mut ticks: Vec<_> = store.saves(bounce()).into_iter().map(read).collect();
    ticks.sort();
    ticks
}

#[test]
fn copies_of_a_game_from_different_times_leave_no_outdated_earlier_game() {
    let stages = stages_of_two_games();
    let (latest, older) = stages.split_last().unwrap();
    for (number, stage) in older.iter().enumerate() {
        let own = tempfile::tempdir().unwrap();
        let store = open(own.path());
        store.imports().merge(latest).unwrap();
        store.imports().merge(stage).unwrap();
        assert_eq!(saved_ticks(&store), [301, 302], "stage {number}");
    }
}

#[test]
fn a_later_copy_of_a_game_replaces_its_save_and_the_copy_that_was_moved_aside() {
    let stages = stages_of_two_games();
    let own = tempfile::tempdir().unwrap();
    let store = open(own.path());
    store.imports().merge(&stages[1]).unwrap();
    assert_eq!(saved_ticks(&store), [101, 102]);
    store.imports().merge(&stages[5]).unwrap();
    assert_eq!(saved_ticks(&store), [301, 302]);
}

#[test]
fn records_that_are_damaged_or_newer_stop_the_joining_before_anything_is_written() {
    for records in ["{\"version\": 2}", "{\"version\": 1, \"tab"] {
        let own = tempfile::tempdir().unwrap();
        let others = texts(&[("assets/ball.png", "ball"), ("records.json", records)]);
        assert!(open(own.path()).imports().merge(&others).is_err());
        assert!(files_of(own.path()).is_empty());
    }
}

#[test]
fn no_name_or_setting_from_elsewhere_leads_out_of_the_folder() {
    let top = tempfile::tempdir().unwrap();
    let others = texts(&[
        ("assets/../../outside.txt", "a"),
        ("shared/con.replay", "b"),
        ("autostart/run.sh", "c"),
        ("settings.toml", "volume = 30\nskin = '//server/share'\n"),
    ]);
    let mut store = open(&top.path().join("home"));
    store.imports().merge(&others).unwrap();
    let names: Vec<_> = files_of(top.path()).into_iter().map(|(name, _)| name).collect();
    let expected =
        ["home/assets/_._/_._/outside.txt", "home/settings.toml", "home/shared/_con.replay"];
    assert_eq!(names, expected.map(PathBuf::from));
    store.reload();
    assert_eq!((store.settings().volume, &store.settings().skin), (30, &None));
}
