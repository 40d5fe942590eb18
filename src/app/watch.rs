//! Plays a replay, with pause, single step, speed and seek.

use std::cell::Cell;

use super::prelude::*;
use super::ui::draw_pause_sign;
use crate::base::jobs::Jobs;
use crate::engine::input::Direction;
use crate::engine::look::Clock;
use crate::engine::replay::Replay;
use crate::engine::timeline::Timeline;
use crate::engine::{Context, Scoreboard};
use crate::store::Bests;

/// The playback speeds, in quarters of normal speed.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const TRUE_SPEED_INDEX: usize = 2;
/// How far Left and Right skip during playback, in ticks of 10 ms.
const SKIP_TICKS: i64 = 500;

/// The height of the playback bar in pixels, before it is scaled to suit the window.
const BAR_HEIGHT: f32 = 9.0 * UNIT;
/// The playback bar is scaled down in a window that is narrower than this many pixels.
const MIN_BAR_WIDTH: f32 = 600.0;
const ARROW_WIDTH: f32 = 2.5 * UNIT;
const FIGURE: TextStyle = TextStyle::new(SMALL.size, palette::TEXT).mono().centered();

/// The height of the playback bar under a replay whose game is shown at this size, all in pixels.
pub(crate) fn bar_height(game_width: f32, game_height: f32) -> f32 {
    let enlargement = (game_width / 960.0).min(game_height / 720.0).max(1.0);
    (BAR_HEIGHT * enlargement.min(game_width / MIN_BAR_WIDTH)).round()
}

pub(super) struct Watch {
    timeline: Timeline,
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The quarters of a game tick, 0 to 3, that slow playback carries over to the app's next tick.
    spare_quarters: u64,
    /// The place in the window at which the seek bar was last drawn.
    track: Cell<Rect>,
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
    /// Opens the screen that plays `replay`, starting at the tick `from` and at normal speed.
    pub(super) fn new(replay: &Replay, from: u64, jobs: &Jobs) -> Self {
        let mut timeline = Timeline::new(replay, jobs);
        timeline.seek(from);
        Self {
            timeline,
            is_paused: false,
            speed: TRUE_SPEED_INDEX,
            spare_quarters: 0,
            track: Cell::default(),
        }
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

    /// Pauses or plays. A replay that is at its end plays again from the start.
    fn toggle_pause(&mut self) {
        self.is_paused = self.is_playing();
        if self.is_at_end() {
            self.timeline.seek(0);
        }
    }

    fn change_speed(&mut self, step: i32) {
        self.speed = self.speed.saturating_add_signed(step as isize).min(SPEEDS.len() - 1);
    }

    /// Plays the ticks that are due in 10 ms at the chosen speed.
    fn play(&mut self, shell: &mut Shell) {
        let quarters = self.spare_quarters + SPEEDS[self.speed];
        let ticks = quarters / 4;
        self.spare_quarters = quarters % 4;
        self.skip(ticks as i64);
        // Faster than life, the sounds would be noise.
        if ticks == 1 {
            for &sound in self.timeline.game().sounds() {
                shell.play(sound);
            }
        }
    }

    /// Draws the playback bar in `place`: a row of controls above a row of key hints.
    fn draw_bar(&self, ui: &mut Ui<Choice>, place: Rect) {
        let hints = [
            (&[Key::Space][..], if self.is_playing() { tr("pause") } else { tr("play") }),
            (SIDEWAYS, if self.is_paused { tr("step") } else { tr("seek") }),
            (UPRIGHT, tr("speed")),
        ];

        let back_width = ui.hints_width(&[BACK]);
        let least_width = ui.hints_width(&hints) + back_width + 4.0 * GAP;
        let width = (BAR_HEIGHT * place.width / place.height.max(1.0)).max(least_width);

        ui.scene.fill(place, palette::PANEL);
        let bar = Rect::new(0.0, 0.0, width, BAR_HEIGHT);
        ui.within(place, bar, |ui| {
            let [controls, keys] = bar.inset(UNIT, 0.75 * UNIT).rows([Fill, Fill], 0.0);
            self.draw_controls(ui, controls);
            let [keys, back] = keys.inset(UNIT, 0.0).columns([Fill, Fixed(back_width)], GAP);
            ui.hints(keys, &hints);
            ui.hints(back, &[BACK]);
            ui.target(back, Choice::Back, Reach::PointerOnly);
        });
    }

    /// Draws the playback bar of a phone in `place`, with one row of controls.
    fn draw_phone_bar(&self, ui: &mut Ui<Choice>, place: Rect, scale: f32) {
        ui.scene.fill(place, palette::PANEL);
        let bar = Rect::new(0.0, 0.0, place.width / scale, place.height / scale);
        ui.within(place, bar, |ui| {
            let widths = [Fixed(ROW), Fill, Fixed(2.5 * ROW), Fixed(2.0 * ROW)];
            let [toggle, track, speed, back] = bar.inset(UNIT, PHONE_GAP).columns(widths, UNIT);
            self.draw_toggle(ui, toggle);
            self.draw_track(ui, track);
            self.draw_speed(ui, speed);
            ui.target(back, Choice::Back, Reach::PointerOnly);
            ui.labelled_face(back, tr("back"), false);
        });
    }

    fn draw_controls(&self, ui: &mut Ui<Choice>, row: Rect) {
        let game = self.timeline.game();
        let now = Clock::Hundredths(self.timeline.target());
        let end = Clock::Hundredths(self.timeline.end());
        // Each figure has room for its widest value, so that the seek bar stays still.
        let stepper_width = |widest: &str| ui.scene.text_width(widest, FIGURE) + 2.0 * ARROW_WIDTH;
        let score_width = match game.setup().mode.scoreboard {
            Scoreboard::Own => 0.0,
            Scoreboard::Shell => {
                ui.scene.text_width(tr("score"), SMALL) + ui.scene.text_width(88888, BODY.bold())
            }
        };
        let widths = [
            Fixed(4.0 * UNIT),
            Fill,
            Fixed(score_width),
            Fixed(stepper_width(&format!("{end} / {end}"))),
            Fixed(stepper_width("0.25×")),
        ];
        let [toggle, track, score, time, speed] = row.columns(widths, UNIT);

        self.draw_toggle(ui, toggle);
        self.draw_track(ui, track.inset(UNIT, 0.0));
        if score_width > 0.0 {
            ui.scene.text(tr("score"), score, SMALL);
            ui.scene.text(game.score(), score.inset(UNIT, 0.0), BODY.bold().right());
        }
        let time = ui.chevrons(time, ARROW_WIDTH, Choice::Step);
        ui.scene.text(format_args!("{now} / {end}"), time.inset(-2.0, 0.0), FIGURE);
        self.draw_speed(ui, speed);
    }

    fn draw_speed(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let speed = ui.chevrons(rect, ARROW_WIDTH, Choice::Speed);
        let factor = SPEEDS[self.speed] as f32 / 4.0;
        ui.scene.text(format_args!("{factor}×"), speed.inset(-2.0, 0.0), FIGURE);
    }

    /// Draws the sign for pause during playback, and otherwise the sign for play.
    fn draw_toggle(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let at = |x, y| rect.center() + Point::new(x, y);
        ui.target(rect, Choice::Pause, Reach::PointerOnly);
        if self.is_playing() {
            draw_pause_sign(ui.scene, rect.center());
        } else {
            ui.scene.polygon(&[at(-6.0, -8.0), at(8.0, 0.0), at(-6.0, 8.0)], palette::TEXT);
        }
    }

    /// Draws the seek bar. Its knob is at the requested tick, and its fill at the tick that has
    /// been simulated so far, which differs during a long seek.
    fn draw_track(&self, ui: &mut Ui<Choice>, track: Rect) {
        let timeline = &self.timeline;
        let fraction = |tick: u64| tick as f32 / timeline.end().max(1) as f32;
        self.track.set(ui.scene.placed(track));
        ui.target(track, Choice::Seek, Reach::PointerOnly);

        let reached = timeline.seeking().unwrap_or(timeline.target());
        look::gauge(ui.scene, track.centered(track.width, 6.0), fraction(reached), palette::ACCENT);
        let knob =
            Point::new(track.x + track.width * fraction(timeline.target()), track.center().y);
        let color = if timeline.seeking().is_some() { palette::YELLOW } else { palette::TEXT };
        ui.scene.circle(knob, 7.0, color);
    }
}

impl Screen for Watch {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        let window = ui.shell.window;
        let page = ui.shell.page();
        let height = if page.is_phone {
            (page.scale * (ROW + 2.0 * PHONE_GAP)).ceil()
        } else {
            // An enlarged bar is a tenth as high as the game above it.
            bar_height(window.width, window.height / 1.1)
        };
        let [game, bar] = window.rows([Fill, Fixed(height)], 0.0);
        let context = Context { keymap: None, ..ui.shell.context(Bests::default()) };
        self.timeline.game().draw(ui.scene, game, &context);
        if page.is_phone {
            self.draw_phone_bar(ui, bar, page.scale);
        } else {
            self.draw_bar(ui, bar);
        }
    }

