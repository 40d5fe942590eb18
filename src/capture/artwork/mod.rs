//! Tools for whoever makes a skin: the files to start from, a contact sheet, and a check of contrast.

mod contrast;
mod lettering;
mod sheet;

pub(crate) use contrast::poor_contrasts;
pub(crate) use lettering::check_lettering;
pub(crate) use sheet::contact_sheet;

use crate::base::language::Language;
use crate::engine::sound::{self, Sound};
use crate::graphics::render::Painter;
use crate::graphics::scene::{Art, Scene};
use crate::graphics::skin::{Skin, manifest, unedited};
use crate::raster::{Canvas, Rect};

/// A sprite alone on a clear canvas, `scale` times the size of its box.
fn portrait(art: &'static Art, skin: &Skin, scale: f32) -> Canvas {
    let [width, height] = [art.size.0, art.size.1].map(|side| (f32::from(side) * scale).ceil());
    let (mut scene, area) = (Scene::default(), Rect::new(0.0, 0.0, width, height));
    scene.set_skin(skin.clone());
    scene.begin(area, &Language::default());
    scene.sample(art, area);
    let mut canvas = Canvas::transparent(width as u32, height as u32);
    canvas.draw_list(&Painter::default().list(&scene));
    canvas
}

/// The built-in look as the files of a skin, each with its name. They change nothing until they
/// are edited.
pub(crate) fn export(art: Vec<&'static Art>) -> impl Iterator<Item = (String, Vec<u8>)> {
    let sprites = art.into_iter().map(|art| {
        let scale = if art.size.0.max(art.size.1) > 200 { 2.0 } else { 4.0 };
        let drawn = || unedited::png(&art.stem(), portrait(art, &Skin::default(), scale).to_png());
        (format!("{}.png", art.stem()), art.png().map_or_else(drawn, Vec::from))
    });
    let sounds = Sound::ALL.map(|(sound, name)| {
        let stem = format!("sounds/{name}");
        (format!("{stem}.wav"), unedited::wav(&stem, sound::wav(sound)))
    });
    sprites.chain(sounds).chain([("skin.toml".into(), manifest::template().into())])
}
