//! Shows the snapshots that failed, to accept or reject each. A decision is on disk at once.

mod viewer;

use std::sync::mpsc::Sender;

use viewer::{Image, Viewer};

use super::screen::{Screen, Transition};
use super::ui::{ARROWS, CONTROL, Reach, Ui, share, stepped};
use super::{Event, Shell};
use crate::base::language::tr;
use crate::capture::disk::Inputs;
use crate::capture::snapshot::{Baseline, Entry, Findings};
use crate::engine::controls::Key;
use crate::engine::look::{self, BODY, SMALL, UNIT, palette};
use crate::raster::{Point, Rect};

/// The size for which all but the images is laid out.
const LAYOUT: (f32, f32) = (1040.0, 600.0);
const HEADER_HEIGHT: f32 = 112.0;
const FOOTER_HEIGHT: f32 = 96.0;
/// Each button's share of the footer, by its key's cap and its longest translation.
const BUTTON_SHARES: [f32; 6] = [0.18, 0.155, 0.16, 0.15, 0.195, 0.16];
/// The share of a pane by which an arrow key moves the view.
const PAN: f32 = 0.2;

pub(super) struct Review {
    /// Those that are still to be decided; never empty.
    waiting: Vec<Entry>,
    current: usize,
    tolerance: u8,
    inputs: Inputs,
    accepted: Sender<Baseline>,
    viewer: Viewer,
    /// `None` shows all three side by side.
    alone: Option<Image>,
    /// Where the pointer last was, while it drags the images.
    grip: Option<Point>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Accept,
    Reject,
    Next,
    Show(Option<Image>),
    CloseUp,
}

/// The pixels of the window to one of the layout.
fn scale(window: Rect) -> f32 {
    (window.width / LAYOUT.0)
        .min(window.height / LAYOUT.1)
        .min((window.height / 800.0).max(1.0))
        .max(0.01)
}

impl Review {
    pub(super) fn new(findings: &Findings, tolerance: u8, accepted: Sender<Baseline>) -> Self {
        let waiting = Vec::from_iter(findings.mismatches().cloned());
        let inputs = findings.inputs.clone();
        let viewer = Viewer::open(&waiting[0].baseline, tolerance);
        Self { waiting, current: 0, tolerance, inputs, accepted, viewer, alone: None, grip: None }
    }

    fn open(&mut self, index: usize) {
        self.current = index % self.waiting.len();
        self.viewer = Viewer::open(&self.waiting[self.current].baseline, self.tolerance);
    }

    fn decide(&mut self, accepts: bool, shell: &mut Shell) -> Transition {
        let baseline = &self.waiting[self.current].baseline;
        let decided = match (&self.viewer.new_png, accepts) {
            (Some(shown), true) => baseline.accept(shown, &self.inputs),
            (Some(shown), false) => baseline.dismiss(shown),
            (None, true) => {
                shell.warn(tr("review-gone").with("file", &baseline.new_path().display()));
                return Transition::Stay;
            }
            (None, false) => Ok(()),
        };
        if let Err(error) = decided {
            shell.warn(error);
            return Transition::Stay;
        }
        let entry = self.waiting.remove(self.current);
        accepts.then(|| self.accepted.send(entry.baseline));
        if self.waiting.is_empty() {
            return Transition::Quit;
        }
        self.open(self.current);
        Transition::Stay
    }

    /// The images in view, each with its place in the window.
    fn panes(&self, window: Rect) -> Vec<(Image, Rect)> {
        let scale = scale(window);
        let height = window.height - (HEADER_HEIGHT + FOOTER_HEIGHT) * scale;
        let room = window.row(HEADER_HEIGHT * scale, height).inset(2.0 * UNIT * scale, 0.0);
        let images = Vec::from_iter(
            Image::ALL.into_iter().filter(|&it| self.alone.is_none_or(|alone| alone == it)),
        );
        let pane = |(index, &image)| {
            (image, share(room, index, images.len(), UNIT * scale).snapped().into())
        };
        images.iter().enumerate().map(pane).collect()
    }

    fn pointed_pane(&self, shell: &Shell) -> Option<Rect> {
        self.panes(shell.window)
            .into_iter()
            .map(|it| it.1)
            .find(|pane| pane.contains(shell.pointer))
    }

    fn press(&mut self, key: Key, is_repeat: bool, shell: &mut Shell) -> Option<Transition> {
        let pane = self.panes(shell.window)[0].1;
        let flipped = if self.alone == Some(Image::Old) { Image::New } else { Image::Old };
        let (choice, step) = match shell.keymap.label(key) {
            // A key that is held must not decide the frames that follow, unseen.
            Key::Enter | Key::Backspace if is_repeat => return Some(Transition::Stay),
            Key::Enter => (Choice::Accept, 1),
            Key::Backspace => (Choice::Reject, 1),
            Key::PageUp => (Choice::Next, -1),
            Key::PageDown => (Choice::Next, 1),
            Key::Space => (Choice::Show(Some(flipped)), 1),
            Key::Char('D') => (Choice::Show(Some(Image::Difference)), 1),
            Key::Tab => (Choice::Show(None), 1),
            Key::Char('Z') => (Choice::CloseUp, 1),
            _ => {
                match key {
                    Key::Char('=') => self.viewer.zoom(1, pane, pane.center()),
                    Key::Char('-') => self.viewer.zoom(-1, pane, pane.center()),
                    _ => {
                        let (x, y) = shell.keymap.direction(key)?.step();
                        self.viewer
                            .pan(Point::new(x as f32 * pane.width, y as f32 * pane.height) * PAN);
                    }
                }
                return Some(Transition::Stay);
            }
        };
        Some(self.choose(choice, step, shell))
    }

