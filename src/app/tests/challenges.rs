//! Medals, daily games, streaks and races.

use super::*;
use crate::app::medals::Attainment;
use crate::engine::input::Direction;
use crate::engine::medals::Medal;
use crate::store::Slot;

/// The bot's game for so many ticks, as a replay of a person's.
pub(super) fn recorded(mut game: Playthrough, ticks: u64) -> Replay {
    game = game.with_autoplay();
    while game.tick() < ticks && game.status() == Status::Playing {
        game.advance_to(game.tick() + 1);
    }
    game.replay()
}

pub(super) fn racing(mode: &str, language: &Language) -> Arcade {
    let ghost = Ghost::new(recorded(new_game(mode, &[]), 900), "A friend".into(), None);
    Arcade::fresh(language, race(ghost))
}

impl Arcade {
    /// Resumes a game that is saved as this replay.
    fn resuming(self, replay: &Replay) -> Self {
        let slot = replay.setup.day().map_or(Slot::Ordinary, Slot::Daily);
        let name = format!("saves/{}{slot}.replay", replay.setup.mode.name);
        let mut arcade = self.relaunch(App::menu);
        arcade.home.write(&name, replay.to_string());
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
    let mut arcade = Arcade::english(App::menu).resuming(&game.replay());
    let medals = ["2", "3", "4"].map(|level| arcade.medal("breakout", ("level", level)));
    assert!(matches!(medals, [None, Some(Medal::Silver | Medal::Gold), None]), "{medals:?}");
    while arcade.game().status() == Status::Playing {
        arcade.tap(Key::Space).hold(Key::Left).wait(50);
    }
    assert!(arcade.wait_for_result().shows("Bronze: clear this level"));
    assert_eq!(arcade.app.shell.store.records().tables[0].category.options["level"], "3");
}

#[test]
fn released_records_and_progress_count_towards_medals() {
    let home = Home::in_memory();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1/home");
    for entry in walkdir::WalkDir::new(released).into_iter().flatten() {
        if entry.path().is_file() {
            let name = entry.path().strip_prefix(released).unwrap().to_str().unwrap();
            home.write(name, std::fs::read(entry.path()).unwrap());
        }
    }
    // Beside those, a record in which levels were cleared.
    let long = recorded(new_game("breakout", &[("level", "5")]), 20_000);
    home.store(Jobs::immediate()).enter(Record::new(1, None, 1, 0), long, None);
    let mut arcade = Arcade::open(home, 0, &Language::default(), App::menu);
    assert!(arcade.app.recount.is_some() && arcade.wait(1).app.recount.is_none());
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
    let starts: Vec<_> = tables
        .map(|table| (table.category.options["level"].as_str(), table.best[0].score))
        .collect();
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
    let mut arcade = Arcade::english(App::menu);
    for (back, id) in [(1, 1), (2, 2), (4, 3)] {
        let replay = daily(TODAY - jiff::Span::new().days(back)).replay();
        arcade.app.shell.store.finish_daily(replay.setup.mode, replay.setup.day().unwrap(), None);
        arcade.app.shell.store.enter(Record::new(7, None, id, 0), replay, None);
    }
    assert!(arcade.tap(Key::Left).shows("2 days"));
    let first = arcade.click(tr("daily-games")).click(tr("snake-title")).game().trace();
    assert_eq!(first, daily(TODAY).trace());
    assert_eq!(arcade.tap(Key::Up).tap(Key::Char('R')).game().trace(), first);

    let mut arcade = arcade.resuming(&recorded(daily(TODAY), 1000));
    while arcade.game().status() == Status::Playing {
        for key in [Key::Up, Key::Left, Key::Down, Key::Right] {
            arcade.tap(key).wait(10);
        }
    }
    let score = arcade.wait_for_result().game().score();
    assert!(
        arcade.click(tr("menu")).shows(format!("Today · Best: {score}")) && arcade.shows("3 days")
    );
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
    let stage = Rect::new(0.0, 0.0, (STAGE_SHARE * 960.0).round(), 720.0);
    arcade.click_at(
        arcade.game().viewport(stage, &Context::CANONICAL).to_window(Point::new(300.5, 400.0)),
    );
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
        let mut arcade = Arcade::english(race(ghost));
        arcade.tap(Key::Left).wait(wait).tap(Key::Up).wait_for_result();
        assert!(arcade.shows(verdict) && arcade.shows(lead), "{:?}", arcade.texts());
    }
}

