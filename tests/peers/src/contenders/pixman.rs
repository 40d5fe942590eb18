//! pixman, which has no curves.

use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};

use centicade::raster::Color;

use super::Contender;
use crate::scene::{
    GRADIENT_END, GRADIENT_SIZE, HEIGHT, Kind, Object, PIXELS, SIDE, Scene, WIDTH, premultiplied,
    rgba,
};

type Handle = *mut c_void;

const A8R8G8B8: u32 = 0x2002_8888;
const X8R8G8B8: u32 = 0x2002_0888;
const A8: u32 = 0x0801_8000;
const PAD: u32 = 2;
const BILINEAR: u32 = 4;
const SOURCE: u32 = 1;
const OVER: u32 = 3;
const FIXED_ONE: i32 = 1 << 16;

#[repr(C)]
struct Stop(i32, [u16; 4]);
#[repr(C)]
struct PlacedGlyph(c_int, c_int, *const c_void);

#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_image_create_bits(
        format: u32,
        width: c_int,
        height: c_int,
        pixels: *mut u32,
        stride: c_int,
    ) -> Handle;
    fn pixman_image_unref(image: Handle) -> c_int;
    fn pixman_image_set_transform(image: Handle, matrix: &[[i32; 3]; 3]) -> c_int;
    fn pixman_image_set_filter(
        image: Handle,
        filter: u32,
        parameters: *const i32,
        count: c_int,
    ) -> c_int;
    fn pixman_image_create_solid_fill(color: &[u16; 4]) -> Handle;
    fn pixman_image_create_linear_gradient(
        from: &[i32; 2],
        to: &[i32; 2],
        stops: *const Stop,
        count: c_int,
    ) -> Handle;
    fn pixman_image_set_repeat(image: Handle, repeat: u32);
    fn pixman_composite_triangles(
        operator: u32,
        source: Handle,
        target: Handle,
        mask_format: u32,
        source_x: c_int,
        source_y: c_int,
        x: c_int,
        y: c_int,
        count: c_int,
        triangles: *const [[i32; 2]; 3],
    );
    fn pixman_glyph_cache_create() -> Handle;
    fn pixman_glyph_cache_destroy(cache: Handle);
    fn pixman_glyph_cache_freeze(cache: Handle);
    fn pixman_glyph_cache_thaw(cache: Handle);
    fn pixman_glyph_cache_insert(
        cache: Handle,
        font: usize,
        glyph: usize,
        x: c_int,
        y: c_int,
        image: Handle,
    ) -> *const c_void;
    fn pixman_composite_glyphs_no_mask(
        operator: u32,
        source: Handle,
        target: Handle,
        source_x: i32,
        source_y: i32,
        x: i32,
        y: i32,
        cache: Handle,
        count: c_int,
        glyphs: *const PlacedGlyph,
    );
    fn pixman_image_fill_boxes(
        operator: u32,
        target: Handle,
        color: &[u16; 4],
        count: c_int,
        edges: &[i32; 4],
    ) -> c_int;
    fn pixman_image_composite32(
        operator: u32,
        source: Handle,
        mask: Handle,
        target: Handle,
        source_x: i32,
        source_y: i32,
        mask_x: i32,
        mask_y: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
}

struct Image {
    handle: Handle,
    pixels: Vec<u32>,
}

impl Image {
    /// An image that is drawn `zoom` times its size, by pixman's default filter: nearest neighbour.
    fn new(width: u32, mut pixels: Vec<u32>, format: u32, zoom: u32) -> Self {
        let stride = if format == A8 { width.next_multiple_of(4) } else { 4 * width } as c_int;
        let (w, h) = (width as c_int, 4 * pixels.len() as c_int / stride);
        let step = FIXED_ONE / zoom as i32;
        // SAFETY: the pixels have this size, and are kept until the image is released.
        unsafe {
            let handle = pixman_image_create_bits(format, w, h, pixels.as_mut_ptr(), stride);
            assert!(!handle.is_null(), "pixman refused an image");
            pixman_image_set_transform(handle, &[[step, 0, 0], [0, step, 0], [0, 0, FIXED_ONE]]);
            Self { handle, pixels }
        }
    }

