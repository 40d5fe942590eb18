//! The program's window, opened with the minifb crate. Each operating system has a `System` that
//! adds the features minifb lacks, through the native window handle.

#[cfg(any(test, target_os = "macos"))]
mod macos_view;
#[cfg(any(windows, target_os = "macos"))]
mod minifb_input;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
mod system;

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use minifb::{MouseMode, ScaleMode, WindowOptions};
pub(super) use system::System;
#[cfg(windows)]
pub(crate) use system::attach_to_terminal;

use crate::app::{Event, WindowState};
use crate::base::size::{LEAST_SIDE, MAX_SIDE};
use crate::graphics::skin::Picture;
use crate::host::inbox::Inbox;
use crate::raster::{Canvas, Point};

/// On Windows and macOS, a call of minifb's `update` that takes longer than this is taken to mean
/// that the player dragged the window, which counts as a loss of focus.
const DRAG_STALL: Duration = Duration::from_millis(300);

/// The screen that a new window opens on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Screen {
    /// The screen's size without the taskbar and the like, or 0×0 if that is not known.
    pub(super) work_area: (u32, u32),
    /// The screen's scale factor: how many of its pixels stand for one of an ordinary screen's, in
    /// each direction.
    pub(super) density: f32,
}

/// The calls that minifb lacks, which each operating system provides in its own way.
pub(super) trait Platform: Sized {
    /// Connects to the window system, before any window is open.
    fn connect() -> Result<Self>;
    fn screen(&self) -> Screen;
    /// Takes charge of the new window, and sets its class, its icon and its minimum size.
    fn attach(
        &mut self,
        window: &mut minifb::Window,
        icon: Option<&Picture>,
        min_size: (u32, u32),
    ) -> Result<()>;
    /// Reads keys, clicks, the focus and the keyboard's layout, after each of minifb's updates.
    fn poll(&mut self, window: &minifb::Window, inbox: &mut Inbox) -> Result<()>;
    /// The size that the canvas is to have, in pixels.
    fn canvas_size(&self, window: &minifb::Window) -> (u32, u32) {
        self.window_size(window)
    }
    /// The window's size in the units in which it is opened: points on macOS, and elsewhere pixels.
    fn window_size(&self, window: &minifb::Window) -> (u32, u32) {
        let (width, height) = window.get_size();
        ((width as u32).min(MAX_SIDE), (height as u32).min(MAX_SIDE))
    }
    /// The canvas's pixel that the pointer is on.
    fn pointer(&self, window: &minifb::Window) -> Option<Point> {
        // The scaled position takes no account of resizing.
        window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| Point::new(x, y))
    }
    /// Turns the input method (IME) on or off for the window. This has an effect only on Windows.
    fn allow_input_method(&mut self, _is_allowed: bool) {}
    fn set_fullscreen(&mut self, is_fullscreen: bool) -> Result<()>;
    fn set_on_top(&mut self, window: &minifb::Window, is_on_top: bool) -> Result<()>;
    /// Hides the pointer and keeps it inside the window, or frees it. Called for every frame.
    /// Returns true if this call captured the pointer, which may have moved it.
    fn hold_pointer(&mut self, window: &mut minifb::Window, is_held: bool) -> Result<bool>;
    /// Whether the window has a size of its own, and is neither maximized nor full screen.
    fn is_floating(&self) -> bool;
    /// The refresh rate of the screen that the window is on, in hertz.
    fn refresh_rate(&self) -> Option<f32>;
    /// Sleeps for `longest`. On X11, a key, a click or another window event ends the sleep early.
    fn wait_for_key(&self, longest: Duration) {
        std::thread::sleep(longest);
    }
}

/// On X11, restarts the program without the environment variables that would mislead minifb, if any
/// is set. Changing the running process's environment would be unsafe.
///
/// minifb crashes on X11 when `XMODIFIERS` names an input method that is not running. And it
/// prefers Wayland if any crate in the build turns that on, where we need a window of X11's.
pub(crate) fn restart_for_minifb() {
    #[cfg(all(unix, not(target_os = "macos")))]
    {
        use std::env;
        use std::os::unix::process::CommandExt;
        const WAYLAND_VARIABLES: [&str; 2] = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"];
        let has_input_method = env::var_os("XMODIFIERS").is_some_and(|method| method != "@im=none");
        let has_wayland = WAYLAND_VARIABLES.iter().any(|name| env::var_os(name).is_some());
        if (has_input_method || has_wayland)
            && let Ok(program) = env::current_exe()
        {
            let mut command = std::process::Command::new(program);
            command.args(env::args_os().skip(1)).env("XMODIFIERS", "@im=none");
            for name in WAYLAND_VARIABLES {
                command.env_remove(name);
            }
            crate::base::text::report(format_args!(
                "cannot restart ({}); if the window fails, unset XMODIFIERS and WAYLAND_DISPLAY",
                command.exec()
            ));
        }
    }
}

/// The error for a system on which no window can be had.
pub(super) fn no_display(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!(
        "cannot open a window ({cause}); it needs a display, which on Linux means DISPLAY, \
         libX11 and libXcursor. `{} render` draws frames without one",
        crate::base::program::name()
    )
}

