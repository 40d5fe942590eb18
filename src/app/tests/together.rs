//! Games for several.

use super::*;
use crate::engine::input::Direction;

impl Arcade {
    fn tap_on(&mut self, gamepad: u8, button: Pad) -> &mut Self {
        self.app.handle(Event::FromGamepad(gamepad));
        self.tap(Key::Pad(button))
    }

    fn heading(&self) -> Vec<String> {
        let replay = self.game().replay().to_string();
        let is_about_seats =
            |line: &&str| line.starts_with("player") || line.starts_with("set seats");
        replay.lines().filter(is_about_seats).map(String::from).collect()
    }
}

/// Two on the keyboard, one of them named, and two on gamepads, with the usual bot.
pub(super) fn four_join() -> Arcade {
    let mut arcade = Arcade::english(App::menu);
    arcade.click(tr("arena-title")).click(tr("play"));
    arcade.tap(Key::Char('D')).click(tr("name")).type_name("West");
    arcade.tap_on(1, Pad::A).tap_on(0, Pad::A).tap(Key::Char('W'));
    arcade
}

#[test]
fn four_join_with_their_own_keys_and_each_steers_only_their_own_snake() {
    let mut arcade = four_join();
    arcade.click(tr("start"));
    let heading = [
        "set seats human,human,human,human,normal",
        "player p1 arrows",
        "player p2 wasd West",
        "player p3 pad2",
        "player p4 pad1",
    ];
    assert_eq!(arcade.heading(), heading);
    arcade.tap(Key::Left).tap(Key::Char('W')).tap(Key::Char('D')).tap(Key::Char('I'));
    arcade.tap_on(1, Pad::Cross(Direction::Right)).tap_on(0, Pad::Cross(Direction::Left));
    while arcade.wait(1).field("/snakes/0/body").as_array().unwrap().len() < 2 {}
    let heads =
        [0, 1, 2, 3].map(|seat| arcade.field(&format!("/snakes/{seat}/body/0")).to_string());
    assert_eq!(heads, ["[8,5]", "[28,5]", "[5,15]", "[31,15]"]);

    assert!(arcade.tap_on(1, Pad::Start).shows(tr("paused")));
    let mut arcade = arcade.relaunch(App::menu);
    assert_eq!(arcade.click(tr("continue")).heading(), heading);
    arcade.tap(Key::Char('P')).wait_for_result();
    assert_eq!(arcade.field("/winner"), 5);
    arcade.tap_on(0, Pad::A);
    assert_eq!(
        (arcade.game().status(), arcade.heading()),
        (Status::Playing, heading.map(String::from).into())
    );
}

#[test]
fn each_person_s_result_is_a_record_under_their_name() {
    let mut arcade = Arcade::english(App::menu);
    arcade.click(tr("settings")).click(tr("your-name")).type_name("Owner").tap(Key::Escape);
    arcade.click(tr("duel-title")).click(tr("play")).tap(Key::Char('K'));
    assert!(arcade.shows(tr("seats-full")));
    arcade
        .click(tr("name"))
        .type_name("Guest")
        .click(tr("start"))
        .tap(Key::Char('J'))
        .wait_for_result();
    let scores: [u64; 2] = serde_json::from_value(arcade.field("/scores")).unwrap();
    let records = arcade.home.records();
    let best = records.tables[0].best.iter();
    let mut kept: Vec<_> = best.map(|record| (record.name.as_deref(), record.score)).collect();
    kept.sort();
    assert_eq!(kept, [(Some("Guest"), scores[1]), (Some("Owner"), scores[0])]);
}

#[test]
fn a_duel_does_not_start_with_one_player() {
    let mut arcade = Arcade::english(App::menu);
    arcade.click(tr("duel-title")).click(tr("play")).click(tr("remove")).click(tr("start"));
    assert!(arcade.shows(tr("too-few-players")));
    arcade.click(tr("add-bot")).click(tr("strength")).click(tr("start"));
    assert_eq!(arcade.heading(), ["set seats human,hard", "player p1 arrows"]);
}

