//! Tools for whoever makes a skin: the files to start from, a contact sheet, and checks.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::language::{BUILTIN, Label, Language, tr};
use crate::engine::Catalogue;
use crate::engine::look::{self, LARGE, SMALL, UNIT, palette};
use crate::engine::sound::{self, Sound};
use crate::graphics::font::undrawable_scripts;
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::palette::{TEXT_GROUNDS, contrast_ratio, luminance};
use crate::graphics::render::{Painter, Renderer};
use crate::graphics::scene::{Art, Fit, Scene};
use crate::graphics::skin::cut::shape_distance;
use crate::graphics::skin::{Cause, CustomSprite, Skin, SkinError, color_code, manifest, unedited};
use crate::raster::{Canvas, Rect};

/// A sprite drawn in code is exported at four times its declared size, or at twice that size if a
/// side is longer than this many pixels.
const MAX_SMALL_SPRITE_SIDE: u16 = 200;

const SHEET_COLUMNS: usize = 12;
const SHEET_MARGIN: f32 = 2.0 * UNIT;
const HEADING_HEIGHT: f32 = 7.0 * UNIT;
const CELL_WIDTH: f32 = 136.0;
const CELL_HEIGHT: f32 = 160.0;
/// The most that a sprite is enlarged on the picture of `assets sheet`, so that small sprites still
/// look small.
const MAX_SHEET_SCALE: f32 = 4.0;

/// The lowest contrast ratio (3:1) that the WCAG accessibility guidelines allow for large text.
const MIN_TEXT_CONTRAST: f32 = 3.0;
/// The lowest WCAG contrast ratio between a sprite and its background. A solid shape that moves
/// needs less than text does.
const MIN_SPRITE_CONTRAST: f32 = 1.5;
/// Text or a sprite is reported as hard to see if it lacks contrast with at least this share of a
/// background's pixels.
const MAX_HIDING_SHARE: f32 = 0.25;
/// A sprite counts as visible on a colour if at least this share of its pixels contrast with it. It
/// is low, so that an outline is enough.
const MIN_SHOWING_SHARE: f32 = 0.15;
/// The sprites that the player must be able to spot, and whose contrast with the background is
/// therefore checked.
const SOUGHT_SPRITES: [&str; 2] = ["ball", "food"];
/// The longest side, in pixels, at which a sprite is drawn to sample its colours.
const SAMPLE_SIDE: f32 = 32.0;

/// An image is reported as out of shape if it is stretched by at least this factor in one direction.
const FAR_STRETCH: f64 = 1.8;

/// The most characters, scripts or languages that one warning names.
const MAX_NAMED: usize = 12;
/// Once the translations checked add up to this size, the rest are skipped, except the one in use.
/// A built-in translation is about 30 KB.
const MAX_CHECKED_BYTES: usize = 4 << 20;

/// The built-in sprites, sounds and music and a `skin.toml`, as file names and contents. Used as a skin,
/// the files change nothing until they are edited.
pub(crate) fn export(catalogue: Catalogue) -> impl Iterator<Item = (String, Vec<u8>)> {
    let art = catalogue.art().into_iter().filter(|art| !art.needs_own_skin());
    let sprites = art.map(|art| (format!("{}.png", art.stem()), exported_png(art)));
    let sounds = Sound::ALL.map(|(sound, name)| {
        let stem = format!("sounds/{name}");
        (format!("{stem}.wav"), unedited::wav(&stem, sound::wav(sound)))
    });
    let music = catalogue.scores().map(|(stem, score)| {
        (format!("{stem}.wav"), unedited::wav(&stem, sound::music_wav(score)))
    });
    sprites.chain(sounds).chain(music).chain([("skin.toml".into(), manifest::template().into())])
}

fn exported_png(art: &'static Art) -> Vec<u8> {
    if let Some(png) = art.png() {
        return png.to_vec();
    }
    let (width, height) = art.size;
    let scale = if width.max(height) > MAX_SMALL_SPRITE_SIDE { 2.0 } else { 4.0 };
    unedited::png(&art.stem(), portrait(art, &Skin::default(), scale).to_png())
}

/// A sprite alone on a transparent canvas, at `scale` times its declared size.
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

