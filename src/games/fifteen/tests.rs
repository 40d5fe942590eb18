use std::collections::HashMap;
use std::sync::Arc;
use std::task::Poll;

use serde_json::{Value, json};

use super::MODE;
use super::board::{Board, SIDES, Size};
use super::notation::BoardError;
use crate::base::chance::Chance;
use crate::base::jobs::{JobQueue, Jobs};
use crate::base::language::Language;
use crate::engine::input::{Action, Button, Direction};
use crate::engine::playthrough::Playthrough;
use crate::engine::{Context, Setup, Status};
use crate::graphics::font::Typesetter;
use crate::graphics::scene::{Scene, Shape};

/// The gap is in the middle.
const CROSS: &str = "1 2 3/4 0 5/7 8 6";
/// The gap is at the top left.
const CORNER: &str = "0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12";

pub(super) fn all_sizes() -> impl Iterator<Item = Size> {
    SIDES.flat_map(|columns| SIDES.map(move |rows| Size { columns, rows }))
}

fn setup(options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::new(&MODE, 7);
    options.iter().for_each(|(key, value)| setup.set(key, value).unwrap());
    setup
}

fn start(options: &[(&str, &str)]) -> Playthrough {
    Playthrough::start(setup(options)).unwrap()
}

fn tick(game: &mut Playthrough, actions: &[Action]) {
    actions.iter().for_each(|&action| game.give(action));
    game.advance_to(game.tick() + 1);
}

fn tap(game: &mut Playthrough, buttons: &[Button]) {
    tick(game, &Vec::from_iter(buttons.iter().copied().flat_map(Action::tap)));
}

fn click(game: &mut Playthrough, x: i32, y: i32) {
    game.give(Action::Point(x, y));
    tap(game, &[Button::Click]);
}

fn tiles(game: &Playthrough) -> Value {
    serde_json::from_str::<Value>(&game.trace()).unwrap()["tiles"].take()
}

fn hint(game: &mut Playthrough) -> Option<Direction> {
    let Poll::Ready(direction) = game.hint() else { panic!("immediate jobs are never pending") };
    direction
}

fn scene(game: &Playthrough, context: &Context, language: &Language) -> Scene {
    Scene::of(MODE.extent(), language, &[], |scene, area| game.draw(scene, area, context))
}

fn frame(game: &Playthrough, context: &Context) -> String {
    format!("{:?}", scene(game, context, &Language::default()))
}

#[test]
fn an_arrow_slides_a_tile_its_way_on_the_press() {
    for (button, after) in [
        (Button::Left, [1, 2, 3, 4, 5, 0, 7, 8, 6]),
        (Button::Right, [1, 2, 3, 0, 4, 5, 7, 8, 6]),
        (Button::Up, [1, 2, 3, 4, 8, 5, 7, 0, 6]),
        (Button::Down, [1, 0, 3, 4, 2, 5, 7, 8, 6]),
    ] {
        let mut game = start(&[("board", CROSS)]);
        tick(&mut game, &[Action::Press(button)]);
        assert_eq!((tiles(&game), game.score()), (json!(after), 1));
    }
}

#[test]
fn a_key_that_moves_nothing_is_not_counted_and_starts_no_clock() {
    let mut game = start(&[("board", CORNER)]);
    tap(&mut game, &[Button::Right, Button::Down, Button::Action, Button::Click, Button::Redo]);
    game.advance_to(50);
    assert_eq!((game.score(), game.standing().clock), (0, Some(0)));
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut game = start(&[("board", CROSS)]);
    game.advance_to(40);
    tap(&mut game, &[Button::Left]);
    game.advance_to(163);
    tap(&mut game, &[Button::Up]);
    game.advance_to(500);
    assert_eq!((game.status(), game.standing().clock), (Status::Won, Some(123)));
}

