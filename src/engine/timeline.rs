//! Seeking in a replay. A game cannot run backwards, so it runs on from a checkpoint.

use std::sync::{Arc, Mutex, MutexGuard};
use std::task::Poll;

use crate::base::jobs::{Jobs, Task};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;

/// The most checkpoints (copies of the game to seek from) in a timeline, besides that of tick 0.
const MAX_CHECKPOINTS: u64 = 200;
/// The most ticks played in one step of a seek, or of the job that takes checkpoints: a few
/// milliseconds' work.
const TICKS_PER_STEP: u64 = 4000;

/// The copies of a game from which a seek can play on, in the order of their ticks from tick 0.
type Checkpoints = Arc<Mutex<Vec<Playthrough>>>;

/// A replay's game that can seek to any tick. A long seek takes several calls to [`Self::work`].
pub(crate) struct Timeline {
    checkpoints: Checkpoints,
    /// The job that adds the checkpoints. It stops when the timeline is dropped.
    _checkpoint_task: Task<()>,
    shown: Playthrough,
    /// The game that is on its way to the target, while `shown` stays as it was.
    seeker: Option<Playthrough>,
    target: u64,
    end: u64,
}

impl Timeline {
    /// A timeline at tick 0. A job plays ahead to take the checkpoints.
    pub(crate) fn new(replay: &Replay, jobs: &Jobs) -> Self {
        let shown = Playthrough::new(replay);
        let end = replay.end();
        let checkpoints = Arc::new(Mutex::new(vec![shown.duplicate()]));
        let task = take_checkpoints(shown.duplicate(), end, checkpoints.clone(), jobs);
        Self { checkpoints, _checkpoint_task: task, shown, seeker: None, target: 0, end }
    }

    /// The game to show. While a seek is under way, it stays where the last finished seek left it.
    pub(crate) fn game(&self) -> &Playthrough {
        &self.shown
    }

    /// The tick that the last seek asked for.
    pub(crate) fn target(&self) -> u64 {
        self.target
    }

    /// The replay's last tick.
    pub(crate) fn end(&self) -> u64 {
        self.end
    }

    /// The tick that a seek has come to, while one is under way.
    pub(crate) fn seeking(&self) -> Option<u64> {
        self.seeker.as_ref().map(Playthrough::tick)
    }

    /// Begins a seek to `tick`, or to the replay's end if that is earlier. If no seek was under
    /// way, it does the first step at once. Call `work` until `seeking` gives `None`.
    pub(crate) fn seek(&mut self, tick: u64) {
        self.target = tick.min(self.end);
        if self.seeker.is_none() {
            self.work();
        }
    }

    /// Plays up to `TICKS_PER_STEP` ticks towards the target of the last seek.
    pub(crate) fn work(&mut self) {
        let within_a_step = self.shown.tick()..=self.shown.tick() + TICKS_PER_STEP;
        if within_a_step.contains(&self.target) {
            self.seeker = None;
            self.shown.advance_to(self.target);
            return;
        }
        let mut seeker = self.take_nearest_game();
        seeker.advance_to(self.target.min(seeker.tick() + TICKS_PER_STEP));
        if seeker.tick() == self.target {
            self.shown = seeker;
        } else {
            self.seeker = Some(seeker);
        }
    }

    /// The game from which the target is soonest reached: that of the seek under way, or a copy of
    /// a checkpoint or of the game being shown.
    fn take_nearest_game(&mut self) -> Playthrough {
        let checkpoints = lock(&self.checkpoints);
        let nearest = checkpoints
            .iter()
            .chain([&self.shown])
            .filter(|game| game.tick() <= self.target)
            .max_by_key(|game| game.tick())
            .expect("tick 0 has a checkpoint");
        match self.seeker.take() {
            Some(seeker) if (nearest.tick()..=self.target).contains(&seeker.tick()) => seeker,
            _ => nearest.duplicate(),
        }
    }
}

/// Starts the job that plays `game` towards `end`, and copies it at even intervals.
fn take_checkpoints(
    mut game: Playthrough,
    end: u64,
    checkpoints: Checkpoints,
    jobs: &Jobs,
) -> Task<()> {
    let interval = end.div_ceil(MAX_CHECKPOINTS).max(TICKS_PER_STEP);
    let mut next = interval;
    jobs.start(move || {
        if next > end {
            return Poll::Ready(());
        }
        game.advance_to(next.min(game.tick() + TICKS_PER_STEP));
        if game.tick() == next {
            lock(&checkpoints).push(game.duplicate());
            next += interval;
        }
        Poll::Pending
    })
}

fn lock(checkpoints: &Checkpoints) -> MutexGuard<'_, Vec<Playthrough>> {
    checkpoints.lock().expect("nothing panics while it holds the checkpoints")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::jobs::JobQueue;
    use crate::base::language::Language;
    use crate::engine::{Context, Setup};
    use crate::graphics::scene::Scene;

    /// A game's trace, and all that it draws.
    fn state(game: &Playthrough) -> String {
        let draw = |scene: &mut Scene, area| game.draw(scene, area, &Context::CANONICAL);
        let scene = Scene::of((960.0, 720.0), &Language::default(), &[], draw);
        let shapes: Vec<_> = scene.shapes().collect();
        format!("{} {shapes:?}", game.trace())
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
            let mut timeline = Timeline::new(&played.replay(), &Jobs::immediate());
            for index in [5, 3, 2, 4, 0, 1, 5] {
                timeline.seek(ticks[index]);
                while timeline.seeking().is_some() {
                    timeline.work();
                }
                assert!(state(timeline.game()) == states[index], "{} {index}", mode.name);
            }
        }
    }

    fn bounce(end: u64) -> Replay {
        format!("centicade-replay 1\nmode bounce\n{end} end").parse().unwrap()
    }

    #[test]
    fn a_long_replay_gets_no_more_checkpoints_than_a_shorter_one() {
        for end in [1_000_000, 3_600_000] {
            let timeline = Timeline::new(&bounce(end), &Jobs::immediate());
            assert_eq!(lock(&timeline.checkpoints).len() as u64, 1 + MAX_CHECKPOINTS);
        }
    }

    #[test]
    fn a_seek_goes_in_steps_and_does_not_wait_for_the_checkpoints() {
        let idle_jobs = Jobs::new(Arc::new(JobQueue::default()));
        let mut timeline = Timeline::new(&bounce(10_000), &idle_jobs);
        timeline.seek(9000);
        assert_eq!((timeline.seeking(), timeline.game().tick()), (Some(TICKS_PER_STEP), 0));
        timeline.work();
        timeline.work();
        assert_eq!((timeline.seeking(), timeline.game().tick()), (None, 9000));
    }
}
