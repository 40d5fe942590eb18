//! What each bonus does, and the timers of those that last.

use strum::VariantArray;

use super::levels::Bonus;
use crate::base::chance::Chance;

/// The most ticks that an effect can have left, however often it is caught.
const MAX_EFFECT_TICKS: u16 = 6000;

/// Whether a bonus helps the player. It decides which magnet draws it, and what the joker does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BonusKind {
    Good,
    Bad,
    Neutral,
}

/// What catching a bonus does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BonusEffect {
    Points(u64),
    /// Adds this many ticks to the bonus's own timer.
    Timed(u16),
    /// Widens the paddle by this many steps, or narrows it if the number is negative.
    Width(i32),
    Life,
    Ball,
    /// Takes the falling good drops twice, and removes the bad ones.
    Joker,
    /// Removes the highest bricks.
    Lightning,
    /// Acts as another bonus, picked at random.
    Random,
    /// Ends every effect.
    Cancel,
    /// Adds this many ticks to every running timer.
    Time(u16),
}

pub(super) fn effect_of(bonus: Bonus) -> BonusEffect {
    use BonusEffect::*;
    match bonus {
        Bonus::Points200 => Points(200),
        Bonus::Points500 => Points(500),
        Bonus::Points1000 => Points(1000),
        Bonus::Points2000 => Points(2000),
        Bonus::Points5000 => Points(5000),
        Bonus::Points10000 => Points(10_000),
        Bonus::Frozen => Timed(100),
        Bonus::Energy | Bonus::Gun => Timed(500),
        Bonus::Floor | Bonus::Explosive | Bonus::Chaos | Bonus::Weak => Timed(1000),
        Bonus::GoldRush | Bonus::Sticky | Bonus::Darkness | Bonus::Ghost => Timed(2000),
        Bonus::Slow | Bonus::Fast | Bonus::Magnet | Bonus::BadMagnet => Timed(2000),
        Bonus::Wider => Width(1),
        Bonus::Narrower => Width(-1),
        Bonus::Life => Life,
        Bonus::ExtraBall => Ball,
        Bonus::Joker => Joker,
        Bonus::Lightning => Lightning,
        Bonus::Random => Random,
        Bonus::Cancel => Cancel,
        Bonus::MoreTime => Time(700),
    }
}

pub(super) fn kind_of(bonus: Bonus) -> BonusKind {
    use Bonus::*;
    match bonus {
        Points200 | Points500 | Points1000 | Points2000 | Points5000 | Points10000 | GoldRush
        | Wider | Life | ExtraBall | Sticky | Energy | Floor | Gun | Slow | Joker | Explosive
        | Magnet | Lightning => BonusKind::Good,
        Narrower | Frozen | Fast | Darkness | Chaos | Ghost | Weak | BadMagnet => BonusKind::Bad,
        Random | Cancel | MoreTime => BonusKind::Neutral,
    }
}

/// The ticks for which one catch of a bonus lasts, or `None` if it acts only once.
pub(super) fn duration(bonus: Bonus) -> Option<u16> {
    match effect_of(bonus) {
        BonusEffect::Timed(ticks) => Some(ticks),
        _ => None,
    }
}

/// The bonus that falls in a duel in place of this one. A duel has no lives, and both players see
/// one screen.
pub(super) fn in_duel(bonus: Bonus) -> Bonus {
    match bonus {
        Bonus::Life | Bonus::Lightning => Bonus::Floor,
        Bonus::Joker => Bonus::Points2000,
        Bonus::Darkness | Bonus::Ghost => Bonus::Narrower,
        other => other,
    }
}

/// Picks the bonus that [`Bonus::Random`] turns out to be.
pub(super) fn surprise(chance: &mut Chance) -> Bonus {
    loop {
        let bonus = Bonus::VARIANTS[chance.below(Bonus::VARIANTS.len())];
        if bonus != Bonus::Random && bonus != Bonus::Lightning {
            return bonus;
        }
    }
}

/// The bonus whose effect ends when this one is caught, if there is one.
fn opposite(bonus: Bonus) -> Option<Bonus> {
    match bonus {
        Bonus::Slow => Some(Bonus::Fast),
        Bonus::Fast => Some(Bonus::Slow),
        Bonus::Magnet => Some(Bonus::BadMagnet),
        Bonus::BadMagnet => Some(Bonus::Magnet),
        _ => None,
    }
}

/// The ticks that the effect of each bonus has left.
#[derive(Clone, Debug, Default)]
pub(super) struct Timers {
    ticks_left: [u16; Bonus::VARIANTS.len()],
}

impl Timers {
    /// The ticks that this bonus's effect has left.
    pub(super) fn left(&self, bonus: Bonus) -> u16 {
        self.ticks_left[bonus as usize]
    }

    /// Whether this bonus is in effect.
    pub(super) fn has(&self, bonus: Bonus) -> bool {
        self.left(bonus) > 0
    }

    /// The bonuses that are in effect.
    pub(super) fn active(&self) -> impl Iterator<Item = Bonus> {
        Bonus::VARIANTS.iter().copied().filter(|&bonus| self.has(bonus))
    }

    /// Starts or lengthens a bonus's effect, and ends the opposite one.
    pub(super) fn add(&mut self, bonus: Bonus, ticks: u16) {
        // Frost that piled up would cost a life with nothing to be done about it.
        if bonus == Bonus::Frozen && self.has(bonus) {
            return;
        }
        self.ticks_left[bonus as usize] = (self.left(bonus) + ticks).min(MAX_EFFECT_TICKS);
        if let Some(ended) = opposite(bonus) {
            self.ticks_left[ended as usize] = 0;
        }
    }

    /// Lengthens every running effect but frost.
    pub(super) fn extend(&mut self, ticks: u16) {
        for &bonus in Bonus::VARIANTS {
            if self.has(bonus) {
                self.add(bonus, ticks);
            }
        }
    }

    /// Counts one tick off every effect.
    pub(super) fn tick(&mut self) {
        for left in &mut self.ticks_left {
            *left = left.saturating_sub(1);
        }
    }
}
