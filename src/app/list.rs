//! A list of names that scrolls, with one of them selected.

use super::ui::{CONTROL, Reach, Ui};
use super::{Event, Shell};
use crate::engine::controls::{Key, Pad};
use crate::engine::look::{self, UNIT, palette};
use crate::raster::Rect;

const VISIBLE: usize = 16;
const LINE: f32 = 33.0;

/// It is never empty.
pub(super) struct List {
    names: Vec<String>,
    selected: usize,
    first_visible: usize,
}

/// What can be done to a list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    Select(usize),
    Scroll(usize),
}

impl List {
    pub(super) fn new(names: Vec<String>, selected: usize) -> Self {
        let mut list = Self { names, selected: 0, first_visible: 0 };
        list.make(Move::Select(selected));
        list
    }

    pub(super) fn selected(&self) -> usize {
        self.selected
    }

    /// Tells whether it changed the selection.
    pub(super) fn make(&mut self, change: Move) -> bool {
        let old = self.selected;
        match change {
            Move::Scroll(first) => {
                self.first_visible = first.min(self.names.len().saturating_sub(VISIBLE))
            }
            Move::Select(index) => {
                self.selected = index.min(self.names.len() - 1);
                self.first_visible = self
                    .first_visible
                    .clamp((self.selected + 1).saturating_sub(VISIBLE), self.selected);
            }
        }
        self.selected != old
    }

    /// What a key or the wheel asks of it.
    pub(super) fn read(&self, event: Event, shell: &Shell) -> Option<Move> {
        let key = match event {
            Event::KeyDown { key, .. } => key,
            Event::Scroll(notches) => {
                return Some(Move::Scroll(
                    self.first_visible.saturating_add_signed(3 * notches as isize),
                ));
            }
            _ => return None,
        };
        Some(Move::Select(match shell.keymap.label(key) {
            Key::Up => self.selected.saturating_sub(1),
            Key::Down => self.selected + 1,
            Key::PageUp | Key::Pad(Pad::LeftShoulder) => self.selected.saturating_sub(VISIBLE),
            Key::PageDown | Key::Pad(Pad::RightShoulder) => self.selected + VISIBLE,
            Key::Home => 0,
            Key::End => usize::MAX,
            Key::Char(letter) => {
                let mut onwards = (self.selected + 1..self.names.len()).chain(0..self.selected);
                let starts_so =
                    |&index: &usize| self.names[index].to_uppercase().starts_with(letter);
                onwards.find(starts_so).unwrap_or(self.selected)
            }
            _ => return None,
        }))
    }

    pub(super) fn draw<C: Copy + PartialEq>(
        &self,
        ui: &mut Ui<C>,
        rect: Rect,
        choice: fn(Move) -> C,
    ) {
        look::panel(ui.scene, rect);
        let inner = rect.inset(2.0 * UNIT, 2.0 * UNIT);
        for (place, (index, name)) in
            self.names.iter().enumerate().skip(self.first_visible).take(VISIBLE).enumerate()
        {
            let row = inner.column(0.0, inner.width - 2.0 * UNIT).row(place as f32 * LINE, LINE);
            ui.target(row, choice(Move::Select(index)), Reach::PointerOnly);
            let style = if index == self.selected {
                CONTROL.bold().colored(ui.face(row, true))
            } else {
                CONTROL
            };
            ui.scene.text(name, row.inset(1.5 * UNIT, 0.0), style);
        }
        if self.names.len() > VISIBLE {
            let (track, unit) =
                (inner.column(inner.width - 6.0, 6.0), inner.height / self.names.len() as f32);
            ui.scene.rounded(track, 3.0, palette::FIELD);
            ui.scene.rounded(
                track.row(self.first_visible as f32 * unit, VISIBLE as f32 * unit),
                3.0,
                palette::MUTED,
            );
            for first in (0..self.names.len()).step_by(VISIBLE / 2) {
                let stretch =
                    track.inset(-UNIT, 0.0).row(first as f32 * unit, (VISIBLE / 2) as f32 * unit);
                ui.target(
                    stretch.intersection(rect),
                    choice(Move::Scroll(first)),
                    Reach::PointerOnly,
                );
            }
        }
    }
}

/// The keys of a screen that has a list and one thing that steps sideways.
pub(super) enum Press {
    List(Move),
    Step(i32),
    Accept,
    /// An Enter that is still held from the screen before.
    Repeat,
}

impl Press {
    pub(super) fn of(event: Event, list: &List, shell: &Shell) -> Option<Self> {
        let Event::KeyDown { key, is_repeat } = event else {
            return list.read(event, shell).map(Self::List);
        };
        match shell.keymap.label(key) {
            Key::Left => Some(Self::Step(-1)),
            Key::Right => Some(Self::Step(1)),
            Key::Enter | Key::Space => Some(if is_repeat { Self::Repeat } else { Self::Accept }),
            _ => list.read(event, shell).map(Self::List),
        }
    }
}
