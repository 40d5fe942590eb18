//! A game in the window: the wait for the first key, play, pause and the result, for every mode.

mod events;
mod ghost;
mod hammering;
mod input_queue;
mod outcome;
mod overlays;
mod recorder;
mod stage;
mod starting;
mod steering;

use std::task::Poll;

pub(crate) use ghost::Ghost;
use hammering::Hammering;
use outcome::Outcome;
use recorder::Recorder;
pub(crate) use stage::STAGE_SHARE;
use stage::Stage;
use steering::Steering;

use super::legend::Legend;
use super::medals::Attainment;
use super::screen::{Screen, Transition};
use super::settings::SettingsScreen;
use super::ui::{SHARE_KEYS, Ui, overlay_area};
use super::{Event, Shell};
use crate::base::language::tr;
use crate::engine::controls::Key;
use crate::engine::input::{Action, Button};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::engine::sound::Sound;
use crate::engine::{
    Context, Ending, Family, Mode, Opening, Pacing, Scoreboard, Setup, Status, look,
};
use crate::graphics::scene::Scene;
use crate::store::{Slot, Update};

/// The ticks between a game's end and its result card.
const RESULT_DELAY: u64 = 50;
/// A solved puzzle is left in view for longer.
const PUZZLE_RESULT_DELAY: u64 = 120;
/// By this many ticks after a game's end, its effects are over.
const AFTERMATH: u64 = 300;
/// The ticks between a pause and play.
const COUNTDOWN: u32 = 150;
/// A game that has run for no more ticks than this is restarted without a question.
const UNASKED_RESTART: u64 = 500;

enum Phase {
    Waiting,
    /// A game in real time is about to go on.
    Countdown {
        ticks_left: u32,
    },
    Running,
    Paused,
    /// It asks before it makes this choice, which ends the game.
    Confirming(Choice),
    Over(Outcome),
}

pub(super) struct Play {
    game: Playthrough,
    phase: Phase,
    /// One for each person who plays.
    steerings: Vec<Steering>,
    hammering: Hammering,
    recorder: Recorder,
    /// The hints asked for and not yet given.
    hints_due: u8,
    purpose: Purpose,
}

/// Why a game is played.
#[derive(Default)]
enum Purpose {
    #[default]
    Usual,
    Race(Box<Ghost>),
    /// The editor tries a level. Nothing of it is kept.
    Trial,
}

