//! What each kind of brick is like, and the bricks that stand.

use super::ball::{Front, RADIUS};
use super::field::Cell;
use crate::games::breakout::levels::{Bonus, Brick, CELLS, Grid, Level};

const HEALING_TICKS: u64 = 400;

/// How a brick behaves, beside the hits that it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Nature {
    Plain,
    Armored,
    Hidden,
    Healing,
    Explosive,
    Growing,
    /// Only an energy ball breaks it.
    Steel,
    /// Steel that turns the ball at random.
    Scattering,
    Eternal,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Kind {
    pub(super) nature: Nature,
    pub(super) hits: u8,
    pub(super) points: u64,
}

pub(super) fn kind(brick: Brick) -> Kind {
    use Brick::*;
    let (nature, hits, points) = match brick {
        Wall => (Nature::Eternal, 1, 0),
        Steel => (Nature::Steel, 1, 1000),
        Bumper => (Nature::Scattering, 1, 1000),
        Armor1 => (Nature::Armored, 1, 100),
        Armor2 => (Nature::Armored, 2, 200),
        Armor3 => (Nature::Armored, 3, 300),
        Hidden => (Nature::Hidden, 4, 400),
        Healing1 => (Nature::Healing, 1, 200),
        Healing2 => (Nature::Healing, 2, 400),
        Healing3 => (Nature::Healing, 3, 600),
        Red | Orange | Green | Blue | Yellow | Magenta | White | Grey => (Nature::Plain, 1, 100),
        Bomb => (Nature::Explosive, 1, 200),
        Seed => (Nature::Growing, 1, 200),
    };
    Kind { nature, hits, points }
}

/// Whether any hit harms it, and so whether it must go before the level is cleared.
pub(super) fn is_breakable(brick: Brick) -> bool {
    !matches!(kind(brick).nature, Nature::Steel | Nature::Scattering | Nature::Eternal)
}

/// A brick in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Block {
    pub(super) brick: Brick,
    /// The hits that it has taken.
    pub(super) damage: u8,
}

impl Block {
    pub(super) fn nature(self) -> Nature {
        kind(self.brick).nature
    }

    pub(super) fn hits_left(self) -> u8 {
        kind(self.brick).hits - self.damage
    }

    pub(super) fn is_breakable(self) -> bool {
        is_breakable(self.brick)
    }

    pub(super) fn is_visible(self) -> bool {
        self.nature() != Nature::Hidden || self.damage > 0
    }
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    blocks: Grid<Block>,
    bonuses: Grid<Bonus>,
    breakable: usize,
    /// The damaged bricks that heal, each with the tick at which it next does.
    wounds: Vec<(Cell, u64)>,
}

impl Board {
    pub(super) fn new(level: &Level) -> Self {
        let wounds = Vec::with_capacity(CELLS);
        let mut board =
            Self { blocks: [None; CELLS], bonuses: [None; CELLS], breakable: 0, wounds };
        board.lay(level);
        board
    }

    /// Replaces all that stands with a level's bricks.
    pub(super) fn lay(&mut self, level: &Level) {
        self.blocks = level.bricks.map(|brick| Some(Block { brick: brick?, damage: 0 }));
        self.bonuses = level.bonuses;
        self.breakable = self.blocks.iter().flatten().filter(|block| block.is_breakable()).count();
        self.wounds.clear();
    }

    pub(super) fn get(&self, cell: Cell) -> Option<Block> {
        self.blocks[cell.index()]
    }

    pub(super) fn bonus(&self, cell: Cell) -> Option<Bonus> {
        self.bonuses[cell.index()]
    }

    /// Those of `cells` that hold a brick.
    pub(super) fn among(
        &self,
        cells: impl Iterator<Item = Cell>,
    ) -> impl Iterator<Item = (Cell, Block)> {
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The bricks that a ball touches at `front`.
    pub(super) fn touched(&self, front: Front) -> impl Iterator<Item = (Cell, Block)> {
        self.among(front.cells(RADIUS))
    }

    /// Whether a wall or a brick is in a ball's way.
    pub(super) fn blocks(&self, front: Front) -> bool {
        front.is_wall() || self.touched(front).next().is_some()
    }

    /// How many bricks have yet to be cleared.
    pub(super) fn breakable(&self) -> usize {
        self.breakable
    }

    /// Puts a new brick in an empty cell.
    pub(super) fn plant(&mut self, cell: Cell, brick: Brick) {
        self.blocks[cell.index()] = Some(Block { brick, damage: 0 });
        self.breakable += usize::from(is_breakable(brick));
    }

    /// Takes a brick away, with the bonus that it hid.
    pub(super) fn remove(&mut self, cell: Cell) -> Option<(Block, Option<Bonus>)> {
        let block = self.blocks[cell.index()].take()?;
        self.breakable -= usize::from(block.is_breakable());
        self.wounds.retain(|wound| wound.0 != cell);
        Some((block, self.bonuses[cell.index()].take()))
    }

    /// Gives a brick a hit that is not its last.
    pub(super) fn dent(&mut self, cell: Cell, now: u64) {
        let Some(block) = &mut self.blocks[cell.index()] else { return };
        block.damage += 1;
        if block.nature() == Nature::Healing {
            self.wounds.retain(|wound| wound.0 != cell);
            self.wounds.push((cell, now + HEALING_TICKS));
        }
    }

    /// Mends one hit of each brick whose time has come.
    pub(super) fn heal(&mut self, now: u64, mut healed: impl FnMut(Cell)) {
        self.wounds.retain_mut(|(cell, due)| {
            let Some(block) = &mut self.blocks[cell.index()] else { return false };
            if *due <= now {
                block.damage -= 1;
                *due = now + HEALING_TICKS;
                healed(*cell);
            }
            block.damage > 0
        });
    }
}
