//! The old, the new and the difference of one snapshot, at any zoom.

use std::sync::Arc;

use crate::base::language::{Message, tr};
use crate::capture::snapshot::{Baseline, Difference};
use crate::engine::look::{BODY, palette};
use crate::graphics::scene::Scene;
use crate::graphics::skin::Picture;
use crate::raster::{Canvas, Color, Point, Rect, Sprite};

const MAX_SCALE: f32 = 64.0;
/// From this scale on, a grid of lines parts the pixels.
const GRID_SCALE: f32 = 12.0;

/// One of the three images of a snapshot that has failed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Image {
    Old,
    New,
    Difference,
}

impl Image {
    /// The images, in the order in which they are shown.
    pub(super) const ALL: [Self; 3] = [Self::Old, Self::New, Self::Difference];

    /// The caption above the image.
    pub(super) fn name(self) -> Message {
        match self {
            Self::Old => tr("review-old"),
            Self::New => tr("review-new"),
            Self::Difference => tr("review-difference"),
        }
    }
}

/// The part of the images that the panes show.
#[derive(Clone, Copy)]
pub(super) struct Zoom {
    /// The window's pixels to one pixel of the image.
    pub(super) scale: f32,
    /// The point of the image that is in the middle of each pane.
    center: Point,
}

impl Zoom {
    /// The largest zoom at which an area of the image fits in a pane.
    fn fitting(area: Rect, pane: Rect) -> Self {
        let scale = (pane.width / area.width).min(pane.height / area.height).clamp(0.01, MAX_SCALE);
        // An enlarged pixel is a whole number of the window's.
        Self { scale: if scale >= 1.0 { scale.floor() } else { scale }, center: area.center() }
    }

    /// The place in the window of the image's top left corner.
    fn origin(self, pane: Rect) -> Point {
        let Point { x, y } = pane.center() - self.center * self.scale;
        Point::new(x.round(), y.round())
    }
}

/// An image's pixels, both to read and to draw.
struct LoadedImage {
    canvas: Canvas,
    picture: Arc<Picture>,
}

impl LoadedImage {
    fn new(canvas: Canvas) -> Self {
        let sprite = Sprite::from_pixels(canvas.width(), canvas.pixels().into());
        Self { canvas, picture: Picture::exact(sprite).into() }
    }

    fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.canvas.width() as f32, self.canvas.height() as f32)
    }
}

/// The images of one snapshot, which zoom and move together.
pub(super) struct Viewer {
    /// The file that the new image was read from, which is what accepting writes.
    pub(super) new_png: Option<Vec<u8>>,
    /// The images in the order of [`Image::ALL`]. A missing baseline has only the new one.
    images: [Option<LoadedImage>; 3],
    /// The bounds of the whole image.
    whole: Rect,
    /// The bounds of the pixels that differ.
    changed: Rect,
    /// The zoom that the reviewer has chosen. With `None`, the whole image is fitted to its pane.
    zoom: Option<Zoom>,
}

impl Viewer {
    /// Reads a baseline and its new frame, and marks where they differ by more than `tolerance`.
    pub(super) fn open(baseline: &Baseline, tolerance: u8) -> Self {
        let old = baseline.read_old();
        let mut new = None;
        let mut new_png = None;
        if let Some(png) = baseline.read_new()
            && let Ok(sprite) = Sprite::from_png(&png)
        {
            new = Some(Canvas::of(&sprite));
            new_png = Some(png);
        }
        let mut marked = None;
        let mut changed = None;
        if let (Some(old), Some(new)) = (&old, &new)
            && let Some(difference) = Difference::between(old, new, tolerance)
        {
            marked = Some(difference.picture(old, new));
            changed = Some(difference.bounds().into());
        }
        let images = [old, new, marked].map(|canvas| canvas.map(LoadedImage::new));
        let whole = match images.iter().flatten().next_back() {
            Some(image) => image.bounds(),
            None => Rect::new(0.0, 0.0, 1.0, 1.0),
        };
        Self { new_png, images, whole, changed: changed.unwrap_or(whole), zoom: None }
    }

