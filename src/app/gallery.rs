//! Pictures as thumbnails to choose from, and the screen that offers the player's photos in that way.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::prelude::*;
use crate::base::jobs::Task;
use crate::graphics::scene::Fit;
use crate::graphics::skin::{Photo, Picture, SkinError};

const PHOTOS_PER_PAGE: usize = 18;
/// The longer side of a thumbnail, in pixels.
const THUMBNAIL_SIDE: u32 = 300;
/// Beyond this many thumbnails, those that are out of view are dropped.
const MAX_THUMBNAILS: usize = 4 * PHOTOS_PER_PAGE;

/// The thumbnails of photos. A job makes them one at a time, and only for the photos in view.
#[derive(Default)]
pub(super) struct Thumbnails {
    /// The thumbnail for each photo's id, or `None` if its file is no image.
    made: HashMap<u64, Option<Arc<Picture>>>,
    /// The id of the photo whose thumbnail is being made, and the job that makes it.
    making: Option<(u64, Task<Result<Picture, SkinError>>)>,
}

/// Stores the thumbnail that has just been made, if any, and tells whether its job has ended. If no
/// job is running, starts one for the first photo in view that has no thumbnail.
pub(super) fn make_thumbnails(in_view: &[Photo], shell: &mut Shell) -> bool {
    let has_arrived = collect_thumbnail(shell);
    let Thumbnails { made, making } = &mut shell.thumbnails;
    if made.len() > MAX_THUMBNAILS {
        made.retain(|id, _| in_view.iter().any(|photo| photo.id == *id));
    }
    if making.is_none()
        && let Some(photo) = in_view.iter().find(|photo| !made.contains_key(&photo.id))
    {
        let Photo { file, cut, .. } = photo.clone();
        let task = shell.jobs.start_once(move || {
            Picture::thumbnail(&file, &cut, THUMBNAIL_SIDE)
                .map_err(|cause| SkinError { path: file.path, cause })
        });
        *making = Some((photo.id, task));
    }
    has_arrived
}

/// Stores the result of the thumbnail job if it has finished, and tells whether it has.
fn collect_thumbnail(shell: &mut Shell) -> bool {
    let Some((id, task)) = &shell.thumbnails.making else { return false };
    let id = *id;
    let picture = match task.take() {
        None => return false,
        Some(Ok(picture)) => Some(Arc::new(picture)),
        Some(Err(error)) => {
            shell.warn_once(error.to_text(&shell.language));
            None
        }
    };
    shell.thumbnails.made.insert(id, picture);
    shell.thumbnails.making = None;
    true
}

/// The index in the skin's `photos` of the one that the player chose, or 0 if there is none.
pub(super) fn chosen_photo(shell: &Shell) -> usize {
    let Some(choice) = &shell.sources.gallery_choice else { return 0 };
    shell.skin.photos.iter().position(|photo| photo.file.has_address(choice)).unwrap_or(0)
}

/// Stores the photo with this index as the player's choice, and sets the option that makes `mode`
/// show a photo.
pub(super) fn choose_photo(mode: &'static Mode, index: usize, shell: &mut Shell) {
    let Some(photo) = shell.skin.photos.get(index) else { return };
    // The first photo has no fixed address: it goes on following the skin and the loose files.
    use_photo(mode, (index > 0).then(|| photo.file.address()), shell);
}

/// Makes `mode` show the photo with this address or, with `None`, the usual one.
pub(super) fn use_photo(mode: &'static Mode, address: Option<PathBuf>, shell: &mut Shell) {
    let Some(gallery) = &mode.gallery else { return };
    shell.sources.picture = None;
    shell.sources.gallery_choice = address.clone();
    let (key, value) = gallery.option;
    shell.store.change_progress(move |progress| {
        progress.choose_picture(address.clone());
        progress.choose(mode.name, key, value);
    });
}

/// The step by which an event turns a gallery's page, if it does.
pub(super) fn page_step(event: Event) -> Option<i32> {
    match event {
        Event::KeyDown { key: Key::PageUp | Key::Pad(Pad::LeftShoulder), .. } => Some(-1),
        Event::KeyDown { key: Key::PageDown | Key::Pad(Pad::RightShoulder), .. } => Some(1),
        Event::Scroll(notches) => Some(notches.signum()),
        _ => None,
    }
}

