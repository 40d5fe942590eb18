//! What is heard: short effects, synthesized as they play or taken from a skin, and a skin's music.

#[cfg(feature = "cli")]
mod mixer;
#[cfg(feature = "cli")]
mod playback;
mod synth;
mod tunes;

#[cfg(feature = "cli")]
pub(crate) use mixer::{Mixer, Order, wav};
use strum::{EnumIter, IntoStaticStr};

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Sound {
    Wall,
    Paddle,
    /// A brick breaks. Each step of a combo, from 0, sounds one note higher.
    Brick(u8),
    /// A hit that breaks nothing.
    Clink,
    Explosion,
    Shot,
    Food,
    Slide,
    Bonus,
    Penalty,
    /// A life or a run is lost, and the game goes on.
    Miss,
    LevelCleared,
    Won,
    Lost,
}

impl Sound {
    /// That of its file in a skin.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}
