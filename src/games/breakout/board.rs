//! What each kind of brick is like, and the bricks that stand.

use super::ball::{Boundary, RADIUS, Walls};
use super::field::Cell;
use crate::games::breakout::levels::{Bonus, Brick, CELLS, Grid, Level};

const HEALING_TICKS: u64 = 400;

/// How far a healing brick mends, at one hit in [`HEALING_TICKS`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Healing {
    /// Back to the hits that it began with.
    ToFirstHits,
    /// As in LBreakout: struck or not, from the level's start.
    ToThreeHits,
}

impl Healing {
    /// Whether this brick has hits to gain.
    fn mends(self, block: LiveBrick) -> bool {
        let limit = match self {
            Self::ToFirstHits => kind(block.brick).hits,
            Self::ToThreeHits => 3,
        };
        block.kind() == BrickKind::Healing && block.hits_left < limit
    }
}

/// How a brick behaves, beside the hits that it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BrickKind {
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
    pub(super) nature: BrickKind,
    pub(super) hits: u8,
    pub(super) points: u64,
}

pub(super) fn kind(brick: Brick) -> Kind {
    use Brick::*;
    let (nature, hits, points) = match brick {
        Wall => (BrickKind::Eternal, 1, 0),
        Steel => (BrickKind::Steel, 1, 1000),
        Bumper => (BrickKind::Scattering, 1, 1000),
        Armor1 => (BrickKind::Armored, 1, 100),
        Armor2 => (BrickKind::Armored, 2, 200),
        Armor3 => (BrickKind::Armored, 3, 300),
        Hidden => (BrickKind::Hidden, 4, 400),
        Healing1 => (BrickKind::Healing, 1, 200),
        Healing2 => (BrickKind::Healing, 2, 400),
        Healing3 => (BrickKind::Healing, 3, 600),
        Red | Orange | Green | Blue | Yellow | Magenta | White | Grey => (BrickKind::Plain, 1, 100),
        Bomb => (BrickKind::Explosive, 1, 200),
        Seed => (BrickKind::Growing, 1, 200),
    };
    Kind { nature, hits, points }
}

/// Whether any hit harms it, and so whether it must go before the level is cleared.
pub(super) fn is_breakable(brick: Brick) -> bool {
    !matches!(kind(brick).nature, BrickKind::Steel | BrickKind::Scattering | BrickKind::Eternal)
}

/// A brick in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LiveBrick {
    pub(super) brick: Brick,
    pub(super) hits_left: u8,
}

impl LiveBrick {
    fn new(brick: Brick) -> Self {
        Self { brick, hits_left: kind(brick).hits }
    }

    pub(super) fn kind(self) -> BrickKind {
        kind(self.brick).nature
    }

    /// How many hits it is short of those that it began with.
    pub(super) fn damage(self) -> u8 {
        kind(self.brick).hits.saturating_sub(self.hits_left)
    }

    pub(super) fn is_breakable(self) -> bool {
        is_breakable(self.brick)
    }

    pub(super) fn is_visible(self) -> bool {
        self.kind() != BrickKind::Hidden || self.damage() > 0
    }
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    blocks: Grid<LiveBrick>,
    bonuses: Grid<Bonus>,
    breakable: usize,
    pub(super) walls: Walls,
    pub(super) healing: Healing,
    /// The bricks that are healing, each with the tick at which it next gains a hit.
    mending: Vec<(Cell, u64)>,
}

impl Board {
    /// The bricks of a level that begins at the tick `now`.
    pub(super) fn new(level: &Level, walls: Walls, healing: Healing, now: u64) -> Self {
        let blocks = level.bricks.map(|brick| brick.map(LiveBrick::new));
        let is_mending = |cell: &Cell| blocks[cell.index()].is_some_and(|it| healing.mends(it));
        let mut mending = Vec::with_capacity(CELLS);
        mending.extend(Cell::all().filter(is_mending).map(|cell| (cell, now + HEALING_TICKS)));
        let breakable = blocks.iter().flatten().filter(|block| block.is_breakable()).count();
        Self { blocks, bonuses: level.bonuses, breakable, walls, healing, mending }
    }

    pub(super) fn get(&self, cell: Cell) -> Option<LiveBrick> {
        self.blocks[cell.index()]
    }

    pub(super) fn bonus(&self, cell: Cell) -> Option<Bonus> {
        self.bonuses[cell.index()]
    }

    /// Those of `cells` that hold a brick.
    pub(super) fn among(
        &self,
        cells: impl Iterator<Item = Cell>,
    ) -> impl Iterator<Item = (Cell, LiveBrick)> {
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The bricks that a ball touches at `front`.
    pub(super) fn touched(&self, front: Boundary) -> impl Iterator<Item = (Cell, LiveBrick)> {
        self.among(front.cells(RADIUS))
    }

    /// Whether a wall or a brick is in a ball's way.
    pub(super) fn blocks(&self, front: Boundary) -> bool {
        front.is_wall(self.walls) || self.touched(front).next().is_some()
    }

    /// The same, as far as a player can see.
    pub(super) fn seems_to_block(&self, front: Boundary) -> bool {
        front.is_wall(self.walls) || self.touched(front).any(|(_, block)| block.is_visible())
    }

    /// How many bricks have yet to be cleared.
    pub(super) fn breakable(&self) -> usize {
        self.breakable
    }

    /// Puts a new brick in an empty cell.
    pub(super) fn plant(&mut self, cell: Cell, brick: Brick) {
        self.blocks[cell.index()] = Some(LiveBrick::new(brick));
        self.breakable += usize::from(is_breakable(brick));
    }

    /// Takes a brick away, with the bonus that it hid.
    pub(super) fn remove(&mut self, cell: Cell) -> Option<(LiveBrick, Option<Bonus>)> {
        let block = self.blocks[cell.index()].take()?;
        self.breakable -= usize::from(block.is_breakable());
        self.mending.retain(|entry| entry.0 != cell);
        Some((block, self.bonuses[cell.index()].take()))
    }

    /// Gives a brick a hit that is not its last.
    pub(super) fn dent(&mut self, cell: Cell, now: u64) {
        let Some(block) = &mut self.blocks[cell.index()] else { return };
        block.hits_left -= 1;
        if self.healing.mends(*block) {
            self.mending.retain(|entry| entry.0 != cell);
            self.mending.push((cell, now + HEALING_TICKS));
        }
    }

    /// Mends one hit of each brick whose time has come.
    pub(super) fn heal(&mut self, now: u64, mut healed: impl FnMut(Cell)) {
        self.mending.retain_mut(|(cell, due)| {
            let Some(block) = &mut self.blocks[cell.index()] else { return false };
            if *due <= now {
                block.hits_left += 1;
                *due = now + HEALING_TICKS;
                healed(*cell);
            }
            self.healing.mends(*block)
        });
    }
}
