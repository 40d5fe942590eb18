//! The options of the full game.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::{Display, EnumString};

use super::grid::Bounds;
use super::parameters::{Pace, Parameters};
use crate::base::size::FrameSize;
use crate::engine::{OptionSpec, Ranked, Setup, SetupError};
pub(super) use crate::games::shared::DIFFICULTY;
use crate::games::shared::Difficulty;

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

/// A size whose sides are within [`SIDES`].
struct BoardSize(FrameSize);

impl FromStr for BoardSize {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.parse() {
            Ok(size @ FrameSize(width, height))
                if SIDES.contains(&width) && SIDES.contains(&height) =>
            {
                Ok(Self(size))
            }
            _ => Err(()),
        }
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The parameters that the options of a setup describe.
pub(super) fn read(setup: &mut Setup) -> Result<Parameters, SetupError> {
    let apples = setup.option(&APPLES)?;
    if !(1..=APPLES.choices.len()).contains(&apples) {
        return Err(setup.refuse(&APPLES, ""));
    }
    Ok(Parameters { apples, twist: setup.option(&TWIST)?, ..read_board(setup)? })
}

fn read_board(setup: &mut Setup) -> Result<Parameters, SetupError> {
    let BoardSize(FrameSize(width, height)) = setup.option(&SIZE)?;
    let bounds =
        Bounds { width: width as i32, height: height as i32, edges: setup.option(&EDGES)? };
    let pace = match setup.option(&DIFFICULTY)? {
        Difficulty::Easy => Pace { first: 180, gain: 1, fastest: 130, grace: 120 },
        Difficulty::Normal => Pace { first: 130, gain: 1, fastest: 80, grace: 80 },
        Difficulty::Hard => Pace { first: 80, gain: 1, fastest: 50, grace: 40 },
    };
    let bonuses = setup.option::<Switch>(&ITEMS)? == Switch::On;
    Ok(Parameters::full(bounds, pace, setup.option(&OBSTACLES)?, bonuses))
}
