//! Asteroids: turn, thrust and fire, until your last ship is gone.

mod rules;
#[cfg(test)]
mod tests;
mod view;

use centicade::game::*;

const FIRE: Button = Button::Own("fire");
const THRUST: Button = Button::Own("thrust");
const JUMP: Button = Button::Own("jump");

const BUTTONS: &[ButtonSpec] = &[
    ButtonSpec::new(Button::Left, "left"),
    ButtonSpec::new(Button::Right, "right"),
    ButtonSpec::new(THRUST, "to-thrust").keys(&[Key::Up, Key::Char('W'), Key::Pad(Pad::X)]),
    ButtonSpec::new(FIRE, "to-fire").keys(&[Key::Space, Key::Pad(Pad::A)]),
    ButtonSpec::new(JUMP, "to-jump").keys(&[Key::Down, Key::Char('S'), Key::Pad(Pad::Y)]),
];

const KEYS: &[KeyHelp] = &[
    KeyHelp::new(&[Button::Left, Button::Right], "to-turn"),
    KeyHelp::new(&[THRUST], "to-thrust"),
    KeyHelp::new(&[FIRE], "to-fire"),
    KeyHelp::new(&[JUMP], "to-jump"),
];

fn start(setup: &mut Setup) -> Result<Game, SetupError> {
    let rules = rules::Asteroids::new(setup.seed());
    Ok(Game::new(rules, view::Sky::default()))
}

static MODE: Mode = Mode::new("asteroids", (800, 600), &[start])
    .title("Asteroids")
    .about("about-asteroids")
    .buttons(BUTTONS)
    .keys(KEYS)
    .sprites(view::sprites)
    .poster(include_str!("../tests/flight.replay"), view::POSTER)
    .medals(3_000, 10_000, 25_000)
    .daily(|_, _| {});

static PROGRAM: Program =
    Program::new("asteroids", &[&MODE]).skin(include_skin!("$CARGO_MANIFEST_DIR/skin"));

fn main() -> std::process::ExitCode {
    PROGRAM.run()
}
