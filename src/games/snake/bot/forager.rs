//! Plays the twists: it heads for the nearest apple by any step that leaves the snake room to live.

use crate::engine::input::Direction;
use crate::games::snake::bonus::Bonus;
use crate::games::snake::grid::{Cell, Table};
use crate::games::snake::rules::Snake;

pub(super) fn choose(game: &Snake) -> Option<Direction> {
    let (heading, enough) = (game.body.head().heading, 2 * game.body.length() + 8);
    let ways = Direction::ALL.into_iter().filter(|&way| way != heading.opposite());
    let steps = ways.filter_map(|way| Some((way, game.destination(way)?)));
    let merit = |&(way, cell): &(Direction, Cell)| {
        // Taking the step on a copy shows where a portal or a flip leaves the head.
        let mut after = game.clone();
        after.body.steer(way);
        after.step(cell, &mut Vec::new());
        let room = spread(&after, after.body.head().cell, |_| true).take(enough).count();
        let is_clean = |cell: Cell| !game.poison.contains(&cell);
        let distance = spread(game, cell, is_clean).find(|&(cell, _)| is_tasty(game, cell));
        (room, is_clean(cell), distance.map(|(_, steps)| -(steps as i32)), way == heading)
    };
    steps.max_by_key(merit).map(|(way, _)| way)
}

fn is_tasty(game: &Snake, cell: Cell) -> bool {
    game.food.contains(&cell)
        || game.offers.iter().any(|it| it.cell == cell && it.kind == Bonus::BigFood)
}

/// The cells that can be reached from `first` as the tail moves on, nearest first, with their steps.
fn spread(
    game: &Snake,
    first: Cell,
    is_allowed: impl Fn(Cell) -> bool,
) -> impl Iterator<Item = (Cell, u16)> {
    let mut free_in = Table::<u16>::default();
    game.body.cells().rev().zip(1..).for_each(|(cell, steps)| free_in[cell] = steps);
    free_in[first] = u16::MAX;
    let mut queue = std::collections::VecDeque::from([(first, 0)]);
    std::iter::from_fn(move || {
        let (cell, steps) = queue.pop_front()?;
        for next in Direction::ALL.into_iter().filter_map(|way| game.bounds().neighbour(cell, way))
        {
            if free_in[next] <= steps + 1 && !game.is_obstacle(next) && is_allowed(next) {
                free_in[next] = u16::MAX;
                queue.push_back((next, steps + 1));
            }
        }
        Some((cell, steps))
    })
}
