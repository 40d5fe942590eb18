//! The arcade round the games: a stack of screens that turns events into scenes, with no window.

mod dialog;
mod editor;
mod event;
mod gallery;
mod joining;
mod legend;
mod list;
mod loading;
mod medals;
mod menu;
mod naming;
mod overlays;
mod page;
mod picker;
mod play;
mod records;
mod review;
mod saves;
mod screen;
mod settings;
mod setup;
mod shell;
mod skins;
#[cfg(test)]
mod tests;
mod ui;
mod watch;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use editor::LevelSetFile;
pub(crate) use event::{Event, WindowState};
pub(crate) use menu::icon;
pub(crate) use overlays::Readings;
use play::Play;
pub(crate) use play::{Ghost, STAGE_SHARE};
pub(crate) use review::Accepted;
pub(crate) use saves::SavedGame;
use screen::{OpenScreen, Screen, ScreenState, Transition, WithFocus};
use shell::Shell;
pub(crate) use watch::bar_height as watch_bar_height;

use crate::base::files::Files;
use crate::base::jobs::Jobs;
use crate::base::language::{Label, Language, Languages, Sentences, tr};
use crate::base::size::FrameSize;
use crate::base::text;
use crate::capture::camera::Camera;
use crate::capture::snapshot::{Findings, State};
use crate::engine::controls::{Control, Layout};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::engine::sound::AudioCommand;
use crate::engine::{Catalogue, Mode};
use crate::graphics::scene::Scene;
use crate::graphics::skin::audio::Track;
use crate::graphics::skin::{Skin, SkinError, Sources};
use crate::raster::{Canvas, Rect};
use crate::store::{Capture, News, Png, Store};

/// What the app starts with.
pub(crate) struct Launch {
    pub(crate) catalogue: Catalogue,
    pub(crate) store: Store,
    pub(crate) files: Arc<dyn Files>,
    pub(crate) jobs: Jobs,
    pub(crate) language: Language,
    pub(crate) languages: Languages,
    /// What went wrong before there was a window to say it in.
    pub(crate) warnings: Vec<String>,
    pub(crate) sources: Sources,
    pub(crate) is_fullscreen: bool,
    /// The source of every new game's seed.
    pub(crate) seed: u64,
}

/// The title of the window while it shows a mode, or the menus.
pub(crate) fn title(mode: Option<&Mode>, language: &Language) -> String {
    mode.map_or_else(crate::base::program::heading, |mode| mode.window_title.to_text(language))
}

/// The whole arcade. Dropping it saves the game in play.
pub(crate) struct App {
    /// The one on top is the last.
    screens: Vec<Box<dyn OpenScreen>>,
    shell: Shell,
    scene: Scene,
    /// Whether the scene no longer shows how things are.
    is_stale: bool,
    /// Whether the scene has changed since [`Self::refresh`] last said so.
    is_unseen: bool,
    readings: Readings,
    shows_readings: bool,
    shows_outlines: bool,
    wants_screenshot: bool,
    /// Whether the player has asked to quit before, and so has heard what is unsaved.
    is_quitting: bool,
    recount: Option<medals::Recount>,
    /// The date that the scene was last told of.
    day: jiff::civil::Date,
}

impl App {
    pub(crate) fn menu(launch: Launch) -> Self {
        Self::new(launch, menu::Menu::default(), |_| Transition::Stay)
    }

    pub(crate) fn catalogue(&self) -> Catalogue {
        self.shell.catalogue
    }

    /// Opens on `game`, or on the saved game of its kind.
    pub(crate) fn play(
        launch: Launch,
        game: Playthrough,
        saved: SavedGame,
        record_to: Option<PathBuf>,
    ) -> Self {
        Self::new(launch, menu::Menu::default(), |shell| {
            saves::resume_or_start(Play::start(game, shell).recorded_to(record_to), saved, shell)
        })
    }

