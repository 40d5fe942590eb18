//! A desktop arcade that needs no GPU. As a library, it plays and draws its games with no window:
//!
//! - A [`Replay`] is a game as text, and a [`Playthrough`] plays it tick by tick.
//! - A [`Camera`] draws a playthrough on a [`raster::Canvas`].
//! - [`snapshot::check`] compares a folder of replays with their baseline images, and
//!   [`snapshot::assert_canvas`] any canvas with its own.
//! - [`game`] lets you write a game of your own, with the window, saves, records, replays and skins.
//! - [`raster`] is the software rasterizer, which is of use on its own too.

// The layers are whole only with the window, which is what uses all of them.
#![cfg_attr(any(not(feature = "sound"), target_family = "wasm"), allow(dead_code, unused_imports))]

/// The examples of the manual, which `cargo test` compiles.
#[cfg(doctest)]
#[doc = include_str!("../docs/snapshots.md")]
struct Manual;

#[cfg(feature = "window")]
mod app;
mod base;
mod capture;
mod engine;
pub mod game;
mod games;
mod graphics;
mod host;
pub mod raster;
#[cfg(feature = "cli")]
mod store;

pub use capture::camera::Camera;
pub use engine::Status;
pub use engine::input::Button;
pub use engine::playthrough::Playthrough;
pub use engine::replay::{Replay, ReplayError};
#[cfg(fuzzing)]
pub use host::fuzzing;
#[cfg(feature = "cli")]
pub use host::program::run_command_line;
pub use host::snapshot;
#[doc(hidden)]
pub use include_dir;
#[cfg(test)]
use {capture::disk::Disk, games::CATALOGUE, graphics::skin::tests::folders};
