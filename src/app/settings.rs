//! The settings screen.

use super::bindings::BindingsScreen;
use super::languages::LanguageScreen;
use super::naming::NamingScreen;
use super::opening::data;
use super::prelude::*;
use super::shell::Request;
use crate::base::size::FrameSize;
use crate::store::Progress;

const WINDOW_SIZES: [FrameSize; 6] = [
    FrameSize(640, 480),
    FrameSize(960, 720),
    FrameSize(1280, 960),
    FrameSize(1600, 1200),
    FrameSize(1920, 1440),
    FrameSize(2560, 1920),
];
/// One step of a volume, in percent.
const VOLUME_STEP: i32 = 10;
/// The width of the settings' panel, in page units. It has one column, because Left and Right
/// change values and so cannot move the focus between columns.
const PANEL_WIDTH: f32 = 82.0 * UNIT;
const PANEL_HEIGHT: f32 = 80.0 * UNIT;
const PHONE_HEIGHT: f32 = 60.0 * UNIT;
const VALUE_WIDTH: f32 = 28.0 * UNIT;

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
    ShowData,
    DownloadData,
    Back,
}

/// The size of the window in the menus: the size to which the player last resized it, or else the
/// `window_size` setting.
fn menu_size(shell: &Shell) -> FrameSize {
    let setting = shell.store.settings().window_size;
    let resized = shell.store.progress().window_sizes.get(&Progress::menu_window(setting));
    resized.and_then(|size| size.parse().ok()).unwrap_or(setting)
}

/// The caption, current value and `Choice` of each setting that Left and Right change.
fn steppers(shell: &Shell) -> Vec<(Message, String, Choice)> {
    let settings = shell.store.settings();
    let switch = |is_on| if is_on { tr("on") } else { tr("off") }.to_text(&shell.language);
    let FrameSize(width, height) = menu_size(shell);
    let mut steppers = vec![
        (tr("sound"), switch(!settings.muted), Choice::Sound),
        (tr("volume"), format!("{}%", settings.volume), Choice::Volume),
        (tr("music-volume"), format!("{}%", settings.music_volume), Choice::MusicVolume),
        (tr("reduced-motion"), switch(settings.reduced_motion), Choice::ReducedMotion),
        (tr("window-size"), format!("{width} × {height}"), Choice::WindowSize),
        (tr("fullscreen"), switch(shell.is_fullscreen), Choice::Fullscreen),
        (tr("always-on-top"), switch(settings.always_on_top), Choice::AlwaysOnTop),
    ];
    if !shell.is_desktop() {
        steppers
            .retain(|(_, _, choice)| !matches!(choice, Choice::WindowSize | Choice::AlwaysOnTop));
    }
    steppers
}

impl Screen for SettingsScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        ui.page(|ui, page| {
            let height = if page.is_phone { PHONE_HEIGHT } else { PANEL_HEIGHT };
            let inner = page.panel(ui.scene, page.content.centered(PANEL_WIDTH, height));
            let note_height = if ui.shell.is_desktop() { 0.0 } else { ROW };
            let [list, buttons, note] = inner.rows([Fill, Fixed(ROW), Fixed(note_height)], UNIT);
            let steppers = steppers(ui.shell);
            let columns = if page.is_phone && !page.is_tall() { 2 } else { 1 };
            let mut rows = list.grid(columns, (1 + steppers.len()) / columns, UNIT);
            if let Some(row) = rows.next() {
                ui.link(row, tr("language"), ui.shell.language.name(), Choice::Language);
            }
            for ((caption, value, choice), row) in steppers.into_iter().zip(rows) {
                ui.stepper(row, caption, value, choice, VALUE_WIDTH.min(0.53 * row.width));
            }

            let mut row = Vec::new();
            if !page.is_phone {
                row.push(ui.new_button(tr("keys"), Choice::Keys));
            }
            row.push(match ui.shell.store.settings().name.as_str() {
                "" => ui.new_button(tr("your-name"), Choice::Name),
                name => ui.new_button(tr("name-is").with("name", &name), Choice::Name),
            });
            if ui.shell.is_desktop() {
                row.push(ui.new_button(tr("show-data"), Choice::ShowData));
            } else {
                row.push(ui.new_button(tr("download-data"), Choice::DownloadData));
                ui.scene.text(tr("settings-in-browser"), note, SMALL.centered().wrapped());
            }
            ui.buttons(buttons, &row);
            ui.header(page, tr("settings"), Choice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        let old = shell.store.settings().clone();
        let store = &mut shell.store;
        let louder = move |volume: u8| (i32::from(volume) + VOLUME_STEP * step).clamp(0, 100) as u8;
        match choice {
            Choice::Language => return Transition::open(LanguageScreen::new(shell)),
            Choice::Sound => store.change_settings(move |new| new.muted = !old.muted),
            Choice::Volume => store.change_settings(move |new| new.volume = louder(old.volume)),
            Choice::MusicVolume => {
                store.change_settings(move |new| new.music_volume = louder(old.music_volume));
            }
            Choice::ReducedMotion => {
                store.change_settings(move |new| new.reduced_motion = !old.reduced_motion);
            }
            Choice::WindowSize => {
                let current = WINDOW_SIZES.iter().position(|&size| size == old.window_size);
                let size = WINDOW_SIZES[stepped(current, step, WINDOW_SIZES.len())];
                store.change_settings(move |new| new.window_size = size);
                store.change_progress(move |progress| {
                    progress.window_sizes.remove(&Progress::menu_window(size));
                });
            }
            Choice::Fullscreen => shell.toggle_fullscreen(),
            Choice::AlwaysOnTop => {
                store.change_settings(move |new| new.always_on_top = !old.always_on_top);
            }
            Choice::Keys => return Transition::open(BindingsScreen::default()),
            Choice::Name => {
                return Transition::open(NamingScreen::new(old.name, |name, shell| {
                    shell.store.change_settings(move |new| new.name.clone_from(&name));
                }));
            }
            Choice::ShowData => {
                // The folder is made when the first file is written, which may not have happened.
                shell.files.create_folder(shell.store.folder()).ok();
                shell.requests.push(Request::HandOver(shell.store.folder().join("settings.toml")));
            }
            Choice::DownloadData => return data::download(shell),
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }
}
