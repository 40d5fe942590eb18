//! The app's start-up data and input events, and the state that all screens share.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

use super::gallery::Thumbnails;
use super::notices::Notices;
use super::page::Page;
use super::screen::Transition;
use super::touch::Finger;
use crate::base::chance::Chance;
use crate::base::files::Files;
use crate::base::jobs::Jobs;
use crate::base::language::{Label, Language, Languages, Sentences, tr};
use crate::base::text;
use crate::engine::controls::{Bindings, Control, Controller, Device, Key, Keymap, MAX_GAMEPADS};
use crate::engine::input::Direction;
use crate::engine::playthrough::Playthrough;
use crate::engine::seats::{Seat, read_name};
use crate::engine::sound::{AudioCommand, Sound};
use crate::engine::{Catalogue, Context, Pacing};
use crate::graphics::skin::audio::Recording;
use crate::graphics::skin::{Package, Photo, Skin, Sources};
use crate::raster::{Point, Rect};
use crate::store::{Bests, Capture, News, Store};

/// A page whose shorter side has fewer CSS pixels than this is laid out for a phone.
const MAX_PHONE_SIDE: f32 = 500.0;
/// The least scale of a game's panels on a phone, relative to that of the menus.
const PHONE_PANEL_SCALE: f32 = 0.8;

/// What the app runs in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Host {
    Desktop,
    /// A page in a browser, which cannot be quit, and has no folder that the player can open.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    Browser {
        /// The page's address, with which a link to it begins.
        address: String,
    },
}

/// Everything that the host, which runs the window and its main loop, gives the app at its start.
pub(crate) struct Launch {
    pub(crate) host: Host,
    pub(crate) catalogue: Catalogue,
    pub(crate) store: Store,
    pub(crate) files: Arc<dyn Files>,
    pub(crate) jobs: Jobs,
    pub(crate) language: Language,
    pub(crate) languages: Languages,
    /// The errors that were met before there was a window to show them in.
    pub(crate) warnings: Vec<String>,
    /// The folders and the skin from which sprites and sounds are loaded.
    pub(crate) sources: Sources,
    pub(crate) is_fullscreen: bool,
    /// The seed of the random generator from which each new game's seed is drawn.
    pub(crate) seed: u64,
}

/// The skin that the settings name, if they name one, or the warning that there is no such skin.
pub(crate) fn stored_skin(
    store: &Store,
    files: &dyn Files,
    folders: &[PathBuf],
) -> Result<Option<Package>, String> {
    let Some(name) = &store.settings().skin else { return Ok(None) };
    Package::find(files, name.as_ref(), &store.catalogue().skins(files, folders))
        .map_err(|unknown| format!("settings.toml: {unknown}"))
}

/// The language that the settings name, if they name one, or the warning that there is no such
/// language.
pub(crate) fn stored_language(
    store: &Store,
    languages: &Languages,
) -> Result<Option<Language>, String> {
    let Some(code) = &store.settings().language else { return Ok(None) };
    match languages.matching(&[code]) {
        Some(language) => Ok(Some(language)),
        None => {
            Err(format!("settings.toml: language cannot be {code:?}; use {}", languages.codes()))
        }
    }
}

