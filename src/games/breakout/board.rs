//! The kinds of brick and their properties, and the board of bricks that remain in play.

use strum::VariantArray;

use super::bonuses::Bonus;
use super::field::{Boundary, Cell, RADIUS, Walls};
use super::levels::{CELLS, Level};

/// The ticks without a hit after which a healing brick gains one hit back.
const HEALING_TICKS: u64 = 400;

/// The rule for how far a healing brick heals. Revision 1 of Breakout's rules uses `ToFirstHits`,
/// while revision 2 and the duel use `ToThreeHits`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Healing {
    /// A brick heals back to the hits that it began with.
    ToFirstHits,
    /// A brick heals until it has three hits left, even if it began with fewer and has never been
    /// struck, as in LBreakout.
    ToThreeHits,
}

impl Healing {
    fn can_heal(self, brick: LiveBrick) -> bool {
        let limit = match self {
            Self::ToFirstHits => brick.first_hits,
            Self::ToThreeHits => 3,
        };
        brick.kind == BrickKind::Healing && brick.hits_left < limit
    }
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

impl Brick {
    /// Whether an ordinary hit harms the brick, and so whether it must go to clear the level.
    pub(super) fn is_breakable(self) -> bool {
        !matches!(self, Self::Wall | Self::Steel | Self::Bumper)
    }
}

/// How a brick behaves, beside the number of hits that it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BrickKind {
    Plain,
    Armored,
    /// A brick that cannot be seen until it is struck.
    Hidden,
    Healing,
    /// A brick that breaks its neighbours soon after it breaks.
    Explosive,
    /// A brick that fills the empty cells round it with new bricks when it breaks.
    Growing,
    /// A brick that only a ball under the Energy bonus breaks.
    Steel,
    /// A brick that is as hard as `Steel`, and sends the ball off at a random angle.
    Scattering,
    /// A brick that nothing breaks.
    Eternal,
}

/// A brick in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LiveBrick {
    pub(super) brick: Brick,
    pub(super) kind: BrickKind,
    first_hits: u8,
    pub(super) hits_left: u8,
    /// The points for breaking the brick, before the multiplier for a quick run of bricks.
    pub(super) points: u16,
}

impl LiveBrick {
    fn new(brick: Brick) -> Self {
        use Brick::*;
        let (kind, hits, points) = match brick {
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
            Red | Orange | Green | Blue => (BrickKind::Plain, 1, 100),
            Yellow | Magenta | White | Grey => (BrickKind::Plain, 1, 100),
            Bomb => (BrickKind::Explosive, 1, 200),
            Seed => (BrickKind::Growing, 1, 200),
        };
        Self { brick, kind, first_hits: hits, hits_left: hits, points }
    }

    /// How many fewer hits the brick has left than it began with, or 0 if it has as many or more.
    pub(super) fn damage(self) -> u8 {
        self.first_hits.saturating_sub(self.hits_left)
    }

    pub(super) fn is_breakable(self) -> bool {
        self.brick.is_breakable()
    }

    pub(super) fn is_visible(self) -> bool {
        self.kind != BrickKind::Hidden || self.damage() > 0
    }
}

/// Something that is to happen in a cell at a later tick: a brick's healing, or an explosion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CellTimer {
    pub(super) cell: Cell,
    /// The tick at which the timer runs out.
    pub(super) due: u64,
}

/// The bricks of the level in play, the bonuses that they hide, and the walls round them.
#[derive(Clone, Debug)]
pub(super) struct Board {
    bricks: [Option<LiveBrick>; CELLS],
    bonuses: [Option<Bonus>; CELLS],
    breakable: usize,
    pub(super) walls: Walls,
    pub(super) healing: Healing,
    /// A timer for each brick that is healing. When one runs out, its brick gains a hit back.
    healing_timers: Vec<CellTimer>,
}

