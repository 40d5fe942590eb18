//! The level editor, which works on the level sets of every game that has them.

mod chooser;
mod keys;
mod naming;
mod saving;
mod view;

use std::sync::{Arc, OnceLock};

pub(super) use chooser::SetChooser;
pub(crate) use saving::LevelSetFile;
use saving::{Answer, DRAFT_INTERVAL, LEAVING, Question};

use super::play::Play;
use super::prelude::*;
use crate::engine::editing::{Brush, Document, History, Mirror, Page, Place, TITLE, Tool, Warning};
use crate::engine::input::Direction;
use crate::engine::{LevelFormat, LevelText};
use crate::store::DraftFile;

/// The most characters in the name of a set, of a level or of its author.
const MAX_NAME: usize = 32;

pub(super) struct Editor {
    file: LevelSetFile,
    history: History,
    brushes: Vec<Brush>,
    /// The index of the selected brush in `brushes`.
    brush: usize,
    tool: Tool,
    mirror: Mirror,
    cursor: Place,
    stroke: Option<Stroke>,
    /// The first thing that is wrong with the level in view.
    warning: Option<Warning>,
    question: Option<Question>,
    draft_file: DraftFile,
    /// The unsaved work that the draft holds, if there is a draft.
    drafted: Option<Document>,
    /// Which name is being typed on the naming screen, and the `OnceLock` in which that screen leaves
    /// the text.
    naming: Option<(Naming, Arc<OnceLock<String>>)>,
    ticks: u64,
}

/// Something that the player can type a name for.
#[derive(Clone, Copy)]
enum Naming {
    /// The title (`TITLE`) or the author (`AUTHOR`) of the level in view.
    Level(usize),
    Set,
}

/// A use of a tool that is in progress, such as a drag. Once ended, it is one step to undo.
struct Stroke {
    from: Place,
    /// The level as it would be if the stroke ended now.
    page: Page,
}

/// The caption of the field for a level's title, if `which` is [`TITLE`], or else for its author.
fn name_caption(which: usize) -> Message {
    if which == TITLE { tr("editor-title") } else { tr("editor-author") }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// Begins a stroke of the tool at the cursor, or ends the one in progress.
    Field,
    Cursor(Direction),
    Tool(Tool),
    Mirror,
    StepBrush,
    Brush(usize),
    Undo,
    Redo,
    /// Asks the player to type the level's title or its author. The number is `TITLE` or `AUTHOR`.
    Name(usize),
    Width,
    Height,
    /// Shows the next or the previous level.
    TurnLevel,
    /// Gives the level in view a later or an earlier place in the set.
    MoveLevel,
    AddLevel,
    CopyLevel,
    DeleteLevel,
    Try,
    TryByBot,
    Save,
    /// Offers to rename the set, or to send it.
    Set,
    Send,
    Back,
    Answer(Answer),
}

impl Editor {
    /// An editor on a set's first level, or on the unsaved work that was left from last time.
    pub(super) fn new(file: LevelSetFile, shell: &mut Shell) -> Self {
        let format = file.document.format;
        let history = History::new(file.document.clone());
        let (draft_file, draft) = match shell.store.recover_draft(&file.path, format) {
            Some((draft_file, draft)) => (draft_file, Some(draft)),
            None => (shell.store.new_draft_file(&file.path), None),
        };
        let mut editor = Self {
            brushes: format.brushes(),
            cursor: history.page().size().map(|side| side / 2),
            file,
            history,
            brush: 0,
            tool: Tool::Paint,
            mirror: Mirror::Off,
            stroke: None,
            warning: None,
            question: None,
            draft_file,
            drafted: None,
            naming: None,
            ticks: 0,
        };
        if let Some(draft) = draft {
            editor.recover(draft, shell);
        }
        editor.check_level();
        editor
    }

