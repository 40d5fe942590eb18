//! A snake made of one sprite to a cell.

use super::facing;
use super::spine::{Spine, Stretch};
use crate::engine::input::Direction;
use crate::games::snake::body::Body;
use crate::graphics::scene::{Art, Portion, Route, Scene, SpriteStyle};

/// The sprites of one mode's snake.
pub(crate) struct Parts {
    pub(crate) head: Art,
    pub(super) body: Art,
    pub(super) corner: Art,
    pub(super) tail: Art,
}

/// The [`Parts`] of a mode that draws them in shapes, in cells of this size.
macro_rules! drawn_parts {
    ($mode:expr, $size:expr, $head:expr, $rest:expr) => {
        Parts {
            head: Art::new($mode, "head", $size, Parts::HEAD, $head),
            body: Art::new($mode, "body", $size, Parts::BODY, $rest),
            corner: Art::new($mode, "corner", $size, Parts::CORNER, $rest),
            tail: Art::new($mode, "tail", $size, Parts::TAIL, $rest),
        }
    };
}
pub(super) use drawn_parts;

impl Parts {
    pub(super) const HEAD: &str = "The head, facing right";
    pub(super) const BODY: &str = "Each segment behind the head";
    pub(super) const CORNER: &str = "A bend, joining its left and bottom edges";
    pub(super) const TAIL: &str = "The last segment, facing right";

    /// The same sprites for another mode.
    pub(crate) const fn lent_to(&'static self, mode: &'static str, size: (u16, u16)) -> Self {
        Self {
            head: self.head.lent_to(mode, size),
            body: self.body.lent_to(mode, size),
            corner: self.corner.lent_to(mode, size),
            tail: self.tail.lent_to(mode, size),
        }
    }

    pub(crate) fn all(&'static self) -> [&'static Art; 4] {
        [&self.head, &self.body, &self.corner, &self.tail]
    }

    /// Whether the sprites are meant to join at the edges of their cells.
    pub(crate) fn are_joined(&'static self, scene: &Scene) -> bool {
        scene.is_custom(&self.corner) || scene.is_custom(&self.tail)
    }

    /// The sprite of one segment of a snake that moves by whole cells.
    pub(super) fn of_segment(
        &'static self,
        scene: &Scene,
        body: &Body,
        index: usize,
    ) -> (&'static Art, SpriteStyle) {
        let entry = body.segments()[index].heading;
        match index.checked_sub(1).map(|ahead| body.segments()[ahead].heading) {
            None => (&self.head, facing(entry)),
            Some(exit) if index + 1 == body.length() && scene.is_custom(&self.tail) => {
                (&self.tail, facing(exit))
            }
            Some(exit) if exit != entry && scene.is_custom(&self.corner) => {
                (&self.corner, corner_style(entry, exit))
            }
            Some(_) => (&self.body, facing(entry)),
        }
    }

    /// The body lies still in its cells, while the head and the tail slide along the spine and
    /// bend with it. Each takes over exactly where the other ends.
    pub(super) fn draw_gliding(
        &'static self,
        scene: &mut Scene,
        spine: &Spine,
        coloring: SpriteStyle,
    ) {
        // A skin's own body, bent or cut short, suits it better than our corner or tail.
        let or_body = |art| {
            if scene.is_custom(&self.body) && !scene.is_custom(art) { &self.body } else { art }
        };
        let (corner, tail) = (or_body(&self.corner), or_body(&self.tail));
        let whole = i32::from(Portion::WHOLE);
        let [nose, tip] = [spine.head - 0.5, spine.tail + 0.25]
            .map(|place| (place * whole as f32).round() as i32);
        let (neck, waist) = (nose + whole, (tip - whole).max(nose + whole));
        for index in 0..(tip + whole - 1) / whole {
            let (stretch, back) = (spine.stretch(index as usize), (index + 1) * whole);
            let middle = if stretch.is_straight() { &self.body } else { corner };
            let spans = [
                (&self.head, nose, neck, back - neck),
                (middle, neck, waist, 0),
                (tail, waist, tip, back - tip),
            ];
            for (art, front, rear, shift) in spans {
                let [from, to] = [rear, front].map(|place| (back - place).clamp(0, whole) as i16);
                if from < to {
                    let portion = Portion { route: Route::Straight, from, to, shift: shift as i16 };
                    let style = along(stretch, portion, std::ptr::eq(art, &self.corner));
                    scene.styled_image(
                        art,
                        spine.board.square(stretch.center, 1.0),
                        style.colored_as(coloring),
                    );
                }
            }
        }
    }
}

fn turns_right(entry: Direction, exit: Direction) -> bool {
    (facing(entry).quarter_turns + 1) % 4 == facing(exit).quarter_turns
}

/// A left turn is a right turn taken backwards.
fn corner_style(entry: Direction, exit: Direction) -> SpriteStyle {
    facing(if turns_right(entry, exit) { entry } else { exit.opposite() })
}

/// How a portion of a straight cell is drawn in this one.
fn along(stretch: Stretch, portion: Portion, is_corner: bool) -> SpriteStyle {
    let (Stretch { entry, exit, .. }, Portion { from, to, .. }) = (stretch, portion);
    let is_right = turns_right(entry, exit);
    let route = match (stretch.is_straight(), is_corner, is_right) {
        (true, ..) => Route::Straight,
        (_, true, _) => Route::Corner,
        (.., true) => Route::Right,
        (.., false) => Route::Left,
    };
    let is_plain =
        (from, to) == (0, Portion::WHOLE) && matches!(route, Route::Straight | Route::Corner);
    let (from, to) = if is_corner && !is_right {
        (Portion::WHOLE - to, Portion::WHOLE - from)
    } else {
        (from, to)
    };
    let style = if is_corner { corner_style(entry, exit) } else { facing(entry) };
    SpriteStyle { portion: (!is_plain).then_some(Portion { route, from, to, ..portion }), ..style }
}
