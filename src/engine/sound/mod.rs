//! Sound: short effects, synthesized as they play or taken from a skin, and a skin's music.

#[cfg(feature = "cli")]
mod mixer;
mod synth;

use std::mem::discriminant;

#[cfg(feature = "cli")]
pub(crate) use mixer::{AudioCommand, Mixer, wav};

/// A sound effect. A player can replace each with a file such as `assets/sounds/wall.wav`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sound {
    /// A soft knock.
    Wall,
    /// A round knock that rises in pitch.
    Paddle,
    /// A chime, as of a brick that breaks. Each step of a combo, from 0 to 12, is one note higher.
    Brick(u8),
    /// A high tick, as of a hit that breaks nothing.
    Clink,
    /// A rumble.
    Explosion,
    /// A quick falling zap.
    Shot,
    /// A quick rising blip.
    Food,
    /// A short swish.
    Slide,
    /// Three rising notes.
    Bonus,
    /// Two falling notes.
    Penalty,
    /// A long fall, as when a life is lost and the game goes on.
    Miss,
    /// A short fanfare.
    LevelCleared,
    /// The fanfare with which the shell ends a game that is won.
    Won,
    /// The falling tune with which the shell ends a game that is lost.
    Lost,
}

impl Sound {
    /// Every sound, with the name of its file in a skin.
    pub(crate) const ALL: [(Self, &str); 14] = [
        (Self::Wall, "wall"),
        (Self::Paddle, "paddle"),
        (Self::Brick(0), "brick"),
        (Self::Clink, "clink"),
        (Self::Explosion, "explosion"),
        (Self::Shot, "shot"),
        (Self::Food, "food"),
        (Self::Slide, "slide"),
        (Self::Bonus, "bonus"),
        (Self::Penalty, "penalty"),
        (Self::Miss, "miss"),
        (Self::LevelCleared, "level-cleared"),
        (Self::Won, "won"),
        (Self::Lost, "lost"),
    ];

    /// The name of the sound's file in a skin, without an extension.
    pub(crate) fn name(self) -> &'static str {
        let is_same_kind = |(sound, _): &(Self, &str)| discriminant(sound) == discriminant(&self);
        let (_, name) = Self::ALL.into_iter().find(is_same_kind).expect("every sound is listed");
        name
    }
}
