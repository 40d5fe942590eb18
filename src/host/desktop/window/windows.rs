//! Window support for Windows: does what minifb cannot, through Win32 calls and a window procedure
//! that sees messages before minifb's does.
#![allow(unsafe_code, reason = "Windows has no other interface")]

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::{null, null_mut};

use anyhow::{Result, ensure};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetDC, GetDeviceCaps, GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITOR_DEFAULTTOPRIMARY,
    MONITORINFO, MapWindowPoints, MonitorFromWindow, ReleaseDC, ScreenToClient, VREFRESH,
};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::Ime::{IACE_DEFAULT, ImmAssociateContextEx};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetAsyncKeyState, GetKeyboardLayout, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ReleaseCapture,
    SetCapture, ToUnicodeEx, VK_F4, VK_LBUTTON, VK_RBUTTON, VK_RETURN,
};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragAcceptFiles, DragFinish, DragQueryFileW, DragQueryPoint, HDROP,
    SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::minifb_input::MinifbInput;
use super::{Inbox, Platform, Screen};
use crate::app;
use crate::engine::controls::KeyboardLayout;
use crate::graphics::skin::Picture;
use crate::host::inbox::{MouseButton, scan_codes};
use crate::raster::{Color, Point};

/// A message that the window procedure keeps for the next poll.
enum Message {
    /// A button went down (`true`) or up, at a pixel.
    Click(MouseButton, bool, Point),
    /// The wheel turned by so many notches, positive downwards.
    Scroll(f32),
    /// Files were dropped at a pixel.
    Drop(Vec<PathBuf>, Point),
    Close,
    ToggleFullscreen,
}

thread_local! {
    /// The messages that the window procedure has seen since the last poll.
    static MESSAGES: RefCell<Vec<Message>> = const { RefCell::new(Vec::new()) };
}

/// The [`Platform`] for Windows.
#[derive(Default)]
pub(in crate::host::desktop) struct System {
    window: HWND,
    input: Option<MinifbInput>,
    /// The handle of the keyboard layout that was last read.
    layout: usize,
    /// The window's style and placement to restore on leaving full screen, or `None` if it is not
    /// full screen.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
    holds_pointer: bool,
    /// The pixel that something is being dragged over, if anything is.
    drag: Option<Point>,
}

/// Lets the packaged program, which has no console of its own, print to the terminal that has
/// started it. Any other build has a console already, and this does nothing.
pub(crate) fn attach_to_terminal() {
    // SAFETY: the call takes no pointer, and fails harmlessly where there is no terminal.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Reads the files of a drop and the pixel at which it was made, and frees it.
///
/// # Safety
///
/// `drop` must be the handle of a `WM_DROPFILES` message, and is not to be used afterwards.
unsafe fn read_drop(drop: HDROP) -> Message {
    let mut paths = Vec::new();
    let mut at = POINT::default();
    // SAFETY: the caller vouches for the handle, and each buffer has the length that the call is told.
    unsafe {
        for index in 0..DragQueryFileW(drop, u32::MAX, null_mut(), 0) {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut name = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, name.as_mut_ptr(), length + 1);
            paths.push(OsString::from_wide(&name[..length as usize]).into());
        }
        DragQueryPoint(drop, &mut at);
        DragFinish(drop);
    }
    Message::Drop(paths, Point::new(at.x as f32, at.y as f32))
}

/// The pixel of a window that something is being dragged over. Windows sends no message before the
/// drop, so a drag is known by a mouse button that is down while another program is in front.
fn dragged_over(window: HWND) -> Option<Point> {
    let mut at = POINT::default();
    // SAFETY: the window is alive, and the calls only read the state of the mouse.
    let is_dragged_over = unsafe {
        [VK_LBUTTON, VK_RBUTTON].iter().any(|&button| GetAsyncKeyState(button.into()) < 0)
            && GetForegroundWindow() != window
            && GetCursorPos(&mut at) != 0
            && WindowFromPoint(at) == window
            && ScreenToClient(window, &mut at) != 0
    };
    is_dragged_over.then(|| Point::new(at.x as f32, at.y as f32))
}

