//! The old, the new and the difference of one snapshot, at any zoom.

use std::sync::Arc;

use crate::base::language::{Message, tr};
use crate::capture::snapshot::{Baseline, Difference};
use crate::engine::look::{BODY, palette};
use crate::graphics::scene::Scene;
use crate::graphics::skin::Picture;
use crate::raster::{Canvas, Color, Point, Rect, Sprite};

const LARGEST_ZOOM: f32 = 64.0;
/// From this zoom on, lines part the pixels.
const GRID_ZOOM: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Image {
    Old,
    New,
    Difference,
}

impl Image {
    pub(super) const ALL: [Self; 3] = [Self::Old, Self::New, Self::Difference];

    pub(super) fn name(self) -> Message {
        [tr("review-old"), tr("review-new"), tr("review-difference")][self as usize]
    }
}

pub(super) struct Viewer {
    /// By [`Image`]. A baseline that is missing has no old image and no difference.
    images: [Option<(Canvas, Arc<Picture>)>; 3],
    /// The file that the new image came from, which is what accepting writes.
    pub(super) new_png: Option<Vec<u8>>,
    whole: Rect,
    changed: Rect,
    /// The pixels of the window to one of the image, and the point in the middle of each pane.
    /// `None` fits all of it.
    zoom: Option<(f32, Point)>,
}

impl Viewer {
    pub(super) fn open(baseline: &Baseline, tolerance: u8) -> Self {
        let old = Canvas::load_png(baseline.path()).ok();
        let new_png = baseline.read_new();
        let new = new_png.as_ref().and_then(|png| Some(Canvas::of(&Sprite::from_png(png).ok()?)));
        let new_png = new.as_ref().and(new_png);
        let pair = old.as_ref().zip(new.as_ref());
        let difference = pair.and_then(|(old, new)| Difference::between(old, new, tolerance));
        let marked = pair.zip(difference.as_ref()).map(|((old, new), it)| it.picture(old, new));
        let images = [old, new, marked].map(|canvas| {
            let sprite =
                Sprite::from_pixels(canvas.as_ref()?.width(), canvas.as_ref()?.pixels().into());
            Some((canvas?, Picture::exact(sprite).into()))
        });
        let whole = images
            .iter()
            .flatten()
            .next_back()
            .map_or(Rect::new(0.0, 0.0, 1.0, 1.0), |it| extent(&it.0));
        Self {
            images,
            new_png,
            whole,
            changed: difference.map_or(whole, |it| it.bounds().into()),
            zoom: None,
        }
    }

    fn fitting(area: Rect, pane: Rect) -> (f32, Point) {
        let scale =
            (pane.width / area.width).min(pane.height / area.height).clamp(0.01, LARGEST_ZOOM);
        // An enlarged pixel is a whole number of the window's.
        (if scale >= 1.0 { scale.floor() } else { scale }, area.center())
    }

    /// The scale, and the point of the image that is in the middle of a pane.
    pub(super) fn view(&self, pane: Rect) -> (f32, Point) {
        self.zoom.unwrap_or_else(|| Self::fitting(self.whole, pane))
    }

    /// Goes from all of the image to the box that changed, or back.
    pub(super) fn toggle_close_up(&mut self, pane: Rect) {
        self.zoom =
            self.zoom.is_none().then(|| Self::fitting(self.changed.inset(-8.0, -8.0), pane));
    }

    /// Doubles or halves the scale. What is at `anchor` in the window stays there.
    pub(super) fn zoom(&mut self, step: i32, pane: Rect, anchor: Point) {
        let (old, center) = self.view(pane);
        let power =
            if step > 0 { libm::log2f(old).floor() + 1.0 } else { libm::log2f(old).ceil() - 1.0 };
        let scale = libm::exp2f(power).min(LARGEST_ZOOM);
        let center = center + (anchor - pane.center()) * (1.0 / old - 1.0 / scale);
        self.zoom = (scale > Self::fitting(self.whole, pane).0).then_some((scale, center));
    }

    /// Moves the view by so many pixels of the window.
    pub(super) fn pan(&mut self, by: Point) {
        if let Some((scale, center)) = &mut self.zoom {
            let Point { x, y } = *center + by * (1.0 / *scale);
            *center = Point::new(x.clamp(0.0, self.whole.width), y.clamp(0.0, self.whole.height));
        }
    }

    /// Where in the window the image's top left lies.
    fn origin(&self, pane: Rect) -> Point {
        let (scale, center) = self.view(pane);
        let Point { x, y } = pane.center() - center * scale;
        Point::new(x.round(), y.round())
    }

    /// The place and the old and new colours of the pixel under a point of a pane.
    pub(super) fn readout(&self, pane: Rect, point: Point) -> Option<String> {
        let at = Some((point - self.origin(pane)) * (1.0 / self.view(pane).0))
            .filter(|&it| self.whole.contains(it))?;
        let (x, y) = (at.x as u32, at.y as u32);
        let [old, new] = [Image::Old, Image::New].map(|image| {
            let pixel = self.images[image as usize].as_ref().and_then(|it| it.0.pixel(x, y));
            pixel.map(Color::from_premultiplied).map_or("–".into(), |Color { r, g, b, a }| {
                format!(
                    "#{r:02X}{g:02X}{b:02X}{}",
                    if a < 255 { format!("{a:02X}") } else { String::new() }
                )
            })
        });
        Some(format!("({x}, {y})  {old} → {new}"))
    }

    /// `pane` is in the window's own pixels.
    pub(super) fn draw(&self, scene: &mut Scene, image: Image, pane: Rect) {
        scene.fill(pane, palette::BOARD_SQUARE);
        let Some((canvas, picture)) = &self.images[image as usize] else {
            return scene.text(
                tr("review-no-image"),
                pane,
                BODY.centered().colored(palette::MUTED),
            );
        };
        let (scale, origin, own) = (self.view(pane).0, self.origin(pane), extent(canvas));
        let rect = Rect::new(origin.x, origin.y, own.width * scale, own.height * scale);
        scene.clipped(pane, |scene| scene.picture(picture.clone(), rect));
        if scale >= GRID_ZOOM {
            let (shown, line) = (rect.intersection(pane), Color::rgb(0x808080).with_alpha(70));
            let offsets = |first: f32, length: f32| {
                (0..)
                    .map(move |it| first.rem_euclid(scale) + it as f32 * scale)
                    .take_while(move |&it| it < length)
            };
            offsets(origin.x - shown.x, shown.width)
                .for_each(|x| scene.fill(shown.column(x, 1.0), line));
            offsets(origin.y - shown.y, shown.height)
                .for_each(|y| scene.fill(shown.row(y, 1.0), line));
        }
    }
}

fn extent(canvas: &Canvas) -> Rect {
    Rect::new(0.0, 0.0, canvas.width() as f32, canvas.height() as f32)
}
