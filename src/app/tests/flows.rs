use super::*;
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
        let trace = arcade.game().trace();
        let name = mode.name;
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
fn a_result_shows_while_its_record_waits_to_be_written_and_leaves_no_save() {
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    arcade.tap(Key::Enter);
    // No job runs in these ticks, as if the disk were slow.
    for _ in 0..1300 {
        arcade.app.tick();
    }
    assert_eq!(arcade.game().status(), Status::Lost);
    assert!(arcade.shows(tr("new-record")) && arcade.home.records().tables.is_empty());
    assert_eq!(vec![arcade.game().score()], arcade.records());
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
    let mut arcade = arcade.relaunch(play(new_game("breakout-classic", &[]).with_autoplay()));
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
    for _ in 0..3 {
        arcade.hold(Key::Char('H'));
    }
    assert_eq!(arcade.wait(200).game().score(), 3);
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
        arcade.tap_all(spoiler).tap_all(&keys);
        assert!(arcade.wait_for_result().shows(tr("solved")));
        assert_eq!(
            arcade.records(),
            if spoiler.is_empty() { vec![keys.len() as u64] } else { vec![] },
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
    let mut arcade = Arcade::english(play(Playthrough::new(&replay)));
    let game_over = arcade.tap(Key::Enter).wait_for_result().wait(300).texts();
    assert_eq!(arcade.tap(Key::Enter).texts(), game_over);
    assert_ne!(arcade.tap(Key::Space).texts(), game_over);
    assert!(arcade.tap(Key::Enter).shows(tr("classics")));
}

#[test]
fn only_a_level_that_was_reached_can_be_chosen() {
    let mut arcade = Arcade::playing("breakout", &[("level", "3")]);
    arcade.tap(Key::Space);
    let mut arcade = arcade.relaunch(App::menu);
    arcade
        .click(tr("breakout-title"))
        .click(tr("levels"))
        .tap(Key::Right)
        .tap(Key::Right)
        .tap(Key::Right);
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
    let mut arcade = Arcade::english(App::menu);
    arcade.tap_all(&[Key::Right, Key::Right, Key::Down, Key::Down, Key::Right, Key::Enter]);
    arcade.tap_all(&[Key::Down, Key::Left, Key::Up, Key::Enter]);
    assert_eq!(arcade.game().setup().options["stage"], "walls");
}

#[test]
fn settings_and_bindings_are_kept_and_obeyed() {
    let mut arcade = Arcade::english(App::menu);
    arcade
        .click(tr("settings"))
        .click(tr("language"))
        .click("Español")
        .click(tr("volume"))
        .click(tr("keys"))
        .click(tr("left"))
        .tap(Key::Char('J'));
    let mut arcade = arcade.relaunch(play(new_game("bounce", &[])));
    assert_eq!(arcade.app.shell.store.settings().language, Some("es".into()));
    assert_eq!(arcade.tap(Key::Char('J')).field("/paddle/x"), 378);
    assert_eq!(
        arcade.wait(170).app.take_sounds().collect::<Vec<_>>(),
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
    let mut arcade = Arcade::english(App::menu);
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
    // The snapshot check reads the real disk.
    let folder = tempfile::tempdir().unwrap();
    let home = Home::on(Arc::new(crate::Disk), folder.path());
    let mut arcade = Arcade::open(home, 0, &Language::default(), play(new_game("breakout", &[])));
    arcade
        .tap(Key::Space)
        .hold(Key::Left)
        .wait(150)
        .tap(Key::Function(12))
        .app
        .offer_screenshot(&Canvas::new(4, 3));
    arcade.app.shell.store.flush();
    let report = crate::snapshot::check(arcade.home.path("captures")).unwrap();
    assert_eq!((report.matched(), report.unused().len()), (1, 0));
    assert_eq!(arcade.home.list("screenshots").len(), 1);
}

#[test]
fn a_game_that_is_never_played_replaces_neither_the_save_nor_the_recording() {
    let open = |options: &'static [_], launch| {
        App::play(
            launch,
            new_game("fifteen", options),
            SavedGame::Replace,
            Some("/home/recorded".into()),
        )
    };
    let mut arcade = Arcade::english(|launch| open(&[], launch));
    let trace = arcade.tap(Key::Left).tap(Key::Right).game().trace();

    let mut arcade = arcade.relaunch(|launch| open(&[("size", "5")], launch));
    arcade.app.handle(Event::Pointer(Point::new(400.0, 300.0)));
    arcade.wait(250).tap(Key::Space).tap(Key::Space);
    let mut arcade = arcade.relaunch(App::menu);
    assert_eq!(arcade.click(tr("continue")).game().trace(), trace);
    assert_eq!(
        arcade.home.text("recorded").parse::<Replay>().unwrap().setup.options["size"],
        "4x4"
    );
}

#[test]
fn a_board_that_is_solved_already_is_won_and_recorded_at_tick_0() {
    let game = new_game("fifteen", &[("board", "1 2/3 0")]);
    let mut arcade = Arcade::english(|launch| {
        App::play(launch, game, SavedGame::Replace, Some("/home/recorded".into()))
    });
    assert!(arcade.wait_for_result().shows(tr("solved")));
    assert_eq!(arcade.home.text("recorded").parse::<Replay>().unwrap().end(), 0);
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
    let mut arcade = Arcade::english(App::menu);
    for (score, rest) in [(70, ""), (900, "set difficulty hard")] {
        let replay = format!("centicade-replay 1\nmode breakout\n{rest}").parse().unwrap();
        arcade.app.shell.store.enter(Record::new(score, None, score, 0), replay, None);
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
        let mut watched = Arcade::english(|launch| App::watch(launch, replay));
        let has_word = |arcade: &mut Arcade, words: &[&str]| {
            let texts = arcade.texts();
            texts
                .iter()
                .any(|(text, _)| words.iter().any(|word| text.to_lowercase().contains(word)))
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
    arcade.tap(Key::Left).wait_for_result();
    for size in [(960, 720), (3440, 1440), (720, 1280), (514, 595)] {
        arcade.app.resize(size);
        let last_tile = arcade.find(3).inset(-20.0, -20.0);
        let card = arcade.find(tr("help-sets-no-record"));
        assert!(last_tile.right() < card.x || last_tile.bottom() < card.y, "{size:?}");
        assert!(arcade.shows("Your moves: 1. The solver’s: 1."));
    }
}

#[test]
fn unused_files_are_spoken_of_once_for_each_change() {
    let file = |name: &str| SkinError {
        path: name.into(),
        cause: crate::graphics::skin::Cause::UnknownImage,
    };
    let mut arcade = Arcade::english(App::menu);
    for (files, is_told) in [
        (vec![file("a.png")], true),
        (vec![file("a.png")], false),
        (vec![file("a.png"), file("b.png")], true),
        (vec![], false),
    ] {
        arcade = arcade.relaunch(App::menu);
        arcade.app.notice_unused(&files);
        assert_eq!(arcade.texts().iter().any(|(text, _)| text.contains("not used")), is_told);
    }
}
