//! The only home of the window, the wall clock and the speaker: the loop that joins them to the app.

mod meter;
mod speaker;
mod timer;
mod window;

use std::time::{Duration, Instant};

use anyhow::Result;
use meter::Meter;
use speaker::Speaker;
use timer::{Timer, WallClock};
use window::Window;
pub(crate) use window::leave_input_method;

use crate::app::{App, Event};
use crate::render::Renderer;
use crate::skin::Watcher;

/// X11 does not repaint for us, so even a still frame is presented this often. It is over a
/// second, so that a puzzle's clock, which changes every second, does the job alone.
const REPAINT: Duration = Duration::from_millis(1200);
/// The same, just after a change of size or focus.
const EAGER_REPAINT: Duration = Duration::from_millis(100);
/// Clicks are only seen by polling, so it is quick for a while after the pointer has moved.
const CLICK_POLL: Duration = Duration::from_millis(2);
/// How long the loop stays alert after something has happened.
const ALERT: Duration = Duration::from_millis(600);
/// While nothing happens, the loop wakes once for this many ticks.
const IDLE_TICKS: u32 = 4;

/// Opens a window and runs an app in it, until either closes. With no window the app never
/// starts, and so writes over no recording.
pub(crate) fn run(title: &'static str, size: (u32, u32), app: impl FnOnce() -> App) -> Result<()> {
    let mut window = Window::open(title, size)?;
    let mut app = app();
    let mut skins = Watcher::start(app.asset_folders().to_vec());
    app.set_dropped(skins.skin().ids());
    let speaker = Speaker::open();
    let mut renderer = Renderer::default();
    let mut timer = Timer::new(WallClock);
    let start = Instant::now();
    let mut meter = Meter::new(start);
    let (mut presented, mut exposed, mut touched, mut pointed) = (start, start, start, start);

    while window.is_open() && app.is_running() {
        let now = Instant::now();
        for event in window.events() {
            match event {
                Event::Focus(_) => exposed = now,
                Event::Pointer(_) | Event::Click { .. } => (pointed, touched) = (now, now),
                _ => touched = now,
            }
            app.handle(event);
        }
        let size = window.size();
        if app.resize(size) {
            exposed = now;
        }
        if skins.update() {
            app.set_dropped(skins.skin().ids());
        }
        skins.problems().for_each(|problem| app.warn(problem));

        let ticks = timer.take_due();
        (0..ticks).for_each(|_| app.tick());
        app.take_sounds().for_each(|(sound, volume)| speaker.play(sound, volume));
        if let Some(readings) = meter.count_ticks(ticks, now) {
            app.show_readings(readings);
        }

        let mut has_changed = false;
        if ticks > 0 || presented == start {
            window.dress(app.title(), app.is_on_top());
            let drawing = Instant::now();
            if size.0 > 0 && size.1 > 0 && app.refresh() {
                has_changed = renderer.render(app.scene(), skins.skin(), size);
            }
            let repaint = if now - exposed < ALERT { EAGER_REPAINT } else { REPAINT };
            if (has_changed || now - presented >= repaint) && !renderer.canvas().pixels().is_empty()
            {
                presented = Instant::now();
                window.present(renderer.canvas())?;
                meter.count_frame(presented - drawing, presented.elapsed());
            }
            app.offer_screenshot(renderer.canvas());
        }

        let is_idle = !has_changed && !app.is_real_time() && now - touched > ALERT;
        let is_pointing = now - pointed < ALERT && app.reads_clicks();
        timer.wait(
            if is_idle { IDLE_TICKS } else { 1 },
            if is_pointing { CLICK_POLL } else { Duration::MAX },
        );
    }
    Ok(())
}
