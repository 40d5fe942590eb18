//! Each bonus.

use std::collections::HashSet;

use super::*;
use crate::games::breakout::field::{FLOOR, MIDDLE, X, Y};

fn after(bricks: &str, bonus: Bonus) -> Table {
    let mut table = Table::new(bricks);
    table.catch(bonus);
    table
}

fn falling(table: &Table) -> Vec<Bonus> {
    table.game.side.drops.iter().map(|drop| drop.bonus).collect()
}

fn scatter(table: &mut Table, bonuses: &[Bonus]) {
    table.game.side.drops.extend(bonuses.iter().map(|&bonus| Drop { bonus, center: [px(100); 2] }));
}

#[test]
fn a_drop_counts_only_if_the_paddle_meets_it() {
    let mut table = Table::with_bonuses("d.....d", "5.....1");
    table.strike(cell(0, 0));
    table.strike(cell(6, 0));
    assert_eq!(falling(&table), [Bonus::Points10000, Bonus::Points500]);
    table.wait(400);
    assert_eq!((table.game.side.score, falling(&table)), (700, vec![]));
}

#[test]
fn points_are_added() {
    let bonuses = level("", "012345").bonuses.into_iter().flatten();
    let scores = Vec::from_iter(bonuses.map(|bonus| after("", bonus).game.side.score));
    assert_eq!(scores, [200, 500, 1000, 2000, 5000, 10_000]);
}

#[test]
fn each_effect_lasts_its_seconds() {
    let bonuses = level("", "gsmwpf><dc~*W}/{").bonuses.into_iter().flatten();
    let seconds = [20, 20, 5, 10, 5, 1, 20, 20, 20, 10, 20, 10, 10, 20, 20];
    assert_eq!(bonuses.clone().count(), seconds.len());
    for (bonus, seconds) in bonuses.zip(seconds) {
        let mut table = after("", bonus);
        table.wait(100 * seconds - 1);
        assert_eq!(Vec::from_iter(table.game.side.timers.active()), [bonus]);
        table.wait(1);
        assert!(!table.game.side.timers.has(bonus), "{bonus}");
    }
}

#[test]
fn effects_add_up_to_a_minute_but_frost_does_not() {
    let mut table = Table::new("");
    for bonus in [Bonus::Sticky, Bonus::Frozen] {
        (0..5).for_each(|_| table.catch(bonus));
    }
    assert_eq!(
        [Bonus::Sticky, Bonus::Frozen].map(|it| table.game.side.timers.left(it)),
        [5995, 96]
    );
}

#[test]
fn in_a_gold_rush_plain_bricks_with_no_bonus_drop_points() {
    let mut table = Table::with_bonuses("dad", "..+");
    table.catch(Bonus::GoldRush);
    (0..3).for_each(|column| _ = table.strike(cell(column, 0)));
    assert_eq!(falling(&table), [Bonus::Points1000, Bonus::Wider]);
}

#[test]
fn the_paddle_widens_and_narrows_within_limits() {
    let mut table = Table::new("");
    table.act(&[Action::Point(0, 0)]);
    let steps = [(Bonus::Wider, 1, 136), (Bonus::Wider, 9, 232), (Bonus::Narrower, 1, 208)];
    for (bonus, times, width) in steps.into_iter().chain([(Bonus::Narrower, 9, 64)]) {
        (0..times).for_each(|_| table.catch(bonus));
        table.wait(100);
        assert_eq!(
            (table.game.side.paddle.width, table.game.side.paddle.x),
            (px(width), LEFT + px(width) / 2)
        );
    }
}

#[test]
fn lives_and_balls_are_added_up_to_their_limits() {
    let mut table = after("", Bonus::Life);
    table.catch(Bonus::ExtraBall);
    assert_eq!((table.game.lives, table.game.balls.len()), (5, 2));
    for bonus in [Bonus::Life, Bonus::ExtraBall].repeat(20) {
        table.catch(bonus);
    }
    assert_eq!((table.game.lives, table.game.balls.len()), (9, 12));
}

#[test]
fn a_sticky_paddle_carries_the_ball_and_keeps_its_aim() {
    let mut table = after("", Bonus::Sticky);
    table.launch([MIDDLE + px(32), px(600)], 0, false);
    table.wait(100);
    table.act(&[Action::Point(100, 0)]);
    assert_eq!(table.ball(), table.game.side.paddle.hold(32 * DEGREE));
    table.act(&Action::tap(crate::engine::input::Button::Click));
    assert!(!table.ball().is_held && table.ball().center[Y] < px(658));
}

#[test]
fn an_energy_ball_goes_straight_through() {
    let mut table = after("c/z/v/#", Bonus::Energy);
    table.launch(cell(0, 6).center(), 0, true);
    table.until(|event| matches!(event, Event::Bounced(_)));
    assert_eq!((table.game.side.score, table.ball().center[Y]), (2300, TOP + RADIUS));
}

#[test]
fn a_floor_turns_the_ball() {
    let mut table = after("", Bonus::Floor);
    table.launch([px(100), px(600)], 10, false);
    table.until(|event| matches!(event, Event::Bounced(_)));
    let Ball { center, tilt, is_rising, .. } = table.ball();
    assert_eq!((center[Y], tilt, is_rising), (FLOOR - RADIUS, 10 * DEGREE, true));
}