/// A file's name without its folders, which is how a screen speaks of it.
pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Something that happened to the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    KeyDown {
        key: Key,
        is_repeat: bool,
    },
    KeyUp(Key),
    /// A character was typed, with the keyboard's layout and modifiers applied. This event follows
    /// the key's `KeyDown`.
    Typed(char),
    /// Shift has been pressed (`true`) or released. This event comes before the `KeyDown` of a key
    /// that is pressed with Shift.
    Shift(bool),
    /// Ctrl, or Cmd on a Mac, has been pressed (`true`) or released. This event comes before the
    /// `KeyDown` of a key that is pressed with it.
    Ctrl(bool),
    /// The pointer is now here, in the window's pixels.
    Pointer(Point),
    /// Something is being dragged over this pixel of the window or, with `None`, has left it.
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "nothing can be dropped there"))]
    Drag(Option<Point>),
    Click {
        is_down: bool,
    },
    RightClick,
    /// A finger has slid this far, in the window's pixels. A tap comes as a click instead.
    Slide(Point),
    /// A sliding finger has gone a short way in one direction. A long slide is many swipes.
    Swipe {
        direction: Direction,
        /// Whether this is the first swipe since the finger came down.
        is_first: bool,
    },
    /// A finger that has slid has left the screen.
    Lift,
    /// A finger that came down on one of the screen's held buttons is now at this pixel of the window
    /// or, with `None`, has left the screen.
    Hold {
        finger: i32,
        at: Option<Point>,
    },
    /// The mouse wheel has turned by this many notches, positive downwards.
    Scroll(i32),
    /// The window has gained (`true`) or lost the keyboard's focus.
    Focus(bool),
    /// The button and stick events after this one come from this gamepad, counted from 0.
    FromGamepad(u8),
    /// The horizontal position of a gamepad's stick, from −1 (left) to 1 (right).
    Stick(f32),
    /// A gamepad has been plugged in, or pulled out.
    Gamepad {
        is_plugged: bool,
    },
    /// The player has pressed Alt+Enter.
    ToggleFullscreen,
    /// The system has made the window full screen (`true`), or an ordinary one again.
    #[cfg_attr(windows, allow(dead_code, reason = "only the program does that there"))]
    Fullscreen(bool),
}

impl Event {
    /// This event, with a gamepad's button replaced by the key that does its job in a menu.
    pub(super) fn in_menus(self) -> Self {
        match self {
            Self::KeyDown { key, is_repeat } => Self::KeyDown { key: key.in_menus(), is_repeat },
            other => other,
        }
    }
}

/// Something that the app asks its host to do outside the window.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// Hand what the clipboard holds to `App::open`.
    Paste,
    /// Show the system's dialog, and hand the files that are chosen in it to `App::open`.
    ChooseFiles,
    /// Put this text on the clipboard.
    Copy(String),
    /// Show this file, which has just been written for the player to take away: in its folder on
    /// the desktop, and as a download in a browser.
    HandOver(PathBuf),
}

/// The state that all screens share: the store, the skin, the window, the devices and the notices.
pub(super) struct Shell {
    pub(super) host: Host,
    pub(super) catalogue: Catalogue,
    pub(super) store: Store,
    pub(super) files: Arc<dyn Files>,
    pub(super) jobs: Jobs,
    pub(super) language: Language,
    pub(super) languages: Languages,
    pub(super) sources: Sources,
    /// The skin that the host last loaded from `sources`.
    pub(super) skin: Skin,
    pub(super) thumbnails: Thumbnails,
    /// The whole window, in its own pixels.
    pub(super) window: Rect,
    /// The window's pixels in one CSS pixel, if the window is a page in a browser.
    pub(super) density: Option<f32>,
    /// The fingers that are on the screen.
    pub(super) fingers: Vec<Finger>,
    /// Whether the screen takes touches, and so a game needs a button to pause it.
    pub(super) has_touch: bool,
    /// The pointer's place, in the window's pixels.
    pub(super) pointer: Point,
    pub(super) is_shift_down: bool,
    pub(super) is_ctrl_down: bool,
    /// The index of the gamepad on which a button or the stick last moved.
    pub(super) gamepad: u8,
    /// How far each gamepad's stick is to the right, from −1 to 1.
    pub(super) sticks: [f32; MAX_GAMEPADS],
    pub(super) keymap: Keymap,
    pub(super) is_fullscreen: bool,
    /// Whether the home screen lies under the others. It does not under the command `watch`.
    pub(super) has_menu: bool,
    pub(super) notices: Notices,
    pub(super) sounds: Vec<AudioCommand>,
    pub(super) requests: Vec<Request>,
    /// The pictures that have been opened for the sprite picker, until it takes them.
    pub(super) new_pictures: Vec<Photo>,
    seeds: Chance,
    /// The warnings that `warn_once` has already shown.
    told: HashSet<String>,
}

