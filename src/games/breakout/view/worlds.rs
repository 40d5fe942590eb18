//! The five worlds of the campaign. Each has its own colours, and its own landscape under the sky.

use crate::base::chance::Chance;
use crate::base::language::tr;
use crate::engine::World;
use crate::engine::look::palette::{BLUE, CYAN, GREEN, MAGENTA, ORANGE, RED, TEXT, VIOLET, YELLOW};
use crate::engine::look::{ThemeColor, palette};
use crate::graphics::scene::Scene;
use crate::raster::{Color, Point, Rect};

pub(crate) static WORLDS: [World; 5] = [
    World { name: tr("world-hills"), color: VIOLET, draw_landscape: draw_hills },
    World { name: tr("world-harbour"), color: BLUE, draw_landscape: draw_harbour },
    World { name: tr("world-city"), color: MAGENTA, draw_landscape: draw_city },
    World { name: tr("world-forest"), color: GREEN, draw_landscape: draw_forest },
    World { name: tr("world-volcano"), color: RED, draw_landscape: draw_volcano },
];

/// The world of the level with this index. A longer set than the campaign goes round them again.
pub(super) fn of_level(level: usize) -> &'static World {
    &WORLDS[level / World::LEVELS % WORLDS.len()]
}

/// The point that is a share `across` the width of `land`, and a share `up` its height.
fn at(land: Rect, across: f32, up: f32) -> Point {
    Point::new(land.x + across * land.width, land.bottom() - up * land.height)
}

/// A colour as it looks at night: `amount` of it, in the dark of the field. The landscape stays dim,
/// so that the ball and the bonuses stand out against it.
fn dim(scene: &Scene, color: ThemeColor, amount: f32) -> Color {
    scene.mix(palette::FIELD, color, amount)
}

/// Draws a jagged ridge, whose peaks reach at most the share `height` of `land`.
fn draw_ridge(scene: &mut Scene, land: Rect, chance: &mut Chance, height: f32, color: Color) {
    const PEAKS: u8 = 14;
    let mut corners = vec![at(land, 1.0, 0.0), at(land, 0.0, 0.0)];
    for index in 0..=PEAKS {
        let rise =
            if index % 2 == 0 { chance.between(0.5, 0.75) } else { chance.between(0.7, 1.0) };
        corners.push(at(land, f32::from(index) / f32::from(PEAKS), height * rise));
    }
    scene.polygon(&corners, color);
}

fn draw_hills(scene: &mut Scene, land: Rect, chance: &mut Chance) {
    draw_ridge(scene, land, chance, 0.6, dim(scene, VIOLET, 0.23));
    draw_ridge(scene, land, chance, 0.36, dim(scene, VIOLET, 0.07));
}

/// Draws a low moon over the sea, with sails on the horizon.
fn draw_harbour(scene: &mut Scene, land: Rect, chance: &mut Chance) {
    const HORIZON: f32 = 0.42;
    let moon = chance.between(0.2, 0.8);
    scene.circle(
        at(land, moon, HORIZON + 0.08),
        0.3 * land.height,
        scene.mix(dim(scene, BLUE, 0.55), TEXT, 0.08),
    );
    let sea = land.row((1.0 - HORIZON) * land.height, HORIZON * land.height);
    scene.fill(sea, scene.shaded(sea, dim(scene, BLUE, 0.3), dim(scene, BLUE, 0.08)));
    for _ in 0..14 {
        let up = chance.between(0.04, HORIZON - 0.03);
        let middle = at(land, moon + chance.between(-0.08, 0.08), up);
        let glint = Rect::around(middle, chance.between(0.03, 0.09) * land.width, 2.0);
        scene.fill(glint, dim(scene, CYAN, 0.2 + 0.6 * up));
    }
    for across in [0.1, 0.37, 0.64, 0.9] {
        let keel = at(land, across + chance.between(-0.05, 0.05), HORIZON);
        let size = chance.between(0.14, 0.24) * land.height;
        let point = |x: f32, y: f32| keel + Point::new(x, -y) * size;
        let shadow = dim(scene, BLUE, 0.1);
        scene.polygon(&[point(0.0, 0.2), point(0.0, 1.3), point(0.6, 0.2)], shadow);
        scene.polygon(&[point(-0.1, 0.2), point(-0.1, 1.0), point(-0.5, 0.2)], shadow);
        scene.polygon(
            &[point(-0.6, 0.1), point(0.7, 0.1), point(0.4, -0.2), point(-0.4, -0.2)],
            shadow,
        );
    }
}

/// Draws two rows of towers. Those in front have lit windows.
fn draw_city(scene: &mut Scene, land: Rect, chance: &mut Chance) {
    const TOWERS: u8 = 16;
    let width = land.width / f32::from(TOWERS);
    for (tallest, amount, windows) in [(0.95, 0.25, 0), (0.6, 0.07, 3)] {
        for index in 0..TOWERS {
            let height = chance.between(0.45, 1.0) * tallest * land.height;
            let tower = land.column(f32::from(index) * width, width - 2.0);
            let tower = tower.row(land.height - height, height);
            scene.fill(tower, dim(scene, MAGENTA, amount));
            for _ in 0..windows {
                let across = 0.25 * (1 + chance.below(3)) as f32;
                let middle = at(tower, across, 0.17 * (2 + chance.below(4)) as f32);
                let window = Rect::around(middle, 0.1 * width, 0.03 * land.height);
                scene.fill(window, dim(scene, YELLOW, 0.45));
            }
        }
    }
}

/// Draws two rows of firs.
fn draw_forest(scene: &mut Scene, land: Rect, chance: &mut Chance) {
    const FIRS: u8 = 13;
    for (tallest, amount) in [(0.95, 0.22), (0.62, 0.06)] {
        let color = dim(scene, GREEN, amount);
        for index in 0..=FIRS {
            let foot =
                at(land, (f32::from(index) + chance.between(-0.4, 0.4)) / f32::from(FIRS), 0.0);
            let height = chance.between(0.6, 1.0) * tallest * land.height;
            let point = |x: f32, y: f32| foot + Point::new(x, -y) * height;
            for (base, top, reach) in [(0.0, 0.6, 0.34), (0.35, 0.8, 0.24), (0.62, 1.0, 0.16)] {
                scene.polygon(&[point(-reach, base), point(0.0, top), point(reach, base)], color);
            }
        }
    }
}

/// Draws a cone with a glowing crater and streams of lava.
fn draw_volcano(scene: &mut Scene, land: Rect, chance: &mut Chance) {
    let foot = at(land, chance.between(0.3, 0.7), 0.0);
    let point = |x: f32, y: f32| foot + Point::new(x, -y) * land.height;
    for radius in [0.36, 0.24, 0.14] {
        scene.circle(point(0.0, 0.8), radius * land.height, ORANGE.faded(0.14));
    }
    let left = [point(-1.5, 0.0), point(-0.6, 0.36), point(-0.17, 0.8)];
    let right = [point(0.17, 0.8), point(0.55, 0.38), point(1.5, 0.0)];
    scene.polygon(&[left, right].concat(), dim(scene, RED, 0.18));
    for side in [-0.11, 0.01, 0.12] {
        let bend = point(2.2 * side + chance.between(-0.05, 0.05), 0.55);
        scene.line(point(side, 0.79), bend, 0.025 * land.height, dim(scene, ORANGE, 0.6));
        let end = point(5.0 * side, chance.between(0.2, 0.36));
        scene.line(bend, end, 0.018 * land.height, dim(scene, ORANGE, 0.45));
    }
    draw_ridge(scene, land, chance, 0.3, dim(scene, RED, 0.06));
}
