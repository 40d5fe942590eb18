//! The page's loop. Each step runs the ticks that are due and some long work, draws what has changed,
//! and asks the browser for the next step.

use std::sync::Arc;

use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

use super::assets::Assets;
use super::display::Display;
use super::exchange::Exchange;
use super::speaker::Speaker;
use super::storage::{Storage, StorageNews};
use super::{document, fetching, window, with_main_loop};
use crate::app::{App, Event};
use crate::base::files::MemoryFiles;
use crate::base::jobs::JobQueue;
use crate::base::language::tr;
use crate::graphics::render::Renderer;
use crate::host::gamepad::Gamepads;
use crate::host::inbox::Inbox;
use crate::host::timing::{FramePacer, IDLE_TICKS, Meter, TICK, Timer};

/// How long one step may spend on long work, such as the search for a hint.
const WORK_TIME: Duration = Duration::from_millis(6);

/// The app, with all that joins it to the page.
pub(super) struct MainLoop {
    pub(super) app: App,
    pub(super) inbox: Inbox,
    pub(super) display: Display,
    pub(super) exchange: Exchange,
    pub(super) speaker: Speaker,
    pub(super) storage: Storage,
    renderer: Renderer,
    gamepads: Gamepads,
    jobs: Arc<JobQueue>,
    assets: Assets,
    timer: Timer,
    pacer: FramePacer,
    meter: Meter,
    alarm: Alarm,
    /// The number of large files that are on their way.
    pub(super) fetches: usize,
    /// Whether the address still has the link that the page was opened with.
    has_link: bool,
}

impl MainLoop {
    pub(super) fn new(
        app: App,
        files: Arc<MemoryFiles>,
        jobs: Arc<JobQueue>,
        storage: Storage,
    ) -> Self {
        let assets = Assets::new(app.catalogue(), files.clone());
        let mut inbox = Inbox::default();
        inbox.focus(true);
        let mut main_loop = Self {
            app,
            inbox,
            display: Display::new(),
            exchange: Exchange::new(files.clone()),
            speaker: Speaker::default(),
            storage,
            renderer: Renderer::default(),
            gamepads: Gamepads::open(),
            jobs,
            assets,
            timer: Timer::new(Instant::now()),
            pacer: FramePacer::new(Instant::now()),
            meter: Meter::new(Instant::now()),
            alarm: Alarm::new(),
            fetches: 0,
            has_link: false,
        };
        main_loop.display.fit(&mut main_loop.app);
        // The first frame has the player's skin, so that the built-in art does not flash up.
        while main_loop.assets.follow(&mut main_loop.app).is_pending() {}
        main_loop
    }

    /// Opens what the page's address names after its `#`, if it names anything.
    pub(super) fn follow_link(&mut self) {
        let hash = window().location().hash().unwrap_or_default();
        let Some(link) = hash.strip_prefix('#') else { return };
        // A link that is cut short may end in half an escape, and is then taken as it is.
        let link = js_sys::decode_uri_component(link).map_or(link.into(), String::from);
        self.app.follow_link(&link);
        self.has_link = true;
    }

    /// Hands the app the events that have come, and does at once what it asks for. A browser allows
    /// full screen, the clipboard and dialogs only in answer to a key or a click.
    pub(super) fn deliver(&mut self) {
        self.hand_over_events();
        self.exchange.serve(&mut self.app);
        self.display.apply(&self.app);
        self.pacer.notice_event(Instant::now());
        self.alarm.set_for_frame();
    }

    fn hand_over_events(&mut self) {
        let now = Instant::now();
        self.gamepads.poll(&mut self.inbox.events, now);
        for event in self.inbox.events.drain(..) {
            if matches!(event, Event::KeyDown { .. } | Event::Click { .. }) {
                self.speaker.open();
            }
            self.pacer.notice_event(now);
            self.app.handle(event);
        }
    }

    /// Pauses the game and stores it, as the page may now be closed with no further warning.
    pub(super) fn hide(&mut self) {
        self.inbox.focus(false);
        self.hand_over_events();
        self.app.flush();
        self.storage.synchronize();
    }

