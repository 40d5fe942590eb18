//! Big food and items.

use super::*;
use crate::engine::input::Direction::*;
use crate::games::snake::rules::{Bonus, Offer};

fn roomy() -> Snake {
    lay(full("size=60x20 edges=wrap", 0), (45, 9), 3)
}

fn take(game: &mut Snake, kind: Bonus) {
    game.offers = vec![Offer { kind, cell: ahead(game), steps_left: 1 }];
    step(game, &[]);
}

/// What appears after each of so many small foods.
fn offers(mut game: Snake, foods: usize) -> Vec<Option<Bonus>> {
    let mut next = |_| {
        feed(&mut game);
        game.offers.pop().map(|offer| offer.kind)
    };
    (0..foods).map(&mut next).collect()
}

#[test]
fn big_food_follows_every_fifth_small_one_and_an_item_every_third_of_five() {
    let offers = offers(roomy(), 55);
    for round in offers.chunks(5) {
        assert!(Bonus::ITEMS.contains(&round[2].unwrap()));
        assert_eq!(round, [None, None, round[2], None, Some(Bonus::BigFood)]);
    }
    assert!(Bonus::ITEMS.iter().all(|&item| offers.contains(&Some(item))));
}

#[test]
fn nothing_is_offered_with_items_off_or_in_the_classics() {
    for game in [full("size=60x20 items=off", 0), console(), canvas()] {
        assert_eq!(offers(game, 10), [None; 10]);
    }
}

#[test]
fn big_food_scores_five_and_adds_one_segment() {
    let mut game = roomy();
    take(&mut game, Bonus::BigFood);
    assert_eq!((game.score, game.body.length(), game.eaten, game.offers.len()), (5, 4, 0, 0));
}

#[test]
fn big_food_is_in_the_trace_until_its_time_is_up() {
    let mut game = Snake { eaten: 4, ..roomy() };
    feed(&mut game);
    (game.offers[0].cell, game.food) = (Cell::new(1, 1), vec![Cell::new(2, 2)]);
    walk(&mut game, &[Right; 60 + 20 + 9]);
    assert_eq!(game.trace().0["food"].to_string(), "[[2,2],[1,1]]");
    step(&mut game, &[]);
    assert_eq!(game.trace().0["food"].to_string(), "[[2,2]]");
}

#[test]
fn slow_makes_40_steps_half_as_long_again() {
    let mut game = roomy();
    take(&mut game, Bonus::Slow);
    assert_eq!((0..40).map(|_| step(&mut game, &[])).sum::<u32>(), 40 * 195 / 10);
    assert_eq!(step(&mut game, &[]), 13);
}

#[test]
fn shrink_cuts_a_quarter_and_at_most_eight_and_frees_those_cells() {
    for (length, left) in [(3, 3), (4, 3), (21, 16), (44, 36)] {
        let mut game = lay(roomy(), (45, 9), length);
        take(&mut game, Bonus::Shrink);
        assert_eq!((game.body.length(), game.score), (left, 0));
        assert_eq!(game.bounds().cells().filter(|&cell| game.body.covers(cell)).count(), left);
    }
}

#[test]
fn double_doubles_both_foods_for_40_steps() {
    let mut game = roomy();
    take(&mut game, Bonus::Double);
    take(&mut game, Bonus::BigFood);
    walk(&mut game, &[Right; 38]);
    let scores = [(); 2].map(|()| (feed(&mut game), game.score).1);
    assert_eq!(scores, [12, 13]);
}

#[test]
fn a_ghost_passes_through_itself_stones_and_walls() {
    let mut game = lay(full("", 0), (17, 9), 9);
    game.stones[Cell::new(17, 10)] = true;
    take(&mut game, Bonus::Ghost);
    walk(&mut game, &[Up, Left, Down, Down, Right, Right, Right]);
    assert_eq!((game.status, head(&game)), (Status::Playing, (0, 10)));
}

#[test]
fn a_ghost_lasts_40_steps_and_then_until_its_head_is_out_of_the_stone() {
    // The 40th step leads to (26, 9).
    for (stones, outcome) in [(26..29, (Status::Playing, 32)), (27..29, (Status::Lost, 26))] {
        let mut game = roomy();
        stones.for_each(|x| game.stones[Cell::new(x, 9)] = true);
        take(&mut game, Bonus::Ghost);
        while game.steps < 47 && game.status == Status::Playing {
            step(&mut game, &[]);
        }
        assert_eq!((game.status, head(&game).0, game.powers.ghost), (outcome.0, outcome.1, 0));
    }
}

#[test]
fn a_ghost_cannot_last_for_ever_by_running_along_its_own_body() {
    let mut game = lay(full("size=20x4 edges=wrap", 0), (10, 1), 9);
    take(&mut game, Bonus::Ghost);
    walk(&mut game, &[Up; 41]);
    assert_eq!((game.status, game.steps), (Status::Lost, 41));
}

#[test]
fn a_bonus_on_the_last_free_cell_makes_way_for_food() {
    let mut game = full("size=4x4", 0);
    let (head, last) = (Cell::new(0, 0), Cell::new(2, 0));
    let rest = game.bounds().cells().skip(3);
    game.body = Body::heading_right([head].into_iter().chain(rest), game.bounds());
    game.offers = vec![Offer { kind: Bonus::Slow, cell: last, steps_left: 9 }];
    feed(&mut game);
    assert_eq!(
        (game.status, game.food.first().copied(), game.offers.len()),
        (Status::Playing, Some(last), 0)
    );
}
