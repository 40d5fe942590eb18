//! Window support for X11, and for Wayland through XWayland. It opens its own connection to the X
//! server, to read input and to do what minifb cannot with its window.

mod dropping;
mod keyboard;

use std::time::Duration;

use anyhow::{Result, bail};
use keyboard::Keyboard;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use rustix::event::{PollFd, PollFlags, poll};
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, CreateGCAux,
    EventMask, GcontextWrapper, GrabMode, GrabStatus, KeyButMask, NotifyDetail, PixmapWrapper,
    PropMode, Rectangle,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use super::{Inbox, Platform, Screen};
use crate::app::{self, Event};
use crate::base::program;
use crate::graphics::skin::Picture;
use crate::host::inbox::MouseButton;
use crate::raster::{Color, PixelRect, Point, Rect};

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WM_ICON,
        _NET_WM_PID,
        _NET_WM_STATE,
        _NET_WM_STATE_ABOVE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_VERT,
        _NET_WORKAREA,
        URI_LIST: b"text/uri-list",
        UTF8_STRING,
        XdndActionCopy,
        XdndAware,
        XdndDrop,
        XdndFinished,
        XdndLeave,
        XdndPosition,
        XdndProxy,
        XdndSelection,
        XdndStatus,
    }
}

/// The [`Platform`] for X11.
pub(in crate::host::desktop) struct System {
    connection: RustConnection,
    root: u32,
    window: u32,
    /// The hidden window that gets the messages of a drag.
    proxy: u32,
    /// The window that the latest drop came from.
    drag_source: u32,
    atoms: Atoms,
    /// The keyboard map, or `None` if it has yet to be read or has changed since.
    keyboard: Option<Keyboard>,
    /// The window's states, such as full screen, as the window manager gives them.
    states: Vec<u32>,
    holds_pointer: bool,
}

