//! The arcade round the games: a stack of screens that turns events into scenes, with no window.

mod audio;
mod bindings;
#[cfg(any(test, target_family = "wasm"))]
mod browser;
mod campaign;
mod card;
mod crash;
mod daily;
mod dialog;
mod editor;
mod gallery;
mod joining;
mod languages;
mod legend;
mod list;
mod loading;
mod medals;
mod menu;
mod naming;
mod notices;
mod opening;
mod options;
mod overlays;
mod page;
mod picker;
mod play;
mod prelude;
mod records;
mod review;
mod saves;
mod screen;
mod sending;
mod settings;
mod setup;
mod shell;
mod skins;
mod sprite_picker;
#[cfg(test)]
mod tests;
mod touch;
mod ui;
mod watch;

use std::path::PathBuf;

#[cfg(target_family = "wasm")]
pub(crate) use crash::{Crash, Suspect};
pub(crate) use editor::LevelSetFile;
pub(crate) use menu::icon;
use notices::Obstacles;
pub(crate) use opening::Arrival;
use opening::Drag;
pub(crate) use overlays::Readings;
use play::Play;
pub(crate) use play::{Ghost, STAGE_SHARE, SavedGame};
pub(crate) use review::Accepted;
pub(crate) use shell::{Event, Host, Launch, Request, stored_language, stored_skin};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use touch::Touch;

use prelude::*;
use screen::{OpenScreen, WithFocus};
use shell::Shell;
pub(crate) use watch::bar_height as watch_bar_height;

use crate::base::language::{Language, Sentences};
use crate::base::size::FrameSize;
use crate::base::text;
use crate::capture::camera::Camera;
use crate::capture::snapshot::{Findings, History, Moment, State};
use crate::engine::Catalogue;
use crate::engine::controls::KeyboardLayout;
use crate::engine::replay::Replay;
use crate::graphics::skin::{Skin, SkinError, Sources};
use crate::raster::Canvas;
use crate::store::Png;

/// The title of the window while it shows a mode or, with no mode, the menus.
pub(crate) fn title(mode: Option<&Mode>, language: &Language) -> String {
    mode.map_or_else(crate::base::program::heading, |mode| mode.window_title.to_text(language))
}

/// How the app wants its window to be.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WindowState {
    pub(crate) title: String,
    pub(crate) is_on_top: bool,
    pub(crate) is_fullscreen: bool,
    /// Whether key presses go through the system's input method (IME), if one is active.
    pub(crate) takes_text: bool,
    /// Whether the pointer is hidden and kept inside the window.
    pub(crate) holds_pointer: bool,
}

/// The whole arcade. Dropping it saves the game in play.
pub(crate) struct App {
    /// The stack of screens, with the top one last.
    screens: Vec<Box<dyn OpenScreen>>,
    /// The screen that stands in for the top one, if that needs more room than a phone has.
    too_small: Box<dyn OpenScreen>,
    shell: Shell,
    scene: Scene,
    /// Whether the scene is out of date.
    is_stale: bool,
    /// Whether the scene has been redrawn since the last call of [`Self::refresh`].
    is_unseen: bool,
    readings: Readings,
    shows_readings: bool,
    shows_outlines: bool,
    wants_screenshot: bool,
    /// The drag that is over the window, if one is.
    drag: Option<Drag>,
    /// Whether the warning about unsaved data has been shown, so that the next quit goes through.
    is_quitting: bool,
    recount: Option<medals::Recount>,
    /// Today's date as of the last tick. When it changes at midnight, the screen is redrawn.
    day: jiff::civil::Date,
}

impl App {
    /// Opens on the home screen.
    pub(crate) fn menu(launch: Launch) -> Self {
        Self::over_menu(launch, |_| Transition::Stay)
    }

    /// Opens on `game`, or on the matching saved game if there is one and `saved` says to resume.
    /// The game's replay is written to the file `record`, if that is given.
    pub(crate) fn play(
        launch: Launch,
        game: Playthrough,
        saved: SavedGame,
        record: Option<PathBuf>,
    ) -> Self {
        Self::over_menu(launch, |shell| {
            Play::start(game, shell).recorded_to(record).open(saved, shell)
        })
    }

