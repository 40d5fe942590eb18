//! The player's photos, as thumbnails to choose from.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::loading::Background;
use super::screen::{Screen, Transition};
use super::ui::{CONTENT, HEADER, Reach, Ui, share, stepped};
use super::{Event, Shell};
use crate::base::language::{Label, tr};
use crate::engine::Mode;
use crate::engine::controls::{Key, Pad};
use crate::engine::look::{self, LARGE, SMALL, UNIT, palette};
use crate::graphics::skin::{Picture, SkinError};
use crate::raster::Rect;

const COLUMNS: usize = 6;
const PAGE: usize = 3 * COLUMNS;
/// In pixels.
const THUMBNAIL_SIDE: u32 = 224;
const MAX_THUMBNAILS: usize = 4 * PAGE;

/// The thumbnails that have been made, by the photo's id. They are made one at a time, on another
/// thread, and only for photos in view.
#[derive(Default)]
pub(super) struct Thumbnails {
    /// `None` for a file that is no image.
    made: HashMap<u64, Option<Arc<Picture>>>,
    making: Option<(u64, Background<Result<Picture, SkinError>>)>,
}

impl Shell {
    /// Works towards the thumbnails of these photos, and tells whether one has arrived.
    pub(super) fn make_thumbnails(&mut self, places: impl Iterator<Item = usize> + Clone) -> bool {
        let arrived =
            self.thumbnails.making.as_ref().and_then(|(id, work)| Some((*id, work.take()?)));
        let has_arrived = arrived.is_some();
        if let Some((id, result)) = arrived {
            let picture =
                result.map_err(|error| self.warn_once(error.to_text(&self.language))).ok();
            self.thumbnails.made.insert(id, picture.map(Arc::new));
            self.thumbnails.making = None;
        }
        let Thumbnails { made, making } = &mut self.thumbnails;
        let mut in_view = places.filter_map(|place| self.skin.photos.get(place));
        if made.len() > MAX_THUMBNAILS {
            made.retain(|id, _| in_view.clone().any(|photo| photo.id == *id));
        }
        if making.is_none()
            && let Some(photo) = in_view.find(|photo| !made.contains_key(&photo.id))
        {
            let file = photo.file.clone();
            let work = Background::start(move |_| {
                Picture::thumbnail(&file, THUMBNAIL_SIDE)
                    .map_err(|cause| SkinError { path: file.path, cause })
            });
            *making = Some((photo.id, work));
        }
        has_arrived
    }

    /// The place in the gallery of the photo in use.
    pub(super) fn chosen_photo(&self) -> usize {
        let Some(choice) = &self.sources.gallery_choice else { return 0 };
        self.skin.photos.iter().position(|photo| photo.file.has_address(choice)).unwrap_or(0)
    }

    /// Uses a photo from now on, and sets the option with which the mode shows it.
    pub(super) fn choose_photo(&mut self, mode: &'static Mode, place: usize) {
        let (Some(gallery), Some(photo)) = (&mode.gallery, self.skin.photos.get(place)) else {
            return;
        };
        // The first goes on following the skin and the loose files.
        let address = (place > 0).then(|| photo.file.address());
        (self.sources.picture, self.sources.gallery_choice) = (None, address.clone());
        self.store.change_progress(move |progress| {
            progress.choose_picture(address.clone());
            progress.choose(mode.name, gallery.option.0, gallery.option.1);
        });
    }
}