impl System {
    /// Asks the window manager to turn one of the window's states on or off.
    fn request_state(&self, state: u32, is_on: bool) -> Result<()> {
        let data = [is_on.into(), state, 0, 1, 0];
        let request = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, data);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, manager, request)?;
        Ok(self.connection.flush()?)
    }

    /// Reads the window's states, and reports it if it has entered or left full screen.
    fn read_states(&mut self, inbox: &mut Inbox) -> Result<()> {
        let name = self.atoms._NET_WM_STATE;
        let request =
            self.connection.get_property(false, self.window, name, AtomEnum::ATOM, 0, 64)?;
        let reply = request.reply()?;
        let was_fullscreen = self.is_fullscreen();
        self.states = reply.value32().into_iter().flatten().collect();
        if self.is_fullscreen() != was_fullscreen {
            inbox.events.push(Event::Fullscreen(self.is_fullscreen()));
        }
        Ok(())
    }

    fn is_fullscreen(&self) -> bool {
        self.states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN)
    }

    /// The area of all monitors together, without the desktop's panels.
    fn work_area(&self) -> Option<PixelRect> {
        let name = self.atoms._NET_WORKAREA;
        let request =
            self.connection.get_property(false, self.root, name, AtomEnum::CARDINAL, 0, 4).ok()?;
        let numbers: Vec<u32> = request.reply().ok()?.value32()?.collect();
        let [x, y, width, height] = numbers.try_into().ok()?;
        Some(PixelRect::new(x as i32, y as i32, width, height))
    }

    /// The area of the primary monitor, or of the first if none is primary.
    fn primary_monitor(&self) -> Option<PixelRect> {
        let reply = self.connection.randr_get_monitors(self.root, true).ok()?.reply().ok()?;
        let primary = reply.monitors.iter().find(|monitor| monitor.primary);
        let monitor = primary.or(reply.monitors.first())?;
        let (width, height) = (monitor.width.into(), monitor.height.into());
        Some(PixelRect::new(monitor.x.into(), monitor.y.into(), width, height))
    }

    /// The area of the root window, which spans all monitors.
    fn root_area(&self) -> Option<PixelRect> {
        let root = self.connection.setup().roots.iter().find(|screen| screen.root == self.root)?;
        Some(PixelRect::new(0, 0, root.width_in_pixels.into(), root.height_in_pixels.into()))
    }

    /// The desktop's `Xft.dpi` setting, in which 96 means a scale of 1, or `None` if it is not set.
    fn dpi(&self) -> Option<f32> {
        let resources = x11rb::resource_manager::new_from_resource_manager(&self.connection);
        resources.ok()??.get_value("Xft.dpi", "").ok()?
    }

    /// The middle of the window, in the root window's pixels.
    fn window_center(&self) -> Option<Point> {
        let size = self.connection.get_geometry(self.window).ok()?.reply().ok()?;
        let (x, y) = ((size.width / 2) as i16, (size.height / 2) as i16);
        let request = self.connection.translate_coordinates(self.window, self.root, x, y).ok()?;
        let center = request.reply().ok()?;
        Some(Point::new(center.dst_x.into(), center.dst_y.into()))
    }

    /// The keyboard map, read from the X server if it is not cached. A fresh read also sets
    /// `inbox.layout`, so that the app learns the keys' labels.
    fn keyboard(&mut self, inbox: &mut Inbox) -> Result<&mut Keyboard> {
        let keyboard = match self.keyboard.take() {
            Some(keyboard) => keyboard,
            None => {
                let keyboard = Keyboard::read(&self.connection)?;
                inbox.layout = Some(keyboard.layout());
                keyboard
            }
        };
        Ok(self.keyboard.insert(keyboard))
    }

    /// Asks for the window's events to be sent to this connection too.
    fn select_events(&self) -> Result<()> {
        let events = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE
            | EventMask::EXPOSURE
            | EventMask::PROPERTY_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
        let attributes = ChangeWindowAttributesAux::new().event_mask(events);
        self.connection.change_window_attributes(self.window, &attributes)?;
        // Only one client can have the core protocol's button events, and that is minifb.
        let buttons = xinput::EventMask {
            deviceid: xinput::Device::ALL_MASTER.into(),
            mask: vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE],
        };
        self.connection.xinput_xi_select_events(self.window, &[buttons])?;
        Ok(())
    }

    /// Tells the window manager the window's class, icon, process and minimum size.
    fn describe_window(
        &self,
        icon: Option<&Picture>,
        (min_width, min_height): (u32, u32),
    ) -> Result<()> {
        let Self { connection, window, atoms, .. } = self;
        let class = format!("{}\0{}\0", program::name(), program::heading());
        connection.change_property8(
            PropMode::REPLACE,
            *window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            class.as_bytes(),
        )?;
        let set_numbers = |name: u32, numbers: &[u32]| {
            connection.change_property32(
                PropMode::REPLACE,
                *window,
                name,
                AtomEnum::CARDINAL,
                numbers,
            )
        };
        let mut icons = Vec::new();
        for side in [32, 128] {
            icons.extend([side, side]);
            let canvas = app::icon(icon, side);
            icons.extend(canvas.colors().map(Color::to_argb));
        }
        set_numbers(atoms._NET_WM_ICON, &icons)?;
        set_numbers(atoms._NET_WM_PID, &[std::process::id()])?;
        let min_size = Some((min_width as i32, min_height as i32));
        WmSizeHints { min_size, ..WmSizeHints::default() }.set_normal_hints(connection, *window)?;
        Ok(())
    }

    fn handle_event(&mut self, event: XEvent, inbox: &mut Inbox) -> Result<()> {
        let is_down = matches!(
            event,
            XEvent::KeyPress(_) | XEvent::ButtonPress(_) | XEvent::XinputButtonPress(_)
        );
        let is_focused = matches!(event, XEvent::FocusIn(_));
        match event {
            XEvent::KeyPress(stroke) | XEvent::KeyRelease(stroke) => {
                inbox.shift(stroke.state.contains(KeyButMask::SHIFT));
                inbox.ctrl(stroke.state.contains(KeyButMask::CONTROL));
                let keyboard = self.keyboard(inbox)?;
                if let Some(key) = keyboard.key(stroke.detail) {
                    let has_alt = stroke.state.contains(KeyButMask::MOD1);
                    inbox.key(key, is_down, has_alt);
                }
                if is_down && let Some(character) = keyboard.typed(stroke.detail, stroke.state) {
                    inbox.events.push(Event::Typed(character));
                }
            }
            XEvent::XinputButtonPress(button) | XEvent::XinputButtonRelease(button) => {
                // XInput's positions are in 16.16 fixed point.
                let at = Point::new((button.event_x >> 16) as f32, (button.event_y >> 16) as f32);
                handle_button(button.detail, is_down, at, inbox);
            }
            // Buttons come in this form while the pointer is held.
            XEvent::ButtonPress(button) | XEvent::ButtonRelease(button) => {
                let at = Point::new(button.event_x.into(), button.event_y.into());
                handle_button(button.detail.into(), is_down, at, inbox);
            }
            XEvent::FocusIn(focus) | XEvent::FocusOut(focus)
                if focus.detail != NotifyDetail::POINTER =>
            {
                inbox.focus(is_focused);
            }
            XEvent::ClientMessage(message) => self.handle_drag(message, inbox)?,
            XEvent::SelectionNotify(notice) => self.receive_drop(notice, inbox)?,
            XEvent::Expose(_) => inbox.is_exposed = true,
            XEvent::PropertyNotify(property) if property.atom == self.atoms._NET_WM_STATE => {
                self.read_states(inbox)?;
            }
            XEvent::DestroyNotify(_) => inbox.is_closed = true,
            XEvent::XkbNewKeyboardNotify(_)
            | XEvent::XkbMapNotify(_)
            | XEvent::XkbStateNotify(_) => self.keyboard = None,
            _ => {}
        }
        Ok(())
    }
}

