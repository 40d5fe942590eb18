//! What holds for every mode.

#[cfg(feature = "cli")]
mod challenges;
mod editing;
mod shapes;

use std::fs;

use super::CATALOGUE;
use crate::base::language::{Label, Language};
use crate::engine::playthrough::Playthrough;
use crate::engine::{Context, Setup};
use crate::graphics::render::Renderer;
use crate::graphics::scene::Scene;
use crate::raster::Rect;

#[test]
fn repainting_what_changed_gives_the_pixels_of_painting_every_shape_whole() {
    for (mode, size) in CATALOGUE.modes.iter().zip([(701, 533), (480, 360)].into_iter().cycle()) {
        let mut game = Playthrough::start(Setup::new(mode, 3)).unwrap().with_autoplay();
        let (mut scene, mut partial) = (Scene::default(), Renderer::default());
        for tick in (0..900).step_by(7) {
            game.advance_to(tick);
            let area = Rect::new(0.0, 0.0, size.0 as f32, size.1 as f32);
            scene.begin(area, &Language::of("vi"));
            game.draw(&mut scene, area, &Context::CANONICAL);
            partial.render(&scene, size);
            assert!(partial.agrees_with_whole(&scene), "{} at tick {tick}", mode.name);
            assert!(!partial.render(&scene, size), "an equal scene was drawn again");
        }
    }
}

#[test]
fn every_text_of_a_mode_is_translated() {
    let english = Language::default();
    for mode in CATALOGUE.modes {
        let mut texts = vec![mode.title, mode.window_title, mode.about];
        for spec in mode.all_options() {
            texts.push(spec.label);
            texts.extend(spec.values().filter_map(|value| spec.label_of(value)));
        }
        for text in texts {
            // A misspelt identifier would be shown as it is, and identifiers are in lower case.
            let shown = text.to_text(&english);
            assert!(!shown.starts_with(char::is_lowercase), "{shown:?} in {}", mode.name);
        }
    }
}

#[test]
fn the_readme_lists_every_sprite() {
    let mut list = String::new();
    for mode in CATALOGUE.modes {
        list += &format!(
            "\n### {}\n\n| File | Box | What it is | Otherwise |\n|---|---|---|---|\n",
            mode.name
        );
        for art in (mode.art)() {
            let alias = art.alias.map(|alias| format!(" or `{alias}.png`")).unwrap_or_default();
            let otherwise = match (art.stand_in, art.png()) {
                _ if art.lender.is_some() => art.lender.map_or_else(String::new, |lender| {
                    format!("`{}.png`, else built-in", lender.stem())
                }),
                (Some(stand_in), _) => format!("`{}.png`, else built-in", stand_in.art.name),
                (None, Some(_)) => "built-in".into(),
                (None, None) => "drawn by the game".into(),
            };
            let (width, height) = art.size;
            list += &format!(
                "| `{}.png`{alias} | {width}×{height} | {} | {otherwise} |\n",
                art.name, art.about
            );
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/README.md");
    // Players may empty their assets folder, and that must not fail a test.
    let Ok(readme) = fs::read_to_string(path) else { return };
    let (introduction, listed) = readme.split_at(readme.find("\n### ").unwrap_or(readme.len()));
    if std::env::var("UPDATE_SNAPSHOTS").is_ok_and(|value| value == "1") {
        fs::write(path, introduction.to_owned() + &list).unwrap();
        return;
    }
    assert_eq!(listed, list, "UPDATE_SNAPSHOTS=1 rewrites the list");
}