    fn format(&self) -> &'static dyn LevelFormat {
        self.file.document.format
    }

    fn level_count(&self) -> usize {
        self.history.document().pages().len()
    }

    /// The level in view, with any stroke that is being drawn.
    fn page(&self) -> &Page {
        match &self.stroke {
            Some(stroke) => &stroke.page,
            None => self.history.page(),
        }
    }

    /// Brings the cursor and the warning up to date after a change of the level in view.
    fn check_level(&mut self) {
        let page = self.history.page();
        let [width, height] = page.size();
        let [x, y] = self.cursor;
        self.cursor = [x.min(width - 1), y.min(height - 1)];
        self.warning = self.format().check(page);
    }

    fn is_at_cursor(&self, brush: &Brush) -> bool {
        self.page().get(brush.layer, self.cursor) == brush.symbol
    }

    fn take_brush(&mut self, brush: usize) {
        self.brush = brush;
        if matches!(self.tool, Tool::Erase | Tool::Pick) {
            self.tool = Tool::Paint;
        }
    }

    /// Selects the brush that painted the cell at the cursor, looking first in the selected brush's
    /// layer and then from the top layer down.
    fn pick_brush(&mut self) {
        let layer = self.brushes[self.brush].layer;
        let in_layer =
            self.brushes.iter().position(|brush| brush.layer == layer && self.is_at_cursor(brush));
        let on_top = self.brushes.iter().rposition(|brush| self.is_at_cursor(brush));
        if let Some(brush) = in_layer.or(on_top) {
            self.take_brush(brush);
        }
    }

    fn begin_stroke(&mut self) {
        if self.tool == Tool::Pick {
            self.pick_brush();
        } else {
            let page = Page::clone(self.history.page());
            self.stroke = Some(Stroke { from: self.cursor, page });
            self.move_cursor(self.cursor);
        }
    }

    /// Moves the cursor, and extends any stroke in progress to the new cell.
    fn move_cursor(&mut self, to: Place) {
        if let Some(stroke) = &mut self.stroke {
            let brush = &self.brushes[self.brush];
            stroke.page = if self.tool.is_freehand() {
                self.tool.apply(&stroke.page, brush, self.mirror, [self.cursor, to])
            } else {
                self.tool.apply(self.history.page(), brush, self.mirror, [stroke.from, to])
            };
        }
        self.cursor = to;
    }

    fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.history.replace_page(stroke.page);
            self.check_level();
        }
    }

    /// Erases the top layer of the cell at the cursor, such as a bonus but not the brick under it.
    fn erase_at_cursor(&mut self) {
        self.end_stroke();
        if let Some(brush) = self.brushes.iter().rfind(|brush| self.is_at_cursor(brush)) {
            let erased = Tool::Erase.apply(self.page(), brush, self.mirror, [self.cursor; 2]);
            self.history.replace_page(erased);
            self.check_level();
        }
    }

    /// Adds columns or rows to the level in view; a negative number takes them away. Does nothing
    /// if the level's format does not allow the new size.
    fn resize(&mut self, columns: i32, rows: i32, shell: &mut Shell) {
        let [width, height] = self.page().size();
        let width = width.saturating_add_signed(columns as isize);
        let height = height.saturating_add_signed(rows as isize);
        let changed_side = if columns == 0 { height } else { width };
        if !self.format().sides().is_some_and(|sides| sides.contains(&changed_side)) {
            return;
        }
        let resized = self.page().resized([width, height]);
        if let Some(lost) = self.lost_landmark(&resized) {
            let name = lost.name.with("symbol", &lost.symbol).to_text(&shell.language);
            shell.notify(tr("editor-cut-off").with("name", &name));
        }
        self.history.replace_page(resized);
    }

    /// The brush of a special cell, such as a spawn point or a warp, that would be cut off if the
    /// level in view became `resized`.
    fn lost_landmark(&self, resized: &Page) -> Option<&Brush> {
        let count = |page: &Page, brush: &Brush| {
            page.places().filter(|&place| page.get(brush.layer, place) == brush.symbol).count()
        };
        self.brushes
            .iter()
            .filter(|brush| self.format().is_landmark(brush.symbol))
            .find(|brush| count(resized, brush) < count(self.page(), brush))
    }

    fn add_level(&mut self, page: Arc<Page>, shell: &mut Shell) {
        if !self.history.add(page) {
            shell.notify(tr("editor-set-full"));
        }
    }

    fn ask_name(&mut self, which: usize) -> Transition {
        let mut old_name = self.page().name(which);
        // A dash stands for no name.
        if old_name == "-" {
            old_name.clear();
        }
        Transition::open(self.naming_screen(Naming::Level(which), old_name, name_caption(which)))
    }

    /// Plays the level in view: alone if the mode allows it, and otherwise against a bot.
    fn try_level(&self, by_bot: bool, shell: &mut Shell) -> Transition {
        let mode = self.file.mode;
        let mut setup = Setup::new(mode, shell.seed());
        setup.levels = Some(LevelText {
            name: LevelText::name_of(&self.file.path),
            text: self.page().text().into(),
        });
        if mode.seating.as_ref().is_some_and(|seating| seating.contains(&1)) {
            setup.seat_fewest();
        }
        match Playthrough::start(setup) {
            Ok(game) if by_bot => Transition::open(Play::trial(game.with_autoplay(), shell)),
            Ok(game) => Transition::open(Play::trial(game, shell)),
            Err(error) => {
                shell.warn(error);
                Transition::Stay
            }
        }
    }
}

