//! Tools for whoever makes a skin: the files to start from, a contact sheet, and checks.

mod check;

pub(crate) use check::{check_lettering, poor_contrasts};

use crate::base::language::Language;
use crate::engine::look::{self, LARGE, SMALL, UNIT, palette};
use crate::engine::sound::{self, Sound};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::render::{Painter, Renderer};
use crate::graphics::scene::{Art, Scene};
use crate::graphics::skin::{Skin, manifest, unedited};
use crate::raster::{Canvas, Rect};

/// A sprite with a longer side than this is exported at twice its size, and not at four times.
const MAX_SMALL_SPRITE_SIDE: u16 = 200;

const SHEET_COLUMNS: usize = 12;
const SHEET_MARGIN: f32 = 2.0 * UNIT;
const HEADING_HEIGHT: f32 = 7.0 * UNIT;
const CELL_WIDTH: f32 = 136.0;
const CELL_HEIGHT: f32 = 160.0;
/// No sprite on the contact sheet is enlarged more than this, so that sizes can be compared.
const MAX_SHEET_SCALE: f32 = 4.0;

/// The built-in look as the files of a skin, each with its name. They change nothing until they
/// are edited.
pub(crate) fn export(art: Vec<&'static Art>) -> impl Iterator<Item = (String, Vec<u8>)> {
    let sprites = art.into_iter().map(|art| (format!("{}.png", art.stem()), exported_png(art)));
    let sounds = Sound::ALL.map(|(sound, name)| {
        let stem = format!("sounds/{name}");
        (format!("{stem}.wav"), unedited::wav(&stem, sound::wav(sound)))
    });
    sprites.chain(sounds).chain([("skin.toml".into(), manifest::template().into())])
}

fn exported_png(art: &'static Art) -> Vec<u8> {
    if let Some(png) = art.png() {
        return png.to_vec();
    }
    let (width, height) = art.size;
    let scale = if width.max(height) > MAX_SMALL_SPRITE_SIDE { 2.0 } else { 4.0 };
    unedited::png(&art.stem(), portrait(art, &Skin::default(), scale).to_png())
}

/// A sprite alone on a clear canvas, `scale` times the size of its box.
fn portrait(art: &'static Art, skin: &Skin, scale: f32) -> Canvas {
    let (width, height) = art.size;
    let width = (f32::from(width) * scale).ceil();
    let height = (f32::from(height) * scale).ceil();
    let area = Rect::new(0.0, 0.0, width, height);
    let mut scene = Scene::default();
    scene.set_skin(skin.clone());
    scene.begin(area, &Language::default());
    scene.sample(art, area);
    let mut canvas = Canvas::transparent(width as u32, height as u32);
    canvas.draw_list(&Painter::default().list(&scene));
    canvas
}

/// One picture of all sprites as they look in a skin, by mode, each with its name and its size.
pub(crate) fn contact_sheet(art: &[&'static Art], skin: Skin) -> Canvas {
    let modes: Vec<&[&Art]> = art.chunk_by(|a, b| a.mode == b.mode).collect();
    let heights = modes
        .iter()
        .map(|sprites| HEADING_HEIGHT + sprites.len().div_ceil(SHEET_COLUMNS) as f32 * CELL_HEIGHT);
    let width = SHEET_COLUMNS as f32 * CELL_WIDTH + 2.0 * SHEET_MARGIN;
    let height = heights.clone().sum::<f32>() + 2.0 * SHEET_MARGIN;
    let page = Rect::new(0.0, 0.0, width, height);

    let mut scene = Scene::default();
    scene.set_skin(skin);
    scene.begin(page, &Language::default());
    look::ground(&mut scene, page);
    let content = page.inset(SHEET_MARGIN, SHEET_MARGIN);
    for (sprites, section) in
        modes.iter().zip(content.parts(Axis::Vertical, heights.map(Fixed), 0.0))
    {
        let [heading, grid] = section.rows([Fixed(HEADING_HEIGHT), Fill], 0.0);
        scene.text(sprites[0].mode, heading.inset(UNIT / 2.0, 0.0), LARGE);
        let cells = grid.grid(SHEET_COLUMNS, sprites.len().div_ceil(SHEET_COLUMNS), 0.0);
        for (art, cell) in sprites.iter().zip(cells) {
            draw_cell(&mut scene, art, cell.inset(UNIT / 2.0, UNIT / 2.0));
        }
    }
    let mut renderer = Renderer::default();
    renderer.render(&scene, (width as u32, height as u32));
    renderer.canvas().clone()
}

/// Draws one sprite of the contact sheet. The name of a custom sprite is in the accent colour.
fn draw_cell(scene: &mut Scene, art: &'static Art, cell: Rect) {
    let [picture, name, size] = cell.rows([Fixed(112.0), Fixed(18.0), Fixed(16.0)], 0.0);
    look::panel(scene, cell);
    // Neither black nor white is lost on the well's colour.
    let well = picture.inset(UNIT / 2.0, UNIT / 2.0);
    scene.rounded(well, UNIT, scene.mix(palette::FIELD, palette::MUTED, 0.25));
    let (width, height) = art.size;
    let room = well.inset(UNIT / 2.0, UNIT / 2.0);
    let area =
        room.centered(MAX_SHEET_SCALE * f32::from(width), MAX_SHEET_SCALE * f32::from(height));
    scene.sample(art, area);
    let ink = if scene.skin().shown(art).is_some() { palette::ACCENT } else { palette::TEXT };
    scene.text(art.name, name.inset(2.0, 0.0), SMALL.bold().centered().colored(ink));
    scene.text(format_args!("{width} × {height}"), size, SMALL.sized(12.0).centered());
}
