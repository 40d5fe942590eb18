//! How a game looks and sounds, and how rules, a view and a bot are joined into one running game.

use std::any::Any;
use std::fmt;
use std::sync::Arc;
use std::task::Poll;

use super::controls::{Device, Keymap};
use super::input::{Action, Direction, Input};
use super::look::{Hud, Playfield};
use super::seats::{BotSeat, MAX_SEATS, Player, Seat};
use super::sound::Sound;
use super::{Actions, Bot, Rules, Standing, Status, Trace};
use crate::base::jobs::Jobs;
use crate::base::language::Label;
use crate::graphics::scene::Scene;
use crate::raster::Point;

/// The position of the paddle or snake's head that a player steers, in the mode's own pixels. The
/// shell uses it to let the mouse play a game whose rules read only the arrows.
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
    /// Draws the whole frame into `scene` over a black background, or only the field if there is a
    /// [`Self::playfield`]. It is called only for frames that are shown.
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

    /// The sound to play for an event, or `None` for silence. The arcade itself plays the sounds of
    /// winning and losing.
    fn sound(_event: &R::Event) -> Option<Sound> {
        None
    }

    /// The sounds that go on in a loop just now, such as an engine's. A loop starts when its sound is
    /// first in this list, and fades when it no longer is. A pause and the game's end silence all.
    fn looping(&self, _rules: &R) -> Vec<Sound> {
        Vec::new()
    }

    /// The paddle or snake's head that the mouse can steer. By default there is none.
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
    /// The mean times of the last 5 and of the last 12 solves, in ticks, each without its best and
    /// worst time. Each is `None` until there are that many solves.
    pub(crate) averages: [Option<u64>; 2],
    pub(crate) reduced_motion: bool,
    /// Whether the player has pressed Space on the end screen of a mode that draws its own.
    pub(crate) acknowledged: bool,
    /// The key bindings to show, or `None` while the game is only being watched, as in a replay.
    pub(crate) keymap: Option<&'a Keymap>,
    /// The least scale of the panels round the field, which keeps them legible on a phone.
    pub(crate) min_panel_scale: f32,
    /// The date of a daily game, which then gets a panel that says so.
    pub(crate) day: Option<&'a str>,
    /// Whether the panels leave room for the window's own buttons, as they do round a puzzle.
    pub(crate) has_toolbar: bool,
    /// Who holds each seat. The playthrough fills this in as it draws.
    pub(crate) players: &'a [Player],
}

impl Context<'_> {
    /// The best score with these options. It is `None` if there is no record yet, and when a replay
    /// or a still picture is drawn.
    pub fn best(&self) -> Option<u64> {
        self.best
    }

    /// Whether the player has asked for less motion, such as no shaking.
    pub fn reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    /// The name of the person or the bot in `seat`, in the player's language. Seats count from 0.
    /// [`Scene::translate`] makes a `String` of it.
    #[track_caller]
    pub fn player_name(&self, seat: usize) -> impl Label {
        self.players[seat].name(Seat::at(seat))
    }

    /// Whether the player last used a touch screen.
    pub(crate) fn is_touch(&self) -> bool {
        self.keymap.is_some_and(|keymap| keymap.device == Device::Touch)
    }

    /// The context for a picture that is the same for every player, such as a snapshot: no records,
    /// full motion, and the default keys.
    pub(crate) const CANONICAL: Self = Self {
        best: None,
        best_time: None,
        averages: [None; 2],
        min_panel_scale: 0.0,
        day: None,
        has_toolbar: false,
        players: &[],
        reduced_motion: false,
        acknowledged: false,
        keymap: Some(Keymap::USUAL),
    };
}

/// A game that has just begun, as a mode's [`Start`](super::Start) function gives it.
pub struct Game(pub(crate) Box<dyn Running>);

impl Game {
    /// A game that only a person can play.
    pub fn new<R: Rules>(rules: R, view: impl View<R>) -> Self {
        Self(Parts::boxed(rules, view, None))
    }

    /// A game that a bot can play too. `new_bot` is called when a bot is first needed.
    pub fn with_bot<R: Rules, B: Bot<R>>(
        rules: R,
        view: impl View<R>,
        new_bot: fn(&R) -> B,
    ) -> Self {
        let new_bot: NewBot<R> = Arc::new(move |rules, _| Box::new(new_bot(rules)));
        Self(Parts::boxed(rules, view, Some(new_bot)))
    }

    /// A game for several, in a mode with [seats](crate::game::Mode::seats). `new_bot` makes the bot
    /// of a seat. What that bot presses is the input of its own seat.
    pub fn with_seated_bots<R: Rules, B: Bot<R>>(
        rules: R,
        view: impl View<R>,
        new_bot: fn(BotSeat) -> B,
    ) -> Self {
        let new_bot: NewBot<R> = Arc::new(move |_, seat| Box::new(new_bot(seat)));
        Self(Parts::boxed(rules, view, Some(new_bot)))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(&self.0.standing()).finish()
    }
}

