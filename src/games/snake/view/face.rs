//! The snake's head, and what it shows of the game.

use super::board::Board;
use super::coils::{RIM, rim_color};
use super::vector;
use crate::engine::Status;
use crate::engine::look::palette;
use crate::games::snake::body::Chain;
use crate::games::snake::grid::{Bounds, Cell};
use crate::graphics::scene::Scene;
use crate::raster::{Color, Point};

/// The share of the way to its aim that the face moves in a tick.
const EASING: f32 = 0.35;
/// The mouth opens this many steps from the food.
const APPETITE: i32 = 2;
const DARK: Color = Color::rgb(0x10142E);

/// It eases towards what the game calls for, and never holds the game up.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    /// A unit vector.
    forward: Point,
    /// Where the pupils are, at most one unit from the middle of the eyes.
    gaze: Point,
    /// How far the mouth is open, and the tongue out, from 0 to 1.
    gape: f32,
    tongue: f32,
}

impl Default for Face {
    fn default() -> Self {
        let right = Point::new(1.0, 0.0);
        Self { forward: right, gaze: right, gape: 0.0, tongue: 1.0 }
    }
}

impl Face {
    /// The face with no easing and no play in it.
    pub(crate) fn plain(body: &Chain) -> Self {
        let (forward, gaze) = (vector(body.head().heading), vector(body.course()));
        Self { forward, gaze, gape: 0.0, tongue: 0.0 }
    }

    /// Moves on by a tick. The eyes show a queued turn at once; otherwise they watch the food.
    pub(crate) fn follow(
        &mut self,
        body: &Chain,
        (bounds, food): (Bounds, Option<Cell>),
        tangent: Point,
        tick: u64,
    ) {
        let head = body.head().cell;
        let food = food.unwrap_or(head);
        let to_food = Point::new((food.x() - head.x()) as f32, (food.y() - head.y()) as f32);
        let gaze = body.next_turn().map_or(unit(to_food), vector);
        let is_ahead = to_food.x * tangent.x + to_food.y * tangent.y > 0.0;
        let is_hungry = is_ahead && bounds.distance(head, food) <= APPETITE;
        let is_tasting = !is_hungry && tick % 170 < 30;

        self.forward = unit(self.forward + (tangent - self.forward) * EASING);
        self.gaze = self.gaze + (gaze - self.gaze) * EASING;
        self.gape += (f32::from(is_hungry) - self.gape) * EASING;
        self.tongue += (f32::from(is_tasting) - self.tongue) * EASING;
    }

    /// The head's rim. It goes under the body, so that no line cuts the neck.
    pub(crate) fn draw_rim(&self, scene: &mut Scene, board: &Board, center: Point, color: Color) {
        self.draw_skull(scene, board.cell, center, 0.0, rim_color(color));
    }

    fn draw_skull(&self, scene: &mut Scene, cell: f32, center: Point, inset: f32, color: Color) {
        let at = |ahead: f32| center + self.forward * (ahead * cell);
        scene.circle(at(-0.12), (0.52 - inset) * cell, color);
        scene.line(at(0.0), at(0.14), (0.86 - 2.0 * inset) * cell, color);
    }

    pub(crate) fn draw(
        &self,
        scene: &mut Scene,
        board: &Board,
        center: Point,
        color: Color,
        status: Status,
    ) {
        let (cell, side) = (board.cell, Point::new(-self.forward.y, self.forward.x));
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

fn unit(vector: Point) -> Point {
    vector * (1.0 / (vector.x * vector.x + vector.y * vector.y).sqrt().max(0.001))
}
