//! Files that are damaged, newer, linked, or shared with another instance.

use serde_json::{Value, json};

use super::*;

#[test]
fn two_instances_at_once_lose_no_record() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for first in [1, 2] {
            let mut store = open(home.path());
            scope.spawn(move || {
                for score in (first..=14).step_by(2) {
                    finish(&mut store, score, None);
                }
            });
        }
    });
    assert_eq!(scores(home.path()), [14, 13, 12, 11, 10, 9, 8, 7, 6, 5]);
    assert_eq!(home.path().join("replays").read_dir().unwrap().count(), KEPT);
    assert_eq!(Replay::load(home.path().join("replays/5.replay")).unwrap().end(), 350);
}

#[test]
fn finishing_a_game_leaves_another_instance_s_save_alone() {
    let home = tempfile::tempdir().unwrap();
    let [(mut first, first_save), (mut second, second_save)] = [10, 20].map(|end| {
        let mut store = open(home.path());
        let save = saved(&mut store, end);
        store.flush();
        (store, save)
    });
    first.remove_save(first_save);
    drop(first);
    assert_eq!(load_save(&second).unwrap().end(), 20);
    second.remove_save(second_save);
    drop(second);
    assert!(!open(home.path()).has_save(bounce(), Slot::Ordinary));
}

#[test]
fn two_instances_of_one_mode_never_mix_their_games_in_the_save() {
    let home = tempfile::tempdir().unwrap();
    let mut instances = [(); 2]
        .map(|()| open(home.path()))
        .map(|store| (store.new_save(bounce(), Slot::Ordinary, OldSave::Replaced), store));
    for (turn, end) in [(0, 100), (1, 900), (0, 200), (0, 300), (1, 1000)] {
        let (save, store) = &mut instances[turn];
        store.update(save, game(end), Update::Running);
        assert_eq!(news(store), []);
        assert_eq!(load_save(store).unwrap().to_string(), game(end).to_string());
    }
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_reported() {
    let nonsense = "{ nonsense\n".repeat(99);
    for file in ["records.json", "progress.json", "settings.toml", "saves/bounce.replay"] {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("saves")).unwrap();
        for number in 1..=2 {
            fs::write(home.path().join(file), &nonsense).unwrap();
            let mut store = open(home.path());
            assert!(load_save(&store).is_none());
            let news = news(&mut store);
            assert!(matches!(news[..], [News::Error(StoreError::SetAside { .. })]), "{file}");
            let kept = fs::read_to_string(home.path().join(format!("{file}.damaged-{number}")));
            assert_eq!(kept.unwrap(), nonsense);
        }
    }
}

#[test]
fn files_from_a_newer_release_are_left_untouched() {
    for save in ["centicade-replay 2", "centicade-replay 1\nmode bounce\nrules 2\nseats 2\n"] {
        let home = tempfile::tempdir().unwrap();
        let files = [
            ("records.json", r#"{"version": 2, "tables": 7}"#),
            ("progress.json", r#"{"version": 2}"#),
            ("settings.toml", "version = 2\nvolume = \"loud\""),
            ("saves/bounce.replay", save),
        ];
        fs::create_dir(home.path().join("saves")).unwrap();
        for (file, text) in files {
            fs::write(home.path().join(file), text).unwrap();
        }
        let mut store = open(home.path());
        store.change_settings(|settings| settings.muted = true);
        store.change_progress(|progress| progress.choose("bounce", "stage", "roll"));
        let save = saved(&mut store, 10);
        finish(&mut store, 3, Some(save));
        let news = news(&mut store);
        let is_newer = |news: &News| matches!(news, News::Error(StoreError::Newer { .. }));
        assert!(news.len() == 4 && news.iter().all(is_newer), "{news:?}");
        for (file, text) in files {
            assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), text);
        }
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let obstacle = tempfile::NamedTempFile::new().unwrap();
    let mut store = open(&obstacle.path().join("home"));
    store.change_settings(|settings| settings.muted = true);
    finish(&mut store, 3, None);
    saved(&mut store, 10);
    assert!(matches!(news(&mut store)[..], [News::SavingStopped(StoreError::CannotSave { .. })]));
    assert!(store.settings().muted);
    assert_eq!(store.records().tables[0].bests().score, Some(3));
}

#[test]
fn unknown_fields_are_kept_at_every_depth_of_the_json_files() {
    let home = tempfile::tempdir().unwrap();
    let read = |file| serde_json::from_slice::<Value>(&fs::read(home.path().join(file)).unwrap());
    let enter = |score| {
        let replay = "centicade-replay 1\nmode breakout".parse().unwrap();
        let mut store = open(home.path());
        store.enter(Record::new(score, None, score, 0), replay, None);
        store.change_progress(move |progress| progress.reach(&started("breakout"), score as usize));
    };
    let places = [
        ("progress.json", ""),
        ("records.json", ""),
        ("records.json", "/tables/0"),
        ("records.json", "/tables/0/levels"),
        ("records.json", "/tables/0/best/0"),
    ];
    enter(9);
    for (file, pointer) in places {
        let mut value = read(file).unwrap();
        value.pointer_mut(pointer).unwrap()["later"] = json!({ "at": [pointer] });
        fs::write(home.path().join(file), value.to_string()).unwrap();
    }
    enter(5);
    for (file, pointer) in places {
        assert_eq!(
            read(file).unwrap().pointer(pointer).unwrap()["later"],
            json!({ "at": [pointer] })
        );
    }
    assert_eq!(read_records(&Disk, home.path()).unwrap().tables[0].best.len(), 2);
    let text = fs::read_to_string(home.path().join("records.json")).unwrap();
    assert_eq!(["\"version\"", "\"mode\""].map(|key| text.matches(key).count()), [1, 1]);
}

#[test]
#[cfg(unix)]
fn a_linked_file_stays_a_link_and_keeps_its_permissions_and_line_ends() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = tempfile::tempdir().unwrap();
    let [link, real, usual] =
        ["settings.toml", "mine.toml", "usual"].map(|name| home.path().join(name));
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    fs::write(&real, "muted = false\r\n").unwrap();
    fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink("mine.toml", &link).unwrap();
    let mut store = open(home.path());
    store.change_settings(|settings| settings.muted = true);
    store.capture("menu", Box::new(Vec::new), None);
    let [News::Captured(capture)] = &news(&mut store)[..] else { panic!("no capture") };
    assert!(link.is_symlink());
    assert_eq!((&*fs::read_to_string(&real).unwrap(), mode(&real)), ("muted = true\r\n", 0o640));
    fs::write(&usual, "").unwrap();
    assert_eq!(mode(&capture.screenshot), mode(&usual), "a new file follows the umask");
}
