//! The loop that joins the window, the wall clock, gamepads and the speaker to the app.

mod assets;
mod gamepad;
mod meter;
mod pacer;
mod placement;
#[cfg(feature = "sound")]
mod speaker;
mod stage;
mod timer;
mod window;

use std::thread;
use std::time::Instant;

use anyhow::Result;
use gamepad::Gamepads;
use meter::Meter;
use pacer::{FramePacer, IDLE_TICKS};
pub(crate) use placement::Size;
use placement::SizeWatch;
use stage::Stage;
use timer::{Timer, WallClock};
pub(crate) use window::restart_for_minifb;
use window::{Platform, System, Window};

use crate::app::App;

/// How a window opens.
pub(crate) struct Opening {
    pub(crate) title: String,
    /// What its size is remembered under.
    pub(crate) name: String,
    pub(crate) size: Size,
}

/// Opens a window and runs an app in it, until either closes.
pub(crate) fn run(opening: Opening, app: impl FnOnce() -> App + Send) -> Result<()> {
    let system = System::connect().map_err(window::no_display)?;
    let size = opening.size.on(system.screen());
    // The first frame is drawn while the system makes the window.
    let (window, mut stage) = thread::scope(|scope| {
        let stage = scope.spawn(|| Stage::new(app(), size));
        (
            Window::open(system, opening.title, size),
            stage.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)),
        )
    });
    match window {
        // The window goes before the stage, because Windows may read the canvas until then.
        Ok(window) => play(window, &mut stage, &opening.name),
        Err(error) => {
            stage.app.abandon();
            Err(error)
        }
    }
}

fn play(mut window: Window, stage: &mut Stage, name: &str) -> Result<()> {
    #[cfg(feature = "sound")]
    let mut speaker = speaker::Speaker::open();
    let mut gamepads = Gamepads::open();
    let mut sizes = SizeWatch::new(stage.app.size());
    let mut timer = Timer::new(WallClock);
    let mut meter = Meter::new(Instant::now());
    let mut pacer = FramePacer::new(Instant::now());
    let (mut is_closing, mut is_undrawn, mut has_changed) = (false, false, false);
    window.present(stage.canvas())?;
    pacer.set_refresh_rate(window.refresh_rate());

    while stage.app.is_running() {
        let now = Instant::now();
        window.update()?;
        if let Some(layout) = window.inbox.layout.take() {
            stage.app.set_layout(layout);
        }
        gamepads.poll(&mut window.inbox.events, now);
        for event in window.inbox.events.drain(..) {
            pacer.notice_event(now);
            stage.app.handle(event);
        }
        if stage.app.resize(window.canvas_size()) {
            pacer.notice_event(now);
            pacer.set_refresh_rate(window.refresh_rate());
        }
        if let Some(size) = sizes.follow(window.size(), window.is_floating(), now) {
            stage.app.remember_size(name.into(), size);
        }
        // The app may have a last word to say.
        if !window.is_open() && !std::mem::replace(&mut is_closing, true) {
            stage.app.quit();
            continue;
        }

        let ticks = timer.take_due();
        (0..ticks).for_each(|_| stage.app.tick());
        for _order in stage.app.take_sounds() {
            #[cfg(feature = "sound")]
            speaker.play(_order);
        }
        #[cfg(feature = "sound")]
        speaker.set_music(stage.app.music(), now);
        if let Some(readings) = meter.count_ticks(ticks, now) {
            stage.app.show_readings(readings);
        }

        if ticks > 0 {
            window.set_state(stage.app.window_state())?;
            is_undrawn = true;
        }
        let drawing = Instant::now();
        let held_until = pacer.frame_held_until(drawing).filter(|_| is_undrawn);
        if held_until.is_none() && std::mem::take(&mut is_undrawn) {
            has_changed = stage.paint();
            if std::mem::take(&mut window.inbox.is_exposed) | has_changed {
                let presenting = Instant::now();
                window.present(stage.canvas())?;
                pacer.count_frame(stage.canvas().pixels().len(), drawing, presenting.elapsed());
                meter.count_frame(presenting - drawing, presenting.elapsed());
            }
            stage.offer_screenshot();
        }
        if pacer.is_idle(is_undrawn || has_changed || stage.app.is_real_time(), now) {
            window.wait_for_key(timer.time_until(IDLE_TICKS));
        }
        timer.wait(held_until);
    }
    sizes.last().into_iter().for_each(|size| stage.app.remember_size(name.into(), size));
    Ok(())
}
