//! Handles input during a game. Each event is read as an [`Intent`], whose effect depends on the
//! game's phase: waiting, running, paused and so on.

use super::outcome::{Outcome, is_for_sending};
use super::steering::PhysicalButton;
use super::{Choice, Phase, Play, Purpose};
use crate::app::prelude::*;
use crate::engine::Ending;

/// The 10 ms ticks for which a key that was used in play must go unpressed before it can press the
/// buttons of a card (a dialog over the game).
const REST_TICKS: u64 = 60;

/// What the player means by an event, in any phase.
#[derive(Clone, Copy, PartialEq)]
enum Intent {
    /// A key that works on every screen, such as the one for mute, or a click on a puzzle's toolbar.
    Global,
    /// Esc, a gamepad's B or a right click.
    Back,
    /// Going back to the editor from the trial of a level.
    LeaveTrial,
    Pause,
    Quit,
    Restart,
    Legend,
    /// The action key in a puzzle, which deals a new board.
    Shuffle,
    Hint {
        is_repeat: bool,
    },
    /// The key that shows the move of a hint.
    Peek,
    /// The action key, Enter or a click, while every person is out of a round.
    Skip,
    /// The window has lost the focus, or a gamepad has come or gone.
    Interruption,
    /// The auto-repeat of a key that must act only once.
    Repeat,
    /// Any other key, and the mouse: these steer the game, or operate any card that is over it.
    Input,
}

impl Play {
    /// Acts on an event. `None` passes it on, to the global keys and then to any open dialog.
    pub(super) fn handle(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        use Phase::{Confirming, Over, Paused, Waiting};

        let intent = self.intent_of(event, shell);
        if matches!(intent, Intent::Input | Intent::Shuffle | Intent::Skip) && self.debounce(event)
        {
            return Some(Transition::Stay);
        }
        let has_own_ending = self.mode().ending == Ending::Own;
        let choice = match (&mut self.phase, intent) {
            (_, Intent::Global) => return None,
            (_, Intent::Repeat) => return Some(Transition::Stay),
            (_, Intent::LeaveTrial) => Choice::Leave,
            (_, Intent::Legend) => Choice::Legend,
            (Confirming(Choice::Restart), Intent::Restart) => Choice::Confirm,
            (_, Intent::Restart) => Choice::Restart,

            (Paused | Confirming(_), Intent::Back | Intent::Pause) => Choice::Resume,
            (Paused | Confirming(_), _) => return None,

            (Over(_), Intent::Back) => Choice::Leave,
            (Over(_), Intent::Shuffle) => Choice::Again,
            (Over(outcome), _) if has_own_ending => return acknowledge(outcome, event),
            (Over(_), _) => return None,

            (Waiting, Intent::Interruption) => return Some(Transition::Stay),
            (_, Intent::Shuffle) => Choice::Again,
            (_, Intent::Peek) if self.game.is_autoplayed() => return Some(Transition::Stay),
            (_, Intent::Peek) => Choice::Peek,
            (_, Intent::Skip) => Choice::Skip,
            // The quit key is too near to the steering keys to do more than pause.
            (_, Intent::Back | Intent::Pause | Intent::Quit | Intent::Interruption) => {
                Choice::Pause
            }
            (_, Intent::Hint { .. } | Intent::Input) => {
                self.steer(event, intent, shell);
                return Some(Transition::Stay);
            }
        };
        Some(self.choose(choice, 1, shell))
    }

    fn intent_of(&self, event: Event, shell: &Shell) -> Intent {
        let intent = match event {
            Event::KeyDown { key, is_repeat } => self.intent_of_key(key, is_repeat, shell),
            Event::RightClick => Intent::Back,
            Event::Click { is_down: true } if self.points_at_way_back(shell) => Intent::LeaveTrial,
            Event::Click { is_down: true } if self.points_at_pause(shell) => Intent::Pause,
            Event::Click { is_down: true } if self.points_at_toolbar(shell) => Intent::Global,
            Event::Click { is_down: true } if self.can_skip() => Intent::Skip,
            Event::Focus(false) => Intent::Interruption,
            Event::Gamepad { .. } if !self.game.is_autoplayed() => Intent::Interruption,
            _ => Intent::Input,
        };
        match (intent, &self.purpose) {
            (Intent::Back, Purpose::Trial) => Intent::LeaveTrial,
            _ => intent,
        }
    }

