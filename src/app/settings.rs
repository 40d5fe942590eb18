//! The settings screen, and the screens on which keys are bound and a name is given.

use strum::VariantArray;

use super::opening::data;
use super::prelude::*;
use crate::base::size::FrameSize;
use crate::base::text;
use crate::engine::controls::Bindings;
use crate::engine::seats::MAX_NAME;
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
        (tr("language"), shell.language.name().to_text(&shell.language), Choice::Language),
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
            let [list, buttons, note] = inner.rows([Fill, Fixed(ROW), Fixed(ROW)], UNIT);
            let steppers = steppers(ui.shell);
            let columns = if page.is_phone && !page.is_tall() { 2 } else { 1 };
            let rows = list.grid(columns, steppers.len() / columns, UNIT);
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
            let style = SMALL.centered().wrapped();
            if ui.shell.is_desktop() {
                let file = ui.shell.store.folder().join("settings.toml");
                ui.scene.text(tr("settings-file").with("file", &file.display()), note, style);
            } else {
                row.push(ui.new_button(tr("download-data"), Choice::DownloadData));
                ui.scene.text(tr("settings-in-browser"), note, style);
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
            Choice::DownloadData => return data::download(shell),
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }
}

#[derive(Default)]
struct BindingsScreen {
    /// The control that the next key press will be bound to, while the screen waits for one.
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

/// Binds `key` to `control`. If another control had that key, tells the player which key that
/// control has now, or that it has none.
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
        } else if ui.shell.keymap.key_caps(control).next().is_none() {
            ui.scene.text(tr("no-key"), room, SMALL.colored(palette::ORANGE));
        } else {
            let color = ui.scene.mix(palette::EDGE, palette::MUTED, 0.2);
            for key in ui.shell.keymap.key_caps(control).take(2) {
                room = look::key_cap_on(ui.scene, room, key, color.into());
            }
        }
    }
}

impl Screen for BindingsScreen {
    type Choice = BindingChoice;

    fn draw(&self, ui: &mut Ui<BindingChoice>) {
        ui.page(|ui, page| {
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

    fn state(&self) -> ScreenState<'_> {
        // A gamepad's button is not to be bound as the key that it stands for.
        ScreenState { reads_gamepad: true, needs_room: true, ..ScreenState::default() }
    }
}

const LETTERS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890-'."];

type Keep = Box<dyn Fn(String, &mut Shell) + Send>;

/// The screen that asks for a name, which is typed or picked letter by letter.
pub(super) struct NamingScreen {
    name: String,
    keep: Keep,
    heading: Message,
    /// The most characters that the name may have.
    max_length: usize,
    /// Whether a typed space is accepted. It is false until Space is pressed on this screen, so
    /// that the press that opened the screen does not type one.
    takes_spaces: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NameChoice {
    Done,
    Letter(char),
    Delete,
    Back,
}

impl NamingScreen {
    /// Opens with `name` filled in. When the player confirms, `keep` is called with the edited
    /// name.
    pub(super) fn new(name: String, keep: impl Fn(String, &mut Shell) + Send + 'static) -> Self {
        Self {
            name,
            keep: Box::new(keep),
            heading: tr("type-a-name"),
            max_length: MAX_NAME,
            takes_spaces: false,
        }
    }

    /// Sets the heading and the length limit, to ask for a name other than a player's, such as a
    /// level's.
    pub(super) fn asking(self, heading: Message, max_length: usize) -> Self {
        Self { heading, max_length, ..self }
    }

    fn add(&mut self, character: char) {
        let is_extra_space = character == ' ' && (self.name.is_empty() || self.name.ends_with(' '));
        if self.name.chars().count() < self.max_length && !is_extra_space {
            self.name.push(character);
        }
    }
}

impl Screen for NamingScreen {
    type Choice = NameChoice;

    fn draw(&self, ui: &mut Ui<NameChoice>) {
        ui.page(|ui, page| {
            let card = page.content.centered(104.0 * UNIT, 52.0 * UNIT);
            let [well, letters, buttons] = if page.is_phone {
                card.rows([Fixed(ROW + UNIT), Fill, Fixed(ROW)], UNIT)
            } else {
                panel(ui.scene, card).rows([Fixed(11.0 * UNIT), Fill, Fixed(ROW)], 3.0 * UNIT)
            };
            ui.scene.rounded(well, RADIUS, palette::FIELD);
            let style = LARGE.sized(if page.is_phone { 22.0 } else { 36.0 }).centered();
            ui.scene.text(format_args!("{}_", self.name), well.inset(UNIT, 0.0), style);

            // Done is drawn first, so that it starts with the focus.
            let [space, delete, done] = buttons.columns([Fill; 3], UNIT);
            ui.button(done, tr("done"), NameChoice::Done);
            ui.button(space, tr("space-key"), NameChoice::Letter(' '));
            ui.button(delete, tr("delete"), NameChoice::Delete);
            let keys = if page.is_phone && page.is_tall() {
                letters.grid(7, 6, PHONE_GAP)
            } else {
                letters.grid(LETTERS[0].len(), LETTERS.len(), 0.75 * UNIT)
            };
            for (letter, key) in LETTERS.concat().chars().zip(keys) {
                ui.button(key, letter, NameChoice::Letter(letter));
            }
            ui.header(page, self.heading, NameChoice::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, choice: NameChoice, _: i32, shell: &mut Shell) -> Transition {
        let is_in_word = self.name.ends_with(|last: char| last.is_alphabetic() || last == '\'');
        match choice {
            // The buttons have no Shift, so each word gets one capital.
            NameChoice::Letter(letter) if is_in_word => self.add(letter.to_ascii_lowercase()),
            NameChoice::Letter(letter) => self.add(letter),
            NameChoice::Delete => {
                self.name.pop();
            }
            NameChoice::Done => {
                (self.keep)(self.name.trim_end().into(), shell);
                return Transition::Back;
            }
            NameChoice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState { takes_text: true, ..ScreenState::default() }
    }

    fn intercept(&mut self, event: Event, _: &mut Shell) -> Option<Transition> {
        match event {
            Event::KeyDown { key: Key::Space, .. } => self.takes_spaces = true,
            Event::Typed(' ') if self.takes_spaces => self.add(' '),
            Event::Typed(typed) if !typed.is_whitespace() && !text::is_control(typed) => {
                self.add(typed)
            }
            Event::KeyDown { key: Key::Backspace, .. } => {
                self.name.pop();
            }
            // A letter key only types, whatever it is bound to.
            Event::KeyDown { key: Key::Char(_), .. } => {}
            _ => return None,
        }
        Some(Transition::Stay)
    }
}
