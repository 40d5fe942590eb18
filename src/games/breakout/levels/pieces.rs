//! What a cell can hold, and the character that stands for it.

use strum::{Display, VariantArray};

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

/// It displays as its name in a trace.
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
    /// No file holds it: the game drops it when play has stalled.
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

/// What one of a level's two grids is made of.
pub(crate) trait Piece: Copy + PartialEq + 'static {
    /// The line above the grid.
    const HEADER: &str;
    const NOUN: &str;
    /// Of two characters for one piece, the first is the one that is written.
    const SYMBOLS: &[(char, Self)];

    fn from_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    fn symbol(self) -> Option<char> {
        Self::SYMBOLS.iter().find(|entry| entry.1 == self).map(|entry| entry.0)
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