/// The one window, which turns what happens to it into [`Event`]s.
pub(super) struct Window {
    system: System,
    window: minifb::Window,
    /// The title, full screen and the like, as the window has them now.
    state: WindowState,
    /// Where the pointer was last seen, or `None` if its next position is not to count as a move.
    pointer: Option<Point>,
    pub(super) inbox: Inbox,
}

impl Window {
    pub(super) fn open(
        mut system: System,
        title: String,
        icon: Option<&Picture>,
        size: (u32, u32),
    ) -> Result<Self> {
        let (width, height) = size;
        // The canvas has the window's size, and `UpperLeft` copies it fastest. On macOS that mode
        // would give each pixel a whole point.
        let scale_mode =
            if cfg!(target_os = "macos") { ScaleMode::Stretch } else { ScaleMode::UpperLeft };
        let options = WindowOptions { resize: true, scale_mode, ..WindowOptions::default() };
        let opened = minifb::Window::new(&title, width as usize, height as usize, options);
        let mut window = opened.map_err(|error| match error {
            minifb::Error::WindowCreate(cause) => no_display(cause),
            other => no_display(other),
        })?;
        // minifb's own frame limiter drifts.
        window.set_target_fps(0);
        // The first update makes sure that the system knows the window.
        window.update();
        system.attach(&mut window, icon, (width.min(LEAST_SIDE), height.min(LEAST_SIDE)))?;
        system.allow_input_method(false);
        let state = WindowState { title, ..WindowState::default() };
        Ok(Self { system, window, state, pointer: None, inbox: Inbox::default() })
    }

    pub(super) fn is_open(&self) -> bool {
        self.window.is_open() && !self.inbox.is_closed
    }

    pub(super) fn is_floating(&self) -> bool {
        self.system.is_floating() && !self.state.is_fullscreen
    }

    pub(super) fn refresh_rate(&self) -> Option<f32> {
        self.system.refresh_rate()
    }

    /// Sleeps for `longest`, or not at all if events are waiting. On X11, a key, a click or another
    /// window event ends the sleep early.
    pub(super) fn wait_for_key(&self, longest: Duration) {
        if self.inbox.events.is_empty() {
            self.system.wait_for_key(longest);
        }
    }

    /// The size that the canvas is to have. It can be 0×0 while the window is minimised.
    pub(super) fn canvas_size(&self) -> (u32, u32) {
        self.system.canvas_size(&self.window)
    }

    /// The window's size: in points on macOS, and elsewhere in pixels.
    pub(super) fn size(&self) -> (u32, u32) {
        self.system.window_size(&self.window)
    }

    /// Changes whatever differs between the window and the state that the app wants.
    pub(super) fn set_state(&mut self, wanted: WindowState) -> Result<()> {
        if self.state.title != wanted.title {
            self.window.set_title(&wanted.title);
        }
        if self.state.is_on_top != wanted.is_on_top {
            self.system.set_on_top(&self.window, wanted.is_on_top)?;
        }
        if self.state.is_fullscreen != wanted.is_fullscreen {
            self.system.set_fullscreen(wanted.is_fullscreen)?;
        }
        if self.state.takes_text != wanted.takes_text {
            self.system.allow_input_method(wanted.takes_text);
        }
        if self.system.hold_pointer(&mut self.window, wanted.holds_pointer)? {
            self.pointer = None;
        }
        self.state = wanted;
        Ok(())
    }

    /// Adds the keys, clicks and other window events since the last call to `inbox`.
    pub(super) fn update(&mut self) -> Result<()> {
        let start = Instant::now();
        self.window.update();
        // On these systems dragging the window stalls the update. The player's hand is then off the
        // game, so it counts as a loss of focus.
        if cfg!(any(windows, target_os = "macos")) && start.elapsed() > DRAG_STALL {
            self.inbox.events.extend([Event::Focus(false), Event::Focus(true)]);
        }
        self.read_input()?;
        for event in &self.inbox.events {
            if let Event::Fullscreen(is_fullscreen) = *event {
                self.state.is_fullscreen = is_fullscreen;
            }
        }
        Ok(())
    }

    /// Shows a canvas, which must not be empty. On Windows, minifb keeps a pointer to its pixels,
    /// so after the canvas is resized this must be the next call to the window.
    pub(super) fn present(&mut self, canvas: &Canvas) -> Result<()> {
        let (width, height) = (canvas.width() as usize, canvas.height() as usize);
        self.window.update_with_buffer(canvas.pixels(), width, height)?;
        self.read_input()
    }

    /// Reads the system's events and the pointer's position into the inbox.
    fn read_input(&mut self) -> Result<()> {
        self.system.poll(&self.window, &mut self.inbox)?;
        let pointer = self.system.pointer(&self.window);
        // Where the pointer happens to rest at launch is no movement.
        if let (Some(old), Some(new)) = (self.pointer, pointer)
            && old != new
        {
            self.inbox.events.push(Event::Pointer(new));
        }
        self.pointer = pointer;
        Ok(())
    }
}
