//! Draws the editor. Its tools are beside the field, or above it in a tall window.

use super::keys::{ERASE_KEYS, NEXT_BRUSH_KEYS, PREVIOUS_BRUSH_KEYS, key_of};
use super::saving::Question;
use super::{Choice, Editor, name_caption};
use crate::app::dialog::Dialog;
use crate::app::page;
use crate::app::prelude::*;
use crate::app::ui::Button;
use crate::base::text::printable;
use crate::engine::controls::Device;
use crate::engine::editing::{AUTHOR, Brush, Mirror, Page, Place, TITLE, Tool};
use crate::engine::{LevelFormat, LevelText};

const TOP_HEIGHT: f32 = 5.0 * UNIT;
const HINT_HEIGHT: f32 = 3.0 * UNIT;
const BUTTON_HEIGHT: f32 = 4.25 * UNIT;
const BUTTON_GAP: f32 = UNIT / 2.0;
const SECTION_GAP: f32 = 1.5 * UNIT;
const COMMANDS_WIDTH: f32 = 83.5 * UNIT;
const TOOLS_WIDTH: f32 = 30.5 * UNIT;
const TOOLS_HEIGHT: f32 = 5.0 * BUTTON_HEIGHT + 4.0 * BUTTON_GAP;
/// The height of the level's controls (title, size and so on) when they are under the field.
const LEVEL_BAND_HEIGHT: f32 = 3.0 * BUTTON_HEIGHT + 2.0 * BUTTON_GAP;
/// The least screen width, in layout units, at which the level's controls go beside the field.
const THREE_COLUMN_WIDTH: f32 = 1270.0;
const MAX_WIDTH: f32 = 1480.0;
const MAX_SWATCH_HEIGHT: f32 = 5.5 * UNIT;

/// The parts of the editor's screen, in layout units that scale with the window. No part depends on
/// the language, so the cell under the pointer can be found without measuring any text.
struct EditorLayout {
    file_name: Rect,
    /// The buttons that try, save and leave.
    commands: Rect,
    tools: Rect,
    palette: Rect,
    field: Rect,
    /// The controls for the level as a whole, and its warning.
    level: Rect,
    hints: Rect,
}

impl EditorLayout {
    fn of(page: page::Page) -> Self {
        let sheet = page.bounds.centered(MAX_WIDTH, page.bounds.height).inset(GAP, GAP);
        if page.is_tall() {
            return Self::tall(sheet);
        }
        let [top, body, hints] =
            sheet.rows([Fixed(TOP_HEIGHT), Fill, Fixed(HINT_HEIGHT)], SECTION_GAP);
        let [file_name, commands] = top.columns([Fill, Fixed(COMMANDS_WIDTH)], GAP);
        let [side, main] = body.columns([Fixed(TOOLS_WIDTH), Fill], GAP);
        let [tools, palette] = side.rows([Fixed(TOOLS_HEIGHT), Fill], UNIT);
        let [field, level] = if page.bounds.width >= THREE_COLUMN_WIDTH {
            main.columns([Fill, Fixed(TOOLS_WIDTH)], GAP)
        } else {
            main.rows([Fill, Fixed(LEVEL_BAND_HEIGHT)], UNIT)
        };
        Self { file_name, commands, tools, palette, field, level, hints }
    }

    fn tall(sheet: Rect) -> Self {
        // The palette takes the height that a square field does not need.
        let kit_height = (sheet.height - 1.45 * sheet.width).clamp(28.0 * UNIT, 40.0 * UNIT);
        let heights = [
            Fixed(4.0 * UNIT),
            Fixed(TOP_HEIGHT),
            Fixed(kit_height),
            Fill,
            Fixed(LEVEL_BAND_HEIGHT),
            Fixed(2.0 * HINT_HEIGHT),
        ];
        let [file_name, commands, kit, field, level, hints] = sheet.rows(heights, SECTION_GAP);
        let [tools, palette] = kit.columns([Fixed(TOOLS_WIDTH), Fill], SECTION_GAP);
        Self { file_name, commands, tools, palette, field, level, hints }
    }
}

