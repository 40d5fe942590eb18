//! macOS: calls on the `NSWindow` behind minifb's handle.
#![allow(unsafe_code, reason = "AppKit has no other interface")]

use std::cell::RefCell;
use std::ptr::NonNull;
use std::rc::Rc;

use anyhow::{Context, Result};
use block2::RcBlock;
use objc2::rc::Retained;
use objc2::{AnyThread, MainThreadMarker, sel};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSImage, NSMenu,
    NSScreen, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask,
};
use objc2_core_graphics::{CGAssociateMouseAndMouseCursorPosition, CGWarpMouseCursorPosition};
use objc2_foundation::{NSData, NSPoint, NSRect, NSSize, NSString};

use super::inbox::MouseButton;
use super::minifb_input::MinifbInput;
use super::{Inbox, Platform, Screen};
use crate::app::{self, Event};
use crate::engine::controls::Layout;
use crate::raster::Point;

/// The places of `Key::Char`, by their key codes. A space is some other key.
const PLACES: &str = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";

pub(in crate::host::desktop) struct System {
    main: MainThreadMarker,
    attached: Option<(Retained<NSWindow>, MinifbInput)>,
    /// The clicks since the last poll, each with its place in the window's own coordinates.
    clicks: Rc<RefCell<Vec<(NSEventType, NSPoint)>>>,
    is_fullscreen: bool,
    holds_pointer: bool,
}

fn is_fullscreen(window: &NSWindow) -> bool {
    window.styleMask().contains(NSWindowStyleMask::FullScreen)
}

/// The window without its title bar, on the screen, where y runs upwards.
fn content(window: &NSWindow) -> NSRect {
    window.contentRectForFrameRect(window.frame())
}

/// Makes Cmd-Q close the window. As it is, it would end the process with nothing saved.
fn redirect_quit(menu: &NSMenu, window: &NSWindow) {
    for item in menu.itemArray().to_vec() {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: a window answers to `performClose:`, and this one outlives the loop.
            unsafe {
                item.setTarget(Some(window));
                item.setAction(Some(sel!(performClose:)));
            }
        }
        item.submenu().inspect(|submenu| redirect_quit(submenu, window));
    }
}

fn read_layout() -> Layout {
    Layout::new(|place| {
        let (code, none, empty) =
            (PLACES.find(place)? as u16, NSEventModifierFlags::empty(), NSString::new());
        let press = NSEvent::keyEventWithType_location_modifierFlags_timestamp_windowNumber_context_characters_charactersIgnoringModifiers_isARepeat_keyCode(
            NSEventType::KeyDown, NSPoint::ZERO, none, 0.0, 0, None, &empty, &empty, false, code,
        )?;
        press.charactersByApplyingModifiers(none)?.to_string().chars().next()
    })
}

impl Platform for System {
    fn connect() -> Result<Self> {
        let main = MainThreadMarker::new().context("this is not the main thread")?;
        Ok(Self {
            main,
            attached: None,
            clicks: Rc::default(),
            is_fullscreen: false,
            holds_pointer: false,
        })
    }

    fn screen(&self) -> Screen {
        let size =
            NSScreen::mainScreen(self.main).map_or(NSSize::ZERO, |screen| screen.frame().size);
        // Sizes are in points here, so the system has allowed for the density.
        Screen { size: (size.width as u32, size.height as u32), density: 1.0 }
    }

    fn refresh_rate(&self) -> Option<f32> {
        // The main screen is that of the window with the focus. Before macOS 12 it does not say.
        let screen = NSScreen::mainScreen(self.main).filter(|_| objc2::available!(macos = 12.0))?;
        Some(screen.maximumFramesPerSecond() as f32)
    }

    fn attach(&mut self, minifb: &mut minifb::Window, least_size: (u32, u32)) -> Result<()> {
        // SAFETY: on macOS, minifb's handle is an `NSWindow`.
        let window = unsafe { Retained::<NSWindow>::retain(minifb.get_window_handle().cast()) };
        let window = window.context("the window has no handle")?;
        window.setContentMinSize(NSSize::new(least_size.0.into(), least_size.1.into()));
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        let application = NSApplication::sharedApplication(self.main);
        application.mainMenu().inspect(|menu| redirect_quit(menu, &window));
        let png = NSData::with_bytes(&app::icon(128).to_png());
        // SAFETY: with no image, the application keeps the usual one.
        unsafe {
            application
                .setApplicationIconImage(NSImage::initWithData(NSImage::alloc(), &png).as_deref())
        };

        let (clicks, number) = (self.clicks.clone(), window.windowNumber());
        let monitor = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive for this call.
            let seen = unsafe { event.as_ref() };
            if seen.windowNumber() == number {
                clicks.borrow_mut().push((seen.r#type(), seen.locationInWindow()));
            }
            event.as_ptr()
        });
        let mask =
            NSEventMask::LeftMouseDown | NSEventMask::LeftMouseUp | NSEventMask::RightMouseDown;
        // SAFETY: the block returns the event that it was given. The monitor lasts for good.
        std::mem::forget(unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(mask, &monitor)
        });
        self.attached = Some((window, MinifbInput::attach(minifb)));
        Ok(())
    }

    fn poll(&mut self, minifb: &minifb::Window, inbox: &mut Inbox) -> Result<()> {
        let Some((window, input)) = &mut self.attached else { return Ok(()) };
        // minifb's `is_active` is wrong here.
        if inbox.focus(window.isKeyWindow()) {
            input.forget_modifiers();
            inbox.layout = Some(read_layout());
        }
        input.poll(minifb, inbox);
        for (kind, place) in self.clicks.take() {
            let at = Point::new(place.x as f32, (content(window).size.height - place.y) as f32);
            match kind {
                NSEventType::LeftMouseUp => inbox.click(MouseButton::Left, false, at),
                // That is on the title bar.
                _ if at.y < 0.0 => {}
                NSEventType::LeftMouseDown => inbox.click(MouseButton::Left, true, at),
                _ => inbox.click(MouseButton::Right, true, at),
            }
        }
        if std::mem::replace(&mut self.is_fullscreen, is_fullscreen(window)) != self.is_fullscreen {
            inbox.events.push(Event::Fullscreen(self.is_fullscreen));
        }
        Ok(())
    }

    fn set_fullscreen(&mut self, is_wanted: bool) -> Result<()> {
        if let Some((window, _)) =
            self.attached.as_ref().filter(|it| is_fullscreen(&it.0) != is_wanted)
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
        let is_change = std::mem::replace(&mut self.holds_pointer, is_held) != is_held;
        if is_change {
            minifb.set_cursor_visibility(!is_held);
        }
        // macOS cannot fence the pointer in, so it is brought back.
        if let (true, Some((window, _)), Some(primary)) =
            (is_held, &self.attached, NSScreen::screens(self.main).firstObject())
        {
            let (inside, at) = (content(window), NSEvent::mouseLocation());
            let x = at.x.min(inside.max().x - 2.0).max(inside.min().x + 2.0);
            let y = at.y.min(inside.max().y - 2.0).max(inside.min().y + 2.0);
            if (x, y) != (at.x, at.y) {
                CGWarpMouseCursorPosition(NSPoint::new(x, primary.frame().size.height - y));
                // Without this the mouse would be dead for a quarter of a second.
                CGAssociateMouseAndMouseCursorPosition(true);
            }
        }
        Ok(is_change && is_held)
    }

    fn is_floating(&self) -> bool {
        self.attached.as_ref().is_some_and(|(window, _)| !window.isZoomed())
    }
}
