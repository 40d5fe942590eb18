//! Output on systems other than Linux, where cpal needs no development package.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{CHECK_INTERVAL, Sounds};
use crate::engine::sound::{AudioCommand, Mixer};

/// Plays sounds until there are no more, or the device is lost or is no longer the default.
pub(super) fn play(sounds: &Sounds) -> Option<()> {
    let default = || cpal::default_host().default_output_device();
    let device = default()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    let source = mixer.clone();
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if let Ok(mut mixer) = source.lock() {
            for frame in samples.chunks_mut(channels) {
                let [left, right] = if mixer.is_silent() { [0.0; 2] } else { mixer.sample() };
                frame.fill((left + right) / 2.0);
                if let [first, second, ..] = frame {
                    (*first, *second) = (left, right);
                }
            }
        }
    };
    let (failed, errors) = mpsc::channel();
    let stream = device
        .build_output_stream(config, fill, move |error| drop(failed.send(error)), None)
        .ok()?;
    stream.play().ok()?;
    // A gap in the sound is no reason to make a longer one.
    while errors.try_iter().all(|error| error.kind() == cpal::ErrorKind::Xrun) {
        match sounds.recv_timeout(CHECK_INTERVAL) {
            Ok(AudioCommand::Music(_)) if default()?.id().ok() != device.id().ok() => break,
            Ok(order) => mixer.lock().ok()?.obey(order),
            Err(RecvTimeoutError::Timeout) if default()?.id().ok() == device.id().ok() => {}
            Err(_) => break,
        }
    }
    Some(())
}
