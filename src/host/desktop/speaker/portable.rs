//! Output on systems other than Linux, where cpal needs no development package.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::engine::sound::{Mixer, Sound};

/// Plays sounds until there are no more. `None` means that there is no device.
pub(super) fn play(sounds: Receiver<(Sound, f32)>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    let source = mixer.clone();
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if let Ok(mut mixer) = source.lock() {
            for frame in samples.chunks_mut(channels) {
                frame.fill(if mixer.is_silent() { 0.0 } else { mixer.sample() });
            }
        }
    };
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok()?;
    for (sound, volume) in sounds {
        mixer.lock().ok()?.play(sound, volume);
    }
    Some(())
}
