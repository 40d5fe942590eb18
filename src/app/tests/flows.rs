use super::*;
use crate::base::language::tr;
use crate::engine::Status;
use crate::engine::input::Action;

#[test]
fn a_game_waits_for_its_first_key_which_counts_as_input() {
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    assert_eq!(arcade.wait(50).game().tick(), 0);
    assert!(arcade.shows(tr("press-to-start")));
    arcade.tap(Key::Char('A'));
    assert_eq!((arcade.game().tick(), arcade.field("/paddle/x")), (2, 199.into()));
}

#[test]
fn p_esc_and_losing_focus_each_pause_and_let_go_of_the_keys() {
    let key = |key| Event::KeyDown { key, is_repeat: false };
    for event in [key(Key::Char('P')), key(Key::Escape), Event::Focus(false), Event::RightClick] {
        let mut arcade = Arcade::playing("breakout-classic", &[]);
        arcade.hold(Key::Left).wait(10).app.handle(event);
        assert!(arcade.wait(30).shows(tr("paused")));
        arcade.tap(Key::Enter).wait(COUNTDOWN + 8);
        assert_eq!(
            (arcade.game().tick(), arcade.field("/paddle/x")),
            (20, 190.into()),
            "{event:?}"
        );
    }
}

#[test]
fn every_mode_resumes_paused_exactly_where_it_was_left() {
    for mode in CATALOGUE.modes {
        let mut arcade = Arcade::playing(mode.name, &[]);
        arcade.tap(Key::Down).tap(Key::Right).hold(Key::Left).wait(33);
        let (trace, name) = (arcade.game().trace(), mode.name);
        let mut arcade = arcade
            .relaunch(|launch| App::play(launch, new_game(name, &[]), SavedGame::Resume, None));
        assert!(arcade.wait(10).shows(tr("paused")), "{name}");
        assert_eq!(arcade.game().trace(), trace);
        assert_eq!(
            arcade.tap(Key::Char('P')).wait(COUNTDOWN).game().held(Seat::FIRST),
            [],
            "{name} still holds a key"
        );

        let trace = arcade.game().trace();
        assert_eq!(arcade.relaunch(App::menu).click(tr("continue")).game().trace(), trace);
    }
}

#[test]
fn the_end_is_not_shown_before_its_record_is_on_disk_and_leaves_no_save() {
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    let lock = std::fs::File::create(arcade.home.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(arcade.tap(Key::Enter).wait(1075).game().status(), Status::Lost);
    assert!(!arcade.app.refresh() && !arcade.wait(200).shows(tr("play-again")));
    drop(lock);
    assert_eq!(vec![arcade.game().score()], arcade.records());
    assert!(arcade.wait(1).app.refresh() && arcade.shows(tr("new-record")));
    assert!(!arcade.click(tr("menu")).shows(tr("continue")));
}

#[test]
fn a_record_is_watched_from_the_records_screen_with_step_speed_and_seek() {
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    arcade
        .tap(Key::Enter)
        .wait_for_result()
        .click(tr("menu"))
        .click(tr("records"))
        .tap(Key::Down)
        .tap(Key::Enter);
    let ticks =
        [Key::Space, Key::Right, Key::Left, Key::Up, Key::Space, Key::Right, Key::End, Key::Home];
    assert_eq!(ticks.map(|key| arcade.tap(key).game().tick()), [2, 3, 2, 2, 6, 510, 1077, 4]);
}

#[test]
fn a_bot_sets_no_record_and_replaces_no_save() {
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    let trace = arcade.hold(Key::Left).wait(40).game().trace();
    let mut arcade = arcade.relaunch(|launch| {
        App::play(
            launch,
            new_game("breakout-classic", &[]).with_autoplay(),
            SavedGame::Replace,
            None,
        )
    });
    assert!(arcade.wait_for_result().shows(tr("bot-sets-no-record")));
    assert_eq!((arcade.game().status(), arcade.records()), (Status::Won, vec![]));
    assert_eq!(arcade.click(tr("menu")).click(tr("continue")).game().trace(), trace);
}

#[test]
fn a_restart_replaces_the_saved_game_only_at_its_first_key() {
    let mut arcade = Arcade::playing("bounce", &[]);
    assert_eq!(arcade.hold(Key::Left).wait(40).tap(Key::Char('R')).game().tick(), 0);
    let mut arcade = arcade.relaunch(App::menu);
    assert_eq!(arcade.click(tr("continue")).game().tick(), 40);
    arcade.tap(Key::Char('R')).tap(Key::Left);
    assert_eq!(arcade.relaunch(App::menu).click(tr("continue")).game().tick(), 2);
}

#[test]
fn each_press_of_the_hint_key_makes_one_move_however_quickly_they_come() {
    let mut arcade = Arcade::playing("fifteen", &[]);
    (0..3).for_each(|_| _ = arcade.hold(Key::Char('H')));
    let has_three = (0..30_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(1));
        arcade.wait(1).game().score() == 3
    });
    assert!(has_three && arcade.wait(50).game().score() == 3);
}

