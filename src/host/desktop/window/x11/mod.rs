//! X11, and Wayland through XWayland: a second connection that acts on minifb's window.

mod keyboard;

use std::time::Duration;

use anyhow::{Result, bail};
use keyboard::Keyboard;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use rustix::event::{PollFd, PollFlags, poll};
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::randr::{ConnectionExt as _, GetCrtcInfoReply};
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, EventMask,
    GrabMode, GrabStatus, KeyButMask, NotifyDetail, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use super::inbox::MouseButton;
use super::{Inbox, Platform, Screen};
use crate::app::{self, Event};
use crate::base::program;
use crate::raster::{PixelRect, Point, Rect};

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WM_ICON,
        _NET_WM_PID,
        _NET_WM_STATE,
        _NET_WM_STATE_ABOVE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_VERT,
        _NET_WORKAREA,
    }
}

pub(in crate::host::desktop) struct System {
    connection: RustConnection,
    root: u32,
    window: u32,
    atoms: Atoms,
    /// `None` once the layout has changed.
    keyboard: Option<Keyboard>,
    /// What the window manager says of the window.
    states: Vec<u32>,
    holds_pointer: bool,
}

impl System {
    /// Asks the window manager for a state, or for its end.
    fn request_state(&self, state: u32, is_on: bool) -> Result<()> {
        let data = [is_on.into(), state, 0, 1, 0];
        let request = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, data);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, manager, request)?;
        Ok(self.connection.flush()?)
    }

    fn read_states(&mut self, inbox: &mut Inbox) -> Result<()> {
        let (name, fullscreen) = (self.atoms._NET_WM_STATE, self.atoms._NET_WM_STATE_FULLSCREEN);
        let reply = self
            .connection
            .get_property(false, self.window, name, AtomEnum::ATOM, 0, 64)?
            .reply()?;
        let old =
            std::mem::replace(&mut self.states, reply.value32().into_iter().flatten().collect());
        if old.contains(&fullscreen) != self.states.contains(&fullscreen) {
            inbox.events.push(Event::Fullscreen(self.states.contains(&fullscreen)));
        }
        Ok(())
    }

    /// All screens together, without the desktop's panels.
    fn work_area(&self) -> Option<PixelRect> {
        let name = self.atoms._NET_WORKAREA;
        let request =
            self.connection.get_property(false, self.root, name, AtomEnum::CARDINAL, 0, 4);
        let numbers = Vec::from_iter(request.ok()?.reply().ok()?.value32()?);
        let [x, y, width, height] = numbers.try_into().ok()?;
        Some(PixelRect::new(x as i32, y as i32, width, height))
    }

    fn keyboard(&mut self, inbox: &mut Inbox) -> Result<&mut Keyboard> {
        let keyboard = match self.keyboard.take() {
            Some(keyboard) => keyboard,
            None => {
                Keyboard::read(&self.connection).inspect(|it| inbox.layout = Some(it.layout()))?
            }
        };
        Ok(self.keyboard.insert(keyboard))
    }

    fn take(&mut self, event: XEvent, inbox: &mut Inbox) -> Result<()> {
        let is_down = matches!(
            event,
            XEvent::KeyPress(_) | XEvent::ButtonPress(_) | XEvent::XinputButtonPress(_)
        );
        let is_focused = matches!(event, XEvent::FocusIn(_));
        match event {
            XEvent::KeyPress(it) | XEvent::KeyRelease(it) => {
                inbox.shift(it.state.contains(KeyButMask::SHIFT));
                let keyboard = self.keyboard(inbox)?;
                if let Some(key) = keyboard.key(it.detail) {
                    inbox.key(key, is_down, it.state.contains(KeyButMask::MOD1));
                }
                if is_down {
                    inbox.events.extend(keyboard.typed(it.detail, it.state).map(Event::Typed));
                }
            }
            XEvent::XinputButtonPress(it) | XEvent::XinputButtonRelease(it) => {
                let at = Point::new((it.event_x >> 16) as f32, (it.event_y >> 16) as f32);
                button(it.detail, is_down, at, inbox);
            }
            // They come in this form while the pointer is held.
            XEvent::ButtonPress(it) | XEvent::ButtonRelease(it) => {
                button(
                    it.detail.into(),
                    is_down,
                    Point::new(it.event_x.into(), it.event_y.into()),
                    inbox,
                );
            }
            XEvent::FocusIn(it) | XEvent::FocusOut(it) if it.detail != NotifyDetail::POINTER => {
                inbox.focus(is_focused);
            }
            XEvent::Expose(_) => inbox.is_exposed = true,
            XEvent::PropertyNotify(it) if it.atom == self.atoms._NET_WM_STATE => {
                self.read_states(inbox)?
            }
            XEvent::DestroyNotify(_) => inbox.is_closed = true,
            XEvent::XkbNewKeyboardNotify(_)
            | XEvent::XkbMapNotify(_)
            | XEvent::XkbStateNotify(_) => {
                self.keyboard = None;
            }
            _ => {}
        }
        Ok(())
    }
}

