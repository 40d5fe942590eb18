//! The faults that players report in other games, and collisions at random.

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::base::chance::Chance;
use crate::engine::input::Button;
use crate::games::breakout::field::{MIDDLE, PADDLE_TOP, X, Y};
use crate::games::breakout::rules::Tuning;

fn is_turn(event: &Event) -> bool {
    use Event::*;
    matches!(event, Bounced(_) | Returned(_) | Resisted(_) | Dented(_) | Broken { .. })
}

/// On hard, after twenty speed-ups.
fn at_top_speed(bricks: &str) -> Table {
    let mut table = Table::of(vec![level(bricks, "")], Difficulty::Hard, 1);
    (0..20).for_each(|_| table.catch(Bonus::Fast));
    table.game.speed = Tuning::of(Difficulty::Hard).top_speed;
    table
}

#[test]
fn at_top_speed_the_last_sliver_of_the_paddle_or_of_a_lone_brick_turns_the_ball() {
    for (side, phase) in [-1, 1].into_iter().flat_map(|side| (0..9).map(move |it| (side, px(it)))) {
        let mut table = at_top_speed("//......c");
        table.launch([MIDDLE + side * (px(44 + 8) - 1), px(600) + phase], 0, false);
        table.until(is_turn);
        assert_eq!((table.ball().center[Y], table.ball().is_rising), (PADDLE_TOP - RADIUS, true));

        table.launch([cell(6, 2).center()[X] + side * (px(25 + 8) - 1), px(300) + phase], 0, true);
        table.until(is_turn);
        assert_eq!((table.hits_left(cell(6, 2)), table.ball().is_rising), (2, false));
    }
}

#[test]
fn a_ball_at_five_degrees_is_turned_by_a_seam_as_by_a_face() {
    for offset in -30..30 {
        let mut table = at_top_speed("cccccccccccccc");
        table.launch([px(200 + offset), TOP + px(26) + RADIUS + px(1)], 85, true);
        table.until(is_turn);
        let Ball { center, tilt, is_rising, .. } = table.ball();
        assert_eq!((center[Y], tilt, is_rising), (TOP + px(26) + RADIUS, 70 * DEGREE, false));
    }
}

#[test]
fn a_vertical_ball_at_a_seam_hits_both_bricks_and_turns_once() {
    let mut table = Table::new("cc");
    table.launch([LEFT + px(50), px(100)], 0, true);
    table.wait(40);
    assert_eq!((table.ball().tilt, table.ball().is_rising), (0, false));
    assert_eq!([0, 1].map(|column| table.hits_left(cell(column, 0))), [2, 2]);
}

#[test]
fn a_grazed_brick_is_spared_unless_its_neighbour_is_solid() {
    for (bricks, left) in [("cc", 3), ("Ec", 2)] {
        let mut table = Table::new(bricks);
        table.launch([LEFT + px(44), px(100)], 0, true);
        table.wait(40);
        assert_eq!(table.hits_left(cell(1, 0)), left);
    }
}

#[test]
fn an_inside_corner_turns_the_ball_once_on_each_axis() {
    for offset in -3..=3 {
        let mut table = Table::new("EE/E");
        table.launch([LEFT + px(50 + 28) + offset, TOP + px(26 + 28)], -45, true);
        table.wait(20);
        assert_eq!((table.ball().tilt, table.ball().is_rising), (45 * DEGREE, false));
        assert!(table.count(is_turn) >= 2);
    }
}

#[test]
fn a_brick_s_side_turns_only_the_horizontal_motion() {
    let mut table = Table::new("////...c");
    let [x, y] = cell(3, 4).center();
    table.launch([x - px(50), y + px(10)], 60, true);
    table.until(is_turn);
    let Ball { center, tilt, is_rising, .. } = table.ball();
    assert_eq!((center[X], tilt, is_rising), (x - px(25) - RADIUS, -60 * DEGREE, true));
}

