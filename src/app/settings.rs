//! The settings screen, and the screen on which keys are bound.

use strum::VariantArray;

use super::naming::NamingScreen;
use super::page::{GAP, USUAL_HINTS, panel};
use super::screen::{Screen, Transition};
use super::ui::{ROW, Reach, Ui, stepped};
use super::{Event, Shell};
use crate::base::language::{Label, Message, tr};
use crate::base::size::FrameSize;
use crate::engine::controls::{Bindings, Control, Key};
use crate::engine::look::{self, SMALL, UNIT, palette};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::{Axis, Split};
use crate::raster::Rect;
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
/// The settings stay in one narrow column, because Left and Right change their values.
const PANEL_WIDTH: f32 = 82.0 * UNIT;
const PANEL_HEIGHT: f32 = 80.0 * UNIT;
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
    Back,
}

/// The size of the menu's window: as the player has left it, or else as the settings have it.
fn menu_size(shell: &Shell) -> FrameSize {
    let setting = shell.store.settings().window_size;
    let resized = shell.store.progress().window_sizes.get(&Progress::menu_window(setting));
    resized.and_then(|size| size.parse().ok()).unwrap_or(setting)
}

/// The caption, the value and the choice of each setting that is stepped through.
fn steppers(shell: &Shell) -> [(Message, String, Choice); 8] {
    let settings = shell.store.settings();
    let switch = |is_on| if is_on { tr("on") } else { tr("off") }.to_text(&shell.language);
    let FrameSize(width, height) = menu_size(shell);
    [
        (tr("language"), shell.language.name().to_text(&shell.language), Choice::Language),
        (tr("sound"), switch(!settings.muted), Choice::Sound),
        (tr("volume"), format!("{}%", settings.volume), Choice::Volume),
        (tr("music-volume"), format!("{}%", settings.music_volume), Choice::MusicVolume),
        (tr("reduced-motion"), switch(settings.reduced_motion), Choice::ReducedMotion),
        (tr("window-size"), format!("{width} × {height}"), Choice::WindowSize),
        (tr("fullscreen"), switch(shell.is_fullscreen), Choice::Fullscreen),
        (tr("always-on-top"), switch(settings.always_on_top), Choice::AlwaysOnTop),
    ]
}

