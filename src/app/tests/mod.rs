//! The app driven as a player drives it, by keys, clicks and ticks.

mod challenges;
mod devices;
mod editor;
mod fit;
mod flows;
mod looks;
mod monkey;
mod results;
mod review;
mod saves;
mod saving;
mod skins;
mod slips;
mod together;
mod tour;

use tempfile::TempDir;

use super::*;
use crate::CATALOGUE;
use crate::engine::Setup;
use crate::engine::controls::{Key, Pad};
use crate::engine::seats::Seat;
use crate::graphics::scene::Shape;
use crate::graphics::skin::{Package, Wanted};
use crate::raster::Point;

const COUNTDOWN: u64 = 150;
const TODAY: jiff::civil::Date = jiff::civil::date(2027, 1, 31);

thread_local! {
    /// The date that the app sees.
    static DATE: std::cell::Cell<jiff::civil::Date> = const { std::cell::Cell::new(TODAY) };
}

struct Arcade {
    app: App,
    home: TempDir,
    seed: u64,
}

/// A store on the real disk, whose clock says noon on [`DATE`].
fn open_store(folder: PathBuf) -> Store {
    let noon = || DATE.get().at(12, 0, 0, 0).to_zoned(jiff::tz::TimeZone::UTC).unwrap();
    Store::open(folder, CATALOGUE, Arc::new(crate::Disk), Jobs::immediate(), noon)
}

fn new_game(mode: &str, options: &[(&str, &str)]) -> Playthrough {
    let mut setup = Setup::new(CATALOGUE.find(mode).unwrap(), 1);
    options.iter().for_each(|(key, value)| setup.set(key, value).unwrap());
    Playthrough::start(setup).unwrap()
}

impl Arcade {
    fn open(
        home: TempDir,
        seed: u64,
        language: &Language,
        app: impl FnOnce(Launch) -> App,
    ) -> Self {
        let launch = Launch {
            catalogue: CATALOGUE,
            store: open_store(home.path().into()),
            files: Arc::new(crate::Disk),
            jobs: crate::base::jobs::Jobs::immediate(),
            language: language.clone(),
            languages: Languages::default(),
            warnings: Vec::new(),
            sources: Sources::loose(vec!["my-sprites".into()]),
            is_fullscreen: false,
            seed,
        };
        let mut app = app(launch);
        app.resize((960, 720));
        let mut arcade = Self { app, home, seed };
        arcade.finish_loading();
        arcade
    }

    fn fresh(language: &Language, app: impl FnOnce(Launch) -> App) -> Self {
        Self::open(tempfile::tempdir().unwrap(), 0, language, app)
    }

    fn playing(mode: &str, options: &[(&str, &str)]) -> Self {
        Self::fresh(&Language::default(), |launch| {
            App::play(launch, new_game(mode, options), SavedGame::Replace, None)
        })
    }

    /// Quits, and starts again with the same data folder.
    fn relaunch(self, app: impl FnOnce(Launch) -> App) -> Self {
        drop(self.app);
        Self::open(self.home, self.seed + 1, &Language::default(), app)
    }

    /// Loads what the app asks for, as the window's own thread would.
    fn load_skin(&mut self) -> &mut Self {
        let sources = self.app.sources().clone();
        let files = self.app.shell.files.clone();
        self.app.set_skin(CATALOGUE.scanner(files, sources, Wanted::Everything).load());
        self
    }

    /// Ticks until no thumbnail is awaited.
    fn wait_for_thumbnails(&mut self) -> &mut Self {
        while self.wait(1).shows('…') {
            std::thread::yield_now();
        }
        self
    }

    fn hold(&mut self, key: Key) -> &mut Self {
        self.app.handle(Event::KeyDown { key, is_repeat: false });
        self
    }

    fn tap(&mut self, key: Key) -> &mut Self {
        self.hold(key).app.handle(Event::KeyUp(key));
        self.wait(2)
    }

    fn type_character(&mut self, character: char) {
        let key =
            if character == ' ' { Key::Space } else { Key::Char(character.to_ascii_uppercase()) };
        self.hold(key).app.handle(Event::Typed(character));
        self.app.handle(Event::KeyUp(key));
    }

    fn type_name(&mut self, name: &str) -> &mut Self {
        name.chars().for_each(|character| self.type_character(character));
        self.tap(Key::Enter)
    }

    fn wait(&mut self, ticks: u64) -> &mut Self {
        self.finish_loading();
        (0..ticks).for_each(|_| self.app.tick());
        self
    }

    /// On a busy machine even a short game may need the screen of progress.
    fn finish_loading(&mut self) {
        while self.app.top().mode.is_some() && self.app.top().game.is_none() {
            std::thread::yield_now();
            self.app.follow_successor();
        }
    }

    /// Ticks until the game is over and its result shows.
    fn wait_for_result(&mut self) -> &mut Self {
        // A bot may be thinking on another thread.
        let is_over = (0..30_000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.wait(100).game().status() != crate::engine::Status::Playing
        });
        assert!(is_over, "the game goes on");
        self.app.shell.store.flush();
        self.wait(130)
    }

    /// Each text on screen, with its box.
    fn texts(&mut self) -> Vec<(String, Rect)> {
        self.app.redraw();
        let scene = self.app.scene();
        let text = |(shape, _): (&Shape, Rect)| match shape {
            Shape::Text { text, rect, .. } => Some((scene.text_at(text).to_string(), *rect)),
            _ => None,
        };
        scene.shapes().filter_map(text).collect()
    }

    fn shows(&mut self, label: impl Label) -> bool {
        let wanted = label.to_text(&self.app.shell.language);
        self.texts().iter().any(|(text, _)| *text == wanted)
    }

    /// Clicks the topmost text that reads so.
    fn click(&mut self, label: impl Label) -> &mut Self {
        let (wanted, texts) = (label.to_text(&self.app.shell.language), self.texts());
        let (_, rect) = texts
            .iter()
            .rfind(|(text, _)| *text == wanted)
            .unwrap_or_else(|| panic!("no {wanted:?} in {texts:?}"));
        self.click_at(rect.center())
    }

    fn click_at(&mut self, point: Point) -> &mut Self {
        for event in
            [Event::Pointer(point), Event::Click { is_down: true }, Event::Click { is_down: false }]
        {
            self.app.handle(event);
        }
        self.wait(2)
    }

    fn game(&self) -> &Playthrough {
        self.app.top().game.expect("a game is on screen")
    }

    fn field(&self, pointer: &str) -> serde_json::Value {
        serde_json::from_str::<serde_json::Value>(&self.game().trace())
            .unwrap()
            .pointer(pointer)
            .unwrap()
            .clone()
    }

    /// The scores of the records on disk.
    fn records(&mut self) -> Vec<u64> {
        self.app.shell.store.flush();
        let records = crate::store::read_records(&crate::Disk, self.home.path()).unwrap();
        records.tables.iter().flat_map(|table| &table.best).map(|record| record.score).collect()
    }
}
