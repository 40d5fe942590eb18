//! A desktop arcade that needs no GPU. As a library, it plays and draws its games with no window:
//!
//! - A [`Replay`] is a game as text, and a [`Playthrough`] plays it tick by tick.
//! - A [`Camera`] draws a playthrough on a [`raster::Canvas`].
//! - [`snapshot::check`] compares a folder of replays with their baseline images.
//! - [`raster`] is the software rasterizer, which is of use on its own too.

#[cfg(fuzzing)]
pub mod fuzzing;
pub mod raster;
pub mod snapshot;

mod app;
mod camera;
mod chance;
mod cli;
mod clip;
mod controls;
mod desktop;
mod folders;
mod font;
mod games;
mod input;
mod levels;
mod look;
mod messages;
mod playthrough;
mod render;
mod replay;
mod scene;
mod size;
mod skin;
mod sound;
mod store;
mod text;

pub use camera::Camera;
pub use cli::run_command_line;
pub use games::Status;
pub use playthrough::Playthrough;
pub use replay::{Replay, ReplayError};
