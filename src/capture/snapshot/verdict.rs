//! Compares a game with the state that its baseline stores, and says only what that shows.

use std::collections::BTreeSet;
use std::fmt;

use super::changes::some_of;
use super::history::{Parting, Sounds};
use super::state::GameState;
use super::{Changes, Moment};

/// The most changed sounds that a message names.
const MAX_NAMED_SOUNDS: usize = 4;

/// How a game compares with the state that its baseline stores.
#[derive(Clone, Debug)]
pub(super) struct Verdict {
    /// The baseline's tick and the frame's, if they are not the same.
    moved: Option<(u64, u64)>,
    pub(super) changes: Changes,
    /// The sounds that differ, or `None` if they could not be compared.
    pub(super) sounds: Option<ChangedSounds>,
    pub(super) parting: Option<Parting>,
}

/// The sounds that differ from a baseline's, of those after the tick `since`.
#[derive(Clone, Debug)]
pub(super) struct ChangedSounds {
    since: u64,
    /// Each sound's name, and how often it was made in the baseline's game and in this one.
    counts: Vec<(String, u64, u64)>,
}

impl Verdict {
    pub(super) fn of(old: &GameState, Moment { history, previous_tick }: Moment) -> Self {
        let is_known =
            |path: &str| old.checksums.as_ref().is_some_and(|sums| sums.fields.contains(path));
        let trace = history.game().trace_value();
        let changes = Changes::between(&old.trace, &trace, &is_known).without_reading_errors();
        let tick = history.game().tick();
        let old_tick = old.trace["tick"].as_u64().unwrap_or(tick);
        let moved = (old_tick != tick).then_some((old_tick, tick));
        let differs_now = moved.is_none() && !changes.is_empty();
        let parting = old.checksums.as_ref().and_then(|old| history.parting(old, differs_now));
        // The stored `since` counts, so a `snapshot` line that is added above is no difference.
        let sounds = match old.sounds.iter().find(|sounds| sounds.since <= previous_tick) {
            Some(old) if moved.is_none() => {
                Some(ChangedSounds::between(old, &history.sounds(old.since)))
            }
            _ => None,
        };
        Self { moved, changes, sounds, parting }
    }

    /// Whether the game differs from anything that the baseline stores.
    pub(super) fn has_difference(&self) -> bool {
        !self.changes.is_empty() || self.parting.is_some() || self.changed_sounds().is_some()
    }

    fn changed_sounds(&self) -> Option<&ChangedSounds> {
        self.sounds.as_ref().filter(|sounds| !sounds.counts.is_empty())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((old, new)) = self.moved {
            write!(f, "the baseline is of tick {old}, and the frame of tick {new}")?;
        } else if !self.changes.is_empty() {
            write!(f, "the game changed: {}", self.changes)?;
        } else if self.parting.is_some() {
            write!(f, "the trace differs only before this tick")?;
        } else {
            write!(f, "no traced field changed")?;
            if let Some(path) = &self.changes.gained {
                write!(f, ", but the baseline does not hold {path}")?;
            }
        }
        if let Some(sounds) = self.changed_sounds() {
            write!(f, "; {sounds}")?;
        }
        match self.parting {
            Some(Parting { by: 0, .. }) => write!(f, "; the games differ from tick 0"),
            Some(Parting { after, by }) => {
                write!(f, "; the games part between ticks {after} and {by}")
            }
            None => Ok(()),
        }
    }
}

impl ChangedSounds {
    fn between(old: &Sounds, new: &Sounds) -> Self {
        let mut counts = Vec::new();
        for name in BTreeSet::from_iter(old.by_name.keys().chain(new.by_name.keys())) {
            let old = old.by_name.get(name).copied().unwrap_or_default();
            let new = new.by_name.get(name).copied().unwrap_or_default();
            if old != new {
                counts.push((name.clone(), old.count, new.count));
            }
        }
        Self { since: old.since, counts }
    }

    pub(super) fn names(&self) -> Vec<&str> {
        self.counts.iter().map(|(name, ..)| name.as_str()).collect()
    }
}

impl fmt::Display for ChangedSounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        for (name, old, new) in self.counts.iter().take(MAX_NAMED_SOUNDS) {
            if old == new {
                parts.push(format!("{name} (at another tick or pitch)"));
            } else {
                parts.push(format!("{name} ({old} → {new} times)"));
            }
        }
        write!(
            f,
            "the sounds since tick {} changed: {}",
            self.since,
            some_of(parts, self.counts.len())
        )
    }
}
