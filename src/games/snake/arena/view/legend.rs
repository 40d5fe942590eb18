//! The page that explains the arena's prizes and rules.

use super::art;
use crate::base::language::tr;
use crate::games::snake::arena::rules::{
    APPLE_POINTS, MELON_POINTS, POINTS_PER_LIFE, POWER_STEPS, Prize, TRAP_POINTS,
};
use crate::games::snake::view::legend::{entry, slot};
use crate::graphics::scene::Scene;
use crate::raster::Rect;

pub(in crate::games::snake::arena) fn draw(scene: &mut Scene, page: Rect) {
    let prizes = [
        (Prize::Apple, tr("arena-apple-about").with("points", &APPLE_POINTS)),
        (Prize::Melon, tr("arena-melon-about").with("points", &MELON_POINTS)),
        (Prize::Double, tr("snake-double-about").with("steps", &POWER_STEPS)),
        (Prize::Slow, tr("arena-slow-about").with("steps", &POWER_STEPS)),
        (Prize::Shrink, tr("arena-shrink-about").with("points", &APPLE_POINTS)),
        (Prize::Life, tr("arena-life-about").with("points", &POINTS_PER_LIFE)),
    ];
    for (index, (prize, about)) in prizes.into_iter().enumerate() {
        let (art, name, _) = art::prize(prize);
        entry(scene, slot(page, index), (art, name), about);
    }
    entry(scene, slot(page, 6), (&art::WARP, tr("arena-warp")), tr("arena-warp-about"));
    let about = tr("arena-rival-about").with("points", &TRAP_POINTS);
    entry(scene, slot(page, 7), (&art::SNAKE.head, tr("arena-rival")), about);
}
