//! Blend2D, with its JIT, drawing synchronously.

use std::ffi::{c_int, c_void};
use std::ptr::null;

use centicade::raster::Color;

use super::Contender;
use crate::scene::{Kind, PIXELS, SIDE, Scene, WIDTH, argb};

/// The handle of any Blend2D object.
#[repr(C)]
#[derive(Default)]
struct Core([u64; 2]);

const PRGB32: u32 = 1;
const XRGB32: u32 = 2;
const READ_WRITE: u32 = 3;
const PATTERN_QUALITY: u32 = 2;
const NEAREST: u32 = 0;
const CIRCLE: u32 = 5;

#[link(name = "blend2d", kind = "static")]
#[link(name = "stdc++")]
unsafe extern "C" {
    fn blImageInitAsFromData(
        image: *mut Core,
        width: c_int,
        height: c_int,
        format: u32,
        pixels: *mut u32,
        stride: isize,
        access: u32,
        destroy: *const c_void,
        user_data: *const c_void,
    ) -> u32;
    fn blImageDestroy(image: *mut Core) -> u32;
    fn blContextInitAs(context: *mut Core, image: *mut Core, options: *const c_void) -> u32;
    fn blContextDestroy(context: *mut Core) -> u32;
    fn blContextSetHint(context: *mut Core, hint: u32, value: u32) -> u32;
    fn blContextFillAllRgba32(context: *mut Core, color: u32) -> u32;
    fn blContextFillRectIRgba32(context: *mut Core, rect: &[c_int; 4], color: u32) -> u32;
    fn blContextFillGeometryRgba32(
        context: *mut Core,
        kind: u32,
        data: &[f64; 3],
        color: u32,
    ) -> u32;
    fn blContextBlitScaledImageI(
        context: *mut Core,
        target: &[c_int; 4],
        image: &Core,
        area: *const c_void,
    ) -> u32;
}

struct Image {
    core: Core,
    pixels: Vec<u32>,
}

impl Image {
    fn new(width: u32, mut pixels: Vec<u32>, format: u32) -> Self {
        let (mut core, data) = (Core::default(), pixels.as_mut_ptr());
        let (w, h) = (width as c_int, (pixels.len() / width as usize) as c_int);
        let stride = width as isize * 4;
        // SAFETY: the pixels have this size, and are kept until the image is destroyed.
        let error = unsafe {
            blImageInitAsFromData(&mut core, w, h, format, data, stride, READ_WRITE, null(), null())
        };
        assert_eq!(error, 0, "Blend2D refused an image");
        Self { core, pixels }
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        // SAFETY: the image is live, and is not used again.
        unsafe { blImageDestroy(&mut self.core) };
    }
}

struct Blend2d {
    context: Core,
    canvas: Image,
    sprite: Option<Image>,
}

pub fn enter(scene: &Scene) -> Option<Box<dyn Contender>> {
    let (mut context, mut canvas) = (Core::default(), Image::new(WIDTH, vec![0; PIXELS], PRGB32));
    // SAFETY: the canvas is live, and outlives the context.
    unsafe {
        assert_eq!(blContextInitAs(&mut context, &mut canvas.core, null()), 0);
        blContextSetHint(&mut context, PATTERN_QUALITY, NEAREST);
    }
    let sprite = if let Kind::Sprites(image) = &scene.kind {
        let format = if image.is_opaque() { XRGB32 } else { PRGB32 };
        Some(Image::new(image.side, image.premultiplied(), format))
    } else {
        None
    };
    Some(Box::new(Blend2d { context, canvas, sprite }))
}

impl Contender for Blend2d {
    fn clear(&mut self, color: Color) {
        // SAFETY: the context is live.
        unsafe { blContextFillAllRgba32(&mut self.context, argb(color)) };
    }

    fn draw(&mut self, scene: &Scene) {
        if let Kind::Clear(color) = scene.kind {
            return self.clear(color);
        }
        let context = &raw mut self.context;
        for object in &scene.objects {
            let square = [object.x, object.y, SIDE as c_int, SIDE as c_int];
            // SAFETY: the context and the sprite are live, and the arrays have C's layouts.
            unsafe {
                if let Some(sprite) = &self.sprite {
                    // At the sprite's own size, this takes the path of a plain blit.
                    blContextBlitScaledImageI(context, &square, &sprite.core, null());
                } else if let Kind::Circles { radius } = scene.kind {
                    let circle = [object.center.0, object.center.1, radius].map(f64::from);
                    blContextFillGeometryRgba32(context, CIRCLE, &circle, argb(object.color));
                } else {
                    blContextFillRectIRgba32(context, &square, argb(object.color));
                }
            }
        }
    }

    fn pixels(&self) -> Vec<u32> {
        self.canvas.pixels.clone()
    }
}

impl Drop for Blend2d {
    fn drop(&mut self) {
        // SAFETY: the context is live, and is not used again.
        unsafe { blContextDestroy(&mut self.context) };
    }
}
