use super::*;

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

    let mut store = open(home.path());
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
    for mode in CATALOGUE.modes.iter().filter(|mode| mode.extras.seating.is_none()) {
        let game = Playthrough::at_end(&store.save_reader(mode)(&Default::default()).unwrap());
        assert!(
            game.tick() > 0 && game.status() == crate::engine::Status::Playing,
            "{}",
            mode.name
        );
    }
    assert_eq!(news(&mut store), []);
}
