//! Pictures of a game with no window: frames, clips, and the checks that compare them.

#[cfg(feature = "cli")]
pub(crate) mod artwork;
pub(crate) mod camera;
#[cfg(feature = "cli")]
pub(crate) mod clip;
pub(crate) mod determinism;
pub(crate) mod disk;
pub(crate) mod snapshot;
