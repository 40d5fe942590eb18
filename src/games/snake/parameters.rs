//! The numbers in which the three Snakes differ.

use super::grid::{Bounds, Cell, Edges};

#[derive(Clone, Copy, Debug)]
pub(super) struct Parameters {
    pub(super) bounds: Bounds,
    /// Where the head starts. The rest trails to its left, and piles up at the edge.
    pub(super) start: Cell,
    pub(super) length: usize,
    /// `None` leaves it to chance.
    pub(super) first_food: Option<Cell>,
    pub(super) pace: Pace,
    pub(super) death: Death,
    pub(super) obstacles: Obstacles,
    /// Whether big food and items appear.
    pub(super) bonuses: bool,
    /// How many lie on the board at once, or how many pairs.
    pub(super) apples: usize,
    pub(super) twist: Twist,
}

/// Times in milliseconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// The time per step at the start.
    pub(super) first: u32,
    /// What each small food takes off it.
    pub(super) gain: u32,
    pub(super) fastest: u32,
    /// How long a fatal step waits for a turn that saves the snake.
    pub(super) grace: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Death {
    Loses,
    StartsAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Obstacles {
    None,
    Fixed,
    Moving,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Twist {
    None,
    /// Apples come in pairs, and the snake leaves by the other.
    Portals,
    /// A stone grows after every second apple.
    Walls,
    /// Some apples cost points and length.
    Poison,
    /// Head and tail change places at each apple.
    Flip,
}

impl Parameters {
    pub(super) const CONSOLE: Self = Self {
        bounds: Bounds { width: 40, height: 25, edges: Edges::Wrap },
        start: Cell::new(0, 0),
        length: 1,
        first_food: Some(Cell::new(5, 10)),
        pace: Pace { first: 300, gain: 5, fastest: 10, grace: 0 },
        death: Death::Loses,
        obstacles: Obstacles::None,
        bonuses: false,
        apples: 1,
        twist: Twist::None,
    };

    pub(super) const CANVAS: Self = Self {
        bounds: Bounds { width: 40, height: 40, edges: Edges::Walls },
        start: Cell::new(0, 20),
        length: 4,
        first_food: None,
        pace: Pace { first: 70, gain: 0, fastest: 70, grace: 0 },
        death: Death::StartsAgain,
        obstacles: Obstacles::None,
        bonuses: false,
        apples: 1,
        twist: Twist::None,
    };

    /// Those of the full game.
    pub(super) fn full(bounds: Bounds, pace: Pace, obstacles: Obstacles, bonuses: bool) -> Self {
        // The top row of the middle row of blocks, which no layout of stones touches.
        let start = Cell::new((bounds.width / 4).max(2), (bounds.height / 2 - 1) / 2 * 2);
        let death = Death::Loses;
        Self {
            bounds,
            start,
            length: 3,
            first_food: None,
            pace,
            death,
            obstacles,
            bonuses,
            ..Self::CANVAS
        }
    }
}
