//! A game in the window: the wait for the first key, play, pause and the result, for every mode.

mod ending;
mod events;
mod ghost;
mod outcome;
mod recorder;
mod sequel;
mod steering;
mod touch_pad;
mod triumph;
mod view;

use std::path::PathBuf;
use std::task::Poll;

pub(crate) use ghost::Ghost;
pub(super) use ghost::GhostLoader;
use outcome::Outcome;
use recorder::Recorder;
pub(super) use steering::touch_help;
use steering::{PhysicalButton, Steering};
pub(crate) use view::STAGE_SHARE;

use super::campaign::MapScreen;
use super::legend::Legend;
use super::loading::{Loaded, Saved, Work, saved_game, with_replay};
use super::prelude::*;
use super::settings::SettingsScreen;
use super::sprite_picker::SpritePicker;
use super::ui::{COPY_KEYS, SHARE_KEYS};
use crate::engine::input::{Action, Button};
use crate::engine::replay::Replay;
use crate::engine::{Pacing, Status};
use crate::store::{Record, Slot, Update};

/// The 10 ms ticks for which a game runs on after its end, so that its visual effects can finish.
const AFTERMATH_TICKS: u64 = 300;
/// The length of the 3, 2, 1 countdown that follows a pause, in 10 ms ticks.
const COUNTDOWN_TICKS: u32 = 150;
/// A game that has run for no more 10 ms ticks than this is restarted without asking the player.
const MAX_UNASKED_RESTART: u64 = 500;
/// How many times as fast a match runs while the rest of a round is skipped.
const SKIPPING_SPEED: usize = 150;

/// What starting a game does with a save of the same kind, such as the same day's daily game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SavedGame {
    Resume,
    Replace,
    /// Starts the new game, and keeps the saved one among the mode's saves as an earlier game.
    Keep,
}

pub(super) struct Play {
    game: Playthrough,
    phase: Phase,
    purpose: Purpose,
    steerings: Vec<Steering>,
    /// The ticks since the screen opened. Unlike the game's own count, it runs on during a pause.
    ticks: u64,
    /// The latest presses, each with its tick. A key that the player is still hammering when a card
    /// appears is ignored, so that it does not press the card's buttons.
    recent_presses: Vec<(PhysicalButton, u64)>,
    recorder: Recorder,
    /// The hints that have been asked for and not yet given.
    hints_due: u8,
    /// Whether a hint has been asked to show its move, and has not yet done so.
    is_peek_due: bool,
    /// Whether the rest of a round is being skipped, as every person is out.
    is_skipping: bool,
    /// The date of a daily game, as its panel shows it.
    day: Option<String>,
}

enum Phase {
    /// The game waits for its first key.
    Waiting,
    /// The 3, 2, 1 countdown before a real-time game goes on after a pause.
    Countdown {
        ticks_left: u32,
    },
    Running,
    Paused,
    /// The player is asked whether to make this choice, which would end the game.
    Confirming(Choice),
    Over(Box<Outcome>),
}

#[derive(Default)]
enum Purpose {
    #[default]
    Usual,
    Race(Box<Ghost>),
    /// The editor tries a level, and nothing of the game is kept.
    Trial,
}

/// A command during a game, given by a key or on a card.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Pause,
    Resume,
    /// Starts again with the same options and, in a puzzle, the same board.
    Restart,
    /// Starts again with the same options and a new seed.
    Again,
    Confirm,
    KeepPlaying,
    Hint,
    /// Shows the move that a hint would make.
    Peek,
    /// Runs quickly through the rest of a round in which only bots are left.
    Skip,
    Tap(Button),
    /// Saves the replay, to send to a friend.
    Share,
    /// Copies the game's code, to send to a friend.
    Copy,
    Legend,
    Sprites,
    Settings,
    /// Goes to the campaign's map.
    Map,
    /// Goes to the menu, or from a trial back to the editor.
    Leave,
    Quit,
}

impl Play {
    /// A new game, which waits for its first key unless only bots play.
    pub(super) fn start(mut game: Playthrough, shell: &Shell) -> Self {
        game.set_jobs(shell.jobs.clone());
        let recorder = Recorder::new(&game, shell);
        Self {
            phase: if game.is_autoplayed() { Phase::Running } else { Phase::Waiting },
            purpose: Purpose::Usual,
            steerings: Steering::all(&game),
            ticks: 0,
            recent_presses: Vec::new(),
            day: recorder.day().map(|day| day.to_string()),
            recorder,
            hints_due: 0,
            is_peek_due: false,
            is_skipping: false,
            game,
        }
    }

