//! What the app does otherwise in a browser: links, downloads, and all the data as one zip.

use super::*;
use crate::engine::code::CodeError;

const ADDRESS: &str = "https://example.org/arcade/";

impl Arcade {
    pub(super) fn in_browser(&mut self) -> &mut Self {
        self.app.shell.host = Host::Browser { address: ADDRESS.into() };
        self
    }

    fn follow(&mut self, link: &str) -> &mut Self {
        self.app.follow_link(link);
        self.wait(2)
    }

    /// The bytes of the one file that the app has asked to be downloaded.
    fn downloaded(&mut self) -> Vec<u8> {
        let [Request::HandOver(path)] = &self.wait(2).app.take_requests()[..] else {
            panic!("no download")
        };
        let bytes = self.home.files.read(path).unwrap();
        self.home.files.remove(path).unwrap();
        bytes
    }

    /// Takes the zip of all the data, from the settings.
    pub(super) fn download_data(&mut self) -> Vec<u8> {
        self.click(tr("download-data")).downloaded()
    }

    pub(super) fn open_data(&mut self, zip: &[u8]) -> &mut Self {
        self.home.files.write("/data.zip".as_ref(), zip).unwrap();
        self.app.open(Arrival::Files(vec!["/data.zip".into()]));
        self.wait(2)
    }
}

fn browser() -> Arcade {
    let mut arcade = Arcade::english(App::menu);
    arcade.in_browser();
    arcade
}

#[test]
fn a_link_opens_a_mode_or_its_save_or_the_daily_game() {
    let mut arcade = browser();
    let tick = arcade.follow("play=snake").tap(Key::Up).wait(20).game().tick();
    assert_eq!(arcade.follow("daily=fifteen").game().setup().day(), Some(TODAY));
    assert_eq!(arcade.follow("play=Snake).").game().tick(), tick);
}

#[test]
fn a_result_is_copied_as_a_link_that_opens_its_race() {
    let mut arcade = browser();
    let seed = arcade.follow("play=snake").tap(Key::Up).wait_for_result().game().setup().seed;
    let [Request::Copy(line)] = &arcade.tap(Key::Char('C')).app.take_requests()[..] else {
        panic!()
    };
    let (_, link) = line.split_once(&format!(" {ADDRESS}#")).unwrap();
    assert_eq!(browser().follow(link).click(tr("race-it")).wait(2).game().setup().seed, seed);

    // The desktop takes the whole line.
    let mut desktop = Arcade::english(App::menu);
    desktop.app.open(Arrival::Bytes(line.clone().into()));
    assert!(desktop.wait(2).shows(tr("race-it")));

    for length in [5, 12, 16, 17, link.len() / 2, link.len() - 4] {
        assert!(browser().follow(&link[..length]).shows(CodeError::Damaged), "{length}");
    }
    assert!(browser().follow(&link.replace("centicade1", "centicade2")).shows(CodeError::Newer));
}

#[test]
fn a_link_that_names_nothing_is_quoted_as_text() {
    for link in ["play=snak", "play=", "daily=bounce", "tournament=4", "<b>{ $name }</b>"] {
        assert!(browser().follow(link).shows(tr("link-unknown").with("name", &link)), "{link}");
    }
}

#[test]
fn a_page_cannot_be_quit_and_downloads_what_the_desktop_saves() {
    let mut arcade = browser();
    assert!(!arcade.tap(Key::Char('Q')).shows(tr("quit")));
    arcade.follow("play=snake").tap(Key::Up).wait_for_result();
    assert!(arcade.tap(Key::Char('E')).downloaded().starts_with(b"centicade-replay 1"));
    assert!(!arcade.follow("play=snake").tap(Key::Escape).shows(tr("quit")));
}

/// A player with a record of classic Breakout, a save of Snake and a ball of their own.
fn player(seed: u64) -> Arcade {
    let mut arcade = Arcade::open(Home::in_memory(), seed, &Language::default(), App::menu);
    arcade.home.write("assets/ball.png", Canvas::new(seed as u32, 4).to_png());
    arcade.in_browser().follow("play=breakout-classic").tap(Key::Enter).wait_for_result();
    arcade.follow("play=snake").tap(Key::Up).wait(20).tap(Key::Escape).click(tr("menu"));
    arcade
}

#[test]
fn the_zip_of_one_player_s_data_joins_another_s_and_a_second_time_changes_nothing() {
    let mut first = player(1);
    first.app.shell.store.change_settings(|settings| settings.name = "West".into());
    let zip = first.click(tr("settings")).download_data();

    let mut second = player(2);
    let own_ball = second.home.bytes("assets/ball.png");
    let own_save = second.home.bytes("saves/snake.replay");
    for _ in 0..2 {
        assert!(second.open_data(&zip).tap(Key::Enter).wait(2).shows(tr("data-added")));
        assert_eq!(second.records().len(), 2);
        assert_eq!(second.home.list("replays").len(), 2);
        assert_eq!(second.app.shell.store.settings().name, "West");
        assert_eq!(second.home.bytes("assets/ball.png"), own_ball);
        assert_eq!(second.home.list("replaced"), ["replaced/ball.png"]);
        let saves: Vec<_> =
            second.home.list("saves").iter().map(|name| second.home.bytes(name)).collect();
        assert_eq!(saves, [first.home.bytes("saves/snake.replay"), own_save.clone()]);
    }
}
