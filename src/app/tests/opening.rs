//! Files that are dropped or pasted, and results that are sent to a friend.

use std::path::PathBuf;

use super::tour::{breakout_level, snake_level};
use super::*;
use crate::graphics::scene::Art;
use crate::graphics::skin::{CustomSprite, Pack};
use crate::raster::Color;

/// A PNG of one colour, which tells it from others.
pub(super) fn plain(width: u32, height: u32, color: u32) -> Vec<u8> {
    let mut canvas = Canvas::new(width, height);
    canvas.clear(Color::rgb(color));
    canvas.to_png()
}

pub(super) const WHITE_GROUND: &[u8] =
    include_bytes!("../../../tests/inputs/skins/white-ground/ball.png");

pub(super) fn art(stem: &str) -> &'static Art {
    CATALOGUE.art().into_iter().find(|art| art.stem() == stem).unwrap()
}

impl Arcade {
    /// Opens files or folders that are outside the data folder, in `../downloads`.
    pub(super) fn drop_paths(&mut self, names: &[&str]) -> &mut Self {
        let paths = names.iter().map(|name| Path::new("/downloads").join(name));
        self.app.open(Arrival::Files(paths.collect()));
        self.wait(2).load_skin()
    }

    pub(super) fn download(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.home.write(&format!("/downloads/{name}"), bytes);
        self
    }

    pub(super) fn drop_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.download(name, bytes).drop_paths(&[name])
    }

    pub(super) fn paste(&mut self, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.with_ctrl('V');
        assert_eq!(self.app.take_requests(), [Request::Paste]);
        self.app.open(Arrival::Bytes(bytes.into()));
        self.wait(2).load_skin()
    }

    pub(super) fn with_ctrl(&mut self, letter: char) -> &mut Self {
        self.app.handle(Event::Ctrl(true));
        self.tap(Key::Char(letter)).app.handle(Event::Ctrl(false));
        self.load_skin()
    }

    /// Takes the first choice of a card.
    pub(super) fn accept(&mut self) -> &mut Self {
        self.tap(Key::Enter).wait(2).load_skin()
    }

    /// The middle of a sprite that is on screen, or of the middle one of several.
    pub(super) fn place_of(&mut self, stem: &str) -> Point {
        let scene = self.app.scene_in(Skin::blank(&CATALOGUE.art()));
        let middle = |(shape, _): (&Shape, Rect)| match *shape {
            Shape::Sprite { art, rect, .. } if art.stem() == stem => Some(rect.center()),
            _ => None,
        };
        let places: Vec<Point> = scene.shapes().filter_map(middle).collect();
        places[(places.len() - 1) / 2]
    }

    pub(super) fn drag_over(&mut self, stem: &str) -> &mut Self {
        let place = self.place_of(stem);
        self.app.handle(Event::Drag(Some(place)));
        self
    }

    pub(super) fn custom(&self, stem: &str) -> Option<&CustomSprite> {
        self.app.shell.skin.shown(art(stem))
    }

    /// The bytes of the file that a sprite is drawn from, if it is a loose one.
    fn file_of(&self, stem: &str) -> Option<Vec<u8>> {
        Some(self.home.files.read(&self.custom(stem)?.path).unwrap())
    }

    pub(super) fn copied(&mut self) -> String {
        match &self.app.take_requests()[..] {
            [Request::Copy(line)] => line.clone(),
            other => panic!("{other:?}"),
        }
    }

    /// Every file under a folder, with its bytes.
    pub(super) fn tree(&self, folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
        let mut found = Vec::new();
        for entry in self.home.files.list(folder).unwrap_or_default() {
            if entry.is_folder {
                found.extend(self.tree(&entry.path));
            } else {
                found.push((entry.path.clone(), self.home.files.read(&entry.path).unwrap()));
            }
        }
        found
    }
}

