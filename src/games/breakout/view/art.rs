//! Every picture, the name and colour of each brick and bonus, and the legend that explains them.

use std::convert::identity;

use strum::VariantArray;

use super::{players, scenery};
use crate::base::language::{Message, tr};
use crate::engine::look::palette::{
    BLUE, CYAN, GREEN, MAGENTA, MUTED, ORANGE, RED, TEXT, VIOLET, YELLOW,
};
use crate::engine::look::{self, Legend, LegendPage, ThemeColor};
use crate::games::breakout::board::{Brick, BrickKind, LiveBrick};
use crate::games::breakout::bonuses::{Bonus, BonusKind};
use crate::games::breakout::field::End;
use crate::graphics::scene::{Art, builtin_art};
use crate::raster::Color;

const BALL_BOX: (u16, u16) = (16, 16);
const BRICK_BOX: (u16, u16) = (50, 26);
const BONUS_BOX: (u16, u16) = (46, 30);

const TEAL: ThemeColor = ThemeColor::rgb(0x1FC9C0);
const SLATE: ThemeColor = ThemeColor::rgb(0x7F93B8);
const STONE: ThemeColor = ThemeColor::rgb(0x565D8C);
const EARTH: ThemeColor = ThemeColor::rgb(0xB07A4A);

pub(super) static BALL: Art = builtin_art!("breakout", "ball", BALL_BOX, "The ball");
pub(super) static ENERGY_BALL: Art =
    builtin_art!("breakout", "ball-energy", BALL_BOX, "An energy ball")
        .standing_in(&BALL, CYAN, "");
pub(super) static EXPLOSIVE_BALL: Art =
    builtin_art!("breakout", "ball-explosive", BALL_BOX, "A fireball")
        .standing_in(&BALL, ORANGE, "★");
pub(super) static WEAK_BALL: Art =
    builtin_art!("breakout", "ball-weak", BALL_BOX, "A weak ball").standing_in(&BALL, STONE, "-");
pub(super) static PADDLE: Art =
    builtin_art!("breakout", "paddle", (112, 16), "The paddle").with_caps();
pub(super) static LIFE: Art = builtin_art!("breakout", "life", (20, 20), "One life, in the panel");
pub(super) static GLOW: Art =
    builtin_art!("breakout", "glow", (56, 56), "White light round balls and blasts");
pub(super) static CRACKS: Art =
    builtin_art!("breakout", "cracks", BRICK_BOX, "Over a brick hit once");
pub(super) static DEEP_CRACKS: Art =
    builtin_art!("breakout", "cracks-deep", BRICK_BOX, "Over a brick hit twice or more");
pub(super) static GUN: Art =
    Art::new("breakout", "gun", (8, 16), "Each barrel on the paddle", |scene, rect| {
        players::draw_barrel(scene, rect, 1.0)
    });
pub(super) static SHOT: Art =
    Art::new("breakout", "shot", (4, 20), "A shot of the gun", players::draw_shot);
pub(super) static FLOOR: Art =
    Art::new("breakout", "floor", (700, 16), "The floor that a bonus lays", |scene, rect| {
        players::draw_beam(scene, End::Bottom, rect, 1.0)
    });
pub(super) static BACKGROUND: Art =
    Art::background("breakout", (700, 688), scenery::draw_sample_sky).under_text(TEXT);
static BRICK: Art =
    builtin_art!("breakout", "brick", BRICK_BOX, "The white brick, and any that has no file");
static BONUS: Art = Art::new(
    "breakout",
    "bonus",
    BONUS_BOX,
    "Any falling bonus that has no file",
    look::blank_token,
);

pub(crate) fn all() -> Vec<&'static Art> {
    let mut all = vec![&BALL, &ENERGY_BALL, &EXPLOSIVE_BALL, &WEAK_BALL, &PADDLE];
    all.extend(Brick::VARIANTS.iter().map(|&kind| brick(kind)));
    all.extend([&CRACKS, &DEEP_CRACKS, &BONUS]);
    all.extend(Bonus::VARIANTS.iter().map(|&kind| &bonus(kind).art));
    all.extend([&GUN, &SHOT, &FLOOR, &LIFE, &GLOW, &BACKGROUND]);
    all
}

