//! Makes a sprite's frames from a decoded image: it takes parts of the image, splits them into
//! frames, clears a solid ground, turns and flips them, and trims their clear margins.

use std::borrow::Cow;
use std::collections::VecDeque;

use image::imageops::{
    crop_imm, flip_horizontal, flip_vertical, replace, rotate90, rotate180, rotate270,
};
use image::{Rgba, RgbaImage};

use super::error::Cause;
use super::picture::{MAX_PIXELS, MAX_SIDE};
use crate::raster::Color;

/// How far each channel of a pixel may be from a ground's colour, for the pixel to count as ground.
/// A JPEG's flat areas are never quite flat.
const GROUND_TOLERANCE: u8 = 16;
/// The most alpha, out of 255, that a pixel of a clear margin may have. Erasers leave faint dust.
const MAX_CLEAR_ALPHA: u8 = 2;

/// One frame of an image.
#[derive(Clone)]
pub(super) struct Still {
    pub(super) image: RgbaImage,
    /// How long the frame shows, if its file or its atlas says so.
    pub(super) milliseconds: Option<u32>,
}

/// The x, y, width and height of a rectangle in an image, in pixels.
pub(crate) type ImageRect = [u32; 4];

/// A rectangle of an image that is used as a sprite, or as one frame of its animation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(crate) struct Part {
    pub(crate) rect: ImageRect,
    /// Whether the atlas stores the part turned a quarter clockwise.
    pub(super) is_rotated: bool,
    /// The part's width and height, upright and with any margins that the atlas has trimmed off.
    pub(super) size: [u32; 2],
    /// The left and the top margin that the atlas has trimmed off.
    pub(super) margins: [u32; 2],
    pub(super) milliseconds: Option<u32>,
}

impl Part {
    /// A rectangle that is used as it is.
    pub(crate) fn plain(rect: ImageRect) -> Self {
        let [_, _, width, height] = rect;
        Self { rect, size: [width, height], ..Self::default() }
    }

    /// The number of pixels that taking the part needs room for.
    fn pixel_count(&self) -> u64 {
        let [_, _, stored_width, stored_height] = self.rect.map(u64::from);
        let [width, height] = self.size.map(u64::from);
        (width * height).max(stored_width * stored_height)
    }

    fn take_from(&self, still: &Still) -> Result<Still, Cause> {
        let [x, y, width, height] = self.rect;
        let (image_width, image_height) = still.image.dimensions();
        let is_inside =
            x.saturating_add(width) <= image_width && y.saturating_add(height) <= image_height;
        if !is_inside || [width, height].contains(&0) || self.size.contains(&0) {
            return Err(Cause::PartOutside(format!("{image_width}×{image_height}")));
        }
        if self.size.iter().any(|&side| side > MAX_SIDE) {
            return Err(Cause::ImageTooLarge);
        }
        let mut stored = cropped(&still.image, self.rect);
        if self.is_rotated {
            stored = rotate270(&stored);
        }
        let mut image = RgbaImage::new(self.size[0], self.size[1]);
        let [left, top] = self.margins.map(i64::from);
        replace(&mut image, &stored, left, top);
        Ok(Still { image, milliseconds: self.milliseconds.or(still.milliseconds) })
    }
}

/// The direction in which an image is mirrored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flip {
    Horizontal,
    Vertical,
}

/// What `skin.toml` has done to an image to make a sprite of it, in the order of the fields. The
/// default takes the whole image as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cut {
    /// The parts of the image to take, each as a frame. With none, the whole image is taken.
    pub(crate) parts: Vec<Part>,
    /// The number of animation frames that a still image is split into.
    pub(super) frames: Option<u32>,
    /// The number of those frames in a row. `None` leaves that to the shape of the sprite's box.
    pub(super) columns: Option<u32>,
    /// The colour that is cleared wherever it is joined to a frame's border.
    pub(crate) transparent: Option<Color>,
    /// The number of quarter turns clockwise, from 0 to 3.
    pub(crate) quarter_turns: u32,
    pub(crate) flip: Option<Flip>,
    /// Whether clear margins are left out. `None` leaves that to the shape of the sprite's box.
    pub(crate) trim: Option<bool>,
    /// The sheet of a game's own skin that the image replaces, if it replaces one.
    pub(super) replaced_sheet: Option<Sheet>,
}

/// The size of a sheet of frames, with its [`Cut::frames`] and [`Cut::columns`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sheet {
    pub(super) size: (u32, u32),
    pub(super) frames: u32,
    pub(super) columns: Option<u32>,
}

