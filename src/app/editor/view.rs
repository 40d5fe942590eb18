//! The editor's screen: tools and brushes at the left, and the level with its names at the right.

use super::field::draw_level;
use super::keys::{BRUSH_KEYS, key_of};
use super::saving::Question;
use super::{Choice, Editor};
use crate::app::Shell;
use crate::app::ui::{ARROWS, CONTROL, PAGE, ROW, Reach, Ui, share};
use crate::base::language::{Message, tr};
use crate::base::text::printable;
use crate::engine::LevelText;
use crate::engine::controls::{Device, Key, Pad};
use crate::engine::editing::Tool;
use crate::engine::look::{self, BODY, LARGE, SMALL, UNIT, palette};
use crate::graphics::scene::Scene;
use crate::raster::Rect;

pub(super) const FIELD: Rect = Rect::new(276.0, 68.0, 668.0, 484.0);
const TOP: Rect = Rect::new(16.0, 14.0, 928.0, 40.0);
const SIDE: Rect = Rect::new(16.0, 68.0, 244.0, 604.0);
const FOOTER: Rect = Rect::new(16.0, 682.0, 928.0, 28.0);
const BUTTON: f32 = 4.25 * UNIT;
const GAP: f32 = UNIT / 2.0;
const PALETTE_COLUMNS: usize = 5;
const SWATCH_HEIGHT: f32 = 30.0;

/// One of the rows of buttons at the top of `rect`.
fn row(rect: Rect, index: usize) -> Rect {
    rect.row(index as f32 * (BUTTON + GAP), BUTTON)
}

/// The cap of the key that makes a choice, unless a gamepad is in use.
fn cap(choice: Choice, shell: &Shell) -> Option<Key> {
    key_of(choice, shell)
        .filter(|_| shell.keymap.device == Device::Keyboard)
        .map(|key| shell.keymap.label(key))
}

impl Editor {
    pub(super) fn draw_page(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        if let Some(question) = self.question {
            draw_level(ui.scene, FIELD, self.page(), self.format(), &self.brushes);
            return self.draw_question(ui, question);
        }
        self.draw_field(ui);
        self.draw_top(ui, shell);
        self.draw_tools(ui, shell);
        self.draw_palette(
            ui,
            SIDE.row(5.0 * (BUTTON + GAP) + GAP, SIDE.height - 5.0 * (BUTTON + GAP) - GAP),
        );
        self.draw_set(ui, FIELD.row(FIELD.height + UNIT, 0.0));
        let brushes = BRUSH_KEYS.map(|keys| shell.device_key(keys));
        let erase = [shell.device_key([Key::Backspace, Key::Pad(Pad::X)])];
        let tab = if shell.keymap.device == Device::Keyboard { &[Key::Tab][..] } else { &[] };
        ui.hints(
            FOOTER,
            &[
                (ARROWS, tr("move")),
                (&[Key::Space], tr("editor-use")),
                (&erase, tr("editor-erase")),
                (&brushes, tr("editor-brush")),
                (tab, tr("editor-buttons")),
            ],
        );
    }

    fn draw_field(&self, ui: &mut Ui<Choice>) {
        let field = draw_level(ui.scene, FIELD, self.page(), self.format(), &self.brushes);
        let is_focused = ui.target(field.rect, Choice::Field, Reach::Button);
        let (scene, brush) = (&mut *ui.scene, &self.brushes[self.brush]);
        let middle = field.rect.center();
        let axes = [
            Rect::around(middle, 2.0, field.rect.height),
            Rect::around(middle, field.rect.width, 2.0),
        ];
        for (line, _) in axes.into_iter().zip(self.mirror.axes()).filter(|it| it.1) {
            scene.fill(line, palette::ACCENT.faded(0.45));
        }
        let outline = |scene: &mut Scene, rect: Rect, color| {
            scene.outline(rect.inset(-2.0, -2.0), 3.0, 2.0, color)
        };
        for &place in
            self.warning.iter().filter(|_| self.stroke.is_none()).flat_map(|it| &it.places)
        {
            outline(scene, field.cells(place, 1), palette::ORANGE);
        }
        let span = if matches!(self.tool, Tool::Erase | Tool::Pick) { 1 } else { brush.span };
        let color = if is_focused { palette::TEXT } else { palette::TEXT.faded(0.35) };
        outline(scene, field.cells(self.cursor, span), color);
        for (place, _) in self.mirror.images(self.page(), brush, self.cursor).filter(|_| is_focused)
        {
            outline(scene, field.cells(place, span), palette::TEXT.faded(0.35));
        }
    }

    fn draw_top(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let mark = if self.is_changed() { "• " } else { "" };
        let name = printable(LevelText::name_of(&self.file.path));
        ui.scene.text(format_args!("{mark}{name}"), TOP.column(0.0, SIDE.width), LARGE.sized(22.0));
        let buttons = TOP.column(FIELD.x - TOP.x, FIELD.width);
        let save = if self.file.is_read_only { tr("editor-save-copy") } else { tr("editor-save") };
        for (index, (label, choice)) in
            [(tr("editor-try"), Choice::Try), (tr("editor-bot"), Choice::Bot), (save, Choice::Save)]
                .into_iter()
                .enumerate()
        {
            ui.keyed_button(share(buttons, index, 4, UNIT), label, cap(choice, shell), choice);
        }
        ui.keyed_button(share(buttons, 3, 4, UNIT), tr("back"), Some(Key::Escape), Choice::Back);
    }

