//! Pictures of a game with no window: frames, clips and snapshot checks.

pub(crate) mod camera;
pub(crate) mod clip;
pub mod snapshot;