/// Handles a mouse button by its number in X11, where the wheel is buttons 4 and 5.
fn handle_button(number: u32, is_down: bool, at: Point, inbox: &mut Inbox) {
    match number {
        1 => inbox.click(MouseButton::Left, is_down, at),
        3 => inbox.click(MouseButton::Right, is_down, at),
        4 if is_down => inbox.scroll(-1.0),
        5 if is_down => inbox.scroll(1.0),
        _ => {}
    }
}

impl Platform for System {
    fn connect() -> Result<Self> {
        let (connection, screen) = x11rb::connect(None)?;
        let root = connection.setup().roots[screen].root;
        let atoms = Atoms::new(&connection)?.reply()?;
        connection.xinput_xi_query_version(2, 0)?.reply()?;
        Keyboard::subscribe(&connection)?;
        Ok(Self {
            connection,
            root,
            window: NONE,
            proxy: NONE,
            drag_source: NONE,
            atoms,
            keyboard: None,
            states: Vec::new(),
            holds_pointer: false,
        })
    }

    fn screen(&self) -> Screen {
        let monitor = self.primary_monitor().or_else(|| self.root_area()).unwrap_or_default();
        let free = match self.work_area().map(|area| area.intersection(monitor)) {
            Some(area) if !area.is_empty() => area,
            _ => monitor,
        };
        let density = match self.dpi() {
            Some(dpi) => dpi / 96.0,
            // With no word from the desktop, the monitor's shorter side is the best guide.
            None => (monitor.width.min(monitor.height) / 1000) as f32,
        };
        Screen { work_area: (free.width, free.height), density }
    }

    fn attach(
        &mut self,
        window: &mut minifb::Window,
        icon: Option<&Picture>,
        min_size: (u32, u32),
    ) -> Result<()> {
        let Ok(RawWindowHandle::Xlib(handle)) =
            window.window_handle().map(|handle| handle.as_raw())
        else {
            bail!("the window is not one of X11's; unset WAYLAND_DISPLAY");
        };
        self.window = handle.window as u32;
        self.select_events()?;
        self.describe_window(icon, min_size)?;
        self.accept_drops()?;
        Ok(self.connection.flush()?)
    }

