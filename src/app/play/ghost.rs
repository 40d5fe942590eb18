//! A rival's game that runs beside the player's, and never touches it.

use std::cmp::{Ordering, Reverse};

use crate::app::Shell;
use crate::base::language::tr;
use crate::engine::look::{self, BODY, Clock, LARGE, SMALL, UNIT, palette};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::engine::seats::{Placing, Seat};
use crate::engine::{Context, Setup, Standing, Status};
use crate::graphics::scene::Scene;
use crate::raster::Rect;
use crate::store::{Rival, Slot};

/// The size in which its column is laid out.
const COLUMN: Rect = Rect::new(0.0, 0.0, 250.0, 440.0);
/// It catches up by at most so many ticks in one, as when its player was long in starting a puzzle.
const MAX_STRIDE: usize = 2000;

/// A rival's game, at the moment that the player's has reached.
pub(crate) struct Ghost {
    pub(super) rival: Rival,
    /// Where a race against it is saved.
    pub(super) slot: Slot,
    game: Playthrough,
    /// The rival's game at its end.
    last: Playthrough,
    /// How it ends. In a game that starts again by itself, that is its best run.
    result: Standing,
}

/// How a game stands for one seat.
fn standing(game: &Playthrough, seat: Seat) -> Standing {
    match game.placings().into_iter().find(|placing| placing.seat == seat) {
        Some(Placing { score, .. }) => game.standing().with_score(score),
        None => game.standing(),
    }
}

impl Ghost {
    /// Of the people in a match, it is the one who ended with `score`, or else the best. It has
    /// `name` unless that person has one.
    pub(crate) fn new(replay: Replay, name: String, score: Option<u64>) -> Self {
        let game = Playthrough::new(&replay);
        let end = (game.people().count() > 1).then(|| Playthrough::at_end(&replay));
        let rank = |seat| {
            let own = end.as_ref().map(|end| standing(end, seat).score);
            (own == score, own, Reverse(seat))
        };
        let (seat, name) = match game.people().max_by_key(|it| rank(it.0)) {
            Some((seat, person)) if !person.name.is_empty() => (seat, person.name.clone()),
            nameless => (nameless.map_or(Seat::FIRST, |it| it.0), name),
        };
        Self::of(Rival { replay, name, seat })
    }

    /// A rival's game at tick 0.
    pub(in crate::app) fn of(rival: Rival) -> Self {
        let mut last = Playthrough::new(&rival.replay);
        let mut best_run = 0;
        while last.tick() < rival.replay.end() && last.status() == Status::Playing {
            last.advance_to(last.tick() + 1);
            best_run = best_run.max(last.standing().ended_run.unwrap_or(0));
        }
        let mut result = standing(&last, rival.seat);
        result.score = result.score.max(best_run);
        result = result.with_progress(result.progress().max(best_run));
        let game = Playthrough::new(&rival.replay);
        Self { slot: Slot::Race(rival.id()), game, last, result, rival }
    }

    /// The same game for the people here, who sit where the rivals did.
    pub(super) fn challenge(&self, shell: &Shell) -> Playthrough {
        let mut setup = Setup::clone(&self.rival.replay.setup);
        for (&seat, person) in &mut setup.people {
            person.name = shell.name_of(seat, person.controller);
        }
        Playthrough::start(setup).expect("its setup has started before")
    }

    pub(super) fn rewound(self) -> Self {
        Self { game: Playthrough::new(&self.rival.replay), ..self }
    }

    fn is_over(&self) -> bool {
        self.game.tick() >= self.rival.replay.end() || self.game.status() != Status::Playing
    }

    /// Plays on to the player's tick or, in a puzzle, to the player's time since the first move.
    fn advance(&mut self, player: &Playthrough, max_ticks: usize) {
        let time = |game: &Playthrough| game.standing().clock.unwrap_or(game.tick());
        for _ in 0..max_ticks {
            if self.is_over() || time(&self.game) >= time(player) {
                break;
            }
            self.game.advance_to(self.game.tick() + 1);
        }
    }

    /// The ghost at the moment at which a race was saved.
    pub(in crate::app) fn caught_up_with(mut self, player: &Playthrough) -> Self {
        self.advance(player, usize::MAX);
        self
    }

