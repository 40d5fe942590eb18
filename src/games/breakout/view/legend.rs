//! The pages that explain the bricks and the bonuses.

use std::convert::identity;

use strum::VariantArray;

use super::art;
use crate::base::language::{Message, tr};
use crate::engine::look::{Legend, LegendPage};
use crate::games::breakout::bonuses::{
    BonusEffect, BonusKind, duration, effect_of, in_duel, kind_of,
};
use crate::games::breakout::levels::{Bonus, Brick};

/// The legend of `breakout`.
pub(in crate::games::breakout) const LEGEND: &[LegendPage] = &[
    LegendPage::new("breakout-bricks", bricks),
    LegendPage::new("breakout-good-bonuses", |legend| good_bonuses(legend, identity)),
    LegendPage::new("breakout-other-bonuses", |legend| other_bonuses(legend, identity)),
];
/// The legend of `breakout-duel`, which leaves out the bonuses that a duel does not have.
pub(in crate::games::breakout) const DUEL_LEGEND: &[LegendPage] = &[
    LegendPage::new("breakout-bricks", bricks),
    LegendPage::new("breakout-good-bonuses", |legend| good_bonuses(legend, in_duel)),
    LegendPage::new("breakout-other-bonuses", |legend| other_bonuses(legend, in_duel)),
];

/// Each family of bricks: the bricks that stand for it, its name, and what it does.
const BRICKS: [(&[Brick], Message, Message); 9] = [
    (&[Brick::Red, Brick::Yellow, Brick::Blue], tr("breakout-plain"), tr("breakout-plain-about")),
    (
        &[Brick::Armor1, Brick::Armor2, Brick::Armor3],
        tr("breakout-armored"),
        tr("breakout-armored-about"),
    ),
    (
        &[Brick::Healing1, Brick::Healing2, Brick::Healing3],
        tr("breakout-healing"),
        tr("breakout-healing-about"),
    ),
    (&[Brick::Hidden], tr("breakout-hidden"), tr("breakout-hidden-about")),
    (&[Brick::Bomb], tr("breakout-bomb"), tr("breakout-bomb-about")),
    (&[Brick::Seed], tr("breakout-seed"), tr("breakout-seed-about")),
    (&[Brick::Steel], tr("breakout-steel"), tr("breakout-steel-about")),
    (&[Brick::Bumper], tr("breakout-bumper"), tr("breakout-bumper-about")),
    (&[Brick::Wall], tr("breakout-wall"), tr("breakout-wall-about")),
];

/// A brick's name, and a sentence about what it does.
pub(in crate::games::breakout) fn describe_brick(brick: Brick) -> (Message, Message) {
    let family = BRICKS.into_iter().find(|(bricks, ..)| bricks.contains(&brick));
    let plain = BRICKS[0];
    let (_, name, about) = family.unwrap_or(plain);
    (name, about)
}

fn bricks(legend: &mut Legend) {
    for (bricks, name, about) in BRICKS {
        let sprites: Vec<_> = bricks.iter().map(|&brick| art::brick(brick)).collect();
        legend.entry(&sprites, name, about);
    }
    legend.footnote(tr("breakout-combo-about"));
}

/// The bonuses that fall as themselves in a mode. `in_mode` gives what each bonus is in that mode.
fn falling(in_mode: fn(Bonus) -> Bonus) -> impl Iterator<Item = Bonus> {
    Bonus::VARIANTS.iter().copied().filter(move |&bonus| in_mode(bonus) == bonus)
}

fn good_bonuses(legend: &mut Legend, in_mode: fn(Bonus) -> Bonus) {
    let good = falling(in_mode).filter(|&bonus| kind_of(bonus) == BonusKind::Good);
    let (points, others): (Vec<Bonus>, Vec<Bonus>) =
        good.partition(|&bonus| matches!(effect_of(bonus), BonusEffect::Points(_)));
    let sprites: Vec<_> = points.into_iter().map(|bonus| &art::bonus(bonus).art).collect();
    legend.entry(&sprites, tr("breakout-points"), tr("breakout-points-about"));
    for bonus in others {
        explain(legend, bonus);
    }
}

fn other_bonuses(legend: &mut Legend, in_mode: fn(Bonus) -> Bonus) {
    for bonus in falling(in_mode).filter(|&bonus| kind_of(bonus) != BonusKind::Good) {
        explain(legend, bonus);
    }
}

fn explain(legend: &mut Legend, bonus: Bonus) {
    let look = art::bonus(bonus);
    legend.entry(&[&look.art], look.name, look.about);
    if let Some(ticks) = duration(bonus) {
        legend.tag(tr("breakout-seconds").with("seconds", &(ticks / 100)), art::bonus_color(bonus));
    }
}
