//! What a game is made of: rules and a view.

use serde::Serialize;

use super::Trace;
use crate::engine::controls::Keymap;
use crate::engine::input::{Direction, Input};
use crate::engine::sound::Sound;
use crate::graphics::scene::Scene;
use crate::raster::Point;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It goes on.
    Playing,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}

/// Whether a game goes on, and its score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub(crate) status: Status,
    pub(crate) score: u64,
    /// How far the player has come, to set against a rival. It is the score, unless less is better.
    pub(crate) progress: u64,
    /// The ticks on the clock of a timed puzzle.
    pub(crate) clock: Option<u64>,
    /// The level in play, from 1.
    pub(crate) level: Option<usize>,
    /// Whether help such as a hint or an undo bars this game from the records.
    pub(crate) assisted: bool,
    /// In a game that starts again by itself: the score of a run that ended on the last tick.
    pub(crate) ended_run: Option<u64>,
}

impl Standing {
    /// A higher score is a better record, and 0 is none.
    pub fn new(status: Status, score: u64) -> Self {
        Self {
            status,
            score,
            progress: score,
            clock: None,
            level: None,
            assisted: false,
            ended_run: None,
        }
    }

    /// Bars the game from the records if it has had help, such as an undo.
    #[must_use]
    pub fn assisted(self, assisted: bool) -> Self {
        Self { assisted, ..self }
    }
}

/// A game's state, and how it changes in 10 ms.
///
/// It must follow from the seed, the options and the input alone. A save and a replay hold only
/// those, and get the state back by playing them again. So never read the clock or a global, take
/// random numbers only from a [`Chance`](crate::game::Chance), and do not depend on the order of a
/// `HashMap`. [`Program::assert_deterministic`](crate::game::Program::assert_deterministic) checks it.
///
/// ```
/// # use centicade::game::*;
/// /// Press Space as often as you can in five seconds.
/// #[derive(Clone, Default)]
/// struct Sprint {
///     ticks: u32,
///     steps: u64,
/// }
///
/// impl Rules for Sprint {
///     type Event = ();
///
///     fn tick(&mut self, input: &Input, _: &mut Vec<()>) {
///         self.ticks += 1;
///         self.steps += input.presses().filter(|&button| button == Button::Action).count() as u64;
///     }
///
///     fn standing(&self) -> Standing {
///         Standing::new(if self.ticks < 500 { Status::Playing } else { Status::Won }, self.steps)
///     }
/// }
/// ```
pub trait Rules: Clone + Send + 'static {
    /// Something that happens in a tick, for the view to show and sound. Use `()` for none.
    type Event: Send;

    /// Moves on by 10 ms, and adds what happens to `events`. It is not called once the game is over.
    fn tick(&mut self, input: &Input, events: &mut Vec<Self::Event>);

    /// Whether the game goes on, and its score. An end is final.
    fn standing(&self) -> Standing;

    /// What `trace` prints beside `tick`, `status` and `score`. Failed checks name these fields.
    fn trace(&self) -> Trace {
        Trace::new()
    }
}

/// What the player steers, in the mode's own pixels. With it the shell lets the mouse play a game
/// whose rules know only the arrows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Avatar {
    /// It moves left and right. After a click it follows the pointer, until a key is pressed.
    Paddle {
        /// The x of its middle.
        middle: f32,
    },
    /// The same, for one that moves up and down.
    UprightPaddle {
        /// The y of its middle.
        middle: f32,
    },
    /// The head of a snake, which goes on by itself. A click turns it towards the pointer.
    Head {
        /// Where it is.
        center: Point,
        /// Where it is going.
        heading: Direction,
    },
}

/// How [`Rules`] look and sound. It reads them, and cannot change them.
///
/// Whatever only serves the look, such as sparks or a tile's slide, is the view's own state.
///
/// ```
/// # use centicade::game::*;
/// # #[derive(Clone)] struct Sprint { steps: u64 }
/// # impl Rules for Sprint {
/// #     type Event = Step;
/// #     fn tick(&mut self, _: &Input, _: &mut Vec<Step>) {}
/// #     fn standing(&self) -> Standing { Standing::new(Status::Playing, self.steps) }
/// # }
/// struct Step;
///
/// #[derive(Clone, Default)]
/// struct Track {
///     hop: f32,
/// }
///
/// impl View<Sprint> for Track {
///     fn animate(&mut self, _: &Sprint, steps: &[Step]) {
///         self.hop = if steps.is_empty() { self.hop * 0.9 } else { 12.0 };
///     }
///
///     fn sound(_: &Step) -> Option<Sound> {
///         Some(Sound::Slide)
///     }
///
///     fn draw(&self, sprint: &Sprint, _: &Context, scene: &mut Scene) {
///         let runner = Point::new(10.0 * sprint.steps as f32, 200.0 - self.hop);
///         scene.circle(runner, 16.0, palette::ACCENT);
///     }
/// }
/// ```
pub trait View<R: Rules>: Clone + Send + 'static {
    /// Describes the whole frame, on black. It is called only for frames that are shown.
    fn draw(&self, rules: &R, context: &Context, scene: &mut Scene);

    /// Moves its own state on, after each tick of the rules. It goes on, with no events, after the
    /// game is over.
    fn animate(&mut self, _rules: &R, _events: &[R::Event]) {}

    /// What an event sounds like. The shell itself sounds the end of a game.
    fn sound(_event: &R::Event) -> Option<Sound> {
        None
    }

    /// What the mouse can steer.
    fn avatar(&self, _rules: &R) -> Option<Avatar> {
        None
    }
}

/// What a view may show or heed, beside the game itself.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The best score with these options.
    pub(crate) best: Option<u64>,
    /// The shortest solve with these options, in ticks.
    pub(crate) best_time: Option<u64>,
    /// The average of the last 5 and of the last 12 solves, in ticks.
    pub(crate) averages: [Option<u64>; 2],
    pub(crate) reduced_motion: bool,
    /// Whether the player has answered the end screen of a mode that has its own.
    pub(crate) acknowledged: bool,
    /// Whether Breakout translates its titles. People hold baselines in which it does not.
    pub(crate) translates_titles: bool,
    /// The keys that play the game. `None` while it is only watched, when they do other things.
    pub(crate) keymap: Option<&'a Keymap>,
}

impl Context<'_> {
    /// The record with these options. Only the game in play has one, and no replay or picture.
    pub fn best(&self) -> Option<u64> {
        self.best
    }

    /// Whether the player has asked for less motion, such as no shaking.
    pub fn reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    /// That of a canonical frame: no records, full motion, the usual keys.
    pub(crate) const CANONICAL: Self = Self {
        best: None,
        best_time: None,
        averages: [None; 2],
        reduced_motion: false,
        acknowledged: false,
        translates_titles: false,
        keymap: Some(Keymap::USUAL),
    };
}
