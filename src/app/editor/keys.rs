//! The editor's short cuts, and drawing on the level with the keys, the mouse or a gamepad.

use super::saving::Answer;
use super::{Choice, Editor};
use crate::app::prelude::*;
use crate::engine::controls::CHARACTERS;
use crate::engine::editing::{Place, Tool};

/// The editor's short cuts. Each works with or without Ctrl, and goes by the letter on its key, so
/// that Ctrl+Z undoes on any keyboard.
const LETTERS: [(char, Choice); 14] = [
    ('P', Choice::Tool(Tool::Paint)),
    ('E', Choice::Tool(Tool::Erase)),
    ('I', Choice::Tool(Tool::Pick)),
    ('L', Choice::Tool(Tool::Line)),
    ('B', Choice::Tool(Tool::Box)),
    ('F', Choice::Tool(Tool::Fill)),
    ('X', Choice::Mirror),
    ('Z', Choice::Undo),
    ('Y', Choice::Redo),
    ('T', Choice::Try),
    ('G', Choice::TryByBot),
    ('S', Choice::Save),
    ('N', Choice::AddLevel),
    ('C', Choice::Send),
];
/// The key and the gamepad's button that select the previous brush.
pub(super) const PREVIOUS_BRUSH_KEYS: [Key; 2] = [Key::Char('['), Key::Pad(Pad::LeftShoulder)];
/// The key and the gamepad's button that select the next brush.
pub(super) const NEXT_BRUSH_KEYS: [Key; 2] = [Key::Char(']'), Key::Pad(Pad::RightShoulder)];
/// The key and the gamepad's button that clear the cell at the cursor.
pub(super) const ERASE_KEYS: [Key; 2] = [Key::Backspace, Key::Pad(Pad::X)];

/// The key that is a choice's short cut, if it has one: the key labelled with its letter or, in a
/// layout without that letter, the key where a QWERTY keyboard has it.
pub(super) fn key_of(choice: Choice, shell: &Shell) -> Option<Key> {
    let &(letter, _) = LETTERS.iter().find(|&&(_, other)| other == choice)?;
    let in_place = Key::Char(letter);
    let mut keys = CHARACTERS.chars().map(Key::Char);
    Some(keys.find(|&key| shell.keymap.label(key) == in_place).unwrap_or(in_place))
}

/// The choice that a key is a short cut for, with its step: -1 for previous, and otherwise 1.
fn choice_of(key: Key, shell: &Shell) -> Option<(Choice, i32)> {
    match key {
        Key::Escape => Some((Choice::Back, 1)),
        Key::PageUp => Some((Choice::TurnLevel, -1)),
        Key::PageDown => Some((Choice::TurnLevel, 1)),
        Key::Pad(Pad::Start) => Some((Choice::Try, 1)),
        Key::Pad(Pad::Y) => Some((Choice::Undo, 1)),
        _ if PREVIOUS_BRUSH_KEYS.contains(&key) => Some((Choice::StepBrush, -1)),
        _ if NEXT_BRUSH_KEYS.contains(&key) => Some((Choice::StepBrush, 1)),
        _ => match LETTERS.iter().find(|&&(_, choice)| key_of(choice, shell) == Some(key))? {
            (_, Choice::Undo) if shell.is_shift_down => Some((Choice::Redo, 1)),
            &(_, choice) => Some((choice, 1)),
        },
    }
}

impl Editor {
    /// Acts on an event. `None` leaves it to the screen's buttons and focus.
    pub(super) fn handle(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        if self.question.is_some() {
            return match event {
                Event::KeyDown { key: Key::Escape, is_repeat: false } | Event::RightClick => {
                    Some(self.answer(Answer::Cancel, shell))
                }
                _ => None,
            };
        }
        match event {
            Event::KeyDown { key, is_repeat } => return self.press(key, is_repeat, shell),
            Event::KeyUp(key) => {
                let is_tool_key = matches!(key.in_menus(), Key::Space | Key::Enter);
                if is_tool_key && !self.awaits_second_press() {
                    self.end_stroke();
                }
            }
            Event::Scroll(notches) => {
                return Some(self.choose(Choice::StepBrush, notches.signum(), shell));
            }
            Event::Focus(false) => self.end_stroke(),
            _ => return self.use_mouse(event, shell),
        }
        Some(Transition::Stay)
    }

    /// Whether a line or a box has been begun, and waits for the second press that ends it.
    fn awaits_second_press(&self) -> bool {
        self.stroke.is_some() && matches!(self.tool, Tool::Line | Tool::Box)
    }

    fn press(&mut self, key: Key, is_repeat: bool, shell: &mut Shell) -> Option<Transition> {
        if ERASE_KEYS.contains(&key) {
            self.erase_at_cursor();
            return Some(Transition::Stay);
        }
        if key == Key::Escape && self.stroke.is_some() {
            self.stroke = None;
            return Some(Transition::Stay);
        }
        let (choice, step) = choice_of(key, shell)?;
        let may_repeat =
            matches!(choice, Choice::Undo | Choice::Redo | Choice::StepBrush | Choice::TurnLevel);
        if is_repeat && !may_repeat {
            return Some(Transition::Stay);
        }
        Some(self.choose(choice, step, shell))
    }

    fn use_mouse(&mut self, event: Event, shell: &Shell) -> Option<Transition> {
        let page = shell.page();
        let field = self.field(page);
        let pointer = shell.pointer * (1.0 / page.scale);
        let is_inside = field.rect.contains(pointer);
        let cell = field.nearest_cell(pointer);
        match event {
            Event::Pointer(_) => {
                if (is_inside || self.stroke.is_some()) && cell != self.cursor {
                    self.move_cursor(cell);
                }
                // The focus follows the pointer too.
                return None;
            }
            Event::Click { is_down: true } if is_inside => self.click(cell),
            Event::Click { is_down: false } => {
                // With no drag, a click is only the first of a line's or a box's two.
                let is_drag = self.stroke.as_ref().is_some_and(|stroke| stroke.from != self.cursor);
                if is_drag || !self.awaits_second_press() {
                    self.end_stroke();
                }
            }
            Event::RightClick if is_inside => {
                self.cursor = cell;
                self.erase_at_cursor();
            }
            // A slip beside the field must not leave the editor.
            Event::RightClick => {}
            _ => return None,
        }
        Some(Transition::Stay)
    }

    fn click(&mut self, cell: Place) {
        if self.awaits_second_press() {
            self.move_cursor(cell);
            self.end_stroke();
        } else {
            self.end_stroke();
            self.cursor = cell;
            self.begin_stroke();
        }
    }

    /// The cursor move for a direction key. `None` for any other key, and for a move off the level
    /// when no stroke is being drawn: the key then moves the focus to the buttons.
    pub(super) fn cursor_move(&self, key: Key, shell: &Shell) -> Option<Choice> {
        let way = shell.keymap.direction(key)?;
        let has_room = self.page().beside(self.cursor, way.step()).is_some();
        (has_room || self.stroke.is_some()).then_some(Choice::Cursor(way))
    }
}
