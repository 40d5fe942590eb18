//! A game's rules, and what they tell the shell about the game.

use std::fmt;

use serde_json::{Map, Value};

use super::input::{Direction, Input};
use super::seats::{MAX_SEATS, Seat};
use crate::raster::{Angle, Point, Rect};

/// Whether a game goes on, or how it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The game goes on.
    Playing,
    /// The player has won.
    Won,
    /// The player has lost.
    Lost,
}

impl Status {
    /// The word for this status in a trace.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// Whether a game goes on, and its score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub(crate) status: Status,
    pub(crate) score: u64,
    // Private, so that every game builds its standing with the methods below.
    progress: u64,
    /// The time that a timed puzzle has taken so far, in ticks. Other games have `None`.
    pub(crate) clock: Option<u64>,
    /// The number of the level in play, from 1.
    pub(crate) level: Option<usize>,
    /// Whether help such as a hint or an undo bars this game from the records.
    pub(crate) assisted: bool,
    /// In a game that restarts by itself, the score of the attempt that ended on the
    /// last tick, if any.
    pub(crate) ended_run: Option<u64>,
    /// Whether each seat has no part in the rest of a round that the others play on.
    out: [bool; MAX_SEATS],
}

impl Standing {
    /// A standing with this status and score. A higher score is a better record, and a score of 0
    /// sets no record.
    pub fn new(status: Status, score: u64) -> Self {
        Self {
            status,
            score,
            progress: score,
            clock: None,
            level: None,
            assisted: false,
            ended_run: None,
            out: [false; MAX_SEATS],
        }
    }

    /// Bars the game from the records if `assisted` is true. Pass whether the player has had help,
    /// such as an undo.
    #[must_use]
    pub fn assisted(self, assisted: bool) -> Self {
        Self { assisted, ..self }
    }

    /// Says how far the player has come, in a game whose score does not tell. A race against a
    /// rival's replay compares this number, which by default is the score.
    #[must_use]
    pub fn with_progress(self, progress: u64) -> Self {
        Self { progress, ..self }
    }

    /// Sets both the score and the progress to `score`, such as another player's score.
    pub(crate) fn with_score(self, score: u64) -> Self {
        Self { score, progress: score, ..self }
    }

    /// Sets the time on the clock of a timed puzzle, in ticks.
    pub(crate) fn with_clock(self, ticks: u64) -> Self {
        Self { clock: Some(ticks), ..self }
    }

    /// Sets the number of the level in play, from 1.
    pub(crate) fn with_level(self, number: usize) -> Self {
        Self { level: Some(number), ..self }
    }

    /// Sets the score of the attempt that ended on the last tick, in a game that
    /// restarts by itself.
    pub(crate) fn with_ended_run(self, score: Option<u64>) -> Self {
        Self { ended_run: score, ..self }
    }

    /// Says which seats have no part in the rest of a round that the others play on.
    pub(crate) fn with_seats_out(self, is_out: impl Fn(usize) -> bool) -> Self {
        Self { out: std::array::from_fn(is_out), ..self }
    }

    /// Whether a seat has no part in the rest of a round that the others play on.
    pub(crate) fn is_out(self, seat: Seat) -> bool {
        self.out[seat.index()]
    }

    /// How far the player has come, to compare with a rival's replay in a race. It is the score,
    /// unless `with_progress` has set it.
    pub(crate) fn progress(self) -> u64 {
        self.progress
    }
}

/// A game's state, and how it changes in 10 ms.
///
/// The state must follow from the seed, the options and the input alone. A save and a replay hold only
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
    /// Something that happens in a tick, for the view to show and sound. Use `()` for no events.
    type Event: Send;

    /// Moves the game on by 10 ms, and adds what happens to `events`. The shell stops calling it
    /// once the game is over.
    fn tick(&mut self, input: &Input, events: &mut Vec<Self::Event>);

    /// Whether the game goes on, and its score. A game that is won or lost stays so.
    fn standing(&self) -> Standing;

    /// The fields that the command `trace` prints beside `tick`, `status` and `score`. When a
    /// snapshot test or a check for determinism fails, its report names the fields that differ.
    fn trace(&self) -> Trace {
        Trace::new()
    }

    /// The score of each seat in a game for several, from which the shell works out the placings.
    /// A game for one leaves the list empty.
    fn seat_scores(&self) -> Vec<u64> {
        Vec::new()
    }
}

/// The fields that [`Rules::trace`] gives, which are printed as JSON.
///
/// ```
/// # use centicade::game::Trace;
/// let ball = Trace::new().with("x", 40).with("y", 0.1_f32);
/// let trace = Trace::new().with("ball", ball).with("tiles", [[2, 0], [0, 4]]);
/// assert_eq!(trace.to_string(), r#"{"ball":{"x":40,"y":0.1},"tiles":[[2,0],[0,4]]}"#);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Trace(pub(crate) Value);

/// The value of one field of a [`Trace`]: a number, a text, a `bool`, a [`Point`], a [`Rect`], an
/// [`Angle`], a [`Direction`], another trace, or an `Option`, a pair, an array or a `Vec` of those. For a borrowed list, pass a
/// clone of the `Vec`, or collect an iterator into a `Field`.
#[derive(Clone, Debug)]
pub struct Field(Value);

impl Trace {
    /// A trace with no fields.
    pub fn new() -> Self {
        Self(Map::new().into())
    }

    /// Adds a field to the trace, or replaces the field of that name.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Field>) -> Self {
        let Field(value) = value.into();
        self.0[name] = value;
        self
    }
}

impl Default for Trace {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

macro_rules! fields_from {
    ($($plain:ty),*) => {$(
        impl From<$plain> for Field {
            fn from(value: $plain) -> Self {
                Self(value.into())
            }
        }
    )*};
}
fields_from!(bool, i8, i16, i32, i64, u8, u16, u32, u64, usize, f64, &str, String);

impl From<f32> for Field {
    /// Keeps the number as the `f32` prints: `0.1`, where a cast to `f64` would add stray digits.
    fn from(value: f32) -> Self {
        value.to_string().parse::<f64>().ok().into()
    }
}

impl From<Point> for Field {
    fn from(Point { x, y }: Point) -> Self {
        (x, y).into()
    }
}

impl From<Rect> for Field {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        [x, y, width, height].into()
    }
}

impl From<Angle> for Field {
    fn from(angle: Angle) -> Self {
        angle.to_degrees().into()
    }
}

impl From<Direction> for Field {
    fn from(direction: Direction) -> Self {
        direction.button().name().into()
    }
}

impl From<Trace> for Field {
    fn from(trace: Trace) -> Self {
        Self(trace.0)
    }
}

impl<T: Into<Self>> From<Option<T>> for Field {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self(Value::Null), T::into)
    }
}

impl<A: Into<Self>, B: Into<Self>> From<(A, B)> for Field {
    fn from((first, second): (A, B)) -> Self {
        [first.into(), second.into()].into()
    }
}

impl<T: Into<Self>, const N: usize> From<[T; N]> for Field {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Field {
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Into<Self>> FromIterator<T> for Field {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().map(|item| item.into().0).collect())
    }
}