fn button(number: u32, is_down: bool, at: Point, inbox: &mut Inbox) {
    match number {
        1 => inbox.click(MouseButton::Left, is_down, at),
        3 => inbox.click(MouseButton::Right, is_down, at),
        4 | 5 if is_down => inbox.scroll(if number == 4 { -1.0 } else { 1.0 }),
        _ => {}
    }
}

impl Platform for System {
    fn connect() -> Result<Self> {
        let (connection, screen) = x11rb::connect(None)?;
        let (root, atoms) =
            (connection.setup().roots[screen].root, Atoms::new(&connection)?.reply()?);
        connection.xinput_xi_query_version(2, 0)?.reply()?;
        Keyboard::subscribe(&connection)?;
        let (keyboard, states) = (None, Vec::new());
        Ok(Self { connection, root, window: NONE, atoms, keyboard, states, holds_pointer: false })
    }

    fn screen(&self) -> Screen {
        let monitors =
            self.connection.randr_get_monitors(self.root, true).ok().and_then(|it| it.reply().ok());
        let primary = monitors.and_then(|it| it.monitors.into_iter().min_by_key(|it| !it.primary));
        let whole = self.connection.setup().roots.iter().find(|screen| screen.root == self.root);
        let whole = whole.map_or((0, 0), |it| (it.width_in_pixels, it.height_in_pixels));
        let (x, y, (width, height)) = match primary {
            Some(monitor) => (monitor.x, monitor.y, (monitor.width, monitor.height)),
            None => (0, 0, whole),
        };
        let screen = PixelRect::new(x.into(), y.into(), width.into(), height.into());
        let free = self.work_area().map(|area| area.intersection(screen));
        let free = free.filter(|area| !area.is_empty()).unwrap_or(screen);
        // Desktops announce their scale here. With none, a screen's height is the best guide.
        let resources = x11rb::resource_manager::new_from_resource_manager(&self.connection);
        let dpi =
            resources.ok().flatten().and_then(|it| it.get_value::<f32>("Xft.dpi", "").ok()?);
        let density = dpi.map_or(f32::from(height.min(width) / 1000), |dpi| dpi / 96.0);
        Screen { work_area: (free.width, free.height), density }
    }

    fn attach(&mut self, window: &mut minifb::Window, least_size: (u32, u32)) -> Result<()> {
        let Ok(RawWindowHandle::Xlib(handle)) =
            window.window_handle().map(|handle| handle.as_raw())
        else {
            bail!("the window is not one of X11's; unset WAYLAND_DISPLAY");
        };
        self.window = handle.window as u32;
        let Self { connection, window, atoms, .. } = &*self;
        let events = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE
            | EventMask::EXPOSURE
            | EventMask::PROPERTY_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
        connection.change_window_attributes(
            *window,
            &ChangeWindowAttributesAux::new().event_mask(events),
        )?;
        // Only one client can have the core's button events, and that is minifb.
        let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE];
        let deviceid = xinput::Device::ALL_MASTER.into();
        connection.xinput_xi_select_events(*window, &[xinput::EventMask { deviceid, mask }])?;