    fn draw_tools(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let names = [
            tr("editor-paint"),
            tr("editor-erase"),
            tr("editor-pick"),
            tr("editor-line"),
            tr("editor-box"),
            tr("editor-fill"),
        ];
        for (index, (tool, name)) in Tool::ALL.into_iter().zip(names).enumerate() {
            let (rect, choice) =
                (share(row(SIDE, index / 2), index % 2, 2, GAP), Choice::Tool(tool));
            ui.keyed_button(rect, name, cap(choice, shell), choice);
            if tool == self.tool {
                ui.scene.outline(rect, 10.0, 2.5, palette::YELLOW);
            }
        }
        let mirror = [tr("off"), Message::Text("↔"), Message::Text("↕"), Message::Text("↔ ↕")];
        ui.stepper(
            row(SIDE, 3),
            tr("editor-mirror"),
            mirror[self.mirror as usize],
            Choice::Mirror,
            120.0,
        );
        for (index, (label, choice)) in
            [(tr("undo"), Choice::Undo), (tr("redo"), Choice::Redo)].into_iter().enumerate()
        {
            ui.keyed_button(share(row(SIDE, 4), index, 2, GAP), label, cap(choice, shell), choice);
        }
    }

    fn draw_palette(&self, ui: &mut Ui<Choice>, rect: Rect) {
        look::panel(ui.scene, rect);
        if ui.target(rect, Choice::Palette, Reach::Stepper) {
            ui.scene.outline(rect, look::RADIUS, 2.0, palette::ACCENT);
        }
        let inner = rect.inset(UNIT, UNIT);
        for (index, brush) in self.brushes.iter().enumerate() {
            let line = inner.row((index / PALETTE_COLUMNS) as f32 * SWATCH_HEIGHT, SWATCH_HEIGHT);
            let swatch = share(line, index % PALETTE_COLUMNS, PALETTE_COLUMNS, 0.0);
            ui.target(swatch, Choice::Brush(index), Reach::PointerOnly);
            if index == self.brush {
                ui.scene.outline(swatch, 6.0, 2.5, palette::YELLOW);
            }
            self.format().draw(
                ui.scene,
                swatch.inset(3.5, 4.5).fitting(self.format().cell_aspect(), 1.0),
                brush,
            );
        }
        let (brush, words) =
            (self.brushes[self.brush], inner.row(inner.height - 88.0, 88.0).inset(GAP, 0.0));
        let letter = brush.symbol.to_ascii_uppercase();
        ui.scene.text(brush.name.with("symbol", &letter), words.row(0.0, 24.0), BODY.bold());
        ui.scene.text(brush.about, words.row(24.0, 64.0), SMALL.wrapped());
    }

    /// The level's names and size, its place in the set, and what is wrong with it.
    fn draw_set(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let is_sized = self.format().sides().is_some();
        let names = row(rect, 0).column(0.0, if is_sized { 428.0 } else { rect.width });
        for (which, caption) in [tr("editor-title"), tr("editor-author")].into_iter().enumerate() {
            let place = share(names, which, 2, GAP);
            let room =
                ui.field(place, caption, Choice::Name(which), Reach::Button, place.width - 84.0);
            ui.scene.text(
                self.page().name(which),
                room.column(0.0, room.width - UNIT),
                CONTROL.bold().right(),
            );
        }
        for (axis, caption) in ["↔", "↕"].into_iter().enumerate().filter(|_| is_sized) {
            let place = share(row(rect, 0).column(432.0, rect.width - 432.0), axis, 2, GAP);
            ui.stepper(place, caption, self.page().size()[axis], Choice::Side(axis), 86.0);
        }
        let (second, number, count) =
            (row(rect, 1), self.history.level() + 1, self.history.document().pages().len());
        ui.stepper(
            second.column(0.0, 212.0),
            tr("level"),
            format_args!("{number}/{count}"),
            Choice::Level,
            124.0,
        );
        ui.stepper(second.column(216.0, 152.0), tr("editor-shift"), "", Choice::Shift, 64.0);
        let buttons = [
            (tr("editor-add"), Choice::Add),
            (tr("editor-copy"), Choice::Copy),
            (tr("delete"), Choice::Delete),
        ];
        for (index, (label, choice)) in buttons.into_iter().enumerate() {
            ui.button(
                share(second.column(372.0, rect.width - 372.0), index, 3, GAP),
                label,
                choice,
            );
        }
        let (line, style) = (row(rect, 2).inset(GAP, -2.0), SMALL.wrapped());
        match &self.warning {
            Some(warning) => {
                ui.scene.text(warning.message, line, style.bold().colored(palette::ORANGE))
            }
            None => ui.scene.text(tr("editor-sound"), line, style),
        }
    }

    fn draw_question(&self, ui: &mut Ui<Choice>, question: Question) {
        let ((heading, answers), top) = (question.words(), 11.0 * UNIT);
        ui.scene.fill(PAGE, palette::FIELD.with_alpha(170));
        let card = Rect::around(
            PAGE.center(),
            56.0 * UNIT,
            top + answers.len() as f32 * (ROW + UNIT) + 3.0 * UNIT,
        );
        look::panel(ui.scene, card);
        let inner = card.inset(2.0 * UNIT, 2.0 * UNIT);
        ui.scene.text(heading, inner.row(0.0, top - UNIT), LARGE.sized(22.0).centered().wrapped());
        for (index, (label, answer)) in answers.into_iter().enumerate() {
            ui.button(
                inner.row(top + index as f32 * (ROW + UNIT), ROW),
                label,
                Choice::Answer(answer),
            );
        }
    }
}
