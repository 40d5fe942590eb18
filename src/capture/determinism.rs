//! Plays random games three times over, to find rules that do not follow from their input.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use super::camera::Camera;
use super::snapshot::changes;
use crate::base::chance::Chance;
use crate::engine::input::{Action, Button};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::{Kind, Replay};
use crate::engine::{Catalogue, Devices, Mode, Setup, Status};

/// For each revision of a mode's rules.
const GAMES: u64 = 6;
const TICKS: u64 = 3000;
/// Pictures cost more than traces, and serve for the state that a trace leaves out.
const TICKS_PER_PICTURE: u64 = 50;
const PICTURE_SIZE: (u32, u32) = (240, 180);
/// Long enough to change what a clock reads in whole seconds.
const DELAY: Duration = Duration::from_millis(1100);
const ADVICE: &str = "A game must follow from its seed, options and input alone. Look for a clock \
    (count ticks), a global or `static` (keep it in the rules), a `HashMap` or `HashSet` (use \
    `BTreeMap`), or random numbers that are not from a `Chance` with the setup's seed.";

/// What can be seen of a game at one tick.
struct Sighting {
    trace: String,
    /// A checksum.
    picture: Option<u32>,
}

/// A game as it went the first time.
struct FirstRun {
    replay: Replay,
    /// By tick.
    sightings: Vec<Sighting>,
    /// The same game, started at the same time and not yet played: it holds any clock that was
    /// started with it.
    twin: Playthrough,
}

/// Says where the first game that does not repeat itself goes astray.
pub(crate) fn check(catalogue: Catalogue) -> Result<(), String> {
    let mut camera = Camera::default();
    let mut runs = Vec::new();
    for &mode in catalogue.modes {
        for revision in 1..=mode.latest_revision() {
            runs.extend((0..GAMES).map(|seed| play(mode, revision, seed, &mut camera)));
        }
    }
    thread::sleep(DELAY);
    runs.into_iter().try_for_each(|run| run.repeat(catalogue, &mut camera))
}

/// The default options for seed 0, and otherwise random ones, if those go together.
fn start(mode: &'static Mode, revision: usize, seed: u64, chance: &mut Chance) -> Playthrough {
    let plain = Setup { revision, ..Setup::new(mode, seed) };
    let mut varied = plain.clone();
    for spec in mode.options.iter().filter(|spec| seed > 0 && !spec.choices.is_empty()) {
        varied.options.insert(spec.key, spec.choices[chance.below(spec.choices.len())].0.into());
    }
    let game = Playthrough::start(varied).or_else(|_| Playthrough::start(plain));
    game.unwrap_or_else(|error| panic!("{} does not start with seed {seed}: {error}", mode.name))
}

fn play(mode: &'static Mode, revision: usize, seed: u64, camera: &mut Camera) -> FirstRun {
    let mut chance = Chance::new(seed);
    let mut game = start(mode, revision, seed, &mut chance);
    let twin = Playthrough::new(&game.replay());
    // A bot gets further into a game than random keys do.
    if seed % 2 == 1 && game.has_bot() {
        game = game.with_autoplay();
    }
    let mut sightings = vec![Sighting::of(&game, camera)];
    while game.tick() < TICKS && game.status() == Status::Playing {
        if !game.is_autoplayed() && chance.below(8) == 0 {
            random_actions(mode, &mut chance).into_iter().for_each(|action| game.give(action));
        }
        let step = AssertUnwindSafe(|| {
            game.advance_to(game.tick() + 1);
            Sighting::of(&game, camera)
        });
        sightings.push(catch_unwind(step).unwrap_or_else(|_| {
            panic!(
                "the panic above came at tick {} of this replay:\n{}",
                game.tick(),
                game.replay()
            )
        }));
    }
    FirstRun { replay: game.replay(), sightings, twin }
}

fn random_actions(mode: &Mode, chance: &mut Chance) -> Vec<Action> {
    let button = Button::ALL[chance.below(Button::ALL.len())];
    match (button, mode.devices, chance.below(3)) {
        (Button::Click, Devices::Keys, _) => Vec::new(),
        (Button::Click, Devices::KeysAndPointer, _) => {
            let [x, y] = [mode.size.0, mode.size.1].map(|side| chance.roll(0, side as i32));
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
        let picture = is_due.then(|| {
            let mut checksum = crc32fast::Hasher::new();
            std::hash::Hash::hash(
                camera.frame_sized(game, PICTURE_SIZE.0, PICTURE_SIZE.1).pixels(),
                &mut checksum,
            );
            checksum.finalize()
        });
        Self { trace: game.trace(), picture }
    }

    /// To end the sentence "At tick 5 …".
    fn difference(&self, later: &Self) -> Option<String> {
        if self.trace == later.trace {
            return (self.picture != later.picture).then(|| {
                "the picture differs, but the trace does not; add more fields to `Rules::trace` \
                 to find the one, and look at the view too"
                    .into()
            });
        }
        let [first, later] = [self, later]
            .map(|it| serde_json::from_str::<Value>(&it.trace).expect("a trace is JSON"));
        let fields = [changes::between(&first, &later), changes::between(&later, &first)];
        Some(match fields.iter().find(|fields| !fields.is_empty()) {
            Some(fields) => format!("it differs in {}", changes::describe(fields)),
            None => "the fields of the trace come in another order".into(),
        })
    }
}

impl FirstRun {
    fn repeat(self, catalogue: Catalogue, camera: &mut Camera) -> Result<(), String> {
        let Self { replay, sightings, twin } = self;
        let Setup { mode, seed, options, .. } = &*replay.setup;
        let options =
            String::from_iter(options.iter().map(|(key, value)| format!(" --set {key}={value}")));
        let which = format!("`{} --seed {seed}{options}`", mode.name);
        let saved = Replay::parse(replay.to_string().as_bytes(), Kind::Typed, catalogue)
            .map_err(|error| format!("the save of {which} does not open: {error}"))?;

        let mut compare = |game: &mut Playthrough, ticks: Range<u64>, how: &str| {
            ticks.into_iter().try_for_each(|tick| {
                game.advance_to(tick);
                match sightings[tick as usize].difference(&Sighting::of(game, camera)) {
                    Some(difference) => Err(format!(
                        "{which} is another game {how}.\nAt tick {tick} {difference}.\n{ADVICE}"
                    )),
                    None => Ok(()),
                }
            })
        };
        let (half, all) = (replay.end() / 2, sightings.len() as u64);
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
        assert_eq!(super::check(crate::CATALOGUE), Ok(()));
    }
}