    fn poll(&mut self, window: &minifb::Window, inbox: &mut Inbox) -> Result<()> {
        // The focus may have come before this connection listened.
        if self.keyboard.is_none() && window.is_active() {
            inbox.focus(true);
        }
        while let Some(event) = self.connection.poll_for_event()? {
            self.handle_event(event, inbox)?;
        }
        // The app hears of a new layout at once, and not only at the next key.
        self.keyboard(inbox)?;
        Ok(())
    }

    fn refresh_rate(&self) -> Option<f32> {
        let center = self.window_center()?;
        let request = self.connection.randr_get_screen_resources_current(self.root).ok()?;
        let resources = request.reply().ok()?;
        let mut outputs = resources.crtcs.iter().filter_map(|&crtc| {
            self.connection.randr_get_crtc_info(crtc, resources.config_timestamp).ok()?.reply().ok()
        });
        let output = outputs.find(|output| {
            let (width, height) = (output.width.into(), output.height.into());
            Rect::new(output.x.into(), output.y.into(), width, height).contains(center)
        })?;
        let mode = resources.modes.iter().find(|mode| mode.id == output.mode)?;
        Some(mode.dot_clock as f32 / (f32::from(mode.htotal) * f32::from(mode.vtotal)))
    }

    fn wait_for_key(&self, longest: Duration) {
        let mut socket = [PollFd::new(self.connection.stream(), PollFlags::IN)];
        // A failure only ends the wait early.
        poll(&mut socket, Some(&longest.try_into().unwrap_or_default())).ok();
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) -> Result<()> {
        self.request_state(self.atoms._NET_WM_STATE_FULLSCREEN, is_fullscreen)
    }

    fn set_on_top(&mut self, _: &minifb::Window, is_on_top: bool) -> Result<()> {
        self.request_state(self.atoms._NET_WM_STATE_ABOVE, is_on_top)
    }

    fn hold_pointer(&mut self, _: &mut minifb::Window, is_held: bool) -> Result<bool> {
        if is_held == self.holds_pointer {
            return Ok(false);
        }
        let Self { connection, window, .. } = &*self;
        if !is_held {
            connection.ungrab_pointer(CURRENT_TIME)?;
            connection.flush()?;
            self.holds_pointer = false;
            return Ok(false);
        }
        let cursor = blank_cursor(connection, *window)?;
        let events = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
        let mode = GrabMode::ASYNC;
        let grab = connection.grab_pointer(
            false,
            *window,
            events,
            mode,
            mode,
            *window,
            cursor,
            CURRENT_TIME,
        )?;
        connection.free_cursor(cursor)?;
        // The grab is refused while a button is down, and is then tried again for the next frame.
        self.holds_pointer = grab.reply()?.status == GrabStatus::SUCCESS;
        Ok(self.holds_pointer)
    }

    fn is_floating(&self) -> bool {
        let is_maximized = self.states.contains(&self.atoms._NET_WM_STATE_MAXIMIZED_VERT);
        !is_maximized && !self.is_fullscreen()
    }
}

/// Makes an invisible cursor, and gives its id.
fn blank_cursor(connection: &RustConnection, window: u32) -> Result<u32> {
    let bitmap = PixmapWrapper::create_pixmap(connection, 1, window, 1, 1)?;
    let pen =
        GcontextWrapper::create_gc(connection, bitmap.pixmap(), &CreateGCAux::new().foreground(0))?;
    let pixel = Rectangle { x: 0, y: 0, width: 1, height: 1 };
    connection.poly_fill_rectangle(bitmap.pixmap(), pen.gcontext(), &[pixel])?;
    let cursor = connection.generate_id()?;
    connection.create_cursor(cursor, bitmap.pixmap(), bitmap.pixmap(), 0, 0, 0, 0, 0, 0, 0, 0)?;
    Ok(cursor)
}
