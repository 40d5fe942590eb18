//! Window support for macOS: does what minifb cannot, through the `NSWindow` that minifb opened.
#![allow(unsafe_code, reason = "AppKit has no other interface")]

use std::cell::RefCell;
use std::ptr::NonNull;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use block2::RcBlock;
use objc2::rc::Retained;
use objc2::{AnyThread, MainThreadMarker, sel};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSImage, NSMenu,
    NSScreen, NSView, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask,
};
use objc2_core_graphics::{CGAssociateMouseAndMouseCursorPosition, CGWarpMouseCursorPosition};
use objc2_foundation::{NSData, NSPoint, NSRect, NSSize, NSString};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::macos_view::{View, fenced};
use super::minifb_input::MinifbInput;
use super::{Inbox, Platform, Screen};
use crate::app::{self, Event};
use crate::engine::controls::KeyboardLayout;
use crate::graphics::skin::Picture;
use crate::host::inbox::MouseButton;
use crate::raster::{Point, Rect};

/// The US-keyboard character of each key that `Key::Char` can name, at the index of its macOS key
/// code. A space fills the place of any other key.
const KEYS_BY_CODE: &str = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";

/// The points of scrolling on a trackpad that stand for one notch of a wheel.
const POINTS_PER_NOTCH: f64 = 60.0;

/// The [`Platform`] for macOS.
pub(in crate::host::desktop) struct System {
    main_thread: MainThreadMarker,
    attached: Option<Attached>,
    /// The clicks and the scrolls since the last poll.
    mouse_events: Rc<RefCell<Vec<MouseEvent>>>,
    is_fullscreen: bool,
    holds_pointer: bool,
}

/// AppKit's objects for the window, once it is open.
struct Attached {
    window: Retained<NSWindow>,
    /// The view in which minifb shows the canvas. Sizes and positions are taken from this view,
    /// because minifb overrides the window's `contentRectForFrameRect` to give the whole frame, at
    /// a zero origin.
    view: Retained<NSView>,
    input: MinifbInput,
}

enum MouseEvent {
    /// A button went down or up, at a point in the window.
    Button(NSEventType, NSPoint),
    /// The wheel or trackpad scrolled by so many notches, positive downwards.
    Scroll(f32),
}

impl Attached {
    fn view_in_window(&self) -> NSRect {
        self.view.convertRect_toView(self.view.bounds(), None)
    }

    fn view(&self) -> View {
        let backing_scale = self.window.backingScaleFactor() as f32;
        View { frame: to_rect(self.view_in_window()), backing_scale }
    }
}

impl MouseEvent {
    fn of(event: &NSEvent) -> Self {
        if event.r#type() != NSEventType::ScrollWheel {
            return Self::Button(event.r#type(), event.locationInWindow());
        }
        let downwards = -event.scrollingDeltaY();
        let notches = if event.hasPreciseScrollingDeltas() {
            downwards / POINTS_PER_NOTCH
        } else if downwards == 0.0 {
            0.0
        } else {
            // A wheel sends one event for each notch, with a distance that grows with its speed.
            downwards.signum()
        };
        Self::Scroll(notches as f32)
    }
}

fn to_point(point: NSPoint) -> Point {
    Point::new(point.x as f32, point.y as f32)
}

fn to_rect(NSRect { origin, size }: NSRect) -> Rect {
    Rect::new(origin.x as f32, origin.y as f32, size.width as f32, size.height as f32)
}

fn is_fullscreen(window: &NSWindow) -> bool {
    window.styleMask().contains(NSWindowStyleMask::FullScreen)
}

/// Makes Cmd-Q close the window. Left alone, it would end the process with nothing saved.
fn redirect_quit(menu: &NSMenu, window: &NSWindow) {
    for item in menu.itemArray().to_vec() {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: a window answers to `performClose:`, and this one outlives the loop.
            unsafe {
                item.setTarget(Some(window));
                item.setAction(Some(sel!(performClose:)));
            }
        }
        if let Some(submenu) = item.submenu() {
            redirect_quit(&submenu, window);
        }
    }
}

/// Asks AppKit what each key types in the present keyboard layout.
fn read_layout() -> KeyboardLayout {
    KeyboardLayout::new(|place| {
        let code = KEYS_BY_CODE.find(place)? as u16;
        let none = NSEventModifierFlags::empty();
        let empty = NSString::new();
        let press = NSEvent::keyEventWithType_location_modifierFlags_timestamp_windowNumber_context_characters_charactersIgnoringModifiers_isARepeat_keyCode(
            NSEventType::KeyDown, NSPoint::ZERO, none, 0.0, 0, None, &empty, &empty, false, code,
        )?;
        press.charactersByApplyingModifiers(none)?.to_string().chars().next()
    })
}

impl Platform for System {
    fn connect() -> Result<Self> {
        let main_thread = MainThreadMarker::new().context("this is not the main thread")?;
        Ok(Self {
            main_thread,
            attached: None,
            mouse_events: Rc::default(),
            is_fullscreen: false,
            holds_pointer: false,
        })
    }

    fn screen(&self) -> Screen {
        let size = NSScreen::mainScreen(self.main_thread)
            .map_or(NSSize::ZERO, |screen| screen.visibleFrame().size);
        // Sizes are in points here, so the system has allowed for the density.
        Screen { work_area: (size.width as u32, size.height as u32), density: 1.0 }
    }

    fn refresh_rate(&self) -> Option<f32> {
        if !objc2::available!(macos = 12.0) {
            return None;
        }
        // The main screen is that of the window with the focus.
        let screen = NSScreen::mainScreen(self.main_thread)?;
        Some(screen.maximumFramesPerSecond() as f32)
    }

