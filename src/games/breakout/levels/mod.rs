//! Breakout's levels, the bricks and bonuses in them, and their text in the LBreakout format.

mod format;
mod parse;
#[cfg(test)]
mod tests;

pub(super) use format::{ARENAS, FORMAT};
pub(super) use parse::parse_strictly;
use strum::{Display, VariantArray};

use crate::base::text::excerpt;
use crate::engine::editing::EMPTY;
use crate::engine::{LevelError, Setup};
use crate::games::shared::read_levels;

pub(crate) const COLUMNS: usize = 14;
pub(crate) const ROWS: usize = 18;
pub(crate) const CELLS: usize = COLUMNS * ROWS;
/// The text that is written for a missing author or title, so that no line of a set is blank.
const UNNAMED: &str = "-";

/// The piece in each cell of a level, row by row from the top left.
pub(crate) type Grid<T> = [Option<T>; CELLS];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub(crate) author: String,
    pub(crate) title: String,
    pub(crate) bricks: Grid<Brick>,
    /// The bonus that the brick in each cell drops, even a brick that has yet to grow there.
    pub(crate) bonuses: Grid<Bonus>,
}

/// The levels of a setup, or else its mode's built-in ones.
pub(super) fn of_setup(setup: &mut Setup) -> Result<Vec<Level>, LevelError> {
    read_levels(setup, parse_strictly, to_text)
}

/// The text of these levels, in its canonical spelling.
pub(crate) fn to_text(levels: &[Level]) -> String {
    let mut text = String::new();
    for level in levels {
        text.push_str("Level:\n");
        for name in [&level.author, &level.title] {
            text.push_str(if name.is_empty() { UNNAMED } else { name });
            text.push('\n');
        }
        write_grid(&level.bricks, &mut text);
        write_grid(&level.bonuses, &mut text);
    }
    text
}

fn write_grid<T: Piece>(grid: &Grid<T>, text: &mut String) {
    text.push_str(T::HEADER);
    text.push('\n');
    for row in grid.chunks(COLUMNS) {
        text.extend(row.iter().map(|cell| cell.and_then(T::symbol).unwrap_or(EMPTY)));
        text.push('\n');
    }
}

/// A level's title or author, cut to a length that can be shown, unless the level has none.
pub(super) fn named(name: &str) -> Option<&str> {
    if name.is_empty() || name == UNNAMED { None } else { Some(excerpt(name)) }
}

/// A kind of brick, as a level places it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Brick {
    Wall,
    Steel,
    Bumper,
    Armor1,
    Armor2,
    Armor3,
    Hidden,
    Healing1,
    Healing2,
    Healing3,
    Red,
    Orange,
    Green,
    Blue,
    Yellow,
    Magenta,
    White,
    Grey,
    Bomb,
    Seed,
}

/// A bonus that a brick can drop. It displays as its name in a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Bonus {
    Points200,
    Points500,
    Points1000,
    Points2000,
    Points5000,
    Points10000,
    GoldRush,
    Wider,
    Life,
    ExtraBall,
    Sticky,
    Energy,
    Floor,
    Gun,
    Slow,
    Joker,
    Explosive,
    Magnet,
    /// The bonus that the game drops when play has stalled. No file holds it.
    Lightning,
    Narrower,
    Frozen,
    Fast,
    Darkness,
    Chaos,
    Ghost,
    Weak,
    BadMagnet,
    Random,
    Cancel,
    MoreTime,
}

/// A brick or a bonus: the contents of one of a level's two grids.
pub(crate) trait Piece: Copy + PartialEq + 'static {
    /// The line above the grid.
    const HEADER: &str;
    /// The word for such a piece in a message.
    const NOUN: &str;
    /// The character for each piece. Where a piece has two, the first is the one that is written.
    const SYMBOLS: &[(char, Self)];

    fn from_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS.iter().find(|&&(own, _)| own == symbol).map(|&(_, piece)| piece)
    }

    fn symbol(self) -> Option<char> {
        Self::SYMBOLS.iter().find(|&&(_, piece)| piece == self).map(|&(symbol, _)| symbol)
    }
}

impl Piece for Brick {
    const HEADER: &str = "Bricks:";
    const NOUN: &str = "brick";
    #[rustfmt::skip]
    const SYMBOLS: &[(char, Self)] = &[
        ('E', Self::Wall), ('#', Self::Steel), ('@', Self::Bumper),
        ('a', Self::Armor1), ('b', Self::Armor2), ('c', Self::Armor3), ('v', Self::Hidden),
        ('x', Self::Healing1), ('y', Self::Healing2), ('z', Self::Healing3),
        ('d', Self::Red), ('e', Self::Orange), ('f', Self::Green), ('g', Self::Blue),
        ('h', Self::Yellow), ('i', Self::Magenta), ('j', Self::White), ('k', Self::Grey),
        ('*', Self::Bomb), ('!', Self::Seed),
        // LBreakout's grown bricks, which play like the plain ones.
        ('F', Self::Green), ('G', Self::Blue), ('H', Self::Yellow),
        ('I', Self::Magenta), ('J', Self::White), ('K', Self::Grey),
    ];
}

impl Piece for Bonus {
    const HEADER: &str = "Bonus:";
    const NOUN: &str = "bonus";
    #[rustfmt::skip]
    const SYMBOLS: &[(char, Self)] = &[
        ('0', Self::Points200), ('1', Self::Points500), ('2', Self::Points1000),
        ('3', Self::Points2000), ('4', Self::Points5000), ('5', Self::Points10000),
        ('g', Self::GoldRush), ('+', Self::Wider), ('l', Self::Life), ('b', Self::ExtraBall),
        ('s', Self::Sticky), ('m', Self::Energy), ('w', Self::Floor), ('p', Self::Gun),
        ('<', Self::Slow), ('j', Self::Joker), ('*', Self::Explosive), ('}', Self::Magnet),
        ('-', Self::Narrower), ('f', Self::Frozen), ('>', Self::Fast), ('d', Self::Darkness),
        ('c', Self::Chaos), ('~', Self::Ghost), ('W', Self::Weak), ('{', Self::BadMagnet),
        ('?', Self::Random), ('!', Self::Cancel), ('&', Self::MoreTime),
    ];
}
