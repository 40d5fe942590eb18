//! How a game looks and sounds.

use super::Rules;
use super::controls::Keymap;
use super::input::Direction;
use super::look::{Hud, Playfield};
use super::sound::Sound;
use crate::graphics::scene::Scene;
use crate::raster::Point;

/// The paddle or head that a player steers, in the mode's own pixels. With it the shell lets the
/// mouse play a game whose rules know only the arrows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Avatar {
    /// A paddle that moves left and right. After a click it follows the pointer, until a key is
    /// pressed.
    Paddle {
        /// The x of the paddle's middle.
        middle: f32,
    },
    /// A paddle that moves up and down. After a click it follows the pointer, until a key is pressed.
    UprightPaddle {
        /// The y of the paddle's middle.
        middle: f32,
    },
    /// The head of a snake, which goes on by itself. A click turns it towards the pointer.
    Head {
        /// The middle of the head.
        center: Point,
        /// The way that the head is going.
        heading: Direction,
    },
}

/// How [`Rules`] look and sound. A view reads them, and cannot change them.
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
    /// Describes the whole frame on black, or only the field if there is a [`Self::playfield`]. It
    /// is called only for frames that are shown.
    fn draw(&self, rules: &R, context: &Context, scene: &mut Scene);

    /// The part of the mode's pixels in which the game is played. The shell shows that part as
    /// large as the window allows, with the panels of [`Self::hud`] beside it or above it.
    ///
    /// By default there is none, and the mode's whole frame is letterboxed.
    fn playfield(&self, _rules: &R) -> Option<Playfield> {
        None
    }

    /// Describes the panels round the [`Self::playfield`], for each frame that is shown.
    fn hud(&self, _rules: &R, _context: &Context, _hud: &mut Hud) {}

    /// Moves the view's own state on, after each tick of the rules. It is still called, with no
    /// events, after the game is over.
    fn animate(&mut self, _rules: &R, _events: &[R::Event]) {}

    /// The sound of an event. The shell itself sounds the end of a game.
    fn sound(_event: &R::Event) -> Option<Sound> {
        None
    }

    /// The paddle or head that the mouse can steer.
    fn avatar(&self, _rules: &R) -> Option<Avatar> {
        None
    }

    /// The paddle or head that the player in `seat` steers, in a game for several. Seats count
    /// from 0. By default every seat has the one [avatar](Self::avatar).
    fn seat_avatar(&self, rules: &R, _seat: usize) -> Option<Avatar> {
        self.avatar(rules)
    }
}

/// The records, keys and settings that a view may show or heed, beside the game itself.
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

    /// The context of a canonical frame: no records, full motion, the usual keys.
    pub(crate) const CANONICAL: Self = Self {
        best: None,
        best_time: None,
        averages: [None; 2],
        reduced_motion: false,
        acknowledged: false,
        keymap: Some(Keymap::USUAL),
    };
}