    /// Opens on a race against a ghost (a rival's recorded game), or on the saved race against that
    /// ghost if there is one and `saved` says to resume.
    pub(crate) fn race(
        launch: Launch,
        ghost: Ghost,
        saved: SavedGame,
        record: Option<PathBuf>,
    ) -> Self {
        Self::over_menu(launch, |shell| {
            Play::race(ghost, shell).recorded_to(record).open(saved, shell)
        })
    }

    /// Opens on the level editor.
    pub(crate) fn edit(launch: Launch, file: LevelSetFile) -> Self {
        Self::over_menu(launch, |shell| Transition::open(editor::Editor::new(file, shell)))
    }

    /// Opens on a replay, with no menu behind it.
    pub(crate) fn watch(launch: Launch, replay: Replay) -> Self {
        let watch = watch::Watch::new(&replay, 0, &launch.jobs);
        Self::new(launch, watch)
    }

    /// Opens on the review of failed snapshots, of which `findings` must have at least one. The
    /// baselines that the reviewer updates are added to `accepted`.
    pub(crate) fn review(
        launch: Launch,
        findings: &Findings,
        tolerance: u8,
        accepted: Accepted,
    ) -> Self {
        Self::new(launch, review::Review::new(findings, tolerance, accepted))
    }

    fn over_menu(launch: Launch, first: impl FnOnce(&mut Shell) -> Transition) -> Self {
        let mut app = Self::new(launch, menu::Menu::default());
        app.shell.has_menu = true;
        let transition = first(&mut app.shell);
        app.arrive(transition);
        app
    }

    fn new(launch: Launch, bottom: impl Screen) -> Self {
        let shell = Shell::new(launch);
        Self {
            recount: medals::Recount::start(&shell),
            day: shell.today(),
            screens: vec![Box::new(WithFocus::new(bottom))],
            too_small: Box::new(WithFocus::new(card::TooSmall)),
            shell,
            scene: Scene::default(),
            is_stale: true,
            is_unseen: true,
            readings: Readings::default(),
            shows_readings: false,
            shows_outlines: false,
            wants_screenshot: false,
            drag: None,
            is_quitting: false,
        }
    }

    pub(crate) fn catalogue(&self) -> Catalogue {
        self.shell.catalogue
    }

    /// Ends an app that was never shown, without saving its game or overwriting a replay file.
    pub(crate) fn abandon(mut self) {
        self.screens.clear();
    }

