//! The page that explains the arena's prizes and rules.

use super::art;
use crate::base::language::tr;
use crate::engine::look::{Legend, LegendPage};
use crate::games::snake::arena::rules::{
    APPLE_POINTS, MELON_POINTS, POINTS_PER_LIFE, POWER_STEPS, Prize, TRAP_POINTS,
};

/// The legend of `snake-arena`.
pub(in crate::games::snake::arena) const LEGEND: &[LegendPage] =
    &[LegendPage::new("arena-legend-title", prizes_and_rivals)];

fn prizes_and_rivals(legend: &mut Legend) {
    let prizes = [
        (Prize::Apple, tr("arena-apple-about").with("points", &APPLE_POINTS)),
        (Prize::Melon, tr("arena-melon-about").with("points", &MELON_POINTS)),
        (Prize::Double, tr("snake-double-about").with("steps", &POWER_STEPS)),
        (Prize::Slow, tr("arena-slow-about").with("steps", &POWER_STEPS)),
        (Prize::Shrink, tr("arena-shrink-about").with("points", &APPLE_POINTS)),
        (Prize::Life, tr("arena-life-about").with("points", &POINTS_PER_LIFE)),
    ];
    for (prize, about) in prizes {
        let (art, name, _) = art::prize(prize);
        legend.entry(&[art], name, about);
    }
    let about_rivals = tr("arena-rival-about").with("points", &TRAP_POINTS);
    legend.entry(&[&art::WARP], tr("arena-warp"), tr("arena-warp-about"));
    legend.entry(&[&art::SNAKE.head], tr("arena-rival"), about_rivals);
}