    fn fill(&mut self, edges: [i32; 4], color: Color) {
        let operator = if color.a == 255 { SOURCE } else { OVER };
        let color = deep(color);
        // SAFETY: the image is live, and the box is inside it.
        unsafe { pixman_image_fill_boxes(operator, self.handle, &color, 1, &edges) };
    }

    fn lay_rotated(&self, sprite: &Image, object: &Object) {
        let [x, y, width, height] = object.rotated_bounds();
        // The matrix starts from the box's corner, which keeps its fixed-point numbers precise.
        let [a, b, c, d, left, top] = object.inverse_rotation();
        let left = left + a * f64::from(x) + c * f64::from(y);
        let top = top + b * f64::from(x) + d * f64::from(y);
        let rows = [[a, c, left], [b, d, top], [0.0, 0.0, 1.0]];
        let matrix = rows.map(|row| row.map(|it| (it * f64::from(FIXED_ONE)).round() as i32));
        let (source, target) = (sprite.handle, self.handle);
        // SAFETY: both images are live, and pixman clips the box.
        unsafe {
            pixman_image_set_transform(source, &matrix);
            pixman_image_composite32(
                OVER,
                source,
                null_mut(),
                target,
                0,
                0,
                0,
                0,
                x,
                y,
                width,
                height,
            );
        }
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        // SAFETY: the image is live, and is not used again.
        unsafe { pixman_image_unref(self.handle) };
    }
}

fn deep(color: Color) -> [u16; 4] {
    rgba(premultiplied(color)).map(|channel| u16::from(channel) * 257)
}

fn fixed((x, y): (f32, f32)) -> [i32; 2] {
    [x, y].map(|it| (it * FIXED_ONE as f32) as i32)
}

/// What an object is painted with, unless it is a plain fill or blit.
fn source(scene: &Scene, object: &Object) -> Option<Image> {
    // SAFETY: the arrays have C's layouts, and pixman copies them.
    let handle = unsafe {
        match scene.kind {
            Kind::Polygons | Kind::Glyphs(_) => pixman_image_create_solid_fill(&deep(object.color)),
            Kind::Gradients => {
                let stops = [Stop(0, deep(object.color)), Stop(FIXED_ONE, deep(GRADIENT_END))];
                let [from, to] = object.gradient().map(fixed);
                let handle = pixman_image_create_linear_gradient(&from, &to, stops.as_ptr(), 2);
                pixman_image_set_repeat(handle, PAD);
                handle
            }
            _ => return None,
        }
    };
    Some(Image { handle, pixels: Vec::new() })
}

struct Pixman {
    canvas: Image,
    /// The scene's sprite, by quarter turns.
    sprites: Vec<Image>,
    /// By object.
    sources: Vec<Image>,
    cache: Handle,
    glyphs: Vec<PlacedGlyph>,
}

