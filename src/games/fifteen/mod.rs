//! `fifteen`: the sliding puzzle, after the Java Swing tutorial's game 石头阵. Options add other
//! sizes, looks and chosen boards.

mod board;
mod notation;
mod rules;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use board::Board;
use board::Size;
pub(crate) use notation::boards;
use rules::Fifteen;
use solver::SolverBot;
use view::FifteenView;

use crate::base::chance::Chance;
use crate::engine::medals::{Goals, Targets};
use crate::engine::{Game, Mode, OptionSpec, Ranked, Setup, SetupError};
use crate::games::shared::{poster, score};
use crate::raster::Rect;

pub(super) static MODE: Mode = Mode::new("fifteen", (514, 538), &[start])
    .title("fifteen-title")
    .window_title("fifteen-window-title")
    .about("fifteen-about")
    .options(&[&SIZE, &BOARD, &LOOK, &CONTROL])
    .keys(view::KEYS)
    .sprites(view::all_art)
    .poster(poster!("fifteen"), Rect::new(2.0, 53.0, 512.0, 384.0))
    .music(score!("fifteen"))
    .with_shared_look()
    .with_pointer()
    .puzzle(retry, shuffle)
    .gallery(LOOK.key, "picture")
    .goals(GOALS)
    .daily(daily);

static SIZE: OptionSpec = OptionSpec::new(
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

static BOARD: OptionSpec = OptionSpec::new("board", "fifteen-board", &[])
    .by_default("random")
    .allowing(Board::NOTATION)
    .ranked(Ranked::Never);

static LOOK: OptionSpec = OptionSpec::new(
    "look",
    "fifteen-look",
    &[("numbers", "fifteen-numbers"), ("layers", "fifteen-layers"), ("picture", "fifteen-picture")],
)
.ranked(Ranked::Never);

static CONTROL: OptionSpec = OptionSpec::new(
    "control",
    "fifteen-mouse",
    &[("click", "fifteen-click"), ("hover", "fifteen-hover")],
)
.ranked(Ranked::Never);

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let board = deal(setup)?;
    let is_chosen = setup.value(&BOARD) != BOARD.default;
    let game = Fifteen::new(board, is_chosen, setup.option(&CONTROL)?);
    let view = FifteenView::new(setup.option(&LOOK)?);
    Ok(Game::with_bot(game, view, |_| SolverBot::default()))
}

/// The starting board: the one in the `board` option or, if that is `random`, a shuffle from the
/// seed. A board from the option is written back to `board` and `size` in canonical spelling.
fn deal(setup: &mut Setup) -> Result<Board, SetupError> {
    let is_sized = setup.options.contains_key(SIZE.key);
    let size: Size = setup.option(&SIZE)?;
    if setup.value(&BOARD) == BOARD.default {
        shuffle(setup);
        return Ok(Board::shuffled(size, &mut Chance::new(setup.seed)));
    }
    let board: Board = setup.value(&BOARD).parse().map_err(|why| setup.refuse(&BOARD, why))?;
    if is_sized && size != board.size() {
        let reason = format!("the board is {}, so leave size out", board.size());
        return Err(setup.refuse(&SIZE, reason));
    }
    setup.options.insert(SIZE.key, board.size().to_string());
    setup.options.insert(BOARD.key, board.to_string());
    Ok(board)
}

/// Writes the starting board into the `board` option, so that the next game has the same one.
/// `setup` must already have started a game.
fn retry(setup: &mut Setup) {
    let board = deal(setup).expect("the setup has started before");
    setup.options.insert(BOARD.key, board.to_string());
}

/// Resets the `board` option to `random`, so that the next game is shuffled from the seed.
fn shuffle(setup: &mut Setup) {
    setup.options.insert(BOARD.key, BOARD.default.into());
}

/// The solver's median number of moves for each board size, on which the medals are based.
const SOLVER_MOVES: [(&str, u64); 12] = [
    ("2x2", 3),
    ("3x2", 13),
    ("3x3", 23),
    ("4x3", 37),
    ("4x4", 54),
    ("5x4", 103),
    ("5x5", 169),
    ("6x6", 330),
    ("7x7", 569),
    ("8x8", 900),
    ("9x9", 1307),
    ("10x10", 1876),
];
/// The most moves that earn a silver and a gold medal, in percent of the solver's median.
const ALLOWANCES: [u64; 2] = [250, 150];

const GOALS: Goals = Goals::Boards("size", |size| {
    let (_, moves) = SOLVER_MOVES.into_iter().find(|&(board, _)| board == size)?;
    let [silver, gold] = ALLOWANCES.map(|percent| moves * percent / 100);
    Some(Targets([Targets::SOLVED, silver, gold]))
});

/// Sets up the daily challenge for `day`, counted from 1 January 1970. The board's size depends on
/// the day of the week.
fn daily(setup: &mut Setup, day: usize) {
    // Day 0 was a Thursday, so the large boards fall on weekends.
    const WEEK: [&str; 7] = ["4x4", "4x4", "5x4", "5x5", "3x3", "4x3", "4x4"];
    setup.revision = 1;
    setup.options.insert(SIZE.key, WEEK[day % WEEK.len()].into());
}
