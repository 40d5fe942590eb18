//! Checks that games are deterministic, by playing each of some random games three times and
//! comparing the runs.

use std::hash::Hash;
use std::ops::Range;
use std::thread;
use std::time::Duration;

use serde_json::Value;

use super::camera::Camera;
use super::snapshot::Changes;
use crate::base::chance::Chance;
use crate::base::panics;
use crate::engine::input::{Action, Button};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::{Replay, ReplayKind};
use crate::engine::sound::Sound;
use crate::engine::{Catalogue, Devices, Mode, Setup, Status};

/// The number of games played under each revision of a mode's rules.
const GAMES: u64 = 6;
/// The most ticks for which a game is played.
const MAX_TICKS: u64 = 3000;
/// The ticks between two frames that are drawn and compared. A frame costs more than a trace (the
/// game's state as JSON), but shows state that the trace leaves out.
const TICKS_PER_PICTURE: u64 = 50;
const PICTURE_WIDTH: u32 = 240;
const PICTURE_HEIGHT: u32 = 180;
/// The pause before the games are repeated, long enough to change a clock that reads whole seconds.
const DELAY: Duration = Duration::from_millis(1100);
const ADVICE: &str = "A game must follow from its seed, options and input alone. Look for a clock \
    (count ticks), a global or `static` (keep it in the rules), a `HashMap` or `HashSet` (use \
    `BTreeMap`), or random numbers that are not from a `Chance` with the setup's seed.";

/// What is compared between runs at one tick: the game's state as JSON, and a frame's checksum.
struct Sighting {
    trace: String,
    /// A checksum of the frame, at the ticks that have one drawn.
    picture: Option<u32>,
}

/// The record of a game's first run, with which later runs are compared.
struct FirstRun {
    replay: Replay,
    sightings: Vec<Sighting>,
    /// Every sound that the game has asked for, once each.
    sounds: Vec<Sound>,
    /// An unplayed copy of the game, created along with the original and played later. If the rules
    /// start a real clock, the copy sees more time elapsed and so differs.
    twin: Playthrough,
}

/// Checks that every mode of a catalogue is deterministic. The error names the first game whose
/// runs differ, and the tick at which they do, or else a sound of theirs that has no file.
pub(crate) fn check(catalogue: Catalogue) -> Result<(), String> {
    check_games(catalogue, GAMES, MAX_TICKS)
}

/// Checks `games` games under each revision of each mode's rules, each for at most `max_ticks`.
fn check_games(catalogue: Catalogue, games: u64, max_ticks: u64) -> Result<(), String> {
    let mut camera = Camera::of(catalogue);
    let mut runs = Vec::new();
    for &mode in catalogue.modes {
        for revision in 1..=mode.latest_revision() {
            for seed in 0..games {
                let run = play(mode, revision, seed, max_ticks, &mut camera);
                run.sounds.iter().try_for_each(|&sound| catalogue.check_sound(sound))?;
                runs.push(run);
            }
        }
    }
    thread::sleep(DELAY);
    for run in runs {
        run.repeat(catalogue, &mut camera)?;
    }
    Ok(())
}

/// Starts a game, with the default options for seed 0 and random ones for other seeds. If the mode
/// rejects the random options, the defaults are used.
fn start(mode: &'static Mode, revision: usize, seed: u64, chance: &mut Chance) -> Playthrough {
    let plain = Setup { revision, ..Setup::new(mode, seed) };
    let mut varied = plain.clone();
    for spec in mode.all_options() {
        if seed > 0 && !spec.choices.is_empty() {
            let (value, _) = spec.choices[chance.below(spec.choices.len())];
            varied.options.insert(spec.key, value.into());
        }
    }
    let game = Playthrough::start(varied).or_else(|_| Playthrough::start(plain));
    game.unwrap_or_else(|error| panic!("{} does not start with seed {seed}: {error}", mode.name))
}

fn play(
    mode: &'static Mode,
    revision: usize,
    seed: u64,
    max_ticks: u64,
    camera: &mut Camera,
) -> FirstRun {
    let mut chance = Chance::new(seed);
    let mut game = start(mode, revision, seed, &mut chance);
    let twin = Playthrough::new(&game.replay());
    // A bot gets further into a game than random keys do.
    if seed % 2 == 1 && game.has_bot() {
        game = game.with_autoplay();
    }
    let mut sightings = vec![Sighting::of(&game, camera)];
    let mut sounds = Vec::new();
    while game.tick() < max_ticks && game.status() == Status::Playing {
        if !game.is_autoplayed() && chance.below(8) == 0 {
            for action in random_actions(mode, &mut chance) {
                game.give(action);
            }
        }
        let step = panics::catch(|| {
            game.advance_to(game.tick() + 1);
            Sighting::of(&game, camera)
        });
        let Ok(sighting) = step else {
            panic!(
                "the panic above came at tick {} of this replay:\n{}",
                game.tick(),
                game.replay()
            );
        };
        sightings.push(sighting);
        for &sound in game.sounds().iter().chain(&game.looping()) {
            if !sounds.contains(&sound) {
                sounds.push(sound);
            }
        }
    }
    FirstRun { replay: game.replay(), sightings, sounds, twin }
}

