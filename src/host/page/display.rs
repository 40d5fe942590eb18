//! The page's canvas, which stands for the window: its size, its pixels, its title and full screen.

use js_sys::{Object, Reflect};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData, MouseEvent};

use super::{document, element, window, with_main_loop};
use crate::app::{App, Event, WindowState};
use crate::base::language::{Label, tr};
use crate::base::size::MAX_SIDE;
use crate::graphics::render::Renderer;
use crate::raster::Point;

pub(super) struct Display {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The canvas's pixels in one CSS pixel.
    density: f64,
    /// The bytes of the area that is being copied, in the browser's order: red, green, blue, alpha.
    bytes: Vec<u8>,
    /// What was last applied to the page.
    state: WindowState,
    language_code: String,
}

impl Display {
    pub(super) fn new() -> Self {
        let canvas: HtmlCanvasElement = element("screen");
        // An opaque canvas costs the browser less to show.
        let options = Object::new();
        Reflect::set(&options, &"alpha".into(), &false.into()).ok();
        let context = canvas.get_context_with_context_options("2d", &options).ok().flatten();
        Self {
            context: context.expect("every browser has a 2D canvas").unchecked_into(),
            canvas,
            density: 1.0,
            bytes: Vec::new(),
            state: WindowState::default(),
            language_code: String::new(),
        }
    }

    /// Gives the app the canvas's size, with one pixel for each of the screen's own.
    pub(super) fn fit(&mut self, app: &mut App) {
        let bounds = self.canvas.get_bounding_client_rect();
        let longer_side = bounds.width().max(bounds.height());
        self.density = window().device_pixel_ratio().min(f64::from(MAX_SIDE) / longer_side);
        let pixels = |length: f64| (length * self.density).round() as u32;
        app.set_density(self.density as f32);
        app.resize((pixels(bounds.width()), pixels(bounds.height())));
    }

    /// The pixel of the canvas at which an event has happened. The canvas fills the page.
    pub(super) fn point_of(&self, event: &MouseEvent) -> Point {
        let pixels = |length: i32| (f64::from(length) * self.density) as f32;
        Point::new(pixels(event.client_x()), pixels(event.client_y()))
    }

    /// Copies the areas that the renderer has just painted to the page.
    pub(super) fn present(&mut self, renderer: &Renderer) {
        let frame = renderer.canvas();
        if (self.canvas.width(), self.canvas.height()) != (frame.width(), frame.height()) {
            self.canvas.set_width(frame.width());
            self.canvas.set_height(frame.height());
        }
        for area in renderer.changed_areas() {
            let x = area.x as usize;
            let width = area.width as usize;
            self.bytes.resize(4 * width * area.height as usize, 0);
            let rows = frame.pixels().chunks(frame.width() as usize).skip(area.y as usize);
            for (row, bytes) in rows.zip(self.bytes.chunks_mut(4 * width)) {
                for (pixel, rgba) in row[x..x + width].iter().zip(bytes.as_chunks_mut().0) {
                    *rgba = (pixel << 8 | 0xFF).to_be_bytes();
                }
            }
            if let Ok(image) =
                ImageData::new_with_u8_clamped_array(Clamped(&self.bytes), area.width)
            {
                self.context.put_image_data(&image, area.x.into(), area.y.into()).ok();
            }
        }
    }

    /// Gives the page the title, the language, the pointer and the full screen that the app wants.
    pub(super) fn apply(&mut self, app: &App) {
        let state = app.window_state();
        if state.title != self.state.title {
            document().set_title(&state.title);
        }
        if state.holds_pointer != self.state.holds_pointer {
            let cursor = if state.holds_pointer { "none" } else { "auto" };
            self.canvas.style().set_property("cursor", cursor).ok();
        }
        if state.is_fullscreen != self.state.is_fullscreen && state.is_fullscreen != is_fullscreen()
        {
            set_fullscreen(state.is_fullscreen);
        }
        self.state = state;

        let language = app.language();
        if language.code() != self.language_code {
            self.language_code = language.code();
            element::<HtmlElement>("page").set_lang(&self.language_code);
            // After a panic nothing could be translated any more.
            for (id, message) in [("failure-text", tr("crashed")), ("failure-link", tr("menu"))] {
                element::<HtmlElement>(id).set_text_content(Some(&message.to_text(language)));
            }
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// An element, with the promise of `requestFullscreen` that `web_sys` leaves out.
    type FullscreenElement;

    #[wasm_bindgen(catch, method, js_name = requestFullscreen)]
    fn request_fullscreen(element: &FullscreenElement) -> Result<js_sys::Promise, JsValue>;
}

pub(super) fn is_fullscreen() -> bool {
    document().fullscreen_element().is_some()
}

/// Enters or leaves full screen. If the browser refuses, the app is told that it is not in it.
fn set_fullscreen(is_wanted: bool) {
    if !is_wanted {
        document().exit_fullscreen();
        return;
    }
    let request = element::<FullscreenElement>("page").request_fullscreen();
    spawn_local(async {
        if let Ok(promise) = request {
            JsFuture::from(promise).await.ok();
        }
        with_main_loop(|main_loop| main_loop.app.handle(Event::Fullscreen(is_fullscreen())));
    });
}
