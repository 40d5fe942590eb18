//! Rules, a view and perhaps a bot, joined into a game whose own types are out of sight.

use std::task::Poll;

use super::input::{Action, Direction, Input};
use super::seats::{BotSeat, MAX_SEATS, Placing, Seat};
use super::sound::Sound;
use super::{Actions, Avatar, Bot, Context, Rules, Standing, Status, Trace, View};
use crate::graphics::scene::Scene;

/// A game that has just begun, as a mode's [`Start`](super::Start) function gives it.
pub struct Game(pub(crate) Box<dyn Running>);

impl Game {
    /// One for a person to play.
    pub fn new<R: Rules>(rules: R, view: impl View<R>) -> Self {
        Self::assemble(rules, view, None::<fn(&R, BotSeat) -> NoBot>, Hooks::PLAIN)
    }

    /// One that a bot can play too. `new_bot` is called when one is first needed.
    pub fn with_bot<R: Rules, B: Bot<R>>(
        rules: R,
        view: impl View<R>,
        new_bot: fn(&R) -> B,
    ) -> Self {
        Self::assemble(rules, view, Some(move |rules: &R, _| new_bot(rules)), Hooks::PLAIN)
    }

    /// One with a bot for each seat, or with hints.
    pub(crate) fn with_hooks<R: Rules, V: View<R>, B: Bot<R>>(
        rules: R,
        view: V,
        new_bot: fn(&R, BotSeat) -> B,
        hooks: Hooks<R, V, B>,
    ) -> Self {
        Self::assemble(rules, view, Some(new_bot), hooks)
    }

    fn assemble<R: Rules, V: View<R>, B: Bot<R>>(
        rules: R,
        view: V,
        new_bot: Option<impl Fn(&R, BotSeat) -> B + Copy + Send + 'static>,
        hooks: Hooks<R, V, B>,
    ) -> Self {
        let (bots, events) = Default::default();
        Self(Box::new(Assembly { rules, view, new_bot, hooks, bots, events }))
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Game").field(&self.0.standing()).finish()
    }
}

/// What games for several, and puzzles with hints, add to the public traits.
pub(crate) struct Hooks<R, V, B> {
    /// How every seat stands, with the best first.
    pub(crate) placings: fn(&R) -> Vec<Placing>,
    pub(crate) avatar: fn(&V, &R, Seat) -> Option<Avatar>,
    /// The move to suggest. The game goes on meanwhile, so the rules may differ from call to call.
    pub(crate) hint: fn(&mut B, &R) -> Poll<Option<Direction>>,
}

impl<R: Rules, V: View<R>, B> Hooks<R, V, B> {
    pub(crate) const PLAIN: Self = Self {
        placings: |_| Vec::new(),
        avatar: |view, rules, _| view.avatar(rules),
        hint: |_, _| Poll::Ready(None),
    };
}

/// Any running game.
pub(crate) trait Running: Send {
    /// Ticks the rules unless they are finished, and the cosmetics in any case.
    fn tick(&mut self, input: &Input, sounds: &mut Vec<Sound>);
    fn standing(&self) -> Standing;
    fn placings(&self) -> Vec<Placing>;
    fn trace(&self) -> Trace;
    fn draw(&self, context: &Context, scene: &mut Scene);
    fn avatar(&self, seat: Seat) -> Option<Avatar>;
    fn has_bot(&self) -> bool;
    fn autoplay(&mut self, bot: BotSeat, actions: &mut Vec<Action>) -> Poll<()>;
    fn hint(&mut self, bot: BotSeat) -> Poll<Option<Direction>>;
    /// The same rules and cosmetics. Its bots start afresh.
    fn duplicate(&self) -> Box<dyn Running>;
}

enum NoBot {}

impl<R: Rules> Bot<R> for NoBot {
    fn play(&mut self, _: &R, _: &mut Actions) {
        match *self {}
    }
}

struct Assembly<R: Rules, V, B, F> {
    rules: R,
    view: V,
    new_bot: Option<F>,
    hooks: Hooks<R, V, B>,
    bots: [Option<(B, Actions)>; MAX_SEATS],
    events: Vec<R::Event>,
}

impl<R: Rules, V, B, F: Fn(&R, BotSeat) -> B> Assembly<R, V, B, F> {
    /// That of a seat, with the rules that it plays.
    fn bot(&mut self, seat: BotSeat) -> Option<(&mut (B, Actions), &R)> {
        let (new_bot, rules) = (self.new_bot.as_ref()?, &self.rules);
        let new = || (new_bot(rules, seat), Actions::default());
        Some((self.bots[seat.seat.index()].get_or_insert_with(new), rules))
    }
}

impl<R: Rules, V: View<R>, B: Bot<R>, F> Running for Assembly<R, V, B, F>
where
    F: Fn(&R, BotSeat) -> B + Copy + Send + 'static,
{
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

    fn placings(&self) -> Vec<Placing> {
        (self.hooks.placings)(&self.rules)
    }

    fn trace(&self) -> Trace {
        self.rules.trace()
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        self.view.draw(&self.rules, context, scene);
    }

    fn avatar(&self, seat: Seat) -> Option<Avatar> {
        (self.hooks.avatar)(&self.view, &self.rules, seat)
    }

    fn has_bot(&self) -> bool {
        self.new_bot.is_some()
    }

    fn autoplay(&mut self, seat: BotSeat, out: &mut Vec<Action>) -> Poll<()> {
        self.bot(seat)
            .map_or(Poll::Ready(()), |((bot, actions), rules)| actions.ask(bot, rules, out))
    }

    fn hint(&mut self, seat: BotSeat) -> Poll<Option<Direction>> {
        let hint = self.hooks.hint;
        self.bot(seat).map_or(Poll::Ready(None), |((bot, _), rules)| hint(bot, rules))
    }

    fn duplicate(&self) -> Box<dyn Running> {
        let hooks = Hooks { ..self.hooks };
        Game::assemble(self.rules.clone(), self.view.clone(), self.new_bot, hooks).0
    }
}
