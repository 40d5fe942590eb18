//! The numbers and repairs of the two tutorials, and the rules that all three Snakes share.

use std::collections::HashMap;

use serde_json::json;

use super::*;
use crate::engine::input::Direction::*;

#[test]
fn the_console_snake_starts_in_the_corner_and_first_steps_on_tick_30() {
    let mut game = console();
    let start = json!({ "body": [[0, 0]], "food": [[5, 10]], "steps": 0, "heading": "right" });
    assert_eq!(game.trace().0, start);
    assert_eq!((step(&mut game, &[]), cells(&game)), (30, vec![(1, 0)]));
}

#[test]
fn the_canvas_snake_unfolds_from_one_cell_every_7_ticks() {
    let mut game = canvas();
    assert_eq!(cells(&game), [(0, 20); 4]);
    assert_eq!(step(&mut game, &[]), 7);
    assert_eq!(cells(&game), [(1, 20), (0, 20), (0, 20), (0, 20)]);
    assert_eq!([(); 3].map(|()| feed(&mut game)), [7; 3]);
}

#[test]
fn the_console_wraps_round_all_four_edges() {
    let mut game = console();
    let heads = [Up, Left, Down, Right].map(|way| (step(&mut game, &[way]), head(&game)).1);
    assert_eq!(heads, [(0, 24), (39, 24), (39, 0), (0, 0)]);
}

#[test]
fn the_console_speeds_up_by_5_ms_a_food_and_keeps_the_remainder() {
    let mut game = console();
    feed(&mut game);
    assert_eq!([(); 4].map(|()| step(&mut game, &[])), [30, 29, 30, 29]);
    let times = [57, 58, 59, 900].map(|eaten| Snake { eaten, ..console() }.step_time());
    assert_eq!(times, [15, 10, 10, 10]);
}

#[test]
fn eating_scores_one_and_keeps_the_tail_in_place() {
    let mut game = lay(console(), (3, 3), 2);
    feed(&mut game);
    assert_eq!((cells(&game), game.score), (vec![(4, 3), (3, 3), (2, 3)], 1));
}

#[test]
fn a_quick_double_turn_is_a_safe_u_turn() {
    for game in [console(), canvas(), full("", 0)] {
        let mut game = lay(game, (9, 9), 5);
        step(&mut game, &[Up, Left]);
        step(&mut game, &[]);
        assert_eq!(cells(&game), [(8, 8), (9, 8), (9, 9), (8, 9), (7, 9)]);
    }
}

#[test]
fn the_opposite_key_is_ignored_at_any_length() {
    for length in [1, 2, 5] {
        let mut game = lay(console(), (9, 9), length);
        step(&mut game, &[Left]);
        assert_eq!(head(&game), (10, 9));
    }
}

#[test]
fn repeats_reversals_and_a_fourth_turn_stay_out_of_the_queue() {
    let mut game = lay(console(), (9, 9), 1);
    tick(&mut game, &[Right, Up, Up, Down, Left, Down, Right]);
    let heads = [(); 4].map(|()| (step(&mut game, &[]), head(&game)).1);
    assert_eq!(heads, [(9, 8), (8, 8), (8, 9), (8, 10)]);
}

#[test]
fn a_snake_of_four_circles_a_square() {
    for game in [console(), canvas(), full("", 0)] {
        let mut game = lay(game, (9, 9), 4);
        walk(&mut game, &[Up, Left, Down, Right].repeat(5));
        assert_eq!((game.steps, head(&game)), (20, (9, 9)));
    }
}

#[test]
fn a_fatal_step_loses_the_console_game_moves_nothing_and_is_not_counted() {
    let mut game = lay(console(), (9, 9), 5);
    walk(&mut game, &[Up, Left]);
    let before = cells(&game);
    assert_eq!(step(&mut game, &[Down]), 30);
    assert_eq!((game.status, game.steps, cells(&game)), (Status::Lost, 2, before));
}

