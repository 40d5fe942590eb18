//! The app driven as a player drives it, by keys, clicks and ticks.
//!
//! The app runs on the test's own thread. Its files are in memory, and its jobs are done between
//! two ticks.

mod browser;
mod challenges;
mod editor;
mod evening;
mod fit;
mod flows;
mod input;
mod looks;
mod moments;
mod monkey;
mod opening;
mod own_game;
mod review;
mod saves;
mod sprite_picker;
mod together;
mod touch;
mod tour;

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;

use jiff::civil::{Date, date};

use super::*;
use crate::CATALOGUE;
use crate::base::files::{Files, MemoryFiles};
use crate::base::jobs::{JobQueue, Jobs};
use crate::base::language::Languages;
use crate::engine::controls::{Key, Pad};
use crate::engine::seats::Seat;
use crate::engine::sound::{AudioCommand, Loop, Sound};
use crate::engine::{Context, Setup, Status};
use crate::graphics::scene::Shape;
use crate::graphics::skin::{Package, Wanted};
use crate::raster::Point;
use crate::store::{Record, Records, Store};

/// The ticks of the countdown after a pause.
const COUNTDOWN: u64 = 150;
const TODAY: Date = date(2027, 1, 31);
const USUAL_SIZE: (u32, u32) = (960, 720);

thread_local! {
    /// The date that the app sees.
    static DATE: Cell<Date> = const { Cell::new(TODAY) };
}

/// A data folder. The names that its methods take are paths inside it.
#[derive(Clone)]
struct Home {
    files: Arc<dyn Files>,
    folder: PathBuf,
    /// The games of the program whose folder it is.
    catalogue: Catalogue,
}

impl Home {
    fn in_memory() -> Self {
        Self::on(Arc::new(MemoryFiles::default()), "/home".as_ref())
    }

    fn on(files: Arc<dyn Files>, folder: &Path) -> Self {
        files.create_folder(folder).unwrap();
        Self { files, folder: folder.into(), catalogue: CATALOGUE }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        self.files.read(&self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        self.files.create_folder(path.parent().unwrap()).unwrap();
        self.files.write(&path, bytes.as_ref()).unwrap();
    }

    fn remove(&self, name: &str) {
        self.files.remove(&self.path(name)).unwrap();
    }

    /// The names of the files in a folder, each with the folder's name before it.
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.files.list(&self.path(folder)).unwrap();
        let name = |path: &Path| format!("{folder}/{}", path.file_name().unwrap().display());
        entries.iter().map(|entry| name(&entry.path)).collect()
    }

    fn records(&self) -> Records {
        crate::store::read_records(&*self.files, &self.folder).unwrap()
    }

    /// Opens a store whose clock says noon on [`DATE`].
    fn store(&self, jobs: Jobs) -> Store {
        let noon = || DATE.get().at(12, 0, 0, 0).to_zoned(jiff::tz::TimeZone::UTC).unwrap();
        Store::open(self.folder.clone(), self.catalogue, self.files.clone(), jobs, noon)
    }
}

/// An app, and the test's stand-in for its host.
struct Arcade {
    app: App,
    home: Home,
    jobs: Arc<JobQueue>,
    seed: u64,
}

fn new_game(mode: &str, options: &[(&str, &str)]) -> Playthrough {
    let mut setup = Setup::new(CATALOGUE.find(mode).unwrap(), 1);
    for (key, value) in options {
        setup.set(key, value).unwrap();
    }
    Playthrough::start(setup).unwrap()
}

/// Opens an app on a game, in place of any save.
fn play(game: Playthrough) -> impl FnOnce(Launch) -> App {
    |launch| App::play(launch, game, SavedGame::Replace, None)
}

/// Opens an app on a race.
fn race(ghost: Ghost) -> impl FnOnce(Launch) -> App {
    |launch| App::race(launch, ghost, SavedGame::Resume, None)
}

/// Opens an app on the editor, with a level set of the data folder.
fn edit(name: &str) -> impl FnOnce(Launch) -> App {
    move |launch| {
        let path = launch.store.folder().join(name);
        let file = LevelSetFile::open(&*launch.files, &path, CATALOGUE).unwrap();
        App::edit(Launch { sources: Sources::default(), ..launch }, file)
    }
}

impl Arcade {
    fn open(home: Home, seed: u64, language: &Language, app: impl FnOnce(Launch) -> App) -> Self {
        let jobs = Arc::new(JobQueue::default());
        let mut app = app(Launch {
            host: Host::Desktop,
            catalogue: home.catalogue,
            store: home.store(Jobs::new(jobs.clone())),
            files: home.files.clone(),
            jobs: Jobs::new(jobs.clone()),
            language: language.clone(),
            languages: Languages::default(),
            warnings: Vec::new(),
            sources: Sources::loose(vec!["my-sprites".into()]),
            is_fullscreen: false,
            seed,
        });
        app.resize(USUAL_SIZE);
        let mut arcade = Self { app, home, jobs, seed };
        arcade.finish_jobs();
        arcade
    }

    fn fresh(language: &Language, app: impl FnOnce(Launch) -> App) -> Self {
        Self::open(Home::in_memory(), 0, language, app)
    }

    fn english(app: impl FnOnce(Launch) -> App) -> Self {
        Self::fresh(&Language::default(), app)
    }

    fn playing(mode: &str, options: &[(&str, &str)]) -> Self {
        Self::english(play(new_game(mode, options)))
    }