    /// A new race against a ghost (a rival's replayed game), with the same seed and options.
    pub(super) fn race(ghost: Ghost, shell: &Shell) -> Self {
        Self::start(ghost.challenge(shell), shell).with_purpose(Purpose::Race(ghost.into()))
    }

    /// A test of a level from the editor. It leaves no save, record or progress.
    pub(super) fn trial(game: Playthrough, shell: &Shell) -> Self {
        Self::start(game, shell).with_purpose(Purpose::Trial)
    }

    /// Opens a saved game, paused where it was left, or else the card that tells of its panic. `None`
    /// if there is no save, or its game is over. `record_to` is the file that `--record` names.
    pub(super) fn resume(
        loaded: Loaded,
        record_to: Option<PathBuf>,
        shell: &mut Shell,
    ) -> Option<Transition> {
        let Saved { slot, mut game, ghost } = match loaded {
            Ok(saved) => saved?,
            Err(crash) => return Some(crash.open(shell)),
        };
        if game.status() != Status::Playing {
            return None;
        }
        game.take_over();
        let mut play = Self::start(game, shell).replacing(slot);
        play.phase = Phase::Paused;
        play.recorder.slot = Some(slot);
        // The keys that were down when the game was saved are not down now.
        for steering in &mut play.steerings {
            for &button in play.game.held(steering.seat) {
                steering.input.add(Action::Release(button));
            }
        }
        let purpose = ghost.map_or(Purpose::Usual, |ghost| Purpose::Race(ghost.into()));
        Some(Transition::open(play.with_purpose(purpose).recorded_to(record_to)))
    }

    /// Opens this new game or, if `saved` says to resume, the saved game of its kind if there is one.
    pub(super) fn open(self, saved: SavedGame, shell: &mut Shell) -> Transition {
        let mode = self.mode();
        let slot = match self.recorder.slot_if_begun_now(shell) {
            // A game that was begun on its own day can be finished on a later one.
            Slot::Practice(day) if shell.store.has_save(mode, Slot::Daily(day)) => Slot::Daily(day),
            slot => slot,
        };
        match saved {
            SavedGame::Resume if shell.store.has_save(mode, slot) => saved_game(mode, slot, shell)
                .then(mode, shell, |loaded, shell| {
                    let resumed = Self::resume(loaded, self.recorder.record_to.clone(), shell);
                    resumed.unwrap_or_else(|| Transition::open(self))
                }),
            SavedGame::Replace => Transition::open(self.replacing(slot)),
            SavedGame::Resume | SavedGame::Keep => Transition::open(self),
        }
    }

    /// Opens a race against one of the player's records, once its ghost is loaded.
    pub(super) fn race_record(
        mode: &'static Mode,
        record: &Record,
        shell: &mut Shell,
    ) -> Transition {
        let name = record.name.clone().unwrap_or_default();
        let score = record.score;
        with_replay(mode, record, shell, move |replay, shell| {
            Self::race_replay(replay, name, Some(score), shell)
        })
    }

    /// Opens a race against a replay, once its ghost is loaded. The arguments are those of
    /// [`GhostLoader::of_replay`].
    pub(super) fn race_replay(
        replay: Replay,
        name: String,
        score: Option<u64>,
        shell: &mut Shell,
    ) -> Transition {
        let mode = replay.setup.mode;
        let mut loader = GhostLoader::of_replay(replay, name, score);
        let loading = Work::start(&shell.jobs, move |progress| loader.step(progress));
        loading.then(mode, shell, |ghost, shell| {
            Self::race(ghost, shell).open(SavedGame::Resume, shell)
        })
    }

    fn with_purpose(mut self, purpose: Purpose) -> Self {
        match &purpose {
            Purpose::Usual => {}
            Purpose::Race(ghost) => {
                self.recorder.slot.get_or_insert(ghost.slot);
                self.recorder.rival = Some(ghost.rival.clone());
            }
            Purpose::Trial => self.recorder.keep_nothing(),
        }
        Self { purpose, ..self }
    }

    /// Makes the game write its replay to `path`, if there is one, as `--record` asks.
    pub(super) fn recorded_to(mut self, path: Option<PathBuf>) -> Self {
        self.recorder.record_to = path;
        self
    }

    /// Lets the game overwrite the save in `slot`, which would otherwise be moved aside and kept.
    pub(super) fn replacing(mut self, slot: Slot) -> Self {
        self.recorder.replaces = Some(slot);
        self
    }