impl Editor {
    /// The grid of the level in view, placed on the screen in the scaled units of `page`.
    pub(super) fn field(&self, page: page::Page) -> Field<'_> {
        Field::new(EditorLayout::of(page).field, self.page(), self.format())
    }

    /// Draws the editor's whole screen or, during a question, only the level and the dialog.
    pub(super) fn draw_page(&self, ui: &mut Ui<Choice>, page: page::Page) {
        let layout = EditorLayout::of(page);
        let field = self.field(page);
        field.draw(ui.scene, &self.brushes);
        if let Some(question) = self.question {
            draw_question(ui, page.bounds, question);
            return;
        }
        let is_focused = ui.target(field.rect, Choice::Field, Reach::Button);
        self.draw_marks(ui.scene, field, is_focused);
        let mark = if self.has_unsaved_work() { "• " } else { "" };
        let name = printable(LevelText::name_of(&self.file.path));
        ui.field(layout.file_name, "", Choice::Set, Reach::Button, 0.0);
        let [words, dots] =
            layout.file_name.inset(1.5 * UNIT, 0.0).columns([Fill, Fixed(2.0 * UNIT)], 0.0);
        ui.scene.text(format_args!("{mark}{name}"), words, BODY.bold());
        ui.scene.text("⋯", dots, BODY.bold().right().colored(palette::ACCENT));
        self.draw_commands(ui, layout.commands);
        self.draw_tools(ui, layout.tools);
        self.draw_palette(ui, layout.palette);
        self.draw_level_controls(ui, layout.level);
        draw_hints(ui, layout.hints);
    }

    /// Draws the mirror's axes, the cells that a warning is about, and the cursor.
    fn draw_marks(&self, scene: &mut Scene, field: Field, is_focused: bool) {
        let axis_color = palette::ACCENT.faded(0.45);
        let [mirrors_sideways, mirrors_upright] = self.mirror.axes();
        if mirrors_sideways {
            scene.fill(field.rect.centered(2.0, field.rect.height), axis_color);
        }
        if mirrors_upright {
            scene.fill(field.rect.centered(field.rect.width, 2.0), axis_color);
        }

        let mut mark = |place: Place, span: usize, color: ThemeColor| {
            scene.outline(field.cells(place, span).inset(-2.0, -2.0), 3.0, 2.0, color);
        };
        if let (Some(warning), None) = (&self.warning, &self.stroke) {
            for &place in &warning.places {
                mark(place, 1, palette::ORANGE);
            }
        }
        let brush = &self.brushes[self.brush];
        let span = if matches!(self.tool, Tool::Erase | Tool::Pick) { 1 } else { brush.span };
        let faint = palette::TEXT.faded(0.35);
        if is_focused {
            mark(self.cursor, span, palette::TEXT);
            for (place, _) in self.mirror.images(self.page(), brush, self.cursor) {
                mark(place, span, faint);
            }
        } else {
            mark(self.cursor, span, faint);
        }
    }

    fn draw_commands(&self, ui: &mut Ui<Choice>, row: Rect) {
        let save = if self.file.is_read_only { tr("editor-save-copy") } else { tr("editor-save") };
        let buttons = [
            keyed(ui, tr("editor-try"), Choice::Try),
            keyed(ui, tr("editor-bot"), Choice::TryByBot),
            keyed(ui, save, Choice::Save),
            Button { key: Some(Key::Escape), ..ui.new_button(tr("back"), Choice::Back) },
        ];
        ui.buttons(row, &buttons);
    }

    fn draw_tools(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let row_height = (rect.height - 4.0 * BUTTON_GAP) / 5.0;
        let [tools, mirror, history] =
            rect.rows([Fill, Fixed(row_height), Fixed(row_height)], BUTTON_GAP);
        for (tool, place) in Tool::ALL.into_iter().zip(tools.grid(2, 3, BUTTON_GAP)) {
            ui.keyed_button(place, &keyed(ui, tool_name(tool), Choice::Tool(tool)));
            if tool == self.tool {
                ui.scene.outline(place, 10.0, 2.5, palette::YELLOW);
            }
        }

        let value_width = mirror.width - ui.caption_width(tr("editor-mirror")) + UNIT;
        let value = match self.mirror {
            Mirror::Off => tr("off"),
            Mirror::LeftRight => Message::Text("↔"),
            Mirror::TopBottom => Message::Text("↕"),
            Mirror::Both => Message::Text("↔ ↕"),
        };
        ui.stepper(mirror, tr("editor-mirror"), value, Choice::Mirror, value_width);

        let [undo, redo] = history.columns([Fill, Fill], BUTTON_GAP);
        ui.keyed_button(undo, &keyed(ui, tr("undo"), Choice::Undo));
        ui.keyed_button(redo, &keyed(ui, tr("redo"), Choice::Redo));
    }

    /// Draws a swatch for each brush, and the name and description of the selected one.
    fn draw_palette(&self, ui: &mut Ui<Choice>, rect: Rect) {
        look::panel(ui.scene, rect);
        if ui.target(rect, Choice::StepBrush, Reach::Stepper) {
            ui.scene.outline(rect, look::RADIUS, 2.0, palette::ACCENT);
        }
        // The words need fewer lines in a wide panel.
        let about_height = if rect.width > TOOLS_WIDTH { 5.0 * UNIT } else { 8.0 * UNIT };
        let [swatches, name, about] =
            rect.inset(UNIT, UNIT).rows([Fill, Fixed(3.0 * UNIT), Fixed(about_height)], 0.0);

        let aspect = self.format().cell_aspect();
        let places = swatch_places(swatches, self.brushes.len(), aspect);
        for ((index, brush), place) in self.brushes.iter().enumerate().zip(places) {
            ui.target(place, Choice::Brush(index), Reach::PointerOnly);
            if index == self.brush {
                ui.scene.outline(place, 6.0, 2.5, palette::YELLOW);
            }
            self.format().draw(ui.scene, place.inset(4.0, 4.0).fitting(aspect, 1.0), brush);
        }

        let brush = self.brushes[self.brush];
        let letter = brush.symbol.to_ascii_uppercase();
        ui.scene.text(brush.name.with("symbol", &letter), name.inset(UNIT / 2.0, 0.0), BODY.bold());
        ui.scene.text(brush.about, about.inset(UNIT / 2.0, 0.0), SMALL.wrapped());
    }

    /// Lays out the level's controls in a column or, if `rect` is wide, in three rows. Returns the
    /// areas for the title, author, size (empty if the format has only one), level number,
    /// reordering, add, copy, delete and warning.
    fn place_level_controls(&self, ui: &Ui<Choice>, rect: Rect) -> [Rect; 9] {
        let has_size = self.format().sides().is_some();
        if rect.height > rect.width {
            let row = Fixed(BUTTON_HEIGHT);
            let size = if has_size { row } else { Fixed(0.0) };
            let warning = Fixed(16.0 * UNIT);
            return rect.rows([row, row, size, row, row, row, row, row, warning], BUTTON_GAP);
        }
        let [first, second, warning] = rect.rows([Fill; 3], BUTTON_GAP);
        let size_width = if has_size { TOOLS_WIDTH } else { 0.0 };
        let [title, author, size] = first.columns([Fill, Fill, Fixed(size_width)], BUTTON_GAP);
        let turn_width = ui.caption_width(tr("level")) + self.level_number_width(ui);
        let reorder_width = ui.caption_width(tr("editor-shift")) + ui.value_width("");
        let widths = [Fixed(turn_width), Fixed(reorder_width), Fill, Fill, Fill];
        let [turn, reorder, add, copy, delete] = second.columns(widths, BUTTON_GAP);
        [title, author, size, turn, reorder, add, copy, delete, warning]
    }

    /// The width for the level's number, as in "3/12". It is the same for every level of the set.
    fn level_number_width(&self, ui: &Ui<Choice>) -> f32 {
        let count = self.level_count().max(88);
        ui.value_width(format_args!("{count}/{count}"))
    }

    /// Draws the controls for the level's title, author, size and place in the set, the buttons to
    /// add, copy and delete a level, and any warning.
    fn draw_level_controls(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let [title, author, size, turn, reorder, add, copy, delete, warning] =
            self.place_level_controls(ui, rect);
        for (which, place) in [(TITLE, title), (AUTHOR, author)] {
            let caption = name_caption(which);
            let value_width = place.width - ui.caption_width(caption);
            let room = ui.field(place, caption, Choice::Name(which), Reach::Button, value_width);
            let [words, _] = room.columns([Fill, Fixed(1.5 * UNIT)], 0.0);
            ui.scene.text(self.page().name(which), words, CONTROL.bold().right());
        }
        if self.format().sides().is_some() {
            let [width, height] = self.page().size();
            let [left, right] = size.columns([Fill, Fill], BUTTON_GAP);
            let value_width = ui.value_width(88);
            ui.stepper(left, "↔", width, Choice::Width, value_width);
            ui.stepper(right, "↕", height, Choice::Height, value_width);
        }
        let number = format!("{}/{}", self.history.level() + 1, self.level_count());
        let number_width = self.level_number_width(ui);
        ui.stepper(turn, tr("level"), number, Choice::TurnLevel, number_width);
        ui.stepper(reorder, tr("editor-shift"), "", Choice::MoveLevel, ui.value_width(""));

        ui.button(add, tr("editor-add"), Choice::AddLevel);
        ui.button(copy, tr("editor-copy"), Choice::CopyLevel);
        ui.button(delete, tr("delete"), Choice::DeleteLevel);

        let words = warning.inset(UNIT / 2.0, -2.0);
        match &self.warning {
            Some(warning) => {
                let style = SMALL.wrapped().bold().colored(palette::ORANGE);
                ui.scene.text(warning.message, words, style);
            }
            None => ui.scene.text(tr("editor-sound"), words, SMALL.wrapped()),
        }
    }
}

