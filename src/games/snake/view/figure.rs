//! One whole snake, in shapes or in the player's sprites.

use super::coils::{self, Hide, rim_color};
use super::face::Face;
use super::facing;
use super::parts::Parts;
use super::spine::Spine;
use crate::engine::Status;
use crate::engine::look::seats;
use crate::engine::seats::Seat;
use crate::graphics::scene::{Scene, SpriteStyle};
use crate::raster::Color;

/// A seat's mark is on every second segment, this far back.
const MARKED: usize = 24;

pub(crate) struct Figure {
    pub(crate) parts: &'static Parts,
    /// The colours of shapes.
    pub(crate) hide: Hide,
    /// The tint of sprites.
    pub(crate) coloring: SpriteStyle,
    pub(crate) face: Face,
    pub(crate) status: Status,
    /// Among several snakes, the seat whose mark it wears.
    pub(crate) seat: Option<Seat>,
}

impl Figure {
    pub(crate) fn draw(&self, scene: &mut Scene, spine: &Spine) {
        let Self { parts, hide, face, .. } = *self;
        if parts.are_joined(scene) {
            parts.draw_gliding(scene, spine, self.coloring);
            return self.draw_marks(scene, spine);
        }
        let centers = || spine.twins(spine.head);
        let has_own_head = !scene.is_custom(&parts.head);
        if has_own_head {
            centers().for_each(|center| face.draw_rim(scene, spine.board, center, hide.front));
        }
        if scene.is_custom(&parts.body) {
            self.draw_body_sprites(scene, spine);
        } else if self.seat.is_some() {
            coils::draw(scene, spine, hide, 4);
        } else {
            coils::draw(scene, spine, hide, 12);
            coils::draw_spots(scene, spine, hide);
        }
        self.draw_marks(scene, spine);
        for center in centers() {
            if has_own_head {
                face.draw(scene, spine.board, center, hide.front, self.status);
            } else {
                let style = facing(spine.course()).colored_as(self.coloring);
                scene.styled_image(&parts.head, spine.board.square(center, 1.15), style);
            }
        }
    }

    fn draw_body_sprites(&self, scene: &mut Scene, spine: &Spine) {
        for index in (1..spine.length()).rev() {
            let place = (spine.head + index as f32).min(spine.tail - 0.25);
            let stretch = spine.stretch(place as usize);
            let way = if place.fract() < 0.5 { stretch.exit } else { stretch.entry };
            for center in spine.twins(place) {
                let style = facing(way).colored_as(self.coloring);
                scene.styled_image(&self.parts.body, spine.board.square(center, 1.0), style);
            }
        }
    }

    fn draw_marks(&self, scene: &mut Scene, spine: &Spine) {
        let Some(seat) = self.seat else { return };
        let is_on_sprites = self.parts.are_joined(scene) || scene.is_custom(&self.parts.body);
        let ink = rim_color(rim_color(self.hide.front));
        for index in (1..spine.length().min(MARKED) - 1).step_by(2) {
            let place = spine.head + index as f32 + 0.2;
            let (center, radius) =
                (spine.at(place).0, 0.24 * coils::fullness(spine, place) * spine.board.cell);
            if is_on_sprites {
                // A skin's snake may be of any shade.
                scene.circle(center, 1.4 * radius, self.hide.front.mix(Color::WHITE, 0.3));
            }
            seats::mark(scene, seat, center, radius, ink);
        }
    }
}