/// A sentence for each text colour or sprite that would be hard to see in a skin.
pub(crate) fn poor_contrasts(
    sprites: &[&'static Art],
    skin: &Skin,
    language: &Language,
) -> Vec<String> {
    let luminance_of = |color| luminance(skin.palette.color(color));
    let name_of = |art| skin.path(art).map_or(art.stem(), |path| path.display().to_string());
    let warning = |thing: &String, behind: &String| {
        tr("poor-contrast").with("thing", thing).with("behind", behind).to_text(language)
    };
    let mut warnings = Vec::new();
    for (ink, grounds) in TEXT_GROUNDS {
        for &ground in grounds {
            if contrast_ratio(luminance_of(ink), luminance_of(ground)) < MIN_TEXT_CONTRAST {
                warnings.push(warning(&ink.key(), &ground.key()));
            }
        }
    }
    for &background in sprites.iter().filter(|art| art.name == "background") {
        let behind = luminances(background, skin);
        let place = format!("{} ({})", name_of(background), background.mode);
        if let Some(ink) = background.ink
            && is_lost(&[luminance_of(ink)], &behind, MIN_TEXT_CONTRAST)
        {
            warnings.push(warning(&ink.key(), &place));
        }
        for &art in sprites.iter().filter(|art| art.mode == background.mode) {
            if SOUGHT_SPRITES.contains(&art.name)
                && is_lost(&luminances(art, skin), &behind, MIN_SPRITE_CONTRAST)
            {
                warnings.push(warning(&name_of(art), &place));
            }
        }
    }
    warnings
}

/// A warning for each custom image that is stretched far out of shape in every box that it is drawn
/// in, and for each that shows on a solid ground.
pub(crate) fn ill_fitting(sprites: &[&'static Art], skin: &Skin) -> Vec<SkinError> {
    let mut best_fits: BTreeMap<_, (f64, &Art, &CustomSprite)> = BTreeMap::new();
    for &art in sprites {
        let Some(sprite) = skin.sprite(art) else { continue };
        let stretch = match sprite.fit {
            Fit::Stretch => shape_distance(sprite.picture.size, art.box_size()),
            Fit::Cover | Fit::Contain | Fit::Caps => 1.0,
        };
        let best = best_fits.entry((&sprite.path, &sprite.stem)).or_insert((stretch, art, sprite));
        if stretch < best.0 {
            *best = (stretch, art, sprite);
        }
    }
    let mut warnings = Vec::new();
    for (_, art, sprite) in best_fits.into_values().filter(|&(stretch, ..)| stretch >= FAR_STRETCH)
    {
        let [width, height] = sprite.picture.size;
        let [box_width, box_height] = art.box_size();
        let sizes = format!("{width}×{height} → {} {box_width}×{box_height}", art.name);
        warnings.push(SkinError { path: sprite.path.clone(), cause: Cause::OutOfShape(sizes) });
    }
    for (sprite, color) in skin.solid_grounds() {
        let line = format!("sprites.{:?}.transparent = {:?}", sprite.stem, color_code(color));
        warnings.push(SkinError { path: sprite.path.clone(), cause: Cause::SolidGround(line) });
    }
    warnings
}

/// The luminance of each pixel that is more than half opaque, in a small drawing of a sprite.
fn luminances(art: &'static Art, skin: &Skin) -> Vec<f32> {
    let (width, height) = art.size;
    let canvas = portrait(art, skin, SAMPLE_SIDE / f32::from(width.max(height)));
    canvas.colors().filter(|color| color.a > 127).map(luminance).collect()
}

/// Whether text or a sprite (`thing`) has too little contrast with too much of a background. Both
/// are given as the luminances of their pixels.
fn is_lost(thing: &[f32], background: &[f32], min_contrast: f32) -> bool {
    let hides_thing = |ground| {
        share(thing, |pixel| contrast_ratio(pixel, ground) >= min_contrast) < MIN_SHOWING_SHARE
    };
    share(background, hides_thing) >= MAX_HIDING_SHARE
}

/// The share of the values that pass a test, from 0 to 1.
fn share(values: &[f32], test: impl Fn(f32) -> bool) -> f32 {
    values.iter().filter(|&&value| test(value)).count() as f32 / values.len().max(1) as f32
}

/// The faults of a skin's translations and font, in sentences.
#[derive(Default)]
pub(crate) struct LetteringWarnings {
    /// The mistakes in the translations, except the one in use, whose mistakes are reported when it
    /// is loaded.
    pub(crate) mistakes: Vec<String>,
    /// Warnings of writing systems that cannot be drawn, and of characters that the skin's font
    /// fails to draw.
    pub(crate) hard_to_see: Vec<String>,
}

/// Checks a skin's translations, one at a time, and then its font.
pub(crate) fn check_lettering(skin: &Skin, language: &Language) -> LetteringWarnings {
    let mut warnings = LetteringWarnings::default();
    let mut used: BTreeSet<char> = (' '..='~').collect();
    used.extend(BUILTIN.iter().flat_map(|(_, source)| characters(source)));
    let mut checked_bytes = 0;
    let mut unchecked = Vec::new();
    for translation in &skin.translations {
        let code = translation.code().to_string();
        let is_in_use = code == language.code();
        if !is_in_use && checked_bytes >= MAX_CHECKED_BYTES {
            unchecked.push(code);
            continue;
        }
        let parsed = translation.parsed();
        checked_bytes += parsed.source.len();
        if !is_in_use {
            warnings.mistakes.extend_from_slice(&parsed.mistakes);
        }
        let own = characters(&parsed.source);
        let scripts = undrawable_scripts(&own, skin.font.as_ref());
        if !scripts.is_empty() {
            let file = translation.path().display();
            let names = list(scripts);
            let warning = tr("script-undrawable").with("file", &file).with("name", &names);
            warnings.hard_to_see.push(warning.to_text(language));
        }
        used.extend(own);
    }
    if !unchecked.is_empty() {
        let codes = list(unchecked);
        warnings.mistakes.push(format!(
            "too many translations to check at once; add --lang for each of {codes}"
        ));
    }
    if let Some(font) = &skin.font {
        let failures = used.into_iter().filter(|&character| font.fails_at(character));
        let names = list(failures.map(|character| format!("{character:?}")));
        if !names.is_empty() {
            let file = skin.font_path.display();
            let warning = tr("font-blank").with("file", &file).with("name", &names);
            warnings.hard_to_see.push(warning.to_text(language));
        }
    }
    warnings
}

/// The characters of a Fluent text, without its comments.
fn characters(source: &str) -> BTreeSet<char> {
    // Collecting would first hold every character of a large text in a list.
    let mut characters = BTreeSet::new();
    characters.extend(source.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars));
    characters
}

/// The names joined by commas. Any after the first `MAX_NAMED` are replaced by one `…`.
fn list(names: impl IntoIterator<Item = String>) -> String {
    let mut names: Vec<String> = names.into_iter().collect();
    if names.len() > MAX_NAMED {
        names.truncate(MAX_NAMED);
        names.push("…".into());
    }
    names.join(", ")
}
