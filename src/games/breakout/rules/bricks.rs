//! What becomes of a brick that is hit.

use super::{Breakout, Event};
use crate::games::breakout::ball::{Front, RADIUS};
use crate::games::breakout::board::{Nature, kind};
use crate::games::breakout::field::Cell;
use crate::games::breakout::levels::{Bonus, Brick};

/// A combo ends when no brick has broken for so long.
pub(in crate::games::breakout) const COMBO_TICKS: u32 = 250;
const BRICKS_PER_MULTIPLE: u32 = 5;
const TOP_MULTIPLE: u32 = 5;
const FUSE_TICKS: u64 = 15;
const WEAK_PERCENT: usize = 40;

/// A run of bricks broken in quick succession.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::games::breakout) struct Combo {
    pub(in crate::games::breakout) bricks: u32,
    pub(in crate::games::breakout) ticks_left: u32,
}

impl Combo {
    /// What the next brick's points are multiplied by.
    pub(in crate::games::breakout) fn multiple(self) -> u32 {
        (1 + self.bricks / BRICKS_PER_MULTIPLE).min(TOP_MULTIPLE)
    }
}

impl Breakout {
    /// Lets the combo run down, bricks heal and fuses burn.
    pub(super) fn run_bricks(&mut self, events: &mut Vec<Event>) {
        match self.combo.ticks_left {
            0 => self.combo.bricks = 0,
            _ => self.combo.ticks_left -= 1,
        }
        self.board.heal(self.now, |cell| events.push(Event::Healed(cell)));
        while let Some(&(center, _)) = self.fuses.front().filter(|fuse| fuse.1 <= self.now) {
            self.fuses.pop_front();
            events.push(Event::Exploded(center));
            // Chosen beforehand, so that the blast spares what a seed in it grows.
            let mut doomed = [None; 8];
            let breakable = self.board.among(center.neighbours()).filter(|at| at.1.is_breakable());
            doomed.iter_mut().zip(breakable).for_each(|(slot, (cell, _))| *slot = Some(cell));
            doomed.into_iter().flatten().for_each(|cell| self.destroy(cell, events));
        }
    }

    /// A ball hits the bricks at `front`. Tells whether that did lasting damage.
    pub(super) fn strike(&mut self, front: Front, events: &mut Vec<Event>) -> bool {
        // A brick that the ball only grazes is spared if another takes the blow.
        let is_square_on = self.board.among(front.cells(RADIUS / 2)).any(|at| at.1.is_breakable());
        let mut targets = front
            .cells(if is_square_on { RADIUS / 2 } else { RADIUS })
            .map(|cell| self.board.get(cell).map(|block| (cell, block)));
        let targets = [targets.next().flatten(), targets.next().flatten()];
        let mut is_lasting = false;
        for (cell, block) in targets.into_iter().flatten() {
            if self.timers.has(Bonus::Weak) && self.chance.below(100) < WEAK_PERCENT {
                events.push(Event::Resisted(cell));
            } else if self.timers.has(Bonus::Explosive) && block.is_breakable() {
                self.destroy(cell, events);
                self.light_fuse(cell);
                is_lasting = true;
            } else {
                is_lasting |= self.hit(cell, events);
            }
        }
        is_lasting
    }

    /// An energy ball burns away all that it can at `front`. Tells whether there was anything.
    pub(super) fn pierce(&mut self, front: Front, events: &mut Vec<Event>) -> bool {
        let next =
            |game: &Self| game.board.touched(front).find(|at| at.1.nature() != Nature::Eternal);
        let is_any = next(self).is_some();
        while let Some((cell, _)) = next(self) {
            self.destroy(cell, events);
            if self.timers.has(Bonus::Explosive) {
                self.light_fuse(cell);
            }
        }
        is_any
    }

    /// One ordinary hit. Tells whether it did lasting damage.
    pub(super) fn hit(&mut self, cell: Cell, events: &mut Vec<Event>) -> bool {
        let Some(block) = self.board.get(cell).filter(|block| block.is_breakable()) else {
            events.push(Event::Resisted(cell));
            return false;
        };
        if block.hits_left == 1 {
            self.destroy(cell, events);
            return true;
        }
        self.board.dent(cell, self.now);
        events.push(Event::Dented(cell));
        let is_lasting = block.nature() != Nature::Healing;
        if is_lasting {
            self.stalled = 0;
        }
        is_lasting
    }

    /// Breaks a brick for its points, with all that follows from that.
    fn destroy(&mut self, cell: Cell, events: &mut Vec<Event>) {
        let Some((block, bonus)) = self.board.remove(cell) else { return };
        let points = kind(block.brick).points * u64::from(self.combo.multiple());
        events.push(Event::Broken { cell, block, points, combo: self.combo.bricks });
        self.score += points;
        self.combo = Combo { bricks: self.combo.bricks + 1, ticks_left: COMBO_TICKS };
        self.stalled = 0;
        let is_gilded = block.nature() == Nature::Plain && self.timers.has(Bonus::GoldRush);
        if let Some(bonus) = bonus.or(is_gilded.then_some(Bonus::Points1000)) {
            self.release(bonus, cell.center());
        }
        match block.nature() {
            Nature::Explosive => self.light_fuse(cell),
            Nature::Growing => self.grow_round(cell, events),
            _ => {}
        }
    }

    fn light_fuse(&mut self, cell: Cell) {
        let fuse = (cell, self.now + FUSE_TICKS);
        if self.fuses.back() != Some(&fuse) {
            self.fuses.push_back(fuse);
        }
    }

    fn grow_round(&mut self, seed: Cell, events: &mut Vec<Event>) {
        for cell in seed.neighbours() {
            if self.board.get(cell).is_none() && !self.balls.iter().any(|ball| ball.overlaps(cell))
            {
                self.board.plant(cell, Brick::Green);
                events.push(Event::Grew(cell));
            }
        }
    }
}