/// Handles the messages that minifb loses or mishandles, and passes the others on. `min_size` has the
/// window's least height in its low 16 bits, and its least width above them.
unsafe extern "system" fn window_procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    min_size: usize,
) -> LRESULT {
    let at = Point::new((lparam as i16).into(), ((lparam >> 16) as i16).into());
    // SAFETY: the window is alive while it gets messages, `WM_GETMINMAXINFO` comes with a
    // pointer to its structure, and `WM_DROPFILES` with the handle of a drop.
    let seen = unsafe {
        match message {
            WM_LBUTTONDOWN => {
                // So that the release comes, wherever it happens.
                SetCapture(window);
                Message::Click(MouseButton::Left, true, at)
            }
            WM_LBUTTONUP => {
                ReleaseCapture();
                Message::Click(MouseButton::Left, false, at)
            }
            WM_RBUTTONDOWN => Message::Click(MouseButton::Right, true, at),
            // minifb keeps only the last turn of each update.
            WM_MOUSEWHEEL => {
                Message::Scroll(-f32::from((wparam >> 16) as i16) / WHEEL_DELTA as f32)
            }
            // minifb swallows Alt+F4, and on `WM_CLOSE` lets the window be destroyed at once.
            WM_SYSKEYDOWN if wparam == usize::from(VK_F4) => Message::Close,
            WM_CLOSE => Message::Close,
            WM_DROPFILES => read_drop(wparam as HDROP),
            // minifb does not report Alt with Enter.
            WM_SYSKEYDOWN if wparam == usize::from(VK_RETURN) => {
                let is_repeat = lparam >> 30 & 1 == 1;
                if is_repeat {
                    return 0;
                }
                Message::ToggleFullscreen
            }
            WM_GETMINMAXINFO => {
                let least = POINT { x: (min_size >> 16) as i32, y: (min_size & 0xFFFF) as i32 };
                (*(lparam as *mut MINMAXINFO)).ptMinTrackSize = least;
                return 0;
            }
            _ => return DefSubclassProc(window, message, wparam, lparam),
        }
    };
    MESSAGES.with_borrow_mut(|messages| messages.push(seen));
    0
}

/// The work area (the screen less the taskbar) of a window's monitor, or of the primary monitor for
/// a null handle.
fn work_area(window: HWND) -> RECT {
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the structure says its own size, and a handle of no window gives the primary screen.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &mut monitor) };
    monitor.rcWork
}

