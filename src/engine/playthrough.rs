//! One running game, with its source of input and its recording.

use std::any::type_name;
use std::iter;
use std::sync::Arc;
use std::task::{Poll, ready};

use serde_json::{Value, json};

use crate::base::jobs::Jobs;
use crate::base::language::tr;
use crate::engine::input::{Action, Button, Direction, Input};
use crate::engine::look::{Hud, Viewport};
use crate::engine::medals::Clearance;
use crate::engine::replay::{Cursor, Inputs, LAST_TICK, MAX_INPUTS, Replay};
use crate::engine::seats::{BotSeat, Person, Placing, Player, Seat, Strength};
use crate::engine::sound::Sound;
use crate::engine::{
    Avatar, Context, Rules, Running, Setup, SetupError, Standing, Status, Trace, look,
};
use crate::graphics::scene::{Art, Scene};
use crate::raster::{Color, Rect};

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
    setup: Arc<Setup>,
    game: Box<dyn Running>,
    /// The sprites that the mode declares.
    sprites: Arc<[&'static Art]>,
    tick: u64,
    input: Input,
    /// Every input that has been played and, for a replay, every input that is to come.
    inputs: Inputs,
    /// How far into `inputs` the game has come.
    played: Cursor,
    /// In a game that restarts by itself after a loss, the tick at which the current attempt began.
    run_start: u64,
    /// The game's score when the current level began.
    score_before: u64,
    clearances: Vec<Clearance>,
    players: Arc<[Player]>,
    bots: Bots,
    /// The job runner for the bots' slow searches.
    jobs: Jobs,
    /// How many seats, from the first, have had their bot's turn for the next tick or have no bot.
    /// `ask_bots` resumes here after a bot was still thinking.
    seats_asked: usize,
    /// The actions that have been given for the next tick.
    queue: Vec<(Seat, Action)>,
    /// The seat that a test's live inputs go to.
    live_seat: Seat,
    sounds: Vec<Sound>,
}

/// Which seats bots play.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bots {
    /// No bot plays, because a replay holds what the bots did.
    NoSeat,
    /// Bots play only the seats that the setup gives to bots.
    OwnSeats,
    /// The bots play the humans' seats too.
    EverySeat,
}

impl Playthrough {
    /// The replay's game at tick 0.
    pub fn new(replay: &Replay) -> Self {
        let game = Self::start(Setup::clone(&replay.setup)).expect("its setup has started before");
        game.following(replay)
    }

    /// Lets the mode's bot, if it has one, play once the replay has no inputs left. In a
    /// multiplayer game, bots keep their own seats, and a `hard` bot plays each human's seat.
    ///
    /// A bot plays the same game on every machine, but may play better in a later release.
    pub fn with_autoplay(self) -> Self {
        Self { bots: Bots::EverySeat, ..self }
    }