/// A running game of any mode.
pub(crate) trait Running: Send {
    /// Ticks the rules unless the game is over, and animates the view in any case.
    fn tick(&mut self, input: &Input, sounds: &mut Vec<Sound>);
    fn standing(&self) -> Standing;
    fn seat_scores(&self) -> Vec<u64>;
    fn trace(&self) -> Trace;
    fn rules(&self) -> &dyn Any;
    fn rules_mut(&mut self) -> &mut dyn Any;
    /// The events of the last tick, as a `Vec` of the rules' own type.
    fn events_mut(&mut self) -> &mut dyn Any;
    fn looping(&self) -> Vec<Sound>;
    fn draw(&self, context: &Context, scene: &mut Scene);
    fn playfield(&self) -> Option<Playfield>;
    fn hud(&self, context: &Context, hud: &mut Hud);
    fn avatar(&self, seat: Seat) -> Option<Avatar>;
    fn has_bot(&self) -> bool;
    /// Gives a seat's bot its turn, and adds what it does to `out`. It is `Pending` while the bot's
    /// slow search runs on `jobs`. With `None`, the search is done before this returns.
    fn autoplay(&mut self, seat: BotSeat, jobs: Option<&Jobs>, out: &mut Vec<Action>) -> Poll<()>;
    /// Asks a seat's bot for a hint, and adds the actions that it suggests to `out`. It is
    /// `Pending` while the bot is still thinking.
    fn hint(&mut self, seat: BotSeat, jobs: &Jobs, out: &mut Vec<Action>) -> Poll<()>;
    /// A copy of the rules and the view, with bots that start afresh.
    fn duplicate(&self) -> Box<dyn Running>;
}

/// The function that makes the bot of a seat.
type NewBot<R> = Arc<dyn Fn(&R, BotSeat) -> Box<dyn Bot<R>> + Send + Sync>;

/// A game's rules, view and bots, whose concrete types the trait `Running` hides.
struct Parts<R: Rules, V> {
    rules: R,
    view: V,
    new_bot: Option<NewBot<R>>,
    /// Each seat's bot, or `None` until it is first asked for a move or a hint.
    bots: [Option<Box<dyn Bot<R>>>; MAX_SEATS],
    /// Each seat's `Actions`, kept between turns to remember which buttons its bot holds.
    actions: [Actions; MAX_SEATS],
    /// The events of the last tick.
    events: Vec<R::Event>,
}

impl<R: Rules, V: View<R>> Parts<R, V> {
    fn boxed(rules: R, view: V, new_bot: Option<NewBot<R>>) -> Box<dyn Running> {
        let bots = Default::default();
        let actions = Default::default();
        Box::new(Self { rules, view, new_bot, bots, actions, events: Vec::new() })
    }
}

impl<R: Rules, V: View<R>> Running for Parts<R, V> {
    fn tick(&mut self, input: &Input, sounds: &mut Vec<Sound>) {
        self.events.clear();
        if self.rules.standing().status == Status::Playing {
            self.rules.tick(input, &mut self.events);
        }
        self.view.animate(&self.rules, &self.events);
        sounds.extend(self.events.iter().filter_map(V::sound));
    }

    fn standing(&self) -> Standing {
        self.rules.standing()
    }

    fn seat_scores(&self) -> Vec<u64> {
        self.rules.seat_scores()
    }

    fn trace(&self) -> Trace {
        self.rules.trace()
    }

    fn rules(&self) -> &dyn Any {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut dyn Any {
        &mut self.rules
    }

    fn events_mut(&mut self) -> &mut dyn Any {
        &mut self.events
    }

    fn looping(&self) -> Vec<Sound> {
        self.view.looping(&self.rules)
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        self.view.draw(&self.rules, context, scene);
    }

    fn playfield(&self) -> Option<Playfield> {
        self.view.playfield(&self.rules)
    }

    fn hud(&self, context: &Context, hud: &mut Hud) {
        self.view.hud(&self.rules, context, hud);
    }

    fn avatar(&self, seat: Seat) -> Option<Avatar> {
        self.view.seat_avatar(&self.rules, seat.index())
    }

    fn has_bot(&self) -> bool {
        self.new_bot.is_some()
    }

    fn autoplay(&mut self, seat: BotSeat, jobs: Option<&Jobs>, out: &mut Vec<Action>) -> Poll<()> {
        let Some(new_bot) = &self.new_bot else { return Poll::Ready(()) };
        let index = seat.seat.index();
        let bot = self.bots[index].get_or_insert_with(|| new_bot(&self.rules, seat));
        self.actions[index].turn(jobs, out, |actions| bot.play(&self.rules, actions))
    }

    fn hint(&mut self, seat: BotSeat, jobs: &Jobs, out: &mut Vec<Action>) -> Poll<()> {
        let Some(new_bot) = &self.new_bot else { return Poll::Ready(()) };
        let bot = self.bots[seat.seat.index()].get_or_insert_with(|| new_bot(&self.rules, seat));
        Actions::default().turn(Some(jobs), out, |suggestion| bot.hint(&self.rules, suggestion))
    }

    fn duplicate(&self) -> Box<dyn Running> {
        Self::boxed(self.rules.clone(), self.view.clone(), self.new_bot.clone())
    }
}
