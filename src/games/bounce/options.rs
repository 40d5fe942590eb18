//! The stage, and the ball's velocity.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString};

use crate::game::{OptionSpec, Setup, SetupError};

/// The ball's greatest speed along each axis, in pixels per tick.
const MAX_SPEED: i32 = 1000;

pub(super) static STAGE: OptionSpec = OptionSpec::new(
    "stage",
    "bounce-stage",
    &[
        ("roll", "bounce-roll"),
        ("rebound", "bounce-rebound"),
        ("walls", "bounce-walls"),
        ("paddle", "bounce-paddle"),
    ],
)
.by_default("paddle");

pub(super) static VELOCITY: OptionSpec = OptionSpec::new(
    "velocity",
    "bounce-velocity",
    &[("original", "bounce-original"), ("2,-4", "2, −4"), ("4,-2", "4, −2"), ("5,-5", "5, −5")],
)
.allowing("DX,DY in pixels per tick, each a whole number from -1000 to 1000, such as 3,-3");

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Stage {
    Roll,
    Rebound,
    Walls,
    Paddle,
}

/// The ball's velocity, in pixels per tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Velocity {
    pub(super) dx: i32,
    pub(super) dy: i32,
}

impl FromStr for Velocity {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let speed = |text: &str| match text.trim().parse() {
            Ok(speed) if (-MAX_SPEED..=MAX_SPEED).contains(&speed) => Ok(speed),
            _ => Err(()),
        };
        let (dx, dy) = text.split_once(',').ok_or(())?;
        Ok(Self { dx: speed(dx)?, dy: speed(dy)? })
    }
}

impl fmt::Display for Velocity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.dx, self.dy)
    }
}

/// Reads the stage and the velocity, and replaces `original` with the velocity that it stands for.
pub(super) fn read(setup: &mut Setup) -> Result<(Stage, Velocity), SetupError> {
    let stage = setup.option(&STAGE)?;
    if setup.value(&VELOCITY) == "original" {
        let dy = if matches!(stage, Stage::Roll | Stage::Rebound) { 0 } else { -3 };
        setup.set("velocity", &Velocity { dx: 3, dy }.to_string())?;
    }
    Ok((stage, setup.option(&VELOCITY)?))
}