impl Shell {
    pub(super) fn new(launch: Launch) -> Self {
        let mut shell = Self {
            host: launch.host,
            catalogue: launch.catalogue,
            store: launch.store,
            files: launch.files,
            jobs: launch.jobs,
            language: launch.language,
            languages: launch.languages,
            sources: launch.sources,
            skin: Skin::default(),
            thumbnails: Thumbnails::default(),
            window: Rect::default(),
            density: None,
            fingers: Vec::new(),
            has_touch: false,
            pointer: Point::default(),
            is_shift_down: false,
            is_ctrl_down: false,
            gamepad: 0,
            sticks: [0.0; MAX_GAMEPADS],
            keymap: Keymap::default(),
            is_fullscreen: launch.is_fullscreen,
            has_menu: false,
            notices: Notices::default(),
            sounds: Vec::new(),
            requests: Vec::new(),
            new_pictures: Vec::new(),
            seeds: Chance::new(launch.seed),
            told: HashSet::new(),
        };
        shell.keymap.set_bindings(&shell.store.settings().keys);
        shell.keymap.use_controls(shell.catalogue.modes[0].control_set());
        for warning in launch.warnings {
            shell.warn_once(warning);
        }
        shell
    }

    pub(super) fn is_desktop(&self) -> bool {
        self.host == Host::Desktop
    }

    /// Whether the window is so small that the screens take their layout for a phone.
    pub(super) fn is_phone(&self) -> bool {
        let short_side = self.window.width.min(self.window.height);
        short_side > 0.0
            && self.density.is_some_and(|density| short_side < MAX_PHONE_SIDE * density)
    }

    /// The layout of a screen that fills the window.
    pub(super) fn page(&self) -> Page {
        if self.is_phone() { Page::of_phone(self.window) } else { Page::of(self.window) }
    }

    /// Whether the player last used a touch screen, and so has no keys to be told of.
    pub(super) fn is_touch(&self) -> bool {
        self.keymap.device == Device::Touch
    }

    /// Takes over the stored data, after something other than this app has changed its files.
    pub(super) fn reload(&mut self) {
        let old = self.store.settings().clone();
        self.store.reload();
        let new = self.store.settings().clone();
        self.keymap.set_bindings(&new.keys);
        if new.skin != old.skin
            && let Ok(skin) = stored_skin(&self.store, &*self.files, &self.sources.folders)
        {
            self.sources.skin = skin;
        }
        if new.language != old.language
            && let Some(code) = new.language
        {
            self.set_language(code);
        }
    }

    /// Has the browser download a file that has just been written, and tells the player.
    pub(super) fn download(&mut self, path: &Path) {
        self.requests.push(Request::HandOver(path.into()));
        self.notify(tr("downloaded").with("file", &file_name(path)));
    }

    pub(super) fn today(&self) -> Date {
        self.store.now().date()
    }

    /// A random seed for a new game. It is below 2³², so that a person can easily type it again.
    pub(super) fn seed(&mut self) -> u64 {
        self.seeds.below(u32::MAX as usize) as u64
    }

    /// A random number to identify a new high-score record.
    pub(super) fn record_number(&mut self) -> u64 {
        self.seed() << 20 ^ self.seed()
    }

    /// Notes what an event says about the pointer, Shift, Ctrl, gamepads, full screen and the device last
    /// used. The app calls this for every event, before the top screen sees it.
    pub(super) fn observe(&mut self, event: Event) {
        match event {
            Event::KeyDown { key: Key::Pad(_), .. } => self.keymap.device = Device::Gamepad,
            Event::Click { .. } if !self.fingers.is_empty() => {}
            Event::KeyDown { .. } | Event::Click { .. } => self.keymap.device = Device::Keyboard,
            Event::Pointer(pointer) | Event::Drag(Some(pointer)) => self.pointer = pointer,
            Event::Ctrl(is_down) => self.is_ctrl_down = is_down,
            Event::Shift(is_down) => self.is_shift_down = is_down,
            Event::FromGamepad(gamepad) => self.gamepad = gamepad,
            Event::Stick(stick) => self.sticks[usize::from(self.gamepad)] = stick,
            Event::Gamepad { is_plugged: true } => self.notify(tr("gamepad-plugged")),
            Event::Gamepad { is_plugged: false } => {
                self.keymap.device = Device::Keyboard;
                self.notify(tr("gamepad-unplugged"));
            }
            Event::ToggleFullscreen => self.toggle_fullscreen(),
            Event::Fullscreen(is_fullscreen) => self.is_fullscreen = is_fullscreen,
            _ => {}
        }
    }

