use std::collections::HashSet;
use std::path::Path;

use super::bot::ArenaBot;
use super::contestant::{Offer, Prize};
use super::levels::{self, Tile};
use super::rules::{Arena, Event, Phase, TRAP_POINTS};
use super::*;
use crate::engine::input::Direction::{self, *};
use crate::engine::input::{Action, Input};
use crate::engine::replay::Replay;
use crate::engine::seats::{BotSeat, Seat, Strength};
use crate::engine::{Rules, Status};
use crate::games::snake::grid::Cell;

const STEP_TICKS: u32 = 7;

/// A match under test, with all that has happened in it.
struct Table {
    game: Arena,
    input: Input,
    events: Vec<Event>,
}

impl Table {
    fn of(levels: &[Level], seats: usize, seed: u64) -> Self {
        let game = Arena::new(levels.into(), 0..levels.len(), seats, STEP_TICKS, seed);
        Self { game, input: Input::default(), events: Vec::new() }
    }

    /// A level of 16×12 from its top rows, separated by `/`, just before its first step.
    fn new(rows: &str) -> Self {
        let rows = rows.split('/').chain([""; 12]).take(12);
        let levels =
            levels::parse_strictly(&String::from_iter(rows.map(|row| format!("{row:.<16}\n"))))
                .unwrap();
        let mut table = Self::of(&levels, levels[0].starts.len(), 1);
        table.game.phase = Phase::Running;
        table
    }

    fn tick(&mut self, actions: Vec<(Seat, Action)>) {
        self.input.advance_all(actions);
        self.game.tick(&self.input, &mut self.events);
        let mut taken = HashSet::new();
        for cell in self.game.bodies().flat_map(|(.., body)| body.cells()) {
            assert_eq!(
                self.game.current().tile(cell),
                Tile::Empty,
                "a snake is in a wall at {cell:?}"
            );
            assert!(taken.insert((cell.x(), cell.y())), "two segments are in {cell:?}");
        }
    }

    /// One step on a board with no prizes, before which these seats turn.
    fn turn(&mut self, turns: &[(usize, Direction)]) -> &mut Self {
        self.game.offer = None;
        let mut taps = Vec::new();
        for &(seat, way) in turns {
            taps.extend(Action::tap(way.button()).map(|action| (Seat::at(seat), action)));
        }
        self.step_without_apples(taps)
    }

    fn step_without_apples(&mut self, actions: Vec<(Seat, Action)>) -> &mut Self {
        self.game.apples.clear();
        self.tick(actions);
        for _ in 1..STEP_TICKS {
            self.tick(Vec::new());
        }
        self
    }

    fn step(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |table, _| table.turn(&[]))
    }

    /// One step, in which the first seat takes a bonus at this place.
    fn take(&mut self, kind: Prize, x: i32, y: i32) -> &mut Self {
        self.game.offer = Some(Offer { kind, cell: Cell::new(x, y), steps_left: 9 });
        self.step_without_apples(Vec::new())
    }

    fn head(&self, seat: usize) -> Option<(i32, i32)> {
        let cell = self.game.snakes[seat].body.as_ref()?.head().cell;
        Some((cell.x(), cell.y()))
    }

    fn lives(&self) -> Vec<u8> {
        self.game.snakes.iter().map(|snake| snake.lives).collect()
    }

    fn scores(&self) -> Vec<u64> {
        self.game.snakes.iter().map(|snake| snake.score).collect()
    }

    /// Plays to the end, with bots in the first seats and nobody in the others.
    fn play_out(&mut self, strengths: &[Strength]) {
        let seated = Seat::all().zip(strengths).map(|(seat, &strength)| {
            (seat, ArenaBot::new(BotSeat { seat, strength, seed: seat.index() as u64 }))
        });
        let mut bots = Vec::from_iter(seated);
        for _ in 0..200_000 {
            if self.game.standing().status != Status::Playing {
                return;
            }
            let mut all = Vec::new();
            for (seat, bot) in &mut bots {
                let mut own = Vec::new();
                assert!(
                    crate::engine::Actions::default().ask(bot, &self.game, &mut own).is_ready()
                );
                all.extend(own.into_iter().map(|action| (*seat, action)));
            }
            self.tick(all);
        }
        panic!("the match goes on");
    }
}

