//! The screen on which each failed snapshot is accepted or rejected. Each decision is written to
//! disk at once.

use std::sync::{Arc, Mutex};

use super::prelude::*;
use super::ui::Button;
use crate::capture::disk::Inputs;
use crate::capture::snapshot::{Baseline, Difference, Entry, Findings};
use crate::graphics::skin::Picture;
use crate::raster::{Canvas, Color, Sprite};

/// How far an arrow key moves the view, as a fraction of the width or height of an image's pane.
const PAN_SHARE: f32 = 0.2;
const MAX_SCALE: f32 = 64.0;
/// Grid lines are drawn between an image's pixels once each is this many window pixels wide.
const GRID_SCALE: f32 = 12.0;
const LINE: f32 = 3.0 * UNIT;
const BUTTON_HEIGHT: f32 = 5.0 * UNIT;
/// The least width of a page, in page units, at which all the buttons go in one row.
const ONE_ROW_WIDTH: f32 = 1100.0;

/// The baselines whose new frames have been accepted, for the caller to read after the review.
pub(crate) type Accepted = Arc<Mutex<Vec<Baseline>>>;

/// The screen of `snapshot --review`.
pub(super) struct Review {
    /// The snapshots that are still to be decided. There is at least one.
    waiting: Vec<Entry>,
    current: usize,
    tolerance: u8,
    inputs: Inputs,
    accepted: Accepted,
    viewer: Viewer,
    /// The one image on show (old, new or difference), or `None` while all three are shown.
    alone: Option<Image>,
    /// The pointer's last position in window pixels during a drag of the images, or else `None`.
    drag: Option<Point>,
}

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

/// Splits the page into rows for the title, the message, the images, the buttons and the key hints.
fn layout(page: Page) -> [Rect; 5] {
    let button_rows = if page.bounds.width >= ONE_ROW_WIDTH { 1.0 } else { 2.0 };
    let buttons = Fixed(button_rows * (BUTTON_HEIGHT + UNIT) - UNIT);
    let message = Fixed(if page.is_tall() { 4.0 * LINE } else { 3.0 * LINE });
    let heights = [Fixed(4.0 * UNIT), message, Fill, buttons, Fixed(LINE)];
    page.bounds.inset(GAP, UNIT).rows(heights, UNIT)
}

/// The place of one image on screen.
#[derive(Clone, Copy)]
struct Pane {
    image: Image,
    /// The room for the caption above the image, in the scaled coordinates of `Page`.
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
        let [_, _, row, ..] = layout(page);
        let places = row.repeat(axis, Fill, images.len(), UNIT);
        let pane = |(&image, place): (&Image, Rect)| {
            let [caption, room] = place.rows([Fixed(LINE), Fill], 0.0);
            Pane { image, caption, rect: room.scaled(scale).snapped().into() }
        };
        images.iter().zip(places).map(pane).collect()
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
        // The keys zoom and pan all the images by the first.
        let pane = self.panes(shell.window)[0].rect;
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

    /// Draws the snapshot's path, and a "3 of 12" counter with arrows to the other snapshots.
    fn draw_title(&self, ui: &mut Ui<Choice>, row: Rect) {
        let position = n_of(ui.scene, self.current, self.waiting.len());
        let width = ui.scene.text_width(&position, CONTROL.bold()) + GAP + 2.0 * CHEVRON_WIDTH;
        let [name, stepper] = row.columns([Fill, Fixed(width)], 0.0);
        let path = self.waiting[self.current].baseline.to_string();
        ui.scene.text(end_that_fits(ui.scene, &path, name.width), name, BODY.bold());
        let middle = ui.chevrons(stepper, CHEVRON_WIDTH, Choice::Next);
        ui.scene.text(position, middle, CONTROL.bold().centered());
    }

    /// Draws an image's name and its scale.
    fn draw_caption(&self, scene: &mut Scene, pane: Pane) {
        let line = pane.caption.inset(UNIT, 0.0);
        let percent = 100.0 * self.viewer.view(pane.rect).scale;
        scene.text(pane.image.name(), line, CONTROL.bold());
        let style = CONTROL.right().colored(palette::MUTED);
        scene.text(format_args!("{percent:.0}%"), line, style);
    }

