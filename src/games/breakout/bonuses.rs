//! The bonuses that bricks drop, and the timers of those whose effect lasts for a while.

use strum::{Display, VariantArray};

use crate::base::chance::Chance;

/// The most ticks that a bonus's effect can have left, however often the bonus is caught.
const MAX_EFFECT_TICKS: u16 = 6000;

/// Whether a bonus helps or harms the player. The kind decides which magnet attracts the bonus, and
/// whether the Joker bonus collects or removes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BonusKind {
    Good,
    Bad,
    Neutral,
}

/// A bonus that a brick can drop. `Display` gives the kebab-case name that a JSON trace uses.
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
    /// A bonus that destroys the topmost bricks. The game drops it when no brick has taken lasting
    /// damage for a while, and a level file cannot contain it.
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

impl Bonus {
    pub(super) fn kind(self) -> BonusKind {
        use Bonus::*;
        match self {
            Points200 | Points500 | Points1000 | Points2000 | Points5000 | Points10000
            | GoldRush | Wider | Life | ExtraBall | Sticky | Energy | Floor | Gun | Slow
            | Joker | Explosive | Magnet | Lightning => BonusKind::Good,
            Narrower | Frozen | Fast | Darkness | Chaos | Ghost | Weak | BadMagnet => {
                BonusKind::Bad
            }
            Random | Cancel | MoreTime => BonusKind::Neutral,
        }
    }

    /// The points that the bonus is worth, or `None` if it does something else.
    pub(super) fn points(self) -> Option<u64> {
        match self {
            Self::Points200 => Some(200),
            Self::Points500 => Some(500),
            Self::Points1000 => Some(1000),
            Self::Points2000 => Some(2000),
            Self::Points5000 => Some(5000),
            Self::Points10000 => Some(10_000),
            _ => None,
        }
    }

    /// The ticks for which one catch of the bonus lasts, or `None` if it acts only once.
    pub(super) fn duration(self) -> Option<u16> {
        use Bonus::*;
        match self {
            Frozen => Some(100),
            Energy | Gun => Some(500),
            Floor | Explosive | Chaos | Weak => Some(1000),
            GoldRush | Sticky | Darkness | Ghost | Slow | Fast | Magnet | BadMagnet => Some(2000),
            _ => None,
        }
    }

    /// The bonus that falls in a duel in place of this one, which is usually itself. Those that do
    /// not suit a duel are replaced, such as Life (a duel has no lives) and Darkness (both players
    /// see one screen).
    pub(super) fn in_duel(self) -> Self {
        match self {
            Self::Life | Self::Lightning => Self::Floor,
            Self::Joker => Self::Points2000,
            Self::Darkness | Self::Ghost => Self::Narrower,
            other => other,
        }
    }

    /// The bonus that this one turns out to be when it is caught. Only [`Self::Random`] changes.
    pub(super) fn revealed(self, chance: &mut Chance) -> Self {
        if self != Self::Random {
            return self;
        }
        loop {
            let bonus = Self::VARIANTS[chance.below(Self::VARIANTS.len())];
            if bonus != Self::Random && bonus != Self::Lightning {
                return bonus;
            }
        }
    }

    /// The bonus whose effect ends when this one is caught, if there is one.
    fn opposite(self) -> Option<Self> {
        match self {
            Self::Slow => Some(Self::Fast),
            Self::Fast => Some(Self::Slow),
            Self::Magnet => Some(Self::BadMagnet),
            Self::BadMagnet => Some(Self::Magnet),
            _ => None,
        }
    }
}

/// The ticks that the effect of each bonus has left.
#[derive(Clone, Debug, Default)]
pub(super) struct Timers {
    ticks_left: [u16; Bonus::VARIANTS.len()],
}

impl Timers {
    pub(super) fn left(&self, bonus: Bonus) -> u16 {
        self.ticks_left[bonus as usize]
    }

    /// Whether this bonus is in effect.
    pub(super) fn has(&self, bonus: Bonus) -> bool {
        self.left(bonus) > 0
    }

    pub(super) fn active(&self) -> impl Iterator<Item = Bonus> {
        Bonus::VARIANTS.iter().copied().filter(|&bonus| self.has(bonus))
    }

    /// Starts a bonus's effect or lengthens it by `ticks`, and ends its opposite, as Slow ends
    /// Fast. A running `Frozen` is not lengthened.
    pub(super) fn add(&mut self, bonus: Bonus, ticks: u16) {
        // Frost that piled up would cost a life with nothing to be done about it.
        if bonus == Bonus::Frozen && self.has(bonus) {
            return;
        }
        self.ticks_left[bonus as usize] = (self.left(bonus) + ticks).min(MAX_EFFECT_TICKS);
        if let Some(ended) = bonus.opposite() {
            self.ticks_left[ended as usize] = 0;
        }
    }

    /// Adds `ticks` to every running effect except `Frozen`.
    pub(super) fn extend(&mut self, ticks: u16) {
        for &bonus in Bonus::VARIANTS {
            if self.has(bonus) {
                self.add(bonus, ticks);
            }
        }
    }

    pub(super) fn tick(&mut self) {
        for left in &mut self.ticks_left {
            *left = left.saturating_sub(1);
        }
    }
}
