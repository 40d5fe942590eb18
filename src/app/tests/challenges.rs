//! Medals, daily games and ghosts.

use std::fs;

use super::*;
use crate::app::medals::Attainment;
use crate::base::language::tr;
use crate::engine::medals::Medal;
use crate::store::{Record, Slot};

/// The bot's game for so many ticks, as a replay of a person's.
pub(super) fn recorded(mut game: Playthrough, ticks: u64) -> Replay {
    game = game.with_autoplay();
    while game.tick() < ticks && game.status() == crate::engine::Status::Playing {
        game.advance_to(game.tick() + 1);
    }
    game.replay()
}

pub(super) fn racing(mode: &str, language: &Language) -> Arcade {
    let ghost = Ghost::new(recorded(new_game(mode, &[]), 900), "A friend".into(), None);
    Arcade::fresh(language, |launch| App::race(launch, ghost, SavedGame::Resume, None))
}

impl Arcade {
    /// Resumes a game that is saved as this replay.
    fn resuming(self, replay: &Replay) -> Self {
        let slot = replay.setup.day().map_or(Slot::Ordinary, Slot::Daily);
        let path = self.home.path().join(format!("saves/{}{slot}.replay", replay.setup.mode.name));
        let mut arcade = self.relaunch(App::menu);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, replay.to_string()).unwrap();
        arcade = arcade.relaunch(App::menu);
        arcade.click(tr("continue")).tap(Key::Char('P')).wait(COUNTDOWN + 1);
        arcade
    }

    fn medal(&self, mode: &str, option: (&str, &str)) -> Option<Medal> {
        Attainment::in_game(&new_game(mode, &[option]), &self.app.shell.store).unwrap().medal()
    }
}

#[test]
fn a_cleared_level_wins_a_medal_and_a_run_from_a_later_level_is_ranked_apart() {
    let mut game = new_game("breakout", &[("level", "3")]).with_autoplay();
    while game.clearances().is_empty() {
        game.advance_to(game.tick() + 1);
    }
    let mut arcade = Arcade::fresh(&Language::default(), App::menu).resuming(&game.replay());
    let medals = ["2", "3", "4"].map(|level| arcade.medal("breakout", ("level", level)));
    assert!(matches!(medals, [None, Some(Medal::Silver | Medal::Gold), None]), "{medals:?}");
    while arcade.game().status() == crate::engine::Status::Playing {
        arcade.tap(Key::Space).hold(Key::Left).wait(50);
    }
    assert!(arcade.wait_for_result().shows("Bronze: clear this level"));
    assert_eq!(arcade.app.shell.store.records().tables[0].category.options["level"], "3");
}