/// The keys that solve the puzzle on screen, found without marking that game as helped.
fn solution(arcade: &Arcade) -> Vec<Key> {
    let mut twin = Playthrough::start(arcade.game().setup().clone()).unwrap().with_autoplay();
    twin.advance_to(5000);
    let key = |(_, action)| match action {
        Action::Press(button) => button.name().parse().ok(),
        _ => None,
    };
    twin.replay().inputs.to_vec().into_iter().filter_map(key).collect()
}

#[test]
fn a_puzzle_sets_a_record_only_without_help_a_retry_or_a_typed_board() {
    let size = [("size", "3")];
    let spoilers: [&[Key]; 3] =
        [&[], &[Key::Char('R')], &[Key::Left, Key::Right, Key::Char('U'), Key::Char('U')]];
    for spoiler in spoilers {
        let mut arcade = Arcade::playing("fifteen", &size);
        let keys = solution(&arcade);
        spoiler.iter().chain(&keys).for_each(|&key| _ = arcade.tap(key));
        assert!(arcade.wait_for_result().shows(tr("solved")));
        assert_eq!(
            arcade.records(),
            Vec::from_iter(spoiler.is_empty().then_some(keys.len() as u64)),
            "{spoiler:?}"
        );
    }

    let mut arcade = Arcade::playing("fifteen", &size);
    while arcade.game().status() == Status::Playing {
        arcade.tap(Key::Char('H'));
    }
    assert!(
        arcade.wait_for_result().shows(tr("help-sets-no-record")) && arcade.records().is_empty()
    );

    let mut arcade = Arcade::playing("fifteen", &[("board", "1 2/0 3")]);
    assert!(arcade.tap(Key::Left).wait_for_result().records().is_empty());
}

#[test]
fn space_shuffles_a_puzzle_and_r_retries_it() {
    let mut arcade = Arcade::playing("fifteen", &[]);
    let board = arcade.field("/tiles");
    assert_eq!(
        arcade.tap(Key::Left).tap(Key::Up).tap(Key::Right).tap(Key::Char('R')).field("/tiles"),
        board
    );
    assert_ne!(arcade.tap(Key::Space).field("/tiles"), board);
    assert_eq!((arcade.game().score(), arcade.game().standing().assisted), (0, false));
}

#[test]
fn each_death_of_the_canvas_snake_can_set_a_record() {
    let mut arcade = Arcade::playing("snake-canvas", &[]);
    let [x, y] = ["/food/0/0", "/food/0/1"].map(|path| arcade.field(path));
    arcade.tap(Key::Right);
    while arcade.field("/body/0/0") != x {
        arcade.wait(1);
    }
    arcade.tap(if y.as_u64() < Some(20) { Key::Up } else { Key::Down }).wait(200);
    assert_eq!((arcade.records(), arcade.game().status()), (vec![1], Status::Playing));
}

#[test]
fn the_console_snake_asks_for_space_and_then_enter() {
    let replay =
        Replay::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frames/snake-console.replay"))
            .unwrap();
    let mut arcade = Arcade::fresh(&Language::default(), |launch| {
        App::play(launch, Playthrough::new(&replay), SavedGame::Replace, None)
    });
    let game_over = arcade.tap(Key::Enter).wait_for_result().wait(300).texts();
    assert_eq!(arcade.tap(Key::Enter).texts(), game_over);
    assert_ne!(arcade.tap(Key::Space).texts(), game_over);
    assert!(arcade.tap(Key::Enter).shows(tr("originals")));
}

#[test]
fn only_a_level_that_was_reached_can_be_chosen() {
    let mut arcade = Arcade::playing("breakout", &[("level", "3")]);
    arcade.tap(Key::Space);
    let mut arcade = arcade.relaunch(App::menu);
    arcade.tap(Key::Enter).click(tr("levels")).tap(Key::Right).tap(Key::Right).tap(Key::Right);
    assert!(arcade.tap(Key::Enter).shows(tr("not-reached")));
    assert_eq!(
        arcade
            .tap(Key::Left)
            .tap(Key::Enter)
            .click(tr("new-game"))
            .click(tr("replace-saved"))
            .game()
            .standing()
            .level,
        Some(3)
    );
}

