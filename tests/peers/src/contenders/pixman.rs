//! pixman, which has no circles.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use centicade::raster::Color;

use super::Contender;
use crate::scene::{HEIGHT, Kind, PIXELS, SIDE, Scene, WIDTH, premultiplied, rgba};

type Handle = *mut c_void;

const A8R8G8B8: u32 = 0x2002_8888;
const X8R8G8B8: u32 = 0x2002_0888;
const SOURCE: u32 = 1;
const OVER: u32 = 3;
const FIXED_ONE: i32 = 1 << 16;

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
        let (w, h) = (width as c_int, (pixels.len() / width as usize) as c_int);
        let step = FIXED_ONE / zoom as i32;
        // SAFETY: the pixels have this size, and are kept until the image is released.
        unsafe {
            let handle = pixman_image_create_bits(format, w, h, pixels.as_mut_ptr(), w * 4);
            assert!(!handle.is_null(), "pixman refused an image");
            pixman_image_set_transform(handle, &[[step, 0, 0], [0, step, 0], [0, 0, FIXED_ONE]]);
            Self { handle, pixels }
        }
    }

    fn fill(&mut self, edges: [i32; 4], color: Color) {
        let operator = if color.a == 255 { SOURCE } else { OVER };
        let color = rgba(premultiplied(color)).map(|channel| u16::from(channel) * 257);
        // SAFETY: the image is live, and the box is inside it.
        unsafe { pixman_image_fill_boxes(operator, self.handle, &color, 1, &edges) };
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        // SAFETY: the image is live, and is not used again.
        unsafe { pixman_image_unref(self.handle) };
    }
}

struct Pixman {
    canvas: Image,
    sprite: Option<Image>,
}

pub fn enter(scene: &Scene) -> Option<Box<dyn Contender>> {
    let sprite = match &scene.kind {
        Kind::Circles { .. } => return None,
        Kind::Sprites(image) => {
            let format = if image.is_opaque() { X8R8G8B8 } else { A8R8G8B8 };
            Some(Image::new(image.side, image.premultiplied(), format, SIDE / image.side))
        }
        Kind::Clear(_) | Kind::Squares => None,
    };
    Some(Box::new(Pixman { canvas: Image::new(WIDTH, vec![0; PIXELS], X8R8G8B8, 1), sprite }))
}

impl Contender for Pixman {
    fn clear(&mut self, color: Color) {
        self.canvas.fill([0, 0, WIDTH as i32, HEIGHT as i32], color);
    }

    fn draw(&mut self, scene: &Scene) {
        if let Kind::Clear(color) = scene.kind {
            return self.clear(color);
        }
        for object in &scene.objects {
            let (x, y, side) = (object.x, object.y, SIDE as i32);
            let Some(sprite) = &self.sprite else {
                self.canvas.fill([x, y, x + side, y + side], object.color);
                continue;
            };
            let (source, mask, target) = (sprite.handle, null_mut(), self.canvas.handle);
            // SAFETY: both images are live.
            unsafe {
                pixman_image_composite32(OVER, source, mask, target, 0, 0, 0, 0, x, y, side, side);
            }
        }
    }

    fn pixels(&self) -> Vec<u32> {
        self.canvas.pixels.clone()
    }
}
