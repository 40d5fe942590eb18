//! What a script can ask of the page, as `centicade.NAME(…)`. A canvas shows a script nothing, so the
//! page's tests need these. None of them changes anything.

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::with_main_loop;
use crate::base::size::FrameSize;
use crate::capture::camera::Camera;
use crate::engine::Catalogue;
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::{Replay, ReplayKind};
use crate::graphics::scene::Shape;
use crate::raster::Rect;

/// The screen as JSON: its `texts` and the `targets` of its controls, in the canvas's pixels, the
/// trace of any `game` on it, and whether it `is_loading` a font or a skin.
#[wasm_bindgen]
pub fn screen() -> Option<String> {
    with_main_loop(|main_loop| {
        let app = &main_loop.app;
        let place = |Rect { x, y, width, height }| json!({ "x": x, "y": y, "width": width, "height": height });
        let mut texts = Vec::new();
        for (shape, _) in app.scene().shapes() {
            if let Shape::Text { text, rect, style } = shape {
                texts.push(json!({ "text": app.scene().text_at(text), "size": style.size, "place": place(*rect) }));
            }
        }
        let targets: Vec<_> = app.targets().into_iter().map(place).collect();
        let game = app.game().and_then(|game| game.trace().parse::<Value>().ok());
        json!({ "texts": texts, "targets": targets, "game": game, "is_loading": main_loop.fetches > 0 }).to_string()
    })
}

fn catalogue() -> Result<Catalogue, &'static str> {
    with_main_loop(|main_loop| main_loop.app.catalogue()).ok_or("the page is not running")
}

fn parse(text: &str) -> Result<Replay, String> {
    Replay::parse(text.as_bytes(), ReplayKind::Typed, catalogue()?)
        .map_err(|error| error.to_string())
}

/// The states of a replay's game after each of `ticks`, which must rise: the lines that the command
/// `trace` prints.
#[wasm_bindgen]
pub fn trace(replay: &str, ticks: &[u32]) -> Result<Vec<String>, String> {
    let mut game = Playthrough::new(&parse(replay)?);
    let mut lines = Vec::new();
    for &tick in ticks {
        game.advance_to(tick.into());
        lines.push(game.trace());
    }
    Ok(lines)
}

/// The frame that a replay's `snapshot` line with this label asks for, as a PNG, in English. With no
/// such line, it is the last frame.
#[wasm_bindgen]
pub fn frame(replay: &str, label: &str) -> Result<Vec<u8>, String> {
    let replay = parse(replay)?;
    let snapshot = replay.snapshots.iter().find(|snapshot| snapshot.label == label);
    let mut game = Playthrough::new(&replay);
    game.advance_to(snapshot.map_or(replay.end(), |snapshot| snapshot.tick));
    let mut camera = Camera::of(catalogue()?);
    Ok(match snapshot.and_then(|snapshot| snapshot.size) {
        Some(FrameSize(width, height)) => camera.frame_sized(&game, width, height).to_png(),
        None => camera.frame(&game).to_png(),
    })
}