    /// Opens on the game of a ghost, or on the saved race against it.
    pub(crate) fn race(
        launch: Launch,
        ghost: Ghost,
        saved: SavedGame,
        record_to: Option<PathBuf>,
    ) -> Self {
        Self::new(launch, menu::Menu::default(), |shell| {
            saves::resume_or_start(Play::race(ghost, shell).recorded_to(record_to), saved, shell)
        })
    }

    pub(crate) fn edit(launch: Launch, file: LevelSetFile) -> Self {
        Self::new(launch, menu::Menu::default(), |shell| {
            Transition::open(editor::Editor::new(file, shell))
        })
    }

    pub(crate) fn watch(launch: Launch, replay: Replay) -> Self {
        let watch = watch::Watch::new(&replay, 0, &launch.jobs);
        Self::new(launch, watch, |_| Transition::Stay)
    }

    /// Shows snapshots that failed, of which there is at least one, and lists those that are accepted.
    pub(crate) fn review(
        launch: Launch,
        findings: &Findings,
        tolerance: u8,
        accepted: Accepted,
    ) -> Self {
        Self::new(launch, review::Review::new(findings, tolerance, accepted), |_| Transition::Stay)
    }

    fn new(
        launch: Launch,
        first: impl Screen,
        next: impl FnOnce(&mut Shell) -> Transition,
    ) -> Self {
        let shell = Shell::new(launch);
        let mut app = Self {
            recount: medals::Recount::start(&shell),
            day: shell.today(),
            screens: vec![Box::new(WithFocus::new(first))],
            shell,
            scene: Scene::default(),
            is_stale: true,
            is_unseen: true,
            readings: Readings::default(),
            shows_readings: false,
            shows_outlines: false,
            wants_screenshot: false,
            is_quitting: false,
        };
        let go = next(&mut app.shell);
        app.arrive(go);
        app
    }

    /// Ends an app that nobody has seen, so that it writes over no recording.
    pub(crate) fn abandon(mut self) {
        self.screens.clear();
    }

    fn top(&self) -> ScreenState<'_> {
        self.screens.last().map(|screen| screen.state()).unwrap_or_default()
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub(crate) fn window_state(&self) -> WindowState {
        WindowState {
            title: title(self.top().mode, &self.shell.language),
            is_on_top: self.shell.store.settings().always_on_top,
            is_fullscreen: self.shell.is_fullscreen,
            takes_text: self.top().takes_text,
            holds_pointer: self.top().holds_pointer,
        }
    }

    /// Whether every tick should be on time, even with no input.
    pub(crate) fn is_real_time(&self) -> bool {
        self.top().is_real_time
    }

    pub(crate) fn set_layout(&mut self, layout: Layout) {
        self.shell.keymap.set_layout(layout, &self.shell.store.settings().keys);
        self.is_stale = true;
    }

    /// Keeps the size that the player has given the window of this name, for its next opening.
    pub(crate) fn remember_size(&mut self, name: String, size: FrameSize) {
        self.shell.store.change_progress(move |it| {
            drop(it.window_sizes.insert(name.clone(), size.to_string()))
        });
    }

    /// Where the skin that it wants comes from.
    pub(crate) fn sources(&self) -> &Sources {
        &self.shell.sources
    }

    /// That of the window.
    pub(crate) fn size(&self) -> (u32, u32) {
        (self.shell.window.width as u32, self.shell.window.height as u32)
    }

    /// Takes the window's size, and tells whether it is a new one.
    pub(crate) fn resize(&mut self, (width, height): (u32, u32)) -> bool {
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        let is_new = std::mem::replace(&mut self.shell.window, window) != window;
        self.is_stale |= is_new;
        is_new
    }

    pub(crate) fn set_skin(&mut self, skin: Skin) {
        self.scene.set_skin(skin.clone());
        self.shell.set_skin(skin);
        self.is_stale = true;
    }

    /// What the screen would show in another skin.
    pub(crate) fn scene_in(&mut self, skin: Skin) -> Scene {
        let mut scene = Scene::default();
        scene.set_skin(skin);
        if let Some(top) = self.screens.last_mut() {
            top.draw(&mut scene, &self.shell);
        }
        scene
    }

