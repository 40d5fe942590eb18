//! Output on Linux: the PulseAudio protocol, which PipeWire speaks too, with no C library.

use std::pin::Pin;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{Client, PlaybackSource};

use crate::engine::sound::{Mixer, Sound};

const SAMPLE_RATE: u32 = 44_100;
/// 40 ms of 16-bit samples.
const LATENCY_BYTES: u32 = SAMPLE_RATE / 25 * 2;
/// After this much silence the stream is left to run dry, so that an idle game costs nothing.
const TRAILING_SAMPLES: usize = SAMPLE_RATE as usize / 2;

struct Stream {
    mixer: Mixer,
    trailing_samples: usize,
    /// Set while the server waits for a sound.
    waker: Option<Waker>,
}

struct Source(Arc<Mutex<Stream>>);

impl PlaybackSource for Source {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &mut [u8]) -> Poll<usize> {
        let Ok(mut stream) = self.0.lock() else { return Poll::Ready(0) };
        let samples = bytes.as_chunks_mut().0;
        if stream.trailing_samples == 0 || samples.is_empty() {
            stream.waker = Some(context.waker().clone());
            return Poll::Pending;
        }
        if stream.mixer.is_silent() {
            stream.trailing_samples = stream.trailing_samples.saturating_sub(samples.len());
        }
        samples.fill_with(|| ((stream.mixer.sample() * f32::from(i16::MAX)) as i16).to_le_bytes());
        Poll::Ready(size_of_val(samples))
    }
}

/// Plays sounds until there are no more. `None` means that there is no sound server.
pub(super) fn play(sounds: Receiver<(Sound, f32)>) -> Option<()> {
    let client = Client::from_env(c"Centicade").ok()?;
    let stream = Arc::new(Mutex::new(Stream {
        mixer: Mixer::new(SAMPLE_RATE),
        trailing_samples: 0,
        waker: None,
    }));
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::S16Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let _playback =
        pollster::block_on(client.create_playback_stream(parameters, Source(stream.clone())))
            .ok()?;
    for (sound, volume) in sounds {
        let mut stream = stream.lock().ok()?;
        stream.mixer.play(sound, volume);
        stream.trailing_samples = TRAILING_SAMPLES;
        if let Some(waker) = stream.waker.take() {
            waker.wake();
        }
    }
    Some(())
}
