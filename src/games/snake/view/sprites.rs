//! A snake made of one sprite to a cell.

use super::facing;
use super::spine::{CellCurve, Spine};
use crate::engine::input::Direction;
use crate::games::snake::body::Body;
use crate::graphics::scene::{Art, Portion, Route, Scene, SpriteStyle};

/// The sprites of one mode's snake.
pub(crate) struct SnakeSprites {
    pub(crate) head: Art,
    pub(super) body: Art,
    pub(super) corner: Art,
    pub(super) tail: Art,
}

/// The [`SnakeSprites`] of a mode that draws them in shapes, in cells of this size.
macro_rules! drawn_sprites {
    ($mode:expr, $size:expr, $head:expr, $rest:expr) => {
        SnakeSprites {
            head: Art::new($mode, "head", $size, SnakeSprites::HEAD, $head),
            body: Art::new($mode, "body", $size, SnakeSprites::BODY, $rest),
            corner: Art::new($mode, "corner", $size, SnakeSprites::CORNER, $rest),
            tail: Art::new($mode, "tail", $size, SnakeSprites::TAIL, $rest),
        }
    };
}
pub(super) use drawn_sprites;

impl SnakeSprites {
    // These are the words about each sprite in the list for artists.
    pub(super) const HEAD: &str = "The head, facing right";
    pub(super) const BODY: &str = "Each segment behind the head";
    pub(super) const CORNER: &str = "A bend, joining its left and bottom edges";
    pub(super) const TAIL: &str = "The last segment, facing right";

    /// These sprites as another mode's, in cells of `size`.
    pub(crate) const fn lent_to(&'static self, mode: &'static str, size: (u16, u16)) -> Self {
        Self {
            head: self.head.lent_to(mode, size),
            body: self.body.lent_to(mode, size),
            corner: self.corner.lent_to(mode, size),
            tail: self.tail.lent_to(mode, size),
        }
    }

    /// The head, the body, the corner and the tail.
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
        if index == 0 {
            return (&self.head, facing(entry));
        }
        let exit = body.segments()[index - 1].heading;
        if index + 1 == body.length() && scene.is_custom(&self.tail) {
            (&self.tail, facing(exit))
        } else if exit != entry && scene.is_custom(&self.corner) {
            (&self.corner, corner_style(entry, exit))
        } else {
            (&self.body, facing(entry))
        }
    }

    /// Draws a snake of sprites that join.
    ///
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
        let corner = or_body(&self.corner);
        let tail = or_body(&self.tail);
        // From here on, places on the spine are counted in parts of a cell.
        let whole = i32::from(Portion::WHOLE);
        let in_parts = |place: f32| (place * whole as f32).round() as i32;
        let nose = in_parts(spine.head - 0.5);
        let tip = in_parts(spine.tail + 0.25);
        let neck = nose + whole;
        let waist = (tip - whole).max(neck);
        for index in 0..(tip + whole - 1) / whole {
            let curve = spine.curve(index as usize);
            let square = spine.board.square(curve.center, 1.0);
            let back = (index + 1) * whole;
            let middle = if curve.is_straight() { &self.body } else { corner };
            let spans = [
                (&self.head, nose, neck, back - neck),
                (middle, neck, waist, 0),
                (tail, waist, tip, back - tip),
            ];
            for (art, front, rear, shift) in spans {
                let [from, to] = [rear, front].map(|place| (back - place).clamp(0, whole) as i16);
                if from < to {
                    let portion = Portion { route: Route::Straight, from, to, shift: shift as i16 };
                    let style = portion_style(curve, portion, std::ptr::eq(art, &self.corner));
                    scene.styled_image(art, square, style.colored_as(coloring));
                }
            }
        }
    }
}

fn turns_right(entry: Direction, exit: Direction) -> bool {
    (facing(entry).quarter_turns + 1) % 4 == facing(exit).quarter_turns
}

/// The style that turns the corner sprite to suit a bend. A left turn is a right turn taken
/// backwards.
fn corner_style(entry: Direction, exit: Direction) -> SpriteStyle {
    facing(if turns_right(entry, exit) { entry } else { exit.opposite() })
}

/// The style that draws a portion of a sprite along a cell's curve. `portion` is given as for a
/// straight cell.
fn portion_style(curve: CellCurve, mut portion: Portion, is_corner: bool) -> SpriteStyle {
    let is_right = turns_right(curve.entry, curve.exit);
    portion.route = if curve.is_straight() {
        Route::Straight
    } else if is_corner {
        Route::Corner
    } else if is_right {
        Route::Right
    } else {
        Route::Left
    };
    let is_whole = portion.from == 0 && portion.to == Portion::WHOLE;
    let is_bent = matches!(portion.route, Route::Left | Route::Right);
    if is_corner && !is_right {
        // The corner sprite is passed through backwards.
        (portion.from, portion.to) = (Portion::WHOLE - portion.to, Portion::WHOLE - portion.from);
    }
    let style = if is_corner { corner_style(curve.entry, curve.exit) } else { facing(curve.entry) };
    if is_whole && !is_bent { style } else { SpriteStyle { portion: Some(portion), ..style } }
}