/// Draws the whole of a picture in `rect`, on a colour on which neither black nor white is lost.
pub(super) fn draw_picture(scene: &mut Scene, rect: Rect, picture: &Arc<Picture>) {
    let [width, height] = picture.size;
    scene.rounded(rect, 4.0, scene.mix(palette::FIELD, palette::MUTED, 0.2));
    scene.picture(picture.clone(), rect.inset(3.0, 3.0).fitting(width as f32, height as f32));
}

/// Draws a photo's thumbnail as a button, with a check mark if `is_used`. With [`Fit::Cover`] it
/// is cropped to fill the button, and otherwise it shows whole.
pub(super) fn draw_thumbnail<C: Copy + PartialEq>(
    ui: &mut Ui<C>,
    rect: Rect,
    photo: &Photo,
    fit: Fit,
    is_used: bool,
    choice: C,
) {
    ui.scene.rounded(rect, 4.0, palette::FIELD);
    match ui.shell.thumbnails.made.get(&photo.id) {
        Some(Some(picture)) if fit == Fit::Cover => ui.scene.picture(picture.clone(), rect),
        Some(Some(picture)) => draw_picture(ui.scene, rect, picture),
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

pub(super) struct GalleryScreen {
    mode: &'static Mode,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// The photo in this cell of the page in view, from 0. Numbering by cell rather than by photo
    /// keeps the focus in place when the page turns.
    Photo(usize),
    Page,
    Back,
}

fn page_count(shell: &Shell) -> usize {
    shell.skin.photos.len().div_ceil(PHOTOS_PER_PAGE).max(1)
}

impl GalleryScreen {
    pub(super) fn new(mode: &'static Mode, shell: &Shell) -> Self {
        Self { mode, page: chosen_photo(shell) / PHOTOS_PER_PAGE }
    }

    fn in_view(&self) -> Range<usize> {
        self.page * PHOTOS_PER_PAGE..(self.page + 1) * PHOTOS_PER_PAGE
    }

    fn draw_photos(&self, ui: &mut Ui<Choice>, rect: Rect, columns: usize) {
        let chosen = chosen_photo(ui.shell);
        let cells = rect.grid(columns, PHOTOS_PER_PAGE / columns, GAP);
        for (slot, (index, cell)) in self.in_view().zip(cells).enumerate() {
            let Some(photo) = ui.shell.skin.photos.get(index) else { break };
            let caption_height = 3.5 * UNIT;
            let cell = cell.centered(cell.width, cell.width + caption_height);
            let [picture, caption] = cell.rows([Fill, Fixed(caption_height)], 0.0);
            let square = picture.fitting(1.0, 1.0);
            draw_thumbnail(ui, square, photo, Fit::Cover, index == chosen, Choice::Photo(slot));
            ui.scene.text(&photo.caption, caption, SMALL.centered());
        }
    }
}

impl Screen for GalleryScreen {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        let shell = ui.shell;
        ui.page(|ui, page| {
            let [room, content] = ui.split_off_pager(page, tr("gallery"), page_count(shell));
            let inner = page.panel(ui.scene, content).inset(UNIT, UNIT);
            self.draw_photos(ui, inner, if page.is_tall() { 3 } else { 6 });
            if page_count(shell) > 1 {
                ui.pager(room, tr("gallery-page"), self.page, page_count(shell), Choice::Page);
            }
            ui.header(page, tr("gallery"), Choice::Back);
            let hints =
                [CHOOSE, (&[Key::PageUp, Key::PageDown], tr("gallery-page")), CONFIRM, BACK];
            ui.footer(page, &hints, Some(ui.scene.translate(tr("gallery-advice"))));
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Photo(slot) => {
                choose_photo(self.mode, self.in_view().start + slot, shell);
                Transition::Back
            }
            Choice::Page => {
                self.page = stepped(Some(self.page), step, page_count(shell));
                Transition::Stay
            }
            Choice::Back => Transition::Back,
        }
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        Some(self.choose(Choice::Page, page_step(event)?, shell))
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        self.page = self.page.min(page_count(shell) - 1);
        let photos = shell.skin.photos.clone();
        make_thumbnails(photos.chunks(PHOTOS_PER_PAGE).nth(self.page).unwrap_or_default(), shell)
    }
}
