use super::*;
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;

#[test]
fn with_neither_option_rules_2_are_rules_1_and_six_apples_are_refused() {
    let heading = |rules: u8, more: &str| {
        format!("centicade-replay 1\nmode snake\nrules {rules}\nset obstacles moving\n{more}")
            .parse::<Replay>()
    };
    let [first, second] = [1, 2].map(|rules| {
        let mut game = Playthrough::new(&heading(rules, "").unwrap()).with_autoplay();
        game.advance_to(5000);
        game.trace()
    });
    assert_eq!(first, second);
    assert!(heading(2, "set apples 6").unwrap_err().to_string().contains("use 1 to 5"));
}

#[test]
fn an_apple_that_is_eaten_is_replaced_and_the_others_stay() {
    let mut game = full("apples=5 items=off", 1);
    game.food[2] = ahead(&game);
    let before = game.food.clone();
    step(&mut game, &[]);
    let kept = Vec::from_iter(before.iter().zip(&game.food).map(|(old, new)| old == new));
    assert_eq!((kept, game.score), (vec![true, true, false, true, true], 1));
}

#[test]
fn the_snake_leaves_a_portal_by_the_other_apple_of_its_pair() {
    let mut game = full("twist=portals apples=2 items=off", 1);
    game.food[3] = ahead(&game);
    let before = game.food.clone();
    step(&mut game, &[]);
    assert_eq!((game.body.head().cell, game.body.head().heading), (before[2], Direction::Right));
    assert_eq!((&game.food[..2], game.food.len(), game.score), (&before[..2], 4, 1));
}

#[test]
fn poison_costs_points_and_length_but_never_the_game() {
    let mut game = lay(full("twist=poison items=off", 1), (6, 5), 6);
    game.score = 3;
    for expected in [(1, 4), (0, 3), (0, 3)] {
        game.poison[0] = ahead(&game);
        step(&mut game, &[]);
        assert_eq!(
            (game.score, game.body.length(), game.poison.len()),
            (expected.0, expected.1, 2)
        );
    }
}

#[test]
fn a_flip_sends_the_tail_on_the_way_that_it_points_after_a_rest() {
    let mut game = lay(full("twist=flip items=off", 1), (6, 5), 3);
    step(&mut game, &[Direction::Down]);
    feed(&mut game);
    assert_eq!(
        Vec::from_iter(game.body.cells()),
        [(5, 5), (6, 5), (6, 6), (6, 7)].map(|(x, y)| Cell::new(x, y))
    );
    game.food = vec![Cell::new(15, 15)];
    assert_eq!((step(&mut game, &[]), game.body.head().cell), (31, Cell::new(4, 5)));
}

#[test]
fn a_wall_grows_after_every_second_apple_and_shuts_nothing_in() {
    for (seed, options) in (0..).zip(["", "edges=wrap", "obstacles=fixed", "size=9x7"]) {
        let mut game = full(&format!("twist=walls items=off {options}"), seed);
        let (bounds, stones) = (game.bounds(), |game: &Snake| {
            game.bounds().cells().filter(|&it| game.stones[it]).count()
        });
        let before = stones(&game);
        for eaten in 1..=300 {
            game.eaten = eaten;
            game.twist_after_apple(&mut Vec::new());
            assert!(eaten > 4 || stones(&game) == before + eaten as usize / 2);
        }
        let open = |cell| {
            Direction::ALL
                .map(|way| bounds.neighbour(cell, way))
                .into_iter()
                .flatten()
                .filter(|&it| !game.stones[it])
        };
        let (mut reached, mut next) = (vec![game.body.head().cell], 0);
        while let Some(&cell) = reached.get(next) {
            assert!(open(cell).count() >= 2, "{cell:?} is a dead end");
            let new = Vec::from_iter(open(cell).filter(|it| !reached.contains(it)));
            reached.extend(new);
            next += 1;
        }
        assert_eq!(reached.len() + stones(&game), bounds.area());
    }
}

#[test]
fn the_autopilot_scores_ten_in_a_minute_with_each_twist() {
    for twist in ["none", "portals", "walls", "poison", "flip"] {
        let scores_ten = |&seed: &u64| {
            let mut game = Playthrough::start(setup(&format!("apples=3 twist={twist}"), seed))
                .unwrap()
                .with_autoplay();
            (1..=60).any(|second| {
                game.advance_to(100 * second);
                game.score() >= 10
            })
        };
        assert!((0..100).filter(scores_ten).count() >= 95, "{twist}");
    }
}

#[test]
fn every_twist_can_be_played_on_a_board_that_fills_up() {
    for twist in ["none", "portals", "walls", "poison", "flip"] {
        for seed in 0..8 {
            let options = format!("size=4x5 apples=5 obstacles=moving twist={twist}");
            let mut game = Playthrough::start(setup(&options, seed)).unwrap().with_autoplay();
            game.advance_to(6000);
            assert!(twist != "none" || game.status() == Status::Won, "{}", game.trace());
        }
    }
}