fn random_actions(mode: &Mode, chance: &mut Chance) -> Vec<Action> {
    let buttons: Vec<Button> = Button::ALL.into_iter().chain(mode.own_buttons()).collect();
    let button = buttons[chance.below(buttons.len())];
    match (button, mode.devices, chance.below(3)) {
        (Button::Click, Devices::Keys, _) => Vec::new(),
        (Button::Click, Devices::KeysAndPointer, _) => {
            let (width, height) = mode.size;
            let x = chance.roll(0, width as i32);
            let y = chance.roll(0, height as i32);
            [Action::Point(x, y)].into_iter().chain(Action::tap(button)).collect()
        }
        (.., 0) => vec![Action::Press(button)],
        (.., 1) => vec![Action::Release(button)],
        _ => Action::tap(button).into(),
    }
}

impl Sighting {
    fn of(game: &Playthrough, camera: &mut Camera) -> Self {
        let is_due =
            game.tick().is_multiple_of(TICKS_PER_PICTURE) || game.status() != Status::Playing;
        let mut picture = None;
        if is_due {
            let mut checksum = crc32fast::Hasher::new();
            camera.frame_sized(game, PICTURE_WIDTH, PICTURE_HEIGHT).pixels().hash(&mut checksum);
            picture = Some(checksum.finalize());
        }
        Self { trace: game.trace(), picture }
    }

    /// How a later run differs from this one at the same tick, worded to end the sentence "At tick
    /// 5 …", or `None` if they agree.
    fn difference(&self, later: &Self) -> Option<String> {
        if self.trace == later.trace {
            return (self.picture != later.picture).then(|| {
                "the picture differs, but the trace does not; add more fields to `Rules::trace` \
                 to find the one, and look at the view too"
                    .into()
            });
        }
        let [first, later] = [&self.trace, &later.trace]
            .map(|trace| serde_json::from_str::<Value>(trace).expect("a trace is JSON"));
        let changes = Changes::between(&first, &later, &|_| true);
        if !changes.is_empty() {
            return Some(format!("it differs in {changes}"));
        }
        Some("the fields of the trace come in another order".into())
    }
}

impl FirstRun {
    fn repeat(self, catalogue: Catalogue, camera: &mut Camera) -> Result<(), String> {
        let Self { replay, sightings, twin, .. } = self;
        let Setup { mode, seed, options, .. } = &*replay.setup;
        let options =
            options.iter().map(|(key, value)| format!(" --set {key}={value}")).collect::<String>();
        let which = format!("`{} --seed {seed}{options}`", mode.name);
        let saved = Replay::parse(replay.to_string().as_bytes(), ReplayKind::Typed, catalogue)
            .map_err(|error| format!("the save of {which} does not open: {error}"))?;

        let mut compare = |game: &mut Playthrough, ticks: Range<u64>, how: &str| {
            for tick in ticks {
                game.advance_to(tick);
                let sighting = Sighting::of(game, camera);
                if let Some(difference) = sightings[tick as usize].difference(&sighting) {
                    return Err(format!(
                        "{which} is another game {how}.\nAt tick {tick} {difference}.\n{ADVICE}"
                    ));
                }
            }
            Ok(())
        };
        let half = replay.end() / 2;
        let all = sightings.len() as u64;
        compare(&mut twin.following(&replay), 0..all, "when it is played a second time")?;
        let mut resumed = Playthrough::new(&saved);
        compare(&mut resumed, 0..half, "when it is played from its save")?;
        // Seeking in a replay goes on from clones.
        resumed.duplicate().advance_to(all);
        compare(&mut resumed, half..all, "once a clone has played on, so the two share some state")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn our_own_modes_repeat_themselves() {
        assert_eq!(crate::CATALOGUE.modes.len(), 9);
        // One game with random keys and one with the bot keep the test quick.
        assert_eq!(super::check_games(crate::CATALOGUE, 2, 1000), Ok(()));
    }
}