pub fn enter(scene: &Scene) -> Option<Box<dyn Contender>> {
    let sprites = match &scene.kind {
        Kind::Circles { .. } | Kind::RoundedRects | Kind::Lines => return None,
        Kind::Sprites(image) => {
            let format = if image.is_opaque() { X8R8G8B8 } else { A8R8G8B8 };
            vec![Image::new(image.side, image.premultiplied(), format, SIDE / image.side)]
        }
        Kind::TurnedSprites(image) => {
            let side = image.side as i32;
            let turns = [
                [[1, 0, 0], [0, 1, 0]],
                [[0, 1, 0], [-1, 0, side]],
                [[-1, 0, side], [0, -1, side]],
                [[0, -1, side], [1, 0, 0]],
            ];
            let turned = |[x, y]: [[i32; 3]; 2]| {
                let sprite = Image::new(image.side, image.premultiplied(), A8R8G8B8, 1);
                let matrix = [x, y, [0, 0, 1]].map(|row| row.map(|it| it * FIXED_ONE));
                // SAFETY: the image is live.
                unsafe { pixman_image_set_transform(sprite.handle, &matrix) };
                sprite
            };
            turns.map(turned).into()
        }
        Kind::RotatedSprites(image) => {
            let sprite = Image::new(image.side, image.premultiplied(), A8R8G8B8, 1);
            // SAFETY: the image is live, and this filter has no parameters.
            unsafe { pixman_image_set_filter(sprite.handle, BILINEAR, null(), 0) };
            vec![sprite]
        }
        _ => Vec::new(),
    };
    // SAFETY: the cache is live, and copies each image.
    let (cache, glyphs) = unsafe {
        let cache = pixman_glyph_cache_create();
        pixman_glyph_cache_freeze(cache);
        let placed = scene.glyphs().iter().enumerate().map(|(index, glyph)| {
            let mask = Image::new(glyph.size.0, glyph.words(), A8, 1);
            PlacedGlyph(
                glyph.offset.0,
                glyph.offset.1,
                pixman_glyph_cache_insert(cache, 1, index, 0, 0, mask.handle),
            )
        });
        let glyphs = placed.collect();
        pixman_glyph_cache_thaw(cache);
        (cache, glyphs)
    };
    let sources = scene.objects.iter().filter_map(|object| source(scene, object)).collect();
    Some(Box::new(Pixman {
        canvas: Image::new(WIDTH, vec![0; PIXELS], X8R8G8B8, 1),
        sprites,
        sources,
        cache,
        glyphs,
    }))
}

impl Drop for Pixman {
    fn drop(&mut self) {
        // SAFETY: the cache is live, and is not used again.
        unsafe { pixman_glyph_cache_destroy(self.cache) };
    }
}

impl Contender for Pixman {
    fn clear(&mut self, color: Color) {
        self.canvas.fill([0, 0, WIDTH as i32, HEIGHT as i32], color);
    }

    fn draw(&mut self, scene: &Scene) {
        if let Kind::Clear(color) = scene.kind {
            return self.clear(color);
        }
        for (index, object) in scene.objects.iter().enumerate() {
            let (x, y, target) = (object.x, object.y, self.canvas.handle);
            // SAFETY: the images and the cache are live, and the arrays have C's layouts.
            unsafe {
                let lay = |operator, source: &Image, (left, top), (width, height): (u32, u32)| {
                    pixman_image_composite32(
                        operator,
                        source.handle,
                        null_mut(),
                        target,
                        left,
                        top,
                        0,
                        0,
                        x,
                        y,
                        width as i32,
                        height as i32,
                    )
                };
                match &scene.kind {
                    Kind::Sprites(_) => lay(OVER, &self.sprites[0], (0, 0), (SIDE, SIDE)),
                    Kind::TurnedSprites(image) => lay(
                        OVER,
                        &self.sprites[usize::from(object.quarter_turns())],
                        (0, 0),
                        (image.side, image.side),
                    ),
                    Kind::RotatedSprites(_) => self.canvas.lay_rotated(&self.sprites[0], object),
                    Kind::Gradients => lay(SOURCE, &self.sources[index], (x, y), GRADIENT_SIZE),
                    Kind::Polygons => {
                        let [a, b, c, d] = object.polygon().map(fixed);
                        pixman_composite_triangles(
                            OVER,
                            self.sources[index].handle,
                            target,
                            A8,
                            0,
                            0,
                            0,
                            0,
                            2,
                            [[a, b, c], [a, c, d]].as_ptr(),
                        )
                    }
                    Kind::Glyphs(glyphs) => pixman_composite_glyphs_no_mask(
                        OVER,
                        self.sources[index].handle,
                        target,
                        0,
                        0,
                        x,
                        y,
                        self.cache,
                        glyphs.len() as c_int,
                        self.glyphs.as_ptr(),
                    ),
                    _ => self.canvas.fill([x, y, x + SIDE as i32, y + SIDE as i32], object.color),
                }
            }
        }
    }

    fn pixels(&self) -> Vec<u32> {
        self.canvas.pixels.clone()
    }
}