    pub(super) fn toggle_fullscreen(&mut self) {
        self.is_fullscreen = !self.is_fullscreen;
        let is_fullscreen = self.is_fullscreen;
        self.store.change_settings(move |settings| settings.fullscreen = is_fullscreen);
    }

    pub(super) fn set_bindings(&mut self, bindings: Bindings) {
        self.keymap.set_bindings(&bindings);
        self.store.change_settings(move |settings| settings.keys = bindings.clone());
    }

    /// The player name that was last entered for `controller`. Without one, player 1
    /// (`Seat::FIRST`) gets the name in the settings, and any other player an empty name.
    pub(super) fn name_of(&self, seat: Seat, controller: Controller) -> String {
        let given = self.store.progress().names.get(&controller.to_string());
        let known = given.or((seat == Seat::FIRST).then_some(&self.store.settings().name));
        known.and_then(|name| read_name(name).ok()).unwrap_or_default()
    }

    /// The controller that the player last used.
    pub(super) fn controller(&self) -> Controller {
        match self.keymap.device {
            Device::Gamepad => Controller::Gamepad(self.gamepad),
            Device::Keyboard => Controller::Arrows,
            Device::Touch => Controller::Mouse,
        }
    }

    pub(super) fn control(&self, key: Key) -> Option<Control> {
        self.keymap.control(key)
    }

    /// The key or button to show for a control: its first on the keyboard or gamepad last used, as
    /// labelled there. Returns `None` if it has none on that device.
    pub(super) fn cap(&self, control: Control) -> Option<Key> {
        if control == Control::Quit && !self.is_desktop() {
            return None;
        }
        self.keymap.caps(control).next()
    }

    /// Picks which of a key and a gamepad button to show: `button` if a gamepad was last used, and
    /// otherwise `key` as the player's keyboard labels it.
    pub(super) fn device_key(&self, [key, button]: [Key; 2]) -> Key {
        if self.keymap.device == Device::Gamepad { button } else { self.keymap.label(key) }
    }

