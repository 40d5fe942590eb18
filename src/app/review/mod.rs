//! Shows the snapshots that failed, to accept or reject each. A decision is on disk at once.

mod viewer;

use std::sync::{Arc, Mutex};

use viewer::{Image, Viewer};

use super::page::{ARROWS, GAP, Page};
use super::screen::{Screen, Transition};
use super::ui::{Button, CONTROL, Reach, Ui, stepped};
use super::{Event, Shell};
use crate::base::language::{Message, tr};
use crate::capture::disk::Inputs;
use crate::capture::snapshot::{Baseline, Entry, Findings};
use crate::engine::controls::Key;
use crate::engine::look::{self, BODY, SMALL, UNIT, palette};
use crate::graphics::layout::Length::{Fill, Fixed, Weight};
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// The share of a pane by which an arrow key moves the view.
const PAN_SHARE: f32 = 0.2;
const LINE: f32 = 3.0 * UNIT;
const BUTTON_HEIGHT: f32 = 5.0 * UNIT;
/// From this width of the page on, all the buttons fit in one row.
const ONE_ROW_WIDTH: f32 = 1100.0;

/// The baselines whose new frames have been accepted, for the caller to read after the review.
pub(crate) type Accepted = Arc<Mutex<Vec<Baseline>>>;

/// The screen of `snapshot --review`.
pub(super) struct Review {
    /// The snapshots that are still to be decided. There is at least one.
    waiting: Vec<Entry>,
    /// The index of the snapshot in view.
    current: usize,
    tolerance: u8,
    inputs: Inputs,
    accepted: Accepted,
    viewer: Viewer,
    /// The image that is shown alone, unless all three are shown.
    alone: Option<Image>,
    /// The pointer's last place, while it drags the images.
    drag: Option<Point>,
}

/// Something that the reviewer can do by a key or a button.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Accept,
    Reject,
    Next,
    ShowAll,
    /// Shows the old image alone, or the new one if the old one is alone already.
    Flip,
    ShowDifference,
    CloseUp,
}

/// Each button's label, key and choice: four that change the view, and two that decide.
const BUTTONS: [(Message, Key, Choice); 6] = [
    (tr("review-all"), Key::Tab, Choice::ShowAll),
    (tr("review-flip"), Key::Space, Choice::Flip),
    (tr("review-difference"), Key::Char('D'), Choice::ShowDifference),
    (tr("review-close-up"), Key::Char('Z'), Choice::CloseUp),
    (tr("review-reject"), Key::Backspace, Choice::Reject),
    (tr("review-accept"), Key::Enter, Choice::Accept),
];

/// The parts of the review's screen, in page units.
struct ReviewLayout {
    title: Rect,
    message: Rect,
    images: Rect,
    buttons: Rect,
    hints: Rect,
}

impl ReviewLayout {
    fn of(page: Page) -> Self {
        let button_rows = if page.bounds.width >= ONE_ROW_WIDTH { 1.0 } else { 2.0 };
        let heights = [
            Fixed(4.0 * UNIT),
            Fixed(5.0 * UNIT),
            Fill,
            Fixed(button_rows * (BUTTON_HEIGHT + UNIT) - UNIT),
            Fixed(LINE),
        ];
        let [title, message, images, buttons, hints] =
            page.bounds.inset(GAP, UNIT).rows(heights, UNIT);
        Self { title, message, images, buttons, hints }
    }
}

/// The place of one image on screen.
#[derive(Clone, Copy)]
struct Pane {
    image: Image,
    /// The line above the image, in page units.
    caption: Rect,
    /// The room for the image, in whole pixels of the window.
    rect: Rect,
}

impl Review {
    /// A review of the mismatches among `findings`, of which there must be at least one.
    pub(super) fn new(findings: &Findings, tolerance: u8, accepted: Accepted) -> Self {
        let waiting: Vec<_> = findings.mismatches().cloned().collect();
        Self {
            viewer: Viewer::open(&waiting[0].baseline, tolerance),
            waiting,
            current: 0,
            tolerance,
            inputs: findings.inputs.clone(),
            accepted,
            alone: None,
            drag: None,
        }
    }

    fn open(&mut self, index: usize) {
        self.current = index % self.waiting.len();
        self.viewer = Viewer::open(&self.waiting[self.current].baseline, self.tolerance);
    }