/// One photo, as a choice. The one in use has a mark.
pub(super) fn draw_thumbnail<C: Copy + PartialEq>(
    ui: &mut Ui<C>,
    rect: Rect,
    (place, is_used): (usize, bool),
    choice: C,
    shell: &Shell,
) {
    let Some(photo) = shell.skin.photos.get(place) else { return };
    ui.scene.fill(rect, palette::FIELD);
    match shell.thumbnails.made.get(&photo.id) {
        Some(Some(picture)) => ui.scene.picture(picture.clone(), rect),
        Some(None) => ui.scene.text('!', rect, LARGE.centered().colored(palette::ORANGE)),
        None => ui.scene.text('…', rect, LARGE.centered().colored(palette::MUTED)),
    }
    if ui.target(rect, choice, Reach::Button) {
        ui.scene.outline(rect.inset(-4.0, -4.0), 4.0, 4.0, palette::ACCENT);
    }
    if is_used {
        let mark = Rect::new(rect.right() - 24.0, rect.y + 4.0, 20.0, 20.0);
        ui.scene.circle(mark.center(), 10.0, palette::GREEN);
        ui.scene.text('✓', mark, SMALL.bold().centered().colored(palette::ON_ACCENT));
    }
}

/// Every photo, a page at a time.
pub(super) struct GalleryScreen {
    mode: &'static Mode,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// By its place on the page, so that the focus stays when the page turns.
    Photo(usize),
    Page,
    Back,
}

impl GalleryScreen {
    pub(super) fn new(mode: &'static Mode, shell: &Shell) -> Self {
        Self { mode, page: shell.chosen_photo() / PAGE }
    }

    fn places(&self) -> Range<usize> {
        self.page * PAGE..(self.page + 1) * PAGE
    }
}

fn page_count(shell: &Shell) -> usize {
    shell.skin.photos.len().div_ceil(PAGE).max(1)
}

impl Screen for GalleryScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.fixed_page(shell.window, |ui| {
            look::panel(ui.scene, CONTENT);
            let (inner, chosen) = (CONTENT.inset(3.0 * UNIT, 3.0 * UNIT), shell.chosen_photo());
            for (slot, (place, photo)) in
                self.places().zip(shell.skin.photos.iter().skip(self.page * PAGE)).enumerate()
            {
                let cell = share(inner, slot % COLUMNS, COLUMNS, 2.0 * UNIT);
                let square =
                    cell.row((slot / COLUMNS) as f32 * (cell.width + 5.5 * UNIT), cell.width);
                draw_thumbnail(ui, square, (place, place == chosen), Choice::Photo(slot), shell);
                ui.scene.text(
                    photo.file.caption(),
                    square.row(square.height + UNIT, 20.0),
                    SMALL.centered(),
                );
            }
            if page_count(shell) > 1 {
                let (number, count) = (self.page + 1, page_count(shell));
                let row = HEADER.column(HEADER.width - 416.0, 272.0).inset(0.0, UNIT);
                ui.stepper(
                    row,
                    tr("gallery-page"),
                    tr("n-of").with("number", &number).with("count", &count),
                    Choice::Page,
                    176.0,
                );
            }
            ui.fixed_header(tr("gallery"), Choice::Back);
            let hints = [
                (super::ui::ARROWS, tr("choose")),
                (&[Key::PageUp, Key::PageDown], tr("gallery-page")),
                (&[Key::Enter], tr("confirm")),
                (&[Key::Escape], tr("back")),
            ];
            let folder = shell.sources.folders.last().map(|folder| folder.join("pictures"));
            ui.hints_over_folder(&hints, tr("gallery-folder"), folder.as_deref());
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Photo(slot) => shell.choose_photo(self.mode, self.page * PAGE + slot),
            Choice::Page => {
                self.page = stepped(Some(self.page), step, page_count(shell));
                return Transition::Stay;
            }
            Choice::Back => {}
        }
        Transition::Back
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        self.page = self.page.min(page_count(shell) - 1);
        shell.make_thumbnails(self.places())
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let step = match event {
            Event::KeyDown { key: Key::PageUp | Key::Pad(Pad::LeftShoulder), .. } => -1,
            Event::KeyDown { key: Key::PageDown | Key::Pad(Pad::RightShoulder), .. } => 1,
            Event::Scroll(notches) => notches.signum(),
            _ => return None,
        };
        Some(self.choose(Choice::Page, step, shell))
    }
}
