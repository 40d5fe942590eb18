//! The screen that lists the sets which the editor can open.

use std::path::PathBuf;

use super::file::{LevelSetFile, formats, free_path};
use super::{Editor, own_folder};
use crate::app::list::{ListChoice, ListPage};
use crate::app::page::UPRIGHT;
use crate::app::screen::{Screen, Transition};
use crate::app::ui::{CONTROL, ROW, Ui};
use crate::app::{Event, Shell};
use crate::base::language::{Label, Message, tr};
use crate::engine::controls::Key;
use crate::engine::editing::Document;
use crate::engine::look::{UNIT, palette};
use crate::engine::{LevelText, Mode, OUR_NAME};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::Split;

/// The stem of a new set's name. It is a file's, so it is not translated.
const NEW_SET: &str = "My levels";

enum Origin {
    New,
    /// A copy of a mode's built-in levels.
    Campaign(&'static Mode),
    Own,
    /// Another game's, which is not for us to change.
    Installed,
}

pub(in crate::app) struct SetChooser {
    list: ListPage,
    sets: Vec<(PathBuf, Origin)>,
    /// The selected one.
    file: Result<LevelSetFile, String>,
}

impl SetChooser {
    pub(in crate::app) fn new(shell: &Shell) -> Self {
        let (folder, mut groups) = (own_folder(shell), [const { Vec::new() }; 4]);
        let is_own = |path: &PathBuf| {
            let folders = shell.sources.folders.iter().flat_map(std::path::absolute);
            folders.chain(std::env::home_dir()).any(|it| path.starts_with(it))
                || shell.store.progress().has_edited(path)
        };
        for (mode, format) in formats(shell.catalogue) {
            let game = mode.title.to_text(&shell.language);
            let name = |label: Message| label.with("game", &game).to_text(&shell.language);
            groups[0].push((
                name(tr("editor-new")),
                free_path(&folder, NEW_SET, format),
                Origin::New,
            ));
            groups[2].push((
                name(tr("editor-campaign")),
                free_path(&folder, &format!("{OUR_NAME} copy"), format),
                Origin::Campaign(mode),
            ));
            let found = shell
                .store
                .progress()
                .level_sets(mode, &*shell.files, &shell.sources.folders)
                .into_iter();
            for path in
                found.flat_map(|path| files_of(path).into_iter().filter(|it| format.claims(it)))
            {
                let (group, origin) =
                    if is_own(&path) { (1, Origin::Own) } else { (3, Origin::Installed) };
                groups[group].push((LevelText::name_of(&path), path, origin));
            }
        }
        let (names, sets) = groups
            .into_iter()
            .flatten()
            .map(|(name, path, origin)| {
                let mark = if shell.store.has_draft(&path) { "• " } else { "" };
                (format!("{mark}{name}"), (path, origin))
            })
            .unzip();
        let mut chooser = Self { list: ListPage::new(names, 0), sets, file: Err(String::new()) };
        chooser.load(shell);
        chooser
    }

    /// Reads the selected set.
    fn load(&mut self, shell: &Shell) {
        let (path, origin) = &self.sets[self.list.selected()];
        self.file = LevelSetFile::open(path, shell.catalogue).and_then(|mut file| {
            file.is_read_only |= matches!(origin, Origin::Installed);
            if let Origin::Campaign(mode) = origin
                && let Some(levels) = mode.levels
            {
                file.document = Document::parse(levels, levels.campaign_file().as_bytes())?;
            }
            Ok(file)
        });
    }
}

/// A set's file, or the files in its folder.
fn files_of(set: PathBuf) -> Vec<PathBuf> {
    let Ok(entries) = set.read_dir() else { return vec![set] };
    let mut files = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    files.sort();
    files
}

impl Screen for SetChooser {
    type Choice = ListChoice;

    fn draw(&self, ui: &mut Ui<ListChoice>, shell: &Shell) {
        ui.page(shell.window, |ui, page| {
            let preview = self.list.draw(ui, page, tr("editor"), 11.0 * UNIT + ROW);
            let [note, button] = preview.details.rows([Fill, Fixed(ROW)], UNIT);
            match &self.file {
                Ok(file @ LevelSetFile { document, .. }) => {
                    super::field::draw_level(
                        ui.scene,
                        preview.picture.inset(UNIT, UNIT),
                        &document.pages()[0],
                        document.format,
                        &document.format.brushes(),
                    );
                    let about = match file.is_read_only {
                        _ if shell.store.has_draft(&file.path) => tr("editor-has-draft"),
                        true => tr("editor-read-only"),
                        false => tr("editor-saved-as"),
                    };
                    ui.scene.text(
                        about.with("file", &file.path.display()),
                        note,
                        CONTROL.centered().wrapped().colored(palette::MUTED),
                    );
                    ui.pointer_button(button, tr("editor-open"), ListChoice::Accept, true);
                }
                Err(error) => preview.draw_error(ui.scene, error),
            }
            let hints = [
                (UPRIGHT, tr("choose")),
                (&[Key::Enter], tr("confirm")),
                (&[Key::Escape], tr("back")),
            ];
            ui.footer(page, &hints, None);
        });
    }

    fn choose(&mut self, choice: ListChoice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            ListChoice::Select(_) | ListChoice::Scroll(_) => {
                if self.list.apply(choice, shell) {
                    self.load(shell);
                }
            }
            ListChoice::Step | ListChoice::Jump(_) => {}
            ListChoice::Accept => {
                if let Ok(file) = std::mem::replace(&mut self.file, Err(String::new())) {
                    return Transition::open(Editor::new(file, shell));
                }
                self.load(shell);
            }
            ListChoice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let (choice, step) = self.list.read(event, shell)?;
        Some(self.choose(choice, step, shell))
    }

    fn reveal(&mut self, shell: &mut Shell) {
        shell.store.flush();
        *self = Self::new(shell);
    }
}