/// A button that shows its short cut, unless a gamepad is in use.
fn keyed(ui: &Ui<Choice>, label: Message, choice: Choice) -> Button<Choice> {
    let keymap = &ui.shell.keymap;
    let mut button = ui.new_button(label, choice);
    if keymap.device == Device::Keyboard {
        button.key = key_of(choice, ui.shell).map(|key| keymap.label(key));
    }
    button
}

fn tool_name(tool: Tool) -> Message {
    match tool {
        Tool::Paint => tr("editor-paint"),
        Tool::Erase => tr("editor-erase"),
        Tool::Pick => tr("editor-pick"),
        Tool::Line => tr("editor-line"),
        Tool::Box => tr("editor-box"),
        Tool::Fill => tr("editor-fill"),
    }
}

/// The areas of `count` brush swatches, in the number of columns that makes their pictures largest.
/// `aspect` is a picture's width divided by its height.
fn swatch_places(room: Rect, count: usize, aspect: f32) -> impl Iterator<Item = Rect> {
    let picture_height = |columns: usize| {
        let by_width = (room.width / columns as f32 - UNIT) / aspect;
        let by_height = room.height / count.div_ceil(columns) as f32 - UNIT;
        by_width.min(by_height).min(MAX_SWATCH_HEIGHT - UNIT)
    };
    let columns =
        (1..=count).max_by(|&a, &b| picture_height(a).total_cmp(&picture_height(b))).unwrap_or(1);
    let rows = count.div_ceil(columns);
    let height = room.height.min(rows as f32 * MAX_SWATCH_HEIGHT);
    Rect { height, ..room }.grid(columns, rows, 0.0)
}