impl Screen for SettingsScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.page(shell.window, |ui, page| {
            let inner = panel(ui.scene, page.content.centered(PANEL_WIDTH, PANEL_HEIGHT));
            let [list, buttons, note] = inner.rows([Fill, Fixed(ROW), Fixed(ROW)], UNIT);
            let steppers = steppers(shell);
            let rows = list.repeat(Axis::Vertical, Fill, steppers.len(), UNIT);
            for ((caption, value, choice), row) in steppers.into_iter().zip(rows) {
                ui.stepper(row, caption, value, choice, VALUE_WIDTH);
            }

            let keys = ui.new_button(tr("keys"), Choice::Keys);
            let name = match shell.store.settings().name.as_str() {
                "" => ui.new_button(tr("your-name"), Choice::Name),
                name => ui.new_button(tr("name-is").with("name", &name), Choice::Name),
            };
            ui.buttons(buttons, &[keys, name]);

            let file = shell.store.folder().join("settings.toml");
            let style = SMALL.centered().wrapped();
            ui.scene.text(tr("settings-file").with("file", &file.display()), note, style);
            ui.header(page, tr("settings"), Choice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        let old = shell.store.settings().clone();
        let store = &mut shell.store;
        let louder = move |volume: u8| (i32::from(volume) + VOLUME_STEP * step).clamp(0, 100) as u8;
        match choice {
            Choice::Language => shell.step_language(step),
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
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }
}

#[derive(Default)]
struct BindingsScreen {
    /// The control that the next key is bound to.
    awaited: Option<Control>,
}

#[derive(Clone, Copy, PartialEq)]
enum BindingChoice {
    Bind(Control),
    Restore,
    Back,
}

fn control_name(control: Control) -> Message {
    match control {
        Control::Left => tr("left"),
        Control::Right => tr("right"),
        Control::Up => tr("up"),
        Control::Down => tr("down"),
        Control::Action => tr("action"),
        Control::Undo => tr("undo"),
        Control::Redo => tr("redo"),
        Control::Hint => tr("hint"),
        Control::Pause => tr("pause"),
        Control::Restart => tr("restart"),
        Control::Legend => tr("legend"),
        Control::Mute => tr("mute"),
        Control::Quit => tr("quit"),
        Control::Capture => tr("capture"),
        Control::Meter => tr("meter"),
        Control::Fullscreen => tr("fullscreen"),
        Control::Outlines => tr("outlines"),
    }
}

/// Binds a key, and tells the player what has become of the control that had it.
fn bind(control: Control, key: Key, shell: &mut Shell) {
    if !control.accepts(key) {
        shell.notify(tr("menu-key").with("key", &key));
        return;
    }
    let old_owner = shell.control(key).filter(|&owner| owner != control);
    let given_up = shell.keymap.key_caps(control).next();
    shell.set_bindings(shell.keymap.with_binding(control, key));
    let Some(old_owner) = old_owner else { return };

    let name = control_name(old_owner).to_text(&shell.language);
    let keys: Vec<Key> = shell.keymap.key_caps(old_owner).collect();
    let inherited = given_up.filter(|key| keys.contains(key));
    match inherited.or(keys.first().copied()) {
        Some(key) => shell.notify(tr("key-swapped").with("control", &name).with("key", &key)),
        None => shell.notify(tr("key-lost").with("control", &name)),
    }
}

impl BindingsScreen {
    fn draw_binding(&self, ui: &mut Ui<BindingChoice>, row: Rect, control: Control) {
        let choice = BindingChoice::Bind(control);
        let mut room = ui.field(row, control_name(control), choice, Reach::Button, 22.0 * UNIT);
        if self.awaited == Some(control) {
            ui.scene.text(tr("press-new-key"), room, SMALL.bold().colored(palette::YELLOW));
        } else if ui.keymap.key_caps(control).next().is_none() {
            ui.scene.text(tr("no-key"), room, SMALL.colored(palette::ORANGE));
        } else {
            let color = ui.scene.mix(palette::EDGE, palette::MUTED, 0.2);
            for key in ui.keymap.key_caps(control).take(2) {
                room = look::key_cap_on(ui.scene, room, key, color.into());
            }
        }
    }
}

impl Screen for BindingsScreen {
    type Choice = BindingChoice;

    fn draw(&self, ui: &mut Ui<BindingChoice>, shell: &Shell) {
        ui.page(shell.window, |ui, page| {
            let column_count = if page.is_tall() { 1 } else { 2 };
            // The last row is the button that restores the usual keys.
            let row_count = (Control::VARIANTS.len() + 1).div_ceil(column_count);
            let inner = panel(ui.scene, page.content.centered(112.0 * UNIT, page.content.height));
            let columns = inner.repeat(Axis::Horizontal, Fill, column_count, GAP);
            let mut rows =
                columns.flat_map(|column| column.repeat(Axis::Vertical, Fill, row_count, UNIT));
            for (&control, row) in Control::VARIANTS.iter().zip(&mut rows) {
                self.draw_binding(ui, row, control);
            }
            if let Some(row) = rows.next() {
                ui.button(row, tr("usual-keys"), BindingChoice::Restore);
            }
            ui.header(page, tr("keys"), BindingChoice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: BindingChoice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            BindingChoice::Bind(control) => self.awaited = Some(control),
            BindingChoice::Restore => shell.set_bindings(Bindings::default()),
            BindingChoice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let control = self.awaited?;
        match event {
            Event::KeyDown { key: Key::Escape | Key::Pad(_), is_repeat: false }
            | Event::Click { is_down: true }
            | Event::RightClick => self.awaited = None,
            Event::KeyDown { key, is_repeat: false } => {
                bind(control, key, shell);
                self.awaited = None;
            }
            _ => {}
        }
        Some(Transition::Stay)
    }

    /// A gamepad's button is not to be bound as the key that it stands for.
    fn reads_gamepad(&self) -> bool {
        true
    }
}
