//! The only home of the window, the wall clock and the speaker: the loop that joins them to the app.

mod assets;
mod meter;
mod pacer;
#[cfg(feature = "sound")]
mod speaker;
mod stage;
mod timer;
mod window;

use std::thread;
use std::time::Instant;

use anyhow::Result;
use meter::Meter;
use pacer::FramePacer;
use stage::Stage;
use timer::{Timer, WallClock};
use window::Window;
pub(crate) use window::leave_input_method;

use crate::app::App;

/// Opens a window and runs an app in it, until either closes.
pub(crate) fn run(title: String, size: (u32, u32), app: impl FnOnce() -> App + Send) -> Result<()> {
    // The first frame is drawn while the system makes the window.
    let (window, stage) = thread::scope(|scope| {
        let stage = scope.spawn(|| Stage::new(app(), size));
        (Window::open(title, size), stage.join().expect("the first frame does not panic"))
    });
    match window {
        Ok(window) => play(window, stage),
        Err(error) => {
            stage.app.abandon();
            Err(error)
        }
    }
}

fn play(mut window: Window, mut stage: Stage) -> Result<()> {
    #[cfg(feature = "sound")]
    let speaker = speaker::Speaker::open();
    let mut timer = Timer::new(WallClock);
    let mut meter = Meter::new(Instant::now());
    let mut pacer = FramePacer::new(Instant::now());
    window.present(stage.canvas())?;

    let mut is_closing = false;
    while stage.app.is_running() {
        let now = Instant::now();
        // The app may have a last word to say.
        if !window.is_open() && !std::mem::replace(&mut is_closing, true) {
            stage.app.quit();
            continue;
        }
        for event in window.events() {
            pacer.notice(event, now);
            stage.app.handle(event);
        }
        if stage.app.resize(window.size()) {
            pacer.expose(now);
        }

        let ticks = timer.take_due();
        (0..ticks).for_each(|_| stage.app.tick());
        for _voice in stage.app.take_sounds() {
            #[cfg(feature = "sound")]
            speaker.play(_voice);
        }
        if let Some(readings) = meter.count_ticks(ticks, now) {
            stage.app.show_readings(readings);
        }

        let mut has_changed = false;
        if ticks > 0 {
            window.dress(stage.app.title(), stage.app.is_on_top());
            let drawing = Instant::now();
            has_changed = stage.paint();
            if pacer.presents(has_changed, now) {
                let presenting = Instant::now();
                window.present(stage.canvas())?;
                meter.count_frame(presenting - drawing, presenting.elapsed());
            }
            stage.offer_screenshot();
        }

        let is_moving = has_changed || stage.app.is_real_time();
        timer.wait(
            pacer.ticks_to_sleep(is_moving, now),
            pacer.longest_sleep(stage.app.reads_clicks(), now),
        );
    }
    Ok(())
}
