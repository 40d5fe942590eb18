//! The sprite picker: the player clicks a sprite in a game that stands still, and then its picture
//! in a gallery. The result is an ordinary skin, which the window wears while it is made.

mod chooser;
mod naming;
mod sheet;
mod stage;
mod view;

use std::collections::BTreeSet;
use std::io;

pub(super) use chooser::SpriteChooser;
pub(super) use naming::{free_skin_names, new_draft};
use sheet::Sheet;
pub(super) use stage::pointed_sprite;
use stage::{Stage, StageChoice};

use super::card::Card;
use super::gallery::{make_thumbnails, page_step};
use super::loading::Work;
use super::prelude::*;
use super::sending::hand_over;
use super::shell::Request;
use super::ui::SHARE_KEYS;
use crate::base::toml::Value;
use crate::graphics::skin::cut::{Cut, Flip};
use crate::graphics::skin::{
    CustomSprite, MANIFEST_FILE, Origin, Pack, Package, Photo, Picture, SkinDraft, Sources,
    color_code, files_that_hide,
};

const PICTURES_PER_PAGE: usize = 20;

pub(super) struct SpritePicker {
    draft: SkinDraft,
    stage: Stage,
    pictures: Vec<Photo>,
    /// The index in `pictures` of the one that was last picked, which is the one to cut into cells.
    last_picked: usize,
    /// The picture whose cells the gallery shows, in place of all the pictures.
    sheet: Option<Sheet>,
    page: usize,
    /// What the window wore before, and wears again if nothing is changed.
    old_sources: Sources,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Stage(StageChoice),
    /// The picture in this cell of the page in view, from 0.
    Picture(usize),
    Page,
    /// Cuts a picture into cells, or goes back to all the pictures.
    ToggleSheet,
    /// Steps the number of a sheet's columns (0) or rows (1).
    Grid(usize),
    Adjust(Adjustment),
    Undo,
    AddPictures,
    SaveZip,
    Done,
}

/// A change to the picture that a sprite has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Adjustment {
    Turn,
    Flip,
    Trim,
    Ground,
}

/// Offers to move aside the player's own sprites that would hide the pictures just picked, if any.
fn offer_to_uncover(shell: &Shell) -> Transition {
    let imports = shell.store.imports();
    let names = shell.catalogue.asset_names();
    let mut covering = BTreeSet::new();
    for art in shell.catalogue.art() {
        if shell.skin.sprite(art).is_some_and(|sprite| sprite.settings.file.is_some()) {
            for hiding in [art].into_iter().chain(art.stand_in.map(|stand_in| stand_in.art)) {
                covering.extend(files_that_hide(
                    &shell.files,
                    &imports.assets(),
                    &names,
                    hiding.name,
                    art.mode,
                ));
            }
        }
    }
    if covering.is_empty() {
        return Transition::Stay;
    }
    let mut card = Card::new(tr("skin-covered").with("count", &covering.len()), shell);
    card.choice(tr("uncover-skin"), shell, move |shell| {
        if let Err(error) = shell.store.change_sprites(&Vec::from_iter(covering), &[]) {
            shell.warn(error);
        }
        Transition::Stay
    });
    Transition::open(card)
}

impl SpritePicker {
    /// Opens on `game`, with `pictures` in the gallery.
    pub(super) fn new(
        draft: SkinDraft,
        pictures: Vec<Photo>,
        game: Playthrough,
        shell: &mut Shell,
    ) -> Self {
        let old_sources = shell.sources.clone();
        shell.sources.skin.clone_from(&draft.base_skin);
        // The player's loose sprites must not hide the work.
        shell.sources.is_skin_first = true;
        Self {
            draft,
            stage: Stage::new(game, shell),
            pictures,
            last_picked: 0,
            sheet: None,
            page: 0,
            old_sources,
        }
    }

