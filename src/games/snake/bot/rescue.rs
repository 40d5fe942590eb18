//! Brings a snake that someone else has steered onto the lanes.

use super::forecast::Forecast;
use super::lanes::Lanes;
use crate::engine::input::Direction;
use crate::games::snake::grid::{Cell, Table};
use crate::games::snake::rules::Snake;

/// The step that leaves the most room and, of those, one along the lanes. After as many of them
/// as it is long, the whole snake is on the lanes.
pub(super) fn next_move(game: &Snake, lanes: &Lanes, forecast: &Forecast) -> Option<Cell> {
    let (back, exits) = (game.body.head().heading.opposite(), forecast.exits(lanes));
    let ways = Direction::ALL.into_iter().filter(|&way| way != back);
    let cells = ways.filter_map(|way| game.destination(way));
    cells.max_by_key(|&cell| {
        (room(game, forecast, cell), exits.allow(cell), exits.across == Some(cell))
    })
}

/// How many cells can be reached by way of `first` as the tail moves on, up to as many as matter.
fn room(game: &Snake, forecast: &Forecast, first: Cell) -> usize {
    let enough = 2 * game.body.length();
    let mut is_seen = Table::default();
    is_seen[first] = true;
    let (mut reached, mut next) = (vec![(first, forecast.now + 1)], 0);
    while let Some(&(cell, time)) = reached.get(next).filter(|_| reached.len() < enough) {
        for cell in Direction::ALL.into_iter().filter_map(|way| game.bounds().neighbour(cell, way))
        {
            if !is_seen[cell] && !game.is_obstacle(cell) && forecast.is_free_at(cell, time + 1) {
                is_seen[cell] = true;
                reached.push((cell, time + 1));
            }
        }
        next += 1;
    }
    reached.len().min(enough)
}