    fn mode(&self) -> &'static Mode {
        self.game.setup().mode
    }

    /// Replaces the game with a new one, for [`Choice::Restart`] or [`Choice::Again`].
    fn start_again(&mut self, choice: Choice, shell: &mut Shell) {
        let mut purpose = std::mem::take(&mut self.purpose);
        let mut game = if let Purpose::Race(ghost) = &mut purpose {
            ghost.rewind();
            ghost.challenge(shell)
        } else {
            let setup = self.next_setup(choice, shell);
            Playthrough::start(setup).expect("its options have started before")
        };
        if self.game.is_autoplayed() {
            game = game.with_autoplay();
        }
        // The old game stays saved until the new one begins, in case the key was a slip.
        self.close(shell);
        let mut next = Self::start(game, shell).recorded_to(self.recorder.record_to.take());
        next.recorder.replaces = self.recorder.replaces;
        if let Some(Slot::Earlier(_)) = self.recorder.slot {
            next.recorder.slot = self.recorder.slot;
        }
        *self = next.with_purpose(purpose);
    }

    fn next_setup(&self, choice: Choice, shell: &mut Shell) -> Setup {
        let mut setup = self.game.setup().clone();
        if setup.day().is_some() {
            // A daily game stays the same game.
            return setup;
        }
        if let Phase::Over(outcome) = &self.phase {
            outcome.sequel.apply(&mut setup, &self.game);
        }
        match setup.mode.pacing {
            Pacing::Puzzle { retry, .. } if choice == Choice::Restart => retry(&mut setup),
            Pacing::Puzzle { shuffle, .. } => shuffle(&mut setup),
            Pacing::RealTime | Pacing::Turns => {}
        }
        setup.renewed(shell.seed())
    }

    /// Whether so much has been played that the player must confirm a restart.
    fn is_worth_asking(&self) -> bool {
        let ticks_of_run = self.game.tick() - self.game.run_start();
        let ticks_played = self.game.standing().clock.unwrap_or(ticks_of_run);
        ticks_played > MAX_UNASKED_RESTART
            && self.game.status() == Status::Playing
            && !self.game.is_autoplayed()
    }

    fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. } | Phase::Running)
    }

    fn can_pause(&self) -> bool {
        self.is_under_way() || matches!(self.phase, Phase::Waiting)
    }

    fn pause(&mut self, shell: &mut Shell) {
        for steering in &mut self.steerings {
            steering.input.release_all();
            steering.countdown_direction = None;
        }
        self.recorder.update(&self.game, Update::Running, shell);
        self.phase = Phase::Paused;
    }

    fn phase_after_pause(&self) -> Phase {
        if self.game.is_autoplayed() {
            Phase::Running
        } else if self.game.tick() == 0 {
            Phase::Waiting
        } else if self.mode().is_real_time() {
            Phase::Countdown { ticks_left: COUNTDOWN_TICKS }
        } else {
            Phase::Running
        }
    }

    /// Queues an action, such as a hint or an undo, as the first player's input for the next tick.
    fn act(&mut self, action: Action) {
        if let Some(steering) = self.steerings.first_mut() {
            steering.input.add(action);
        }
    }

    /// Whether a match runs on with bots alone, since every person is out of the round.
    fn can_skip(&self) -> bool {
        let standing = self.game.standing();
        matches!(self.phase, Phase::Running)
            && !self.game.is_autoplayed()
            && self.game.people().all(|(seat, _)| standing.is_out(seat))
    }

    /// Makes or shows the move of a hint that is due, once the bot has found it.
    fn give_hint(&mut self) {
        if self.hints_due == 0 && !self.is_peek_due {
            return;
        }
        let Poll::Ready(hint) = self.game.hint() else { return };
        if let Some(way) = hint {
            self.act(if self.hints_due > 0 { Action::Hint(way) } else { Action::Peek(way) });
        }
        self.hints_due = self.hints_due.saturating_sub(1);
        self.is_peek_due = false;
    }

    /// Plays many ticks in silence, and stops skipping when the round ends.
    fn skip_ticks(&mut self, shell: &mut Shell) {
        for _ in 0..SKIPPING_SPEED {
            self.is_skipping &= self.can_skip();
            if self.is_skipping {
                self.play_tick(shell);
            }
        }
    }

    fn play_tick(&mut self, shell: &mut Shell) {
        self.give_hint();
        let pointer = self.viewport(shell).to_mode(shell.pointer);
        for steering in &mut self.steerings {
            steering.give(&mut self.game, pointer, shell);
        }
        if self.game.step().is_pending() {
            // A bot is still thinking.
            return;
        }
        if !self.is_skipping {
            for &sound in self.game.sounds() {
                shell.play(sound);
            }
        }
        if let Purpose::Race(ghost) = &mut self.purpose {
            ghost.follow(&self.game);
        }
        self.recorder.follow(&self.game, shell);
        if self.game.status() != Status::Playing {
            self.finish(shell);
        }
    }
}