    /// Opens on the skin that the window wears. A folder among the player's own skins is changed in
    /// place, after its `skin.toml` has been backed up. Any other skin is copied.
    pub(super) fn of_worn_skin(game: &Playthrough, shell: &mut Shell) -> Transition {
        let names = shell.catalogue.asset_names();
        let pack = match &shell.sources.skin {
            Some(package) => Pack::open(&shell.files, package, &names),
            None => Ok(Pack { name: tr("my-skin").to_text(&shell.language), ..Pack::default() }),
        };
        let pack = match pack {
            Ok(pack) => pack,
            Err(error) => return shell.refuse(error),
        };
        let (pictures, _) = pack.pictures();
        let imports = shell.store.imports();
        let own_folder = imports.assets().join("skins").join(&pack.name);
        let manifest = own_folder.join(MANIFEST_FILE);
        let draft = if pack.files.iter().any(|file| file.path == manifest) {
            if let Err(error) = imports.back_up(&manifest) {
                return shell.refuse(error);
            }
            SkinDraft::new(shell.files.clone(), names, own_folder, pack)
        } else {
            new_draft(&pack.name.clone(), pack, shell)
        };
        match draft {
            Ok(draft) => {
                Transition::open(Self::new(draft, pictures, shell.frozen_copy(game), shell))
            }
            Err(error) => shell.refuse(error),
        }
    }

    /// All that the gallery offers now.
    fn offered(&self) -> &[Photo] {
        self.sheet.as_ref().map_or(&self.pictures, |sheet| &sheet.cells)
    }

    fn page_count(&self) -> usize {
        self.offered().len().div_ceil(PICTURES_PER_PAGE).max(1)
    }

    fn in_view(&self) -> &[Photo] {
        self.offered().chunks(PICTURES_PER_PAGE).nth(self.page).unwrap_or_default()
    }

    /// The picture of this skin that the selected sprite shows, if it shows one.
    fn shown<'a>(&self, shell: &'a Shell) -> Option<&'a CustomSprite> {
        shell.skin.shown(self.stage.sprite()?).filter(|sprite| sprite.origin == Origin::Skin)
    }

    fn pick(&mut self, slot: usize) -> io::Result<()> {
        let (Some(art), Some(photo)) = (self.stage.sprite(), self.in_view().get(slot).cloned())
        else {
            return Ok(());
        };
        if self.sheet.is_none() {
            self.last_picked = self.page * PICTURES_PER_PAGE + slot;
        }
        self.draft.pick(&art.stem(), &photo)
    }

    fn adjust(&mut self, adjustment: Adjustment, shell: &Shell) -> io::Result<()> {
        let Some(sprite) = self.shown(shell) else { return Ok(()) };
        let cut = self.draft.settings(&sprite.stem).cut;
        let (key, value): (_, Option<Value>) = match adjustment {
            Adjustment::Turn if cut.quarter_turns == 3 => ("turn", None),
            Adjustment::Turn => ("turn", Some((90 * i64::from(cut.quarter_turns + 1)).into())),
            Adjustment::Flip => match cut.flip {
                None => ("flip", Some("horizontal".into())),
                Some(Flip::Horizontal) => ("flip", Some("vertical".into())),
                Some(Flip::Vertical) => ("flip", None),
            },
            Adjustment::Trim => ("trim", Some((cut.trim != Some(true)).into())),
            Adjustment::Ground if cut.transparent.is_some() => ("transparent", None),
            Adjustment::Ground => match sprite.picture.ground {
                Some(ground) => ("transparent", Some(color_code(ground.color).into())),
                None => return Ok(()),
            },
        };
        self.draft.set(&sprite.stem, key, value)
    }

    /// Cuts the picture that was last picked into cells, or goes back to all the pictures.
    fn toggle_sheet(&mut self, shell: &mut Shell) {
        if self.sheet.take().is_some() {
            self.page = self.last_picked / PICTURES_PER_PAGE;
        } else if let (Some(art), Some(photo)) =
            (self.stage.sprite(), self.pictures.get(self.last_picked))
        {
            match Picture::thumbnail(&photo.file, &Cut::default(), 1) {
                Ok(Picture { size, .. }) => {
                    self.sheet = Some(Sheet::new(Photo::whole(photo.file.clone()), size, art))
                }
                Err(cause) => shell.warn(photo.file.error(cause)),
            }
            self.page = 0;
        }
    }

    /// The skin as it is now: its own folder once that has been written, and before that its base.
    fn package(&self) -> Option<Package> {
        if self.draft.is_written {
            Some(Package::at(self.draft.folder.clone(), true))
        } else {
            self.draft.base_skin.clone()
        }
    }

    /// Saves the skin as a zip among the files to send, and offers to show it.
    fn save_zip(&self, shell: &mut Shell) -> Transition {
        let Some(package) = self.package() else { return Transition::Stay };
        let files = shell.files.clone();
        let names = shell.catalogue.asset_names();
        let skin_name = package.name.clone();
        let leftovers = self.draft.leftovers();
        let zipping = Work::start_once(&shell.jobs, move |_| {
            let mut pack = Pack::open(&files, &package, &names)?;
            pack.files.retain(|file| !leftovers.contains(&file.path));
            pack.to_zip()
        });
        zipping.then(None, shell, move |zip, shell| {
            let imports = shell.store.imports();
            let path_of = |stem: &str| imports.shared().join(format!("{stem}.zip"));
            match zip.map(|zip| imports.keep_as(&skin_name, path_of, &zip)) {
                Ok(Ok(path)) => {
                    let name = path.file_name().unwrap_or_default().display();
                    hand_over(&path, tr("captured").with("file", &name), shell)
                }
                Ok(Err(error)) => shell.refuse(error),
                Err(error) => shell.refuse(error),
            }
        })
    }
}