    /// Does one round of the loop. While the tab is hidden, it asks for no other.
    pub(super) fn step(&mut self) {
        let start = Instant::now();
        self.alarm.clear();
        self.hand_over_events();
        let ticks = self.timer.take_due(start);
        let mut has_work = self.work_until(start + WORK_TIME);
        for _ in 0..ticks {
            self.app.tick();
            // A bot's game waits for its thinking, which should cost as few ticks as it can.
            has_work = self.work_until(start + WORK_TIME);
        }
        if let Some(readings) = self.meter.count_ticks(ticks, start) {
            self.app.show_readings(readings);
        }
        self.exchange.serve(&mut self.app);
        self.take_storage_news();
        self.storage.synchronize();
        has_work |= self.assets.follow(&mut self.app).is_pending();
        self.display.apply(&self.app);
        self.draw();
        self.fetches += fetching::fetch_wanted();
        self.forget_link_at_home();

        let is_idle = self.pacer.is_idle(has_work || self.app.is_real_time(), start);
        if document().hidden() {
            return;
        }
        let until_next_step = if is_idle { TICK * IDLE_TICKS } else { start.elapsed().max(TICK) };
        self.speaker.play(&mut self.app, until_next_step);
        // Ticks do not wait for frames, which a browser holds back from a window that is covered.
        self.alarm.set_after(self.timer.time_until(IDLE_TICKS, Instant::now()));
        if !is_idle {
            self.alarm.set_for_frame();
        }
    }

    /// Steps the jobs at least once, and on until `deadline`. Tells whether any is left.
    fn work_until(&self, deadline: Instant) -> bool {
        while self.jobs.step_all() {
            if Instant::now() >= deadline {
                return true;
            }
        }
        false
    }

    fn draw(&mut self) {
        let start = Instant::now();
        self.display.fit(&mut self.app);
        let (width, height) = self.app.size();
        if width == 0 || height == 0 {
            return;
        }
        if self.app.refresh() && self.renderer.render(self.app.scene(), (width, height)) {
            let drawn = Instant::now();
            self.display.present(&self.renderer);
            self.meter.count_frame(drawn - start, drawn.elapsed());
            self.pacer.notice_event(drawn);
        }
        self.app.offer_screenshot(self.renderer.canvas());
    }

    /// Has the next frame drawn whole, as when the canvas has lost its pixels.
    pub(super) fn repaint(&mut self) {
        self.renderer = Renderer::default();
        self.app.invalidate();
    }

    fn take_storage_news(&mut self) {
        for news in self.storage.take_news() {
            match news {
                StorageNews::Changed => self.app.reload(),
                StorageNews::Warning(message) => self.app.warn(message),
                StorageNews::Error(error) => self.app.warn(error),
                StorageNews::Resumed => self.app.notify(tr("saving-resumed")),
            }
        }
    }

    /// Puts to use a large file that has arrived, or notes that it will not.
    pub(super) fn end_fetch(&mut self) {
        self.fetches -= 1;
        self.assets.invalidate();
        self.repaint();
    }

    /// Takes the link out of the address once the player has left what it opened, so that a reload
    /// does not open that again.
    fn forget_link_at_home(&mut self) {
        if self.has_link && self.app.is_at_home() {
            self.has_link = false;
            if let Ok(history) = window().history() {
                let address = window().location().href().unwrap_or_default();
                history.replace_state_with_url(&JsValue::NULL, "", address.split('#').next()).ok();
            }
        }
    }
}

/// The browser's promises to call the next step. Whichever comes first calls the other off.
struct Alarm {
    callback: Closure<dyn Fn()>,
    /// The number of the request for the screen's next frame.
    frame: Option<i32>,
    /// The number of the timeout.
    timeout: Option<i32>,
}

impl Alarm {
    fn new() -> Self {
        let callback = Closure::new(|| {
            with_main_loop(MainLoop::step);
        });
        Self { callback, frame: None, timeout: None }
    }

    fn set_for_frame(&mut self) {
        if self.frame.is_none() {
            self.frame =
                window().request_animation_frame(self.callback.as_ref().unchecked_ref()).ok();
        }
    }

    fn set_after(&mut self, delay: Duration) {
        let callback = self.callback.as_ref().unchecked_ref();
        let milliseconds = delay.as_millis() as i32 + 1;
        self.timeout = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(callback, milliseconds)
            .ok();
    }

    fn clear(&mut self) {
        if let Some(number) = self.frame.take() {
            window().cancel_animation_frame(number).ok();
        }
        if let Some(number) = self.timeout.take() {
            window().clear_timeout_with_handle(number);
        }
    }
}