impl Screen for Play {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        self.draw_screen(ui);
    }

    fn short_cut(&self, key: Key, _: Option<Choice>, _: &Shell) -> Option<Choice> {
        match self.phase {
            Phase::Over(_) if SHARE_KEYS.contains(&key) => Some(Choice::Share),
            Phase::Over(_) if COPY_KEYS.contains(&key) => Some(Choice::Copy),
            _ => None,
        }
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Pause => self.pause(shell),
            Choice::Resume | Choice::KeepPlaying => self.phase = self.phase_after_pause(),
            Choice::Restart | Choice::Again if self.is_worth_asking() => {
                self.pause(shell);
                self.phase = Phase::Confirming(choice);
            }
            Choice::Restart | Choice::Again => self.start_again(choice, shell),
            Choice::Confirm => {
                if let Phase::Confirming(confirmed) = self.phase {
                    self.start_again(confirmed, shell);
                }
            }
            Choice::Hint => {
                self.hints_due = 1;
                self.phase = Phase::Running;
            }
            Choice::Peek => {
                self.is_peek_due = true;
                self.phase = Phase::Running;
            }
            Choice::Skip => self.is_skipping = true,
            Choice::Tap(button) => {
                for action in Action::tap(button) {
                    self.act(action);
                }
                self.phase = Phase::Running;
            }
            Choice::Share => self.to_send(shell).save(shell),
            Choice::Copy => return self.to_send(shell).copy(shell),
            Choice::Sprites => return SpritePicker::of_worn_skin(&self.game, shell),
            Choice::Legend => {
                if self.is_under_way() {
                    self.pause(shell);
                }
                return Transition::open(Legend::new(self.mode()));
            }
            Choice::Settings => return Transition::open(SettingsScreen),
            Choice::Map => {
                let mode = self.mode();
                return Transition::after_menu(move |shell| MapScreen::open(mode, shell));
            }
            Choice::Leave if matches!(self.purpose, Purpose::Trial) => return Transition::Back,
            Choice::Leave => return Transition::Menu,
            Choice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        self.ticks += 1;
        match &mut self.phase {
            Phase::Countdown { ticks_left: 1 } => {
                for steering in &mut self.steerings {
                    steering.input.drop_taps();
                }
                self.phase = Phase::Running;
            }
            Phase::Countdown { ticks_left } => *ticks_left -= 1,
            Phase::Running if self.game.is_full() => self.start_again(Choice::Again, shell),
            Phase::Running if self.is_skipping => self.skip_ticks(shell),
            Phase::Running => self.play_tick(shell),
            // A board that the player has typed can be solved already.
            Phase::Waiting if self.game.status() != Status::Playing => self.finish(shell),
            Phase::Over(_) => return self.tick_aftermath(),
            _ => return false,
        }
        true
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        self.handle(event, shell)
    }

    fn holds_finger(&self, at: Point, shell: &Shell) -> bool {
        self.can_pause() && self.stage(shell).button_at(at).is_some()
    }

    fn close(&mut self, shell: &mut Shell) {
        self.recorder.close(&self.game, shell);
    }

    fn state(&self) -> ScreenState<'_> {
        let is_real_time =
            self.is_under_way() && (self.mode().is_real_time() || self.game.is_autoplayed());
        let has_analogue_paddle =
            self.steerings.iter().any(|steering| steering.analogue_paddle(&self.game).is_some());
        ScreenState {
            game: Some(&self.game),
            mode: Some(self.mode()),
            is_game_running: matches!(self.phase, Phase::Running) && !self.is_skipping,
            save_slot: self.recorder.replaces,
            softens_music: !self.can_pause(),
            is_real_time,
            reads_gamepad: true,
            holds_pointer: has_analogue_paddle && is_real_time,
            takes_drags: steering::follows_finger(&self.game) && self.is_under_way(),
            ..ScreenState::default()
        }
    }
}
