//! What the host is to play: the effects that have been asked for, the music, and a game's loops.

use super::App;
use super::screen::ScreenState;
use crate::engine::sound::{AudioCommand, Loop};

/// The share of its volume that the music keeps in a pause, which is 16 dB less.
const SOFT_MUSIC: f32 = 0.4;

impl App {
    /// Hands over the sounds that have been asked for since the last call.
    pub(crate) fn take_sounds(&mut self) -> impl Iterator<Item = AudioCommand> {
        self.shell.sounds.drain(..)
    }

    /// All that should be playing in a loop, each with its volume from 0 to 1.
    pub(crate) fn loops(&mut self) -> Vec<(Loop, f32)> {
        let mut loops = Vec::from_iter(self.music());
        let mut sounds = Vec::new();
        self.guarded(|app| {
            if let ScreenState { game: Some(game), is_game_running: true, .. } = app.top() {
                sounds = game.looping();
            }
        });
        for sound in sounds {
            if let Some((recording, volume)) = self.shell.effect(sound) {
                loops.push((Loop::Effect(sound, recording), volume));
            }
        }
        loops
    }

    /// The music that should be playing, and its volume from 0 to 1. Returns `None` if there is
    /// none, or the settings silence it.
    pub(super) fn music(&self) -> Option<(Loop, f32)> {
        let settings = self.shell.store.settings();
        if settings.muted || settings.music_volume == 0 {
            return None;
        }
        // A game keeps its music while the settings or its legend are open over it.
        let mut states = self.screens.iter().rev().map(|screen| screen.state());
        let state = states.find(|state| state.mode.is_some()).unwrap_or_default();
        let score = state.mode.map_or(self.shell.catalogue.music, |mode| mode.music);
        let music = match self.shell.skin.music.get(&state.mode.map(|mode| mode.name)) {
            Some(track) => Loop::File(track.clone()),
            None => Loop::Score(score?),
        };
        let share = if state.softens_music { SOFT_MUSIC } else { 1.0 };
        Some((music, share * f32::from(settings.music_volume) / 100.0))
    }
}
