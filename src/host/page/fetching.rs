//! Fetches the large built-in files, which the page's program is built without.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::with_main_loop;
use crate::app::Launch;
use crate::base::language::{Label, Language, tr};
use crate::base::large_files::{self, CHINESE_FONT};
use crate::graphics::font::with_typesetter;
use crate::graphics::palette;
use crate::graphics::scene::TextStyle;

#[wasm_bindgen]
extern "C" {
    /// Fetches one of the large files, and shows its progress. It is in `web/start.js`.
    #[wasm_bindgen(catch, js_name = fetchLargeFile)]
    async fn fetch_large_file(name: &str) -> Result<JsValue, JsValue>;
}

/// Fetches a file, and tells whether it has arrived.
async fn fetch(name: &'static str) -> bool {
    let Ok(file) = fetch_large_file(name).await else { return false };
    large_files::install(name, js_sys::Uint8Array::new(&file).to_vec());
    true
}

/// The warning that a file has not arrived. That for the Chinese font is in English, since the
/// language on screen may be the very one that cannot be drawn.
fn warning(name: &str, language: &Language) -> String {
    let language = if name == CHINESE_FONT { &Language::default() } else { language };
    tr("fetch-failed").with("file", &name).to_text(language)
}

/// Fetches the player's skin and the fonts of their language, so that the first frame has them. If
/// the language cannot be drawn, English takes its place.
pub(super) async fn fetch_for_first_frame(launch: &mut Launch) {
    loop {
        // Measuring a text asks for the next font that may have its characters.
        let style = TextStyle::new(1.0, palette::TEXT);
        with_typesetter(None, |typesetter| typesetter.text_width(&launch.language.name(), style));
        let wanted = large_files::take_wanted();
        if wanted.is_empty() {
            return;
        }
        for name in wanted {
            if !fetch(name).await {
                if name.ends_with(".ttf") {
                    launch.language = Language::default();
                }
                launch.warnings.push(warning(name, &launch.language));
            }
        }
    }
}

/// Starts to fetch the files that have been asked for, and returns how many they are. The main loop
/// hears of each when it has arrived or failed.
pub(super) fn fetch_wanted() -> usize {
    let wanted = large_files::take_wanted();
    for &name in &wanted {
        spawn_local(async move {
            let has_arrived = fetch(name).await;
            with_main_loop(|main_loop| {
                main_loop.end_fetch();
                if !has_arrived {
                    let warning = warning(name, main_loop.app.language());
                    main_loop.app.warn(warning);
                }
            });
        });
    }
    wanted.len()
}
