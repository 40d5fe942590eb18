//! Apples and bonuses: where they appear, and what they give.

use serde::Serialize;

use super::{Arena, Event, MAX_LIVES, START_LENGTH};
use crate::engine::seats::Seat;
use crate::games::snake::grid::Cell;

pub(in crate::games::snake::arena) const APPLE_POINTS: u64 = 10;
pub(in crate::games::snake::arena) const MELON_POINTS: u64 = 40;
/// How long Double and Slow last.
pub(in crate::games::snake::arena) const POWER_STEPS: u32 = 70;
const APPLE_GROWTH: u32 = 4;
/// With no bonus on the board, one appears on about one step in so many.
const BONUS_ODDS: usize = 45;
/// A level gets one more apple at a time for each so many cells.
const CELLS_PER_APPLE: usize = 3000;
/// So many random cells are tried before the board is searched.
const TRIES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::games::snake::arena) enum Prize {
    Apple,
    Melon,
    Double,
    Shrink,
    /// It slows every other snake.
    Slow,
    Life,
}

/// Each as often as it appears. The last two are of no use to a snake that is alone.
const BONUSES: [Prize; 9] = {
    use Prize::*;
    [Melon, Melon, Melon, Double, Double, Shrink, Life, Slow, Slow]
};

/// A bonus that waits on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(in crate::games::snake::arena) struct Offer {
    pub(in crate::games::snake::arena) kind: Prize,
    pub(in crate::games::snake::arena) cell: Cell,
    pub(in crate::games::snake::arena) steps_left: u32,
}

impl Arena {
    /// A random free cell that suits.
    pub(super) fn pick(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let map = self.map.clone();
        let cells = &map.open_cells;
        let fits = |game: &Self, cell: Cell| {
            let has_prize =
                game.apples.contains(&cell) || game.offer.is_some_and(|it| it.cell == cell);
            let is_start =
                game.current().starts[..game.snakes.len()].iter().any(|it| it.cell == cell);
            game.owners[cell].is_none() && !has_prize && !is_start && suits(game, cell)
        };
        let mut index = 0;
        for _ in 0..TRIES {
            index = self.chance.below(cells.len());
            if fits(self, cells[index]) {
                break;
            }
        }
        cells[index..].iter().chain(&cells[..index]).copied().find(|&cell| fits(self, cell))
    }

    /// There are fewer apples than snakes, so that each is fought for.
    pub(super) fn serve_apples(&mut self) {
        let wanted = self.snakes.len().div_ceil(2) + self.bounds().area() / CELLS_PER_APPLE;
        for _ in self.apples.len()..wanted.min(self.apples_left) {
            let apple = self.pick(|_, _| true);
            self.apples.extend(apple);
        }
    }

    pub(super) fn offer_bonus(&mut self, events: &mut Vec<Event>) {
        self.offer.take_if(|offer| offer.steps_left == 0);
        if self.offer.is_none() && self.chance.below(BONUS_ODDS) == 0 {
            let kind = BONUSES[self.chance.below(BONUSES.len() - 2 * usize::from(self.is_alone()))];
            self.offer =
                self.pick(|_, _| true).map(|cell| Offer { kind, cell, steps_left: self.span() });
            events.extend(self.offer.map(Event::Offered));
        }
    }

    /// Counts a step off all that lasts for a time.
    pub(super) fn wane(&mut self) {
        self.offer.iter_mut().for_each(|offer| offer.steps_left -= 1);
        for snake in &mut self.snakes {
            snake.doubled = snake.doubled.saturating_sub(1);
            snake.slowed = snake.slowed.saturating_sub(1);
            snake.away += u32::from(snake.body.is_none());
        }
    }

    /// Gives a snake what lies in the cell that it has entered.
    pub(super) fn eat(&mut self, seat: Seat, cell: Cell, events: &mut Vec<Event>) {
        let apple = self.apples.extract_if(.., |apple| *apple == cell).next().map(|_| Prize::Apple);
        let Some(prize) = apple.or_else(|| Some(self.offer.take_if(|it| it.cell == cell)?.kind))
        else {
            return;
        };
        if prize == Prize::Slow {
            let others =
                self.seats().zip(&mut self.snakes).filter(|it| it.0 != seat && it.1.body.is_some());
            others.for_each(|(_, other)| other.slowed = POWER_STEPS);
        }
        let (snake, mut points) = (&mut self.snakes[seat.index()], 0);
        match (prize, &mut snake.body) {
            (Prize::Apple, _) => {
                self.apples_left -= 1;
                (points, snake.growth) = (APPLE_POINTS, snake.growth + APPLE_GROWTH);
            }
            (Prize::Melon, _) => {
                (points, snake.growth) = (MELON_POINTS, snake.growth + 2 * APPLE_GROWTH)
            }
            (Prize::Shrink, Some(body)) => {
                let count =
                    (body.length() / 2).min(body.length().saturating_sub(START_LENGTH as usize));
                body.cut(count, |left| self.owners[left] = None);
                points = APPLE_POINTS + count as u64;
            }
            (Prize::Double, _) => snake.doubled = POWER_STEPS,
            (Prize::Life, _) => snake.lives = (snake.lives + 1).min(MAX_LIVES),
            (Prize::Slow, _) => snake.slowed = 0,
            (Prize::Shrink, None) => {}
        }
        points <<= u32::from(snake.doubled > 0);
        snake.score += points;
        events.push(Event::Took { cell, prize, points });
    }
}
