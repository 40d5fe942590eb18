//! A page with a scrolling list of names, and a preview of the selected one.

use super::prelude::*;
use crate::engine::input::Direction;

const MIN_WIDTH: f32 = 30.0 * UNIT;
const MAX_WIDTH: f32 = 46.0 * UNIT;
const LINES_PER_NOTCH: isize = 3;
const SCROLL_BAR_WIDTH: f32 = 6.0;

/// The height of one name in the list.
fn line_height(page: Page) -> f32 {
    if page.is_phone { ROW } else { 33.0 }
}

/// A scrolling list of names, shown with a preview. It is never empty, and one name is selected.
pub(super) struct ListPage {
    names: Vec<String>,
    pub(super) selected: usize,
    /// The index of the first name in view. Until the player scrolls or selects, it is `None` and
    /// the view is centred on the selected name.
    scrolled_to: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListChoice {
    Select(usize),
    /// Scrolls until the name with this index is the first in view.
    Scroll(usize),
    /// Steps the control under the preview, which picks a level or a game, backwards or forwards.
    Step,
    /// Previews the part of the selected entry that has this index, such as one level of a level
    /// set.
    Jump(usize),
    Accept,
    Back,
}

/// The empty areas of the preview panel beside a list, for the screen to draw in.
pub(super) struct Preview {
    /// The dark, inset area for the preview's picture.
    pub(super) picture: Rect,
    /// The room under the picture, for words and controls.
    pub(super) details: Rect,
}

impl Preview {
    /// Draws an error message where the picture would be.
    pub(super) fn draw_error(&self, scene: &mut Scene, error: impl Label) {
        let style = BODY.colored(palette::ORANGE).centered().wrapped();
        scene.text(error, self.picture.inset(4.0 * UNIT, UNIT), style);
    }
}

impl ListPage {
    pub(super) fn new(names: Vec<String>, selected: usize) -> Self {
        Self { selected: selected.min(names.len() - 1), names, scrolled_to: None }
    }

    /// The height of the list's panel, in page units. On a tall page the list is under the preview,
    /// and only as high as its names need, up to about a third of the content.
    fn height(&self, page: Page) -> f32 {
        if !page.is_tall() {
            return page.content.height;
        }
        let lines = self.names.len().min((page.content.height / 3.0 / line_height(page)) as usize);
        lines as f32 * line_height(page) + 2.0 * GAP
    }

    /// The width of the list's panel when it is beside the preview, measured from the first 32
    /// names.
    fn width(&self, scene: &Scene) -> f32 {
        let widths = self.names.iter().take(32).map(|name| scene.text_width(name, CONTROL.bold()));
        (widths.fold(0.0, f32::max) + 9.0 * UNIT).clamp(MIN_WIDTH, MAX_WIDTH).ceil()
    }

    fn visible_count(&self, page: Page) -> usize {
        ((self.height(page) - 2.0 * GAP) / line_height(page) + 0.01) as usize
    }

    fn first_visible(&self, page: Page) -> usize {
        let visible = self.visible_count(page);
        let first = self.scrolled_to.unwrap_or(self.selected.saturating_sub(visible / 2));
        first.min(self.names.len().saturating_sub(visible))
    }

    /// Carries out a choice that selects or scrolls, and tells whether the selection has changed.
    pub(super) fn apply(&mut self, choice: ListChoice, shell: &Shell) -> bool {
        let page = shell.page();
        let old = self.selected;
        match choice {
            ListChoice::Scroll(first) => self.scrolled_to = Some(first),
            ListChoice::Select(index) => {
                let first = self.first_visible(page);
                self.selected = index.min(self.names.len() - 1);
                let lowest_first = (self.selected + 1).saturating_sub(self.visible_count(page));
                self.scrolled_to = Some(first.clamp(lowest_first, self.selected));
            }
            _ => {}
        }
        self.selected != old
    }