#[test]
fn one_key_saves_a_result_or_a_record_to_send_and_another_races_it() {
    let mut arcade = Arcade::playing("breakout-classic", &[]);
    let score = arcade.tap(Key::Enter).wait_for_result().game().score();
    arcade.tap(Key::Char('E')).click(tr("menu")).click(tr("records")).tap(Key::Char('E'));
    let shared = arcade.home.list("shared");
    assert_eq!(shared.len(), 2);
    assert!(shared.contains(&format!("shared/breakout-classic-{TODAY}-{score}.replay")));
    for name in shared {
        let replay = arcade.home.text(&name).parse().unwrap();
        assert_eq!(Playthrough::at_end(&replay).score(), score);
    }
    assert!(arcade.tap(Key::Char('G')).shows(tr("your-best")));
}

const GHOST: &str = include_str!("../../../tests/inputs/replays/ghost-scores-10.replay");

/// A race in which the player steers as the ghost did for four points, and then hits a wall.
pub(super) fn lost_race() -> Arcade {
    let mut ghost_game = Playthrough::new(&GHOST.parse().unwrap());
    while ghost_game.score() < 4 {
        ghost_game.advance_to(ghost_game.tick() + 1);
    }
    let ghost = Ghost::new(GHOST.parse().unwrap(), "A friend".into(), None);
    let mut arcade = Arcade::english(race(ghost));
    for (tick, way) in GHOST.lines().filter_map(|line| line.split_once(" press ")) {
        let tick: u64 = tick.parse().unwrap();
        if tick < ghost_game.tick() {
            arcade.wait(tick.saturating_sub(arcade.game().tick())).tap(way.parse().unwrap());
        }
    }
    arcade.wait_for_result();
    arcade
}

fn daily(mode: &str, day: Date) -> Playthrough {
    Playthrough::start(Setup::daily(CATALOGUE.find(mode).unwrap(), day).unwrap()).unwrap()
}

/// The bot's solution of today's puzzle.
fn solution() -> Replay {
    recorded(daily("fifteen", TODAY), 100_000)
}

impl Arcade {
    /// Makes the moves of a solution by keys.
    fn solve(&mut self, solution: &Replay) -> &mut Self {
        let keys = [Key::Left, Key::Right, Key::Up, Key::Down];
        let names = [Direction::Left, Direction::Right, Direction::Up, Direction::Down]
            .map(|way| format!("{way:?}").to_lowercase());
        for line in solution.to_string().lines().filter(|line| !line.contains("release")) {
            if let Some(index) = names.iter().position(|name| line.ends_with(&format!(" {name}"))) {
                self.tap(keys[index]);
            }
        }
        assert_eq!(self.game().status(), Status::Won);
        self.wait_for_result()
    }

    /// Makes one move, whichever the board allows.
    fn make_a_move(&mut self) -> &mut Self {
        if self.tap(Key::Left).game().score() == 0 {
            self.tap(Key::Right);
        }
        self
    }

    fn streak(&mut self) -> usize {
        self.app.shell.store.flush();
        self.home.records().streak(DATE.get())
    }
}

