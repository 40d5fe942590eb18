//! No text is cut short or lacks a glyph, in any language and any shape of window.

use std::collections::BTreeSet;

use super::tour::tour;
use super::*;
use crate::base::language::{BUILTIN, Message, Translation};
use crate::graphics::font::Typesetter;

const USUAL_SIZE: (u32, u32) = (960, 720);
/// Windows of 21:9, 16:9, 9:16 and 3:4.
const OTHER_SHAPES: [(u32, u32); 4] = [(3440, 1440), (1280, 720), (720, 1280), (720, 960)];

/// The messages that only a notice shows.
const NOTICES: &str = "animation-too-deep animation-too-large cannot-save captured captured-game \
    damaged-image editor-cut-off editor-recovered editor-reloaded editor-set-full no-room review-gone \
    sound-encoding file-mistake file-too-large gamepad-plugged \
    gamepad-unplugged image-too-large key-lost key-swapped line-skipped medal-won menu-key \
    misnamed newer-file no-end-marker not-a-font not-a-sound not-a-zip not-an-image \
    saving-resumed saving-stopped set-aside shared skin-empty skin-too-large sound-on \
    sound-too-long sprites-too-large too-few-players too-many-players uneven-strip unreadable \
    unused-archive unused-file unused-files unused-hidden unused-image unused-misplaced \
    unused-nested unused-sheet unused-sound unused-source zip-method zip-outside";
/// These go to the terminal or the title bar, or name an option that no screen offers.
const NEVER_DRAWN: &str =
    "fifteen-board fifteen-window-title font-blank poor-contrast quit-unsaved script-undrawable";

#[test]
fn every_text_on_every_screen_fits_its_box_in_every_language_and_shape_of_window() {
    let mut typesetter = Typesetter::default();
    let mut unfit_texts = BTreeSet::new();
    for language in &Language::all_builtin() {
        let mut seen = BTreeSet::new();
        tour(language, &mut |arcade| {
            // The other shapes are tried only where the usual one shows a text in a new place.
            let count = seen.len();
            for (text, rect) in arcade.texts() {
                seen.insert((text.replace(char::is_numeric, ""), rect.width as u32));
            }
            let others = if seen.len() > count { &OTHER_SHAPES[..] } else { &[] };
            for &size in others.iter().chain(&[USUAL_SIZE]) {
                arcade.app.resize(size);
                arcade.app.redraw();
                let unfit = typesetter.unfit_texts(arcade.app.scene());
                unfit_texts.extend(unfit.into_iter().map(|text| (size, text)));
            }
        });
    }
    assert_eq!(unfit_texts, [].into());
}

#[test]
fn the_tour_and_the_notices_show_every_message() {
    // English, with each message after its own identifier.
    let (mut unseen, mut marked) = (BTreeSet::new(), String::new());
    for line in BUILTIN.iter().find(|file| file.0 == "en").unwrap().1.lines() {
        marked += &match line.split_once(" =").filter(|_| !line.starts_with([' ', '#'])) {
            Some((id, text)) if unseen.insert(id) => format!("{id} = <{id}>{text}\n"),
            _ => format!("{line}\n"),
        };
    }
    let mut languages = Languages::default();
    languages.add(Translation::of_text("en.ftl", marked));
    tour(&languages.matching(&["en"]).unwrap(), &mut |arcade| {
        for (text, _) in arcade.texts() {
            text.split('<')
                .filter_map(|it| it.split_once('>'))
                .for_each(|it| _ = unseen.remove(it.0));
        }
    });
    NOTICES.split(' ').chain(NEVER_DRAWN.split(' ')).for_each(|id| _ = unseen.remove(id));
    assert_eq!(unseen, [].into(), "add them to the tour");
}

#[test]
fn a_notice_fits_in_every_language_down_to_the_smallest_game_s_window() {
    let path = "/home/a-long-user-name/.local/share/centicade/assets/breakout-classic/paddle.png";
    let cause = "line 12: unknown field `volum`, expected one of `version`, `language`, `volume`, \
        `muted`, `reduced_motion`, `window_size`, `always_on_top`, `keys`";
    let (mut typesetter, mut unfit_texts) = (Typesetter::default(), BTreeSet::new());
    for language in &Language::all_builtin() {
        let mut arcade = Arcade::playing("bounce", &[]);
        for id in NOTICES.split(' ') {
            let message = match Message::Translated(id) {
                it if id.contains("key") => {
                    it.with("key", &"Backspace").with("control", &"Full screen")
                }
                it if id == "medal-won" => it.with("medal", &"Bronze"),
                it if id == "captured-game" => it.with("file", &path).with("replay", &path),
                it if id == "unused-files" => it.with("file", &path).with("count", &5000),
                it => it
                    .with("file", &path)
                    .with("cause", &cause)
                    .with("limit", &2000)
                    .with("name", &"settings.toml.damaged-1"),
            };
            arcade.app.shell.notices = Default::default();
            arcade.app.shell.notices.add(message.to_text(language), true);
            for size in [(960, 720), (300, 400)] {
                arcade.app.resize(size);
                arcade.app.redraw();
                unfit_texts.extend(typesetter.unfit_texts(arcade.app.scene()));
            }
        }
    }
    assert_eq!(unfit_texts, [].into());
}
