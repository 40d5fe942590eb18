//! Sound in a page: our own mixer fills short buffers, which the browser plays end to end.

use web_sys::{AudioContext, AudioContextState};
use web_time::Duration;

use crate::app::App;
use crate::engine::sound::{AudioCommand, Loop, Mixer};

/// How much sound is kept ready beyond the next step of the loop, in seconds. More would delay the
/// effects, and less would leave a gap after a slow frame.
const RESERVE: f64 = 0.05;
/// How far ahead a sound starts after silence, in seconds, so that its start is not missed.
const START_DELAY: f64 = 0.015;

/// Plays sounds and music. It is silent until the first key, click or tap, as browsers demand.
#[derive(Default)]
pub(super) struct Speaker {
    output: Option<Output>,
}

struct Output {
    context: AudioContext,
    mixer: Mixer,
    /// The frame of the context's clock at which the sound that has been handed over ends.
    end_frame: u64,
}

impl Speaker {
    /// Starts the sound, or wakes it. The browser allows that only in answer to the player.
    pub(super) fn open(&mut self) {
        if self.output.is_none()
            && let Ok(context) = AudioContext::new()
        {
            let mixer = Mixer::new(context.sample_rate() as u32, Loop::blocks);
            self.output = Some(Output { context, mixer, end_frame: 0 });
        }
        if let Some(Output { context, .. }) = &self.output
            && context.state() != AudioContextState::Running
        {
            context.resume().ok();
        }
    }

    /// Takes the app's sounds and music, and hands the browser enough to last until the next call,
    /// which is due in `until_next_call`.
    pub(super) fn play(&mut self, app: &mut App, until_next_call: Duration) {
        let sounds: Vec<_> = app.take_sounds().collect();
        let Some(output) = &mut self.output else { return };
        if output.context.state() != AudioContextState::Running {
            return;
        }
        for sound in sounds {
            output.mixer.handle(sound);
        }
        output.mixer.handle(AudioCommand::Loops(app.loops()));
        if !output.mixer.is_silent() {
            output.fill(until_next_call.as_secs_f64() + RESERVE);
        }
    }
}

impl Output {
    /// Hands the browser the sound up to so many `seconds` from now.
    fn fill(&mut self, seconds: f64) -> Option<()> {
        let rate = f64::from(self.context.sample_rate());
        let frame_in = |delay: f64| ((self.context.current_time() + delay) * rate) as u64;
        let start =
            if self.end_frame > frame_in(0.0) { self.end_frame } else { frame_in(START_DELAY) };
        let length = frame_in(seconds).checked_sub(start).filter(|&length| length > 0)?;
        let frames = (0..length).map(|_| self.mixer.next_frame());
        let (left, right): (Vec<f32>, Vec<f32>) = frames.map(|[left, right]| (left, right)).unzip();
        self.end_frame = start + length;

        let buffer = self.context.create_buffer(2, length as u32, rate as f32).ok()?;
        buffer.copy_to_channel(&left, 0).ok()?;
        buffer.copy_to_channel(&right, 1).ok()?;
        let source = self.context.create_buffer_source().ok()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.context.destination()).ok()?;
        source.start_with_when(start as f64 / rate).ok()
    }
}
