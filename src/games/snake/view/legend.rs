//! The pages that explain food, items, obstacles and twists.

use super::art::{self, Badge};
use crate::base::language::tr;
use crate::engine::look::{Legend, LegendPage};
use crate::games::snake::rules::{
    BIG_FOOD_POINTS, Bonus, MAX_SHRINKING, POISON_COST, POWER_STEPS, ROUND,
};

/// The legend of `snake`.
pub(crate) const LEGEND: &[LegendPage] = &[
    LegendPage::new("snake-legend-title", objects),
    LegendPage::new("snake-twists-title", twists),
];

fn objects(legend: &mut Legend) {
    let big_food = tr("snake-big-food-about").with("points", &BIG_FOOD_POINTS);
    let bonuses = [
        (Bonus::BigFood, big_food.with("apples", &ROUND)),
        (Bonus::Slow, tr("snake-slow-about").with("steps", &POWER_STEPS)),
        (Bonus::Shrink, tr("snake-shrink-about").with("segments", &MAX_SHRINKING)),
        (Bonus::Ghost, tr("snake-ghost-about").with("steps", &POWER_STEPS)),
        (Bonus::Double, tr("snake-double-about").with("steps", &POWER_STEPS)),
    ];
    legend.entry(&[&art::FOOD], tr("snake-food"), tr("snake-food-about"));
    for (bonus, about) in bonuses {
        let look = Badge::of(bonus);
        legend.entry(&[look.art], look.name, about);
    }
    legend.entry(&[&art::STONE], tr("snake-stone"), tr("snake-stone-about"));
    let about = tr("snake-moving-obstacle-about");
    legend.entry(&[&art::MOVING_OBSTACLE], tr("snake-moving-obstacle"), about);
}

fn twists(legend: &mut Legend) {
    let about_poison = tr("snake-poison-about").with("cost", &POISON_COST);
    legend.entry(&[&art::FOOD], tr("snake-portals"), tr("snake-portals-about"));
    legend.entry(&[&art::STONE], tr("snake-growing-walls"), tr("snake-growing-walls-about"));
    legend.entry(&[&art::POISON], tr("snake-poison"), about_poison);
    legend.entry(&[&art::SNAKE.tail], tr("snake-flip"), tr("snake-flip-about"));
}
