//! The snake's head, and what it shows of the game.

use super::board::BoardLayout;
use super::figure::{RIM, rim_color};
use super::spine::Spine;
use super::vector;
use crate::engine::Status;
use crate::engine::look::palette;
use crate::games::snake::body::Chain;
use crate::games::snake::grid::Cell;
use crate::graphics::scene::Scene;
use crate::raster::{Color, Point};

/// The share of the way to its aim that the face moves in a tick.
const EASING: f32 = 0.35;
/// The distance from the food at which the mouth opens, in steps.
const APPETITE: i32 = 2;
const DARK: Color = Color::rgb(0x10142E);

/// The pose of a snake's head, eyes, mouth and tongue.
///
/// A face eases towards what the game calls for, and never holds the game up.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    /// The unit vector along which the head points.
    forward: Point,
    /// Where the pupils are, at most one unit from the middle of the eyes.
    gaze: Point,
    /// How far the mouth is open, from 0 to 1.
    gape: f32,
    /// How far the tongue is out, from 0 to 1.
    tongue: f32,
}

impl Default for Face {
    fn default() -> Self {
        let right = Point::new(1.0, 0.0);
        Self { forward: right, gaze: right, gape: 0.0, tongue: 1.0 }
    }
}

impl Face {
    /// A face that looks where the snake goes, with its mouth shut, as under reduced motion.
    pub(crate) fn plain(body: &Chain) -> Self {
        let forward = vector(body.head().heading);
        let gaze = vector(body.course());
        Self { forward, gaze, gape: 0.0, tongue: 0.0 }
    }

    /// Moves on by a tick. The eyes show a queued turn at once; otherwise they watch the food.
    pub(crate) fn follow(&mut self, spine: &Spine, food: Option<Cell>, tick: u64) {
        let body = spine.body;
        let tangent = spine.at(spine.head).tangent;
        let head = body.head().cell;
        let food = food.unwrap_or(head);
        let to_food = Point::new((food.x() - head.x()) as f32, (food.y() - head.y()) as f32);
        let gaze = body.next_turn().map_or(normalized(to_food), vector);
        let is_ahead = to_food.x * tangent.x + to_food.y * tangent.y > 0.0;
        let is_hungry = is_ahead && spine.board.bounds.distance(head, food) <= APPETITE;
        let is_tasting = !is_hungry && tick % 170 < 30;

        self.forward = normalized(self.forward + (tangent - self.forward) * EASING);
        self.gaze = self.gaze + (gaze - self.gaze) * EASING;
        self.gape += (f32::from(is_hungry) - self.gape) * EASING;
        self.tongue += (f32::from(is_tasting) - self.tongue) * EASING;
    }

    /// Draws the head's rim. It goes under the body, so that no line cuts the neck.
    pub(crate) fn draw_rim(
        &self,
        scene: &mut Scene,
        board: &BoardLayout,
        center: Point,
        color: Color,
    ) {
        self.draw_skull(scene, board.cell, center, 0.0, rim_color(color));
    }

    fn draw_skull(&self, scene: &mut Scene, cell: f32, center: Point, inset: f32, color: Color) {
        let at = |ahead: f32| center + self.forward * (ahead * cell);
        scene.circle(at(-0.12), (0.52 - inset) * cell, color);
        scene.line(at(0.0), at(0.14), (0.86 - 2.0 * inset) * cell, color);
    }

    /// Draws the head in shapes. The eyes of a snake that has lost are crossed out.
    pub(crate) fn draw(
        &self,
        scene: &mut Scene,
        board: &BoardLayout,
        center: Point,
        color: Color,
        status: Status,
    ) {
        let cell = board.cell;
        let side = Point::new(-self.forward.y, self.forward.x);
        let at = |ahead: f32, aside: f32| center + (self.forward * ahead + side * aside) * cell;

        if status == Status::Playing && self.tongue > 0.1 {
            let fork = 0.4 + 0.32 * self.tongue;
            scene.line(at(0.3, 0.0), at(fork, 0.0), 0.08 * cell, palette::RED);
            for aside in [-0.09, 0.09] {
                scene.line(at(fork, 0.0), at(fork + 0.14, aside), 0.06 * cell, palette::RED);
            }
        }
        self.draw_skull(scene, cell, center, RIM, color);
        if status == Status::Playing && self.gape > 0.2 {
            let width = 0.34 * self.gape * cell;
            scene.line(at(0.28, -0.06), at(0.28, 0.06), width, Color::rgb(0x6B1230));
            scene.line(at(0.22, -0.04), at(0.22, 0.04), 0.5 * width, palette::RED);
        } else {
            for aside in [-0.11, 0.11] {
                scene.circle(at(0.34, aside), 0.035 * cell, rim_color(color));
            }
        }
        for eye in [at(-0.08, -0.26), at(-0.08, 0.26)] {
            scene.circle(eye, 0.25 * cell, rim_color(color));
            scene.circle(eye, 0.21 * cell, Color::WHITE);
            if status == Status::Lost {
                for stroke in [Point::new(0.09, 0.09), Point::new(0.09, -0.09)] {
                    scene.line(eye - stroke * cell, eye + stroke * cell, 0.07 * cell, DARK);
                }
            } else {
                let pupil = eye + self.gaze * (0.075 * cell);
                scene.circle(pupil, 0.125 * cell, DARK);
                scene.circle(pupil - Point::new(0.04, 0.04) * cell, 0.04 * cell, Color::WHITE);
            }
        }
    }
}

fn normalized(vector: Point) -> Point {
    vector * (1.0 / (vector.x * vector.x + vector.y * vector.y).sqrt().max(0.001))
}
