//! What would not show against what is behind it.

use super::portrait;
use crate::base::language::{Label, Language, tr};
use crate::graphics::contrast::{TEXT_GROUNDS, luminance, ratio};
use crate::graphics::scene::Art;
use crate::graphics::skin::Skin;

/// The least for large text.
const LEAST_FOR_TEXT: f32 = 3.0;
/// A solid shape that moves needs less.
const LEAST_FOR_SPRITES: f32 = 1.5;
/// Something is lost if it does not show on this share of a background.
const WORRYING_SHARE: f32 = 0.25;
/// A sprite shows if this share of it does, which an outline is enough for.
const TELLING_SHARE: f32 = 0.15;
/// The sprites that the player has to find.
const SOUGHT: [&str; 2] = ["ball", "food"];

/// The luminance of each solid pixel of a small portrait.
fn luminances(art: &'static Art, skin: &Skin) -> Vec<f32> {
    let canvas = portrait(art, skin, 32.0 / f32::from(art.size.0.max(art.size.1)));
    canvas.colors().filter(|color| color.a > 127).map(luminance).collect()
}

fn share(values: &[f32], test: impl Fn(f32) -> bool) -> f32 {
    values.iter().filter(|&&value| test(value)).count() as f32 / values.len().max(1) as f32
}

/// A sentence for each thing that would be hard to see in a skin.
pub(crate) fn poor_contrasts(
    art: &[&'static Art],
    skin: &Skin,
    language: &Language,
) -> Vec<String> {
    let of = |color| luminance(skin.palette.color(color));
    let mut warnings = Vec::new();
    let mut warn = |thing: String, behind: String| {
        warnings.push(
            tr("poor-contrast").with("thing", &thing).with("behind", &behind).to_text(language),
        );
    };
    for (ink, grounds) in TEXT_GROUNDS {
        let poor = grounds.iter().filter(|&&ground| ratio(of(ink), of(ground)) < LEAST_FOR_TEXT);
        poor.for_each(|ground| warn(ink.key(), ground.key()));
    }
    let file =
        |art: &'static Art| skin.path(art).map_or(art.stem(), |path| path.display().to_string());
    for background in art.iter().copied().filter(|art| art.name == "background") {
        let behind = luminances(background, skin);
        let is_lost =
            |shows: &dyn Fn(f32) -> bool| share(&behind, |it| !shows(it)) >= WORRYING_SHARE;
        let place = format!("{} ({})", file(background), background.mode);
        if let Some(ink) =
            background.ink.filter(|&ink| is_lost(&|it| ratio(of(ink), it) >= LEAST_FOR_TEXT))
        {
            warn(ink.key(), place.clone());
        }
        for sought in
            art.iter().copied().filter(|it| it.mode == background.mode && SOUGHT.contains(&it.name))
        {
            let own = luminances(sought, skin);
            if is_lost(&|ground| {
                share(&own, |it| ratio(it, ground) >= LEAST_FOR_SPRITES) >= TELLING_SHARE
            }) {
                warn(file(sought), place.clone());
            }
        }
    }
    warnings
}
