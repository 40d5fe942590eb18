//! Broken bricks, blasts and bolts of lightning.

use std::collections::VecDeque;

use super::{art, cell_rect, pixels, point};
use crate::base::chance::Chance;
use crate::engine::look::palette::{ORANGE, YELLOW};
use crate::games::breakout::field::{Cell, PADDLE_TOP};
use crate::graphics::scene::{Art, Piece, Scene, SpriteStyle};
use crate::raster::{Color, Point, Rect};

/// Past this many, the oldest makes way, so that a frame's cost has a bound.
const MOST: usize = 32;
const LIFETIME: u64 = 48;
const GRAVITY: f32 = 0.16;
const SHARD_COLUMNS: u8 = 4;
const SHARD_ROWS: u8 = 2;
const BOLT_JOINTS: usize = 9;

#[derive(Clone, Copy)]
pub(super) enum Remains {
    /// The pieces of a brick's own picture.
    Shards(&'static Art),
    Blast,
    /// It leaps from the paddle at this x.
    Bolt(f32),
}

/// Each is drawn from its cell and its age alone, so that a tick has nothing to move.
#[derive(Clone)]
pub(super) struct Debris(VecDeque<(Remains, Cell, u64)>);

impl Default for Debris {
    fn default() -> Self {
        Self(VecDeque::with_capacity(MOST))
    }
}

impl Debris {
    pub(super) fn add(&mut self, remains: Remains, cell: Cell, now: u64) {
        if self.0.len() == MOST {
            self.0.pop_front();
        }
        self.0.push_back((remains, cell, now));
    }

    pub(super) fn draw(&self, scene: &mut Scene, now: u64) {
        for &(remains, cell, born) in self.0.iter().filter(|entry| now - entry.2 < LIFETIME) {
            let (age, mut chance) =
                ((now - born) as f32, Chance::new(born << 8 | cell.index() as u64));
            match remains {
                Remains::Shards(art) => shards(scene, art, cell_rect(cell), age, &mut chance),
                Remains::Blast => blast(scene, point(cell.center()), age),
                Remains::Bolt(x) => {
                    let from = Point::new(x, pixels(PADDLE_TOP));
                    bolt(scene, from, point(cell.center()), age, &mut chance);
                }
            }
        }
    }
}

fn shards(scene: &mut Scene, art: &'static Art, brick: Rect, age: f32, chance: &mut Chance) {
    let (columns, rows) = (SHARD_COLUMNS, SHARD_ROWS);
    let (width, height) = (brick.width / f32::from(columns), brick.height / f32::from(rows));
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let shard =
            brick.column(width * f32::from(column), width).row(height * f32::from(row), height);
        let outwards = (shard.center() - brick.center()) * 0.06;
        let velocity = outwards + Point::new(chance.between(-0.4, 0.4), chance.between(-1.6, 0.0));
        let left = 1.0 - age / (LIFETIME as f32 * chance.between(0.6, 1.0));
        if left > 0.0 {
            let shard = shard.shifted(velocity.x * age, (velocity.y + GRAVITY * age / 2.0) * age);
            let style = SpriteStyle::PLAIN.cut(Piece { column, row, columns, rows });
            scene.styled_image(art, shard, style.faded(left));
        }
    }
    if age < 8.0 {
        scene.rounded(
            brick.inset(-age / 2.0, -age / 2.0),
            5.0,
            Color::WHITE.faded(0.9 - age / 9.0),
        );
    }
}

fn blast(scene: &mut Scene, center: Point, age: f32) {
    let left = 1.0 - age / 18.0;
    if left > 0.0 {
        let fire =
            SpriteStyle::PLAIN.tinted(scene.mix(ORANGE, YELLOW, left * left)).faded(1.4 * left);
        scene.styled_image(&art::GLOW, Rect::around(center, 140.0, 100.0), fire);
    }
}

fn bolt(scene: &mut Scene, from: Point, to: Point, age: f32, chance: &mut Chance) {
    let left = 1.0 - age / 30.0;
    let mut last = from;
    for joint in (1..=BOLT_JOINTS).take_while(|_| left > 0.0) {
        let swerve = if joint == BOLT_JOINTS { 0.0 } else { chance.between(-24.0, 24.0) };
        let next =
            from + (to - from) * (joint as f32 / BOLT_JOINTS as f32) + Point::new(swerve, 0.0);
        scene.line(
            last,
            next,
            1.0 + 3.0 * left,
            scene.mix(YELLOW, Color::WHITE, left).faded(2.0 * left),
        );
        last = next;
    }
}