impl Screen for SpritePicker {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        ui.page(|ui, page| self.draw_page(ui, page));
    }

    fn short_cut(&self, key: Key, _: Option<Choice>, shell: &Shell) -> Option<Choice> {
        if SHARE_KEYS.contains(&key) {
            return Some(Choice::SaveZip);
        }
        (shell.keymap.latin_label(key) == Key::Char('Z')).then_some(Choice::Undo)
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        let mut written = Ok(());
        match choice {
            Choice::Stage(choice) => self.stage.choose(choice, step, shell),
            Choice::Picture(slot) => written = self.pick(slot),
            Choice::Adjust(adjustment) => written = self.adjust(adjustment, shell),
            Choice::Undo => written = self.draft.undo(),
            Choice::Page => self.page = stepped(Some(self.page), step, self.page_count()),
            Choice::ToggleSheet => self.toggle_sheet(shell),
            Choice::Grid(axis) => {
                if let Some(sheet) = &mut self.sheet {
                    sheet.step(axis, step);
                    self.page = 0;
                }
            }
            Choice::AddPictures => shell.requests.push(Request::ChooseFiles),
            Choice::SaveZip => return self.save_zip(shell),
            Choice::Done if self.draft.can_undo() => {
                return Transition::after_back(|shell| offer_to_uncover(shell));
            }
            Choice::Done => return Transition::Back,
        }
        if let Err(error) = written {
            let folder = self.draft.folder.display();
            shell.warn(tr("cannot-save").with("file", &folder).with("cause", &error));
        }
        shell.sources.skin = self.package();
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        match event {
            Event::KeyDown { key: Key::Escape, is_repeat: false } | Event::RightClick => {
                Some(self.choose(Choice::Done, 1, shell))
            }
            _ => Some(self.choose(Choice::Page, page_step(event)?, shell)),
        }
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        let has_new_pictures = !shell.new_pictures.is_empty();
        if has_new_pictures {
            self.pictures.splice(..0, std::mem::take(&mut shell.new_pictures));
            self.sheet = None;
            self.last_picked = 0;
            self.page = 0;
        }
        make_thumbnails(self.in_view(), shell) || has_new_pictures
    }

    fn close(&mut self, shell: &mut Shell) {
        match self.package() {
            Some(package) if self.draft.can_undo() => {
                if let Err(error) =
                    shell.store.imports().replace_sprites(&self.draft.leftovers(), &[])
                {
                    shell.warn(error);
                }
                shell.use_skin(package);
            }
            _ => {
                shell.sources.skin = self.old_sources.skin.take();
                shell.sources.is_skin_first = self.old_sources.is_skin_first;
            }
        }
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState {
            is_real_time: true,
            has_undo: true,
            takes_pictures: true,
            needs_room: true,
            ..ScreenState::default()
        }
    }
}