    /// Keeps up with a tick of the player's game.
    pub(super) fn follow(&mut self, player: &Playthrough) {
        self.advance(player, MAX_STRIDE);
        // A race is decided by how both games end, whichever ends first.
        if player.status() != Status::Playing && !self.is_over() {
            self.game = self.last.duplicate();
        }
        // Its last effects play out.
        if self.game.status() != Status::Playing
            && self.game.tick() < self.rival.replay.end() + super::AFTERMATH
        {
            self.game.advance_to(self.game.tick() + 1);
        }
    }

    /// Fills `area`, which is beside the player's game. With `is_hidden` its own game is left out.
    pub(super) fn draw(
        &self,
        scene: &mut Scene,
        area: Rect,
        player: &Playthrough,
        context: &Context,
        is_hidden: bool,
    ) {
        look::ground(scene, area);
        scene.within(area, (COLUMN.width, COLUMN.height), |scene| {
            look::panel(scene, COLUMN.inset(UNIT / 2.0, 0.0));
            let inner = COLUMN.inset(1.5 * UNIT, 1.5 * UNIT);
            scene.text(tr("ghost"), inner.row(0.0, 20.0), SMALL.centered());
            let (line, style) = (inner.row(20.0, 28.0), BODY.bold().centered());
            match self.rival.name.as_str() {
                "" => scene.text(tr("your-best"), line, style),
                name => scene.text(name, line, style),
            }
            // A panel beside the field would be too small to read.
            let (mode, (width, height)) = (self.game.setup().mode, self.game.setup().mode.extent());
            let field = (2.0 * mode.field_middle * width, height);
            let frame = inner.row(56.0, inner.width).fitting(field.0, field.1);
            if !is_hidden {
                let context = Context { keymap: None, best: None, best_time: None, ..*context };
                scene.within(frame, field, |scene| {
                    self.game.draw(scene, Rect::new(0.0, 0.0, width, height), &context)
                });
            }
            scene.fill(frame, palette::PANEL.faded(0.25));
            self.draw_lead(scene, inner.row(64.0 + inner.width, 0.0), player);
        });
    }

    fn draw_lead(&self, scene: &mut Scene, rect: Rect, player: &Playthrough) {
        let own = standing(player, self.rival.seat);
        let other =
            if self.is_over() { self.result } else { standing(&self.game, self.rival.seat) };
        let is_decided = own.status != Status::Playing;
        // Once both have solved a puzzle, only their times tell them apart.
        let is_solved = own.status == Status::Won && other.status == Status::Won;
        let ticks = own.clock.zip(other.clock).filter(|_| is_solved);
        let (ours, theirs) = ticks.map_or((own.progress(), other.progress()), |it| (it.1, it.0));
        let lead = ours as i64 - theirs as i64;
        let (words, color) = match (lead.cmp(&0), is_decided) {
            (Ordering::Less, false) => (tr("behind"), palette::RED),
            (Ordering::Equal, false) => (tr("level-with"), palette::TEXT),
            (Ordering::Greater, false) => (tr("ahead"), palette::GREEN),
            (Ordering::Less, true) => (tr("race-lost"), palette::RED),
            (Ordering::Equal, true) => (tr("race-drawn"), palette::TEXT),
            (Ordering::Greater, true) => (tr("race-won"), palette::GREEN),
        };
        let (line, style) = (rect.row(0.0, 44.0), LARGE.sized(38.0).centered().colored(color));
        match ticks {
            Some(_) => scene.text(Clock::Hundredths(lead.unsigned_abs()), line, style),
            None => {
                scene.text(format_args!("{}{lead}", if lead > 0 { "+" } else { "" }), line, style)
            }
        }
        scene.text(words, rect.row(44.0, 24.0), BODY.bold().centered().colored(color));
        let (line, style) = (rect.row(72.0, 44.0), SMALL.centered().wrapped());
        match (self.is_over(), other.clock) {
            (true, Some(ticks)) if other.status == Status::Won => scene.text(
                tr("ghost-solved")
                    .with("moves", &other.score)
                    .with("time", &Clock::Hundredths(ticks)),
                line,
                style,
            ),
            (true, None) if is_decided => {
                let score = tr("race-score").with("own", &own.score).with("other", &other.score);
                scene.text(score, line, BODY.centered())
            }
            (true, None) => {
                scene.text(tr("ghost-finished").with("score", &other.score), line, style)
            }
            (_, Some(_)) => scene.text(tr("lead-in-tiles"), line, style),
            (false, None) => scene.text(tr("lead-in-points"), line, style),
        }
    }
}