impl Screen for Editor {
    type Choice = Choice;

    fn tick(&mut self, shell: &mut Shell) -> bool {
        self.ticks += 1;
        if !self.ticks.is_multiple_of(DRAFT_INTERVAL) {
            return false;
        }
        self.keep_draft(shell);
        self.follow_file(shell)
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        self.handle(event, shell)
    }

    fn reveal(&mut self, shell: &mut Shell) {
        let Some((naming, typed)) = self.naming.take() else { return };
        match (naming, typed.get()) {
            (Naming::Level(which), Some(name)) if *name != self.page().name(which) => {
                self.history.replace_page(self.page().named(which, name));
            }
            (Naming::Set, Some(name)) => self.rename(name, shell),
            _ => {}
        }
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState {
            has_undo: true,
            takes_drags: true,
            needs_room: true,
            ..ScreenState::default()
        }
    }

    fn close(&mut self, shell: &mut Shell) {
        self.keep_draft(shell);
    }

    fn draw(&self, ui: &mut Ui<Choice>) {
        ui.page(|ui, page| self.draw_page(ui, page));
    }

    fn short_cut(&self, key: Key, focus: Option<Choice>, shell: &Shell) -> Option<Choice> {
        if focus == Some(Choice::Field) { self.cursor_move(key, shell) } else { None }
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        if !matches!(choice, Choice::Field | Choice::Cursor(_)) {
            self.end_stroke();
        }
        // The editor does not tick while another screen is over it.
        if matches!(
            choice,
            Choice::Name(_) | Choice::Set | Choice::Send | Choice::Try | Choice::TryByBot
        ) {
            self.keep_draft(shell);
        }
        match choice {
            Choice::Field if self.stroke.is_some() => self.end_stroke(),
            Choice::Field => self.begin_stroke(),
            Choice::Cursor(way) => {
                if let Some(to) = self.page().beside(self.cursor, way.step()) {
                    self.move_cursor(to);
                }
                return Transition::Stay;
            }
            Choice::Tool(tool) => self.tool = tool,
            Choice::Mirror => {
                let index = stepped(Some(self.mirror as usize), step, Mirror::ALL.len());
                self.mirror = Mirror::ALL[index];
            }
            Choice::StepBrush => {
                self.take_brush(stepped(Some(self.brush), step, self.brushes.len()))
            }
            Choice::Brush(brush) => self.take_brush(brush),
            Choice::Undo => {
                self.history.undo();
            }
            Choice::Redo => {
                self.history.redo();
            }
            Choice::Name(which) => return self.ask_name(which),
            Choice::Set => return self.offer_set_choices(shell),
            Choice::Send => return self.send(shell),
            Choice::Width => self.resize(step, 0, shell),
            Choice::Height => self.resize(0, step, shell),
            Choice::TurnLevel => {
                self.history.show(stepped(Some(self.history.level()), step, self.level_count()));
            }
            Choice::MoveLevel => self.history.shift(step),
            Choice::AddLevel => self.add_level(self.history.document().blank_page(), shell),
            Choice::CopyLevel => self.add_level(self.history.page().clone(), shell),
            Choice::DeleteLevel => self.history.delete(),
            Choice::Try => return self.try_level(false, shell),
            Choice::TryByBot => return self.try_level(true, shell),
            Choice::Save => {
                self.save(shell);
            }
            Choice::Back if self.has_unsaved_work() => self.question = Some(LEAVING),
            Choice::Back => return Transition::Back,
            Choice::Answer(answer) => return self.answer(answer, shell),
        }
        self.check_level();
        Transition::Stay
    }
}
