//! Turns the player's keys and pointer into each tick's actions.

use crate::engine::controls::Key;
use crate::engine::input::{Action, Button, Direction};

/// What holds a button down: a key, or the mouse.
pub(super) type Source = Option<Key>;

#[derive(Debug, Default)]
pub(super) struct InputQueue {
    down: Vec<(Source, Button)>,
    pending: Vec<Action>,
    pointer: Option<(i32, i32)>,
}

impl InputQueue {
    /// A source that is already down, as with auto-repeat, presses nothing.
    pub(super) fn press(&mut self, source: Source, button: Button) {
        if !self.down.contains(&(source, button)) {
            self.down.push((source, button));
            self.pending.push(Action::Press(button));
        }
    }

    /// A button stays down for as long as any of its keys is.
    pub(super) fn release(&mut self, source: Source) {
        let Some(index) = self.down.iter().position(|down| down.0 == source) else { return };
        let (_, button) = self.down.remove(index);
        if self.down.iter().all(|down| down.1 != button) {
            self.add(Action::Release(button));
        }
    }

    /// Makes this the one button that a source holds.
    pub(super) fn hold_only(&mut self, source: Source, button: Option<Button>) {
        if self.down.iter().find(|down| down.0 == source).map(|down| down.1) != button {
            self.release(source);
            button.into_iter().for_each(|button| self.press(source, button));
        }
    }

    /// Of the directions that wait for the next tick, keeps only the last and gives it.
    pub(super) fn keep_last_direction(&mut self) -> Option<Direction> {
        let way = |action: &Action| {
            if let Action::Press(button) = action { button.direction() } else { None }
        };
        let last = self.pending.iter().rev().find_map(way)?;
        self.pending.retain(|action| way(action).is_none_or(|way| way == last));
        self.down.retain(|down| down.1.direction().is_none_or(|way| way == last));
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

    pub(super) fn release_all(&mut self) {
        while let Some(&(source, _)) = self.down.last() {
            self.release(source);
        }
    }

    pub(super) fn point(&mut self, x: i32, y: i32) {
        if self.pointer.replace((x, y)) != Some((x, y)) {
            self.pending.pop_if(|action| matches!(action, Action::Point(..)));
            self.add(Action::Point(x, y));
        }
    }

    pub(super) fn add(&mut self, action: Action) {
        self.pending.push(action);
    }

    /// Gives the next tick its actions. A key that went down and up since the last tick is
    /// released a tick later, because a paddle reads what is held and would miss the tap.
    pub(super) fn take(&mut self, mut give: impl FnMut(Action)) {
        let count = self.pending.len();
        for index in 0..count {
            let action = self.pending[index];
            let ends_tap = matches!(action, Action::Release(button)
                if self.pending[..index].contains(&Action::Press(button))
                    && !self.pending[index..count].contains(&Action::Press(button)));
            if ends_tap { self.pending.push(action) } else { give(action) }
        }
        self.pending.drain(..count);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::input::Action::{Press, Release};
    use crate::engine::input::Button::Left;

    const ARROW: Source = Some(Key::Left);
    const LETTER: Source = Some(Key::Char('A'));

    fn tick(input: &mut InputQueue) -> Vec<Action> {
        let mut actions = Vec::new();
        input.take(|action| actions.push(action));
        actions
    }

    #[test]
    fn taps_within_one_tick_all_count_and_the_last_is_held_for_it() {
        let mut input = InputQueue::default();
        for _ in 0..2 {
            input.press(ARROW, Left);
            input.release(ARROW);
        }
        assert_eq!(tick(&mut input), [Press(Left), Release(Left), Press(Left)]);
        assert_eq!(tick(&mut input), [Release(Left)]);
    }

    #[test]
    fn clicks_in_a_countdown_do_not_pile_up_but_a_held_one_counts() {
        let mut input = InputQueue::default();
        for _ in 0..3 {
            input.release(None);
            input.press(None, Button::Click);
        }
        input.drop_taps();
        assert_eq!(tick(&mut input), [Release, Release, Press].map(|action| action(Button::Click)));
    }

    #[test]
    fn auto_repeat_adds_nothing_and_a_second_key_keeps_its_button_down() {
        let mut input = InputQueue::default();
        [ARROW, ARROW, LETTER].into_iter().for_each(|source| input.press(source, Left));
        input.release(ARROW);
        assert_eq!(tick(&mut input), [Press(Left), Press(Left)]);
        input.release_all();
        assert_eq!(tick(&mut input), [Release(Left)]);
    }
}
