//! One running game, with its source of input and its recording.

use std::fmt::Write;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use serde_json::json;

use crate::engine::input::{Action, Button, Direction, Input};
use crate::engine::replay::Replay;
use crate::engine::replay::write::Line;
use crate::engine::sound::Sound;
use crate::engine::{Context, Game, Setup, SetupError, Standing, Status, look};
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// A game that runs with no window and no clock, one 10 ms tick at a time.
///
/// ```
/// let replay = "centicade-replay 1\nmode breakout-classic\n0 press left".parse()?;
/// let mut game = centicade::Playthrough::new(&replay);
/// game.advance_to(50);
/// assert!(game.trace().contains(r#""paddle":{"x":150}"#));
/// # Ok::<(), centicade::ReplayError>(())
/// ```
pub struct Playthrough {
    setup: Setup,
    game: Box<dyn Game>,
    tick: u64,
    input: Input,
    script: Arc<[(u64, Action)]>,
    /// How many of the script's inputs have been played.
    played: usize,
    is_autoplayed: bool,
    /// What the next tick is to be given.
    queue: Vec<Action>,
    /// The lines recorded since they were last taken.
    recording: Option<String>,
    sounds: Vec<Sound>,
}

impl Playthrough {
    /// The replay's game at tick 0.
    pub fn new(replay: &Replay) -> Self {
        let game = Self::start(replay.setup.clone()).expect("a replay's setup has started before");
        Self { script: replay.inputs.clone(), ..game }
    }

    /// Lets the mode's bot play, once the replay has no inputs left.
    ///
    /// A bot plays the same game on every machine, but may play better in a later release.
    pub fn with_autoplay(self) -> Self {
        Self { is_autoplayed: true, ..self }
    }

    /// Plays on to `tick`; a tick that has passed changes nothing. Once the game is over its rules
    /// stand still, and only its effects run on.
    pub fn advance_to(&mut self, tick: u64) {
        while self.tick < tick {
            if self.step().is_pending() {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// The number of ticks played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Whether the game goes on, is won or is lost.
    pub fn status(&self) -> Status {
        self.standing().status
    }

    /// The score so far.
    pub fn score(&self) -> u64 {
        self.standing().score
    }

    /// The state as one JSON object: the line that `centicade trace` prints for this tick.
    pub fn trace(&self) -> String {
        let mut line = json!({ "tick": self.tick, "status": self.status(), "score": self.score() });
        if let (Some(line), Some(fields)) =
            (line.as_object_mut(), self.game.trace().as_object_mut())
        {
            line.append(fields);
        }
        line.to_string()
    }

    pub(crate) fn at_end(replay: &Replay) -> Self {
        let mut game = Self::new(replay);
        game.advance_to(replay.end);
        game
    }

    /// A new game, which gets its input from [`Self::give`].
    pub(crate) fn start(mut setup: Setup) -> Result<Self, SetupError> {
        Ok(Self {
            game: setup.start()?,
            setup,
            tick: 0,
            input: Input::default(),
            script: Arc::default(),
            played: 0,
            is_autoplayed: false,
            queue: Vec::new(),
            recording: None,
            sounds: Vec::new(),
        })
    }

    /// Adds an action to the next tick.
    pub(crate) fn give(&mut self, action: Action) {
        self.queue.push(action);
    }

    /// Plays one tick, unless the bot is still thinking.
    pub(crate) fn step(&mut self) -> Poll<()> {
        let is_playing = self.status() == Status::Playing;
        if self.is_autoplayed && is_playing && self.played == self.script.len() {
            std::task::ready!(self.game.autoplay(&mut self.queue));
        }
        while let Some(&(_, action)) =
            self.script.get(self.played).filter(|input| input.0 == self.tick)
        {
            self.queue.push(action);
            self.played += 1;
        }
        if let Some(recording) = self.recording.as_mut().filter(|_| is_playing) {
            for &action in &self.queue {
                write!(recording, "{}", Line::Input(self.tick, action))
                    .expect("a string takes any text");
            }
        }
        self.input.advance(&self.queue);
        self.queue.clear();
        self.sounds.clear();
        self.game.tick(&self.input, &mut self.sounds);
        self.tick += 1;
        Poll::Ready(())
    }

    /// Records every input from here on.
    pub(crate) fn record(&mut self) {
        self.recording = Some(String::new());
    }

    /// The replay lines recorded since the last call.
    pub(crate) fn take_recording(&mut self) -> String {
        self.recording.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Forgets the replay that led here: from now on, input is given.
    pub(crate) fn take_over(&mut self) {
        (self.script, self.played) = (Arc::default(), 0);
    }

    pub(crate) fn hint(&mut self) -> Poll<Option<Direction>> {
        self.game.hint()
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn standing(&self) -> Standing {
        self.game.standing()
    }

    pub(crate) fn is_autoplayed(&self) -> bool {
        self.is_autoplayed
    }

    pub(crate) fn held(&self) -> &[Button] {
        self.input.held()
    }

    /// Those of the last tick.
    pub(crate) fn sounds(&self) -> &[Sound] {
        &self.sounds
    }

    /// Draws the game letterboxed into `area`.
    pub(crate) fn draw(&self, scene: &mut Scene, area: Rect, context: &Context) {
        let mode = self.setup.mode;
        let (width, height) = mode.extent();
        if mode.extras.is_full {
            // The bars of a letterbox continue the ground, but do not change it inside the frame.
            look::ground(scene, area);
        }
        scene.within(area, (width, height), |scene| {
            if mode.extras.is_full {
                look::ground(scene, Rect::new(0.0, 0.0, width, height));
            }
            self.game.draw(context, scene);
        });
    }
}
