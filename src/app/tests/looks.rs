//! The baselines of the screens, and the skins, photos and music that change them.

use super::touch::{SIDEWAYS_PHONE, UPRIGHT_PHONE};
use super::*;
use crate::graphics::font::Typesetter;
use crate::graphics::render::Renderer;
use crate::graphics::skin::{Pack, SkinFile};

pub(super) fn check(arcade: &mut Arcade, name: &str, size: (u32, u32)) -> Option<String> {
    let mut renderer = Renderer::default();
    arcade.app.resize(size);
    arcade.app.redraw();
    renderer.render(arcade.app.scene(), size);
    crate::snapshot::Check::new()
        .baselines("tests/screens")
        .canvas(renderer.canvas(), name)
        .err()
        .map(|failure| format!("{failure}\n"))
}

#[test]
fn the_screens_of_a_phone_match_their_baselines() {
    let mut failures = String::new();
    for (shape, size) in [("upright", UPRIGHT_PHONE), ("sideways", SIDEWAYS_PHONE)] {
        let mut look = |arcade: &mut Arcade, name: &str| {
            let size = arcade.app.size();
            failures.extend(check(arcade, &format!("phone-{name}-{shape}"), size));
        };
        let mut arcade = Arcade::english(App::menu);
        look(arcade.on_phone(size), "menu");
        look(arcade.touch(tr("snake-title")), "setup");
        look(arcade.touch(tr("play")).swipe(0.0, -40.0).wait_for_result(), "result");
        look(Arcade::playing("breakout", &[]).on_phone(size), "breakout");
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn the_icon_of_the_page_and_the_packages_is_that_of_the_window() {
    crate::snapshot::Check::new()
        .baselines("src/host/page/web")
        .assert_canvas(&icon(None, 256), "icon");
}

#[test]
fn the_screens_match_their_baselines() {
    let menu = |language: &Language| Arcade::fresh(language, App::menu);
    let usual = USUAL_SIZE;
    let failures = [
        check(&mut menu(&Language::default()), "menu-en", usual),
        check(&mut menu(&Language::of("vi")), "menu-vi", usual),
        check(&mut menu(&Language::of("zh")), "menu-zh", usual),
        check(&mut menu(&Language::default()), "menu-640x480", (640, 480)),
        check(&mut menu(&Language::default()), "menu-2560x1440", (2560, 1440)),
        check(&mut menu(&Language::default()), "menu-3440x1440", (3440, 1440)),
        check(&mut menu(&Language::default()), "menu-720x1280", (720, 1280)),
        check(menu(&Language::default()).tap(Key::Right).tap(Key::Enter), "setup", usual),
        check(Arcade::playing("breakout", &[]).tap(Key::Char('L')), "legend", usual),
        check(Arcade::playing("snake", &[]).tap(Key::Up).tap(Key::Escape), "pause", usual),
        check(
            Arcade::playing("snake", &[])
                .tap(Key::Pad(Pad::A))
                .tap(Key::Pad(Pad::Start))
                .tap(Key::Pad(Pad::Start))
                .tap(Key::Pad(Pad::Cross(crate::engine::input::Direction::Up))),
            "countdown",
            usual,
        ),
        check(
            Arcade::playing("breakout", &[]).tap(Key::Left).wait(600).tap(Key::Char('R')),
            "restart",
            usual,
        ),
        check(
            Arcade::playing("breakout-classic", &[]).tap(Key::Enter).wait_for_result(),
            "result",
            (600, 800),
        ),
        check(
            Arcade::playing("fifteen", &[("board", "1 2/0 3"), ("look", "picture")])
                .tap(Key::Left)
                .wait_for_result(),
            "solved",
            usual,
        ),
        check(editor::editing("set", &Language::default()).tap(Key::Char('T')), "trial", usual),
        check(
            menu(&Language::default()).tap(Key::Right).tap(Key::Up).tap(Key::Enter),
            "daily",
            usual,
        ),
        check(saves::with_three_saves().click(tr("continue")), "saves", usual),
        check(
            saves::with_three_saves().click(tr("breakout-title")).click(tr("new-game")),
            "replace-save",
            usual,
        ),
        check(&mut challenges::lost_race(), "race-lost", usual),
        check(&mut together::four_join(), "joining", usual),
        check(&mut editor::editing("My levels", &Language::default()), "editor-breakout", usual),
        check(
            editor::editing("maze.gnl", &Language::default())
                .tap(Key::Char('X'))
                .tap(Key::Up)
                .tap(Key::Left)
                .tap(Key::Char(']'))
                .click_at(Point::new(890.0, 200.0)),
            "editor-snake",
            usual,
        ),
        check(
            challenges::racing("snake", &Language::default()).tap(Key::Right).wait(150),
            "race",
            usual,
        ),
        check(&mut menu(&Language::of("ja")), "menu-ja", usual),
        check(menu(&Language::of("ru")).tap(Key::Enter), "setup-ru", usual),
        check(together::four_join().click(tr("start")).wait(20), "arena-start", usual),
        check(together::four_join().click(tr("name")), "naming", usual),
        check(
            Arcade::playing("breakout-duel", &[("seats", "human,human")])
                .tap(Key::Char('A'))
                .wait_for_result(),
            "match-result",
            usual,
        ),
    ];
    let report = failures.into_iter().flatten().collect::<String>();
    assert!(report.is_empty(), "{report}");
}

fn menu_in(skin: &str, language: &str) -> Arcade {
    let mut arcade = Arcade::fresh(&Language::of(language), App::menu);
    arcade.app.shell.sources.skin = Package::find(&*arcade.home.files, skin.as_ref(), &[]).unwrap();
    arcade.load_skin();
    arcade
}

/// The sprite picker on a folder of the pixel skin's images under other names, with a brick picked.
fn picking() -> Arcade {
    let mut arcade = Arcade::english(App::menu);
    let pixel = Package::find(&*arcade.home.files, "pixel".as_ref(), &[]).unwrap().unwrap();
    let pack = Pack::open(&arcade.home.files, &pixel, &CATALOGUE.asset_names()).unwrap();
    let is_wanted =
        |file: &&SkinFile| file.name.contains("brick-") || file.name.contains("paddle.p");
    for (index, file) in pack.files.iter().filter(is_wanted).enumerate() {
        arcade.download(&format!("Tiny blocks/tile_{index:02}.png"), file.read().unwrap());
    }
    arcade
        .drop_paths(&["Tiny blocks"])
        .accept()
        .click_sprite("breakout/brick-yellow")
        .click_picture(7);
    arcade
}

#[test]
fn the_screens_of_skins_match_their_baselines() {
    let mut gallery = menu_in("default", "en");
    let failures = [
        check(&mut menu_in("contrast", "en"), "menu-contrast", USUAL_SIZE),
        check(&mut menu_in("paper", "en"), "menu-paper", USUAL_SIZE),
        check(&mut menu_in("pixel", "vi"), "menu-pixel", USUAL_SIZE),
        check(menu_in("paper", "en").click(tr("skins")), "skins", USUAL_SIZE),
        check(
            gallery.click(tr("fifteen-title")).wait_for_thumbnails(),
            "setup-fifteen",
            USUAL_SIZE,
        ),
        check(Arcade::playing("breakout", &[]).tap(Key::Function(4)), "outlines", USUAL_SIZE),
        check(Arcade::playing("breakout", &[]).drag_over("breakout/paddle"), "drag", USUAL_SIZE),
        check(
            Arcade::playing("breakout", &[])
                .drag_over("breakout/ball")
                .drop_file("orb.png", opening::WHITE_GROUND),
            "card",
            USUAL_SIZE,
        ),
        check(&mut picking(), "sprite-picker", USUAL_SIZE),
        check(&mut picking(), "sprite-picker-tall", (720, 1280)),
    ];
    let report = failures.into_iter().flatten().collect::<String>();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn every_text_fits_in_the_pixel_font_too() {
    for language in ["en", "vi", "zh"] {
        let mut arcade = menu_in("pixel", language);
        let mut typesetter = Typesetter::default();
        for screen in ["settings", "records", "breakout-title", "snake-title", "fifteen-title"] {
            arcade.click(crate::base::language::Message::Translated(screen)).app.redraw();
            assert_eq!(typesetter.unfit_texts(arcade.app.scene()), [""; 0]);
            arcade.tap(Key::Escape);
        }
    }
}

#[test]
fn the_chooser_tries_a_skin_on_and_keeps_it_only_on_enter() {
    let mut arcade = menu_in("default", "en");
    let worn = |arcade: &Arcade| arcade.app.sources().skin.as_ref().map(|skin| skin.name.clone());
    assert!(arcade.click(tr("skins")).tap(Key::Down).load_skin().shows("High contrast"));
    assert_eq!(worn(arcade.tap(Key::Escape)), None);
    assert_eq!(
        worn(arcade.click(tr("skins")).click("paper").tap(Key::Enter)).as_deref(),
        Some("paper")
    );
    assert_eq!(
        arcade.relaunch(App::menu).app.shell.store.settings().skin.as_deref(),
        Some("paper")
    );
}

#[test]
fn music_has_its_own_volume_and_is_muted_with_the_rest() {
    let mut arcade = menu_in("pixel", "en");
    let volume = |arcade: &Arcade| arcade.app.music().map(|(_, volume)| volume);
    assert_eq!(volume(arcade.click(tr("settings")).click(tr("volume"))), Some(0.5));
    assert_eq!(volume(arcade.click(tr("music-volume"))), Some(0.6));
    assert_eq!(volume(arcade.tap(Key::Char('M'))), None);
}

#[test]
fn a_full_game_has_its_own_music_which_gives_way_in_a_pause_and_a_classic_has_none() {
    let home = Arcade::english(App::menu).app.music().unwrap();
    let mut arcade = Arcade::playing("snake", &[]);
    let (piece, volume) = arcade.tap(Key::Up).app.music().unwrap();
    assert!(piece != home.0 && volume == 0.5);
    let paused = Some((piece, 0.2));
    assert_eq!(arcade.tap(Key::Escape).app.music(), paused);
    assert_eq!(arcade.click(tr("settings")).app.music(), paused);
    assert_eq!(Arcade::playing("snake-canvas", &[]).app.music(), None);
}

#[test]
fn exported_music_changes_nothing_until_it_is_edited() {
    let mut arcade = Arcade::playing("snake", &[]);
    arcade.app.shell.sources.folders = vec![arcade.home.path("skin")];
    for (name, bytes) in crate::capture::artwork::export(CATALOGUE) {
        arcade.home.write(&format!("skin/{name}"), bytes);
    }
    assert!(matches!(arcade.load_skin().app.music(), Some((Loop::Score(_), _))));
    let mut edited = arcade.home.bytes("skin/snake/music.wav");
    edited[1000] ^= 1;
    arcade.home.write("skin/snake/music.wav", edited);
    assert!(matches!(arcade.load_skin().app.music(), Some((Loop::File(_), _))));
}

#[test]
fn a_photo_that_is_chosen_in_the_gallery_is_cut_into_the_tiles() {
    let mut arcade = menu_in("default", "en");
    let folder = arcade.home.path("pictures/Été");
    for number in 10..40 {
        arcade.home.write(&format!("pictures/Été/{number}.png"), Canvas::new(3, 2).to_png());
    }
    arcade.home.write("pictures/Été/30.png", "no image");
    arcade.app.shell.sources.folders = vec![arcade.home.folder.clone()];
    arcade.load_skin().click(tr("fifteen-title")).click(tr("gallery-open")).tap(Key::PageDown);
    assert!(arcade.wait_for_thumbnails().shows('!') && arcade.shows("2 of 2"));
    arcade.tap(Key::Right).tap(Key::Enter).load_skin().click(tr("play"));
    let puzzle = CATALOGUE.art().into_iter().find(|art| art.is_photo).unwrap();
    assert_eq!(arcade.app.shell.skin.path(puzzle), Some(&*folder.join("28.png")));
    assert_eq!(arcade.game().setup().options["look"], "picture");
    assert_eq!(arcade.app.shell.store.progress().picture(), Some(folder.join("28.png")));
}

#[test]
fn the_outlines_name_the_sprites_that_are_drawn_as_shapes_too() {
    let mut arcade = Arcade::playing("breakout", &[]);
    assert!(arcade.tap(Key::Function(4)).shows("paddle 112×16"));
    assert!(!arcade.tap(Key::Function(4)).shows("paddle 112×16"));
    assert!(
        Arcade::playing("snake", &[])
            .tap(Key::Function(4))
            .texts()
            .iter()
            .any(|(text, _)| text.starts_with("head "))
    );
}
