//! How medals are drawn, and the tally that counts up the points of a cleared level.

use super::{BODY, LARGE, ThemeColor, UNIT, palette, seats};
use crate::engine::Ranking;
use crate::engine::medals::{Medal, Targets};
use crate::graphics::layout::Length::{Fill, Fixed};
use crate::graphics::layout::Split;
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// The ticks in which a tally counts up.
const COUNTING_TICKS: u32 = 70;

pub(crate) fn color(medal: Medal) -> ThemeColor {
    ThemeColor::rgb([0xD9915A, 0xC9D1E0, 0xFFD23F][medal as usize])
}

/// Draws a medal as a disc with one, two or three stars, or as a ring if it is not won.
pub(crate) fn draw(scene: &mut Scene, center: Point, radius: f32, medal: Medal, is_won: bool) {
    const STARS: [&[(f32, f32)]; 3] =
        [&[(0.0, 0.0)], &[(-0.36, 0.0), (0.36, 0.0)], &[(0.0, -0.38), (-0.36, 0.25), (0.36, 0.25)]];
    let ink = if is_won { ThemeColor::rgb(0x33240A) } else { palette::MUTED.faded(0.6) };
    if is_won {
        scene.circle(center, radius, color(medal));
    }
    scene.ring(center, radius, 1.2, ink);
    for &(x, y) in STARS[medal as usize] {
        seats::star(scene, center + Point::new(x, y) * radius, 0.32 * radius, ink);
    }
}

/// Draws a medal that has just been won: in a glow, on its ribbon.
pub(crate) fn draw_awarded(scene: &mut Scene, center: Point, radius: f32, medal: Medal) {
    scene.circle(center, 1.3 * radius, color(medal).faded(0.2));
    for (side, cloth) in [(-1.0, palette::BLUE), (1.0, palette::RED)] {
        let at = |x: f32, y: f32| center + Point::new(side * x, y) * radius;
        scene.polygon(&[at(0.0, 0.0), at(0.7, 0.0), at(0.9, 1.4), at(0.3, 1.5)], cloth);
    }
    draw(scene, center, radius, medal, true);
}

/// The points of a level that has just been cleared. They count up, and light each medal as they
/// pass its target.
pub(crate) struct Tally {
    pub(crate) points: u64,
    /// The level's targets, if it has medals.
    pub(crate) targets: Option<Targets>,
    /// The ticks since the level was cleared.
    pub(crate) age: u32,
}

impl Tally {
    pub(crate) fn height(&self) -> f32 {
        if self.targets.is_some() { 21.0 * UNIT } else { 8.0 * UNIT }
    }

    /// Draws the tally from the top of `rect`. With reduced motion, it shows the total at once.
    pub(crate) fn draw(&self, scene: &mut Scene, rect: Rect, is_motion_reduced: bool) {
        let age = if is_motion_reduced { COUNTING_TICKS } else { self.age.min(COUNTING_TICKS) };
        let counted = self.points * u64::from(age) / u64::from(COUNTING_TICKS);
        let [figure, discs, captions] =
            rect.rows([Fixed(8.0 * UNIT), Fixed(10.0 * UNIT), Fixed(3.0 * UNIT)], 0.0);
        scene.text(counted, figure, LARGE.sized(52.0).centered().colored(palette::YELLOW));
        let Some(targets) = self.targets else { return };

        let won = targets.medal(Some(counted), Ranking::HighestScore);
        let thirds = |row: Rect| row.centered(39.0 * UNIT, row.height).columns([Fill; 3], 0.0);
        for medal in Medal::ALL {
            let center = thirds(discs)[medal as usize].center();
            if Some(medal) == won {
                draw_awarded(scene, center - Point::new(0.0, 4.0), 3.5 * UNIT, medal);
            } else {
                draw(scene, center, 2.75 * UNIT, medal, Some(medal) < won);
            }
            let target = targets.0[medal as usize];
            if target > Targets::CLEARED {
                let style = BODY.centered().colored(palette::MUTED);
                scene.text(target, thirds(captions)[medal as usize], style);
            }
        }
    }
}
