//! The layer that meets the outside: the command line, the window or the page, the speaker and the
//! wall clock. It hands the catalogue of games, the files and a way to run long work to the layers
//! below.

#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod cli;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod desktop;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(feature = "window")]
mod gamepad;
#[cfg(feature = "window")]
mod inbox;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod os;
#[cfg(all(feature = "window", target_family = "wasm"))]
mod page;
pub(crate) mod program;
pub mod snapshot;
#[cfg(feature = "window")]
mod timing;