#[test]
fn arrows_and_enter_alone_reach_a_game_with_other_options() {
    let mut arcade = Arcade::fresh(&Language::default(), App::menu);
    for key in [
        Key::Right,
        Key::Right,
        Key::Down,
        Key::Down,
        Key::Right,
        Key::Enter,
        Key::Down,
        Key::Left,
        Key::Up,
        Key::Enter,
    ] {
        arcade.tap(key);
    }
    assert_eq!(arcade.game().setup().options["stage"], "walls");
}

#[test]
fn settings_and_bindings_are_kept_and_obeyed() {
    let mut arcade = Arcade::fresh(&Language::default(), App::menu);
    arcade
        .click(tr("settings"))
        .click(tr("language"))
        .click(tr("volume"))
        .click(tr("keys"))
        .click(tr("left"))
        .tap(Key::Char('J'));
    let mut arcade = arcade
        .relaunch(|launch| App::play(launch, new_game("bounce", &[]), SavedGame::Replace, None));
    assert_eq!(arcade.app.shell.store.settings().language, Some("es".into()));
    assert_eq!(arcade.tap(Key::Char('J')).field("/paddle/x"), 378);
    assert_eq!(
        Vec::from_iter(arcade.wait(170).app.take_sounds()),
        [AudioCommand::Play {
            sound: crate::engine::sound::Sound::Wall,
            recording: None,
            volume: 0.8
        }]
    );
    assert_eq!(arcade.tap(Key::Char('M')).wait_for_result().app.take_sounds().count(), 0);
    assert!(arcade.shows(tr("game-over")));
}

#[test]
fn binding_a_key_says_what_became_of_its_old_use_or_why_it_is_refused() {
    let mut arcade = Arcade::fresh(&Language::default(), App::menu);
    arcade.click(tr("settings")).click(tr("keys"));
    for (control, key, news) in [
        (tr("pause"), Key::Char('R'), "“Restart” had that key, and is now on P."),
        (tr("hint"), Key::Char('W'), "“Up” had that key, and is now on H."),
        (tr("action"), Key::Char('Q'), "“Quit” had that key, and now has none."),
        (tr("mute"), Key::Up, "Up works the menus; choose another key."),
        (tr("up"), Key::Enter, "Enter works the menus; choose another key."),
    ] {
        assert!(arcade.click(control).tap(key).shows(news), "{news}");
    }
}

#[test]
fn a_capture_is_a_pair_that_the_snapshot_check_accepts() {
    let mut arcade = Arcade::playing("breakout", &[]);
    arcade
        .tap(Key::Space)
        .hold(Key::Left)
        .wait(150)
        .tap(Key::Function(12))
        .app
        .offer_screenshot(&Canvas::new(4, 3));
    arcade.app.shell.store.flush();
    let report = crate::snapshot::check(arcade.home.path().join("captures")).unwrap();
    assert_eq!((report.matched(), report.unused().len()), (1, 0));
    assert_eq!(arcade.home.path().join("screenshots").read_dir().unwrap().count(), 1);
}

#[test]
fn a_game_that_is_never_played_replaces_neither_the_save_nor_the_recording() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let open = |options: &'static [_], launch| {
        App::play(
            launch,
            new_game("fifteen", options),
            SavedGame::Replace,
            Some(file.path().into()),
        )
    };
    let mut arcade = Arcade::fresh(&Language::default(), |launch| open(&[], launch));
    let trace = arcade.tap(Key::Left).tap(Key::Right).game().trace();

    let mut arcade = arcade.relaunch(|launch| open(&[("size", "5")], launch));
    arcade.app.handle(Event::Pointer(Point::new(400.0, 300.0)));
    arcade.wait(250).tap(Key::Space).tap(Key::Space);
    assert_eq!(arcade.relaunch(App::menu).click(tr("continue")).game().trace(), trace);
    assert_eq!(Replay::load(&file).unwrap().setup.options["size"], "4x4");
}

#[test]
fn a_board_that_is_solved_already_is_won_and_recorded_at_tick_0() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let game = new_game("fifteen", &[("board", "1 2/3 0")]);
    let mut arcade = Arcade::fresh(&Language::default(), |launch| {
        App::play(launch, game, SavedGame::Replace, Some(file.path().into()))
    });
    assert!(arcade.wait_for_result().shows(tr("solved")));
    assert_eq!(Replay::load(&file).unwrap().end(), 0);
}

