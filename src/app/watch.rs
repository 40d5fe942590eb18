//! Plays a replay, with pause, single step, speed and seek.

use super::screen::{Activity, Go, Screen};
use super::ui::{Reach, SIDEWAYS, UPRIGHT, Ui};
use super::{Event, Shell};
use crate::base::language::tr;
use crate::engine::controls::{Control, Key};
use crate::engine::input::Direction;
use crate::engine::look::{self, Clock, SMALL, UNIT, palette};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::raster::{Point, Rect};
use crate::store::Bests;

/// The height of the controls under the game.
pub(crate) const BAR_HEIGHT: f32 = 72.0;
/// In a narrower window the controls are scaled down.
const BAR_WIDTH: f32 = 600.0;
/// In quarters of a tick per tick.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const TRUE_SPEED: usize = 2;
const JUMP: u64 = 500;

pub(super) struct Watch {
    replay: Replay,
    game: Playthrough,
    is_paused: bool,
    speed: usize,
    /// The quarters of a tick that are due.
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

/// The bar's place in the window, its size in its own units, and the seek track within it.
fn layout(window: Rect) -> (Rect, Rect, Rect) {
    let scale = (window.width / BAR_WIDTH).clamp(0.01, 1.0);
    let inner = Rect::new(0.0, 0.0, window.width.max(BAR_WIDTH), BAR_HEIGHT);
    let track = Rect::new(48.0, 8.0, inner.width - 328.0, 28.0);
    (window.row(window.height - BAR_HEIGHT * scale, BAR_HEIGHT * scale), inner, track)
}

impl Watch {
    pub(super) fn new(replay: Replay, from: u64) -> Self {
        let mut watch = Self {
            game: Playthrough::new(&replay),
            replay,
            is_paused: false,
            speed: TRUE_SPEED,
            quarters: 0,
        };
        watch.seek(from);
        watch
    }

    fn seek(&mut self, tick: u64) {
        // A game cannot run backwards, but it runs from its start very fast.
        if tick < self.game.tick() {
            self.game = Playthrough::new(&self.replay);
        }
        self.game.advance_to(tick.min(self.replay.end()));
    }

    fn draw_bar(&self, ui: &mut Ui<Choice>, bar: Rect, track: Rect) {
        let (tick, end) = (self.game.tick(), self.replay.end());
        let toggle = Rect::new(UNIT, track.y, 4.0 * UNIT, track.height);
        let middle = toggle.center();
        ui.target(toggle, Choice::Pause, Reach::PointerOnly);
        if self.is_real_time() {
            for offset in [-4.0, 4.0] {
                ui.scene.rounded(
                    Rect::around(middle + Point::new(offset, 0.0), 4.0, 16.0),
                    1.0,
                    palette::INK,
                );
            }
        } else {
            ui.scene.polygon(
                &[(-6.0, -8.0), (8.0, 0.0), (-6.0, 8.0)].map(|(x, y)| middle + Point::new(x, y)),
                palette::INK,
            );
        }

        let fraction = tick as f32 / end.max(1) as f32;
        ui.target(track, Choice::Seek, Reach::PointerOnly);
        look::gauge(ui.scene, track.inset(0.0, 11.0), fraction, palette::CYAN);
        ui.scene.circle(Point::new(track.x + track.width * fraction, middle.y), 7.0, palette::INK);

        let figures = track.column(track.width + UNIT, 272.0);
        let style = SMALL.sized(13.0).mono().colored(palette::INK).centered();
        let (now, length) = (Clock::Hundredths(tick), Clock::Hundredths(end));
        ui.scene.text(format_args!("{now} / {length}"), figures.column(22.0, 140.0), style);
        ui.scene.text(
            format_args!("{}×", SPEEDS[self.speed] as f32 / 4.0),
            figures.column(204.0, 44.0),
            style,
        );
        for (offset, choice, step) in [
            (0.0, Choice::Step, -1),
            (164.0, Choice::Step, 1),
            (186.0, Choice::Speed, -1),
            (246.0, Choice::Speed, 1),
        ] {
            ui.chevron(figures.column(offset, 20.0), choice, step);
        }

        let hints = bar.row(40.0, 26.0).inset(2.0 * UNIT, 0.0);
        let sideways = if self.is_paused { tr("step") } else { tr("seek") };
        let space = if self.is_real_time() { tr("pause") } else { tr("play") };
        ui.hints(
            hints,
            &[
                (&[Key::Space], space),
                (SIDEWAYS, sideways),
                (UPRIGHT, tr("speed")),
                (&[Key::Escape], tr("back")),
            ],
        );
        ui.target(hints.column(416.0, 128.0), Choice::Back, Reach::PointerOnly);
    }
}

impl Activity for Watch {
    fn tick(&mut self, shell: &mut Shell) -> bool {
        if !self.is_real_time() {
            return false;
        }
        self.quarters += SPEEDS[self.speed];
        let ticks = self.quarters / 4;
        self.quarters %= 4;
        self.seek(self.game.tick() + ticks);
        if ticks == 1 {
            self.game.sounds().iter().for_each(|&sound| shell.play(sound));
        }
        true
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Go> {
        let Event::KeyDown { key, is_repeat } = event else { return None };
        match (key, shell.direction(key), shell.control(key)) {
            (_, Some(way @ (Direction::Up | Direction::Down)), _) => {
                return Some(self.choose(Choice::Speed, -way.step().1, shell));
            }
            (_, Some(way), _) => {
                let ticks = if self.is_paused { 1 } else { JUMP as i64 };
                self.seek(self.game.tick().saturating_add_signed(ticks * i64::from(way.step().0)));
            }
            (Key::Space | Key::Enter, ..) | (.., Some(Control::Pause)) if !is_repeat => {
                return Some(self.choose(Choice::Pause, 1, shell));
            }
            (Key::Home, ..) | (.., Some(Control::Restart)) => self.seek(0),
            (Key::End, ..) => self.seek(u64::MAX),
            _ => return None,
        }
        Some(Go::Stay)
    }

    fn game(&self) -> Option<&Playthrough> {
        Some(&self.game)
    }

    fn is_real_time(&self) -> bool {
        !self.is_paused && self.game.tick() < self.replay.end()
    }
}

impl Screen for Watch {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let (bar, inner, track) = layout(shell.window);
        self.game.draw(ui.scene, shell.window.row(0.0, bar.y), &shell.context(Bests::default()));
        ui.scene.fill(bar, palette::PANEL);
        ui.within(bar, (inner.width, inner.height), |ui| self.draw_bar(ui, inner, track));
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Go {
        match choice {
            Choice::Pause if self.game.tick() == self.replay.end() => {
                self.seek(0);
                self.is_paused = false;
            }
            Choice::Pause => self.is_paused = !self.is_paused,
            Choice::Seek => {
                let (bar, inner, track) = layout(shell.window);
                let fraction = (shell.pointer.x * inner.width / bar.width - track.x) / track.width;
                self.seek((fraction * self.replay.end() as f32) as u64);
            }
            Choice::Step => {
                self.seek(self.game.tick().saturating_add_signed(step.into()));
                self.is_paused = true;
            }
            Choice::Speed => {
                self.speed = self.speed.saturating_add_signed(step as isize).min(SPEEDS.len() - 1)
            }
            Choice::Back => return Go::Back,
        }
        Go::Stay
    }
}