/// Opens an app on the menu, with the data folder's assets as a host gives them.
pub(super) fn with_own_assets(launch: Launch) -> App {
    let sources = Sources::loose(vec![launch.store.imports().assets()]);
    App::menu(Launch { sources, ..launch })
}

#[test]
fn a_named_sprite_shows_at_once_and_each_drop_can_be_taken_back_after_a_restart() {
    let [own, specific, first, second] = [1, 2, 3, 4].map(|color| plain(8, 8, color));
    let mut arcade = Arcade::playing("breakout", &[]);
    arcade.home.write("assets/Ball@2x.png", &own);
    arcade.home.write("assets/breakout/ball.png", &specific);
    let before = arcade.tree(&arcade.home.path("assets"));
    assert_eq!(arcade.drop_file("BALL.jpg", &first).file_of("breakout/ball"), Some(first.clone()));
    assert!(arcade.app.top().game.is_some(), "a card is shown");
    assert_eq!(arcade.drop_file("ball.png", &second).file_of("bounce/ball"), Some(second.clone()));

    let mut arcade = arcade.relaunch(with_own_assets);
    assert_eq!(arcade.load_skin().file_of("breakout/ball"), Some(second.clone()));
    assert_eq!(arcade.with_ctrl('Z').file_of("breakout/ball"), Some(first));
    assert_eq!(arcade.with_ctrl('Z').tree(Path::new("/home/assets")), before);
    assert!(arcade.with_ctrl('Z').shows(tr("nothing-to-take-back")));
    assert_eq!(arcade.home.list("replaced").len(), 3, "the two drops and a mode's folder");
    assert_eq!(arcade.home.bytes("/downloads/ball.png"), second);
}

#[test]
fn a_sprite_that_is_dropped_from_the_assets_folder_stays_where_it_is() {
    let mut arcade = Arcade::english(with_own_assets);
    arcade.home.write("assets/ball.png", WHITE_GROUND);
    assert!(arcade.drop_paths(&["/home/assets/ball.png"]).shows(tr("sprite-in-place")));
    assert_eq!(arcade.home.bytes("assets/ball.png"), WHITE_GROUND);
}

#[test]
fn a_drop_that_another_assets_folder_hides_says_so() {
    let mut arcade = Arcade::english(with_own_assets);
    arcade.app.shell.sources.folders.insert(0, "/beside".into());
    arcade.home.write("/beside/ball.png", plain(8, 8, 1));
    let hidden =
        tr("unused-hidden").with("file", &"assets/ball.png").with("name", &"/beside/ball.png");
    assert!(arcade.drop_file("ball.png", plain(8, 8, 2)).shows(hidden));
}

#[test]
fn a_drag_names_the_sprite_under_it_and_a_picture_becomes_that_sprite() {
    let cat = plain(30, 20, 5);
    for stem in ["breakout/ball", "breakout/paddle", "snake/food", "snake/head", "bounce/paddle"] {
        let (mode, name) = stem.split_once('/').unwrap();
        let mut arcade = Arcade::playing(mode, &[]);
        assert!(arcade.tap(Key::Escape).drag_over(stem).shows(name), "{stem}");
        assert!(!arcade.shows(tr("paused")));
        assert_eq!(
            arcade.drop_file("cat.png", &cat).tap(Key::Escape).tree(Path::new("/home/assets")),
            []
        );
        assert_eq!(arcade.drop_file("cat.png", &cat).accept().file_of(stem), Some(cat.clone()));
        assert!(arcade.shows(tr("paused")));
    }
}

#[test]
fn a_drag_pauses_a_game_and_does_not_show_a_puzzle_s_board() {
    let mut arcade = Arcade::playing("fifteen", &[]);
    let board = |game: &Playthrough| game.setup().seed;
    arcade.tap(Key::Left).tap(Key::Up).app.handle(Event::Drag(Some(Point::new(400.0, 300.0))));
    let tick = arcade.game().tick();
    let shown = arcade.app.drag.as_ref().unwrap().game.as_ref().unwrap();
    assert_ne!(board(shown), board(arcade.game()));
    arcade.wait(50).app.handle(Event::Drag(None));
    assert!(arcade.shows(tr("paused")) && arcade.game().tick() == tick);
}