#[test]
fn a_ghost_is_beside_the_game_or_in_a_tall_window_above_it() {
    let mut arcade = lost_race();
    let (ghost, card) = (arcade.find("A friend"), arcade.find(tr("play-again")));
    assert!(ghost.x > STAGE_SHARE * 960.0 && card.right() < ghost.x);
    arcade.app.resize((720, 1280));
    assert!(arcade.find("4 to 10").bottom() < 256.0 && arcade.find(tr("game-over")).y > 256.0);
}

#[test]
fn a_click_on_a_result_s_last_line_shares_its_replay() {
    let mut arcade = lost_race();
    arcade.wait(60).click(tr("share")).wait(2);
    assert_eq!(arcade.home.list("shared").len(), 1);
}

#[test]
fn a_long_ghost_is_loaded_in_several_steps() {
    let replay = "centicade-replay 1\nmode snake-canvas\n5000 end".parse().unwrap();
    let mut loader = play::GhostLoader::of_replay(replay, String::new(), None);
    let progress = crate::base::progress::Progress::default();
    assert!(loader.step(&progress).is_pending() && loader.step(&progress).is_pending());
    assert_eq!(progress.fraction(), 0.8);
    assert!(loader.step(&progress).is_ready());
}

#[test]
fn a_race_that_ends_early_is_judged_by_the_final_scores() {
    let mut arcade = lost_race();
    assert!(arcade.shows(tr("race-lost")) && arcade.shows("4 to 10"), "{:?}", arcade.texts());
}

#[test]
fn a_daily_puzzle_counts_however_it_is_solved_and_only_an_unseen_board_sets_a_record() {
    let solution = solution();
    let start = || Arcade::english(play(daily("fifteen", TODAY)));
    let mut unaided = start();
    assert_eq!((unaided.solve(&solution).records().len(), unaided.streak()), (1, 1));

    let mut undone = start();
    undone.make_a_move().tap(Key::Char('U')).solve(&solution);
    assert_eq!((undone.records().len(), undone.streak()), (0, 1));

    let mut retried = start();
    retried.tap(Key::Char('H')).make_a_move();
    let mut retried = retried.relaunch(play(daily("fifteen", TODAY)));
    assert_eq!((retried.solve(&solution).records().len(), retried.streak()), (0, 1));
}

#[test]
fn a_puzzle_that_is_raced_against_its_solution_sets_no_record() {
    let solution = recorded(new_game("fifteen", &[("size", "3")]), 100_000);
    let ghost = Ghost::new(solution.clone(), String::new(), None);
    let mut arcade = Arcade::english(race(ghost));
    assert!(arcade.solve(&solution).shows(tr("help-sets-no-record")));
    assert_eq!(arcade.records(), [0; 0]);
}

#[test]
fn only_a_game_that_was_begun_on_its_own_day_lengthens_a_streak() {
    let solution = solution();
    let tomorrow = TODAY.tomorrow().unwrap();
    let mut begun_in_time = Arcade::english(play(daily("fifteen", TODAY)));
    begun_in_time.make_a_move().tap(Key::Char('U'));
    DATE.set(tomorrow);
    assert_eq!(begun_in_time.solve(&solution).streak(), 1);

    for date in [tomorrow, TODAY.yesterday().unwrap()] {
        DATE.set(date);
        let mut arcade = Arcade::english(play(daily("fifteen", TODAY)));
        arcade.solve(&solution);
        DATE.set(TODAY);
        assert_eq!(arcade.streak(), 0);
    }
}

#[test]
fn the_menu_follows_the_date_over_midnight() {
    let mut arcade = Arcade::english(play(daily("fifteen", TODAY)));
    let moves = arcade.solve(&solution()).game().score();
    assert!(arcade.click(tr("menu")).wait(500).shows(format!("Today · Moves: {moves}")));
    arcade.app.refresh();
    assert!(!arcade.wait(1).app.refresh());
    DATE.set(TODAY.tomorrow().unwrap());
    assert!(arcade.wait(200).app.refresh() && !arcade.shows(format!("Today · Moves: {moves}")));
}
