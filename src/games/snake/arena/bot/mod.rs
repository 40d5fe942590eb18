//! The arena's bots. They see the board as it is drawn: not the turns that others have queued, nor
//! where a warp or the next apple will be.

mod search;

use search::Search;

use super::map::{Layer, Link};
use super::rules::{Arena, Contestant, Phase, Prize};
use crate::base::chance::Chance;
use crate::engine::input::Direction;
use crate::engine::seats::{BotSeat, Seat, Strength};
use crate::engine::{Actions, Bot};
use crate::games::snake::chain::Chain;
use crate::games::snake::grid::Cell;

// What speaks for and against a move.
const ON_COURSE: i32 = 100;
const TRAPS_RIVAL: i32 = 200;
const MAY_BE_TRAPPED: i32 = -250;
const MAY_MEET_HEAD: i32 = -500;
const IS_TRAPPED: i32 = -5000;
/// A rival is worth cutting off from this near.
const REACH: usize = 5;

pub(super) struct Rival {
    seat: Seat,
    strength: Strength,
    chance: Chance,
    /// The steps after which each cell can be entered.
    free_in: Layer<u16>,
    own: Search,
    others: Search,
}

impl Bot<Arena> for Rival {
    fn play(&mut self, game: &Arena, actions: &mut Actions) {
        let snake = &game.snakes[self.seat.index()];
        // The board stands still between steps, so each seat can think in a tick of its own.
        let is_due = game.phase == Phase::Running
            && game.waited as usize == self.seat.index()
            && snake.moves_in(game.step_ticks - game.waited);
        if let Some(body) = snake.body.as_ref().filter(|body| is_due && body.next_turn().is_none())
        {
            let turn = self.choose(game, snake, body).filter(|&way| way != body.head().heading);
            turn.into_iter().for_each(|way| actions.tap(way.button()));
        }
    }
}

/// The cells that a snake needs to be able to turn round in.
fn room_needed(snake: &Contestant, body: &Chain) -> usize {
    body.length() + snake.growth as usize + 4
}

fn worth(prize: Prize) -> u32 {
    match prize {
        Prize::Apple => 10,
        Prize::Double | Prize::Shrink | Prize::Slow => 15,
        Prize::Life => 20,
        Prize::Melon => 40,
    }
}

impl Rival {
    pub(super) fn new(BotSeat { seat, strength, seed }: BotSeat) -> Self {
        let (free_in, own, others) = Default::default();
        Self { seat, strength, chance: Chance::new(seed), free_in, own, others }
    }

    fn choose(&mut self, game: &Arena, snake: &Contestant, body: &Chain) -> Option<Direction> {
        self.survey(game);
        let head = body.head();
        let ways = Direction::ALL.into_iter().filter(|&way| way != head.heading.opposite());
        let step = |way| Some((way, game.map.link(head.cell, way).cell()?));
        let moves =
            Vec::from_iter(ways.clone().filter_map(step).filter(|it| self.free_in[it.1] <= 1));
        if self.daydreams(moves.iter().any(|it| it.0 == head.heading)) {
            return None;
        }
        self.own.run((&game.map, &self.free_in), moves.iter().map(|it| it.1), usize::MAX);
        let on_course =
            self.goal(game).and_then(|goal| self.own.visit(goal)).map_or(0, |it| it.sources);
        let merit = |&(index, &(way, cell)): &(usize, &(Direction, Cell))| {
            let habit = 3 * i32::from(way == head.heading) + self.chance.below(4) as i32;
            ON_COURSE * i32::from(on_course >> index & 1)
                + habit
                + self.foresee(game, cell, room_needed(snake, body))
        };
        let best = moves.iter().enumerate().max_by_key(merit).map(|(_, it)| it.0);
        best.or_else(|| ways.clone().find(|&way| game.map.link(head.cell, way) == Link::Anywhere))
    }

    fn survey(&mut self, game: &Arena) {
        self.free_in.reset(game.bounds(), 0);
        [&mut self.own, &mut self.others]
            .into_iter()
            .for_each(|search| search.prepare(game.bounds()));
        for (seat, snake, body) in game.bodies() {
            let pace = if seat != self.seat && snake.move_ticks > game.step_ticks { 2 } else { 1 };
            for (cell, moves) in body.cells().rev().zip(1 + snake.growth..) {
                self.free_in[cell] = (pace * moves) as u16;
            }
        }
    }