    pub(crate) fn warn(&mut self, error: impl Label) {
        self.shell.warn(error);
        self.is_stale = true;
    }

    /// Speaks of the files in the assets folders that nothing uses, if they are not the ones that
    /// the player was last told of.
    pub(crate) fn notice_unused(&mut self, files: &[SkinError]) {
        let checksum = files.first().map(|_| crc32fast::hash(format!("{files:?}").as_bytes()));
        if checksum == self.shell.store.progress().unused_files {
            return;
        }
        self.shell.store.change_progress(move |progress| progress.unused_files = checksum);
        if let Some(SkinError { path, .. }) = files.first() {
            self.warn(tr("unused-files").with("count", &files.len()).with("file", &path.display()));
        }
    }

    pub(crate) fn show_readings(&mut self, readings: Readings) {
        self.readings = readings;
        self.is_stale |= self.shows_readings;
    }

    pub(crate) fn handle(&mut self, event: Event) {
        self.shell.observe(event);
        // A game that has just been loaded should get this event.
        self.follow_successor();
        let Some(top) = self.screens.last_mut() else { return };
        let event = if top.state().reads_gamepad { event } else { event.in_menus() };
        let intercepted = top.intercept(event, &mut self.shell);
        let go = intercepted.or_else(|| self.handle_anywhere(event)).unwrap_or_else(|| {
            // Choices are found where they were drawn.
            self.redraw();
            self.screens
                .last_mut()
                .map_or(Transition::Stay, |top| top.navigate(event.in_menus(), &mut self.shell))
        });
        self.go(go);
        self.is_stale = true;
    }

    /// The keys that work on every screen.
    fn handle_anywhere(&mut self, event: Event) -> Option<Transition> {
        let Event::KeyDown { key, is_repeat: false } = event else { return None };
        match self.shell.control(key)? {
            Control::Quit => return Some(Transition::Quit),
            Control::Fullscreen => self.shell.toggle_fullscreen(),
            Control::Meter => self.shows_readings = !self.shows_readings,
            Control::Outlines => self.shows_outlines = !self.shows_outlines,
            Control::Capture => self.wants_screenshot = true,
            Control::Mute => {
                let muted = !self.shell.store.settings().muted;
                self.shell.store.change_settings(move |settings| settings.muted = muted);
                self.shell.notify(if muted { tr("sound-off") } else { tr("sound-on") });
            }
            _ => return None,
        }
        Some(Transition::Stay)
    }

    fn go(&mut self, go: Transition) {
        let depth = match go {
            Transition::Stay => return,
            Transition::Open(screen) => return self.screens.push(screen),
            Transition::Back => self.screens.len() - 1,
            Transition::Menu => 1,
            Transition::Quit => 0,
        };
        for mut screen in self.screens.drain(depth..).rev() {
            screen.close(&mut self.shell);
        }
        if depth == 0 && !self.is_quitting && self.shell.store.flush().is_some() {
            self.is_quitting = true;
            self.screens.push(Box::new(WithFocus::new(saves::UnsavedScreen::default())));
        }
        self.reveal();
    }

    fn follow_successor(&mut self) {
        let top = self.screens.last_mut();
        if let Some(go) = top.and_then(|top| top.successor(&mut self.shell)) {
            self.screens.pop();
            self.arrive(go);
            self.is_stale = true;
        }
    }

    /// Goes on from the top screen, which has not been in view.
    fn arrive(&mut self, go: Transition) {
        match go {
            Transition::Stay => self.reveal(),
            go => self.go(go),
        }
    }

    /// Quits as the quit key does.
    pub(crate) fn quit(&mut self) {
        self.go(Transition::Quit);
        self.is_stale = true;
    }

