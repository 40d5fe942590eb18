//! What the keys, the mouse and a gamepad do in the editor, beside reaching its buttons.

use super::field::Field;
use super::saving::Answer;
use super::{Choice, Editor, view};
use crate::app::screen::{Screen, Transition};
use crate::app::ui::PAGE;
use crate::app::{Event, Shell};
use crate::engine::controls::{CHARACTERS, Key, Pad};
use crate::engine::editing::Tool;

/// Each works with or without Ctrl, and goes by its label, so that Ctrl+Z undoes on any layout.
const LETTERS: [(char, Choice); 13] = [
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
    ('G', Choice::Bot),
    ('S', Choice::Save),
    ('N', Choice::Add),
];
/// Those for the brush before and after the one in hand.
pub(super) const BRUSH_KEYS: [[Key; 2]; 2] =
    [[Key::Char('['), Key::Pad(Pad::LeftShoulder)], [Key::Char(']'), Key::Pad(Pad::RightShoulder)]];

/// The key that makes a choice: the one with its letter, or else the one in that letter's place.
pub(super) fn key_of(choice: Choice, shell: &Shell) -> Option<Key> {
    let letter = Key::Char(LETTERS.iter().find(|it| it.1 == choice)?.0);
    CHARACTERS
        .chars()
        .map(Key::Char)
        .find(|&key| shell.keymap.label(key) == letter)
        .or(Some(letter))
}

impl Editor {
    /// A line or a box does, so that no key has to be held.
    fn awaits_second_press(&self) -> bool {
        self.stroke.is_some() && matches!(self.tool, Tool::Line | Tool::Box)
    }

    /// `None` passes the event on to the buttons.
    pub(super) fn handle(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let is_back = matches!(event, Event::KeyDown { key: Key::Escape, is_repeat: false });
        if self.question.is_some() {
            return (is_back || event == Event::RightClick)
                .then(|| self.answer(Answer::Cancel, shell));
        }
        let page = shell.window.fitting(PAGE.width, PAGE.height);
        let pointer = (shell.pointer - page.origin()) * (PAGE.width / page.width);
        let field = Field::new(view::FIELD, self.page(), self.format());
        let (is_inside, pointed) = (field.rect.contains(pointer), field.nearest(pointer));
        match event {
            Event::Pointer(_) if is_inside || self.stroke.is_some() => {
                if pointed != self.cursor {
                    self.move_cursor(pointed);
                }
                return None;
            }
            Event::Click { is_down: true } if is_inside && self.awaits_second_press() => {
                self.move_cursor(pointed);
                self.end_stroke();
            }
            Event::Click { is_down: true } if is_inside => {
                self.end_stroke();
                self.cursor = pointed;
                self.begin_stroke();
            }
            Event::RightClick if is_inside => {
                self.cursor = pointed;
                self.erase_at_cursor();
            }
            // A slip beside the field must not leave the editor.
            Event::RightClick => {}
            // With no drag, a click is only the first of two.
            Event::Click { is_down: false }
                if self.awaits_second_press()
                    && self.stroke.as_ref().is_some_and(|it| it.from == self.cursor) => {}
            Event::Click { is_down: false } | Event::Focus(false) => self.end_stroke(),
            Event::KeyUp(key)
                if matches!(key.in_menus(), Key::Space | Key::Enter)
                    && !self.awaits_second_press() =>
            {
                self.end_stroke()
            }
            Event::Scroll(notches) => {
                return Some(self.choose(Choice::Palette, notches.signum(), shell));
            }
            Event::KeyDown { key: Key::Backspace | Key::Pad(Pad::X), .. } => self.erase_at_cursor(),
            _ if is_back && self.stroke.is_some() => self.stroke = None,
            Event::KeyDown { key, is_repeat } => {
                let (choice, step) =
                    if is_back { (Choice::Back, 1) } else { choice_of(key, shell)? };
                if !is_repeat
                    || matches!(
                        choice,
                        Choice::Undo | Choice::Redo | Choice::Palette | Choice::Level
                    )
                {
                    return Some(self.choose(choice, step, shell));
                }
            }
            _ => return None,
        }
        Some(Transition::Stay)
    }

    /// While the field has the focus, the arrows move the cursor. Past its edge they leave it.
    pub(super) fn cursor_key(
        &self,
        key: Key,
        focus: Option<Choice>,
        shell: &Shell,
    ) -> Option<Choice> {
        let way = shell.keymap.direction(key).filter(|_| focus == Some(Choice::Field))?;
        let stays = self.stroke.is_some() || self.page().beside(self.cursor, way.step()).is_some();
        stays.then_some(Choice::Cursor(way))
    }
}

fn choice_of(key: Key, shell: &Shell) -> Option<(Choice, i32)> {
    Some(match key {
        Key::PageUp => (Choice::Level, -1),
        Key::PageDown => (Choice::Level, 1),
        Key::Pad(Pad::Start) => (Choice::Try, 1),
        Key::Pad(Pad::Y) => (Choice::Undo, 1),
        _ if BRUSH_KEYS[0].contains(&key) => (Choice::Palette, -1),
        _ if BRUSH_KEYS[1].contains(&key) => (Choice::Palette, 1),
        _ if shell.is_shift_down && key_of(Choice::Undo, shell) == Some(key) => (Choice::Redo, 1),
        _ => (LETTERS.iter().map(|it| it.1).find(|&it| key_of(it, shell) == Some(key))?, 1),
    })
}
