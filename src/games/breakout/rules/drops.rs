//! What catching a bonus does, and the lightning that ends a stall.

use super::Breakout;
use crate::games::breakout::bonuses::{BonusEffect, BonusKind, effect_of, kind_of, surprise};
use crate::games::breakout::field::{Cell, TOP};
use crate::games::breakout::levels::{Bonus, CELLS};
use crate::games::breakout::side::{Drop, Event};

pub(super) const FIRST_BOLTS: usize = 3;

const MAX_LIVES: u8 = 9;
/// Lightning is offered when no brick has taken lasting damage for so long.
const STALL_TICKS: u32 = 800;

impl Breakout {
    pub(super) fn run_drops(&mut self, events: &mut Vec<Event>) {
        if self.side.stalled >= STALL_TICKS {
            self.side.stalled = 0;
            self.side.release(Bonus::Lightning, [self.side.paddle.x, TOP]);
        }
        self.side.move_drops();
        while let Some(drop) = self.side.catch() {
            self.collect(drop, events);
        }
    }

    /// Hands over the points and lives that are still falling when a level ends.
    pub(super) fn gather_keepsakes(&mut self, events: &mut Vec<Event>) {
        let lasts = |drop: &Drop| {
            matches!(effect_of(drop.bonus), BonusEffect::Points(_) | BonusEffect::Life)
        };
        while let Some(drop) = self.side.take_drop(lasts) {
            self.collect(drop, events);
        }
    }

    fn collect(&mut self, drop: Drop, events: &mut Vec<Event>) {
        match effect_of(drop.bonus) {
            BonusEffect::Points(points) => self.side.score += points,
            BonusEffect::Timed(ticks) => self.side.timers.add(drop.bonus, ticks),
            BonusEffect::Width(steps) => self.side.paddle.widen(steps),
            BonusEffect::Life => self.lives = (self.lives + 1).min(MAX_LIVES),
            BonusEffect::Ball => self.side.add_ball(&mut self.balls, &mut self.chance),
            BonusEffect::Joker => self.play_joker(events),
            BonusEffect::Lightning => self.call_lightning(events),
            BonusEffect::Cancel => self.side.cancel_effects(),
            BonusEffect::Time(ticks) => self.side.timers.extend(ticks),
            BonusEffect::Random => {
                let bonus = surprise(&mut self.chance);
                return self.collect(Drop { bonus, ..drop }, events);
            }
        }
        events.push(Event::Caught(drop.bonus, drop.center));
    }

    fn play_joker(&mut self, events: &mut Vec<Event>) {
        // With every other joker gone first, one joker never calls the next.
        self.side
            .drops
            .retain(|drop| kind_of(drop.bonus) != BonusKind::Bad && drop.bonus != Bonus::Joker);
        while let Some(drop) = self.side.take_drop(|drop| kind_of(drop.bonus) == BonusKind::Good) {
            self.collect(drop, events);
            self.collect(drop, events);
        }
    }

    /// Removes the highest bricks wherever they are shut in, for no points and with no side
    /// effects. Each call takes twice as many, so that every level can be finished.
    fn call_lightning(&mut self, events: &mut Vec<Event>) {
        for _ in 0..self.bolts {
            let target = self.board.among(Cell::all()).find(|at| at.1.is_breakable());
            let Some((cell, block)) = target else { break };
            self.board.remove(cell);
            events
                .extend([Event::Struck(cell), Event::Broken { cell, block, points: 0, combo: 0 }]);
        }
        self.bolts = (2 * self.bolts).min(CELLS);
    }
}
