//! Where a game's field and its panels lie in an area of any shape.
//!
//! The layout depends only on the shapes of the field and the area, never on the panels' contents.
//! So the field stands still during a game, and the shell can map the pointer without drawing.

use super::{ThemeColor, palette};
use crate::base::chance::Chance;
use crate::engine::Context;
use crate::graphics::layout::Length::Weight;
use crate::graphics::layout::{Axis, Split};
use crate::graphics::scene::{Art, Scene};
use crate::raster::{Point, Rect};

// Lengths are in the display's units, each of which is one pixel in a window of 960×720.
const MIN_COLUMN: f32 = 204.0;
const MAX_COLUMN: f32 = 256.0;
/// The greatest width of a column of panels when there is one on each side of the field, in pixels
/// of a 960×720 window.
const MAX_PAIRED_COLUMN: f32 = 320.0;
/// The least height above the field, in pixels of a 960×720 window. It holds one row of panels.
const MIN_HEADER: f32 = 56.0;
/// The least height below the field, in pixels of a 960×720 window. It holds one row of panels and
/// a line of keys.
const MIN_FOOTER: f32 = 84.0;
/// The least width of the rows of panels above and below the field, in pixels of a 960×720 window.
/// With a wider field, the rows are as wide as the field.
const MIN_STRIP_WIDTH: f32 = 520.0;
/// A footer that is lower than this has its picture beside its toolbar, and not above it.
const LOW_FOOTER: f32 = 160.0;
/// The number of buttons in a toolbar.
const TOOLBAR_BUTTONS: f32 = 3.0;
const STARS: usize = 72;

/// The part of a mode's own pixels in which the game is played.
///
/// The shell shows it as large as the window allows, and puts the [`Hud`](super::Hud)'s panels
/// beside it or above it.
#[derive(Clone, Copy, Debug)]
pub struct Playfield {
    pub(crate) bounds: Rect,
    has_footer: bool,
    glow: ThemeColor,
    backdrop: Option<&'static Art>,
    /// The least scale of the panels, whatever the size of the area.
    min_unit: f32,
    /// The height of each of the toolbar's buttons with its gap, or 0 if there is no toolbar.
    button_height: f32,
}

impl Playfield {
    /// A field that covers `bounds`, in the mode's own pixels. Include its walls and a margin.
    pub const fn new(bounds: Rect) -> Self {
        Self {
            bounds,
            has_footer: true,
            glow: palette::VIOLET,
            backdrop: None,
            min_unit: 0.0,
            button_height: 0.0,
        }
    }

    /// Sets the colour of the glow at the foot of the background round the field.
    #[must_use]
    pub const fn with_glow(self, glow: ThemeColor) -> Self {
        Self { glow, ..self }
    }

    /// Reserves no room below the field. When the panels are above the field, the list of keys then
    /// shows only if there is height to spare.
    pub(crate) const fn without_footer(self) -> Self {
        Self { has_footer: false, ..self }
    }

    /// Sets the sprite for the window's background. It is drawn only if the player's skin
    /// has a file for it.
    pub(crate) const fn with_backdrop(self, art: &'static Art) -> Self {
        Self { backdrop: Some(art), ..self }
    }

    /// Takes over the least scale of the panels from `context`, and whether there is a toolbar.
    pub(crate) fn in_context(self, context: &Context) -> Self {
        let is_for_fingers = context.is_touch() || context.min_panel_scale > 0.0;
        let button_height = match (context.has_toolbar, is_for_fingers) {
            (false, _) => 0.0,
            (true, false) => 46.0,
            (true, true) => 62.0,
        };
        Self { min_unit: context.min_panel_scale, button_height, ..self }
    }

    /// The room for the window's own buttons when the field shares `area` with its panels, and the
    /// scale of those panels. It is at the foot of the last column, or below the field.
    pub(crate) fn toolbar(self, area: Rect) -> (Rect, f32) {
        let arrangement = self.arrange(area);
        let Arrangement { unit, axis, first, second, .. } = arrangement;
        let mut room = second.unwrap_or(first);
        if arrangement.has_low_footer() {
            room = room.column(room.height, room.width - room.height);
        }
        let rows = if axis == Axis::Horizontal { TOOLBAR_BUTTONS } else { 1.0 };
        let height = rows * self.button_height * unit;
        (room.row(room.height - height, height), unit)
    }

