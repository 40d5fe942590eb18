//! Plays a replay, and notes what no single frame shows: the sounds, and the states on the way.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::changes::member_path;
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::engine::sound::Sound;

/// The ticks between two samples, until there are too many.
const FIRST_INTERVAL: u64 = 50;
/// The most samples that are kept. Past it, every second one is dropped.
const MAX_SAMPLES: usize = 128;

/// A replay's game, with its past.
pub(crate) struct History {
    game: Playthrough,
    samples: Vec<Sample>,
    /// The ticks between two samples.
    interval: u64,
    /// Every sound so far, in the order of their ticks.
    cues: Vec<Cue>,
    /// The sounds that go on in a loop just now.
    looping: Vec<Sound>,
}

/// A game at the tick of one of its replay's snapshots.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub(crate) history: &'a History,
    /// The last earlier tick at which the replay has a snapshot, or else 0.
    pub(crate) previous_tick: u64,
}

/// The game's state at one tick.
struct Sample {
    tick: u64,
    fields: FieldBytes,
}

/// The value of each field of a trace as bytes, by its path. The items of a list share a path.
type FieldBytes = BTreeMap<String, Vec<u8>>;

/// A sound that is played at one tick, or whose loop starts or stops there.
struct Cue {
    tick: u64,
    sound: Sound,
    playback: Playback,
}

enum Playback {
    Once,
    LoopStart,
    LoopStop,
}

/// Checksums of a game's earlier states, as a baseline stores them.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Checksums {
    /// The paths of the fields that the checksums cover. A later run leaves out any others, so a
    /// field that has been added since is no difference.
    pub(super) fields: BTreeSet<String>,
    /// Each sample's tick and checksum.
    at: Vec<(u64, u32)>,
}

/// The sounds that a game has made after some tick, as a baseline stores them.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Sounds {
    pub(super) since: u64,
    pub(super) by_name: BTreeMap<String, Tally>,
}

/// How often one sound was made, with a checksum of its ticks and pitches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub(super) count: u64,
    checksum: u32,
}

/// The ticks between which a game goes another way than that of its baseline.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parting {
    /// The last tick at which the two are known to agree, or 0 if they differ from the start.
    pub(super) after: u64,
    /// The first tick at which the two are known to differ.
    pub(super) by: u64,
}

impl History {
    /// The replay's game at tick 0.
    pub(crate) fn new(replay: &Replay) -> Self {
        Self {
            game: Playthrough::new(replay),
            samples: Vec::new(),
            interval: FIRST_INTERVAL,
            cues: Vec::new(),
            looping: Vec::new(),
        }
    }

    pub(crate) fn game(&self) -> &Playthrough {
        &self.game
    }

    /// Plays on to `tick`.
    pub(crate) fn advance_to(&mut self, tick: u64) {
        while self.game.tick() < tick {
            if self.game.tick().is_multiple_of(self.interval) {
                self.add_sample();
            }
            self.game.advance_to(self.game.tick() + 1);
            self.add_cues();
        }
    }

    fn add_sample(&mut self) {
        let mut fields = FieldBytes::new();
        write_bytes("", &self.game.trace_value(), &mut Vec::new(), &mut fields);
        self.samples.push(Sample { tick: self.game.tick(), fields });
        if self.samples.len() > MAX_SAMPLES {
            self.interval *= 2;
            self.samples.retain(|sample| sample.tick.is_multiple_of(self.interval));
        }
    }

    fn add_cues(&mut self) {
        let tick = self.game.tick();
        let looping = self.game.looping();
        for &sound in self.game.sounds() {
            self.cues.push(Cue { tick, sound, playback: Playback::Once });
        }
        for &sound in looping.iter().filter(|sound| !self.looping.contains(sound)) {
            self.cues.push(Cue { tick, sound, playback: Playback::LoopStart });
        }
        for &sound in self.looping.iter().filter(|sound| !looping.contains(sound)) {
            self.cues.push(Cue { tick, sound, playback: Playback::LoopStop });
        }
        self.looping = looping;
    }

    /// The checksums of the states before the present one.
    pub(super) fn checksums(&self) -> Checksums {
        let mut fields = BTreeSet::new();
        for sample in &self.samples {
            fields.extend(sample.fields.keys().cloned());
        }
        let at = self.samples.iter().map(|sample| (sample.tick, sample.checksum(&fields)));
        Checksums { at: at.collect(), fields }
    }

