//! The level editor, for every format.

mod chooser;
mod field;
mod file;
mod keys;
mod saving;
mod view;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

pub(super) use chooser::SetChooser;
pub(crate) use file::LevelSetFile;
use saving::{Answer, Question};

use super::naming::NamingScreen;
use super::play::Play;
use super::screen::{Screen, Transition};
use super::ui::{Ui, stepped};
use super::{Event, Shell};
use crate::base::language::{Label, tr};
use crate::engine::LevelFormat;
use crate::engine::controls::Key;
use crate::engine::editing::{Brush, Document, History, Mirror, Page, Place, Tool, Warning};
use crate::engine::input::Direction;
use crate::engine::playthrough::Playthrough;
use crate::engine::{LevelText, Setup};
use crate::store::DraftFile;

/// In characters.
const MAX_NAME: usize = 32;

pub(super) struct Editor {
    file: LevelSetFile,
    history: History,
    brushes: Vec<Brush>,
    /// The index of the one in hand.
    brush: usize,
    tool: Tool,
    mirror: Mirror,
    cursor: Place,
    stroke: Option<Stroke>,
    /// What is wrong with the level in view.
    warning: Option<Warning>,
    question: Option<Question>,
    draft_file: DraftFile,
    /// What the draft holds, if there is one.
    drafted: Option<Document>,
    /// Which name is being typed on another screen, and where it will arrive.
    naming: Option<(usize, Receiver<String>)>,
    ticks: u64,
}

/// One use of a tool that has begun. It becomes one step to undo.
struct Stroke {
    from: Place,
    /// The level as it would be if the stroke ended now.
    page: Page,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// Uses the tool at the cursor.
    Field,
    Cursor(Direction),
    Tool(Tool),
    Mirror,
    /// Steps through the brushes.
    Palette,
    Brush(usize),
    Undo,
    Redo,
    /// The title for 0, and the author for 1.
    Name(usize),
    /// The width for 0, and the height for 1.
    Side(usize),
    /// Steps through the levels.
    Level,
    Shift,
    Add,
    Copy,
    Delete,
    Try,
    Bot,
    Save,
    Back,
    Answer(Answer),
}

/// The folder for the player's own sets.
fn own_folder(shell: &Shell) -> PathBuf {
    shell
        .sources
        .folders
        .last()
        .cloned()
        .unwrap_or_else(|| shell.store.folder().join("assets"))
        .join("levels")
}

impl Editor {
    pub(super) fn new(file: LevelSetFile, shell: &mut Shell) -> Self {
        let history = History::new(file.document.clone());
        let (draft_file, draft) = match shell.store.recover_draft(&file.path, file.document.format)
        {
            Some((draft_file, draft)) => (draft_file, Some(draft)),
            None => (shell.store.new_draft_file(&file.path), None),
        };
        let mut editor = Self {
            brushes: file.document.format.brushes(),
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
        editor.review();
        editor
    }

    fn format(&self) -> &'static dyn LevelFormat {
        self.file.document.format
    }

    /// The level as it is shown.
    fn page(&self) -> &Page {
        self.stroke.as_ref().map_or(self.history.page(), |stroke| &stroke.page)
    }

    /// Follows a change of the level in view.
    fn review(&mut self) {
        let page = self.history.page();
        self.cursor = [0, 1].map(|axis| self.cursor[axis].min(page.size()[axis] - 1));
        self.warning = self.format().check(page);
    }

    /// The brush of what lies uppermost at the cursor, or in the layer of the one in hand.
    fn brush_at_cursor(&self) -> Option<usize> {
        let is_there = |brush: &Brush| self.page().get(brush.layer, self.cursor) == brush.symbol;
        let own = self
            .brushes
            .iter()
            .position(|it| is_there(it) && it.layer == self.brushes[self.brush].layer);
        own.or_else(|| self.brushes.iter().rposition(is_there))
    }

    fn begin_stroke(&mut self) {
        if self.tool == Tool::Pick {
            return self.brush_at_cursor().into_iter().for_each(|brush| self.take_brush(brush));
        }
        self.stroke = Some(Stroke { from: self.cursor, page: Page::clone(self.history.page()) });
        self.move_cursor(self.cursor);
    }

    fn move_cursor(&mut self, to: Place) {
        let (last, brush) = (std::mem::replace(&mut self.cursor, to), &self.brushes[self.brush]);
        if let Some(stroke) = &mut self.stroke {
            let (page, from) = if self.tool.is_freehand() {
                (&stroke.page, last)
            } else {
                (&**self.history.page(), stroke.from)
            };
            stroke.page = self.tool.apply(page, brush, self.mirror, [from, to]);
        }
    }

    fn end_stroke(&mut self) {
        if let Some(Stroke { page, .. }) = self.stroke.take() {
            self.history.replace_page(page);
            self.review();
        }
    }

    /// Clears the cell at the cursor: its bonus if it has one, and otherwise what is under that.
    fn erase_at_cursor(&mut self) {
        self.end_stroke();
        let page = self.history.page();
        if let Some(brush) =
            self.brushes.iter().rfind(|it| page.get(it.layer, self.cursor) == it.symbol)
        {
            self.history.replace_page(Tool::Erase.apply(
                page,
                brush,
                self.mirror,
                [self.cursor; 2],
            ));
            self.review();
        }
    }

    fn take_brush(&mut self, brush: usize) {
        self.brush = brush;
        if matches!(self.tool, Tool::Erase | Tool::Pick) {
            self.tool = Tool::Paint;
        }
    }