    fn top(&self) -> ScreenState<'_> {
        self.screens.last().map(|screen| screen.state()).unwrap_or_default()
    }

    /// Whether the top screen does not fit, so that a note shows in its place.
    fn is_too_small(&self) -> bool {
        self.top().needs_room && self.shell.is_phone()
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

    /// Whether the top screen animates without input, so that the main loop must wake for every
    /// tick.
    pub(crate) fn is_real_time(&self) -> bool {
        self.top().is_real_time
    }

    /// Sets the keyboard's layout, which decides how keys are labelled on screen.
    pub(crate) fn set_layout(&mut self, layout: KeyboardLayout) {
        self.shell.keymap.set_layout(layout, &self.shell.store.settings().keys);
        self.is_stale = true;
    }

    /// Stores the size to which the player has resized the window called `name`, so that it opens
    /// at that size next time.
    pub(crate) fn remember_size(&mut self, name: String, size: FrameSize) {
        self.shell.store.change_progress(move |progress| {
            progress.window_sizes.insert(name.clone(), size.to_string());
        });
    }

    /// The folders and the skin from which the host is to load sprites and sounds.
    pub(crate) fn sources(&self) -> &Sources {
        &self.shell.sources
    }

    /// The window's size, in pixels.
    pub(crate) fn size(&self) -> (u32, u32) {
        (self.shell.window.width as u32, self.shell.window.height as u32)
    }

    /// Sets the window's size in pixels, and tells whether it has changed.
    pub(crate) fn resize(&mut self, (width, height): (u32, u32)) -> bool {
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        let is_new = self.shell.window != window;
        self.shell.window = window;
        self.is_stale |= is_new;
        is_new
    }

    pub(crate) fn set_skin(&mut self, skin: Skin) {
        self.scene.set_skin(skin.clone());
        self.shell.set_skin(skin);
        self.is_stale = true;
    }

    /// The scene that the top screen would draw in another skin.
    pub(crate) fn scene_in(&mut self, skin: Skin) -> Scene {
        let mut scene = Scene::default();
        scene.set_skin(skin);
        if let Some(top) = self.screens.last_mut() {
            top.draw(&mut scene, &self.shell);
        }
        scene
    }

    /// Tells the player of an error, on screen and on standard error.
    pub(crate) fn warn(&mut self, error: impl Label) {
        self.shell.warn(error);
        self.is_stale = true;
    }

    /// Warns of unused files in the assets folders, unless the list is the same as last time.
    pub(crate) fn notice_unused(&mut self, files: &[SkinError]) {
        let listing = format!("{files:?}");
        let checksum = (!files.is_empty()).then(|| crc32fast::hash(listing.as_bytes()));
        // The sprite picker tidies up as it closes.
        if checksum == self.shell.store.progress().unused_files || self.top().takes_pictures {
            return;
        }
        self.shell.store.change_progress(move |progress| progress.unused_files = checksum);
        match files {
            [] => {}
            [only] => self.warn(only.clone()),
            [first, ..] => {
                self.warn(Sentences(first.clone(), tr("unused-files").with("count", &files.len())))
            }
        }
    }

    pub(crate) fn show_readings(&mut self, readings: Readings) {
        self.readings = readings;
        self.is_stale |= self.shows_readings;
    }

    /// Handles one event from the window or a gamepad.
    pub(crate) fn handle(&mut self, event: Event) {
        self.shell.observe(event);
        self.guarded(|app| {
            // A game that has just been loaded should get this event.
            app.follow_successor();
            app.follow_controls();
            if let Some(transition) = app.dispatch(event) {
                app.apply(transition);
            }
        });
        self.is_stale = true;
    }

    /// Has keys looked up among the controls of the game on top. In the menus they stay those of the
    /// game that was last open, which the screen of keys then shows.
    fn follow_controls(&mut self) {
        if let Some(mode) = self.top().mode {
            self.shell.keymap.use_controls(mode.control_set());
        }
    }

    /// Hands over what the app has asked of its host since the last call.
    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.shell.requests)
    }

    /// Unless an event is for opening files, offers it to the top screen's `intercept`, then to the
    /// global keys, and last to the screen's buttons and other controls.
    fn dispatch(&mut self, event: Event) -> Option<Transition> {
        // A drag whose program has died never says that it has left.
        if matches!(event, Event::Click { .. } | Event::KeyDown { .. }) {
            self.drag = None;
        }
        if self.handle_opening(event) {
            return None;
        }
        if self.is_too_small() {
            self.redraw();
            return Some(self.too_small.navigate(event.in_menus(), &mut self.shell));
        }
        let event = if self.top().reads_gamepad { event } else { event.in_menus() };
        if let Some(transition) = self.screens.last_mut()?.intercept(event, &mut self.shell) {
            return Some(transition);
        }
        if let Some(transition) = self.handle_anywhere(event) {
            return Some(transition);
        }
        // Choices are found where they were drawn.
        self.redraw();
        Some(self.screens.last_mut()?.navigate(event.in_menus(), &mut self.shell))
    }

    /// Handles the keys that work on every screen, such as mute. Returns `None` for any other
    /// event.
    fn handle_anywhere(&mut self, event: Event) -> Option<Transition> {
        let Event::KeyDown { key, is_repeat: false } = event else { return None };
        match self.shell.control(key)? {
            Control::Quit if self.shell.is_desktop() => return Some(Transition::Quit),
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

    fn apply(&mut self, transition: Transition) {
        let depth = match transition {
            Transition::Stay => return,
            Transition::Open(screen) => {
                self.screens.push(screen);
                return;
            }
            Transition::AfterBack(next) => {
                if let Some(mut screen) = self.screens.pop() {
                    screen.close(&mut self.shell);
                }
                let transition = next(&mut self.shell);
                return self.arrive(transition);
            }
            Transition::AfterMenu(next) => {
                self.apply(Transition::Menu);
                let transition = next(&mut self.shell);
                return self.apply(transition);
            }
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

    /// Asks the top screen for its `Screen::successor`. If there is one, removes the screen and
    /// applies that transition.
    fn follow_successor(&mut self) {
        if let Some(top) = self.screens.last_mut()
            && let Some(transition) = top.successor(&mut self.shell)
        {
            self.screens.pop();
            self.arrive(transition);
            self.is_stale = true;
        }
    }

    /// Applies a transition when the top screen has not had its `Screen::reveal` call yet. Unlike
    /// `apply`, this makes that call for `Transition::Stay`.
    fn arrive(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => self.reveal(),
            other => self.apply(other),
        }
    }

    /// Closes every screen. If something cannot be written to disk, the first call shows a warning
    /// screen before the app ends.
    pub(crate) fn quit(&mut self) {
        self.apply(Transition::Quit);
        self.is_stale = true;
    }

    fn reveal(&mut self) {
        if let Some(top) = self.screens.last_mut() {
            top.reveal(&mut self.shell);
        }
    }

    /// Advances the app by one tick (10 ms).
    pub(crate) fn tick(&mut self) {
        for news in self.shell.store.tick() {
            self.shell.announce(news);
            self.is_stale = true;
        }
        self.guarded(|app| {
            if let Some(top) = app.screens.last_mut() {
                app.is_stale |= top.tick(&mut app.shell);
            }
        });
        if let Some(recount) = &self.recount
            && recount.finish(&mut self.shell.store)
        {
            self.recount = None;
            self.is_stale = true;
        }
        let today = self.shell.today();
        self.is_stale |= self.day != today;
        self.day = today;
        self.guarded(Self::follow_successor);
        self.is_stale |= self.shell.notices.tick();
    }

    /// Brings the scene up to date, and tells whether it has changed since the last call.
    pub(crate) fn refresh(&mut self) -> bool {
        self.guarded(Self::redraw);
        // After a panic, this draws the card in place of the unfinished scene.
        self.redraw();
        std::mem::take(&mut self.is_unseen)
    }

    fn redraw(&mut self) {
        if !self.is_stale || self.top().is_hidden {
            return;
        }
        self.follow_controls();
        let shown =
            if self.is_too_small() { Some(&mut self.too_small) } else { self.screens.last_mut() };
        let Some(top) = shown else { return };
        top.draw(&mut self.scene, &self.shell);
        if let Some(Drag { game }) = &self.drag {
            overlays::draw_drag(&mut self.scene, game.as_ref(), &self.shell);
        } else if self.shows_outlines {
            // With every sprite custom, those that a game draws in shapes are in the scene too.
            let sprites = self.scene_in(Skin::blank(&self.shell.catalogue.art()));
            overlays::draw_outlines(&mut self.scene, &sprites, &self.shell);
        }
        let area = page::overlay_area(&self.shell);
        let obstacles = self.obstacles(area);
        self.scene.within(self.shell.window, (area.width, area.height), |scene| {
            if let Some(obstacles) = obstacles {
                self.shell.notices.draw(scene, area, obstacles);
            }
            if self.shows_readings {
                self.readings.draw(scene, area);
            }
        });
        self.is_stale = false;
        self.is_unseen = true;
    }

    /// What the notices should not hide, in the units of `area`. Returns `None` if none is shown.
    fn obstacles(&mut self, area: Rect) -> Option<Obstacles> {
        if self.is_quitting || self.shell.notices.is_empty() {
            return None;
        }
        let zoom = area.width / self.shell.window.width.max(1.0);
        if self.top().game.is_none() {
            return Some(Obstacles::of(&self.scene, zoom));
        }
        // With every sprite custom, those that a game draws in shapes are in the scene too.
        Some(Obstacles::of(&self.scene_in(Skin::blank(&self.shell.catalogue.art())), zoom))
    }

    /// The scene as [`Self::refresh`] last drew it.
    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Saves the window's picture as a screenshot, if the capture key has asked for one.
    pub(crate) fn offer_screenshot(&mut self, window: &Canvas) {
        if !std::mem::take(&mut self.wants_screenshot) {
            return;
        }
        let window = window.clone();
        let catalogue = self.shell.catalogue;
        let game = self.top().game.map(|game| {
            let replay = game.replay();
            let frame: Png = Box::new(move || {
                let mut history = History::new(&replay);
                history.advance_to(replay.end());
                let state = State::of(Moment { history: &history, previous_tick: 0 }, "", None);
                state.to_png(Camera::of(catalogue).frame(history.game()))
            });
            (game.replay(), frame)
        });
        let name = self.top().mode.map_or("menu", |mode| mode.name);
        self.shell.store.capture(name, Box::new(move || window.to_png()), game);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.is_quitting = true;
        self.apply(Transition::Quit);
        // The last writes can fail too, and standard error is still there to say so.
        let write_error = self.shell.store.flush();
        self.tick();
        if let Some(error) = write_error {
            text::report(Sentences(tr("quit-unsaved"), error).to_text(&Language::default()));
        }
    }
}
