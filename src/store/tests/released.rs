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
            let mut category = Category::of(game.setup());
            // The window moves a run that began at a later level to a table of its own.
            category.options.remove("level");
            assert_eq!(category, table.category);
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

#[test]
fn a_draft_of_the_first_version_opens_whole() {
    let released =
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/draft-1/set.draft")).unwrap();
    let (home, file) = (tempfile::tempdir().unwrap(), Path::new("/levels/set"));
    fs::create_dir(home.path().join("drafts")).unwrap();
    fs::write(home.path().join("drafts/set-303d0725.draft"), &released).unwrap();
    let format = CATALOGUE.find("breakout").unwrap().extras.levels.unwrap().editing;
    let draft = open(home.path()).draft(file, format).unwrap();
    assert_eq!((draft.checksum, &draft.document.to_bytes()[..]), (0x1234ABCD, &released[27..]));
}
