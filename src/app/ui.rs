//! The few controls that screens are made of. Drawing one also makes it reachable.

use std::path::Path;

use crate::base::language::{Label, Message, tr};
use crate::engine::controls::{Key, Keymap, Pad};
use crate::engine::look::{self, BODY, LARGE, SMALL, ThemeColor, UNIT, palette};
use crate::graphics::scene::{Scene, TextStyle};
use crate::raster::{Color, Point, Rect};

/// The size in which every full screen is laid out.
pub(super) const PAGE: Rect = Rect::new(0.0, 0.0, 960.0, 720.0);
pub(super) const HEADER: Rect = Rect::new(32.0, 24.0, 896.0, 56.0);
/// Between the header and the footer.
pub(super) const CONTENT: Rect = Rect::new(32.0, 96.0, 896.0, 560.0);
pub(super) const FOOTER: Rect = Rect::new(32.0, 672.0, 896.0, 28.0);
/// The height of a button or a stepper.
pub(super) const ROW: f32 = 5.5 * UNIT;
pub(super) const ARROWS: &[Key] = &[Key::Left, Key::Up, Key::Down, Key::Right];
pub(super) const SIDEWAYS: &[Key] = &[Key::Left, Key::Right];
pub(super) const UPRIGHT: &[Key] = &[Key::Up, Key::Down];

/// On the keyboard and on a gamepad: the key that saves a replay to send, and the one that races it.
pub(super) const SHARE_KEYS: [Key; 2] = [Key::Char('E'), Key::Pad(Pad::X)];
pub(super) const RACE_KEYS: [Key; 2] = [Key::Char('G'), Key::Pad(Pad::Y)];

/// The text on buttons and in fields.
pub(super) const CONTROL: TextStyle = BODY.sized(16.0);

const BUTTON_RADIUS: f32 = 10.0;

/// How a choice is made.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Button,
    /// Left and Right change its value instead of moving the focus.
    Stepper,
    /// A short cut for the mouse to something that the keys reach another way.
    PointerOnly,
}

/// A choice, and where it is in the window.
#[derive(Clone, Copy)]
pub(super) struct Target<C> {
    pub(super) choice: C,
    pub(super) step: i32,
    pub(super) rect: Rect,
    pub(super) reach: Reach,
}

/// A scene that also collects choices.
pub(super) struct Ui<'a, C> {
    pub(super) scene: &'a mut Scene,
    targets: &'a mut Vec<Target<C>>,
    focus: &'a mut Option<C>,
    keymap: &'a Keymap,
}

