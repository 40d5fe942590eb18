//! One seat's snake in the arena, and the prizes that it can take.

use serde::Serialize;

use crate::games::snake::body::{Body, Segment};
use crate::games::snake::grid::{Bounds, Cell};

pub(super) const APPLE_POINTS: u64 = 10;
pub(super) const MELON_POINTS: u64 = 40;
/// The number of the arena's steps for which the bonuses Double and Slow last.
pub(super) const POWER_STEPS: u32 = 70;

const APPLE_GROWTH: u32 = 4;
const MELON_GROWTH: u32 = 8;
const START_LENGTH: u32 = 4;
const MAX_LIVES: u8 = 9;

/// Something on the arena's board that a snake can eat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Prize {
    Apple,
    Melon,
    /// A bonus that doubles the snake's points from prizes for a time.
    Double,
    /// A bonus that cuts off half of the snake, for points.
    Shrink,
    /// A bonus that slows every other snake for a time.
    Slow,
    Life,
}

/// The bonuses that a match picks from at random. Repeating an entry makes it more likely.
pub(super) const MATCH_BONUSES: &[Prize] = {
    use Prize::*;
    &[Melon, Melon, Melon, Double, Double, Shrink, Life, Slow, Slow]
};
/// The bonuses of a snake that plays alone, and so has no use for Slow.
pub(super) const CAMPAIGN_BONUSES: &[Prize] = {
    use Prize::*;
    &[Melon, Melon, Melon, Double, Double, Shrink, Life]
};

/// A bonus that waits on the arena's board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Offer {
    pub(super) kind: Prize,
    pub(super) cell: Cell,
    /// The number of steps after which the bonus leaves the board.
    pub(super) steps_left: u32,
}

/// One seat's snake in the arena, with its lives, score and powers.
#[derive(Clone, Debug, Default)]
pub(super) struct Contestant {
    /// The snake's segments, or `None` while it is off the board.
    pub(super) body: Option<Body>,
    /// The segments that the snake has yet to grow, one with each move.
    pub(super) growth: u32,
    /// The snake's lives, counting the one in play.
    pub(super) lives: u8,
    pub(super) score: u64,
    /// The snake's score when the level began.
    pub(super) score_before: u64,
    /// The steps for which the snake has been off the board.
    pub(super) away: u32,
    /// The steps for which the snake's points from prizes still count twice.
    pub(super) doubled: u32,
    /// The steps for which the snake still moves at half speed.
    pub(super) slowed: u32,
    /// The ticks since the snake's last move.
    pub(super) ticks_moving: u32,
    /// The ticks from the snake's last move to its next.
    pub(super) move_ticks: u32,
}

impl Contestant {
    /// Whether the snake will move on the arena's next step, which is `ticks` away.
    pub(super) fn moves_in(&self, ticks: u32) -> bool {
        self.ticks_moving + ticks >= self.move_ticks
    }

    /// Puts the snake on the board as a head alone, which grows as it moves off.
    pub(super) fn enter(&mut self, start: Segment, bounds: Bounds, step_ticks: u32) {
        self.body = Some(Body::new([start].into(), bounds));
        self.growth = START_LENGTH - 1;
        self.ticks_moving = 0;
        self.move_ticks = step_ticks;
    }

    /// Moves the snake's head into `cell`.
    pub(super) fn advance(&mut self, cell: Cell, step_ticks: u32) {
        let Some(body) = &mut self.body else { return };
        body.advance(cell, self.growth > 0);
        self.growth = self.growth.saturating_sub(1);
        self.ticks_moving = 0;
        self.move_ticks = if self.slowed > 0 { 2 * step_ticks } else { step_ticks };
    }

    /// Takes the snake off the board, at the cost of a life, and returns its body. `None`, with no
    /// life lost, if it was already off.
    pub(super) fn crash(&mut self) -> Option<Body> {
        let body = self.body.take()?;
        self.lives -= 1;
        self.away = 0;
        self.doubled = 0;
        self.slowed = 0;
        Some(body)
    }

    /// Takes one step off the time left of Double and Slow and, if the snake is off the board, adds
    /// one to `away`.
    pub(super) fn count_step(&mut self) {
        self.doubled = self.doubled.saturating_sub(1);
        self.slowed = self.slowed.saturating_sub(1);
        if self.body.is_none() {
            self.away += 1;
        }
    }

    /// Lets a prize act on this snake, and returns the points that it scored.
    pub(super) fn eat(&mut self, prize: Prize) -> u64 {
        let mut points = 0;
        match prize {
            Prize::Apple => {
                points = APPLE_POINTS;
                self.growth += APPLE_GROWTH;
            }
            Prize::Melon => {
                points = MELON_POINTS;
                self.growth += MELON_GROWTH;
            }
            Prize::Shrink => points = APPLE_POINTS + self.shrink() as u64,
            Prize::Double => self.doubled = POWER_STEPS,
            Prize::Life => self.lives = (self.lives + 1).min(MAX_LIVES),
            Prize::Slow => self.slowed = 0,
        }
        if self.doubled > 0 {
            points *= 2;
        }
        self.score += points;
        points
    }

    /// Cuts off half of the snake, but leaves at least `START_LENGTH` segments. Returns the number
    /// lost.
    fn shrink(&mut self) -> usize {
        let Some(body) = &mut self.body else { return 0 };
        let spare_segments = body.length().saturating_sub(START_LENGTH as usize);
        let lost = spare_segments.min(body.length() / 2);
        body.shorten(lost);
        lost
    }
}
