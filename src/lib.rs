//! A desktop arcade that needs no GPU. As a library, it plays and draws its games with no window:
//!
//! - A [`Replay`] is a game as text, and a [`Playthrough`] plays it tick by tick.
//! - A [`Camera`] draws a playthrough on a [`raster::Canvas`].
//! - [`snapshot::check`] compares a folder of replays with their baseline images.
//! - [`raster`] is the software rasterizer, which is of use on its own too.

mod app;
mod base;
mod capture;
mod engine;
mod games;
mod graphics;
mod host;
pub mod raster;
mod store;

pub use capture::camera::Camera;
pub use capture::snapshot;
pub use engine::Status;
pub use engine::playthrough::Playthrough;
pub use engine::replay::{Replay, ReplayError};
pub use host::cli::run_command_line;
#[cfg(fuzzing)]
pub use host::fuzzing;
