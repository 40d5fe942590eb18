//! Write a game of your own, and get the window, pause, saves, records, replays, skins, sound,
//! gamepads, clips and snapshot tests with it. `docs/your-game.md` builds one step by step.
//!
//! A game has three parts:
//!
//! - [`Rules`] hold its state, and move it on by 10 ms, given the [`Input`].
//! - A [`View`] describes how that state looks, on a [`Scene`], and which [`Sound`]s it makes.
//! - A [`Mode`] gives it a name and a size, and starts it.
//!
//! A [`Program`] hands one or more modes to the shell. This is a whole one:
//!
//! ```no_run
//! use centicade::game::*;
//!
//! #[derive(Clone)]
//! struct Walker {
//!     x: i32,
//! }
//!
//! impl Rules for Walker {
//!     type Event = ();
//!
//!     fn tick(&mut self, input: &Input, _: &mut Vec<()>) {
//!         self.x += input.horizontal();
//!     }
//!
//!     fn standing(&self) -> Standing {
//!         Standing::new(if self.x < 600 { Status::Playing } else { Status::Won }, 1)
//!     }
//! }
//!
//! #[derive(Clone)]
//! struct Dot;
//!
//! impl View<Walker> for Dot {
//!     fn draw(&self, walker: &Walker, _: &Context, scene: &mut Scene) {
//!         scene.circle(Point::new(walker.x as f32, 200.0), 12.0, palette::ACCENT);
//!     }
//! }
//!
//! static WALK: Mode = Mode::new("walk", (640, 400), &[|_| Ok(Game::new(Walker { x: 40 }, Dot))]);
//! static PROGRAM: Program = Program::new("walk", &[&WALK]);
//!
//! fn main() -> std::process::ExitCode {
//!     PROGRAM.run()
//! }
//! ```
//!
//! The rest is there when you want it: sprites that players can replace ([`Art`]), random numbers
//! ([`Chance`]), options ([`OptionSpec`]), a [`Bot`], fields for `trace` ([`Trace`]), and the mouse
//! ([`Avatar`]).
//!
//! Our own games are built on the same traits and the same builder. Seats for several players,
//! sets of levels, medals, daily games and hints are not open to other crates yet.

pub use crate::base::chance::Chance;
pub use crate::base::language::Label;
pub use crate::engine::input::{Button, Direction, Input};
pub use crate::engine::look::{Hud, KeyHelp, Legend, LegendPage, Panel, Playfield, Stat};
pub use crate::engine::sound::Sound;
pub use crate::engine::{
    Actions, Avatar, Bot, Context, Field, Game, Mode, OptionSpec, Rules, Setup, SetupError,
    Standing, Start, Status, Trace, View,
};
pub use crate::graphics::palette::ThemeColor;
pub use crate::graphics::scene::{Art, Fill, Scene, TextStyle};
pub use crate::host::program::Program;
pub use crate::raster::{BlitStyle, Color, Paint, Point, Rect};

/// The colours that a player's skin can change. A game that uses them follows the look of the menus.
pub mod palette {
    pub use crate::graphics::palette::{
        ACCENT, BLUE, CYAN, EDGE, FIELD, GREEN, MAGENTA, MUTED, ON_ACCENT, ORANGE, PANEL, RED,
        TEXT, VIOLET, YELLOW,
    };
}