#[test]
fn a_pasted_picture_can_be_another_sprite_or_a_puzzle() {
    let cat = plain(30, 20, 5);
    let mut arcade = Arcade::english(with_own_assets);
    let paddle = arcade.paste(cat.clone()).accept().place_of("breakout/paddle");
    assert_eq!(arcade.click_at(paddle).accept().file_of("breakout/paddle"), Some(cat.clone()));
    arcade.paste(cat.clone()).click(tr("use-as-puzzle")).load_skin().click(tr("play"));
    assert_eq!(arcade.file_of("fifteen/puzzle"), Some(cat));
    assert_eq!(arcade.home.list("assets/pictures"), ["assets/pictures/Clipboard.png"]);
    assert_eq!(arcade.game().setup().options["look"], "picture");
}

#[test]
fn a_solid_ground_is_offered_for_clearing_in_a_sprite_and_in_a_skin() {
    let size = |arcade: &Arcade| arcade.custom("breakout/ball").unwrap().picture.size;
    let mut arcade = Arcade::english(with_own_assets);
    assert_eq!(size(arcade.drop_file("one/ball.png", WHITE_GROUND)), [400, 300]);
    assert_eq!(size(arcade.accept()), [161, 161]);
    assert!(arcade.with_ctrl('Z').custom("breakout/ball").is_none());
    arcade.drop_paths(&["one"]).click(tr("install-without-grounds")).load_skin();
    assert_eq!(size(&arcade), [161, 161]);
    assert_eq!(
        arcade.home.text("assets/skins/one/skin.toml"),
        "[sprites.ball]\ntransparent = \"#FFFFFF\"\n"
    );
}

#[test]
fn a_skin_is_installed_beside_any_other_of_its_name_and_only_once() {
    let mut arcade = Arcade::english(with_own_assets);
    let worn = |arcade: &Arcade| arcade.app.shell.store.settings().skin.clone().unwrap();
    arcade.download("Paper/inner/Ball.png", plain(8, 8, 1));
    assert_eq!(worn(arcade.drop_paths(&["Paper"]).accept()), "Paper-2");
    assert!(arcade.custom("breakout/ball").is_some());
    assert_eq!(worn(arcade.drop_paths(&["Paper"]).accept()), "Paper-2");

    arcade.download("Paper/inner/paddle.png", plain(8, 2, 1));
    let package = Package::at("/downloads/Paper".into(), true);
    let pack = Pack::open(&arcade.home.files, &package, &CATALOGUE.asset_names()).unwrap();
    assert_eq!(worn(arcade.drop_file("Paper.dat", pack.to_zip().unwrap()).accept()), "Paper-3");
    assert!(arcade.custom("breakout/paddle").is_some());
    assert_eq!(arcade.home.list("assets/skins").len(), 2);
    assert_eq!(worn(arcade.drop_file("paper-3.zip", pack.to_zip().unwrap()).accept()), "paper-3-2");

    arcade.drop_file("ball.png", plain(8, 8, 2)).click(tr("skins")).load_skin();
    assert!(arcade.shows("1 sprite of your own covers this skin."));
}

