//! Rules, a view and perhaps a bot, joined into a game whose own types are out of sight.

use std::fmt;
use std::task::Poll;

use super::input::{Action, Input};
use super::look::{Hud, Playfield};
use super::seats::{BotSeat, MAX_SEATS, Seat};
use super::sound::Sound;
use super::{Actions, Avatar, Bot, Context, Rules, Standing, Status, Trace, View};
use crate::base::jobs::Jobs;
use crate::graphics::scene::Scene;

/// A game that has just begun, as a mode's [`Start`](super::Start) function gives it.
pub struct Game(pub(crate) Box<dyn Running>);

impl Game {
    /// A game that only a person can play.
    pub fn new<R: Rules>(rules: R, view: impl View<R>) -> Self {
        Self(Parts::boxed(rules, view, None::<NewBot<R, NoBot>>))
    }

    /// A game that a bot can play too. `new_bot` is called when a bot is first needed.
    pub fn with_bot<R: Rules, B: Bot<R>>(
        rules: R,
        view: impl View<R>,
        new_bot: fn(&R) -> B,
    ) -> Self {
        Self(Parts::boxed(rules, view, Some(NewBot::FromRules(new_bot))))
    }

    /// A game for several, in which each bot is told its seat and its strength.
    pub(crate) fn with_seated_bots<R: Rules, B: Bot<R>>(
        rules: R,
        view: impl View<R>,
        new_bot: fn(BotSeat) -> B,
    ) -> Self {
        Self(Parts::boxed(rules, view, Some(NewBot::FromSeat(new_bot))))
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
    fn draw(&self, context: &Context, scene: &mut Scene);
    fn playfield(&self) -> Option<Playfield>;
    fn hud(&self, context: &Context, hud: &mut Hud);
    fn avatar(&self, seat: Seat) -> Option<Avatar>;
    fn has_bot(&self) -> bool;
    /// Gives a seat's bot its turn, and adds what it does to `out`. Without `jobs`, the bot does
    /// its long work before this returns.
    fn autoplay(&mut self, seat: BotSeat, jobs: Option<&Jobs>, out: &mut Vec<Action>) -> Poll<()>;
    /// Asks a seat's bot for a hint, and adds the actions that it suggests to `out`.
    fn hint(&mut self, seat: BotSeat, jobs: &Jobs, out: &mut Vec<Action>) -> Poll<()>;
    /// A copy of the rules and the view, with bots that start afresh.
    fn duplicate(&self) -> Box<dyn Running>;
}

/// The function that makes a game's bots.
enum NewBot<R, B> {
    FromRules(fn(&R) -> B),
    FromSeat(fn(BotSeat) -> B),
}

// A derive would ask for rules and bots that are `Copy` themselves.
impl<R, B> Copy for NewBot<R, B> {}

impl<R, B> Clone for NewBot<R, B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R, B> NewBot<R, B> {
    fn make(self, rules: &R, seat: BotSeat) -> Box<SeatedBot<B>> {
        let bot = match self {
            Self::FromRules(new_bot) => new_bot(rules),
            Self::FromSeat(new_bot) => new_bot(seat),
        };
        Box::new(SeatedBot { bot, actions: Actions::default() })
    }
}

/// The type of the bot in a game that has none.
enum NoBot {}

impl<R: Rules> Bot<R> for NoBot {
    fn play(&mut self, _: &R, _: &mut Actions) {
        match *self {}
    }
}

struct SeatedBot<B> {
    bot: B,
    /// Kept between turns, since it knows which buttons the bot holds.
    actions: Actions,
}

/// The parts of a game, with their own types.
struct Parts<R: Rules, V, B> {
    rules: R,
    view: V,
    new_bot: Option<NewBot<R, B>>,
    /// Each seat's bot, from its first turn on. A bot can be too large to have six on the stack.
    bots: [Option<Box<SeatedBot<B>>>; MAX_SEATS],
    /// The events of the last tick.
    events: Vec<R::Event>,
}

impl<R: Rules, V: View<R>, B: Bot<R>> Parts<R, V, B> {
    fn boxed(rules: R, view: V, new_bot: Option<NewBot<R, B>>) -> Box<dyn Running> {
        Box::new(Self { rules, view, new_bot, bots: Default::default(), events: Vec::new() })
    }

    /// A seat's bot and the rules that it plays, if the game has bots.
    fn bot(&mut self, seat: BotSeat) -> Option<(&mut SeatedBot<B>, &R)> {
        let new_bot = self.new_bot?;
        let slot = &mut self.bots[seat.seat.index()];
        Some((slot.get_or_insert_with(|| new_bot.make(&self.rules, seat)), &self.rules))
    }
}

impl<R: Rules, V: View<R>, B: Bot<R>> Running for Parts<R, V, B> {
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
        let Some((SeatedBot { bot, actions }, rules)) = self.bot(seat) else {
            return Poll::Ready(());
        };
        actions.begin_turn(jobs);
        bot.play(rules, actions);
        actions.end_turn(out)
    }

    fn hint(&mut self, seat: BotSeat, jobs: &Jobs, out: &mut Vec<Action>) -> Poll<()> {
        let Some((SeatedBot { bot, .. }, rules)) = self.bot(seat) else {
            return Poll::Ready(());
        };
        let mut suggestion = Actions::default();
        suggestion.begin_turn(Some(jobs));
        bot.hint(rules, &mut suggestion);
        suggestion.end_turn(out)
    }

    fn duplicate(&self) -> Box<dyn Running> {
        Self::boxed(self.rules.clone(), self.view.clone(), self.new_bot)
    }
}
