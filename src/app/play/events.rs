//! What an event means in each phase of a game.

use super::outcome::Outcome;
use super::{Choice, Phase, Play, Purpose};
use crate::app::screen::{Screen, Transition};
use crate::app::{Event, Shell};
use crate::engine::Ending;
use crate::engine::controls::{Control, Key, Pad};

impl Play {
    /// `None` passes the event on, to the keys that work everywhere and then to the card that is up.
    pub(super) fn handle(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let (key, is_repeat) = match event {
            Event::KeyDown { key, is_repeat } => (Some(key), is_repeat),
            _ => (None, false),
        };
        // Whatever else a key is bound to, it only steers for the person who holds it.
        let steers =
            |key: &Key| self.steerings.iter().any(|it| it.own_button(*key, shell).is_some());
        let control = key.filter(|key| !steers(key)).and_then(|key| shell.control(key));
        if control.is_some_and(Control::leaves_screens_alone) {
            return None;
        }
        let is_back = key.map(Key::in_menus) == Some(Key::Escape) || event == Event::RightClick;
        let is_on_way_back = event == Event::Click { is_down: true }
            && !self.purpose.stage().within(shell.window).contains(shell.pointer)
            && !self.holds_pointer();
        if (is_back && !is_repeat || is_on_way_back) && matches!(self.purpose, Purpose::Trial) {
            return Some(Transition::Back);
        }
        let has_card = match &self.phase {
            Phase::Over(outcome) => self.shows_result(outcome, shell),
            phase => matches!(phase, Phase::Confirming(_)),
        };
        let is_of_play = !is_back && control.is_none_or(|control| control.button().is_some());
        if is_of_play && !has_card {
            self.hammering.note(event);
        } else if is_of_play && (self.hammering.swallows(event) || is_repeat) {
            return Some(Transition::Stay);
        }
        let (control, is_back) = (control.filter(|_| !is_repeat), is_back && !is_repeat);
        if let Some(choice) =
            key.zip(control).and_then(|(key, control)| self.choice_of(key, control))
        {
            return Some(self.choose(choice, 1, shell));
        }
        let has_own_ending = self.mode().ending == Ending::Own;
        match &mut self.phase {
            Phase::Waiting | Phase::Countdown { .. } | Phase::Running => {
                // The quit key is too near to the steering keys to do more than pause.
                if is_back
                    || matches!(control, Some(Control::Pause | Control::Quit))
                    || self.is_interrupted_by(event)
                {
                    self.pause(shell);
                } else if !self.game.is_autoplayed() {
                    self.steer(event, shell);
                }
                Some(Transition::Stay)
            }
            Phase::Paused | Phase::Confirming(_) if is_back || control == Some(Control::Pause) => {
                Some(self.choose(Choice::Resume, 1, shell))
            }
            Phase::Over(_) if is_back => Some(Transition::Menu),
            Phase::Over(outcome) if has_own_ending => acknowledge(outcome, event),
            Phase::Paused | Phase::Confirming(_) | Phase::Over(_) => None,
        }
    }

    fn choice_of(&self, key: Key, control: Control) -> Option<Choice> {
        let mode = self.mode();
        match (control, &self.phase) {
            (Control::Restart, Phase::Confirming(Choice::Restart)) => Some(Choice::Confirm),
            (Control::Restart, _) => Some(Choice::Restart),
            (Control::Legend, _) if !mode.legend.is_empty() => Some(Choice::Legend),
            // On a card, these choose the button that has the focus.
            (Control::Action, Phase::Paused | Phase::Confirming(_)) => None,
            (Control::Action, Phase::Over(_)) if key == Key::Pad(Pad::A) => None,
            (Control::Action, _) if mode.is_puzzle() => Some(Choice::Again),
            _ => None,
        }
    }

    fn is_interrupted_by(&self, event: Event) -> bool {
        match event {
            Event::Focus(false) => !matches!(self.phase, Phase::Waiting),
            Event::Gamepad { .. } => {
                !matches!(self.phase, Phase::Waiting) && !self.game.is_autoplayed()
            }
            _ => false,
        }
    }

    fn steer(&mut self, event: Event, shell: &Shell) {
        let is_puzzle = self.mode().is_puzzle();
        if let Phase::Waiting = self.phase {
            match event {
                Event::KeyDown { is_repeat: false, .. } | Event::Click { is_down: true } => {}
                // Until a game in real time begins, the pointer is only on its way somewhere.
                Event::Pointer(pointer) if is_puzzle && shell.window.contains(pointer) => {}
                _ => return,
            }
            self.phase = Phase::Running;
        }
        for steering in &mut self.steerings {
            steering.handle(event, &self.game, shell);
            if let Phase::Countdown { .. } = self.phase {
                steering.chosen = steering.input.keep_last_direction();
            }
        }
        if let Event::KeyDown { key, is_repeat } = event
            && is_puzzle
            && shell.control(key) == Some(Control::Hint)
        {
            // A held key keeps hints coming, and leaves none to come after it.
            self.hints_due =
                if is_repeat { self.hints_due.max(1) } else { self.hints_due.saturating_add(1) };
        }
    }
}

/// An event on the end screens that a mode draws for itself.
fn acknowledge(outcome: &mut Outcome, event: Event) -> Option<Transition> {
    let key = match event {
        Event::KeyDown { key: Key::Pad(Pad::A), .. } | Event::Click { is_down: true } => None,
        Event::KeyDown { key, .. } => Some(key),
        _ => return None,
    };
    match key {
        None | Some(Key::Enter) if outcome.is_acknowledged => return Some(Transition::Menu),
        None | Some(Key::Space) => outcome.is_acknowledged = true,
        _ => return None,
    }
    Some(Transition::Stay)
}
