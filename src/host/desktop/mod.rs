//! The loop that joins the window, the wall clock, gamepads and the speaker to the app.

mod assets;
mod exchange;
mod placement;
#[cfg(feature = "sound")]
mod speaker;
mod window;

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use assets::{AssetNews, AssetWatch};
use exchange::Exchange;
pub(crate) use placement::OpeningSize;
use placement::SizeWatch;
#[cfg(windows)]
pub(crate) use window::attach_to_terminal;
pub(crate) use window::restart_for_minifb;
use window::{Platform, System, Window};

use super::gamepad::Gamepads;
use super::timing::{FramePacer, IDLE_TICKS, Meter, Timer};
use crate::app::App;
use crate::capture::disk::Disk;
use crate::graphics::render::{Painter, Renderer};
use crate::graphics::skin::{Picture, Skin, Wanted};
use crate::raster::Canvas;

/// How long the first frame waits for custom sprites in the assets folders to load, so that the
/// built-in art does not flash up first.
const WAIT_FOR_SPRITES: Duration = Duration::from_millis(40);
/// How long the first frame waits for a skin to load, if there is a chosen one or the game's own.
const WAIT_FOR_SKIN: Duration = Duration::from_millis(400);

/// Opens a window and runs an app in it, until either closes. The window's size is remembered
/// under `size_name`. With no `icon`, it has the arcade's.
pub(crate) fn run(
    title: String,
    icon: Option<Picture>,
    size_name: String,
    size: OpeningSize,
    make_app: impl FnOnce() -> App + Send,
) -> Result<()> {
    let system = System::connect().map_err(window::no_display)?;
    let size = size.on(system.screen());
    // The first frame is drawn while the system makes the window.
    let (window, mut stage) = thread::scope(|scope| {
        let first_frame = scope.spawn(|| Stage::new(make_app(), size));
        let window = Window::open(system, title, icon.as_ref(), size);
        let stage = first_frame.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause));
        (window, stage)
    });
    match window {
        // The window is dropped before the stage, because Windows may read the canvas until then.
        Ok(window) => MainLoop::new(window, &mut stage, size_name).run(),
        Err(error) => {
            stage.app.abandon();
            Err(error)
        }
    }
}

/// The state of the window's loop. Each round reads the input, runs the ticks that are due, draws
/// a frame if one is due, and sleeps.
struct MainLoop<'a> {
    window: Window,
    stage: &'a mut Stage,
    #[cfg(feature = "sound")]
    speaker: speaker::Speaker,
    gamepads: Gamepads,
    exchange: Exchange,
    size_watch: SizeWatch,
    /// The key under which the window's size is saved for later runs, such as `watch snake`.
    size_name: String,
    timer: Timer,
    pacer: FramePacer,
    meter: Meter,
    /// Whether a tick has run since the last frame was drawn.
    needs_frame: bool,
    /// Whether the last frame that was drawn differed from the one before it.
    last_frame_changed: bool,
}

impl<'a> MainLoop<'a> {
    fn new(window: Window, stage: &'a mut Stage, size_name: String) -> Self {
        Self {
            window,
            #[cfg(feature = "sound")]
            speaker: speaker::Speaker::open(),
            gamepads: Gamepads::open(),
            exchange: Exchange::new(),
            size_watch: SizeWatch::new(stage.app.size()),
            size_name,
            stage,
            timer: Timer::new(Instant::now()),
            pacer: FramePacer::new(Instant::now()),
            meter: Meter::new(Instant::now()),
            needs_frame: false,
            last_frame_changed: false,
        }
    }

    fn run(mut self) -> Result<()> {
        self.window.present(self.stage.canvas())?;
        self.pacer.set_refresh_rate(self.window.refresh_rate());
        let mut has_told_app_to_quit = false;
        while self.stage.app.is_running() {
            let now = Instant::now();
            self.read_input(now)?;
            // The app may keep running after this, to show a last message.
            if !self.window.is_open() && !has_told_app_to_quit {
                has_told_app_to_quit = true;
                self.stage.app.quit();
                continue;
            }
            self.run_due_ticks(now)?;

            let mut held_until = None;
            if self.needs_frame {
                held_until = self.pacer.frame_held_until(Instant::now());
                if held_until.is_none() {
                    self.draw_frame()?;
                }
            }

            let is_moving =
                self.needs_frame || self.last_frame_changed || self.stage.app.is_real_time();
            if self.pacer.is_idle(is_moving, now) {
                self.window.wait_for_key(self.timer.time_until(IDLE_TICKS, Instant::now()));
            }
            thread::sleep(self.timer.time_to_sleep(held_until, Instant::now()));
        }
        if let Some(size) = self.size_watch.take_unsettled() {
            self.stage.app.remember_size(self.size_name, size);
        }
        Ok(())
    }