    fn draw_header(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let Entry { baseline, message, .. } = &self.waiting[self.current];
        let (title, stepper) =
            (rect.row(UNIT, 32.0), rect.column(rect.width - 176.0, 176.0).row(UNIT, 32.0));
        // The end of a long path is what tells it from the others.
        let name = baseline.to_string();
        let start = name.char_indices().nth_back(80).map_or(0, |(at, _)| at);
        let name = if start > 0 { format!("…{}", &name[start..]) } else { name };
        ui.scene.text(name, title.column(0.0, title.width - stepper.width), BODY.bold());
        let (number, count) = (self.current + 1, self.waiting.len());
        ui.scene.text(
            tr("n-of").with("number", &number).with("count", &count),
            stepper.inset(32.0, 0.0),
            CONTROL.bold().centered(),
        );
        ui.chevron(stepper.column(0.0, 32.0), Choice::Next, -1);
        ui.chevron(stepper.column(stepper.width - 32.0, 32.0), Choice::Next, 1);
        ui.scene.text(message, rect.row(42.0, 40.0), SMALL.wrapped().colored(palette::YELLOW));
    }

    fn draw_footer(&self, ui: &mut Ui<Choice>, rect: Rect, shell: &Shell) {
        let flipped = if self.alone == Some(Image::Old) { Image::New } else { Image::Old };
        let buttons = [
            (tr("review-all"), Key::Tab, Choice::Show(None)),
            (tr("review-flip"), Key::Space, Choice::Show(Some(flipped))),
            (Image::Difference.name(), Key::Char('D'), Choice::Show(Some(Image::Difference))),
            (tr("review-close-up"), Key::Char('Z'), Choice::CloseUp),
            (tr("review-reject"), Key::Backspace, Choice::Reject),
            (tr("review-accept"), Key::Enter, Choice::Accept),
        ];
        let mut left = 0.0;
        for ((label, key, choice), width) in buttons.into_iter().zip(BUTTON_SHARES) {
            let width = width * rect.width;
            let button = rect.row(1.5 * UNIT, 40.0).column(left, width).inset(UNIT / 2.0, 0.0);
            left += width;
            ui.target(button, choice, Reach::PointerOnly);
            ui.keyed_face(button, label, Some(key), choice == Choice::Accept);
        }
        let hints = [
            (&[Key::Char('-'), Key::Char('=')][..], tr("review-zoom")),
            (ARROWS, tr("review-pan")),
            (&[Key::PageUp, Key::PageDown], tr("review-skip")),
            (&[Key::Escape], tr("quit")),
        ];
        let line = rect.row(60.0, 28.0);
        ui.hints(line, &hints);
        let readout =
            self.pointed_pane(shell).and_then(|pane| self.viewer.readout(pane, shell.pointer));
        ui.scene.text(
            readout.unwrap_or_default(),
            line.column(line.width - 280.0, 280.0),
            SMALL.mono().right().colored(palette::TEXT),
        );
    }
}

impl Screen for Review {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let (window, scale) = (shell.window, scale(shell.window));
        look::ground(ui.scene, window);
        for (image, pane) in self.panes(window) {
            self.viewer.draw(ui.scene, image, pane);
            let (caption, style) =
                (pane.row(-26.0 * scale, 24.0 * scale), CONTROL.sized(CONTROL.size * scale));
            ui.scene.text(image.name(), caption, style.bold());
            ui.scene.text(
                format_args!("{:.0}%", 100.0 * self.viewer.view(pane).0),
                caption,
                style.right().colored(palette::MUTED),
            );
        }
        let page = Rect::new(0.0, 0.0, window.width / scale, window.height / scale);
        ui.within(window, (page.width, page.height), |ui| {
            let inner = page.inset(2.0 * UNIT, 0.0);
            self.draw_header(ui, inner);
            self.draw_footer(ui, inner.row(inner.height - FOOTER_HEIGHT, FOOTER_HEIGHT), shell);
        });
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Accept | Choice::Reject => return self.decide(choice == Choice::Accept, shell),
            Choice::Next => self.open(stepped(Some(self.current), step, self.waiting.len())),
            Choice::Show(image) => self.alone = image,
            Choice::CloseUp => self.viewer.toggle_close_up(self.panes(shell.window)[0].1),
        }
        Transition::Stay
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        match event {
            Event::KeyDown { key, is_repeat } => return self.press(key, is_repeat, shell),
            Event::Scroll(notches) => {
                self.viewer.zoom(-notches, self.pointed_pane(shell)?, shell.pointer)
            }
            Event::Click { is_down: true } => {
                self.grip = Some(self.pointed_pane(shell).and(Some(shell.pointer))?)
            }
            Event::Click { is_down: false } => self.grip = None,
            Event::Pointer(pointer) => {
                self.viewer.pan(std::mem::replace(self.grip.as_mut()?, pointer) - pointer)
            }
            Event::RightClick => {}
            _ => return None,
        }
        Some(Transition::Stay)
    }
}