fn draw_hints(ui: &mut Ui<Choice>, rect: Rect) {
    let shell = ui.shell;
    let erase = [shell.device_key(ERASE_KEYS)];
    let brushes = [shell.device_key(PREVIOUS_BRUSH_KEYS), shell.device_key(NEXT_BRUSH_KEYS)];
    let tab = if shell.keymap.device == Device::Keyboard { &[Key::Tab][..] } else { &[] };
    let send = key_of(Choice::Send, shell).map(|key| shell.keymap.label(key));
    let hints = [
        (ARROWS, tr("move")),
        (&[Key::Space], tr("editor-use")),
        (&erase, tr("editor-erase")),
        (&brushes, tr("editor-brush")),
        (tab, tr("editor-buttons")),
        (send.as_slice(), tr("editor-send")),
    ];
    ui.hints(rect, &hints);
}

fn draw_question(ui: &mut Ui<Choice>, window: Rect, question: Question) {
    ui.scene.fill(window, palette::FIELD.with_alpha(170));
    let mut dialog = Dialog::new(ui, question.heading);
    for &(label, answer) in question.answers {
        dialog.button(label, None, Choice::Answer(answer));
    }
    dialog.hints = &USUAL_HINTS;
    dialog.show(window);
}

/// A level, and the grid in which its cells lie on screen.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) rect: Rect,
    level: &'a Page,
    format: &'a dyn LevelFormat,
}

