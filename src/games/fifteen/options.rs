//! The board to play, how it looks, and how the pointer works it.

use strum::{Display, EnumString};

use super::board::{Board, Size};
use crate::base::chance::Chance;
use crate::engine::{OptionSpec, Ranked, Setup, SetupError};

pub(super) static SIZE: OptionSpec = OptionSpec::new(
    "size",
    "size",
    &[
        ("2x2", "2×2"),
        ("3x2", "3×2"),
        ("3x3", "3×3"),
        ("4x3", "4×3"),
        ("4x4", "4×4"),
        ("5x4", "5×4"),
        ("5x5", "5×5"),
        ("6x6", "6×6"),
        ("7x7", "7×7"),
        ("8x8", "8×8"),
        ("9x9", "9×9"),
        ("10x10", "10×10"),
    ],
)
.by_default("4x4")
.allowing("N or WxH, each side from 2 to 10, such as 4 or 5x3");

pub(super) static BOARD: OptionSpec = OptionSpec::new("board", "fifteen-board", &[])
    .by_default("random")
    .allowing(Board::NOTATION)
    .ranked(Ranked::Never);

pub(super) static LOOK: OptionSpec = OptionSpec::new(
    "look",
    "fifteen-look",
    &[("numbers", "fifteen-numbers"), ("layers", "fifteen-layers"), ("picture", "fifteen-picture")],
)
.ranked(Ranked::Never);

pub(super) static CONTROL: OptionSpec = OptionSpec::new(
    "control",
    "fifteen-mouse",
    &[("click", "fifteen-click"), ("hover", "fifteen-hover")],
)
.ranked(Ranked::Never);

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Look {
    Numbers,
    /// Tiles in rings of colour: one for the top row and left column, the next for those of the
    /// rest, and so on.
    Layers,
    Picture,
}

/// The gesture with which the pointer slides a tile.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Gesture {
    Click,
    Hover,
}

/// The board with which a game starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deal {
    pub(super) board: Board,
    /// Whether the player named the board, and the seed did not deal it.
    pub(super) is_chosen: bool,
}

/// Reads `board` and `size`, and writes both back in their canonical spelling.
pub(super) fn deal(setup: &mut Setup) -> Result<Deal, SetupError> {
    let is_sized = setup.options.contains_key(SIZE.key);
    let size: Size = setup.option(&SIZE)?;
    if setup.value(&BOARD) == BOARD.default {
        shuffle(setup);
        let board = Board::shuffled(size, &mut Chance::new(setup.seed));
        return Ok(Deal { board, is_chosen: false });
    }
    let board: Board = setup.value(&BOARD).parse().map_err(|why| setup.refuse(&BOARD, why))?;
    if is_sized && size != board.size() {
        let reason = format!("the board is {}, so leave size out", board.size());
        return Err(setup.refuse(&SIZE, reason));
    }
    setup.options.insert(SIZE.key, board.size().to_string());
    setup.options.insert(BOARD.key, board.to_string());
    Ok(Deal { board, is_chosen: true })
}

/// Names the board that a started setup has dealt, so that the next game has it too.
pub(super) fn retry(setup: &mut Setup) {
    let Deal { board, .. } = deal(setup).expect("the setup has started before");
    setup.options.insert(BOARD.key, board.to_string());
}

/// Forgets any named board, so that the seed deals one.
pub(super) fn shuffle(setup: &mut Setup) {
    setup.options.insert(BOARD.key, BOARD.default.into());
}