#[test]
fn a_set_of_levels_is_known_by_its_content_and_replaces_no_other() {
    let mut arcade = Arcade::english(with_own_assets);
    arcade.home.write("assets/levels/Mine", "my own");
    arcade.drop_file("Mine.txt", breakout_level(&["dd"])).accept();
    assert_eq!(arcade.game().setup().levels.as_ref().unwrap().name, "Mine-2");
    arcade.drop_file("maze", snake_level(&["▶", "", "▶"])).click(tr("install-and-edit"));
    assert!(arcade.shows("maze.gnl") && arcade.shows(tr("editor-try")));
    arcade
        .download("Worms/1.gnl", snake_level(&["▶"]))
        .download("Worms/2.gnl", snake_level(&[".▶"]));
    assert!(arcade.drop_paths(&["Worms"]).shows("2 levels for Snake Arena"));
    assert!(arcade.accept().shows(tr("who-plays")));
    assert!(arcade.drop_file("N_duel", breakout_level(&[])).shows("1 level for Breakout Duel"));
    assert_eq!(arcade.home.text("assets/levels/Mine"), "my own");
}

#[test]
fn a_result_that_is_copied_gives_a_friend_the_same_game_and_the_sender_s_name() {
    let mut sender = Arcade::playing("breakout-classic", &[]);
    sender.app.shell.store.change_settings(|settings| settings.name = "../West".into());
    sender.tap(Key::Enter).hold(Key::Left).wait(30).tap(Key::Right).wait_for_result();
    let line = sender.tap(Key::Char('C')).copied();
    let score = sender.game().score();
    assert!(
        line.starts_with(&format!("Classic Breakout, from ../West. Points: {score}.")),
        "{line}"
    );
    sender.click(tr("menu")).click(tr("records"));
    assert_eq!(sender.tap(Key::Char('C')).copied(), line);
    let recorded = sender.home.text(&sender.home.list("replays")[0]);

    let mut friend = Arcade::playing("snake", &[]);
    friend.tap(Key::Up).wait(20).paste(line.clone()).accept();
    assert!(friend.shows("../West") && friend.game().setup().mode.name == "breakout-classic");
    assert_eq!(friend.home.list("saves"), ["saves/snake.replay"]);
    friend.paste(line).click(tr("watch-it")).wait(2);
    let [received] = &friend.home.list("shared")[..] else { panic!("not one file") };
    let trace = |text: &str| Playthrough::at_end(&text.parse().unwrap()).trace();
    assert_eq!(trace(&friend.home.text(received)), trace(&recorded));
    let file = friend.home.bytes(received);
    assert!(friend.drop_file("a.png", file).accept().shows("../West"));
}

/// A finished game with so many moves of the pointer that it is too long for a code.
pub(super) fn long_result(language: &Language) -> Arcade {
    let mut chance = crate::base::chance::Chance::new(1);
    let mut moves = String::new();
    for _ in 0..8000 {
        moves += &format!("0 point {} {}\n", chance.below(999), chance.below(999));
    }
    let text = format!("centicade-replay 1\nmode breakout-classic\n{moves}");
    let mut game = Playthrough::at_end(&text.parse().unwrap());
    game.take_over();
    let mut arcade = Arcade::fresh(language, play(game));
    arcade.tap(Key::Enter).wait_for_result();
    arcade
}

#[test]
fn a_game_that_is_too_long_for_a_code_is_saved_and_its_folder_is_offered() {
    let mut arcade = long_result(&Language::default());
    assert!(arcade.tap(Key::Char('C')).shows(tr("too-long-for-code")));
    let requests = arcade.accept().app.take_requests();
    assert!(
        matches!(&requests[..], [Request::HandOver(file)] if file.parent().unwrap() == "/home/shared")
    );
    assert_eq!(arcade.home.list("shared").len(), 1);
}

#[test]
fn a_set_is_named_renamed_and_sent_with_its_unsaved_work() {
    let mut arcade = Arcade::english(edit("set"));
    arcade.home.write("Taken", "not a set");
    let rename = |arcade: &mut Arcade, shown: &str, name: &str| {
        arcade.click(shown).accept().tap_all(&[Key::Backspace; 8]).type_name(name);
    };
    rename(&mut arcade, "set", "One");
    arcade.click_at(Point::new(600.0, 400.0)).wait(60);
    rename(&mut arcade, "• One", "Taken");
    rename(&mut arcade, "• One", "Two");
    assert_eq!(arcade.home.text("Taken"), "not a set");
    assert!(!arcade.home.files.exists(&arcade.home.path("One")));
    let mut arcade = arcade.relaunch(edit("Two"));
    let line = arcade.tap(Key::Char('C')).copied();
    arcade.tap(Key::Char('S'));

    let mut friend = Arcade::english(with_own_assets);
    friend.paste(line).accept();
    assert_eq!(friend.home.text("assets/levels/Two"), arcade.home.text("Two"));
}

