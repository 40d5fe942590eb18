use std::path::Path;

use super::bot::DuelBot;
use super::{Duel, GOAL_POINTS, READY_TICKS, TIME_LIMIT};
use crate::engine::input::{Action, Button, Input};
use crate::engine::seats::{BotSeat, Seat, Strength};
use crate::engine::{Rules, Status};
use crate::games::breakout::bonuses::Bonus;
use crate::games::breakout::field::{Ball, End, MIDDLE, X, px};
use crate::games::breakout::levels::{self, Level};
use crate::games::breakout::side::Event;
use crate::games::breakout::tests::{assert_balls_clear, level};
use crate::games::shared::Difficulty;

/// A duel under test, with all that has happened in it.
struct Table {
    game: Duel,
    input: Input,
    events: Vec<(End, Event)>,
}

impl Table {
    fn new(arena: &Level, seed: u64) -> Self {
        Self {
            game: Duel::new(arena, 0, Difficulty::Normal, seed),
            input: Input::default(),
            events: Vec::new(),
        }
    }

    /// One in which the only ball leaves this end straight, in the column of the paddles' middles.
    fn with_shot(arena: &Level, end: End) -> Self {
        let mut table = Self::new(arena, 1);
        table.game.balls = vec![table.game.side(end).paddle.launch(MIDDLE + px(25), 0)];
        table
    }

    fn tick(&mut self, actions: Vec<(Seat, Action)>) {
        self.input.advance_all(actions);
        self.game.tick(&self.input, &mut self.events);
        for side in &self.game.sides {
            assert_balls_clear(&self.game.balls, &self.game.board, &side.paddle);
        }
    }

    /// Waits for an event, and tells whose it is.
    fn until(&mut self, is_awaited: impl Fn(&Event) -> bool) -> End {
        let found = (0..2000).find_map(|_| {
            self.events.clear();
            self.tick(Vec::new());
            self.events.iter().find(|event| is_awaited(&event.1)).map(|event| event.0)
        });
        found.expect("the event never came")
    }

    /// Plays to the end, with bots in the first seats and nobody in the others.
    fn play_out(&mut self, strengths: &[Strength]) {
        let seated = Seat::all().zip(strengths).map(|(seat, &strength)| {
            (seat, DuelBot::new(BotSeat { seat, strength, seed: seat.index() as u64 }))
        });
        let mut bots = Vec::from_iter(seated);
        while self.game.standing().status == Status::Playing {
            assert!(self.game.now < READY_TICKS + TIME_LIMIT);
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
    }
}

#[test]
fn a_ball_belongs_to_the_paddle_that_it_last_left() {
    for end in End::BOTH {
        let mut table = Table::with_shot(&level("", ""), end);
        assert_eq!(table.until(|event| matches!(event, Event::Returned(_))), end.other());
        assert_eq!(
            (table.game.balls[0].owner, table.game.balls[0].bound_for()),
            (end.other(), end)
        );
    }
}

#[test]
fn a_brick_s_points_and_its_bonus_go_to_the_player_who_broke_it() {
    for end in End::BOTH {
        let mut table = Table::with_shot(&level("////////.......d", "////////.......l"), end);
        assert_eq!(table.until(|event| matches!(event, Event::Broken { .. })), end);
        table.game.balls.clear();
        assert_eq!(table.until(|event| matches!(event, Event::Caught(Bonus::Floor, _))), end);
        assert_eq!([end, end.other()].map(|end| table.game.side(end).score), [100, 0]);
    }
}

#[test]
fn a_missed_ball_is_a_goal_for_the_other_and_the_loser_serves() {
    for end in End::BOTH {
        let mut table = Table::with_shot(&level("", ""), end);
        table.tick(vec![(Seat::at(end.other() as usize), Action::Point(0, 0))]);
        assert_eq!(table.until(|event| matches!(event, Event::Scored(..))), end);
        assert_eq!([end, end.other()].map(|end| table.game.side(end).score), [GOAL_POINTS, 0]);
        assert!(
            matches!(table.game.balls[..], [Ball { is_held: true, owner, .. }] if owner == end.other())
        );
    }
}

#[test]
fn a_floor_and_a_gun_work_at_either_end() {
    for end in End::BOTH {
        let mut table = Table::with_shot(&level("////////d", ""), end.other());
        table.game.sides[end as usize].timers.add(Bonus::Floor, 1000);
        table.game.sides[end as usize].timers.add(Bonus::Gun, 500);
        table.tick(vec![(Seat::at(end as usize), Action::Point(0, 0))]);
        assert_eq!(table.until(|event| matches!(event, Event::Broken { .. })), end);
        assert_eq!(table.until(|event| matches!(event, Event::Bounced(_))), end);
        assert_eq!(table.game.balls[0].bound_for(), end.other());
    }
}

#[test]
fn each_seat_moves_and_serves_for_itself_and_the_pointer_is_in_the_frame_s_pixels() {
    let mut table = Table::new(&level("", ""), 1);
    (0..READY_TICKS).for_each(|_| table.tick(Vec::new()));
    table.tick(vec![
        (Seat::at(1), Action::Press(Button::Down)),
        (Seat::FIRST, Action::Point(300, 0)),
    ]);
    assert_eq!(Vec::from_iter(table.game.balls.iter().map(|ball| ball.is_held)), [true, false]);
    assert_eq!(table.game.trace().0["paddles"][0]["x"], 300.0);
    assert_eq!(table.game.sides[1].paddle.x, MIDDLE);
    assert!(table.game.balls[0].center[X] < MIDDLE);
}

#[test]
fn idle_seats_on_an_empty_arena_draw() {
    let mut table = Table::new(&level("", ""), 1);
    table.play_out(&[]);
    assert!(table.game.goals[0] > 0);
    assert_eq!((table.game.winner(), table.game.standing().status), (None, Status::Lost));
}

#[test]
fn bots_play_each_of_our_arenas_to_its_end_and_each_is_the_same_from_both_ends() {
    let arenas = levels::parse_strictly(levels::ARENAS.campaign_text()).unwrap();
    assert_eq!(arenas.len(), 8);
    for arena in &arenas {
        assert!(
            arena.bricks.iter().eq(arena.bricks.iter().rev())
                && arena.bonuses.iter().eq(arena.bonuses.iter().rev())
        );
        let mut table = Table::new(arena, 1);
        table.play_out(&[Strength::Hard, Strength::Easy]);
        assert!(table.game.sides.iter().all(|side| side.score > 0), "{}", arena.title);
    }
}

#[test]
#[ignore = "needs LBREAKOUT_ARENAS, a folder with N_ sets such as that of Debian's lbreakout2-data"]
fn bots_play_every_arena_in_a_folder_to_its_end() {
    let folder = std::env::var("LBREAKOUT_ARENAS").unwrap();
    let files = levels::ARENAS.files_in(&crate::Disk, Path::new(&folder));
    assert!(!files.is_empty());
    let sets = files.iter().map(|file| levels::ARENAS.load(&crate::Disk, file).unwrap().set);
    for arena in sets.flat_map(|set| levels::parse_strictly(&set.text).unwrap()) {
        let outcomes = [Strength::Easy, Strength::Normal, Strength::Hard].map(|strength| {
            let mut table = Table::new(&arena, strength as u64);
            table.play_out(&[strength, Strength::Hard]);
            (table.game.now / 100, table.game.goals)
        });
        println!("{}: seconds and goals {outcomes:?}", arena.title);
    }
}