    /// The zoom at which a pane shows its image.
    pub(super) fn view(&self, pane: Rect) -> Zoom {
        self.zoom.unwrap_or_else(|| Zoom::fitting(self.whole, pane))
    }

    /// Goes from the whole image to the box that changed, or back.
    pub(super) fn toggle_close_up(&mut self, pane: Rect) {
        self.zoom = match self.zoom {
            Some(_) => None,
            None => Some(Zoom::fitting(self.changed.inset(-8.0, -8.0), pane)),
        };
    }

    /// Goes to the next larger or smaller power of two. The pixel at `anchor` stays where it is.
    pub(super) fn zoom(&mut self, step: i32, pane: Rect, anchor: Point) {
        let old = self.view(pane);
        let old_power = libm::log2f(old.scale);
        let power = if step > 0 { old_power.floor() + 1.0 } else { old_power.ceil() - 1.0 };
        let scale = libm::exp2f(power).min(MAX_SCALE);
        let center = old.center + (anchor - pane.center()) * (1.0 / old.scale - 1.0 / scale);
        let is_close_up = scale > Zoom::fitting(self.whole, pane).scale;
        self.zoom = is_close_up.then_some(Zoom { scale, center });
    }

    /// Moves a close-up over the image, by a distance in the window's pixels.
    pub(super) fn pan(&mut self, by: Point) {
        if let Some(zoom) = &mut self.zoom {
            let Point { x, y } = zoom.center + by * (1.0 / zoom.scale);
            zoom.center =
                Point::new(x.clamp(0.0, self.whole.width), y.clamp(0.0, self.whole.height));
        }
    }

    /// The place and the old and new colours of the pixel under a point of a pane.
    pub(super) fn readout(&self, pane: Rect, point: Point) -> Option<String> {
        let zoom = self.view(pane);
        let in_image = (point - zoom.origin(pane)) * (1.0 / zoom.scale);
        if !self.whole.contains(in_image) {
            return None;
        }
        let (x, y) = (in_image.x as u32, in_image.y as u32);
        let old = self.color_code(Image::Old, x, y);
        let new = self.color_code(Image::New, x, y);
        Some(format!("({x}, {y})  {old} → {new}"))
    }

    /// A pixel as `#RRGGBB` or `#RRGGBBAA`, or a dash if the image has no such pixel.
    fn color_code(&self, image: Image, x: u32, y: u32) -> String {
        let pixel = self.images[image as usize].as_ref().and_then(|image| image.canvas.pixel(x, y));
        match pixel.map(Color::from_premultiplied) {
            Some(Color { r, g, b, a: 255 }) => format!("#{r:02X}{g:02X}{b:02X}"),
            Some(Color { r, g, b, a }) => format!("#{r:02X}{g:02X}{b:02X}{a:02X}"),
            None => "–".into(),
        }
    }

    /// Draws one image in a pane, which is in the window's own pixels.
    pub(super) fn draw(&self, scene: &mut Scene, image: Image, pane: Rect) {
        scene.fill(pane, palette::BOARD_SQUARE);
        let Some(image) = &self.images[image as usize] else {
            scene.text(tr("review-no-image"), pane, BODY.centered().colored(palette::MUTED));
            return;
        };
        let zoom = self.view(pane);
        let origin = zoom.origin(pane);
        let rect = image.bounds().scaled(zoom.scale).shifted(origin.x, origin.y);
        scene.clipped(pane, |scene| scene.picture(image.picture.clone(), rect));
        if zoom.scale >= GRID_SCALE {
            draw_grid(scene, rect.intersection(pane), origin, zoom.scale);
        }
    }
}

/// Covers `area` with lines that are `pitch` apart, in step with `origin`.
fn draw_grid(scene: &mut Scene, area: Rect, origin: Point, pitch: f32) {
    let color = Color::rgb(0x808080).with_alpha(70);
    let mut x = area.x + (origin.x - area.x).rem_euclid(pitch);
    while x < area.right() {
        scene.fill(Rect::new(x, area.y, 1.0, area.height), color);
        x += pitch;
    }
    let mut y = area.y + (origin.y - area.y).rem_euclid(pitch);
    while y < area.bottom() {
        scene.fill(Rect::new(area.x, y, area.width, 1.0), color);
        y += pitch;
    }
}
