//! Every sprite on one picture.

use crate::base::language::Language;
use crate::engine::look::{self, LARGE, SMALL, UNIT, palette};
use crate::graphics::render::Renderer;
use crate::graphics::scene::{Art, Scene};
use crate::graphics::skin::Skin;
use crate::raster::{Canvas, Rect};

const COLUMNS: usize = 12;
const CELL: Rect = Rect::new(0.0, 0.0, 136.0, 160.0);
const HEADING: f32 = 7.0 * UNIT;
const MARGIN: f32 = 2.0 * UNIT;
/// No sprite is enlarged more, so that their sizes can be compared.
const LARGEST_SCALE: f32 = 4.0;

/// The sprites as they resolve in a skin, by mode, each with its name and its box.
pub(crate) fn contact_sheet(art: &[&'static Art], skin: Skin) -> Canvas {
    let modes = art.chunk_by(|a, b| a.mode == b.mode);
    let height_of = |art: &[&Art]| HEADING + art.len().div_ceil(COLUMNS) as f32 * CELL.height;
    let height = modes.clone().map(height_of).sum::<f32>() + 2.0 * MARGIN;
    let page = Rect::new(0.0, 0.0, COLUMNS as f32 * CELL.width + 2.0 * MARGIN, height);
    let (mut scene, mut top) = (Scene::default(), MARGIN);
    scene.set_skin(skin);
    scene.begin(page, &Language::default());
    look::ground(&mut scene, page);
    for mode in modes {
        scene.text(mode[0].mode, page.inset(MARGIN + UNIT / 2.0, 0.0).row(top, HEADING), LARGE);
        for (index, art) in mode.iter().enumerate() {
            let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let cell =
                CELL.shifted(MARGIN + column * CELL.width, top + HEADING + row * CELL.height);
            draw_cell(&mut scene, art, cell.inset(UNIT / 2.0, UNIT / 2.0));
        }
        top += height_of(mode);
    }
    let mut renderer = Renderer::default();
    renderer.render(&scene, (page.width as u32, page.height as u32));
    renderer.canvas().clone()
}

fn draw_cell(scene: &mut Scene, art: &'static Art, cell: Rect) {
    let (well, (width, height)) = (cell.row(0.0, 112.0).inset(UNIT / 2.0, UNIT / 2.0), art.size);
    look::panel(scene, cell);
    // Neither black nor white is lost on it.
    scene.rounded(well, UNIT, scene.mix(palette::FIELD, palette::MUTED, 0.25));
    let largest = Rect::around(
        well.center(),
        LARGEST_SCALE * f32::from(width),
        LARGEST_SCALE * f32::from(height),
    );
    scene.sample(art, largest.intersection(well.inset(UNIT / 2.0, UNIT / 2.0)));
    let ink = if scene.skin().shown(art).is_some() { palette::ACCENT } else { palette::TEXT };
    scene.text(
        art.name,
        cell.row(112.0, 18.0).inset(2.0, 0.0),
        SMALL.bold().centered().colored(ink),
    );
    scene.text(
        format_args!("{width} × {height}"),
        cell.row(130.0, 16.0),
        SMALL.sized(12.0).centered(),
    );
}
