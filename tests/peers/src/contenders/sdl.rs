//! SDL2's surfaces, with run-length encoding for sprites that have alpha. It enters
//! only the scenes of rectangles and plain blits.

use std::ffi::{c_int, c_void};
use std::ptr::null;

use centicade::raster::Color;

use super::Contender;
use crate::scene::{Kind, PIXELS, SIDE, Scene, WIDTH, argb};

type Handle = *mut c_void;
type Rect = [c_int; 4];

const XRGB8888: u32 = 0x1616_1804;
const ARGB8888: u32 = 0x1636_2004;
const BLEND: u32 = 1;

#[link(name = "SDL2")]
unsafe extern "C" {
    fn SDL_CreateRGBSurfaceWithFormatFrom(
        pixels: *mut u32,
        width: c_int,
        height: c_int,
        depth: c_int,
        pitch: c_int,
        format: u32,
    ) -> Handle;
    fn SDL_FreeSurface(surface: Handle);
    fn SDL_SetSurfaceRLE(surface: Handle, enabled: c_int) -> c_int;
    fn SDL_FillRect(surface: Handle, rect: *const Rect, color: u32) -> c_int;
    fn SDL_UpperBlitScaled(
        source: Handle,
        area: *const Rect,
        target: Handle,
        to: &mut Rect,
    ) -> c_int;
    fn SDL_CreateSoftwareRenderer(surface: Handle) -> Handle;
    fn SDL_DestroyRenderer(renderer: Handle);
    fn SDL_SetRenderDrawBlendMode(renderer: Handle, mode: u32) -> c_int;
    fn SDL_SetRenderDrawColor(renderer: Handle, r: u8, g: u8, b: u8, a: u8) -> c_int;
    fn SDL_RenderFillRect(renderer: Handle, rect: &Rect) -> c_int;
    fn SDL_RenderFlush(renderer: Handle) -> c_int;
}

struct Surface {
    handle: Handle,
    pixels: Vec<u32>,
}

impl Surface {
    fn new(width: u32, mut pixels: Vec<u32>, format: u32) -> Self {
        let (w, h) = (width as c_int, (pixels.len() / width as usize) as c_int);
        // SAFETY: the pixels have this size, and are kept until the surface is freed.
        unsafe {
            let data = pixels.as_mut_ptr();
            let handle = SDL_CreateRGBSurfaceWithFormatFrom(data, w, h, 32, w * 4, format);
            assert!(!handle.is_null(), "SDL refused a surface");
            SDL_SetSurfaceRLE(handle, (format == ARGB8888).into());
            Self { handle, pixels }
        }
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        // SAFETY: the surface is live, and is not used again.
        unsafe { SDL_FreeSurface(self.handle) };
    }
}

struct Sdl {
    /// Only a renderer can fill with a translucent colour.
    renderer: Handle,
    canvas: Surface,
    sprite: Option<Surface>,
}

pub fn enter(scene: &Scene) -> Option<Box<dyn Contender>> {
    let sprite = match &scene.kind {
        Kind::Sprites(image) => {
            let format = if image.is_opaque() { XRGB8888 } else { ARGB8888 };
            Some(Surface::new(image.side, image.colors.iter().copied().map(argb).collect(), format))
        }
        Kind::Clear(_) | Kind::Squares => None,
        _ => return None,
    };
    let canvas = Surface::new(WIDTH, vec![0; PIXELS], XRGB8888);
    // SAFETY: the canvas is live, and outlives the renderer.
    unsafe {
        let renderer = SDL_CreateSoftwareRenderer(canvas.handle);
        assert_eq!(SDL_SetRenderDrawBlendMode(renderer, BLEND), 0, "SDL made no renderer");
        Some(Box::new(Sdl { renderer, canvas, sprite }))
    }
}

impl Contender for Sdl {
    fn clear(&mut self, color: Color) {
        // SDL's own fill bypasses the cache, so its runs alone would start on a cold canvas.
        self.canvas.pixels.fill(argb(color));
    }

    fn draw(&mut self, scene: &Scene) {
        // SAFETY: the surfaces and the renderer are live, and `Rect` has the layout of `SDL_Rect`.
        unsafe {
            if let Kind::Clear(color) = scene.kind {
                SDL_FillRect(self.canvas.handle, null(), argb(color));
            }
            for object in &scene.objects {
                let mut square = [object.x, object.y, SIDE as c_int, SIDE as c_int];
                let Color { r, g, b, a } = object.color;
                if let Some(sprite) = &self.sprite {
                    // At the sprite's own size, this takes the path of a plain blit.
                    SDL_UpperBlitScaled(sprite.handle, null(), self.canvas.handle, &mut square);
                } else if a == 255 {
                    SDL_FillRect(self.canvas.handle, &square, argb(object.color));
                } else {
                    SDL_SetRenderDrawColor(self.renderer, r, g, b, a);
                    SDL_RenderFillRect(self.renderer, &square);
                }
            }
            SDL_RenderFlush(self.renderer);
        }
    }

    fn pixels(&self) -> Vec<u32> {
        self.canvas.pixels.clone()
    }
}

impl Drop for Sdl {
    fn drop(&mut self) {
        // SAFETY: the renderer is live, and is not used again.
        unsafe { SDL_DestroyRenderer(self.renderer) };
    }
}
