//! What a race, a streak and a record say is true.

use jiff::civil::Date;

use super::*;
use crate::base::language::tr;
use crate::engine::Status;
use crate::engine::input::Direction;

const GHOST: &str = include_str!("../../../tests/inputs/replays/ghost-scores-10.replay");

/// A race in which the player steers as the ghost did for four points, and then hits a wall.
pub(super) fn lost_race() -> Arcade {
    let mut ghost_game = Playthrough::new(&GHOST.parse().unwrap());
    while ghost_game.score() < 4 {
        ghost_game.advance_to(ghost_game.tick() + 1);
    }
    let ghost = Ghost::new(GHOST.parse().unwrap(), "A friend".into(), None);
    let race = |launch| App::race(launch, ghost, SavedGame::Resume, None);
    let mut arcade = Arcade::fresh(&Language::default(), race);
    for (tick, way) in GHOST.lines().filter_map(|line| line.split_once(" press ")) {
        let tick: u64 = tick.parse().unwrap();
        if tick < ghost_game.tick() {
            let key =
                [("left", Key::Left), ("right", Key::Right), ("up", Key::Up), ("down", Key::Down)]
                    .into_iter()
                    .find(|key| key.0 == way);
            arcade.wait(tick.saturating_sub(arcade.game().tick())).tap(key.unwrap().1);
        }
    }
    arcade.wait_for_result();
    arcade
}

fn daily(mode: &str, day: Date) -> Playthrough {
    Playthrough::start(Setup::daily(CATALOGUE.find(mode).unwrap(), day).unwrap()).unwrap()
}

fn playing(game: Playthrough) -> impl FnOnce(Launch) -> App {
    |launch| App::play(launch, game, SavedGame::Replace, None)
}

/// The bot's solution of today's puzzle.
fn solution() -> Replay {
    challenges::recorded(daily("fifteen", TODAY), 100_000)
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
        crate::store::read_records(&crate::Disk, self.home.path()).unwrap().streak(DATE.get())
    }
}

#[test]
fn a_race_that_ends_early_is_judged_by_the_final_scores() {
    let mut arcade = lost_race();
    assert!(arcade.shows(tr("race-lost")) && arcade.shows("4 to 10"), "{:?}", arcade.texts());
}

#[test]
fn a_daily_puzzle_counts_however_it_is_solved_and_only_an_unseen_board_sets_a_record() {
    let solution = solution();
    let start = || Arcade::fresh(&Language::default(), playing(daily("fifteen", TODAY)));
    let mut unaided = start();
    assert_eq!((unaided.solve(&solution).records().len(), unaided.streak()), (1, 1));

    let mut undone = start();
    undone.make_a_move().tap(Key::Char('U')).solve(&solution);
    assert_eq!((undone.records().len(), undone.streak()), (0, 1));

    let mut retried = start();
    retried.tap(Key::Char('H')).make_a_move();
    let mut retried = retried.relaunch(playing(daily("fifteen", TODAY)));
    assert_eq!((retried.solve(&solution).records().len(), retried.streak()), (0, 1));
}

#[test]
fn a_puzzle_that_is_raced_against_its_solution_sets_no_record() {
    let solution = challenges::recorded(new_game("fifteen", &[("size", "3")]), 100_000);
    let ghost = Ghost::new(solution.clone(), String::new(), None);
    let race = |launch| App::race(launch, ghost, SavedGame::Resume, None);
    let mut arcade = Arcade::fresh(&Language::default(), race);
    assert!(arcade.solve(&solution).shows(tr("help-sets-no-record")));
    assert_eq!(arcade.records(), [0; 0]);
}

#[test]
fn only_a_game_that_was_begun_on_its_own_day_lengthens_a_streak() {
    let (solution, tomorrow) = (solution(), TODAY.tomorrow().unwrap());
    let mut begun_in_time = Arcade::fresh(&Language::default(), playing(daily("fifteen", TODAY)));
    begun_in_time.make_a_move().tap(Key::Char('U'));
    DATE.set(tomorrow);
    assert_eq!(begun_in_time.solve(&solution).streak(), 1);

    for date in [tomorrow, TODAY.yesterday().unwrap()] {
        DATE.set(date);
        let mut arcade = Arcade::fresh(&Language::default(), playing(daily("fifteen", TODAY)));
        arcade.solve(&solution);
        DATE.set(TODAY);
        assert_eq!(arcade.streak(), 0);
    }
}

#[test]
fn the_menu_follows_the_date_over_midnight() {
    let mut arcade = Arcade::fresh(&Language::default(), playing(daily("fifteen", TODAY)));
    let moves = arcade.solve(&solution()).game().score();
    assert!(arcade.click(tr("menu")).wait(500).shows(format!("Today: {moves}")));
    arcade.app.refresh();
    assert!(!arcade.wait(1).app.refresh());
    DATE.set(TODAY.tomorrow().unwrap());
    assert!(arcade.wait(200).app.refresh() && !arcade.shows(format!("Today: {moves}")));
}