    /// Plays on to `tick`; a tick that has passed changes nothing. Once the game is over its rules
    /// stand still, and only its effects run on.
    pub fn advance_to(&mut self, tick: u64) {
        while self.tick < tick {
            let turn = self.step_with(None);
            debug_assert!(turn.is_ready(), "a bot without jobs thinks at once");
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

    /// The game's score so far. In a game for several, it is the first seat's.
    pub fn score(&self) -> u64 {
        self.standing().score
    }

    /// The state as one JSON object: the line that `centicade trace` prints for this tick.
    pub fn trace(&self) -> String {
        self.trace_value().to_string()
    }

    /// The state that [`Self::trace`] prints.
    pub(crate) fn trace_value(&self) -> Value {
        let mut line =
            json!({ "tick": self.tick, "status": self.status().name(), "score": self.score() });
        if let Trace(Value::Object(fields)) = self.game.trace() {
            for (name, value) in fields {
                assert!(
                    line.get(&name).is_none(),
                    "the shell writes {name:?} into every trace; leave it out of `Rules::trace`"
                );
                line[name] = value;
            }
        }
        line
    }

    /// The game's rules, for a test of your own game: `game.rules::<Pong>().ball`.
    ///
    /// # Panics
    ///
    /// If the rules are of another type than `R`.
    #[track_caller]
    pub fn rules<R: Rules>(&self) -> &R {
        let rules = self.game.rules().downcast_ref();
        rules.unwrap_or_else(|| panic!("this game's rules are no {}", type_name::<R>()))
    }

    /// The game's rules, for a test to set up a situation. No [replay](Self::replay) holds such a change.
    ///
    /// # Panics
    ///
    /// If the rules are of another type than `R`.
    #[track_caller]
    pub fn rules_mut<R: Rules>(&mut self) -> &mut R {
        let rules = self.game.rules_mut().downcast_mut();
        rules.unwrap_or_else(|| panic!("this game's rules are no {}", type_name::<R>()))
    }

    /// Plays on to `tick` as [`Self::advance_to`] does, and gives the events on the way, in order.
    ///
    /// # Panics
    ///
    /// If the rules are of another type than `R`.
    #[track_caller]
    pub fn events_until<R: Rules>(&mut self, tick: u64) -> Vec<R::Event> {
        self.rules::<R>();
        let mut events = Vec::new();
        while self.tick < tick {
            self.advance_to(self.tick + 1);
            events.append(self.game.events_mut().downcast_mut().expect("the rules are an `R`"));
        }
        events
    }

    /// Presses a button on the next tick, and holds it until [`Self::release`].
    ///
    /// This and the other live inputs take over from a replay: what was left of it is dropped.
    /// In a game for several they go to seat 0, or to that of [`Self::take_seat`], and any bots play on.
    pub fn press(&mut self, button: Button) {
        self.give_live(Action::Press(button));
    }

    /// Lets a button go on the next tick.
    pub fn release(&mut self, button: Button) {
        self.give_live(Action::Release(button));
    }

    /// Presses a button and lets it go, both on the next tick.
    pub fn tap(&mut self, button: Button) {
        self.press(button);
        self.release(button);
    }

    /// Moves the pointer on the next tick, to a place in the game's own pixels.
    pub fn point(&mut self, x: i32, y: i32) {
        self.give_live(Action::Point(x, y));
    }

    /// Sends the live inputs that follow to another seat. Seats count from 0.
    ///
    /// # Panics
    ///
    /// If no person holds that seat.
    #[track_caller]
    pub fn take_seat(&mut self, seat: usize) {
        let is_person = matches!(self.players.get(seat), Some(Player::Human(_)));
        assert!(
            is_person,
            "no person holds seat {seat}; begin the replay with `set seats human,human`"
        );
        self.live_seat = Seat::at(seat);
    }

    /// The ticks played so far, as a replay that gives this game again.
    pub fn replay(&self) -> Replay {
        Replay {
            setup: self.setup.clone(),
            inputs: self.inputs.clone(),
            snapshots: Arc::default(),
            end: self.tick,
        }
    }

    fn give_live(&mut self, action: Action) {
        self.take_over();
        self.give_as(self.live_seat, action);
    }

    /// Makes this game, which must be at tick 0 with the setup of `replay`, play that replay's
    /// inputs. Its bots do not play.
    pub(crate) fn following(self, replay: &Replay) -> Self {
        Self { inputs: replay.inputs.clone(), bots: Bots::NoSeat, ..self }
    }

    /// A replay's game, played to the replay's end.
    pub(crate) fn at_end(replay: &Replay) -> Self {
        let mut game = Self::new(replay);
        game.advance_to(replay.end);
        game
    }

    /// A new game, which gets its input from [`Self::give`].
    pub(crate) fn start(mut setup: Setup) -> Result<Self, SetupError> {
        Ok(Self {
            game: setup.start()?,
            sprites: (setup.mode.art)().into(),
            players: setup.players().into(),
            setup: setup.into(),
            tick: 0,
            input: Input::default(),
            inputs: Inputs::default(),
            played: Cursor::default(),
            run_start: 0,
            score_before: 0,
            clearances: Vec::new(),
            bots: Bots::OwnSeats,
            jobs: Jobs::immediate(),
            seats_asked: 0,
            queue: Vec::new(),
            live_seat: Seat::FIRST,
            sounds: Vec::new(),
        })
    }

    /// Runs the bots' slow searches on `jobs`, so that [`Self::step`] and
    /// [`Self::hint`] do not block.
    pub(crate) fn set_jobs(&mut self, jobs: Jobs) {
        self.jobs = jobs;
    }

    /// Adds an action of the first seat to the next tick.
    pub(crate) fn give(&mut self, action: Action) {
        self.give_as(Seat::FIRST, action);
    }

    /// Adds an action of any seat to the next tick.
    pub(crate) fn give_as(&mut self, seat: Seat, action: Action) {
        self.queue.push((seat, action));
    }

    fn bot_seat(&self, seat: Seat, strength: Strength) -> BotSeat {
        BotSeat { seat, strength, seed: self.setup.seed ^ ((seat.number() as u64) << 56) }
    }

    /// Queues each bot's actions for the next tick. It is `Pending` while a bot is still thinking,
    /// and the next call resumes with that bot.
    fn ask_bots(&mut self, jobs: Option<&Jobs>) -> Poll<()> {
        while let Some(player) = self.players.get(self.seats_asked) {
            let seat = Seat::at(self.seats_asked);
            let strength = match player {
                Player::Bot(strength) => (self.bots >= Bots::OwnSeats).then_some(*strength),
                Player::Human(_) => (self.bots == Bots::EverySeat).then_some(Strength::Hard),
            };
            if let Some(strength) = strength {
                let bot = self.bot_seat(seat, strength);
                let mut actions = Vec::new();
                let turn = self.game.autoplay(bot, jobs, &mut actions);
                self.queue.extend(actions.into_iter().map(|action| (seat, action)));
                ready!(turn);
            }
            self.seats_asked += 1;
        }
        self.seats_asked = 0;
        Poll::Ready(())
    }

    /// Plays one tick, or gives `Pending` and plays none while a bot is still thinking. Queued
    /// actions are recorded first, and the rules get exactly what was recorded.
    pub(crate) fn step(&mut self) -> Poll<()> {
        let jobs = self.jobs.clone();
        self.step_with(Some(&jobs))
    }

    /// Plays one tick. Without `jobs` it waits for the bots, and so is never pending.
    fn step_with(&mut self, jobs: Option<&Jobs>) -> Poll<()> {
        if self.status() == Status::Playing && self.played == self.inputs.end() {
            ready!(self.ask_bots(jobs));
            for &(seat, action) in &self.queue {
                self.assert_declared(action);
                self.inputs.push(self.tick, seat, action);
            }
        }
        self.queue.clear();
        self.tick += 1;
        let actions = iter::from_fn(|| self.inputs.next_before(&mut self.played, self.tick));
        self.input.advance_all(actions);
        self.sounds.clear();
        let before = self.standing();
        if before.ended_run.is_some() {
            self.run_start = self.tick - 1;
        }
        self.game.tick(&self.input, &mut self.sounds);
        if before.status == Status::Playing
            && let Some(level) = before.level
        {
            self.notice_clearance(level);
        }
        Poll::Ready(())
    }

    /// Panics if an action has a button that the mode does not list, since no replay could name it.
    fn assert_declared(&self, action: Action) {
        if let Action::Press(button) | Action::Release(button) = action {
            assert!(
                Button::ALL.contains(&button)
                    || self.setup.mode.own_buttons().any(|own| own == button),
                "the button {:?} is pressed but was never declared; list it in its mode's `.buttons(&[…])`",
                button.name()
            );
        }
    }

    /// Records `level` as cleared, with its points, if the last tick left that level or
    /// won the game.
    fn notice_clearance(&mut self, level: usize) {
        let now = self.standing();
        if now.level != Some(level) || now.status == Status::Won {
            let points = now.score.saturating_sub(self.score_before);
            self.score_before = now.score;
            self.clearances.push(Clearance { level, points });
        }
    }

    /// The levels that have been cleared in this game, in order.
    pub(crate) fn clearances(&self) -> &[Clearance] {
        &self.clearances
    }

    /// A second game in the same state, with bots that start afresh.
    pub(crate) fn duplicate(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            game: self.game.duplicate(),
            sprites: self.sprites.clone(),
            input: self.input.clone(),
            inputs: self.inputs.clone(),
            players: self.players.clone(),
            jobs: self.jobs.clone(),
            queue: self.queue.clone(),
            clearances: self.clearances.clone(),
            sounds: Vec::new(),
            ..*self
        }
    }

    /// Drops the replay's unplayed inputs, so that live input and bots drive the game from here.
    pub(crate) fn take_over(&mut self) {
        self.inputs.truncate(self.played);
        self.bots = self.bots.max(Bots::OwnSeats);
    }

    /// Whether the game has reached a replay's limit of ticks or inputs, as an endless mode can.
    pub(crate) fn is_full(&self) -> bool {
        self.tick >= LAST_TICK || self.played.count >= MAX_INPUTS
    }

    /// In a game that restarts by itself after a loss, the tick at which the current attempt began.
    pub(crate) fn run_start(&self) -> u64 {
        self.run_start
    }

    /// The move that the mode's bot suggests. It is `Pending` while the bot thinks, and `None` if
    /// there is no bot or it has no hint.
    pub(crate) fn hint(&mut self) -> Poll<Option<Direction>> {
        let seat = self.bot_seat(Seat::FIRST, Strength::Hard);
        let mut suggestion = Vec::new();
        ready!(self.game.hint(seat, &self.jobs, &mut suggestion));
        Poll::Ready(match suggestion.first() {
            Some(Action::Press(button)) => button.direction(),
            _ => None,
        })
    }

    pub(crate) fn has_bot(&self) -> bool {
        self.game.has_bot()
    }

    pub(crate) fn avatar(&self, seat: Seat) -> Option<Avatar> {
        self.game.avatar(seat)
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn standing(&self) -> Standing {
        self.game.standing()
    }

    /// Each player's score and rank in a multiplayer game, with the best first.
    pub(crate) fn placings(&self) -> Vec<Placing> {
        Placing::all(self.game.seat_scores().into_iter()).collect()
    }

    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    /// Each human player with their seat. There are none under autoplay, when bots play every seat.
    pub(crate) fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        let players = if self.bots == Bots::EverySeat { &[] } else { self.players() };
        Seat::all().zip(players).filter_map(|(seat, player)| Some((seat, player.person()?)))
    }

    /// Whether only bots play.
    pub(crate) fn is_autoplayed(&self) -> bool {
        self.people().next().is_none()
    }

    /// The buttons that a seat holds down.
    pub(crate) fn held(&self, seat: Seat) -> &[Button] {
        self.input.of(seat).held()
    }

    /// The sounds of the last tick.
    pub(crate) fn sounds(&self) -> &[Sound] {
        &self.sounds
    }

    /// The sounds that are to go on in a loop. A game that is over has none.
    pub(crate) fn looping(&self) -> Vec<Sound> {
        if self.status() == Status::Playing { self.game.looping() } else { Vec::new() }
    }

    /// The part of the mode's own pixels in which the game is played: its field, or its whole frame.
    pub(crate) fn field_bounds(&self) -> Rect {
        let (width, height) = self.setup.mode.extent();
        let frame = Rect::new(0.0, 0.0, width, height);
        self.game.playfield().map_or(frame, |playfield| playfield.bounds)
    }

    /// Where [`Self::draw`] puts the field in `area`, and so how `area` maps to the mode's pixels.
    pub(crate) fn viewport(&self, area: Rect, context: &Context) -> Viewport {
        match self.game.playfield() {
            Some(playfield) => playfield.in_context(context).viewport(area),
            None => Viewport::fitting(self.field_bounds(), area),
        }
    }

    /// The room that [`Self::draw`] leaves in `area` for the window's own buttons, and the scale of
    /// the panels. It is `None` unless `context` asks for a toolbar.
    pub(crate) fn toolbar(&self, area: Rect, context: &Context) -> Option<(Rect, f32)> {
        let playfield = self.game.playfield()?.in_context(context);
        context.has_toolbar.then(|| playfield.toolbar(area))
    }

    /// Draws the game into `area`: its field with the panels round it, or else its frame letterboxed.
    pub(crate) fn draw(&self, scene: &mut Scene, area: Rect, context: &Context) {
        self.draw_ground(scene, area, context);
        self.draw_over_ground(scene, area, context);
    }

    /// Fills `area` with the background behind the field and the panels. Draws nothing for a game
    /// with no playfield, which is letterboxed instead.
    pub(crate) fn draw_ground(&self, scene: &mut Scene, area: Rect, context: &Context) {
        if let Some(playfield) = self.game.playfield() {
            self.animated(scene, context, |scene| playfield.draw_ground(scene, area));
        }
    }

    /// Draws the game into `area` without its background, which [`Self::draw_ground`] must have
    /// drawn, perhaps over a larger area.
    pub(crate) fn draw_over_ground(&self, scene: &mut Scene, area: Rect, context: &Context) {
        let Some(playfield) = self.game.playfield() else {
            self.draw_view(scene, area, context);
            return;
        };
        let playfield = playfield.in_context(context);
        let mut keys = self.setup.mode.keys.to_vec();
        keys.retain(|help| !(context.has_toolbar && help.is_on_toolbar()));
        let keymap =
            context.keymap.map(|keymap| keymap.with_controls(self.setup.mode.control_set()));
        let mut hud = Hud::new(scene.language(), &keys, keymap.as_ref());
        self.game.hud(&Context { players: &self.players, ..*context }, &mut hud);
        if let Some(day) = context.day {
            hud.leading_panel().title(tr("daily"), day).colored(look::palette::ACCENT);
        }
        let frame = playfield.viewport(area).frame(self.setup.mode.extent());
        scene.clipped(area, |scene| {
            self.animated(scene, context, |scene| hud.draw(scene, area, playfield));
            self.draw_view(scene, frame, context);
        });
    }

    /// Draws the field as large as `area` allows, without the panels or the starry background, and
    /// returns where it lies.
    pub(crate) fn draw_field(&self, scene: &mut Scene, area: Rect, context: &Context) -> Rect {
        self.draw_part(scene, area, self.field_bounds(), context)
    }

    /// Draws the part `crop` of the mode's frame over the shared background, with no panels, as for
    /// its picture in the menu.
    pub(crate) fn draw_crop(&self, scene: &mut Scene, area: Rect, crop: Rect, context: &Context) {
        look::ground(scene, area);
        self.draw_part(scene, area, crop, context);
    }

    /// Draws a part of the mode's own pixels as large as `area` allows, and returns where it lies.
    fn draw_part(&self, scene: &mut Scene, area: Rect, part: Rect, context: &Context) -> Rect {
        let viewport = Viewport::fitting(part, area);
        scene.clipped(viewport.field, |scene| {
            match self.game.playfield() {
                Some(playfield) => playfield.draw_backdrop(scene, viewport.field),
                None => scene.fill(viewport.field, Color::BLACK),
            }
            self.draw_view(scene, viewport.frame(self.setup.mode.extent()), context);
        });
        viewport.field
    }

    /// Lets the view draw, with the mode's whole frame letterboxed into `area`.
    fn draw_view(&self, scene: &mut Scene, area: Rect, context: &Context) {
        let context = &Context { players: &self.players, ..*context };
        scene.declared = Some(self.sprites.clone());
        scene.within(area, self.setup.mode.extent(), |scene| {
            self.animated(scene, context, |scene| self.game.draw(context, scene));
        });
        scene.declared = None;
    }

    /// Runs `draw` with the scene's sprite animations set to the game's tick, or to tick 0 if the
    /// player has asked for reduced motion.
    fn animated(&self, scene: &mut Scene, context: &Context, draw: impl FnOnce(&mut Scene)) {
        scene.tick = if context.reduced_motion { 0 } else { self.tick };
        draw(scene);
        scene.tick = 0;
    }
}
