//! No text is cut short or lacks a glyph, in any language and any shape of window.

use std::collections::BTreeSet;

use super::touch::{PHONE_DENSITY, SIDEWAYS_PHONE, UPRIGHT_PHONE};
use super::tour::tour;
use super::*;
use crate::base::language::{BUILTIN, Message, Translation};
use crate::graphics::font::Typesetter;

/// Windows of 21:9, 16:9, 9:16 and 3:4.
const OTHER_SHAPES: [(u32, u32); 4] = [(3440, 1440), (1280, 720), (720, 1280), (720, 960)];

/// The messages that only a notice shows.
const NOTICES: &str = "animation-too-deep animation-too-large cannot-save captured captured-game \
    damaged-image editor-cut-off editor-recovered editor-reloaded editor-set-full no-room review-gone \
    sound-encoding file-mistake file-too-large gamepad-plugged \
    gamepad-unplugged image-too-large key-lost key-swapped line-skipped medal-won menu-key button-fixed \
    misnamed newer-file no-end-marker not-a-font not-a-sound not-a-zip not-an-image \
    saving-resumed saving-stopped set-aside shared skin-empty skin-too-large sound-on \
    sound-too-long sprites-too-large too-few-players too-many-players uneven-strip unreadable \
    unused-archive unused-file unused-files unused-hidden unused-image unused-misplaced \
    unused-nested unused-sound unused-source zip-method zip-outside \
    broken-atlas cannot-copy cannot-show-folder code-damaged code-newer code-too-large copied \
    name-taken no-dialog no-such-image no-such-region nothing-to-paste nothing-to-take-back \
    one-at-a-time part-outside skin-in-use sprite-in-place sprite-taken-back sprite-used unknown-file \
    data-added downloaded fetch-failed link-unknown storage-cleared storage-full storage-refused too-much-to-open";
/// The messages that go to the terminal, the clipboard, a file's name or the title bar, or to the page's
/// own text, or name an option that no screen offers.
const NEVER_DRAWN: &str = "crashed fifteen-board fifteen-window-title font-blank poor-contrast quit-unsaved script-undrawable \
    more-like-it my-skin out-of-shape paste-into sent-levels sent-moves sent-points solid-ground";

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
fn on_a_phone_every_text_fits_and_no_target_is_under_40_css_pixels() {
    let mut typesetter = Typesetter::default();
    let mut faults = BTreeSet::new();
    for language in &Language::all_builtin() {
        let mut seen = BTreeSet::new();
        tour(language, &mut |arcade| {
            let count = seen.len();
            seen.extend(arcade.texts().iter().map(|(text, _)| text.replace(char::is_numeric, "")));
            if seen.len() == count {
                return;
            }
            let Shell { host, density, has_touch, keymap, .. } = &arcade.app.shell;
            let before = (host.clone(), *density, *has_touch, keymap.device, arcade.app.size());
            for size in [UPRIGHT_PHONE, SIDEWAYS_PHONE, (360, 640)] {
                arcade.on_phone(size).app.redraw();
                let unfit = typesetter.unfit_texts(arcade.app.scene());
                faults.extend(unfit.into_iter().map(|text| format!("{size:?}: {text}")));
                let window = arcade.app.shell.window.inset(-0.5, -0.5);
                for target in arcade.app.targets() {
                    let shown = target.intersection(window);
                    if shown.width.min(shown.height) < 40.0 * PHONE_DENSITY {
                        let (first_text, _) = arcade.texts().pop().unwrap();
                        faults.insert(format!(
                            "{size:?}: a target of {}×{} near {first_text:?}",
                            shown.width.round(),
                            shown.height.round()
                        ));
                    }
                }
            }
            let shell = &mut arcade.app.shell;
            let size;
            (shell.host, shell.density, shell.has_touch, shell.keymap.device, size) = before;
            arcade.app.resize(size);
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_tour_and_the_notices_show_every_message() {
    // English, with each message after its own identifier.
    let mut unseen = BTreeSet::new();
    let mut marked = String::new();
    let (_, english) = BUILTIN.iter().find(|(code, _)| *code == "en").unwrap();
    for line in english.lines() {
        if !line.starts_with([' ', '#'])
            && let Some((id, text)) = line.split_once(" =")
        {
            unseen.insert(id);
            marked += &format!("{id} = <{id}>{text}\n");
        } else {
            marked += &format!("{line}\n");
        }
    }
    let mut languages = Languages::default();
    languages.add(Translation::of_text("en.ftl", marked));
    tour(&languages.matching(&["en"]).unwrap(), &mut |arcade| {
        for (text, _) in arcade.texts() {
            for (id, _) in text.split('<').filter_map(|part| part.split_once('>')) {
                unseen.remove(id);
            }
        }
    });
    for id in NOTICES.split(' ').chain(NEVER_DRAWN.split(' ')) {
        unseen.remove(id);
    }
    assert_eq!(unseen, [].into(), "add them to the tour");
}

#[test]
fn a_notice_fits_in_every_language_down_to_the_smallest_game_s_window() {
    let path = "/home/a-long-user-name/.local/share/centicade/assets/breakout-classic/paddle.png";
    let cause = "line 12: unknown field `volum`, expected one of `version`, `language`, `volume`, \
        `muted`, `reduced_motion`, `window_size`, `always_on_top`, `keys`";
    let mut typesetter = Typesetter::default();
    let mut unfit_texts = BTreeSet::new();
    for language in &Language::all_builtin() {
        let mut arcade = Arcade::playing("bounce", &[]);
        for id in NOTICES.split(' ') {
            let message = Message::Translated(id);
            let message = match id {
                _ if id.contains("key") => {
                    message.with("key", &"Backspace").with("control", &"Full screen")
                }
                "medal-won" => message.with("medal", &"Bronze"),
                "captured-game" => message.with("file", &path).with("replay", &path),
                "unused-files" => message.with("file", &path).with("count", &5000),
                _ => message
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