    /// Hands the app the events of the window and the gamepads, the files that have arrived, and
    /// the window's size.
    fn read_input(&mut self, now: Instant) -> Result<()> {
        let app = &mut self.stage.app;
        let window = &mut self.window;
        window.update()?;
        if let Some(layout) = window.inbox.layout.take() {
            app.set_layout(layout);
        }
        self.gamepads.poll(&mut window.inbox.events, now);
        for event in window.inbox.events.drain(..) {
            self.pacer.notice_event(now);
            app.handle(event);
        }
        for arrival in window.inbox.dropped.drain(..) {
            app.open(arrival);
        }
        self.exchange.serve(app);
        if app.resize(window.canvas_size()) {
            self.pacer.notice_event(now);
            self.pacer.set_refresh_rate(window.refresh_rate());
        }
        if let Some(size) = self.size_watch.follow(window.size(), window.is_floating(), now) {
            app.remember_size(self.size_name.clone(), size);
        }
        Ok(())
    }

    /// Runs the ticks that are due, then plays the app's sounds and applies its title, full screen
    /// and the like to the window.
    fn run_due_ticks(&mut self, now: Instant) -> Result<()> {
        let app = &mut self.stage.app;
        let ticks = self.timer.take_due(Instant::now());
        for _ in 0..ticks {
            app.tick();
        }
        for _command in app.take_sounds() {
            #[cfg(feature = "sound")]
            self.speaker.play(_command);
        }
        #[cfg(feature = "sound")]
        self.speaker.set_loops(app.loops(), now);
        if let Some(readings) = self.meter.count_ticks(ticks, now) {
            app.show_readings(readings);
        }
        if ticks > 0 {
            self.window.set_state(app.window_state())?;
            self.needs_frame = true;
        }
        Ok(())
    }

    /// Draws a frame, and copies it to the window if it has changed or the window needs repainting,
    /// as after being uncovered.
    fn draw_frame(&mut self) -> Result<()> {
        let drawing_start = Instant::now();
        self.needs_frame = false;
        self.last_frame_changed = self.stage.paint();
        if self.last_frame_changed || self.window.inbox.is_exposed {
            self.window.inbox.is_exposed = false;
            let canvas = self.stage.canvas();
            let present_start = Instant::now();
            self.window.present(canvas)?;
            let present_time = present_start.elapsed();
            self.pacer.count_frame(canvas.pixels().len(), drawing_start, present_time);
            self.meter.count_frame(present_start - drawing_start, present_time);
        }
        self.stage.app.offer_screenshot(self.stage.renderer.canvas());
        Ok(())
    }
}

/// The app with all that it takes to draw it: the renderer, and the watch on the skin's files.
struct Stage {
    app: App,
    assets: AssetWatch,
    /// The thread that is scaling a new skin's sprites for the screen, if one is.
    next_skin: Option<JoinHandle<(Skin, Painter)>>,
    renderer: Renderer,
}

impl Stage {
    /// Starts watching the skin's files and draws the first frame. Neither side of `size` may be 0.
    fn new(mut app: App, size: (u32, u32)) -> Self {
        let sources = app.sources().clone();
        let has_skin = sources.skin.is_some() || app.catalogue().own_skin.is_some();
        let wait = if has_skin { WAIT_FOR_SKIN } else { WAIT_FOR_SPRITES };
        let scanner = app.catalogue().scanner(Arc::new(Disk), sources, Wanted::Everything);
        let assets = AssetWatch::start(scanner);
        app.resize(size);
        if let Ok(AssetNews::Skin(skin)) = assets.news.recv_timeout(wait) {
            app.set_skin(*skin);
        }
        let mut stage = Self { app, assets, next_skin: None, renderer: Renderer::default() };
        stage.paint();
        stage
    }

    fn canvas(&self) -> &Canvas {
        self.renderer.canvas()
    }

    /// Brings the canvas up to date, and tells whether it changed. A minimised window keeps its
    /// last frame.
    fn paint(&mut self) -> bool {
        self.take_asset_news();
        let (width, height) = self.app.size();
        if width == 0 || height == 0 || !self.app.refresh() {
            return false;
        }
        self.renderer.render(self.app.scene(), (width, height))
    }

    /// Hands the app any reloaded skin once its sprites are scaled, and any warnings about faulty
    /// or unused files.
    fn take_asset_news(&mut self) {
        self.assets.follow(self.app.sources());
        if let Some(scaling) = self.next_skin.take_if(|scaling| scaling.is_finished())
            && let Ok((skin, painter)) = scaling.join()
        {
            self.app.set_skin(skin);
            self.renderer.set_painter(painter);
        }
        while self.next_skin.is_none()
            && let Ok(news) = self.assets.news.try_recv()
        {
            match news {
                AssetNews::Skin(skin) => {
                    let scene = self.app.scene_in(Skin::clone(&skin));
                    let scale_sprites = move || (*skin, Painter::ready_for(&scene));
                    self.next_skin = Some(thread::spawn(scale_sprites));
                }
                AssetNews::Error(error) => self.app.warn(error),
                AssetNews::Unused(files) => self.app.notice_unused(&files),
            }
        }
    }
}
