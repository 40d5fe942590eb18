//! Pictures of a game with no window: frames, clips and snapshot checks.

#[cfg(feature = "cli")]
pub(crate) mod artwork;
pub(crate) mod camera;
#[cfg(feature = "cli")]
pub(crate) mod clip;
pub(crate) mod snapshot;