#[test]
fn a_replay_holds_what_the_bots_did_and_does_not_run_them() {
    for mode in ["snake-arena", "breakout-duel"] {
        let mut game = new_game(mode, &[("seats", "easy,hard")]);
        game.advance_to(1500);
        let trace_of = |text: &str| Playthrough::at_end(&text.parse().unwrap()).trace();
        let text = game.replay().to_string();
        assert_eq!(trace_of(&text), game.trace());
        let without_second: String =
            text.split_inclusive('\n').filter(|line| !line.contains(" p2 ")).collect();
        assert_ne!(trace_of(&without_second), game.trace());
    }
}

#[test]
fn a_name_is_kept_as_it_is_typed_and_the_buttons_give_each_word_a_capital() {
    let mut arcade = Arcade::english(App::menu);
    arcade.click(tr("duel-title")).click(tr("play")).click(tr("name"));
    let name = r#"Al's "d'É" # (q)\"#;
    for letter in name[..4].to_uppercase().chars() {
        arcade.click(letter);
    }
    arcade.type_text(&name[4..]);
    arcade.click(tr("done")).click(tr("start"));
    let reread: Replay = arcade.game().replay().to_string().parse().unwrap();
    assert_eq!(reread.setup.people[&Seat::FIRST].name, name);
}

#[test]
fn a_race_against_a_record_of_a_match_is_against_that_seat() {
    let game = || new_game("breakout-duel", &[("seats", "human,human")]);
    let replay = challenges::recorded(game(), 2000);
    let placings = Playthrough::at_end(&replay).placings();
    let scores: Vec<_> = placings.iter().map(|placing| placing.score).collect();
    assert!(scores[0] > scores[1] && scores[1] > 0);
    for (row, score) in scores.iter().enumerate() {
        let mut arcade = Arcade::english(App::menu);
        for &score in &scores {
            let record = Record::new(score, None, score, 0);
            arcade.app.shell.store.enter(record, replay.clone(), None);
        }
        arcade.app.shell.store.flush();
        assert!(arcade.click(tr("records")).shows("Centicade · Players: 2 · Difficulty: Normal"));
        for _ in 0..2 + row {
            arcade.tap(Key::Down);
        }
        arcade.tap(Key::Char('G')).tap(Key::Space).wait(2100);
        assert!(arcade.shows(format!("The ghost ended with {score}.")));
    }
}

#[test]
fn a_file_s_ghost_is_its_best_person_and_those_who_race_it_have_their_own_names() {
    let text = "centicade-replay 1\nmode snake-arena\nset seats human,human\n\
        player p1 arrows Idle\nplayer p2 wasd Busy\n";
    let played = challenges::recorded(new_game("snake-arena", &[("seats", "human,human")]), 2000);
    let played = played.to_string();
    let second = played.lines().filter(|line| line.contains(" p2 ") && !line.starts_with("player"));
    let text = format!("{text}seed 1\n{}\n2000 end", second.collect::<Vec<_>>().join("\n"));
    let ghost = Ghost::new(text.parse().unwrap(), "The file".into(), None);
    let mut arcade = Arcade::english(App::menu);
    arcade.click(tr("settings")).click(tr("your-name")).type_name("Owner");
    let mut arcade = arcade.relaunch(race(ghost));
    assert_eq!(arcade.heading()[1..], ["player p1 arrows Owner", "player p2 wasd"]);
    // Both are named in the ghost's game, and only one over it.
    let texts = arcade.texts();
    let count = |name| texts.iter().filter(|(text, _)| text == name).count();
    assert_eq!(count("Busy"), count("Idle") + 1);
}

#[test]
fn levels_with_too_few_starts_say_how_many_can_play() {
    let mut arcade = Arcade::english(App::menu);
    arcade.home.write("small.gnl", format!("▶.......\n{}", "........\n".repeat(7)));
    let path = arcade.home.path("small.gnl");
    let mode = CATALOGUE.find("snake-arena").unwrap();
    let store = &mut arcade.app.shell.store;
    store.change_progress(move |progress| progress.choose_level_file(mode, Some(path.clone())));
    arcade.click(tr("arena-title")).click(tr("play")).tap(Key::Char('W')).click(tr("start"));
    assert!(arcade.shows(tr("too-many-players").with("limit", &1)));
}

