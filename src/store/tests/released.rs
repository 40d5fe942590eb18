use super::*;

/// A copy of a released data folder, since opening may rename what it cannot read.
fn copy_of(release: &str) -> tempfile::TempDir {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(release);
    let released = released.join("home");
    let home = tempfile::tempdir().unwrap();
    for entry in walkdir::WalkDir::new(&released).into_iter().flatten() {
        let copy = home.path().join(entry.path().strip_prefix(&released).unwrap());
        if entry.path().is_dir() {
            fs::create_dir_all(copy).unwrap();
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
    home
}

#[test]
fn the_data_folder_of_the_first_release_opens_whole() {
    use crate::engine::controls::{Control, Key};

    let home = copy_of("1");
    let mut store = open(home.path());
    assert_eq!(
        (store.settings().volume, store.settings().keys.control(Key::Char('J'))),
        (80, Some(Control::Pause))
    );
    assert_eq!(
        (
            store.progress().reached_in(&started("breakout")),
            &*store.progress().options["snake"]["difficulty"]
        ),
        (3, "hard")
    );
    assert_eq!(
        store.records().tables.iter().map(|table| &*table.category.mode).collect::<Vec<_>>(),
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
    for mode in CATALOGUE.modes.iter().filter(|mode| mode.seating.is_none()) {
        let game =
            Playthrough::at_end(&read_whole(store.save_reader(mode, Slot::Ordinary)).unwrap());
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
    let home = tempfile::tempdir().unwrap();
    let file = Path::new("/levels/set");
    fs::create_dir(home.path().join("drafts")).unwrap();
    fs::write(home.path().join("drafts/set-303d0725.draft"), &released).unwrap();
    let format = CATALOGUE.find("breakout").unwrap().levels.unwrap();
    let (_, draft) = open(home.path()).recover_draft(file, format).unwrap();
    assert_eq!((draft.checksum, &draft.document.to_bytes()[..]), (0x1234ABCD, &released[27..]));
}

#[test]
fn the_data_folder_of_version_0_4_opens_whole() {
    use jiff::civil::date;

    let home = copy_of("0.4.0");
    let mut store = open(home.path());
    assert_eq!((store.settings().volume, store.settings().music_volume), (70, 50));

    let [arena, breakout, fifteen] =
        ["snake-arena", "breakout", "fifteen"].map(|name| CATALOGUE.find(name).unwrap());
    let saved = |mode| {
        assert_eq!(store.saves(mode), [Slot::Ordinary]);
        Playthrough::at_end(&read_whole(store.save_reader(mode, Slot::Ordinary)).unwrap())
    };
    let duel = saved(arena);
    let daily = saved(breakout);
    assert_eq!((duel.tick(), duel.players().len(), duel.people().count()), (411, 3, 2));
    assert_eq!((daily.tick(), daily.setup().day()), (302, Some(date(2026, 12, 29))));

    for (day, moves, time) in [(date(2026, 12, 28), 22, 130), (date(2026, 12, 29), 35, 209)] {
        let record = &store.records().table(&Category::daily(fifteen, day)).unwrap().best[0];
        let game = Playthrough::at_end(&Replay::load(replay_path(home.path(), record)).unwrap());
        assert_eq!((record.score, record.time), (moves, Some(time)));
        assert_eq!((game.score(), game.standing().clock), (moves, Some(time)));
    }
    // The first of those days was played late, and stays earned.
    store.finish_daily(fifteen, date(2026, 12, 30), None);
    assert_eq!(news(&mut store), []);
    assert_eq!(read_records(&Disk, home.path()).unwrap().streak(date(2026, 12, 30)), 3);

    let text = fs::read_to_string(home.path().join("assets/levels/Pair")).unwrap();
    let levels = Some(crate::engine::LevelText { name: "Pair".into(), text: text.into() });
    let pair = Playthrough::start(Setup { levels, ..Setup::new(breakout, 0) }).unwrap();
    assert_eq!(store.progress().reached_in(pair.setup()), 2);

    let format = breakout.levels.unwrap();
    let (_, draft) = store.recover_draft(Path::new("/levels/mine"), format).unwrap();
    assert_eq!(draft.document.to_bytes().iter().filter(|&&symbol| symbol == b'd').count(), 2);
    assert_eq!(news(&mut store), []);
}