impl Purpose {
    fn stage(&self) -> Stage {
        match self {
            Self::Usual => Stage::Whole,
            Self::Race(_) => Stage::BesideGhost,
            Self::Trial => Stage::AboveWayBack,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Resume,
    /// The same options again and, in a puzzle, the same board.
    Restart,
    /// The same options with a new seed.
    Again,
    Confirm,
    KeepPlaying,
    Hint,
    Tap(Button),
    /// Saves the replay to send.
    Share,
    Legend,
    Settings,
    Menu,
    Quit,
}

impl Play {
    pub(super) fn mode(&self) -> &'static Mode {
        self.game.setup().mode
    }

    fn rematch(&mut self, choice: Choice, shell: &mut Shell) {
        let (game, purpose) = match std::mem::take(&mut self.purpose) {
            Purpose::Race(ghost) => (ghost.challenge(shell), Purpose::Race(ghost.rewound().into())),
            other => (
                Playthrough::start(self.next_setup(choice, shell))
                    .expect("its options have started before"),
                other,
            ),
        };
        let game = if self.game.is_autoplayed() { game.with_autoplay() } else { game };
        // The old game stays saved until the new one begins, in case the key was a slip.
        self.close(shell);
        let mut next = Self::start(game, shell).recorded_to(self.recorder.record_to.take());
        next.recorder.replaces = self.recorder.replaces;
        next.recorder.slot = self.recorder.slot.filter(|slot| matches!(slot, Slot::Earlier(_)));
        *self = next.with_purpose(purpose);
    }

    /// A daily game stays the same game.
    fn next_setup(&self, choice: Choice, shell: &mut Shell) -> Setup {
        let mut setup = self.game.setup().clone();
        if setup.day().is_some() {
            return setup;
        }
        if let Pacing::Puzzle { retry, shuffle } = setup.mode.pacing {
            (if choice == Choice::Restart { retry } else { shuffle })(&mut setup);
        }
        setup.renewed(shell.seed())
    }

    fn pause(&mut self, shell: &mut Shell) {
        for steering in &mut self.steerings {
            steering.input.release_all();
            steering.chosen = None;
        }
        self.recorder.update(&self.game, Update::Running, shell);
        self.phase = Phase::Paused;
    }

    /// Adds to what the player of a puzzle does.
    fn add(&mut self, actions: impl IntoIterator<Item = Action>) {
        if let Some(steering) = self.steerings.first_mut() {
            actions.into_iter().for_each(|action| steering.input.add(action));
        }
    }

    fn play_tick(&mut self, shell: &mut Shell) {
        if self.hints_due > 0
            && let Poll::Ready(answer) = self.game.hint()
        {
            self.hints_due -= 1;
            self.add(answer.map(Action::Hint));
        }
        self.steerings.iter_mut().for_each(|steering| steering.give(&mut self.game, shell));
        if self.game.step().is_ready() {
            self.game.sounds().iter().for_each(|&sound| shell.play(sound));
            if let Purpose::Race(ghost) = &mut self.purpose {
                ghost.follow(&self.game);
            }
            self.recorder.follow(&self.game, shell);
            self.notice_end(shell);
        }
    }

    fn notice_end(&mut self, shell: &mut Shell) {
        if self.game.status() != Status::Playing {
            shell.play(if outcome::is_won(&self.game) { Sound::Won } else { Sound::Lost });
            let medal = |shell: &Shell| {
                Attainment::in_game(&self.game, &shell.store).and_then(Attainment::medal)
            };
            let (old_medal, places) = (medal(shell), self.recorder.finish(&self.game, shell));
            if let Some(new) = medal(shell).filter(|&new| Some(new) > old_medal) {
                recorder::announce(new, shell);
            }
            let mut outcome = Outcome::new(
                &self.game,
                places,
                self.recorder.bests,
                self.recorder.new_bests(shell),
            );
            outcome.is_trial = matches!(self.purpose, Purpose::Trial);
            outcome.is_known_board = self.recorder.is_known_board(&self.game, shell);
            outcome.medals = Attainment::in_game(&self.game, &shell.store);
            if outcome.is_record && self.mode().ending == Ending::Own {
                shell.notify(tr("new-record"));
            }
            self.phase = Phase::Over(outcome);
        }
    }

    fn shows_result(&self, outcome: &Outcome, shell: &Shell) -> bool {
        let delay = if self.mode().is_puzzle() { PUZZLE_RESULT_DELAY } else { RESULT_DELAY };
        let is_due = self.game.tick() >= outcome.tick + delay && !shell.store.is_entering();
        is_due && self.mode().ending == Ending::ResultCard
    }

    /// Whether enough has been played that a slip must not end it.
    fn is_worth_asking(&self) -> bool {
        let played = self.game.standing().clock.unwrap_or(self.game.tick() - self.game.run_start());
        played > UNASKED_RESTART
            && self.game.status() == Status::Playing
            && !self.game.is_autoplayed()
    }

    /// The phase that follows a pause.
    fn resumed(&self) -> Phase {
        match self.game.tick() {
            _ if self.game.is_autoplayed() => Phase::Running,
            0 => Phase::Waiting,
            _ if !self.mode().is_real_time() => Phase::Running,
            _ => Phase::Countdown { ticks_left: COUNTDOWN },
        }
    }
}

impl Screen for Play {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        let context = match &self.phase {
            Phase::Over(outcome) => {
                Context { acknowledged: outcome.is_acknowledged, ..shell.context(outcome.bests) }
            }
            _ => shell.context(self.recorder.bests),
        };
        let stage = self.purpose.stage().within(shell.window);
        if let Purpose::Race(ghost) = &self.purpose {
            // While a puzzle's clock stands, the ghost's board is no more for studying than the player's.
            let is_hidden = self.mode().is_puzzle()
                && matches!(self.phase, Phase::Paused | Phase::Confirming(_));
            ghost.draw(
                ui.scene,
                shell.window.column(stage.width, shell.window.width - stage.width),
                &self.game,
                &context,
                is_hidden,
            );
        }
        let (mode, area) = (self.mode(), overlay_area(stage));
        match &self.phase {
            // A puzzle's picture is the reward, so it makes room for its result.
            Phase::Over(outcome) if mode.is_puzzle() && self.shows_result(outcome, shell) => {
                let height = stage.height * (1.0 - outcome::STRIP_ROOM / area.height);
                look::ground(ui.scene, stage);
                let context = Context { keymap: None, ..context };
                self.game.draw_field(ui.scene, stage.row(0.0, height), &context);
            }
            _ => self.game.draw(ui.scene, stage, &context),
        }
        if mode.family == Family::Classic {
            // A black field would have no edge against the bars of a letterbox.
            ui.scene.outline(mode.frame_in(stage).inset(-2.0, -2.0), 0.0, 2.0, look::palette::EDGE);
        }
        if mode.scoreboard == Scoreboard::Shell {
            let draw = |scene: &mut Scene| overlays::score(scene, area, &self.game);
            ui.scene.within(stage, (area.width, area.height), draw);
        }
        if let Purpose::Trial = self.purpose {
            let bar = shell.window.row(stage.height, shell.window.height - stage.height);
            overlays::way_back(ui, bar);
        }
        ui.within(stage, (area.width, area.height), |ui| match &self.phase {
            Phase::Waiting if mode.opening == Opening::Invitation => {
                overlays::invitation(ui.scene, area, self.game.setup(), shell)
            }
            &Phase::Countdown { ticks_left } => overlays::countdown(
                ui.scene,
                area,
                &self.game,
                ticks_left as f32 / COUNTDOWN as f32,
                &self.steerings,
            ),
            &Phase::Confirming(choice) => overlays::confirmation(ui, area, mode, choice, shell),
            Phase::Paused => overlays::pause(ui, area, &self.game, shell),
            Phase::Over(outcome) if self.shows_result(outcome, shell) => {
                outcome.draw(ui, area, &self.game, shell)
            }
            _ => {}
        });
    }

