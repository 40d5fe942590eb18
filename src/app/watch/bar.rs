//! The controls under a replay: a row of buttons and figures, and a row of keys.

use super::{Choice, SPEEDS, Watch};
use crate::app::ui::{Reach, SIDEWAYS, UPRIGHT, Ui};
use crate::base::language::{Label, tr};
use crate::engine::Scoreboard;
use crate::engine::controls::Key;
use crate::engine::look::{self, Clock, SMALL, UNIT, palette};
use crate::raster::{Point, Rect};

/// The bar's height in a window that is wide enough for it.
pub(crate) const HEIGHT: f32 = 72.0;
/// In a narrower window the bar is scaled down.
const LEAST_WIDTH: f32 = 600.0;
const TIME_WIDTH: f32 = 204.0;
const SPEED_WIDTH: f32 = 80.0;
const SCORE_WIDTH: f32 = 92.0;
const ARROW_WIDTH: f32 = 20.0;

/// Where the parts are. All but `place` are in the bar's own units.
pub(super) struct Bar<'a> {
    watch: &'a Watch,
    /// In the window.
    pub(super) place: Rect,
    whole: Rect,
    toggle: Rect,
    track: Rect,
    score: Rect,
    time: Rect,
    speed: Rect,
}

impl Watch {
    pub(super) fn bar(&self, window: Rect) -> Bar<'_> {
        let height = HEIGHT * (window.width / LEAST_WIDTH).clamp(0.01, 1.0);
        let whole = Rect::new(0.0, 0.0, window.width.max(LEAST_WIDTH), HEIGHT);
        let row = whole.inset(UNIT, 0.0).row(UNIT, 3.5 * UNIT);
        let score_width = match self.timeline.game().setup().mode.scoreboard {
            Scoreboard::Own => 0.0,
            Scoreboard::Shell => SCORE_WIDTH,
        };
        let before = |next: Rect, width: f32| next.column(-width, width);
        let speed = row.column(row.width - SPEED_WIDTH, SPEED_WIDTH);
        let time = before(speed, TIME_WIDTH);
        let score = before(time, score_width);
        Bar {
            watch: self,
            place: window.row(window.height - height, height),
            whole,
            toggle: row.column(0.0, 4.0 * UNIT),
            track: row.column(5.0 * UNIT, score.x - row.x - 6.5 * UNIT),
            score,
            time,
            speed,
        }
    }
}

impl Bar<'_> {
    /// The tick that the track stands for under a point of the window.
    pub(super) fn tick_at(&self, point: Point) -> u64 {
        let x = point.x * self.whole.width / self.place.width;
        (f64::from((x - self.track.x) / self.track.width) * self.watch.timeline.end() as f64) as u64
    }

    pub(super) fn draw(&self, ui: &mut Ui<Choice>) {
        let timeline = &self.watch.timeline;
        ui.scene.fill(self.place, palette::PANEL);
        ui.within(self.place, (self.whole.width, self.whole.height), |ui| {
            self.draw_toggle(ui);
            self.draw_track(ui);
            if self.score.width > 0.0 {
                look::fact(
                    ui.scene,
                    self.score.column(0.0, SCORE_WIDTH - 1.5 * UNIT),
                    tr("score"),
                    timeline.game().score(),
                );
            }
            let [now, length] = [timeline.target(), timeline.end()].map(Clock::Hundredths);
            stepper(ui, self.time, format_args!("{now} / {length}"), Choice::Step);
            let speed = SPEEDS[self.watch.speed] as f32 / 4.0;
            stepper(ui, self.speed, format_args!("{speed}×"), Choice::Speed);
            self.draw_keys(ui);
        });
    }

    fn draw_toggle(&self, ui: &mut Ui<Choice>) {
        let at = |x, y| self.toggle.center() + Point::new(x, y);
        ui.target(self.toggle, Choice::Pause, Reach::PointerOnly);
        if self.watch.is_playing() {
            for x in [-4.0, 4.0] {
                ui.scene.rounded(Rect::around(at(x, 0.0), 4.0, 16.0), 1.0, palette::TEXT);
            }
        } else {
            ui.scene.polygon(&[at(-6.0, -8.0), at(8.0, 0.0), at(-6.0, 8.0)], palette::TEXT);
        }
    }

    /// The knob is at the target. During a seek, the gauge shows how far the game has come.
    fn draw_track(&self, ui: &mut Ui<Choice>) {
        let (timeline, track) = (&self.watch.timeline, self.track);
        let fraction = |tick: u64| tick as f32 / timeline.end().max(1) as f32;
        let reached = timeline.seeking().unwrap_or(timeline.target());
        ui.target(track, Choice::Seek, Reach::PointerOnly);
        look::gauge(ui.scene, track.inset(0.0, 11.0), fraction(reached), palette::ACCENT);
        let knob =
            Point::new(track.x + track.width * fraction(timeline.target()), track.center().y);
        let color = if timeline.seeking().is_some() { palette::YELLOW } else { palette::TEXT };
        ui.scene.circle(knob, 7.0, color);
    }

    fn draw_keys(&self, ui: &mut Ui<Choice>) {
        let row = self.whole.row(40.0, 26.0).inset(2.0 * UNIT, 0.0);
        let keys: [(&[Key], _); 4] = [
            (&[Key::Space], if self.watch.is_playing() { tr("pause") } else { tr("play") }),
            (SIDEWAYS, if self.watch.is_paused { tr("step") } else { tr("seek") }),
            (UPRIGHT, tr("speed")),
            (&[Key::Escape], tr("back")),
        ];
        ui.hints(row, &keys);
        // The last hint is the mouse's way back too.
        ui.target(row.column(416.0, 128.0), Choice::Back, Reach::PointerOnly);
    }
}

/// A figure between two arrows.
fn stepper(ui: &mut Ui<Choice>, rect: Rect, figure: impl Label, choice: Choice) {
    let style = SMALL.sized(13.0).mono().colored(palette::TEXT).centered();
    ui.scene.text(figure, rect.inset(ARROW_WIDTH - 2.0, 0.0), style);
    ui.chevron(rect.column(0.0, ARROW_WIDTH), choice, -1);
    ui.chevron(rect.column(rect.width - ARROW_WIDTH, ARROW_WIDTH), choice, 1);
}