#[test]
fn a_death_on_the_canvas_starts_again_on_that_tick_and_reports_the_run() {
    let mut game = lay(canvas(), (37, 5), 4);
    feed(&mut game);
    feed(&mut game);
    (0..6).for_each(|_| assert_eq!(tick(&mut game, &[]), []));
    assert_eq!(tick(&mut game, &[]), [Event::StartedAgain]);
    assert_eq!((cells(&game), game.steps, game.score), (vec![(0, 20); 4], 0, 0));
    assert_eq!((game.status, game.standing().ended_run), (Status::Playing, Some(2)));
    assert_ne!(game.food, canvas().food, "the generator goes on");
    assert_eq!((step(&mut game, &[]), game.standing().ended_run), (7, None));
}

#[test]
fn the_canvas_snake_dies_on_its_body_and_forgets_its_queued_turns() {
    let mut game = lay(canvas(), (9, 9), 5);
    walk(&mut game, &[Up, Left]);
    step(&mut game, &[Down, Left, Up]);
    assert_eq!(game.standing().ended_run, Some(0));
    step(&mut game, &[]);
    assert_eq!(head(&game), (1, 20));
}

#[test]
fn food_falls_evenly_on_the_free_cells_and_on_no_other() {
    let mut game = lay(full("size=4x4 items=off", 0), (2, 0), 3);
    let mut counts = HashMap::new();
    for seed in 0..2400 {
        game.chance = Chance::new(seed);
        let mut game = game.clone();
        feed(&mut game);
        *counts
            .entry(game.food.first().copied().map(|cell| (cell.x(), cell.y())).unwrap())
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 12);
    assert!(counts.iter().all(|(cell, n)| cell.1 > 0 && (150..250).contains(n)), "{counts:?}");
}

#[test]
fn food_lands_on_the_last_free_cell_and_eating_it_wins() {
    for mut game in [console(), canvas(), full("", 0)] {
        let width = game.bounds().width;
        let free = [Cell::new(width - 2, 0), Cell::new(width - 1, 0)];
        let head = Cell::new(width - 3, 0);
        let rest = game.bounds().cells().filter(|cell| *cell != head && !free.contains(cell));
        game.body = Body::heading_right([head].into_iter().chain(rest), game.bounds());
        feed(&mut game);
        assert_eq!((game.food.first().copied(), game.status), (Some(free[1]), Status::Playing));
        step(&mut game, &[]);
        assert_eq!((game.food.first().copied(), game.status), (None, Status::Won));
        assert_eq!(game.body.length(), game.bounds().area());
    }
}

#[test]
fn each_difficulty_has_its_first_and_its_fastest_pace() {
    for (difficulty, times) in
        [("easy", [180, 179, 130]), ("normal", [130, 129, 80]), ("hard", [80, 79, 50])]
    {
        let game = full(&format!("difficulty={difficulty}"), 0);
        assert_eq!([0, 1, 99].map(|eaten| Snake { eaten, ..game.clone() }.step_time()), times);
    }
}

#[test]
fn the_full_game_waits_a_moment_before_a_crash_and_takes_a_late_turn_at_once() {
    let mut late = lay(full("", 0), (19, 9), 3);
    assert_eq!(step(&mut late.clone(), &[]), 13 + 8);
    (0..20).for_each(|_| assert_eq!(tick(&mut late, &[]), []));
    assert_eq!((step(&mut late, &[Up]), head(&late)), (1, (19, 8)));
    assert_eq!(step(&mut late, &[]), 13);
}

#[test]
fn a_size_is_read_in_any_spelling_and_refused_outside_4_to_60() {
    let mut typed = setup("size=60X04", 0);
    typed.start().unwrap();
    assert_eq!(typed.options["size"], "60x4");
    for size in ["3x4", "4x61", "20", "-4x4", "4x4x4", ""] {
        let refusal = setup(&format!("size={size}"), 0).start().err().unwrap().to_string();
        assert!(refusal.contains("each side from 4 to 60"), "{refusal}");
    }
}
