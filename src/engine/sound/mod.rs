//! Short sound effects, synthesized as they play.

mod mixer;
mod tunes;

pub(crate) use mixer::Mixer;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
