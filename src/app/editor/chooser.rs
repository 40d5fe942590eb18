//! The screen that lists the sets which the editor can open.

use std::path::{Path, PathBuf};

use super::Editor;
use super::saving::{LevelSetFile, absolute, free_path};
use super::view::Field;
use crate::app::list::{ListChoice, ListPage};
use crate::app::prelude::*;
use crate::app::shell::file_name;
use crate::engine::editing::Document;
use crate::engine::{LevelFormat, LevelText, OUR_NAME};

/// The stem of a new set's file name, which is not translated.
const NEW_SET: &str = "My levels";

/// The screen for choosing a level set to edit: a new one, one of the player's own, a copy of a
/// built-in campaign, or one installed with another game.
pub(in crate::app) struct SetChooser {
    list: ListPage,
    sets: Vec<ListedSet>,
    /// The selected set, or the reason why it cannot be edited.
    file: Result<LevelSetFile, String>,
}

struct ListedSet {
    name: String,
    path: PathBuf,
    origin: Origin,
}

/// Where a listed set comes from, in the order of the list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    New,
    Own,
    /// A copy of a mode's built-in levels.
    Campaign,
    /// A set installed with another game. The editor saves changes to it only as a copy.
    Installed,
}

impl ListedSet {
    fn all(mode: &'static Mode, format: &'static dyn LevelFormat, shell: &Shell) -> Vec<Self> {
        let game = mode.title.to_text(&shell.language);
        let new = Self {
            name: tr("editor-new").with("game", &game).to_text(&shell.language),
            path: free_path(NEW_SET, format, shell),
            origin: Origin::New,
        };
        let campaign = Self {
            name: tr("editor-campaign").with("game", &game).to_text(&shell.language),
            path: free_path(&format!("{OUR_NAME} copy"), format, shell),
            origin: Origin::Campaign,
        };
        let mut sets = vec![new, campaign];

        let files = &*shell.files;
        for found in shell.store.progress().level_sets(mode, files, &shell.sources.folders) {
            let paths =
                if files.is_folder(&found) { format.files_in(files, &found) } else { vec![found] };
            for path in paths.into_iter().filter(|path| format.claims(path)) {
                let origin = if is_own(&path, shell) { Origin::Own } else { Origin::Installed };
                sets.push(Self { name: LevelText::name_of(&path), path, origin });
            }
        }
        sets
    }

    fn open(&self, shell: &Shell) -> Result<LevelSetFile, String> {
        let mut file = LevelSetFile::open(&*shell.files, &self.path, shell.catalogue)?;
        match self.origin {
            Origin::New | Origin::Own => {}
            Origin::Campaign => {
                let format = file.document.format;
                file.document = Document::parse(format, format.campaign_file().as_bytes())?;
            }
            Origin::Installed => file.is_read_only = true,
        }
        Ok(file)
    }
}

/// Whether a set counts as the player's own, and may be saved in place: it is in an assets folder
/// or the home folder, or the editor has saved it before.
fn is_own(path: &Path, shell: &Shell) -> bool {
    shell.sources.folders.iter().any(|assets| path.starts_with(absolute(assets)))
        || std::env::home_dir().is_some_and(|home| path.starts_with(home))
        || shell.store.progress().has_edited(&*shell.files, path)
}

impl SetChooser {
    pub(in crate::app) fn new(shell: &Shell) -> Self {
        let mut sets = Vec::new();
        for (mode, format) in shell.catalogue.level_formats() {
            sets.extend(ListedSet::all(mode, format, shell));
        }
        sets.sort_by_key(|set| set.origin);
        let mark = |set: &ListedSet| if shell.store.has_draft(&set.path) { "• " } else { "" };
        let labels = sets.iter().map(|set| format!("{}{}", mark(set), set.name)).collect();
        Self { list: ListPage::new(labels, 0), file: sets[0].open(shell), sets }
    }
}

/// Draws a note on a set: that it has unsaved work from last time, that it is read-only, or else
/// where it will be saved.
fn draw_note(scene: &mut Scene, rect: Rect, file: &LevelSetFile, shell: &Shell) {
    let note = if shell.store.has_draft(&file.path) {
        tr("editor-has-draft")
    } else if file.is_read_only {
        tr("editor-read-only")
    } else {
        tr("editor-saved-as")
    };
    let style = CONTROL.centered().wrapped().colored(palette::MUTED);
    scene.text(note.with("file", &file_name(&file.path)), rect, style);
}

impl Screen for SetChooser {
    type Choice = ListChoice;

    fn draw(&self, ui: &mut Ui<ListChoice>) {
        ui.page(|ui, page| {
            let preview = self.list.draw(ui, tr("editor"), 11.0 * UNIT + ROW);
            let [note, button] = preview.details.rows([Fill, Fixed(ROW)], UNIT);
            match &self.file {
                Ok(file) => {
                    let level = &file.document.pages()[0];
                    let format = file.document.format;
                    Field::new(preview.picture.inset(UNIT, UNIT), level, format)
                        .draw(ui.scene, &format.brushes());
                    draw_note(ui.scene, note, file, ui.shell);
                    ui.default_button(button, tr("editor-open"), ListChoice::Accept);
                }
                Err(error) => preview.draw_error(ui.scene, error),
            }
            ui.footer(page, &[(UPRIGHT, tr("choose")), CONFIRM, BACK], None);
        });
    }

    fn choose(&mut self, choice: ListChoice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            ListChoice::Select(_) | ListChoice::Scroll(_) => {
                if self.list.apply(choice, shell) {
                    self.file = self.sets[self.list.selected].open(shell);
                }
            }
            ListChoice::Step | ListChoice::Jump(_) => {}
            ListChoice::Accept => {
                self.file = self.sets[self.list.selected].open(shell);
                if let Ok(file) = &self.file {
                    return Transition::open(Editor::new(file.clone(), shell));
                }
            }
            ListChoice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let (choice, step) = self.list.read(event, shell)?;
        Some(self.choose(choice, step, shell))
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState { needs_room: true, ..ScreenState::default() }
    }

    fn reveal(&mut self, shell: &mut Shell) {
        shell.store.flush();
        *self = Self::new(shell);
    }
}