    fn reveal(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.reveal(&mut self.shell);
        }
    }

    /// Lets 10 ms pass.
    pub(crate) fn tick(&mut self) {
        for news in self.shell.store.tick() {
            match news {
                News::Error(error) => self.shell.warn(error),
                News::SavingStopped(error) => {
                    self.shell.warn(Sentences(error, tr("saving-stopped")))
                }
                News::SavingResumed => {
                    text::report(tr("saving-resumed").to_text(&Language::default()));
                    self.shell.notify(tr("saving-resumed"));
                }
                News::Shared(path) => self.shell.notify(tr("shared").with("file", &path.display())),
                News::Captured(Capture { screenshot, replay: None }) => {
                    self.shell.notify(tr("captured").with("file", &screenshot.display()))
                }
                News::Captured(Capture { screenshot, replay: Some(replay) }) => self.shell.notify(
                    tr("captured-game")
                        .with("file", &screenshot.display())
                        .with("replay", &replay.display()),
                ),
            }
            self.is_stale = true;
        }
        if let Some(top) = self.screens.last_mut() {
            self.is_stale |= top.tick(&mut self.shell);
        }
        self.is_stale |= self.recount.take_if(|it| it.finish(&mut self.shell.store)).is_some();
        let today = self.shell.today();
        self.is_stale |= std::mem::replace(&mut self.day, today) != today;
        self.follow_successor();
        self.is_stale |= self.shell.notices.tick();
    }

    pub(crate) fn take_sounds(&mut self) -> impl Iterator<Item = AudioCommand> {
        self.shell.sounds.drain(..)
    }

    /// What should be playing, and its volume from 0 to 1.
    pub(crate) fn music(&self) -> Option<(&Track, f32)> {
        let settings = self.shell.store.settings();
        let track = self.shell.skin.music.get(&self.top().mode.map(|mode| mode.name))?;
        (!settings.muted && settings.music_volume > 0)
            .then_some((track, f32::from(settings.music_volume) / 100.0))
    }

    /// Brings the scene up to date, and tells whether it is to be drawn again.
    pub(crate) fn refresh(&mut self) -> bool {
        self.redraw();
        std::mem::take(&mut self.is_unseen)
    }

    fn redraw(&mut self) {
        if self.top().is_hidden {
            return;
        }
        // With every sprite custom, those that a game draws in shapes are in the scene too.
        let outlined = (self.is_stale && self.shows_outlines)
            .then(|| self.scene_in(Skin::blank(&self.shell.catalogue.art())));
        let Some(top) = self.screens.last_mut().filter(|_| self.is_stale) else { return };
        top.draw(&mut self.scene, &self.shell);
        if let Some(outlined) = outlined {
            overlays::draw_outlines(&mut self.scene, &outlined, self.shell.window);
        }
        let shows_game = top.state().game.is_some();
        let area = page::overlay_area(self.shell.window);
        self.scene.within(self.shell.window, (area.width, area.height), |scene| {
            if !self.is_quitting {
                self.shell.notices.draw(scene, area, shows_game);
            }
            if self.shows_readings {
                self.readings.draw(scene, area);
            }
        });
        (self.is_stale, self.is_unseen) = (false, true);
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Shows the app what the window shows, in case the capture key asked for it.
    pub(crate) fn offer_screenshot(&mut self, window: &Canvas) {
        if !std::mem::take(&mut self.wants_screenshot) {
            return;
        }
        let window = window.clone();
        let game = self.top().game.map(|game| {
            let copy = game.duplicate();
            (
                game.replay(),
                Box::new(move || State::of(&copy, "", None).to_png(Camera::default().frame(&copy)))
                    as Png,
            )
        });
        let name = self.top().mode.map_or("menu", |mode| mode.name);
        self.shell.store.capture(name, Box::new(move || window.to_png()), game);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.is_quitting = true;
        self.go(Transition::Quit);
        // The last writes can fail too, and standard error is still there to say so.
        let write_error = self.shell.store.flush();
        self.tick();
        if let Some(error) = write_error {
            text::report(Sentences(tr("quit-unsaved"), error).to_text(&Language::default()));
        }
    }
}
