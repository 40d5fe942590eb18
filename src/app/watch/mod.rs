//! Plays a replay, with pause, single step, speed and seek.

mod bar;

pub(crate) use bar::HEIGHT as BAR_HEIGHT;

use super::screen::{Screen, Transition};
use super::ui::Ui;
use super::{Event, Shell};
use crate::engine::Context;
use crate::engine::controls::{Control, Key};
use crate::engine::input::Direction;
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::engine::timeline::Timeline;
use crate::store::Bests;

/// The speeds, in quarters of the true one.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const TRUE_SPEED: usize = 2;
/// The ticks that Left and Right pass over during play.
const JUMP: i64 = 500;

pub(super) struct Watch {
    timeline: Timeline,
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The quarters of a tick that a slow speed has left over.
    quarters: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Pause,
    Seek,
    Step,
    Speed,
    Back,
}

impl Watch {
    pub(super) fn new(replay: &Replay, from: u64) -> Self {
        let mut timeline = Timeline::new(replay);
        timeline.seek(from);
        Self { timeline, is_paused: false, speed: TRUE_SPEED, quarters: 0 }
    }

    fn is_at_end(&self) -> bool {
        self.timeline.target() == self.timeline.end()
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.is_at_end()
    }

    fn skip(&mut self, ticks: i64) {
        self.timeline.seek(self.timeline.target().saturating_add_signed(ticks));
    }

    /// At the end it plays again.
    fn toggle_pause(&mut self) {
        self.is_paused = self.is_playing();
        if self.is_at_end() {
            self.timeline.seek(0);
        }
    }

    fn change_speed(&mut self, step: i32) {
        self.speed = self.speed.saturating_add_signed(step as isize).min(SPEEDS.len() - 1);
    }
}

impl Screen for Watch {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let bar = self.bar(shell.window);
        let context = Context { keymap: None, ..shell.context(Bests::default()) };
        self.timeline.game().draw(ui.scene, shell.window.row(0.0, bar.place.y), &context);
        bar.draw(ui);
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Pause => self.toggle_pause(),
            Choice::Seek => self.timeline.seek(self.bar(shell.window).tick_at(shell.pointer)),
            Choice::Step => {
                self.skip(step.into());
                self.is_paused = true;
            }
            Choice::Speed => self.change_speed(step),
            Choice::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        if self.timeline.seeking().is_some() {
            self.timeline.work();
        } else if self.is_playing() {
            let due = self.quarters + SPEEDS[self.speed];
            self.quarters = due % 4;
            self.skip((due / 4) as i64);
            // Faster than life, the sounds would be noise.
            if due / 4 == 1 {
                self.timeline.game().sounds().iter().for_each(|&sound| shell.play(sound));
            }
        } else {
            return false;
        }
        true
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let Event::KeyDown { key, is_repeat } = event else { return None };
        let jump = if self.is_paused { 1 } else { JUMP };
        match (key, shell.keymap.direction(key), shell.control(key)) {
            (_, Some(Direction::Up), _) => self.change_speed(1),
            (_, Some(Direction::Down), _) => self.change_speed(-1),
            (_, Some(Direction::Left), _) => self.skip(-jump),
            (_, Some(Direction::Right), _) => self.skip(jump),
            (Key::Space | Key::Enter, ..) | (.., Some(Control::Pause)) if !is_repeat => {
                self.toggle_pause()
            }
            (Key::Home, ..) | (.., Some(Control::Restart)) => self.timeline.seek(0),
            (Key::End, ..) => self.timeline.seek(self.timeline.end()),
            _ => return None,
        }
        Some(Transition::Stay)
    }

    fn game(&self) -> Option<&Playthrough> {
        Some(self.timeline.game())
    }

    fn is_real_time(&self) -> bool {
        self.is_playing() || self.timeline.seeking().is_some()
    }
}
