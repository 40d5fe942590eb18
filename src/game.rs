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
//! The rest is there when you want it, and `docs/second-game.md` shows much of it:
//!
//! | You want | Look at |
//! |---|---|
//! | Sprites that players can replace, at any angle | [`Art`], [`Scene::rotated`], [`Frame`] |
//! | Your own art, sounds, music and translations, in one program | [`Program::skin`], [`Sound::Own`], [`Translated`] |
//! | Your own buttons, or the mouse | [`ButtonSpec`], [`Avatar`] |
//! | Random numbers and trigonometry that a replay can repeat | [`Chance`], [`Angle`], [`Point`] |
//! | Several players, and computer players | [`Mode::seats`], [`Bot`] |
//! | Options, medals and a daily game | [`OptionSpec`], [`Mode::medals`], [`Mode::daily`] |
//! | Panels and layout | [`Hud`], [`Split`] |
//! | Tests | [`Playthrough`](crate::Playthrough), [`Trace`], [`Program::snapshots`] |
//!
//! Our own games are built on the same traits and the same builder. Sets of levels and hints are not
//! open to other crates.

pub use crate::base::chance::Chance;
pub use crate::base::language::{Label, Translated};
pub use crate::engine::controls::{ButtonSpec, Key, Pad};
pub use crate::engine::input::{Button, Direction, Input, SeatInput};
pub use crate::engine::look::{Hud, KeyHelp, Legend, LegendPage, Panel, Playfield, Stat};
pub use crate::engine::seats::{BotSeat, Strength};
pub use crate::engine::sound::Sound;
pub use crate::engine::{
    Actions, Avatar, Bot, Context, Field, Game, Mode, OptionSpec, Rules, Setup, SetupError,
    Standing, Start, Status, Trace, View,
};
pub use crate::graphics::layout::{Axis, Length, Split};
pub use crate::graphics::palette::ThemeColor;
pub use crate::graphics::scene::{Art, Fill, Frame, Scene, TextStyle};
pub use crate::graphics::skin::OwnSkin;
pub use crate::host::program::Program;
#[doc(inline)]
pub use crate::include_skin;
pub use crate::raster::{Angle, BlitStyle, Color, Paint, Point, Rect};

/// Compiles a folder into the program, for [`Program::skin`](crate::game::Program::skin).
///
/// Begin the path with `$CARGO_MANIFEST_DIR`, which stands for the folder of your `Cargo.toml`:
/// `include_skin!("$CARGO_MANIFEST_DIR/skin")`. Cargo notices a file that has changed. For it to
/// notice a new one too, add a `build.rs` that prints `cargo::rerun-if-changed=skin`.
#[doc(hidden)]
#[macro_export]
macro_rules! include_skin {
    ($folder:tt) => {{
        use $crate::include_dir;
        static FOLDER: include_dir::Dir = include_dir::include_dir!($folder);
        $crate::game::OwnSkin(&FOLDER)
    }};
}

/// The colours that a player's skin can change. A game that uses them follows the look of the menus.
pub mod palette {
    pub use crate::graphics::palette::{
        ACCENT, BLUE, CYAN, EDGE, FIELD, GREEN, MAGENTA, MUTED, ON_ACCENT, ORANGE, PANEL, RED,
        TEXT, VIOLET, YELLOW,
    };

    /// The colour that the shell gives the player in `seat`, in a game for several. Seats count from 0.
    pub fn of_seat(seat: usize) -> super::ThemeColor {
        crate::engine::look::seats::color(crate::engine::seats::Seat::at(seat))
    }
}