impl<'a> Field<'a> {
    /// The largest grid for a level that fits in `room`.
    pub(super) fn new(room: Rect, level: &'a Page, format: &'a dyn LevelFormat) -> Self {
        let [columns, rows] = level.size();
        let rect = room.fitting(columns as f32 * format.cell_aspect(), rows as f32);
        Self { rect, level, format }
    }

    /// The box of `span` × `span` cells whose bottom right cell is the given one, clipped to the
    /// field.
    fn cells(&self, [column, row]: Place, span: usize) -> Rect {
        let [columns, rows] = self.level.size();
        let cell_width = self.rect.width / columns as f32;
        let cell_height = self.rect.height / rows as f32;
        let span = span as f32;
        let x = self.rect.x + (column as f32 + 1.0 - span) * cell_width;
        let y = self.rect.y + (row as f32 + 1.0 - span) * cell_height;
        // The margin keeps rounding from trimming a cell at the edge.
        Rect::new(x, y, span * cell_width, span * cell_height)
            .intersection(self.rect.inset(-0.01, -0.01))
    }

    /// The cell under a point, or the nearest cell if the point is outside the field.
    pub(super) fn nearest_cell(&self, point: Point) -> Place {
        let [columns, rows] = self.level.size();
        let offset = point - self.rect.origin();
        let column = (offset.x / self.rect.width * columns as f32) as usize;
        let row = (offset.y / self.rect.height * rows as f32) as usize;
        [column.min(columns - 1), row.min(rows - 1)]
    }

    pub(super) fn draw(&self, scene: &mut Scene, brushes: &[Brush]) {
        let Self { rect, level, format } = *self;
        let [columns, rows] = level.size();
        let line_color = palette::EDGE.faded(0.45);
        scene.fill(rect, palette::FIELD);
        for column in 0..columns {
            let x = self.cells([column, 0], 1).x;
            scene.fill(Rect::new(x, rect.y, 1.0, rect.height), line_color);
        }
        for row in 0..rows {
            let y = self.cells([0, row], 1).y;
            scene.fill(Rect::new(rect.x, y, rect.width, 1.0), line_color);
        }
        scene.outline(rect.inset(-1.0, -1.0), 0.0, 1.0, palette::EDGE);

        for layer in 0..level.layers() {
            for place in level.places() {
                let symbol = level.get(layer, place);
                let brush =
                    brushes.iter().find(|brush| brush.layer == layer && brush.symbol == symbol);
                if let Some(brush) = brush {
                    format.draw(scene, self.cells(place, brush.span), brush);
                }
            }
        }
    }
}
