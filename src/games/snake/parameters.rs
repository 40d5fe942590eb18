//! The parameters in which `snake`, `snake-console` and `snake-canvas` differ, and the options by
//! which a player sets those of `snake`.

use std::ops::RangeInclusive;

use strum::{Display, EnumString};

use super::grid::{Bounds, Cell, Edges};
use crate::base::size::FrameSize;
use crate::engine::{OptionSpec, Ranked, Setup, SetupError};
use crate::games::shared::{DIFFICULTY, Difficulty};

/// Everything that is fixed for one game of Snake: its board, its speed and its optional rules.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parameters {
    pub(super) bounds: Bounds,
    /// The cell in which the head starts. The body trails to its left, and any segments that do not
    /// fit share the cell at the board's edge.
    pub(super) start: Cell,
    /// The number of segments with which the snake starts.
    pub(super) length: usize,
    /// The cell of the first apple, or `None` for a random one.
    pub(super) first_food: Option<Cell>,
    pub(super) pace: Pace,
    /// Whether a crash restarts the game on the same tick, instead of ending it.
    pub(super) starts_again: bool,
    pub(super) obstacles: Obstacles,
    /// Whether big food and power-ups appear.
    pub(super) bonuses: bool,
    /// How many apples lie on the board at once. With portals, how many pairs of them.
    pub(super) apples: usize,
    pub(super) twist: Twist,
}

impl Parameters {
    pub(super) const CONSOLE: Self = Self {
        bounds: Bounds { width: 40, height: 25, edges: Edges::Wrap },
        start: Cell::new(0, 0),
        length: 1,
        first_food: Some(Cell::new(5, 10)),
        pace: Pace { first: 300, gain: 5, fastest: 10, grace: 0 },
        starts_again: false,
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
        starts_again: true,
        obstacles: Obstacles::None,
        bonuses: false,
        apples: 1,
        twist: Twist::None,
    };
}

/// How long the snake's steps take, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// The milliseconds that a step takes at the start of a game.
    pub(super) first: u32,
    /// The milliseconds by which each apple eaten shortens a step.
    pub(super) gain: u32,
    /// The fewest milliseconds that a step can take.
    pub(super) fastest: u32,
    /// The extra milliseconds that the player gets to turn away before a step that would crash.
    pub(super) grace: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Obstacles {
    None,
    Fixed,
    Moving,
}

/// An optional rule about what apples do, beside making the snake grow.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Twist {
    None,
    /// Apples come in pairs. The snake goes in at one and comes out at the other.
    Portals,
    /// A stone (a fixed obstacle) appears after every second apple eaten.
    Walls,
    /// Some apples cost points and length.
    Poison,
    /// Head and tail change places at each apple.
    Flip,
}

/// The widths and heights that a board may have, in cells.
const SIDES: RangeInclusive<u32> = 4..=60;

pub(super) static SIZE: OptionSpec =
    OptionSpec::new("size", "size", &[("12x12", "12×12"), ("20x20", "20×20"), ("30x30", "30×30")])
        .by_default("20x20")
        .allowing("WxH in cells, each side from 4 to 60, such as 20x20");

pub(super) static EDGES: OptionSpec =
    OptionSpec::new("edges", "snake-edges", &[("walls", "snake-walls"), ("wrap", "snake-wrap")]);

pub(super) static OBSTACLES: OptionSpec = OptionSpec::new(
    "obstacles",
    "snake-obstacles",
    &[("none", "snake-none"), ("fixed", "snake-fixed"), ("moving", "snake-moving")],
);

pub(super) static ITEMS: OptionSpec =
    OptionSpec::new("items", "snake-items", &[("on", "on"), ("off", "off")]);

pub(super) static APPLES: OptionSpec = OptionSpec::new(
    "apples",
    "snake-apples",
    &[("1", "1"), ("2", "2"), ("3", "3"), ("4", "4"), ("5", "5")],
)
.allowing("1 to 5")
.ranked(Ranked::UnlessDefault);

pub(super) static TWIST: OptionSpec = OptionSpec::new(
    "twist",
    "snake-twist",
    &[
        ("none", "snake-none"),
        ("portals", "snake-portals"),
        ("walls", "snake-growing-walls"),
        ("poison", "snake-poison"),
        ("flip", "snake-flip"),
    ],
)
.ranked(Ranked::UnlessDefault);

#[derive(Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
enum Switch {
    On,
    Off,
}

/// Reads the parameters of the mode `snake` from a setup's options.
pub(super) fn read(setup: &mut Setup) -> Result<Parameters, SetupError> {
    let apples = setup.option(&APPLES)?;
    if !(1..=APPLES.choices.len()).contains(&apples) {
        return Err(setup.refuse(&APPLES, ""));
    }
    let twist = setup.option(&TWIST)?;
    let bounds = read_bounds(setup)?;
    let pace = match setup.option(&DIFFICULTY)? {
        Difficulty::Easy => Pace { first: 180, gain: 1, fastest: 130, grace: 120 },
        Difficulty::Normal => Pace { first: 130, gain: 1, fastest: 80, grace: 80 },
        Difficulty::Hard => Pace { first: 80, gain: 1, fastest: 50, grace: 40 },
    };
    // The snake starts on the top row of the middle blocks, which no pattern of stones touches.
    let row = (bounds.height / 2 - 1) / 2 * 2;
    Ok(Parameters {
        bounds,
        start: Cell::new((bounds.width / 4).max(2), row),
        length: 3,
        first_food: None,
        pace,
        starts_again: false,
        bonuses: setup.option::<Switch>(&ITEMS)? == Switch::On,
        obstacles: setup.option(&OBSTACLES)?,
        apples,
        twist,
    })
}

fn read_bounds(setup: &mut Setup) -> Result<Bounds, SetupError> {
    let fits = |FrameSize(width, height)| SIDES.contains(&width) && SIDES.contains(&height);
    if !setup.value(&SIZE).parse().is_ok_and(fits) {
        return Err(setup.refuse(&SIZE, ""));
    }
    let FrameSize(width, height) = setup.option(&SIZE)?;
    Ok(Bounds { width: width as i32, height: height as i32, edges: setup.option(&EDGES)? })
}
