//! A rival's game that runs beside the player's, and never touches it.

use std::cmp::Reverse;

use crate::app::Shell;
use crate::base::language::tr;
use crate::engine::look::{self, BODY, Clock, LARGE, SMALL, UNIT, palette};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::Replay;
use crate::engine::seats::{Placing, Seat};
use crate::engine::{Context, Setup, Standing, Status};
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// The size in which its column is laid out.
const COLUMN: Rect = Rect::new(0.0, 0.0, 250.0, 440.0);
/// It catches up by at most so many ticks in one, as when its player was long in starting a puzzle.
const LONGEST_STRIDE: usize = 2000;

pub(crate) struct Ghost {
    replay: Replay,
    game: Playthrough,
    /// Empty for the player's own best.
    name: String,
    /// In a match, the seat whose points count, in its game and in the player's.
    seat: Seat,
}

/// How a game stands for one seat.
fn standing(game: &Playthrough, seat: Seat) -> Standing {
    match game.placings().into_iter().find(|placing| placing.seat == seat) {
        Some(Placing { score, .. }) => Standing { score, progress: score, ..game.standing() },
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
        Self { game, replay, name, seat }
    }

    /// The same game for the people here, who sit where the rivals did.
    pub(super) fn challenge(&self, shell: &Shell) -> Playthrough {
        let mut setup = Setup::clone(&self.replay.setup);
        for (&seat, person) in &mut setup.people {
            person.name = shell.name_of(seat, person.controller);
        }
        Playthrough::start(setup).expect("its setup has started before")
    }

    pub(super) fn rewound(self) -> Self {
        Self { game: Playthrough::new(&self.replay), ..self }
    }

    fn is_over(&self) -> bool {
        self.game.tick() >= self.replay.end() || self.game.status() != Status::Playing
    }

    /// Plays on to the player's tick or, in a puzzle, to the player's time since the first move.
    pub(super) fn follow(&mut self, player: &Playthrough) {
        let time = |game: &Playthrough| game.standing().clock.unwrap_or(game.tick());
        for _ in 0..LONGEST_STRIDE {
            if self.is_over() || time(&self.game) >= time(player) {
                break;
            }
            self.game.advance_to(self.game.tick() + 1);
        }
        // A puzzle that was solved first is won by the difference of the two times.
        if player.status() == Status::Won && player.standing().clock.is_some() && !self.is_over() {
            self.game.advance_to(self.replay.end());
        }
        // Its last effects play out.
        if self.game.status() != Status::Playing
            && self.game.tick() < self.replay.end() + super::AFTERMATH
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
            match self.name.as_str() {
                "" => scene.text(tr("your-best"), line, style),
                name => scene.text(name, line, style),
            }
            // A panel beside the field would be too small to read.
            let (mode, (width, height)) = (self.game.setup().mode, self.game.setup().mode.extent());
            let field = (2.0 * mode.extras.field_middle * width, height);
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
        let (own, other) = (standing(player, self.seat), standing(&self.game, self.seat));
        // Once both have solved a puzzle, only their times tell them apart.
        let is_solved = own.status == Status::Won && other.status == Status::Won;
        let ticks = own.clock.zip(other.clock).filter(|_| is_solved);
        let (ours, theirs) = ticks.map_or((own.progress, other.progress), |it| (it.1, it.0));
        let lead = ours as i64 - theirs as i64;
        let (words, color) = match lead {
            ..0 => (tr("behind"), palette::RED),
            0 => (tr("level-with"), palette::TEXT),
            1.. => (tr("ahead"), palette::GREEN),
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
            (true, Some(ticks)) => scene.text(
                tr("ghost-solved")
                    .with("moves", &other.score)
                    .with("time", &Clock::Hundredths(ticks)),
                line,
                style,
            ),
            (true, None) => {
                scene.text(tr("ghost-finished").with("score", &other.score), line, style)
            }
            (false, Some(_)) => scene.text(tr("lead-in-tiles"), line, style),
            (false, None) => scene.text(tr("lead-in-points"), line, style),
        }
    }
}