    fn choose(&mut self, choice: Choice, step: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Pause => self.toggle_pause(),
            Choice::Seek => {
                let track = self.track.get();
                let fraction = f64::from((shell.pointer.x - track.x) / track.width);
                self.timeline.seek((fraction * self.timeline.end() as f64) as u64);
            }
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
            self.play(shell);
        } else {
            return false;
        }
        true
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        let Event::KeyDown { key, is_repeat } = event else { return None };
        let skip = if self.is_paused { 1 } else { SKIP_TICKS };
        match shell.keymap.direction(key) {
            Some(Direction::Up) => self.change_speed(1),
            Some(Direction::Down) => self.change_speed(-1),
            Some(Direction::Left) => self.skip(-skip),
            Some(Direction::Right) => self.skip(skip),
            None => match (key, shell.control(key)) {
                (Key::Space | Key::Enter, _) | (_, Some(Control::Pause)) if !is_repeat => {
                    self.toggle_pause();
                }
                (Key::Home, _) | (_, Some(Control::Restart)) => self.timeline.seek(0),
                (Key::End, _) => self.timeline.seek(self.timeline.end()),
                _ => return None,
            },
        }
        Some(Transition::Stay)
    }

    fn state(&self) -> ScreenState<'_> {
        let game = self.timeline.game();
        ScreenState {
            game: Some(game),
            mode: Some(game.setup().mode),
            is_game_running: self.is_playing() && self.speed == TRUE_SPEED_INDEX,
            is_real_time: self.is_playing() || self.timeline.seeking().is_some(),
            ..ScreenState::default()
        }
    }
}
