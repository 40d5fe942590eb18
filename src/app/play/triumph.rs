//! How a record, a beaten rival and a won campaign are celebrated: each has an emblem, a sound and
//! fireworks in its own colours.

use std::f32::consts::TAU;

use crate::app::prelude::*;
use crate::engine::look::palette::{CYAN, GREEN, MAGENTA, ORANGE, TEXT, YELLOW};
use crate::engine::look::{Effects, seats};
use crate::engine::sound::Sound;

/// The radius of an emblem's disc.
const EMBLEM_RADIUS: f32 = 4.5 * UNIT;
/// The height that an emblem needs above its card.
const EMBLEM_HEIGHT: f32 = 2.0 * EMBLEM_RADIUS - UNIT;

/// The best thing that a game has achieved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Triumph {
    /// An earlier record is broken.
    Record,
    /// A race is won, or a match.
    Rival,
    Campaign,
}

impl Triumph {
    pub(super) fn sound(self) -> Sound {
        match self {
            Self::Record => Sound::Record,
            Self::Rival => Sound::RivalBeaten,
            Self::Campaign => Sound::CampaignWon,
        }
    }

    fn colors(self) -> &'static [ThemeColor] {
        match self {
            Self::Record => &[YELLOW, ORANGE],
            Self::Rival => &[GREEN, CYAN],
            Self::Campaign => &[YELLOW, MAGENTA, CYAN, GREEN, TEXT],
        }
    }

    /// Draws a star, a crown or a cup on a disc.
    fn draw_emblem(self, scene: &mut Scene, center: Point) {
        let at = |x: f32, y: f32| center + Point::new(x, y) * EMBLEM_RADIUS;
        let color = self.colors()[0];
        for ray in 0..12 {
            let ways = [-0.2, 0.2].map(|offset| libm::sincosf((ray as f32 + offset) * TAU / 12.0));
            let [left, right] = ways.map(|(sin, cos)| at(1.45 * sin, 1.45 * cos));
            scene.polygon(&[center, left, right], color.faded(0.25));
        }
        scene.circle(center, EMBLEM_RADIUS, palette::PANEL);
        scene.ring(center, EMBLEM_RADIUS, 3.0, color);
        match self {
            Self::Record => seats::star(scene, at(0.0, -0.04), 0.56 * EMBLEM_RADIUS, YELLOW),
            Self::Rival => {
                let points = [
                    (-0.5, 0.42),
                    (-0.62, -0.36),
                    (-0.26, 0.0),
                    (0.0, -0.52),
                    (0.26, 0.0),
                    (0.62, -0.36),
                    (0.5, 0.42),
                ];
                scene.polygon(&points.map(|(x, y)| at(x, y)), YELLOW);
            }
            Self::Campaign => {
                for side in [-1.0, 1.0] {
                    scene.ring(at(0.42 * side, -0.24), 0.22 * EMBLEM_RADIUS, 3.0, YELLOW);
                    let half = [
                        (-0.01, -0.56),
                        (0.42, -0.56),
                        (0.34, -0.06),
                        (0.08, 0.2),
                        (0.08, 0.42),
                        (0.32, 0.58),
                        (-0.01, 0.58),
                    ];
                    scene.polygon(&half.map(|(x, y)| at(side * x, y)), YELLOW);
                }
            }
        }
    }
}

/// A triumph whose result card is on screen.
pub(super) struct Celebration {
    pub(super) triumph: Triumph,
    /// The fireworks, in coordinates whose origin is the emblem.
    fireworks: Effects,
    ticks: u32,
}

impl Celebration {
    pub(super) fn new(triumph: Triumph) -> Self {
        Self { triumph, fireworks: Effects::default(), ticks: 0 }
    }

    /// Lets one tick pass. The last rocket has burnt out after 165 ticks, before the screen stands still.
    pub(super) fn advance(&mut self) {
        const ROCKETS: u32 = 8;
        const TICKS_APART: u32 = 15;
        self.fireworks.advance();
        let rocket = self.ticks / TICKS_APART;
        if rocket < ROCKETS && self.ticks.is_multiple_of(TICKS_APART) {
            let colors = self.triumph.colors();
            let color = colors[rocket as usize % colors.len()];
            let (sin, cos) = libm::sincosf(2.4 * rocket as f32);
            let at = Point::new(150.0 * sin, -40.0 - 30.0 * cos);
            self.fireworks.wave(at, 48.0, color);
            self.fireworks.burst(Rect::around(at, UNIT, UNIT), color, 26);
        }
        self.ticks += 1;
    }

    /// Draws the fireworks, and the emblem on the top edge of `card`. The emblem is left out if the
    /// window has no room for it there.
    pub(super) fn draw(&self, scene: &mut Scene, card: Rect, is_motion_reduced: bool) {
        let center = Point::new(card.center().x, card.y + EMBLEM_RADIUS - EMBLEM_HEIGHT);
        if !is_motion_reduced {
            scene.shifted(center, |scene| self.fireworks.draw(scene));
        }
        if card.y >= EMBLEM_HEIGHT {
            self.triumph.draw_emblem(scene, center);
        }
    }
}
