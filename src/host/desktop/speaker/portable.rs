//! Sound output through the cpal crate, on all systems but Linux. On Linux, building cpal would
//! need a development package.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{CHECK_INTERVAL, decode_music};
use crate::engine::sound::{AudioCommand, Mixer};

/// Plays audio commands until their channel closes, or the device is lost or is no longer the
/// default. The result means nothing; it is an `Option` so that the body can use `?`.
pub(super) fn play(commands: &Receiver<AudioCommand>) -> Option<()> {
    let default_device = || cpal::default_host().default_output_device();
    let device = default_device()?;
    let is_still_default = || default_device().is_some_and(|new| new.id().ok() == device.id().ok());

    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate, decode_music)));
    let shared_mixer = mixer.clone();
    let on_samples_needed = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if let Ok(mut mixer) = shared_mixer.lock() {
            fill(samples, channels, &mut mixer);
        }
    };
    let (error_sender, errors) = mpsc::channel();
    let on_error = move |error| {
        error_sender.send(error).ok();
    };
    let stream = device.build_output_stream(config, on_samples_needed, on_error, None).ok()?;
    stream.play().ok()?;

    // An underrun is a short gap in the sound. Opening the device again would make a longer one.
    while errors.try_iter().all(|error| error.kind() == cpal::ErrorKind::Xrun) {
        match commands.recv_timeout(CHECK_INTERVAL) {
            // Music is sent every second, so while it plays no timeout comes to check the device.
            Ok(AudioCommand::Loops(_)) if !is_still_default() => break,
            Ok(command) => mixer.lock().ok()?.handle(command),
            Err(RecvTimeoutError::Timeout) if is_still_default() => {}
            Err(_) => break,
        }
    }
    Some(())
}

/// Fills a device's interleaved buffer from the mixer. The first two channels get left and right;
/// further channels, or a mono device's only one, get the mean of both.
fn fill(samples: &mut [f32], channels: usize, mixer: &mut Mixer) {
    for frame in samples.chunks_mut(channels) {
        let [left, right] = if mixer.is_silent() { [0.0; 2] } else { mixer.next_frame() };
        frame.fill((left + right) / 2.0);
        if let [first, second, ..] = frame {
            *first = left;
            *second = right;
        }
    }
}