/// The item that lies `step` places from `current`, going round at the ends.
pub(super) fn stepped(current: Option<usize>, step: i32, count: usize) -> usize {
    current.map_or(0, |index| {
        (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
    })
}

/// The `index`th of `count` equal parts of `rect`, side by side.
pub(super) fn share(rect: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let width = (rect.width - gap * (count - 1) as f32) / count as f32;
    rect.column(index as f32 * (width + gap), width)
}

impl<'a, C: Copy + PartialEq> Ui<'a, C> {
    pub(super) fn new(
        scene: &'a mut Scene,
        targets: &'a mut Vec<Target<C>>,
        focus: &'a mut Option<C>,
        keymap: &'a Keymap,
    ) -> Self {
        Self { scene, targets, focus, keymap }
    }

    /// As [`Scene::within`].
    pub(super) fn within(&mut self, area: Rect, size: (f32, f32), draw: impl FnOnce(&mut Ui<C>)) {
        self.scene.within(area, size, |scene| {
            draw(&mut Ui::new(scene, self.targets, self.focus, self.keymap))
        });
    }

    /// Fills the window with the ground, and runs `draw` in the coordinates of [`PAGE`].
    pub(super) fn page(&mut self, window: Rect, draw: impl FnOnce(&mut Ui<C>)) {
        look::ground(self.scene, window);
        self.within(window, (PAGE.width, PAGE.height), draw);
    }

    /// A page's title, and its way back. Drawn last, so that the focus starts elsewhere.
    pub(super) fn header(&mut self, title: impl Label, back: C) {
        self.scene.text(title, HEADER.column(0.0, 720.0), LARGE);
        self.button(HEADER.column(HEADER.width - 136.0, 136.0).inset(0.0, 8.0), tr("back"), back);
    }

    /// The keys of a screen, side by side in `rect`.
    pub(super) fn hints(&mut self, rect: Rect, hints: &[(&[Key], Message)]) {
        const LABEL_WIDTH: f32 = 88.0;
        let mut rest = rect;
        for (keys, meaning) in hints.iter().filter(|hint| !hint.0.is_empty()) {
            let caps = keys.iter().map(|&key| self.keymap.menu_cap(key));
            rest = caps.fold(rest, |rest, key| look::key_cap(self.scene, rest, key));
            self.scene.text(*meaning, rest.column(5.0, LABEL_WIDTH - UNIT), SMALL);
            rest = rest.column(LABEL_WIDTH, rest.width - LABEL_WIDTH);
        }
    }

    /// A footer of keys, over a `note` that names the folder for the player's own files.
    pub(super) fn hints_over_folder(
        &mut self,
        hints: &[(&[Key], Message)],
        note: Message,
        folder: Option<&Path>,
    ) {
        self.hints(FOOTER.shifted(0.0, -14.0), hints);
        if let Some(folder) = folder {
            self.scene.text(note.with("folder", &folder.display()), FOOTER.row(16.0, 20.0), SMALL);
        }
    }

    /// The keys that work on most pages.
    pub(super) fn footer(&mut self) {
        self.hints(
            FOOTER,
            &[(ARROWS, tr("choose")), (&[Key::Enter], tr("confirm")), (&[Key::Escape], tr("back"))],
        );
    }

    /// A panel with a 4:3 well at its top. Returns the panel's inside, and the well.
    pub(super) fn preview_panel(&mut self, rect: Rect) -> (Rect, Rect) {
        look::panel(self.scene, rect);
        let inner = rect.inset(2.0 * UNIT, 2.0 * UNIT);
        let frame = inner.row(0.0, inner.width * 0.75);
        self.scene.rounded(frame, 4.0, palette::FIELD);
        (inner, frame)
    }

    /// Makes `rect` a choice, and tells whether it has the focus.
    pub(super) fn target(&mut self, rect: Rect, choice: C, reach: Reach) -> bool {
        self.targets.push(Target { choice, step: 1, rect: self.scene.placed(rect), reach });
        reach != Reach::PointerOnly && *self.focus.get_or_insert(choice) == choice
    }

    /// Whether the screen's first choice has the focus, or is about to get it.
    pub(super) fn is_on_first(&self, first: C) -> bool {
        self.focus.is_none_or(|focus| focus == first)
    }

    /// A button's face alone. Returns the colour for what goes on it.
    pub(super) fn face(&mut self, rect: Rect, is_lit: bool) -> ThemeColor {
        if is_lit {
            let lit = self.scene.shaded(
                rect,
                self.scene.mix(palette::ACCENT, Color::WHITE, 0.25),
                palette::ACCENT,
            );
            self.scene.rounded(rect, BUTTON_RADIUS, lit);
            palette::ON_ACCENT
        } else {
            self.scene.rounded(rect, BUTTON_RADIUS, palette::BUTTON);
            palette::TEXT
        }
    }

    pub(super) fn button(&mut self, rect: Rect, label: impl Label, choice: C) {
        let is_focused = self.target(rect, choice, Reach::Button);
        let style = CONTROL.bold().centered().colored(self.face(rect, is_focused));
        self.scene.text(label, rect.inset(1.5 * UNIT, 0.0), style);
    }

    /// A button with its label at the left, and at the right the key that is its short cut.
    pub(super) fn keyed_button(
        &mut self,
        rect: Rect,
        label: impl Label,
        key: Option<Key>,
        choice: C,
    ) {
        let is_focused = self.target(rect, choice, Reach::Button);
        self.keyed_face(rect, label, key, is_focused);
    }

    /// The look of a [`Self::keyed_button`] alone.
    pub(super) fn keyed_face(
        &mut self,
        rect: Rect,
        label: impl Label,
        key: Option<Key>,
        is_lit: bool,
    ) {
        let style = CONTROL.bold().colored(self.face(rect, is_lit));
        let inner = rect.inset(1.5 * UNIT, 0.0);
        let key = key.map(|key| self.keymap.menu_cap(key));
        let room = inner.width - key.map_or(0.0, look::key_cap_width);
        self.scene.text(label, inner.column(0.0, room - UNIT / 2.0), style);
        if let Some(key) = key {
            look::key_cap_on(
                self.scene,
                inner.column(room, inner.width - room),
                key,
                palette::PANEL,
            );
        }
    }

    /// A row with a caption at its left. Returns the room for its value.
    pub(super) fn field(
        &mut self,
        rect: Rect,
        caption: impl Label,
        choice: C,
        reach: Reach,
        value_width: f32,
    ) -> Rect {
        let is_focused = self.target(rect, choice, reach);
        self.scene.rounded(
            rect,
            BUTTON_RADIUS,
            if is_focused {
                self.scene.color(palette::BUTTON)
            } else {
                self.scene.mix(palette::FIELD, palette::PANEL, 0.5)
            },
        );
        if is_focused {
            self.scene.outline(rect, BUTTON_RADIUS, 2.0, palette::ACCENT);
        }
        let split = rect.width - value_width;
        let style = CONTROL.colored(if is_focused { palette::TEXT } else { palette::MUTED });
        self.scene.text(caption, rect.column(1.5 * UNIT, split - 1.5 * UNIT), style);
        rect.column(split, value_width)
    }

    /// A row whose value steps backwards and forwards.
    pub(super) fn stepper(
        &mut self,
        rect: Rect,
        caption: impl Label,
        value: impl Label,
        choice: C,
        value_width: f32,
    ) {
        let room = self.field(rect, caption, choice, Reach::Stepper, value_width);
        self.scene.text(value, room.inset(3.5 * UNIT, 0.0), CONTROL.bold().centered());
        self.chevron(room.column(0.0, 4.0 * UNIT), choice, -1);
        self.chevron(room.column(room.width - 4.0 * UNIT, 4.0 * UNIT), choice, 1);
    }

    /// An arrow for the mouse, which makes `choice` with `step`.
    pub(super) fn chevron(&mut self, rect: Rect, choice: C, step: i32) {
        self.targets.push(Target {
            choice,
            step,
            rect: self.scene.placed(rect),
            reach: Reach::PointerOnly,
        });
        let tip = rect.center() + Point::new(2.5 * step as f32, 0.0);
        for rise in [-5.0, 5.0] {
            self.scene.line(tip, tip + Point::new(-5.0 * step as f32, rise), 2.2, palette::ACCENT);
        }
    }
}

/// The window in the units of overlays, which stay legible in a small one and grow with a large one.
pub(super) fn overlay_area(window: Rect) -> Rect {
    let scale = (window.width / 336.0)
        .min(window.height / 480.0)
        .min((window.height / PAGE.height).max(1.0));
    if scale > 0.0 {
        Rect::new(0.0, 0.0, window.width / scale, window.height / scale)
    } else {
        PAGE
    }
}