#[test]
fn two_heads_that_enter_one_cell_both_crash() {
    let mut table = Table::new("..▶...◀");
    assert_eq!(table.step(1).lives(), [3, 3]);
    assert_eq!((table.step(1).lives(), table.scores()), (vec![2, 2], vec![0, 0]));
}

#[test]
fn two_heads_that_swap_cells_both_crash() {
    for (row, steps) in [("..▶◀", 1), (".▶........◀", 5)] {
        let mut table = Table::new(row);
        assert_eq!(table.step(steps - 1).lives(), [3, 3]);
        assert_eq!((table.step(1).lives(), table.scores()), (vec![2, 2], vec![0, 0]));
    }
}

#[test]
fn a_tail_that_is_leaving_may_be_entered_by_any_seat_but_the_segment_before_it_may_not() {
    // One crosses column 4 on row 8 or 3, and the other comes along that column.
    for (rows, follower) in [("....▼////////▶", 0), ("///▶////////....▲", 1)] {
        let mut table = Table::new(rows);
        assert_eq!(table.step(8).lives(), [3, 3]);
        assert_eq!(table.head(follower), Some((4, [8, 3][follower])));
    }
    let mut table = Table::new("/....▼///////▶");
    assert_eq!((table.step(7).lives(), table.scores()), (vec![2, 3], vec![0, TRAP_POINTS]));
}

#[test]
fn a_snake_may_chase_its_own_tail_unless_it_grows() {
    let mut table = Table::new("/..▶");
    table.step(3).turn(&[(0, Down)]).turn(&[(0, Left)]).turn(&[(0, Up)]);
    assert_eq!(table.head(0), Some((4, 1)));
    table.game.snakes[0].growth = 1;
    assert_eq!((table.turn(&[(0, Right)]).head(0), table.scores()), (None, vec![0]));
}

#[test]
fn a_warp_lets_a_snake_out_two_cells_on_and_an_open_edge_wraps() {
    assert_eq!(Table::new("/.▶.R////.....r").step(1).head(0), Some((7, 5)));
    assert_eq!(Table::new(".▶/...Q////.....Q").step(1).head(0), Some((6, 4)));
    assert_eq!(Table::new("◀").step(1).head(0), Some((15, 0)));
    let mut table = Table::new("/.▶.Z");
    assert!(table.step(1).head(0).is_some_and(|head| head != (2, 1)));
    assert_eq!(table.step(3).lives(), [5]);
}

#[test]
fn a_warp_whose_exit_is_blocked_is_a_crash() {
    assert_eq!(Table::new("/.▶.R////.....r.#").step(1).lives(), [4]);
    let mut table = Table::new("/.▶.R////.....r.▼");
    assert_eq!((table.step(1).lives(), table.scores()), (vec![2, 3], vec![0, TRAP_POINTS]));
}

#[test]
fn equal_scores_are_a_draw_which_the_first_seat_has_not_won() {
    let mut table = Table::new("..▶◀");
    table.play_out(&[]);
    assert_eq!((table.lives(), table.game.winner()), (vec![0, 0], None));
    assert_eq!(table.game.standing().status, Status::Lost);
    assert!(table.game.trace().0["winner"].is_null());
}

#[test]
fn a_snake_returns_only_when_no_other_is_near_its_start() {
    // The first crashes at once, and the second passes its start just as it is due.
    let mut table = Table::new("▶#/..▶");
    assert_eq!(table.step(14).head(0), None);
    while table.step(1).head(0).is_none() {}
    assert_eq!((table.head(0), table.head(1)), (Some((0, 0)), Some((5, 1))));
}

