//! The settings screen.

use super::Shell;
use super::bindings::BindingsScreen;
use super::naming::NamingScreen;
use super::screen::{Screen, Transition};
use super::ui::{CONTENT, ROW, Ui, share, stepped};
use crate::base::language::tr;
use crate::base::size::FrameSize;
use crate::engine::look::{self, SMALL, UNIT};
use crate::store::Progress;

const WINDOW_SIZES: [FrameSize; 6] = [
    FrameSize(640, 480),
    FrameSize(960, 720),
    FrameSize(1280, 960),
    FrameSize(1600, 1200),
    FrameSize(1920, 1440),
    FrameSize(2560, 1920),
];
const VALUE_WIDTH: f32 = 224.0;

pub(super) struct SettingsScreen;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Language,
    Sound,
    Volume,
    MusicVolume,
    ReducedMotion,
    WindowSize,
    Fullscreen,
    AlwaysOnTop,
    Keys,
    Name,
    Back,
}

impl Screen for SettingsScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let settings = shell.store.settings();
        let switch = |is_on| if is_on { tr("on") } else { tr("off") };
        ui.fixed_page(shell.window, |ui| {
            look::panel(ui.scene, CONTENT);
            let inner = CONTENT.inset(18.0 * UNIT, 3.0 * UNIT);
            let row = |index: u8| inner.row(f32::from(index) * (ROW + UNIT), ROW);
            let resized = shell
                .store
                .progress()
                .window_sizes
                .get(&Progress::menu_window(settings.window_size));
            let FrameSize(width, height) =
                resized.and_then(|size| size.parse().ok()).unwrap_or(settings.window_size);
            ui.stepper(
                row(0),
                tr("language"),
                shell.language.name(),
                Choice::Language,
                VALUE_WIDTH,
            );
            ui.stepper(row(1), tr("sound"), switch(!settings.muted), Choice::Sound, VALUE_WIDTH);
            ui.stepper(
                row(2),
                tr("volume"),
                format_args!("{}%", settings.volume),
                Choice::Volume,
                VALUE_WIDTH,
            );
            ui.stepper(
                row(3),
                tr("music-volume"),
                format_args!("{}%", settings.music_volume),
                Choice::MusicVolume,
                VALUE_WIDTH,
            );
            ui.stepper(
                row(4),
                tr("reduced-motion"),
                switch(settings.reduced_motion),
                Choice::ReducedMotion,
                VALUE_WIDTH,
            );
            ui.stepper(
                row(5),
                tr("window-size"),
                format_args!("{width} × {height}"),
                Choice::WindowSize,
                VALUE_WIDTH,
            );
            ui.stepper(
                row(6),
                tr("fullscreen"),
                switch(shell.is_fullscreen),
                Choice::Fullscreen,
                VALUE_WIDTH,
            );
            ui.stepper(
                row(7),
                tr("always-on-top"),
                switch(settings.always_on_top),
                Choice::AlwaysOnTop,
                VALUE_WIDTH,
            );
            ui.button(share(row(8), 0, 2, UNIT), tr("keys"), Choice::Keys);
            match (share(row(8), 1, 2, UNIT), settings.name.as_str()) {
                (rect, "") => ui.button(rect, tr("your-name"), Choice::Name),
                (rect, name) => ui.button(rect, tr("name-is").with("name", &name), Choice::Name),
            }
            let file = shell.store.folder().join("settings.toml");
            ui.scene.text(
                tr("settings-file").with("file", &file.display()),
                row(9).shifted(0.0, UNIT),
                SMALL.centered().wrapped(),
            );
            ui.fixed_header(tr("settings"), Choice::Back);
            ui.fixed_footer();
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        let (old, store) = (shell.store.settings().clone(), &mut shell.store);
        let louder = move |volume: u8| (i32::from(volume) + 10 * step).clamp(0, 100) as u8;
        match choice {
            Choice::Language => shell.step_language(step),
            Choice::Sound => store.change_settings(move |new| new.muted = !old.muted),
            Choice::Volume => store.change_settings(move |new| new.volume = louder(old.volume)),
            Choice::MusicVolume => {
                store.change_settings(move |new| new.music_volume = louder(old.music_volume))
            }
            Choice::ReducedMotion => {
                store.change_settings(move |new| new.reduced_motion = !old.reduced_motion)
            }
            Choice::WindowSize => {
                let current = WINDOW_SIZES.iter().position(|&size| size == old.window_size);
                let size = WINDOW_SIZES[stepped(current, step, WINDOW_SIZES.len())];
                store.change_settings(move |new| new.window_size = size);
                store.change_progress(move |it| {
                    drop(it.window_sizes.remove(&Progress::menu_window(size)))
                });
            }
            Choice::Fullscreen => shell.toggle_fullscreen(),
            Choice::AlwaysOnTop => {
                store.change_settings(move |new| new.always_on_top = !old.always_on_top)
            }
            Choice::Keys => return Transition::open(BindingsScreen::default()),
            Choice::Name => {
                return Transition::open(NamingScreen::new(old.name, |name, shell| {
                    shell.store.change_settings(move |new| new.name.clone_from(&name))
                }));
            }
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }
}
