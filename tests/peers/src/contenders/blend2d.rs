//! Blend2D, with its JIT, drawing at once or from its queue, on one thread.

use std::ffi::{c_int, c_void};
use std::ptr::null;

use centicade::raster::Color;

use super::{Contender, turning};
use crate::scene::{
    GRADIENT_END, GRADIENT_SIZE, Kind, LINE_WIDTH, Object, PIXELS, ROUNDED_RADIUS, ROUNDED_SIDE,
    SIDE, Scene, WIDTH, argb,
};

/// The handle of any Blend2D object.
#[repr(C)]
#[derive(Default)]
struct Core([u64; 2]);

const PRGB32: u32 = 1;
const XRGB32: u32 = 2;
const A8: u32 = 3;
const READ_WRITE: u32 = 3;
const PATTERN_QUALITY: u32 = 2;
const NEAREST: u32 = 0;
const BILINEAR: u32 = 1;
const CIRCLE: u32 = 5;
const ROUND_RECT: u32 = 7;
const LINE: u32 = 11;
const POLYGON: u32 = 16;
const ROUND_CAP: u32 = 2;
const LINEAR: u32 = 0;
const PAD: u32 = 0;
const WAIT: u32 = 1 << 31;

#[repr(C)]
struct Stop(f64, u64);
#[repr(C)]
struct Points(*const [f64; 2], usize);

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
    fn blContextInitAs(context: *mut Core, image: *mut Core, options: &[u32; 8]) -> u32;
    fn blContextDestroy(context: *mut Core) -> u32;
    fn blContextSetHint(context: *mut Core, hint: u32, value: u32) -> u32;
    fn blContextFillAllRgba32(context: *mut Core, color: u32) -> u32;
    fn blContextFillRectIRgba32(context: *mut Core, rect: &[c_int; 4], color: u32) -> u32;
    fn blContextFillGeometryRgba32(
        context: *mut Core,
        kind: u32,
        data: *const c_void,
        color: u32,
    ) -> u32;
    fn blContextFlush(context: *mut Core, flags: u32) -> u32;
    fn blContextSetStrokeWidth(context: *mut Core, width: f64) -> u32;
    fn blContextSetStrokeCaps(context: *mut Core, cap: u32) -> u32;
    fn blContextStrokeGeometryRgba32(
        context: *mut Core,
        kind: u32,
        data: &[[f64; 2]; 2],
        color: u32,
    ) -> u32;
    fn blContextFillRectIExt(context: *mut Core, rect: &[c_int; 4], style: &Core) -> u32;
    fn blContextFillGeometryExt(
        context: *mut Core,
        kind: u32,
        data: *const c_void,
        style: &Core,
    ) -> u32;
    fn blContextFillMaskIRgba32(
        context: *mut Core,
        at: &[c_int; 2],
        mask: &Core,
        area: *const c_void,
        color: u32,
    ) -> u32;
    fn blGradientInitAs(
        gradient: *mut Core,
        kind: u32,
        ends: &[[f64; 2]; 2],
        extend: u32,
        stops: *const Stop,
        count: usize,
        matrix: *const c_void,
    ) -> u32;
    fn blPatternInitAs(
        pattern: *mut Core,
        image: &Core,
        area: *const c_void,
        extend: u32,
        matrix: &[f64; 6],
    ) -> u32;
    fn blObjectReset(object: *mut Core) -> u32;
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
        let stride = if format == A8 { width.next_multiple_of(4) } else { 4 * width } as isize;
        let (w, h) = (width as c_int, (4 * pixels.len() as isize / stride) as c_int);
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
    masks: Vec<Image>,
    /// Each object's gradient or pattern.
    styles: Vec<Core>,
}

fn wide((x, y): (f32, f32)) -> [f64; 2] {
    [x.into(), y.into()]
}

fn rotated_corners(object: &Object) -> [[f64; 2]; 4] {
    let [a, b, c, d, left, top] = object.rotation();
    let side = f64::from(SIDE);
    let corners = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
    corners.map(|(x, y)| [a * x + c * y + left, b * x + d * y + top])
}

fn style(scene: &Scene, object: &Object, sprite: Option<&Image>) -> Option<Core> {
    let stop = |at, color| {
        Stop(
            at,
            u64::from_be_bytes(std::array::from_fn(|byte| argb(color).to_be_bytes()[byte / 2])),
        )
    };
    let (mut style, stops) = (Core::default(), [stop(0.0, object.color), stop(1.0, GRADIENT_END)]);
    // SAFETY: the arrays have C's layouts, and the sprite outlives its patterns.
    let error = unsafe {
        match &scene.kind {
            Kind::Gradients => blGradientInitAs(
                &mut style,
                LINEAR,
                &object.gradient().map(wide),
                PAD,
                stops.as_ptr(),
                2,
                null(),
            ),
            Kind::TurnedSprites(image) => blPatternInitAs(
                &mut style,
                &sprite?.core,
                null(),
                PAD,
                &turning(object, image.side),
            ),
            Kind::RotatedSprites(_) => {
                blPatternInitAs(&mut style, &sprite?.core, null(), PAD, &object.rotation())
            }
            _ => return None,
        }
    };
    assert_eq!(error, 0, "Blend2D refused a style");
    Some(style)
}