#[test]
fn a_paddle_that_sweeps_into_a_ball_at_a_wall_scoops_it_up_or_passes_over_it() {
    for (y, is_saved) in [(656, true), (669, true), (671, false), (685, false)] {
        let mut table = Table::new("");
        table.launch([LEFT + RADIUS, px(y)], 0, false);
        table.act(&[Action::Point(i32::MIN, 0)]);
        assert_eq!(table.ball().is_rising, is_saved, "{y}");
        table.wait(30);
        assert_eq!(table.game.lives, if is_saved { 4 } else { 3 });
    }
}

#[test]
fn the_return_follows_the_point_of_contact() {
    for offset in [-60, -20, -1, 0, 5, 63] {
        let mut table = Table::new("");
        table.launch([MIDDLE + px(offset), px(600)], 0, false);
        table.until(is_turn);
        assert_eq!(table.ball().tilt, offset * DEGREE);
    }
}

#[test]
fn a_level_ball_is_steepened_by_its_first_bounce() {
    let mut table = Table::new("");
    table.launch([MIDDLE, px(60)], 90, false);
    let ticks = table.until(|event| matches!(event, Event::Returned(_) | Event::Fell(_)));
    assert!(ticks < 600, "{ticks}");
}

#[test]
fn a_loop_is_disturbed_after_four_seconds_and_a_trapped_ball_recalled_after_fifteen() {
    let mut table = Table::new("///EEEEEEEEEEEEEE");
    table.launch(cell(3, 1).center(), 0, true);
    table.wait(399);
    assert_eq!(table.ball().tilt, 0);
    table.wait(50);
    assert_ne!(table.ball().tilt, 0);

    let mut table = Table::new("EEE/E.E/EEE/dddddddddddddd");
    table.launch(cell(1, 1).center(), 30, true);
    assert_eq!(table.until(|event| matches!(event, Event::Recalled(_))), 1500);
    assert!(table.ball().is_held && table.game.lives == 4);
}

fn any_action(chance: &mut Chance) -> Action {
    let button = Button::ALL[chance.below(Button::ALL.len())];
    match chance.below(8) {
        0 => Action::Point([i32::MIN, i32::MAX][chance.below(2)], i32::MIN),
        1..4 => Action::Point(chance.below(960) as i32, 0),
        4 | 5 => Action::Press(button),
        _ => Action::Release(button),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    /// Every tick of a table checks the balls.
    #[test]
    fn no_board_bonus_or_input_puts_a_ball_inside_anything(seed: u64, sparseness in 1..6usize) {
        let (mut chance, mut level) = (Chance::new(seed), level("d", ""));
        for (brick, bonus) in level.bricks.iter_mut().zip(&mut level.bonuses).skip(1) {
            *brick = Brick::VARIANTS.get(chance.below(sparseness * Brick::VARIANTS.len())).copied();
            *bonus = Bonus::VARIANTS.get(chance.below(2 * Bonus::VARIANTS.len())).copied();
        }
        let mut table = Table::of(vec![level; 3], Difficulty::Hard, seed);
        for tick in 0..3000 {
            table.game.lives = 3;
            table.game.speed = Tuning::of(Difficulty::Hard).top_speed;
            if tick % 40 == 0 {
                table.catch(Bonus::ExtraBall);
            }
            table.act(&[any_action(&mut chance)]);
        }
        prop_assert!(table.count(is_turn) > 50);
    }

    #[test]
    fn a_sweep_of_any_length_stops_at_the_first_thing_in_its_way(
        x in LEFT + RADIUS..RIGHT - RADIUS,
        tilt in -89 * DEGREE..89 * DEGREE,
    ) {
        let mut table = Table::new("dddddddddddddd/////////EEEEEEEEEEEEEE");
        let mut ball = Ball::rising([x, px(600)], tilt);
        let boundary = ball.sweep(px(50_000), |_, boundary| table.game.board.blocks(boundary)).unwrap();
        let stops = [[LEFT + RADIUS, RIGHT - RADIUS], [TOP + px(260) + RADIUS; 2]];
        prop_assert!(stops[boundary.axis].contains(&ball.center[boundary.axis]), "{ball:?}");
        table.game.balls = vec![ball];
        assert_clear(&table.game);
    }
}