#[test]
fn a_friend_s_name_for_a_set_never_chooses_its_path() {
    for (name, kept) in [
        ("../../settings.toml", "_.._settings.toml"),
        ("C:\\x", "C__x"),
        ("..", "_"),
        ("NUL", "_NUL"),
    ] {
        let set =
            crate::engine::LevelText { name: name.into(), text: breakout_level(&["d"]).into() };
        let mut arcade = Arcade::english(with_own_assets);
        arcade.paste(crate::engine::code::of_levels(&set).unwrap()).accept();
        assert_eq!(arcade.home.list("assets/levels"), [format!("assets/levels/{kept}")]);
    }
}

#[test]
fn what_cannot_be_opened_gets_one_message_and_changes_nothing() {
    let code = crate::engine::code::of_replay(&new_game("snake", &[]).replay(), "").unwrap();
    let png = plain(8, 8, 1);
    let broken_level = snake_level(&["", "?"]);
    let cases: [(&[&str], &str); 12] = [
        (&["notes.doc"], "“notes.doc” is not a picture"),
        (&["empty"], "“empty” is not a picture"),
        (&["logo.svg"], "save it as a PNG"),
        (&["gone"], "cannot be read"),
        (&["notes.doc", "empty"], "one at a time"),
        (&["cut.txt"], "The code is cut short"),
        (&["ball.png"], "damaged or cut short"),
        (&["cut.zip"], "not a whole zip"),
        (&["sheet.xml"], "not an atlas"),
        (&["a.replay"], "line 2"),
        (&["broken.gnl"], "line 2"),
        (&["many"], "too large for a skin"),
    ];
    let mut arcade = Arcade::english(with_own_assets);
    arcade
        .download("notes.doc", "some notes\n".repeat(9))
        .download("empty", "")
        .download("logo.svg", "<svg/>");
    arcade.download("cut.txt", &code[..code.len() / 2]).download("ball.png", &png[..png.len() / 2]);
    arcade
        .download("cut.zip", b"PK\x03\x04")
        .download("sheet.xml", "<a")
        .download("sheet.png", &png);
    arcade
        .download("a.replay", "centicade-replay 1\nmode pong")
        .download("broken.gnl", broken_level);
    for number in 0..10_001 {
        arcade.download(&format!("many/{number}.png"), "");
    }
    let before = arcade.tree(&arcade.home.folder);
    for (names, words) in cases {
        let before = arcade.texts();
        let mut texts = arcade.drop_paths(names).texts();
        texts.retain(|(text, _)| before.iter().all(|(old, _)| old != text));
        assert!(
            matches!(&texts[..], [(message, _)] if message.contains(words)),
            "{names:?}: {texts:?}"
        );
    }
    assert_eq!(arcade.tree(&arcade.home.folder), before);
}

#[test]
fn a_drop_that_cannot_be_written_leaves_the_old_sprite() {
    let mut arcade = Arcade::english(with_own_assets);
    let old = plain(8, 8, 1);
    arcade.home.write("assets/ball.png", &old);
    arcade.home.write("assets/snake", "in the way of a folder");
    arcade.download("snake/food.png", plain(8, 8, 2)).download("ball.png", plain(8, 8, 3));
    assert_eq!(
        arcade.drop_paths(&["ball.png", "snake/food.png"]).file_of("breakout/ball"),
        Some(old)
    );
    assert_eq!(arcade.app.shell.store.progress().last_change(), None);
}