#[test]
fn a_series_keeps_its_tally_in_the_save_and_moves_on_to_other_arenas_and_starts() {
    let options = [("seats", "human,hard"), ("rounds", "1"), ("level", "20")];
    let mut arcade = Arcade::playing("snake-arena", &options);
    assert!(arcade.tap(Key::Space).wait_for_result().shows("Wins: 1"));
    arcade.click(tr("next-match")).tap(Key::Space).wait(10);
    let mut arcade = arcade.relaunch(App::menu);
    let setup = arcade.click(tr("continue")).game().setup();
    assert_eq!([&setup.options["wins"], &setup.options["level"]], ["0,1", "1"]);
    let first_match = Arcade::playing("snake-arena", &[]);
    assert_eq!(arcade.field("/snakes/0/body"), first_match.field("/snakes/1/body"));
}

#[test]
fn one_key_skips_to_the_result_that_waiting_would_give() {
    let [mut skipped, mut watched] =
        [(); 2].map(|()| super::moments::knocked_out(&Language::default()));
    assert!(skipped.shows("Hard bot 2") && skipped.shows("Hard bot 3"));
    assert_ne!(skipped.tap(Key::Space).wait(60).game().status(), Status::Playing);
    assert_eq!(watched.wait(62).game().status(), Status::Playing);
    assert_eq!(skipped.game().placings(), watched.wait_for_result().game().placings());
}

#[test]
fn a_person_chooses_their_own_keys_and_no_two_share_one() {
    let mut arcade = Arcade::english(App::menu);
    arcade.click(tr("duel-title")).click(tr("play")).click(tr("keys"));
    arcade.tap(Key::Space).tap_all(&['W', 'Q', 'Q', 'X', 'E'].map(Key::Char));
    let mut arcade = arcade.relaunch(play(new_game("breakout-duel", &[("seats", "human,human")])));
    let settings = arcade.home.text("settings.toml");
    assert!(settings.contains(r#"arrows = ["W", "Q", "X", "E"]"#), "{settings}");
    assert!(settings.contains(r#"wasd = ["Up", "A", "S", "D"]"#), "{settings}");
    let replay = arcade.tap_all(&[Key::Char('Q'), Key::Up, Key::Left]).game().replay().to_string();
    let presses: Vec<_> = replay.lines().filter(|line| line.contains("press")).collect();
    assert_eq!(presses, ["0 p1 press left", "2 p2 press up"]);
}

#[test]
fn a_gamepad_s_buttons_change_places_and_a_still_confirms() {
    let mut arcade = Arcade::english(App::menu);
    arcade.click(tr("settings")).click(tr("keys")).click(tr("restart")).tap(Key::Pad(Pad::A));
    assert!(arcade.shows("“Action” had that key, and is now on Select."));
    assert!(arcade.click(tr("mute")).tap(Key::Pad(Pad::X)).shows(tr("button-fixed")));
    let mut arcade = arcade.relaunch(play(new_game("breakout", &[])));
    assert_eq!(arcade.tap(Key::Pad(Pad::Select)).field("/balls/0/held"), false);
    arcade.wait(20).tap(Key::Pad(Pad::Start)).tap(Key::Pad(Pad::A));
    assert!(!arcade.shows(tr("paused")) && arcade.game().tick() > 20);

    // On a result X saves the game, though it is now the button that restarts.
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    let bindings =
        arcade.app.shell.keymap.changed(|keys| keys.bind_button(Control::Restart, Pad::X));
    arcade.app.shell.set_bindings(bindings);
    arcade.tap(Key::Enter).wait_for_result().tap(Key::Pad(Pad::X)).wait(5);
    assert!(arcade.shows(tr("game-over")) && arcade.home.list("shared").len() == 1);
}
