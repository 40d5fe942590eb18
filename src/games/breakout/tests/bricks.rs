//! Each kind of brick, and the combo.

use super::*;

#[test]
fn each_breakable_brick_takes_its_hits_and_gives_its_points() {
    let plain = "defghijkFGHIJK".chars().map(|symbol| (symbol, 1, 100));
    let armored = [('a', 1, 100), ('b', 2, 200), ('c', 3, 300), ('v', 4, 400)];
    let others = [('x', 1, 200), ('y', 2, 400), ('z', 3, 600), ('*', 1, 200), ('!', 1, 200)];
    for (symbol, hits, points) in plain.chain(armored).chain(others) {
        let mut table = Table::new(&symbol.to_string());
        for left in (0..hits).rev() {
            assert_eq!(table.game.side.score, 0, "{symbol}");
            assert!(!table.strike(cell(0, 0)).is_rising, "{symbol}");
            assert_eq!(table.hits_left(cell(0, 0)), left, "{symbol}");
        }
        assert_eq!(table.game.side.score, points, "{symbol}");
    }
}

#[test]
fn solid_bricks_need_not_be_cleared_and_only_energy_breaks_steel() {
    for (symbol, points, stays) in [("E", 0, true), ("#", 1000, false), ("@", 1000, false)] {
        let mut table = Table::new(symbol);
        assert_eq!(table.game.board.breakable(), 1);
        table.catch(Bonus::Explosive);
        (0..9).for_each(|_| assert!(!table.strike(cell(0, 0)).is_rising));
        table.catch(Bonus::Energy);
        assert_eq!(table.strike(cell(0, 0)).is_rising, !stays, "{symbol}");
        assert_eq!((table.game.side.score, table.hits_left(cell(0, 0)) > 0), (points, stays));
    }
}

#[test]
fn a_bumper_scatters_the_ball_where_steel_mirrors_it() {
    let mut table = Table::new("@#");
    let tilts = Vec::from_iter((0..40).map(|_| table.strike(cell(0, 0)).tilt / DEGREE));
    assert!(tilts.iter().all(|tilt| (10..=70).contains(&tilt.abs())), "{tilts:?}");
    assert!(tilts.iter().any(|&tilt| tilt < -40) && tilts.iter().any(|&tilt| tilt > 40));
    assert_eq!(table.strike(cell(1, 0)).tilt, 0);
}

#[test]
fn a_hidden_brick_shows_once_it_is_struck() {
    let mut table = Table::new("v");
    assert!(!table.game.board.get(cell(0, 0)).unwrap().is_visible());
    table.strike(cell(0, 0));
    assert!(table.game.board.get(cell(0, 0)).unwrap().is_visible());
}

#[test]
fn a_healing_brick_mends_one_hit_every_four_seconds_and_armor_does_not() {
    let mut table = Table::new("z.c");
    for column in [2, 0, 0] {
        table.strike(cell(column, 0));
    }
    for left in [2, 3] {
        assert_eq!(table.until(|event| matches!(event, Event::Healed(_))), 400);
        assert_eq!(table.hits_left(cell(0, 0)), left);
    }
    table.wait(900);
    assert_eq!([0, 2].map(|column| table.hits_left(cell(column, 0))), [3, 2]);
}

#[test]
fn unstruck_bricks_heal_up_to_three_hits_from_revision_2_on() {
    for (healing, hits) in [
        (Healing::ToFirstHits, [[1, 2, 3]; 4]),
        (Healing::ToThreeHits, [[1, 2, 3], [2, 3, 3], [3, 3, 3], [3, 3, 3]]),
    ] {
        let game = Breakout::new([level("xyz", "")].into(), 0, Difficulty::Normal, healing, 1);
        let mut table = Table { game, ..Table::new("") };
        let seen = [399, 1, 400, 2000].map(|ticks| {
            table.wait(ticks);
            [0, 1, 2].map(|column| table.hits_left(cell(column, 0)))
        });
        assert_eq!(seen, hits, "{healing:?}");
    }
}

#[test]
fn a_bomb_takes_its_breakable_neighbours_after_150_ms_and_chains() {
    let mut table = Table::new("/cE*cd/#*zd");
    table.strike(cell(1, 2));
    assert_eq!(table.until(|event| *event == Event::Exploded(cell(1, 2))), 15);
    assert_eq!(table.game.board.breakable(), 4);
    assert_eq!(table.until(|event| *event == Event::Exploded(cell(2, 1))), 15);
    let standing = Vec::from_iter(table.game.board.among(Cell::all()).map(|at| at.0));
    assert_eq!(standing, [cell(13, 0), cell(1, 1), cell(4, 1), cell(0, 2)]);
}

#[test]
fn a_seed_fills_the_empty_cells_round_it_but_not_the_ball_s_and_they_inherit_bonuses() {
    let mut table = Table::with_bonuses("/E/.!", "///l");
    table.strike(cell(1, 2));
    assert_eq!(table.count(|event| matches!(event, Event::Grew(_))), 6);
    assert_eq!([cell(1, 2), cell(1, 3), cell(0, 3)].map(|at| table.hits_left(at)), [0, 0, 1]);
    table.strike(cell(0, 3));
    assert_eq!(table.game.side.drops[0].bonus, Bonus::Life);
}

#[test]
fn every_five_bricks_of_a_combo_raise_their_worth_until_it_lapses() {
    let mut table = Table::new("dddddddddddddd/dddddddddddddd");
    let worth = |table: &mut Table, index: i32| {
        let before = table.game.side.score;
        table.strike(cell(index % 14, 1 - index / 14));
        table.game.side.score - before
    };
    for index in 0..26 {
        assert_eq!(worth(&mut table, index), 100 * (1 + index as u64 / 5).min(5));
        table.wait(240);
    }
    table.wait(10);
    assert_eq!(worth(&mut table, 26), 100);
}