/// The sprite of a kind of brick, before it has been hit.
pub(crate) fn brick(kind: Brick) -> &'static Art {
    macro_rules! table {
        ($($kind:ident: $name:literal, $tint:expr, $mark:literal, $about:literal;)*) => {
            match kind {
                Brick::White => &BRICK,
                $(Brick::$kind => {
                    static ART: Art =
                        builtin_art!("breakout", $name, BRICK_BOX, $about).standing_in(&BRICK, $tint, $mark);
                    &ART
                })*
            }
        };
    }
    table! {
        Wall: "brick-wall", STONE, "×", "A brick that never breaks";
        Steel: "brick-steel", SLATE, "#", "A steel brick";
        Bumper: "brick-bumper", SLATE, "@", "A steel brick that scatters the ball";
        Armor1: "brick-armor-1", VIOLET, "1", "An armoured brick with one hit left";
        Armor2: "brick-armor-2", VIOLET, "2", "An armoured brick with two hits left";
        Armor3: "brick-armor-3", VIOLET, "3", "An armoured brick with three hits left";
        Hidden: "brick-hidden", CYAN, "?", "A hidden brick, once it has been struck";
        Healing1: "brick-healing-1", TEAL, "+1", "A healing brick with one hit left";
        Healing2: "brick-healing-2", TEAL, "+2", "A healing brick with two hits left";
        Healing3: "brick-healing-3", TEAL, "+3", "A healing brick with three hits left";
        Red: "brick-red", RED, "", "A red brick";
        Orange: "brick-orange", ORANGE, "", "An orange brick";
        Green: "brick-green", GREEN, "", "A green brick";
        Blue: "brick-blue", BLUE, "", "A blue brick";
        Yellow: "brick-yellow", YELLOW, "", "A yellow brick";
        Magenta: "brick-magenta", MAGENTA, "", "A magenta brick";
        Grey: "brick-grey", MUTED, "", "A grey brick";
        Bomb: "brick-bomb", ORANGE, "*", "A brick that explodes";
        Seed: "brick-seed", EARTH, "!", "A brick that grows others";
    }
}

/// The sprite of a brick in play, which shows how many hits it has left.
pub(super) fn live_brick(live: LiveBrick) -> &'static Art {
    let stage = usize::from(live.hits_left) - 1;
    brick(match live.kind {
        BrickKind::Armored => [Brick::Armor1, Brick::Armor2, Brick::Armor3][stage],
        BrickKind::Healing => [Brick::Healing1, Brick::Healing2, Brick::Healing3][stage],
        _ => live.brick,
    })
}

/// The colour of the sparks from a kind of brick.
pub(super) fn brick_color(kind: Brick) -> ThemeColor {
    brick(kind).stand_in.map_or(Color::WHITE.into(), |stand_in| stand_in.tint)
}

/// The colour that tells whether a bonus is good, bad or neither.
pub(super) fn bonus_color(bonus: Bonus) -> ThemeColor {
    match bonus.kind() {
        BonusKind::Good => GREEN,
        BonusKind::Bad => RED,
        BonusKind::Neutral => VIOLET,
    }
}

pub(crate) struct BonusLook {
    pub(crate) art: Art,
    pub(crate) name: Message,
    pub(crate) about: Message,
}

/// The sprite, the name and the explanation of a bonus.
pub(crate) fn bonus(kind: Bonus) -> &'static BonusLook {
    macro_rules! table {
        ($($kind:ident: $file:literal, $tint:ident, $mark:literal, $name:expr, $about:expr;)*) => {
            match kind {
                $(Bonus::$kind => {
                    static LOOK: BonusLook = BonusLook {
                        art: builtin_art!("breakout", $file, BONUS_BOX, "A falling bonus")
                            .standing_in(&BONUS, $tint, $mark),
                        name: $name,
                        about: $about,
                    };
                    &LOOK
                })*
            }
        };
    }
    table! {
        Points200: "bonus-200", YELLOW, "200", tr("breakout-points"), tr("breakout-points-about");
        Points500: "bonus-500", YELLOW, "500", tr("breakout-points"), tr("breakout-points-about");
        Points1000: "bonus-1000", YELLOW, "1K", tr("breakout-points"), tr("breakout-points-about");
        Points2000: "bonus-2000", YELLOW, "2K", tr("breakout-points"), tr("breakout-points-about");
        Points5000: "bonus-5000", YELLOW, "5K", tr("breakout-points"), tr("breakout-points-about");
        Points10000: "bonus-10000", YELLOW, "10K",
            tr("breakout-points"), tr("breakout-points-about");
        GoldRush: "bonus-gold-rush", GREEN, "$",
            tr("breakout-gold-rush"), tr("breakout-gold-rush-about");
        Wider: "bonus-wider", GREEN, "+", tr("breakout-wider"), tr("breakout-wider-about");
        Life: "bonus-life", GREEN, "♥", tr("breakout-life"), tr("breakout-life-about");
        ExtraBall: "bonus-ball", GREEN, "B",
            tr("breakout-extra-ball"), tr("breakout-extra-ball-about");
        Sticky: "bonus-sticky", GREEN, "S", tr("breakout-sticky"), tr("breakout-sticky-about");
        Energy: "bonus-energy", GREEN, "E", tr("breakout-energy"), tr("breakout-energy-about");
        Floor: "bonus-floor", GREEN, "=", tr("breakout-floor"), tr("breakout-floor-about");
        Gun: "bonus-gun", GREEN, "↑", tr("breakout-gun"), tr("breakout-gun-about");
        Slow: "bonus-slow", GREEN, "<", tr("breakout-slow"), tr("breakout-slow-about");
        Joker: "bonus-joker", GREEN, "J", tr("breakout-joker"), tr("breakout-joker-about");
        Explosive: "bonus-explosive", GREEN, "*",
            tr("breakout-explosive"), tr("breakout-explosive-about");
        Magnet: "bonus-magnet", GREEN, "U", tr("breakout-magnet"), tr("breakout-magnet-about");
        Lightning: "bonus-lightning", GREEN, "Z",
            tr("breakout-lightning"), tr("breakout-lightning-about");
        Narrower: "bonus-narrower", RED, "−",
            tr("breakout-narrower"), tr("breakout-narrower-about");
        Frozen: "bonus-frozen", RED, "F", tr("breakout-frozen"), tr("breakout-frozen-about");
        Fast: "bonus-fast", RED, ">", tr("breakout-fast"), tr("breakout-fast-about");
        Darkness: "bonus-darkness", RED, "D",
            tr("breakout-darkness"), tr("breakout-darkness-about");
        Chaos: "bonus-chaos", RED, "C", tr("breakout-chaos"), tr("breakout-chaos-about");
        Ghost: "bonus-ghost", RED, "~", tr("breakout-ghost"), tr("breakout-ghost-about");
        Weak: "bonus-weak", RED, "W", tr("breakout-weak"), tr("breakout-weak-about");
        BadMagnet: "bonus-jinx", RED, "X",
            tr("breakout-bad-magnet"), tr("breakout-bad-magnet-about");
        Random: "bonus-random", VIOLET, "?", tr("breakout-random"), tr("breakout-random-about");
        Cancel: "bonus-cancel", VIOLET, "Ø", tr("breakout-cancel"), tr("breakout-cancel-about");
        MoreTime: "bonus-time", VIOLET, "T",
            tr("breakout-more-time"), tr("breakout-more-time-about");
    }
}