    /// Accepts or rejects the frame in view, and goes on to the next.
    fn decide(&mut self, accepts: bool, shell: &mut Shell) -> Transition {
        let baseline = &self.waiting[self.current].baseline;
        let written = match &self.viewer.new_png {
            Some(shown) if accepts => baseline.accept(shown, &self.inputs),
            Some(shown) => baseline.dismiss(shown),
            None if accepts => {
                shell.warn(tr("review-gone").with("file", &baseline.new_path().display()));
                return Transition::Stay;
            }
            None => Ok(()),
        };
        if let Err(error) = written {
            shell.warn(error);
            return Transition::Stay;
        }
        let entry = self.waiting.remove(self.current);
        if accepts {
            self.accepted.lock().expect("nothing panics with the lock").push(entry.baseline);
        }
        if self.waiting.is_empty() {
            return Transition::Quit;
        }
        self.open(self.current);
        Transition::Stay
    }

    /// The images in view: side by side, or one above the other in a tall window.
    fn panes(&self, window: Rect) -> Vec<Pane> {
        let page = Page::of(window);
        let scale = window.width / page.bounds.width;
        let images = match &self.alone {
            Some(image) => std::slice::from_ref(image),
            None => &Image::ALL,
        };
        let axis = if page.is_tall() { Axis::Vertical } else { Axis::Horizontal };
        let places = ReviewLayout::of(page).images.repeat(axis, Fill, images.len(), UNIT);
        let pane = |(&image, place): (&Image, Rect)| {
            let [caption, room] = place.rows([Fixed(LINE), Fill], 0.0);
            Pane { image, caption, rect: room.scaled(scale).snapped().into() }
        };
        images.iter().zip(places).map(pane).collect()
    }

    /// The room for the first image, by which the keys zoom and pan all of them.
    fn first_pane(&self, shell: &Shell) -> Rect {
        self.panes(shell.window)[0].rect
    }

    fn pointed_pane(&self, shell: &Shell) -> Option<Rect> {
        let panes = self.panes(shell.window);
        panes.iter().map(|pane| pane.rect).find(|rect| rect.contains(shell.pointer))
    }

    fn press(&mut self, key: Key, is_repeat: bool, shell: &mut Shell) -> Option<Transition> {
        let label = shell.keymap.label(key);
        if let Some(&(_, _, choice)) = BUTTONS.iter().find(|&&(_, key, _)| key == label) {
            // A key that is held must not decide the frames that follow, unseen.
            if is_repeat && matches!(choice, Choice::Accept | Choice::Reject) {
                return Some(Transition::Stay);
            }
            return Some(self.choose(choice, 1, shell));
        }
        let pane = self.first_pane(shell);
        match key {
            Key::PageUp => return Some(self.choose(Choice::Next, -1, shell)),
            Key::PageDown => return Some(self.choose(Choice::Next, 1, shell)),
            Key::Char('=') => self.viewer.zoom(1, pane, pane.center()),
            Key::Char('-') => self.viewer.zoom(-1, pane, pane.center()),
            _ => {
                let (x, y) = shell.keymap.direction(key)?.step();
                let whole_pane = Point::new(x as f32 * pane.width, y as f32 * pane.height);
                self.viewer.pan(whole_pane * PAN_SHARE);
            }
        }
        Some(Transition::Stay)
    }

    /// Draws the snapshot's name, and its number between the arrows that lead to the others.
    fn draw_title(&self, ui: &mut Ui<Choice>, row: Rect) {
        let number = self.current + 1;
        let count = self.waiting.len();
        let position = ui.scene.translate(tr("n-of").with("number", &number).with("count", &count));
        let arrow = Fixed(4.0 * UNIT);
        let position_width = ui.scene.text_width(&position, CONTROL.bold()) + GAP;
        let [name, back, middle, on] =
            row.columns([Fill, arrow, Fixed(position_width), arrow], 0.0);

        let path = self.waiting[self.current].baseline.to_string();
        ui.scene.text(end_that_fits(ui.scene, &path, name.width), name, BODY.bold());
        ui.scene.text(position, middle, CONTROL.bold().centered());
        ui.chevron(back, Choice::Next, -1);
        ui.chevron(on, Choice::Next, 1);
    }

    /// Draws an image's name and its scale.
    fn draw_caption(&self, scene: &mut Scene, pane: Pane) {
        let line = pane.caption.inset(UNIT, 0.0);
        let percent = 100.0 * self.viewer.view(pane.rect).scale;
        scene.text(pane.image.name(), line, CONTROL.bold());
        let style = CONTROL.right().colored(palette::MUTED);
        scene.text(format_args!("{percent:.0}%"), line, style);
    }

