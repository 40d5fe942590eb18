//! Collects a person's presses and pointer moves, and hands them to the game one tick at a time.

use crate::engine::controls::Key;
use crate::engine::input::{Action, Button, Direction};

/// A thing under the player's finger, as opposed to the game's [`Button`] that it works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PhysicalButton {
    /// A key of the keyboard, or a button of a gamepad.
    Key(Key),
    /// The left mouse button.
    Mouse,
}

/// The actions that wait for the next tick, and the buttons that are held.
#[derive(Debug, Default)]
pub(super) struct InputQueue {
    held: Vec<(PhysicalButton, Button)>,
    pending: Vec<Action>,
    pointer: Option<(i32, i32)>,
}

impl InputQueue {
    /// Presses a game's button, unless `physical` holds it already, as it does in auto-repeat.
    pub(super) fn press(&mut self, physical: PhysicalButton, button: Button) {
        if !self.held.contains(&(physical, button)) {
            self.held.push((physical, button));
            self.add(Action::Press(button));
        }
    }

    /// Lets go of `physical`. A game's button stays down for as long as any of its keys is.
    pub(super) fn release(&mut self, physical: PhysicalButton) {
        let Some(index) = self.index_of(physical) else { return };
        let (_, button) = self.held.remove(index);
        if self.held.iter().all(|&(_, other)| other != button) {
            self.add(Action::Release(button));
        }
    }

    /// Lets go of everything that is held.
    pub(super) fn release_all(&mut self) {
        while let Some(&(physical, _)) = self.held.last() {
            self.release(physical);
        }
    }

    /// Makes `physical` hold this button and no other, or none at all.
    pub(super) fn hold_only(&mut self, physical: PhysicalButton, button: Option<Button>) {
        if button.is_some_and(|button| self.held.contains(&(physical, button))) {
            return;
        }
        self.release(physical);
        if let Some(button) = button {
            self.press(physical, button);
        }
    }

    fn index_of(&self, physical: PhysicalButton) -> Option<usize> {
        self.held.iter().position(|&(other, _)| other == physical)
    }

    /// Moves the pointer. Of several moves in a row, the next tick gets only the last.
    pub(super) fn point(&mut self, x: i32, y: i32) {
        if self.pointer != Some((x, y)) {
            self.pointer = Some((x, y));
            self.pending.pop_if(|action| matches!(action, Action::Point(..)));
            self.add(Action::Point(x, y));
        }
    }

    /// Adds an action to the next tick, whatever is held.
    pub(super) fn add(&mut self, action: Action) {
        self.pending.push(action);
    }

    /// Drops all but the last of the directions that wait for the next tick, and returns that one.
    pub(super) fn keep_last_direction(&mut self) -> Option<Direction> {
        let pressed_direction = |action: &Action| match action {
            Action::Press(button) => button.direction(),
            _ => None,
        };
        let last = self.pending.iter().rev().find_map(pressed_direction)?;
        self.pending.retain(|action| pressed_direction(action).is_none_or(|way| way == last));
        self.held.retain(|(_, button)| button.direction().is_none_or(|way| way == last));
        Some(last)
    }

    /// Forgets each waiting press that has been released since, unless it is of a direction.
    pub(super) fn drop_taps(&mut self) {
        for index in (0..self.pending.len()).rev() {
            if let Action::Press(button) = self.pending[index]
                && button.direction().is_none()
                && self.pending[index..].contains(&Action::Release(button))
            {
                self.pending.remove(index);
            }
        }
    }

    /// Takes the next tick's actions. A key that went down and up since the last tick is
    /// released a tick later, because a paddle reads what is held and would miss the tap.
    pub(super) fn take(&mut self) -> Vec<Action> {
        let waiting = std::mem::take(&mut self.pending);
        let mut due = Vec::new();
        for (index, &action) in waiting.iter().enumerate() {
            if let Action::Release(button) = action
                && waiting[..index].contains(&Action::Press(button))
                && !waiting[index..].contains(&Action::Press(button))
            {
                self.pending.push(action);
            } else {
                due.push(action);
            }
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use super::PhysicalButton::Mouse;
    use super::*;
    use crate::engine::input::Action::{Press, Release};
    use crate::engine::input::Button::{Click, Left};

    const ARROW: PhysicalButton = PhysicalButton::Key(Key::Left);
    const LETTER: PhysicalButton = PhysicalButton::Key(Key::Char('A'));

    #[test]
    fn taps_within_one_tick_all_count_and_the_last_is_held_for_it() {
        let mut input = InputQueue::default();
        for _ in 0..2 {
            input.press(ARROW, Left);
            input.release(ARROW);
        }
        assert_eq!(input.take(), [Press(Left), Release(Left), Press(Left)]);
        assert_eq!(input.take(), [Release(Left)]);
    }

    #[test]
    fn clicks_in_a_countdown_do_not_pile_up_but_a_held_one_counts() {
        let mut input = InputQueue::default();
        for _ in 0..3 {
            input.release(Mouse);
            input.press(Mouse, Click);
        }
        input.drop_taps();
        assert_eq!(input.take(), [Release(Click), Release(Click), Press(Click)]);
    }

    #[test]
    fn auto_repeat_adds_nothing_and_a_second_key_keeps_its_button_down() {
        let mut input = InputQueue::default();
        for physical in [ARROW, ARROW, LETTER] {
            input.press(physical, Left);
        }
        input.release(ARROW);
        assert_eq!(input.take(), [Press(Left), Press(Left)]);
        input.release_all();
        assert_eq!(input.take(), [Release(Left)]);
    }
}