#[test]
fn released_records_and_progress_count_towards_medals() {
    let (home, released) = (
        tempfile::tempdir().unwrap(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1/home"),
    );
    for entry in walkdir::WalkDir::new(released).into_iter().flatten() {
        let copy = home.path().join(entry.path().strip_prefix(released).unwrap());
        if entry.path().is_dir() {
            fs::create_dir_all(copy)
        } else {
            fs::copy(entry.path(), copy).map(drop)
        }
        .unwrap();
    }
    // Beside those, a record in which levels were cleared.
    let long = recorded(new_game("breakout", &[("level", "5")]), 20_000);
    open_store(home.path().into()).enter(Record::new(1, None, 1, 0), long, None);
    let mut arcade = Arcade::open(home, 0, &Language::default(), App::menu);
    while arcade.wait(1).app.recount.is_some() {
        std::thread::yield_now();
    }
    let mut arcade = arcade.relaunch(App::menu);
    assert!(arcade.app.recount.is_none());
    let medals = ["1", "2", "3", "5"].map(|level| arcade.medal("breakout", ("level", level)));
    assert!(
        matches!(
            medals,
            [Some(Medal::Bronze), Some(Medal::Bronze), None, Some(Medal::Silver | Medal::Gold)]
        ),
        "{medals:?}"
    );
    assert_eq!(arcade.medal("fifteen", ("size", "3")), Some(Medal::Gold));
    let tables = arcade.app.shell.store.records().of_mode("breakout");
    let starts =
        Vec::from_iter(tables.map(|it| (it.category.options["level"].as_str(), it.best[0].score)));
    assert_eq!(
        (starts, arcade.app.shell.store.records().tables.len()),
        (vec![("3", 700), ("5", 1)], 5)
    );
    assert_eq!(arcade.records().len(), 5);
}

#[test]
fn a_daily_game_stays_the_same_game_and_the_menu_shows_its_result_and_the_streak() {
    let daily = |day| {
        Playthrough::start(Setup::daily(CATALOGUE.find("snake").unwrap(), day).unwrap()).unwrap()
    };
    let mut arcade = Arcade::fresh(&Language::default(), App::menu);
    for (back, id) in [(1, 1), (2, 2), (4, 3)] {
        let replay = daily(TODAY - jiff::Span::new().days(back)).replay();
        arcade.app.shell.store.finish_daily(replay.setup.mode, replay.setup.day().unwrap(), None);
        arcade.app.shell.store.enter(Record::new(7, None, id, 0), replay, None);
    }
    assert!(arcade.tap(Key::Left).shows("2 days"));
    let first = arcade.click(tr("snake-title")).click(tr("daily")).game().trace();
    assert_eq!(first, daily(TODAY).trace());
    assert_eq!(arcade.tap(Key::Up).tap(Key::Char('R')).game().trace(), first);

    let mut arcade = arcade.resuming(&recorded(daily(TODAY), 1000));
    while arcade.game().status() == crate::engine::Status::Playing {
        [Key::Up, Key::Left, Key::Down, Key::Right]
            .into_iter()
            .for_each(|key| _ = arcade.tap(key).wait(10));
    }
    let score = arcade.wait_for_result().game().score();
    assert!(arcade.click(tr("menu")).shows(format!("Today: {score}")) && arcade.shows("3 days"));
}

#[test]
fn a_game_against_a_ghost_has_the_trace_of_one_without() {
    for mode in CATALOGUE.modes {
        let traces = [racing(mode.name, &Language::default()), Arcade::playing(mode.name, &[])]
            .map(|mut arcade| {
                [Key::Up, Key::Left, Key::Down, Key::Right]
                    .map(|key| arcade.tap(key).wait(90).game().trace())
            });
        assert_eq!(traces[0], traces[1], "{}", mode.name);
    }
}

#[test]
fn a_ghost_shows_its_lead_and_starts_again_with_the_game() {
    let mut arcade = racing("breakout", &Language::default());
    let rival = Playthrough::at_end(&recorded(new_game("breakout", &[]), 900)).score();
    arcade.tap(Key::Left).wait(1000);
    assert!(rival > 0 && arcade.shows(format!("-{rival}")) && arcade.shows("A friend"));
    assert!(arcade.tap(Key::Char('R')).tap(Key::Char('R')).shows(tr("level-with")));
    assert_eq!(arcade.game().setup().seed, 1);
    // The pointer is in the game's own pixels, although the game is drawn smaller.
    arcade.click_at(Point::new(0.74 * 300.5, 400.0));
    assert_eq!(arcade.field("/paddle/x"), 300.0);
}

#[test]
fn a_race_in_a_puzzle_ends_with_the_difference_of_the_times() {
    let text =
        "centicade-replay 1\nmode fifteen\nset board 0 1/3 2\n0 tap left\n300 tap up\n301 end";
    for (wait, verdict, lead) in
        [(98, tr("race-won"), "0:02.00"), (798, tr("race-lost"), "0:05.00")]
    {
        let ghost = Ghost::new(text.parse().unwrap(), String::new(), None);
        let mut arcade = Arcade::fresh(&Language::default(), |launch| {
            App::race(launch, ghost, SavedGame::Resume, None)
        });
        arcade.tap(Key::Left).wait(wait).tap(Key::Up).wait_for_result();
        assert!(arcade.shows(verdict) && arcade.shows(lead), "{:?}", arcade.texts());
    }
}

#[test]
fn one_key_saves_a_result_or_a_record_to_send_and_another_races_it() {
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    let score = arcade.tap(Key::Enter).wait_for_result().game().score();
    arcade
        .tap(Key::Char('E'))
        .click(tr("menu"))
        .click(tr("records"))
        .tap(Key::Char('E'))
        .app
        .shell
        .store
        .flush();
    let shared = Vec::from_iter(
        fs::read_dir(arcade.home.path().join("shared")).unwrap().map(|it| it.unwrap().path()),
    );
    assert!(
        shared.len() == 2
            && shared
                .iter()
                .any(|it| it.ends_with(format!("breakout-classic-{TODAY}-{score}.replay")))
    );
    assert!(
        shared.iter().all(|it| Playthrough::at_end(&Replay::load(it).unwrap()).score() == score)
    );
    assert!(arcade.tap(Key::Char('G')).shows(tr("your-best")));
}