    /// The choice that a key, a swipe or the mouse wheel makes, if any, and the `step` to pass with it to
    /// `Screen::choose`: −1 for Left, and otherwise +1.
    pub(super) fn read(&self, event: Event, shell: &Shell) -> Option<(ListChoice, i32)> {
        let page = shell.page();
        let scroll = |lines| {
            Some((ListChoice::Scroll(self.first_visible(page).saturating_add_signed(lines)), 1))
        };
        let (key, is_repeat) = match event {
            Event::KeyDown { key, is_repeat } => (key, is_repeat),
            Event::Scroll(notches) => return scroll(LINES_PER_NOTCH * notches as isize),
            Event::Swipe { direction: Direction::Up, .. } => return scroll(1),
            Event::Swipe { direction: Direction::Down, .. } => return scroll(-1),
            _ => return None,
        };
        let visible = self.visible_count(page);
        let index = match shell.keymap.label(key) {
            Key::Left => return Some((ListChoice::Step, -1)),
            Key::Right => return Some((ListChoice::Step, 1)),
            // A repeat may come from a key that is still held from the screen before.
            Key::Enter | Key::Space if !is_repeat => return Some((ListChoice::Accept, 1)),
            Key::Up => self.selected.saturating_sub(1),
            Key::Down => self.selected + 1,
            Key::PageUp | Key::Pad(Pad::LeftShoulder) => self.selected.saturating_sub(visible),
            Key::PageDown | Key::Pad(Pad::RightShoulder) => self.selected + visible,
            Key::Home => 0,
            Key::End => self.names.len() - 1,
            Key::Char(letter) => self.next_starting_with(letter),
            _ => return None,
        };
        Some((ListChoice::Select(index), 1))
    }

    fn next_starting_with(&self, letter: char) -> usize {
        let mut onwards = (self.selected + 1..self.names.len()).chain(0..self.selected);
        let found = onwards.find(|&index| self.names[index].to_uppercase().starts_with(letter));
        found.unwrap_or(self.selected)
    }

    /// Draws the header, the list and an empty preview with `details_height` under its picture.
    pub(super) fn draw(
        &self,
        ui: &mut Ui<ListChoice>,
        title: Message,
        details_height: f32,
    ) -> Preview {
        let page = ui.shell.page();
        // The keys all belong to the list, so Back never takes the focus.
        let [heading, back] = ui.split_header(page);
        ui.scene.text(title, heading, page.title_style());
        ui.target(back, ListChoice::Back, Reach::PointerOnly);
        ui.labelled_face(back, tr("back"), false);

        let [list, preview] = if page.is_tall() {
            let [preview, list] = page.content.rows([Fill, Fixed(self.height(page))], page.gap());
            [list, preview]
        } else {
            page.content.columns([Fixed(self.width(ui.scene)), Fill], page.gap())
        };
        let inner = panel(ui.scene, list);
        let [names, scroll_bar] = inner.columns([Fill, Fixed(SCROLL_BAR_WIDTH)], UNIT);
        if self.names.len() > self.visible_count(page) {
            self.draw_names(ui, names, page);
            self.draw_scroll_bar(ui, scroll_bar, page);
        } else {
            self.draw_names(ui, inner, page);
        }

        let [picture, details] =
            page.panel(ui.scene, preview).rows([Fill, Fixed(details_height)], UNIT);
        ui.scene.rounded(picture, 4.0, palette::FIELD);
        Preview { picture, details }
    }

    fn draw_names(&self, ui: &mut Ui<ListChoice>, rect: Rect, page: Page) {
        let rows =
            rect.repeat(Axis::Vertical, Fixed(line_height(page)), self.visible_count(page), 0.0);
        let names = self.names.iter().enumerate().skip(self.first_visible(page));
        for ((index, name), row) in names.zip(rows) {
            ui.target(row, ListChoice::Select(index), Reach::PointerOnly);
            let style = if index == self.selected {
                CONTROL.bold().colored(ui.face(row, true))
            } else {
                CONTROL
            };
            ui.scene.text(name, row.inset(1.5 * UNIT, 0.0), style);
        }
    }

    fn draw_scroll_bar(&self, ui: &mut Ui<ListChoice>, track: Rect, page: Page) {
        let visible = self.visible_count(page);
        let height_of = |names: usize| track.height * names as f32 / self.names.len() as f32;
        let thumb = track.row(height_of(self.first_visible(page)), height_of(visible));
        ui.scene.rounded(track, SCROLL_BAR_WIDTH / 2.0, palette::FIELD);
        ui.scene.rounded(thumb, SCROLL_BAR_WIDTH / 2.0, palette::MUTED);

        if page.is_phone {
            return;
        }
        // A click on the bar scrolls to the nearest half page.
        let reach = track.inset(-UNIT, 0.0);
        let stride = visible.div_ceil(2);
        for first in (0..self.names.len()).step_by(stride) {
            let stretch = reach.row(height_of(first), height_of(stride)).intersection(reach);
            ui.target(stretch, ListChoice::Scroll(first), Reach::PointerOnly);
        }
    }
}
