//! Mixes any number of channels down to left and right.

use std::f32::consts::FRAC_1_SQRT_2;

use symphonia::core::audio::{Channels, Position};

/// The gain of every channel but the front pair, which is 3 dB down.
const OTHER_GAIN: f32 = FRAC_1_SQRT_2;

const LEFT: Position = Position::REAR_LEFT
    .union(Position::SIDE_LEFT)
    .union(Position::FRONT_LEFT_CENTER)
    .union(Position::TOP_FRONT_LEFT)
    .union(Position::TOP_REAR_LEFT);
const RIGHT: Position = Position::REAR_RIGHT
    .union(Position::SIDE_RIGHT)
    .union(Position::FRONT_RIGHT_CENTER)
    .union(Position::TOP_FRONT_RIGHT)
    .union(Position::TOP_REAR_RIGHT);

/// The frames of interleaved samples from -1 to 1. The mix is scaled so that it cannot clip.
pub(super) fn to_stereo(samples: &[f32], channels: &Channels) -> Vec<[i16; 2]> {
    let gains = gains(channels);
    let [left_sum, right_sum]: [f32; 2] =
        [0, 1].map(|side| gains.iter().map(|gain| gain[side]).sum());
    let scale = 32_768.0 / left_sum.max(right_sum);
    let mix = |frame: &[f32]| {
        [0, 1].map(|side| {
            let sum: f32 = frame.iter().zip(&gains).map(|(sample, gain)| sample * gain[side]).sum();
            (sum * scale).round() as i16
        })
    };
    samples.chunks_exact(gains.len()).map(mix).collect()
}

/// How much of each channel goes to the left and to the right.
fn gains(channels: &Channels) -> Vec<[f32; 2]> {
    match (channels, channels.count()) {
        (_, 0 | 1) => vec![[1.0, 1.0]],
        (_, 2) => vec![[1.0, 0.0], [0.0, 1.0]],
        (Channels::Positioned(positions), _) => positions.iter().map(gain_of).collect(),
        (_, count) => vec![[1.0, 1.0]; count],
    }
}

fn gain_of(position: Position) -> [f32; 2] {
    match position {
        Position::FRONT_LEFT => [1.0, 0.0],
        Position::FRONT_RIGHT => [0.0, 1.0],
        _ if LEFT.contains(position) => [OTHER_GAIN, 0.0],
        _ if RIGHT.contains(position) => [0.0, OTHER_GAIN],
        _ => [OTHER_GAIN, OTHER_GAIN],
    }
}
