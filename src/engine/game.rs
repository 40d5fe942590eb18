//! What a game is made of: rules, a view and perhaps a bot.

use std::task::Poll;

use serde::Serialize;

use crate::engine::controls::Keymap;
use crate::engine::input::{Action, Direction, Input};
use crate::engine::seats::{BotSeat, MOST_SEATS, Placing, Seat};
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

/// What the shell needs to know about a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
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
    pub(crate) fn new(status: Status, score: u64) -> Self {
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
}

/// A game's state: a pure function of its seed, options and inputs.
pub(crate) trait Rules: Clone + Send + 'static {
    /// Something that happened in a tick, for the view to show and sound.
    type Event: Send;

    /// Moves on by 10 ms. It is not called once the game is over.
    fn tick(&mut self, input: &Input, events: &mut Vec<Self::Event>);

    /// That of the first seat.
    fn standing(&self) -> Standing;

    /// In a game for several, how every seat stands, with the best first.
    fn placings(&self) -> Vec<Placing> {
        Vec::new()
    }

    /// A JSON object with the trace fields beside `tick`, `status` and `score`.
    fn trace(&self) -> serde_json::Value;
}

/// What the player steers, in the mode's own pixels. With it the shell can turn a mouse or a
/// stick into the actions that the rules know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Avatar {
    Paddle {
        middle: f32,
    },
    /// It goes on by itself, and turns to its left or right.
    Head {
        center: Point,
        heading: Direction,
    },
}

/// How rules look and sound.
pub(crate) trait View<R: Rules>: Clone + Send + 'static {
    /// Moves cosmetics on by one tick. It goes on, with no events, after the game is over.
    fn animate(&mut self, _rules: &R, _events: &[R::Event]) {}

    fn sound(event: &R::Event) -> Option<Sound>;

    fn avatar(&self, _rules: &R, _seat: Seat) -> Option<Avatar> {
        None
    }

    /// Describes the whole frame, in the mode's own pixels.
    fn draw(&self, rules: &R, context: &Context, scene: &mut Scene);
}

/// A player that is a program. While it answers `Pending` it is thinking on another thread.
pub(crate) trait Bot<R: Rules>: Send + 'static {
    /// Adds its actions for the next tick. The game waits for it, so that a bot's game does not
    /// depend on the machine's speed.
    fn play(&mut self, rules: &R, actions: &mut Vec<Action>) -> Poll<()>;

    /// The move to suggest. The game goes on meanwhile, so `rules` may differ from call to call.
    fn hint(&mut self, _rules: &R) -> Poll<Option<Direction>> {
        Poll::Ready(None)
    }
}

/// What a view shows beside the game itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'a> {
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

/// Any running game, with its own types out of sight.
pub(crate) trait Game: Send {
    /// Ticks the rules unless they are finished, and the cosmetics in any case.
    fn tick(&mut self, input: &Input, sounds: &mut Vec<Sound>);
    fn standing(&self) -> Standing;
    fn placings(&self) -> Vec<Placing>;
    fn trace(&self) -> serde_json::Value;
    fn draw(&self, context: &Context, scene: &mut Scene);
    fn avatar(&self, seat: Seat) -> Option<Avatar>;
    fn autoplay(&mut self, bot: BotSeat, actions: &mut Vec<Action>) -> Poll<()>;
    fn hint(&mut self, bot: BotSeat) -> Poll<Option<Direction>>;
    /// The same rules and cosmetics. Its bots start afresh.
    fn duplicate(&self) -> Box<dyn Game>;
}

/// Joins the three parts of a game. A seat's bot is made when it is first needed.
pub(crate) fn assemble<R: Rules, B: Bot<R>>(
    rules: R,
    view: impl View<R>,
    new_bot: fn(&R, BotSeat) -> B,
) -> Box<dyn Game> {
    Box::new(Assembly { rules, view, new_bot, bots: Default::default(), events: Vec::new() })
}

struct Assembly<R: Rules, V, B> {
    rules: R,
    view: V,
    new_bot: fn(&R, BotSeat) -> B,
    bots: [Option<B>; MOST_SEATS],
    events: Vec<R::Event>,
}

impl<R: Rules, V: View<R>, B: Bot<R>> Game for Assembly<R, V, B> {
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

    fn trace(&self) -> serde_json::Value {
        self.rules.trace()
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        self.view.draw(&self.rules, context, scene);
    }

    fn placings(&self) -> Vec<Placing> {
        self.rules.placings()
    }

    fn avatar(&self, seat: Seat) -> Option<Avatar> {
        self.view.avatar(&self.rules, seat)
    }

    fn autoplay(&mut self, bot: BotSeat, actions: &mut Vec<Action>) -> Poll<()> {
        let bot =
            self.bots[bot.seat.index()].get_or_insert_with(|| (self.new_bot)(&self.rules, bot));
        bot.play(&self.rules, actions)
    }

    fn hint(&mut self, bot: BotSeat) -> Poll<Option<Direction>> {
        let bot =
            self.bots[bot.seat.index()].get_or_insert_with(|| (self.new_bot)(&self.rules, bot));
        bot.hint(&self.rules)
    }

    fn duplicate(&self) -> Box<dyn Game> {
        assemble(self.rules.clone(), self.view.clone(), self.new_bot)
    }
}