impl Cut {
    /// The cut for an image of `size`. An image that is just as large as the sheet that it replaces
    /// is taken for a repainted copy, and split in the same way unless `skin.toml` says otherwise.
    pub(super) fn for_size(&self, size: (u32, u32)) -> Self {
        let mut cut = self.clone();
        if let Some(sheet) = self.replaced_sheet
            && sheet.size == size
            && self.frames.is_none()
            && self.parts.is_empty()
        {
            (cut.frames, cut.columns) = (Some(sheet.frames), sheet.columns);
        }
        cut
    }

    /// The number of pixels in all the parts together.
    pub(super) fn part_pixels(&self) -> u64 {
        self.parts.iter().map(Part::pixel_count).fold(0, u64::saturating_add)
    }

    /// The parts of an image. A single part is taken from each frame of an animation, and several
    /// parts from its first frame.
    pub(super) fn take_parts<'a>(&self, stills: &'a [Still]) -> Result<Cow<'a, [Still]>, Cause> {
        let stills = match self.parts.len() {
            0 => return Ok(stills.into()),
            1 => stills,
            _ => &stills[..1],
        };
        if self.part_pixels().saturating_mul(stills.len() as u64) > MAX_PIXELS {
            return Err(Cause::ImageTooLarge);
        }
        let mut taken = Vec::new();
        for still in stills {
            for part in &self.parts {
                taken.push(part.take_from(still)?);
            }
        }
        Ok(taken.into())
    }

    /// The columns and rows of frames in `parts`. Without [`Self::columns`], it is the grid whose
    /// frames are nearest in shape to any of `boxes`. An animation is not split again.
    pub(super) fn grid(&self, parts: &[Still], boxes: &[[u32; 2]]) -> Result<[u32; 2], Cause> {
        let (Some(frames), [still]) = (self.frames, parts) else { return Ok([1, 1]) };
        let (width, height) = still.image.dimensions();
        let candidates = match self.columns {
            Some(columns) => vec![columns],
            None => (1..=frames).rev().filter(|&columns| frames.is_multiple_of(columns)).collect(),
        };
        let distance = |&[columns, rows]: &[u32; 2]| {
            let mut frame_size = [width / columns, height / rows];
            if self.quarter_turns % 2 == 1 {
                frame_size.reverse();
            }
            let distances = boxes.iter().map(|&box_size| shape_distance(frame_size, box_size));
            distances.fold(f64::INFINITY, f64::min)
        };
        let grids = candidates.into_iter().map(|columns| [columns, frames.div_ceil(columns)]);
        grids
            .filter(|&[columns, rows]| width.is_multiple_of(columns) && height.is_multiple_of(rows))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .ok_or(Cause::UnevenStrip(frames))
    }

    /// Splits `parts` by `grid`, and then clears, turns and flips each frame.
    pub(super) fn frames<'a>(&self, parts: &'a [Still], grid: [u32; 2]) -> Cow<'a, [Still]> {
        let mut frames = Cow::from(parts);
        if grid != [1, 1] {
            let whole = &parts[0].image;
            let cells = cells([whole.width(), whole.height()], grid);
            let still = |cell| Still { image: cropped(whole, cell), milliseconds: None };
            frames = cells.take(self.frames.unwrap_or(1) as usize).map(still).collect();
        }
        if self.transparent.is_none() && self.quarter_turns == 0 && self.flip.is_none() {
            return frames;
        }
        for Still { image, .. } in frames.to_mut() {
            if let Some(color) = self.transparent {
                clear_ground(image, color);
            }
            match self.quarter_turns {
                1 => *image = rotate90(image),
                2 => *image = rotate180(image),
                3 => *image = rotate270(image),
                _ => {}
            }
            match self.flip {
                Some(Flip::Horizontal) => *image = flip_horizontal(image),
                Some(Flip::Vertical) => *image = flip_vertical(image),
                None => {}
            }
        }
        frames
    }

    /// The rectangle to keep of every frame, or `None` if no margins are left out. Without
    /// [`Self::trim`], they are left out if that brings the frames nearer in shape to `box_size`.
    pub(super) fn trimmed(&self, frames: &[Still], box_size: [u32; 2]) -> Option<ImageRect> {
        let size = frames[0].image.dimensions();
        if self.trim == Some(false) || frames.iter().any(|frame| frame.image.dimensions() != size) {
            return None;
        }
        let size = [size.0, size.1];
        let visible @ [_, _, width, height] = visible_rect(frames)?;
        let is_nearer = shape_distance([width, height], box_size) < shape_distance(size, box_size);
        ([width, height] != size && self.trim.unwrap_or(is_nearer)).then_some(visible)
    }
}

