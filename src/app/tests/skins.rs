//! The chooser, the gallery, the outlines and the music.

use super::looks::check;
use super::*;
use crate::base::language::tr;
use crate::graphics::font::Typesetter;

const SIZE: (u32, u32) = (960, 720);

fn menu_in(skin: &str, language: &str) -> Arcade {
    let mut arcade = Arcade::fresh(&Language::of(language), App::menu);
    arcade.app.shell.sources.skin = Package::find(&crate::Disk, skin.as_ref(), &[]).unwrap();
    arcade.load_skin();
    arcade
}

#[test]
fn the_screens_of_skins_match_their_baselines() {
    let mut gallery = menu_in("default", "en");
    let failures = [
        check(&mut menu_in("contrast", "en"), "menu-contrast", SIZE),
        check(&mut menu_in("paper", "en"), "menu-paper", SIZE),
        check(&mut menu_in("pixel", "vi"), "menu-pixel", SIZE),
        check(menu_in("paper", "en").click(tr("skins")), "skins", SIZE),
        check(gallery.click(tr("fifteen-title")).wait_for_thumbnails(), "setup-fifteen", SIZE),
        check(Arcade::playing("breakout", &[]).tap(Key::Function(4)), "outlines", SIZE),
    ];
    let report = String::from_iter(failures.into_iter().flatten());
    assert!(report.is_empty(), "{report}");
}

#[test]
fn every_text_fits_in_the_pixel_font_too() {
    for language in ["en", "vi", "zh"] {
        let (mut arcade, mut typesetter) = (menu_in("pixel", language), Typesetter::default());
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
    let volume = |arcade: &Arcade| arcade.app.music().map(|music| music.1);
    assert_eq!(volume(arcade.click(tr("settings")).click(tr("volume"))), Some(0.5));
    assert_eq!(volume(arcade.click(tr("music-volume"))), Some(0.6));
    assert_eq!(volume(arcade.tap(Key::Char('M'))), None);
}

#[test]
fn a_photo_that_is_chosen_in_the_gallery_is_cut_into_the_tiles() {
    let mut arcade = menu_in("default", "en");
    let folder = arcade.home.path().join("pictures/Été");
    std::fs::create_dir_all(&folder).unwrap();
    (10..40).for_each(|number| {
        Canvas::new(3, 2).save_png(folder.join(format!("{number}.png"))).unwrap()
    });
    std::fs::write(folder.join("30.png"), "no image").unwrap();
    arcade.app.shell.sources.folders = vec![arcade.home.path().into()];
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
            .any(|it| it.0.starts_with("head "))
    );
}