    /// The context for drawing a game in the window, with `bests` as the player's best results.
    pub(super) fn context(&self, bests: Bests) -> Context<'_> {
        Context {
            best: bests.score,
            best_time: bests.time,
            averages: bests.averages,
            reduced_motion: self.store.settings().reduced_motion,
            acknowledged: false,
            day: None,
            has_toolbar: false,
            players: &[],
            keymap: Some(&self.keymap),
            min_panel_scale: if self.is_phone() {
                PHONE_PANEL_SCALE * self.page().scale
            } else {
                0.0
            },
        }
    }

    /// Asks the host to play a sound, at the volume of the settings.
    pub(super) fn play(&mut self, sound: Sound) {
        // The same sound twice at once would only be louder.
        let is_queued = self.sounds.iter().any(
            |command| matches!(command, AudioCommand::Play { sound: queued, .. } if *queued == sound),
        );
        if !is_queued && let Some((recording, volume)) = self.effect(sound) {
            self.sounds.push(AudioCommand::Play { sound, recording, volume });
        }
    }

    /// The skin's recording of a sound, if it has one, and the volume from 0 to 1. Returns `None` if
    /// the settings silence it. Warns of a game's own sound that has no file.
    pub(super) fn effect(&mut self, sound: Sound) -> Option<(Option<Arc<Recording>>, f32)> {
        let name = sound.name().to_lowercase();
        let recording = self.skin.sounds.get(&name).cloned();
        if recording.is_none()
            && let Err(fault) = self.catalogue.check_sound(sound)
        {
            self.warn_once(fault);
        }
        let settings = self.store.settings();
        let volume = f32::from(settings.volume) / 100.0;
        (!settings.muted && volume > 0.0).then_some((recording, volume))
    }

    pub(super) fn set_skin(&mut self, skin: Skin) {
        if !skin.translations.is_empty() || !self.skin.translations.is_empty() {
            self.languages = skin.languages();
            self.set_language(self.language.code());
        }
        self.skin = skin;
    }

    /// Wears one of the player's own skins from now on, as if it had been chosen in the menu.
    pub(super) fn use_skin(&mut self, package: Package) {
        match self.skin.loose_file_count {
            0 => self.notify(tr("skin-in-use").with("name", &package.name)),
            count => self.notify(tr("skin-covered").with("count", &count)),
        }
        let name = package.name.clone();
        self.store.change_settings(move |settings| settings.skin = Some(name.clone()));
        self.sources.skin = Some(package);
        self.sources.is_skin_first = false;
    }

    /// Makes the files in the player's own assets folder show, whatever the command line has named.
    pub(super) fn show_own_assets(&mut self) {
        let own = self.store.imports().assets();
        let real = self.files.real_path(&own);
        if self.sources.folders.iter().all(|folder| self.files.real_path(folder) != real) {
            self.sources.folders.insert(0, own);
        }
        self.sources.is_skin_first = false;
    }

    /// A copy of a game to show while it stands still. A puzzle's clock stands still too, so another
    /// board takes the place of its own.
    pub(super) fn frozen_copy(&self, game: &Playthrough) -> Playthrough {
        let mut setup = game.setup().clone();
        let Pacing::Puzzle { shuffle, .. } = setup.mode.pacing else { return game.duplicate() };
        shuffle(&mut setup);
        // A daily game's seed is its date, so a seed near to it would deal another day's board.
        let seed = !setup.seed;
        Playthrough::start(setup.renewed(seed)).expect("its options have started before")
    }

    fn set_language(&mut self, code: String) {
        self.language =
            self.languages.matching(&[code]).unwrap_or_else(|| self.languages.english());
        for mistake in self.language.mistakes() {
            self.warn_once(mistake);
        }
    }

    /// Changes to the language with this code, from now on.
    pub(super) fn choose_language(&mut self, code: String) {
        self.set_language(code.clone());
        self.store.change_settings(move |settings| settings.language = Some(code.clone()));
    }

    /// Shows a notice of what the store has done or failed to do, such as saving a screenshot.
    pub(super) fn announce(&mut self, news: News) {
        match news {
            News::Error(error) => self.warn(error),
            News::SavingStopped(error) => self.warn(Sentences(error, tr("saving-stopped"))),
            News::SavingResumed => {
                text::report(tr("saving-resumed").to_text(&Language::default()));
                self.notify(tr("saving-resumed"));
            }
            News::CrashKept(path) if !self.is_desktop() => self.download(&path),
            News::CrashKept(_) => {}
            News::Shared(path) if !self.is_desktop() => self.download(&path),
            News::Captured(Capture { screenshot, replay }) if !self.is_desktop() => {
                if let Some(replay) = replay {
                    self.download(&replay);
                }
                self.download(&screenshot);
            }
            News::Shared(path) => self.notify(tr("shared").with("file", &file_name(&path))),
            News::Captured(Capture { screenshot, replay: None }) => {
                self.notify(tr("captured").with("file", &file_name(&screenshot)));
            }
            News::Captured(Capture { screenshot, replay: Some(replay) }) => {
                let file = file_name(&screenshot);
                let replay = file_name(&replay);
                self.notify(tr("captured-game").with("file", &file).with("replay", &replay));
            }
        }
    }

    pub(super) fn notify(&mut self, news: impl Label) {
        self.notices.add(news.to_text(&self.language), false);
    }

    /// Shows a warning, unless this method has shown the same one before.
    pub(super) fn warn_once(&mut self, warning: String) {
        if self.told.insert(warning.clone()) {
            self.warn(warning);
        }
    }

    /// Tells at once why something cannot be done, and gives the transition that stays on the screen.
    pub(super) fn refuse(&mut self, error: impl Label) -> Transition {
        self.warn(error);
        self.notices.hurry_newest();
        Transition::Stay
    }

    /// Tells of an error, on screen and on standard error. The screen leaves out the path of the data
    /// folder.
    pub(super) fn warn(&mut self, error: impl Label) {
        text::report(error.to_text(&Language::default()));
        let folder = self.store.folder().join("").display().to_string();
        self.notices.add(error.to_text(&self.language).replace(&folder, ""), true);
    }
}
