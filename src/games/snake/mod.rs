//! `snake`, `snake-console` and `snake-canvas`: one set of rules, with three sets of parameters.
//! `snake-arena` has rules of its own, and shares their parts.

pub(crate) mod arena;
mod body;
mod bonus;
mod bot;
mod chain;
mod challenges;
mod grid;
mod moving_obstacles;
mod options;
mod parameters;
mod rules;
mod stones;
#[cfg(test)]
mod tests;
mod twists;
mod view;

use parameters::Parameters;
use rules::Snake;
use view::{canvas, console};

use crate::base::chance::Chance;
use crate::base::language::tr;
use crate::engine::look::KeyHelp;
use crate::engine::{Ending, Extras, Family, Game, LegendPage, Mode, View, poster};

const STEER: KeyHelp = KeyHelp::new(KeyHelp::ARROWS, "steer");
const CLASSIC_KEYS: &[KeyHelp] = &[STEER, KeyHelp::PAUSE, KeyHelp::RESTART];

pub(super) static MODE: Mode = Mode {
    name: "snake",
    title: tr("snake-title"),
    window_title: tr("snake-title"),
    about: tr("snake-about"),
    size: (960, 720),
    options: &[
        &options::DIFFICULTY,
        &options::SIZE,
        &options::EDGES,
        &options::OBSTACLES,
        &options::ITEMS,
        &options::APPLES,
        &options::TWIST,
    ],
    keys: &[STEER, KeyHelp::PAUSE, KeyHelp::RESTART, KeyHelp::LEGEND],
    art: view::art::all,
    revisions: &[
        |setup| Ok(start(options::read_first(setup)?, setup.seed, view::Arcade::default())),
        |setup| Ok(start(options::read(setup)?, setup.seed, view::Arcade::default())),
    ],
    poster: poster!("snake", 160.0, 44.0, 520.0),
    extras: Extras {
        family: Family::Full,
        field_middle: 360.0 / 960.0,
        legend: &[
            LegendPage { title: tr("snake-legend-title"), draw: view::legend::draw },
            LegendPage { title: tr("snake-twists-title"), draw: view::legend::draw_twists },
        ],
        goals: Some(challenges::GOALS),
        daily: Some(challenges::daily),
        ..Extras::PLAIN
    },
};

pub(super) static CONSOLE: Mode = Mode {
    name: "snake-console",
    title: tr("snake-console-title"),
    window_title: tr("snake-console-title"),
    about: tr("snake-console-about"),
    size: (960, 624),
    options: &[],
    keys: CLASSIC_KEYS,
    art: || [&console::SNAKE.all()[..], &[&console::FOOD, &console::BACKGROUND]].concat(),
    revisions: &[|setup| Ok(start(Parameters::CONSOLE, setup.seed, console::Console))],
    poster: poster!("snake-console", 0.0, 100.0, 440.0),
    extras: Extras { ending: Ending::Own, ..Extras::PLAIN },
};

pub(super) static CANVAS: Mode = Mode {
    name: "snake-canvas",
    title: tr("snake-canvas-title"),
    window_title: tr("snake-canvas-title"),
    about: tr("snake-canvas-about"),
    size: (600, 600),
    options: &[],
    keys: CLASSIC_KEYS,
    art: || [&canvas::SNAKE.all()[..], &[&canvas::FOOD, &canvas::BACKGROUND]].concat(),
    revisions: &[|setup| Ok(start(Parameters::CANVAS, setup.seed, canvas::Canvas))],
    poster: poster!("snake-canvas", 0.0, 210.0, 600.0),
    extras: Extras::PLAIN,
};

fn start(parameters: Parameters, seed: u64, view: impl View<Snake>) -> Game {
    Game::with_bot(Snake::new(parameters, Chance::new(seed)), view, bot::Autopilot::new)
}