    /// Whether it forgets to steer, which is seldom when it sees what is in the way.
    fn daydreams(&mut self, is_harmless: bool) -> bool {
        let in_a_thousand = match (self.strength, is_harmless) {
            (Strength::Easy, true) => 220,
            (Strength::Easy, false) => 40,
            (Strength::Normal, true) => 60,
            (Strength::Normal, false) => 5,
            (Strength::Hard, _) => 0,
        };
        self.chance.below(1000) < in_a_thousand
    }

    fn rivals<'a>(
        &self,
        game: &'a Arena,
    ) -> impl Iterator<Item = (&'a Contestant, &'a Chain)> + use<'a> {
        let own = self.seat;
        game.bodies().filter(move |it| it.0 != own).map(|(_, snake, body)| (snake, body))
    }

    /// The cells that the other heads can enter next.
    fn threats(&self, game: &Arena) -> Vec<Cell> {
        let next = self.rivals(game).flat_map(|(_, body)| game.map.neighbours(body.head().cell));
        next.filter(|&cell| self.free_in[cell] <= 1).collect()
    }

    /// The cell to head for. `hard` gives up a race that it would lose, and lies in wait instead.
    fn goal(&mut self, game: &Arena) -> Option<Cell> {
        let steps = |cell: Cell| self.own.visit(cell).map(|visit| u32::from(visit.steps));
        let apples = game.apples.iter().map(|&cell| (cell, worth(Prize::Apple)));
        let bonus =
            game.offer.filter(|it| steps(it.cell).is_some_and(|steps| steps < it.steps_left));
        let prizes = apples.chain(bonus.map(|offer| (offer.cell, worth(offer.kind))));
        if self.strength != Strength::Hard {
            return prizes
                .filter_map(|(cell, _)| Some((cell, steps(cell)?)))
                .min_by_key(|it| it.1)
                .map(|it| it.0);
        }
        let threats = self.threats(game);
        self.others.run((&game.map, &self.free_in), threats, usize::MAX);
        let races = prizes.map(|(cell, worth)| {
            let is_lost =
                self.others.visit(cell).is_some_and(|it| Some(u32::from(it.steps)) < steps(cell));
            (cell, if is_lost { worth } else { 8 * worth })
        });
        let paths = self.rivals(game).flat_map(|(_, body)| {
            game.map.ahead(body.head().cell, body.head().heading).zip(1..=REACH as u32)
        });
        let ambushes = paths
            .filter(|&(cell, due)| steps(cell).is_some_and(|own| own < due))
            .map(|(cell, _)| (cell, 12));
        let appeal = |(cell, worth): (Cell, u32)| Some((cell, 1000 * worth / (steps(cell)? + 4)));
        races.chain(ambushes).filter_map(appeal).max_by_key(|it| it.1).map(|it| it.0)
    }

    /// What comes of entering `cell`, as far as this strength looks ahead.
    fn foresee(&mut self, game: &Arena, cell: Cell, needed: usize) -> i32 {
        if self.strength == Strength::Easy {
            return 0;
        }
        let threats = self.threats(game);
        let mut merit = if threats.contains(&cell) { MAY_MEET_HEAD } else { 0 };
        match self.room(game, [cell], &[], needed) {
            room if room < needed => return merit + IS_TRAPPED + 10 * room.min(400) as i32,
            _ if self.strength == Strength::Normal => return merit,
            _ => {}
        }
        if self.room(game, [cell], &threats, needed) < needed {
            merit += MAY_BE_TRAPPED;
        }
        let is_near = |it: &(&Contestant, &Chain)| {
            game.bounds().distance(it.1.head().cell, cell) <= REACH as i32
        };
        for (snake, body) in self.rivals(game).filter(is_near) {
            let exits = game
                .map
                .neighbours(body.head().cell)
                .filter(|it| threats.contains(it) && *it != cell);
            let needed = room_needed(snake, body);
            merit += TRAPS_RIVAL * i32::from(self.room(game, exits, &[cell], needed) < needed);
        }
        merit
    }

    /// The cells that can be reached from `sources` with `closed` shut for good, up to `limit`.
    fn room(
        &mut self,
        game: &Arena,
        sources: impl IntoIterator<Item = Cell>,
        closed: &[Cell],
        limit: usize,
    ) -> usize {
        let before = Vec::from_iter(closed.iter().map(|&cell| (cell, self.free_in[cell])));
        closed.iter().for_each(|&cell| self.free_in[cell] = u16::MAX);
        let room = self.others.run((&game.map, &self.free_in), sources, limit);
        before.into_iter().for_each(|(cell, steps)| self.free_in[cell] = steps);
        room
    }
}
