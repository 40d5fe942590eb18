//! What each bonus does, and the clocks of those that last.

use strum::VariantArray;

use crate::base::chance::Chance;
use crate::games::breakout::levels::Bonus;

/// No effect has more ticks left than this.
const LONGEST: u16 = 6000;

/// Which magnet draws a drop, and what the joker does with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BonusKind {
    Good,
    Bad,
    Neutral,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BonusEffect {
    Points(u64),
    /// An effect for so many ticks.
    Timed(u16),
    /// So many steps of the paddle's width.
    Width(i32),
    Life,
    Ball,
    Joker,
    Lightning,
    Random,
    Cancel,
    /// So many more ticks of each effect.
    Time(u16),
}

pub(super) fn describe(bonus: Bonus) -> (BonusKind, BonusEffect) {
    use BonusEffect::*;
    use BonusKind::*;
    match bonus {
        Bonus::Points200 => (Good, Points(200)),
        Bonus::Points500 => (Good, Points(500)),
        Bonus::Points1000 => (Good, Points(1000)),
        Bonus::Points2000 => (Good, Points(2000)),
        Bonus::Points5000 => (Good, Points(5000)),
        Bonus::Points10000 => (Good, Points(10_000)),
        Bonus::GoldRush => (Good, Timed(2000)),
        Bonus::Wider => (Good, Width(1)),
        Bonus::Life => (Good, Life),
        Bonus::ExtraBall => (Good, Ball),
        Bonus::Sticky => (Good, Timed(2000)),
        Bonus::Energy => (Good, Timed(500)),
        Bonus::Floor => (Good, Timed(1000)),
        Bonus::Gun => (Good, Timed(500)),
        Bonus::Slow => (Good, Timed(2000)),
        Bonus::Joker => (Good, Joker),
        Bonus::Explosive => (Good, Timed(1000)),
        Bonus::Magnet => (Good, Timed(2000)),
        Bonus::Lightning => (Good, Lightning),
        Bonus::Narrower => (Bad, Width(-1)),
        Bonus::Frozen => (Bad, Timed(100)),
        Bonus::Fast => (Bad, Timed(2000)),
        Bonus::Darkness => (Bad, Timed(2000)),
        Bonus::Chaos => (Bad, Timed(1000)),
        Bonus::Ghost => (Bad, Timed(2000)),
        Bonus::Weak => (Bad, Timed(1000)),
        Bonus::BadMagnet => (Bad, Timed(2000)),
        Bonus::Random => (Neutral, Random),
        Bonus::Cancel => (Neutral, Cancel),
        Bonus::MoreTime => (Neutral, Time(700)),
    }
}

/// Each of a pair ends the other.
const OPPOSITES: [[Bonus; 2]; 2] = [[Bonus::Slow, Bonus::Fast], [Bonus::Magnet, Bonus::BadMagnet]];

pub(super) fn effect_of(bonus: Bonus) -> BonusEffect {
    describe(bonus).1
}

pub(super) fn kind_of(bonus: Bonus) -> BonusKind {
    describe(bonus).0
}

/// What falls in a duel in place of a bonus. A duel has no lives, and both players see one screen.
pub(super) fn in_duel(bonus: Bonus) -> Bonus {
    match bonus {
        Bonus::Life | Bonus::Lightning => Bonus::Floor,
        Bonus::Joker => Bonus::Points2000,
        Bonus::Darkness | Bonus::Ghost => Bonus::Narrower,
        other => other,
    }
}

/// What [`BonusEffect::Random`] turns out to be.
pub(super) fn surprise(chance: &mut Chance) -> Bonus {
    loop {
        match Bonus::VARIANTS[chance.below(Bonus::VARIANTS.len())] {
            Bonus::Random | Bonus::Lightning => {}
            bonus => return bonus,
        }
    }
}

/// How many ticks one catch of it lasts, if it lasts.
pub(super) fn duration(bonus: Bonus) -> Option<u16> {
    match effect_of(bonus) {
        BonusEffect::Timed(ticks) => Some(ticks),
        _ => None,
    }
}

/// The ticks that each effect has left.
#[derive(Clone, Debug, Default)]
pub(super) struct Timers([u16; Bonus::VARIANTS.len()]);

impl Timers {
    pub(super) fn left(&self, bonus: Bonus) -> u16 {
        self.0[bonus as usize]
    }

    pub(super) fn has(&self, bonus: Bonus) -> bool {
        self.left(bonus) > 0
    }

    pub(super) fn active(&self) -> impl Iterator<Item = Bonus> {
        Bonus::VARIANTS.iter().copied().filter(|&bonus| self.has(bonus))
    }

    pub(super) fn add(&mut self, bonus: Bonus, ticks: u16) {
        // Frost that piled up would cost a life with nothing to be done about it.
        if bonus == Bonus::Frozen && self.has(bonus) {
            return;
        }
        let left = (self.left(bonus) + ticks).min(LONGEST);
        for &ended in OPPOSITES.iter().filter(|pair| pair.contains(&bonus)).flatten() {
            self.0[ended as usize] = 0;
        }
        self.0[bonus as usize] = left;
    }

    pub(super) fn extend(&mut self, ticks: u16) {
        self.clone().active().for_each(|bonus| self.add(bonus, ticks));
    }

    pub(super) fn tick(&mut self) {
        self.0.iter_mut().for_each(|left| *left = left.saturating_sub(1));
    }
}