pub fn enter<const IS_QUEUED: bool>(scene: &Scene) -> Option<Box<dyn Contender>> {
    let (mut context, mut canvas) = (Core::default(), Image::new(WIDTH, vec![0; PIXELS], PRGB32));
    // With a count of one thread, it queues the calls and the caller draws them.
    let options = [0, IS_QUEUED.into(), 0, 0, 0, 0, 0, 0];
    let quality = if let Kind::RotatedSprites(_) = scene.kind { BILINEAR } else { NEAREST };
    // SAFETY: the canvas is live, and outlives the context.
    unsafe {
        assert_eq!(blContextInitAs(&mut context, &mut canvas.core, &options), 0);
        blContextSetHint(&mut context, PATTERN_QUALITY, quality);
        blContextSetStrokeWidth(&mut context, LINE_WIDTH.into());
        blContextSetStrokeCaps(&mut context, ROUND_CAP);
    }
    let sprite = scene.image().map(|image| {
        Image::new(
            image.side,
            image.premultiplied(),
            if image.is_opaque() { XRGB32 } else { PRGB32 },
        )
    });
    let masks =
        scene.glyphs().iter().map(|glyph| Image::new(glyph.size.0, glyph.words(), A8)).collect();
    let styles =
        scene.objects.iter().filter_map(|object| style(scene, object, sprite.as_ref())).collect();
    Some(Box::new(Blend2d { context, canvas, sprite, masks, styles }))
}

impl Contender for Blend2d {
    fn clear(&mut self, color: Color) {
        // SAFETY: the context is live.
        unsafe {
            blContextFillAllRgba32(&mut self.context, argb(color));
            blContextFlush(&mut self.context, WAIT);
        }
    }

    fn draw(&mut self, scene: &Scene) {
        if let Kind::Clear(color) = scene.kind {
            return self.clear(color);
        }
        let context = &raw mut self.context;
        // SAFETY: the context, the images and the styles are live, and the data has C's layouts.
        unsafe {
            for (index, object) in scene.objects.iter().enumerate() {
                let (x, y, color) = (object.x, object.y, argb(object.color));
                let sized = |(width, height): (u32, u32)| [x, y, width as c_int, height as c_int];
                let fill = |kind, data: *const c_void| {
                    blContextFillGeometryRgba32(context, kind, data, color)
                };
                match (&scene.kind, &self.sprite) {
                    (Kind::TurnedSprites(image), _) => blContextFillRectIExt(
                        context,
                        &sized((image.side, image.side)),
                        &self.styles[index],
                    ),
                    // Filling the rotated square is faster than filling the upright box around it.
                    (Kind::RotatedSprites(_), _) => {
                        let corners = rotated_corners(object);
                        let points = Points(corners.as_ptr(), corners.len());
                        let data = std::ptr::from_ref(&points).cast();
                        blContextFillGeometryExt(context, POLYGON, data, &self.styles[index])
                    }
                    // At the sprite's own size, this takes the path of a plain blit.
                    (_, Some(sprite)) => blContextBlitScaledImageI(
                        context,
                        &sized((SIDE, SIDE)),
                        &sprite.core,
                        null(),
                    ),
                    (Kind::Circles { radius }, _) => fill(
                        CIRCLE,
                        [object.center.0, object.center.1, *radius].map(f64::from).as_ptr().cast(),
                    ),
                    (Kind::RoundedRects, _) => {
                        let (side, radius) = (ROUNDED_SIDE.into(), ROUNDED_RADIUS.into());
                        fill(
                            ROUND_RECT,
                            [f64::from(x), f64::from(y), side, side, radius, radius]
                                .as_ptr()
                                .cast(),
                        )
                    }
                    (Kind::Gradients, _) => {
                        blContextFillRectIExt(context, &sized(GRADIENT_SIZE), &self.styles[index])
                    }
                    (Kind::Lines, _) => blContextStrokeGeometryRgba32(
                        context,
                        LINE,
                        &object.line().map(wide),
                        color,
                    ),
                    (Kind::Polygons, _) => {
                        let corners = object.polygon().map(wide);
                        fill(
                            POLYGON,
                            std::ptr::from_ref(&Points(corners.as_ptr(), corners.len())).cast(),
                        )
                    }
                    (Kind::Glyphs(glyphs), _) => {
                        glyphs.iter().zip(&self.masks).fold(0, |_, (glyph, mask)| {
                            blContextFillMaskIRgba32(
                                context,
                                &[x + glyph.offset.0, y + glyph.offset.1],
                                &mask.core,
                                null(),
                                color,
                            )
                        })
                    }
                    _ => blContextFillRectIRgba32(context, &sized((SIDE, SIDE)), color),
                };
            }
            blContextFlush(context, WAIT);
        }
    }

    fn pixels(&self) -> Vec<u32> {
        self.canvas.pixels.clone()
    }
}

impl Drop for Blend2d {
    fn drop(&mut self) {
        // SAFETY: the context and the styles are live, and are not used again.
        unsafe {
            blContextDestroy(&mut self.context);
            for style in &mut self.styles {
                blObjectReset(style);
            }
        }
    }
}