#[test]
fn a_game_with_no_points_sets_no_record() {
    let mut arcade = Arcade::playing("snake", &[]);
    assert!(arcade.tap(Key::Up).wait_for_result().shows(tr("no-points")));
    assert_eq!((arcade.game().score(), arcade.records()), (0, vec![]));
    assert!(!arcade.click(tr("menu")).shows(tr("continue")));
}

#[test]
fn a_menu_card_shows_the_best_score_of_the_options_chosen() {
    let mut arcade = Arcade::fresh(&Language::default(), App::menu);
    for (score, rest) in [(70, ""), (900, "set difficulty hard")] {
        let replay = format!("centicade-replay 1\nmode breakout\n{rest}").parse().unwrap();
        arcade.app.shell.store.enter(
            crate::store::Record::new(score, None, score, 0),
            replay,
            None,
        );
    }
    let mut arcade = arcade.relaunch(App::menu);
    assert!(arcade.wait(1).shows("Best: 70") && !arcade.shows("Best: 900"));
    assert!(arcade.tap(Key::Enter).click(tr("difficulty")).tap(Key::Escape).shows("Best: 900"));
}

#[test]
fn the_window_shows_a_score_that_the_frame_lacks_and_watching_shows_only_its_own_keys() {
    for mode in CATALOGUE.modes {
        let mut live = Arcade::playing(mode.name, &[]);
        let replay = live.game().replay();
        let mut watched = Arcade::fresh(&Language::default(), |launch| App::watch(launch, replay));
        let has_word = |arcade: &mut Arcade, words: &[&str]| {
            let texts = arcade.texts();
            texts.iter().any(|text| words.iter().any(|word| text.0.to_lowercase().contains(word)))
        };
        for arcade in [&mut live, &mut watched] {
            assert!(has_word(arcade, &["score", "moves", "player 1"]), "{}", mode.name);
        }
        let live_keys = ["restart", "retry", "to aim"];
        assert!(
            has_word(&mut live, &live_keys) && !has_word(&mut watched, &live_keys),
            "{}",
            mode.name
        );
        assert!(watched.shows(tr("speed")));
    }
}

#[test]
fn a_solved_puzzle_is_clear_of_its_result() {
    let mut arcade = Arcade::playing("fifteen", &[("board", "1 2/0 3")]);
    let texts = arcade.tap(Key::Left).wait_for_result().texts();
    let place = |wanted: &str| texts.iter().find(|text| text.0 == wanted).unwrap().1;
    assert!(place("3").bottom() + 40.0 < place("Solved").y);
    assert!(arcade.shows(tr("no-average")));
}

#[test]
fn unused_files_are_spoken_of_once_for_each_change() {
    let file = |name: &str| SkinError {
        path: name.into(),
        cause: crate::graphics::skin::Cause::UnknownImage,
    };
    let mut arcade = Arcade::fresh(&Language::default(), App::menu);
    for (files, is_told) in [
        (vec![file("a.png")], true),
        (vec![file("a.png")], false),
        (vec![file("a.png"), file("b.png")], true),
        (vec![], false),
    ] {
        arcade = arcade.relaunch(App::menu);
        arcade.app.notice_unused(&files);
        assert_eq!(arcade.texts().iter().any(|text| text.0.contains("not used")), is_told);
    }
}

#[test]
fn points_are_not_printed_over_level_cleared_in_the_window_or_under_the_latest_rules() {
    use crate::graphics::render::Renderer;
    let released = include_str!("../../../tests/frames/breakout-full-won.replay");
    let at_310 = |text: &str| {
        let mut game = Playthrough::new(&text.parse().unwrap());
        game.advance_to(310);
        game
    };
    // Under the banner's last letters, where "+5000" floats.
    let patch = |canvas: &Canvas| {
        Vec::from_iter((345..350).map(|y| canvas.pixels()[y * 960 + 462..][..59].to_vec()))
    };
    let [first, latest] = [released, &released.replace("rules 1", "rules 2")]
        .map(|text| patch(Camera::default().frame(&at_310(text))));
    let mut arcade = Arcade::fresh(&Language::default(), |launch| {
        App::play(launch, at_310(released), SavedGame::Replace, None)
    });
    let mut renderer = Renderer::default();
    arcade.app.redraw();
    renderer.render(arcade.app.scene(), (960, 720));
    assert!(first != latest && patch(renderer.canvas()) == latest);
}