    fn attach(
        &mut self,
        minifb: &mut minifb::Window,
        icon: Option<&Picture>,
        min_size: (u32, u32),
    ) -> Result<()> {
        // SAFETY: on macOS, minifb's handle is an `NSWindow`.
        let window = unsafe { Retained::<NSWindow>::retain(minifb.get_window_handle().cast()) };
        let window = window.context("the window has no handle")?;
        let Ok(RawWindowHandle::AppKit(handle)) =
            minifb.window_handle().map(|handle| handle.as_raw())
        else {
            bail!("the window has no view");
        };
        // SAFETY: the handle is that of a live `NSView`.
        let view = unsafe { Retained::<NSView>::retain(handle.ns_view.as_ptr().cast()) };
        let view = view.context("the window has no view")?;
        let (min_width, min_height) = min_size;
        window.setContentMinSize(NSSize::new(min_width.into(), min_height.into()));
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        let application = NSApplication::sharedApplication(self.main_thread);
        if let Some(menu) = application.mainMenu() {
            redirect_quit(&menu, &window);
        }
        let png = NSData::with_bytes(&app::icon(icon, 128).to_png());
        // SAFETY: with no image, the application keeps the usual one.
        unsafe {
            application
                .setApplicationIconImage(NSImage::initWithData(NSImage::alloc(), &png).as_deref())
        };

        let events = self.mouse_events.clone();
        let number = window.windowNumber();
        let monitor = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive for this call.
            let seen = unsafe { event.as_ref() };
            if seen.windowNumber() == number {
                events.borrow_mut().push(MouseEvent::of(seen));
            }
            event.as_ptr()
        });
        let mask = NSEventMask::LeftMouseDown
            | NSEventMask::LeftMouseUp
            | NSEventMask::RightMouseDown
            | NSEventMask::ScrollWheel;
        // SAFETY: the block returns the event that it was given. The monitor lasts for good.
        std::mem::forget(unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(mask, &monitor)
        });
        self.attached = Some(Attached { window, view, input: MinifbInput::attach(minifb) });
        Ok(())
    }

    fn canvas_size(&self, _: &minifb::Window) -> (u32, u32) {
        self.attached.as_ref().map_or((0, 0), |attached| attached.view().canvas_size())
    }

    fn window_size(&self, _: &minifb::Window) -> (u32, u32) {
        let size =
            self.attached.as_ref().map_or(NSSize::ZERO, |attached| attached.view_in_window().size);
        (size.width as u32, size.height as u32)
    }

    fn pointer(&self, _: &minifb::Window) -> Option<Point> {
        let attached = self.attached.as_ref()?;
        Some(
            attached.view().pixel_at(to_point(attached.window.mouseLocationOutsideOfEventStream())),
        )
    }

    fn poll(&mut self, _: &minifb::Window, inbox: &mut Inbox) -> Result<()> {
        let Some(attached) = &mut self.attached else { return Ok(()) };
        let view = attached.view();
        let Attached { window, input, .. } = attached;
        // minifb's `is_active` is wrong here.
        if inbox.focus(window.isKeyWindow()) {
            input.forget_modifiers();
            inbox.layout = Some(read_layout());
        }
        input.poll(inbox);
        for event in self.mouse_events.take() {
            let (kind, at) = match event {
                MouseEvent::Button(kind, place) => (kind, view.pixel_at(to_point(place))),
                MouseEvent::Scroll(notches) => {
                    inbox.scroll(notches);
                    continue;
                }
            };
            match kind {
                NSEventType::LeftMouseUp => inbox.click(MouseButton::Left, false, at),
                // A press on the title bar is not for the app.
                _ if at.y < 0.0 => {}
                NSEventType::LeftMouseDown => inbox.click(MouseButton::Left, true, at),
                _ => inbox.click(MouseButton::Right, true, at),
            }
        }
        if self.is_fullscreen != is_fullscreen(window) {
            self.is_fullscreen = !self.is_fullscreen;
            inbox.events.push(Event::Fullscreen(self.is_fullscreen));
        }
        Ok(())
    }

    fn set_fullscreen(&mut self, is_wanted: bool) -> Result<()> {
        if let Some(Attached { window, .. }) = &self.attached
            && is_fullscreen(window) != is_wanted
        {
            window.toggleFullScreen(None);
        }
        Ok(())
    }

    fn set_on_top(&mut self, window: &minifb::Window, is_on_top: bool) -> Result<()> {
        window.topmost(is_on_top);
        Ok(())
    }

    fn hold_pointer(&mut self, minifb: &mut minifb::Window, is_held: bool) -> Result<bool> {
        let is_change = self.holds_pointer != is_held;
        self.holds_pointer = is_held;
        if is_change {
            minifb.set_cursor_visibility(!is_held);
        }
        // macOS cannot fence the pointer in, so it is brought back.
        if is_held
            && let Some(attached) = &self.attached
            && let Some(primary) = NSScreen::screens(self.main_thread).firstObject()
        {
            let inside = to_rect(attached.window.convertRectToScreen(attached.view_in_window()));
            let pointer = to_point(NSEvent::mouseLocation());
            if let Some(back) = fenced(pointer, inside, primary.frame().size.height as f32) {
                CGWarpMouseCursorPosition(NSPoint::new(back.x.into(), back.y.into()));
                // Without this the mouse would be dead for a quarter of a second.
                CGAssociateMouseAndMouseCursorPosition(true);
            }
        }
        Ok(is_change && is_held)
    }

    fn is_floating(&self) -> bool {
        self.attached.as_ref().is_some_and(|attached| !attached.window.isZoomed())
    }
}
