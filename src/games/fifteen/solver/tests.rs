use foldhash::HashSet;

use super::estimate::Partition;
use super::search::{MOVE_COST, Search};
use super::{Solution, Stage, finish, next_stage, solve};
use crate::base::chance::Chance;
use crate::engine::input::Direction;
use crate::games::fifteen::board::{Board, Size};
use crate::games::fifteen::tests::all_sizes;

fn goal(size: Size) -> Board {
    Board::new(size, &Vec::from_iter((1..size.cells() as u8).chain([0]))).unwrap()
}

/// The boards at each distance from the goal, by breadth-first search.
fn layers(size: Size) -> impl Iterator<Item = Vec<Board>> {
    let key = |board: &Board| board.tiles().iter().fold(0, |key, &tile| key << 4 | u64::from(tile));
    let mut seen = HashSet::from_iter([key(&goal(size))]);
    std::iter::successors(Some(vec![goal(size)]), move |layer| {
        let moves = layer.iter().flat_map(|&board| Direction::ALL.map(|way| (board, way)));
        let next = moves.filter_map(|(mut board, way)| board.slide(way).then_some(board));
        Some(Vec::from_iter(next.filter(|board| seen.insert(key(board)))))
            .filter(|it| !it.is_empty())
    })
}

/// The length of a solution, which must be legal and reach the goal.
fn checked_length(start: &Board, moves: &[Direction]) -> usize {
    let mut board = *start;
    assert!(moves.iter().all(|&direction| board.slide(direction)) && board.is_solved(), "{start}");
    moves.len()
}

/// Compares up to `samples` boards at each distance, and returns the greatest distance.
fn compare_with_breadth_first(size: Size, farthest: usize, samples: usize) -> usize {
    let compare = |(distance, layer): (usize, Vec<Board>)| {
        for board in layer.iter().step_by(layer.len().div_ceil(samples)) {
            let Solution { moves, is_shortest, .. } = solve(board, &mut |_| {});
            assert_eq!((checked_length(board, &moves), is_shortest), (distance, true), "{board}");
        }
        distance
    };
    layers(size).take(farthest + 1).enumerate().map(compare).fold(0, usize::max)
}

#[test]
fn small_boards_at_every_distance_agree_with_a_breadth_first_search() {
    for (columns, rows, farthest) in [(2, 2, 6), (3, 2, 21), (2, 3, 21), (4, 2, 36), (3, 3, 31)] {
        assert_eq!(compare_with_breadth_first(Size { columns, rows }, 99, 1000), farthest);
    }
}

#[test]
fn larger_boards_near_the_goal_agree_with_a_breadth_first_search() {
    for (columns, rows, farthest) in [(4, 4, 14), (3, 4, 17), (4, 3, 17), (2, 6, 22)] {
        assert_eq!(compare_with_breadth_first(Size { columns, rows }, farthest, 100), farthest);
    }
}

#[test]
fn an_estimate_kept_up_move_by_move_is_the_one_made_afresh() {
    let (size, mut chance) = (Size { columns: 4, rows: 4 }, Chance::new(0));
    for partition in finish(|| Partition::pair(size)) {
        let mut board = Board::shuffled(size, &mut chance);
        let mut estimate = partition.estimate(&board);
        for _ in 0..2000 {
            let to = board.gap();
            if board.slide(Direction::ALL[chance.below(4)]) {
                estimate.apply(partition.change(&estimate, board.tiles()[to], board.gap(), to));
                assert_eq!(estimate.total, partition.estimate(&board).total, "{board}");
            }
        }
    }
}

#[test]
fn stages_reach_the_goal_at_every_size() {
    let mut chance = Chance::new(0);
    for size in all_sizes() {
        let mut board = Board::shuffled(size, &mut chance);
        for _ in 0..size.columns + size.rows {
            assert!(next_stage(&board, 1000).moves.into_iter().all(|way| board.slide(way)));
        }
        assert!(board.is_solved(), "{board}");
    }
}

#[test]
fn a_search_gives_up_at_its_limit_and_a_short_solution_takes_its_place() {
    let reversed: Board = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1".parse().unwrap();
    let limit = 1_100_000;
    let mut reports = Vec::new();
    let mut watch = |progress: super::Progress| reports.push(progress.nodes >> 20);
    let partitions = finish(|| Partition::pair(reversed.size()));
    let mut search = Search::new(&reversed, partitions, MOVE_COST, limit);
    assert_eq!(search.run(&mut watch), None);
    assert!((limit..limit + 200).contains(&search.nodes));
    assert_eq!(reports, [1]);

    let Solution { moves, is_shortest, nodes } = next_stage(&reversed, 1_000_000);
    assert!(checked_length(&reversed, &moves) < 100 && !is_shortest && nodes > 1_000_000);
}

#[test]
fn a_long_stage_pauses_often() {
    let reversed: Board = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1".parse().unwrap();
    finish(|| Partition::pair(reversed.size()));
    let mut stage = Stage::new(&reversed, 100_000);
    let mut steps = 0;
    let solution = finish(|| {
        steps += 1;
        stage.step()
    });
    checked_length(&reversed, &solution.moves);
    assert!(solution.nodes > 100_000 && solution.nodes / steps < 33_000, "{steps} steps");
}

#[test]
fn a_large_board_s_solution_is_called_shortest_only_if_every_move_leads_home() {
    let size = Size { columns: 5, rows: 5 };
    let (mut near, far) = (goal(size), Board::shuffled(size, &mut Chance::new(0)));
    assert!([Direction::Right; 4].into_iter().all(|direction| near.slide(direction)));
    let [easy, hard] = [near, far].map(|board| solve(&board, &mut |_| {}));
    assert_eq!((checked_length(&near, &easy.moves), easy.is_shortest), (4, true));
    assert!(checked_length(&far, &hard.moves) < 200 && !hard.is_shortest);
}
