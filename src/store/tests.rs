use std::fs;

use super::*;
use crate::engine::Setup;
use crate::games;

const HEADING: &str = "centicade-replay 1\nmode bounce\n";

fn bounce() -> &'static Mode {
    games::find("bounce").unwrap()
}

fn finish(store: &mut Store, score: u64) {
    let record = Record { score, time: None, date: jiff::Timestamp::now(), replay: score, from: 0 };
    store.begin_tape(HEADING.into());
    store.enter(Category::of(&Setup::new(bounce(), 0)), record, 50);
}

fn troubles(store: &mut Store) -> Vec<News> {
    store.settle();
    store.news()
}

fn scores(folder: &Path) -> Vec<u64> {
    read_records(folder).unwrap().tables[0].best.iter().map(|record| record.score).collect()
}

#[test]
fn two_instances_at_once_lose_no_record() {
    let home = tempfile::tempdir().unwrap();
    let mut stores = [(); 2].map(|()| Store::open(home.path().into()));
    (1..=14).for_each(|score| finish(&mut stores[score as usize % 2], score));
    drop(stores);
    assert_eq!(scores(home.path()), [14, 13, 12, 11, 10, 9, 8, 7, 6, 5]);
    assert_eq!(home.path().join("replays").read_dir().unwrap().count(), KEPT);
    assert_eq!(Replay::load(home.path().join("replays/5.replay")).unwrap().end(), 50);
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_reported() {
    for file in ["records.json", "progress.json", "settings.toml", "saves/bounce.replay"] {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("saves")).unwrap();
        for number in 1..=2 {
            fs::write(home.path().join(file), "{ nonsense\n").unwrap();
            let mut store = Store::open(home.path().into());
            assert!(store.load_save(bounce()).is_none());
            assert!(
                matches!(troubles(&mut store)[..], [News::StoreError(StoreError::SetAside { .. })]),
                "{file}"
            );
            let kept = fs::read_to_string(home.path().join(format!("{file}.damaged-{number}")));
            assert_eq!(kept.unwrap(), "{ nonsense\n");
        }
    }
}

#[test]
fn files_from_a_newer_release_are_left_untouched() {
    let home = tempfile::tempdir().unwrap();
    let files = [
        ("records.json", r#"{"version": 2, "tables": 7}"#),
        ("progress.json", r#"{"version": 2}"#),
        ("settings.toml", "version = 2\nvolume = \"loud\""),
        ("saves/bounce.replay", "centicade-replay 2"),
    ];
    fs::create_dir(home.path().join("saves")).unwrap();
    files.iter().for_each(|(file, text)| fs::write(home.path().join(file), text).unwrap());
    let mut store = Store::open(home.path().into());
    store.change_settings(|settings| settings.muted = true);
    store.change_progress(|progress| progress.choose("bounce", "stage", "roll"));
    finish(&mut store, 3);
    store.save_tape(bounce(), 0);
    store.close_tape(50, true);
    let news = troubles(&mut store);
    assert!(
        news.len() == 4
            && news.iter().all(|news| matches!(news, News::StoreError(StoreError::Newer { .. }))),
        "{news:?}"
    );
    for (file, text) in files {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let obstacle = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::open(obstacle.path().join("home"));
    store.change_settings(|settings| settings.muted = true);
    finish(&mut store, 3);
    store.save_tape(bounce(), 0);
    assert!(matches!(troubles(&mut store)[..], [News::StoreError(StoreError::CannotSave { .. })]));
    assert!(store.settings().muted && !store.is_entering());
    assert_eq!(store.records().tables[0].bests().score, Some(3));
}

#[test]
fn finishing_a_game_leaves_another_instance_s_save_alone() {
    let home = tempfile::tempdir().unwrap();
    let [first, mut second] = [10, 20].map(|tick| {
        let store = Store::open(home.path().into());
        store.begin_tape(HEADING.into());
        store.save_tape(bounce(), 0);
        store.extend_tape("5 tap left\n".into(), tick);
        store.settle();
        store
    });
    first.close_tape(10, true);
    drop(first);
    assert_eq!(second.load_save(bounce()).unwrap().end(), 20);
    second.close_tape(20, true);
    assert!(second.load_save(bounce()).is_none());
}

#[test]
fn the_data_folder_of_the_first_release_opens_whole() {
    use crate::engine::controls::{Control, Key};
    use crate::engine::playthrough::Playthrough;

    // Opening may rename what it cannot read, so it gets a copy.
    let (released, home) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/1/home"),
        tempfile::tempdir().unwrap(),
    );
    for folder in ["", "saves", "replays"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        for file in
            released.join(folder).read_dir().unwrap().flatten().filter(|file| file.path().is_file())
        {
            fs::copy(file.path(), home.path().join(folder).join(file.file_name())).unwrap();
        }
    }

    let mut store = Store::open(home.path().into());
    assert_eq!(
        (store.settings().volume, store.settings().keys.control(Key::Char('J'))),
        (80, Some(Control::Pause))
    );
    assert_eq!(
        (
            store.progress().reached_in("Centicade"),
            &*store.progress().options["snake"]["difficulty"]
        ),
        (3, "hard")
    );
    assert_eq!(
        Vec::from_iter(store.records().tables.iter().map(|table| &*table.category.mode)),
        ["fifteen", "breakout", "snake", "breakout-classic"]
    );
    for table in &store.records().tables {
        for record in &table.best {
            let game =
                Playthrough::at_end(&Replay::load(replay_path(home.path(), record)).unwrap());
            assert_eq!((game.score(), game.standing().clock), (record.score, record.time));
            assert_eq!(Category::of(game.setup()), table.category);
        }
    }
    for mode in games::MODES {
        let game = Playthrough::at_end(&store.load_save(mode).unwrap());
        assert!(
            game.tick() > 0 && game.status() == crate::engine::Status::Playing,
            "{}",
            mode.name
        );
    }
    assert_eq!(troubles(&mut store), []);
}

#[test]
fn saving_takes_up_again_after_a_failure_and_outlives_a_lost_result() {
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::open(home.path().into());
    fs::write(home.path().join("saves"), "in the way").unwrap();
    fs::create_dir(home.path().join("records.json")).unwrap();
    store.begin_tape(HEADING.into());
    store.save_tape(bounce(), 0);
    store.extend_tape("5 tap left\n".into(), 10);
    assert_eq!(troubles(&mut store).len(), 1);

    fs::remove_file(home.path().join("saves")).unwrap();
    store.extend_tape(String::new(), 20);
    let record = Record { score: 1, time: None, date: jiff::Timestamp::now(), replay: 1, from: 0 };
    store.enter(Category::of(&Setup::new(bounce(), 0)), record, 50);
    store.close_tape(50, true);
    let save = store.load_save(bounce()).unwrap();
    assert_eq!((save.end(), save.inputs.len()), (20, 2));
}