#[test]
fn solved_tiles_no_longer_move_even_within_the_tick() {
    let mut game = start(&[("board", CROSS)]);
    tap(&mut game, &[Button::Left, Button::Up, Button::Down, Button::Undo]);
    assert_eq!((game.status(), game.score()), (Status::Won, 2));
    assert_eq!(start(&[("board", "1 2 3 0")]).status(), Status::Won);
}

#[test]
fn a_click_slides_the_tiles_up_to_the_gap_and_counts_each() {
    let mut game = start(&[("board", CORNER)]);
    for (x, y) in [(458, 100), (400, 57), (158, 158), (100, 100), (i32::MIN, i32::MAX)] {
        click(&mut game, x, y);
    }
    assert_eq!(game.score(), 0);
    click(&mut game, 358, 58);
    assert_eq!(game.score(), 3);
    click(&mut game, 457, 457);
    assert_eq!((game.status(), game.score()), (Status::Won, 6));
}

#[test]
fn an_oblong_board_fills_the_same_area() {
    let mut game = start(&[("board", "0 1 2 3 4/6 7 8 9 5")]);
    click(&mut game, 377, 257);
    assert_eq!(tiles(&game), json!([1, 2, 3, 0, 4, 6, 7, 8, 9, 5]));
}

#[test]
fn hovering_slides_a_tile_as_the_pointer_enters_its_cell() {
    let [mut clicked, mut hovered] =
        ["click", "hover"].map(|control| start(&[("board", CORNER), ("control", control)]));
    tick(&mut clicked, &[Action::Point(300, 100)]);
    tick(&mut hovered, &[Action::Point(300, 100)]);
    assert_eq!((clicked.score(), hovered.score()), (0, 2));
    tick(&mut hovered, &[Action::Press(Button::Left), Action::Point(301, 100)]);
    assert_eq!(hovered.score(), 3);
}

#[test]
fn undo_takes_back_a_whole_click_and_a_new_move_leaves_nothing_to_redo() {
    let mut game = start(&[("board", CORNER)]);
    let first = tiles(&game);
    click(&mut game, 400, 100);
    let second = tiles(&game);
    tap(&mut game, &[Button::Undo, Button::Undo]);
    assert_eq!((tiles(&game), game.score()), (first, 0));
    tap(&mut game, &[Button::Down, Button::Redo]);
    assert_eq!((tiles(&game), game.score()), (second, 3));
    tap(&mut game, &[Button::Undo, Button::Up, Button::Redo]);
    assert_eq!(game.score(), 1);
}

#[test]
fn any_input_can_be_undone_to_the_start_and_redone_to_the_end() {
    let (mut game, mut chance) = (start(&[("size", "7x5"), ("control", "hover")]), Chance::new(1));
    let first = tiles(&game);
    for _ in 0..20_000 {
        let [x, y] = [(); 2].map(|()| chance.below(600) as i32 - 40);
        let button = Button::ALL[chance.below(8)];
        tick(&mut game, &[Action::Point(x, y), Action::Press(button)]);
    }
    tap(&mut game, &[Button::Redo; 100]);
    let last = (tiles(&game), game.score());
    tap(&mut game, &[Button::Undo; 40_000]);
    assert_eq!((tiles(&game), game.score()), (first, 0));
    tap(&mut game, &[Button::Redo; 40_000]);
    assert_eq!((tiles(&game), game.score()), last);
}

#[test]
fn a_hint_an_undo_or_a_typed_board_bars_a_record() {
    let is_assisted_after = |last: Action| {
        let mut game = start(&[]);
        tap(&mut game, &Direction::ALL.map(Direction::button));
        tick(&mut game, &[last]);
        game.standing().assisted
    };
    assert!(!is_assisted_after(Action::Press(Button::Redo)));
    assert!(is_assisted_after(Action::Press(Button::Undo)));
    assert!(is_assisted_after(Action::Hint(Direction::Up)));
    assert!(start(&[("board", CROSS)]).standing().assisted);
}