    /// Draws the key hints and, while the pointer is on an image, the position and the old and new
    /// colours of the pixel under it.
    fn draw_hints(&self, ui: &mut Ui<Choice>, row: Rect) {
        let hints = [
            (&[Key::Char('-'), Key::Char('=')][..], tr("review-zoom")),
            (ARROWS, tr("review-pan")),
            (&[Key::PageUp, Key::PageDown], tr("review-skip")),
            (&[Key::Escape], tr("quit")),
        ];
        let readout = self
            .pointed_pane(ui.shell)
            .and_then(|pane| self.viewer.readout(pane, ui.shell.pointer));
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

/// Shortens a path from its start until it fits `width`, since paths differ most at their ends.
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

/// Draws the buttons in one row, or in two if `rect` is high enough for two.
fn draw_buttons(ui: &mut Ui<Choice>, rect: Rect) {
    let buttons = BUTTONS
        .map(|(label, key, choice)| Button { key: Some(key), ..ui.new_button(label, choice) });
    if rect.height > 1.5 * BUTTON_HEIGHT {
        let [upper, lower] = rect.rows([Fill, Fill], UNIT);
        let (views, decisions) = buttons.split_at(4);
        draw_button_row(ui, upper, views);
        draw_button_row(ui, lower, decisions);
    } else {
        draw_button_row(ui, rect, &buttons);
    }
}

/// Fills a row with buttons that take no focus, because the arrow keys move the images.
fn draw_button_row(ui: &mut Ui<Choice>, row: Rect, buttons: &[Button<Choice>]) {
    let widths: Vec<_> = buttons.iter().map(|button| Weight(ui.button_width(button))).collect();
    for (button, place) in buttons.iter().zip(row.parts(Axis::Horizontal, widths, UNIT)) {
        ui.target(place, button.choice, Reach::PointerOnly);
        ui.keyed_face(place, button, button.choice == Choice::Accept);
    }
}

impl Screen for Review {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        let shell = ui.shell;
        let panes = self.panes(shell.window);
        look::ground(ui.scene, shell.window);
        for pane in &panes {
            self.viewer.draw(ui.scene, pane.image, pane.rect);
        }
        let page = Page::of(shell.window);
        let [title, message, _, buttons, hints] = layout(page);
        ui.within(shell.window, page.bounds, |ui| {
            self.draw_title(ui, title);
            let text = &self.waiting[self.current].message;
            ui.scene.text(text, message, SMALL.wrapped().colored(palette::YELLOW));
            for pane in panes {
                self.draw_caption(ui.scene, pane);
            }
            draw_buttons(ui, buttons);
            self.draw_hints(ui, hints);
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
            Choice::CloseUp => self.viewer.toggle_close_up(self.panes(shell.window)[0].rect),
        }
        Transition::Stay
    }

    fn state(&self) -> ScreenState<'_> {
        ScreenState { needs_room: true, ..ScreenState::default() }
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

/// One of the three images of a snapshot that has failed.
#[derive(Clone, Copy, PartialEq)]
enum Image {
    Old,
    New,
    Difference,
}

impl Image {
    const ALL: [Self; 3] = [Self::Old, Self::New, Self::Difference];

    fn name(self) -> Message {
        match self {
            Self::Old => tr("review-old"),
            Self::New => tr("review-new"),
            Self::Difference => tr("review-difference"),
        }
    }
}

/// The part of the images that the panes show.
#[derive(Clone, Copy)]
struct Zoom {
    /// The number of window pixels per image pixel.
    scale: f32,
    /// The point that is in the middle of each pane, in image pixels.
    center: Point,
}

impl Zoom {
    /// The largest zoom at which an area of the image fits in a pane.
    fn fitting(area: Rect, pane: Rect) -> Self {
        let scale = (pane.width / area.width).min(pane.height / area.height).clamp(0.01, MAX_SCALE);
        // An enlarged pixel is a whole number of the window's.
        Self { scale: if scale >= 1.0 { scale.floor() } else { scale }, center: area.center() }
    }

    /// The place in the window of the image's top left corner.
    fn origin(self, pane: Rect) -> Point {
        let Point { x, y } = pane.center() - self.center * self.scale;
        Point::new(x.round(), y.round())
    }
}

/// An image held twice: as a canvas to read pixels from, and as a picture to draw.
struct LoadedImage {
    canvas: Canvas,
    picture: Arc<Picture>,
    bounds: Rect,
}

impl LoadedImage {
    fn new(canvas: Canvas) -> Self {
        let sprite = Sprite::from_pixels(canvas.width(), canvas.pixels().into());
        let bounds = Rect::new(0.0, 0.0, canvas.width() as f32, canvas.height() as f32);
        Self { canvas, picture: Picture::exact(sprite).into(), bounds }
    }
}

/// The images of one snapshot, which zoom and move together.
struct Viewer {
    /// The PNG bytes of the new image, which accepting writes as the baseline. `None` if the file
    /// is missing or cannot be decoded.
    new_png: Option<Vec<u8>>,
    /// The old, new and difference images. One that cannot be read is `None`, and so is the
    /// difference unless both others exist and differ.
    images: [Option<LoadedImage>; 3],
    whole: Rect,
    /// The box round the pixels that differ, in image pixels, or the whole image if there are none.
    changed: Rect,
    /// The zoom that the reviewer has chosen. With `None`, the whole image is fitted to its pane.
    zoom: Option<Zoom>,
}

impl Viewer {
    /// Reads a baseline (the expected image) and the new frame, and marks the pixels in which a
    /// colour channel differs by more than `tolerance`, out of 255.
    fn open(baseline: &Baseline, tolerance: u8) -> Self {
        let old = baseline.read_old();
        let mut new = None;
        let mut new_png = None;
        if let Some(png) = baseline.read_new()
            && let Ok(sprite) = Sprite::from_png(&png)
        {
            new = Some(Canvas::of(&sprite));
            new_png = Some(png);
        }
        let mut marked = None;
        let mut changed = None;
        if let (Some(old), Some(new)) = (&old, &new)
            && let Some(difference) = Difference::between(old, new, tolerance)
        {
            marked = Some(difference.picture(old, new));
            changed = Some(difference.bounds().into());
        }
        let images = [old, new, marked].map(|canvas| canvas.map(LoadedImage::new));
        let whole = match images.iter().flatten().next_back() {
            Some(image) => image.bounds,
            None => Rect::new(0.0, 0.0, 1.0, 1.0),
        };
        Self { new_png, images, whole, changed: changed.unwrap_or(whole), zoom: None }
    }

    fn view(&self, pane: Rect) -> Zoom {
        self.zoom.unwrap_or_else(|| Zoom::fitting(self.whole, pane))
    }

    /// Zooms from the whole image to the area that differs, or back.
    fn toggle_close_up(&mut self, pane: Rect) {
        self.zoom = match self.zoom {
            Some(_) => None,
            None => Some(Zoom::fitting(self.changed.inset(-8.0, -8.0), pane)),
        };
    }

    /// Zooms in if `step` is positive, and otherwise out, to the next scale that is a power of two.
    /// The pixel at `anchor`, a point in the window, stays where it is.
    fn zoom(&mut self, step: i32, pane: Rect, anchor: Point) {
        let old = self.view(pane);
        let old_power = libm::log2f(old.scale);
        let power = if step > 0 { old_power.floor() + 1.0 } else { old_power.ceil() - 1.0 };
        let scale = libm::exp2f(power).min(MAX_SCALE);
        let center = old.center + (anchor - pane.center()) * (1.0 / old.scale - 1.0 / scale);
        let is_close_up = scale > Zoom::fitting(self.whole, pane).scale;
        self.zoom = is_close_up.then_some(Zoom { scale, center });
    }

    /// Moves the view over the image by `by`, in window pixels. Does nothing unless zoomed in.
    fn pan(&mut self, by: Point) {
        if let Some(zoom) = &mut self.zoom {
            let Point { x, y } = zoom.center + by * (1.0 / zoom.scale);
            zoom.center =
                Point::new(x.clamp(0.0, self.whole.width), y.clamp(0.0, self.whole.height));
        }
    }

    /// The coordinates and the old and new colours of the image's pixel at `point`, as text. `pane`
    /// and `point` are in window pixels. Returns `None` if the point is outside the image.
    fn readout(&self, pane: Rect, point: Point) -> Option<String> {
        let zoom = self.view(pane);
        let in_image = (point - zoom.origin(pane)) * (1.0 / zoom.scale);
        if !self.whole.contains(in_image) {
            return None;
        }
        let (x, y) = (in_image.x as u32, in_image.y as u32);
        let old = self.color_code(Image::Old, x, y);
        let new = self.color_code(Image::New, x, y);
        Some(format!("({x}, {y})  {old} → {new}"))
    }

    /// A pixel as `#RRGGBB` or `#RRGGBBAA`, or a dash if the image has no such pixel.
    fn color_code(&self, image: Image, x: u32, y: u32) -> String {
        let pixel = self.images[image as usize].as_ref().and_then(|image| image.canvas.pixel(x, y));
        match pixel.map(Color::from_premultiplied) {
            Some(Color { r, g, b, a: 255 }) => format!("#{r:02X}{g:02X}{b:02X}"),
            Some(Color { r, g, b, a }) => format!("#{r:02X}{g:02X}{b:02X}{a:02X}"),
            None => "–".into(),
        }
    }

    /// Draws one image at the current zoom, clipped to `pane`, which is in window pixels.
    fn draw(&self, scene: &mut Scene, image: Image, pane: Rect) {
        scene.fill(pane, palette::BOARD_SQUARE);
        let Some(image) = &self.images[image as usize] else {
            let has_both = matches!(self.images, [Some(_), Some(_), _]);
            let words = if has_both { tr("review-same-pixels") } else { tr("review-no-image") };
            scene.text(words, pane, BODY.centered().colored(palette::MUTED));
            return;
        };
        let zoom = self.view(pane);
        let origin = zoom.origin(pane);
        let rect = image.bounds.scaled(zoom.scale).shifted(origin.x, origin.y);
        scene.clipped(pane, |scene| scene.picture(image.picture.clone(), rect));
        if zoom.scale >= GRID_SCALE {
            draw_grid(scene, rect.intersection(pane), origin, zoom.scale);
        }
    }
}

/// Covers `area` with a square grid of lines `pitch` apart, one of whose crossings is `origin`.
fn draw_grid(scene: &mut Scene, area: Rect, origin: Point, pitch: f32) {
    let color = Color::rgb(0x808080).with_alpha(70);
    let mut x = area.x + (origin.x - area.x).rem_euclid(pitch);
    while x < area.right() {
        scene.fill(Rect::new(x, area.y, 1.0, area.height), color);
        x += pitch;
    }
    let mut y = area.y + (origin.y - area.y).rem_euclid(pitch);
    while y < area.bottom() {
        scene.fill(Rect::new(area.x, y, area.width, 1.0), color);
        y += pitch;
    }
}