/// Moves a window clear of the taskbar. Windows opens each window a step below the last, even if it
/// then runs under the taskbar.
fn move_into_work_area(window: HWND) {
    let area = work_area(window);
    let mut frame = RECT::default();
    // SAFETY: the window is ours, and alive.
    unsafe {
        GetWindowRect(window, &mut frame);
        let left = frame.left.min(area.right - (frame.right - frame.left)).max(area.left);
        let top = frame.top.min(area.bottom - (frame.bottom - frame.top)).max(area.top);
        SetWindowPos(window, null_mut(), left, top, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
    }
}

/// Asks Windows what each key types in the present keyboard layout.
fn read_layout() -> KeyboardLayout {
    /// The `ToUnicodeEx` flag that keeps the keyboard's state unchanged, so that asking about a
    /// dead key leaves no accent pending.
    const KEEP_STATE: u32 = 4;
    KeyboardLayout::new(|place| {
        let (code, _) = scan_codes().find(|&(_, name)| name == place)?;
        let modifiers = [0; 256];
        let mut typed = [0; 4];
        // SAFETY: both buffers have the lengths that the call is told or expects.
        let length = unsafe {
            let layout = GetKeyboardLayout(0);
            let key = MapVirtualKeyExW(code, MAPVK_VSC_TO_VK, layout);
            ToUnicodeEx(key, code, modifiers.as_ptr(), typed.as_mut_ptr(), 4, KEEP_STATE, layout)
        };
        if length == 0 { None } else { char::from_u32(typed[0].into()) }
    })
}

impl Platform for System {
    fn connect() -> Result<Self> {
        // SAFETY: it takes nothing. Without it, Windows would blur the window on a dense screen.
        unsafe { SetProcessDPIAware() };
        Ok(Self::default())
    }

    fn screen(&self) -> Screen {
        // SAFETY: it only reads a number.
        let dpi = unsafe { GetDpiForSystem() };
        let RECT { left, top, right, bottom } = work_area(null_mut());
        let work_area = ((right - left) as u32, (bottom - top) as u32);
        Screen { work_area, density: dpi as f32 / 96.0 }
    }

    fn refresh_rate(&self) -> Option<f32> {
        // SAFETY: the window is ours, and its context is given back.
        unsafe {
            let context = GetDC(self.window);
            let hertz = GetDeviceCaps(context, VREFRESH as i32);
            ReleaseDC(self.window, context);
            Some(hertz as f32)
        }
    }

    fn attach(
        &mut self,
        window: &mut minifb::Window,
        icon: Option<&Picture>,
        min_size: (u32, u32),
    ) -> Result<()> {
        self.window = window.get_window_handle();
        self.input = Some(MinifbInput::attach(window));
        move_into_work_area(self.window);
        let (min_width, min_height) = min_size;
        let min_size = (min_width as usize) << 16 | min_height as usize;
        // SAFETY: the window is ours and on this thread. The icon's bytes are as many as its size
        // asks for, and are copied.
        unsafe {
            ensure!(
                SetWindowSubclass(self.window, Some(window_procedure), 0, min_size) != 0,
                "cannot read the mouse"
            );
            DragAcceptFiles(self.window, 1);
            for (kind, side) in [(ICON_SMALL, 32), (ICON_BIG, 64)] {
                let picture: Vec<u32> =
                    app::icon(icon, side as u32).colors().map(Color::to_argb).collect();
                let mask = vec![0; (side * side / 8) as usize];
                let pixels = picture.as_ptr().cast();
                let icon = CreateIcon(null_mut(), side, side, 1, 32, mask.as_ptr(), pixels);
                SendMessageW(self.window, WM_SETICON, kind as usize, icon as isize);
            }
        }
        Ok(())
    }

    fn allow_input_method(&mut self, is_allowed: bool) {
        // With no flag, the window gets the null context, which is no input method at all.
        let flags = if is_allowed { IACE_DEFAULT } else { 0 };
        // SAFETY: the window is alive.
        unsafe { ImmAssociateContextEx(self.window, null_mut(), flags) };
    }

    fn poll(&mut self, _: &minifb::Window, inbox: &mut Inbox) -> Result<()> {
        let Some(input) = &mut self.input else { return Ok(()) };
        // SAFETY: it only reads a handle.
        let foreground = unsafe { GetForegroundWindow() };
        if inbox.focus(foreground == self.window) {
            input.forget_modifiers();
        }
        input.poll(inbox);
        let drag = dragged_over(self.window);
        if self.drag != drag {
            self.drag = drag;
            inbox.events.push(app::Event::Drag(drag));
        }
        for message in MESSAGES.take() {
            match message {
                Message::Click(button, is_down, at) => inbox.click(button, is_down, at),
                Message::Scroll(notches) => inbox.scroll(notches),
                Message::Drop(paths, at) => {
                    inbox.events.push(app::Event::Drag(Some(at)));
                    inbox.dropped.push(app::Arrival::Files(paths));
                }
                Message::Close => inbox.is_closed = true,
                Message::ToggleFullscreen => inbox.events.push(app::Event::ToggleFullscreen),
            }
        }
        // SAFETY: it only reads a handle.
        let layout = unsafe { GetKeyboardLayout(0) }.addr();
        if self.layout != layout {
            self.layout = layout;
            inbox.layout = Some(read_layout());
        }
        Ok(())
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) -> Result<()> {
        let window = self.window;
        let redraw = SWP_FRAMECHANGED | SWP_NOOWNERZORDER;
        // SAFETY: the window is alive, and each structure says its own size.
        unsafe {
            if let Some((style, place)) = self.windowed.take() {
                SetWindowLongW(window, GWL_STYLE, style);
                SetWindowPlacement(window, &place);
                let only_redraw = redraw | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER;
                SetWindowPos(window, null_mut(), 0, 0, 0, 0, only_redraw);
            }
            if is_fullscreen {
                let mut place = WINDOWPLACEMENT {
                    length: size_of::<WINDOWPLACEMENT>() as u32,
                    ..Default::default()
                };
                let mut monitor =
                    MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
                GetWindowPlacement(window, &mut place);
                GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor);
                let style = GetWindowLongW(window, GWL_STYLE);
                let RECT { left, top, right, bottom } = monitor.rcMonitor;
                self.windowed = Some((style, place));
                SetWindowLongW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
                SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, redraw);
            }
        }
        Ok(())
    }

    fn set_on_top(&mut self, _: &minifb::Window, is_on_top: bool) -> Result<()> {
        // minifb's own call can put the window on top, but not take it down again.
        let layer = if is_on_top { HWND_TOPMOST } else { HWND_NOTOPMOST };
        // SAFETY: the window is alive.
        unsafe { SetWindowPos(self.window, layer, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE) };
        Ok(())
    }

    fn hold_pointer(&mut self, _: &mut minifb::Window, is_held: bool) -> Result<bool> {
        let is_change = self.holds_pointer != is_held;
        self.holds_pointer = is_held;
        let mut inside = RECT::default();
        // SAFETY: the window is alive, and a rectangle is laid out as two points.
        unsafe {
            if is_change {
                ShowCursor((!is_held).into());
                ClipCursor(null());
            }
            // The window may have a new size, and Windows forgets the clip now and then.
            if is_held && GetClientRect(self.window, &mut inside) != 0 {
                MapWindowPoints(self.window, null_mut(), (&raw mut inside).cast(), 2);
                ClipCursor(&inside);
            }
        }
        Ok(is_change && is_held)
    }

    fn is_floating(&self) -> bool {
        // SAFETY: they only read the window's state.
        unsafe { IsZoomed(self.window) == 0 && IsIconic(self.window) == 0 }
    }
}