        let class = format!("{}\0{}\0", program::name(), program::heading());
        connection.change_property8(
            PropMode::REPLACE,
            *window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            class.as_bytes(),
        )?;
        let icons = [32, 128]
            .into_iter()
            .flat_map(|side| [&[side, side], app::icon(side).pixels()].concat());
        for (name, numbers) in
            [(atoms._NET_WM_ICON, icons.collect()), (atoms._NET_WM_PID, vec![std::process::id()])]
        {
            connection.change_property32(
                PropMode::REPLACE,
                *window,
                name,
                AtomEnum::CARDINAL,
                &numbers,
            )?;
        }
        let min_size = Some((least_size.0 as i32, least_size.1 as i32));
        WmSizeHints { min_size, ..WmSizeHints::default() }.set_normal_hints(connection, *window)?;
        Ok(connection.flush()?)
    }

    fn poll(&mut self, window: &minifb::Window, inbox: &mut Inbox) -> Result<()> {
        // The focus may have come before this connection listened.
        if self.keyboard.is_none() && window.is_active() {
            inbox.focus(true);
        }
        while let Some(event) = self.connection.poll_for_event()? {
            self.take(event, inbox)?;
        }
        self.keyboard(inbox).map(drop)
    }

    fn refresh_rate(&self) -> Option<f32> {
        let Self { connection, root, window, .. } = self;
        let size = connection.get_geometry(*window).ok()?.reply().ok()?;
        let (x, y) = ((size.width / 2) as i16, (size.height / 2) as i16);
        let middle = connection.translate_coordinates(*window, *root, x, y).ok()?.reply().ok()?;
        let resources = connection.randr_get_screen_resources_current(*root).ok()?.reply().ok()?;
        let outputs = resources.crtcs.iter().filter_map(|&crtc| {
            connection.randr_get_crtc_info(crtc, resources.config_timestamp).ok()?.reply().ok()
        });
        let shows_middle = |output: &GetCrtcInfoReply| {
            let area = Rect::new(
                output.x.into(),
                output.y.into(),
                output.width.into(),
                output.height.into(),
            );
            area.contains(Point::new(middle.dst_x.into(), middle.dst_y.into()))
        };
        let mode = outputs.into_iter().find(shows_middle)?.mode;
        let mode = resources.modes.iter().find(|it| it.id == mode)?;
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
        let Self { connection, window, .. } = &*self;
        if is_held == self.holds_pointer {
            return Ok(false);
        } else if !is_held {
            connection.ungrab_pointer(CURRENT_TIME)?;
            connection.flush()?;
            self.holds_pointer = false;
            return Ok(false);
        }
        let cursor = blank_cursor(connection, *window)?;
        let (events, mode) = (EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE, GrabMode::ASYNC);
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
        // It is refused while a button is down, and is then tried again for the next frame.
        self.holds_pointer = grab.reply()?.status == GrabStatus::SUCCESS;
        Ok(self.holds_pointer)
    }

    fn is_floating(&self) -> bool {
        let filling =
            [self.atoms._NET_WM_STATE_FULLSCREEN, self.atoms._NET_WM_STATE_MAXIMIZED_VERT];
        !filling.iter().any(|state| self.states.contains(state))
    }
}

fn blank_cursor(connection: &RustConnection, window: u32) -> Result<u32> {
    use x11rb::protocol::xproto::{CreateGCAux, GcontextWrapper, PixmapWrapper, Rectangle};
    let bitmap = PixmapWrapper::create_pixmap(connection, 1, window, 1, 1)?;
    let pen =
        GcontextWrapper::create_gc(connection, bitmap.pixmap(), &CreateGCAux::new().foreground(0))?;
    let pixel = Rectangle { x: 0, y: 0, width: 1, height: 1 };
    connection.poly_fill_rectangle(bitmap.pixmap(), pen.gcontext(), &[pixel])?;
    let cursor = connection.generate_id()?;
    connection.create_cursor(cursor, bitmap.pixmap(), bitmap.pixmap(), 0, 0, 0, 0, 0, 0, 0, 0)?;
    Ok(cursor)
}