#[test]
fn the_gun_fires_twenty_pairs_of_shots_that_each_count_as_one_hit() {
    let mut table = after("......cd/.......#", Bonus::Gun);
    table.until(|event| matches!(event, Event::Dented(_)));
    assert_eq!(table.hits_left(cell(6, 0)), 2);
    table.wait(600);
    assert_eq!(table.count(|event| *event == Event::Fired), 20);
    assert_eq!([cell(6, 0), cell(7, 0), cell(7, 1)].map(|at| table.hits_left(at)), [0, 1, 1]);
}

#[test]
fn fast_and_slow_set_the_speed_and_end_each_other() {
    let mut table = Table::new("");
    for (bonus, speed) in [(Bonus::Fast, px(13) / 2), (Bonus::Slow, px(3))] {
        table.catch(bonus);
        table.launch([MIDDLE, px(600)], 0, true);
        table.wait(120);
        assert_eq!((table.game.speed, table.game.side.timers.active().count()), (speed, 1));
    }
}

#[test]
fn a_frozen_paddle_stays_put_and_then_catches_up_with_the_pointer() {
    let mut table = after("", Bonus::Frozen);
    table.act(&[Action::Point(200, 0)]);
    table.wait(99);
    assert_eq!(table.game.side.paddle.x, MIDDLE);
    table.wait(1);
    assert_eq!(table.game.side.paddle.x, px(200));
}

#[test]
fn a_joker_takes_good_drops_twice_and_removes_bad_ones() {
    let mut table = Table::new("");
    scatter(
        &mut table,
        &[Bonus::Points500, Bonus::Frozen, Bonus::Gun, Bonus::Cancel, Bonus::Joker],
    );
    table.catch(Bonus::Joker);
    assert_eq!((table.game.side.score, table.game.side.timers.left(Bonus::Gun)), (1000, 1000));
    assert_eq!(
        (falling(&table), table.game.side.timers.has(Bonus::Frozen)),
        (vec![Bonus::Cancel], false)
    );
}

#[test]
fn each_magnet_draws_its_own_drops() {
    for (magnet, xs) in [(Bonus::Magnet, [140, 100, 100]), (Bonus::BadMagnet, [100, 110, 100])] {
        let mut table = after("", magnet);
        scatter(&mut table, &[Bonus::Life, Bonus::Fast, Bonus::Random]);
        table.wait(10);
        assert_eq!(Vec::from_iter(table.game.side.drops.iter().map(|it| it.center[X])), xs.map(px));
    }
}

#[test]
fn a_fireball_blows_up_any_breakable_brick() {
    let mut table = after("ddd/dcdd", Bonus::Explosive);
    table.strike(cell(1, 1));
    table.wait(50);
    assert_eq!((table.game.board.breakable(), table.hits_left(cell(3, 1))), (2, 1));
}

#[test]
fn two_in_five_hits_of_a_weak_ball_do_nothing() {
    let mut table = after("d", Bonus::Weak);
    for _ in 0..900 {
        table.strike(cell(0, 0));
        if table.hits_left(cell(0, 0)) == 0 {
            table.game.board.plant(cell(0, 0), Brick::Red);
        }
    }
    assert!((320..400).contains(&table.count(|event| matches!(event, Event::Resisted(_)))));
}

#[test]
fn in_chaos_a_ball_leaves_a_wall_at_any_angle() {
    let mut table = after("", Bonus::Chaos);
    let tilts = HashSet::<i32>::from_iter((0..30).map(|_| {
        table.launch([LEFT + RADIUS, px(300)], -30, true);
        table.wait(1);
        table.ball().tilt
    }));
    assert!(tilts.len() > 20 && tilts.iter().all(|&tilt| tilt >= 10 * DEGREE), "{tilts:?}");
}

#[test]
fn a_surprise_is_any_other_bonus_of_the_format() {
    let mut table = Table::new("");
    (0..400).for_each(|_| table.catch(Bonus::Random));
    let caught =
        HashSet::<String>::from_iter(table.events.iter().filter_map(|event| match event {
            Event::Caught(bonus, _) => Some(bonus.to_string()),
            _ => None,
        }));
    assert!(caught.len() == 28 && !caught.contains("random") && !caught.contains("lightning"));
}

#[test]
fn more_time_extends_effects_and_a_clean_slate_ends_them() {
    let mut table = after("", Bonus::Darkness);
    table.catch(Bonus::Wider);
    table.catch(Bonus::MoreTime);
    assert_eq!([Bonus::Darkness, Bonus::Gun].map(|it| table.game.side.timers.left(it)), [2698, 0]);
    table.catch(Bonus::Cancel);
    table.wait(20);
    assert_eq!(
        (table.game.side.timers.active().count(), table.game.side.paddle.width),
        (0, px(112))
    );
}

#[test]
fn lightning_is_offered_when_play_stalls_and_clears_bricks_that_are_shut_in() {
    let mut table = Table::new("cccccccccccccc/EEEEEEEEEEEEEE");
    table.launch([MIDDLE, px(600)], 0, true);
    table.wait(799);
    assert_eq!(falling(&table), []);
    table.wait(1);
    assert_eq!(falling(&table), [Bonus::Lightning]);
    for left in [11, 5, 0] {
        table.until(|event| matches!(event, Event::Caught(Bonus::Lightning, _)));
        assert_eq!(table.game.board.breakable(), left);
    }
    assert_eq!((table.game.phase, table.game.side.score), (Phase::Cleared(0), 4000));
}
