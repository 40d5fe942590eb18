//! The numbers in which the three Snakes differ.

use super::grid::{Bounds, Cell, Edges};

/// Everything that is fixed for one game of Snake: its board, its speed and its optional rules.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parameters {
    pub(super) bounds: Bounds,
    /// The cell in which the head starts. The body trails to its left, and piles up at the edge.
    pub(super) start: Cell,
    /// The number of segments with which the snake starts.
    pub(super) length: usize,
    /// The cell of the first apple, or `None` for a random one.
    pub(super) first_food: Option<Cell>,
    pub(super) pace: Pace,
    pub(super) death: Death,
    pub(super) obstacles: Obstacles,
    /// Whether big food and items appear.
    pub(super) bonuses: bool,
    /// How many apples lie on the board at once. With portals, how many pairs of them.
    pub(super) apples: usize,
    pub(super) twist: Twist,
}

/// How long the snake's steps take, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// The time of a step at the start of a game.
    pub(super) first: u32,
    /// The time that each apple takes off a step.
    pub(super) gain: u32,
    /// The least time that a step can take.
    pub(super) fastest: u32,
    /// How long a fatal step waits for a turn that saves the snake.
    pub(super) grace: u32,
}

/// What a crash leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Death {
    /// The game is over.
    Loses,
    /// A new run starts on the same tick.
    StartsAgain,
}

/// The kind of obstacles that a game has.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Obstacles {
    None,
    Fixed,
    Moving,
}

/// An optional rule about what apples do, beside making the snake grow.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Twist {
    None,
    /// Apples come in pairs. The snake goes in at one and comes out at the other.
    Portals,
    /// A stone grows after every second apple.
    Walls,
    /// Some apples cost points and length.
    Poison,
    /// Head and tail change places at each apple.
    Flip,
}

impl Parameters {
    /// The parameters of `snake-console`.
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

    /// The parameters of `snake-canvas`.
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

    /// The parameters of the full game, with one apple and no twist.
    pub(super) fn full(bounds: Bounds, pace: Pace, obstacles: Obstacles, bonuses: bool) -> Self {
        let column = (bounds.width / 4).max(2);
        // The top row of the middle row of blocks, which no pattern of stones touches.
        let row = (bounds.height / 2 - 1) / 2 * 2;
        Self {
            bounds,
            start: Cell::new(column, row),
            length: 3,
            first_food: None,
            pace,
            death: Death::Loses,
            obstacles,
            bonuses,
            apples: 1,
            twist: Twist::None,
        }
    }
}