#[test]
fn a_retry_gives_the_same_board_unranked_and_a_shuffle_a_new_one_ranked() {
    let first = start(&[("size", "5x3")]);
    let mut setup = first.setup().clone();
    super::retry(&mut setup);
    setup.seed += 1;
    let retried = Playthrough::start(setup.clone()).unwrap();
    assert_eq!((tiles(&retried), retried.standing().assisted), (tiles(&first), true));
    super::shuffle(&mut setup);
    let shuffled = Playthrough::start(setup).unwrap();
    assert_ne!(tiles(&shuffled), tiles(&first));
    assert_eq!(shuffled.setup().value(&super::SIZE), "5x3");
    assert!(!shuffled.standing().assisted);
}

#[test]
fn the_board_of_a_seed_never_changes() {
    let game = Playthrough::start(Setup::new(&MODE, 0)).unwrap();
    assert_eq!(tiles(&game), json!([8, 13, 7, 12, 4, 9, 15, 3, 11, 2, 0, 10, 6, 5, 1, 14]));
}

#[test]
fn every_shuffle_has_each_tile_once_and_is_solvable_but_not_solved() {
    let mut chance = Chance::new(0);
    for size in all_sizes() {
        for _ in 0..if size.columns == size.rows { 10_000 } else { 300 } {
            let board = Board::shuffled(size, &mut chance);
            // The textbook test, by inversions, is independent of the one that the shuffle uses.
            let (mut seen, mut inversions) = (0_u128, 0);
            for &tile in board.tiles().iter().filter(|&&tile| tile != 0) {
                inversions += (seen >> tile).count_ones() as usize;
                seen |= 1 << tile;
            }
            let rows_below_gap = size.rows - 1 - board.gap() / size.columns;
            assert_eq!(seen, (1 << size.cells()) - 2, "{board}");
            assert_eq!((inversions + (size.columns - 1) * rows_below_gap) % 2, 0, "{board}");
            assert!(inversions > 0 || board.gap() < size.cells() - 1, "{board}");
        }
    }
}

#[test]
fn shuffles_are_uniform() {
    let (mut chance, mut counts) = (Chance::new(0), HashMap::<_, u32>::new());
    for _ in 0..11_000 {
        let board = Board::shuffled(Size { columns: 2, rows: 2 }, &mut chance);
        *counts.entry(board.to_string()).or_default() += 1;
    }
    assert_eq!(counts.len(), 11);
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn a_board_reads_the_same_however_it_is_typed() {
    for text in
        [CROSS, "1,2,3,4,0,5,7,8,6", " 1, 2, 3 / 4\t0 5 / 7 8 06 /\r", "[1,2,3,4,0,5,7,8,6]"]
    {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), "1,2,3/4,0,5/7,8,6");
    }
}

#[test]
fn a_bad_board_is_refused_with_its_reason() {
    for (text, reason) in [
        (" / ", BoardError::Empty),
        ("1 2 3 -1", BoardError::NotANumber("-1".into())),
        (&"1 ".repeat(101), BoardError::TooLarge),
        ("1 2 3 4 5 0", BoardError::NotSquare(6)),
        ("1 2 3/4 0", BoardError::Ragged { row: 2, length: 2, columns: 3 }),
        ("1/2/0", BoardError::Side(1, 3)),
        ("1 2 3 256", BoardError::OutOfRange { tile: 256, last: 3 }),
        ("1 2 2 0", BoardError::Repeated { tile: 2, missing: 3 }),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0", BoardError::Unsolvable),
    ] {
        assert_eq!(text.parse::<Board>(), Err(reason));
    }
}

