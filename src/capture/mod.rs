//! Pictures of a game with no window: frames, clips, and the checks that compare them. The real
//! disk is here too, as this is the lowest layer that may touch it.

#[cfg(feature = "cli")]
pub(crate) mod artwork;
pub(crate) mod camera;
#[cfg(feature = "cli")]
pub(crate) mod clip;
pub(crate) mod determinism;
pub(crate) mod disk;
mod png;
pub(crate) mod snapshot;