    /// The sounds that were made after the tick `since`.
    pub(super) fn sounds(&self, since: u64) -> Sounds {
        let mut by_name = BTreeMap::<String, Tally>::new();
        for cue in &self.cues[self.cues.partition_point(|cue| cue.tick <= since)..] {
            let tally = by_name.entry(cue.name()).or_default();
            let mut checksum = crc32fast::Hasher::new_with_initial(tally.checksum);
            checksum.update(&cue.tick.to_le_bytes());
            if let Sound::Brick(pitch) = cue.sound {
                checksum.update(&[pitch]);
            }
            *tally = Tally { count: tally.count + 1, checksum: checksum.finalize() };
        }
        Sounds { since, by_name }
    }

    /// Where this game first goes another way than the one that left the `old` checksums, if it
    /// does. `differs_now` says that the two are known to differ at the present tick.
    pub(super) fn parting(&self, old: &Checksums, differs_now: bool) -> Option<Parting> {
        let mut after = 0;
        for sample in &self.samples {
            match old.at.iter().find(|&&(tick, _)| tick == sample.tick) {
                Some(&(tick, sum)) if sum == sample.checksum(&old.fields) => after = tick,
                Some(&(tick, _)) => return Some(Parting { after, by: tick }),
                None => {}
            }
        }
        differs_now.then_some(Parting { after, by: self.game.tick() })
    }
}

impl Sample {
    /// One checksum of the fields with these paths.
    fn checksum(&self, paths: &BTreeSet<String>) -> u32 {
        let mut bytes = Vec::new();
        for path in paths {
            bytes.extend_from_slice(self.fields.get(path).map_or(&[], Vec::as_slice));
            bytes.push(b';');
        }
        crc32fast::hash(&bytes)
    }
}

impl Cue {
    /// The name under which a baseline counts the cue.
    fn name(&self) -> String {
        let name = self.sound.name();
        match self.playback {
            Playback::Once => name.into(),
            Playback::LoopStart => format!("start of {name}"),
            Playback::LoopStop => format!("end of {name}"),
        }
    }
}

/// Adds the value at `path` in a trace to `bytes`. The members of an object go into `fields` instead,
/// each by itself. Baselines store checksums of these bytes, so they must be the same in every release.
fn write_bytes(path: &str, value: &Value, bytes: &mut Vec<u8>, fields: &mut FieldBytes) {
    match value {
        Value::Null => bytes.push(b'n'),
        Value::Bool(is_true) => bytes.push(if *is_true { b't' } else { b'f' }),
        Value::String(text) => bytes.extend(text.as_bytes()),
        Value::Number(number) => match number.as_i128() {
            Some(whole) => bytes.extend(whole.to_le_bytes()),
            // Adding 0 gives -0 the bytes of 0.
            None => bytes.extend((number.as_f64().unwrap_or(0.0) + 0.0).to_le_bytes()),
        },
        Value::Array(items) => {
            bytes.push(b'[');
            for item in items {
                write_bytes(path, item, bytes, fields);
            }
        }
        Value::Object(members) => {
            for (key, member) in members {
                let path = member_path(path, key);
                let mut member_bytes = fields.remove(&path).unwrap_or_default();
                write_bytes(&path, member, &mut member_bytes, fields);
                fields.insert(path, member_bytes);
            }
        }
    }
    bytes.push(b',');
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_bytes_behind_a_stored_checksum_never_change() {
        let trace = json!({ "a": [true, false, null, "up"], "b": [{ "x": -0.0 }, { "x": 2.0 }], "c": u64::MAX - 1 });
        let mut fields = FieldBytes::new();
        write_bytes("", &trace, &mut Vec::new(), &mut fields);
        let expected: [(&str, &[u8]); 4] = [
            ("a", b"[t,f,n,up,,"),
            ("b", b"[,,,"),
            ("b.x", b"\0\0\0\0\0\0\0\0,\0\0\0\0\0\0\0\x40,"),
            ("c", b"\xFE\xFF\xFF\xFF\xFF\xFF\xFF\xFF\0\0\0\0\0\0\0\0,"),
        ];
        assert_eq!(fields, expected.map(|(path, bytes)| (path.into(), bytes.into())).into());
    }
}
