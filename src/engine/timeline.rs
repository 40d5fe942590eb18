//! Seeking in a replay. A game cannot run backwards, so it runs on from a checkpoint.

use std::sync::{Arc, Mutex, Weak};
use std::thread;

use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;

const MAX_CHECKPOINTS: u64 = 200;
/// The most ticks that one call plays: a few milliseconds' work.
const TICKS_AT_ONCE: u64 = 4000;

/// In order of their ticks, from tick 0.
type Checkpoints = Mutex<Vec<Playthrough>>;

/// A replay at any of its ticks. A long seek takes several calls to [`Self::work`].
pub(crate) struct Timeline {
    checkpoints: Arc<Checkpoints>,
    shown: Playthrough,
    /// The game that is on its way to the target, while `shown` stays as it was.
    seeker: Option<Playthrough>,
    target: u64,
    end: u64,
}

impl Timeline {
    /// Starts at tick 0, while another thread plays ahead to take the checkpoints.
    pub(crate) fn new(replay: &Replay) -> Self {
        let (shown, end) = (Playthrough::new(replay), replay.end());
        let checkpoints = Arc::new(Mutex::new(vec![shown.duplicate()]));
        let (game, list) = (shown.duplicate(), Arc::downgrade(&checkpoints));
        thread::spawn(move || take_checkpoints(game, end, &list));
        Self { checkpoints, shown, seeker: None, target: 0, end }
    }

    /// The game at the last target that was reached.
    pub(crate) fn game(&self) -> &Playthrough {
        &self.shown
    }

    pub(crate) fn target(&self) -> u64 {
        self.target
    }

    pub(crate) fn end(&self) -> u64 {
        self.end
    }

    /// The tick that a seek has come to, while one is under way.
    pub(crate) fn seeking(&self) -> Option<u64> {
        self.seeker.as_ref().map(Playthrough::tick)
    }

    /// Sets the target. A near one is reached at once.
    pub(crate) fn seek(&mut self, tick: u64) {
        self.target = tick.min(self.end);
        if self.seeker.is_none() {
            self.work();
        }
    }

    /// Comes nearer to the target.
    pub(crate) fn work(&mut self) {
        let target = self.target;
        if (self.shown.tick()..=self.shown.tick() + TICKS_AT_ONCE).contains(&target) {
            self.seeker = None;
            return self.shown.advance_to(target);
        }
        let mut seeker = {
            let checkpoints = self.checkpoints.lock().expect("no thread panics with the lock");
            let starts = checkpoints.iter().chain([&self.shown]);
            let start = starts.filter(|game| game.tick() <= target).max_by_key(|game| game.tick());
            let start = start.expect("tick 0 has a checkpoint");
            let is_nearer = |seeker: &Playthrough| (start.tick()..=target).contains(&seeker.tick());
            self.seeker.take().filter(is_nearer).unwrap_or_else(|| start.duplicate())
        };
        seeker.advance_to(target.min(seeker.tick() + TICKS_AT_ONCE));
        if seeker.tick() == target { self.shown = seeker } else { self.seeker = Some(seeker) }
    }
}

/// Stops early once nobody holds the list.
fn take_checkpoints(mut game: Playthrough, end: u64, list: &Weak<Checkpoints>) -> Option<()> {
    let interval = end.div_ceil(MAX_CHECKPOINTS).max(TICKS_AT_ONCE);
    while game.tick() + interval <= end {
        game.advance_to(game.tick() + interval);
        list.upgrade()?.lock().ok()?.push(game.duplicate());
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::language::Language;
    use crate::engine::{Context, Setup};
    use crate::graphics::scene::Scene;

    /// The trace, and all that is drawn.
    fn state(game: &Playthrough) -> String {
        let draw = |scene: &mut Scene, area| game.draw(scene, area, &Context::CANONICAL);
        let scene = Scene::of((960.0, 720.0), &Language::default(), &[], draw);
        format!("{} {:?}", game.trace(), Vec::from_iter(scene.shapes()))
    }

    #[test]
    fn a_seek_in_any_mode_gives_the_state_of_playing_from_the_start() {
        for mode in crate::CATALOGUE.modes {
            let mut played = Playthrough::start(Setup::new(mode, 1)).unwrap().with_autoplay();
            let ticks = [0, 130, 4000, 4001, 8700, 13_000];
            let states = ticks.map(|tick| {
                played.advance_to(tick);
                state(&played)
            });
            let mut timeline = Timeline::new(&played.replay());
            for index in [5, 3, 2, 4, 0, 1, 5] {
                timeline.seek(ticks[index]);
                while timeline.seeking().is_some() {
                    timeline.work();
                }
                assert!(state(timeline.game()) == states[index], "{} {index}", mode.name);
            }
        }
    }

    #[test]
    fn a_long_replay_gets_no_more_checkpoints_than_a_shorter_one() {
        let game = Playthrough::new(&"centicade-replay 1\nmode bounce".parse().unwrap());
        for end in [1_000_000, 3_600_000] {
            let list = Arc::default();
            take_checkpoints(game.duplicate(), end, &Arc::downgrade(&list));
            assert_eq!(list.lock().unwrap().len() as u64, MAX_CHECKPOINTS);
        }
    }
}