pub(crate) const LEGEND: &[LegendPage] = &[
    LegendPage::new("breakout-bricks", bricks_page),
    LegendPage::new("breakout-good-bonuses", |legend| good_bonuses(legend, identity)),
    LegendPage::new("breakout-other-bonuses", |legend| other_bonuses(legend, identity)),
];
/// The pages that explain the bricks and bonuses of `breakout-duel`. They leave out the bonuses
/// that a duel does not have.
pub(crate) const DUEL_LEGEND: &[LegendPage] = &[
    LegendPage::new("breakout-bricks", bricks_page),
    LegendPage::new("breakout-good-bonuses", |legend| good_bonuses(legend, Bonus::in_duel)),
    LegendPage::new("breakout-other-bonuses", |legend| other_bonuses(legend, Bonus::in_duel)),
];

/// The legend's groups of bricks, each with the bricks shown for it, its name and its description.
const FAMILIES: [(&[Brick], Message, Message); 9] = [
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
pub(crate) fn describe_brick(brick: Brick) -> (Message, Message) {
    let family = FAMILIES.into_iter().find(|(bricks, ..)| bricks.contains(&brick));
    let plain = FAMILIES[0];
    let (_, name, about) = family.unwrap_or(plain);
    (name, about)
}

fn bricks_page(legend: &mut Legend) {
    for (bricks, name, about) in FAMILIES {
        let sprites: Vec<_> = bricks.iter().copied().map(brick).collect();
        legend.entry(&sprites, name, about);
    }
    legend.footnote(tr("breakout-combo-about"));
}

/// The bonuses that can fall in a mode. `in_mode` gives the bonus that the mode drops in place of
/// each one, and those that it leaves unchanged are returned.
fn falling(in_mode: fn(Bonus) -> Bonus) -> impl Iterator<Item = Bonus> {
    Bonus::VARIANTS.iter().copied().filter(move |&bonus| in_mode(bonus) == bonus)
}

fn good_bonuses(legend: &mut Legend, in_mode: fn(Bonus) -> Bonus) {
    let points = falling(in_mode).filter(|bonus| bonus.points().is_some());
    let sprites: Vec<_> = points.map(|points| &bonus(points).art).collect();
    legend.entry(&sprites, tr("breakout-points"), tr("breakout-points-about"));
    for bonus in falling(in_mode) {
        if bonus.kind() == BonusKind::Good && bonus.points().is_none() {
            explain(legend, bonus);
        }
    }
}

fn other_bonuses(legend: &mut Legend, in_mode: fn(Bonus) -> Bonus) {
    for bonus in falling(in_mode).filter(|bonus| bonus.kind() != BonusKind::Good) {
        explain(legend, bonus);
    }
}

fn explain(legend: &mut Legend, kind: Bonus) {
    let look = bonus(kind);
    legend.entry(&[&look.art], look.name, look.about);
    if let Some(ticks) = kind.duration() {
        legend.tag(tr("breakout-seconds").with("seconds", &(ticks / 100)), bonus_color(kind));
    }
}