    /// The sprite of the backdrop, if the scene's skin has a file for it.
    pub(super) fn custom_backdrop(self, scene: &Scene) -> Option<&'static Art> {
        self.backdrop.filter(|art| scene.is_custom(art))
    }

    /// Fills `area` with a starry background that glows at its foot, and then covers that with the
    /// skin's backdrop if there is one.
    pub(crate) fn draw_ground(self, scene: &mut Scene, area: Rect) {
        let [high, low] = area.rows([Weight(3.0), Weight(2.0)], 0.0);
        let horizon = scene.mix(palette::GROUND_BOTTOM, self.glow, 0.2);
        scene.fill(high, scene.shaded(high, palette::GROUND_TOP, palette::GROUND_BOTTOM));
        scene.fill(low, scene.shaded(low, palette::GROUND_BOTTOM, horizon));

        let mut chance = Chance::new(0);
        for _ in 0..STARS {
            let x = chance.between(area.x, area.right());
            let y = chance.between(area.y, area.y + 0.7 * area.height);
            let radius = chance.between(0.6, 1.5) * unit(area);
            let light = palette::TEXT.faded(chance.between(0.08, 0.35));
            scene.circle(Point::new(x, y), radius, light);
        }
        self.draw_backdrop(scene, area);
    }

    /// Covers `area` with the backdrop, if the scene's skin has a file for it.
    pub(crate) fn draw_backdrop(self, scene: &mut Scene, area: Rect) {
        if let Some(art) = self.custom_backdrop(scene) {
            scene.image(art, area);
        }
    }

    /// Where the field lies when it shares `area` with its panels.
    pub(crate) fn viewport(self, area: Rect) -> Viewport {
        Viewport::fitting(self.bounds, self.arrange(area).field)
    }

    /// Puts the panels beside the field or above it, whichever leaves the field larger.
    pub(super) fn arrange(self, area: Rect) -> Arrangement {
        let unit = unit(area).max(self.min_unit);
        let beside = self.between_columns(area, unit);
        let above = self.between_strips(area, unit);
        if beside.field.width >= above.field.width { beside } else { above }
    }

    fn between_columns(self, area: Rect, unit: f32) -> Arrangement {
        let axis = Axis::Horizontal;
        let room = area.column(0.0, area.width - MIN_COLUMN * unit);
        let size = room.fitting(self.bounds.width, self.bounds.height);
        let spare = area.width - size.width;
        if spare >= 2.0 * MIN_COLUMN * unit {
            let field = Rect::around(area.center(), size.width, size.height);
            let width = (spare / 2.0).min(MAX_PAIRED_COLUMN * unit);
            let left = Rect { x: field.x - width, width, ..area };
            let right = Rect { x: field.right(), width, ..area };
            return Arrangement { unit, field, axis, first: left, second: Some(right) };
        }
        let width = spare.min(MAX_COLUMN * unit);
        let field = Rect { x: area.x + (spare - width) / 2.0, ..size };
        let column = Rect { x: field.right(), width, ..area };
        Arrangement { unit, field, axis, first: column, second: None }
    }

    fn between_strips(self, area: Rect, unit: f32) -> Arrangement {
        let min_header = MIN_HEADER * unit;
        let min_footer = MIN_FOOTER * unit;
        let reserved = if self.has_footer { min_header + min_footer } else { min_header };
        let room = area.row(0.0, area.height - reserved);
        let size = room.fitting(self.bounds.width, self.bounds.height);
        let spare = area.height - size.height;
        let has_footer = self.has_footer || spare >= min_header + min_footer;
        let header_height = if has_footer {
            (spare / 2.0).min(spare - min_footer)
        } else {
            (spare + min_header) / 2.0
        };

        let field = Rect { y: area.y + header_height, ..size };
        let width = field.width.max(MIN_STRIP_WIDTH * unit).min(area.width);
        let strip = Rect::around(area.center(), width, area.height);
        let header = strip.row(0.0, header_height);
        let footer = strip.row(header_height + field.height, spare - header_height);
        let second = has_footer.then_some(footer);
        Arrangement { unit, field, axis: Axis::Vertical, first: header, second }
    }
}

/// The scale of the panels and their text in `area`, which is 1 at 960×720. It grows with the
/// window, and in a small window shrinks more slowly than the window does, to keep text legible.
fn unit(area: Rect) -> f32 {
    let long_side = area.width.max(area.height);
    let short_side = area.width.min(area.height);
    let proportional = (long_side / 960.0).min(short_side / 720.0);
    let legible = (short_side / 640.0).min(0.8);
    proportional.max(legible)
}

/// An area, shared out between a field and its panels.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    /// The scale of the panels and their text, which is 1 in an area of 960×720.
    pub(super) unit: f32,
    pub(super) field: Rect,
    /// Horizontal if the panels are beside the field, and vertical if they are above and below it.
    pub(super) axis: Axis,
    /// The room for the panels above or left of the field or, if `second` is `None`,
    /// for all panels.
    pub(super) first: Rect,
    pub(super) second: Option<Rect>,
}

impl Arrangement {
    /// Whether there is a strip below the field that is too low for a picture above a toolbar.
    pub(super) fn has_low_footer(self) -> bool {
        self.axis == Axis::Vertical
            && self.second.is_some_and(|footer| footer.height < LOW_FOOTER * self.unit)
    }
}

/// The mapping between the window and a mode's own pixels, in which its rules see the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// Where the field lies in the window. For a mode with no `Playfield`, this is its whole frame.
    pub(crate) field: Rect,
    /// The length in the window of one of the mode's pixels.
    pub(crate) scale: f32,
    /// Where the mode's pixel (0, 0) lies in the window.
    origin: Point,
}

impl Viewport {
    /// The viewport that shows the part `bounds` of a mode's pixels as large as `area` allows.
    pub(crate) fn fitting(bounds: Rect, area: Rect) -> Self {
        let field = area.fitting(bounds.width, bounds.height);
        let scale = field.width / bounds.width;
        Self { field, scale, origin: field.origin() - bounds.origin() * scale }
    }

    /// A point of the window, in the mode's own pixels.
    pub(crate) fn to_mode(self, point: Point) -> Point {
        (point - self.origin) * (1.0 / self.scale)
    }

    /// A point in the mode's own pixels, as a point of the window.
    pub(crate) fn to_window(self, point: Point) -> Point {
        self.origin + point * self.scale
    }

    /// Where the whole frame of a mode of this size lies. It may extend beyond the window.
    pub(crate) fn frame(self, (width, height): (f32, f32)) -> Rect {
        Rect::new(self.origin.x, self.origin.y, width * self.scale, height * self.scale)
    }
}