impl Board {
    /// The board of a level that begins at the tick `now`.
    pub(super) fn new(level: &Level, walls: Walls, healing: Healing, now: u64) -> Self {
        let bricks = level.bricks.map(|brick| brick.map(LiveBrick::new));
        let breakable = bricks.iter().flatten().filter(|brick| brick.is_breakable()).count();
        let mut healing_timers = Vec::new();
        for cell in Cell::all() {
            if bricks[cell.index()].is_some_and(|brick| healing.can_heal(brick)) {
                healing_timers.push(CellTimer { cell, due: now + HEALING_TICKS });
            }
        }
        Self { bricks, bonuses: level.bonuses, breakable, walls, healing, healing_timers }
    }

    pub(super) fn get(&self, cell: Cell) -> Option<LiveBrick> {
        self.bricks[cell.index()]
    }

    /// The bonus that a brick in `cell` drops when it breaks, if any.
    pub(super) fn bonus(&self, cell: Cell) -> Option<Bonus> {
        self.bonuses[cell.index()]
    }

    /// The bricks that stand in any of `cells`, each with its cell.
    pub(super) fn among(
        &self,
        cells: impl Iterator<Item = Cell>,
    ) -> impl Iterator<Item = (Cell, LiveBrick)> {
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The bricks that a ball touches at `boundary`, each with its cell.
    pub(super) fn touched(&self, boundary: Boundary) -> impl Iterator<Item = (Cell, LiveBrick)> {
        self.among(boundary.cells(RADIUS))
    }

    /// Whether a wall or a brick is in the way of a ball at `boundary`.
    pub(super) fn blocks(&self, boundary: Boundary) -> bool {
        boundary.is_wall(self.walls) || self.touched(boundary).next().is_some()
    }

    /// Whether a wall or a brick that a player can see is in the way of a ball at `boundary`.
    pub(super) fn seems_to_block(&self, boundary: Boundary) -> bool {
        boundary.is_wall(self.walls) || self.touched(boundary).any(|(_, brick)| brick.is_visible())
    }

    /// How many bricks have yet to be cleared.
    pub(super) fn breakable(&self) -> usize {
        self.breakable
    }

    /// Puts a new brick in an empty cell.
    pub(super) fn plant(&mut self, cell: Cell, brick: Brick) {
        self.bricks[cell.index()] = Some(LiveBrick::new(brick));
        if brick.is_breakable() {
            self.breakable += 1;
        }
    }

    /// Takes the brick in `cell` away, and returns it with the bonus that it hid.
    pub(super) fn remove(&mut self, cell: Cell) -> Option<(LiveBrick, Option<Bonus>)> {
        let brick = self.bricks[cell.index()].take()?;
        if brick.is_breakable() {
            self.breakable -= 1;
        }
        self.healing_timers.retain(|timer| timer.cell != cell);
        Some((brick, self.bonuses[cell.index()].take()))
    }

    /// Takes one off the hits left to the brick in `cell`, which must have more than one. A healing
    /// brick's timer starts again.
    pub(super) fn dent(&mut self, cell: Cell, now: u64) {
        let Some(brick) = &mut self.bricks[cell.index()] else { return };
        brick.hits_left -= 1;
        if self.healing.can_heal(*brick) {
            self.healing_timers.retain(|timer| timer.cell != cell);
            self.healing_timers.push(CellTimer { cell, due: now + HEALING_TICKS });
        }
    }

    /// Gives one hit back to each healing brick whose timer has run out, and returns their cells.
    pub(super) fn heal(&mut self, now: u64) -> Vec<Cell> {
        let mut healed = Vec::new();
        for timer in &mut self.healing_timers {
            if timer.due <= now
                && let Some(brick) = &mut self.bricks[timer.cell.index()]
            {
                brick.hits_left += 1;
                timer.due = now + HEALING_TICKS;
                healed.push(timer.cell);
            }
        }
        self.healing_timers.retain(|timer| {
            self.bricks[timer.cell.index()].is_some_and(|brick| self.healing.can_heal(brick))
        });
        healed
    }
}