    fn resize(&mut self, axis: usize, step: i32, shell: &mut Shell) {
        let mut size = self.page().size();
        size[axis] = size[axis].saturating_add_signed(step as isize);
        if self.format().sides().is_some_and(|sides| sides.contains(&size[axis])) {
            let resized = self.page().resized(size);
            if let Some(lost) = self.lost_landmark(&resized) {
                let name = lost.name.with("symbol", &lost.symbol).to_text(&shell.language);
                shell.notify(tr("editor-cut-off").with("name", &name));
            }
            self.history.replace_page(resized);
        }
    }

    /// The brush of a start, a warp or the like that the level in view has and `other` lacks.
    fn lost_landmark(&self, other: &Page) -> Option<&Brush> {
        let count = |page: &Page, brush: &Brush| {
            page.places().filter(|&place| page.get(brush.layer, place) == brush.symbol).count()
        };
        let mut landmarks =
            self.brushes.iter().filter(|brush| self.format().is_landmark(brush.symbol));
        landmarks.find(|brush| count(other, brush) < count(self.page(), brush))
    }

    fn add_level(&mut self, page: Arc<Page>, shell: &mut Shell) {
        if !self.history.add(page) {
            shell.notify(tr("editor-set-full"));
        }
    }

    fn ask_name(&mut self, which: usize) -> Transition {
        let (sender, typed) = mpsc::channel();
        self.naming = Some((which, typed));
        let (heading, old) =
            ([tr("editor-title"), tr("editor-author")][which], self.page().name(which));
        // A dash stands for no name.
        let old = if old == "-" { String::new() } else { old };
        Transition::open(
            NamingScreen::new(old, move |name, _| drop(sender.send(name)))
                .asking(heading, MAX_NAME),
        )
    }

    /// Plays the level in view: alone if the mode allows it, and otherwise against a bot.
    fn try_level(&self, by_bot: bool, shell: &mut Shell) -> Transition {
        let levels = Some(LevelText {
            name: LevelText::name_of(&self.file.path),
            text: self.page().text().into(),
        });
        let mut setup = Setup { levels, ..Setup::new(self.file.mode, shell.seed()) };
        if self.file.mode.seating.as_ref().is_some_and(|it| it.counts.contains(&1)) {
            setup.seat_fewest();
        }
        match Playthrough::start(setup) {
            Ok(game) => Transition::open(Play::trial(
                if by_bot { game.with_autoplay() } else { game },
                shell,
            )),
            Err(error) => {
                shell.warn(error);
                Transition::Stay
            }
        }
    }
}

impl Screen for Editor {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.fixed_page(shell.window, |ui| self.draw_page(ui, shell));
    }

    fn short_cut(&self, key: Key, focus: Option<Choice>, shell: &Shell) -> Option<Choice> {
        self.cursor_key(key, focus, shell)
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        let was_stroking = self.stroke.is_some();
        if !matches!(choice, Choice::Cursor(_)) {
            self.end_stroke();
        }
        // The editor does not tick while another screen is over it.
        if matches!(choice, Choice::Name(_) | Choice::Try | Choice::Bot) {
            self.keep_draft(shell);
        }
        let (level, count) = (self.history.level(), self.history.document().pages().len());
        match choice {
            Choice::Field if was_stroking => {}
            Choice::Field => {
                self.begin_stroke();
                return Transition::Stay;
            }
            Choice::Cursor(way) => {
                self.page()
                    .beside(self.cursor, way.step())
                    .into_iter()
                    .for_each(|to| self.move_cursor(to));
                return Transition::Stay;
            }
            Choice::Tool(tool) => self.tool = tool,
            Choice::Mirror => {
                self.mirror =
                    Mirror::ALL[stepped(Some(self.mirror as usize), step, Mirror::ALL.len())]
            }
            Choice::Palette => self.take_brush(stepped(Some(self.brush), step, self.brushes.len())),
            Choice::Brush(brush) => self.take_brush(brush),
            Choice::Undo => _ = self.history.undo(),
            Choice::Redo => _ = self.history.redo(),
            Choice::Name(which) => return self.ask_name(which),
            Choice::Side(axis) => self.resize(axis, step, shell),
            Choice::Level => self.history.show(stepped(Some(level), step, count)),
            Choice::Shift => self.history.shift(step),
            Choice::Add => self.add_level(self.history.document().blank_page(), shell),
            Choice::Copy => self.add_level(self.history.page().clone(), shell),
            Choice::Delete => self.history.delete(),
            Choice::Try | Choice::Bot => return self.try_level(choice == Choice::Bot, shell),
            Choice::Save => _ = self.save(shell),
            Choice::Back if self.is_changed() => self.question = Some(Question::Leaving),
            Choice::Back => return Transition::Back,
            Choice::Answer(answer) => return self.answer(answer, shell),
        }
        self.review();
        Transition::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        self.ticks += 1;
        self.ticks.is_multiple_of(saving::INTERVAL) && self.look_after_file(shell)
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        self.handle(event, shell)
    }

    fn reveal(&mut self, _: &mut Shell) {
        if let Some((which, Ok(name))) =
            self.naming.take().map(|(which, typed)| (which, typed.try_recv()))
            && name != self.page().name(which)
        {
            self.history.replace_page(self.page().named(which, &name));
        }
    }

    fn close(&mut self, shell: &mut Shell) {
        self.keep_draft(shell);
    }
}