    /// Quits, and starts again with the same data folder.
    fn relaunch(self, app: impl FnOnce(Launch) -> App) -> Self {
        drop(self.app);
        Self::open(self.home, self.seed + 1, &Language::default(), app)
    }

    /// Loads the skin that the app asks for, as its host would.
    fn load_skin(&mut self) -> &mut Self {
        let sources = self.app.sources().clone();
        let files = self.home.files.clone();
        self.app.set_skin(self.home.catalogue.scanner(files, sources, Wanted::Everything).load());
        self
    }

    /// Does all the work that is waiting, and lets the app leave its loading screens.
    fn finish_jobs(&mut self) {
        loop {
            while self.jobs.step_all() {}
            let top = self.app.top();
            let is_loading = top.mode.is_some() && top.game.is_none();
            if !is_loading {
                break;
            }
            self.app.follow_successor();
        }
    }

    fn wait(&mut self, ticks: u64) -> &mut Self {
        self.finish_jobs();
        for _ in 0..ticks {
            self.app.tick();
            self.finish_jobs();
        }
        self
    }

    /// Ticks until the game is over and its result shows.
    fn wait_for_result(&mut self) -> &mut Self {
        let is_over = (0..30_000).any(|_| self.wait(100).game().status() != Status::Playing);
        assert!(is_over, "the game goes on");
        self.wait(130)
    }

    /// Ticks until every thumbnail in view is made.
    fn wait_for_thumbnails(&mut self) -> &mut Self {
        while self.wait(1).shows('…') {}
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

    fn tap_all(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.tap(key);
        }
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let key = match character {
                ' ' => Key::Space,
                _ => Key::Char(character.to_ascii_uppercase()),
            };
            self.hold(key).app.handle(Event::Typed(character));
            self.app.handle(Event::KeyUp(key));
        }
        self
    }

    fn type_name(&mut self, name: &str) -> &mut Self {
        self.type_text(name).tap(Key::Enter)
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

    /// The box of the topmost text that reads so.
    fn find(&mut self, label: impl Label) -> Rect {
        let wanted = label.to_text(&self.app.shell.language);
        let texts = self.texts();
        let found = texts.iter().rfind(|(text, _)| *text == wanted);
        let Some(&(_, rect)) = found else { panic!("no {wanted:?} in {texts:?}") };
        rect
    }

    fn click(&mut self, label: impl Label) -> &mut Self {
        let center = self.find(label).center();
        self.click_at(center)
    }

    fn click_at(&mut self, point: Point) -> &mut Self {
        self.app.handle(Event::Pointer(point));
        self.app.handle(Event::Click { is_down: true });
        self.app.handle(Event::Click { is_down: false });
        self.wait(2)
    }

    fn game(&self) -> &Playthrough {
        self.app.top().game.expect("a game is on screen")
    }

    /// Whether a sound has been asked for since the last call.
    fn has_played(&mut self, wanted: Sound) -> bool {
        self.app
            .take_sounds()
            .any(|command| matches!(command, AudioCommand::Play { sound, .. } if sound == wanted))
    }

    /// A part of the game's trace, by its JSON pointer.
    fn field(&self, pointer: &str) -> serde_json::Value {
        let trace: serde_json::Value = serde_json::from_str(&self.game().trace()).unwrap();
        trace.pointer(pointer).unwrap().clone()
    }

    /// The scores of the records in the data folder.
    fn records(&mut self) -> Vec<u64> {
        self.app.shell.store.flush();
        let tables = self.home.records().tables;
        tables.iter().flat_map(|table| &table.best).map(|record| record.score).collect()
    }
}

#[test]
fn the_whole_app_runs_on_files_in_memory_and_on_one_thread() {
    // From the menu, a game to its record, which is then watched.
    let mut arcade = Arcade::english(App::menu);
    arcade.click(CATALOGUE.find("breakout-classic").unwrap().title).click(tr("play"));
    let score = arcade.tap(Key::Enter).wait_for_result().game().score();
    assert!(arcade.shows(tr("new-record")));
    assert_eq!(arcade.records(), [score]);
    arcade.click(tr("menu")).click(tr("records")).tap(Key::Down).tap(Key::Enter);
    assert_eq!(arcade.tap(Key::End).wait(50).game().score(), score);

    // A hint, in a puzzle that is resumed after a relaunch.
    arcade.tap(Key::Escape).tap(Key::Escape).click(tr("fifteen-title")).click(tr("play"));
    let trace = arcade.tap(Key::Char('H')).wait(50).game().trace();
    assert_eq!(arcade.game().score(), 1);
    let mut arcade = arcade.relaunch(App::menu);
    assert_eq!(arcade.click(tr("continue")).game().trace(), trace);

    // A sprite that is dropped into the assets folder.
    let paddle = CATALOGUE.art().into_iter().find(|art| art.name == "paddle").unwrap();
    arcade.app.shell.sources.folders = vec![arcade.home.path("assets")];
    assert!(!arcade.load_skin().app.scene().is_custom(paddle));
    arcade.home.write("assets/paddle.png", Canvas::new(8, 2).to_png());
    assert!(arcade.load_skin().app.scene().is_custom(paddle));

    // A level set that the editor saves, and the menu then offers.
    let mut arcade = arcade.relaunch(edit("Mine"));
    arcade.tap(Key::Space).click(tr("editor-save"));
    assert!(arcade.home.text("Mine").contains("Bricks:"));
    assert!(arcade.tap(Key::Escape).click(tr("breakout-title")).click(tr("levels")).shows("Mine"));

    assert!(!arcade.home.path("records.json").exists(), "the real disk was written to");
}