    fn short_cut(&self, key: Key, _: Option<Choice>, _: &Shell) -> Option<Choice> {
        (matches!(self.phase, Phase::Over(_)) && SHARE_KEYS.contains(&key)).then_some(Choice::Share)
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Restart | Choice::Again if self.is_worth_asking() => {
                self.pause(shell);
                self.phase = Phase::Confirming(choice);
            }
            Choice::Restart | Choice::Again => self.rematch(choice, shell),
            Choice::Confirm => {
                if let Phase::Confirming(choice) = self.phase {
                    self.rematch(choice, shell);
                }
            }
            Choice::Resume | Choice::KeepPlaying => self.phase = self.resumed(),
            Choice::Hint => (self.hints_due, self.phase) = (1, Phase::Running),
            Choice::Tap(button) => {
                self.add(Action::tap(button));
                self.phase = Phase::Running;
            }
            Choice::Legend => {
                if let Phase::Countdown { .. } | Phase::Running = self.phase {
                    self.pause(shell);
                }
                return Transition::open(Legend::new(self.mode()));
            }
            Choice::Settings => return Transition::open(SettingsScreen),
            Choice::Share => {
                if let Phase::Over(outcome) = &self.phase {
                    let replay = Replay { end: outcome.tick, ..self.game.replay() };
                    shell.store.share(replay, (shell.today)(), self.game.score());
                }
            }
            Choice::Menu if matches!(self.purpose, Purpose::Trial) => return Transition::Back,
            Choice::Menu => return Transition::Menu,
            Choice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn tick(&mut self, shell: &mut Shell) -> bool {
        self.hammering.tick();
        match &mut self.phase {
            Phase::Countdown { ticks_left: 1 } => {
                self.steerings.iter_mut().for_each(|steering| steering.input.drop_taps());
                self.phase = Phase::Running;
            }
            Phase::Countdown { ticks_left } => *ticks_left -= 1,
            Phase::Running if self.game.is_full() => self.rematch(Choice::Again, shell),
            Phase::Running => self.play_tick(shell),
            // A typed board can be solved already.
            Phase::Waiting if self.game.status() != Status::Playing => self.notice_end(shell),
            Phase::Over(outcome) if self.game.tick() < outcome.tick + AFTERMATH => {
                self.game.advance_to(self.game.tick() + 1)
            }
            _ => return false,
        }
        true
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        self.handle(event, shell)
    }

    fn reads_gamepad(&self) -> bool {
        true
    }

    fn holds_pointer(&self) -> bool {
        let follows_it = self
            .game
            .people()
            .any(|(seat, _)| steering::analogue_paddle(&self.game, seat).is_some());
        follows_it && self.is_real_time()
    }

    fn close(&mut self, shell: &mut Shell) {
        self.recorder.close(&self.game, shell);
    }

    fn game(&self) -> Option<&Playthrough> {
        Some(&self.game)
    }

    fn is_real_time(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. } | Phase::Running)
            && (self.mode().is_real_time() || self.game.is_autoplayed())
    }
}