/// How far two sizes are apart in shape: the factor, from 1 up, by which one would have to be
/// stretched to get the shape of the other.
pub(crate) fn shape_distance(size: [u32; 2], other: [u32; 2]) -> f64 {
    let [width, height] = size.map(f64::from);
    let [other_width, other_height] = other.map(f64::from);
    let one_way = width * other_height;
    let other_way = height * other_width;
    one_way.max(other_way) / one_way.min(other_way)
}

/// The cells of an image of `size` that is cut into a `grid` of columns and rows, in reading order.
/// Pixels that are left over, as when a sheet has lines between its cells, lie between the cells.
pub(crate) fn cells(size: [u32; 2], grid: [u32; 2]) -> impl Iterator<Item = ImageRect> {
    let [(width, step_x), (height, step_y)] = [0, 1].map(|axis| {
        let side = size[axis] / grid[axis];
        (side, (size[axis] - side) / (grid[axis] - 1).max(1))
    });
    let [columns, rows] = grid;
    (0..columns * rows)
        .map(move |index| [index % columns * step_x, index / columns * step_y, width, height])
}

pub(super) fn cropped(image: &RgbaImage, [x, y, width, height]: ImageRect) -> RgbaImage {
    crop_imm(image, x, y, width, height).to_image()
}

/// The smallest rectangle that holds all that shows in any frame, or `None` if nothing shows.
fn visible_rect(frames: &[Still]) -> Option<ImageRect> {
    let shows = |pixel: &[u8; 4]| pixel[3] > MAX_CLEAR_ALPHA;
    let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
    for Still { image, .. } in frames {
        let (pixels, _) = image.as_chunks();
        for (row, y) in pixels.chunks(image.width() as usize).zip(0..) {
            let Some(first) = row.iter().position(shows) else { continue };
            let last = row.iter().rposition(shows).unwrap_or(first);
            left = left.min(first as u32);
            right = right.max(last as u32 + 1);
            top = top.min(y);
            bottom = bottom.max(y + 1);
        }
    }
    (left < right).then(|| [left, top, right - left, bottom - top])
}

fn is_ground(Rgba([r, g, b, alpha]): Rgba<u8>, ground: Color) -> bool {
    let difference = r.abs_diff(ground.r).max(g.abs_diff(ground.g)).max(b.abs_diff(ground.b));
    alpha > 0 && difference <= GROUND_TOLERANCE
}

/// Clears every pixel of the colour `ground` that is joined to the border by others of that colour.
fn clear_ground(image: &mut RgbaImage, ground: Color) {
    let (width, height) = image.dimensions();
    let top_and_bottom = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
    let sides = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
    let mut pending: VecDeque<(u32, u32)> = top_and_bottom.chain(sides).collect();
    while let Some((x, y)) = pending.pop_front() {
        if x < width && y < height && is_ground(image[(x, y)], ground) {
            image[(x, y)] = Rgba([0; 4]);
            pending.extend([
                (x.wrapping_sub(1), y),
                (x + 1, y),
                (x, y.wrapping_sub(1)),
                (x, y + 1),
            ]);
        }
    }
}

/// The one opaque colour that an image has in all four corners, behind whatever it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ground {
    pub(crate) color: Color,
    /// Whether the colour reaches well into the corners, and so is no mere outline of a brick.
    pub(crate) is_wide: bool,
}

impl Ground {
    /// The ground of an image. An image of one colour has none.
    pub(super) fn of(image: &RgbaImage) -> Option<Self> {
        let (width, height) = image.dimensions();
        let Rgba([r, g, b, a]) = image[(0, 0)];
        let color = Color { r, g, b, a };
        let fills_corners = |inset: u32| {
            let (right, bottom) = (width - 1 - inset, height - 1 - inset);
            let corners = [(inset, inset), (right, inset), (inset, bottom), (right, bottom)];
            corners.iter().all(|&corner| is_ground(image[corner], color))
        };
        let has_ground =
            a == 255 && fills_corners(0) && image.pixels().any(|&pixel| !is_ground(pixel, color));
        has_ground.then(|| Self { color, is_wide: fills_corners(width.min(height) / 8) })
    }
}