    /// Draws the keys and, while the pointer is on an image, the pixel under it.
    fn draw_hints(&self, ui: &mut Ui<Choice>, row: Rect, shell: &Shell) {
        let hints = [
            (&[Key::Char('-'), Key::Char('=')][..], tr("review-zoom")),
            (ARROWS, tr("review-pan")),
            (&[Key::PageUp, Key::PageDown], tr("review-skip")),
            (&[Key::Escape], tr("quit")),
        ];
        let readout =
            self.pointed_pane(shell).and_then(|pane| self.viewer.readout(pane, shell.pointer));
        let Some(readout) = readout else {
            ui.hints(row, &hints);
            return;
        };
        let style = SMALL.mono().right().colored(palette::TEXT);
        // In a narrow window, the pixel takes the place of the keys.
        if ui.hints_width(&hints) + GAP + ui.scene.text_width(&readout, style) <= row.width {
            ui.hints(row, &hints);
        }
        ui.scene.text(readout, row, style);
    }
}

/// A path, cut at its start until it fits a width. Its end is what tells it from the others.
fn end_that_fits(scene: &Scene, path: &str, width: f32) -> String {
    let mut shown = path.to_string();
    for (start, _) in path.char_indices() {
        if scene.text_width(&shown, BODY.bold()) <= width {
            break;
        }
        shown = format!("…{}", &path[start..]);
    }
    shown
}

/// Draws the buttons in one row, or in two if `rect` is that high.
fn draw_buttons(ui: &mut Ui<Choice>, rect: Rect) {
    if rect.height > 1.5 * BUTTON_HEIGHT {
        let [upper, lower] = rect.rows([Fill, Fill], UNIT);
        let (views, decisions) = BUTTONS.split_at(4);
        draw_button_row(ui, upper, views);
        draw_button_row(ui, lower, decisions);
    } else {
        draw_button_row(ui, rect, &BUTTONS);
    }
}

/// Fills a row with buttons that take no focus, because the arrow keys move the images.
fn draw_button_row(ui: &mut Ui<Choice>, row: Rect, buttons: &[(Message, Key, Choice)]) {
    let mut widths = Vec::new();
    for &(label, key, choice) in buttons {
        let button = Button { key: Some(key), ..ui.new_button(label, choice) };
        widths.push(Weight(ui.button_width(&button)));
    }
    for (&(label, key, choice), place) in
        buttons.iter().zip(row.parts(Axis::Horizontal, widths, UNIT))
    {
        ui.target(place, choice, Reach::PointerOnly);
        ui.keyed_face(place, label, Some(key), choice == Choice::Accept);
    }
}

impl Screen for Review {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let panes = self.panes(shell.window);
        look::ground(ui.scene, shell.window);
        for pane in &panes {
            self.viewer.draw(ui.scene, pane.image, pane.rect);
        }
        let page = Page::of(shell.window);
        let layout = ReviewLayout::of(page);
        ui.within(shell.window, (page.bounds.width, page.bounds.height), |ui| {
            self.draw_title(ui, layout.title);
            let message = &self.waiting[self.current].message;
            ui.scene.text(message, layout.message, SMALL.wrapped().colored(palette::YELLOW));
            for pane in panes {
                self.draw_caption(ui.scene, pane);
            }
            draw_buttons(ui, layout.buttons);
            self.draw_hints(ui, layout.hints, shell);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Accept => return self.decide(true, shell),
            Choice::Reject => return self.decide(false, shell),
            Choice::Next => self.open(stepped(Some(self.current), step, self.waiting.len())),
            Choice::ShowAll => self.alone = None,
            Choice::Flip if self.alone == Some(Image::Old) => self.alone = Some(Image::New),
            Choice::Flip => self.alone = Some(Image::Old),
            Choice::ShowDifference => self.alone = Some(Image::Difference),
            Choice::CloseUp => self.viewer.toggle_close_up(self.first_pane(shell)),
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        match event {
            Event::KeyDown { key, is_repeat } => return self.press(key, is_repeat, shell),
            Event::Scroll(notches) => {
                let pane = self.pointed_pane(shell)?;
                self.viewer.zoom(-notches, pane, shell.pointer);
            }
            Event::Click { is_down: true } if self.pointed_pane(shell).is_some() => {
                self.drag = Some(shell.pointer);
            }
            Event::Click { is_down: false } => self.drag = None,
            Event::Pointer(pointer) => {
                let last = self.drag?;
                self.viewer.pan(last - pointer);
                self.drag = Some(pointer);
            }
            // A slip of the mouse must not end the review.
            Event::RightClick => {}
            _ => return None,
        }
        Some(Transition::Stay)
    }
}