    fn intent_of_key(&self, key: Key, is_repeat: bool, shell: &Shell) -> Intent {
        if self.can_skip() && (key == Key::Enter || shell.control(key) == Some(Control::Action)) {
            return Intent::Skip;
        }
        // On a card a gamepad's A confirms, whatever it does in play.
        if key == Key::Pad(Pad::A) && !self.can_pause() {
            return Intent::Input;
        }
        if matches!(self.phase, Phase::Over(_)) && is_for_sending(key) {
            return Intent::Input;
        }
        // Whatever else a key is bound to, it only steers for the person who holds it.
        if self.steerings.iter().any(|steering| steering.own_button(key, shell).is_some()) {
            return Intent::Input;
        }
        let is_puzzle = self.mode().is_puzzle();
        let intent = match shell.control(key) {
            Some(control) if control.leaves_screens_alone() => return Intent::Global,
            Some(Control::Hint) if is_puzzle => return Intent::Hint { is_repeat },
            _ if key.in_menus() == Key::Escape => Intent::Back,
            Some(Control::Pause) => Intent::Pause,
            Some(Control::Quit) => Intent::Quit,
            Some(Control::Restart) => Intent::Restart,
            Some(Control::Legend) if !self.mode().legend.is_empty() => Intent::Legend,
            Some(Control::Legend) if is_puzzle => Intent::Peek,
            Some(Control::Action) if is_puzzle => Intent::Shuffle,
            _ => return Intent::Input,
        };
        if is_repeat { Intent::Repeat } else { intent }
    }

    /// Whether a click now would hit the pause button of a touch screen.
    fn points_at_pause(&self, shell: &Shell) -> bool {
        self.can_pause() && self.stage(shell).pause.contains(shell.pointer)
    }

    fn points_at_toolbar(&self, shell: &Shell) -> bool {
        self.toolbar(shell).is_some_and(|(room, _)| room.contains(shell.pointer))
    }

    /// Whether a click now would hit the "back to the editor" bar. It never does while the pointer
    /// steers a paddle, since a click then serves the ball.
    fn points_at_way_back(&self, shell: &Shell) -> bool {
        matches!(self.purpose, Purpose::Trial)
            && !self.stage(shell).game.contains(shell.pointer)
            && !self.points_at_pause(shell)
            && !self.state().holds_pointer
    }

    /// Notes a press, and returns whether to ignore it: a result or a confirmation is shown, and
    /// the player is still holding or hammering that key.
    fn debounce(&mut self, event: Event) -> bool {
        let (physical, is_repeat) = match event.in_menus() {
            Event::KeyDown { key, is_repeat } => (PhysicalButton::Key(key), is_repeat),
            Event::Click { is_down: true } => (PhysicalButton::Mouse, false),
            _ => return false,
        };
        let has_card = matches!(self.phase, Phase::Confirming(_)) || self.shown_result().is_some();
        self.recent_presses.retain(|&(_, tick)| self.ticks - tick < REST_TICKS);
        let is_hammered = self.recent_presses.iter().any(|&(other, _)| other == physical);
        if is_hammered || !has_card {
            self.recent_presses.push((physical, self.ticks));
        }
        has_card && (is_hammered || is_repeat)
    }

    /// Passes an event to each human player's controls. The first key, click or slide begins the game.
    fn steer(&mut self, event: Event, intent: Intent, shell: &Shell) {
        if self.game.is_autoplayed() {
            return;
        }
        if let Phase::Waiting = self.phase {
            match event {
                Event::KeyDown { is_repeat: false, .. } | Event::Click { is_down: true } => {}
                Event::Slide(_) | Event::Hold { at: Some(_), .. } => {}
                // Until a game in real time begins, the pointer is only on its way somewhere.
                Event::Pointer(at) if self.mode().is_puzzle() && shell.window.contains(at) => {}
                _ => return,
            }
            self.phase = Phase::Running;
        }
        match intent {
            // A held key keeps hints coming, and leaves none to come after it.
            Intent::Hint { is_repeat: true } => self.hints_due = self.hints_due.max(1),
            Intent::Hint { is_repeat: false } => self.hints_due = self.hints_due.saturating_add(1),
            _ => {}
        }
        let viewport = self.viewport(shell);
        let stage = self.stage(shell);
        for steering in &mut self.steerings {
            match event {
                Event::Hold { finger, at } => {
                    steering.hold_by_finger(finger, at.and_then(|at| stage.button_at(at)));
                }
                _ => steering.handle(event, viewport, &self.game, shell),
            }
            if let Phase::Countdown { .. } = self.phase {
                steering.countdown_direction = steering.input.keep_last_direction();
            }
        }
    }
}

/// Handles the two end screens that a mode draws for itself: Space dismisses the first, and Enter
/// then leaves for the menu. A click or a gamepad's A stands for either key.
fn acknowledge(outcome: &mut Outcome, event: Event) -> Option<Transition> {
    let key = match event {
        Event::KeyDown { key: Key::Pad(Pad::A), .. } | Event::Click { is_down: true } => {
            if outcome.is_acknowledged { Key::Enter } else { Key::Space }
        }
        Event::KeyDown { key, .. } => key,
        _ => return None,
    };
    match key {
        Key::Space => {
            outcome.is_acknowledged = true;
            Some(Transition::Stay)
        }
        Key::Enter if outcome.is_acknowledged => Some(Transition::Menu),
        _ => None,
    }
}