#[test]
fn bonuses_do_what_the_legend_says() {
    let mut table = Table::new("▶//▶");
    table.take(Prize::Double, 1, 0).take(Prize::Melon, 2, 0).take(Prize::Life, 3, 0);
    assert_eq!((table.scores(), table.lives()), (vec![80, 0], vec![4, 3]));
    table.take(Prize::Slow, 4, 0).step(7);
    assert_eq!((table.head(0), table.head(1)), (Some((11, 0)), Some((8, 2))));
    table.take(Prize::Shrink, 12, 0);
    assert_eq!(
        (table.game.bodies().next().unwrap().2.length(), table.scores()[0]),
        (6, 80 + 2 * 16)
    );
}

#[test]
fn idle_snakes_that_never_crash_run_out_of_time() {
    for rows in ["▶", "▶//▶"] {
        let mut table = Table::new(rows);
        while table.game.phase != Phase::Over {
            table.step(1);
        }
        assert_eq!(table.lives(), if table.game.is_alone() { vec![0] } else { vec![3, 3] });
    }
}

#[test]
fn bots_play_each_of_our_levels_to_its_end() {
    let levels = levels::parse_strictly(levels::FORMAT.campaign_text()).unwrap();
    assert_eq!(levels.len(), 20);
    for level in levels.chunks(1) {
        let mut table = Table::of(level, 6, 0);
        table.play_out(&[Strength::Hard, Strength::Normal, Strength::Easy].repeat(2));
        assert_eq!(table.game.apples_left, 0, "{}", level[0].title);
    }
}

#[test]
#[ignore = "needs NIBBLES_LEVELS, a folder of levels such as that of Debian's gnome-nibbles"]
fn bots_play_every_level_in_a_folder_to_its_end() {
    let folder = std::env::var("NIBBLES_LEVELS").unwrap();
    let file = levels::FORMAT.load(&crate::Disk, Path::new(&folder)).unwrap();
    assert_eq!(file.warnings, [""; 0]);
    for level in &levels::parse_strictly(&file.set.text).unwrap() {
        for strengths in [[Strength::Hard; 3], [Strength::Hard, Strength::Normal, Strength::Easy]] {
            let mut table = Table::of(std::slice::from_ref(level), 6, 0);
            table.play_out(&strengths.repeat(2));
            println!(
                "{}: {} apples left, scores {:?}",
                level.title,
                table.game.apples_left,
                table.scores()
            );
        }
    }
}

#[test]
fn the_rounds_of_a_match_do_not_divide_the_records_of_one_snake() {
    let rounds = |seats: &str| {
        let text = format!("centicade-replay 1\nmode snake-arena\nset seats {seats}\nset rounds 3");
        text.parse::<Replay>().unwrap().setup.options["rounds"].clone()
    };
    assert_eq!(["human", "human,easy"].map(rounds), ["5", "3"]);
}

#[test]
fn a_wrong_seat_gets_an_error_that_names_it() {
    let small = format!("levels small\n| ▶.......\n{}", "| ........\n".repeat(7));
    for (lines, cause) in [
        ("set seats human,clever", "\"clever\" is no player"),
        ("set seats human,easy,easy,easy,easy,easy,easy", "too many players"),
        (&small, "level 1 has fewer starts (1) than there are seats (2); use fewer seats"),
        ("5 p3 press up", "line 3: there is no seat p3; `seats` lists only 2"),
        ("5 p7 press up", "seats go from p1 to p6"),
        ("player p2 wasd Ann", "`seats` has no human in seat p2"),
        ("player p1 joystick", "\"joystick\" is not a controller"),
    ] {
        let error = format!("centicade-replay 1\nmode snake-arena\n{lines}\n")
            .parse::<Replay>()
            .unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