#[test]
fn a_board_sets_the_size_and_a_size_that_differs_is_refused() {
    assert_eq!(start(&[("board", "1 2 3/4 0 5")]).setup().value(&super::SIZE), "3x2");
    assert_eq!(start(&[("size", "3"), ("board", CROSS)]).setup().value(&super::SIZE), "3x3");
    let error = setup(&[("size", "4"), ("board", CROSS)]).start().err().unwrap();
    assert!(error.to_string().contains("the board is 3x3"), "{error}");
    for size in ["1", "11", "4x", "3x3x3"] {
        assert!(setup(&[("size", size)]).start().is_err(), "{size}");
    }
}

#[test]
fn following_hints_ends_at_the_goal_even_after_straying() {
    for size in ["2", "3", "4", "2x7", "5x3", "6"] {
        let mut game = start(&[("size", size)]);
        hint(&mut game);
        tap(&mut game, &[Button::Left, Button::Up, Button::Right]);
        while let Some(direction) = hint(&mut game).filter(|_| game.tick() < 1000) {
            tick(&mut game, &[Action::Hint(direction)]);
        }
        assert_eq!(game.status(), Status::Won, "{size}");
    }
}

#[test]
fn a_hint_is_for_the_present_board_and_not_the_one_first_asked_about() {
    let mut game = start(&[("board", CROSS)]);
    let queue = Arc::new(JobQueue::default());
    game.set_jobs(Jobs::new(queue.clone()));
    assert_eq!(game.hint(), Poll::Pending);
    tap(&mut game, &[Button::Right]);
    while game.hint().is_pending() {
        queue.step_all();
    }
    assert_eq!(hint(&mut game), Some(Direction::Left));
}

#[test]
fn autoplay_takes_the_shortest_way_on_a_small_board() {
    let mut game = start(&[("board", "8 6 7/2 5 4/3 0 1")]).with_autoplay();
    game.advance_to(1000);
    assert_eq!((game.status(), game.score()), (Status::Won, 31));
}

#[test]
fn a_slide_comes_to_rest_and_is_instant_under_reduced_motion() {
    let (full, reduced) =
        (Context::CANONICAL, Context { reduced_motion: true, ..Context::CANONICAL });
    let mut game = start(&[("board", CORNER)]);
    tap(&mut game, &[Button::Left]);
    let (moving, instant) = (frame(&game, &full), frame(&game, &reduced));
    game.advance_to(12);
    assert_ne!(frame(&game, &full), moving);
    assert_eq!(frame(&game, &full), instant);
}

#[test]
fn a_custom_picture_is_cut_into_the_tiles_with_no_option_set() {
    let puzzle = Vec::from_iter((MODE.art)().into_iter().filter(|art| art.name == "puzzle"));
    let scene = Scene::of(MODE.extent(), &Language::default(), &puzzle, |scene, area| {
        start(&[("board", "3 1/0 2")]).draw(scene, area, &Context::CANONICAL)
    });
    let pieces = scene.shapes().filter_map(|(shape, _)| match shape {
        Shape::Sprite { art, rect, style, .. } if art.name == "puzzle" => {
            Some((rect.x.round(), rect.y.round(), style.piece.column, style.piece.row))
        }
        _ => None,
    });
    // The four pieces of the small, whole picture come first.
    assert_eq!(
        Vec::from_iter(pieces)[4..],
        [(58., 58., 0, 1), (258., 58., 0, 0), (258., 258., 1, 0)]
    );
}

#[test]
fn every_text_fits_in_every_language() {
    let long = Some(359_999);
    let context =
        Context { best: Some(9999), best_time: long, averages: [long; 2], ..Context::CANONICAL };
    let mut typesetter = Typesetter::default();
    for option in [("size", "10"), ("size", "2x10"), ("board", CROSS), ("board", "1 2 3 0")] {
        let mut game = start(&[option]);
        tap(&mut game, &[Button::Right, Button::Left].repeat(20_000));
        for language in &Language::all_builtin() {
            assert_eq!(typesetter.unfit_texts(&scene(&game, &context, language)), [""; 0]);
        }
    }
}
