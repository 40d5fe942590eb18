//! Each drawing call as a value.

use crate::raster::{
    Angle, BlitStyle, Canvas, Color, DrawList, Filter, Mask, Paint, PixelRect, Point, Rect, Sprite,
};

#[derive(Clone, Debug)]
pub(super) enum Drawing {
    Clear(Color),
    Rect {
        rect: Rect,
        radius: f32,
        paint: Paint,
    },
    RectOutline {
        rect: Rect,
        radius: f32,
        width: f32,
        color: Color,
    },
    Circle {
        center: Point,
        radius: f32,
        paint: Paint,
    },
    Ring {
        center: Point,
        radius: f32,
        width: f32,
        color: Color,
    },
    Polygon {
        corners: Vec<Point>,
        paint: Paint,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        color: Color,
    },
    Blit {
        image: Image,
        target: PixelRect,
        look: Look,
    },
    Rotated {
        image: Image,
        target: Rect,
        angle: Angle,
        look: Look,
    },
    /// A mask, whose coverage is the image's alpha.
    Mask {
        image: Image,
        x: i32,
        y: i32,
        color: Color,
    },
}

/// Makes the call on a canvas or on a list.
macro_rules! call {
    ($drawing:ident, $target:ident) => {
        match *$drawing {
            Drawing::Clear(color) => $target.clear(color),
            Drawing::Rect { rect, radius: 0.0, paint } => $target.fill_rect(rect, paint),
            Drawing::Rect { rect, radius, paint } => $target.fill_rounded_rect(rect, radius, paint),
            Drawing::RectOutline { rect, radius: 0.0, width, color } => {
                $target.stroke_rect(rect, width, color);
            }
            Drawing::RectOutline { rect, radius, width, color } => {
                $target.stroke_rounded_rect(rect, radius, width, color);
            }
            Drawing::Circle { center, radius, paint } => $target.fill_circle(center, radius, paint),
            Drawing::Ring { center, radius, width, color } => {
                $target.stroke_circle(center, radius, width, color);
            }
            Drawing::Polygon { ref corners, paint } => $target.fill_polygon(corners, paint),
            Drawing::Line { from, to, width, color } => $target.line(from, to, width, color),
            Drawing::Blit { ref image, target, look } => {
                $target.blit(&image.sprite(), target, look.style());
            }
            Drawing::Rotated { ref image, target, angle, look } => {
                $target.blit_rotated(&image.sprite(), target, angle, look.style());
            }
            Drawing::Mask { ref image, x, y, color } => {
                let coverage = image.colors.iter().map(|color| color.a).collect();
                $target.fill_mask(&Mask::new(image.width, image.height, coverage), x, y, color);
            }
        }
    };
}

impl Drawing {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        call!(self, canvas)
    }

    pub(super) fn add_to(&self, list: &mut DrawList) {
        call!(self, list)
    }

    pub(super) fn onto(&self, mut canvas: Canvas) -> Canvas {
        self.draw(&mut canvas);
        canvas
    }
}

/// The parts of a [`BlitStyle`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) tint: Color,
    pub(super) opacity: u8,
    pub(super) flips_horizontally: bool,
    pub(super) flips_vertically: bool,
    pub(super) turns: u8,
    pub(super) filter: Option<Filter>,
}

impl Look {
    pub(super) fn style(self) -> BlitStyle {
        let mut style =
            BlitStyle::default().tinted(self.tint).with_opacity(self.opacity).turned(self.turns);
        if self.flips_horizontally {
            style = style.flipped_horizontally();
        }
        if self.flips_vertically {
            style = style.flipped_vertically();
        }
        match self.filter {
            Some(Filter::Smooth) => style.smooth(),
            Some(Filter::Crisp) => style.pixel_art(),
            None => style,
        }
    }

    pub(super) fn is_smooth(self) -> bool {
        self.filter == Some(Filter::Smooth)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Image {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) colors: Vec<Color>,
}

impl Image {
    pub(super) fn at(&self, x: u32, y: u32) -> Color {
        self.colors[(y * self.width + x) as usize]
    }

    pub(super) fn sprite(&self) -> Sprite {
        let rgba: Vec<u8> = self.colors.iter().flat_map(|c| [c.r, c.g, c.b, c.a]).collect();
        Sprite::from_rgba(self.width, self.height, &rgba).unwrap()
    }

    /// The image, flipped and then turned as `look` says.
    pub(super) fn oriented(&self, look: Look) -> Self {
        let mut colors = Vec::new();
        for y in 0..self.height {
            for x in 0..self.width {
                let x = if look.flips_horizontally { self.width - 1 - x } else { x };
                let y = if look.flips_vertically { self.height - 1 - y } else { y };
                colors.push(self.at(x, y));
            }
        }
        (0..look.turns % 4).fold(Self { colors, ..*self }, |image, _| image.turned())
    }

    /// The image, turned clockwise by a quarter.
    fn turned(&self) -> Self {
        let column = |x| (0..self.height).rev().map(move |y| self.at(x, y));
        let colors = (0..self.width).flat_map(column).collect();
        Self { width: self.height, height: self.width, colors }
    }
}
